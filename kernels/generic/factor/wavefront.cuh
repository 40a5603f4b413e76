// What the LU and the QR of a matrix in registers share. A warp keeps a few whole columns. Each
// step's column becomes a message, which all the later columns take in their turn: those of its own
// block from shared memory, and the others by mail. No block waits for a later one, so the whole
// factorization is one kernel on a card of any size.
#pragma once

#include "kernels/common/arch/kept_values.cuh"
#include "kernels/common/mail.cuh"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib::generic {

// Slot r of a lane has row 32 r + lane. The columns take at most 128 registers. When a warp's first
// column is finished the others move left, so a message is always made from the first.
template <Scalar T, int kSlotCount>
struct WavefrontShape {
    static constexpr int kSlots = kSlotCount;
    static constexpr int kRows = 32 * kSlots;
    static constexpr int kCols = 4 * kSlots * sizeof(T) <= 512 ? 4 : 2;  // of a warp
    static constexpr int kWarps = 4;  // so that none shares its scheduler
    static constexpr int kThreads = 32 * kWarps;
    static constexpr int kWidth = kCols * kWarps;  // of a block
    // A message is one header and then a column.
    static constexpr int kPitch = 1 + kRows;
    static_assert(32 % kWidth == 0, "a block's diagonal entries are in one slot");

    static constexpr Index blocks_for(Index cols) { return ceil_div(cols, kWidth); }
};

// The slots past its rows get zeros.
template <Scalar T, int kSlots>
__device__ void load_column(T (&slots)[kSlots], const T* column, int rows, int lane) {
#pragma unroll
    for (int r = 0; r < kSlots; ++r)
        slots[r] = 32 * r < rows - lane ? load_global_pack<1>(column + lane + 32 * r).at[0] : T(0);
}

// Moves the messages between the mail and shared memory, where two places alternate. kLength is how
// much of a message is in use.
template <Scalar T, class Shape>
class Relay {
public:
    struct Shared {
        Pack<T, 1> messages[2][Shape::kPitch];
        int ticket;
    };

    __device__ Relay(Shared& shared, Mail<T> mail, KeptThread me)
        : shared_(shared), mail_(mail), me_(me) {
#pragma unroll
        for (Letter<T>& letter : next_)
            letter.words.back() = letter.words.front() = ~BitsOf<Real<T>>{};
    }

    [[nodiscard]] __device__ T* header(unsigned step) const {
        return shared_.messages[step % 2][0].at;
    }
    [[nodiscard]] __device__ T* column(int step) const { return header(step) + 1; }

    // For the whole block. The next message travels while this one is applied.
    template <int kLength>
    __device__ void receive(int step) {
        const auto peek = [&](int which) {
            const Mail<T> mine = mail_.from(which * Shape::kPitch + me_.index);
            for_my_turns<kLength>(
                [&](int turn) { next_[turn] = mine.peek(turn * Shape::kThreads); });
        };
        const auto has_arrived = [&] {
            bool has_all = true;
            for_my_turns<kLength>([&](int turn) { has_all &= next_[turn].has_arrived(); });
            return has_all;
        };
        while (__all_sync(~0U, has_arrived()) == 0) peek(step);
        for_my_turns<kLength>([&](int turn) {
            store(header(step) + turn * Shape::kThreads + me_.index, next_[turn].value());
        });
        peek(step + 1);
    }

    // Calls visit(place, entry) for a message that this block has made, in the half of its warps
    // that does not make the next.
    template <int kLength, class Visit>
    __device__ void for_each_sent(unsigned step, Visit visit) const {
        constexpr int kHalf = Shape::kThreads / 2;
        const bool is_next_early = (step + 1) % Shape::kWidth < Shape::kWidth / 2;
        if (is_next_early == (me_.warp < Shape::kWarps / 2)) return;
#pragma unroll
        for (int first = 0; first < kLength; first += kHalf) {
            const int place = first + (me_.index & (kHalf - 1));
            if (place < kLength) visit(place, load(header(step) + place));
        }
    }
    __device__ void post(int step, int place, T entry) const {
        mail_.from(step * Shape::kPitch).post(place, entry);
    }

    // Of one member. The last message is peeked at, but never sent.
    static constexpr Index slots_for(Index steps) { return (steps + 1) * Shape::kPitch; }

private:
    template <int kLength, class Visit>
    __device__ void for_my_turns(Visit visit) const {
#pragma unroll
        for (int turn = 0; turn * Shape::kThreads < kLength; ++turn) {
            if ((turn + 1) * Shape::kThreads <= kLength ||
                turn * Shape::kThreads + me_.index < kLength)
                visit(turn);
        }
    }

    Shared& shared_;
    Mail<T> mail_;
    KeptThread me_;
    Letter<T> next_[ceil_div(Shape::kPitch, Shape::kThreads)];
};

// Calls run(WavefrontShape{}) for the first number of slots that holds the rows.
template <Scalar T, int kFirst, int... kOthers, class Run>
bool with_wavefront_shape(Index rows, Run run) {
    if constexpr (sizeof...(kOthers) > 0 && 32 * kFirst < wavefront_rows(kPrecision<T>)) {
        if (rows > 32 * kFirst) return with_wavefront_shape<T, kOthers...>(rows, run);
    }
    return run(WavefrontShape<T, kFirst>{});
}

}  // namespace gemmlib::generic
