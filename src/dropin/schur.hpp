// Handlers for the general eigenvalue problem and its stages.
#pragma once

#include <cctype>

#include "src/api/handlers/nonsymmetric.hpp"
#include "src/dropin/svd.hpp"

namespace gemmlib::dropin {

template <Scalar T>
void gehrd(Int n, Int first, Int last, Arg<T*> a, Int lda, T* tau, T* /*work*/, Int lwork,
           magma_int_t& /*info*/) {
    require_length(lwork, n.value);
    if (n.value == 1) return;
    gemmlib::gehrd(api::geev_device_for<T>(n.value), api::square<Memory::host>(n, a, lda),
                   api::places(n.value, first, last), tau, HostMatrix<T>{});
}

template <Scalar T>
void real_geev(Job of_left, Job of_right, Int n, Arg<T*> a, Int lda, Arg<T*> w, Arg<Real<T>*> wi,
               Arg<T*> vl, Int ldvl, Arg<T*> vr, Int ldvr, Arg<T*> work, Int lwork,
               magma_int_t& info) {
    const bool has_vectors = api::wants_vectors(of_left) || api::wants_vectors(of_right);
    require_length(lwork, (kIsComplex<T> ? 2 : has_vectors ? 4 : 3) * Index{n.value});
    api::real_geev(of_left, of_right, n, a, lda, w, wi, vl, ldvl, vr, ldvr, work, lwork, info);
    require_convergence(info, n);
}

template <Scalar T>
void complex_geev(Job of_left, Job of_right, Int n, Arg<T*> a, Int lda, Arg<T*> w, Arg<T*> vl,
                  Int ldvl, Arg<T*> vr, Int ldvr, Arg<T*> work, Int lwork, Real<T>* /*rwork*/,
                  magma_int_t& info) {
    dropin::real_geev<T>(of_left, of_right, n, a, lda, w, {}, vl, ldvl, vr, ldvr, work, lwork,
                         info);
}

template <Scalar T>
void unghr(Int n, Int first, Int last, Arg<T*> a, Int lda, Arg<const T*> tau, T* /*work*/,
           Int lwork, magma_int_t& info) {
    require_length(lwork, last.value - first.value);
    api::unghr<T>(n, first, last, a, lda, tau, nullptr, 0, info);
}

// For an option that MAGMA has no constant for. The system has checked it.
inline bool is_letter(const void* option, char letter) {
    return std::toupper(*static_cast<const unsigned char*>(option)) == letter;
}

// Even with job E it leaves the Schur form in H, which LAPACK then leaves unspecified.
template <Scalar T>
void real_hseqr(const void* /*job*/, const void* of_z, Int n, Int first, Int last, Arg<T*> h,
                Int ldh, T* w, Real<T>* wi, Arg<T*> z, Int ldz, T* /*work*/, Int lwork,
                magma_int_t& /*info*/) {
    require_length(lwork, n.value);
    const HessenbergPart part{api::places(n.value, first, last), is_letter(of_z, 'V')};
    const auto vectors =
        api::vectors_if(!is_letter(of_z, 'N'), n.value, n.value, z, ldz, api::Use::touched);
    require_convergence(
        api::status(gemmlib::gees<T>(api::current_device(), api::square<Memory::host>(n, h, ldh),
                                     {w, wi}, vectors, part)),
        n);
}

template <Scalar T>
void complex_hseqr(const void* job, const void* of_z, Int n, Int first, Int last, Arg<T*> h,
                   Int ldh, T* w, Arg<T*> z, Int ldz, T* work, Int lwork, magma_int_t& info) {
    real_hseqr<T>(job, of_z, n, first, last, h, ldh, w, nullptr, z, ldz, work, lwork, info);
}

// What the caller's function says of each value. A conjugate pair is chosen if either half is.
template <Scalar T>
std::vector<bool> chosen_by(void* select, host::Eigenvalues<T> values, Index order) {
    std::vector<bool> chosen(order);
    for (Index i = 0; i < order; ++i) {
        if constexpr (kIsComplex<T>) {
            chosen[i] = reinterpret_cast<int (*)(T*)>(select)(values.values + i) != 0;
        } else {
            T* const imaginary_part = values.imaginary_parts + i;
            chosen[i] =
                reinterpret_cast<int (*)(T*, T*)>(select)(values.values + i, imaginary_part) != 0;
            if (*imaginary_part < 0) chosen[i] = chosen[i - 1] = chosen[i] || chosen[i - 1];
        }
    }
    return chosen;
}

template <Scalar T>
void real_gees(Job of_z, const void* sort, void* select, Int n, Arg<T*> a, Int lda,
               Integers chosen_count, T* w, Real<T>* wi, Arg<T*> vs, Int ldvs, T* /*work*/,
               Int lwork, void* /*bwork*/, magma_int_t& info) {
    require_length(lwork, (kIsComplex<T> ? 2 : 3) * Index{n.value});
    const auto form = api::square<Memory::host>(n, a, lda);
    const auto z =
        api::vectors_if(api::wants_vectors(of_z), n.value, n.value, vs, ldvs, api::Use::touched);
    const bool sorts = is_letter(sort, 'S');
    decline_if(sorts && !needs_no_scaling(form), "the matrix must be scaled while it is sorted");
    require_convergence(api::status(gemmlib::gees<T>(api::current_device(), form, {w, wi}, z)), n);
    chosen_count.set(0);
    if (!sorts) return;
    if (!host::reorder<T>(form, z, chosen_by<T>(select, {w, wi}, n.value), {w, wi}))
        info = n.value + 1;
    // The swaps have rounded the values, which may have changed the verdict on some.
    const std::vector<bool> chosen = chosen_by<T>(select, {w, wi}, n.value);
    chosen_count.set(std::count(chosen.begin(), chosen.end(), true));
    if (!std::is_sorted(chosen.rbegin(), chosen.rend())) info = n.value + 2;
}

template <Scalar T>
void complex_gees(Job of_z, const void* sort, void* select, Int n, Arg<T*> a, Int lda,
                  Integers chosen_count, T* w, Arg<T*> vs, Int ldvs, T* work, Int lwork,
                  Real<T>* /*rwork*/, void* bwork, magma_int_t& info) {
    real_gees<T>(of_z, sort, select, n, a, lda, chosen_count, w, nullptr, vs, ldvs, work, lwork,
                 bwork, info);
}

}  // namespace gemmlib::dropin
