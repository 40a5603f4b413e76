// Substitution with a small triangle. It divides by the diagonal and inverts nothing, so it is
// backward stable at any condition number.
#include "kernels/common/pack.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 256;
constexpr int kTeam = 8;  // lanes that share a right-hand side, each holding every eighth row

// L X = B. Strides turn the other seven cases into this one.
template <class T>
struct ForwardSolve {
    Strided<const T> l;
    bool conjugated;
    bool unit;
    Strided<T> b;
};

template <class T>
__global__ void __launch_bounds__(kThreads) trsm_kernel(const ForwardSolve<T> p) {
    constexpr int kOrder = kTriangleLeaf<T>;
    constexpr int kMine = kOrder / kTeam;
    const DeviceMatrix<T> l{in_shared<T>(0), kOrder, kOrder, kOrder};
    const int order = static_cast<int>(p.l.rows);
    const int member = thread_index() % kTeam;
    const Index column = (Index{blockIdx.x} * kThreads + thread_index()) / kTeam;
    const int rows = column < p.b.cols ? order : 0;

    T x[kMine];
#pragma unroll
    for (int i = 0; i < kMine; ++i) {
        x[i] = i * kTeam + member < rows ? load(&p.b(i * kTeam + member, column)) : T(0);
    }
#pragma unroll
    for (int turn = 0; turn < kOrder * kOrder / kThreads; ++turn) {
        const int i = thread_index() % kOrder;
        const int j = (turn * kThreads + thread_index()) / kOrder;
        const bool stored = i < order && (j < i || (j == i && !p.unit));
        store(&l(i, j), stored ? conj_if(p.conjugated, load(&p.l(i, j))) : T(0));
    }
    __syncthreads();

#pragma unroll
    for (int group = 0; group < kMine; ++group) {
        for (int owner = 0; owner < kTeam && group * kTeam + owner < order; ++owner) {
            const int j = group * kTeam + owner;
            T solved = shuffle(x[group], owner, kTeam);
            if (!p.unit) solved = solved / load(&l(j, j));
            if (member == owner) x[group] = solved;
#pragma unroll
            for (int i = group; i < kMine; ++i) {
                if (i > group || member > owner) {
                    x[i] = multiply_add(load(&l(i * kTeam + member, j)), -solved, x[i]);
                }
            }
        }
    }
#pragma unroll
    for (int i = 0; i < kMine; ++i) {
        if (i * kTeam + member < rows) store(&p.b(i * kTeam + member, column), x[i]);
    }
}

template <Scalar T>
void trsm(Queue& queue, Side side, Triangle<T> a, DeviceMatrix<T> b) {
    log_kernel("generic_trsm");
    ForwardSolve<T> p{strided(a.matrix), a.matrix.conjugated(), a.diag == Diag::unit, strided(b)};
    // X A = B is A^T X^T = B^T, and an upper triangle read backwards is a lower one.
    if (side == Side::right) {
        p.l = p.l.transposed();
        p.b = p.b.transposed();
    }
    if (a.lower() != (side == Side::left)) {
        p.l = p.l.rows_reversed().cols_reversed();
        p.b = p.b.rows_reversed();
    }
    constexpr int kBytes = kTriangleLeaf<T> * kTriangleLeaf<T> * sizeof(T);
    launch<trsm_kernel<T>>(queue, {ceil_div(p.b.cols, kThreads / kTeam), kThreads, kBytes}, p);
}

}  // namespace

void install_trsm(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().trsm = trsm<T>; });
}

}  // namespace gemmlib::generic
