// Takes a vector through a band's steps. A thread has one entry of the vector, and the next few of
// its row of the band. When that entry is finished, the thread takes the first one that nobody has.
#include "kernels/common/team/band.hpp"
#include "kernels/common/team_kernels.cuh"
#include "kernels/generic/band/own_kernels.hpp"

namespace gemmlib {
namespace {

constexpr int kMostThreads = 1024;

// Between two loads of a row.
template <Scalar T>
constexpr int kSteps = sizeof(T) < 16 ? 8 : 4;

struct SweepTeam : BlockTeam<kMostThreads> {};

template <Scalar T>
class RegisterSweep {
public:
    __device__ explicit RegisterSweep(const team::BandSweep<T>& sweep) : p_(sweep) {}

    __device__ void run() {
        const Index end = p_.end_of(p_.steps.end - 1);
        const auto entry_of = [&](Index i) {
            return i < end ? load_global_pack<1>(&p_.x(i, 0)).at[0] : T(0);
        };
        Index first = p_.steps.begin;
        int ahead = thread_index();  // of `first`, this thread's row
        T x = entry_of(first + ahead);
        for (Steps now = read(first, ahead); first < p_.steps.end; first += kSteps<T>) {
            const bool finishes = ahead < kSteps<T>;
            const int next_ahead =
                ahead - kSteps<T> + (finishes ? static_cast<int>(blockDim.x) : 0);
            const Steps next = read(first + kSteps<T>, next_ahead);
            const T entering = finishes ? entry_of(first + ahead + blockDim.x) : T(0);
            x = take(now, static_cast<int>(std::min<Index>(p_.steps.end - first, kSteps<T>)), first,
                     ahead, x);
            if (finishes && first + ahead < end) p_.x.set(first + ahead, 0, x);
            if (finishes) x = entering;
            ahead = next_ahead;
            now = next;
        }
        if (first + ahead < end) p_.x.set(first + ahead, 0, x);
        __syncthreads();
    }

private:
    struct Steps {
        std::array<T, kSteps<T>> row;
        magma_int_t pivot;  // of this lane's step
    };

    [[nodiscard]] __device__ bool reaches(int step, int ahead) const {
        return static_cast<unsigned>(ahead - step) <= below_;
    }

    [[nodiscard]] __device__ Steps read(Index first, int ahead) const {
        const auto left = static_cast<int>(std::min<Index>(p_.steps.end - first, kSteps<T>));
        const int count = first + ahead < p_.l.rows ? left : 0;
        Steps steps = {};
#pragma unroll
        for (int step = 0; step < kSteps<T>; ++step) {
            if (step < count && reaches(step, ahead))
                steps.row[step] = load_global_pack<1>(&p_.l(first + ahead, first + step)).at[0];
        }
        if (p_.ipiv != nullptr && lane_index() < left)
            steps.pivot = load_global_pack<1>(p_.ipiv + first + lane_index()).at[0];
        return steps;
    }

    // Two sets of slots alternate, so one barrier a step is enough.
    __device__ T take(const Steps& steps, int count, Index first, int ahead, T x) const {
        const auto partners =
            static_cast<int>(p_.partner_of(first + lane_index(), steps.pivot) - first);
#pragma unroll
        for (int step = 0; step < kSteps<T>; ++step) {
            if (step >= count) break;
            T* const found = in_shared<T>(SweepTeam::kBallotBytes) + step % 2 * 2;
            T* const displaced = found + 1;
            const T factor = conj_if(p_.conjugates, steps.row[step]);
            const int partner = shuffle(partners, step);
            if (ahead == step && p_.ipiv == nullptr) x = x / factor;
            if (ahead == step) store(displaced, x);
            if (ahead == partner) store(found, x);
            __syncthreads();
            if (ahead == partner) x = load(displaced);
            if (reaches(step, ahead))
                x = ahead == step ? load(found) : multiply_add(-factor, load(found), x);
        }
        return x;
    }

    const team::BandSweep<T>& p_;
    unsigned below_ = static_cast<unsigned>(p_.below);
};

template <Scalar T>
__device__ void run_sweep(SweepTeam& /*team*/, const team::BandSweep<T>& sweep) {
    RegisterSweep<T>(sweep).run();
}

template <class Work>
__global__ void __launch_bounds__(kMostThreads) sweep_kernel(const __grid_constant__ Work work) {
    SweepTeam team;
    await_earlier_kernel();
    let_next_kernel_start();
    team::run(team, work, block_index(), nullptr);
}

template <Scalar T, class Work>
void start_sweeps(Queue& queue, const BandJob<T>& job, const Work& work, Index diagonals) {
    const Index threads = round_up(diagonals + kSteps<T>, 32);
    // Small blocks bring the other path down to sizes that tests can afford.
    if (threads > (settings().block_size ? 32 : kMostThreads) ||
        job.teams > std::numeric_limits<int>::max())
        return start_block_teams(queue, job, work);
    log_kernel("generic_band_sweep");
    launch<sweep_kernel<Work>>(queue,
                               starting_early({job.teams, static_cast<int>(threads),
                                               SweepTeam::kBallotBytes + 4 * sizeof(T)}),
                               work);
}

}  // namespace

template <Scalar T>
void start_work(Queue& queue, const BandJob<T>& job, const UpdateBand<T>& work) {
    start_sweeps(queue, job, work, work.a.below);
}

template <Scalar T>
void start_work(Queue& queue, const BandJob<T>& job, const SolveBand<T>& work) {
    start_sweeps(queue, job, work, work.a.reach());
}

#define INSTANTIATE(T)                                                         \
    template void start_work(Queue&, const BandJob<T>&, const UpdateBand<T>&); \
    template void start_work(Queue&, const BandJob<T>&, const SolveBand<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
