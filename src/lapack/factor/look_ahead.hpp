// The schedule of a right-looking factorization. The next panel is updated first, so that it can be
// factored while the rest is updated. It owns nothing, and never waits on the host.
#pragma once

#include <span>

#include "src/lapack/factor/panel_method.hpp"

namespace gemmlib {

// Applies the row interchanges of some steps, if there are any, to columns outside their panels.
template <Scalar T>
void interchange(Queue& queue, const magma_int_t* ipiv, Range steps, ColumnBlock<T> a, Range cols) {
    if (ipiv == nullptr || steps.size() <= 0 || cols.size() == 0) return;
    queue.kernels<T>().swap_rows(queue, {ipiv, steps}, a.block({0, a.rows()}, cols));
}

template <Scalar T>
class LookAhead {
public:
    struct Columns {
        ColumnBlock<T> a;
        Range cols;
    };

    // Panels go on the context's queue. If the updates do too, nothing overlaps. It clears info.
    LookAhead(const PanelContext<T>& context, Queue& update_queue, PanelMethod<T>& method,
              FactorResults<T> results);

    // Factors columns that all earlier ones have been applied to, and ends with join().
    void factor(ColumnBlock<T> a, Range cols);

    // Its steps, for a driver whose columns do not lie together.
    void factor_panel(ColumnBlock<T> a, Range panel);
    void update(ColumnBlock<T> factored, Range panel, Columns next, std::span<const Columns> rest);
    // The panel queue waits for the updates.
    void join() { panel_queue_.wait_for(update_queue_); }

private:
    // Whether one kernel has factored all these columns, which are the last.
    bool try_finish(ColumnBlock<T> a, Range left);

    const PanelContext<T>& context_;
    Queue& panel_queue_;
    Queue& update_queue_;
    PanelMethod<T>& method_;
    const FactorResults<T> results_;
    std::optional<Event> updated_;  // if the queues are two
};

}  // namespace gemmlib
