// A triangular solve in one kernel. A block owns a strip of the rows of a few vectors. It takes off
// each earlier strip's share as that is posted, with the tile already in its registers, and then
// solves with its own diagonal block.
#include "kernels/common/arch/kept_values.cuh"
#include "kernels/common/mail.cuh"
#include "kernels/generic/blas/forward_solve.cuh"
#include "kernels/generic/blas/matvec.hpp"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 256;

template <class T>
constexpr int kStrip = sizeof(T) < 16 ? 64 : 32;

// Copies the diagonal block from `first` on to the start of shared memory, with zeros around it.
template <class T>
__device__ DeviceMatrix<T> stage_diagonal_block(const LowerLeft<T>& p, Index first) {
    constexpr int kOrder = kStrip<T>;
    const DeviceMatrix<T> block{in_shared<T>(0), kOrder, kOrder, kOrder};
    constexpr int kStep = kThreads / kOrder;
    const int i = thread_index() % kOrder;
    T entries[kOrder / kStep];
#pragma unroll
    for (int turn = 0; turn < kOrder / kStep; ++turn) {
        const int j = turn * kStep + thread_index() / kOrder;
        const bool stored = first + i < p.l.rows && (j < i || (j == i && !p.unit));
        entries[turn] = stored ? p.l.get(first + i, first + j) : T(0);
    }
#pragma unroll
    for (int turn = 0; turn < kOrder / kStep; ++turn)
        store(&block(i, turn * kStep + thread_index() / kOrder),
              conj_if(p.conjugated, entries[turn]));
    __syncthreads();
    return block;
}

// A lane's entries of the diagonal.
template <class T>
struct Divisors {
    T diagonals[kStrip<T> / 32];
    T reciprocals[kStrip<T> / 32];

    __device__ Divisors(DeviceMatrix<T> l, bool is_unit, int order) {
#pragma unroll
        for (int half = 0; half < kStrip<T> / 32; ++half) {
            const int mine = 32 * half + lane_index();
            diagonals[half] = is_unit || mine >= order ? T(1) : load(&l(mine, mine));
            reciprocals[half] = reciprocal_or_zero(diagonals[half]);
        }
    }
};

// For one warp.
template <class T>
__device__ void solve_block(DeviceMatrix<T> l, const Divisors<T>& divisors, int order,
                            T (&x)[kStrip<T> / 32]) {
    constexpr int kMine = kStrip<T> / 32;
#pragma unroll
    for (int half = 0; half < kMine; ++half) {
        if (32 * half >= order) break;
        const T diagonal = divisors.diagonals[half];
        const T reciprocal = divisors.reciprocals[half];
        const auto sweep = [&](auto solve) {
#pragma unroll 8
            for (int owner = 0; owner < 32; ++owner) {
                const T solved = shuffle(solve(x[half]), owner);
#pragma unroll
                for (int i = half; i < kMine; ++i) {
                    const T updated = multiply_add(
                        load(&l(32 * i + lane_index(), 32 * half + owner)), -solved, x[i]);
                    x[i] = i > half || lane_index() > owner ? updated
                           : lane_index() == owner          ? solved
                                                            : x[i];
                }
            }
        };
        if (__all_sync(~0U, reciprocal != T(0)) != 0) {
            sweep([&](T entry) { return entry * reciprocal; });
        } else {
            sweep([&](T entry) { return quotient(entry, diagonal); });
        }
    }
}

template <class T, int kVectors>
struct alignas(16) Shared {
    // Neighbouring rows and shares start in different banks.
    using Known = T[kStrip<T>][kVectors == 1 ? 1 : kVectors + kWidest<T>];

    T diagonal_block[kStrip<T> * kStrip<T>];
    union {
        Known known[2];  // two strips alternate
        T sums[kVectors][kThreads / kStrip<T>][kStrip<T> + 1];
    };
    int ticket;
};

// Brings a strip of the vectors to shared memory, once it is posted.
template <class T, int kVectors>
__device__ void receive(Mail<T> mail, typename Shared<T, kVectors>::Known& known, int vectors,
                        int warp) {
    constexpr int kTurns = ceil_div(kStrip<T> * kVectors, kThreads);
    if (32 * warp >= kStrip<T> * kVectors) return;
    const bool exists = thread_index() % kVectors < vectors;
    Letter<T> letters[kTurns] = {};
    for (bool has_all = false; __all_sync(~0U, has_all) == 0;) {
        has_all = true;
#pragma unroll
        for (int turn = 0; turn < kTurns; ++turn) {
            if (exists) letters[turn] = mail.peek(turn * kThreads + thread_index());
        }
#pragma unroll
        for (const Letter<T>& letter : letters) has_all &= letter.has_arrived();
    }
#pragma unroll
    for (int turn = 0; turn < kTurns; ++turn) {
        const int place = turn * kThreads + thread_index();
        store(&known[place / kVectors][place % kVectors], -letters[turn].value());
    }
}

template <class T, int kVectors>
__global__ void __launch_bounds__(kThreads, 2)
    strips_kernel(LowerLeft<T> p, T alpha, Mail<T> mail) {
    constexpr int kOrder = kStrip<T>;
    constexpr int kShares = kThreads / kOrder;
    auto& shared = *in_shared<Shared<T, kVectors>>(0);
    const int warp = KeptThread().warp;
    await_earlier_kernel();
    const bool is_alone = p.l.rows <= kOrder;
    const int ticket = is_alone ? block_index() : mail.take_ticket(shared.ticket);
    const auto groups = static_cast<int>(ceil_div(p.b.cols, kVectors));
    const Index first = Index{ticket / groups} * kOrder;
    const Index first_vector = Index{ticket % groups} * kVectors;
    p.b.data += first_vector * p.b.col_stride;
    mail = mail.from(first_vector * p.l.rows);
    const int order = static_cast<int>(std::min<Index>(p.l.rows - first, +kOrder));
    const int vectors = static_cast<int>(std::min<Index>(p.b.cols - first_vector, kVectors));

    // A warp solves for each vector.
    T x[kOrder / 32];
#pragma unroll
    for (int i = 0; i < kOrder / 32; ++i) {
        const bool exists = warp < vectors && 32 * i + lane_index() < order;
        x[i] = exists ? p.b.get(first + 32 * i + lane_index(), warp) : T(0);
    }
    const DeviceMatrix<T> diagonal_block = stage_diagonal_block(p, first);
    const Divisors<T> divisors(diagonal_block, p.unit, order);

    const bool runs_down = std::abs(p.l.row_stride) == 1;
    const int row = runs_down ? thread_index() % kOrder : thread_index() / kShares;
    const int share = runs_down ? thread_index() / kOrder : thread_index() % kShares;
    T sums[kVectors] = {};
    for (Index col = 0; col < first; col += kOrder) {
        T entries[kOrder / kShares];
#pragma unroll
        for (int e = 0; e < kOrder / kShares; ++e)
            entries[e] = row < order ? p.l.get(first + row, col + share + e * kShares) : T(0);
        auto& known = shared.known[col / kOrder % 2];
        receive<T, kVectors>(mail.from(col * kVectors), known, vectors, warp);
        __syncthreads();
#pragma unroll
        for (int e = 0; e < kOrder / kShares; ++e) {
            const auto factors = load_pack<kVectors>(known[share + e * kShares]);
#pragma unroll
            for (int v = 0; v < kVectors; ++v)
                sums[v] = multiply_add(conj_if(p.conjugated, entries[e]), factors.at[v], sums[v]);
        }
    }
    let_next_kernel_start();
    __syncthreads();
#pragma unroll
    for (int v = 0; v < kVectors; ++v) store(&shared.sums[v][share][row], sums[v]);
    __syncthreads();
    if (warp >= vectors) return;

#pragma unroll
    for (int i = 0; i < kOrder / 32; ++i) {
        x[i] = times(alpha, x[i]);
#pragma unroll
        for (int part = 0; part < kShares; ++part)
            x[i] += load(&shared.sums[warp][part][32 * i + lane_index()]);
    }
    solve_block(diagonal_block, divisors, order, x);
#pragma unroll
    for (int i = 0; i < kOrder / 32; ++i) {
        const int mine = 32 * i + lane_index();
        if (mine >= order) break;
        if (!is_alone) mail.from(first * kVectors).post(mine * kVectors + warp, x[i]);
        p.b.set(first + mine, warp, x[i]);
    }
}

template <Scalar T, int kVectors>
bool try_strips(Queue& queue, const LowerLeft<T>& p, T alpha) {
    std::optional<Mailbox<T>> box;
    if (p.b.rows > kStrip<T> && !box.emplace(queue, p.b.rows * round_up(p.b.cols, kVectors)))
        return false;
    log_kernel("generic_trsv");
    const Grid grid{ceil_div(p.b.rows, kStrip<T>) * ceil_div(p.b.cols, kVectors), kThreads,
                    sizeof(Shared<T, kVectors>)};
    launch<strips_kernel<T, kVectors>>(queue, starting_early(grid), p, alpha,
                                       box ? box->mail() : Mail<T>{});
    return true;
}

// Lone vectors go the faster, while they leave the card room.
template <Scalar T>
bool try_trsm(Queue& queue, Side side, Triangle<T> a, DeviceMatrix<T> b, T alpha) {
    const LowerLeft<T> p(side, a, strided(b));
    const bool has_room = ceil_div(p.b.rows, kStrip<T>) * p.b.cols <= queue.info.multiprocessors;
    return (p.b.cols == 1 || has_room ? try_strips<T, 1> : try_strips<T, kThreads / 32>)(queue, p,
                                                                                         alpha);
}

template <Scalar T>
void trsv(Queue& queue, Triangle<T> a, Strided<T> x) {
    if (!try_strips<T, 1>(queue, {Side::left, a, x}, 1)) direct_trsv(queue, a, x);
}

}  // namespace

void install_trsv(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().trsv = trsv<T>;
        set.of<T>().try_trsm_by_strips = try_trsm<T>;
    });
}

}  // namespace gemmlib::generic
