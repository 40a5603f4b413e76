// Householder QR of a member that fits a warp, or part of one. A lane holds a column, so its
// product with a reflector needs no sum across lanes. A finished row leaves at once and the rest
// move up, so the steps need no unrolling.
#include "kernels/generic/fused_factors.cuh"
#include "src/core/log.hpp"
#include "src/core/reflector.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 64;

// Rows pass through it, since lanes must be rows to read and write memory well.
template <class T, int kLanes>
using Tile = T[kLanes][kLanes + 1];

template <class T, int kLanes>
class Column {
public:
    using R = Real<T>;

    // Each column is scaled to about 1, so that no square leaves the range.
    __device__ Column(const Tile<T, kLanes>& tile, int rank) : rank_(rank) {
        R largest = std::numeric_limits<R>::min();
#pragma unroll
        for (int r = 0; r < kLanes; ++r) {
            x_[r] = load(&tile[rank][r]);
            largest = std::fmax(largest, std::fmax(std::abs(real(x_[r])), std::abs(imag(x_[r]))));
        }
        const int exponent =
            std::min(std::ilogb(largest), std::numeric_limits<R>::max_exponent - 2);
        to_output_ = std::ldexp(R(1), exponent);
#pragma unroll
        for (T& entry : x_) entry = entry * std::ldexp(R(1), -exponent);
    }

    // Returns this column's entry in row j. Past the last column the reflectors are the identity.
    template <int kLive>
    __device__ T reflect(int j) {
        T v[kLive];
        T halves[2] = {};
#pragma unroll
        for (int r = 0; r < kLive; ++r) {
            v[r] = shuffle(x_[r], j, kLanes);
            if (r > 0) halves[r % 2] = multiply_add(conj(v[r]), x_[r], halves[r % 2]);
        }
        const T dot = halves[0] + halves[1];
        const R squares = shuffle(real(dot), j, kLanes);
        // What is left of such a column is far below its rounding errors.
        constexpr R kNegligible = std::numeric_limits<R>::min() / std::numeric_limits<R>::epsilon();
        const bool is_negligible = squares + squared_modulus(v[0]) < kNegligible;
        const Reflector<T> h(is_negligible ? T(real(v[0])) : v[0], is_negligible ? 0 : squares, {});

        const T step =
            rank_ > j ? -conj(h.tau) * multiply_add(conj(h.to_vector), dot, x_[0]) : T(0);
        const T finished = (rank_ == j ? T(h.beta) : x_[0] + step) * to_output_;
        if (rank_ == j) {
            tau = h.tau;
            to_output_ = h.to_vector;
        }
        const T factor = step * h.to_vector;
#pragma unroll
        for (int r = 1; r < kLive; ++r) x_[r - 1] = multiply_add(v[r], factor, x_[r]);
        x_[kLive - 1] = 0;
        return finished;
    }

    T tau = 0;

private:
    int rank_;
    T to_output_;  // undoes the scaling down to the diagonal, and makes v of what is below
    T x_[kLanes];
};

template <class T, int kLanes>
__global__ void __launch_bounds__(kThreads) qr_kernel(const __grid_constant__ BatchQr<T> p) {
    const int rank = thread_index() % kLanes;
    const Index mine = (Index{blockIdx.x} * kThreads + threadIdx.x) / kLanes;
    const Index member = std::min(mine, p.members.most - 1);
    const DeviceMatrix<T> a = p.a[member];
    const auto rows = static_cast<int>(a.rows);
    const int width = mine == member && rank < rows ? static_cast<int>(a.cols) : 0;
    Tile<T, kLanes>& tile = in_shared<Tile<T, kLanes>>(0)[thread_index() / kLanes];
#pragma unroll
    for (int c = 0; c < kLanes; ++c) store(&tile[c][rank], c < width ? load(&a(rank, c)) : T(0));
    __syncwarp();

    Column<T, kLanes> column(tile, rank);
#pragma unroll 1
    for (int j = 0; j < rows; ++j) {
        with_live_width<kLanes>(rows - j, [&](auto live) {
            store(&tile[rank][j], column.template reflect<decltype(live)::value>(j));
        });
    }
    __syncwarp();
#pragma unroll 4
    for (int c = 0; c < width; ++c) store(&a(rank, c), load(&tile[c][rank]));
    if (rank < width) p.tau[member](rank, 0) = column.tau;
}

template <class T, int kLanes>
bool try_lanes(Queue& queue, const BatchQr<T>& p) {
    if (std::max(p.a.rows.most, p.a.cols.most) > kLanes) return false;
    log_kernel("generic_warp_qr");
    constexpr int kTeams = kThreads / kLanes;
    launch<qr_kernel<T, kLanes>>(
        queue, {ceil_div(p.members.most, kTeams), kThreads, kTeams * sizeof(Tile<T, kLanes>)}, p);
    return true;
}

}  // namespace

// Two columns of 32 double complex numbers would need more registers than a thread has.
template <Scalar T>
bool try_warp_qr(Queue& queue, const BatchQr<T>& p) {
    return try_lanes<T, 8>(queue, p) || try_lanes<T, 16>(queue, p) ||
           try_lanes<T, sizeof(T) < 16 ? 32 : 16>(queue, p);
}

#define INSTANTIATE(T) template bool try_warp_qr(Queue&, const BatchQr<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::generic
