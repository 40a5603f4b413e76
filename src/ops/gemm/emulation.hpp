// An FP32 or FP64 product on the tensor cores of a lower precision, in the steps that kernels do:
// measure the rows, encode the operands, multiply, and for FP64 reconstruct.
#pragma once

#include "src/ops/gemm/any_matrix.hpp"
#include "src/ops/gemm/gemm.hpp"
#include "src/ops/gemm/ozaki_scheme.hpp"
#include "src/ops/gemm/split_scheme.hpp"

namespace gemmlib {

template <Scalar T>
inline constexpr bool kUsesResidues = sizeof(Real<T>) == 8;

template <Scalar T>
using RowStats = std::conditional_t<kUsesResidues<T>, ozaki::RowStats<T>, split::RowStats<T>>;
template <Scalar T>
using RowScale = typename RowStats<T>::Scale;

// How much room a scheme's encodings take.
struct Encoding {
    int planes;         // of an operand; Ozaki's last has the magnitudes
    int entry_bytes;    // in a line
    int lines_of_a;     // for each row. A complex split multiplies by [Re A, -Im A; Im A, Re A].
    int result_planes;  // of one byte for each entry of C

    static constexpr Index kGranule = 64;  // of k, that is encoded at a time

    // What the products read of a line, and what is written.
    [[nodiscard]] constexpr Index line_bytes(Index k) const {
        return round_up(k * entry_bytes, kLineGranule);
    }
    [[nodiscard]] constexpr Index line_pitch(Index k) const {
        return line_bytes(round_up(k, kGranule));
    }
    [[nodiscard]] constexpr Index bytes_of_b(Index n, Index k) const {
        return planes * n * line_pitch(k);
    }
    [[nodiscard]] constexpr Index bytes_of_a(Index m, Index k) const {
        return bytes_of_b(m * lines_of_a, k);
    }
    [[nodiscard]] constexpr Index bytes_of_result(Index m, Index n) const {
        return result_planes * round_up(m, kGuardTile) * n;
    }
};

template <Scalar T>
inline constexpr Encoding kEncoding =
    kUsesResidues<T> ? Encoding{ozaki::kPlanes<T> + 1, 1, 1, ozaki::kPlanes<T>}
                     : Encoding{1, sizeof(T), kIsComplex<T> ? 2 : 1, 0};

// Rows are measured in parts this long, so that a few long rows still fill the card.
inline constexpr Index kMeasuredDepth = 512;

// An operand with its rows' measurements. The arrays are padded to whole guard tiles.
template <Scalar T>
struct MeasuredOperand {
    GemmOperand<T> operand;
    Places<const T> places;
    RowStats<T>* parts;
    RowScale<T>* scales;
    split::RowTerms* terms;  // for the split
    RowSummary* summaries;   // one for each tile of rows

    [[nodiscard]] constexpr Index padded_rows() const { return round_up(operand.rows, kGuardTile); }

    [[nodiscard]] constexpr MeasuredOperand of(Index member, Index k) const {
        const Index before = member * padded_rows();
        return {places.of(member, operand),
                {},
                parts + before * ceil_div(k, kMeasuredDepth),
                scales + before,
                kUsesResidues<T> ? terms : terms + before,
                summaries + before / kGuardTile};
    }
};

// Scales both operands' rows, and gives each tile of C its first verdict.
template <Scalar T>
struct Measurement {
    MeasuredOperand<T> a;
    MeasuredOperand<T> b;
    Index k;
    Index members;
    Accuracy accuracy;
    Verdicts verdicts;
    int* doubted;  // room for a count, and then for a list of all the tiles

    // As for a product with A's own transpose.
    [[nodiscard]] constexpr bool shares_arrays() const { return a.parts == b.parts; }
};

// Encodes some rows of an operand. A batch's members take a plane each.
template <Scalar T>
struct EncodeJob {
    MeasuredOperand<T> measured;  // from the first of the rows
    Index k;
    Index members;
    bool is_a;
    Verdicts verdicts;  // likewise; a row with no accepted tile is not encoded
    Index tiles;        // that a row meets
    Lines lines;
};

// The product of encoded blocks, for the accepted tiles of a block of C.
template <Scalar T>
struct EncodedGemm {
    T alpha;
    Lines a;
    Lines b;
    const RowScale<T>* scales_a;
    const RowScale<T>* scales_b;
    T beta;
    DeviceMatrix<T> c;
    DiagonalBand part;
    Verdicts verdicts;
    Lines remainders;  // a line for each column of C, in the order of remainder_row
    Index members;
    Places<T> places;  // of C
    Accuracy accuracy;
};

// A thread holds rows 8 g + 2 t and the next for g = 0, ..., 7. It stores them as 16 bytes
// together, so each 64 bytes of a line of remainders are in this order.
constexpr Index remainder_row(Index byte) {
    return byte / 64 * 64 + byte % 16 / 2 * 8 + byte % 64 / 16 * 2 + byte % 2;
}

}  // namespace gemmlib
