#include "src/core/log.hpp"
#include "src/host/spectral.hpp"
#include "src/lapack/cholesky/cholesky.hpp"
#include "src/lapack/spectral/batches.hpp"
#include "src/lapack/spectral/driver_steps.hpp"
#include "src/lapack/spectral/hermitian.hpp"

namespace gemmlib {
namespace {

bool has_bounds(const Selection& selection) {
    return selection.above > -HUGE_VAL || selection.up_to < HUGE_VAL;
}

template <Scalar T>
struct Eigenpairs {
    std::vector<Real<T>> values;
    batched::OwnedBatch<T> vectors = nullptr;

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
        if (vectors) store<T>(queue, vectors->side_by_side(), a);
        std::ranges::copy(values, target);
        return std::ssize(values);
    }
};

template <Scalar T>
Eigenpairs<T> solve_with_lapack(Queue& queue, DeviceMatrix<T> a, const Selection& selection) {
    log_kernel("lapack_heevd");
    host::WorkMatrix<T> on_host(a.rows, a.cols);
    store<T>(queue, a, on_host.view());
    Eigenpairs<T> pairs{std::vector<Real<T>>(a.rows)};
    require_solved(host::heevd(on_host.view(), selection.wants_vectors, pairs.values.data()));
    const Range chosen = pairs.select(selection);
    if (selection.wants_vectors)
        pairs.vectors = member_from<T>(queue, on_host.view().col_block(chosen));
    return pairs;
}

template <Scalar T>
Eigenpairs<T> solve_in_place(Queue& queue, Uplo uplo, DeviceMatrix<T> a, bool wants_vectors) {
    const Batch<T> member = batch_of_one(a);
    return {values_on_host<Real<T>>(queue, a.rows, [&](Batch<Real<T>> values, magma_int_t* info) {
        batched::decompose<T>(queue,
                              {member.as_const(),
                               DiagonalBand::triangle(uplo),
                               values,
                               wants_vectors ? member : Batch<T>{},
                               {},
                               info},
                              1);
    })};
}

// For a matrix so small that finding all its vectors costs nothing.
template <Scalar T>
Eigenpairs<T> solve_small(Queue& queue, DeviceMatrix<T> a, const Selection& selection) {
    Eigenpairs<T> pairs = solve_in_place(queue, Uplo::lower, a, selection.wants_vectors);
    const Range chosen = pairs.select(selection);
    if (selection.wants_vectors) pairs.vectors = member_from<T>(queue, a.col_block(chosen));
    return pairs;
}

template <Scalar T>
batched::OwnedBatch<T> whole_member(Queue& queue, Uplo stored, HostOrDeviceMatrix<T> a) {
    batched::OwnedBatch<T> whole = member_from<T>(queue, a, DiagonalBand::triangle(stored));
    mirror(queue, stored, whole->side_by_side());
    return whole;
}

// A has both triangles.
template <Scalar T>
Eigenpairs<T> solve(Queue& queue, const DeviceGroup& group, batched::OwnedBatch<T> a,
                    const Selection& selection, bool takes_lapack) {
    const DeviceMatrix<T> matrix = a->side_by_side();
    if (!takes_lapack && is_solved_in_one_kernel(matrix.rows))
        return solve_small(queue, matrix, selection);
    largest_finite_entry(queue, matrix);
    if (takes_lapack) return solve_with_lapack(queue, matrix, selection);

    const bool wants_few = 3 * selection.places.size() < 2 * matrix.rows || has_bounds(selection);
    SpectralSolver<T> solver(queue, group, std::move(a),
                             {true, false, selection.wants_vectors, wants_few});
    Eigenpairs<T> pairs{values_on_host(queue, solver, matrix.rows)};
    const Range chosen = pairs.select(selection);
    if (selection.wants_vectors) pairs.vectors = solver.vectors(Side::right, chosen, chosen.size());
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
        const bool takes_lapack = stays_with_lapack(group.lead(), a);
        const bool needs_no_copy = a.memory == Memory::device && !takes_lapack &&
                                   is_solved_in_one_kernel(a.rows) &&
                                   selection.places.size() == a.rows && !has_bounds(selection);
        const Eigenpairs<T> pairs =
            needs_no_copy
                ? solve_in_place(*queue, uplo, a.template in<Memory::device>(),
                                 selection.wants_vectors)
                : solve(*queue, group, whole_member(*queue, uplo, a), selection, takes_lapack);
        found.count = pairs.deliver(*queue, a, values);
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
            auto work = whole_member(*queue, uplo, a);
            reduce_pencil(*queue, group, pencil, work->side_by_side(), l);
            mirror(*queue, Uplo::lower, work->side_by_side());
            const Eigenpairs<T> pairs = solve(*queue, group, std::move(work), selection,
                                              stays_with_lapack(group.lead(), a));
            if (pairs.vectors && pencil == Pencil::b_times_a) {
                split_triangular(trmm<T>, *queue, group, Side::left, l,
                                 pairs.vectors->side_by_side());
            } else if (pairs.vectors) {
                split_triangular(trsm<T>, *queue, group, Side::left, adjoint(l),
                                 pairs.vectors->side_by_side());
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
