// LU of a whole member in one kernel, left-looking by panels. A row stays with its thread, which
// keeps track of where the interchanges have put it, and goes there at the end.
#include "kernels/common/pivot_claim.cuh"
#include "kernels/generic/parts.hpp"
#include "kernels/generic/row_team.cuh"
#include "src/core/log.hpp"
#include "src/core/panels.hpp"

namespace gemmlib::generic {
namespace {

template <class T, class Team>
struct Shared {
    // Two alternate, so one sync a step is enough.
    struct alignas(16) PivotRow {
        T entries[Team::kWidth];
        int position;
    } rows[2];
    Claim<T> of_warps[Team::kMostWarps];
    SolvedRows<T> solved;
};

template <class T, class Team>
class Member {
public:
    __device__ Member(const BatchLu<T>& p, Index member, bool is_real)
        : p_(p),
          member_(member),
          a_(p.a[member]),
          rows_(Team::steps(a_.rows, p.a.rows)),
          cols_(Team::steps(a_.cols, p.a.cols)),
          position_(is_real && Team::rank() < a_.rows ? Team::rank() : -1) {}

    __device__ void factor() {
        int first = 0;
        for (; first < cols_; first += kWidth) {
            load_panel(first);
            if (first > 0) apply_earlier_steps(first);
            eliminate(first);
            if (first + kWidth >= cols_) break;
            store_panel(first, Team::rank());
        }
        for (; first >= 0; first -= kWidth) {
            store_panel(first, position_);
            if (first == 0) break;
            load_panel(first - kWidth);
            Team::sync();
        }
        if (has_row() && Team::rank() < cols_ && p_.ipiv.exists())
            p_.ipiv[member_](Team::rank(), 0) = my_pivot_ + 1;
    }

    [[nodiscard]] __device__ int info() const { return info_; }

    __device__ void solve() const {
        DeviceMatrix<T> b = p_.b[member_];
        if (!has_row() || info_ != 0) b.cols = 0;
        for (Index j = 0; j < p_.b.cols.most; ++j) {
            const T entry = j < b.cols ? load(&b(Team::rank(), j)) : T(0);
            Team::sync();
            if (j < b.cols) store(&b(position_, j), entry);
        }
        solve_with_factors<Team, T>({a_, Uplo::lower, Diag::unit},
                                    {a_, Uplo::upper, Diag::non_unit}, b, rows_, p_.b.cols.most,
                                    shared_.solved);
    }

private:
    static constexpr int kWidth = Team::kWidth;
    static constexpr int kChunk = 4;  // columns past the matrix's edge are skipped in chunks

    [[nodiscard]] __device__ bool has_row() const { return position_ >= 0; }

    __device__ void load_panel(int first) {
        const T* entry = &a_(Team::rank(), first);
        const int width = has_row() ? cols_ - first : 0;
#pragma unroll
        for (int c = 0; c < kWidth; ++c, entry += a_.ld) x_[c] = c < width ? load(entry) : T(0);
    }

    __device__ void store_panel(int first, int row) const {
        T* entry = &a_(row, first);
        const int width = has_row() ? cols_ - first : 0;
#pragma unroll
        for (int c = 0; c < kWidth; ++c, entry += a_.ld) {
            if (c < width) store(entry, x_[c]);
        }
    }

    template <class Visit>
    __device__ static void for_columns(int from, int width, Visit visit) {
#pragma unroll
        for (int chunk = 0; chunk < kWidth; chunk += kChunk) {
            if (chunk + kChunk <= from) continue;
            if (chunk > from && chunk >= width) break;
#pragma unroll
            for (int c = chunk; c < chunk + kChunk; ++c) {
                if (c >= from) visit(c);
            }
        }
    }

    __device__ void apply_earlier_steps(int first) {
        const int steps = std::min(first, rows_);
        const auto multiplier = [&](int j) {
            return j < position_ && j < steps ? load(&a_(Team::rank(), j)) : T(0);
        };
        T ahead[2] = {multiplier(0), multiplier(1)};
        Team::sync();
#pragma unroll 1
        for (int j = 0; j < steps; ++j) {
            const T factor = -ahead[0];
            ahead[0] = ahead[1];
            ahead[1] = multiplier(j + 2);
            T* const u = shared_.rows[j % 2].entries;
            if (position_ == j) for_columns(0, cols_ - first, [&](int c) { u[c] = x_[c]; });
            Team::sync();
            if (position_ > j)
                for_columns(0, cols_ - first,
                            [&](int c) { x_[c] = multiply_add(factor, u[c], x_[c]); });
        }
    }

    [[nodiscard]] __device__ bool is_pivot(T entry, int j) const {
        const auto claim = Claim<T>::of(entry, position_, j, p_.ipiv.exists());
        const bool wins = claim.template wins<Team::kLanes>();
        if (Team::warps() == 1) return wins;
        if (wins) shared_.of_warps[Team::warp()] = claim;
        Team::sync();
        return wins & (Claim<T>::best_of(Team::warps(), [&](int warp) {
                           return shared_.of_warps[warp];
                       }) == Team::warp());
    }

    __device__ void eliminate(int first) {
        const int width = cols_ - first;
#pragma unroll
        for (int step = 0; step < kWidth; ++step) {
            const int j = first + step;
            if (j >= std::min(rows_, cols_)) break;
            auto& u = shared_.rows[step % 2];
            if (is_pivot(x_[step], j)) {
                for_columns(step, width, [&](int c) { u.entries[c] = x_[c]; });
                u.position = position_;
            }
            Team::sync();
            const int pivot_row = u.position;
            const PivotDivider<T> divided{u.entries[step]};
            if (divided.pivot == T(0) && info_ == 0) info_ = j + 1;
            if (Team::rank() == j) my_pivot_ = pivot_row;
            if (has_row())
                position_ = position_ == pivot_row ? j : position_ == j ? pivot_row : position_;
            if (position_ <= j) continue;
            x_[step] = divided(x_[step]);
            for_columns(step + 1, width,
                        [&](int c) { x_[c] = multiply_add(-x_[step], u.entries[c], x_[c]); });
        }
    }

    const BatchLu<T>& p_;
    Index member_;
    DeviceMatrix<T> a_;
    Shared<T, Team>& shared_ = Team::template shared<Shared<T, Team>>();
    int rows_;
    int cols_;
    int position_;  // -1 without a row
    int my_pivot_ = 0;
    int info_ = 0;
    T x_[kWidth];
};

template <class T, class Team>
__global__ void __launch_bounds__(Team::kMostThreads, 512 / Team::kMostThreads)
    lu_kernel(const __grid_constant__ BatchLu<T> p) {
    Team::for_each_job(p.members, 1, [&](Index index, Index /*part*/, bool is_real) {
        Member<T, Team> member(p, index, is_real);
        member.factor();
        if (is_real && Team::rank() == 0) p.info[index] = member.info();
        if (!p.b.empty()) member.solve();
    });
}

template <Scalar T>
void lu(Queue& queue, const BatchLu<T>& p) {
    log_kernel("generic_batch_lu");
    const Index rows = threads_for(p.a.rows);
    with_row_team<T>(rows, [&]<class Team>(Team) {
        launch<lu_kernel<T, Team>>(
            queue, Team::template grid<Shared<T, Team>>(queue, p.members, 1, rows), p);
    });
}

}  // namespace

void install_batch_lu(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.lu = lu<T>; });
}

}  // namespace gemmlib::generic
