// Householder QR of a member that fits a warp, or part of one. A lane holds a column, so its
// product with a reflector needs no sum across lanes. A finished row leaves at once and the rest
// move up, so the steps need no unrolling.
#include "kernels/common/arch/occupancy.cuh"
#include "kernels/common/inverse_root.cuh"
#include "kernels/common/pivot_key.cuh"
#include "kernels/generic/batched/single_kernel.cuh"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 64;

// Rows pass through it, since lanes must be rows to read and write memory well.
template <class T, int kOrder>
using Tile = T[kOrder][kOrder + 1];

template <class R>
__device__ unsigned exponent_field(R x) {
    return static_cast<unsigned>(std::bit_cast<BitsOf<R>>(x) << 1 >>
                                 std::numeric_limits<R>::digits);
}

template <class R>
__device__ R with_exponent_field(unsigned field) {
    return std::bit_cast<R>(BitsOf<R>{field} << (std::numeric_limits<R>::digits - 1));
}

template <class T, int kOrder>
class Column {
public:
    using R = Real<T>;

    // Each column is scaled to about 1, so that no square leaves the range.
    __device__ Column(const Tile<T, kOrder>& tile, int rank) : rank_(rank) {
        unsigned largest = 0;
#pragma unroll
        for (int r = 0; r < kOrder; ++r) {
            x_[r] = rank < kOrder ? load(&tile[rank][r]) : T(0);
            largest = std::max({largest, exponent_field(real(x_[r])), exponent_field(imag(x_[r]))});
        }
        constexpr unsigned kBias = std::numeric_limits<R>::max_exponent - 1;
        const unsigned field = std::clamp(largest, 1U, 2 * kBias - 1);
        to_output_ = with_exponent_field<R>(field);
#pragma unroll
        for (T& entry : x_) entry = entry * with_exponent_field<R>(2 * kBias - field);
    }

    // Returns this column's entry in row j. Past the last column the reflectors are the identity.
    template <int kLive>
    __device__ T reflect(int j) {
        // One real entry needs no reflector.
        if (kLive == 1 && !kIsComplex<T>) return x_[0] * to_output_;
        const int owner = lane_index() - rank_ + j;
        T v[kLive];
        T halves[2] = {};
#pragma unroll
        for (int r = 0; r < kLive; ++r) {
            v[r] = shuffle(x_[r], owner);
            if (r > 0) halves[r % 2] = multiply_add(conj(v[r]), x_[r], halves[r % 2]);
        }
        const T dot = halves[0] + halves[1];
        const R squares = shuffle(real(dot), owner);
        // What is left of such a column is far below its rounding errors.
        constexpr R kNegligible = std::numeric_limits<R>::min() / std::numeric_limits<R>::epsilon();
        const R squared_norm = squares + squared_modulus(v[0]);
        const bool is_negligible = squared_norm < kNegligible;
        const bool reflects = !is_negligible && (squares != 0 || imag(v[0]) != 0);

        // As in Reflector, but the scaling lets it do without divisions.
        const R minus_inverse_beta = std::copysign(inverse_root(squared_norm), real(v[0]));
        const R rough = -squared_norm * minus_inverse_beta;
        const R beta =
            reflects ? rough + multiply_add(rough, rough, -squared_norm) * (minus_inverse_beta / 2)
                     : real(v[0]);
        const T lead = v[0] - T(beta);
        const T its_tau = reflects ? lead * minus_inverse_beta : T(0);
        const T inverse_lead = quick_reciprocal(lead);
        const T to_vector = reflects ? inverse_lead : T(0);

        const T step =
            rank_ > j ? -conj(its_tau) * multiply_add(conj(to_vector), dot, x_[0]) : T(0);
        const T finished = (rank_ == j ? T(beta) : x_[0] + step) * to_output_;
        if (rank_ == j) {
            tau = its_tau;
            to_output_ = to_vector;
        }
        const T factor = step * to_vector;
#pragma unroll
        for (int r = 1; r < kLive; ++r) x_[r - 1] = multiply_add(v[r], factor, x_[r]);
        x_[kLive - 1] = 0;
        return finished;
    }

    T tau = 0;

private:
    int rank_;
    T to_output_;  // undoes the scaling down to the diagonal, and makes v of what is below
    T x_[kOrder];
};

// The steps from j on, where at most kLive rows are left.
template <int kLive, class T, int kOrder>
__device__ void reflect_from(int j, int rows, Column<T, kOrder>& column, T* finished) {
    constexpr int kFewer = kLive > 4 ? kLive - 4 : kLive / 2;
#pragma unroll 1
    for (; rows - j > kFewer; ++j) {
        const T entry = column.template reflect<kLive>(j);
        if (finished != nullptr) store(finished + j, entry);
    }
    if constexpr (kFewer > 0) reflect_from<kFewer>(j, rows, column, finished);
}

// Enough registers for two columns and 40 more.
template <class T, int kOrder>
constexpr int kResident = resident_blocks(kThreads, kOrder * sizeof(T) / 2 + 40);

template <int kOrder>
constexpr int kTeamsInWarp = 32 / kOrder;
template <int kOrder>
constexpr int kTeams = kThreads / 32 * kTeamsInWarp<kOrder>;

// Lanes that are left over join the warp's last team, and have no column.
template <class T, int kOrder>
__global__ void __launch_bounds__(kThreads, kResident<T, kOrder>)
    qr_kernel(const __grid_constant__ BatchQr<T> p) {
    const int in_warp = std::min(lane_index() / kOrder, kTeamsInWarp<kOrder> - 1);
    const int rank = lane_index() - in_warp * kOrder;
    const int team = warp_index() * kTeamsInWarp<kOrder> + in_warp;
    const Index mine = Index{blockIdx.x} * kTeams<kOrder> + team;
    const Index member = std::min(mine, p.members.most - 1);
    const DeviceMatrix<T> a = p.a[member];
    T* const tau = p.tau[member].data;
    const auto rows = static_cast<int>(p.a.rows.most);
    const auto cols = static_cast<int>(p.a.cols.most);
    const int width = mine == member && rank < rows ? cols : 0;
    Tile<T, kOrder>& tile = in_shared<Tile<T, kOrder>>(0)[team];
    // All loads go before the first store, which might alias them for all the compiler knows.
    T row[kOrder];
    T* entry = &a(rank, 0);
#pragma unroll
    for (int c = 0; c < kOrder; ++c, entry += a.ld) row[c] = c < width ? load(entry) : T(0);
#pragma unroll
    for (int c = 0; c < kOrder; ++c) {
        if (rank < kOrder) store(&tile[c][rank], row[c]);
    }
    __syncwarp();

    Column<T, kOrder> column(tile, rank);
    reflect_from<kOrder>(0, rows, column, rank < kOrder ? tile[rank] : nullptr);
    __syncwarp();
    if (width == 0) return;
    if (rank == 0 && p.info != nullptr) p.info[member] = 0;
#pragma unroll
    for (int c = 0; c < kOrder; ++c) row[c] = load(&tile[c][rank]);
    // Backwards, as in block_lu.cu.
    entry = &a(rank, kOrder - 1);
#pragma unroll
    for (int c = kOrder - 1; c >= 0; --c, entry -= a.ld) {
        if (c < cols) store(entry, row[c]);
    }
    if (rank < width) tau[rank] = column.tau;
}

// Two columns must fit a thread's registers.
template <class T, int kOrder>
bool try_order(Queue& queue, const BatchQr<T>& p) {
    if constexpr (kOrder * sizeof(T) > 384) {
        return false;
    } else {
        if (std::max(p.a.rows.most, p.a.cols.most) > kOrder) return false;
        log_kernel("generic_warp_qr");
        launch<qr_kernel<T, kOrder>>(queue,
                                     {ceil_div(p.members.most, kTeams<kOrder>), kThreads,
                                      kTeams<kOrder> * sizeof(Tile<T, kOrder>)},
                                     p);
        return true;
    }
}

}  // namespace

template <Scalar T>
bool try_warp_qr(Queue& queue, const BatchQr<T>& p) {
    return try_order<T, 2>(queue, p) || try_order<T, 4>(queue, p) || try_order<T, 6>(queue, p) ||
           try_order<T, 8>(queue, p) || try_order<T, 10>(queue, p) || try_order<T, 12>(queue, p) ||
           try_order<T, 16>(queue, p) || try_order<T, 20>(queue, p) || try_order<T, 24>(queue, p) ||
           try_order<T, 32>(queue, p);
}

#define INSTANTIATE(T) template bool try_warp_qr(Queue&, const BatchQr<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::generic
