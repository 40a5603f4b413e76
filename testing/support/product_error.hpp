// How far a computed product is from the true one.
#pragma once

#include <functional>

#include "src/host/blas.hpp"
#include "testing/support/dense.hpp"

namespace gemmlib::test {

// alpha A B + beta C, on the host.
template <Scalar T>
struct Product {
    T alpha;
    host::HostOperand<T> a;
    host::HostOperand<T> b;
    T beta;
    HostMatrix<const T> c;
    double roundoff = kUnitRoundoff<T>;  // u
    double output_roundoff = 0;          // of a narrower result, which is not counted as error
    DiagonalBand part = {};              // outside it, the result must equal C
};

// The largest |error| / (u (|alpha| |A| |B| + |beta| |C|)) over the entries of `result`. It is NaN
// unless `result` has Inf or NaN in just the entries where the true product does. The reference is
// in extended precision, except for large products, which take the CPU BLAS in FP64.
template <Scalar T>
double product_error(const Product<T>& product, Same<HostMatrix<const T>> result);

// The same on a sample of rows and columns, always in extended precision. It fetches only the
// columns of the result that it needs.
template <Scalar T>
double sampled_product_error(const Product<T>& product,
                             const std::function<Dense<T>(Range)>& columns);

// What the contract allows product_error to be.
template <Scalar T>
constexpr double product_error_bound(Index k) {
    return static_cast<double>((k + 4) * (kIsComplex<T> ? 2 : 1));
}

}  // namespace gemmlib::test
