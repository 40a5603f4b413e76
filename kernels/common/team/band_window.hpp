// The columns of a band matrix that a team works on for a few steps.
#pragma once

#include <array>

#include "kernels/common/team/team.hpp"
#include "src/core/unroll.hpp"
#include "src/ops/band/band_jobs.hpp"

namespace gemmlib::team {

// Rows and columns count from a diagonal entry.
template <class T>
struct BandView {
    T* corner;
    int row_stride;
    int col_stride;

    constexpr T& operator()(int i, int j) const {
        return *Strided<T>::aligned(corner + Index{i} * row_stride + Index{j} * col_stride);
    }
};

template <class T>
class BandWindow {
public:
    // It has these columns from their first diagonal entry down, with `above` and `below` diagonals
    // beside the main one.
    constexpr BandWindow(Strided<T> a, Range cols, Index above, Index below)
        : home_{&a(cols.begin, cols.begin), static_cast<int>(a.row_stride),
                static_cast<int>(a.col_stride)},
          view_(home_),
          cols_(static_cast<int>(cols.size())),
          above_(static_cast<int>(std::min(above, cols.size() - 1))),
          below_(static_cast<int>(below)),
          bottom_(static_cast<int>(std::min(a.rows - cols.begin, cols.size() + below))) {}

    [[nodiscard]] constexpr BandView<T> view() const { return view_; }
    [[nodiscard]] constexpr int cols() const { return cols_; }
    // Where column j's entries end.
    [[nodiscard]] constexpr int end_of(int j) const { return std::min(j + below_ + 1, bottom_); }

    // The caller syncs.
    template <class Team>
    GEMMLIB_TEAM void stage(Team& team, T* scratch) {
        const auto pitch = static_cast<int>(BandStride::pitch(above_ + below_ + 1));
        view_ = {scratch + above_, 1, pitch - 1};
        move(team, home_, view_);
    }

    template <class Team>
    GEMMLIB_TEAM void unstage(Team& team) const {
        move(team, view_, home_);
    }

private:
    template <class Team>
    GEMMLIB_TEAM void move(Team& team, BandView<T> source, BandView<T> target) const {
        constexpr int kBatch = 8;  // of loads in flight
        const int height = above_ + below_ + 1;
        const int down = std::min(round_up(height, 32), static_cast<int>(team.threads.size));
        const ThreadGroup rows{static_cast<int>(team.threads.rank) % down, down};
        const ThreadGroup batches{static_cast<int>(team.threads.rank) / down,
                                  static_cast<int>(team.threads.size) / down};
        if (batches.rank == batches.size) return;
        in_turns(batches, 0, ceil_div(cols_, kBatch), [&](int batch) {
            in_turns(rows, -above_, below_ + 1, [&](int offset) {
                const int begin = std::max(batch * kBatch, -offset);
                const int end = std::min({batch * kBatch + kBatch, bottom_ - offset, cols_});
                std::array<T, kBatch> entries = {};
                GEMMLIB_UNROLL
                for (int k = 0; k < kBatch; ++k) {
                    if (begin + k < end) entries[k] = source(begin + k + offset, begin + k);
                }
                GEMMLIB_UNROLL
                for (int k = 0; k < kBatch; ++k) {
                    if (begin + k < end) target(begin + k + offset, begin + k) = entries[k];
                }
            });
        });
    }

    BandView<T> home_;
    BandView<T> view_;
    int cols_;
    int above_;
    int below_;
    int bottom_;
};

}  // namespace gemmlib::team
