// Hermitian eigenvalue problems. The drivers work on copies, and return finished. They give info 1
// and NaN values, and change nothing else, if a matrix has NaN or Inf.
#pragma once

#include "src/runtime/device_group.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib {

// The eigenvalues at these places in rising order that lie in (above, up_to].
struct Selection {
    Range places;
    double above = -HUGE_VAL;
    double up_to = HUGE_VAL;
    bool wants_vectors;
};

struct Found {
    Index info = 0;
    Index count = 0;
};

// The vectors go to A's first columns.
template <Scalar T>
Found heevd(const DeviceGroup& group, Uplo uplo, HostOrDeviceMatrix<T> a,
            const Selection& selection, Real<T>* values);

// A x = lambda B x; A B x = lambda x; B A x = lambda x
enum class Pencil { a_with_b = 1, a_times_b, b_times_a };

// B becomes its Cholesky factor. If there is none, info is the order plus potrf's.
template <Scalar T>
Found hegvd(const DeviceGroup& group, Pencil pencil, Uplo uplo, HostOrDeviceMatrix<T> a,
            HostOrDeviceMatrix<T> b, const Selection& selection, Real<T>* values);

// Turns a pencil into an ordinary problem, given B's factor.
template <Scalar T>
void hegst(Device& device, Pencil pencil, Uplo uplo, HostOrDeviceMatrix<T> a,
           HostOrDeviceMatrix<const T> factor);

// Its work, on the device. With B = L L^H, A becomes inv(L) A inv(L^H), or L^H A L. A is given and
// left in its lower triangle, and the upper one is overwritten.
template <Scalar T>
void reduce_pencil(Queue& queue, const DeviceGroup& group, Pencil pencil, DeviceMatrix<T> a,
                   Triangle<T> l);

// L, from the triangle that potrf left.
template <Scalar T>
Triangle<T> lower_factor(Uplo uplo, DeviceMatrix<const T> factor) {
    return {{factor, uplo == Uplo::lower ? Op::none : Op::adjoint}, uplo, Diag::non_unit};
}

}  // namespace gemmlib
