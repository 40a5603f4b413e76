#include "kernels/common/each_entry.cuh"
#include "kernels/generic/parts.hpp"
#include "src/ops/spectral/spectral_ops.hpp"

namespace gemmlib::generic {

void install_spectral_ops(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().spectral.apply = [](Queue& queue, const SpectralOp<T>& any) {
            std::visit([&](const auto& op) { for_each_entry(queue, op); }, any.op);
        };
    });
}

}  // namespace gemmlib::generic
