// A thread's place in the grid, and the loads, stores and shuffles that move its values.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "kernels/common/launch.cuh"

namespace gemmlib {

__device__ inline int thread_index() {
    return static_cast<int>(threadIdx.x);
}

__device__ inline int lane_index() {
    return static_cast<int>(threadIdx.x % 32);
}

__device__ inline int warp_index() {
    return static_cast<int>(threadIdx.x / 32);
}

__device__ inline int block_index() {
    return static_cast<int>(blockIdx.x);
}

__device__ inline int block_count() {
    return static_cast<int>(gridDim.x);
}

template <class T, int kCount>
struct alignas(std::min<std::size_t>(sizeof(T) * kCount, 16)) Pack {
    T at[kCount];
};

// The elements in the widest access, 16 bytes.
template <class T>
inline constexpr int kWidest = 16 / sizeof(T);

template <int kCount, class T>
__device__ Pack<T, kCount> load_pack(const T* source) {
    return *reinterpret_cast<const Pack<T, kCount>*>(source);
}

// For an address whose origin the compiler cannot see.
template <int kCount, class T>
__device__ Pack<T, kCount> load_global_pack(const T* source) {
    __builtin_assume(__isGlobal(source));
    return load_pack<kCount>(source);
}

template <class T>
__device__ T* in_shared(int byte_offset) {
    return reinterpret_cast<T*>(shared_memory() + byte_offset);
}

template <int kCount, class T>
__device__ void store_pack(T* target, Pack<T, kCount> pack) {
    *reinterpret_cast<Pack<T, kCount>*>(target) = pack;
}

// One element in one access, which a complex type's own alignment would not allow.
template <class T>
__device__ T load(const T* source) {
    return load_pack<1>(source).at[0];
}

template <class T>
__device__ void store(T* target, T value) {
    store_pack<1>(target, Pack<T, 1>{{value}});
}

template <class T>
__device__ void store_global(T* target, T value) {
    __builtin_assume(__isGlobal(target));
    store(target, value);
}

// A small array, in the widest accesses that its size allows.
template <class Array>
__device__ void store_bytes(std::byte* target, const Array& array) {
    constexpr int kWords = std::min<int>(sizeof(Array), 16) / 4;
    using Words = Pack<std::uint32_t, kWords>;
    Words* next = reinterpret_cast<Words*>(target);
    for (const Words& words :
         std::bit_cast<std::array<Words, sizeof(Array) / sizeof(Words)>>(array))
        *next++ = words;
}

// The value that lane `source` of each `width` lanes has. The whole warp must call it.
template <class T>
__device__ T shuffle(T value, int source, int width = 32) {
    auto words = std::bit_cast<std::array<int, sizeof(T) / 4>>(value);
    for (int& word : words) word = __shfl_sync(~0U, word, source, width);
    return std::bit_cast<T>(words);
}

}  // namespace gemmlib
