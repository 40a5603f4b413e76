// cuBLAS's levels 1 to 3, besides gemm.
#include "kernels/vendor/cublas_types.hpp"
#include "testing/support/device.hpp"
#include "testing/support/peers.hpp"

namespace gemmlib::test {
namespace {

// Calls the routine for T, with each pointer cast to the type that it takes.
template <Scalar T, class... Forms>
auto one_of(Forms... forms) {
    return [routine = for_type<T>(forms...)](auto... arguments) {
        const auto passed = []<class To, class From>(std::type_identity<To>, From value) {
            if constexpr (std::is_pointer_v<From>)
                return reinterpret_cast<To>(value);
            else
                return static_cast<To>(value);
        };
        [&]<class... Parameters>(cublasStatus_t (*function)(Parameters...)) {
            check(function(passed(std::type_identity<Parameters>{}, arguments)...), "run cuBLAS");
        }(routine);
    };
}

}  // namespace

// A real factor is the first half of a complex one, so the Hermitian routines take the same
// pointers.
template <Scalar T>
std::function<void()> cublas_blas(magma_queue_t queue, const BlasCall<T>& given) {
    return [p = given, blas = magma_queue_get_cublas_handle(queue)] {
        alignas(16) const T alpha = p.alpha;
        alignas(16) const T beta = p.beta;
        const auto side = p.side == Side::left ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
        const auto uplo = p.uplo == Uplo::lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
        const auto diag = p.diag == Diag::unit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT;
        const auto op = vendor::cublas_op(p.op);
        const DeviceMatrix<T> a = p.a;
        const DeviceMatrix<T> b = p.b;
        const DeviceMatrix<T> c = p.c;
        const Index k = p.op == Op::none ? a.cols : a.rows;
        const auto when = [&](std::string_view name, auto routine, auto... arguments) {
            if (p.routine == name) routine(blas, arguments...);
        };
        const auto mirrored = [&](const std::string& ending, auto symmetric, auto hermitian,
                                  auto... arguments) {
            when("sy" + ending, symmetric, arguments...);
            when("he" + ending, hermitian, arguments...);
        };
        alignas(16) T result = 0;
        when("axpy", one_of<T>(cublasSaxpy, cublasDaxpy, cublasCaxpy, cublasZaxpy), c.cols, &alpha,
             b.data, b.ld, c.data, c.ld);
        when("dot", one_of<T>(cublasSdot, cublasDdot, cublasCdotc, cublasZdotc), c.cols, b.data,
             b.ld, c.data, c.ld, &result);
        when("nrm2", one_of<T>(cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2), c.cols,
             c.data, c.ld, &result);
        when("gemv", one_of<T>(cublasSgemv, cublasDgemv, cublasCgemv, cublasZgemv), op, a.rows,
             a.cols, &alpha, a.data, a.ld, b.data, b.ld, &beta, c.data, c.ld);
        when("trmv", one_of<T>(cublasStrmv, cublasDtrmv, cublasCtrmv, cublasZtrmv), uplo, op, diag,
             a.rows, a.data, a.ld, c.data, c.ld);
        when("trsv", one_of<T>(cublasStrsv, cublasDtrsv, cublasCtrsv, cublasZtrsv), uplo, op, diag,
             a.rows, a.data, a.ld, c.data, c.ld);
        when("trmm", one_of<T>(cublasStrmm, cublasDtrmm, cublasCtrmm, cublasZtrmm), side, uplo, op,
             diag, c.rows, c.cols, &alpha, a.data, a.ld, c.data, c.ld, c.data, c.ld);
        when("trsm", one_of<T>(cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm), side, uplo, op,
             diag, c.rows, c.cols, &alpha, a.data, a.ld, c.data, c.ld);
        mirrored("mv", one_of<T>(cublasSsymv, cublasDsymv, cublasCsymv, cublasZsymv),
                 one_of<T>(cublasSsymv, cublasDsymv, cublasChemv, cublasZhemv), uplo, a.rows,
                 &alpha, a.data, a.ld, b.data, b.ld, &beta, c.data, c.ld);
        mirrored("mm", one_of<T>(cublasSsymm, cublasDsymm, cublasCsymm, cublasZsymm),
                 one_of<T>(cublasSsymm, cublasDsymm, cublasChemm, cublasZhemm), side, uplo, c.rows,
                 c.cols, &alpha, a.data, a.ld, b.data, b.ld, &beta, c.data, c.ld);
        mirrored("rk", one_of<T>(cublasSsyrk, cublasDsyrk, cublasCsyrk, cublasZsyrk),
                 one_of<T>(cublasSsyrk, cublasDsyrk, cublasCherk, cublasZherk), uplo, op, c.rows, k,
                 &alpha, a.data, a.ld, &beta, c.data, c.ld);
        mirrored("r2k", one_of<T>(cublasSsyr2k, cublasDsyr2k, cublasCsyr2k, cublasZsyr2k),
                 one_of<T>(cublasSsyr2k, cublasDsyr2k, cublasCher2k, cublasZher2k), uplo, op,
                 c.rows, k, &alpha, a.data, a.ld, b.data, b.ld, &beta, c.data, c.ld);
    };
}

template <Scalar T>
std::function<void()> cublas_pairs(magma_queue_t queue, Index n,
                                   const std::vector<gemmlib_vector_t>& vectors, int nx,
                                   bool is_dot) {
    return [=, blas = magma_queue_get_cublas_handle(queue),
            scalar = std::make_shared<DeviceDense<T>>(Dense<T>(1, 1, T(0.5)))] {
        check(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_DEVICE), "set the pointer mode");
        for (int j = nx; j < std::ssize(vectors); ++j) {
            for (int i = 0; i < nx; ++i) {
                void* const x = vectors[i].data;
                is_dot ? one_of<T>(cublasSdot, cublasDdot, cublasCdotc, cublasZdotc)(
                             blas, n, x, 1, vectors[j].data, 1, scalar->data)
                       : one_of<T>(cublasSaxpy, cublasDaxpy, cublasCaxpy, cublasZaxpy)(
                             blas, n, scalar->data, x, 1, vectors[j].data, 1);
            }
        }
        check(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_HOST), "set the pointer mode");
    };
}

#define INSTANTIATE(T)                                                             \
    template std::function<void()> cublas_blas(magma_queue_t, const BlasCall<T>&); \
    template std::function<void()> cublas_pairs<T>(                                \
        magma_queue_t, Index, const std::vector<gemmlib_vector_t>&, int, bool);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
