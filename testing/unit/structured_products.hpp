// Seeded families of structured operands, and each part of a product's error on its own.
#pragma once

#include <functional>

#include "testing/support/generate.hpp"

namespace gemmlib::test {

template <Scalar T>
struct StructuredProduct {
    const char* name;
    Dense<T> a;
    Dense<T> b;
    bool is_exact = false;  // in native arithmetic, and so in ours
};

// Calls visit for each family. A is order x k and B is k x order, with k at least the order. Their
// rows and columns are spread evenly over those of two square matrices of order k.
template <Scalar T>
void for_each_structured_product(Index order, Index k,
                                 const std::function<void(const StructuredProduct<T>&)>& visit);

// Holds a result to the contract, and to four times the native result's error in each part.
template <Scalar T>
void expect_as_accurate(const StructuredProduct<T>& product, const Dense<T>& result,
                        const Dense<T>& native);

}  // namespace gemmlib::test
