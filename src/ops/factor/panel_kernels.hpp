// The kernels of the factorizations. Their arguments are defined in panels.hpp.
#pragma once

#include "src/core/device_info.hpp"
#include "src/core/scalar.hpp"

struct magma_queue;

namespace gemmlib {

template <Scalar T>
struct LuLeaf;
template <Scalar T>
struct QrLeaf;
template <Scalar T>
struct GramLeaf;
template <Scalar T>
struct TeamJob;
template <Scalar T>
struct FactorOp;

// For leaves that stay in registers, which not every target has.
template <class Leaf>
struct RegisterKernel {
    void (*run)(magma_queue&, const Leaf&) = nullptr;
    Index (*width)(const DeviceInfo&, Index rows) = nullptr;

    // The widest leaf of this height; 0 if there is none.
    [[nodiscard]] Index widest(const DeviceInfo& device, Index rows) const {
        return width == nullptr ? 0 : width(device, rows);
    }
};

template <Scalar T>
struct PanelKernels {
    // Of any height.
    void (*run)(magma_queue&, const TeamJob<T>&) = nullptr;
    void (*apply)(magma_queue&, const FactorOp<T>&) = nullptr;
    // Null on the cpu target.
    void (*gram_qr)(magma_queue&, const GramLeaf<T>&) = nullptr;
    RegisterKernel<LuLeaf<T>> register_lu = {};
    RegisterKernel<QrLeaf<T>> register_qr = {};
    // As wide as a Gram leaf, on up to half of the card.
    RegisterKernel<QrLeaf<T>> spread_qr = {};
};

}  // namespace gemmlib
