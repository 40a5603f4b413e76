// QR of a panel with no more columns than rows. It is factored in the memory of its V, where it
// lies aligned and never transposed.
#pragma once

#include <functional>

#include "src/lapack/qr/reflectors.hpp"
#include "src/ops/factor/panels.hpp"

namespace gemmlib {

template <Scalar T>
struct QrLeaves {
    Index width;
    std::function<void(const QrLeaf<T>&)> factor;

    // In registers, if they can hold that many rows.
    static QrLeaves on_device(Queue& queue, Index rows);
};

// Leaves LAPACK's format in the panel, which for an LQ is conjugated, and tau on the device. It
// fills the block's V and Y, but not its L.
template <Scalar T>
void factor_qr_panel(Queue& queue, Strided<T> panel, bool is_conjugated, T* tau,
                     const BlockReflector<T>& block, const QrLeaves<T>& leaves);

}  // namespace gemmlib
