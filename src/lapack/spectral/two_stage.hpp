// Reduces a matrix to two real diagonals, through a band, and takes that matrix's vectors back.
#pragma once

#include "src/dispatch/spectral_planner.hpp"
#include "src/lapack/spectral/condensed.hpp"
#include "src/ops/spectral/chase.hpp"

namespace gemmlib {

template <Scalar T>
class TwoStage {
public:
    // A Hermitian matrix has both triangles, and only right vectors.
    struct Problem {
        bool is_hermitian;
        bool wants_left;
        bool wants_right;
    };

    // A is neither wide nor empty, and no entry is far above 1. It becomes the first stage's
    // reflectors.
    TwoStage(Queue& queue, DeviceGroup group, DeviceMatrix<T> a, Problem problem);

    [[nodiscard]] std::vector<Real<T>> values() const {
        return values_by_bisection<Real<T>>(queue_, condensed_);
    }
    [[nodiscard]] Decomposition<Real<T>> decompose() const {
        return divide_and_conquer<Real<T>>(queue_, group_, condensed_, problem_.wants_left,
                                           plan_.leaf);
    }

    // A's vectors for some of the values, in a matrix of this shape. Any further columns complete
    // them to an orthonormal basis. It uses up that side's vectors and the chase's reflectors.
    [[nodiscard]] OwnedMatrix<T> vectors(Side side, Decomposition<Real<T>>& decomposition,
                                         Range wanted, Extent shape);

private:
    struct Transformation {
        std::vector<T> tau;
        std::unique_ptr<Workspace> chased;
    };

    void reduce_to_band();
    void chase();
    void undo_chase(Queue& queue, const ChaseReflector<T>* reflectors, DeviceMatrix<T> z) const;

    Queue& queue_;
    DeviceGroup group_;
    DeviceMatrix<T> a_;
    Problem problem_;
    SpectralPlan plan_;
    Sweeps sweeps_;
    Transformation left_;
    Transformation right_;
    Condensed condensed_;
};

}  // namespace gemmlib
