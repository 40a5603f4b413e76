// What a tensor-core kernel does with a tile of sums. An Output has:
//   skips(row, col, plane)            the tile is not wanted; constant while the kernel runs
//   prefetch<Shape>(row, col, plane)  for DirectWriter, some time before the tile is finished
//   operator()(core, row, col, plane)
#pragma once

#include "kernels/common/gemm/epilogue.cuh"
#include "src/ops/gemm/emulation.hpp"

namespace gemmlib {

// Which products a launch computes.
struct Coverage {
    int planes = 1;
    DiagonalBand part = {};  // of C
    int lines_a_row = 1;     // of A's lines to one row of C

    [[nodiscard]] TileOrder tiles(const Lines& a, const Lines& b, int tile_m, int tile_n) const {
        return {a.rows / lines_a_row, b.rows, tile_m / lines_a_row, tile_n, part};
    }
};

// Neighbouring lanes trade pairs of sums, so that each has runs of four rows. A warp's stores of
// 16-bit numbers then fill whole 32-byte sectors.
template <class Core>
struct LongerRuns {
    using Shape = typename Core::Shape;
    static constexpr int kRun = 4;
    static constexpr int kRows = Core::kRows;
    static constexpr int kCols = Core::kCols;

    float sums[kCols][kRows];

    __device__ explicit LongerRuns(const Core& core) : first_col_(core.col(0)) {
        const bool is_odd = lane_index() % 2 == 1;
#pragma unroll
        for (int e = 0; e < kCols * kRows / 2; ++e) {
            const int j = e / (kRows / 2);
            const int i = e % (kRows / 2) / 2 * 4 + e % 2;
            const float traded =
                shuffle(is_odd ? core.sum(i, j) : core.sum(i + 2, j), lane_index() ^ 1);
            sums[j][i] = is_odd ? traded : core.sum(i, j);
            sums[j][i + 2] = is_odd ? core.sum(i + 2, j) : traded;
        }
    }

    [[nodiscard]] __device__ int row(int i) const {
        return Shape::warp_row() + lane_index() % 2 * 8 + lane_index() % 4 / 2 * 4 + i / 4 * 16 +
               i % 4;
    }
    [[nodiscard]] __device__ int col(int j) const { return first_col_ + 8 * j; }
    [[nodiscard]] __device__ float sum(int i, int j) const { return sums[j][i]; }

private:
    int first_col_;
};

// C = alpha sums + beta C, with C in the format of the sums or in Narrow.
template <class Sum, class Narrow = Sum>
struct PlainOutput {
    AnyMatrix c;
    Sum alpha;
    Sum beta;

    __device__ static bool skips(Index /*row*/, Index /*col*/, int /*plane*/) { return false; }

    template <class Shape>
    __device__ void prefetch(Index row, Index col, int /*plane*/) const {
        with_update<Shape>(row, col, [](const auto& update) { prefetch_tile<Shape>(update); });
    }

    template <class Core>
    __device__ void operator()(const Core& core, Index row, Index col, int /*plane*/) const {
        with_update<typename Core::Shape>(row, col, [&](const auto& update) {
            if constexpr (sizeof *update.tile.data < sizeof(Sum)) {
                update_tile(LongerRuns<Core>(core), update);
            } else {
                update_tile(core, update);
            }
        });
    }

    template <class Shape, class Use>
    __device__ void with_update(Index row, Index col, Use use) const {
        const auto update = [&]<class T>(T* data) {
            return TileUpdate<T, Sum>{
                tile_of<T>({data, c.rows, c.cols, c.ld}, row, col, Shape::kM, Shape::kN), alpha,
                beta};
        };
        if (sizeof(Narrow) < sizeof(Sum) && element_bytes(c.format) == sizeof(Narrow)) {
            use(update(static_cast<Narrow*>(c.data)));
        } else {
            use(update(static_cast<Sum*>(c.data)));
        }
    }
};

// The same for the split, after undoing its scales. Two rows of sums make one complex row, and
// a plane is a member.
template <class T>
struct SplitOutput {
    static constexpr int kParts = gemmlib::kParts<T>;

    EncodedGemm<T> p;

    template <class Core>
    struct Unscaled {
        struct Shape {
            static constexpr int kM = Core::Shape::kM / kParts;
            static constexpr int kN = Core::Shape::kN;
        };
        static constexpr int kRun = Core::kRun / kParts;
        static constexpr int kRows = Core::kRows / kParts;
        static constexpr int kCols = Core::kCols;

        const Core& core;
        T sums[kCols][kRows];

        [[nodiscard]] __device__ int row(int i) const {
            return core.row(0) / kParts + (core.row(i * kParts) - core.row(0)) / kParts;
        }
        [[nodiscard]] __device__ int col(int j) const { return core.col(j); }
        [[nodiscard]] __device__ T sum(int i, int j) const { return sums[j][i]; }
    };

    [[nodiscard]] __device__ bool skips(Index row, Index col, int member) const {
        return !p.verdicts.accept(row / kParts, col, member);
    }

    template <class Shape>
    [[nodiscard]] __device__ TileUpdate<T> update(Index row, Index col, int member) const {
        return {tile_of(p.places.of(member, p.c), row / kParts, col, Shape::kM / kParts, Shape::kN),
                p.alpha,
                p.beta,
                {p.part, row / kParts, col}};
    }

    template <class Core>
    __device__ Unscaled<Core> unscaled(const Core& core, Index row, Index col, int member) const {
        const split::RowScale* const of_rows =
            p.scales_a + member * p.verdicts.down * kGuardTile + row / kParts;
        const split::RowScale* const of_cols =
            p.scales_b + member * p.verdicts.across * kGuardTile + col;
        Unscaled<Core> tile{core, {}};
#pragma unroll
        for (int j = 0; j < tile.kCols; ++j) {
#pragma unroll
            for (int i = 0; i < tile.kRows; ++i) {
                const split::RowScale a = load(of_rows + tile.row(i));
                const split::RowScale b = load(of_cols + tile.col(j));
                const float shrinkage = a.truncates * (b.truncates * Core::kShrinkage);
                tile.sums[j][i] = make_scalar<T>(core.sum(i * kParts, j, shrinkage),
                                                 core.sum(i * kParts + kParts - 1, j, shrinkage)) *
                                  (a.unit * b.unit);
            }
        }
        return tile;
    }

    template <class Core>
    __device__ void operator()(const Core& core, Index row, Index col, int member) const {
        update_tile(unscaled(core, row, col, member),
                    update<typename Core::Shape>(row, col, member));
    }
};

// Ozaki's guard: rejects a tile unless the product of the magnitudes certifies all its entries.
struct GuardOutput {
    const ozaki::RowScale* a;
    const ozaki::RowScale* b;
    DiagonalBand part;
    Verdicts verdicts;

    [[nodiscard]] __device__ bool skips(Index row, Index col, int /*plane*/) const {
        return verdicts.at(row, col) == Verdict::refused_early;
    }
    template <class Shape>
    __device__ static void prefetch(Index /*row*/, Index /*col*/, int /*plane*/) {}

    // The rows that pad a tile are zero rows, which certify themselves.
    template <class Core>
    __device__ void operator()(const Core& core, Index row, Index col, int /*plane*/) const {
        std::array<ozaki::RowScale, Core::kCols> columns;
#pragma unroll
        for (int j = 0; j < Core::kCols; ++j) columns[j] = b[col + core.col(j)];
        const TilePart wanted(part, row, col);
        bool certified = true;
#pragma unroll
        for (int i = 0; i < Core::kRows; ++i) {
            const ozaki::RowScale mine = a[row + core.row(i)];
#pragma unroll
            for (int j = 0; j < Core::kCols; ++j)
                certified &= !wanted.contains(core.row(i), core.col(j)) ||
                             ozaki::certifies(mine, columns[j], static_cast<int>(core.sum(i, j)));
        }
        if (!certified) verdicts.at(row, col) = Verdict::refused_late;
    }
};

// Each plane's sums, modulo its modulus, in the order of remainder_row.
struct RemainderOutput {
    Lines remainders;
    Verdicts verdicts;
    std::array<ozaki::SumReducer, ozaki::kPlanes<ComplexDouble>> reducers;

    [[nodiscard]] __device__ bool skips(Index row, Index col, int /*plane*/) const {
        return !verdicts.accept(row, col);
    }
    template <class Shape>
    __device__ static void prefetch(Index /*row*/, Index /*col*/, int /*plane*/) {}

    template <class Core>
    __device__ void operator()(const Core& core, Index row, Index col, int plane) const {
        const ozaki::SumReducer reduce = reducers[plane];
#pragma unroll
        for (int j = 0; j < Core::kCols; ++j) {
            if (col + core.col(j) >= remainders.rows) continue;
            std::byte* const line = remainders.at(
                col + core.col(j), row + Core::Shape::warp_row() + lane_index() % 4 * 16, plane);
#pragma unroll
            for (int first = 0; first < Core::kRows; first += 16) {
                std::array<std::uint8_t, 16> bytes;
#pragma unroll
                for (int e = 0; e < 16; ++e)
                    bytes[e] = reduce(static_cast<std::int32_t>(core.sum(first + e, j)));
                store_bytes(line + 4 * first, bytes);
            }
        }
    }
};

}  // namespace gemmlib
