// Wrappers for sm_90a's wgmma: asynchronous products that four warps issue together.
#pragma once

#include "kernels/common/arch/instructions.cuh"
#include "src/ops/gemm/any_matrix.hpp"

namespace gemmlib {

// Names a matrix of 128-byte lines, swizzled as the copy engine leaves them. Lines that run down
// the rows come in boxes `box_bytes` apart. Adding n moves it by 16 n bytes.
__device__ inline std::uint64_t matrix_descriptor(std::uint32_t address, int box_bytes) {
    constexpr std::uint64_t kEightLines = 1024 / 16;
    constexpr std::uint64_t kSwizzle128 = 1;
    return (address % (1 << 18) / 16 | box_bytes / 16 << 16) | kEightLines << 32 |
           kSwizzle128 << 62;
}

// Orders the warpgroup's earlier use of the sums' registers before its next products.
__device__ inline void begin_products() {
    asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
}

// Closes a group of products.
__device__ inline void commit_products() {
    asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
}

// Waits until all but the newest kPending groups have finished.
template <int kPending>
__device__ void wait_for_products() {
    asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(kPending) : "memory");
}

// The compiler takes a product for finished when it is issued. This keeps it from moving other
// uses of the sums across the fences and waits.
template <class Sum, int kCount>
__device__ void pin_registers(Sum (&d)[kCount][4]) {
#pragma unroll
    for (int e = 0; e < 4 * kCount; ++e) {
        // NOLINTNEXTLINE(bugprone-branch-clone): the constraints differ
        if constexpr (std::is_same_v<Sum, float>) {
            asm volatile("" : "+f"(d[e / 4][e % 4])::"memory");
        } else {
            asm volatile("" : "+r"(d[e / 4][e % 4])::"memory");
        }
    }
}

// An instruction must list each of its registers, which only macros can shorten.
// clang-format off
#define GEMMLIB_FIRST_64 \
    "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, " \
    "%20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, " \
    "%38, %39, %40, %41, %42, %43, %44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, " \
    "%56, %57, %58, %59, %60, %61, %62, %63"
#define GEMMLIB_SECOND_64 \
    "%64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, %80, %81, " \
    "%82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, %96, %97, %98, %99, " \
    "%100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, %112, %113, %114, " \
    "%115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127"
#define GEMMLIB_4(SUM, i) SUM(d[i][0]), SUM(d[i][1]), SUM(d[i][2]), SUM(d[i][3])
#define GEMMLIB_16(SUM, i) \
    GEMMLIB_4(SUM, i), GEMMLIB_4(SUM, i + 1), GEMMLIB_4(SUM, i + 2), GEMMLIB_4(SUM, i + 3)
#define GEMMLIB_64(SUM, i) \
    GEMMLIB_16(SUM, i), GEMMLIB_16(SUM, i + 4), GEMMLIB_16(SUM, i + 8), GEMMLIB_16(SUM, i + 12)
#define GEMMLIB_WGMMA_256(NAME, OPTIONS, SUM)                                                  \
    asm volatile("wgmma.mma_async.sync.aligned." NAME                                          \
                 " {" GEMMLIB_FIRST_64 ", " GEMMLIB_SECOND_64 "}, %128, %129, 1" OPTIONS ";"   \
                 : GEMMLIB_64(SUM, 0), GEMMLIB_64(SUM, 16)                                     \
                 : "l"(x), "l"(y), "n"(int{kXAcross}), "n"(int{kYAcross}))

// D += X Y^T for 64 rows of X, 256 of Y and 32 bytes of k. "Across" is for lines that cross k.
template <Format kFormat, bool kXAcross, bool kYAcross, class Sum>
__device__ void wgmma_256(Sum (&d)[32][4], std::uint64_t x, std::uint64_t y) {
    if constexpr (kFormat == Format::fp16) GEMMLIB_WGMMA_256("m64n256k16.f32.f16.f16", ", 1, 1, %130, %131", "+f");
    if constexpr (kFormat == Format::bf16) GEMMLIB_WGMMA_256("m64n256k16.f32.bf16.bf16", ", 1, 1, %130, %131", "+f");
    if constexpr (kFormat == Format::tf32) GEMMLIB_WGMMA_256("m64n256k8.f32.tf32.tf32", ", 1, 1", "+f");
    if constexpr (kFormat == Format::int8) GEMMLIB_WGMMA_256("m64n256k32.s32.s8.s8", "", "+r");
}

// The same in FP16 for 128 rows of Y. Unless it `adds`, it overwrites D.
__device__ inline void wgmma_128(float (&d)[16][4], std::uint64_t x, std::uint64_t y, bool adds) {
    asm volatile("{ .reg .pred adds; setp.ne.b32 adds, %66, 0;"
                 "  wgmma.mma_async.sync.aligned.m64n128k16.f32.f16.f16"
                 "  {" GEMMLIB_FIRST_64 "}, %64, %65, adds, 1, 1, 0, 0; }"
                 : GEMMLIB_64("+f", 0)
                 : "l"(x), "l"(y), "r"(int{adds}));
}
// clang-format on

}  // namespace gemmlib
