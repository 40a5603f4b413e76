// What SpectralKernels::apply runs.
#pragma once

#include "src/ops/spectral/bisection.hpp"
#include "src/ops/spectral/chase.hpp"
#include "src/ops/spectral/leaves.hpp"
#include "src/ops/spectral/merge_ops.hpp"
#include "src/ops/spectral/normalize.hpp"

namespace gemmlib {

// A warp shares each long sum, unless there are enough of them to give each thread one.
template <Scalar T, class R = Real<T>>
using AnySpectralOp =
    std::variant<MeasureStretches<T>, ChooseScales, Normalize<T>, ReadDiagonals<T>,
                 FormChaseTiles<T>, WriteSturmRows<R>, Bisect<R, 1>, Bisect<R, 8>, SolveLeaves<R>,
                 SortColumns<R, 1>, SortColumns<R, 32>, Deflate, FindRoots<1>, FindRoots<32>,
                 FindExactWeights<1>, FindExactWeights<32>, MeasureMixer<1>, MeasureMixer<32>,
                 WriteMixer<R>, RotateMixer<R>, ListMergeProducts<R>, SortValues<R, 1>,
                 SortValues<R, 32>, PickColumns<T>, DeliverValues<R>, DeliverPencilValues<R>>;

template <Scalar T>
struct SpectralOp {
    AnySpectralOp<T> op;
};

}  // namespace gemmlib
