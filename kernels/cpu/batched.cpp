// The cpu target's batched kernels: its other kernels, on one member after another.
#include "kernels/cpu/batched.hpp"

#include <vector>

#include "kernels/common/team/members.hpp"
#include "src/core/log.hpp"
#include "src/host/potrf.hpp"
#include "src/host/spectral.hpp"
#include "src/ops/batched/batch_ops.hpp"
#include "src/ops/batched/batch_support.hpp"
#include "src/ops/gemm/gemm.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib::cpu {
namespace {

template <class Visit>
void for_each_member(const Members& members, Visit visit) {
    for (Index slot = 0; slot < members.count(); ++slot) visit(members[slot]);
}

template <class AnyOp>
void apply(Queue& /*queue*/, const AnyOp& any) {
    log_kernel("host_batch_parts");
    std::visit(
        [&](const auto& op) {
            for_each_member(any.members, [&](Index member) {
                for (Index part = 0; part < op.parts(); ++part) op(member, part);
            });
        },
        any.op);
}

template <Scalar T>
void run(Queue& /*queue*/, const BatchJob<T>& job) {
    log_kernel("host_batch_team");
    team::Solo solo;
    std::vector<std::byte> scratch(job.scratch_bytes);
    std::visit(
        [&](const auto& work) {
            for_each_member(job.members,
                            [&](Index member) { team::run(solo, work, member, scratch.data()); });
        },
        job.work);
}

template <Scalar T>
void gemm(Queue& queue, const BatchGemm<T>& p, int /*tile*/) {
    for_each_member(p.members, [&](Index member) {
        const Gemm<T> product{p.alpha, p.a[member], p.b[member], p.beta, p.c[member], p.part};
        if (product.c.empty()) return;
        if (product.a.cols() > 0) return queue.kernels<T>().gemm.run(queue, product, {});
        const Strided<T> c = strided(product.c);
        queue.kernels<T>().apply(queue, Combine<T>{c, unless_zero<T>({c, p.beta}), {}, p.part});
    });
}

template <Scalar T>
Index potrf(Uplo uplo, DeviceMatrix<T> a) {
    return a.empty() ? 0 : host::potrf(uplo, HostMatrix<T>{a.data, a.rows, a.cols, a.ld});
}

template <Scalar T>
void cholesky_leaf(Queue& /*queue*/, const BatchCholeskyLeaf<T>& p) {
    for_each_member(p.members, [&](Index member) {
        if (const Index info = potrf(p.uplo, p.a[member]))
            FirstFailure{p.info + member, p.first}.note(info - 1);
    });
}

template <Scalar T>
void heev(Queue& /*queue*/, const BatchSpectrum<T>& p, Index count) {
    log_kernel("lapack_heevd");
    const Index n = p.shorter();
    host::WorkMatrix<T> work(n, n);
    const HostMatrix<T> lower = work.view();
    for_each_member({count}, [&](Index member) {
        const DeviceMatrix<const T> a = p.a[member];
        Largest largest;
        for (Index j = 0; j < n; ++j) {
            for (Index i = j; i < n; ++i) {
                const T entry = p.stored.contains(i, j) ? a(i, j) : conj(a(j, i));
                lower(i, j) = i == j ? T(real(entry)) : entry;
                largest.merge({abs1(lower(i, j) * Real<T>(0.5))});
            }
        }
        Real<T>* const values = p.values[member].data;
        const bool is_solved =
            std::isfinite(largest.size) && host::heevd(lower, p.u.exists(), values) == 0;
        p.info[member] = is_solved ? 0 : 1;
        if (!is_solved) std::fill_n(values, n, std::numeric_limits<Real<T>>::quiet_NaN());
        for (Index j = 0; is_solved && p.u.exists() && j < n; ++j)
            std::copy_n(&lower(0, j), n, &p.u[member](0, j));
    });
}

template <Scalar T>
void triangle(Queue& queue, const BatchTriangle<T>& p) {
    const Kernels<T>& kernels = queue.kernels<T>();
    for_each_member(p.members, [&](Index member) {
        const DeviceMatrix<T> b = p.b[member];
        if (!b.empty())
            (p.solves ? kernels.trsm : kernels.trmm)(queue, p.side, p.triangle_for(member, b), b,
                                                     p.alpha);
    });
}

template <Scalar T>
void cholesky(Queue& queue, const BatchCholesky<T>& p) {
    const Kernels<T>& kernels = queue.kernels<T>();
    const bool is_lower = p.uplo == Uplo::lower;
    for_each_member(p.members, [&](Index member) {
        const DeviceMatrix<T> a = p.a[member];
        p.info[member] = static_cast<magma_int_t>(potrf(p.uplo, a));
        if (p.info[member] != 0 || p.b.empty()) return;
        for (const bool is_adjoint : {!is_lower, is_lower})
            kernels.trsm(queue, Side::left,
                         {{a, is_adjoint ? Op::adjoint : Op::none}, p.uplo, Diag::non_unit},
                         p.b[member], 1);
    });
}

}  // namespace

void install_batched(KernelSet& set) {
    set.batch_support = apply<BatchSupport>;
    for_each_scalar([&]<class T>(T) {
        set.of<T>().batched = {gemm<T>, apply<BatchOp<T>>, run<T>,     cholesky_leaf<T>,
                               heev<T>, triangle<T>,       cholesky<T>};
    });
}

}  // namespace gemmlib::cpu
