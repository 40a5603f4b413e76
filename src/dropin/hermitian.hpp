// Handlers for the Hermitian eigenvalue problems. LAPACK's drivers differ in their methods and
// workspace, and one solver serves them all. It works to full accuracy whatever abstol is.
#pragma once

#include "src/api/handlers/hermitian.hpp"
#include "src/dropin/svd.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib::dropin {

// A x = lambda B x, or one of its kin. Without B it is the ordinary problem.
template <Scalar T>
struct EigenProblem {
    Job job;
    UploArg half;
    Int n;
    Arg<T*> a;
    Int lda;
    std::optional<HostMatrix<T>> b = std::nullopt;
    Pencil pencil = Pencil::a_with_b;

    [[nodiscard]] EigenProblem with(Int type, Arg<T*> given, Int ldb) const {
        return {job, half, n, a, lda, api::square<Memory::host>(n, given, ldb), api::pencil(type)};
    }

    // The vectors overwrite A.
    void solve(Real<T>* values, magma_int_t& info) const {
        solve_in(api::square<Memory::host>(n, a, lda), {}, values, info);
    }

    // The vectors go to Z, which may have no more columns than are found. Returns how many of them
    // it wrote.
    Index solve(const api::RangeArguments<Real<T>>& range, Integers count, Real<T>* values,
                Arg<T*> z, Int ldz, magma_int_t& info) const {
        const BorrowedQueue queue(api::current_device());
        const DeviceWorkMatrix<T> work(*queue, n.value, n.value);
        load<T>(*queue, api::square<Memory::host>(n, a, lda), work.view(),
                DiagonalBand::triangle(api::uplo(half)));
        const Index found = solve_in(work.view(), range, values, info);
        count.set(found);
        if (!api::wants_vectors(job) || found == 0) return 0;
        store<T>(*queue, work.view().col_block({0, found}),
                 api::lapack_matrix<Memory::host>(n.value, found, z, ldz));
        return found;
    }

private:
    Index solve_in(HostOrDeviceMatrix<T> matrix, const api::RangeArguments<Real<T>>& range,
                   Real<T>* values, magma_int_t& info) const {
        const Selection selection =
            range.selection(n.value, api::wants_vectors(job), api::Use::touched);
        Device& device = matrix.memory == Memory::host
                             ? api::spectral_device_for<Memory::host, T>(n.value)
                             : api::driver_device();
        const Uplo stored = api::uplo(half);
        const Found found =
            b ? gemmlib::hegvd<T>(device, pencil, stored, matrix, *b, selection, values)
              : gemmlib::heevd<T>(device, stored, matrix, selection, values);
        info = api::status(found.info);
        require_convergence(info, n);
        return found.count;
    }
};

// The drivers whose every work array has a length.
template <Scalar T, class... RealWork>
struct HermitianHandlers {
    using R = Real<T>;

    static void heevd(Job job, UploArg half, Int n, Arg<T*> a, Int lda, R* w, T* /*work*/,
                      Int lwork, RealWork... rwork, void* /*iwork*/, Int liwork,
                      magma_int_t& info) {
        require_lengths(job, n.value, lwork, liwork, rwork...);
        EigenProblem<T>{job, half, n, a, lda}.solve(w, info);
    }

    // Here the least is what the query says.
    static void heevd_2stage(Job job, UploArg half, Int n, Arg<T*> a, Int lda, R* w, T* work,
                             Int lwork, RealWork... rwork, void* iwork, Int liwork,
                             magma_int_t& info) {
        require_length(lwork, kPlenty);
        heevd(job, half, n, a, lda, w, work, lwork, rwork..., iwork, liwork, info);
    }

    static void hegvd(Int type, Job job, UploArg half, Int n, Arg<T*> a, Int lda, Arg<T*> b,
                      Int ldb, R* w, T* /*work*/, Int lwork, RealWork... rwork, void* /*iwork*/,
                      Int liwork, magma_int_t& info) {
        require_lengths(job, n.value, lwork, liwork, rwork...);
        EigenProblem<T>{job, half, n, a, lda}.with(type, b, ldb).solve(w, info);
    }

    static void heevr(Job job, Arg<magma_range_t> range, UploArg half, Int n, Arg<T*> a, Int lda,
                      Arg<R> vl, Arg<R> vu, Int il, Int iu, R /*abstol*/, Integers count, R* w,
                      Arg<T*> z, Int ldz, Integers support, T* /*work*/, Int lwork,
                      RealWork... rwork, void* /*iwork*/, Int liwork, magma_int_t& info) {
        const Index order = n.value;
        require_length(lwork, (kIsComplex<T> ? 2 : 26) * order);
        require_length(liwork, 10 * order);
        if constexpr (kIsComplex<T>)
            require_length(std::get<Int>(std::tuple{rwork...}), 24 * order);
        const Index vectors = EigenProblem<T>{job, half, n, a, lda}.solve({range, vl, vu, il, iu},
                                                                          count, w, z, ldz, info);
        // LAPACK gives the supports only when asked for every vector, and callers count on that.
        if (vectors < order || range.value == MagmaRangeV) return;
        for (Index j = 0; j < order; ++j) {
            support.set(1, 2 * j);
            support.set(order, 2 * j + 1);
        }
    }

private:
    static void require_lengths(Job job, Index n, Int lwork, Int liwork, RealWork... rwork) {
        if (n == 1) return;
        const bool has_vectors = api::wants_vectors(job);
        require_length(liwork, has_vectors ? 3 + 5 * n : 1);
        if constexpr (kIsComplex<T>) {
            require_length(lwork, has_vectors ? 2 * n + n * n : n + 1);
            require_length(std::get<Int>(std::tuple{rwork...}),
                           has_vectors ? 1 + 5 * n + 2 * n * n : n);
        } else {
            require_length(lwork, has_vectors ? 1 + 6 * n + 2 * n * n : 2 * n + 1);
        }
    }
};

template <Scalar T>
using Hermitian = api::WithComplex<HermitianHandlers, T, void*, Int>;

// The drivers with one length.
template <Scalar T, class... RealWork>
struct ClassicHandlers {
    using R = Real<T>;

    static void heev(Job job, UploArg half, Int n, Arg<T*> a, Int lda, R* w, T* /*work*/, Int lwork,
                     RealWork... /*rwork*/, magma_int_t& info) {
        require_length(lwork, (kIsComplex<T> ? 2 : 3) * Index{n.value} - 1);
        EigenProblem<T>{job, half, n, a, lda}.solve(w, info);
    }

    static void hegv(Int type, Job job, UploArg half, Int n, Arg<T*> a, Int lda, Arg<T*> b, Int ldb,
                     R* w, T* /*work*/, Int lwork, RealWork... /*rwork*/, magma_int_t& info) {
        require_length(lwork, (kIsComplex<T> ? 2 : 3) * Index{n.value} - 1);
        EigenProblem<T>{job, half, n, a, lda}.with(type, b, ldb).solve(w, info);
    }

    static void heevx(Job job, Arg<magma_range_t> range, UploArg half, Int n, Arg<T*> a, Int lda,
                      Arg<R> vl, Arg<R> vu, Int il, Int iu, R /*abstol*/, Integers count, R* w,
                      Arg<T*> z, Int ldz, T* /*work*/, Int lwork, RealWork... /*rwork*/,
                      void* /*iwork*/, Integers failures, magma_int_t& info) {
        require_length(lwork, (kIsComplex<T> ? 2 : 8) * Index{n.value});
        const EigenProblem<T> problem{job, half, n, a, lda};
        clear(failures, problem.solve({range, vl, vu, il, iu}, count, w, z, ldz, info));
    }

    static void hegvx(Int type, Job job, Arg<magma_range_t> range, UploArg half, Int n, Arg<T*> a,
                      Int lda, Arg<T*> b, Int ldb, Arg<R> vl, Arg<R> vu, Int il, Int iu,
                      R /*abstol*/, Integers count, R* w, Arg<T*> z, Int ldz, T* /*work*/,
                      Int lwork, RealWork... /*rwork*/, void* /*iwork*/, Integers failures,
                      magma_int_t& info) {
        require_length(lwork, (kIsComplex<T> ? 2 : 8) * Index{n.value});
        const auto problem = EigenProblem<T>{job, half, n, a, lda}.with(type, b, ldb);
        clear(failures, problem.solve({range, vl, vu, il, iu}, count, w, z, ldz, info));
    }

private:
    static void clear(Integers failures, Index vectors) {
        for (Index j = 0; j < vectors; ++j) failures.set(0, j);
    }
};

template <Scalar T>
using Classic = api::WithComplex<ClassicHandlers, T, void*>;

}  // namespace gemmlib::dropin
