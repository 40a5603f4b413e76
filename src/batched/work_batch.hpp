// Workspace for the members of a batch.
#pragma once

#include "src/ops/batched/batch.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::batched {

// A matrix for each member.
template <class T>
class WorkBatch {
public:
    WorkBatch(Queue& queue, Index rows, Index cols, Index count)
        : count_(count),
          memory_(queue, bytes_of<T>(pitch_for(rows) * cols, count)),
          view_{nullptr, memory_.as<T>(), pitch_for(rows) * cols,
                {rows},  {cols},          {pitch_for(rows)}} {}

    [[nodiscard]] Batch<T> view() const { return view_; }
    [[nodiscard]] Members members() const { return {count_}; }
    [[nodiscard]] DeviceMatrix<T> side_by_side() const {
        return {view_.first, view_.rows.most, view_.cols.most * count_, view_.ld.all};
    }

private:
    // Small members cannot afford whole cache lines.
    static Index pitch_for(Index rows) {
        return rows > 512  ? padded_ld<T>(rows)
               : rows > 16 ? round_up(rows, 4)
                           : std::max<Index>(rows, 1);
    }

    Index count_;
    Workspace memory_;
    Batch<T> view_;
};

// One that can be handed on, or released early.
template <class T>
using OwnedBatch = std::unique_ptr<WorkBatch<T>>;

template <class T>
OwnedBatch<T> owned_batch(Queue& queue, Index rows, Index cols, Index count) {
    return std::make_unique<WorkBatch<T>>(queue, rows, cols, count);
}

}  // namespace gemmlib::batched
