// Test matrices. Each depends only on its kind, shape and seed.
#pragma once

#include <map>
#include <string>

#include "testing/support/dense.hpp"

namespace gemmlib::test {

enum class Kind {
    uniform,   // in (-1, 1)
    positive,  // in (0, 1)
    normal,
    log_normal,  // positive, exp of a normal
    row_graded,  // uniform, with rows falling from 1 to 1 / condition
    column_graded,
    graded,          // both
    unbalanced,      // inv(D) R D, with D graded: in a product, large entries meet small ones
    sparse,          // nine in ten entries are zero
    integer,         // from -8 to 8
    conditioned,     // LAPACK's latms, with singular values falling from 1 to 1 / condition
    rank_deficient,  // of half the full rank
    softmax,         // rows of attention weights, from logits with a deviation of 4
    rbf,             // a narrow Gaussian kernel of points in a square
    gelu,            // activations, with one column in 200 thirty times as large
    silu,
    few_tiny,  // normal, with one entry in 50,000 scaled by 1e-12
    identity,
    zero,
};

// What a matrix of this kind is multiplied by: activations meet normal weights.
constexpr Kind partner_of(Kind kind) {
    return kind >= Kind::softmax && kind <= Kind::silu ? Kind::normal : kind;
}

// By their names for --matrix, MAGMA's among them.
const std::map<std::string, Kind>& kinds_by_name();

// A condition of 0 means 1 / sqrt(eps).
template <Scalar T>
Dense<T> generate(Kind kind, Index rows, Index cols, std::uint64_t seed, double condition = 0);

// Positive definite, with eigenvalues falling from 1 to 1 / condition.
template <Scalar T>
Dense<T> generate_definite(Index n, std::uint64_t seed, double condition = 0);

}  // namespace gemmlib::test
