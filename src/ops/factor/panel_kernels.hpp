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

template <Scalar T>
struct PanelKernels {
    // Of any height.
    void (*run)(magma_queue&, const TeamJob<T>&) = nullptr;
    void (*apply)(magma_queue&, const FactorOp<T>&) = nullptr;
    // Null on the cpu target.
    void (*gram_qr)(magma_queue&, const GramLeaf<T>&) = nullptr;

    // The widest leaf of this height that the device can keep in registers; 0 if there is none.
    // Null on a target without such leaves.
    Index (*register_width)(const DeviceInfo&, Index rows) = nullptr;
    void (*register_lu)(magma_queue&, const LuLeaf<T>&) = nullptr;
    void (*register_qr)(magma_queue&, const QrLeaf<T>&) = nullptr;

    [[nodiscard]] Index widest_in_registers(const DeviceInfo& device, Index rows) const {
        return register_width == nullptr ? 0 : register_width(device, rows);
    }
};

}  // namespace gemmlib
