// Wrappers for the tensor-core instructions that one warp issues.
#pragma once

#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/pack.cuh"
#include "src/ops/gemm/any_matrix.hpp"

namespace gemmlib {

// sm_75: loads four matrices of 8 rows of 16 bytes. Lane 8 q + r names row r of matrix q, and lane
// 4 r + t gets word t of each matrix's row r.
__device__ inline Pack<std::uint32_t, 4> load_matrices(const void* row) {
    Pack<std::uint32_t, 4> words;
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(words.at[0]), "=r"(words.at[1]), "=r"(words.at[2]), "=r"(words.at[3])
                 : "r"(shared_address(row))
                 : "memory");
    return words;
}

// sm_75: the same for matrices of 16-bit numbers, each of which it transposes.
__device__ inline Pack<std::uint32_t, 4> load_matrices_transposed(const void* row) {
    Pack<std::uint32_t, 4> words;
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(words.at[0]), "=r"(words.at[1]), "=r"(words.at[2]), "=r"(words.at[3])
                 : "r"(shared_address(row))
                 : "memory");
    return words;
}

// D += A B for 16 x 8 sums and 32 bytes of k. a[0] and a[1] are rows 0 to 7 and 8 to 15 of the
// first 16 bytes, and a[2] and a[3] of the second; b[0] and b[1] are B's first and second 16 bytes.
using MmaOperand = std::uint32_t[4];

// sm_75: in two passes, of one m16n8k8 instruction or two m8n8k16. A pass waits for the one before
// it on the same sums, so callers put other work between them.
template <Format kFormat>
struct MmaHalved {
    static constexpr int kPasses = 2;

    template <class Sum>
    __device__ static void run(int pass, Sum (&d)[4], const MmaOperand& a, const std::uint32_t* b) {
        half_step(d, a[2 * pass], a[2 * pass + 1], b[pass]);
    }

    __device__ static void half_step(float (&d)[4], std::uint32_t top, std::uint32_t bottom,
                                     std::uint32_t b) {
        asm volatile(
            "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, "
            "{%0, %1, %2, %3};"
            : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
            : "r"(top), "r"(bottom), "r"(b));
    }

    __device__ static void half_step(std::uint32_t (&d)[4], std::uint32_t top, std::uint32_t bottom,
                                     std::uint32_t b) {
        asm volatile(
            "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0, %1}, {%4}, {%6}, {%0, %1};"
            "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%2, %3}, {%5}, {%6}, {%2, %3};"
            : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3])
            : "r"(top), "r"(bottom), "r"(b));
    }
};

// An instruction's name must be a literal, so only a macro can share the operand list.
#define GEMMLIB_MMA(NAME, SUM)                                                      \
    asm volatile("mma.sync.aligned." NAME                                           \
                 " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
                 : SUM(d[0]), SUM(d[1]), SUM(d[2]), SUM(d[3])                       \
                 : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]))

// sm_80: as one instruction.
template <Format kFormat>
struct MmaWhole {
    static constexpr int kPasses = 1;

    template <class Sum>
    __device__ static void run(int /*pass*/, Sum (&d)[4], const MmaOperand& a,
                               const std::uint32_t* b) {
        if constexpr (kFormat == Format::fp16)
            GEMMLIB_MMA("m16n8k16.row.col.f32.f16.f16.f32", "+f");
        if constexpr (kFormat == Format::bf16)
            GEMMLIB_MMA("m16n8k16.row.col.f32.bf16.bf16.f32", "+f");
        if constexpr (kFormat == Format::tf32)
            GEMMLIB_MMA("m16n8k8.row.col.f32.tf32.tf32.f32", "+f");
        if constexpr (kFormat == Format::int8) GEMMLIB_MMA("m16n8k32.row.col.s32.s8.s8.s32", "+r");
    }
};

#undef GEMMLIB_MMA

}  // namespace gemmlib
