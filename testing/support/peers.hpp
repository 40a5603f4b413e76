// The GPU libraries that the testers time beside ours. Each function prepares a call and returns
// it. They are weak, since a build without CUDA has none of them and never asks.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gemmlib/types.h"
#include "src/core/short_floats.hpp"
#include "src/ops/gemm/gemm.hpp"

namespace gemmlib::test {

// The batched peers that write pivots or info on the device need this.
inline constexpr bool kHasVendorsIntegers = std::is_same_v<magma_int_t, int>;

// Of the libraries that are loaded.
[[gnu::weak]] std::string peer_versions();

template <Scalar T>
[[gnu::weak]] std::function<void()> cublas_gemm(magma_queue_t queue, const Gemm<T>& product);

// The arguments of a tensor-core product with a column-major C.
struct TensorCall {
    gemmlib_type_t input;
    gemmlib_type_t output;
    Op op_a;
    Op op_b;
    GemmShape size;
    double alpha;
    const void* a;
    Index lda;
    const void* b;
    Index ldb;
    double beta;
    void* c;
    Index ldc;
};

// Empty if cuBLAS refuses the case.
[[gnu::weak]] std::function<void()> cublas_gemm_ex(magma_queue_t queue, const TensorCall& call);

// A call of level 1, 2 or 3. Vectors are single rows; c is the operand that is written.
template <Scalar T>
struct BlasCall {
    std::string routine;
    Side side = Side::left;
    Uplo uplo = Uplo::lower;
    Op op = Op::none;
    Diag diag = Diag::non_unit;
    T alpha;
    T beta;
    DeviceMatrix<T> a;
    DeviceMatrix<T> b;
    DeviceMatrix<T> c;
};

template <Scalar T>
[[gnu::weak]] std::function<void()> cublas_blas(magma_queue_t queue, const BlasCall<T>& call);

// An axpy or a dot for each pair of one of the first nx vectors and one of the rest.
template <Scalar T>
[[gnu::weak]] std::function<void()> cublas_pairs(magma_queue_t queue, Index n,
                                                 const std::vector<gemmlib_vector_t>& vectors,
                                                 int nx, bool is_dot);

// Factors A and, if B has columns, solves with it. Null pivots mean no pivoting.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_gesv(magma_queue_t queue, DeviceMatrix<T> a,
                                                  magma_int_t* ipiv, DeviceMatrix<T> b);

template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_posv(magma_queue_t queue, Uplo uplo, DeviceMatrix<T> a,
                                                  DeviceMatrix<T> b);
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_geqrf(magma_queue_t queue, DeviceMatrix<T> a, T* tau);
// Forms Q's first columns from `count` reflectors.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_ungqr(magma_queue_t queue, DeviceMatrix<T> a,
                                                   Index count, const T* tau);
// geqrf, unmqr and trsm, for an A that is not wide.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_gels(magma_queue_t queue, DeviceMatrix<T> a,
                                                  DeviceMatrix<T> b);
// gtsv2 for one system, and gtsv2StridedBatch, which does not pivot, for several that lie close
// together.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusparse_gtsv(magma_queue_t queue,
                                                  std::array<const T*, 3> diagonals,
                                                  DeviceMatrix<T> b, Index count);
// getrs on the identity, since cuSOLVER has no getri.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_getri(magma_queue_t queue, DeviceMatrix<T> lu,
                                                   const magma_int_t* ipiv);
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_potri(magma_queue_t queue, Uplo uplo,
                                                   DeviceMatrix<T> a);
// For real types.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_sytrf(magma_queue_t queue, Uplo uplo,
                                                   DeviceMatrix<T> a, magma_int_t* ipiv);

// With an empty B it is heevd.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_hegvd(magma_queue_t queue, int type,
                                                   bool wants_vectors, Uplo uplo, DeviceMatrix<T> a,
                                                   DeviceMatrix<T> b, Real<T>* values);

enum class SvdMethod { polar, jacobi };  // gesvdp and gesvdj

// Beyond this, trying gesvdj would take most of a run's time.
inline constexpr Index kLargestJacobiPeer = 1024;

template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_svd(magma_queue_t queue, SvdMethod method,
                                                 DeviceMatrix<T> a, Real<T>* values,
                                                 Memory of_values, DeviceMatrix<T> u,
                                                 DeviceMatrix<T> v_adjoint);

// With right vectors if they have columns. A real A has its imaginary parts in wi.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_geev(magma_queue_t queue, DeviceMatrix<T> a, T* w,
                                                  Real<T>* wi, DeviceMatrix<T> right);

template <class T>
struct PointedAt {
    T** pointers;
    Index ld;
};

[[gnu::weak]] std::function<void()> cublas_hgemm_batched(magma_queue_t queue, Op op_a, Op op_b,
                                                         GemmShape size, float alpha,
                                                         PointedAt<Half> a, PointedAt<Half> b,
                                                         float beta, PointedAt<Half> c,
                                                         Index count);
template <Scalar T>
[[gnu::weak]] std::function<void()> cublas_gemm_batched(magma_queue_t queue, Op op_a, Op op_b,
                                                        GemmShape size, T alpha, PointedAt<T> a,
                                                        PointedAt<T> b, T beta, PointedAt<T> c,
                                                        Index count);
template <Scalar T>
[[gnu::weak]] std::function<void()> cublas_getrf_batched(magma_queue_t queue, Index n,
                                                         PointedAt<T> a, magma_int_t* ipiv,
                                                         magma_int_t* info, Index count);
template <Scalar T>
[[gnu::weak]] std::function<void()> cublas_geqrf_batched(magma_queue_t queue, Index m, Index n,
                                                         PointedAt<T> a, T** tau, Index count);
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_potrf_batched(magma_queue_t queue, Uplo uplo, Index n,
                                                           PointedAt<T> a, magma_int_t* info,
                                                           Index count);
template <Scalar T>
[[gnu::weak]] std::function<void()> cublas_trsm_batched(magma_queue_t queue, Side side, Uplo uplo,
                                                        Op op, Diag diag, GemmShape size, T alpha,
                                                        PointedAt<T> a, PointedAt<T> b,
                                                        Index count);
// getrs, or getri into B if there is an info. The pivots lie together.
template <Scalar T>
[[gnu::weak]] std::function<void()> cublas_getrs_batched(magma_queue_t queue, Op op, Index n,
                                                         Index nrhs, PointedAt<T> lu,
                                                         magma_int_t* ipiv, PointedAt<T> b,
                                                         magma_int_t* info, Index count);
// A call of getrf for each square member, or of potrf if a triangle is given.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_loop(magma_queue_t queue, std::optional<Uplo> triangle,
                                                  DeviceMatrix<T> first, Index stride,
                                                  magma_int_t* ipiv, magma_int_t* info,
                                                  Index count);
// The vendor's batched kernels are faster up to this order.
inline constexpr Index kLargestForVendorsBatches = 512;
// With vectors, on members that follow each other.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_heev_batched(magma_queue_t queue, Uplo uplo,
                                                          DeviceMatrix<T> a, Real<T>* values,
                                                          magma_int_t* info, Index count);
// syevj, or gesvdj, on square members without padding.
template <Scalar T>
[[gnu::weak]] std::function<void()> cusolver_jacobi_batched(magma_queue_t queue,
                                                            std::optional<Uplo> hermitian, Index n,
                                                            T* a, Real<T>* values, T* u, T* v,
                                                            magma_int_t* info, Index count);

// A routine of another build of MAGMA. Its names are ours, so it is loaded apart.
void* magma_routine(const std::string& library, const std::string& name);

// Makes a call with one of that build's queues, and waits for it.
magma_int_t on_magmas_queue(const std::string& library,
                            const std::function<magma_int_t(magma_queue_t)>& call);

}  // namespace gemmlib::test
