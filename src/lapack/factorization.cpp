#include "src/lapack/factorization.hpp"

#include "src/blas/entries.hpp"
#include "src/core/log.hpp"
#include "src/dispatch/machine.hpp"
#include "src/runtime/trace.hpp"

namespace gemmlib {
namespace {

// Unlike padded_ld, it never adds much to a short column, since memory may be short.
Index aligned_ld(Index rows) {
    return rows < 128 ? rows : round_up(rows, 32);
}

template <Scalar T>
std::optional<Index> room_for(const Device& device, HostOrDeviceMatrix<T> a) {
    if (a.memory == Memory::device) return std::nullopt;
    return workspace_room(device) / Index{sizeof(T)};
}

}  // namespace

template <Scalar T>
Factorization<T>::Factorization(const DeviceSlot& rank, const char* name, HostOrDeviceMatrix<T> a,
                                bool is_transposed, PanelSite panels, bool has_cheap_panels)
    : device_(rank.group[rank.index]),
      a_(a),
      is_transposed_(is_transposed),
      rows_(is_transposed ? a.cols : a.rows),
      cols_(is_transposed ? a.rows : a.cols),
      steps_(std::min(rows_, cols_)),
      plan_(plan_factorization(rank.group.lead().target,
                               {kPrecision<T>, rows_, cols_, panels, has_cheap_panels,
                                room_for(device_, a), rank.group.size()})),
      panel_queue_(device_, Role::panel),
      update_queue_(device_, Role::update),
      info_(*panel_queue_, sizeof(magma_int_t)) {
    log_kernel(std::array{"host_", "hybrid_", "native_"}[static_cast<int>(plan_.kind)], name);
    if (plan_.is_out_of_core()) log_kernel("out_of_core");
    if (!is_native() && !device_.backend.device_memory_is_host_memory())
        host_panel_.emplace(device_, rows_, plan_.widest);
    if (is_in_place()) return;
    const DeviceMatrix<T> shape = slabs_at(nullptr);
    slabs_ = std::make_unique<Workspace>(*panel_queue_, bytes_of<T>(shape.ld, shape.cols));
}

// All the columns that the device holds at once, as they are stored.
template <Scalar T>
DeviceMatrix<T> Factorization<T>::slabs_at(T* data) const {
    const Index all = devices() > 1            ? plan_.columns_held(cols_) + 2 * plan_.slab
                      : plan_.is_out_of_core() ? 2 * (plan_.slab + plan_.piece)
                                               : cols_;
    return is_transposed_ ? DeviceMatrix<T>{data, all, rows_, aligned_ld(all)}
                          : DeviceMatrix<T>{data, rows_, all, aligned_ld(rows_)};
}

template <Scalar T>
bool Factorization<T>::is_in_place() const {
    return a_.is_within_reach(device_) && !plan_.is_out_of_core() && devices() == 1;
}

template <Scalar T>
void Factorization<T>::clear_info() {
    panel_queue_->backend().fill(info_.as<void>(), 0, sizeof(magma_int_t), panel_queue_->stream());
}

template <Scalar T>
Index Factorization<T>::await_info() {
    magma_int_t info = 0;
    if (is_native())
        copy(*panel_queue_, column<Memory::device>(info_.as<magma_int_t>(), 1),
             column<Memory::host>(&info, 1));
    panel_queue_->synchronize();
    return is_native() ? info : host_info_;
}

template <Scalar T>
Index Factorization<T>::run() {
    clear_info();
    if (is_in_place()) {
        prepare(slab_of({0, cols_}), {0, cols_});
        factor_with_look_ahead(slab_of({0, cols_}), {0, cols_});
        copy_results_to_host();
    } else {
        factor_slab_by_slab();
    }
    return await_info();
}

template <Scalar T>
Index Factorization<T>::run_and_solve(HostOrDeviceMatrix<T> b) {
    if (plan_.is_out_of_core()) {
        log_kernel("host_solve");
        const BorrowedQueue host(cpu_device());
        const Index info = run();
        if (info == 0)
            solve(*host, a_.template in<Memory::device>(), b.template in<Memory::device>());
        return info;
    }
    Staged<T> x(*panel_queue_, b);
    const Index info = run();
    if (info != 0 || b.empty()) return info;
    const ColumnBlock<T> factors = slab_of({0, cols_});
    for (const Range slab : blocks_of({0, is_in_place() ? 0 : cols_}, plan_.slab))
        interchange(*panel_queue_, {slab.end, steps_}, factors, slab);
    solve(*panel_queue_, factors.stored, x.fetch_all());
    x.deliver_all();
    x.finish();
    return 0;
}

// The CPU's panel is a stage of its own.
template <Scalar T>
void Factorization<T>::factor_panel_as_stage(ColumnBlock<T> a, Range panel) {
    const std::optional<TraceScope> stage =
        is_native() ? std::make_optional<TraceScope>("panel", *panel_queue_) : std::nullopt;
    factor_panel(a, panel);
}

// The next panel is updated first, so that it can be factored while the update queue updates the
// rest. `updated` marks the end of that.
template <Scalar T>
void Factorization<T>::update_after(ColumnBlock<T> factored, Range panel, Columns next,
                                    std::span<const Columns> rest, const Event& updated) {
    const auto update = [&](Queue& queue, const Columns& right) {
        if (right.cols.size() == 0) return;
        const TraceScope stage("update", queue);
        apply(queue, factored, panel, right.a, right.cols);
    };
    update_queue_->wait_for(*panel_queue_);
    panel_queue_->wait_for(updated);
    interchange(*panel_queue_, panel, next.a, next.cols);
    update(*panel_queue_, next);
    for (const Columns& right : rest) interchange(*update_queue_, panel, right.a, right.cols);
    // Otherwise the large product would start first, and keep the small one waiting.
    update_queue_->wait_for(*panel_queue_);
    for (const Columns& right : rest) update(*update_queue_, right);
    updated.record();
}

// Right-looking.
template <Scalar T>
void Factorization<T>::factor_with_look_ahead(ColumnBlock<T> a, Range cols) {
    const auto panel_from = [&](Index first) {
        return head({first, std::max(first, std::min(cols.end, steps_))},
                    plan_.width_with(cols.end - first));
    };
    const Event updated(*update_queue_);
    for (Range panel = panel_from(cols.begin); panel.size() > 0; panel = panel_from(panel.end)) {
        factor_panel_as_stage(a, panel);
        const Range next = panel_from(panel.end);
        update_after(a, panel, {a, next}, std::array{Columns{a, {next.end, cols.end}}}, updated);
        interchange(*update_queue_, panel, a, {cols.begin, panel.begin});
    }
    panel_queue_->wait_for(*update_queue_);
}

// Left-looking. While the device works on one slab, the one before it leaves and the next arrives.
template <Scalar T>
void Factorization<T>::factor_slab_by_slab() {
    const ColumnBlock<T, Memory::host> host{a_.template in<Memory::host>(), is_transposed_};
    const BorrowedQueue host_queue(cpu_device());
    HostTransfer transfer(device_, host.stored, stored_part());
    const Event applied(*panel_queue_);
    const auto upload = [&](Range cols) {
        transfer.uploads().wait_for(applied);
        if (plan_.is_out_of_core()) transfer.uploads().wait_for(transfer.downloads());
        transfer.upload(host.block(rows_of(cols), cols), slab_of(cols).block(rows_of(cols), cols));
    };
    const auto download = [&](Range cols) {
        transfer.download(slab_of(cols).block(rows_of(cols), cols),
                          host.block(rows_of(cols), cols));
    };

    const std::vector<Range> slabs = blocks_of({0, cols_}, plan_.slab);
    applied.record();
    upload(slabs.front());
    for (std::size_t s = 0; s < slabs.size(); ++s) {
        panel_queue_->wait_for(transfer.uploads());
        prepare(slab_of(slabs[s]), slabs[s]);
        apply_slabs_before(slabs[s], transfer);
        // Out of core, the next slab takes the place of the previous one.
        if (plan_.is_out_of_core()) applied.record();
        factor_with_look_ahead(slab_of(slabs[s]), slabs[s]);
        if (s > 0) download(slabs[s - 1]);
        if (s + 1 < slabs.size()) upload(slabs[s + 1]);
        transfer.downloads().wait_for(*panel_queue_);
    }
    download(slabs.back());
    copy_results_to_host();
    transfer.downloads().synchronize();
    panel_queue_->synchronize();
    for (const Range slab : slabs)
        interchange(*host_queue, {slab.end, steps_}, {a_.template in<Memory::device>()}, slab);
}

template <Scalar T>
void Factorization<T>::apply_slabs_before(Range cols, HostTransfer& transfer) {
    const ColumnBlock<T, Memory::host> host{a_.template in<Memory::host>(), is_transposed_};
    const ColumnBlock<T> a = slab_of(cols);
    const TraceScope stage("update", *panel_queue_);
    const std::array<Event, 2> used{Event(*panel_queue_), Event(*panel_queue_)};
    for (const Event& event : used) event.record();
    Index turn = 0;
    for (const Range earlier : blocks_of({0, std::min(cols.begin, steps_)}, plan_.slab)) {
        interchange(*panel_queue_, earlier, a, cols);
        if (!plan_.is_out_of_core() || earlier.begin + plan_.slab == cols.begin) {
            apply_earlier(slab_of(earlier), earlier, a, cols);
            continue;
        }
        for (const Range piece : blocks_of(earlier, plan_.piece)) {
            turn = 1 - turn;
            const ColumnBlock<T> factored =
                buffer(piece.begin, 2 * plan_.slab + turn * plan_.piece, plan_.piece);
            const Range rows{std::max(piece.begin, rows_of(cols).begin), rows_};
            transfer.uploads().wait_for(used[turn]);
            transfer.upload(host.block(rows, piece), factored.block(rows, piece));
            panel_queue_->wait_for(transfer.uploads());
            apply_earlier(factored, piece, a, cols);
            used[turn].record();
        }
    }
}

// The columns from `offset` on of the device's memory, standing for those from `first_col` on.
template <Scalar T>
ColumnBlock<T> Factorization<T>::buffer(Index first_col, Index offset, Index width) const {
    const ColumnBlock<T> whole{slabs_at(slabs_->as<T>()), is_transposed_};
    return {whole.block({0, rows_}, {offset, offset + width}), is_transposed_, first_col};
}

template <Scalar T>
ColumnBlock<T> Factorization<T>::slab_of(Range cols) const {
    if (is_in_place()) return {a_.template in<Memory::device>(), is_transposed_};
    if (!plan_.is_out_of_core()) return buffer(0, 0, cols_);
    return buffer(cols.begin, cols.begin / plan_.slab % 2 * plan_.slab, plan_.slab);
}

template <Scalar T>
void Factorization<T>::factor_on_host(DeviceMatrix<T> block, Index step,
                                      const std::function<Index(HostMatrix<T>)>& factor) {
    HostMatrix<T> panel{block.data, block.rows, block.cols, block.ld};
    if (host_panel_) {
        panel = host_panel_->view().block({0, block.rows}, {0, block.cols});
        copy(*panel_queue_, block, panel);
        panel_queue_->synchronize();
    }
    const TraceScope stage("panel");
    const Index info = factor(panel);
    if (host_info_ == 0 && info != 0) host_info_ = step + info;
    if (!host_panel_) return;
    if (!is_triangular()) return copy(*panel_queue_, panel, block);
    const DeviceMatrix<T> factored =
        host_panel_->from_device().block({0, block.rows}, {0, block.cols});
    gemmlib::apply(*panel_queue_,
                   Combine<T>{strided(block), {strided(factored)}, {}, stored_part()});
}

#define INSTANTIATE(T) template class Factorization<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
