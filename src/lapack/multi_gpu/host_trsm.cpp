// Each device keeps a part of B, and A passes through all of them in panels. The next panel
// arrives while the last one is used.
#include "src/lapack/multi_gpu/host_trsm.hpp"

#include "src/blas/entries.hpp"
#include "src/blas/trsm.hpp"
#include "src/core/blocks.hpp"
#include "src/dispatch/factor_planner.hpp"
#include "src/lapack/multi_gpu/split.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib {
namespace {

// It takes its memory on construction.
template <Scalar T>
class StreamedSolve {
public:
    StreamedSolve(Device& device, Side side, Triangle<T, Memory::host> a, HostMatrix<T> b)
        : side_(side),
          a_(a),
          width_(std::min(a.order(), update_width(device.target, kPrecision<T>))),
          room_(padded_ld<T>(a.order()) * padded_ld<T>(width_)),
          queue_(device),
          panels_(*queue_, bytes_of<T>(room_, 2)),
          transfer_(device, a.matrix.stored),
          b_(*queue_, b) {}

    void run(T alpha) {
        scale(*queue_, alpha, strided(b_.fetch_all()));
        if (alpha != T(0)) solve();
        b_.deliver_all();
        b_.finish();
    }

private:
    void solve() {
        const bool is_left = side_ == Side::left;
        const bool goes_forward = a_.lower() == is_left;
        const Index n = a_.order();
        const std::array<Event, 2> used{Event(*queue_), Event(*queue_)};
        for (const Event& event : used) event.record();
        Index turn = 0;
        for (const Range panel :
             blocks_of({0, n}, width_, goes_forward ? Direction::forward : Direction::backward)) {
            turn = 1 - turn;
            const Range reach = goes_forward ? Range{panel.begin, n} : Range{0, panel.end};
            const Range rest = goes_forward ? Range{panel.end, n} : Range{0, panel.begin};
            const HostMatrix<const T> source =
                (is_left ? a_.matrix.block(reach, panel) : a_.matrix.block(panel, reach)).stored;
            const DeviceMatrix<T> stored{panels_.as<T>() + turn * room_, source.rows, source.cols,
                                         padded_ld<T>(source.rows)};
            transfer_.uploads().wait_for(used[turn]);
            transfer_.upload(source, stored);
            queue_->wait_for(transfer_.uploads());

            const auto of_a = [&](Range along) {
                const Operand<T> all{stored, a_.matrix.op};
                const Range across{0, panel.size()};
                along = along.moved(-reach.begin);
                return is_left ? all.block(along, across) : all.block(across, along);
            };
            const auto of_b = [&](Range along) {
                return is_left ? b_.view().row_block(along) : b_.view().col_block(along);
            };
            trsm(*queue_, side_, {of_a(panel), a_.stored_uplo, a_.diag}, of_b(panel));
            const Operand<T> solved = of_b(panel);
            gemm(*queue_, -1, is_left ? of_a(rest) : solved, is_left ? solved : of_a(rest), 1,
                 of_b(rest));
            used[turn].record();
        }
    }

    Side side_;
    Triangle<T, Memory::host> a_;
    Index width_;
    Index room_;
    BorrowedQueue queue_;
    Workspace panels_;
    HostTransfer transfer_;
    Staged<T> b_;
};

}  // namespace

template <Scalar T>
void host_trsm(const DeviceGroup& group, Side side, T alpha, Triangle<T, Memory::host> a,
               HostMatrix<T> b) {
    if (b.empty()) return;
    const Index breadth = breadth_of(side, b);
    const Index ranks = plan_devices(group.lead().target, group.size(), breadth);
    std::deque<StreamedSolve<T>> solves;
    for (Index rank = 0; rank < ranks; ++rank) {
        const DeviceScope scope(group[rank]);
        solves.emplace_back(group[rank], side, a,
                            slice_of(side, b, share_of(breadth, rank, ranks)));
    }
    group.run(ranks, [&](Index rank) { solves[rank].run(alpha); });
}

#define INSTANTIATE(T) \
    template void host_trsm(const DeviceGroup&, Side, T, Triangle<T, Memory::host>, HostMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
