// Judges the eigenvalues, eigenvectors and Schur form of a general matrix.
#pragma once

#include "testing/drivers/spectral_checks.hpp"

namespace gemmlib::test {

template <Scalar T>
struct GeneralSpectrum {
    using R = Real<T>;
    using C = Complex<R>;

    const Dense<T>& a;
    const T* w;
    const R* wi;  // zeros, for a complex matrix
    Coverage coverage;
    Index n = a.rows;

    // Vectors that were not asked for have no columns.
    [[nodiscard]] double error(const Dense<T>& left, const Dense<T>& right) const {
        for (Index j = 0; j < n; ++j) {
            const bool has_partner = j + 1 < n && wi[j + 1] == -wi[j] && w[j + 1] == w[j];
            if (wi[j] < 0 || (wi[j] > 0 && !has_partner)) return kWrong;
            if (wi[j] > 0) ++j;
        }
        const Normalized<C> of(
            Dense<C>(n, n, [&](Index i, Index j) { return convert<C>(a(i, j)); }));
        const Dense<C> values = of.of(
            Dense<C>(n, 1, [&](Index i, Index) { return C(real(w[i]), imag(w[i]) + wi[i]); }));
        return worse(trace_error(of, values), worse(vector_error(of, values, left, Op::adjoint),
                                                    vector_error(of, values, right, Op::none)));
    }

    // A = Z T Z^H, with T in standard form and the values on its diagonal. Z may have no columns.
    [[nodiscard]] double schur_error(const Dense<T>& t, const Dense<T>& z) const {
        for (Index j = 0; j < n; ++j) {
            for (Index i = j + (wi[j] > 0 ? 2 : 1); i < n; ++i) {
                if (t(i, j) != T(0)) return kWrong;
            }
            if (t(j, j) != w[j] || (wi[j] > 0 && !has_block_for_pair(t, j))) return kWrong;
        }
        const double of_values = error(Dense<T>(n, 0), Dense<T>(n, 0));
        if (z.cols == 0) return of_values;
        const Normalized<T> of(a);
        const Dense<T> form = of.of(t);
        const Probe<T> probe(n, coverage);
        const double residual =
            probe.error(product<T>(of.a.view(), product<T>(z.view(), probe.x)),
                        product<T>(z.view(), product<T>(form.view(), probe.x)), of.norm, n);
        return worse(worse(of_values, residual), orthogonality(z, coverage));
    }

private:
    [[nodiscard]] bool has_block_for_pair(const Dense<T>& t, Index j) const {
        if (j + 1 == n) return false;
        const long double square = -static_cast<long double>(real(t(j, j + 1))) * real(t(j + 1, j));
        return square > 0 && std::abs(std::sqrt(square) - wi[j]) <=
                                 2 * std::numeric_limits<R>::epsilon() * wi[j] +
                                     std::numeric_limits<R>::denorm_min();
    }

    // The values themselves may be ill conditioned, but the traces of A and its square are not.
    [[nodiscard]] double trace_error(const Normalized<C>& of, const Dense<C>& values) const {
        ComplexDouble first = 0;
        ComplexDouble second = 0;
        const auto wide = convert<ComplexDouble, C>;
        for (Index j = 0; j < n; ++j) {
            first += wide(of.a(j, j)) - wide(values(j, 0));
            second -= wide(values(j, 0)) * wide(values(j, 0));
            for (Index i = 0; i < n; ++i) second += wide(of.a(i, j)) * wide(of.a(j, i));
        }
        return worse(scaled<T>(modulus(first), of.norm, n),
                     scaled<T>(modulus(second), 2 * of.norm * of.norm, n));
    }

    [[nodiscard]] double vector_error(const Normalized<C>& of, const Dense<C>& values,
                                      const Dense<T>& stored, Op op) const {
        if (stored.cols == 0) return 0;
        const Dense<C> v(n, n, [&](Index i, Index j) {
            if (wi[j] == 0) return convert<C>(stored(i, j));
            return wi[j] > 0 ? C(real(stored(i, j)), real(stored(i, j + 1)))
                             : C(real(stored(i, j - 1)), -real(stored(i, j)));
        });
        double worst = 0;
        for (Index j = 0; j < n; ++j)
            worst = worse(worst, normalization_error(v.col_block({j, j + 1})));
        const Probe<C> probe(n, coverage);
        const Dense<C> factors(
            n, 1, [&](Index i, Index) { return conj_if(op != Op::none, values(i, 0)); });
        return worse(
            worst,
            probe.error(product<C>({of.a.view(), op}, product<C>(v.view(), probe.x)),
                        product<C>(v.view(), with_rows_times(factors.data, probe.x)), of.norm, n));
    }

    // A norm of 1, and a largest entry that is real.
    static double normalization_error(HostMatrix<C> v) {
        long double squares = 0;
        double largest = 0;
        double largest_real = 0;
        for (Index i = 0; i < v.rows; ++i) {
            const double size = modulus(convert<ComplexDouble>(v(i, 0)));
            squares += static_cast<long double>(size) * size;
            largest = worse(largest, size);
            if (v(i, 0).im == 0) largest_real = worse(largest_real, size);
        }
        return worse(scaled<T>(std::abs(static_cast<double>(std::sqrt(squares) - 1)), 1, v.rows),
                     scaled<T>(largest - largest_real, largest, 1));
    }
};

}  // namespace gemmlib::test
