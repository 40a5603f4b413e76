// A lane keeps a whole vector in its registers, and its team reads the triangle from shared memory
// together. No step then waits for a shuffle, or leaves a lane idle.
#include "kernels/generic/batched/lane_solve.hpp"

#include "kernels/common/by_lanes.cuh"
#include "kernels/generic/batched/row_team.cuh"
#include "kernels/generic/blas/forward_solve.cuh"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kMostOrder = 32;

// Where a team has things in its shared memory, in entries. L comes first, with each column from
// its diagonal down, and then the diagonal's reciprocals and B by rows.
template <class T, int kLanes>
struct Places {
    static constexpr int kPitchOfB = kLanes + 1;

    int order;

    // Every column starts a pack, so they get shorter by a pack at a time.
    [[nodiscard]] constexpr int of_column(unsigned j) const {
        constexpr int kPack = kWidest<T>;
        const auto whole = static_cast<int>(j / kPack * kPack);
        return static_cast<int>(j) * (round_up(order, kPack) - whole) + whole * (whole + kPack) / 2;
    }
    [[nodiscard]] constexpr int of_reciprocals() const { return of_column(order); }
    [[nodiscard]] constexpr int of_b() const { return of_reciprocals() + order; }
    // The teams start in different banks.
    [[nodiscard]] constexpr int bytes() const {
        return (ceil_div(of_b() + order * kPitchOfB, kWidest<T>) | 1) * 16;
    }
};

// L X = B in a team's shared memory.
template <class T, int kLanes>
class LaneSystem {
public:
    __device__ explicit LaneSystem(int most_order)
        : places_{most_order}, l_(in_shared<T>(thread_index() / kLanes * places_.bytes())) {}

    [[nodiscard]] __device__ T* b(int i, int j) const {
        return l_ + places_.of_b() + i * places_.kPitchOfB + j;
    }

    // The whole warp must call it. Returns this lane's entry of the diagonal.
    __device__ T stage_triangle(const LowerLeft<T>& p) const {
        const DiagonalBand part =
            DiagonalBand::triangle(Uplo::lower, p.unit ? Diag::unit : Diag::non_unit);
        read_by_lanes<kLanes>(p.l, part, [&](int i, int j, T entry) {
            store(column(j) + i - j, conj_if(p.conjugated, entry));
        });
        __syncwarp();
        T diagonal = 1;
        if (rank() < p.l.rows) {
            if (!p.unit) diagonal = load(column(rank()));
            store(l_ + places_.of_reciprocals() + rank(),
                  p.unit ? T(1) : reciprocal_or_zero(diagonal));
        }
        __syncwarp();
        return diagonal;
    }

    // For this lane's column, whose rows may be stored from the last up. Each step moves the vector
    // up, so the loop needs no unrolling.
    __device__ void solve(int order, bool is_reversed) const {
        constexpr int kPack = kWidest<T>;
        constexpr int kStretch = 4;
        const int step = is_reversed ? -places_.kPitchOfB : places_.kPitchOfB;
        T* entry = b(is_reversed ? order - 1 : 0, rank());
        T x[kLanes];
#pragma unroll
        for (int i = 0; i < kLanes; ++i) x[i] = i < order ? load(entry + i * step) : T(0);
#pragma unroll 1
        for (int j = 0; j < order; ++j, entry += step) {
            const T reciprocal = load(l_ + places_.of_reciprocals() + j);
            const T known =
                reciprocal == T(0) ? quotient(x[0], load(column(j))) : times(reciprocal, x[0]);
            store(entry, known);
#pragma unroll
            for (int i = 0; i < kLanes; i += kPack) {
                if (i % kStretch == 0 && i >= order - j) break;
                const Pack<T, kPack> factors = load_pack<kPack>(column(j) + i);
#pragma unroll
                for (int e = i == 0 ? 1 : 0; e < kPack; ++e)
                    x[i + e - 1] = multiply_add(factors.at[e], -known, x[i + e]);
            }
        }
    }

private:
    __device__ static int rank() { return thread_index() % kLanes; }
    [[nodiscard]] __device__ T* column(int j) const { return l_ + places_.of_column(j); }

    Places<T, kLanes> places_;
    T* l_;
};

template <class T, int kLanes>
__global__ void __launch_bounds__(RowTeam<T, kLanes>::kMostThreads)
    trsm_kernel(const __grid_constant__ BatchTriangle<T> p, Index parts) {
    using Team = RowTeam<T, kLanes>;
    const LaneSystem<T, kLanes> system(static_cast<int>(p.most_order()));
    await_earlier_kernel();
    let_next_kernel_start();
    Team::for_each_job(p.members, parts, [&](Index member, Index part, bool is_real) {
        const DeviceMatrix<T> given = p.b[member];
        LowerLeft<T> problem(p.side, p.triangle_for(member, given), strided(given));
        Strided<T>& b = problem.b;
        b.data += part * kLanes * b.col_stride;
        b.cols = is_real ? std::clamp<Index>(b.cols - part * kLanes, 0, kLanes) : 0;
        if (b.cols == 0) problem.l.rows = 0;
        read_by_lanes<kLanes, T>(
            b, {}, [&](int i, int j, T entry) { store(system.b(i, j), times(p.alpha, entry)); });
        system.stage_triangle(problem);
        if (Team::rank() < b.cols) system.solve(static_cast<int>(b.rows), false);
        Team::sync();
        write_by_lanes<kLanes>(b, [&](int i, int j) { return load(system.b(i, j)); });
    });
}

// As in LAPACK, it solves X U = I and then X L = inv(U). So a lane's vector is a row of X.
template <class T, int kLanes>
__global__ void __launch_bounds__(RowTeam<T, kLanes>::kMostThreads)
    getri_kernel(const __grid_constant__ BatchInverse<T> p) {
    using Team = RowTeam<T, kLanes>;
    const int order = static_cast<int>(p.factors.rows.most);
    const LaneSystem<T, kLanes> system(order);
    const int rank = Team::rank();
    Team::for_each_job(p.members, 1, [&](Index member, Index /*part*/, bool is_real) {
        DeviceMatrix<const T> a = p.factors[member];
        const Strided<T> inverse = strided(p.inverse[member]);
        const RowSwaps swaps{p.ipiv[member].data, {0, order}};
        const auto partner = static_cast<int>(swaps.partner_of(std::min(rank, order - 1), order));
        if (!is_real) a.rows = a.cols = 0;
        for (int i = 0; i < order; ++i) store(system.b(i, rank), T(i == rank ? 1 : 0));

        unsigned zeros = 0;
#pragma unroll 1
        for (int turn = 0; turn < 2; ++turn) {
            const Triangle<T> factor{a, turn == 0 ? Uplo::upper : Uplo::lower,
                                     turn == 0 ? Diag::non_unit : Diag::unit};
            const T diagonal = system.stage_triangle({Side::right, factor, inverse});
            zeros |= __ballot_sync(~0U, diagonal == T(0)) >> (lane_index() - rank) &
                     ~0U >> (32 - kLanes);
            if (rank < a.rows && zeros == 0) system.solve(order, turn == 1);
            Team::sync();
        }
        if (rank == 0 && is_real) p.info[member] = 32 - __clz(zeros & -zeros);

        // Column j of the inverse is the column of X to which the interchanges take row j.
        int origin = rank;
        for (int j = 0; j < order; ++j) {
            const int other = shuffle(partner, j, kLanes);
            origin = origin == j ? other : origin == other ? j : origin;
        }
#pragma unroll 4
        for (int j = 0; j < order; ++j) {
            const T entry = load(system.b(shuffle(origin, j, kLanes), rank));
            if (rank < a.rows && zeros == 0) inverse.set(rank, j, entry);
        }
    });
}

// The same where each lane has room for the factors too.
template <class T, int kLanes>
__global__ void __launch_bounds__(RowTeam<T, kLanes>::kMostThreads)
    tiny_getri_kernel(const __grid_constant__ BatchInverse<T> p) {
    using Team = RowTeam<T, kLanes>;
    const int order = static_cast<int>(p.factors.rows.most);
    Team::for_each_job(p.members, 1, [&](Index member, Index /*part*/, bool is_real) {
        const DeviceMatrix<const T> a = p.factors[member];
        const Strided<T> inverse = strided(p.inverse[member]);
        const RowSwaps swaps{p.ipiv[member].data, {0, order}};
        T lu[kLanes][kLanes];
        int partners[kLanes];
#pragma unroll
        for (int j = 0; j < kLanes; ++j) {
            partners[j] = j < order ? static_cast<int>(swaps.partner_of(j, order)) : j;
#pragma unroll
            for (int i = 0; i < kLanes; ++i)
                lu[i][j] = std::max(i, j) < order ? load(&a(i, j)) : T(0);
        }
        T x[kLanes] = {};
        int info = 0;
#pragma unroll
        for (int j = 0; j < kLanes && j < order; ++j) {
            x[j] = T(j == Team::rank() ? 1 : 0);
#pragma unroll
            for (int k = 0; k < j; ++k) x[j] = multiply_add(lu[k][j], -x[k], x[j]);
            const T reciprocal = reciprocal_or_zero(lu[j][j]);
            x[j] = reciprocal == T(0) ? quotient(x[j], lu[j][j]) : times(reciprocal, x[j]);
            if (info == 0 && lu[j][j] == T(0)) info = j + 1;
        }
        // The inverse may take the factors' place.
        Team::sync();
        if (!is_real || Team::rank() >= order) return;
        if (Team::rank() == 0) p.info[member] = info;
#pragma unroll
        for (int j = kLanes - 1; j >= 0; --j) {
#pragma unroll
            for (int k = kLanes - 1; k > j; --k) {
                if (k < order) x[j] = multiply_add(lu[k][j], -x[k], x[j]);
            }
            int target = j;
#pragma unroll
            for (int k = kLanes - 1; k >= 0; --k)
                target = target == k ? partners[k] : target == partners[k] ? k : target;
            if (j < order && info == 0) inverse.set(Team::rank(), target, x[j]);
        }
    });
}

// Calls start(RowTeam{}, its grid), if such a team serves the order and a block of them fits the
// card.
template <class T, int kLanes, class Start>
bool try_team(const Queue& queue, const Members& members, Index order, Index vectors, Start start) {
    using Team = RowTeam<T, kLanes>;
    if (order > kLanes) return false;
    const int bytes = Team::kTeams * Places<T, kLanes>{static_cast<int>(order)}.bytes();
    const Index jobs = members.most * ceil_div(vectors, kLanes);
    if (bytes > queue.info.shared_bytes) return false;
    start(Team{}, Grid{batch_blocks(queue, members, ceil_div(jobs, Team::kTeams)),
                       Team::kMostThreads, bytes});
    return true;
}

// The same for the smallest of some teams that will do.
template <class T, int... kLanes, class Start>
bool with_team(const Queue& queue, const Members& members, Index order, Index vectors,
               Start start) {
    return (try_team<T, kLanes>(queue, members, order, vectors, start) || ...);
}

// A team takes longer over one member than a block does, so it needs others beside it.
bool fills_card(const Queue& queue, const Members& members, Index vectors) {
    return members.most * vectors >= Index{128} * queue.info.multiprocessors;
}

}  // namespace

template <Scalar T>
bool try_lane_trsm(Queue& queue, const BatchTriangle<T>& p) {
    const auto [order, vectors] = std::pair{p.most_order(), p.most_breadth()};
    if (3 * vectors < order || !fills_card(queue, p.members, vectors)) return false;
    return with_team<T, 4, 8, 16, kMostOrder>(
        queue, p.members, order, vectors, [&](auto team, Grid grid) {
            log_kernel("generic_lane_trsm");
            launch<trsm_kernel<T, team.kLanes>>(queue, starting_early(grid), p,
                                                ceil_div(vectors, team.kLanes));
        });
}

template <Scalar T>
bool try_lane_getri(Queue& queue, const BatchInverse<T>& p) {
    const Index order = p.factors.rows.most;
    if (!p.factors.is_of_one_size() || (order > 16 && !fills_card(queue, p.members, order)))
        return false;
    const auto start = [&](auto team, Grid grid) {
        log_kernel("generic_lane_getri");
        if constexpr (team.kLanes <= 4) {
            launch<tiny_getri_kernel<T, team.kLanes>>(queue, {grid.blocks, grid.threads}, p);
        } else {
            launch<getri_kernel<T, team.kLanes>>(queue, grid, p);
        }
    };
    return with_team<T, 2, 4, 8, 16, kMostOrder>(queue, p.members, order, order, start);
}

#define INSTANTIATE(T)                                            \
    template bool try_lane_trsm(Queue&, const BatchTriangle<T>&); \
    template bool try_lane_getri(Queue&, const BatchInverse<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::generic
