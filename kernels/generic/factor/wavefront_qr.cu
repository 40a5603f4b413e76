// Householder QR of a matrix in registers. A message is tau and v. After every 32 steps the top
// slot is a finished part of R, so it leaves, and the others move up.
#include "kernels/common/quick_reflector.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/generic/factor/wavefront.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"

namespace gemmlib::generic {
namespace {

// A block's columns of [A B].
template <Scalar T, class Shape>
class QrBlock {
public:
    using Messages = Relay<T, Shape>;

    __device__ QrBlock(const BatchLeastSquares<T>& p, Mail<T> mail, Index member, int first)
        : a_(p.factors.a[member]),
          b_(p.b[member]),
          tau_(p.factors.tau[member].data),
          rows_(static_cast<int>(a_.rows)),
          all_cols_(static_cast<int>(a_.cols + p.b.cols.most)),
          steps_(std::min(rows_, static_cast<int>(a_.cols))),
          first_(first),
          mine_(first + me_.warp * kCols),
          end_(std::min(mine_ + kCols, all_cols_)),
          relay_(shared_as<typename Messages::Shared>(),
                 mail.from(member * Messages::slots_for(steps_)), me_) {
#pragma unroll
        for (int c = 0; c < kCols; ++c)
            load_column(x_[c], column(mine_ + c), mine_ + c < end_ ? rows_ : 0, me_.lane);
    }

    __device__ void factor() {
        const int end = std::min(first_ + Shape::kWidth, steps_);
#pragma unroll 1
        for (int top = 0; top < (mine_ < end_ ? rows_ : end); top += 32) {
            const Range some{top, std::min(top + 32, end)};
            const int quarters = ceil_div(rows_ - top, 8 * kSlots);
            quarters == 4   ? take_steps<kSlots>(some)
            : quarters == 3 ? take_steps<3 * kSlots / 4>(some)
            : quarters == 2 ? take_steps<kSlots / 2>(some)
                            : take_steps<kSlots / 4>(some);
            if (top + 32 >= end) let_next_kernel_start();
            retire_top_slot(top);
        }
    }

private:
    using R = Real<T>;
    static constexpr int kSlots = Shape::kSlots;
    static constexpr int kCols = Shape::kCols;

    [[nodiscard]] __device__ T* column(int j) const {
        return j < a_.cols ? &a_(0, j) : &b_(0, j - a_.cols);
    }

    // So many slots still have rows.
    template <int kLive>
    __device__ void take_steps(Range some) {
        constexpr int kLength = 1 + 32 * kLive;
#pragma unroll 1
        for (auto j = static_cast<int>(some.begin); j < static_cast<int>(some.end); ++j) {
            if (j < first_) {
                relay_.template receive<kLength>(j);
            } else if (j == mine_ && j < end_) {
                make_reflector<kLive>(j);
            }
            __syncthreads();
            if (j >= first_) send<kLength>(j);
            if (mine_ >= end_) continue;
            if (j < mine_) {
                apply_reflector<kLive, 0>(j);
            } else if (++mine_ < end_) {
                apply_reflector<kLive, 1>(j);
            }
        }
    }

    template <int kLive>
    [[nodiscard]] __device__ R sum_of_squares(const T (&v)[kLive]) const {
        std::array<R, 4> sums = {};
#pragma unroll
        for (int r = 0; r < kLive; ++r) sums[r % 4] += squared_modulus(v[r]);
        const R mine = kLive > 2 ? (sums[0] + sums[1]) + (sums[2] + sums[3]) : sums[0] + sums[1];
        return totals_across_lanes<32>(std::array{mine}, me_.lane);
    }

    // Brings the largest entry near 1, and returns what 1 then stands for.
    template <int kLive>
    __device__ static R rescale(T& first, T (&v)[kLive]) {
        constexpr int kFarthest = std::numeric_limits<R>::max_exponent - 2;
        constexpr int kLowBits = 8 * sizeof(R) - 32;
        auto largest = magnitude_bits(first);
#pragma unroll
        for (const T entry : v) largest = std::max(largest, magnitude_bits(entry));
        const auto biased = static_cast<int>(largest_across<32>(largest >> kLowBits) >>
                                             (std::numeric_limits<R>::digits - 1 - kLowBits));
        const int exponent = std::clamp(biased - kFarthest - 1, -kFarthest, +kFarthest);
        first = first * power_of_two<R>(-exponent);
#pragma unroll
        for (T& entry : v) entry = entry * power_of_two<R>(-exponent);
        return power_of_two<R>(exponent);
    }

    template <int kLive>
    __device__ void make_reflector(int j) const {
        const int diagonal = j & 31;
        using Reflector = QuickReflector<T>;
        T v[kLive];
#pragma unroll
        for (int r = 0; r < kLive; ++r) v[r] = x_[0][r];
        T first = shuffle(v[0], diagonal);
        if (me_.lane <= diagonal) v[0] = 0;
        R squares = sum_of_squares(v);
        R unit = 1;
        const R squared_norm = squared_modulus(first) + squares;
        constexpr R kLeast = Reflector::kLeastSquare / std::numeric_limits<R>::epsilon();
        if (__builtin_expect(!(squared_norm > kLeast && squared_norm < Reflector::kMostSquare),
                             false)) {
            unit = rescale(first, v);
            squares = sum_of_squares(v);
        }
        const Reflector h(first, squares);
        T* const target = relay_.column(j) + me_.lane;
        store(target, me_.lane > diagonal ? v[0] * h.to_vector : T(me_.lane == diagonal ? 1 : 0));
#pragma unroll
        for (int r = 1; r < kLive; ++r) store(target + 32 * r, v[r] * h.to_vector);
        if (me_.lane == 0) store(relay_.header(j), h.tau);
        if (me_.lane <= diagonal)
            store(&a_(j - diagonal + me_.lane, j),
                  me_.lane < diagonal ? T(x_[0][0]) : T(h.beta * unit));
    }

    template <int kLength>
    __device__ void send(int j) const {
        T* const target = &a_(j / 32 * 32 - 1, j);
        const int height = rows_ - j / 32 * 32;
        relay_.template for_each_sent<kLength>(j, [&](int place, T entry) {
            if (first_ + Shape::kWidth < all_cols_) relay_.post(j, place, entry);
            if (place == 0) store(tau_ + j, entry);
            if (place > 1 + j % 32 && place <= height) store(target + place, entry);
        });
    }

    // x -= v conj(tau) (v^H x), for the columns after those that are done.
    template <int kLive, int kDone>
    __device__ void apply_reflector(int j) {
        constexpr int kSharers = 32 / kCols;
        const T tau = load(relay_.header(j));
        T v[kLive];
#pragma unroll
        for (int r = 0; r < kLive; ++r) v[r] = load(relay_.column(j) + 32 * r + me_.lane);
        std::array<T, kCols> dots = {};
#pragma unroll
        for (int r = 0; r < kLive; ++r) {
#pragma unroll
            for (int c = kDone; c < kCols; ++c)
                dots[c] = multiply_add(conj(v[r]), x_[c][r], dots[c]);
        }
        const T step = -conj(tau) * totals_across_lanes<32>(dots, me_.lane);
#pragma unroll
        for (int c = kDone; c < kCols; ++c) {
            const T factor = shuffle(tau == T(0) ? T(0) : step, c * kSharers);
#pragma unroll
            for (int r = 0; r < kLive; ++r) x_[c - kDone][r] = multiply_add(v[r], factor, x_[c][r]);
        }
    }

    __device__ void retire_top_slot(int top) {
        const int row = top + me_.lane;
#pragma unroll
        for (int c = 0; c < kCols; ++c) {
            if (mine_ + c < end_ && row < rows_) store(column(mine_ + c) + row, x_[c][0]);
#pragma unroll
            for (int r = 0; r < kSlots; ++r) x_[c][r] = r + 1 < kSlots ? x_[c][r + 1] : T(0);
        }
    }

    KeptThread me_;
    DeviceMatrix<T> a_;
    DeviceMatrix<T> b_;
    T* tau_;
    int rows_;
    int all_cols_;
    int steps_;
    int first_;  // of the block's columns
    int mine_;   // and of the warp's unfinished ones
    int end_;
    Messages relay_;
    T x_[kCols][kSlots];
};

template <Scalar T, class Shape>
__global__ void __launch_bounds__(Shape::kThreads)
    wavefront_qr_kernel(const __grid_constant__ BatchLeastSquares<T> p, Mail<T> mail, int blocks) {
    await_earlier_kernel();
    const int ticket = mail.take_ticket(in_shared<typename Relay<T, Shape>::Shared>(0)->ticket);
    QrBlock<T, Shape>(p, mail, ticket / blocks, ticket % blocks * Shape::kWidth).factor();
}

template <Scalar T>
bool try_qr(Queue& queue, const BatchLeastSquares<T>& p) {
    const auto [rows, cols] = std::pair{p.factors.a.rows.most, p.factors.a.cols.most};
    const Index count = p.factors.members.most;
    return with_wavefront_shape<T, 4, 8, 16, 32>(rows, [&]<class Shape>(Shape) {
        using Messages = Relay<T, Shape>;
        const Mailbox<T> box(queue, count * Messages::slots_for(std::min(rows, cols)));
        if (!box) return false;
        log_kernel("generic_wavefront_qr");
        const Index blocks = Shape::blocks_for(cols + p.b.cols.most);
        const Grid grid{count * blocks, Shape::kThreads, sizeof(typename Messages::Shared)};
        launch<wavefront_qr_kernel<T, Shape>>(queue, starting_early(grid), p, box.mail(),
                                              static_cast<int>(blocks));
        return true;
    });
}

}  // namespace

void install_wavefront_qr(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.try_wavefront_qr = try_qr<T>; });
}

}  // namespace gemmlib::generic
