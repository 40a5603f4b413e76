#pragma once

// Marks a function whose loops are vectorized for the CPU that runs them. Clang cannot clone a
// template.
#if defined(__x86_64__) && !defined(__clang__)
#define GEMMLIB_VECTORIZED [[gnu::target_clones("avx512f", "fma", "default")]]
#else
#define GEMMLIB_VECTORIZED
#endif
