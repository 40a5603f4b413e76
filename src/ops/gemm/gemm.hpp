// A matrix product, and a plan that cuts it into tiles.
#pragma once

#include "src/core/matrix.hpp"
#include "src/ops/gemm/guard.hpp"
#include "src/ops/gemm/tile.hpp"

namespace gemmlib {

// An operand that is triangular by square blocks. The blocks outside its triangle are never read.
struct Staircase {
    static constexpr int kStep = 64;

    bool exists = false;
    bool is_a = false;   // or else B
    bool grows = false;  // later rows of A, or columns of B, are the longer

    // A tile must lie on one step.
    [[nodiscard]] constexpr bool allows(const GemmTile& tile) const {
        return !exists || kStep % (is_a ? tile.m : tile.n) == 0;
    }
    // What there is of some k for an entry of C.
    [[nodiscard]] constexpr Range within(Range depth, Index row, Index col) const {
        if (!exists) return depth;
        const Index step = (is_a ? row : col) / kStep * kStep;
        const Index cut = std::clamp(grows ? step + kStep : step, depth.begin, depth.end);
        return grows ? Range{depth.begin, cut} : Range{cut, depth.end};
    }
};

// Where a batch has each member's matrix, given the first one's. A lone product is a batch of one.
template <class T>
struct Places {
    T* const* pointers = nullptr;
    Index step = 0;  // from one member to the next, or from a pointer to its matrix

    template <class View>
    [[nodiscard]] constexpr View of(Index member, View first) const {
        first.data = pointers == nullptr ? first.data + member * step : pointers[member] + step;
        return first;
    }

    // Makes a later member the first.
    template <class View>
    constexpr void skip(Index members, View& first) {
        if (pointers == nullptr) {
            first.data += members * step;
        } else {
            pointers += members;
        }
    }
};

// Products of one shape.
template <class T>
struct UniformBatch {
    Index members = 1;
    Places<const T> of_a = {};
    Places<const T> of_b = {};
    Places<T> of_c = {};
};

// C = alpha A B + beta C, with A of m x k and B of k x n.
template <class T>
struct Gemm {
    T alpha;
    Operand<T> a;
    Operand<T> b;
    T beta;
    DeviceMatrix<T> c;
    DiagonalBand part = {};  // of C; the rest is neither read nor written
    Accuracy accuracy = Accuracy::entrywise;
    bool has_real_diagonal = false;  // on the way in and out, where the part is a triangle
    Verdicts done = {};          // the tiles that it accepts are finished, and must be left alone
    Staircase stairs = {};       // only for a tiled kernel
    UniformBatch<T> batch = {};  // only for a tiled kernel, or for emulation in single precision

    [[nodiscard]] constexpr Gemm some_members(Range members) const {
        Gemm some = *this;
        some.batch.members = members.size();
        some.batch.of_a.skip(members.begin, some.a.stored);
        some.batch.of_b.skip(members.begin, some.b.stored);
        some.batch.of_c.skip(members.begin, some.c);
        return some;
    }
};

// The copy engine needs columns that start on 16 bytes, and counts in 32 bits.
template <class T>
bool suits_copy_engine(const Gemm<T>& gemm) {
    const auto suits = [](DeviceMatrix<const T> x, Places<const T> places) {
        return places.pointers == nullptr && places.step >= 0 &&
               has_aligned_columns(x.data, x.ld) && has_aligned_columns(x.data, places.step) &&
               std::max(x.rows, x.cols) < Index{1} << 29;
    };
    return suits(gemm.a.stored, gemm.batch.of_a) && suits(gemm.b.stored, gemm.batch.of_b) &&
           !gemm.stairs.exists;
}

// A product whose operand on one side is symmetric, and stored as a triangle.
template <class T>
struct MirroredGemm {
    Gemm<T> product;
    Side side;
    Uplo uplo;
    bool is_hermitian;
};

// A product may find the card idle, or be queued behind the other steps of a routine.
enum class Start { alone, queued };

struct GemmShape {
    Index m;
    Index n;
    Index k;
    DiagonalBand part = {};
};

template <class T>
constexpr GemmShape shape_of(const Gemm<T>& gemm) {
    return {gemm.c.rows, gemm.c.cols, gemm.a.cols(), gemm.part};
}

// A as m x k, or B transposed as n x k. Seen so, both operands load alike.
template <class T>
struct GemmOperand {
    const T* data;
    Index ld;
    Index rows;
    bool k_major;  // neighbours in memory differ in k, not in row
    bool conjugated;

    [[nodiscard]] constexpr Index row_stride() const { return k_major ? ld : 1; }
    [[nodiscard]] constexpr Index k_stride() const { return k_major ? 1 : ld; }
    [[nodiscard]] constexpr const T* at(Index row, Index k) const {
        return data + row * row_stride() + k * k_stride();
    }
    [[nodiscard]] constexpr GemmOperand row_block(Range i) const {
        return {at(i.begin, 0), ld, i.size(), k_major, conjugated};
    }
};

template <class T>
constexpr GemmOperand<T> left_operand(const Operand<T>& a) {
    return {a.stored.data, a.stored.ld, a.rows(), a.transposed(), a.conjugated()};
}

template <class T>
constexpr GemmOperand<T> right_operand(const Operand<T>& b) {
    return {b.stored.data, b.stored.ld, b.cols(), !b.transposed(), b.conjugated()};
}

struct TilePosition {
    int row;
    int col;
};

// Numbers the tiles that meet a part of C. A whole C goes in bands of columns, so that the blocks
// running together cover a square and find each other's operands in the L2 cache.
class TileOrder {
public:
    constexpr TileOrder(Index rows, Index cols, int tile_m, int tile_n, DiagonalBand part = {})
        : part_(part),
          tile_m_(tile_m),
          tile_n_(tile_n),
          down_(static_cast<int>(ceil_div(rows, tile_m))),
          across_(static_cast<int>(ceil_div(cols, tile_n))) {
        if (part.is_whole()) count_ = Index{down_} * across_;
        for (int col = 0; col < across_ && !part.is_whole(); ++col) count_ += rows_in(col).size();
    }

    [[nodiscard]] constexpr int count() const { return static_cast<int>(count_); }
    [[nodiscard]] constexpr DiagonalBand part() const { return part_; }

    constexpr TilePosition operator[](int tile) const {
        if (part_.is_whole()) {
            const int first_col = tile / (down_ * kBand) * kBand;
            const int width = std::min(+kBand, across_ - first_col);
            const int in_band = tile - first_col * down_;
            return {in_band / width, first_col + in_band % width};
        }
        // The last tiles are those that get split, and each thread that adds slices looks for one.
        if (count_ - tile < count_ / 8) {
            for (int col = across_ - 1, after = count() - 1 - tile;; --col) {
                const Range rows = rows_in(col);
                if (after < rows.size()) return {static_cast<int>(rows.end) - 1 - after, col};
                after -= static_cast<int>(rows.size());
            }
        }
        for (int col = 0;; ++col) {
            const Range rows = rows_in(col);
            if (tile < rows.size()) return {static_cast<int>(rows.begin) + tile, col};
            tile -= static_cast<int>(rows.size());
        }
    }

private:
    static constexpr int kBand = 8;

    // For tiles that are a power of two high.
    [[nodiscard]] constexpr Range rows_in(int col) const {
        const Range rows =
            part_.rows_of({Index{col} * tile_n_, Index{col + 1} * tile_n_}, Index{down_} * tile_m_);
        return rows.size() > 0
                   ? Range{rows.begin >> height_log_, ((rows.end - 1) >> height_log_) + 1}
                   : Range{};
    }

    DiagonalBand part_;
    int tile_m_;
    int tile_n_;
    int height_log_ = std::countr_zero(static_cast<unsigned>(tile_m_));
    int down_;
    int across_;
    Index count_ = 0;
};

constexpr Index tile_count(const GemmTile& tile, GemmShape shape) {
    return shape.part.is_whole() ? ceil_div(shape.m, tile.m) * ceil_div(shape.n, tile.n)
                                 : TileOrder(shape.m, shape.n, tile.m, tile.n, shape.part).count();
}

// Tiles that would leave most of the card idle, those of the last wave or all those of a small
// output, are cut along k into slices that a second kernel adds in order.
struct GemmPlan {
    int tile = 0;  // index into the target's tiles
    int split_tiles = 0;
    int slices = 1;
    double nanoseconds = 0;  // as the planner expects
    bool is_widened = false;
};

}  // namespace gemmlib
