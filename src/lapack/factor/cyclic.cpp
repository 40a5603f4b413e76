// Right-looking, with a look-ahead of one panel. A block's owner factors it, the others copy it,
// and each updates its own blocks. One thread queues the work of all.
#include "src/lapack/factor/cyclic.hpp"

#include "src/dispatch/machine.hpp"
#include "src/lapack/factor/factorizer.hpp"

namespace gemmlib {
namespace {

// One device's share. Its own blocks lie side by side, and after them come two for the panels that
// it copies.
template <Scalar T>
struct DevicePart {
    DevicePart(Device& device, Index rank, const Factorization<T>& what, const FactorPlan& plan,
               HostOrDeviceMatrix<T> a, HostResults<T> host)
        : device(device),
          rank(rank),
          first_unsent(rank),
          parent(device),
          results(*parent, what.shape.steps(), host),
          store(*parent, what.shape, plan.columns_held(what.shape.cols) + 2 * plan.slab),
          factorizer(*parent, what, plan),
          queue(factorizer.queue()),
          look_ahead(factorizer.look_ahead(results.on_device())),
          transfer(device, a.template in<Memory::host>(), what.shape.stored_part()) {}

    Device& device;
    Index rank;
    Index first_unsent;
    BorrowedQueue parent;
    MirroredResults<T> results;
    ColumnStore<T> store;
    Factorizer<T> factorizer;
    Queue& queue;
    LookAhead<T> look_ahead;
    HostTransfer transfer;
};

template <Scalar T>
class CyclicFactorization {
public:
    CyclicFactorization(const DeviceGroup& group, const Factorization<T>& what,
                        const FactorPlan& plan, HostOrDeviceMatrix<T> a, HostResults<T> results)
        : group_(group),
          shape_(what.shape),
          a_(a),
          ranks_(plan.devices),
          width_(plan.slab),
          held_(plan.columns_held(shape_.cols)),
          blocks_(blocks_of({0, shape_.cols}, width_)) {
        for (Index rank = 0; rank < ranks_; ++rank) {
            const DeviceScope scope(group[rank]);
            parts_.push_back(
                std::make_unique<DevicePart<T>>(group[rank], rank, what, plan, a, results));
        }
    }

    Index run() {
        group_.run(ranks_, [&](Index rank) { receive_blocks(*parts_[rank]); });
        for (Index block = 0; panel_of(block).size() > 0; ++block) {
            const Event factored(owner_of(block).queue);
            factor(block, factored);
            for (const auto& part : parts_) update(*part, block, factored);
        }
        group_.run(ranks_, [&](Index rank) { finish(*parts_[rank]); });

        Index first_failure = 0;
        for (const auto& part : parts_) {
            const DeviceScope scope(part->device);
            const Index info = part->results.copy_results_to_host(part->queue);
            if (first_failure == 0 || (info != 0 && info < first_failure)) first_failure = info;
        }
        const bool is_on_host = a_.memory == Memory::host;
        const MirroredResults<T>& results = parts_.front()->results;
        const BorrowedQueue finisher(is_on_host ? cpu_device() : group_.lead());
        for (const Range cols : blocks_)
            interchange(*finisher, is_on_host ? results.on_host().ipiv : results.on_device().ipiv,
                        {cols.end, shape_.steps()}, whole<Memory::device>(), cols);
        return first_failure;
    }

private:
    using Columns = typename LookAhead<T>::Columns;

    [[nodiscard]] DevicePart<T>& owner_of(Index block) const { return *parts_[block % ranks_]; }

    [[nodiscard]] Range panel_of(Index block) const {
        return head({block * width_, std::max(block * width_, shape_.steps())}, width_);
    }

    template <Memory kMemory>
    [[nodiscard]] ColumnBlock<T, kMemory> whole() const {
        return {a_.template in<kMemory>(), shape_.is_transposed};
    }

    // A view of the owner's blocks that has this one at its place in the whole matrix.
    [[nodiscard]] ColumnBlock<T> columns_with(Index block) const {
        return owner_of(block).store.block((block - block / ranks_) * width_, 0, held_);
    }

    void receive_blocks(DevicePart<T>& part) {
        part.transfer.uploads().wait_for(part.queue);
        for (Index block = part.rank; block < std::ssize(blocks_); block += ranks_) {
            const auto [rows, cols] = std::array{shape_.rows_of(blocks_[block]), blocks_[block]};
            const DeviceMatrix<T> own = columns_with(block).block(rows, cols);
            if (a_.memory == Memory::host) {
                part.transfer.upload(whole<Memory::host>().block(rows, cols), own);
            } else {
                copy_across(part.transfer.uploads(), group_.lead(),
                            whole<Memory::device>().block(rows, cols), part.device, own);
            }
            part.queue.wait_for(part.transfer.uploads());
            part.factorizer.method().prepare(columns_with(block), cols);
        }
    }

    void send_blocks_before(DevicePart<T>& part, Index end) {
        for (Index& block = part.first_unsent; block < end; block += ranks_) {
            const auto [rows, cols] = std::array{shape_.rows_of(blocks_[block]), blocks_[block]};
            const DeviceMatrix<T> own = columns_with(block).block(rows, cols);
            if (a_.memory == Memory::host) {
                part.transfer.download(own, whole<Memory::host>().block(rows, cols));
            } else {
                copy_across(part.transfer.downloads(), part.device, own, group_.lead(),
                            whole<Memory::device>().block(rows, cols));
            }
        }
    }

    // The owner's block before it leaves now, when the host need not wait for that.
    void factor(Index block, const Event& factored) {
        DevicePart<T>& owner = owner_of(block);
        const DeviceScope scope(owner.device);
        send_blocks_before(owner, block);
        owner.look_ahead.factor_panel(columns_with(block), panel_of(block));
        factored.record();
        owner.transfer.downloads().wait_for(factored);
    }

    [[nodiscard]] ColumnBlock<T> copy_of_panel(DevicePart<T>& part, Index block,
                                               const Event& factored) {
        const DevicePart<T>& owner = owner_of(block);
        const Range panel = panel_of(block);
        const Range rows{panel.begin, shape_.rows};
        const ColumnBlock<T> own =
            part.store.block(panel.begin, held_ + block % 2 * width_, width_);
        part.queue.wait_for(factored);
        copy_across(part.queue, owner.device, columns_with(block).block(rows, panel), part.device,
                    own.block(rows, panel));
        copy_across(part.queue, owner.device, owner.results.panel_metadata(panel), part.device,
                    part.results.panel_metadata(panel));
        part.factorizer.method().load_panel(own, panel, part.results.on_device());
        return own;
    }

    void update(DevicePart<T>& part, Index block, const Event& factored) {
        const DeviceScope scope(part.device);
        const Range panel = panel_of(block);
        Columns next{};
        std::vector<Columns> rest;
        for (Index own = part.rank; own < std::ssize(blocks_); own += ranks_) {
            const Range cols{std::max(blocks_[own].begin, panel.end), blocks_[own].end};
            if (cols.size() <= 0) continue;
            if (own == block + 1 && panel_of(own).size() > 0) {
                next = {columns_with(own), cols};
            } else if (rest.empty() || shape_.is_triangular) {
                rest.push_back({columns_with(own), cols});
            } else {
                rest.back().cols.end += cols.size();
            }
        }
        const bool is_owner = &part == &owner_of(block);
        part.look_ahead.update(
            is_owner ? columns_with(block) : copy_of_panel(part, block, factored), panel, next,
            rest);
    }

    void finish(DevicePart<T>& part) {
        part.look_ahead.join();
        part.transfer.downloads().wait_for(part.queue);
        send_blocks_before(part, std::ssize(blocks_));
        part.transfer.downloads().synchronize();
    }

    const DeviceGroup& group_;
    const FactorShape shape_;
    const HostOrDeviceMatrix<T> a_;
    const Index ranks_;
    const Index width_;
    const Index held_;
    const std::vector<Range> blocks_;
    std::vector<std::unique_ptr<DevicePart<T>>> parts_;
};

}  // namespace

template <Scalar T>
std::optional<Index> factor_cyclically(const DeviceGroup& group, const Factorization<T>& what,
                                       const FactorPlan& plan, HostOrDeviceMatrix<T> a,
                                       HostResults<T> results) {
    std::optional<CyclicFactorization<T>> shared;
    if (!is_granted([&] { shared.emplace(group, what, plan, a, results); }) || !shared)
        return std::nullopt;
    return shared->run();
}

#define INSTANTIATE(T)                                                                           \
    template std::optional<Index> factor_cyclically(const DeviceGroup&, const Factorization<T>&, \
                                                    const FactorPlan&, HostOrDeviceMatrix<T>,    \
                                                    HostResults<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
