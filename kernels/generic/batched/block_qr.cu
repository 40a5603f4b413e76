// Householder QR of a whole member in one block, left-looking by panels. A finished column leaves
// at once and the rest move left, so the steps need no unrolling. The last thread has the last row,
// so that the warp with the fewest rows is the first to finish.
#include "kernels/common/quick_reflector.cuh"
#include "kernels/generic/batched/single_kernel.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/runtime/infos.hpp"

namespace gemmlib::generic {
namespace {

template <class T>
using Team = RowTeam<T, kWholeBlock>;

template <class T>
struct Shared {
    alignas(16) T of_warps[Team<T>::kMostWarps][Team<T>::kWidth];
    T diagonal_row[Team<T>::kWidth];
    T factors[Team<T>::kWidth];
};

// Sums each of kCount values over kLanes lanes. Lane c gets sum c. At each level a lane keeps half
// of its values and trades the rest, so it takes kCount shuffles in all.
template <int kLanes, int kCount, class T, class ValueAt>
__device__ T sum_across_lanes(ValueAt value_at) {
    if constexpr (kCount == 1) {
        return value_at(0);
    } else {
        constexpr int kHalf = kCount / 2;
        const bool is_upper = (lane_index() & kHalf) != 0;
        T kept[kHalf];
#pragma unroll
        for (int c = 0; c < kHalf; ++c) {
            const T lower = value_at(c);
            const T upper = value_at(c + kHalf);
            kept[c] = (is_upper ? upper : lower) +
                      shuffle(is_upper ? lower : upper, lane_index() ^ kHalf);
        }
        T sum = sum_across_lanes<kHalf, kHalf, T>([&](int c) { return kept[c]; });
#pragma unroll
        for (int distance = kCount; distance < kLanes; distance *= 2)
            sum += shuffle(sum, lane_index() ^ distance);
        return sum;
    }
}

template <class T>
class Member {
public:
    __device__ Member(const BatchQr<T>& p, Index member)
        : a_(p.a[member]),
          tau_(p.tau[member].data),
          row_(rank_ - static_cast<int>(blockDim.x - a_.rows)) {}

    // With a corner, the last panel only gets the earlier reflectors.
    __device__ void factor(bool leaves_corner) {
        const int rows = static_cast<int>(a_.rows);
        // The narrow panel goes first, which leaves the fewest reflectors to apply again.
        for (int last = static_cast<int>(a_.cols - 1) % kWidth + 1; last <= a_.cols;
             last += kWidth) {
            const int first = std::max(last - kWidth, 0);
            const T* entry = &a_(row_, first);
#pragma unroll
            for (int c = 0; c < kWidth; ++c, entry += a_.ld)
                x_[c] = has_row_ && first + c < last ? load(entry) : T(0);
#pragma unroll 1
            for (int j = 0; j < std::min(first, rows); ++j)
                with_live_width<kWidth>(
                    last - first, [&](auto live) { apply_earlier<decltype(live)::value>(j); });
            if (leaves_corner && last == a_.cols) return store_panel(first);
#pragma unroll 1
            for (int j = first; j < last; ++j)
                with_live_width<kWidth>(last - j,
                                        [&](auto live) { reflect<decltype(live)::value>(j); });
        }
    }

private:
    static constexpr int kWidth = Team<T>::kWidth;

    // Backwards, as in block_lu.cu.
    __device__ void store_panel(int first) const {
        T* entry = &a_(row_, first + kWidth - 1);
#pragma unroll
        for (int c = kWidth - 1; c >= 0; --c, entry -= a_.ld) {
            if (has_row_) store(entry, x_[c]);
        }
    }

    // Whether this warp has a row from j on.
    [[nodiscard]] __device__ bool takes_part(int j) const { return row_ - lane_index() + 31 >= j; }

    template <int kLive, class ValueAt>
    __device__ void share_sums(int j, ValueAt value_at) const {
        const T sum = takes_part(j) ? sum_across_lanes<Team<T>::kLanes, kLive, T>(value_at) : T(0);
        if (lane_index() < kLive) shared_.of_warps[Team<T>::warp()][lane_index()] = sum;
        Team<T>::sync();
    }

    [[nodiscard]] __device__ T total(int c) const {
        T sum = shared_.of_warps[0][c];
#pragma unroll 1
        for (int warp = 1; warp < Team<T>::warps(); ++warp) sum += shared_.of_warps[warp][c];
        return sum;
    }

    template <int kLive>
    __device__ void apply_earlier(int j) {
        const T v = has_row_ && row_ > j ? load(&a_(row_, j)) : T(row_ == j ? 1 : 0);
        const T tau = rank_ < kLive ? tau_[j] : T(0);
        share_sums<kLive>(j, [&](int c) { return conj(v) * x_[c]; });
        if (rank_ < kLive) shared_.factors[rank_] = -conj(tau) * total(rank_);
        Team<T>::sync();
        if (!takes_part(j)) return;
#pragma unroll
        for (int c = 0; c < kLive; ++c) x_[c] = multiply_add(v, shared_.factors[c], x_[c]);
    }

    // Past a wide matrix's last row the reflectors are the identity, and the columns just leave.
    template <int kLive>
    __device__ void reflect(int j) {
        T scaled;
        T lead;
        T product;
        Real<T> squares = 0;
        while (true) {
            scaled = row_ > j ? x_[0] * scale_.factor : T(0);
            if (row_ == std::min(j, static_cast<int>(a_.rows) - 1)) {
#pragma unroll
                for (int c = 0; c < kLive; ++c) shared_.diagonal_row[c] = x_[c];
            }
            share_sums<kLive>(j, [&](int c) {
                return c == 0 ? T(squared_modulus(scaled)) : conj(scaled) * x_[c];
            });
            lead = shared_.diagonal_row[0] * scale_.factor;
            product = total(lane_index() % kLive);
            squares = shuffle(real(product), 0);
            const bool is_tight = __all_sync(~0U, !is_near_range_end(product)) == 0;
            if (__all_sync(~0U, !scale_.adjust(squared_modulus(lead) + squares, is_tight)) != 0)
                break;
            Team<T>::sync();
        }
        const QuickReflector<T> h(lead, squares, scale_);
        if (rank_ < kLive)
            shared_.factors[rank_] = -conj(h.tau) * multiply_add(conj(h.to_vector), product,
                                                                 shared_.diagonal_row[rank_]);
        const T v = row_ == j ? T(1) : scaled * h.to_vector;
        if (has_row_) store(&a_(row_, j), row_ > j ? v : row_ == j ? T(h.beta) : x_[0]);
        if (has_row_ && row_ == j) tau_[j] = h.tau;
        Team<T>::sync();
#pragma unroll
        for (int c = 1; c < kLive; ++c) x_[c - 1] = multiply_add(v, shared_.factors[c], x_[c]);
    }

    DeviceMatrix<T> a_;
    T* tau_;
    Shared<T>& shared_ = Team<T>::template shared<Shared<T>>();
    int rank_ = Team<T>::rank();
    int row_;
    bool has_row_ = row_ >= 0;
    ColumnScale<Real<T>> scale_;
    T x_[kWidth];
};

template <class T>
__global__ void __launch_bounds__(kSingleKernelRows, 1)
    qr_kernel(const __grid_constant__ BatchQr<T> p, bool leaves_corner) {
    Team<T>::for_each_job(p.members, 1, [&](Index index, Index /*part*/, bool /*is_real*/) {
        Member<T>(p, index).factor(leaves_corner);
    });
}

template <Scalar T>
void qr(Queue& queue, const BatchQr<T>& p) {
    if (try_warp_qr(queue, p)) return;
    log_kernel("generic_block_qr");
    // A warp is several times faster with a square's last panel, of which only the corner is left.
    const Range cols{p.a.cols.most - Team<T>::kWidth, p.a.cols.most};
    const Range rows{cols.begin, p.a.rows.most};
    const bool leaves_corner = cols.begin > 0 && rows.size() > 0 && rows.size() <= cols.size();
    launch<qr_kernel<T>>(queue,
                         Team<T>::template grid<Shared<T>>(queue, p.members, 1, p.a.rows.most), p,
                         leaves_corner);
    if (leaves_corner)
        try_warp_qr<T>(queue, {p.a.block(rows, cols), p.tau.row_block(rows), p.members});
    if (p.info != nullptr) clear(queue, p.info, p.members.most);
}

}  // namespace

void install_block_qr(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.qr = qr<T>; });
}

}  // namespace gemmlib::generic
