// Substitution and multiplication with a small triangle. Substitution divides by the diagonal and
// inverts nothing, so it is backward stable at any condition number.
#include "kernels/generic/forward_solve.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kThreads = 256;
constexpr int kTeam = 8;  // lanes that share a column of B, each holding every eighth row

// Each step passes one entry to the rows below it. Solving goes down, and multiplying goes up.
template <class T, bool kSolves>
__global__ void __launch_bounds__(kThreads) triangle_kernel(const LowerLeft<T> p) {
    constexpr int kMine = kTriangleLeaf<T> / kTeam;
    const int order = static_cast<int>(p.l.rows);
    const int member = thread_index() % kTeam;
    const Index column = (Index{blockIdx.x} * kThreads + thread_index()) / kTeam;
    const int rows = column < p.b.cols ? order : 0;

    T x[kMine];
#pragma unroll
    for (int i = 0; i < kMine; ++i)
        x[i] = i * kTeam + member < rows ? p.b.get(i * kTeam + member, column) : T(0);
    const DeviceMatrix<T> l = p.template stage_diagonal_block<kThreads>(0);

#pragma unroll
    for (int turn = 0; turn < kMine; ++turn) {
        const int group = kSolves ? turn : kMine - 1 - turn;
#pragma unroll 1
        for (int step = 0; step < kTeam; ++step) {
            const int owner = kSolves ? step : kTeam - 1 - step;
            const int j = group * kTeam + owner;
            if (j >= order) continue;
            const T given = shuffle(x[group], owner, kTeam);
            const T own = p.unit    ? given
                          : kSolves ? given / load(&l(j, j))
                                    : given * load(&l(j, j));
            if (member == owner) x[group] = own;
#pragma unroll
            for (int i = group; i < kMine; ++i) {
                if (i > group || member > owner)
                    x[i] =
                        multiply_add(load(&l(i * kTeam + member, j)), kSolves ? -own : given, x[i]);
            }
        }
    }
#pragma unroll
    for (int i = 0; i < kMine; ++i) {
        if (i * kTeam + member < rows) p.b.set(i * kTeam + member, column, x[i]);
    }
}

template <Scalar T, bool kSolves>
void apply_triangle(Queue& queue, Side side, Triangle<T> a, DeviceMatrix<T> b) {
    log_kernel(kSolves ? "generic_trsm" : "generic_trmm");
    const LowerLeft<T> p(side, a, strided(b));
    launch<triangle_kernel<T, kSolves>>(
        queue, {ceil_div(p.b.cols, kThreads / kTeam), kThreads, kDiagonalBlockBytes<T>}, p);
}

}  // namespace

void install_trsm(KernelSet& set) {
    for_each_scalar([&]<class T>(T) {
        set.of<T>().trsm = apply_triangle<T, true>;
        set.of<T>().trmm = apply_triangle<T, false>;
    });
}

}  // namespace gemmlib::generic
