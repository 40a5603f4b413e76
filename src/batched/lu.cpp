#include "src/lapack/lu/lu.hpp"
#include "src/batched/entries.hpp"
#include "src/batched/large_members.hpp"
#include "src/batched/size_classes.hpp"
#include "src/blas/entries.hpp"

namespace gemmlib::batched {
namespace {

constexpr Index kLeaf = 16;

template <Scalar T>
void factor_leaf(Queue& queue, const BatchLu<T>& p, Range cols, const PivotFloor<T>* floor) {
    const Range rows{cols.begin, p.a.rows.most};
    if (floor == nullptr)
        return queue.kernels<T>().batched.run(queue,
                                              {BatchLuLeaf<T>{p, cols}, p.members, rows.size()});
    for (const bool is_top : {true, false})
        apply(queue,
              BatchFlooredPanel<T>{p.a.block(rows, cols), cols.begin, *floor, p.info, is_top},
              p.members);
}

// Leaves exchange whole rows, so nothing else has to.
template <Scalar T>
void factor_blocked(Queue& queue, const BatchLu<T>& p, Range cols,
                    const PivotFloor<T>* floor = nullptr) {
    const Index rows = p.a.rows.most;
    if (cols.begin >= rows) return;
    if (cols.size() <= kLeaf) return factor_leaf(queue, p, cols, floor);
    const Range first{cols.begin, cols.begin + round_up(cols.size() / 2, kLeaf)};
    const Range second{first.end, cols.end};
    const Range below{first.end, rows};
    factor_blocked(queue, p, first, floor);
    // U12 = inv(L11) A12, and A22 -= L21 U12
    const Batch<T> a12 = p.a.block(first, second);
    triangular<T>(queue,
                  {Side::left, p.a.block(first, first), Uplo::lower, Diag::unit, a12, p.members});
    gemm<T>(queue, {-1, p.a.block(below, first), a12, 1, p.a.block(below, second), p.members});
    factor_blocked(queue, p, second, floor);
}

template <Scalar T>
void solve_unless_failed(Queue& queue, const BatchLu<T>& p, Members members) {
    getrs(queue, Op::none, p.a.as_const(), p.ipiv.as_const(), p.b.unless_failed(p.info), members);
}

}  // namespace

template <Scalar T>
void getrf(Queue& queue, const BatchLu<T>& problem) {
    const auto kernel = queue.kernels<T>().batched.lu;
    const Index limit = kernel == nullptr ? 0 : single_kernel_limit(SingleKernel::lu_or_qr);
    const Index count = problem.members.most;
    if (problem.a.empty() || count == 0) return clear(queue, problem.info, count);
    if ((problem.ipiv.exists() &&
         suits_wavefront(queue, MemberWork::lu, problem.a, problem.members) &&
         queue.kernels<T>().batched.try_wavefront_lu(queue, problem, 0)) ||
        factor_large_members<T>(queue, MemberWork::lu,
                                lu_factorization<T>(problem.a.rows.most, problem.a.cols.most),
                                {problem.a, problem.ipiv}, problem.info, problem.members))
        return solve_unless_failed(queue, problem, problem.members);
    // Not before the classes have their memory, nor after any has written.
    bool needs_clearing = problem.a.rows.most > limit;
    for_each_size_class(queue, problem.a.rows, problem.a.cols, problem.members, 32,
                        [&](Members members, Range range) {
                            if (std::exchange(needs_clearing, false))
                                clear(queue, problem.info, count);
                            BatchLu<T> p = problem;
                            p.a = p.a.block(range, range);
                            p.members = members;
                            const bool is_one_kernel = p.a.rows.most <= limit;
                            if (!is_one_kernel || !fuses_solve(SingleKernel::lu_or_qr,
                                                               p.a.rows.most, p.b.cols.most, count))
                                p.b = {};
                            is_one_kernel ? kernel(queue, p)
                                          : factor_blocked(queue, p, {0, p.a.cols.most});
                            if (p.b.empty()) solve_unless_failed(queue, problem, members);
                        });
}

template <Scalar T>
void getrf_with_floor(Queue& queue, const BatchLu<T>& problem, PivotFloor<T> floor) {
    clear(queue, problem.info, problem.members.most);
    if (problem.a.empty() || problem.members.most == 0) return;
    for_each_size_class(queue, problem.a.rows, problem.a.cols, problem.members, 32,
                        [&](Members members, Range range) {
                            const Batch<T> a = problem.a.block(range, range);
                            factor_blocked<T>(queue, {a, {}, problem.info, members},
                                              {0, a.cols.most}, &floor);
                        });
}

template <Scalar T>
void getrs(Queue& queue, Op op, Batch<const T> lu, Batch<const magma_int_t> ipiv, Batch<T> b,
           Members members) {
    if (b.empty()) return;
    const auto make_solver = [op](Queue& own) -> MemberSolver<T> {
        return [op, &own](DeviceMatrix<const T> a, const magma_int_t* pivots, const T*,
                          DeviceMatrix<T> x) { solve_with_lu(own, op, a, pivots, x); };
    };
    if (solve_large_members<T>(queue, MemberWork::triangular_solve, {lu, ipiv}, {}, b, members,
                               make_solver))
        return;
    solve(queue, BatchSolve<T>::with_lu(op, lu, ipiv, b, members));
}

template <Scalar T>
void getri(Queue& queue, Batch<const T> lu, Batch<const magma_int_t> ipiv, Batch<T> inverse,
           magma_int_t* info, Members members) {
    const Index order = lu.rows.most;
    if (order == 0 || members.most == 0) return clear(queue, info, members.most);
    const auto try_invert = queue.kernels<T>().batched.try_invert;
    if (try_invert != nullptr && order <= single_kernel_limit(SingleKernel::triangle, order) &&
        try_invert(queue, {Factored::lu, lu, inverse, info, members, ipiv}))
        return;
    find_zero_on_diagonal(queue, lu, info, members);
    const auto make_solver = [order](Queue& own) -> MemberSolver<T> {
        const auto work = std::make_shared<DeviceWorkMatrix<T>>(
            own, order, inversion_width<T>(own.device, order));
        return [work, &own](DeviceMatrix<const T> a, const magma_int_t* pivots, const T*,
                            DeviceMatrix<T> x) {
            gemmlib::apply(own, Combine<T>{strided(x), {strided(a)}});
            invert_with_lu(own, x, pivots, work->view());
        };
    };
    if (solve_large_members<T>(queue, MemberWork::triangular_solve, {lu, ipiv}, {}, inverse,
                               members, make_solver))
        return;
    apply(queue, BatchFill<T>{inverse, {}, 0, 1}, members);
    getrs(queue, Op::none, lu, ipiv, inverse, members);
}

#define INSTANTIATE(T)                                                                            \
    template void getrf(Queue&, const BatchLu<T>&);                                               \
    template void getrf_with_floor(Queue&, const BatchLu<T>&, PivotFloor<T>);                     \
    template void getrs(Queue&, Op, Batch<const T>, Batch<const magma_int_t>, Batch<T>, Members); \
    template void getri(Queue&, Batch<const T>, Batch<const magma_int_t>, Batch<T>, magma_int_t*, \
                        Members);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
