// For a loop that both the host and the device compile, and whose arrays belong in registers.
#pragma once

#ifdef __CUDA_ARCH__
#define GEMMLIB_UNROLL _Pragma("unroll")
#define GEMMLIB_DO_NOT_UNROLL _Pragma("unroll 1")
#else
#define GEMMLIB_UNROLL
#define GEMMLIB_DO_NOT_UNROLL
#endif
