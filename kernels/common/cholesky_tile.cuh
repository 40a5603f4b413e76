// One square tile of a Cholesky factor, by one block. It sums the products of the finished tiles to
// its left as they appear, and then takes its own columns in groups: a thread for each row finishes
// the group, and the GEMM core applies it to the rest.
#pragma once

#include "kernels/common/arch/polling.cuh"
#include "kernels/common/gemm/pipeline.cuh"
#include "kernels/common/inverse_root.cuh"
#include "src/core/blocks.hpp"
#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {

// What the blocks of one member tell each other. A block that has the member to itself never waits.
struct CholeskyProgress {
    volatile int* failed_column;  // counted from 1
    int* finished;                // tiles in each row of them; null for a block that is alone
};

template <class Core, template <class, class, int> class Mover>
class CholeskyTile {
public:
    using T = typename Core::Element;
    using Shape = typename Core::Shape;
    static constexpr int kSide = Shape::kM;
    static constexpr int kGroup = kIsComplex<T> ? 4 : 8;

    struct alignas(16) Shared {
        T columns[kGroup][kSide];    // of the group, negated
        T triangles[kSide][kGroup];  // each row of the diagonal tile, within its own group
        PivotRoot<Real<T>> roots[kSide];
        int finished_columns[2];
        int ticket;
        int failed_column;
    };
    static constexpr int kSharedBytes = kPipelineBytes<Core> + sizeof(Shared);
    __device__ static Shared& shared() { return *in_shared<Shared>(kPipelineBytes<Core>); }

    // An upper triangle, transposed, is the lower triangle of conj(A), whose factor is U^T.
    __device__ CholeskyTile(DeviceMatrix<T> stored, Uplo uplo, int row, int col,
                            CholeskyProgress progress)
        : a_{stored.data, stored.ld, uplo == Uplo::lower ? stored.rows : stored.cols,
             uplo == Uplo::upper, false},
          row_(row * kSide),
          col_(col * kSide),
          width_(
              static_cast<int>(std::min<Index>(std::min(stored.rows, stored.cols) - col_, +kSide))),
          progress_(progress) {}

    // Only the matrix's own first columns may be graded.
    __device__ void run(FirstFailure failure) {
        if (row_ >= a_.rows || width_ <= 0) return;
        const int head =
            failure.first == 0 ? static_cast<int>(graded_head({0, col_}, a_.rows).end) : col_;
        GemmOperand<T> b = a_;
        // A matrix has a positive ld. If ptxas knew the signs, it would copy each instruction's
        // operands anew.
        b.conjugated = kIsComplex<T> && a_.ld > 0;
#pragma unroll 1
        for (int done = 0;;) {
            Core core(a_, b);
            const int end = done == 0 ? head : col_;
            // A would round each term at its own size, so it joins the sums only before the last
            // tile's, while that is being waited for.
            for (const int joins = end == col_ ? std::max(col_ - kSide, done) : end + 1;;) {
                if (done == joins) take_tile(core);
                if (done == end) break;
                const int ready =
                    std::min(await(row_, done + 1), done < joins ? std::min(joins, end) : end);
                multiply_operands<Mover>(core, a_, row_, b, col_, {done, ready}, [](int) {});
                Mover<T, typename Core::LayoutA, Shape::kStages>::drain();
                __syncthreads();
                done = ready;
            }
            if (done == col_) {
                finish(core, failure);
                break;
            }
            subtract_from_tile(core);
        }
        __syncthreads();
        if (threadIdx.x != 0 || progress_.finished == nullptr) return;
        store_release(progress_.finished + row_ / kSide, col_ / kSide + 1);
    }

private:
    using R = Real<T>;
    using Row = std::array<T, kGroup>;
    static constexpr int kSpan = Shape::kStages * Shape::kK;  // the columns that the stages hold

    // Returns how many columns are finished both in these rows and in those of the diagonal tile.
    __device__ int await(int row, int least) const {
        if (progress_.finished == nullptr) return col_;
        if (threadIdx.x < 2) {
            const int* const flag = progress_.finished + (threadIdx.x == 0 ? row : col_) / kSide;
            int columns = 0;
            while (columns < least) columns = kSide * load_acquire(flag);
            shared().finished_columns[threadIdx.x] = columns;
        }
        __syncthreads();
        return std::min(shared().finished_columns[0], shared().finished_columns[1]);
    }

    // Calls visit(i, address) for this thread's sums in one of its columns.
    template <class Visit>
    __device__ void for_my_rows(const Core& core, int j, Visit visit) const {
        const int first = row_ + core.row(0);
        const int col = col_ + core.col(j);
        const int end = core.col(j) < width_ ? static_cast<int>(a_.rows) : 0;
        T* const entry = const_cast<T*>(a_.at(first, col));
#pragma unroll
        for (int i = 0; i < Core::kRows; ++i) {
            const int below = core.row(i) - core.row(0);
            if (first + below >= col && first + below < end)
                visit(i, entry + below * a_.row_stride());
        }
    }

    __device__ void take_tile(Core& core) const {
#pragma unroll
        for (int j = 0; j < Core::kCols; ++j) {
            T entries[Core::kRows] = {};
            for_my_rows(core, j, [&](int i, const T* entry) {
                entries[i] = load_global_pack<1>(entry).at[0];
            });
#pragma unroll
            for (int i = 0; i < Core::kRows; ++i) core.add(i, j, -entries[i]);
        }
    }

    __device__ void subtract_from_tile(Core& core) const {
        take_tile(core);
#pragma unroll
        for (int j = 0; j < Core::kCols; ++j)
            for_my_rows(core, j, [&](int i, T* entry) { store(entry, -core.sum(i, j)); });
        __syncthreads();
    }

    // A stage has this tile's finished columns as its A, and the diagonal tile's as its B.
    static constexpr int stage_of(int col) {
        return col % kSpan / Shape::kK * 2 * Core::LayoutA::kBytes;
    }
    __device__ static T* staged(int first, bool is_b, int i, int q) {
        const int k = Core::k_in_turn(first % Shape::kK) ^ Core::k_in_turn(q);
        return in_shared<T>(stage_of(first) + (is_b ? Core::LayoutA::kBytes : 0) +
                            Core::LayoutA::offset(i, k, false));
    }

    // A span of its columns. What lies above its diagonal reaches only finished columns.
    __device__ void stage_diagonal_tile(int from) const {
        constexpr int kEach = kSide * kGroup / Shape::kThreads;
        const R root = thread_index() < width_
                           ? real(*a_.at(col_ + thread_index(), col_ + thread_index()))
                           : 1;
        const auto for_my_entries = [&](auto visit) {
#pragma unroll
            for (int turn = 0; turn < kEach; ++turn) {
                // Neighbouring lanes take neighbours in memory.
                const unsigned place = turn * Shape::kThreads + threadIdx.x;
                const auto i = static_cast<int>(a_.k_major ? place / kGroup : place % kSide);
                const auto q = static_cast<int>(a_.k_major ? place % kGroup : place / kSide);
#pragma unroll
                for (int first = 0; first < kSpan; first += kGroup)
                    visit(first / kGroup * kEach + turn, i, first, q);
            }
        };
        T entries[kSpan / kGroup * kEach];
        for_my_entries([&](int e, int i, int first, int q) {
            const T* const entry = a_.at(col_ + i, col_ + from + q) + first * a_.k_stride();
            entries[e] = first <= std::min(i, width_ - 1) - from - q
                             ? load_global_pack<1>(entry).at[0]
                             : T(0);
        });
        for_my_entries([&](int e, int i, int first, int q) {
            store(staged(first, true, i, q), entries[e]);
            if ((i - from) / kGroup == first / kGroup && i >= from)
                store(&shared().triangles[i][q], entries[e]);
        });
        if (threadIdx.x < kSide) shared().roots[threadIdx.x] = PivotRoot<R>::from_value(root);
    }

    // Few instructions matter here, since one warp's run is what all later tiles wait for.
    __device__ void finish(Core& core, FirstFailure failure) const {
        const bool is_diagonal = row_ == col_;
        const Core reader(GemmOperand<T>{},
                          GemmOperand<T>{});  // of stages that lie by rows, however A does
        const int row = row_ + thread_index();
        T* entry = const_cast<T*>(a_.at(row, col_));
        is_diagonal ? __syncthreads() : void(await(col_, col_ + 1));
        const int failed = *progress_.failed_column;
        int good = failed == 0 ? width_ : std::min(width_, failed - 1 - col_);  // columns

#pragma unroll 1
        for (int first = 0; first < width_; first += kGroup) {
            if (!is_diagonal && first % kSpan == 0) {
                if (first > 0) __syncthreads();
                stage_diagonal_tile(first);
            }
#pragma unroll
            for (int j = 0; j < Core::kCols; ++j) {
                const auto q = static_cast<unsigned>(core.col(j) - first);
#pragma unroll
                for (int i = 0; i < Core::kRows; ++i) {
                    if (q < kGroup) store(&shared().columns[q][core.row(i)], core.sum(i, j));
                }
            }
            __syncthreads();
            if (threadIdx.x < kSide) finish_row(first, good, failure);
            __syncthreads();
            // A group adds nothing to a warp whose columns are all finished.
            if (first + kGroup < std::min(width_, Shape::warp_col() + Shape::kWarpN)) {
                const int stage = stage_of(first);
#pragma unroll
                for (int step = 0; step < kGroup / Core::kStepDepth; ++step) {
                    auto fragments =
                        reader.load(stage, stage + (is_diagonal ? 0 : Core::LayoutA::kBytes),
                                    first % Shape::kK / Core::kStepDepth + step);
                    core.multiply(fragments);
                }
            }
            if (threadIdx.x >= kSide || row >= a_.rows) continue;
            const int count = std::min(good, row - col_ + 1) - first;
#pragma unroll
            for (int q = 0; q < kGroup; ++q, entry += a_.k_stride()) {
                if (q < count) store(entry, load(staged(first, false, thread_index(), q)));
            }
        }
    }

    __device__ void finish_row(int first, int& good, FirstFailure failure) const {
        const int wanted = std::min(+kGroup, good - first);
        int ordinary = kGroup;
        Row x;
        if (row_ == col_) {
            ordinary = factor_row(first, x, [](R pivot) { return PivotRoot<R>::quickly(pivot); });
        } else {
            x = solved_row(first);
        }
#pragma unroll
        for (int q = 0; q < kGroup; ++q) store(staged(first, false, thread_index(), q), x[q]);
        if (__builtin_expect(ordinary >= wanted, true)) return;
        const int positive = factor_row_with_care(first);
        if (positive >= wanted) return;
        good = first + positive;
        if (threadIdx.x != 0) return;
        *progress_.failed_column = col_ + good + 1;
        failure.note(col_ + good);
    }

    // Each thread factors the group's small triangle for itself, so the chain from pivot to pivot
    // has no exchange in it. Places above the diagonal get values that reach only other such
    // places. Returns the number of pivots before the first that is not ordinary.
    template <class RootOf>
    __device__ static int factor_row(int first, Row& mine, RootOf root_of) {
        T x[kGroup + 1][kGroup];  // the triangle's rows, and then this thread's
        int ordinary = kGroup;
#pragma unroll
        for (int j = 0; j < kGroup; ++j) {
#pragma unroll
            for (int i = j; i <= kGroup; ++i) {
                x[i][j] = -load(&shared().columns[j][i < kGroup ? first + i : thread_index()]);
#pragma unroll
                for (int k = 0; k < j; ++k)
                    x[i][j] = multiply_add(-x[i][k], conj(x[j][k]), x[i][j]);
            }
            if (!PivotRoot<R>::is_ordinary(real(x[j][j]))) ordinary = std::min(ordinary, j);
            const PivotRoot<R> root = root_of(real(x[j][j]));
#pragma unroll
            for (int i = j + 1; i <= kGroup; ++i) x[i][j] = root.divide(x[i][j]);
            mine[j] = thread_index() == first + j ? T(root.divisor) : x[kGroup][j];
        }
        return ordinary;
    }

    // It leaves the row in the stage, and returns the number of pivots before the first that is not
    // positive. It is kept apart, so that it takes no registers from the usual case.
    [[gnu::noinline]] __device__ static int factor_row_with_care(int first) {
        int j = 0;
        int positive = kGroup;
        bool is_infinite = false;
        Row mine;
        factor_row(first, mine, [&](R pivot) {
            if (!(pivot > 0)) positive = std::min(positive, j);
            is_infinite |= thread_index() == first + j++ && std::isinf(pivot);
            return PivotRoot<R>::of(pivot);
        });
#pragma unroll
        for (int q = 0; q < kGroup; ++q)
            store(staged(first, false, thread_index(), q),
                  is_infinite && thread_index() == first + q ? T(std::numeric_limits<R>::infinity())
                                                             : mine[q]);
        return positive;
    }

    __device__ static Row solved_row(int first) {
        Row x;
#pragma unroll
        for (int j = 0; j < kGroup; ++j) {
            const auto l = load_pack<kGroup>(shared().triangles[first + j]);
            x[j] = -load(&shared().columns[j][threadIdx.x]);
#pragma unroll
            for (int k = 0; k < j; ++k) x[j] = multiply_add(-x[k], conj(l.at[k]), x[j]);
            x[j] = shared().roots[first + j].divide(x[j]);
        }
        return x;
    }

    GemmOperand<T> a_;
    int row_;
    int col_;
    int width_;
    CholeskyProgress progress_;
};

}  // namespace gemmlib
