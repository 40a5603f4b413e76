// The Reflector of src/ops/factor/reflector.hpp, without the branches of its root and divisions.
#pragma once

#include "kernels/common/inverse_root.cuh"
#include "src/ops/factor/reflector.hpp"

namespace gemmlib {

// For a column whose squared norm is far from both ends of the range.
template <Scalar T>
struct QuickReflector {
    using R = Real<T>;
    static constexpr R kLeastSquare =
        std::numeric_limits<R>::min() / std::numeric_limits<R>::epsilon();
    static constexpr R kMostSquare = 1 / kLeastSquare;

    T tau;
    R beta;
    T to_vector;

    // From the column's first entry, and the sum of the others' squares. A smaller column counts as
    // finished.
    __device__ QuickReflector(T first, R squares) {
        const R squared_norm = squared_modulus(first) + squares;
        const bool reflects =
            ((squares != 0) | (imag(first) != 0)) & !(squared_norm < kLeastSquare);
        const auto root = PivotRoot<R>::quickly(squared_norm);
        const R norm = std::copysign(root.divisor, real(first));
        const T lead = first + T(norm);
        const T ratio = refined_quotient(lead, norm, std::copysign(root.reciprocal, norm));
        const T reciprocal = quick_reciprocal(lead);
        beta = reflects ? -norm : real(first);
        tau = reflects ? ratio : T(0);
        to_vector = reflects ? reciprocal : T(0);
    }
    __device__ QuickReflector(T first, R squares, ColumnScale<R> scale)
        : QuickReflector(first, squares) {
        if (scale.factor != 1) beta /= scale.factor;
    }
};

}  // namespace gemmlib
