// The kernels of the factorizations. Their arguments are defined in panels.hpp.
#pragma once

#include "src/core/scalar.hpp"

struct magma_queue;

namespace gemmlib {

template <Scalar T>
struct LuLeaf;
template <Scalar T>
struct QrLeaf;
template <Scalar T>
struct CholeskyLeaf;
template <Scalar T>
struct TeamJob;
template <Scalar T>
struct FactorOp;

template <Scalar T>
struct PanelKernels {
    // Of any height.
    void (*run)(magma_queue&, const TeamJob<T>&) = nullptr;
    void (*cholesky)(magma_queue&, const CholeskyLeaf<T>&) = nullptr;
    void (*apply)(magma_queue&, const FactorOp<T>&) = nullptr;

    // The widest leaf of this height that fits a cluster's registers; 0 if none does. Null on a row
    // without clusters.
    Index (*cluster_width)(Index rows) = nullptr;
    void (*cluster_lu)(magma_queue&, const LuLeaf<T>&) = nullptr;
    void (*cluster_qr)(magma_queue&, const QrLeaf<T>&) = nullptr;

    [[nodiscard]] Index widest_in_cluster(Index rows) const {
        return cluster_width == nullptr ? 0 : cluster_width(rows);
    }
};

}  // namespace gemmlib
