// The arithmetic of Francis's double-shift QR step, which serves complex matrices too.
#pragma once

#include <array>

#include "src/core/reciprocal.hpp"
#include "src/ops/schur/pair_block.hpp"

namespace gemmlib {

// A matrix that is small enough for 32-bit offsets, which save a GPU many instructions.
template <class T>
struct SmallMatrix {
    T* data = nullptr;
    int rows = 0;
    int ld = 1;

    SmallMatrix() = default;
    constexpr SmallMatrix(T* first, int order, int pitch) : data(first), rows(order), ld(pitch) {}
    template <Memory kMemory>
    constexpr explicit SmallMatrix(Matrix<T, kMemory> a)
        : SmallMatrix(a.data, static_cast<int>(a.rows), static_cast<int>(a.ld)) {}

    constexpr T& operator()(int i, int j) const { return *Strided<T>::aligned(data + i + j * ld); }
    [[nodiscard]] constexpr DeviceMatrix<T> view() const { return {data, rows, rows, ld}; }
};

// For a real matrix, both are real or they are conjugate.
template <std::floating_point R>
using ShiftPair = std::array<Complex<R>, 2>;

// Shifts that break a cycle, for a block whose rows include the two before this one.
template <class Form>
GEMMLIB_HOST_DEVICE auto exceptional_shifts(const Form& h, int row) {
    const auto size = abs1(h(row, row - 1)) + abs1(h(row - 1, row - 2));
    using R = std::remove_const_t<decltype(size)>;
    const Complex<R> offset(R(0.75) * size, R(0.6614) * size);
    return ShiftPair<R>{as_complex(h(row, row)) + offset, as_complex(h(row, row)) + conj(offset)};
}

// A multiple of the first column of (H - s0)(H - s1), for the block that starts at `top`.
template <Scalar T>
GEMMLIB_HOST_DEVICE std::array<T, 3> new_bulge(SmallMatrix<T> h, int top,
                                               const ShiftPair<Real<T>>& shifts) {
    const auto first = as_complex(h(top, top)) - shifts[0];
    const auto second = as_complex(h(top, top)) - shifts[1];
    const Real<T> unit = abs1(second) + abs1(h(top + 1, top));
    if (unit == 0) return {};
    const T below = h(top + 1, top) / unit;
    const auto product = first * (second / unit);
    const auto sum = first + (as_complex(h(top + 1, top + 1)) - shifts[1]);
    return {make_scalar<T>(product.re, product.im) + h(top, top + 1) * below,
            make_scalar<T>(sum.re, sum.im) * below, h(top + 2, top + 1) * below};
}

// P = I - tau v v^H, which acts on rows or columns k to k + 2. At the bottom of a block there are
// only two of those. tau is real, and has two parts, which make P unitary to more than working
// precision. Near a permutation, roundings that all fall one way would else move the eigenvalues
// with each sweep.
template <Scalar T>
class BulgeReflector {
public:
    T beta;  // P leaves this of the column

    GEMMLIB_HOST_DEVICE BulgeReflector(std::array<T, 3> x, int k, int bottom)
        : beta(x[0]), k_(k), last_(k + 2 < bottom ? 2 : 1) {
        // However small a bulge is, it carries the shifts.
        if (x[1] == T(0) && x[2] == T(0)) return;
        // The matrix was scaled so that no square overflows.
        constexpr bool kIsSingle = sizeof(R) == 4;
        constexpr R kUp = static_cast<R>(kIsSingle ? 0x1p90 : 0x1p700);
        const bool is_tiny =
            abs1(x[0]) + abs1(x[1]) + abs1(x[2]) < static_cast<R>(kIsSingle ? 0x1p-36 : 0x1p-450);
        for (T& entry : x) entry = entry * (is_tiny ? kUp : R(1));
        const R first = squared_modulus(x[0]);
        const R norm = std::sqrt(first + (squared_modulus(x[1]) + squared_modulus(x[2])));
        const R size = kIsComplex<T> ? std::sqrt(first) : abs1(x[0]);
        const T phase = kIsComplex<T> && first >= std::numeric_limits<R>::min()
                            ? x[0] * quick_reciprocal(size)
                            : T(std::copysign(R(1), real(x[0])));
        beta = phase * (-norm * (is_tiny ? 1 / kUp : R(1)));
        const T to_vector = conj(phase) * quick_reciprocal(size + norm);
        v1_ = x[1] * to_vector;
        v2_ = x[2] * to_vector;

        // tau = 2 / v^H v
        const R squares = squared_modulus(v1_) + squared_modulus(v2_);
        whole_ = squares > R(0.25) ? 1 : 2;
        rest_ = 2 - whole_;
        for (const T entry : {v1_, v2_}) {
            rest_ = std::fma(-whole_ * real(entry), real(entry), rest_);
            if (kIsComplex<T>) rest_ = std::fma(-whole_ * imag(entry), imag(entry), rest_);
        }
        rest_ *= quick_reciprocal(1 + squares);
    }

    // The one that pushes a bulge on from column k - 1.
    GEMMLIB_HOST_DEVICE static std::array<T, 3> column_of(SmallMatrix<T> h, int k, int bottom) {
        return {h(k, k - 1), h(k + 1, k - 1), k + 2 < bottom ? h(k + 2, k - 1) : T(0)};
    }

    constexpr void clear_column(SmallMatrix<T> h) const {
        h(k_, k_ - 1) = beta;
        h(k_ + 1, k_ - 1) = h(k_ + last_, k_ - 1) = 0;
    }

    constexpr void from_left(SmallMatrix<T> a, int j) const {
        apply(a(k_, j), a(k_ + 1, j), a(k_ + last_, j), v1_, v2_);
    }
    constexpr void from_right(SmallMatrix<T> a, int i) const {
        apply(a(i, k_), a(i, k_ + 1), a(i, k_ + last_), conj(v1_), conj(v2_));
    }

private:
    using R = Real<T>;

    // x2 may be x1, and v2 is then zero. So x1 is written last.
    constexpr void apply(T& x0, T& x1, T& x2, T v1, T v2) const {
        const std::array<T, 3> old{x0, x1, x2};
        const T dot = multiply_add(conj(v2), old[2], multiply_add(conj(v1), old[1], old[0]));
        const T share = -(dot * rest_ + dot * whole_);
        x0 = old[0] + share;
        x2 = multiply_add(v2, share, old[2]);
        x1 = multiply_add(v1, share, old[1]);
    }

    R whole_ = 0;  // of tau
    R rest_ = 0;
    T v1_ = 0;
    T v2_ = 0;
    int k_;
    int last_;
};

// Below this, an entry of a scaled matrix counts as zero whatever its neighbours are.
template <std::floating_point R>
inline constexpr R kNegligible = std::numeric_limits<R>::min() / std::numeric_limits<R>::epsilon();

// Whether the entry left of row i's diagonal may become zero, by the test of Ahues and Tisseur,
// which keeps the small eigenvalues of a graded matrix.
template <Scalar T>
GEMMLIB_HOST_DEVICE bool is_negligible(DeviceMatrix<T> h, Index i, Real<T> floor) {
    using R = Real<T>;
    constexpr R kEpsilon = std::numeric_limits<R>::epsilon();
    const R below = abs1(h(i, i - 1));
    if (below <= floor) return true;
    R nearby = abs1(h(i - 1, i - 1)) + abs1(h(i, i));
    if (nearby == 0)
        nearby = (i > 1 ? abs1(h(i - 1, i - 2)) : 0) + (i + 1 < h.rows ? abs1(h(i + 1, i)) : 0);
    if (below > kEpsilon * nearby) return false;
    const R above = abs1(h(i - 1, i));
    const R last = abs1(h(i, i));
    const R gap = abs1(h(i - 1, i - 1) - h(i, i));
    const R unit = std::max(below, above) + std::max(last, gap);
    return std::min(below, above) * (std::max(below, above) / unit) <=
           std::max(floor, kEpsilon * std::min(last, gap) * (std::max(last, gap) / unit));
}

}  // namespace gemmlib
