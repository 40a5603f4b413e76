#include "src/dispatch/batch_planner.hpp"

#include "src/core/settings.hpp"
#include "src/ops/batched/batch_work.hpp"
#include "src/ops/gemm/gemm.hpp"

namespace gemmlib {

std::optional<int> plan_batch_gemm(std::span<const GemmTile> tiles, Index m, Index n,
                                   double members_each) {
    const auto cost = [&](const GemmTile& tile) {
        // Fewer warps than these leave a multiprocessor's units waiting.
        const double least_jobs = 256.0 / tile.threads();
        const double jobs =
            static_cast<double>(ceil_div(m, tile.m) * ceil_div(n, tile.n)) * members_each;
        return std::max(std::ceil(jobs), least_jobs) * tile.m * tile.n / tile.speed;
    };
    const auto best = std::ranges::min_element(tiles, {}, cost);
    if (std::max(m, n) <= (tiles.empty() || best->stages > 0 ? 16 : 4)) return std::nullopt;
    return static_cast<int>(best - tiles.begin());
}

bool are_tiny_products(std::span<const GemmTile> tiles, Index m, Index n) {
    if (std::min(m, n) > 24) return false;
    const auto tile = plan_batch_gemm(tiles, m, n);
    return !tile || tiles[*tile].stages == 0;
}

Index single_kernel_limit(SingleKernel which, Index vectors) {
    const Index limit = which == SingleKernel::cholesky                   ? 256
                        : which == SingleKernel::triangle && vectors > 16 ? kTriangleLeaf
                                                                          : kSingleKernelRows;
    return std::min(limit, settings().block_size.value_or(limit));
}

// A larger LU needs the registers that the solve would take. A lone member's vectors are done
// sooner side by side than in turn.
bool fuses_solve(SingleKernel which, Index order, Index vectors, Index count) {
    return vectors <= (count > 1 ? 16 : 4) && (which != SingleKernel::lu_or_qr || order <= 64);
}

bool multiplies_triangle_at_once(const GemmPlan& plan, Index vectors) {
    return vectors <= kTriangleLeaf || plan.nanoseconds <= 120'000;
}

bool solves_in_one_kernel(Index order, Index vectors) {
    return order <= single_kernel_limit(SingleKernel::triangle) && (vectors <= 8 || order <= 8);
}

// Each column costs that block a fixed time, and as much again for every 400 rows.
bool solves_least_squares_in_one_kernel(int precision, Index rows, Index cols) {
    constexpr PerPrecision<Index> kMostWork{20'000, 13'000, 16'000, 16'000};
    return !settings().block_size &&
           (rows <= 64 ? cols <= 48 : cols * (rows + 400) <= kMostWork[precision]);
}

// Halving takes a launch for every 32 rows, but leaves most of the arithmetic to gemm.
bool solves_by_strips(int precision, Index order, Index vectors) {
    constexpr PerPrecision<Index> kMostEntries{1'200'000, 800'000, 500'000, 200'000};
    // Small blocks bring halving down to sizes that tests can afford.
    const Index most = settings().block_size ? 1000 : kMostEntries[precision];
    return vectors == 1 || (vectors <= 2048 && order * vectors <= most);
}

bool solves_without_waiting(int precision, Index order, Index vectors) {
    constexpr PerPrecision<Index> kLargest{256, 256, 192, 128};
    return order <= std::min(single_kernel_limit(SingleKernel::triangle), kLargest[precision]) &&
           vectors <= 64;
}

bool factors_by_wavefront(const DeviceInfo& device, const MemberProblem& problem) {
    const auto [work, precision, rows, cols, count] = problem;
    if (device.capability == 0 || rows > wavefront_rows(precision)) return false;
    // Small blocks leave most of a matrix to the other paths.
    if (const auto block = settings().block_size) return rows <= 2 * *block && rows > 8 && cols > 4;
    const bool is_lu = work == MemberWork::lu;
    // An LU's steps do not get shorter, so a taller one starts in leaves.
    if (rows <= 32 || (is_lu && rows > 768) || cols > 2048) return false;
    // A block with a thread for each row is done sooner with few columns.
    const Index few = precision < kPrecision<ComplexFloat> ? 48 : 32;
    const Index few_if_tall = count > 1 ? 32 : 12;
    if (cols <= (is_lu || rows <= 64 ? few : rows > 256 ? few_if_tall : 16)) return false;
    // Its blocks wait for each other, so it loses with more members than these for each
    // multiprocessor.
    const auto order = static_cast<double>(rows);
    const double most = is_lu ? std::min(290 / order, 1.25) : rows < 100 ? 1 : 600 / order;
    return static_cast<double>(count * ceil_div(cols, rows)) <= most * device.multiprocessors;
}

bool blocks_cholesky(const DeviceInfo& device, int precision, Index order, Index count) {
    constexpr PerPrecision<Index> kOfMany{256, 160, 256, 100};
    return order > std::min(single_kernel_limit(SingleKernel::cholesky),
                            count <= device.multiprocessors ? 32 : kOfMany[precision]);
}

// A narrow leaf takes as long as its chain of diagonal tiles, and a wide one is slower than the
// products that could do its work. Those are emulated in single precision.
Index cholesky_leaf_width(int precision, Index rows, Index count) {
    constexpr PerPrecision<Index> kLargestWhole{4400, 6400, 4400, 6400};
    constexpr PerPrecision<Index> kNarrowest{512, 1024, 512, 2048};
    constexpr Index kArea = 10'000'000;
    if (const auto forced = settings().block_size) return *forced;
    if (rows * rows * count <= kLargestWhole[precision] * kLargestWhole[precision]) return rows;
    return std::max(static_cast<Index>(std::bit_floor<std::uint64_t>(kArea / (rows * count))),
                    kNarrowest[precision]);
}

bool blocks_qr(const DeviceInfo& device, Index rows, Index count) {
    return rows > single_kernel_limit(SingleKernel::lu_or_qr) ||
           (rows > 320 && count <= device.multiprocessors / 2);
}

bool applies_q_by_columns(Index order, Index breadth, Index count) {
    return !settings().block_size && (order <= 96 || breadth <= 16 || breadth * count <= 4096);
}

Index reflector_block_width(Index order, Index count) {
    return settings().block_size.value_or(order > 640 || order * count < 8192 ? 128 : 64);
}

bool multiplies_one_by_one(const GemmPlan& of_one, const GemmPlan& of_all, Index count) {
    constexpr double kLaunch = 4000;  // nanoseconds
    return (of_one.nanoseconds + kLaunch) * static_cast<double>(count) < of_all.nanoseconds;
}

namespace {

// The count up to which the algorithm for one matrix was faster on an H200. The batched kernels
// give each member one block for a panel, so their time grows with its length but hardly with the
// count. The other's time is the host's, for each member's launches. Among large members the
// batched products also lose.
Index most_members(const DeviceInfo& device, const MemberProblem& problem) {
    const auto [work, precision, rows, cols, count] = problem;
    const auto [steps, length] = std::minmax(rows, cols);
    const auto by_length = [&, length = length](Index each) {
        return std::min<Index>(length / each, 2 * device.multiprocessors);
    };
    switch (work) {
        case MemberWork::lu:
            return by_length(length > 512 ? 64 : 96) + steps * steps / 100'000;
        case MemberWork::qr:
            return by_length(160) + steps * steps / 300'000;
        case MemberWork::cholesky:  // whose batched form differs only in its products
            return rows > 6000 ? count : 0;
        case MemberWork::triangular_solve:
            if (cols <= 16) return std::min<Index>(rows / 96, 32);
            return std::min<Index>(rows / 128, 4) + rows * cols / 1'000'000;
        case MemberWork::qr_solve:  // where a batched block takes eight columns at a time
            return by_length(256) * ceil_div(cols, 8);
        case MemberWork::apply_q:
            return by_length(2048) + rows * cols / 700'000;
    }
    return 0;
}

}  // namespace

Index members_in_flight(const DeviceInfo& device, const MemberProblem& problem) {
    // Small blocks bring the choice down to sizes that tests can afford.
    if (const auto block = settings().block_size)
        return problem.rows > 2 * *block && problem.count <= 3 ? std::min<Index>(problem.count, 2)
                                                               : 0;
    if (device.capability == 0 || problem.count > most_members(device, problem)) return 0;
    if (problem.work == MemberWork::cholesky) return 1;
    // More of them only help if the host can keep ahead of them.
    return std::min<Index>(problem.count, problem.rows > 2048 ? 8 : 4);
}

}  // namespace gemmlib
