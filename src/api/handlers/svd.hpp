// Handlers for the singular value decomposition.
#pragma once

#include "src/api/spectral.hpp"
#include "src/lapack/spectral/gesvd.hpp"

namespace gemmlib::api {

inline magma_vec_t singular_job(Arg<magma_vec_t> job) {
    job.require(
        job.value == MagmaNoVec || (job.value >= MagmaAllVec && job.value <= MagmaOverwriteVec),
        "be MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or MagmaNoVec");
    return job.value;
}

template <Scalar T, class... RealWork>
struct SvdHandlers {
    using Job = Arg<magma_vec_t>;

    static void gesvd(Job of_u, Job of_v, Int m, Int n, Arg<T*> a, Int lda, Arg<Real<T>*> s,
                      Arg<T*> u, Int ldu, Arg<T*> vt, Int ldvt, Arg<T*> work, Int lwork,
                      RealWork... /*rwork*/, magma_int_t& info) {
        info = solve(of_u, of_v, m, n, a, lda, s, u, ldu, vt, ldvt, {work, lwork},
                     squares_of_gesvd(of_u.value, of_v.value));
    }

    // The vectors of A's own shape overwrite it.
    static void gesdd(Job job, Int m, Int n, Arg<T*> a, Int lda, Arg<Real<T>*> s, Arg<T*> u,
                      Int ldu, Arg<T*> vt, Int ldvt, Arg<T*> work, Int lwork, RealWork... /*rwork*/,
                      magma_int_t* /*iwork*/, magma_int_t& info) {
        const Job other{job.value == MagmaOverwriteVec ? MagmaSomeVec : job.value, job.position};
        const bool is_wide = m.value < n.value;
        info = solve(is_wide ? other : job, is_wide ? job : other, m, n, a, lda, s, u, ldu, vt,
                     ldvt, {work, lwork}, squares_of_gesdd<T>(job.value));
    }

private:
    static magma_int_t solve(Job of_u, Job of_v, Int m, Int n, Arg<T*> a, Int lda, Arg<Real<T>*> s,
                             Arg<T*> u, Int ldu, Arg<T*> vt, Int ldvt, const HostWork<T>& unused,
                             int squares) {
        const auto [left, right] = std::array{singular_job(of_u), singular_job(of_v)};
        of_v.require(left != MagmaOverwriteVec || right != MagmaOverwriteVec,
                     "not overwrite A as well");
        const auto [rows, cols] = std::array{size(m), size(n)};
        const Index count = std::min(rows, cols);
        const auto given = lapack_matrix<Memory::host>(rows, cols, a, lda, unused.use());
        array(s, unused.use() == Use::touched ? count : 0);
        const auto is_apart = [](magma_vec_t job) {
            return job == MagmaAllVec || job == MagmaSomeVec;
        };
        auto left_vectors = vectors_if(is_apart(left), rows, left == MagmaAllVec ? rows : count, u,
                                       ldu, unused.use());
        auto right_vectors = vectors_if(is_apart(right), right == MagmaAllVec ? cols : count, cols,
                                        vt, ldvt, unused.use());
        if (unused.leaves_nothing_to_do(svd_length<T>(rows, cols, squares), count == 0)) return 0;
        if (left == MagmaOverwriteVec) left_vectors = given.col_block({0, count});
        if (right == MagmaOverwriteVec) right_vectors = given.row_block({0, count});
        return status(gemmlib::gesvd<T>(spectral_device_for<Memory::host, T>(std::max(rows, cols)),
                                        given, s.value, left_vectors, right_vectors));
    }
};

template <Scalar T>
using Svd = WithComplex<SvdHandlers, T, Real<T>*>;

}  // namespace gemmlib::api
