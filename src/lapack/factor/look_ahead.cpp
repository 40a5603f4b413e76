#include "src/lapack/factor/look_ahead.hpp"

#include "src/core/blocks.hpp"
#include "src/dispatch/batch_planner.hpp"
#include "src/runtime/trace.hpp"

namespace gemmlib {
namespace {

std::vector<Range> panels_in(Range cols, const FactorShape& shape, const FactorPlan& plan) {
    std::vector<Range> panels;
    for (Range left{cols.begin, std::min(cols.end, shape.steps())}; left.size() > 0;
         left.begin = panels.back().end) {
        const Range panel = head(left, plan.width_with(cols.end - left.begin));
        // As a panel of their own, the graded columns have their update hidden by the next.
        const Range graded =
            shape.is_triangular && plan.looks_ahead ? graded_head(panel, shape.rows) : panel;
        panels.push_back(graded);
        if (graded.end < panel.end) panels.push_back({graded.end, panel.end});
    }
    return panels;
}

}  // namespace

template <Scalar T>
LookAhead<T>::LookAhead(const PanelContext<T>& context, Queue& update_queue, PanelMethod<T>& method,
                        FactorResults<T> results)
    : context_(context),
      panel_queue_(context.queue),
      update_queue_(update_queue),
      method_(method),
      results_(results) {
    if (results.info != nullptr)
        panel_queue_.backend().fill(results.info, 0, sizeof(magma_int_t), panel_queue_.stream());
    if (&panel_queue_ != &update_queue_) updated_.emplace(update_queue).record();
}

template <Scalar T>
void LookAhead<T>::factor(ColumnBlock<T> a, Range cols) {
    const std::vector<Range> panels = panels_in(cols, context_.shape, context_.plan);
    for (std::size_t i = 0; i < panels.size(); ++i) {
        const Range panel = panels[i];
        if (try_finish(a, {panel.begin, cols.end})) {
            interchange(panel_queue_, results_.ipiv, {panel.begin, context_.shape.steps()}, a,
                        {cols.begin, panel.begin});
            return;
        }
        factor_panel(a, panel);
        const Range next =
            updated_ && i + 1 < panels.size() ? panels[i + 1] : Range{panel.end, panel.end};
        update(a, panel, {a, next}, std::array{Columns{a, {next.end, cols.end}}});
        interchange(update_queue_, results_.ipiv, panel, a, {cols.begin, panel.begin});
    }
    join();
}

template <Scalar T>
bool LookAhead<T>::try_finish(ColumnBlock<T> a, Range left) {
    const FactorShape& shape = context_.shape;
    const MemberWork work = results_.tau == nullptr ? MemberWork::lu : MemberWork::qr;
    if (context_.host != nullptr || left.end < shape.cols || shape.is_transposed ||
        (results_.ipiv == nullptr && results_.tau == nullptr) ||
        !factors_by_wavefront(panel_queue_.info,
                              {work, kPrecision<T>, shape.rows - left.begin, left.size(), 1}))
        return false;
    join();
    const TraceScope stage("panel", panel_queue_);
    return method_.try_finish(a, left, results_);
}

// The CPU's panel is traced on the host.
template <Scalar T>
void LookAhead<T>::factor_panel(ColumnBlock<T> a, Range panel) {
    const std::optional<TraceScope> stage =
        context_.host == nullptr ? std::make_optional<TraceScope>("panel", panel_queue_)
                                 : std::nullopt;
    method_.factor_panel(a, panel, results_);
}

template <Scalar T>
void LookAhead<T>::update(ColumnBlock<T> factored, Range panel, Columns next,
                          std::span<const Columns> rest) {
    const auto apply = [&](Queue& queue, const Columns& right) {
        if (right.cols.size() == 0) return;
        const TraceScope stage("update", queue);
        method_.apply(queue, factored, panel, right.a, right.cols);
    };
    // Each wait costs the host time, even in a graph, so only long interchanges start early.
    const bool swaps_early = results_.ipiv != nullptr && context_.shape.rows > 3000;
    if (swaps_early) update_queue_.wait_for(panel_queue_);
    if (updated_) panel_queue_.wait_for(*updated_);
    interchange(panel_queue_, results_.ipiv, panel, next.a, next.cols);
    apply(panel_queue_, next);
    if (!swaps_early) update_queue_.wait_for(panel_queue_);
    for (const Columns& right : rest)
        interchange(update_queue_, results_.ipiv, panel, right.a, right.cols);
    // Otherwise the large product would start first, and keep the small one waiting.
    if (swaps_early) update_queue_.wait_for(panel_queue_);
    for (const Columns& right : rest) apply(update_queue_, right);
    if (updated_) updated_->record();
}

#define INSTANTIATE(T) template class LookAhead<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
