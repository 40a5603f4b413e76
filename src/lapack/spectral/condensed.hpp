// The real matrix of two diagonals that a reduction ends in, and its values and vectors.
#pragma once

#include "src/lapack/spectral/unsolvable.hpp"
#include "src/runtime/device_group.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib {

// Symmetric tridiagonal, or upper bidiagonal. No entry is far above 1.
struct Condensed {
    bool is_bidiagonal;
    std::vector<double> diagonal;
    std::vector<double> off_diagonal;  // as long, and ends in zero

    [[nodiscard]] Index order() const { return std::ssize(diagonal); }
};

// Its eigenvalues in rising order, or its singular values in falling order.
template <std::floating_point R>
std::vector<R> values_by_bisection(Queue& queue, const Condensed& matrix);

template <std::floating_point R>
struct Decomposition {
    std::vector<R> values;     // in the same order
    std::vector<int> columns;  // where each one's vectors are
    OwnedMatrix<R> right;
    OwnedMatrix<R> left;  // singular vectors, if they are wanted
};

template <std::floating_point R>
Decomposition<R> divide_and_conquer(Queue& queue, const DeviceGroup& group, Condensed matrix,
                                    bool wants_left, Index leaf);

}  // namespace gemmlib
