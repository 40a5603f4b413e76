// Which kernel a batch takes.
#pragma once

#include <optional>

#include "src/ops/target.hpp"

namespace gemmlib {

// One of the tiles, or nothing for a product that is too small to stage. Each multiprocessor has so
// many members.
std::optional<int> plan_batch_gemm(std::span<const GemmTile> tiles, Index m, Index n,
                                   double members_each = 1000);

// Whether they are too small for a pipeline of stages.
bool are_tiny_products(std::span<const GemmTile> tiles, Index m, Index n);

enum class SingleKernel { lu_or_qr, cholesky, triangle };

// The most rows that go to a single kernel. Beyond that the work is blocked, on batched GEMM.
// A triangle's limit depends on the number of vectors that it is applied to.
Index single_kernel_limit(SingleKernel which, Index vectors = 0);

// Whether the single kernel that factors also solves for these vectors.
bool fuses_solve(SingleKernel which, Index order, Index vectors, Index count);

// Whether a factorization goes by leaves and products. A single kernel has only one block for each
// member, so it needs many members to fill the card.
bool blocks_cholesky(const DeviceInfo& device, int precision, Index order, Index count);
bool blocks_qr(const DeviceInfo& device, Index rows, Index count);

Index cholesky_leaf_width(int precision, Index rows, Index count);

// Whether a few lanes for each column of C, which take it through all the reflectors, are done
// sooner than blocks of reflectors.
bool applies_q_by_columns(Index order, Index breadth, Index count);
Index reflector_block_width(Index order, Index count);

// Whether one kernel interchanges the rows and solves with both factors.
bool solves_in_one_kernel(Index order, Index vectors);

// Whether one block factors a tall matrix and solves with it.
bool solves_least_squares_in_one_kernel(int precision, Index rows, Index cols);

// Whether one kernel takes B through the whole of a large triangle, as trsv's does.
bool solves_by_strips(int precision, Index order, Index vectors);

// Whether trmm goes as one product with this plan. Halving takes more launches, but gives a broad B
// larger tiles and emulation.
bool multiplies_triangle_at_once(const GemmPlan& plan, Index vectors);

// Whether a batch's products are done sooner with a launch for each.
bool multiplies_one_by_one(const GemmPlan& of_one, const GemmPlan& of_all, Index count);

enum class MemberWork { lu, cholesky, qr, triangular_solve, qr_solve, apply_q };

// For a solve, the shape is that of B.
struct MemberProblem {
    MemberWork work;
    int precision;
    Index rows;
    Index cols;
    Index count;
};

// Whether an LU or a QR of members of one size is done by the kernel that keeps them in registers.
bool factors_by_wavefront(const DeviceInfo& device, const MemberProblem& problem);

// Whether the batched kernel solves for one matrix, which spares the wait for its info.
bool solves_without_waiting(int precision, Index order, Index vectors);

// How many members at a time go to the algorithm for one matrix. It is 0 where the batched kernels
// are faster.
Index members_in_flight(const DeviceInfo& device, const MemberProblem& problem);

}  // namespace gemmlib
