// Cholesky of a whole member in one block, left-looking by panels. A finished column leaves at
// once and the rest move left, so the steps need no unrolling. The narrow panel goes first, which
// leaves the fewest columns to apply again, and each later one starts with a warp's rows.
#include "kernels/common/inverse_root.cuh"
#include "kernels/generic/batched/substitution.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

// Finished rows' threads only hold registers. So a large member's last rows get a kernel of their
// own, of which twice as many blocks fit.
constexpr int kTailRows = 128;
enum class Stretch { whole, head, tail };

// Earlier columns that are applied between two syncs, while as many more are on their way.
template <class T, class Team>
constexpr int kTogether = !Team::kIsBlock   ? 1
                          : sizeof(T) == 16 ? 4
                                            : 8;

template <class T, class Team>
struct Shared {
    // The panel's own rows of some columns. Two sets alternate.
    alignas(16) T columns[2][kTogether<T, Team>][Team::kWidth];
    SolvedRows<T> solved;
};

template <class T, class Team>
class Member {
public:
    __device__ Member(const BatchCholesky<T>& p, Index member, bool is_real, Stretch stretch)
        : a_(p.a[member]),
          order_(Team::steps(a_.rows, p.a.rows)),
          begin_(stretch == Stretch::tail ? std::max(order_ - kTailRows, 0) : 0),
          end_(stretch == Stretch::head ? order_ - kTailRows : order_),
          row_(Team::rank() + (Team::kIsBlock ? order_ - round_up(order_ - begin_, 32) : 0)),
          has_row_(is_real && row_ >= 0 && row_ < a_.rows),
          along_(p.uplo == Uplo::lower ? a_.ld : 1),
          mine_(a_.data + (p.uplo == Uplo::lower ? row_ : row_ * a_.ld)) {}

    __device__ int factor() {
        for (int first = begin_, width = (order_ - begin_ - 1) % kWidth + 1; first < end_;
             first += width, width = kWidth) {
            const T* entry = mine_ + first * along_;
#pragma unroll
            for (int c = 0; c < kWidth; ++c, entry += along_)
                x_[c] = has_row_ && first + c <= row_ && c < width ? load(entry) : T(0);
            if constexpr (Team::kIsBlock) {
                if (first > 0) apply_earlier(first);
            }
#pragma unroll 1
            for (int j = first; j < first + width; ++j)
                with_live_width<kWidth>(first + width - j,
                                        [&](auto live) { eliminate<decltype(live)::value>(j); });
        }
        return info_;
    }

private:
    static constexpr int kWidth = Team::kWidth;

    __device__ void apply_earlier(int first) {
        constexpr int kCount = kTogether<T, Team>;
        const bool takes_part = has_row_ && row_ >= first;
        T next[kCount];
        const auto fetch = [&](int from) {
#pragma unroll
            for (int q = 0; q < kCount; ++q)
                next[q] = takes_part && from + q < first ? load(mine_ + (from + q) * along_) : T(0);
        };
        fetch(0);
        Team::sync();
#pragma unroll 1
        for (int from = 0; from < first; from += kCount) {
            auto& columns = shared_.columns[from / kCount % 2];
            T factors[kCount];
#pragma unroll
            for (int q = 0; q < kCount; ++q) {
                factors[q] = -next[q];
                if (row_ >= first && row_ < first + kWidth)
                    columns[q][row_ - first] = conj(next[q]);
            }
            fetch(from + kCount);
            Team::sync();
            if (!takes_part) continue;
#pragma unroll
            for (int q = 0; q < kCount; ++q) {
#pragma unroll
                for (int c = 0; c < kWidth; ++c)
                    x_[c] = multiply_add(factors[q], columns[q][c], x_[c]);
            }
        }
        Team::sync();
    }

    // The column is shared before it is divided, which is quicker but rounds twice. So a pivot with
    // an exact root has it shared again, and a singular matrix meets an exact zero.
    template <int kLive>
    __device__ void eliminate(int j) {
        using R = Real<T>;
        T* const column = shared_.columns[j % 2][0];
        if (row_ >= j && row_ < j + kLive) column[row_ - j] = conj(x_[0]);
        Team::sync();
        const R pivot = real(column[0]);
        if (!(pivot > 0) && info_ == 0) info_ = j + 1;
        // LAPACK accepts an infinite pivot, which a reciprocal of zero would turn into NaN.
        const R inverse = inverse_root(pivot);
        const R reciprocal =
            pivot > std::numeric_limits<R>::max() ? std::numeric_limits<R>::min() : inverse;
        T entry = (row_ == j ? T(pivot) : x_[0]) * reciprocal;
        T factor = entry * -reciprocal;
        const R root = with_half_the_digits(pivot * inverse);
        const bool is_exact = std::fma(root, root, -pivot) == 0;
        if (__builtin_expect(Team::kIsBlock ? is_exact : __all_sync(~0U, !is_exact) == 0, false)) {
            if (is_exact) {
                entry = row_ == j ? T(root) : refined_quotient(x_[0], root, inverse);
                factor = -entry;
                if (row_ > j && row_ < j + kLive) column[row_ - j] = conj(entry);
            }
            Team::sync();
        }
        if (!has_row_ || row_ < j || info_ != 0) return;
        store(mine_ + j * along_, entry);
#pragma unroll
        for (int c = 1; c < kLive; ++c) x_[c - 1] = multiply_add(factor, column[c], x_[c]);
    }

    DeviceMatrix<T> a_;
    Shared<T, Team>& shared_ = Team::template shared<Shared<T, Team>>();
    int order_;
    int begin_;
    int end_;
    int row_;
    bool has_row_;
    Index along_;
    T* mine_;  // an upper triangle is read transposed
    int info_ = 0;
    T x_[kWidth];
};

template <class Team, class T>
__device__ void solve(const BatchCholesky<T>& p, Index member, bool takes_part) {
    const DeviceMatrix<T> a = p.a[member];
    DeviceMatrix<T> b = p.b[member];
    if (!takes_part) b.cols = 0;
    const bool is_lower = p.uplo == Uplo::lower;
    solve_with_factors<Team, T>({{a, is_lower ? Op::none : Op::adjoint}, p.uplo, Diag::non_unit},
                                {{a, is_lower ? Op::adjoint : Op::none}, p.uplo, Diag::non_unit}, b,
                                static_cast<int>(a.rows), p.b.cols.most,
                                Team::template shared<Shared<T, Team>>().solved);
}

template <class T, class Team>
__global__ void __launch_bounds__(Team::kMostThreads, 512 / Team::kMostThreads)
    cholesky_kernel(const __grid_constant__ BatchCholesky<T> p, Stretch stretch) {
    Team::for_each_job(p.members, 1, [&](Index index, Index /*part*/, bool is_real) {
        if (Team::kIsBlock && stretch == Stretch::tail && p.info[index] != 0) return;
        Member<T, Team> member(p, index, is_real, Team::kIsBlock ? stretch : Stretch::whole);
        const int info = member.factor();
        if (is_real && Team::rank() == 0) p.info[index] = info;
        if (!p.b.empty()) solve<Team>(p, index, is_real && info == 0);
    });
}

template <Scalar T>
void cholesky(Queue& queue, const BatchCholesky<T>& p) {
    log_kernel("generic_batch_cholesky");
    const Index rows = threads_for(p.a.rows);
    with_row_team<T>(rows, [&]<class Team>(Team) {
        const auto start = [&](Stretch stretch, Index threads) {
            launch<cholesky_kernel<T, Team>>(
                queue, Team::template grid<Shared<T, Team>>(queue, p.members, 1, threads), p,
                stretch);
        };
        if (rows <= kTailRows + 32 || !p.b.empty()) return start(Stretch::whole, rows);
        start(Stretch::head, rows);
        start(Stretch::tail, kTailRows);
    });
}

}  // namespace

void install_batch_cholesky(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.cholesky = cholesky<T>; });
}

}  // namespace gemmlib::generic
