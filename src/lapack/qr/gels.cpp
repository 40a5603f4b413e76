// A wide A is factored as A^H = Q R, so all four cases are those of a tall matrix.
#include "src/blas/norms.hpp"
#include "src/lapack/qr/q_applier.hpp"
#include "src/lapack/triangular/triangular.hpp"

namespace gemmlib {
namespace {

// As in LAPACK, a matrix near either end of the range is brought inside it.
template <Scalar T>
Real<T> scale_into_range(double largest) {
    using Limits = std::numeric_limits<Real<T>>;
    const Real<T> least = Limits::min() / Limits::epsilon();
    if (largest > 0 && largest < least) return 1 / Limits::epsilon() / Limits::epsilon();
    return largest > 1 / least ? Limits::epsilon() : 1;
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
    QApplier<T> q(queue, Side::left, b.rows, triangle.end, b.cols);
    Staged<T> factors(queue, a);
    Staged<T> solution(queue, b);
    const DeviceMatrix<T> qr = factors.fetch_all();
    const DeviceMatrix<T> x = solution.fetch_all();
    const double largest = norm<T>(queue, Norm::largest, {strided(qr)});
    const Real<T> scale_a = scale_into_range<T>(largest);
    const Real<T> scale_b =
        scale_into_range<T>(norm<T>(queue, Norm::largest, {strided(x.row_block(given))}));

    if (largest == 0) {
        scale(queue, 0, strided(x));
    } else {
        scale(queue, scale_a, strided(qr));
        queue.synchronize();
        std::vector<T> tau(triangle.end);
        try {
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
        q.set_tau(tau.data());
        scale(queue, scale_b, strided(x.row_block(given)));
        q.solve(op, {qr, is_wide}, x);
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
