// A load of data that nothing reads again, which the caches then drop first.
#pragma once

#include "kernels/common/pack.cuh"

namespace gemmlib {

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

}  // namespace gemmlib
