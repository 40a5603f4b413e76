// LU of a member that fits a warp, or part of one. A lane holds a row, and pivot rows travel by
// shuffles, which take half the time of a trip through shared memory.
#include "kernels/common/arch/occupancy.cuh"
#include "kernels/common/pivot_key.cuh"
#include "kernels/generic/batched/single_kernel.cuh"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 128;

// For a pivot outside the safe range. A true division is a call, which would cost registers.
template <class T>
__device__ T scaled_quotient(T entry, T pivot) {
    constexpr Real<T> kLeap = static_cast<Real<T>>(sizeof(Real<T>) == 4 ? 0x1p100 : 0x1p600);
    const Real<T> scale = abs1(pivot) < 1 ? kLeap : 1 / kLeap;
    if (pivot == T(0)) return entry;
    return std::isnan(abs1(pivot)) ? pivot : entry * scale * reciprocal_if_safe(pivot * scale);
}

// Returns info, and leaves in `position` where this lane's row went.
template <class T, int kLanes, int kWidth>
__device__ int factor(const BatchLu<T>& p, Index member, int& position) {
    constexpr int kTail = kWidth < 32 ? 2 : 4;  // columns that are skipped if the member lacks them
    const DeviceMatrix<T> a = p.a[member];
    const int rank = thread_index() % kLanes;
    const auto cols = static_cast<int>(p.a.cols.most);
    const int steps = std::min(static_cast<int>(p.a.rows.most), cols);
    const int width = position < 0 ? 0 : cols;
    magma_int_t* const pivots = p.ipiv.exists() ? p.ipiv[member].data : nullptr;
    T x[kWidth];
    T* entry = &a(rank, 0);
#pragma unroll
    for (int c = 0; c < kWidth; ++c, entry += a.ld) x[c] = c < width ? load(entry) : T(0);

    int info = 0;
    int my_pivot = 0;
#pragma unroll
    for (int j = 0; j < kWidth; ++j) {
        if (j >= steps) break;
        const unsigned winners =
            PivotKey<T>::of(x[j], position, j, p.ipiv.exists()).template winners<kLanes>();
        const int owner =
            31 - __clz(winners << (32 - kLanes - lane_index() / kLanes * kLanes)) - (32 - kLanes);
        const int pivot_row = shuffle(position, owner, kLanes);
        T reciprocal = shuffle(reciprocal_if_safe(x[j]), owner, kLanes);
        position = position < 0            ? position
                   : position == pivot_row ? j
                   : position == j         ? pivot_row
                                           : position;
        my_pivot = rank == j ? pivot_row : my_pivot;
        T multiplier = x[j] * reciprocal;
        if (__builtin_expect(__all_sync(~0U, reciprocal != T(0)) == 0, false)) {
            const T pivot = shuffle(x[j], owner, kLanes);
            if (reciprocal == T(0)) multiplier = scaled_quotient(x[j], pivot);
            if (pivot == T(0) && info == 0) info = j + 1;
        }
        const bool is_below = position > j;
        if (is_below) x[j] = multiplier;
        // A finished row adds a vanishing multiple of itself, which is cheaper than leaving it out
        // and keeps an infinite entry as it is.
        const T factor = is_below ? -multiplier : T(std::numeric_limits<Real<T>>::min());
        const int source = is_below ? owner : rank;
#pragma unroll
        for (int c = j + 1; c < kWidth; ++c) {
            if (c == std::max(j + 1, kWidth - kTail) && cols <= kWidth - kTail) break;
            x[c] = multiply_add(factor, shuffle(x[c], source, kLanes), x[c]);
        }
    }

    entry = &a(std::max(position, 0), 0);
#pragma unroll
    for (int c = 0; c < kWidth; ++c, entry += a.ld) {
        if (c < width) store(entry, x[c]);
    }
    if (position >= 0 && rank < cols && pivots != nullptr) pivots[rank] = my_pivot + 1;
    return info;
}

// Enough registers for the row and 40 more.
template <class T, int kWidth>
constexpr int kResident = resident_blocks(kThreads, kWidth * sizeof(T) / 4 + 40);

// A solve needs a lane for each row of a stretch.
template <int kLanes>
constexpr bool kMaySolve = kLanes >= 8;

template <class T, int kLanes, int kWidth>
__global__ void __launch_bounds__(kThreads, kResident<T, kWidth>)
    lu_kernel(const __grid_constant__ BatchLu<T> p) {
    using Team = RowTeam<T, kLanes>;
    const Index mine = (Index{blockIdx.x} * kThreads + threadIdx.x) / kLanes;
    const Index member = std::min(mine, p.members.most - 1);
    int position = mine == member && Team::rank() < p.a.rows.most ? Team::rank() : -1;
    const int info = factor<T, kLanes, kWidth>(p, member, position);
    if (position == 0) p.info[member] = info;
    if constexpr (kMaySolve<kLanes>) {
        if (!p.b.empty())
            solve_after_lu<Team>(p, member, position, info, Team::template shared<SolvedRows<T>>());
    }
}

template <class T, int kLanes, int kWidth>
void start(Queue& queue, const BatchLu<T>& p) {
    log_kernel("generic_warp_lu");
    using Team = RowTeam<T, kLanes>;
    Grid grid = Team::template grid<SolvedRows<T>>(queue, p.members, 1, kLanes);
    if (!kMaySolve<kLanes>) grid.shared_bytes = 0;
    launch<lu_kernel<T, kLanes, kWidth>>(queue, grid, p);
}

}  // namespace

template <Scalar T>
bool try_warp_lu(Queue& queue, const BatchLu<T>& p) {
    const Index size = std::max(p.a.rows.most, p.a.cols.most);
    if (size > 32 || p.a.rows.each != nullptr) return false;
    (size <= 2 && p.b.empty()   ? start<T, 2, 2>
     : size <= 4 && p.b.empty() ? start<T, 4, 4>
     : size <= 8                ? start<T, 8, 8>
     : size <= 12               ? start<T, 16, 12>
     : size <= 16               ? start<T, 16, 16>
     : size <= 20               ? start<T, 32, 20>
     : size <= 24               ? start<T, 32, 24>
                                : start<T, 32, 32>)(queue, p);
    return true;
}

#define INSTANTIATE(T) template bool try_warp_lu(Queue&, const BatchLu<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::generic
