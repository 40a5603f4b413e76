// A block of Householder reflectors, in the form that is applied with gemm:
//   Q^H = I - V inv(L) Y^H, where Y = V diag(tau) and L is the unit lower triangle of Y^H V.
// Unlike LAPACK's T, L takes one product to form.
#pragma once

#include "src/runtime/workspace.hpp"

namespace gemmlib {

template <Scalar T>
struct BlockReflector {
    DeviceMatrix<T> v;
    DeviceMatrix<T> y;
    DeviceMatrix<T> l;

    // From reflectors in LAPACK's format. Those of an LQ are conjugated.
    void load(Queue& queue, Strided<const T> packed, bool is_conjugated, const T* tau) const;
    void form_l(Queue& queue) const;

    // C = op(Q) C or C op(Q). `work` has room for V^H C or C V, which is worth slicing if C may
    // be a part of Q itself.
    void apply(Queue& queue, Side side, Op op, DeviceMatrix<T> c, DeviceMatrix<T> work,
               bool is_sliced) const;
};

// Memory for one block at a time.
template <Scalar T>
class ReflectorSpace {
public:
    ReflectorSpace(Queue& queue, Index rows, Index width)
        : v_(queue, rows, width), y_(queue, rows, width), l_(queue, width, width) {}

    [[nodiscard]] Index width() const { return l_.view().cols; }

    [[nodiscard]] BlockReflector<T> block(Index rows, Index cols) const {
        return {v_.view().block({0, rows}, {0, cols}), y_.view().block({0, rows}, {0, cols}),
                l_.view().block({0, cols}, {0, cols})};
    }

private:
    DeviceWorkMatrix<T> v_;
    DeviceWorkMatrix<T> y_;
    DeviceWorkMatrix<T> l_;
};

}  // namespace gemmlib
