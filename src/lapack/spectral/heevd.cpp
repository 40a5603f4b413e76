#include "src/core/log.hpp"
#include "src/host/spectral.hpp"
#include "src/lapack/cholesky/cholesky.hpp"
#include "src/lapack/spectral/hermitian.hpp"
#include "src/lapack/spectral/steps.hpp"
#include "src/lapack/spectral/two_stage.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
struct Eigenpairs {
    std::vector<Real<T>> values;
    OwnedMatrix<T> vectors = nullptr;

    // Keeps the selected ones of all the values. Returns their places.
    Range select(const Selection& selection) {
        const auto count_up_to = [&](double bound) {
            return std::clamp<Index>(std::ranges::upper_bound(values, bound) - values.begin(),
                                     selection.places.begin, selection.places.end);
        };
        // An eigenvalue may have overflowed.
        const bool is_bounded = selection.above > -HUGE_VAL;
        const Range chosen{is_bounded ? count_up_to(selection.above) : selection.places.begin,
                           count_up_to(selection.up_to)};
        values = {values.begin() + chosen.begin, values.begin() + chosen.end};
        return chosen;
    }

    Index deliver(Queue& queue, HostOrDeviceMatrix<T> a, Real<T>* target) const {
        if (vectors) store<T>(queue, vectors->view(), a);
        std::ranges::copy(values, target);
        return std::ssize(values);
    }
};

template <Scalar T>
Eigenpairs<T> solve_with_lapack(Queue& queue, DeviceMatrix<T> a, const Selection& selection) {
    log_kernel("lapack_heevd");
    largest_finite_entry(queue, a);
    host::WorkMatrix<T> on_host(a.rows, a.cols);
    store<T>(queue, a, on_host.view());
    Eigenpairs<T> pairs{std::vector<Real<T>>(a.rows)};
    require_solved(host::heevd(on_host.view(), selection.wants_vectors, pairs.values.data()));
    const Range chosen = pairs.select(selection);
    if (selection.wants_vectors) pairs.vectors = uploaded(queue, on_host.view().col_block(chosen));
    return pairs;
}

// A has both triangles, and is overwritten.
template <Scalar T>
Eigenpairs<T> solve(Queue& queue, const DeviceGroup& group, DeviceMatrix<T> a,
                    const Selection& selection) {
    if (is_below_spectral_crossover(queue.device.target, kPrecision<T>, a.rows))
        return solve_with_lapack(queue, a, selection);

    const int exponent = normalize(queue, a);
    apply_spectral<T>(queue, Dither<T>{strided(a)});
    TwoStage<T> reduction(queue, group, a, {true, false, selection.wants_vectors});
    Decomposition<Real<T>> decomposition;
    if (selection.wants_vectors) decomposition = reduction.decompose();
    Eigenpairs<T> pairs{selection.wants_vectors ? decomposition.values : reduction.values()};
    for (Real<T>& value : pairs.values) value = std::ldexp(value, exponent);
    const Range chosen = pairs.select(selection);
    if (selection.wants_vectors)
        pairs.vectors =
            reduction.vectors(Side::right, decomposition, chosen, {a.rows, chosen.size()});
    return pairs;
}

}  // namespace

template <Scalar T>
Found heevd(const DeviceGroup& group, Uplo uplo, HostOrDeviceMatrix<T> a,
            const Selection& selection, Real<T>* values) {
    Found found;
    if (a.empty()) return found;
    found.info = solved_or_nan(values, selection.places.size(), [&] {
        const BorrowedQueue queue(group.lead());
        const OwnedMatrix<T> work = whole_copy(*queue, uplo, a);
        found.count = solve(*queue, group, work->view(), selection).deliver(*queue, a, values);
        return 0;
    });
    return found;
}

template <Scalar T>
Found hegvd(const DeviceGroup& group, Pencil pencil, Uplo uplo, HostOrDeviceMatrix<T> a,
            HostOrDeviceMatrix<T> b, const Selection& selection, Real<T>* values) {
    Found found;
    if (a.empty()) return found;
    found.info = solved_or_nan(values, selection.places.size(), [&]() -> Index {
        const BorrowedQueue queue(group.lead());
        const DeviceWorkMatrix<T> factor(*queue, b.rows, b.cols);
        load(*queue, b, factor.view());
        const Index info = potrf<T>(group, uplo, factor.view());
        if (info == 0) {
            largest_finite_entry(*queue, factor.view(), DiagonalBand::triangle(uplo));
            const Triangle<T> l = lower_factor<T>(uplo, factor.view());
            const OwnedMatrix<T> work = whole_copy(*queue, uplo, a);
            reduce_pencil(*queue, group, pencil, work->view(), l);
            mirror(*queue, Uplo::lower, work->view());
            const Eigenpairs<T> pairs = solve(*queue, group, work->view(), selection);
            if (pairs.vectors && pencil == Pencil::b_times_a) {
                split_triangular(trmm<T>, *queue, group, Side::left, l, pairs.vectors->view());
            } else if (pairs.vectors) {
                split_triangular(trsm<T>, *queue, group, Side::left, adjoint(l),
                                 pairs.vectors->view());
            }
            found.count = pairs.deliver(*queue, a, values);
        }
        store<T>(*queue, factor.view(), b, DiagonalBand::triangle(uplo));
        return info == 0 ? 0 : a.rows + info;
    });
    return found;
}

#define INSTANTIATE(T)                                                                      \
    template Found heevd(const DeviceGroup&, Uplo, HostOrDeviceMatrix<T>, const Selection&, \
                         Real<T>*);                                                         \
    template Found hegvd(const DeviceGroup&, Pencil, Uplo, HostOrDeviceMatrix<T>,           \
                         HostOrDeviceMatrix<T>, const Selection&, Real<T>*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
