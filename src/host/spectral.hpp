// LAPACK's eigenvalue and singular value routines: whole drivers for small problems, and the parts
// that the GPU's drivers leave to the CPU. Those that return an Index return LAPACK's info. An
// empty matrix of vectors is not computed.
#pragma once

#include <vector>

#include "src/core/matrix.hpp"

namespace gemmlib::host {

// It starts as zero. OpenBLAS's zgemv reads one stride past its vector, which in these routines
// may be a row, so there is a spare column.
template <class T>
class WorkMatrix {
public:
    WorkMatrix(Index rows, Index cols) : rows_(rows), cols_(cols), entries_((cols + 1) * ld()) {}

    [[nodiscard]] HostMatrix<T> view() { return {entries_.data(), rows_, cols_, ld()}; }

private:
    // Rotations run along rows, so the padding matters on the host too.
    [[nodiscard]] Index ld() const { return padded_ld<T>(rows_); }

    Index rows_;
    Index cols_;
    std::vector<T> entries_;
};

// Of the lower triangle, which becomes the vectors if they are wanted.
template <Scalar T>
Index heevd(HostMatrix<T> a, bool wants_vectors, Real<T>* values);

// For an A that is not wide. It computes both U and V^H, or neither.
template <Scalar T>
Index gesdd(HostMatrix<T> a, Real<T>* values, HostMatrix<T> u, HostMatrix<T> v_adjoint);

// The eigenvalues of a matrix that is not Hermitian. A real one has their parts apart.
template <Scalar T>
struct Eigenvalues {
    T* values;
    Real<T>* imaginary_parts;
};

template <Scalar T>
Index geev(HostMatrix<T> a, Eigenvalues<T> values, HostMatrix<T> left, HostMatrix<T> right);

// Moves the diagonal block of a Schur form that starts at `from` down until it ends at `end`, and
// multiplies Z by the transformation. False if it stopped on the way, since a swap was unstable.
template <Scalar T>
bool move_block_down(HostMatrix<T> t, HostMatrix<T> z, Index from, Index end);

// Moves the chosen eigenvalues of a Schur form to its top, as trsen does. False if some were too
// close to be swapped.
template <Scalar T>
bool reorder(HostMatrix<T> t, HostMatrix<T> z, const std::vector<bool>& chosen,
             Eigenvalues<T> values);

// Turns a column into beta and v. Returns tau.
template <Scalar T>
T larfg(HostMatrix<T> column);

}  // namespace gemmlib::host
