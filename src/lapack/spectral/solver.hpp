// The eigenvalues or singular values of a batch, and their vectors. The drivers use it with one
// member. Nothing here waits for the device.
#pragma once

#include <deque>

#include "src/lapack/spectral/condensed.hpp"
#include "src/lapack/spectral/two_stage.hpp"

namespace gemmlib {

template <Scalar T>
class SpectralSolver {
public:
    // The members are neither wide nor empty, and Hermitian ones have both triangles.
    SpectralSolver(Queue& queue, DeviceGroup group, batched::OwnedBatch<T> a,
                   SpectralProblem problem);

    // On the device: 1 for a member that has NaN or Inf or has not converged, and otherwise 0.
    [[nodiscard]] const magma_int_t* info() const { return info_.as<magma_int_t>(); }

    // Eigenvalues rise and singular values fall. A member that has failed gets NaN.
    void deliver_values(Batch<Real<T>> values, magma_int_t* info) const;

    // Those of the values at some places, and further columns up to `width`, which complete them
    // to an orthonormal basis. Each side's can be taken once.
    [[nodiscard]] batched::OwnedBatch<T> vectors(Side side, Range places, Index width);

private:
    void normalize() const;
    void take_triangle();
    void reduce(const std::optional<OneStagePlan>& plan);
    void undo_reduction(Side side, Batch<T> vectors);

    [[nodiscard]] Batch<T> tau(Index which) const {
        return taus_.view().col_block({which, which + 1});
    }
    [[nodiscard]] Condensed condensed() const;

    Queue& queue_;
    DeviceGroup group_;
    SpectralProblem problem_;
    Index rows_;
    Index order_;
    Members members_;
    batched::OwnedBatch<T> a_;     // becomes the reflectors
    batched::OwnedBatch<T> tall_;  // the QR that came first, if one did
    batched::OwnedBatch<T> p_;     // the right reflectors of a one-stage bidiagonal reduction
    batched::WorkBatch<T> taus_{queue_, order_, 3, members_.most};
    std::deque<TwoStage<T>> two_stages_;
    Workspace exponents_{queue_, bytes_of<int>(members_.most)};
    Workspace info_{queue_, bytes_of<magma_int_t>(members_.most)};
    Workspace diagonals_{queue_, bytes_of<double>(2 * order_, members_.most)};
    Workspace values_{queue_, bytes_of<Real<T>>(order_, members_.most)};
    CondensedVectors<Real<T>> vectors_;
};

}  // namespace gemmlib
