// Handlers for the eigenvalue problem of a matrix that is not Hermitian.
#pragma once

#include "src/api/spectral.hpp"
#include "src/lapack/schur/drivers.hpp"

namespace gemmlib::api {

template <Scalar T>
void gehrd(Int n, Int first, Int last, Arg<T*> a, Int lda, Arg<T*> tau, Arg<T*> work, Int lwork,
           Arg<T*> dt, magma_int_t& /*info*/) {
    const HostWork<T> unused(work, lwork);
    const Index order = size(n);
    const Range active = places(order, first, last);
    const auto reduced = lapack_matrix<Memory::host>(order, order, a, lda, unused.use());
    const bool has_reflectors = unused.use() == Use::touched && order > 1;
    array(tau, has_reflectors ? order - 1 : 0);
    array(dt, has_reflectors ? order : 0);
    if (unused.leaves_nothing_to_do(Length(order) * kHessenbergBlock, order == 0) ||
        !has_reflectors)
        return;
    host::WorkMatrix<T> t(kHessenbergBlock, order);
    gemmlib::gehrd(geev_device_for<T>(order), reduced, active, tau.value, t.view());
    run_and_wait([&](Queue& queue) {
        copy(queue, t.view(), DeviceMatrix<T>{dt.value, kHessenbergBlock, order, kHessenbergBlock});
    });
}

template <Scalar T>
void real_geev(Arg<magma_vec_t> of_left, Arg<magma_vec_t> of_right, Int n, Arg<T*> a, Int lda,
               Arg<T*> w, Arg<Real<T>*> wi, Arg<T*> vl, Int ldvl, Arg<T*> vr, Int ldvr,
               Arg<T*> work, Int lwork, magma_int_t& info) {
    const HostWork<T> unused(work, lwork);
    const auto [has_left, has_right, order] =
        std::tuple{wants_vectors(of_left), wants_vectors(of_right), size(n)};
    const auto given = lapack_matrix<Memory::host>(order, order, a, lda, unused.use());
    const Index count = unused.use() == Use::touched ? order : 0;
    const host::Eigenvalues<T> values{array(w, count), array(wi, kIsComplex<T> ? 0 : count)};
    const auto left = vectors_if(has_left, order, order, vl, ldvl, unused.use());
    const auto right = vectors_if(has_right, order, order, vr, ldvr, unused.use());
    if (unused.leaves_nothing_to_do(geev_length<T>(order), order == 0)) return;
    info = status(gemmlib::geev(geev_device_for<T>(order), given, values, left, right));
}

template <Scalar T>
void complex_geev(Arg<magma_vec_t> of_left, Arg<magma_vec_t> of_right, Int n, Arg<T*> a, Int lda,
                  Arg<T*> w, Arg<T*> vl, Int ldvl, Arg<T*> vr, Int ldvr, Arg<T*> work, Int lwork,
                  Real<T>* /*rwork*/, magma_int_t& info) {
    real_geev<T>(of_left, of_right, n, a, lda, w, {}, vl, ldvl, vr, ldvr, work, lwork, info);
}

}  // namespace gemmlib::api
