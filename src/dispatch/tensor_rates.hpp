// Each card's tensor-core rates, from NVIDIA's white papers, for mma.sync except on sm_90. Where
// one capability has cards of two rates, this is the lower.
#pragma once

namespace gemmlib {

struct TensorRates {
    double fp16;  // over the FP32 rate
    double int8;  // likewise
    // Of the m8n8k4 instruction, over the FP64 rate without tensor cores. Its tiles were timed on
    // Hopper, where that is 1.
    double fp64 = 1;
};

constexpr TensorRates tensor_rates(int capability) {
    switch (capability) {
        case 75:
            return {4, 16};
        case 80:
            return {16, 32, 2};
        case 90:
            return {16, 32};
        case 100:
        case 103:
            return {8, 2};
        default:
            return {2, 8};
    }
}

}  // namespace gemmlib
