// How the eigenvalue and singular value drivers give up.
#pragma once

#include <exception>

#include "src/blas/norms.hpp"

namespace gemmlib {

// The matrix has NaN or Inf, or an iteration did not converge. That is no error of the call, so
// the drivers turn it into a positive info.
class Unsolvable : public std::exception {};

inline void require_solved(Index info) {
    if (info != 0) throw Unsolvable();
}

// Runs a driver. If it gives up, its values become NaN and its info 1.
template <Scalar T, class Driver>
Index solved_or_nan(T* values, Index count, Driver driver) try {
    return driver();
} catch (const Unsolvable&) {
    constexpr Real<T> kNaN = std::numeric_limits<Real<T>>::quiet_NaN();
    std::fill_n(values, count, make_scalar<T>(kNaN, kNaN));
    return 1;
}

template <Scalar T>
double largest_finite_entry(Queue& queue, DeviceMatrix<T> a, DiagonalBand stored = {}) {
    const double largest = norm<T>(queue, Norm::largest, {strided(a), stored});
    if (!std::isfinite(largest)) throw Unsolvable();
    return largest;
}

}  // namespace gemmlib
