// The batched calls of cuBLAS and cuSOLVER.
#include "kernels/vendor/cublas_types.hpp"
#include "testing/support/cuda/solver.hpp"
#include "testing/support/typed.hpp"

namespace gemmlib::test {
namespace {

// Right only if kHasVendorsIntegers.
int* as_vendors(magma_int_t* integers) {
    return reinterpret_cast<int*>(integers);
}

}  // namespace

template <Scalar T>
std::function<void()> cublas_gemm_batched(magma_queue_t queue, Op op_a, Op op_b, GemmShape size,
                                          T alpha, PointedAt<T> a, PointedAt<T> b, T beta,
                                          PointedAt<T> c, Index count) {
    return [=] {
        gemmlib::check(Typed{for_type<T>(cublasSgemmBatched, cublasDgemmBatched, cublasCgemmBatched,
                                         cublasZgemmBatched)}(
                           magma_queue_get_cublas_handle(queue), vendor::cublas_op(op_a),
                           vendor::cublas_op(op_b), size.m, size.n, size.k, &alpha, a.pointers,
                           a.ld, b.pointers, b.ld, &beta, c.pointers, c.ld, count),
                       "run cuBLAS's gemm");
    };
}

std::function<void()> cublas_hgemm_batched(magma_queue_t queue, Op op_a, Op op_b, GemmShape size,
                                           float alpha, PointedAt<Half> a, PointedAt<Half> b,
                                           float beta, PointedAt<Half> c, Index count) {
    return [=] {
        gemmlib::check(
            cublasGemmBatchedEx_64(magma_queue_get_cublas_handle(queue), vendor::cublas_op(op_a),
                                   vendor::cublas_op(op_b), size.m, size.n, size.k, &alpha,
                                   reinterpret_cast<void**>(a.pointers), CUDA_R_16F, a.ld,
                                   reinterpret_cast<void**>(b.pointers), CUDA_R_16F, b.ld, &beta,
                                   reinterpret_cast<void**>(c.pointers), CUDA_R_16F, c.ld, count,
                                   CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
            "run cuBLAS's gemm");
    };
}

template <Scalar T>
std::function<void()> cublas_getrf_batched(magma_queue_t queue, Index n, PointedAt<T> a,
                                           magma_int_t* ipiv, magma_int_t* info, Index count) {
    return [=] {
        gemmlib::check(Typed{for_type<T>(cublasSgetrfBatched, cublasDgetrfBatched,
                                         cublasCgetrfBatched, cublasZgetrfBatched)}(
                           magma_queue_get_cublas_handle(queue), n, a.pointers, a.ld,
                           as_vendors(ipiv), as_vendors(info), count),
                       "run cuBLAS's getrf");
    };
}

template <Scalar T>
std::function<void()> cublas_geqrf_batched(magma_queue_t queue, Index m, Index n, PointedAt<T> a,
                                           T** tau, Index count) {
    return [=] {
        int info = 0;
        gemmlib::check(
            Typed{for_type<T>(cublasSgeqrfBatched, cublasDgeqrfBatched, cublasCgeqrfBatched,
                              cublasZgeqrfBatched)}(magma_queue_get_cublas_handle(queue), m, n,
                                                    a.pointers, a.ld, tau, &info, count),
            "run cuBLAS's geqrf");
    };
}

template <Scalar T>
std::function<void()> cusolver_potrf_batched(magma_queue_t queue, Uplo uplo, Index n,
                                             PointedAt<T> a, magma_int_t* info, Index count) {
    return [=, solver = solver_on(queue)] {
        check(Typed{for_type<T>(cusolverDnSpotrfBatched, cusolverDnDpotrfBatched,
                                cusolverDnCpotrfBatched, cusolverDnZpotrfBatched)}(
            solver, fill_mode(uplo), n, a.pointers, a.ld, as_vendors(info), count));
    };
}

template <Scalar T>
std::function<void()> cublas_trsm_batched(magma_queue_t queue, Side side, Uplo uplo, Op op,
                                          Diag diag, GemmShape size, T alpha, PointedAt<T> a,
                                          PointedAt<T> b, Index count) {
    return [=] {
        alignas(16) const T factor = alpha;
        gemmlib::check(
            Typed{for_type<T>(cublasStrsmBatched, cublasDtrsmBatched, cublasCtrsmBatched,
                              cublasZtrsmBatched)}(
                magma_queue_get_cublas_handle(queue),
                side == Side::left ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT, fill_mode(uplo),
                vendor::cublas_op(op), diag == Diag::unit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT,
                size.m, size.n, &factor, a.pointers, a.ld, b.pointers, b.ld, count),
            "run cuBLAS's trsm");
    };
}

template <Scalar T>
std::function<void()> cublas_getrs_batched(magma_queue_t queue, Op op, Index n, Index nrhs,
                                           PointedAt<T> lu, magma_int_t* ipiv, PointedAt<T> b,
                                           magma_int_t* info, Index count) {
    return [=, blas = magma_queue_get_cublas_handle(queue)] {
        int status = 0;
        gemmlib::check(info == nullptr
                           ? Typed{for_type<T>(cublasSgetrsBatched, cublasDgetrsBatched,
                                               cublasCgetrsBatched, cublasZgetrsBatched)}(
                                 blas, vendor::cublas_op(op), n, nrhs, lu.pointers, lu.ld,
                                 as_vendors(ipiv), b.pointers, b.ld, &status, count)
                           : Typed{for_type<T>(cublasSgetriBatched, cublasDgetriBatched,
                                               cublasCgetriBatched, cublasZgetriBatched)}(
                                 blas, n, lu.pointers, lu.ld, as_vendors(ipiv), b.pointers, b.ld,
                                 as_vendors(info), count),
                       "solve with cuBLAS");
    };
}

template <Scalar T>
std::function<void()> cusolver_loop(magma_queue_t queue, std::optional<Uplo> triangle,
                                    DeviceMatrix<T> first, Index stride, magma_int_t* ipiv,
                                    magma_int_t* info, Index count) {
    cusolverDnHandle_t solver = solver_on(queue);
    const Index n = first.rows;
    int length = 0;
    check(triangle ? Typed{for_type<T>(cusolverDnSpotrf_bufferSize, cusolverDnDpotrf_bufferSize,
                                       cusolverDnCpotrf_bufferSize, cusolverDnZpotrf_bufferSize)}(
                         solver, fill_mode(*triangle), n, first.data, first.ld, &length)
                   : Typed{for_type<T>(cusolverDnSgetrf_bufferSize, cusolverDnDgetrf_bufferSize,
                                       cusolverDnCgetrf_bufferSize, cusolverDnZgetrf_bufferSize)}(
                         solver, n, n, first.data, first.ld, &length));
    return [=, work = std::make_shared<DeviceDense<T>>(length, 1)] {
        for (Index member = 0; member < count; ++member) {
            T* const a = first.data + member * stride;
            int* const status = as_vendors(info + member);
            check(triangle
                      ? Typed{for_type<T>(cusolverDnSpotrf, cusolverDnDpotrf, cusolverDnCpotrf,
                                          cusolverDnZpotrf)}(solver, fill_mode(*triangle), n, a,
                                                             first.ld, work->data, length, status)
                      : Typed{for_type<T>(cusolverDnSgetrf, cusolverDnDgetrf, cusolverDnCgetrf,
                                          cusolverDnZgetrf)}(solver, n, n, a, first.ld, work->data,
                                                             as_vendors(ipiv + member * n),
                                                             status));
        }
    };
}

template <Scalar T>
std::function<void()> cusolver_jacobi_batched(magma_queue_t queue, std::optional<Uplo> hermitian,
                                              Index n, T* a, Real<T>* values, T* u, T* v,
                                              magma_int_t* info, Index count) {
    constexpr auto kVectors = CUSOLVER_EIG_MODE_VECTOR;
    cusolverDnHandle_t solver = solver_on(queue);
    static syevjInfo_t eigen_options = nullptr;
    if (eigen_options == nullptr) check(cusolverDnCreateSyevjInfo(&eigen_options));
    const auto eigen = [=](auto routine, auto... rest) {
        check(Typed{routine}(solver, kVectors, fill_mode(*hermitian), n, a, n, values, rest...,
                             eigen_options, count));
    };
    const auto svd = [=](auto routine, auto... rest) {
        check(Typed{routine}(solver, kVectors, n, n, a, n, values, u, n, v, n, rest...,
                             gesvdj_defaults(), count));
    };
    int length = 0;
    if (hermitian) {
        eigen(for_type<T>(cusolverDnSsyevjBatched_bufferSize, cusolverDnDsyevjBatched_bufferSize,
                          cusolverDnCheevjBatched_bufferSize, cusolverDnZheevjBatched_bufferSize),
              &length);
    } else {
        svd(for_type<T>(cusolverDnSgesvdjBatched_bufferSize, cusolverDnDgesvdjBatched_bufferSize,
                        cusolverDnCgesvdjBatched_bufferSize, cusolverDnZgesvdjBatched_bufferSize),
            &length);
    }
    return [=, work = std::make_shared<DeviceDense<T>>(length, 1)] {
        if (hermitian)
            return eigen(for_type<T>(cusolverDnSsyevjBatched, cusolverDnDsyevjBatched,
                                     cusolverDnCheevjBatched, cusolverDnZheevjBatched),
                         work->data, length, as_vendors(info));
        svd(for_type<T>(cusolverDnSgesvdjBatched, cusolverDnDgesvdjBatched,
                        cusolverDnCgesvdjBatched, cusolverDnZgesvdjBatched),
            work->data, length, as_vendors(info));
    };
}

#define INSTANTIATE(T)                                                                             \
    template std::function<void()> cublas_gemm_batched(                                            \
        magma_queue_t, Op, Op, GemmShape, T, PointedAt<T>, PointedAt<T>, T, PointedAt<T>, Index);  \
    template std::function<void()> cublas_getrf_batched(magma_queue_t, Index, PointedAt<T>,        \
                                                        magma_int_t*, magma_int_t*, Index);        \
    template std::function<void()> cublas_geqrf_batched(magma_queue_t, Index, Index, PointedAt<T>, \
                                                        T**, Index);                               \
    template std::function<void()> cusolver_potrf_batched(magma_queue_t, Uplo, Index,              \
                                                          PointedAt<T>, magma_int_t*, Index);      \
    template std::function<void()> cublas_trsm_batched(                                            \
        magma_queue_t, Side, Uplo, Op, Diag, GemmShape, T, PointedAt<T>, PointedAt<T>, Index);     \
    template std::function<void()> cublas_getrs_batched(magma_queue_t, Op, Index, Index,           \
                                                        PointedAt<T>, magma_int_t*, PointedAt<T>,  \
                                                        magma_int_t*, Index);                      \
    template std::function<void()> cusolver_loop(magma_queue_t, std::optional<Uplo>,               \
                                                 DeviceMatrix<T>, Index, magma_int_t*,             \
                                                 magma_int_t*, Index);                             \
    template std::function<void()> cusolver_jacobi_batched(                                        \
        magma_queue_t, std::optional<Uplo>, Index, T*, Real<T>*, T*, T*, magma_int_t*, Index);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
