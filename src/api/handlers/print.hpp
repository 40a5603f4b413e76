// Prints a matrix in a form that Matlab and Octave read.
#pragma once

#include <cstdio>

#include "src/api/call.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib::api {

template <Scalar T>
void print_rows(HostMatrix<const T> a) {
    std::puts("[");
    for (Index i = 0; i < a.rows; ++i) {
        for (Index j = 0; j < a.cols; ++j) {
            std::printf(" %8.4f", double{real(a(i, j))});
            if (kIsComplex<T>) std::printf("%+.4fi", double{imag(a(i, j))});
        }
        std::puts("");
    }
    std::puts("];");
    std::fflush(stdout);
}

template <Scalar T>
void print(Int m, Int n, Arg<const T*> a, Int lda) {
    const Index rows = size(m);
    print_rows(lapack_matrix<Memory::host>(rows, size(n), a, lda));
}

template <Scalar T>
void print_gpu(Int m, Int n, Arg<const T*> a, Int lda, Queue& queue) {
    const Index rows = size(m);
    print_rows(HostMirror(queue, lapack_matrix<Memory::device>(rows, size(n), a, lda)).view());
}

}  // namespace gemmlib::api
