#include "src/lapack/factor/streamed.hpp"

#include "src/dispatch/machine.hpp"

namespace gemmlib {

template <Scalar T>
StreamedFactorization<T>::StreamedFactorization(Queue& queue, const Factorization<T>& what,
                                                const FactorPlan& plan, HostMatrix<T> a,
                                                const MirroredResults<T>& results)
    : parent_(queue),
      shape_(what.shape),
      plan_(plan),
      host_{a, shape_.is_transposed},
      results_(results),
      store_(queue, shape_, plan.is_out_of_core() ? 2 * (plan.slab + plan.piece) : shape_.cols),
      factorizer_(queue, what, plan),
      queue_(factorizer_.queue()),
      transfer_(queue.device, a, shape_.stored_part()) {
    if (plan.is_out_of_core()) log_kernel("out_of_core");
}

template <Scalar T>
Index StreamedFactorization<T>::run() {
    const BorrowedQueue host_queue(cpu_device());
    LookAhead<T> look_ahead = factorizer_.look_ahead(results_.on_device());
    const Event applied(queue_);
    const auto upload = [&](Range cols) {
        const Range rows = shape_.rows_of(cols);
        transfer_.uploads().wait_for(applied);
        if (plan_.is_out_of_core()) transfer_.uploads().wait_for(transfer_.downloads());
        transfer_.upload(host_.block(rows, cols), slab_of(cols).block(rows, cols));
    };
    const auto download = [&](Range cols) {
        const Range rows = shape_.rows_of(cols);
        transfer_.download(slab_of(cols).block(rows, cols), host_.block(rows, cols));
    };

    const std::vector<Range> slabs = blocks_of({0, shape_.cols}, plan_.slab);
    applied.record();
    upload(slabs.front());
    for (std::size_t s = 0; s < slabs.size(); ++s) {
        queue_.wait_for(transfer_.uploads());
        factorizer_.method().prepare(slab_of(slabs[s]), slabs[s]);
        apply_slabs_before(slabs[s]);
        // Out of core, the next slab takes the place of the previous one.
        if (plan_.is_out_of_core()) applied.record();
        look_ahead.factor(slab_of(slabs[s]), slabs[s]);
        if (s > 0) download(slabs[s - 1]);
        if (s + 1 < slabs.size()) upload(slabs[s + 1]);
        transfer_.downloads().wait_for(queue_);
    }
    download(slabs.back());
    const Index info = results_.copy_results_to_host(queue_);
    transfer_.downloads().synchronize();
    const ColumnBlock<T> on_cpu{
        {host_.stored.data, host_.stored.rows, host_.stored.cols, host_.stored.ld}};
    for (const Range slab : slabs)
        interchange(*host_queue, results_.on_host().ipiv, {slab.end, shape_.steps()}, on_cpu, slab);
    return info;
}

template <Scalar T>
DeviceMatrix<T> StreamedFactorization<T>::factors() const {
    const ColumnBlock<T> all = slab_of({0, shape_.cols});
    for (const Range slab : blocks_of({0, shape_.cols}, plan_.slab))
        interchange(parent_, results_.on_device().ipiv, {slab.end, shape_.steps()}, all, slab);
    return all.stored;
}

// Out of core, all but the last of them come again, in pieces.
template <Scalar T>
void StreamedFactorization<T>::apply_slabs_before(Range cols) {
    const TraceScope stage("update", queue_);
    const std::array<Event, 2> used{Event(queue_), Event(queue_)};
    for (const Event& event : used) event.record();
    Index turn = 0;
    for (const Range earlier : blocks_of({0, std::min(cols.begin, shape_.steps())}, plan_.slab)) {
        interchange(queue_, results_.on_device().ipiv, earlier, slab_of(cols), cols);
        if (!plan_.is_out_of_core() || earlier.begin + plan_.slab == cols.begin) {
            apply_earlier(slab_of(earlier), earlier, cols);
            continue;
        }
        for (const Range piece : blocks_of(earlier, plan_.piece)) {
            turn = 1 - turn;
            const ColumnBlock<T> factored =
                store_.block(piece.begin, 2 * plan_.slab + turn * plan_.piece, plan_.piece);
            const Range rows{std::max(piece.begin, shape_.rows_of(cols).begin), shape_.rows};
            transfer_.uploads().wait_for(used[turn]);
            transfer_.upload(host_.block(rows, piece), factored.block(rows, piece));
            queue_.wait_for(transfer_.uploads());
            apply_earlier(factored, piece, cols);
            used[turn].record();
        }
    }
}

template <Scalar T>
void StreamedFactorization<T>::apply_earlier(ColumnBlock<T> factored, Range earlier,
                                             Range cols) const {
    PanelMethod<T>& method = factorizer_.method();
    for (const Range panel : blocks_of(earlier, method.widest_panel())) {
        method.load_panel(factored, panel, results_.on_device());
        method.apply(queue_, factored, panel, slab_of(cols), cols);
    }
}

template <Scalar T>
ColumnBlock<T> StreamedFactorization<T>::slab_of(Range cols) const {
    if (!plan_.is_out_of_core()) return store_.block(0, 0, shape_.cols);
    return store_.block(cols.begin, cols.begin / plan_.slab % 2 * plan_.slab, plan_.slab);
}

#define INSTANTIATE(T) template class StreamedFactorization<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
