// Reduces a matrix to two real diagonals, through a band, and takes that matrix's vectors back.
#pragma once

#include "src/dispatch/spectral_planner.hpp"
#include "src/lapack/column_block.hpp"
#include "src/ops/spectral/chase.hpp"
#include "src/runtime/device_group.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib {

// A Hermitian matrix has only right vectors.
struct SpectralProblem {
    bool is_hermitian;
    bool wants_left;
    bool wants_right;
    bool wants_few = false;  // under two thirds of them
};

template <Scalar T>
class TwoStage {
public:
    // A is neither wide nor empty, and no entry is far above 1. A Hermitian one has both
    // triangles. It becomes the first stage's reflectors.
    TwoStage(Queue& queue, const DeviceGroup& group, DeviceMatrix<T> a, SpectralProblem problem,
             const Condensed& result);

    // Whether undo() will still read A.
    [[nodiscard]] bool needs_a() const { return left_.chased || right_.chased; }

    // The condensed matrix's vectors become A's. Any rows and columns beyond its order are those of
    // the identity. It uses up that side's reflectors.
    void undo(Side side, DeviceMatrix<T> vectors);

private:
    struct Transformation {
        DeviceWorkMatrix<T> tau;
        std::unique_ptr<Workspace> chased = nullptr;
        OwnedMatrix<T> fused = nullptr;  // Q1 Q2, which replaces the reflectors of both stages
    };

    [[nodiscard]] Transformation& of(Side side) { return side == Side::left ? left_ : right_; }
    [[nodiscard]] Range mixed_rows(Side side) const;
    [[nodiscard]] ColumnBlock<const T> first_reflectors(Side side);

    void chase(const Condensed& result);
    void fuse(Side side);
    void undo_fused(DeviceMatrix<T> q, DeviceMatrix<T> z) const;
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
