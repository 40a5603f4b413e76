#include "src/lapack/mixed/mixed.hpp"

#include <functional>
#include <numeric>

#include "src/blas/gemm.hpp"
#include "src/blas/norms.hpp"
#include "src/blas/symmetric.hpp"
#include "src/core/log.hpp"
#include "src/lapack/cholesky/cholesky.hpp"
#include "src/lapack/lu/lu.hpp"
#include "src/ops/entries/matvec.hpp"
#include "src/ops/factor/panels.hpp"
#include "src/runtime/grid_scratch.hpp"

namespace gemmlib {
namespace {

constexpr Index kMostIterations = 30;

// What differs between LU and Cholesky.
template <Scalar T>
struct Method {
    using Single = WithReal<T, float>;

    NormedMatrix<T> matrix;
    std::function<Index(DeviceMatrix<Single>)> factor;
    std::function<void(DeviceMatrix<Single> factors, DeviceMatrix<Single> b)> solve;
    std::function<void(DeviceMatrix<T> r)> subtract_product;  // R -= A X
};

// Returns the iterations that it took, or the code of its failure.
template <Scalar T>
Index refine(Queue& queue, const MixedSystem<T>& system, const Method<T>& method) {
    using Single = WithReal<T, float>;
    const auto [a, b, x, residuals, singles] = system;
    const Index n = a.rows;
    const DeviceMatrix<T> r{residuals, n, b.cols, n};
    const DeviceMatrix<Single> factors{singles, n, n, n};
    const DeviceMatrix<Single> correction{singles + n * n, n, b.cols, n};
    const DeviceWorkMatrix<magma_int_t> flag(queue, 1, 1);
    const auto raises_flag = [&](auto work) {
        queue.backend().fill(flag.view().data, 0, sizeof(magma_int_t), queue.stream());
        work(flag.view().data);
        return HostMirror<magma_int_t>(queue, flag.view()).view()(0, 0) != 0;
    };
    const auto overflows = [&](DeviceMatrix<const T> source, DeviceMatrix<Single> target,
                               DiagonalBand part) {
        return raises_flag([&](magma_int_t* raised) {
            apply(queue, ChangePrecision<Single>{strided(target), strided(source), raised, part});
        });
    };

    const double tolerance = norm(queue, Norm::infinity, method.matrix) * std::sqrt(n) *
                             std::numeric_limits<double>::epsilon() / 2;
    if (overflows(a, factors, method.matrix.stored)) return MixedResult::kOverflowed;
    if (method.factor(factors) != 0) return MixedResult::kNotFactored;
    for (Index iteration = 0; iteration <= kMostIterations; ++iteration) {
        const bool is_first = iteration == 0;
        if (overflows(is_first ? b : r, correction, {})) return MixedResult::kOverflowed;
        method.solve(factors, correction);
        apply(queue, ChangePrecision<T>{strided(is_first ? x : r), strided(correction), nullptr});
        if (!is_first) apply(queue, Combine<T>{strided(x), {strided(x)}, {strided(r)}});
        apply(queue, Combine<T>{strided(r), {strided(b)}});
        method.subtract_product(r);
        const bool is_too_large = raises_flag([&](magma_int_t* raised) {
            queue.kernels<T>().panels.run(queue,
                                          {ResidualTest<T>{r, x, tolerance, raised}, 32 * r.cols});
        });
        if (!is_too_large) return iteration;
    }
    return MixedResult::kNotConverged;
}

template <Scalar T>
void start_over(Queue& queue, const MixedSystem<T>& system) {
    log_kernel("refinement_failed");
    apply(queue, Combine<T>{strided(system.x), {strided(system.b)}});
    queue.synchronize();
}

// At small orders the tolerance is as fine as the residual's own rounding. There the residual comes
// from the matrix product with which a caller would check it.
template <Scalar T>
bool is_long_vector(DeviceMatrix<T> r) {
    return r.cols == 1 && r.rows >= 128;
}

template <Scalar T>
MatVec<T> subtraction(DeviceMatrix<const T> a, DiagonalBand plain, DiagonalBand transposed,
                      bool conjugates, DeviceMatrix<const T> x, DeviceMatrix<T> r) {
    return {-1, a, plain, transposed, conjugates, strided(x), 1, strided(r)};
}

std::vector<magma_int_t> destinations(const magma_int_t* ipiv, Index n) {
    std::vector<Index> origins(n);
    std::iota(origins.begin(), origins.end(), 0);
    for (Index i = 0; i < n; ++i) std::swap(origins[i], origins[ipiv[i] - 1]);
    std::vector<magma_int_t> rows(n);
    for (Index i = 0; i < n; ++i) rows[origins[i]] = static_cast<magma_int_t>(i + 1);
    return rows;
}

}  // namespace

template <Scalar T>
MixedResult mixed_gesv(Device& device, Op op, const MixedSystem<T>& system, magma_int_t* ipiv,
                       magma_int_t* moved_to) {
    using Single = WithReal<T, float>;
    if (system.b.empty()) return {};
    const BorrowedQueue borrowed(device);
    Queue& queue = *borrowed;
    const KeptGridScratch scratch(queue);
    const DeviceMatrix<T> a = system.a;
    const bool is_plain = op == Op::none;
    const Method<T> lu{
        {strided(Operand<T>(a, op))},
        [&](DeviceMatrix<Single> factors) { return getrf<Single>(device, factors, ipiv); },
        [&](DeviceMatrix<Single> factors, DeviceMatrix<Single> b) {
            getrs(queue, op, factors, ipiv, b);
        },
        [&](DeviceMatrix<T> r) {
            if (!is_long_vector(r)) return gemm(queue, -1, {a, op}, system.x, 1, r, Provider::own);
            queue.kernels<T>().matvec(
                queue, subtraction<T>(a, is_plain ? DiagonalBand{} : DiagonalBand::none(),
                                      is_plain ? DiagonalBand::none() : DiagonalBand{},
                                      op == Op::adjoint, system.x, r));
        }};
    MixedResult result{refine(queue, system, lu), 0};
    if (result.iterations < 0) {
        start_over(queue, system);
        result.info = getrf<T>(device, a, ipiv);
        if (result.info == 0) getrs(queue, op, a, ipiv, system.x);
    }
    const std::vector<magma_int_t> rows = destinations(ipiv, a.rows);
    copy(queue, column<Memory::host>(rows.data(), a.rows),
         column<Memory::device>(moved_to, a.rows));
    queue.synchronize();
    return result;
}

template <Scalar T>
MixedResult mixed_posv(Device& device, Uplo uplo, const MixedSystem<T>& system) {
    using Single = WithReal<T, float>;
    if (system.b.empty()) return {};
    const BorrowedQueue borrowed(device);
    Queue& queue = *borrowed;
    const KeptGridScratch scratch(queue);
    const DeviceMatrix<T> a = system.a;
    const Method<T> cholesky{
        {strided(a), DiagonalBand::triangle(uplo)},
        [&](DeviceMatrix<Single> factor) { return potrf<Single>(device, uplo, factor); },
        [&](DeviceMatrix<Single> factor, DeviceMatrix<Single> b) { potrs(queue, uplo, factor, b); },
        [&](DeviceMatrix<T> r) {
            if (!is_long_vector(r))
                return symm(queue, Side::left, -1, {a, uplo, Op::adjoint}, system.x, 1, r,
                            Provider::own);
            queue.kernels<T>().matvec(
                queue, subtraction<T>(a, DiagonalBand::triangle(uplo),
                                      DiagonalBand::triangle(uplo, Diag::unit), true, system.x, r));
        }};
    const Index iterations = refine(queue, system, cholesky);
    if (iterations >= 0) return {iterations, 0};
    start_over(queue, system);
    return {iterations, posv<T>(device, uplo, a, system.x)};
}

#define INSTANTIATE(T)                                                                \
    template MixedResult mixed_gesv(Device&, Op, const MixedSystem<T>&, magma_int_t*, \
                                    magma_int_t*);                                    \
    template MixedResult mixed_posv(Device&, Uplo, const MixedSystem<T>&);
INSTANTIATE(double)
INSTANTIATE(ComplexDouble)

}  // namespace gemmlib
