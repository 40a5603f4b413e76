// Has the CPU factor the panels of a hybrid factorization.
#pragma once

#include "src/blas/entries.hpp"
#include "src/lapack/factor/panel_method.hpp"
#include "src/ops/factor/panels.hpp"
#include "src/runtime/trace.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib {

template <Scalar T>
class HostPanels {
public:
    HostPanels(Queue& queue, FactorShape shape, Index width) : queue_(queue), shape_(shape) {
        if (!queue.backend().device_memory_is_host_memory())
            pinned_.emplace(queue.device, shape.rows, width);
    }
    HostPanels(const HostPanels&) = delete;
    HostPanels& operator=(const HostPanels&) = delete;
    // The last panel may still be on its way out of the pinned memory.
    ~HostPanels() {
        ignoring_errors([&] { queue_.synchronize(); });
    }

    [[nodiscard]] bool has_failed() const { return info_ != 0; }

    // factor(the block on the host) returns its info.
    template <class Factor>
    void factor(DeviceMatrix<T> block, FirstFailure failure, Factor factor) {
        HostMatrix<T> panel{block.data, block.rows, block.cols, block.ld};
        if (pinned_) {
            panel = pinned_->view().block({0, block.rows}, {0, block.cols});
            copy(queue_, block, panel);
            queue_.synchronize();
        }
        const TraceScope stage("panel");
        if (const Index info = factor(panel); info != 0 && !has_failed()) {
            info_ = static_cast<magma_int_t>(failure.first + info);
            copy(queue_, column<Memory::host>(&info_, 1), column<Memory::device>(failure.info, 1));
        }
        if (!pinned_) return;
        if (!shape_.is_triangular) return copy(queue_, panel, block);
        const DeviceMatrix<T> factored =
            pinned_->from_device().block({0, block.rows}, {0, block.cols});
        apply(queue_, Combine<T>{strided(block), {strided(factored)}, {}, shape_.stored_part()});
    }

private:
    Queue& queue_;
    FactorShape shape_;
    std::optional<PinnedWorkMatrix<T>> pinned_;
    magma_int_t info_ = 0;
};

}  // namespace gemmlib
