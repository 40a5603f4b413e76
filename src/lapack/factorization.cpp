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
std::optional<Index> room_for(const Device& device, Placed<T> a) {
    if (a.memory == Memory::device) return std::nullopt;
    return workspace_room(device) / Index{sizeof(T)};
}

}  // namespace

template <Scalar T>
Factorization<T>::Factorization(const Seat& seat, const char* name, Placed<T> a, bool is_transposed,
                                Panels panels, bool has_cheap_panels)
    : device_(seat.crew[seat.index]),
      a_(a),
      is_transposed_(is_transposed),
      rows_(is_transposed ? a.cols : a.rows),
      cols_(is_transposed ? a.rows : a.cols),
      steps_(std::min(rows_, cols_)),
      plan_(plan_factorization(seat.crew.lead().row,
                               {kPrecision<T>, rows_, cols_, panels, has_cheap_panels,
                                room_for(device_, a), seat.crew.size()})),
      urgent_(device_, Role::urgent),
      bulk_(device_, Role::bulk),
      info_(*urgent_, sizeof(magma_int_t)) {
    log_kernel(std::array{"host_", "hybrid_", "native_"}[static_cast<int>(plan_.kind)], name);
    if (plan_.is_out_of_core()) log_kernel("out_of_core");
    if (!is_native() && !device_.backend.device_memory_is_host_memory())
        host_panel_.emplace(device_, rows_, plan_.widest);
    if (is_in_place()) return;
    const DeviceMatrix<T> shape = slabs_at(nullptr);
    slabs_ = std::make_unique<Workspace>(*urgent_, bytes_of<T>(shape.ld, shape.cols));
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
    urgent_->backend().fill(info_.as<void>(), 0, sizeof(magma_int_t), urgent_->stream());
}

template <Scalar T>
Index Factorization<T>::await_info() {
    magma_int_t info = 0;
    if (is_native())
        copy(*urgent_, column<Memory::device>(info_.as<magma_int_t>(), 1),
             column<Memory::host>(&info, 1));
    urgent_->synchronize();
    return is_native() ? info : host_info_;
}

template <Scalar T>
Index Factorization<T>::run() {
    clear_info();
    if (is_in_place()) {
        prepare(slab_of({0, cols_}), {0, cols_});
        factor_with_look_ahead(slab_of({0, cols_}), {0, cols_});
        collect();
    } else {
        factor_slab_by_slab();
    }
    return await_info();
}

template <Scalar T>
Index Factorization<T>::run_and_solve(Placed<T> b) {
    if (plan_.is_out_of_core()) {
        log_kernel("host_solve");
        const BorrowedQueue host(cpu_device());
        const Index info = run();
        if (info == 0)
            solve(*host, a_.template in<Memory::device>(), b.template in<Memory::device>());
        return info;
    }
    Staged<T> x(*urgent_, b);
    const Index info = run();
    if (info != 0 || b.empty()) return info;
    const Slab<T> factors = slab_of({0, cols_});
    for (const Range slab : blocks_of({0, is_in_place() ? 0 : cols_}, plan_.slab))
        interchange(*urgent_, {slab.end, steps_}, factors, slab);
    solve(*urgent_, factors.stored, x.fetch_all());
    x.deliver_all();
    x.finish();
    return 0;
}

// The CPU's panel is a stage of its own.
template <Scalar T>
void Factorization<T>::factor_panel_as_stage(Slab<T> a, Range panel) {
    const std::optional<Stage> stage =
        is_native() ? std::make_optional<Stage>("panel", *urgent_) : std::nullopt;
    factor_panel(a, panel);
}

// The next panel is updated first, so that it can be factored while the bulk queue updates the
// rest. `updated` marks the end of that.
template <Scalar T>
void Factorization<T>::update_after(Slab<T> factored, Range panel, Columns next,
                                    std::span<const Columns> rest, const Event& updated) {
    const auto update = [&](Queue& queue, const Columns& right) {
        if (right.cols.size() == 0) return;
        const Stage stage("update", queue);
        apply(queue, factored, panel, right.a, right.cols);
    };
    follow(*bulk_, *urgent_);
    updated.hold_back(*urgent_);
    interchange(*urgent_, panel, next.a, next.cols);
    update(*urgent_, next);
    for (const Columns& right : rest) interchange(*bulk_, panel, right.a, right.cols);
    // Otherwise the large product would start first, and keep the small one waiting.
    follow(*bulk_, *urgent_);
    for (const Columns& right : rest) update(*bulk_, right);
    updated.record();
}

// Right-looking.
template <Scalar T>
void Factorization<T>::factor_with_look_ahead(Slab<T> a, Range cols) {
    const auto panel_from = [&](Index first) {
        return head({first, std::max(first, std::min(cols.end, steps_))},
                    plan_.width_with(cols.end - first));
    };
    const Event updated(*bulk_);
    for (Range panel = panel_from(cols.begin); panel.size() > 0; panel = panel_from(panel.end)) {
        factor_panel_as_stage(a, panel);
        const Range next = panel_from(panel.end);
        update_after(a, panel, {a, next}, std::array{Columns{a, {next.end, cols.end}}}, updated);
        interchange(*bulk_, panel, a, {cols.begin, panel.begin});
    }
    follow(*urgent_, *bulk_);
}

// Left-looking. While the device works on one slab, the one before it leaves and the next arrives.
template <Scalar T>
void Factorization<T>::factor_slab_by_slab() {
    const Slab<T, Memory::host> host{a_.template in<Memory::host>(), is_transposed_};
    const BorrowedQueue host_queue(cpu_device());
    Courier courier(device_, host.stored, stored_part());
    const Event applied(*urgent_);
    const auto upload = [&](Range cols) {
        applied.hold_back(courier.uploads());
        if (plan_.is_out_of_core()) follow(courier.uploads(), courier.downloads());
        courier.upload(host.block(rows_of(cols), cols), slab_of(cols).block(rows_of(cols), cols));
    };
    const auto download = [&](Range cols) {
        courier.download(slab_of(cols).block(rows_of(cols), cols), host.block(rows_of(cols), cols));
    };

    const std::vector<Range> slabs = blocks_of({0, cols_}, plan_.slab);
    applied.record();
    upload(slabs.front());
    for (std::size_t s = 0; s < slabs.size(); ++s) {
        follow(*urgent_, courier.uploads());
        prepare(slab_of(slabs[s]), slabs[s]);
        apply_slabs_before(slabs[s], courier);
        // Out of core, the next slab takes the place of the previous one.
        if (plan_.is_out_of_core()) applied.record();
        factor_with_look_ahead(slab_of(slabs[s]), slabs[s]);
        if (s > 0) download(slabs[s - 1]);
        if (s + 1 < slabs.size()) upload(slabs[s + 1]);
        follow(courier.downloads(), *urgent_);
    }
    download(slabs.back());
    collect();
    courier.downloads().synchronize();
    urgent_->synchronize();
    for (const Range slab : slabs)
        interchange(*host_queue, {slab.end, steps_}, {a_.template in<Memory::device>()}, slab);
}

template <Scalar T>
void Factorization<T>::apply_slabs_before(Range cols, Courier& courier) {
    const Slab<T, Memory::host> host{a_.template in<Memory::host>(), is_transposed_};
    const Slab<T> a = slab_of(cols);
    const Stage stage("update", *urgent_);
    const std::array<Event, 2> used{Event(*urgent_), Event(*urgent_)};
    for (const Event& event : used) event.record();
    Index turn = 0;
    for (const Range earlier : blocks_of({0, std::min(cols.begin, steps_)}, plan_.slab)) {
        interchange(*urgent_, earlier, a, cols);
        if (!plan_.is_out_of_core() || earlier.begin + plan_.slab == cols.begin) {
            apply_earlier(slab_of(earlier), earlier, a, cols);
            continue;
        }
        for (const Range piece : blocks_of(earlier, plan_.piece)) {
            turn = 1 - turn;
            const Slab<T> factored =
                buffer(piece.begin, 2 * plan_.slab + turn * plan_.piece, plan_.piece);
            const Range rows{std::max(piece.begin, rows_of(cols).begin), rows_};
            used[turn].hold_back(courier.uploads());
            courier.upload(host.block(rows, piece), factored.block(rows, piece));
            follow(*urgent_, courier.uploads());
            apply_earlier(factored, piece, a, cols);
            used[turn].record();
        }
    }
}

// The columns from `offset` on of the device's memory, standing for those from `first_col` on.
template <Scalar T>
Slab<T> Factorization<T>::buffer(Index first_col, Index offset, Index width) const {
    const Slab<T> whole{slabs_at(slabs_->as<T>()), is_transposed_};
    return {whole.block({0, rows_}, {offset, offset + width}), is_transposed_, first_col};
}

template <Scalar T>
Slab<T> Factorization<T>::slab_of(Range cols) const {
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
        copy(*urgent_, block, panel);
        urgent_->synchronize();
    }
    const Stage stage("panel");
    const Index info = factor(panel);
    if (host_info_ == 0 && info != 0) host_info_ = step + info;
    if (!host_panel_) return;
    if (!is_triangular()) return copy(*urgent_, panel, block);
    const DeviceMatrix<T> factored =
        host_panel_->from_device().block({0, block.rows}, {0, block.cols});
    gemmlib::apply(*urgent_, Combine<T>{strided(block), {strided(factored)}, {}, stored_part()});
}

#define INSTANTIATE(T) template class Factorization<T>;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
