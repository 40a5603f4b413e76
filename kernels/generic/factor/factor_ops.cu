#include "kernels/common/each_entry.cuh"
#include "kernels/generic/parts.hpp"
#include "src/ops/factor/factor_ops.hpp"

namespace gemmlib::generic {

void install_factor_ops(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().panels.apply = [](Queue& queue, const FactorOp<T>& any) {
            std::visit([&](const auto& op) { for_each_entry(queue, op); }, any.op);
        };
    });
}

}  // namespace gemmlib::generic
