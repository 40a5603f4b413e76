// Batched substitution and multiplication with triangles. A job is some columns of one member.
#include "kernels/generic/batched/lane_solve.hpp"
#include "kernels/generic/batched/substitution.cuh"
#include "kernels/generic/blas/staged_triangle.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/batched/batch_ops.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kMostStagingThreads = 256;

template <class T>
using Columns = LaneColumns<T, sizeof(T) == 16 ? 1 : 2>;

template <class T, bool kSolves>
__global__ void __launch_bounds__(kMostStagingThreads, sizeof(T) == 4 ? 3 : 2)
    many_vectors_kernel(const __grid_constant__ BatchTriangle<T> p, unsigned parts) {
    await_earlier_kernel();
    let_next_kernel_start();
    for (Index job = blockIdx.x; job < p.members.count() * parts; job += gridDim.x) {
        const Index member = p.members[job / parts];
        const DeviceMatrix<T> b = p.b[member];
        const LowerLeft<T> problem(p.side, p.triangle_for(member, b), strided(b));
        const Index first = job % parts * Columns<T>::columns(static_cast<int>(blockDim.x));
        if (b.empty() || first >= problem.b.cols) continue;
        Columns<T> columns(problem.b, first, p.alpha);
        columns.template apply<kSolves>(StagedTriangle<T>(problem, kSolves));
        __syncthreads();
    }
}

template <class T, class Team, bool kSolves>
__global__ void __launch_bounds__(Team::kMostThreads)
    few_vectors_kernel(const __grid_constant__ BatchTriangle<T> p, Index parts) {
    Team::for_each_job(p.members, parts, [&](Index member, Index part, bool is_real) {
        const DeviceMatrix<T> b = p.b[member];
        LowerLeft<T> problem(p.side, p.triangle_for(member, b), strided(b));
        if (!is_real) problem.b.cols = 0;
        const Index first = part * kSolvedTogether;
        if (Team::kIsBlock && first >= problem.b.cols) return;
        Substitution<Team, kSolves, T>(problem, first, live_columns(0, p.most_breadth()), p.alpha)
            .run(Team::steps(problem.b.rows, {p.most_order()}),
                 Team::template shared<SolvedRows<T>>());
    });
}

template <Scalar T, bool kSolves>
void start(Queue& queue, const BatchTriangle<T>& p) {
    const Index order = p.most_order();
    const Index vectors = p.most_breadth();
    if (order > kRowGroup && order <= kTriangleLeaf && vectors > 2 * kSolvedTogether) {
        log_kernel("generic_batch_staged_triangle");
        const Index parts = ceil_div(vectors, Columns<T>::columns(kMostStagingThreads));
        const Index warps = std::max<Index>(ceil_div(vectors, parts * Columns<T>::columns(32)), 2);
        const Grid grid{batch_blocks(queue, p.members, p.members.most * parts),
                        static_cast<int>(32 * warps), StagedTriangle<T>::bytes(order)};
        return launch<many_vectors_kernel<T, kSolves>>(queue, starting_early(grid), p,
                                                       static_cast<unsigned>(parts));
    }
    log_kernel("generic_batch_triangle");
    const Index parts = ceil_div(vectors, kSolvedTogether);
    with_row_team<T>(order, [&]<class Team>(Team) {
        launch<few_vectors_kernel<T, Team, kSolves>>(
            queue, Team::template grid<SolvedRows<T>>(queue, p.members, parts, order), p, parts);
    });
}

template <Scalar T>
void triangle(Queue& queue, const BatchTriangle<T>& p) {
    if (p.solves && try_lane_trsm(queue, p)) return;
    (p.solves ? start<T, true> : start<T, false>)(queue, p);
}

// Each lane fetches one pivot of a stretch for its team, and follows its own row back through them.
template <class Team, int kTogether, class T>
__device__ void interchange(RowSwaps swaps, DeviceMatrix<T> b, Index columns) {
    const auto order = static_cast<int>(b.rows);
    const bool has_row = Team::rank() < order;
    int origin = Team::rank();
    for (int last = order - 1; last >= 0; last -= Team::kLanes) {
        const Index mine = swaps.row_at(std::max(last - lane_index() % Team::kLanes, 0));
        const auto partner = static_cast<int>(swaps.partner_of(mine, order));
        for (int back = 0; back < std::min(last + 1, +Team::kLanes); ++back) {
            const int row = swaps.reversed ? order - 1 - last + back : last - back;
            const int other = shuffle(partner, back, Team::kLanes);
            origin = origin == row ? other : origin == other ? row : origin;
        }
    }
    for (Index first = 0; first < columns; first += kTogether) {
        const Index moving = has_row && origin != Team::rank() ? b.cols - first : 0;
        T entries[kTogether];
#pragma unroll
        for (int j = 0; j < kTogether; ++j)
            entries[j] = j < moving ? load(&b(origin, first + j)) : T(0);
        Team::sync();
#pragma unroll
        for (int j = 0; j < kTogether; ++j) {
            if (j < moving) store(&b(Team::rank(), first + j), entries[j]);
        }
    }
}

template <class T, class Team>
__global__ void __launch_bounds__(Team::kMostThreads)
    swap_rows_kernel(const __grid_constant__ BatchSwapRows<T> p, const Members members,
                     Index width) {
    Team::for_each_job(
        members, ceil_div(p.b.cols.most, width), [&](Index member, Index part, bool is_real) {
            const DeviceMatrix<T> all = p.b[member];
            const Index first = std::min(part * width, all.cols);
            const DeviceMatrix<T> b =
                all.col_block({first, is_real ? std::min(first + width, all.cols) : first});
            interchange<Team, 8>({p.ipiv[member].data, {0, b.rows}, p.reversed}, b, width);
        });
}

// Every job composes the swaps again, so it takes as many columns as leave the card full.
template <Scalar T>
void swap_rows(Queue& queue, const BatchSwapRows<T>& p, const Members& members) {
    log_kernel("generic_batch_swap_rows");
    const Index parts = ceil_div(8 * Index{queue.info.multiprocessors}, members.most);
    const Index width = round_up(ceil_div(p.b.cols.most, parts), 8);
    with_row_team<T>(p.b.rows.most, [&]<class Team>(Team) {
        launch<swap_rows_kernel<T, Team>>(
            queue,
            Team::template grid<int>(queue, members, ceil_div(p.b.cols.most, width), p.b.rows.most),
            p, members, width);
    });
}

template <class T, class Team, int kColumns>
__global__ void __launch_bounds__(Team::kMostThreads)
    solve_kernel(const __grid_constant__ BatchSolve<T> p, Index parts) {
    const Index columns = std::min<Index>(p.first.most_breadth(), kColumns);
    await_earlier_kernel();
    Team::for_each_job(p.first.members, parts, [&](Index member, Index part, bool is_real) {
        const DeviceMatrix<T> all = p.first.b[member];
        const Index first = std::min(part * kColumns, all.cols);
        const DeviceMatrix<T> b =
            all.col_block({first, is_real ? std::min(first + kColumns, all.cols) : first});
        const auto interchange_if = [&](bool is_after) {
            if (p.ipiv.exists() && p.swaps_last == is_after)
                interchange<Team, kColumns>({p.ipiv[member].data, {0, b.rows}, is_after}, b,
                                            columns);
        };
        interchange_if(false);
        solve_with_factors<Team, T, kColumns>(
            p.first.triangle_for(member, b), p.second.triangle_for(member, b), b,
            static_cast<int>(b.rows), columns, Team::template shared<SolvedRows<T>>());
        interchange_if(true);
    });
}

template <Scalar T>
void solve(Queue& queue, const BatchSolve<T>& p) {
    log_kernel("generic_batch_solve");
    const Index order = p.first.most_order();
    const Index vectors = p.first.most_breadth();
    // A lone vector takes half the registers, and has the shorter chain.
    const bool goes_alone =
        vectors == 1 || p.first.members.most * vectors <= 2 * queue.info.multiprocessors;
    const Index parts = goes_alone ? vectors : ceil_div(vectors, kSolvedTogether);
    with_row_team<T>(order, [&]<class Team>(Team) {
        const Grid grid = starting_early(
            Team::template grid<SolvedRows<T>>(queue, p.first.members, parts, order));
        if (goes_alone) return launch<solve_kernel<T, Team, 1>>(queue, grid, p, parts);
        launch<solve_kernel<T, Team, kSolvedTogether>>(queue, grid, p, parts);
    });
}

}  // namespace

void install_batch_triangle(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().batched.triangle = triangle<T>;
        set.of<T>().batched.solve = solve<T>;
        set.of<T>().batched.swap_rows = swap_rows<T>;
    });
}

}  // namespace gemmlib::generic
