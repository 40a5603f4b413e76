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
    CyclicFactorization(const Crew& crew, std::unique_ptr<Factorization<T>> first,
                        const MakeFactorization<T>& make)
        : crew_(crew),
          lead_(*first),
          seats_(lead_.plan_.devices),
          width_(lead_.plan_.slab),
          blocks_(blocks_of({0, lead_.cols_}, width_)) {
        members_.emplace_back(std::move(first), 0);
        for (Index seat = 1; seat < seats_; ++seat) {
            const DeviceScope scope(crew[seat]);
            members_.emplace_back(make({crew, seat}), seat);
        }
    }

    Index run() {
        crew_.run(seats_, [&](Index seat) { receive_blocks(members_[seat]); });
        for (Index block = 0; panel_of(block).size() > 0; ++block) {
            const Event factored(*owner_of(block).part->urgent_);
            factor(block, factored);
            for (Member& member : members_) update(member, block, factored);
        }
        crew_.run(seats_, [&](Index seat) { finish(members_[seat]); });

        const BorrowedQueue finisher(lead_.a_.memory == Memory::host ? cpu_device() : crew_.lead());
        for (const Range cols : blocks_)
            lead_.interchange(*finisher, {cols.end, lead_.steps_}, whole<Memory::device>(), cols);
        Index first_failure = 0;
        for (const Member& member : members_) {
            if (first_failure == 0 || (member.info != 0 && member.info < first_failure))
                first_failure = member.info;
        }
        return first_failure;
    }

private:
    using Columns = typename Factorization<T>::Columns;

    struct Member {
        Member(std::unique_ptr<Factorization<T>> own, Index seat)
            : part(std::move(own)),
              seat(seat),
              first_unsent(seat),
              courier(part->device_, part->a_.template in<Memory::host>(), part->stored_part()),
              updated(*part->bulk_) {}

        std::unique_ptr<Factorization<T>> part;
        Index seat;
        Index first_unsent;
        Courier courier;
        Event updated;
        Index info = 0;
    };

    [[nodiscard]] Member& owner_of(Index block) { return members_[block % seats_]; }

    [[nodiscard]] Range panel_of(Index block) const {
        return head({block * width_, std::max(block * width_, lead_.steps_)}, width_);
    }

    template <Memory kMemory>
    [[nodiscard]] Slab<T, kMemory> whole() const {
        return {lead_.a_.template in<kMemory>(), lead_.is_transposed_};
    }

    // The owner's blocks lie side by side, after which come two for the panels that it copies. This
    // view of the former has the block at its place in the whole matrix.
    [[nodiscard]] Slab<T> slab_with(Index block) {
        return owner_of(block).part->buffer((block - block / seats_) * width_, 0,
                                            lead_.plan_.columns_held(lead_.cols_));
    }

    void receive_blocks(Member& member) {
        Factorization<T>& part = *member.part;
        part.clear_info();
        follow(member.courier.uploads(), *part.urgent_);
        for (Index block = member.seat; block < std::ssize(blocks_); block += seats_) {
            const auto [rows, cols] = std::array{part.rows_of(blocks_[block]), blocks_[block]};
            const DeviceMatrix<T> own = slab_with(block).block(rows, cols);
            if (part.a_.memory == Memory::host) {
                member.courier.upload(whole<Memory::host>().block(rows, cols), own);
            } else {
                copy_across(member.courier.uploads(), crew_.lead(),
                            whole<Memory::device>().block(rows, cols), part.device_, own);
            }
            follow(*part.urgent_, member.courier.uploads());
            part.prepare(slab_with(block), cols);
        }
    }

    void send_blocks_before(Member& member, Index end) {
        for (Index& block = member.first_unsent; block < end; block += seats_) {
            const auto [rows, cols] = std::array{lead_.rows_of(blocks_[block]), blocks_[block]};
            const DeviceMatrix<T> own = slab_with(block).block(rows, cols);
            if (lead_.a_.memory == Memory::host) {
                member.courier.download(own, whole<Memory::host>().block(rows, cols));
            } else {
                copy_across(member.courier.downloads(), member.part->device_, own, crew_.lead(),
                            whole<Memory::device>().block(rows, cols));
            }
        }
    }

    // The owner's block before it leaves now, when the host need not wait for that.
    void factor(Index block, const Event& factored) {
        Member& owner = owner_of(block);
        const DeviceScope scope(owner.part->device_);
        send_blocks_before(owner, block);
        owner.part->factor_panel_as_stage(slab_with(block), panel_of(block));
        factored.record();
        factored.hold_back(owner.courier.downloads());
    }

    [[nodiscard]] Slab<T> copy_of_panel(Member& member, Index block, const Event& factored) {
        Factorization<T>& part = *member.part;
        const Factorization<T>& owner = *owner_of(block).part;
        const Range panel = panel_of(block);
        const Range rows{panel.begin, part.rows_};
        const Index place = part.plan_.columns_held(part.cols_) + block % 2 * width_;
        const Slab<T> own = part.buffer(panel.begin, place, width_);
        factored.hold_back(*part.urgent_);
        copy_across(*part.urgent_, owner.device_, slab_with(block).block(rows, panel), part.device_,
                    own.block(rows, panel));
        copy_across(*part.urgent_, owner.device_, owner.record_of(panel), part.device_,
                    part.record_of(panel));
        part.adopt(own, panel);
        return own;
    }

    void update(Member& member, Index block, const Event& factored) {
        const DeviceScope scope(member.part->device_);
        const Range panel = panel_of(block);
        Columns next{};
        std::vector<Columns> rest;
        for (Index own = member.seat; own < std::ssize(blocks_); own += seats_) {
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

    void finish(Member& member) {
        Factorization<T>& part = *member.part;
        follow(*part.urgent_, *part.bulk_);
        follow(member.courier.downloads(), *part.urgent_);
        send_blocks_before(member, std::ssize(blocks_));
        if (member.seat == 0) part.collect();
        member.courier.downloads().synchronize();
        member.info = part.await_info();
    }

    const Crew& crew_;
    Factorization<T>& lead_;
    const Index seats_;
    const Index width_;
    const std::vector<Range> blocks_;
    std::deque<Member> members_;
};

template <Scalar T>
Index factor_with(const Crew& crew, const MakeFactorization<T>& make) {
    std::optional<CyclicFactorization<T>> shared;
    std::unique_ptr<Factorization<T>> first;
    try {
        first = make({crew, 0});
        if (first->devices() > 1) shared.emplace(crew, std::exchange(first, nullptr), make);
    } catch (const Error& error) {
        if (error.code() != MAGMA_ERR_DEVICE_ALLOC || crew.size() == 1) throw;
        log_kernel("too_large_to_share");
        first = make({crew.lead(), 0});
    }
    return shared ? shared->run() : first->run();
}

#define INSTANTIATE(T) template Index factor_with(const Crew&, const MakeFactorization<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
