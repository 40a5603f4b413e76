// Copies an operand of a tensor-core product into aligned lines along k.
#include "kernels/common/runs.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/gemm/any_matrix.hpp"

namespace gemmlib::generic {
namespace {

// T has the size of the format. Only TF32 is more than bits.
template <class T>
__global__ void __launch_bounds__(RunReader<T>::kThreads)
    repack_kernel(AnyMatrix operand, Lines lines, Patches patches) {
    using Reader = RunReader<T>;
    const Index row = patches.row_of(blockIdx.x) * Reader::kRows;
    const Index k = patches.k_of(blockIdx.x) * Reader::kDepth;
    const bool is_interleaved = sizeof(T) == 1 && operand.order == Order::column_interleaved;
    const auto share =
        is_interleaved ? Reader::fetch([&](int i, int p) { return &operand.at<T>(row + i, k + p); },
                                       true, operand.rows - row, operand.cols - k)
                       : Reader::fetch({static_cast<const T*>(operand.data), operand.ld,
                                        operand.rows, patches.k_major, false},
                                       operand.cols, row, k);
    auto run = Reader::regroup(share, is_interleaved || patches.k_major);
    if constexpr (std::is_same_v<T, float>) {
        for (float& entry : run) entry = rounded_to_tf32(entry);
    }
    if (row + Reader::my_row() < operand.rows)
        store_bytes(lines.at(row + Reader::my_row(), (k + Reader::my_k()) * sizeof(T)), run);
}

template <class T>
void repack_as(Queue& queue, AnyMatrix operand, Lines lines) {
    using Reader = RunReader<T>;
    const Patches patches{ceil_div(operand.rows, Reader::kRows),
                          ceil_div(operand.cols, Reader::kDepth),
                          operand.order == Order::row_major};
    launch<repack_kernel<T>>(queue, {patches.count(), Reader::kThreads, Reader::kSharedBytes},
                             operand, lines, patches);
}

void repack(Queue& queue, AnyMatrix operand, Lines lines) {
    log_kernel("repack");
    const int size = element_bytes(operand.format);
    (size == 1   ? repack_as<std::int8_t>
     : size == 2 ? repack_as<std::int16_t>
                 : repack_as<float>)(queue, operand, lines);
}

}  // namespace

void install_repack(KernelSet& set) {
    set.tensor.repack = repack;
}

}  // namespace gemmlib::generic
