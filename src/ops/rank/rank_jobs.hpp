// The problems of pivoted QR and of least squares of any rank, and their jobs.
#pragma once

#include "src/ops/batched/batch.hpp"
#include "src/ops/entries/block_job.hpp"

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

// Singular values up to this times the largest count as zero.
template <std::floating_point R>
struct Cutoffs {
    R all;
    const R* each = nullptr;
    Index stride = 0;

    constexpr R operator[](Index member) const {
        return each == nullptr ? all : each[member * stride];
    }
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

// LAPACK's laqps: factors `width` columns from `first`, and leaves the rest to be updated by V F^H.
template <Scalar T>
struct PivotedQrPanel {
    static constexpr Real<T> kStale = -1;

    DeviceMatrix<T> a;  // all of it
    Index first;
    Index width;
    bool pivots;
    T* tau;
    magma_int_t* jpvt;
    Real<T>* norms;        // of each column's rows that are left, or kStale
    Real<T>* exact_norms;  // each as it was last computed
    DeviceMatrix<T> f;     // a row for each column of A
    // An entry for each column of A. As a job of its own the panel has the whole card, and needs
    // kGridSumEntries and one for each row.
    T* scratch;
};

// A panel of each member.
template <Scalar T>
struct PivotPanels {
    PivotedQrBatch<T> problem;
    Range panel;
    Batch<T> f;
    Batch<Real<T>> norms;  // two columns
    Batch<T> scratch;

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
                scratch[member].data};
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
struct RankJob : BlockJob<PivotedQrPanel<T>, PivotPanels<T>, EstimateRank<T>> {
    using RankJob::BlockJob::BlockJob;
};

}  // namespace gemmlib
