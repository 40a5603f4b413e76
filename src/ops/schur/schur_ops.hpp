// The steps from a Schur form to the caller's results. Each is a kernel for a large matrix, and a
// small member's team runs them too.
#pragma once

#include "src/ops/entries/lanes.hpp"
#include "src/ops/schur/schur_jobs.hpp"
#include "src/ops/schur/schur_vectors.hpp"

namespace gemmlib {

// T, scaled back. A block for a pair stays one.
template <Scalar T>
struct DeliverForm : WritesOnly {
    DeviceMatrix<const T> t;
    int exponent;
    DeviceMatrix<T> target;

    [[nodiscard]] constexpr Extent shape() const { return {t.rows, t.cols}; }
    GEMMLIB_HOST_DEVICE void write(Index i, Index j, Nothing) const {
        const Real<T> part = std::ldexp(real(t(i, j)), exponent);
        const bool is_in_pair = (i == j + 1 || j == i + 1) && starts_pair(t, std::min(i, j));
        target(i, j) = make_scalar<T>(is_in_pair ? kept_from_zero(part) : part,
                                      std::ldexp(imag(t(i, j)), exponent));
    }
};

// The values and info. The first `unknown` values become NaN.
template <Scalar T>
struct DeliverSchurValues : WritesOnly {
    DeviceMatrix<const T> t;
    int exponent;
    Index unknown;
    Index status;
    T* values;
    Real<T>* imaginary_parts;
    magma_int_t* info;

    [[nodiscard]] constexpr Extent shape() const { return {t.rows, 1}; }
    GEMMLIB_HOST_DEVICE void write(Index i, Index /*j*/, Nothing) const {
        const Complex<Real<T>> found = value(i);
        values[i] = make_scalar<T>(found.re, found.im);
        if (!kIsComplex<T>) imaginary_parts[i] = found.im;
        if (i == 0) *info = static_cast<magma_int_t>(status);
    }

private:
    [[nodiscard]] GEMMLIB_HOST_DEVICE Complex<Real<T>> value(Index i) const {
        constexpr Real<T> kNaN = std::numeric_limits<Real<T>>::quiet_NaN();
        if (i < unknown) return {kNaN, kNaN};
        const Real<T> re = std::ldexp(real(t(i, i)), exponent);
        const Index first = starts_pair(t, i - 1) ? i - 1 : i;
        if (!starts_pair(t, first)) return {re, std::ldexp(imag(t(i, i)), exponent)};
        const Real<T> im = kept_from_zero(
            std::ldexp(geometric_mean(t(first, first + 1), t(first + 1, first)), exponent));
        return {re, first == i ? im : -im};
    }
};

// P Z
template <Scalar T>
struct DeliverSchurVectors : WritesOnly {
    DeviceMatrix<const T> z;
    const int* origins;
    DeviceMatrix<T> target;

    [[nodiscard]] constexpr Extent shape() const { return {z.rows, z.cols}; }
    constexpr void write(Index i, Index j, Nothing) const { target(origins[i], j) = z(i, j); }
};

// Undoes the balancing, and gives each vector a norm of 1 and a real largest entry.
template <Scalar T>
struct DeliverEigenvectors : ByLanes<32> {
    DeviceMatrix<T> vectors;
    Side side;
    const Real<T>* imaginary_parts;  // of a real matrix's values, which show the pairs
    Balancing balancing;
    DeviceMatrix<T> target;

    [[nodiscard]] constexpr Extent shape() const { return {vectors.cols, 1}; }

    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index col, Lanes lanes) const {
        using C = Complex<Real<T>>;
        if (!kIsComplex<T> && imaginary_parts[col] < 0) return;
        const bool is_pair = !kIsComplex<T> && imaginary_parts[col] > 0;
        const Eigenvector<T> x{strided(vectors), col, is_pair};
        const auto exponent_of = [&](Index i) {
            return side == Side::right ? balancing.exponents[i] : -balancing.exponents[i];
        };
        // The largest entry comes near 1, so that no square overflows.
        Best highest{-1e6, 0};
        for (Index i = lanes.rank(); i < vectors.rows; i += lanes.kSize) {
            if (const Real<T> size = abs1(x.get(i)); size != 0)
                highest.merge({1.0 * std::ilogb(size) + exponent_of(i), i});
        }
        const auto shift = static_cast<int>(lanes.merged(highest).score);
        const auto entry = [&](Index i) {
            const int by = exponent_of(i) - shift;
            return C(std::ldexp(x.get(i).re, by), std::ldexp(x.get(i).im, by));
        };

        Sums<double, 1> squares;
        Best largest{-1, 0};
        for (Index i = lanes.rank(); i < vectors.rows; i += lanes.kSize) {
            const double square = squared_modulus(convert<ComplexDouble>(entry(i)));
            squares.at[0] += square;
            largest.merge({square, i});
        }
        const auto norm = static_cast<Real<T>>(std::sqrt(lanes.merged(squares).at[0]));
        const Index k = lanes.merged(largest).index;
        const C phase = kIsComplex<T> || is_pair ? conj(entry(k)) / modulus(entry(k)) : 1;
        const Eigenvector<T> result{strided(target), col, is_pair};
        for (Index i = lanes.rank(); i < vectors.rows; i += lanes.kSize) {
            const C turned = entry(i) / norm * phase;
            result.set(balancing.origins[i], i == k ? turned.re : turned);
        }
    }
};

// Calls apply(op), in order, for all of a member's results but its eigenvectors.
template <Scalar T, class Apply>
constexpr void deliver_schur_form(const SchurProblem<T>& problem, Index member,
                                  const Balanced& balanced, Index unknown, DeviceMatrix<T> t,
                                  DeviceMatrix<T> z, const int* origins, Apply apply) {
    // The values must agree with the form as it was rounded.
    const bool delivers_form = unknown == 0 && problem.form.exists();
    if (delivers_form) apply(DeliverForm<T>{{}, t, balanced.exponent, problem.form[member]});
    apply(DeliverSchurValues<T>{{},
                                delivers_form ? problem.form[member] : t,
                                delivers_form ? 0 : balanced.exponent,
                                unknown,
                                balanced.is_finite ? unknown : 1,
                                problem.values[member].data,
                                problem.imaginary_parts_of(member),
                                problem.info + member});
    if (unknown == 0 && problem.z.exists())
        apply(DeliverSchurVectors<T>{{}, z, origins, problem.z[member]});
}

template <Scalar T>
struct SchurOp {
    std::variant<DeliverForm<T>, DeliverSchurValues<T>, DeliverSchurVectors<T>, SolveShiftedRows<T>,
                 DeliverEigenvectors<T>>
        op;
};

}  // namespace gemmlib
