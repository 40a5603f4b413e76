// A factorization of a host matrix, which passes through the device in slabs of columns. It is
// left-looking. While the device works on one slab, the one before it leaves and the next arrives.
#pragma once

#include "src/lapack/factor/device_copies.hpp"
#include "src/lapack/factor/factorizer.hpp"
#include "src/runtime/host_transfer.hpp"

namespace gemmlib {

template <Scalar T>
class StreamedFactorization {
public:
    StreamedFactorization(Queue& queue, const Factorization<T>& what, const FactorPlan& plan,
                          HostMatrix<T> a, const MirroredResults<T>& results);

    // Returns LAPACK's info, when all is finished.
    Index run();

    // After that, unless it was out of core: the factors on the device, in the order of the queue.
    [[nodiscard]] DeviceMatrix<T> factors() const;

private:
    void apply_slabs_before(Range cols);
    void apply_earlier(ColumnBlock<T> factored, Range earlier, Range cols) const;
    [[nodiscard]] ColumnBlock<T> slab_of(Range cols) const;

    Queue& parent_;
    const FactorShape shape_;
    const FactorPlan plan_;
    const ColumnBlock<T, Memory::host> host_;
    const MirroredResults<T>& results_;
    const ColumnStore<T> store_;
    Factorizer<T> factorizer_;
    Queue& queue_;
    HostTransfer transfer_;
};

}  // namespace gemmlib
