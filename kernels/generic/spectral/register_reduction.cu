// Householder reduction to a tridiagonal matrix, in the registers of one block. In each step all
// the threads apply the last reflector and multiply by the next column, and then the first warp
// makes that column's reflector.
//
// The threads form a square, and each has one entry of every square of the matrix. The matrix is
// padded in front, so the squares are finished one after another.
#include "kernels/generic/spectral/register_reduction.hpp"

#include "kernels/common/arch/kept_values.cuh"
#include "kernels/common/quick_reflector.cuh"
#include "kernels/common/reduce.cuh"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kSide = 16;
constexpr int kThreads = kSide * kSide;

template <Scalar T, int kSquares>
class RegisterReduction {
public:
    static constexpr int kOrder = kSide * kSquares;

    // The step's column is alpha, in the pivot row, and x below it.
    struct alignas(16) Shared {
        T v[kOrder];  // A -= v w^H + w v^H
        T w[kOrder];
        T x[kOrder];
        T product[kOrder];  // A x
        T pivot_column[kOrder];
        T alpha;
    };

    __device__ RegisterReduction(const OneStage<T>& p, Index member)
        : padding_(kOrder - static_cast<int>(p.condensed.order)),
          given_(p.reflectors[0][member]),
          tau_(p.tau[0][member].data),
          result_(p.condensed.member(member)) {
#pragma unroll
        for (int c = 0; c < kSquares; ++c) {
#pragma unroll
            for (int r = 0; r < kSquares; ++r) a_[r][c] = given(row(r), col(c));
        }
        if (me_.warp != 0) return;
#pragma unroll
        for (int e = 0; e < kEach; ++e) publish(e, padding_ + 1, 0, 0, given(own(e), padding_));
        if (me_.lane != 0) return;
        result_.diagonal[0] = real(given(padding_, padding_));
        result_.off_diagonal[result_.order - 1] = 0;
    }

    __device__ void run() {
#pragma unroll 1
        for (int pivot = padding_ + 1; pivot < kOrder; ++pivot) {
            __syncthreads();
            const R squares = pass_from_square_of<0, kSquares>(pivot);
            __syncthreads();
            if (me_.warp == 0) reflect(pivot, squares);
        }
    }

private:
    using R = Real<T>;
    static constexpr int kEach = kOrder / 32;  // entries of a vector, in a lane of the first warp

    [[nodiscard]] __device__ int row(int r) const { return kSide * r + (me_.lane & (kSide - 1)); }
    [[nodiscard]] __device__ int col(int c) const {
        return kSide * c + unsigned(me_.index) / kSide;
    }
    [[nodiscard]] __device__ int own(int e) const { return 32 * e + me_.lane; }

    [[nodiscard]] __device__ T given(int i, int j) const {
        return std::min(i, j) < padding_
                   ? T(0)
                   : load_global_pack<1>(&given_(i - padding_, j - padding_)).at[0];
    }

    // Registers cannot be indexed, so each square starts a pass of its own.
    template <int kFirst, int kCount>
    __device__ R pass_from_square_of(int pivot) {
        if constexpr (kCount == 1) {
            return pass<kFirst>(pivot);
        } else {
            return pivot < kSide * (kFirst + kCount / 2)
                       ? pass_from_square_of<kFirst, kCount / 2>(pivot)
                       : pass_from_square_of<kFirst + kCount / 2, kCount - kCount / 2>(pivot);
        }
    }

    // Returns the squared norm of x.
    template <int kFirst>
    __device__ R pass(int pivot) {
        constexpr int kLive = kSquares - kFirst;
        constexpr int kSums = std::bit_ceil<unsigned>(kLive);
        T v[kLive];
        T w[kLive];
        T x[kLive];
        R squares = 0;
#pragma unroll
        for (int r = 0; r < kLive; ++r) {
            v[r] = load(shared_.v + row(kFirst + r));
            w[r] = load(shared_.w + row(kFirst + r));
            x[r] = load(shared_.x + row(kFirst + r));
            squares += squared_modulus(x[r]);
        }
        std::array<T, kSums> sums = {};
#pragma unroll
        for (int c = 0; c < kLive; ++c) {
            const T of_v = -conj(load(shared_.w + col(kFirst + c)));
            const T of_w = -conj(load(shared_.v + col(kFirst + c)));
#pragma unroll
            for (int r = 0; r < kLive; ++r) {
                T& entry = a_[kFirst + r][kFirst + c];
                entry = multiply_add(w[r], of_w, multiply_add(v[r], of_v, entry));
                sums[c] = multiply_add(conj(entry), x[r], sums[c]);
            }
        }
        const T total = totals_across_lanes<kSide>(sums, me_.lane);
        squares = totals_across_lanes<kSide>(std::array{squares}, me_.lane);
        const int c = row(0) / (kSide / kSums);
        if (c < kLive && row(0) % (kSide / kSums) == 0)
            store(shared_.product + col(kFirst + c), total);
#pragma unroll
        for (int r = kFirst; r < kSquares; ++r) {
            if (col(kFirst) == pivot) store(shared_.pivot_column + row(r), a_[r][kFirst]);
        }
        return squares;
    }

    // `next` is of the column whose pivot row this is.
    __device__ void publish(int e, int pivot, T v, T w, T next) const {
        store(shared_.v + own(e), v);
        store(shared_.w + own(e), w);
        store(shared_.x + own(e), own(e) > pivot ? next : T(0));
        if (own(e) == pivot) store(&shared_.alpha, next);
    }

    // v is x times to_vector, but 1 in the pivot row. So the sum that w needs does not wait for it.
    __device__ void reflect(int pivot, R squares) const {
        T x[kEach];
        T product[kEach];
        T column[kEach];
        R quadratic = 0;
#pragma unroll
        for (int e = 0; e < kEach; ++e) {
            x[e] = load(shared_.x + own(e));
            product[e] = own(e) >= pivot ? load(shared_.product + own(e)) : T(0);
            column[e] = own(e) >= pivot ? load(shared_.pivot_column + own(e)) : T(0);
            quadratic += real(conj(x[e]) * product[e]);
        }
        const R corner = real(shared_.pivot_column[pivot]);
        const T beside = load(shared_.product + pivot);
        const QuickReflector<T> h(load(&shared_.alpha), squares);
        quadratic = totals_across_lanes<32>(std::array{quadratic}, me_.lane);
        __syncwarp();

        // w = tau A v - (|tau|^2 / 2) (v^H A v) v
        const T cross = h.to_vector * beside;
        const R shift = -squared_modulus(h.tau) / 2 *
                        (corner + 2 * real(cross) + squared_modulus(h.to_vector) * quadratic);
        const T leading = h.tau * (T(corner) + cross) + T(shift);
        const int step = pivot - padding_ - 1;
#pragma unroll
        for (int e = 0; e < kEach; ++e) {
            const T v = own(e) == pivot ? T(1) : x[e] * h.to_vector;
            const T w = h.tau * multiply_add(h.to_vector, product[e], column[e]) + v * shift;
            publish(e, pivot + 1, v, w, multiply_add(-v, conj(leading), column[e] - w));
            if (own(e) > pivot) store(&given_(own(e) - padding_, step), v);
        }
        if (me_.lane != 0) return;
        store(tau_ + step, h.tau);
        result_.off_diagonal[step] = h.beta;
        result_.diagonal[step + 1] = corner - 2 * real(leading);
    }

    Shared& shared_ = shared_as<Shared>();
    KeptThread me_;
    int padding_;
    DeviceMatrix<T> given_;
    T* tau_;
    Condensed result_;
    T a_[kSquares][kSquares];
};

template <Scalar T, int kSquares>
__global__ void __launch_bounds__(kThreads)
    register_reduction_kernel(const __grid_constant__ OneStage<T> p) {
    await_earlier_kernel();
    RegisterReduction<T, kSquares>(p, blockIdx.x).run();
}

template <Scalar T, int kSquares>
bool try_squares(Queue& queue, const OneStage<T>& p) {
    using Reduction = RegisterReduction<T, kSquares>;
    if (p.condensed.order > Reduction::kOrder) return false;
    log_kernel("generic_register_reduction");
    launch<register_reduction_kernel<T, kSquares>>(
        queue, starting_early({p.condensed.count, kThreads, sizeof(typename Reduction::Shared)}),
        p);
    return true;
}

}  // namespace

template <Scalar T>
bool try_register_reduction(Queue& queue, const OneStage<T>& p) {
    return try_squares<T, 4>(queue, p) || try_squares<T, (sizeof(T) < 16 ? 8 : 6)>(queue, p);
}

#define INSTANTIATE(T) template bool try_register_reduction(Queue&, const OneStage<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::generic
