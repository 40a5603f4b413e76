// A product on the FP64 tensor cores, in pieces of 16 x 8 x 8 real or 8 x 8 x 4 complex numbers.
// Single precision is widened on its way from shared memory.
#pragma once

#include "kernels/common/gemm/tile_loader.cuh"

namespace gemmlib {

// Square boxes of 128-byte lines, each box oriented as the operand is in global memory, so that it
// can be filled by the copy engine.
template <class T, int kTileRows, int kTileDepth, int kThreads>
struct BoxLayout {
    static constexpr int kRows = kTileRows;
    static constexpr int kDepth = kTileDepth;
    static constexpr int kSide = 128 / sizeof(T);
    static constexpr int kDepthStep = kSide;
    static constexpr int kRowStep = std::max(kThreads / kSide, kSide);
    static constexpr int kPasses = kRowStep * kSide / kThreads;
    static constexpr int kBytes = kRows * kDepth * sizeof(T);
    static_assert(kRowStep % kSide == 0, "a patch is whole boxes");

    __device__ static RowAndDepth first(bool k_major) {
        const int element = thread_index();
        const int box_row = element / (kSide * kSide) * kSide;
        const int line = element / kSide % kSide;
        const int along = element % kSide;
        return k_major ? RowAndDepth{box_row + line, along} : RowAndDepth{box_row + along, line};
    }

    // How far the box that holds (row, k) is from the first.
    static constexpr int box_offset(int row, int k) {
        return (k / kSide * kRows + row / kSide * kSide) * 128;
    }

    // Line i has its 16-byte pieces exchanged by i % 8 places, as the copy engine leaves them.
    static constexpr int offset(int row, int k, bool k_major) {
        const int line = (k_major ? row : k) % kSide;
        const int along = (k_major ? k : row) % kSide * int{sizeof(T)};
        return box_offset(row, k) + line * 128 + (along ^ line % 8 * 16);
    }
    static constexpr int patch_offset(int i, int j) { return box_offset(i * kRowStep, j * kSide); }
};

// Reads row first_row + 8 i + lane / 4 of a tile, at this lane's k of the p-th group of four.
template <class T, class Layout>
class FragmentReader {
public:
    __device__ FragmentReader(int first_row, int first_k, bool k_major)
        : first_(Layout::offset(first_row + lane_index() / 4,
                                first_k + k_in_group(0, lane_index() % 4), k_major)),
          k_major_(k_major) {}

    // Inside a box, offsets combine by exclusive or; so one register serves all of a lane's reads.
    __device__ T operator()(int tile, int i, int p) const {
        int at_k =
            (tile + first_) ^ Layout::offset(0, k_in_group(p % (Layout::kSide / 4), 0), k_major_);
        // Left alone, the compiler keeps an offset for every pair of i and p.
        keep_as_one_value(at_k);
        return load(in_shared<T>((at_k ^ Layout::offset(8 * i % Layout::kSide, 0, k_major_)) +
                                 Layout::box_offset(8 * i, 4 * p)));
    }

    // Any grouping gives the same sum. These ones touch each bank once in either orientation.
    static constexpr int k_in_group(int p, int t) {
        if (sizeof(T) == 4) return (2 * t + t / 2) ^ (p % 2 + p / 2 * 8);
        return sizeof(T) == 16 ? 2 * t + p : (t % 2 * 3 + t / 2 * 12) ^ (p % 2 + p / 2 * 4);
    }

private:
    int first_;
    bool k_major_;
};

template <class T, class TileShape, class Mma>
class Fp64MmaCore {
public:
    using Element = T;
    using Shape = TileShape;
    using LayoutA = BoxLayout<T, Shape::kM, Shape::kK, Shape::kThreads>;
    using LayoutB = BoxLayout<T, Shape::kN, Shape::kK, Shape::kThreads>;

    static constexpr int kStepDepth = kIsComplex<T> ? 4 : 8;
    static constexpr int kSteps = Shape::kWarpK / kStepDepth;
    static constexpr int kRun = 1;
    static constexpr int kRows = Shape::kWarpM / 8;
    static constexpr int kCols = Shape::kWarpN / 4;
    static constexpr int kRowsAPiece = kIsComplex<T> ? 1 : 2;
    static constexpr int kPiecesDown = kRows / kRowsAPiece;
    static constexpr int kPiecesAcross = kCols / 2;
    static_assert(Shape::kWarpK % LayoutA::kSide == 0, "a layer is whole boxes");

    struct Fragments {
        double a[kPiecesDown][4];
        double b[kPiecesAcross][2];
    };

    __device__ Fp64MmaCore(const GemmOperand<T>& a, const GemmOperand<T>& b)
        : read_a_(Shape::warp_row(), Shape::layer() * Shape::kWarpK, a.k_major),
          read_b_(Shape::warp_col(), Shape::layer() * Shape::kWarpK, b.k_major),
          conjugate_a_(a.conjugated),
          conjugate_b_(b.conjugated) {}

    // Goes on with the same sums, and operands that lie another way.
    __device__ void change_operands(const GemmOperand<T>& a, const GemmOperand<T>& b) {
        const bool turns = kIsComplex<T> && a.conjugated != conjugate_a_;
#pragma unroll
        for (int e = 0; e < 2 * kPiecesDown * kPiecesAcross; ++e) {
            double& imaginary = sums_[e / 2 / kPiecesAcross][e / 2 % kPiecesAcross][2 + e % 2];
            imaginary = negate_if(turns, imaginary);
        }
        read_a_ = {Shape::warp_row(), Shape::layer() * Shape::kWarpK, a.k_major};
        read_b_ = {Shape::warp_col(), Shape::layer() * Shape::kWarpK, b.k_major};
        conjugate_a_ = a.conjugated;
        conjugate_b_ = b.conjugated;
    }

    // The k of a stage that the steps take in this turn.
    static constexpr int k_in_turn(int turn) {
        return FragmentReader<T, LayoutA>::k_in_group(turn / 4, turn % 4);
    }

    [[nodiscard]] __device__ int row(int i) const {
        return Shape::warp_row() + lane_index() / 4 + 8 * i;
    }
    [[nodiscard]] __device__ int col(int j) const {
        return Shape::warp_col() + lane_index() % 4 * 2 + j / 2 * 8 + j % 2;
    }
    [[nodiscard]] __device__ T sum(int i, int j) const {
        const double (&piece)[4] = sums_[i / kRowsAPiece][j / 2];
        return convert<T>(ComplexDouble(piece[i % kRowsAPiece * 2 + j % 2],
                                        negate_if(conjugate_a_, piece[2 + j % 2])));
    }

    // For an A that is not conjugated.
    __device__ void add(int i, int j, T term) {
        double (&piece)[4] = sums_[i / kRowsAPiece][j / 2];
        piece[i % kRowsAPiece * 2 + j % 2] += real(term);
        if (kIsComplex<T>) piece[2 + j % 2] += imag(term);
    }

    __device__ Fragments load(int tile_a, int tile_b, int step) const {
        Fragments f;
#pragma unroll
        for (int j = 0; j < kPiecesAcross; ++j) {
            if constexpr (kIsComplex<T>) {
                const T b = read_b_(tile_b, j, step);
                f.b[j][0] = b.re;
                f.b[j][1] = b.im;
            } else {
                f.b[j][0] = read_b_(tile_b, j, 2 * step);
                f.b[j][1] = read_b_(tile_b, j, 2 * step + 1);
            }
        }
#pragma unroll
        for (int i = 0; i < kPiecesDown; ++i) {
            if constexpr (kIsComplex<T>) {
                const T a = read_a_(tile_a, i, step);
                f.a[i][0] = a.re;
                f.a[i][1] = a.im;
            } else {
#pragma unroll
                for (int e = 0; e < 4; ++e)
                    f.a[i][e] = read_a_(tile_a, 2 * i + e % 2, 2 * step + e / 2);
            }
        }
        return f;
    }

    // A complex piece is the real product  [Re A  -Im A] [Re B]
    //                                      [Im A   Re A] [Im B].
    // conj(A) B is conj(A conj(B)), and conj(B) turns the signs of the right half.
    __device__ void multiply(Fragments& f) {
#pragma unroll
        for (int i = 0; i < kPiecesDown; ++i) {
            if constexpr (kIsComplex<T>) {
                f.a[i][2] = negate_if(conjugate_a_ == conjugate_b_, f.a[i][1]);
                f.a[i][3] = negate_if(conjugate_a_ != conjugate_b_, f.a[i][0]);
            }
#pragma unroll
            for (int j = 0; j < kPiecesAcross; ++j) Mma::run(sums_[i][j], f.a[i], f.b[j]);
        }
    }

private:
    double sums_[kPiecesDown][kPiecesAcross][4] = {};
    FragmentReader<T, LayoutA> read_a_;
    FragmentReader<T, LayoutB> read_b_;
    bool conjugate_a_;
    bool conjugate_b_;
};

}  // namespace gemmlib
