// Copies in which an upper triangle, a wide matrix or a QL becomes the case that is implemented.
#pragma once

#include "src/blas/entries.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib {

// Each undoes itself. `reversed` lists both the rows and the columns from the last.
enum class Turn { none, reversed, adjoint };

template <Scalar T>
OwnedMatrix<T> turned(Queue& queue, Turn turn, OwnedMatrix<T> a) {
    if (turn == Turn::none) return a;
    const Strided<T> given = strided(a->view());
    const bool is_adjoint = turn == Turn::adjoint;
    const Strided<T> source =
        is_adjoint ? given.transposed() : given.rows_reversed().cols_reversed();
    OwnedMatrix<T> result = owned_matrix<T>(queue, source.rows, source.cols);
    apply(queue, Combine<T>{strided(result->view()), {source, 1, is_adjoint}});
    return result;
}

// Of a matrix that is not empty. It returns finished, so another queue may use the copy.
template <class T>
auto turned_copy(Queue& queue, Turn turn, HostOrDeviceMatrix<T> a, DiagonalBand part = {}) {
    auto copy = owned_matrix<std::remove_const_t<T>>(queue, a.rows, a.cols);
    load(queue, a, copy->view(), part);
    copy = turned(queue, turn, std::move(copy));
    queue.synchronize();
    return copy;
}

}  // namespace gemmlib
