// One device's queues and memory for a factorization, which every driver is built on.
#pragma once

#include "src/core/log.hpp"
#include "src/lapack/factor/host_panels.hpp"
#include "src/lapack/factor/look_ahead.hpp"
#include "src/runtime/grid_scratch.hpp"
#include "src/runtime/lent_arena.hpp"

namespace gemmlib {

// It forks from the parent queue, which waits for it when the scope ends. But a driver has the
// parent to itself, and so works on that if nothing is to overlap. All memory is taken on
// construction, so a refusal leaves the caller's data alone.
template <Scalar T>
class Factorizer {
public:
    Factorizer(Queue& parent, const Factorization<T>& what, const FactorPlan& plan)
        : fork_(plan.may_wait && !plan.looks_ahead
                    ? nullptr
                    : std::make_unique<ForkedQueue>(parent,
                                                    plan.looks_ahead ? Role::panel : Role::member)),
          queue_(fork_ ? **fork_ : parent),
          scratch_(queue()),
          host_(plan.kind == FactorPlan::Kind::native
                    ? nullptr
                    : std::make_unique<HostPanels<T>>(queue(), what.shape, plan.widest)),
          context_{queue(), what.shape, plan, host_.get()},
          method_(what.make_method(context_)) {
        log_kernel(std::array{"host_", "hybrid_", "native_"}[static_cast<int>(plan.kind)],
                   what.name);
        if (!plan.looks_ahead) return;
        update_queue_.emplace(queue(), Role::update);
        // Its products' slices and its solves' mail would each cost two calls to the pool.
        constexpr Index kArenaBytes = 4 << 20;
        if (plan.is_out_of_core()) return;
        arenas_[0].emplace(queue(), kArenaBytes);
        arenas_[1].emplace(**update_queue_, kArenaBytes);
    }

    [[nodiscard]] Queue& queue() const { return queue_; }
    [[nodiscard]] PanelMethod<T>& method() const { return *method_; }

    [[nodiscard]] LookAhead<T> look_ahead(FactorResults<T> results) const {
        return {context_, update_queue_ ? **update_queue_ : queue(), *method_, results};
    }

    // A whole matrix, in place and in the order of queue(). Another may follow.
    void factor(DeviceMatrix<T> a, FactorResults<T> results) const {
        const ColumnBlock<T> whole{a, context_.shape.is_transposed};
        const Range cols{0, context_.shape.cols};
        method_->prepare(whole, cols);
        look_ahead(results).factor(whole, cols);
    }

private:
    const std::unique_ptr<ForkedQueue> fork_;
    Queue& queue_;
    const KeptGridScratch scratch_;
    const std::unique_ptr<HostPanels<T>> host_;
    const PanelContext<T> context_;
    const std::unique_ptr<PanelMethod<T>> method_;
    // After the method, so that it has joined when that is freed.
    std::optional<ForkedQueue> update_queue_;
    std::array<std::optional<LentArena>, 2> arenas_;
};

}  // namespace gemmlib
