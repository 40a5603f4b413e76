#include "src/lapack/spectral/leaves.hpp"

#include "src/host/spectral.hpp"

namespace gemmlib {
namespace {

// Rotates the last column of a bidiagonal matrix with a zero last row into the others.
void clear_last_column(double* diagonal, double* off_diagonal, HostMatrix<double> v_transposed) {
    const Index last = v_transposed.rows - 1;
    diagonal[last] = 0;
    double bulge = last > 0 ? off_diagonal[last - 1] : 0;
    for (Index i = last - 1; i >= 0 && bulge != 0; --i) {
        // Subnormal entries would give a norm with too few digits.
        const double size = std::max(std::abs(diagonal[i]), std::abs(bulge));
        const double norm = std::hypot(diagonal[i] / size, bulge / size);
        const double cosine = diagonal[i] / size / norm;
        const double sine = bulge / size / norm;
        diagonal[i] = norm * size;
        for (Index j = 0; j <= last; ++j) {
            const double x = v_transposed(i, j);
            v_transposed(i, j) = cosine * x + sine * v_transposed(last, j);
            v_transposed(last, j) = cosine * v_transposed(last, j) - sine * x;
        }
        if (i == 0) break;
        bulge = -sine * off_diagonal[i - 1];
        off_diagonal[i - 1] *= cosine;
    }
}

}  // namespace

Index solve_leaf(const Condensed& matrix, Range leaf, double* values, HostMatrix<double> left,
                 HostMatrix<double> right) {
    const Index n = leaf.size();
    std::copy_n(&matrix.diagonal[leaf.begin], n, values);
    std::vector<double> off_diagonal(n);
    std::copy_n(&matrix.off_diagonal[leaf.begin], n, off_diagonal.data());
    if (!matrix.is_bidiagonal) {
        if (leaf.begin > 0) values[0] -= std::abs(matrix.off_diagonal[leaf.begin - 1]);
        values[n - 1] -= std::abs(off_diagonal.back());
        return host::steqr(values, off_diagonal.data(), right);
    }

    for (Index i = 0; i < n; ++i) left(i, i) = right(i, i) = 1;
    const Range rows{0, leaf.end < matrix.order() ? n - 1 : n};
    if (rows.end < n) clear_last_column(values, off_diagonal.data(), right);
    const Index info =
        host::bdsqr(values, off_diagonal.data(), left.block(rows, rows), right.row_block(rows));
    for (Index j = 0; j < n; ++j) {
        for (Index i = 0; i < j; ++i) std::swap(right(i, j), right(j, i));
    }
    return info;
}

}  // namespace gemmlib
