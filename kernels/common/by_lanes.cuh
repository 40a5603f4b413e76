// A few lanes read or write a matrix whose sides are at most as long as their number. Neighbouring
// lanes take neighbours in memory, whichever way it lies.
#pragma once

#include "kernels/common/pack.cuh"

namespace gemmlib {

// Calls run(lines, place). Lanes run down `lines`, which is A or its transpose, and place(lane,
// line) is an entry's (i, j). Each way is compiled apart, so that a place costs nothing.
template <class T, class Run>
__device__ void with_lines(Strided<T> a, Run run) {
    if (std::abs(a.row_stride) == 1) {
        run(a, [](int lane, int line) { return std::pair{lane, line}; });
    } else {
        run(a.transposed(), [](int lane, int line) { return std::pair{line, lane}; });
    }
}

// Calls visit(i, j, entry) for a part of it.
template <int kLanes, class T, class Visit>
__device__ void read_by_lanes(Strided<const T> a, DiagonalBand part, Visit visit) {
    constexpr int kInFlight = std::min(kLanes, sizeof(T) == 4 ? 32 : 16);
    const int rank = thread_index() % kLanes;
    const DiagonalBand across = std::abs(a.row_stride) == 1 ? part.transposed() : part;
    with_lines(a, [&](Strided<const T> lines, auto place) {
        const Range mine = across.rows_of({rank, rank + 1}, rank < lines.rows ? lines.cols : 0);
        const int begin = static_cast<int>(mine.begin);
        const int end = static_cast<int>(mine.end);
        const T* source = &lines(rank, 0);
#pragma unroll 1
        for (int first = 0; first < std::min(end, kLanes); first += kInFlight) {
            T entries[kInFlight];
#pragma unroll
            for (int e = 0; e < kInFlight; ++e, source += lines.col_stride) {
                if (first + e >= begin && first + e < end)
                    entries[e] = load_global_pack<1>(source).at[0];
            }
#pragma unroll
            for (int e = 0; e < kInFlight; ++e) {
                const auto [i, j] = place(rank, first + e);
                if (first + e >= begin && first + e < end) visit(i, j, entries[e]);
            }
        }
    });
}

// Sets entry (i, j) to entry_at(i, j).
template <int kLanes, class T, class EntryAt>
__device__ void write_by_lanes(Strided<T> a, EntryAt entry_at) {
    const int rank = thread_index() % kLanes;
    with_lines(a, [&](Strided<T> lines, auto place) {
        const int count = rank < lines.rows ? static_cast<int>(lines.cols) : 0;
        Strided<T> rest = lines;
#pragma unroll 4
        for (int line = 0; line < count; ++line, rest.data += lines.col_stride) {
            const auto [i, j] = place(rank, line);
            rest.set(rank, 0, entry_at(i, j));
        }
    });
}

}  // namespace gemmlib
