// Runs the factorizations' team algorithms on a cooperative grid.
#include "kernels/common/grid_team.cuh"
#include "kernels/common/team/jobs.hpp"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

struct PanelProgram {
    template <class Work>
    __device__ static void run(GridTeam& team, const Work& work) {
        team::run(team, work);
    }
};

template <Scalar T>
void run(Queue& queue, const TeamJob<T>& job) {
    log_kernel("generic_team");
    std::visit([&](const auto& work) { run_on_grid<PanelProgram>(queue, work, job.threads); },
               job.work);
}

}  // namespace

void install_team(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().panels.run = run<T>; });
}

}  // namespace gemmlib::generic
