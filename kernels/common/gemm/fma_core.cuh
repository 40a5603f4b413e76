// A register-blocked product on the ordinary FMA units. A warp's lanes form an 8 x 4 grid; each
// lane owns runs of 16 bytes in both directions, and adds one outer product a step.
#pragma once

#include "kernels/common/gemm/tile_loader.cuh"

namespace gemmlib {

// One line of all the rows for each k. Elements are copied singly, so a k-major operand is
// transposed on the way in, and any alignment will do.
template <class T, int kTileRows, int kTileDepth, int kThreads>
struct LineLayout {
    static constexpr int kRows = kTileRows;
    static constexpr int kDepth = kTileDepth;
    static constexpr int kDepthStep = std::max(8, kThreads / kRows);
    static constexpr int kRowStep = kThreads / kDepthStep;
    static constexpr int kPasses = 1;
    // The padding puts eight successive lines in different banks.
    static constexpr int kLine = kRows + kWidest<T>;
    static constexpr int kBytes = kLine * kDepth * sizeof(T);

    __device__ static RowAndDepth first(bool k_major) {
        const int thread = thread_index();
        return k_major ? RowAndDepth{thread / kDepthStep, thread % kDepthStep}
                       : RowAndDepth{thread % kRowStep, thread / kRowStep};
    }
    static constexpr int offset(int row, int k, bool /*k_major*/ = false) {
        return (k * kLine + row) * int{sizeof(T)};
    }
    static constexpr int patch_offset(int i, int j) { return offset(i * kRowStep, j * kDepthStep); }
};

template <class T, class TileShape>
struct FmaCore {
    using Element = T;
    using Shape = TileShape;
    using LayoutA = LineLayout<T, Shape::kM, Shape::kK, Shape::kThreads>;
    using LayoutB = LineLayout<T, Shape::kN, Shape::kK, Shape::kThreads>;

    static constexpr int kStepDepth = 1;
    static constexpr int kSteps = Shape::kWarpK;
    static constexpr int kRun = kWidest<T>;
    static constexpr int kRows = Shape::kWarpM / 8;
    static constexpr int kCols = Shape::kWarpN / 4;

    struct Fragments {
        Pack<T, kRun> a[kRows / kRun];
        Pack<T, kRun> b[kCols / kRun];
    };

    T sums[kCols][kRows] = {};
    // Neighbouring lanes share an address in A, and lanes two apart one in B. Only in these two
    // patterns does a 16-byte load from shared memory take two cycles instead of four.
    const int first_row = Shape::warp_row() + lane_index() / 2 % 8 * kRun;
    const int first_col = Shape::warp_col() + (lane_index() / 16 * 2 + lane_index() % 2) * kRun;
    // conj(A) B is conj(A conj(B)), so only B's few values a step ever change sign.
    const bool conjugate_b;
    const bool conjugate_sums;

    __device__ FmaCore(const GemmOperand<T>& a, const GemmOperand<T>& b)
        : conjugate_b(a.conjugated != b.conjugated), conjugate_sums(a.conjugated) {}

    // The k of a stage that the steps take in this turn.
    static constexpr int k_in_turn(int turn) { return turn; }

    [[nodiscard]] __device__ int row(int i) const {
        return first_row + i / kRun * 8 * kRun + i % kRun;
    }
    [[nodiscard]] __device__ int col(int j) const {
        return first_col + j / kRun * 4 * kRun + j % kRun;
    }
    [[nodiscard]] __device__ T sum(int i, int j) const {
        return conj_if(conjugate_sums, sums[j][i]);
    }

    // For an A that is not conjugated.
    __device__ void add(int i, int j, T term) { sums[j][i] += term; }

    __device__ Fragments load(int tile_a, int tile_b, int step) const {
        Fragments f;
        step += Shape::layer() * kSteps;
#pragma unroll
        for (int i = 0; i < kRows; i += kRun) {
            f.a[i / kRun] = load_pack<kRun>(in_shared<T>(tile_a + LayoutA::offset(row(i), step)));
        }
#pragma unroll
        for (int j = 0; j < kCols; j += kRun) {
            f.b[j / kRun] = load_pack<kRun>(in_shared<T>(tile_b + LayoutB::offset(col(j), step)));
        }
        return f;
    }

    // Back and forth, so that each FMA shares an operand with the one before it and takes that
    // from the reuse cache instead of the register file.
    __device__ void multiply(const Fragments& f) {
#pragma unroll
        for (int j = 0; j < kCols; ++j) {
            const T b = f.b[j / kRun].at[j % kRun];
            sweep(f, j, kIsComplex<T> || j % 2 == 0, [&](T a, T sum) { return sum + a * real(b); });
            if constexpr (kIsComplex<T>) {
                const Real<T> b_im = negate_if(conjugate_b, b.im);
                sweep(f, j, false, [&](T a, T sum) { return sum + T(-a.im, a.re) * b_im; });
            }
        }
    }

    template <class Add>
    __device__ void sweep(const Fragments& f, int j, bool downward, Add add) {
#pragma unroll
        for (int along = 0; along < kRows; ++along) {
            const int i = downward ? along : kRows - 1 - along;
            sums[j][i] = add(f.a[i / kRun].at[i % kRun], sums[j][i]);
        }
    }
};

}  // namespace gemmlib
