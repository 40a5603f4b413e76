// The reductions of reductions.hpp.
#include "kernels/common/each_entry.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"

namespace gemmlib::generic {
namespace {

template <Scalar T>
Reduced reduce(Queue& queue, const Reduction<T>& reduction) {
    log_kernel("generic_reduce");
    return std::visit([&](const auto& op) { return Reduced(reduce_entries(queue, op)); },
                      reduction);
}

}  // namespace

void install_reductions(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().reduce = reduce<T>; });
}

}  // namespace gemmlib::generic
