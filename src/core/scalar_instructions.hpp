// The GPU's instructions behind arithmetic that it shares with the CPU.
#pragma once

#include <cstdint>

#ifdef __CUDA_ARCH__
namespace gemmlib::arch {

// Both flush subnormal numbers to zero.
__device__ inline double rough_reciprocal(double x) {
    double r = 0;
    asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(r) : "d"(x));
    return r;
}

__device__ inline float rough_reciprocal(float x) {
    float r = 0;
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(r) : "f"(x));
    return r;
}

__device__ inline std::uint16_t to_fp16(float x) {
    std::uint16_t bits = 0;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    return bits;
}

__device__ inline float from_fp16(std::uint16_t bits) {
    float x = 0;
    asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
    return x;
}

// sm_80
__device__ inline std::uint16_t to_bf16(float x) {
    std::uint16_t bits = 0;
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    return bits;
}

}  // namespace gemmlib::arch
#endif
