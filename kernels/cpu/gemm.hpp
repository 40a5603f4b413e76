// The cpu target's matrix product, on the host BLAS.
#pragma once

#include <vector>

#include "kernels/cpu/on_host.hpp"
#include "src/core/blocks.hpp"
#include "src/core/log.hpp"
#include "src/ops/gemm/gemm.hpp"

namespace gemmlib::cpu {

// For a whole C. The slices are added in pairs, so the roundings of equal ones do not add up.
template <Scalar T>
void gemm_in_slices(const Gemm<T>& p, int slices) {
    if (slices < 2) return host::gemm(p.alpha, on_host(p.a), on_host(p.b), p.beta, on_host(p.c));
    const GemmShape shape = shape_of(p);
    const auto multiply = [&](Range depth, T beta, DeviceMatrix<T> c) {
        gemm_in_slices<T>(
            {p.alpha, p.a.block({0, shape.m}, depth), p.b.block(depth, {0, shape.n}), beta, c},
            slices / 2);
    };
    multiply({0, shape.k / 2}, p.beta, p.c);
    std::vector<T> memory(shape.m * shape.n);
    const DeviceMatrix<T> rest{memory.data(), shape.m, shape.n, shape.m};
    multiply({shape.k / 2, shape.k}, 0, rest);
    for (Index j = 0; j < shape.n; ++j) {
        for (Index i = 0; i < shape.m; ++i) p.c(i, j) += rest(i, j);
    }
}

template <Scalar T>
void gemm(Queue& /*queue*/, const Gemm<T>& p, const GemmPlan& plan) {
    log_kernel("openblas_gemm");
    const Range depth{0, p.a.cols()};
    for_each_rectangle(p.part, {0, p.c.rows}, {0, p.c.cols}, 1, [&](Range rows, Range cols, bool) {
        gemm_in_slices<T>({p.alpha, p.a.block(rows, depth), p.b.block(depth, cols), p.beta,
                           p.c.block(rows, cols)},
                          plan.slices);
    });
}

}  // namespace gemmlib::cpu
