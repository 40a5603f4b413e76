// For a loop that both the host and the device compile, and whose arrays belong in registers.
#pragma once

#ifdef __CUDA_ARCH__
#define GEMMLIB_UNROLL _Pragma("unroll")
#else
#define GEMMLIB_UNROLL
#endif
