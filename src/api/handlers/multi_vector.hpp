// Handlers for the operations on sets of vectors.
#pragma once

#include "src/api/handlers/fused.hpp"

namespace gemmlib::api {

using SetArg = Arg<const gemmlib_vector_t*>;
using NumbersArg = Arg<const void*>;
using CoefficientsArg = Arg<const gemmlib_coefficient_t*>;

std::vector<StoredVector> vector_set(Index count, SetArg set, fused::Vectors space);

// Adds the outputs target = source + X A, for an A with `rows` rows.
void add_outputs(std::vector<fused::Output>& outputs, const Queue& queue, fused::Vectors space,
                 Index rows, Int count, NumbersArg a, Int lda, SetArg source, SetArg target);

template <Scalar T>
void multi_axpyw(Arg<std::size_t> n, Int nx, SetArg x, Int ny, NumbersArg a, Int lda, SetArg y,
                 SetArg w, Queue& queue) {
    const fused::Vectors space = space_of<T>(n);
    const auto inputs = vector_set(size(nx), x, space);
    std::vector<fused::Output> outputs;
    add_outputs(outputs, queue, space, nx.value, ny, a, lda, y, w);
    fused::multi_axpy(queue, space, inputs, outputs);
}

template <Scalar T>
void multi_axpy(Arg<std::size_t> n, Int nx, SetArg x, Int ny, NumbersArg a, Int lda, SetArg y,
                Queue& queue) {
    multi_axpyw<T>(n, nx, x, ny, a, lda, y, y, queue);
}

template <Scalar T>
void multi_axpy_bxpw(Arg<std::size_t> n, Int nx, SetArg x, Int ny, NumbersArg a, Int lda, SetArg y,
                     Int nw, NumbersArg b, Int ldb, SetArg w, Queue& queue) {
    const fused::Vectors space = space_of<T>(n);
    const auto inputs = vector_set(size(nx), x, space);
    std::vector<fused::Output> outputs;
    add_outputs(outputs, queue, space, nx.value, ny, a, lda, y, y);
    add_outputs(outputs, queue, space, nx.value, nw, b, ldb, w, w);
    fused::multi_axpy(queue, space, inputs, outputs);
}

void run_multi_shift(fused::Vectors space, Int count, CoefficientsArg a, SetArg x, SetArg y,
                     CoefficientsArg b, VectorArg z, CoefficientsArg c, Queue& queue);

template <Scalar T>
void multi_shift(Arg<std::size_t> n, Int count, CoefficientsArg a, SetArg x, SetArg y,
                 CoefficientsArg b, VectorArg z, CoefficientsArg c, Queue& queue) {
    run_multi_shift(space_of<T>(n), count, a, x, y, b, z, c, queue);
}

template <Scalar T>
void multi_dot(Arg<std::size_t> n, Int nx, SetArg x, Int ny, SetArg y, Arg<void*> sums, Int ld,
               Queue& queue) {
    const fused::Vectors space = space_of<T>(n);
    const std::array sets{vector_set(size(nx), x, space), vector_set(size(ny), y, space)};
    array(sums, Index{nx.value} * ny.value);
    ld.require(ld.value >= nx.value, "be at least ", nx.value);
    fused::multi_dot(queue, space, sets[0], sets[1],
                     numbers(queue, static_cast<double*>(sums.value), ld.value));
}

}  // namespace gemmlib::api
