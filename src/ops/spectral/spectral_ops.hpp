// What SpectralKernels::apply runs.
#pragma once

#include "src/ops/spectral/bisection.hpp"
#include "src/ops/spectral/chase.hpp"
#include "src/ops/spectral/dither.hpp"
#include "src/ops/spectral/merge_ops.hpp"
#include "src/ops/spectral/schur_vectors.hpp"

namespace gemmlib {

template <Scalar T>
struct SpectralOp {
    std::variant<Dither<T>, FormChaseTiles<T>, Bisect<Real<T>>, FindRoots, FindExactWeights,
                 MeasureMergeVectors, WriteMergeVectors<Real<T>>, RotateWeights<Real<T>>,
                 MoveToSlots<Real<T>>, ReadEnds<Real<T>>, PickColumns<T>, SolveShiftedRows<T>>
        op;
};

}  // namespace gemmlib
