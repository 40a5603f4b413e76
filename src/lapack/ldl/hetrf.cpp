// There is no look-ahead: a pivot may come from any column, so a panel needs the whole update
// before it.
#include "src/blas/entries.hpp"
#include "src/blas/gemm.hpp"
#include "src/lapack/ldl/ldl.hpp"
#include "src/ops/factor/panels.hpp"
#include "src/runtime/grid_scratch.hpp"

namespace gemmlib {
namespace {

constexpr Index kPanelWidth = 64;

// LAPACK pivots an upper triangle from its far end, and MAGMA's form without pivots starts at the
// near one. So the first is read backwards, and the second transposed.
template <Scalar T>
class Ldl {
public:
    Ldl(Device& device, Uplo uplo, Op mirror, HostOrDeviceMatrix<T> a, magma_int_t* ipiv)
        : uplo_(uplo),
          is_hermitian_(mirror == Op::adjoint),
          is_reversed_(uplo == Uplo::upper && ipiv != nullptr),
          is_transposed_(uplo == Uplo::upper && ipiv == nullptr),
          order_(a.rows),
          width_(std::min(order_, settings().block_size.value_or(kPanelWidth))),
          ipiv_(ipiv),
          queue_(device),
          l_(*queue_, order_, width_ + 1),
          w_(*queue_, order_, width_ + 1),
          candidates_(*queue_, 2 * order_, 1),
          integers_(*queue_, order_ + 2, 1),
          a_(*queue_, a, DiagonalBand::triangle(uplo)) {}

    [[nodiscard]] Queue& queue() const { return *queue_; }
    [[nodiscard]] DeviceMatrix<T> factors() const { return a_.view(); }

    Index run() {
        // The pivots, then info, then the size of the latest panel.
        const DeviceMatrix<magma_int_t> status = integers_.view().row_block({order_, order_ + 2});
        queue_->backend().fill(status.data, 0, sizeof(magma_int_t), queue_->stream());
        const DeviceMatrix<T> a = a_.fetch_all();
        if (is_hermitian_) make_diagonal_real(*queue_, a);
        Index info = 0;
        for (Range done{0, 0}; done.end < order_;) {
            start_panel(done.end, status.data);
            a_.deliver(stored({done.begin, order_}), stored(done));
            const HostMirror<magma_int_t> answer(*queue_, status);
            info = answer.view()(0, 0);
            done = {done.end, done.end + answer.view()(1, 0)};
            update(done);
            if (done.end == order_) a_.deliver(stored(done), stored(done));
        }
        if (ipiv_ != nullptr)
            copy(*queue_, integers_.view().row_block({0, order_}),
                 column<Memory::host>(ipiv_, order_));
        a_.finish();
        return info;
    }

private:
    [[nodiscard]] Range stored(Range i) const {
        return is_reversed_ ? Range{order_ - i.end, order_ - i.begin} : i;
    }

    void start_panel(Index first, magma_int_t* status) const {
        const Range rest = stored({first, order_});
        const Strided<T> a = reversed_if(is_reversed_, strided(a_.view().block(rest, rest)));
        const auto in_step_with_a = [&](const DeviceWorkMatrix<T>& work) {
            const Strided<T> rows = strided(work.view().row_block(rest));
            return is_reversed_ ? rows.rows_reversed() : rows;
        };
        const LdlPanel<T> panel{is_transposed_ ? a.transposed() : a,
                                width_,
                                is_hermitian_,
                                is_reversed_,
                                in_step_with_a(l_),
                                in_step_with_a(w_),
                                candidates_.view().data,
                                ipiv_ == nullptr ? nullptr : integers_.view().data,
                                {status, first},
                                status + 1};
        queue_->kernels<T>().panels.run(*queue_, {panel, a.rows});
    }

    // A22 -= L21 W21^T
    void update(Range panel) const {
        const Range rest = stored({panel.end, order_});
        DeviceMatrix<T> l = l_.view().block(rest, {0, panel.size()});
        DeviceMatrix<T> w = w_.view().block(rest, {0, panel.size()});
        if (is_transposed_) std::swap(l, w);
        gemm<T>(*queue_, {-1,
                          l,
                          {w, Op::transpose},
                          1,
                          a_.view().block(rest, rest),
                          DiagonalBand::triangle(uplo_)});
    }

    Uplo uplo_;
    bool is_hermitian_;
    bool is_reversed_;
    bool is_transposed_;
    Index order_;
    Index width_;
    magma_int_t* ipiv_;
    BorrowedQueue queue_;
    KeptGridScratch scratch_{*queue_};
    DeviceWorkMatrix<T> l_;
    DeviceWorkMatrix<T> w_;
    DeviceWorkMatrix<T> candidates_;
    DeviceWorkMatrix<magma_int_t> integers_;
    Staged<T> a_;
};

}  // namespace

template <Scalar T>
Index hetrf(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a, magma_int_t* ipiv) {
    return a.empty() ? 0 : Ldl<T>(device, uplo, Op::adjoint, a, ipiv).run();
}

template <Scalar T>
Index hetrf_nopiv(Device& device, Uplo uplo, Op mirror, DeviceMatrix<T> a) {
    return a.empty() ? 0 : Ldl<T>(device, uplo, mirror, a, nullptr).run();
}

template <Scalar T>
Index hesv(Device& device, Uplo uplo, HostOrDeviceMatrix<T> a, magma_int_t* ipiv,
           HostOrDeviceMatrix<T> b) {
    if (a.empty()) return 0;
    Ldl<T> ldl(device, uplo, Op::adjoint, a, ipiv);
    LdlSolver<T> solver(ldl.queue(), b.rows, b.cols);
    Staged<T> x(ldl.queue(), b);
    if (const Index info = ldl.run()) return info;
    solver.solve(uplo, ldl.factors(), ipiv, x.fetch_all());
    x.deliver_all();
    x.finish();
    return 0;
}

template <Scalar T>
void inertia(Queue& queue, Uplo uplo, DeviceMatrix<const T> factors, const magma_int_t* ipiv,
             int* counts) {
    const Strided<const T> lower =
        uplo == Uplo::lower ? strided(factors) : strided(factors).transposed();
    queue.kernels<T>().panels.run(queue, {Inertia<T>{lower, ipiv, counts}, 1});
}

#define INSTANTIATE(T)                                                        \
    template Index hetrf(Device&, Uplo, HostOrDeviceMatrix<T>, magma_int_t*); \
    template Index hetrf_nopiv(Device&, Uplo, Op, DeviceMatrix<T>);           \
    template Index hesv(Device&, Uplo, HostOrDeviceMatrix<T>, magma_int_t*,   \
                        HostOrDeviceMatrix<T>);                               \
    template void inertia(Queue&, Uplo, DeviceMatrix<const T>, const magma_int_t*, int*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
