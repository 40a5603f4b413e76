// LU of a whole member in one block, left-looking by panels. A row stays with its thread, which
// keeps track of where the interchanges have put it, and goes there at the end.
#include "kernels/common/pivot_key.cuh"
#include "kernels/generic/batched/single_kernel.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/factor/panels.hpp"

namespace gemmlib::generic {
namespace {

template <class T>
using Team = RowTeam<T, kWholeBlock>;

// Earlier steps that are applied between two pairs of syncs.
template <class T>
constexpr int kTogether = sizeof(T) == 16 ? 4 : 8;

template <class T>
struct Shared {
    // Two alternate, so one sync a step is enough.
    struct alignas(16) PivotRow {
        T entries[Team<T>::kWidth];
        T reciprocal;
        int position;
    } rows[2];
    // The pivot rows of earlier steps, and their own multipliers. Two sets alternate.
    struct alignas(16) Earlier {
        T u[kTogether<T>][Team<T>::kWidth];
        T l[kTogether<T>][kTogether<T>];
    } earlier[2];
    PivotKey<T> of_warps[Team<T>::kMostWarps];
    SolvedRows<T> solved;
};

// It is rare, and would be most of an unrolled step's code.
template <class T>
[[gnu::noinline]] __device__ T divided_with_care(T entry, T pivot) {
    return PivotDivider<T>{pivot}(entry);
}

template <class T>
class Member {
public:
    __device__ Member(const BatchLu<T>& p, Index member)
        : p_(p),
          member_(member),
          a_(p.a[member]),
          rows_(static_cast<int>(a_.rows)),
          cols_(static_cast<int>(a_.cols)),
          position_(Team<T>::rank() < a_.rows ? Team<T>::rank() : -1) {}

    __device__ void factor() {
        int first = 0;
        for (; first < cols_; first += kWidth) {
            load_panel(first);
            if (first > 0) apply_earlier_steps(first);
            eliminate(first);
            if (first + kWidth >= cols_) break;
            store_panel(first, Team<T>::rank());
        }
        for (; first >= 0; first -= kWidth) {
            store_panel(first, position_);
            if (first == 0) break;
            load_panel(first - kWidth);
            Team<T>::sync();
        }
        if (has_row() && Team<T>::rank() < cols_ && p_.ipiv.exists())
            p_.ipiv[member_](Team<T>::rank(), 0) = my_pivot_ + 1;
    }

    [[nodiscard]] __device__ int info() const { return info_; }
    [[nodiscard]] __device__ int position() const { return position_; }

private:
    static constexpr int kWidth = Team<T>::kWidth;
    static constexpr int kChunk = 4;  // columns past the matrix's edge are skipped in chunks

    [[nodiscard]] __device__ bool has_row() const { return position_ >= 0; }

    __device__ void load_panel(int first) {
        const T* entry = &a_(Team<T>::rank(), first);
        const int width = has_row() ? cols_ - first : 0;
#pragma unroll
        for (int c = 0; c < kWidth; ++c, entry += a_.ld) x_[c] = c < width ? load(entry) : T(0);
    }

    // Backwards, or the compiler would keep every address of load_panel in registers until here.
    __device__ void store_panel(int first, int row) const {
        T* entry = &a_(row, first + kWidth - 1);
        const int width = has_row() ? cols_ - first : 0;
#pragma unroll
        for (int c = kWidth - 1; c >= 0; --c, entry -= a_.ld) {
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

    // Each thread of the first warp substitutes in a column of the pivot rows.
    __device__ static void solve(typename Shared<T>::Earlier& rows) {
        const int c = Team<T>::rank();
        if (c >= kWidth) return;
        T u[kTogether<T>];
#pragma unroll
        for (int q = 0; q < kTogether<T>; ++q) {
            u[q] = rows.u[q][c];
#pragma unroll
            for (int k = 0; k < q; ++k) u[q] = multiply_add(-rows.l[q][k], u[k], u[q]);
        }
#pragma unroll
        for (int q = 1; q < kTogether<T>; ++q) rows.u[q][c] = u[q];
    }

    __device__ void apply_earlier_steps(int first) {
        const int steps = std::min(first, position_);
        const auto multiplier = [&](int j) {
            return j < steps ? load(&a_(Team<T>::rank(), j)) : T(0);
        };
        T l[kTogether<T>];
#pragma unroll
        for (int q = 0; q < kTogether<T>; ++q) l[q] = multiplier(q);
        Team<T>::sync();
#pragma unroll 1
        for (int j = 0; j < std::min(first, rows_); j += kTogether<T>) {
            auto& rows = shared_.earlier[j / kTogether<T> % 2];
            if (const int mine = position_ - j; mine >= 0 && mine < kTogether<T>) {
                for_columns(0, cols_ - first, [&](int c) { rows.u[mine][c] = x_[c]; });
#pragma unroll
                for (int q = 0; q < kTogether<T>; ++q) rows.l[mine][q] = l[q];
            }
            Team<T>::sync();
            solve(rows);
            Team<T>::sync();
#pragma unroll
            for (int q = 0; q < kTogether<T>; ++q) {
                const T factor = -std::exchange(l[q], multiplier(j + kTogether<T> + q));
                if (j + q < steps)
                    for_columns(0, cols_ - first,
                                [&](int c) { x_[c] = multiply_add(factor, rows.u[q][c], x_[c]); });
            }
        }
    }

    [[nodiscard]] __device__ bool is_pivot(T entry, int j) const {
        const auto key = PivotKey<T>::of(entry, position_, j, p_.ipiv.exists());
        const bool wins = key.template wins<Team<T>::kLanes>();
        if (Team<T>::warps() == 1) return wins;
        if (wins) shared_.of_warps[Team<T>::warp()] = key;
        Team<T>::sync();
        return wins & (PivotKey<T>::best_of(Team<T>::warps(), [&](int warp) {
                           return shared_.of_warps[warp];
                       }) == Team<T>::warp());
    }

    __device__ void eliminate(int first) {
        const int width = cols_ - first;
#pragma unroll
        for (int step = 0; step < kWidth; ++step) {
            const int j = first + step;
            if (j >= std::min(rows_, cols_)) break;
            auto& u = shared_.rows[step % 2];
            const T reciprocal = reciprocal_if_safe(x_[step]);
            if (is_pivot(x_[step], j)) {
                for_columns(step, width, [&](int c) { u.entries[c] = x_[c]; });
                u.reciprocal = reciprocal;
                u.position = position_;
            }
            Team<T>::sync();
            const int pivot_row = u.position;
            if (u.entries[step] == T(0) && info_ == 0) info_ = j + 1;
            if (Team<T>::rank() == j) my_pivot_ = pivot_row;
            if (has_row())
                position_ = position_ == pivot_row ? j : position_ == j ? pivot_row : position_;
            if (position_ <= j) continue;
            x_[step] = u.reciprocal == T(0) ? divided_with_care(x_[step], u.entries[step])
                                            : x_[step] * u.reciprocal;
            for_columns(step + 1, width,
                        [&](int c) { x_[c] = multiply_add(-x_[step], u.entries[c], x_[c]); });
        }
    }

    const BatchLu<T>& p_;
    Index member_;
    DeviceMatrix<T> a_;
    Shared<T>& shared_ = Team<T>::template shared<Shared<T>>();
    int rows_;
    int cols_;
    int position_;  // -1 without a row
    int my_pivot_ = 0;
    int info_ = 0;
    T x_[kWidth];
};

template <class T, bool kMaySolve>
__global__ void __launch_bounds__(kSingleKernelRows, 1)
    lu_kernel(const __grid_constant__ BatchLu<T> p) {
    Team<T>::for_each_job(p.members, 1, [&](Index index, Index /*part*/, bool /*is_real*/) {
        Member<T> member(p, index);
        member.factor();
        if (Team<T>::rank() == 0) p.info[index] = member.info();
        if (kMaySolve && !p.b.empty())
            solve_after_lu<Team<T>>(p, index, member.position(), member.info(),
                                    Team<T>::template shared<Shared<T>>().solved);
    });
}

template <Scalar T>
void lu(Queue& queue, const BatchLu<T>& p) {
    if (try_warp_lu(queue, p)) return;
    log_kernel("generic_block_lu");
    const Grid grid = Team<T>::template grid<Shared<T>>(queue, p.members, 1, p.a.rows.most);
    // Only rows of floats stay in their registers in a kernel that can also solve.
    if (p.b.empty()) return launch<lu_kernel<T, sizeof(T) == 4>>(queue, grid, p);
    launch<lu_kernel<T, true>>(queue, grid, p);
}

}  // namespace

void install_block_lu(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.lu = lu<T>; });
}

}  // namespace gemmlib::generic
