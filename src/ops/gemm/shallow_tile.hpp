// The part of C that a block of the kernel for shallow products takes. It is cut to fit C.
#pragma once

#include "src/ops/gemm/gemm.hpp"

namespace gemmlib {

// A thread's rows are threads_down apart, and its columns lie together.
struct ShallowTile {
    static constexpr int kMostThreads = 128;
    static constexpr int kThreadRows = 2;
    static constexpr int cols_of_thread(bool is_complex) { return is_complex ? 4 : 8; }
    // The blocks that a multiprocessor has registers for. They hide each other's wait for memory.
    static constexpr int resident(bool is_fp64, bool reads_c) {
        return is_fp64 ? (reads_c ? 5 : 7) : (reads_c ? 8 : 12);
    }

    int thread_cols;
    int threads_down;
    int threads_across;

    [[nodiscard]] constexpr int rows() const { return threads_down * kThreadRows; }
    [[nodiscard]] constexpr int cols() const { return threads_across * thread_cols; }
    [[nodiscard]] constexpr int threads() const {
        return round_up(threads_down * threads_across, 32);
    }

    // Of the operands' lines in shared memory, padded against bank conflicts. B's are read 16 bytes
    // at a time.
    [[nodiscard]] constexpr int pitch_of_a() const { return rows() | 1; }
    [[nodiscard]] constexpr int pitch_of_b(int element_bytes) const {
        return (cols() * element_bytes | 16) / element_bytes;
    }
    [[nodiscard]] constexpr int shared_bytes(int k, int element_bytes) const {
        return k * (pitch_of_a() + pitch_of_b(element_bytes)) * element_bytes;
    }
};

}  // namespace gemmlib
