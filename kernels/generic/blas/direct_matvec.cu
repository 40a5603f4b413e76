// Level 2 without workspace, for a full card. A block sums one entry of y at a time. If y is x,
// one block takes the entries in the order that their dependence needs.
#include "kernels/common/reduce.cuh"
#include "kernels/generic/blas/matvec.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 256;

template <class T>
__global__ void __launch_bounds__(kThreads)
    direct_kernel(const __grid_constant__ MatVec<T> p, bool goes_backward, bool divides) {
    for (Index step = blockIdx.x; step < p.y.rows; step += gridDim.x) {
        const Index i = goes_backward ? p.y.rows - 1 - step : step;
        const Range along = p.plain.transposed().rows_of({i, i + 1}, p.a.cols);
        const Range down = p.transposed.rows_of({i, i + 1}, p.a.rows);
        T sum = 0;
        for (Index j = along.begin + thread_index(); j < along.end; j += kThreads) {
            const T entry = j == i && p.has_real_diagonal() ? T(real(p.a(i, j))) : p.a(i, j);
            sum = multiply_add(entry, p.x(j, 0), sum);
        }
        for (Index j = down.begin + thread_index(); j < down.end; j += kThreads)
            sum = multiply_add(conj_if(p.conjugates, p.a(j, i)), p.x(j, 0), sum);
        sum = merged_across_block(Sums<T, 1>{{sum}}).at[0];
        if (threadIdx.x == 0) {
            p.finish(i, sum);
            if (divides) p.y(i, 0) = p.y(i, 0) / conj_if(p.conjugates, p.a(i, i));
        }
        __syncthreads();
    }
}

template <class T>
void run(Queue& queue, const MatVec<T>& p, bool goes_backward, bool divides) {
    log_kernel("generic_direct_matvec");
    const Index blocks =
        p.x.data == p.y.data ? 1 : std::min(p.y.rows, queue.device.reduction_blocks());
    launch<direct_kernel<T>>(queue, {blocks, kThreads, kThreads / 32 * sizeof(T)}, p, goes_backward,
                             divides);
}

}  // namespace

template <Scalar T>
void direct_matvec(Queue& queue, const MatVec<T>& p) {
    const bool reads_earlier_entries = p.plain.most > 0 || p.transposed.least < 0;
    run(queue, p, reads_earlier_entries, false);
}

template <Scalar T>
void direct_trsv(Queue& queue, Triangle<T> a, Strided<T> x) {
    const DiagonalBand strict = DiagonalBand::triangle(a.stored_uplo, Diag::unit);
    const bool is_plain = !a.matrix.transposed();
    run<T>(queue,
           {-1, a.matrix.stored, is_plain ? strict : DiagonalBand::none(),
            is_plain ? DiagonalBand::none() : strict, a.matrix.conjugated(), x, 1, x},
           !a.lower(), a.diag == Diag::non_unit);
}

#define INSTANTIATE(T)                                     \
    template void direct_matvec(Queue&, const MatVec<T>&); \
    template void direct_trsv(Queue&, Triangle<T>, Strided<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::generic
