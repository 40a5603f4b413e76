#include "src/lapack/multi_gpu/share_out.hpp"

#include "src/dispatch/factor_planner.hpp"

namespace gemmlib {

void Visit::send_results() const {
    for (const Runs& runs : results_)
        queue.backend().copy_across(runs, queue.device.index, home_.device.index, queue.stream());
    queue.synchronize();
}

Index seats_for(const Queue& home, Index total) {
    return home.crew == nullptr ? 1 : plan_seats(home.device.row, home.crew->size(), total);
}

void share_out(Queue& home, Index total, const std::function<void(Visit&, Range)>& work) {
    const Index seats = seats_for(home, total);
    Visit at_home(home, home);
    if (seats == 1) return work(at_home, {0, total});
    const Event ready(home);
    ready.record();
    home.crew->run(seats, [&](Index seat) {
        if (seat == 0) return work(at_home, share_of(total, 0, seats));
        const BorrowedQueue queue((*home.crew)[seat]);
        ready.hold_back(*queue);
        Visit visit(home, *queue);
        work(visit, share_of(total, seat, seats));
        visit.send_results();
    });
}

}  // namespace gemmlib
