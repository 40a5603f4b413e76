// Chases bulges with a pipeline of blocks. A block takes the next sweep, and follows two steps
// behind the block that has the one before. The band is small enough to stay in the L2 cache, so
// the time is that of 2 n steps, each mostly the latency of its loads and stores.
#include "kernels/common/progress.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/common/team/team.hpp"
#include "kernels/generic/parts.hpp"
#include "src/core/chase.hpp"
#include "src/core/log.hpp"
#include "src/core/reflector.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kWarps = 8;
constexpr int kColumns = kWidestBand / kWarps;
constexpr int kResident = 2;

template <class T>
constexpr int kExchangeBytes = 2 * kWarps * 32 * sizeof(T);

// A lane has one row of a square, and a warp kColumns of its columns. Of a vector, every warp has a
// copy, with an entry in each lane.
template <class T>
using Square = std::array<T, kColumns>;

__device__ int column_of(int c) {
    return warp_index() * kColumns + c;
}

template <Scalar T>
struct WarpReflector {
    T v = 0;
    T tau = 0;
    T image = 0;  // of the vector that it was made for

    WarpReflector() = default;

    __device__ explicit WarpReflector(T x) {
        const bool leads = lane_index() == 0;
        const T first = shuffle(x, 0);
        ColumnScale<Real<T>> scale;
        team::Sums<Real<T>, 1> squares;
        do {
            squares.at[0] = leads ? 0 : squared_modulus(x * scale.factor);
            squares = merged_across_lanes(squares);
        } while (scale.adjust(squared_modulus(first * scale.factor) + squares.at[0]));
        const Reflector<T> made(first * scale.factor, squares.at[0], scale);
        v = leads ? T(1) : x * scale.factor * made.to_vector;
        tau = made.tau;
        image = leads ? made.beta : 0;
    }

    __device__ void save(ChaseReflector<T>* all, Index number) const {
        if (all != nullptr && warp_index() == 0)
            store(&all[number].at[lane_index()], lane_index() == 0 ? tau : v);
    }
};

template <Scalar T>
class Chaser {
public:
    __device__ explicit Chaser(const BulgeChase<T>& chase) : p_(chase) {}

    // `h` comes from the sweep's step before, and goes to its next.
    __device__ void take_step(Index sweep, Index step, WarpReflector<T>& h) {
        const Range rows = p_.sweeps.rows_of(sweep, step);
        const Range cols = p_.sweeps.cols_of(sweep, step);
        Square<T> bulge = read(rows, cols);
        Square<T> diagonal = read(rows, rows);

        reflect_rows(bulge, h);
        const WarpReflector<T> g(first_column(bulge));
        reflect_columns(bulge, g);
        reflect_columns(diagonal, g);
        if (warp_index() == 0) bulge[0] = g.image;
        write(rows, cols, bulge);

        h = p_.is_hermitian ? g : WarpReflector<T>(conj(first_row(diagonal)));
        reflect_rows(diagonal, h);
        if (!p_.is_hermitian && lane_index() == 0) diagonal = {warp_index() == 0 ? h.image : T(0)};
        write(rows, rows, diagonal);
        g.save(p_.g, p_.sweeps.number_of(sweep, step));
        h.save(p_.h, p_.sweeps.number_of(sweep, step));
    }

private:
    [[nodiscard]] __device__ Square<T> read(Range rows, Range cols) const {
        const Index i = rows.begin + lane_index();
        Square<T> square;
#pragma unroll
        for (int c = 0; c < kColumns; ++c) {
            const Index j = cols.begin + column_of(c);
            square[c] = i < rows.end && j < cols.end ? p_.entry(i, j) : T(0);
        }
        return square;
    }

    __device__ void write(Range rows, Range cols, const Square<T>& square) const {
        const Index i = rows.begin + lane_index();
#pragma unroll
        for (int c = 0; c < kColumns; ++c) {
            const Index j = cols.begin + column_of(c);
            if (i < rows.end && j < cols.end && p_.stores(i, j)) store(&p_.a(i, j), square[c]);
        }
    }

    // Two buffers alternate, so one barrier an exchange is enough.
    [[nodiscard]] __device__ T* next_buffer() {
        turn_ ^= 1;
        return in_shared<T>(turn_ * kExchangeBytes<T> / 2);
    }

    [[nodiscard]] __device__ T first_column(const Square<T>& square) {
        T* const column = next_buffer();
        if (warp_index() == 0) store(column + lane_index(), square[0]);
        __syncthreads();
        return load(column + lane_index());
    }

    [[nodiscard]] __device__ T first_row(const Square<T>& square) {
        T* const row = next_buffer();
#pragma unroll
        for (int c = 0; c < kColumns; ++c) {
            if (lane_index() == 0) store(row + column_of(c), square[c]);
        }
        __syncthreads();
        return load(row + lane_index());
    }

    // A -= v conj(tau) (v^H A)
    __device__ static void reflect_columns(Square<T>& square, const WarpReflector<T>& g) {
        team::Sums<T, kColumns> dots;
#pragma unroll
        for (int c = 0; c < kColumns; ++c) dots.at[c] = conj(g.v) * square[c];
        dots = merged_across_lanes(dots);
        const T factor = -g.v * conj(g.tau);
#pragma unroll
        for (int c = 0; c < kColumns; ++c) square[c] = multiply_add(factor, dots.at[c], square[c]);
    }

    // A -= (A v) tau v^H
    __device__ void reflect_rows(Square<T>& square, const WarpReflector<T>& h) {
        Square<T> v;
        T sum = 0;
#pragma unroll
        for (int c = 0; c < kColumns; ++c) {
            v[c] = shuffle(h.v, column_of(c));
            sum = multiply_add(square[c], v[c], sum);
        }
        T* const sums = next_buffer() + lane_index();
        store(sums + 32 * warp_index(), sum);
        __syncthreads();
        sum = 0;
#pragma unroll
        for (int warp = 0; warp < kWarps; ++warp) sum += load(sums + 32 * warp);
        const T factor = -sum * h.tau;
#pragma unroll
        for (int c = 0; c < kColumns; ++c) square[c] = multiply_add(factor, conj(v[c]), square[c]);
    }

    const BulgeChase<T>& p_;
    int turn_ = 0;
};

// Sweeps go to blocks in the order that they ask, so none waits for one that has not started.
template <class T>
__global__ void __launch_bounds__(32 * kWarps, kResident)
    chase_kernel(const __grid_constant__ BulgeChase<T> chase, int* steps_done, int* sweeps_taken) {
    Chaser<T> chaser(chase);
    int* const ticket = in_shared<int>(kExchangeBytes<T>);
    for (;;) {
        if (threadIdx.x == 0) *ticket = atomicAdd(sweeps_taken, 1);
        __syncthreads();
        const int sweep = *ticket;
        if (sweep >= chase.sweeps.count()) return;
        const auto steps = static_cast<int>(chase.sweeps.steps_of(sweep));
        const auto steps_ahead = static_cast<int>(chase.sweeps.steps_of(sweep - 1));
        WarpReflector<T> h;
        for (int step = 0; step < steps; ++step) {
            // This step's last row is the first of that sweep's next step.
            if (sweep > 0) await_progress(steps_done + sweep - 1, std::min(step + 2, steps_ahead));
            chaser.take_step(sweep, step, h);
            publish_progress(steps_done + sweep, step + 1);
        }
    }
}

template <Scalar T>
void chase(Queue& queue, const BulgeChase<T>& p) {
    log_kernel("generic_chase");
    const Index bytes = bytes_of<int>(p.sweeps.count() + 1);
    const Workspace counters(queue, bytes);
    queue.backend().fill(counters.as<void>(), 0, bytes, queue.stream());
    const Index blocks =
        std::min<Index>(p.sweeps.steps_of(0) / 2 + 2, kResident * queue.info.multiprocessors);
    launch<chase_kernel<T>>(queue, {blocks, 32 * kWarps, kExchangeBytes<T> + sizeof(int)}, p,
                            counters.as<int>() + 1, counters.as<int>());
}

}  // namespace

void install_chase(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().spectral.chase = chase<T>; });
}

}  // namespace gemmlib::generic
