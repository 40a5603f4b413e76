// A band's LU with a row in each thread's registers, from the step's column on. Rows never move:
// they exchange their numbers, and the pivot's thread then takes the row that enters the band.
#include "kernels/common/pivot_key.cuh"
#include "kernels/common/team/band_factor.hpp"
#include "kernels/common/team_kernels.cuh"
#include "kernels/generic/band/own_kernels.hpp"

namespace gemmlib {
namespace {

constexpr int kStaged = 16;  // entering rows

template <Scalar T, int kCols>
class RowLu {
public:
    struct alignas(16) Row {
        T at[kCols];
    };
    struct Candidate {
        PivotKey<T> key;
        Row row;
    };

    // After the entering rows, each warp has two candidates, which alternate.
    static constexpr int shared_bytes(int threads) {
        return kStaged * sizeof(Row) + 2 * (threads / 32) * sizeof(Candidate);
    }

    __device__ RowLu(const FactorBand<T>& job, Index member) : job_(job), member_(member) {}

    __device__ void run() {
        if (!job_.updates) {
            team::clear_fill(band_, member_, job_.steps, {thread_index(), blockDim.x}, {});
            __syncthreads();
        }
        // Only earlier panels have filled anything.
        const Index above = job_.updates ? band_.above - band_.below : band_.above;
        const Index first = job_.steps.begin;
        ahead_ = thread_index() <= below_ && first + thread_index() < a_.rows ? thread_index() : -1;
#pragma unroll
        for (int c = 0; c < kCols; ++c) {
            const bool exists = ahead_ >= 0 && c - ahead_ <= above && first + c < end_;
            row_.at[c] = exists ? a_.get(first + ahead_, first + c) : T(0);
        }
        for (Index j = first; j < job_.steps.end; ++j) {
            const int turn = static_cast<int>(j - first) & (kStaged - 1);
            if (turn == 0) stage(j);
            step(j, turn);
        }
    }

private:
    // The rows that enter after this step and the next ones.
    __device__ void stage(Index j) const {
        constexpr int kLoads = 5;
        __syncthreads();
        for (int first = thread_index(); first < kStaged * kCols; first += kLoads * threads_) {
            std::array<T, kLoads> entries;
#pragma unroll
            for (int turn = 0; turn < kLoads; ++turn) {
                const int e = first + turn * threads_;
                const int c = e / kStaged;
                const Index lead = j + 1 + e % kStaged;
                const bool exists =
                    c < kCols && c <= band_.above && lead + below_ < a_.rows && lead + c < end_;
                entries[turn] = exists ? a_.get(lead + below_, lead + c) : T(0);
            }
#pragma unroll
            for (int turn = 0; turn < kLoads; ++turn) {
                const int e = first + turn * threads_;
                if (e < kStaged * kCols)
                    store(&in_shared<Row>(0)[e % kStaged].at[e / kStaged], entries[turn]);
            }
        }
    }

    __device__ void step(Index j, int turn) {
        const int warps = threads_ / 32;
        Candidate* const candidates =
            in_shared<Candidate>(kStaged * sizeof(Row)) + turn % 2 * warps;
        const auto key = PivotKey<T>::of(row_.at[0], ahead_, 0, true);
        if (key.wins()) candidates[warp_index()] = {key, row_};
        __syncthreads();
        const Candidate& best =
            candidates[warps == 1 ? 0 : PivotKey<T>::best_of(warps, [&](int warp) {
                return candidates[warp].key;
            })];
        const int chosen = best.key.position;
        const bool is_pivot = ahead_ == chosen;
        const PivotDivider<T> divided{best.row.at[0]};
        const T multiplier = divided(row_.at[0]);
        if (ahead_ == 0) ahead_ = chosen;

        if (const int c = thread_index(); c < kCols && c <= band_.above && j + c < end_)
            a_.set(j, j + c, load(&best.row.at[c]));
        if (is_pivot) {
            ipiv_[j] = static_cast<magma_int_t>(j + chosen + 1);
            if (divided.pivot == T(0)) FirstFailure{job_.info + member_, 0}.note(j);
            row_ = in_shared<Row>(0)[turn];
            ahead_ = j + 1 + below_ < a_.rows ? below_ : -1;
        } else if (ahead_ > 0) {
            a_.set(j + ahead_--, j, multiplier);
#pragma unroll
            for (int c = 1; c < kCols; ++c)
                row_.at[c - 1] = multiply_add(-multiplier, best.row.at[c], row_.at[c]);
            row_.at[kCols - 1] = 0;
        }
    }

    const FactorBand<T>& job_;
    Index member_;
    const BandBatch<T>& band_ = job_.a;
    Strided<T> a_ = band_[member_];
    magma_int_t* ipiv_ = band_.ipiv[member_].data;
    Index end_ = job_.updates ? a_.cols : job_.steps.end;  // of the columns
    int below_ = static_cast<int>(band_.below);
    int threads_ = static_cast<int>(blockDim.x);
    int ahead_ = -1;  // of the step's row, this thread's; -1 if it has none
    Row row_;
};

template <Scalar T, int kCols>
__global__ void __launch_bounds__(kMostTeamThreads)
    row_lu_kernel(const __grid_constant__ FactorBand<T> job) {
    await_earlier_kernel();
    let_next_kernel_start();
    RowLu<T, kCols>(job, block_index()).run();
}

// With the fewest columns that are enough. False if there are none.
template <Scalar T, int kCols>
bool try_rows(Queue& queue, const FactorBand<T>& work) {
    if ((work.updates ? work.a.above + 1 : work.steps.size()) > kCols) return false;
    log_kernel("generic_band_rows");
    const int threads = team_threads(work.a.below + 1);
    launch<row_lu_kernel<T, kCols>>(
        queue, starting_early({work.a.count, threads, RowLu<T, kCols>::shared_bytes(threads)}),
        work);
    return true;
}

}  // namespace

template <Scalar T>
void start_work(Queue& queue, const BandJob<T>& job, const FactorBand<T>& work) {
    if (work.a.pivots() && work.a.below < kMostTeamThreads &&
        job.teams <= std::numeric_limits<int>::max()) {
        if (try_rows<T, 10>(queue, work) || try_rows<T, 18>(queue, work)) return;
        if constexpr (sizeof(T) < 16) {
            if (try_rows<T, 32>(queue, work)) return;
        }
    }
    start_block_teams(queue, job, work);
}

#define INSTANTIATE(T) template void start_work(Queue&, const BandJob<T>&, const FactorBand<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
