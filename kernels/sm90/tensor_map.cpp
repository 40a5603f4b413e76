#include "kernels/sm90/tensor_map.hpp"

#include <array>
#include <bit>

#include "src/runtime/cuda/check.hpp"

namespace gemmlib::sm90 {
namespace {

auto* encoder() {
    static auto* const entry =
        driver_function<decltype(cuTensorMapEncodeTiled)>("cuTensorMapEncodeTiled", 12000);
    return entry;
}

}  // namespace

CUtensorMap tensor_map(const Tensor& tensor, int box_lines) {
    constexpr std::array kWords{CU_TENSOR_MAP_DATA_TYPE_UINT8, CU_TENSOR_MAP_DATA_TYPE_UINT16,
                                CU_TENSOR_MAP_DATA_TYPE_UINT32, CU_TENSOR_MAP_DATA_TYPE_UINT64};
    const auto word_bytes = static_cast<cuuint32_t>(tensor.word_bytes);
    const std::array<Index, 3> extents{tensor.line_words, tensor.lines, tensor.planes};
    const std::array<Index, 2> pitches{tensor.line_pitch, tensor.plane_pitch};
    const std::array<cuuint32_t, 3> box{128 / word_bytes, static_cast<cuuint32_t>(box_lines), 1};
    const std::array<cuuint32_t, 3> steps{1, 1, 1};
    CUtensorMap map;
    const auto encode = [&] {
        return encoder()(&map, kWords[std::countr_zero(word_bytes)], 3,
                         const_cast<void*>(tensor.data),
                         reinterpret_cast<const cuuint64_t*>(extents.data()),
                         reinterpret_cast<const cuuint64_t*>(pitches.data()), box.data(),
                         steps.data(), CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
                         CU_TENSOR_MAP_L2_PROMOTION_L2_256B, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
    };
    CUresult status = encode();
    if (status == CUDA_ERROR_INVALID_CONTEXT) {
        // The driver needs a context, and a new thread has none until it selects a device.
        int device = 0;
        check(cudaGetDevice(&device), "get the current GPU");
        check(cudaSetDevice(device), "select the GPU");
        status = encode();
    }
    if (status != CUDA_SUCCESS) {
        throw Error(MAGMA_ERR_UNKNOWN, "cannot describe an operand to TMA: driver error ", status);
    }
    return map;
}

}  // namespace gemmlib::sm90
