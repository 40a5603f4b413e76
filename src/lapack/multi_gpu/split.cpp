#include "src/lapack/multi_gpu/split.hpp"

#include "src/dispatch/factor_planner.hpp"

namespace gemmlib {

void PeerCopies::send_results() const {
    for (const Copy2D& block : results_)
        queue.backend().copy_across(block, queue.device.index, home_.device.index, queue.stream());
    queue.synchronize();
}

Index devices_for(const DeviceGroup& group, Index total) {
    return plan_devices(group.lead().target, group.size(), total);
}

void split_across_devices(Queue& home, const DeviceGroup& group, Index total,
                          const std::function<void(PeerCopies&, Range)>& work) {
    const Index ranks = devices_for(group, total);
    PeerCopies at_home(home, home);
    if (ranks == 1) return work(at_home, {0, total});
    const Event ready(home);
    ready.record();
    group.run(ranks, [&](Index rank) {
        if (rank == 0) return work(at_home, share_of(total, 0, ranks));
        const BorrowedQueue queue(group[rank]);
        queue->wait_for(ready);
        PeerCopies copies(home, *queue);
        work(copies, share_of(total, rank, ranks));
        copies.send_results();
    });
}

}  // namespace gemmlib
