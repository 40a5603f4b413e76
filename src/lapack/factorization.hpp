// What LU, Cholesky and QR share: the look-ahead schedule, the panel's strategy, and the way that a
// host matrix passes through the device. All memory is taken on construction, so a refusal leaves
// the caller's data alone. The matrix is not empty.
#pragma once

#include <functional>
#include <memory>

#include "src/core/blocks.hpp"
#include "src/dispatch/factor_planner.hpp"
#include "src/lapack/column_block.hpp"
#include "src/lapack/recursion.hpp"
#include "src/ops/factor/panels.hpp"
#include "src/runtime/device_group.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib {

// One device's place in a factorization.
struct DeviceSlot {
    const DeviceGroup& group;
    Index index;
};

template <Scalar T>
class CyclicFactorization;

template <Scalar T>
class Factorization {
public:
    Factorization(const Factorization&) = delete;
    Factorization& operator=(const Factorization&) = delete;
    virtual ~Factorization() = default;

    // If there are several, CyclicFactorization runs it.
    [[nodiscard]] Index devices() const { return plan_.devices; }

    // Returns LAPACK's info, when all is finished.
    Index run();

    // Then, if that is 0, overwrites B by solve().
    Index run_and_solve(HostOrDeviceMatrix<T> b);

protected:
    Factorization(const DeviceSlot& rank, const char* name, HostOrDeviceMatrix<T> a,
                  bool is_transposed, PanelSite panels, bool has_cheap_panels = false);

    // Factors these columns, from their diagonal down, on the panel queue.
    virtual void factor_panel(ColumnBlock<T> a, Range panel) = 0;
    // Applies the panel that was factored last to some columns further right.
    virtual void apply(Queue& queue, ColumnBlock<T> factored, Range panel, ColumnBlock<T> a,
                       Range cols) = 0;
    // The same for any factored columns, on the panel queue.
    virtual void apply_earlier(ColumnBlock<T> factored, Range earlier, ColumnBlock<T> a,
                               Range cols) {
        apply(*panel_queue_, factored, earlier, a, cols);
    }
    // The steps' pivots or tau on the device, which go with their panel to another device.
    [[nodiscard]] virtual DeviceMatrix<std::byte> panel_metadata(Range /*steps*/) const {
        return {};
    }
    // Makes such a panel the one that was factored last.
    virtual void load_panel(ColumnBlock<T> /*factored*/, Range /*panel*/) {}
    // Applies the row interchanges of some steps to columns outside their panels.
    virtual void interchange(Queue& /*queue*/, Range /*steps*/, ColumnBlock<T> /*a*/,
                             Range /*cols*/) {}
    // Comes before any work on these columns.
    virtual void prepare(ColumnBlock<T> /*a*/, Range /*cols*/) {}
    // Starts to copy pivots or tau to the caller.
    virtual void copy_results_to_host() {}
    virtual void solve(Queue& /*queue*/, DeviceMatrix<const T> /*factors*/, DeviceMatrix<T> /*b*/) {
    }
    [[nodiscard]] virtual bool is_triangular() const { return false; }

    // The rows that hold data in these columns.
    [[nodiscard]] Range rows_of(Range cols) const {
        return {is_triangular() ? cols.begin : 0, rows_};
    }
    // The entries of the caller's matrix that hold data.
    [[nodiscard]] DiagonalBand stored_part() const {
        return is_triangular() ? DiagonalBand::triangle(is_transposed_ ? Uplo::upper : Uplo::lower)
                               : DiagonalBand{};
    }
    [[nodiscard]] bool is_native() const { return plan_.kind == FactorPlan::Kind::native; }
    [[nodiscard]] bool has_failed_on_host() const { return host_info_ != 0; }
    [[nodiscard]] FirstFailure failure_from(Index step) const {
        return {info_.as<magma_int_t>(), step};
    }

    // Has the CPU factor a block that starts at this step; factor() returns its info.
    void factor_on_host(DeviceMatrix<T> block, Index step,
                        const std::function<Index(HostMatrix<T>)>& factor);

    Device& device_;
    const HostOrDeviceMatrix<T> a_;
    const bool is_transposed_;
    const Index rows_;
    const Index cols_;
    const Index steps_;
    const FactorPlan plan_;

private:
    std::optional<PinnedWorkMatrix<T>> host_panel_;

protected:
    const BorrowedQueue panel_queue_;

private:
    friend class CyclicFactorization<T>;

    struct Columns {
        ColumnBlock<T> a;
        Range cols;
    };

    void clear_info();
    Index await_info();
    void factor_panel_as_stage(ColumnBlock<T> a, Range panel);
    void update_after(ColumnBlock<T> factored, Range panel, Columns next,
                      std::span<const Columns> rest, const Event& updated);
    void factor_with_look_ahead(ColumnBlock<T> a, Range cols);
    void factor_slab_by_slab();
    void apply_slabs_before(Range cols, HostTransfer& transfer);
    [[nodiscard]] DeviceMatrix<T> slabs_at(T* data) const;
    [[nodiscard]] ColumnBlock<T> buffer(Index first_col, Index offset, Index width) const;
    [[nodiscard]] ColumnBlock<T> slab_of(Range cols) const;
    [[nodiscard]] bool is_in_place() const;

    const BorrowedQueue update_queue_;
    const Workspace info_;
    std::unique_ptr<Workspace> slabs_;
    Index host_info_ = 0;
};

template <class Entry>
DeviceMatrix<std::byte> bytes_in(const Workspace& array, Range entries) {
    return column<Memory::device>(array.as<std::byte>() + bytes_of<Entry>(entries.begin),
                                  bytes_of<Entry>(entries.size()));
}

}  // namespace gemmlib
