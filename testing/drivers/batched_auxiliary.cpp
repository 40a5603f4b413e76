// The batched routines that copy, fill or add entries. Their results must be exact.
#include "testing/drivers/batch.hpp"
#include "testing/drivers/factor_checks.hpp"

namespace gemmlib::test {
namespace {

enum class Move { copy, fill, transpose, add };

// With -T, a copy or a fill takes one triangle. Version 2 is strided, and copies op(A).
template <Scalar T>
DriverCase move(Bench& bench, Move which) {
    const bool is_whole = bench.variant.op == Op::none || which >= Move::transpose;
    const DiagonalBand part =
        is_whole ? DiagonalBand{} : DiagonalBand::triangle(bench.variant.uplo);
    const SharedSizes sizes = member_sizes(bench);
    const bool is_strided = bench.version == 2;
    const Op op = is_strided ? bench.variant.op_b : Op::none;
    const HeldBatch<T> a(bench, false, sizes, stored_shape(op, &GemmShape::m, &GemmShape::n));
    const HeldBatch<T> b(bench, true, sizes,
                         stored_shape(which == Move::transpose ? Op::transpose : Op::none,
                                      &GemmShape::m, &GemmShape::n));
    const GemmShape s = sizes->most;
    return {s, 0,
            [=, uplo = is_whole ? MagmaFull : bench.uplo()](magma_queue_t queue) {
                if (is_strided && which == Move::fill)
                    return gemmlib_Xlaset_batched_strided<T>(uplo, s.m, s.n, T(2), T(3), b.first,
                                                             b.ld, b.stride, sizes->count, queue);
                if (is_strided)
                    return gemmlib_Xlacpy_batched_strided<T>(uplo, trans_of(op), s.m, s.n, a.first,
                                                             a.ld, a.stride, b.first, b.ld,
                                                             b.stride, sizes->count, queue);
                if (which == Move::fill)
                    return status_of(magmablas_Xlaset_batched<T>, uplo, s.m, s.n, T(2), T(3),
                                     b.pointers, b.ld, sizes->count, queue);
                if (which == Move::add)
                    return status_of(magmablas_Xgeadd_batched<T>, s.m, s.n, T(2), a.pointers, a.ld,
                                     b.pointers, b.ld, sizes->count, queue);
                if (which == Move::copy)
                    return status_of(magmablas_Xlacpy_batched<T>, uplo, s.m, s.n, a.pointers, a.ld,
                                     b.pointers, b.ld, sizes->count, queue);
                return status_of(magmablas_Xtranspose_batched<T>, s.m, s.n, a.pointers, a.ld,
                                 b.pointers, b.ld, sizes->count, queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> all = b.values();
                return each(status, [&](Index member) {
                    const Dense<T> source = a.given(member);
                    const Dense<T> expected = b.given(member);
                    for_each_index(expected.rows, expected.cols, [&](Index i, Index j) {
                        if (part.contains(i, j))
                            expected(i, j) = which == Move::fill ? T(i == j ? 3 : 2)
                                             : which == Move::copy
                                                 ? host::HostOperand<T>(source.view(), op)(i, j)
                                             : which == Move::add
                                                 ? expected(i, j) + T(2) * source(i, j)
                                                 : source(j, i);
                    });
                    return difference(b.copy_in(all, member), expected);
                });
            }};
}

}  // namespace

void add_batched_auxiliary(Drivers& all) {
    for_each_scalar([&]<class T>(T) {
        const auto add = [&](const char* name, int versions, Move which) {
            all[named<T>(name)] = {[=](Bench& bench) { return move<T>(bench, which); },
                                   versions,
                                   {.asynchronous_from = 1, .can_fail = false}};
        };
        add("geadd_batched", 1, Move::add);
        add("lacpy_batched", 2, Move::copy);
        add("laset_batched", 2, Move::fill);
        add("transpose_batched", 1, Move::transpose);
    });
}

}  // namespace gemmlib::test
