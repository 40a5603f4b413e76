// Substitution and multiplication with a small triangle. Substitution inverts no block, so it is
// backward stable at any condition number.
#include "kernels/generic/blas/forward_solve.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 256;
constexpr int kTeam = 8;  // lanes that share a column of B, each holding every eighth row

// These finish this lane's entry of a group of rows, whose own triangle starts `l`. `known` gets
// what the rows below must add multiples of.
template <class T, class Divide>
__device__ T solve_group(DeviceMatrix<T> l, T entry, T (&known)[kTeam], Divide divided) {
    const int member = thread_index() % kTeam;
#pragma unroll
    for (int owner = 0; owner < kTeam; ++owner) {
        known[owner] = -shuffle(divided(entry), owner, kTeam);
        const T updated = multiply_add(load(&l(member, owner)), known[owner], entry);
        entry = member > owner ? updated : entry;
    }
    return divided(entry);
}

template <class T>
__device__ T multiply_group(DeviceMatrix<T> l, bool is_unit, T entry, T sum, T (&known)[kTeam]) {
    const int member = thread_index() % kTeam;
#pragma unroll
    for (int owner = 0; owner < kTeam; ++owner) {
        known[owner] = shuffle(entry, owner, kTeam);
        const T updated = multiply_add(load(&l(member, owner)), known[owner], sum);
        sum = member < owner ? sum : member == owner && is_unit ? sum + entry : updated;
    }
    return sum;
}

// Each step finishes a group of rows and passes it to those below, which then move up.
template <class T, bool kSolves>
__global__ void __launch_bounds__(kThreads) triangle_kernel(const LowerLeft<T> p) {
    constexpr int kMine = kTriangleLeaf<T> / kTeam;
    const int order = static_cast<int>(p.l.rows);
    const int member = thread_index() % kTeam;
    const Index column = (Index{blockIdx.x} * kThreads + thread_index()) / kTeam;
    const int rows = column < p.b.cols ? order : 0;

    await_earlier_kernel();
    let_next_kernel_start();
    T x[kMine];
    T sums[kMine] = {};
#pragma unroll
    for (int i = 0; i < kMine; ++i)
        x[i] = i * kTeam + member < rows ? p.b.get(i * kTeam + member, column) : T(0);
    T* const reciprocals = in_shared<T>(kDiagonalBlockBytes<T>);
    if (const int j = thread_index(); kSolves && j < kTriangleLeaf<T>)
        store(reciprocals + j, p.unit || j >= order
                                   ? T(1)
                                   : reciprocal_or_zero(conj_if(p.conjugated, p.l.get(j, j))));
    const DeviceMatrix<T> staged = p.template stage_diagonal_block<kThreads>(0);

#pragma unroll 1
    for (int first = 0; first < order; first += kTeam) {
        const DeviceMatrix<T> l{&staged(first, first), 0, 0, staged.ld};
        T known[kTeam];
        T finished;
        if constexpr (kSolves) {
            const T reciprocal = load(reciprocals + first + member);
            const T diagonal = first + member < order ? load(&l(member, member)) : T(1);
            finished =
                __all_sync(~0U, reciprocal != T(0)) != 0
                    ? solve_group(l, x[0], known, [&](T entry) { return times(reciprocal, entry); })
                    : solve_group(l, x[0], known, [&](T entry) { return entry / diagonal; });
        } else {
            finished = multiply_group(l, p.unit, x[0], sums[0], known);
        }
        if (first + member < rows) p.b.set(first + member, column, finished);
#pragma unroll
        for (int i = 1; i < kMine; ++i) {
            if (first + i * kTeam >= order) break;
            T sum = kSolves ? x[i] : sums[i];
#pragma unroll
            for (int j = 0; j < kTeam; ++j)
                sum = multiply_add(load(&l(i * kTeam + member, j)), known[j], sum);
            x[i - 1] = kSolves ? sum : x[i];
            sums[i - 1] = sum;
        }
    }
}

template <Scalar T, bool kSolves>
void apply_triangle(Queue& queue, Side side, Triangle<T> a, DeviceMatrix<T> b) {
    log_kernel(kSolves ? "generic_trsm" : "generic_trmm");
    constexpr int kBytes = kDiagonalBlockBytes<T> + kTriangleLeaf<T> * sizeof(T);
    const LowerLeft<T> p(side, a, strided(b));
    launch<triangle_kernel<T, kSolves>>(
        queue, starting_early({ceil_div(p.b.cols, kThreads / kTeam), kThreads, kBytes}), p);
}

}  // namespace

void install_trsm(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().trsm = apply_triangle<T, true>;
        set.of<T>().trmm = apply_triangle<T, false>;
    });
}

}  // namespace gemmlib::generic
