// Hybrid reductions, after Dongarra, Hammarling and Sorensen (1989). Within a panel the matrix is
// A - L R^H, where A is on the device and the CPU adds columns to L and R. The device multiplies A
// by each reflector, and subtracts L R^H after the panel.
#include "src/blas/gemm.hpp"
#include "src/host/blas.hpp"
#include "src/host/spectral.hpp"
#include "src/lapack/reductions/reductions.hpp"
#include "src/lapack/reductions/turned.hpp"
#include "src/ops/entries/matvec.hpp"

namespace gemmlib {
namespace {

constexpr Index kPanel = 32;

// A panel's columns with L, or the adjoints of its rows with R. Step j owns columns 2 j and 2 j + 1
// of the factor.
template <Scalar T>
class PanelSide {
public:
    PanelSide(Queue& queue, Index length)
        : queue_(queue),
          // The spare column is for OpenBLAS, as in host::WorkMatrix.
          host_memory_(queue.device, length, 3 * kPanel + 1),
          device_memory_(queue, length, 3 * kPanel) {}

    // The factor starts as zero.
    void start(Index length, Index width) {
        const Range rows{0, length};
        const Range first{0, width};
        const Range second{width, 3 * width};
        panel = host_memory_.view().block(rows, first);
        factor = host_memory_.view().block(rows, second);
        device_panel = device_memory_.view().block(rows, first);
        device_factor = device_memory_.view().block(rows, second);
        queue_.synchronize();
        for (Index j = 0; j < factor.cols; ++j) std::fill_n(&factor(0, j), length, T(0));
    }

    // Brings column j up to date from a row on, for the factors' first columns.
    void catch_up(Index j, Index first_row, Index depth, const PanelSide& other) {
        if (depth == 0) return;
        const HostMatrix<T> w = small_.view().row_block({0, depth});
        const Range rows{first_row, panel.rows};
        for (Index p = 0; p < depth; ++p) w(p, 0) = conj(other.factor(j, p));
        host::gemv(-1, factor.block(rows, {0, depth}), w, 1, panel.block(rows, {j, j + 1}));
    }

    // Turns column j into a reflector from a row on, and writes that out as the factor's column
    // `place`. Returns tau.
    T reflect(Index j, Index first_row, Index place) {
        const T tau = host::larfg(panel.block({first_row, panel.rows}, {j, j + 1}));
        for (Index i = first_row; i < panel.rows; ++i)
            factor(i, place) = i == first_row ? T(1) : panel(i, j);
        return tau;
    }

    // Column `place` of the factor = tau (M - F G^H) v. F is this factor and G the other, whose
    // column `place` is v. The matrix M lies in the last rows of both.
    void multiply(MatVec<T> by_m, Index first_row, PanelSide& other, Index first_of_v, Index place,
                  T tau) {
        const Range own{place, place + 1};
        const Range before{0, place};
        const Range rows{first_row, factor.rows};
        const Range of_v{first_of_v, other.factor.rows};
        const HostMatrix<T> v = other.factor.block(of_v, own);
        const HostMatrix<T> y = factor.block(rows, own);
        const HostMatrix<T> w = small_.view().row_block(before);
        copy(queue_, v, other.device_factor.block(of_v, own));
        by_m.x = strided(other.device_factor.block(of_v, own));
        by_m.y = strided(device_factor.block(rows, own));
        queue_.kernels<T>().matvec(queue_, by_m);
        copy(queue_, device_factor.block(rows, own), y);
        if (place > 0) host::gemv(1, {other.factor.block(of_v, before), Op::adjoint}, v, 0, w);
        queue_.synchronize();
        if (place > 0) host::gemv(-1, factor.block(rows, before), w, 1, y);
        for (Index i = 0; i < y.rows; ++i) y(i, 0) *= tau;
    }

    HostMatrix<T> panel;
    HostMatrix<T> factor;
    DeviceMatrix<T> device_panel;
    DeviceMatrix<T> device_factor;

private:
    Queue& queue_;
    PinnedWorkMatrix<T> host_memory_;
    DeviceWorkMatrix<T> device_memory_;
    host::WorkMatrix<T> small_{2 * kPanel, 1};
};

template <Scalar T>
MatVec<T> product_with(DeviceMatrix<T> a, DiagonalBand plain, DiagonalBand adjoint) {
    return {1, a, plain, adjoint, !adjoint.is_none(), {}, 0, {}};
}

// They stay here until nothing can fail.
template <Scalar T>
struct Scalars {
    explicit Scalars(Index steps) : d(steps), e(steps - 1), tau_q(steps), tau_p(steps) {}

    std::vector<Real<T>> d;
    std::vector<Real<T>> e;
    std::vector<T> tau_q;
    std::vector<T> tau_p;
};

// A = A - L R^H past the panel, in a part.
template <Scalar T>
void update(Queue& queue, DeviceMatrix<T> a, const PanelSide<T>& left, const PanelSide<T>& right,
            DiagonalBand part) {
    const Range rows{left.panel.cols, a.rows};
    const Range cols{left.panel.cols, a.cols};
    if (cols.size() == 0) return;
    copy(queue, left.factor, left.device_factor);
    copy(queue, right.factor, right.device_factor);
    gemm<T>(queue, {-1,
                    left.device_factor.row_block(rows),
                    {right.device_factor.row_block(cols), Op::adjoint},
                    1,
                    a.block(rows, cols),
                    part});
}

// Of a lower triangle. A step adds (w, v) to L and (v, w) to R.
template <Scalar T>
void tridiagonalize(Queue& queue, DeviceMatrix<T> whole, Scalars<T>& out) {
    const DiagonalBand lower = DiagonalBand::triangle(Uplo::lower);
    PanelSide<T> left(queue, whole.rows);
    PanelSide<T> right(queue, whole.rows);
    for (const Range cols : blocks_of({0, whole.cols}, kPanel)) {
        const DeviceMatrix<T> a = whole.block({cols.begin, whole.rows}, {cols.begin, whole.cols});
        const DeviceMatrix<T> panel = a.col_block({0, cols.size()});
        left.start(a.rows, cols.size());
        right.start(a.rows, cols.size());
        copy(queue, panel, left.panel);
        queue.synchronize();
        for (Index j = 0; j < cols.size(); ++j) {
            const Range rest{j + 1, a.rows};
            const Index step = cols.begin + j;
            // The imaginary part of the diagonal is never used, and may be anything.
            left.panel(j, j) = real(left.panel(j, j));
            left.catch_up(j, j, 2 * j, right);
            left.panel(j, j) = out.d[step] = real(left.panel(j, j));
            if (rest.size() == 0) break;
            const T tau = out.tau_q[step] = left.reflect(j, rest.begin, 2 * j + 1);
            out.e[step] = real(left.panel(rest.begin, j));
            const T* const v = &left.factor(0, 2 * j + 1);
            T* const w = &left.factor(0, 2 * j);
            std::copy_n(v, a.rows, &right.factor(0, 2 * j));
            left.multiply(product_with(a.block(rest, rest), lower,
                                       DiagonalBand::triangle(Uplo::lower, Diag::unit)),
                          rest.begin, right, rest.begin, 2 * j, tau);
            // w -= (tau / 2) (w^H v) v
            WithReal<T, double> dot = 0;
            for (Index i = rest.begin; i < rest.end; ++i)
                dot += convert<decltype(dot)>(conj(w[i]) * v[i]);
            const T share = tau * convert<T>(dot * 0.5);
            for (Index i = rest.begin; i < rest.end; ++i)
                right.factor(i, 2 * j + 1) = w[i] -= share * v[i];
        }
        copy(queue, left.panel, panel);
        update(queue, a, left, right, lower);
    }
    queue.synchronize();
}

// Of a matrix that is not wide. A step adds (v, x) to L and (y, u) to R, for the reflectors v of
// the column and u of the row.
template <Scalar T>
void bidiagonalize(Queue& queue, DeviceMatrix<T> whole, Scalars<T>& out) {
    PanelSide<T> left(queue, whole.rows);
    PanelSide<T> right(queue, whole.cols);
    for (const Range cols : blocks_of({0, whole.cols}, kPanel)) {
        const DeviceMatrix<T> a = whole.block({cols.begin, whole.rows}, {cols.begin, whole.cols});
        const DeviceMatrix<T> first_columns = a.col_block({0, cols.size()});
        const Strided<T> first_rows = strided(a.row_block({0, cols.size()})).transposed();
        left.start(a.rows, cols.size());
        right.start(a.cols, cols.size());
        apply(queue, Combine<T>{strided(right.device_panel), {first_rows, 1, true}});
        copy(queue, first_columns, left.panel);
        copy(queue, right.device_panel, right.panel);
        queue.synchronize();
        for (Index j = 0; j < cols.size(); ++j) {
            const Range rest{j + 1, a.cols};
            const Index step = cols.begin + j;
            left.catch_up(j, j, 2 * j, right);
            out.tau_q[step] = left.reflect(j, j, 2 * j);
            out.d[step] = real(left.panel(j, j));
            if (rest.size() == 0) break;
            right.multiply(product_with(a.block({j, a.rows}, rest), DiagonalBand::none(), {}),
                           rest.begin, left, j, 2 * j, out.tau_q[step]);
            right.catch_up(j, rest.begin, 2 * j + 1, left);
            out.tau_p[step] = right.reflect(j, rest.begin, 2 * j + 1);
            out.e[step] = real(right.panel(rest.begin, j));
            left.multiply(product_with(a.block({j + 1, a.rows}, rest), {}, DiagonalBand::none()),
                          j + 1, right, rest.begin, 2 * j + 1, out.tau_p[step]);
        }
        copy(queue, left.panel, first_columns);
        copy(queue, right.panel, right.device_panel);
        apply(queue, Combine<T>{first_rows,
                                {strided(right.device_panel), 1, true},
                                {},
                                DiagonalBand::triangle(Uplo::lower, Diag::unit)});
        update(queue, a, left, right, {});
    }
    queue.synchronize();
}

}  // namespace

template <Scalar T>
void hetrd(Device& device, Uplo stored, HostOrDeviceMatrix<T> a, Diagonals<T> result, T* tau,
           HostMatrix<T> also) {
    if (a.empty()) return;
    const Turn turn = stored == Uplo::lower ? Turn::none : Turn::reversed;
    const DiagonalBand part = DiagonalBand::triangle(stored);
    const BorrowedQueue queue(device);
    Scalars<T> out(a.rows);
    OwnedMatrix<T> work = turned_copy(*queue, turn, a, part);
    tridiagonalize(*queue, work->view(), out);
    work = turned(*queue, turn, std::move(work));
    if (!also.empty()) store<T>(*queue, work->view(), also, part);
    store<T>(*queue, work->view(), a, part);
    const auto deliver = [turn](const auto* values, Index count, auto* target) {
        for (Index i = 0; i < count; ++i)
            target[i] = values[turn == Turn::none ? i : count - 1 - i];
    };
    deliver(out.d.data(), a.rows, result.d);
    deliver(out.e.data(), a.rows - 1, result.e);
    deliver(out.tau_q.data(), a.rows - 1, tau);
}

template <Scalar T>
void gebrd(Device& device, HostMatrix<T> a, Diagonals<T> result, T* tau_q, T* tau_p) {
    if (a.empty()) return;
    const Turn turn = a.rows >= a.cols ? Turn::none : Turn::adjoint;
    const BorrowedQueue queue(device);
    Scalars<T> out(std::min(a.rows, a.cols));
    OwnedMatrix<T> work = turned_copy<T>(*queue, turn, a);
    bidiagonalize(*queue, work->view(), out);
    store<T>(*queue, turned(*queue, turn, std::move(work))->view(), a);
    if (turn == Turn::adjoint) std::swap(tau_q, tau_p);
    std::ranges::copy(out.d, result.d);
    std::ranges::copy(out.e, result.e);
    std::ranges::copy(out.tau_q, tau_q);
    std::ranges::copy(out.tau_p, tau_p);
}

#define INSTANTIATE(T)                                                                          \
    template void hetrd(Device&, Uplo, HostOrDeviceMatrix<T>, Diagonals<T>, T*, HostMatrix<T>); \
    template void gebrd(Device&, HostMatrix<T>, Diagonals<T>, T*, T*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
