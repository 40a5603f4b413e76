// A wide matrix is solved as its adjoint, so the code below the driver sees only tall ones.
#include "src/lapack/spectral/gesvd.hpp"

#include "src/core/log.hpp"
#include "src/host/spectral.hpp"
#include "src/lapack/spectral/driver_steps.hpp"

namespace gemmlib {
namespace {

struct Wanted {
    Index left;  // columns
    bool right;
};

template <Scalar T>
struct Triplets {
    std::vector<Real<T>> values;
    batched::OwnedBatch<T> left = nullptr;
    batched::OwnedBatch<T> right = nullptr;
};

template <Scalar T>
Triplets<T> solve_with_lapack(Queue& queue, DeviceMatrix<T> a, Wanted wanted) {
    log_kernel("lapack_gesdd");
    const Index n = a.cols;
    const bool has_vectors = wanted.left > 0 || wanted.right;
    host::WorkMatrix<T> on_host(a.rows, n);
    host::WorkMatrix<T> u(a.rows, has_vectors ? std::max(wanted.left, n) : 0);
    host::WorkMatrix<T> v_adjoint(n, has_vectors ? n : 0);
    store<T>(queue, a, on_host.view());
    Triplets<T> all{std::vector<Real<T>>(n)};
    require_solved(host::gesdd(on_host.view(), all.values.data(), u.view(), v_adjoint.view()));
    if (wanted.left > 0) all.left = member_from<T>(queue, u.view());
    if (wanted.right) all.right = adjoint_member(queue, *member_from<T>(queue, v_adjoint.view()));
    return all;
}

template <Scalar T>
Triplets<T> solve(Queue& queue, batched::OwnedBatch<T> a, Wanted wanted) {
    const Range all{0, a->view().cols.most};
    SpectralSolver<T> solver(queue, queue.device, std::move(a),
                             {false, wanted.left > 0, wanted.right});
    Triplets<T> triplets;
    if (wanted.right) triplets.right = solver.vectors(Side::right, all, all.end);
    if (wanted.left > 0) triplets.left = solver.vectors(Side::left, all, wanted.left);
    triplets.values = values_on_host(queue, solver, all.end);
    return triplets;
}

}  // namespace

template <Scalar T>
Index gesvd(Device& device, HostOrDeviceMatrix<T> a, Real<T>* values, HostOrDeviceMatrix<T> u,
            HostOrDeviceMatrix<T> v_adjoint) {
    if (a.empty()) return 0;
    return solved_or_nan(values, std::min(a.rows, a.cols), [&] {
        const BorrowedQueue queue(device);
        const bool is_wide = a.rows < a.cols;
        auto work = member_from<T>(*queue, a);
        largest_finite_entry(*queue, work->side_by_side());
        if (is_wide) work = adjoint_member(*queue, *work);
        const Wanted wanted =
            is_wide ? Wanted{v_adjoint.rows, !u.empty()} : Wanted{u.cols, !v_adjoint.empty()};
        Triplets<T> all = stays_with_lapack(device, a)
                              ? solve_with_lapack(*queue, work->side_by_side(), wanted)
                              : solve(*queue, std::move(work), wanted);

        if (is_wide) std::swap(all.left, all.right);
        if (all.right)
            store<T>(*queue, adjoint_member(*queue, *all.right)->side_by_side(), v_adjoint);
        if (all.left) store<T>(*queue, all.left->side_by_side(), u);
        std::ranges::copy(all.values, values);
        return 0;
    });
}

#define INSTANTIATE(T)                                                                    \
    template Index gesvd(Device&, HostOrDeviceMatrix<T>, Real<T>*, HostOrDeviceMatrix<T>, \
                         HostOrDeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
