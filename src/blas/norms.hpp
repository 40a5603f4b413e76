// Matrix norms. They are summed in FP64, neither overflow nor underflow early, and pass NaN on.
#pragma once

#include "src/blas/entries.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {

enum class Norm { one, infinity, frobenius, largest };

template <Scalar T>
double norm(Queue& queue, Norm which, NormedMatrix<T> matrix) {
    if (matrix.a.rows == 0 || matrix.a.cols == 0) return 0;
    if (which == Norm::frobenius) return reduce<T>(queue, SumOfSquares<T>{matrix}).root();
    if (which == Norm::largest) return reduce<T>(queue, LargestEntry<T>{matrix}).size;
    if (which == Norm::one && matrix.stored.is_whole()) matrix.a = matrix.a.transposed();
    constexpr int kSlices = SumRowSlices<T>::kSlices;
    const Workspace sums = Workspace::if_granted(queue, bytes_of<double>(matrix.a.rows, kSlices));
    if (!sums) return reduce<T>(queue, LargestRowSum<T>{matrix}).size;
    apply(queue, SumRowSlices<T>{{}, matrix, sums.as<double>()});
    const Strided<const double> slices{sums.as<double>(), matrix.a.rows, kSlices, kSlices, 1};
    return reduce<double>(queue, LargestRowSum<double>{{slices}}).size;
}

}  // namespace gemmlib
