#include "src/lapack/schur/drivers.hpp"

#include "kernels/common/team/balance.hpp"
#include "src/blas/entries.hpp"
#include "src/blas/gemm.hpp"
#include "src/core/log.hpp"
#include "src/dispatch/spectral_planner.hpp"
#include "src/lapack/schur/solver.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
void copy_on_host(HostMatrix<T> source, HostMatrix<T> target) {
    for (Index j = 0; j < source.cols; ++j) std::copy_n(&source(0, j), source.rows, &target(0, j));
}

template <Scalar T>
void copy_values(host::Eigenvalues<T> source, Index count, host::Eigenvalues<T> target) {
    std::copy_n(source.values, count, target.values);
    if (!kIsComplex<T>) std::copy_n(source.imaginary_parts, count, target.imaginary_parts);
}

// False, with nothing written, if LAPACK fails or its balancing spoils the vectors.
template <Scalar T>
bool is_solved_by_lapack(HostMatrix<T> a, host::Eigenvalues<T> values, HostMatrix<T> left,
                         HostMatrix<T> right) {
    log_kernel("lapack_geev");
    const Index n = a.rows;
    host::WorkMatrix<T> work(n, n);
    host::WorkMatrix<T> found(n, 1);
    host::WorkMatrix<Real<T>> parts(n, 1);
    host::WorkMatrix<T> of_left(left.rows, left.cols);
    host::WorkMatrix<T> of_right(right.rows, right.cols);
    copy_on_host(a, work.view());
    if (host::geev<T>(work.view(), {found.view().data, parts.view().data}, of_left.view(),
                      of_right.view()) != 0)
        return false;
    const auto member = []<class Entry>(HostMatrix<Entry> x) {
        return x.empty() ? Batch<Entry>{} : batch_of_one<Entry>({x.data, x.rows, x.cols, x.ld});
    };
    const SchurProblem<T> solved{member(a.as_const()),   member(found.view()),
                                 member(parts.view()),   nullptr,
                                 member(of_left.view()), member(of_right.view())};
    team::Solo solo;
    if (!team::has_small_residuals(solo, CheckVectors<T>{solved, 0, 0, work.view().data, nullptr}))
        return false;
    copy_values<T>({found.view().data, parts.view().data}, n, values);
    copy_on_host(of_left.view(), left);
    copy_on_host(of_right.view(), right);
    return true;
}

// A host matrix's problem, on the device.
template <Scalar T>
class DeviceProblem {
public:
    DeviceProblem(Device& device, HostMatrix<T> a)
        : values_(device, a.rows, 1),
          imaginary_parts_(device, a.rows, 1),
          info_(device, 1, 1),
          queue(device),
          matrix(*queue, a.rows, a.cols),
          problem{batch_of_one(matrix.view().as_const()), batch_of_one(values_.from_device()),
                  batch_of_one(imaginary_parts_.from_device()), info_.from_device().data} {
        load(*queue, HostOrDeviceMatrix<T>(a), matrix.view());
    }

    // Returns info.
    [[nodiscard]] Index solve() const {
        solve_large_schur(*queue, problem, 1);
        queue->synchronize();
        return info_.view()(0, 0);
    }

    void deliver(host::Eigenvalues<T> values) const {
        copy_values<T>({values_.view().data, imaginary_parts_.view().data}, problem.order(),
                       values);
    }

private:
    PinnedWorkMatrix<T> values_;
    PinnedWorkMatrix<Real<T>> imaginary_parts_;
    PinnedWorkMatrix<magma_int_t> info_;

public:
    BorrowedQueue queue;
    DeviceWorkMatrix<T> matrix;
    SchurProblem<T> problem;
};

}  // namespace

template <Scalar T>
bool needs_no_scaling(HostMatrix<T> a) {
    using Limits = std::numeric_limits<Real<T>>;
    Largest largest;
    for (Index j = 0; j < a.cols; ++j) {
        for (Index i = 0; i < a.rows; ++i) largest.merge({abs1(a(i, j))});
    }
    return std::isnormal(largest.size) &&
           std::abs(std::ilogb(largest.size)) < Limits::max_exponent / 2 - Limits::digits;
}

template <Scalar T>
void gehrd(Device& device, HostMatrix<T> a, Range active, T* tau, HostMatrix<T> t) {
    if (a.empty()) return;
    const BorrowedQueue queue(device);
    const DeviceWorkMatrix<T> work(*queue, a.rows, a.cols);
    const DeviceWorkMatrix<T> all_tau(*queue, a.rows, 1);
    const DeviceWorkMatrix<T> triangles(*queue, kHessenbergBlock, a.cols);
    load(*queue, HostOrDeviceMatrix<T>(a), work.view());
    scale(*queue, 0, strided(all_tau.view()));
    scale(*queue, 0, strided(triangles.view()));
    reduce_to_hessenberg(*queue, work.view(), active, &all_tau.view()(active.begin, 0),
                         triangles.view());
    store<T>(*queue, work.view(), a);
    copy(*queue, all_tau.view().row_block({0, a.rows - 1}), column<Memory::host>(tau, a.rows - 1));
    if (!t.empty()) copy(*queue, triangles.view(), t);
}

template <Scalar T>
Index geev(Device& device, HostMatrix<T> a, host::Eigenvalues<T> values, HostMatrix<T> left,
           HostMatrix<T> right) {
    if (a.empty()) return 0;
    if (is_below_geev_crossover(device.target, kPrecision<T>, a.rows) && needs_no_scaling(a) &&
        is_solved_by_lapack(a, values, left, right))
        return 0;
    DeviceProblem<T> p(device, a);
    const DeviceWorkMatrix<T> of_left(*p.queue, left.rows, left.cols);
    const DeviceWorkMatrix<T> of_right(*p.queue, right.rows, right.cols);
    if (!left.empty()) p.problem.left = batch_of_one(of_left.view());
    if (!right.empty()) p.problem.right = batch_of_one(of_right.view());
    const Index info = p.solve();
    if (info == 0 && !left.empty()) store<T>(*p.queue, of_left.view(), left);
    if (info == 0 && !right.empty()) store<T>(*p.queue, of_right.view(), right);
    p.deliver(values);
    return info;
}

template <Scalar T>
Index gees(Device& device, HostMatrix<T> a, host::Eigenvalues<T> values, HostMatrix<T> z,
           std::optional<HessenbergPart> hessenberg) {
    if (a.empty()) return 0;
    DeviceProblem<T> p(device, a);
    Queue& queue = *p.queue;
    const DeviceMatrix<T> form = p.matrix.view();
    const DeviceWorkMatrix<T> vectors(queue, z.rows, z.cols);
    p.problem.form = batch_of_one(form);
    if (!z.empty()) p.problem.z = batch_of_one(vectors.view());
    if (hessenberg) {
        p.problem.is_hessenberg = true;
        const Index last = std::max<Index>(hessenberg->active.end - 1, 0);
        scale(queue, 0, strided(form), {.least = 2});
        scale(queue, 0, strided(form.col_block({0, hessenberg->active.begin})), {.least = 1});
        scale(queue, 0, strided(form.block({last, a.rows}, {last, a.rows})), {.least = 1});
    }
    const Index info = p.solve();
    if (info == 0 && hessenberg && hessenberg->multiplies_z) {
        const DeviceWorkMatrix<T> given(queue, z.rows, z.cols);
        const DeviceWorkMatrix<T> product(queue, z.rows, z.cols);
        load(queue, HostOrDeviceMatrix<T>(z), given.view());
        gemm(queue, 1, given.view(), vectors.view(), 0, product.view());
        copy(queue, product.view(), vectors.view());
    }
    if (info == 0) store<T>(queue, form, a);
    if (info == 0 && !z.empty()) store<T>(queue, vectors.view(), z);
    p.deliver(values);
    return info;
}

#define INSTANTIATE(T)                                                               \
    template bool needs_no_scaling(HostMatrix<T>);                                   \
    template void gehrd(Device&, HostMatrix<T>, Range, T*, HostMatrix<T>);           \
    template Index geev(Device&, HostMatrix<T>, host::Eigenvalues<T>, HostMatrix<T>, \
                        HostMatrix<T>);                                              \
    template Index gees(Device&, HostMatrix<T>, host::Eigenvalues<T>, HostMatrix<T>, \
                        std::optional<HessenbergPart>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
