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
    // Whether the sums that join two leaves are sliced. Beside leaves in registers, that would show
    // in the time.
    bool are_sums_sliced = true;
};

// The device's leaves for panels of at most so many rows. It does without workspace if it must.
template <Scalar T>
class DeviceLeaves {
public:
    DeviceLeaves(Queue& queue, Index most_rows);

    [[nodiscard]] QrLeaves<T> for_height(Index rows, std::optional<Index> all_cols = {}) const;

    // Tries a leaf from its Gram matrix alone, and waits to see whether that did it.
    [[nodiscard]] bool try_gram_matrix(const QrLeaf<T>& leaf) const;

private:
    [[nodiscard]] bool has_gram() const;
    void start_gram(const QrLeaf<T>& leaf, bool may_pass_twice) const;

    Queue& queue_;
    Workspace scratch_;
};

// Leaves LAPACK's format in the panel, which for an LQ is conjugated, and tau on the device. It
// fills the block's V and Y, but not its L.
template <Scalar T>
void factor_qr_panel(Queue& queue, Strided<T> panel, bool is_conjugated, T* tau,
                     const BlockReflector<T>& block, const QrLeaves<T>& leaves);

}  // namespace gemmlib
