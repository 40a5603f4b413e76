// Written for a lower triangle. An upper one, transposed, is the lower triangle of conj(A), whose
// factor is U^T.
#include "src/lapack/cholesky/cholesky.hpp"

#include "src/blas/entries.hpp"
#include "src/host/potrf.hpp"
#include "src/lapack/multi_gpu/cyclic_factorization.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
class Cholesky final : public Factorization<T> {
public:
    Cholesky(const DeviceSlot& rank, Uplo uplo, HostOrDeviceMatrix<T> a, PanelSite panels)
        : Factorization<T>(rank, "potrf", a, uplo == Uplo::upper, panels, true), uplo_(uplo) {}

private:
    using Factorization<T>::rows_of;

    [[nodiscard]] bool is_triangular() const override { return true; }

    void prepare(ColumnBlock<T> a, Range cols) override {
        make_diagonal_real(*this->panel_queue_, a.block(cols, cols));
    }

    void factor_panel(ColumnBlock<T> a, Range panel) override {
        if (this->has_failed_on_host()) return;
        Queue& queue = *this->panel_queue_;
        if (this->is_native()) {
            const auto factor_leaf = [&](Range cols) {
                queue.kernels<T>().panels.cholesky(
                    queue, {a.entries(rows_of(cols), cols), this->failure_from(cols.begin)});
            };
            return recurse(panel, CholeskyLeaf<T>::kWidth, factor_leaf,
                           [&](Range first, Range second) { apply(queue, a, first, a, second); });
        }
        const DeviceMatrix<T> a11 = a.block(panel, panel);
        this->factor_on_host(a11, panel.begin,
                             [&](HostMatrix<T> block) { return host::potrf(uplo_, block); });
        if (this->has_failed_on_host()) return;
        // L21 = A21 inv(L11)^H
        trsm(queue, a.side(Side::right), {{a11, Op::adjoint}, uplo_, Diag::non_unit},
             a.block({panel.end, a.rows()}, panel));
    }

    // A22 -= L21 L21^H
    void apply(Queue& queue, ColumnBlock<T> l, Range panel, ColumnBlock<T> a, Range cols) override {
        if (this->has_failed_on_host()) return;
        const Range first = graded_head(panel, a.rows());
        for (const Range some : {first, Range{first.end, panel.end}}) {
            if (some.size() == 0) continue;
            a.add_product(queue, rows_of(cols), cols, -1, l.block(rows_of(cols), some),
                          {l.block(cols, some), Op::adjoint}, DiagonalBand::triangle(Uplo::lower));
        }
    }

    void solve(Queue& queue, DeviceMatrix<const T> factor, DeviceMatrix<T> b) override {
        potrs(queue, uplo_, factor, b);
    }

    Uplo uplo_;
};

}  // namespace

template <Scalar T>
Index potrf(const DeviceGroup& group, Uplo uplo, HostOrDeviceMatrix<T> a, PanelSite panels) {
    if (a.empty()) return 0;
    return factor_with<T>(group, [&](const DeviceSlot& rank) {
        return std::make_unique<Cholesky<T>>(rank, uplo, a, panels);
    });
}

template <Scalar T>
void potrs(Queue& queue, Uplo uplo, Same<DeviceMatrix<const T>> factor, DeviceMatrix<T> b) {
    const bool is_lower = uplo == Uplo::lower;
    trsm(queue, Side::left, {{factor, is_lower ? Op::none : Op::adjoint}, uplo, Diag::non_unit}, b);
    trsm(queue, Side::left, {{factor, is_lower ? Op::adjoint : Op::none}, uplo, Diag::non_unit}, b);
}

template <Scalar T>
Index posv(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a, HostOrDeviceMatrix<T> b) {
    return a.empty() ? 0 : Cholesky<T>({device, 0}, uplo, a, PanelSite::by_table).run_and_solve(b);
}

#define INSTANTIATE(T)                                                                \
    template Index potrf(const DeviceGroup&, Uplo, HostOrDeviceMatrix<T>, PanelSite); \
    template void potrs<T>(Queue&, Uplo, DeviceMatrix<const T>, DeviceMatrix<T>);     \
    template Index posv(Device&, Uplo, HostOrDeviceMatrix<T>, HostOrDeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
