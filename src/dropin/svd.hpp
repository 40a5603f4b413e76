// Handlers for the SVD: MAGMA's, with LAPACK's least workspace.
#pragma once

#include "src/api/handlers/reductions.hpp"
#include "src/api/handlers/svd.hpp"
#include "src/dropin/blas.hpp"

namespace gemmlib::dropin {

using Job = Arg<magma_vec_t>;

// These drivers work on copies, so LAPACK can still give its own answer to NaN or Inf.
inline void require_convergence(magma_int_t info, Int n) {
    decline_if(info > 0 && info <= n.value, "the matrix is not finite, or did not converge");
}

template <Scalar T, class... RealWork>
struct SvdHandlers {
    static void gesvd(Job of_u, Job of_v, Int m, Int n, Arg<T*> a, Int lda, Arg<Real<T>*> s,
                      Arg<T*> u, Int ldu, Arg<T*> vt, Int ldvt, Arg<T*> work, Int lwork,
                      RealWork... rwork, magma_int_t& info) {
        const auto [least, most] = std::minmax<Index>({m.value, n.value});
        require_length(lwork,
                       kIsComplex<T> ? 2 * least + most : std::max(3 * least + most, 5 * least));
        api::Svd<T>::gesvd(of_u, of_v, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork...,
                           info);
        require_convergence(info, n);
    }

    static void gesdd(Job job, Int m, Int n, Arg<T*> a, Int lda, Arg<Real<T>*> s, Arg<T*> u,
                      Int ldu, Arg<T*> vt, Int ldvt, Arg<T*> work, Int lwork, RealWork... rwork,
                      void* /*iwork*/, magma_int_t& info) {
        const auto [least, most] = std::minmax<Index>({m.value, n.value});
        require_length(lwork, least_for_gesdd(job.value, least, most));
        api::Svd<T>::gesdd(job, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork..., nullptr,
                           info);
        require_convergence(info, n);
    }

private:
    static Index least_for_gesdd(magma_vec_t job, Index least, Index most) {
        const Index square = least * least;
        switch (job) {
            case MagmaNoVec:
                return kIsComplex<T> ? 2 * least + most : 3 * least + std::max(most, 7 * least);
            case MagmaOverwriteVec:
                return kIsComplex<T> ? 2 * square + 2 * least + most
                                     : 3 * least + std::max(most, 5 * square + 4 * least);
            case MagmaSomeVec:
                return kIsComplex<T> ? square + 3 * least : 4 * square + 7 * least;
            default:
                return kIsComplex<T> ? square + 2 * least + most : 4 * square + 6 * least + most;
        }
    }
};

template <Scalar T>
using Svd = api::WithComplex<SvdHandlers, T, Real<T>*>;

template <Scalar T>
void gebrd(Int m, Int n, Arg<T*> a, Int lda, Arg<Real<T>*> d, Arg<Real<T>*> e, Arg<T*> tau_q,
           Arg<T*> tau_p, Arg<T*> work, Int lwork, magma_int_t& info) {
    require_length(lwork, std::max(m.value, n.value));
    api::gebrd(m, n, a, lda, d, e, tau_q, tau_p, work, lwork, info);
}

}  // namespace gemmlib::dropin
