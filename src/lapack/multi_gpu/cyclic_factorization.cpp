// Right-looking, with a look-ahead of one panel. A block's owner factors it, the others copy it,
// and each updates its own blocks. One thread queues the work of all.
#include "src/lapack/multi_gpu/cyclic_factorization.hpp"

#include <deque>

#include "src/core/log.hpp"
#include "src/dispatch/machine.hpp"

namespace gemmlib {

template <Scalar T>
class CyclicFactorization {
public:
    CyclicFactorization(const DeviceGroup& group, std::unique_ptr<Factorization<T>> first,
                        const MakeFactorization<T>& make)
        : group_(group),
          lead_(*first),
          ranks_(lead_.plan_.devices),
          width_(lead_.plan_.slab),
          blocks_(blocks_of({0, lead_.cols_}, width_)) {
        members_.emplace_back(std::move(first), 0);
        for (Index rank = 1; rank < ranks_; ++rank) {
            const DeviceScope scope(group[rank]);
            members_.emplace_back(make({group, rank}), rank);
        }
    }

    Index run() {
        group_.run(ranks_, [&](Index rank) { receive_blocks(members_[rank]); });
        for (Index block = 0; panel_of(block).size() > 0; ++block) {
            const Event factored(*owner_of(block).part->panel_queue_);
            factor(block, factored);
            for (DevicePart& member : members_) update(member, block, factored);
        }
        group_.run(ranks_, [&](Index rank) { finish(members_[rank]); });

        const BorrowedQueue finisher(lead_.a_.memory == Memory::host ? cpu_device()
                                                                     : group_.lead());
        for (const Range cols : blocks_)
            lead_.interchange(*finisher, {cols.end, lead_.steps_}, whole<Memory::device>(), cols);
        Index first_failure = 0;
        for (const DevicePart& member : members_) {
            if (first_failure == 0 || (member.info != 0 && member.info < first_failure))
                first_failure = member.info;
        }
        return first_failure;
    }

private:
    using Columns = typename Factorization<T>::Columns;

    struct DevicePart {
        DevicePart(std::unique_ptr<Factorization<T>> own, Index rank)
            : part(std::move(own)),
              rank(rank),
              first_unsent(rank),
              transfer(part->device_, part->a_.template in<Memory::host>(), part->stored_part()),
              updated(*part->update_queue_) {}

        std::unique_ptr<Factorization<T>> part;
        Index rank;
        Index first_unsent;
        HostTransfer transfer;
        Event updated;
        Index info = 0;
    };

    [[nodiscard]] DevicePart& owner_of(Index block) { return members_[block % ranks_]; }

    [[nodiscard]] Range panel_of(Index block) const {
        return head({block * width_, std::max(block * width_, lead_.steps_)}, width_);
    }

    template <Memory kMemory>
    [[nodiscard]] ColumnBlock<T, kMemory> whole() const {
        return {lead_.a_.template in<kMemory>(), lead_.is_transposed_};
    }

    // The owner's blocks lie side by side, after which come two for the panels that it copies. This
    // view of the former has the block at its place in the whole matrix.
    [[nodiscard]] ColumnBlock<T> slab_with(Index block) {
        return owner_of(block).part->buffer((block - block / ranks_) * width_, 0,
                                            lead_.plan_.columns_held(lead_.cols_));
    }

    void receive_blocks(DevicePart& member) {
        Factorization<T>& part = *member.part;
        part.clear_info();
        member.transfer.uploads().wait_for(*part.panel_queue_);
        for (Index block = member.rank; block < std::ssize(blocks_); block += ranks_) {
            const auto [rows, cols] = std::array{part.rows_of(blocks_[block]), blocks_[block]};
            const DeviceMatrix<T> own = slab_with(block).block(rows, cols);
            if (part.a_.memory == Memory::host) {
                member.transfer.upload(whole<Memory::host>().block(rows, cols), own);
            } else {
                copy_across(member.transfer.uploads(), group_.lead(),
                            whole<Memory::device>().block(rows, cols), part.device_, own);
            }
            part.panel_queue_->wait_for(member.transfer.uploads());
            part.prepare(slab_with(block), cols);
        }
    }

    void send_blocks_before(DevicePart& member, Index end) {
        for (Index& block = member.first_unsent; block < end; block += ranks_) {
            const auto [rows, cols] = std::array{lead_.rows_of(blocks_[block]), blocks_[block]};
            const DeviceMatrix<T> own = slab_with(block).block(rows, cols);
            if (lead_.a_.memory == Memory::host) {
                member.transfer.download(own, whole<Memory::host>().block(rows, cols));
            } else {
                copy_across(member.transfer.downloads(), member.part->device_, own, group_.lead(),
                            whole<Memory::device>().block(rows, cols));
            }
        }
    }

    // The owner's block before it leaves now, when the host need not wait for that.
    void factor(Index block, const Event& factored) {
        DevicePart& owner = owner_of(block);
        const DeviceScope scope(owner.part->device_);
        send_blocks_before(owner, block);
        owner.part->factor_panel_as_stage(slab_with(block), panel_of(block));
        factored.record();
        owner.transfer.downloads().wait_for(factored);
    }

    [[nodiscard]] ColumnBlock<T> copy_of_panel(DevicePart& member, Index block,
                                               const Event& factored) {
        Factorization<T>& part = *member.part;
        const Factorization<T>& owner = *owner_of(block).part;
        const Range panel = panel_of(block);
        const Range rows{panel.begin, part.rows_};
        const Index place = part.plan_.columns_held(part.cols_) + block % 2 * width_;
        const ColumnBlock<T> own = part.buffer(panel.begin, place, width_);
        part.panel_queue_->wait_for(factored);
        copy_across(*part.panel_queue_, owner.device_, slab_with(block).block(rows, panel),
                    part.device_, own.block(rows, panel));
        copy_across(*part.panel_queue_, owner.device_, owner.panel_metadata(panel), part.device_,
                    part.panel_metadata(panel));
        part.load_panel(own, panel);
        return own;
    }

    void update(DevicePart& member, Index block, const Event& factored) {
        const DeviceScope scope(member.part->device_);
        const Range panel = panel_of(block);
        Columns next{};
        std::vector<Columns> rest;
        for (Index own = member.rank; own < std::ssize(blocks_); own += ranks_) {
            const Range cols{std::max(blocks_[own].begin, panel.end), blocks_[own].end};
            if (cols.size() <= 0) continue;
            if (own == block + 1 && panel_of(own).size() > 0) {
                next = {slab_with(own), cols};
            } else if (rest.empty() || lead_.is_triangular()) {
                rest.push_back({slab_with(own), cols});
            } else {
                rest.back().cols.end += cols.size();
            }
        }
        const bool is_owner = &member == &owner_of(block);
        member.part->update_after(
            is_owner ? slab_with(block) : copy_of_panel(member, block, factored), panel, next, rest,
            member.updated);
    }

    void finish(DevicePart& member) {
        Factorization<T>& part = *member.part;
        part.panel_queue_->wait_for(*part.update_queue_);
        member.transfer.downloads().wait_for(*part.panel_queue_);
        send_blocks_before(member, std::ssize(blocks_));
        if (member.rank == 0) part.copy_results_to_host();
        member.transfer.downloads().synchronize();
        member.info = part.await_info();
    }

    const DeviceGroup& group_;
    Factorization<T>& lead_;
    const Index ranks_;
    const Index width_;
    const std::vector<Range> blocks_;
    std::deque<DevicePart> members_;
};

template <Scalar T>
Index factor_with(const DeviceGroup& group, const MakeFactorization<T>& make) {
    std::optional<CyclicFactorization<T>> shared;
    std::unique_ptr<Factorization<T>> first;
    try {
        first = make({group, 0});
        if (first->devices() > 1) shared.emplace(group, std::exchange(first, nullptr), make);
    } catch (const Error& error) {
        if (error.code() != MAGMA_ERR_DEVICE_ALLOC || group.size() == 1) throw;
        log_kernel("too_large_to_share");
        first = make({group.lead(), 0});
    }
    return shared ? shared->run() : first->run();
}

#define INSTANTIATE(T) template Index factor_with(const DeviceGroup&, const MakeFactorization<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
