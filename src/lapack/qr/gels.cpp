// A wide A is factored as A^H = Q R, so all four cases are those of a tall matrix.
#include "src/blas/norms.hpp"
#include "src/blas/trsm.hpp"
#include "src/dispatch/batch_planner.hpp"
#include "src/lapack/qr/q_applier.hpp"
#include "src/lapack/triangular/diagonal.hpp"
#include "src/ops/batched/batch_work.hpp"
#include "src/ops/factor/panels.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib {
namespace {

// A small least-squares problem on the device is one launch and one wait.
template <Scalar T>
std::optional<Index> solve_in_one_kernel(Queue& queue, DeviceMatrix<T> a, DeviceMatrix<T> b) {
    const auto try_kernel = queue.kernels<T>().batched.try_least_squares;
    if (try_kernel == nullptr || a.empty() ||
        !solves_least_squares_in_one_kernel(kPrecision<T>, a.rows, a.cols))
        return std::nullopt;
    const PinnedWorkMatrix<magma_int_t> info(queue.device, 1, 1);
    if (!try_kernel(queue, {{batch_of_one(a), {}, {1}}, batch_of_one(b), info.view().data}))
        return std::nullopt;
    queue.synchronize();
    return info.view()(0, 0);
}

// A singular A must leave B alone, and an extreme B must be scaled. With a copy to go back to, the
// solve need not wait to know of either. Null for a B so large that the wait would not show.
template <Scalar T>
OwnedMatrix<T> saved_copy(Queue& queue, DeviceMatrix<T> b) {
    constexpr Index kMostEntries = 1 << 21;
    OwnedMatrix<T> saved;
    if (b.rows * b.cols <= kMostEntries &&
        is_granted([&] { saved = owned_matrix<T>(queue, b.rows, b.cols); }))
        apply(queue, Combine<T>{strided(saved->view()), {strided(b)}});
    return saved;
}

// Factors a tall A, multiplies B by Q^H on the way, and returns B's saved copy. Null, with nothing
// done, if no kernel suits.
template <Scalar T>
OwnedMatrix<T> try_factor_with_b(Queue& queue, DeviceMatrix<T> a, DeviceMatrix<T> b,
                                 DeviceMatrix<T> tau) {
    constexpr Index kMostSteps = 24;  // in registers; more are done sooner from the Gram matrix
    const Kernels<T>& kernels = queue.kernels<T>();
    const auto& leaf = kernels.panels.register_qr;
    const Index cols = a.cols + b.cols;
    const bool is_wavefront =
        factors_by_wavefront(queue.info, {MemberWork::qr, kPrecision<T>, a.rows, cols, 1});
    if (!is_wavefront &&
        (a.cols > kMostSteps || settings().block_size || cols > leaf.widest(queue.info, a.rows)))
        return nullptr;
    OwnedMatrix<T> saved = saved_copy(queue, b);
    if (!saved) return nullptr;
    const bool has_started =
        is_wavefront ? kernels.batched.try_wavefront_qr(
                           queue, {{batch_of_one(a), batch_of_one(tau), {1}}, batch_of_one(b)})
                     : is_granted([&] { leaf.run(queue, {a, tau.data, nullptr, b}); });
    return has_started ? std::move(saved) : nullptr;
}

}  // namespace

template <Scalar T>
Index gels(Device& device, Op op, HostOrDeviceMatrix<T> a, HostOrDeviceMatrix<T> b) {
    if (b.empty()) return 0;
    const bool is_wide = a.rows < a.cols;
    const bool is_least_squares = is_wide != (op == Op::none);
    const Range triangle{0, std::min(a.rows, a.cols)};
    const Range given{0, op == Op::none ? a.rows : a.cols};
    const BorrowedQueue borrowed(device);
    Queue& queue = *borrowed;
    if (a.memory == Memory::device && !is_wide && op == Op::none) {
        if (const auto info = solve_in_one_kernel(queue, a.template in<Memory::device>(),
                                                  b.template in<Memory::device>()))
            return *info;
    }
    QApplier<T> q(queue, Side::left, b.rows, triangle.end, b.cols);
    Staged<T> factors(queue, a);
    Staged<T> solution(queue, b);
    const DeviceMatrix<T> qr = factors.fetch_all();
    const DeviceMatrix<T> x = solution.fetch_all();
    const double largest = norm<T>(queue, Norm::largest, {strided(qr)});
    const Real<T> scale_a = scale_into_range<Real<T>>(largest);

    if (largest == 0) {
        scale(queue, 0, strided(x));
    } else {
        scale(queue, scale_a, strided(qr));
        OwnedMatrix<T> saved =
            !is_wide && op == Op::none ? try_factor_with_b(queue, qr, x, q.tau()) : nullptr;
        const bool is_projected = saved != nullptr;
        try {
            if (!is_projected)
                start_factoring<T>(
                    queue,
                    qr_factorization<T>(is_wide ? Packing::rows : Packing::columns, a.rows, a.cols),
                    qr, {.tau = q.tau().data});
        } catch (const Error&) {
            scale(queue, 1 / scale_a, strided(qr));
            throw;
        }
        factors.deliver_all();
        if (is_projected) {
            trsm(queue, Side::left, {qr.row_block(triangle), Uplo::upper, Diag::non_unit},
                 x.row_block(triangle));
        } else {
            saved = saved_copy(queue, x);
            if (saved) q.solve(op, {qr, is_wide}, x);
        }
        const FetchedDiagonal<T> diagonal(queue, qr);
        const DeviceMatrix<T> original = saved ? saved->view() : x;
        const Real<T> scale_b = scale_into_range<Real<T>>(
            norm<T>(queue, Norm::largest, {strided(original.row_block(given))}));
        const Index info = first_zero(diagonal.view());  // the norm has waited for it
        if (saved && (info != 0 || scale_b != 1))
            apply(queue, Combine<T>{strided(x), {strided(original)}});
        if (info != 0) {
            factors.finish();
            return info;
        }
        if (!saved || scale_b != 1) {
            scale(queue, scale_b, strided(x.row_block(given)));
            q.solve(op, {qr, is_wide}, x);
        }
        // Under the solution of a least-squares problem is its residual.
        const Range solved{0, is_least_squares ? triangle.end : x.rows};
        scale(queue, scale_a / scale_b, strided(x.row_block(solved)));
        scale(queue, 1 / scale_b, strided(x.row_block({solved.end, x.rows})));
    }
    solution.deliver_all();
    factors.finish();
    solution.finish();
    return 0;
}

#define INSTANTIATE(T) \
    template Index gels(Device&, Op, HostOrDeviceMatrix<T>, HostOrDeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
