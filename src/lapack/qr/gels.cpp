// A wide A is factored as A^H = Q R, so all four cases are those of a tall matrix.
#include "src/blas/norms.hpp"
#include "src/dispatch/batch_planner.hpp"
#include "src/lapack/qr/q_applier.hpp"
#include "src/lapack/triangular/triangular.hpp"
#include "src/ops/batched/batch_work.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib {
namespace {

// A small least-squares problem on the device is one launch and one wait.
template <Scalar T>
std::optional<Index> solve_in_one_kernel(Queue& queue, DeviceMatrix<T> a, DeviceMatrix<T> b) {
    const auto try_kernel = queue.kernels<T>().batched.try_least_squares;
    const bool has_faster_way =
        a.cols > 48 &&
        factors_by_wavefront(queue.info, {MemberWork::qr, kPrecision<T>, a.rows, a.cols, 1});
    if (try_kernel == nullptr || a.empty() || has_faster_way || settings().block_size)
        return std::nullopt;
    const PinnedWorkMatrix<magma_int_t> info(queue.device, 1, 1);
    if (!try_kernel(queue, {{batch_of_one(a), {}, {1}}, batch_of_one(b), info.view().data}))
        return std::nullopt;
    queue.synchronize();
    return info.view()(0, 0);
}

// Factors a tall A, and gives Q^H B on the way. That is a copy, since a singular A must leave B
// alone. Null, with nothing done, if the wavefront cannot.
template <Scalar T>
OwnedMatrix<T> try_factor_with_b(Queue& queue, DeviceMatrix<T> a, DeviceMatrix<T> b,
                                 DeviceMatrix<T> tau) {
    OwnedMatrix<T> product;
    if (!factors_by_wavefront(queue.info,
                              {MemberWork::qr, kPrecision<T>, a.rows, a.cols + b.cols, 1}) ||
        !is_granted([&] { product = owned_matrix<T>(queue, b.rows, b.cols); }))
        return nullptr;
    apply(queue, Combine<T>{strided(product->view()), {strided(b)}});
    if (!queue.kernels<T>().batched.try_wavefront_qr(
            queue, {{batch_of_one(a), batch_of_one(tau), {1}}, batch_of_one(product->view())}))
        return nullptr;
    return product;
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
    const Real<T> scale_b =
        scale_into_range<Real<T>>(norm<T>(queue, Norm::largest, {strided(x.row_block(given))}));

    if (largest == 0) {
        scale(queue, 0, strided(x));
    } else {
        scale(queue, scale_a, strided(qr));
        const OwnedMatrix<T> projected = scale_b == 1 && !is_wide && op == Op::none
                                             ? try_factor_with_b(queue, qr, x, q.tau())
                                             : nullptr;
        std::vector<T> tau(triangle.end);
        try {
            if (scale_a != 1) queue.synchronize();
            if (!projected)
                geqrf<T>(device, is_wide ? Packing::rows : Packing::columns, qr, tau.data());
        } catch (const Error&) {
            scale(queue, 1 / scale_a, strided(qr));
            throw;
        }
        factors.deliver_all();
        if (const Index info = first_zero_on_diagonal<T>(queue, qr)) {
            factors.finish();
            return info;
        }
        if (projected) {
            trsm(queue, Side::left, {qr.row_block(triangle), Uplo::upper, Diag::non_unit},
                 projected->view().row_block(triangle));
            apply(queue, Combine<T>{strided(x), {strided(projected->view())}});
        } else {
            q.set_tau(tau.data());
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
