// A few lanes read or write a matrix whose sides are at most as long as their number. Neighbouring
// lanes take neighbours in memory, whichever way it lies.
#pragma once

#include "kernels/common/pack.cuh"

namespace gemmlib {

// Calls visit(i, j, entry) for a part of it.
template <int kLanes, class T, class Visit>
__device__ void read_by_lanes(Strided<const T> a, DiagonalBand part, Visit visit) {
    constexpr int kInFlight = std::min(kLanes, 16);
    const bool runs_down = std::abs(a.row_stride) == 1;
    const Strided<const T> lines = runs_down ? a : a.transposed();
    const int rank = thread_index() % kLanes;
    const Range mine = (runs_down ? part.transposed() : part)
                           .rows_of({rank, rank + 1}, rank < lines.rows ? lines.cols : 0);
    const auto [begin, end] = std::pair{static_cast<int>(mine.begin), static_cast<int>(mine.end)};
    const T* source = &lines(rank, 0);
#pragma unroll 1
    for (int first = 0; first < end; first += kInFlight) {
        T entries[kInFlight];
#pragma unroll
        for (int e = 0; e < kInFlight; ++e, source += lines.col_stride) {
            if (first + e >= begin && first + e < end)
                entries[e] = load_global_pack<1>(source).at[0];
        }
#pragma unroll
        for (int e = 0; e < kInFlight; ++e) {
            if (first + e >= begin && first + e < end)
                visit(runs_down ? rank : first + e, runs_down ? first + e : rank, entries[e]);
        }
    }
}

// Sets entry (i, j) to entry_at(i, j).
template <int kLanes, class T, class EntryAt>
__device__ void write_by_lanes(Strided<T> a, EntryAt entry_at) {
    const bool runs_down = std::abs(a.row_stride) == 1;
    const Strided<T> lines = runs_down ? a : a.transposed();
    const int rank = thread_index() % kLanes;
    const int count = rank < lines.rows ? static_cast<int>(lines.cols) : 0;
#pragma unroll 4
    for (int line = 0; line < count; ++line)
        lines.set(rank, line, entry_at(runs_down ? rank : line, runs_down ? line : rank));
}

}  // namespace gemmlib
