// How the multiplying warps of the wgmma kernel pass their tiles to an Output. A Writer has:
//   begin(tile)               ahead of a tile's products
//   after_stage(stages_left)  while they run
//   take(core)                when they are finished
//   finish()                  after the block's last tile
#pragma once

#include "kernels/common/tensor/outputs.cuh"
#include "kernels/sm90/wgmma_core.cuh"

namespace gemmlib::sm90 {

struct PlacedTile {
    int row;
    int col;
    int plane;
};

// Straight from the registers. The tensor cores are idle meanwhile.
template <class Core, class Output>
class DirectWriter {
public:
    static constexpr int kSharedBytes = 0;

    __device__ DirectWriter(const Output& output, int stages)
        : output_(output), moment_(std::min(stages, +kPrefetchLead)) {}

    __device__ void begin(PlacedTile tile) { tile_ = tile; }
    __device__ void after_stage(int stages_left) const {
        if (stages_left == moment_)
            output_.template prefetch<typename Core::Shape>(tile_.row, tile_.col, tile_.plane);
    }
    __device__ void take(const Core& core) const {
        output_(core, tile_.row, tile_.col, tile_.plane);
    }
    __device__ static void finish() {}

private:
    static constexpr int kPrefetchLead =
        12;  // stages; about as long as a tile of C takes to arrive

    const Output& output_;
    int moment_;
    PlacedTile tile_{};
};

// By way of shared memory, where each warp keeps its own columns of a tile. Between stages it sends
// a column of the last tile to C and fetches this tile's in its place, in whole lines however C is
// aligned. So the tensor cores never wait for C.
template <class T>
class OverlappedWriter {
    using Shape = SplitShape;
    static constexpr int kColumnBytes = Shape::kM * sizeof(float);

public:
    static constexpr int kSharedBytes = Shape::kN * kColumnBytes;

    __device__ OverlappedWriter(const SplitOutput<T>& output, int stages)
        : output_(output), pace_(ceil_div(+Shape::kWarpN, std::max(stages - 2, 1))) {}

    __device__ void begin(PlacedTile tile) {
        tile_ = tile;
        columns_ = Columns(output_.template update<Shape>(tile.row, tile.col, tile.plane));
        arriving_ = columns_;
        if (output_.p.beta == T(0)) arriving_.wanted = 0;
        next_ = 0;
    }

    __device__ void after_stage(int /*stages_left*/) { exchange(pace_); }

    __device__ void take(const SplitWgmmaCore& core) {
        const auto sums = output_.unscaled(core, tile_.row, tile_.col, tile_.plane);
        const TileUpdate<T> update{{}, output_.p.alpha, output_.p.beta};
        constexpr int kRun = decltype(sums)::kRun;
        await_copies();
        __syncwarp();
#pragma unroll
        for (int j = 0; j < sums.kCols; ++j) {
#pragma unroll
            for (int i = 0; i < sums.kRows; i += kRun) {
                T* const run = slot(sums.row(i), sums.col(j) - Shape::warp_col());
                Pack<T, kRun> entries = load_pack<kRun>(run);
#pragma unroll
                for (int e = 0; e < kRun; ++e)
                    entries.at[e] = update(sums.sum(i + e, j), entries.at[e]);
                store_pack(run, entries);
            }
        }
        __syncwarp();
        leaving_ = columns_;
    }

    __device__ void finish() {
        arriving_.wanted = 0;
        next_ = 0;
        exchange(Shape::kWarpN);
        await_copies();
    }

private:
    static constexpr int kSlots = kColumnBytes / sizeof(T) / 32;  // of a lane in a column

    // A lane's entries in its warp's columns of C.
    struct Columns {
        T* first = nullptr;
        std::uint64_t wanted = 0;  // bit 16 r + j is for slot r of column j

        Columns() = default;
        __device__ explicit Columns(const TileUpdate<T>& update)
            : first(&update.tile(lane_index(), Shape::warp_col())) {
            const auto before = [](int col) {
                return (1U << std::clamp(col - Shape::warp_col(), 0, +Shape::kWarpN)) - 1;
            };
#pragma unroll
            for (int r = 0; r < kSlots; ++r) {
                const int row = 32 * r + lane_index();
                const int cols = row < update.tile.rows ? static_cast<int>(update.tile.cols) : 0;
                wanted |= std::uint64_t{before(std::min(cols, row - update.part.least + 1)) &
                                        ~before(row - update.part.most)}
                          << r * Shape::kWarpN;
            }
        }

        [[nodiscard]] __device__ bool has(int r) const {
            return (wanted >> r * Shape::kWarpN & 1) != 0;
        }
        __device__ void advance(Index ld) {
            first += ld;
            wanted >>= 1;
        }
    };

    // The swizzle gives the four columns that half a warp's sums lie in banks of their own.
    __device__ static T* slot(int row, int col) {
        constexpr int kStart = round_up(TensorRing<Shape>::kSharedBytes, kLineBytes);
        return in_shared<T>(kStart + (Shape::warp_col() + col) * kColumnBytes +
                            (row * int{sizeof(T)} ^ (col & 3) * 32));
    }

    __device__ void exchange(int columns) {
#pragma unroll 1
        for (; columns > 0 && next_ < Shape::kWarpN; --columns, ++next_) {
            T* const mine = slot(lane_index(), next_);
            T entries[kSlots];
#pragma unroll
            for (int r = 0; r < kSlots; ++r) entries[r] = load(mine + 32 * r);
            __syncwarp();
#pragma unroll
            for (int r = 0; r < kSlots; ++r) {
                if (leaving_.has(r)) store_global(leaving_.first + 32 * r, entries[r]);
            }
#pragma unroll
            for (int r = 0; r < kSlots; ++r)
                copy_async<sizeof(T)>(mine + 32 * r, arriving_.first + 32 * r, !arriving_.has(r));
            leaving_.advance(output_.p.c.ld);
            arriving_.advance(output_.p.c.ld);
        }
    }

    const SplitOutput<T>& output_;
    int pace_;  // columns for each stage, so that the last have time to arrive
    int next_ = 0;
    PlacedTile tile_{};
    Columns columns_;
    Columns leaving_;
    Columns arriving_;
};

}  // namespace gemmlib::sm90
