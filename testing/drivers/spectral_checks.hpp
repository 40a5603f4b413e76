// Residuals of eigenvalue and singular value problems.
#pragma once

#include "src/core/blocks.hpp"
#include "src/ops/entries/reductions.hpp"
#include "src/ops/factor/reflector.hpp"
#include "testing/drivers/factor_checks.hpp"

namespace gemmlib::test {

template <Scalar T>
Dense<T> product(Same<host::HostOperand<T>> a, const Dense<T>& b) {
    Dense<T> c(a.rows(), b.cols);
    host::gemm(1, a, b.view(), 0, c.view());
    return c;
}

// diag(factors) X
template <Scalar T, class Factor>
Dense<T> with_rows_times(const Factor* factors, const Dense<T>& x) {
    return {x.rows, x.cols, [&](Index i, Index j) { return x(i, j) * factors[i]; }};
}

// Times the power of two that brings its norm near 1, so that checks may square it.
template <Scalar T>
struct Normalized {
    explicit Normalized(const Dense<T>& given) {
        Largest largest;
        for (Index k = 0; k < given.rows * given.cols; ++k) largest.merge({modulus(given.data[k])});
        exponent = largest.size > 0 ? -std::ilogb(largest.size) : 0;
        a = of(given);
        norm = one_norm<T>(a.view());
        // Results are rounded to the subnormal numbers' spacing.
        norm += std::ldexp(static_cast<double>(std::numeric_limits<Real<T>>::min()), exponent);
    }

    template <class Entry>
    [[nodiscard]] Dense<Entry> of(const Dense<Entry>& x) const {
        return {x.rows, x.cols, [&](Index i, Index j) {
                    return make_scalar<Entry>(std::ldexp(real(x(i, j)), exponent),
                                              std::ldexp(imag(x(i, j)), exponent));
                }};
    }

    int exponent;
    Dense<T> a;
    double norm;
};

// Compares two linear maps on the identity, or on a few random columns.
template <Scalar T>
class Probe {
public:
    Probe(Index rows, Coverage coverage)
        : is_whole_(coverage == Coverage::whole),
          x(generate<T>(is_whole_ ? Kind::identity : Kind::uniform, rows, is_whole_ ? rows : 8,
                        1)) {}

    // |first - second| / (n norm eps)
    [[nodiscard]] double error(const Dense<T>& first, const Dense<T>& second, double norm,
                               Index n) const {
        const Dense<T> apart(first.rows, first.cols,
                             [&](Index i, Index j) { return first(i, j) - second(i, j); });
        const double growth = is_whole_ ? 1 : std::sqrt(static_cast<double>(x.rows) + 1);
        return scaled<T>(one_norm<T>(apart.view()) / growth, norm, n);
    }

private:
    bool is_whole_;

public:
    const Dense<T> x;
};

// |Q^H Q - I| / (m eps)
template <Scalar T>
double orthogonality(const Dense<T>& q, Coverage coverage) {
    const Probe<T> probe(q.cols, coverage);
    return probe.error(product<T>({q.view(), Op::adjoint}, product<T>(q.view(), probe.x)), probe.x,
                       1, q.rows);
}

// The largest difference from as many expected values, over n norm eps.
template <class R>
double value_error(const Dense<R>& values, const R* expected, double norm, Index n) {
    double worst = 0;
    for (Index i = 0; i < values.rows; ++i)
        worst = worse(worst, std::abs(values(i, 0) - expected[i]));
    return scaled<R>(worst, norm, n);
}

// The values' squares add up to the entries'. It costs far less than LAPACK's own values.
template <Scalar T>
double error_of_squares(const Dense<T>& a, const Dense<Real<T>>& values) {
    const auto sum = [](const auto& x) {
        long double total = 0;
        for (Index k = 0; k < x.rows * x.cols; ++k)
            total += squared_modulus(convert<ComplexDouble>(x.data[k]));
        return static_cast<double>(std::sqrt(total));
    };
    return scaled<T>(std::abs(sum(values) - sum(a)), sum(a), a.cols);
}

// Work arrays of the lengths that a query asks for. They are kept, so that timings leave them out.
template <Scalar T>
struct WorkArrays {
    std::vector<T> work = std::vector<T>(1);
    std::vector<Real<T>> reals = std::vector<Real<T>>(1);
    std::vector<magma_int_t> integers = std::vector<magma_int_t>(1);
    bool is_sized = false;

    // Makes call(work, its length, and so on for the reals if T is complex, and for the integers).
    template <class Call>
    magma_int_t with_lengths(Call call) {
        const auto with = [&](auto length) {
            if constexpr (kIsComplex<T>) {
                return call(work.data(), length(work), reals.data(), length(reals), integers.data(),
                            length(integers));
            } else {
                return call(work.data(), length(work), integers.data(), length(integers));
            }
        };
        if (!std::exchange(is_sized, true)) {
            if (const magma_int_t info = with([](const auto&) { return -1; })) return info;
            work.resize(static_cast<std::size_t>(real(work[0])));
            reals.resize(static_cast<std::size_t>(reals[0]) + (kIsComplex<T> ? 0 : 1));
            integers.resize(integers[0]);
        }
        return with([](const auto& array) { return std::ssize(array); });
    }

    // Makes call(work, its length, and this many reals if T is complex). OpenBLAS's zgemv may read
    // a column past the work.
    template <class Call>
    magma_int_t with_reals(Index count, Index column, Call call) {
        const auto with = [&](Index length) {
            if constexpr (kIsComplex<T>) {
                return call(work.data(), length, reals.data());
            } else {
                return call(work.data(), length);
            }
        };
        if (!std::exchange(is_sized, true)) {
            if (const magma_int_t info = with(-1)) return info;
            work.resize(static_cast<std::size_t>(real(work[0])) + column);
            reals.resize(kIsComplex<T> ? count + 1 : 1);
        }
        return with(std::ssize(work) - column);
    }
};

inline char letter_of(magma_vec_t job) {
    return "NVIASO"[job - MagmaNoVec];
}

}  // namespace gemmlib::test
