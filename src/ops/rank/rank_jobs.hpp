// The problems of pivoted QR and of least squares of any rank, and their jobs.
#pragma once

#include "src/ops/batched/batch.hpp"
#include "src/ops/entries/block_job.hpp"
#include "src/ops/factor/panels.hpp"

namespace gemmlib {

// A P = Q R, for evenly spaced members.
template <Scalar T>
struct PivotedQrBatch {
    Batch<T> a;
    Batch<magma_int_t> jpvt;
    Batch<T> tau;
    Index count;
    Index fixed = 0;  // leading columns that keep their places
};

// The results after `count` need not exist.
template <Scalar T>
struct LeastNormBatch {
    Batch<const T> a;
    Batch<T> b;  // as high as A's longer side
    Real<T> rcond;
    magma_int_t* rank;
    magma_int_t* info;
    Index count;
    Batch<Real<T>> values = {};    // gelsd's
    Batch<magma_int_t> jpvt = {};  // gelsy's
    // What LAPACK leaves in A's first rows: gelss its V^H, and gelsy the triangle of A P = Q [T 0]
    // Z.
    Batch<T> factor = {};
};

// A panel of each member.
template <Scalar T>
struct PivotPanels {
    PivotedQrBatch<T> problem;
    Range panel;
    Batch<T> f;            // with a last column for the dots
    Batch<Real<T>> norms;  // two columns

    constexpr PivotedQrPanel<T> operator[](Index member) const {
        return {problem.a[member],
                panel.begin,
                panel.size(),
                panel.begin >= problem.fixed,
                problem.tau[member].data,
                problem.jpvt[member].data,
                &norms[member](0, 0),
                &norms[member](0, 1),
                f[member],
                &f[member](0, f.cols.most - 1)};
    }
};

// The order of the largest leading block of each R whose condition is within 1 / rcond.
template <Scalar T>
struct EstimateRank {
    Batch<const T> r;
    Real<T> rcond;
    Batch<T> vectors;  // two columns of scratch
    magma_int_t* rank;
};

template <Scalar T>
struct RankJob : BlockJob<PivotPanels<T>, EstimateRank<T>> {
    using RankJob::BlockJob::BlockJob;
};

}  // namespace gemmlib
