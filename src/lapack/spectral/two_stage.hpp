// Reduces a matrix to two real diagonals, through a band, and takes that matrix's vectors back.
#pragma once

#include "src/dispatch/spectral_planner.hpp"
#include "src/ops/spectral/chase.hpp"
#include "src/runtime/device_group.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {

// A Hermitian matrix has only right vectors.
struct SpectralProblem {
    bool is_hermitian;
    bool wants_left;
    bool wants_right;
};

template <Scalar T>
class TwoStage {
public:
    // A is neither wide nor empty, and no entry is far above 1. A Hermitian one has both
    // triangles. It becomes the first stage's reflectors.
    TwoStage(Queue& queue, const DeviceGroup& group, DeviceMatrix<T> a, SpectralProblem problem,
             const Condensed& result);

    // The condensed matrix's vectors become A's. Any rows and columns beyond its order are those of
    // the identity. It uses up that side's reflectors.
    void undo(Side side, DeviceMatrix<T> vectors);

private:
    struct Transformation {
        DeviceWorkMatrix<T> tau;
        std::unique_ptr<Workspace> chased = nullptr;
    };

    void chase(const Condensed& result);
    void undo_chase(Queue& queue, const ChaseReflector<T>* reflectors, DeviceMatrix<T> z) const;

    Queue& queue_;
    const DeviceGroup& group_;
    DeviceMatrix<T> a_;
    SpectralProblem problem_;
    SpectralPlan plan_;
    Sweeps sweeps_;
    Transformation left_;
    Transformation right_;
};

}  // namespace gemmlib
