// What SpectralKernels::apply runs.
#pragma once

#include "src/core/bisection.hpp"
#include "src/core/chase.hpp"
#include "src/core/dither.hpp"
#include "src/core/merge_ops.hpp"
#include "src/core/schur_vectors.hpp"

namespace gemmlib {

template <Scalar T>
struct SpectralOp {
    std::variant<Dither<T>, FormChaseTiles<T>, Bisect<Real<T>>, FindRoots, FindExactWeights,
                 MeasureMergeVectors, WriteMergeVectors<Real<T>>, RotateWeights<Real<T>>,
                 MoveToSlots<Real<T>>, ReadEnds<Real<T>>, PickColumns<T>, SolveShiftedRows<T>>
        op;
};

}  // namespace gemmlib
