// A wide matrix is solved as its adjoint, so the code below the driver sees only tall ones.
#include "src/lapack/spectral/gesvd.hpp"

#include "src/core/log.hpp"
#include "src/host/spectral.hpp"
#include "src/lapack/spectral/steps.hpp"
#include "src/lapack/spectral/two_stage.hpp"

namespace gemmlib {
namespace {

struct Wanted {
    Extent left;  // with A's rows or more, and no columns for none
    bool right;
};

template <Scalar T>
struct Triplets {
    std::vector<Real<T>> values;
    OwnedMatrix<T> left = nullptr;
    OwnedMatrix<T> right = nullptr;
};

template <Scalar T>
Triplets<T> solve_with_lapack(Queue& queue, DeviceMatrix<T> a, Wanted wanted) {
    log_kernel("lapack_gesdd");
    largest_finite_entry(queue, a);
    const Index n = a.cols;
    const bool has_vectors = wanted.left.cols > 0 || wanted.right;
    host::WorkMatrix<T> on_host(a.rows, n);
    host::WorkMatrix<T> u(a.rows, has_vectors ? std::max(wanted.left.cols, n) : 0);
    host::WorkMatrix<T> v_adjoint(n, has_vectors ? n : 0);
    store<T>(queue, a, on_host.view());
    Triplets<T> all{std::vector<Real<T>>(n)};
    require_solved(host::gesdd(on_host.view(), all.values.data(), u.view(), v_adjoint.view()));
    if (wanted.left.cols > 0) all.left = uploaded(queue, u.view());
    if (wanted.right) all.right = adjoint_of(queue, uploaded(queue, v_adjoint.view())->view());
    return all;
}

template <Scalar T>
Triplets<T> solve_in_two_stages(Queue& queue, DeviceMatrix<T> a, Wanted wanted) {
    const Index n = a.cols;
    const bool wants_left = wanted.left.cols > 0;
    TwoStage<T> reduction(queue, queue.device, a, {false, wants_left, wanted.right});
    if (!wants_left && !wanted.right) return {reduction.values()};
    Decomposition<Real<T>> decomposition = reduction.decompose();
    Triplets<T> all{decomposition.values};
    if (wanted.right) all.right = reduction.vectors(Side::right, decomposition, {0, n}, {n, n});
    decomposition.right.reset();
    if (wants_left) all.left = reduction.vectors(Side::left, decomposition, {0, n}, wanted.left);
    return all;
}

// A = Q R, and U = Q diag(R's U, I).
template <Scalar T>
Triplets<T> solve_through_qr(Queue& queue, DeviceMatrix<T> a, Wanted wanted) {
    log_kernel("qr_first");
    const Index n = a.cols;
    std::vector<T> tau(n);
    queue.synchronize();
    geqrf<T>(queue.device, Packing::columns, a, tau.data());
    const DeviceWorkMatrix<T> r(queue, n, n);
    scale(queue, 0, strided(r.view()));
    apply(queue,
          Combine<T>{strided(r.view()), {strided(a)}, {}, DiagonalBand::triangle(Uplo::upper)});
    Triplets<T> all = solve_in_two_stages(queue, r.view(), wanted);
    if (all.left) apply_q<T>(queue, queue.device, {a}, tau, all.left->view());
    return all;
}

template <Scalar T>
Triplets<T> solve(Queue& queue, DeviceMatrix<T> a, Wanted wanted) {
    if (is_below_spectral_crossover(queue.device.target, kPrecision<T>, a.rows))
        return solve_with_lapack(queue, a, wanted);
    const int exponent = normalize(queue, a);
    apply_spectral<T>(queue, Dither<T>{strided(a)});
    // From here on QR saves flops, and its own run at gemm's rate.
    const bool is_far_from_square = 3 * a.rows >= 5 * a.cols;
    Triplets<T> all =
        (is_far_from_square ? solve_through_qr<T> : solve_in_two_stages<T>)(queue, a, wanted);
    for (Real<T>& value : all.values) value = std::ldexp(value, exponent);
    return all;
}

}  // namespace

template <Scalar T>
Index gesvd(Device& device, HostOrDeviceMatrix<T> a, Real<T>* values, HostOrDeviceMatrix<T> u,
            HostOrDeviceMatrix<T> v_adjoint) {
    if (a.empty()) return 0;
    return solved_or_nan(values, std::min(a.rows, a.cols), [&] {
        const BorrowedQueue queue(device);
        const bool is_wide = a.rows < a.cols;
        OwnedMatrix<T> work = owned_matrix<T>(*queue, a.rows, a.cols);
        load(*queue, a, work->view());
        if (is_wide) work = adjoint_of(*queue, work->view());
        const Wanted wanted = is_wide ? Wanted{{a.cols, v_adjoint.rows}, !u.empty()}
                                      : Wanted{{a.rows, u.cols}, !v_adjoint.empty()};
        Triplets<T> all = solve(*queue, work->view(), wanted);
        work.reset();

        if (is_wide) std::swap(all.left, all.right);
        if (all.right) store<T>(*queue, adjoint_of(*queue, all.right->view())->view(), v_adjoint);
        if (all.left) store<T>(*queue, all.left->view(), u);
        std::ranges::copy(all.values, values);
        return 0;
    });
}

#define INSTANTIATE(T)                                                                    \
    template Index gesvd(Device&, HostOrDeviceMatrix<T>, Real<T>*, HostOrDeviceMatrix<T>, \
                         HostOrDeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
