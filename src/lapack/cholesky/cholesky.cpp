// Written for a lower triangle. An upper one, transposed, is the lower triangle of conj(A), whose
// factor is U^T.
#include "src/lapack/cholesky/cholesky.hpp"

#include "src/dispatch/batch_planner.hpp"
#include "src/host/potrf.hpp"
#include "src/lapack/factor/host_panels.hpp"
#include "src/lapack/factor/recursion.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {
namespace {

// Without counters one block does all the work.
template <Scalar T>
void factor_leaf(Queue& queue, ColumnBlock<T> a, Range cols, magma_int_t* info, int* counters) {
    const Range rows{cols.begin, a.rows()};
    if (counters != nullptr)
        queue.backend().fill(counters, 0,
                             bytes_of<int>(BatchCholeskyLeaf<T>::counters_for(rows.size(), 1)),
                             queue.stream());
    queue.kernels<T>().batched.cholesky_leaf(
        queue,
        {a.uplo(Uplo::lower), batch_of_one(a.block(rows, cols)), cols.begin, info, {1}, counters});
}

template <Scalar T>
class Cholesky final : public PanelMethod<T> {
public:
    explicit Cholesky(const PanelContext<T>& context)
        : queue_(context.queue),
          host_(context.host),
          counters_(queue_,
                    bytes_of<int>(BatchCholeskyLeaf<T>::counters_for(context.shape.rows, 1))) {}

    // Only the CPU's BLAS would mix the diagonal's imaginary parts into its real ones.
    void prepare(ColumnBlock<T> a, Range cols) override {
        if (queue_.info.capability == 0) make_diagonal_real(queue_, a.block(cols, cols));
    }

    void factor_panel(ColumnBlock<T> a, Range panel, const FactorResults<T>& results) override {
        if (host_ != nullptr) return factor_on_host(a, panel, {results.info, panel.begin});
        recurse(
            panel,
            [&](Range cols) {
                return cholesky_leaf_width(kPrecision<T>, a.rows() - cols.begin, 1);
            },
            [&](Range cols) { factor_leaf(queue_, a, cols, results.info, counters_.as<int>()); },
            [&](Range first, Range second) { apply(queue_, a, first, a, second); });
    }

    // A22 -= L21 L21^H
    void apply(Queue& queue, ColumnBlock<T> l, Range panel, ColumnBlock<T> a, Range cols) override {
        if (host_ != nullptr && host_->has_failed()) return;
        const Range rows{cols.begin, a.rows()};
        const Range first = graded_head(panel, a.rows());
        for (const Range some : {first, Range{first.end, panel.end}}) {
            if (some.size() == 0) continue;
            a.add_product(queue, rows, cols, -1, l.block(rows, some),
                          {l.block(cols, some), Op::adjoint}, DiagonalBand::triangle(Uplo::lower));
        }
    }

private:
    void factor_on_host(ColumnBlock<T> a, Range panel, FirstFailure failure) {
        if (host_->has_failed()) return;
        const Uplo uplo = a.uplo(Uplo::lower);
        const DeviceMatrix<T> a11 = a.block(panel, panel);
        host_->factor(a11, failure, [&](HostMatrix<T> block) { return host::potrf(uplo, block); });
        if (host_->has_failed()) return;
        // L21 = A21 inv(L11)^H
        trsm(queue_, a.side(Side::right), {{a11, Op::adjoint}, uplo, Diag::non_unit},
             a.block({panel.end, a.rows()}, panel));
    }

    Queue& queue_;
    HostPanels<T>* host_;
    Workspace counters_;
};

template <Scalar T>
bool try_one_kernel(Queue& queue, const FactorShape& shape, DeviceMatrix<T> a,
                    const FactorResults<T>& results, DeviceMatrix<T> b) {
    const BatchKernels<T>& kernels = queue.kernels<T>().batched;
    if (!b.empty() && !solves_without_waiting(kPrecision<T>, b.rows, b.cols)) return false;
    const ColumnBlock<T> whole{a, shape.is_transposed};
    BatchCholesky<T> p{whole.uplo(Uplo::lower), batch_of_one(a), results.info, {1}};
    if (!blocks_cholesky(queue.info, kPrecision<T>, a.rows, 1)) {
        if (fuses_solve(SingleKernel::cholesky, b.rows, b.cols, 1)) p.b = batch_of_one(b);
        kernels.cholesky(queue, p);
    } else if (a.rows <= cholesky_leaf_width(kPrecision<T>, a.rows, 1)) {
        const Index bytes = bytes_of<int>(BatchCholeskyLeaf<T>::counters_for(a.rows, 1));
        factor_leaf(queue, whole, {0, a.rows}, results.info,
                    a.rows > 2 * BatchCholeskyLeaf<T>::kLeastTile
                        ? Workspace::if_granted(queue, bytes).as<int>()
                        : nullptr);
    } else {
        return false;
    }
    if (!b.empty() && p.b.empty())
        kernels.solve(queue,
                      BatchSolve<T>::with_cholesky(p.uplo, p.a.as_const(),
                                                   batch_of_one(b).unless_failed(p.info), {1}));
    return true;
}

}  // namespace

template <Scalar T>
Factorization<T> cholesky_factorization(Uplo uplo, Index order) {
    return {"potrf",
            {order, order, uplo == Uplo::upper, true},
            make_method<Cholesky<T>>,
            try_one_kernel<T>};
}

template <Scalar T>
Index potrf(const DeviceGroup& group, Uplo uplo, HostOrDeviceMatrix<T> a, PanelSite site) {
    return factor<T>(group, cholesky_factorization<T>(uplo, a.rows), site, a, {});
}

template <Scalar T>
void potrs(Queue& queue, Uplo uplo, Same<DeviceMatrix<const T>> factor, DeviceMatrix<T> b) {
    const bool is_lower = uplo == Uplo::lower;
    trsm(queue, Side::left, {{factor, is_lower ? Op::none : Op::adjoint}, uplo, Diag::non_unit}, b);
    trsm(queue, Side::left, {{factor, is_lower ? Op::adjoint : Op::none}, uplo, Diag::non_unit}, b);
}

template <Scalar T>
Index posv(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a, HostOrDeviceMatrix<T> b) {
    return factor_and_solve<T>(
        device, cholesky_factorization<T>(uplo, a.rows), PanelSite::by_table, a, {}, b,
        [uplo](Queue& queue, DeviceMatrix<const T> factor, const magma_int_t*, DeviceMatrix<T> x) {
            potrs(queue, uplo, factor, x);
        });
}

#define INSTANTIATE(T)                                                                \
    template Factorization<T> cholesky_factorization(Uplo, Index);                    \
    template Index potrf(const DeviceGroup&, Uplo, HostOrDeviceMatrix<T>, PanelSite); \
    template void potrs<T>(Queue&, Uplo, DeviceMatrix<const T>, DeviceMatrix<T>);     \
    template Index posv(Device&, Uplo, HostOrDeviceMatrix<T>, HostOrDeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
