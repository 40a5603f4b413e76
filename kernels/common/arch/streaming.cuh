// Instructions for data that streams through a kernel.
#pragma once

#include "kernels/common/pack.cuh"

namespace gemmlib {

// Of data that nothing reads again, which the caches then drop first.
template <class Value>
__device__ Value load_once(const std::byte* source) {
#ifdef __CUDA_ARCH__
    using Bits = std::tuple_element_t<std::countr_zero(sizeof(Value)) - 1,
                                      std::tuple<unsigned short, unsigned, uint2, uint4>>;
    return std::bit_cast<Value>(__ldcs(reinterpret_cast<const Bits*>(source)));
#else
    return load(reinterpret_cast<const Value*>(source));
#endif
}

// Two 16-bit integers, in two instructions. Those have an eighth of the usual rate.
__device__ inline ComplexFloat converted_pair(std::uint32_t word) {
#ifdef __CUDA_ARCH__
    ComplexFloat pair;
    asm("{ .reg .s16 low, high; mov.b32 {low, high}, %2; cvt.rn.f32.s16 %0, low; cvt.rn.f32.s16 "
        "%1, high; }"
        : "=f"(pair.re), "=f"(pair.im)
        : "r"(word));
    return pair;
#else
    const auto halves = std::bit_cast<std::array<std::int16_t, 2>>(word);
    return {static_cast<float>(halves[0]), static_cast<float>(halves[1])};
#endif
}

}  // namespace gemmlib
