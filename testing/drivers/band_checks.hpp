// Residuals of band matrices, at a cost that grows with the bandwidth and not the order.
#pragma once

#include "testing/drivers/driver.hpp"

namespace gemmlib::test {

// A band in LAPACK's storage, read as a whole matrix.
template <Scalar T>
struct Band {
    using Wide = WithReal<T, double>;

    HostMatrix<T> stored;
    Index rows;
    Index below;
    Index above;
    Index diagonal_row = above;  // of the storage

    [[nodiscard]] Range rows_of(Index j) const {
        return {std::max<Index>(j - above, 0), std::min(j + below + 1, rows)};
    }
    [[nodiscard]] Wide operator()(Index i, Index j) const {
        return rows_of(j).contains(i) ? convert<Wide>(stored(diagonal_row + i - j, j)) : Wide(0);
    }
    [[nodiscard]] bool stores_an_entry(Index row, Index j) const {
        return rows_of(j).contains(row + j - diagonal_row);
    }

    [[nodiscard]] double norm() const {
        double largest = 0;
        for (Index j = 0; j < stored.cols; ++j) {
            double sum = 0;
            for (Index i = rows_of(j).begin; i < rows_of(j).end; ++i) sum += abs1((*this)(i, j));
            largest = worse(largest, sum);
        }
        return largest;
    }

    void fill_the_rest_with_nan() const {
        for_each_index(stored.rows, stored.cols, [&](Index row, Index j) {
            if (!stores_an_entry(row, j)) stored(row, j) = kNaN<T>;
        });
    }
    [[nodiscard]] bool is_nan_in_the_rest() const {
        std::atomic<bool> holds = true;
        for_each_index(stored.rows, stored.cols, [&](Index row, Index j) {
            if (!stores_an_entry(row, j) && !std::isnan(real(stored(row, j)))) holds = false;
        });
        return holds;
    }

    // Both triangles, of one that has only one.
    [[nodiscard]] Dense<T> completed() const {
        const Index width = below + above;
        return {2 * width + 1, rows, [&](Index row, Index j) {
                    const Index i = row + j - width;
                    if (i < 0 || i >= rows) return T(0);
                    return convert<T>(i == j ? Wide(real((*this)(j, j)))
                                             : (*this)(i, j) + conj((*this)(j, i)));
                }};
    }

    // The largest |b - op(A) x| / (bandwidth |A| |x| eps) over the columns.
    [[nodiscard]] double solve_error(Op op, const Dense<T>& x, const Dense<T>& b) const {
        double worst = 0;
        for (Index col = 0; col < x.cols; ++col) {
            const Dense<Wide> r(rows, 1, [&](Index i, Index) { return convert<Wide>(b(i, col)); });
            for (Index j = 0; j < rows; ++j) {
                for (Index i = rows_of(j).begin; i < rows_of(j).end; ++i)
                    r(op == Op::none ? i : j, 0) -= conj_if(op == Op::adjoint, (*this)(i, j)) *
                                                    convert<Wide>(x(op == Op::none ? j : i, col));
            }
            worst = worse(worst, scaled<T>(one_norm<Wide>(r.view()),
                                           norm() * one_norm<T>(x.col_block({col, col + 1})),
                                           below + above + 1));
        }
        return worst;
    }
};

// |P L U - A| / (bandwidth |A| eps), on every `step`th column. It is infinite for a pivot or a
// multiplier that partial pivoting cannot give, or for a wrong info.
template <Scalar T>
double band_lu_error(const Band<T>& a, const Band<T>& lu, const magma_int_t* ipiv, magma_int_t info,
                     Index step) {
    using Wide = WithReal<T, double>;
    const Index steps = std::min(a.rows, a.stored.cols);
    Index first_zero = 0;
    for (Index j = steps - 1; j >= 0; --j) {
        if (ipiv[j] <= j || ipiv[j] > lu.rows_of(j).end) return kWrong;
        if (lu(j, j) == Wide(0)) first_zero = j + 1;
    }
    if (info != first_zero || !lu.is_nan_in_the_rest()) return kWrong;
    double worst = 0;
    for (Index j = 0; j < a.stored.cols; j += step) {
        const Range rows = lu.rows_of(j);
        const Dense<Wide> column(std::max<Index>(rows.size(), 0), 1);
        const auto entry = [&](Index i) -> Wide& { return column(i - rows.begin, 0); };
        for (Index k = std::min(j, steps - 1); k >= rows.begin; --k) {
            entry(k) = lu(k, j);
            for (Index i = k + 1; i < lu.rows_of(k).end; ++i) {
                if (modulus(lu(i, k)) > (kIsComplex<T> ? 1.42 : 1.0001)) return kWrong;
                entry(i) += lu(i, k) * lu(k, j);
            }
            std::swap(entry(k), entry(ipiv[k] - 1));
        }
        for (Index i = rows.begin; i < rows.end; ++i) entry(i) -= a(i, j);
        worst = worse(worst, one_norm<Wide>(column.view()));
    }
    return scaled<T>(worst, a.norm(), a.below + a.above + 1);
}

// |L L^H - A| / (bandwidth |A| eps), where A has both triangles and the factor is L or L^H.
template <Scalar T>
double band_cholesky_error(const Band<T>& a, const Band<T>& factor, Index step) {
    const auto l = [&](Index i, Index j) {
        return factor.above == 0 ? factor(i, j) : conj(factor(j, i));
    };
    double worst = factor.is_nan_in_the_rest() ? 0 : kWrong;
    for (Index j = 0; j < a.rows; j += step) {
        double sum = 0;
        for (Index i = j; i < a.rows_of(j).end; ++i) {
            auto entry = a(i, j);
            for (Index k = a.rows_of(j).begin; k <= j; ++k) entry -= l(i, k) * conj(l(j, k));
            sum += abs1(entry);
        }
        worst = worse(worst, sum);
    }
    return scaled<T>(worst, a.norm(), a.below + 1);
}

}  // namespace gemmlib::test
