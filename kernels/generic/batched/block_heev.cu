// The Hermitian eigenproblem of a small member in one block, by two-sided Jacobi. It does more
// arithmetic than the QR iteration, but its chain of rotations is a quarter as long. In a round all
// indices are paired, and a thread turns the 2 x 2 block where two pairs meet.
#include "kernels/common/block_team.cuh"
#include "kernels/common/inverse_root.cuh"
#include "kernels/generic/batched/single_kernel.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kMostThreads = 256;
constexpr int kMostSweeps = 40;
using Team = BlockTeam<kMostThreads>;

// Two columns become (x, y) [cosine, sine; -conj(sine), cosine].
template <Scalar T>
struct Rotation {
    Real<T> cosine = 1;
    T sine = 0;

    __device__ void apply(T& x, T& y) const {
        const T turned = multiply_add(-conj(sine), y, x * cosine);
        y = multiply_add(sine, x, y * cosine);
        x = turned;
    }
    [[nodiscard]] __device__ Rotation for_rows() const { return {cosine, conj(sine)}; }
};

template <Scalar T>
class TwoSidedJacobi {
public:
    using R = Real<T>;

    // An odd order gets one more index, whose row stays zero.
    __device__ TwoSidedJacobi(int order, int lanes)
        : order_(order),
          side_(round_up(order, 2)),
          lanes_(lanes),
          has_block_(std::max(thread_index() % lanes, thread_index() / lanes) < side_ / 2),
          down_(std::min(thread_index() % lanes, side_ / 2 - 1)),
          across_(std::min(thread_index() / lanes, side_ / 2 - 1)),
          vectors_(in_shared<T>(Team::kBallotBytes)),
          a_(vectors_ + side_ * side_),
          spare_(a_ + side_ * side_) {}

    // Brings the largest entry near 1. False if the matrix is not finite.
    __device__ bool load_scaled(DeviceMatrix<const T> a, DiagonalBand stored) {
        T entries[4] = {};
        Largest largest;
        for_own_entries([&](int e, int i, int j) {
            if (std::max(i, j) >= order_) return;
            const T entry = stored.contains(i, j) ? load(&a(i, j)) : conj(load(&a(j, i)));
            entries[e] = i == j ? T(real(entry)) : entry;
        });
#pragma unroll
        for (const T entry : entries) largest.merge({abs1(entry * R(0.5))});
        const auto size = static_cast<R>(team_.all_merged(largest).size);
        if (!std::isfinite(size)) return false;
        scale_ = scale_to_one(size);
        for_own_entries([&](int e, int i, int j) {
            store(at(a_, i, j), entries[e] * scale_);
            store(at(vectors_, i, j), T(i == j ? 1 : 0));
        });
        __syncthreads();
        return true;
    }

    // Returns whether it has converged.
    __device__ bool iterate(bool has_vectors) {
        for (int sweeps = 0; !is_diagonal(); ++sweeps) {
            if (sweeps == kMostSweeps) return false;
            // The vectors are a round behind, and so fill the wait for the next rotations.
            Pair cols = pair_of(across_, 0);
            Rotation<T> of_cols;
#pragma unroll 1
            for (int round = 0; round < side_ - 1; ++round) {
                const Pair earlier = std::exchange(cols, pair_of(across_, round));
                of_cols = turn_block(pair_of(down_, round), cols, [&] {
                    if (has_vectors) turn_vectors(earlier, of_cols);
                });
                std::swap(a_, spare_);
                __syncthreads();
            }
            if (has_vectors) turn_vectors(cols, of_cols);
        }
        return true;
    }

    // In rising order. Rounded rotations have let the vectors' norms drift.
    __device__ void deliver(DeviceMatrix<R> values, DeviceMatrix<T> vectors) const {
        auto* const factors = reinterpret_cast<R*>(spare_);
        auto* const places = reinterpret_cast<int*>(factors + side_);
        for (int j = thread_index(); j < order_; j += static_cast<int>(blockDim.x)) {
            int place = 0;
            R squares = 0;
#pragma unroll 4
            for (int i = 0; i < order_; ++i) {
                place += diagonal(i) < diagonal(j) || (diagonal(i) == diagonal(j) && i < j) ? 1 : 0;
                squares +=
                    squared_modulus(load(at(vectors_, i + j - (i + j < order_ ? 0 : order_), j)));
            }
            values(place, 0) = diagonal(j) / scale_;
            factors[j] = (3 - squares) / 2;
            places[j] = place;
        }
        __syncthreads();
        for_own_entries([&](int, int i, int j) {
            if (std::max(i, j) < order_ && !vectors.empty())
                store(&vectors(i, places[j]), load(at(vectors_, i, j)) * factors[j]);
        });
    }

private:
    using Limits = std::numeric_limits<R>;
    using Pair = std::array<int, 2>;

    [[nodiscard]] __device__ T* at(T* matrix, int i, int j) const { return matrix + i + j * side_; }
    [[nodiscard]] __device__ R diagonal(int i) const { return real(*at(a_, i, i)); }

    template <class Visit>
    __device__ void for_own_entries(Visit visit) const {
#pragma unroll
        for (int e = 0; e < 4; ++e) {
            if (has_block_) visit(e, down_ + e % 2 * (side_ / 2), across_ + e / 2 * (side_ / 2));
        }
    }

    // As in a tournament, where the last index stays and the others go round.
    [[nodiscard]] __device__ Pair pair_of(int table, int round) const {
        const int rounds = side_ - 1;
        return {round + table - (round + table < rounds ? 0 : rounds),
                table == 0 ? rounds : round - table + (round < table ? rounds : 0)};
    }

    __device__ static bool is_coupled(T coupling, R first, R second) {
        constexpr R kRoundoff = Limits::epsilon() / 2;
        const R tolerance = kRoundoff / 2 * (std::abs(first) + std::abs(second) + kRoundoff);
        return squared_modulus(coupling) > tolerance * tolerance;
    }

    // A rotation looks at only one of two opposite entries, and they differ by rounding.
    __device__ bool is_diagonal() {
        Sums<int, 1> coupled;
        for_own_entries([&](int, int i, int j) {
            if (i < j && is_coupled(load(at(a_, i, j)), diagonal(i), diagonal(j)))
                coupled.at[0] = 1;
        });
        return team_.all_merged(coupled).at[0] == 0;
    }

    // Each lane finds the rotation of its own rows, and returns that of its columns.
    template <class Meanwhile>
    __device__ Rotation<T> turn_block(Pair rows, Pair cols, Meanwhile meanwhile) const {
        const R first = diagonal(rows[0]);
        const R second = diagonal(rows[1]);
        const T coupling =
            conj_if(rows[0] > rows[1],
                    load(at(a_, std::min(rows[0], rows[1]), std::max(rows[0], rows[1]))));
        T block[4];
#pragma unroll
        for (int e = 0; e < 4; ++e) block[e] = load(at(a_, rows[e % 2], cols[e / 2]));
        meanwhile();

        // The smaller of the two angles, from the cosine of its double.
        const R gap = (second - first) / 2;
        const R over_diameter =
            std::copysign(quick_inverse_root(gap * gap + squared_modulus(coupling)) / 2, gap);
        const R square = R(0.5) + gap * over_diameter;
        const R secant = quick_inverse_root(square);
        const bool turns = is_coupled(coupling, first, second);
        const Rotation<T> own{turns ? square * secant : 1,
                              turns ? coupling * over_diameter * secant : T(0)};
        const R step = turns ? real(conj(own.sine) * coupling) * secant : 0;
        const Rotation<T> of_cols = shuffle(own, across_, lanes_);

        own.for_rows().apply(block[0], block[1]);
        own.for_rows().apply(block[2], block[3]);
        of_cols.apply(block[0], block[2]);
        of_cols.apply(block[1], block[3]);
        const T finished[4] = {T(first - step), T(0), T(0), T(second + step)};
#pragma unroll
        for (int e = 0; e < 4; ++e) {
            if (has_block_)
                store(at(spare_, rows[e % 2], cols[e / 2]),
                      down_ == across_ ? finished[e] : block[e]);
        }
        return of_cols;
    }

    __device__ void turn_vectors(Pair cols, Rotation<T> rotation) const {
        T block[4] = {};
        const auto place = [&](int e) {
            return at(vectors_, down_ + e % 2 * (side_ / 2), cols[e / 2]);
        };
#pragma unroll
        for (int e = 0; e < 4; ++e) {
            if (has_block_) block[e] = load(place(e));
        }
        rotation.apply(block[0], block[2]);
        rotation.apply(block[1], block[3]);
#pragma unroll
        for (int e = 0; e < 4; ++e) {
            if (has_block_) store(place(e), block[e]);
        }
    }

    Team team_;
    int order_;
    int side_;
    int lanes_;
    bool has_block_;  // or else it repeats a neighbour's, and stores nothing
    int down_;        // the numbers of its two pairs
    int across_;
    T* vectors_;
    T* a_;
    T* spare_;  // gets the next round's A
    R scale_ = 1;
};

template <Scalar T>
__global__ void __launch_bounds__(kMostThreads, 2)
    jacobi_kernel(const __grid_constant__ BatchSpectrum<T> p, int lanes) {
    const auto order = static_cast<int>(p.shorter());
    TwoSidedJacobi<T> jacobi(order, lanes);
    await_earlier_kernel();
    const DeviceMatrix<Real<T>> values = p.values[blockIdx.x];
    const bool is_solved =
        jacobi.load_scaled(p.a[blockIdx.x], p.stored) && jacobi.iterate(p.u.exists());
    if (threadIdx.x == 0) p.info[blockIdx.x] = is_solved ? 0 : 1;
    if (is_solved)
        return jacobi.deliver(values, p.u.exists() ? p.u[blockIdx.x] : DeviceMatrix<T>{});
    if (thread_index() < order)
        values(thread_index(), 0) = std::numeric_limits<Real<T>>::quiet_NaN();
}

template <Scalar T>
void heev(Queue& queue, const BatchSpectrum<T>& p, Index count) {
    constexpr Index kThreadsToFill = 512;  // a multiprocessor, beyond which the arithmetic counts
    const auto side = static_cast<int>(round_up(p.shorter(), 2));
    const auto lanes = static_cast<int>(std::bit_ceil<unsigned>(side / 2));
    const int threads = round_up(lanes * side / 2, 32);
    if (count * threads > kThreadsToFill * queue.info.multiprocessors)
        return warp_heev(queue, p, count);
    log_kernel("generic_block_heev");
    const int bytes = Team::kBallotBytes + 3 * side * side * int{sizeof(T)};
    launch<jacobi_kernel<T>>(queue, starting_early({count, threads, bytes}), p, lanes);
}

}  // namespace

void install_block_heev(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.heev = heev<T>; });
}

}  // namespace gemmlib::generic
