#include "src/lapack/rank/steps.hpp"
#include "src/lapack/spectral/batches.hpp"

namespace gemmlib {

// X = V inv(S) U^H, over the values that count.
template <Scalar T>
void pseudoinverse(Queue& queue, const PseudoinverseBatch<T>& p) {
    if (p.a.empty() || p.count == 0) {
        clear(queue, p.rank, p.count);
        return clear(queue, p.info, p.count);
    }
    const Members members{p.count};
    const Index steps = std::min(p.a.rows.most, p.a.cols.most);
    const batched::WorkBatch<Real<T>> values(queue, steps, 1, p.count);
    const batched::WorkBatch<T> u(queue, p.a.rows.most, steps, p.count);
    const batched::WorkBatch<T> v_adjoint(queue, steps, p.a.cols.most, p.count);
    const Workspace of_svd(queue, bytes_of<magma_int_t>(p.count));

    // A member that fails keeps this U, which makes its X NaN.
    const T nan = std::numeric_limits<Real<T>>::quiet_NaN();
    batched::apply(queue, BatchFill<T>{u.view(), {}, nan, nan}, members);
    batched::decompose<T>(
        queue, {p.a, {}, values.view(), u.view(), v_adjoint.view(), of_svd.as<magma_int_t>()},
        p.count);

    clear(queue, p.info, p.count);
    in_each_member<T>(
        queue, CountRank<Real<T>>{values.view(), p.rcond, of_svd.as<magma_int_t>(), p.info, p.rank},
        p.count);
    if (p.rcond.each != nullptr)
        in_each_member<T>(queue, RefuseCutoffs<T>{p.rcond, u.view(), p.info, p.rank}, p.count);
    in_each_member<T>(
        queue, TruncateRows<T>{v_adjoint.view(), v_adjoint.view(), p.rank, false, values.view()},
        p.count);
    batched::gemm<T>(
        queue, {1, {v_adjoint.view(), Op::adjoint}, {u.view(), Op::adjoint}, 0, p.x, members});
}

#define INSTANTIATE(T) template void pseudoinverse(Queue&, const PseudoinverseBatch<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
