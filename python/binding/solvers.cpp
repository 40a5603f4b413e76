// Square systems of equations.
#include "python/binding/call.hpp"

namespace gemmlib::python {
namespace {

// 0, 1 and 2, as SciPy numbers them.
constexpr std::array kOperations{MagmaNoTrans, MagmaTrans, MagmaConjTrans};

// LU takes a column-major copy, and not the stored transpose, so that its pivots are NumPy's.
nb::tuple solve(nb::handle framework, nb::handle matrix, nb::handle sides, bool checks) {
    Input a(framework, "a", matrix, Member::square);
    Input b(framework, "b", sides, Member::matrix_or_column);
    require_rows(b, a.rows, a);
    Call call(framework, {&a, &b});
    const Stack wanted = call.view(b);
    const Stack x = call.solutions(b, a.rows);
    // One matrix for the whole batch is factored once, with all the right-hand sides side by side.
    const Index count = call.count;
    if (size_of(a.batch) == 1) call.set_batch(a.batch);
    const Stack given = call.view(a);
    std::byte* const info = call.info(checks, is_singular);
    return call.finish([&] {
        run(call.dtype, STRIDED(lacpy), MagmaFull, trans_of(wanted), x.rows, x.cols, wanted, x,
            count, call.queue());
        call.run(STRIDED(gesv), a.rows, call.count == 1 ? b.cols * count : b.cols,
                 call.copy_of(given), Vectors{call.scratch(a.rows, 1, Dtype::int32)}, x, info);
    });
}

nb::tuple inv(nb::handle framework, nb::handle matrix, bool checks) {
    Input a(framework, "a", matrix, Member::square);
    Call call(framework, {&a});
    const Stack given = call.view(a);
    const Stack inverse = call.matrices(a.rows, a.rows);
    std::byte* const info = call.info(checks, is_singular);
    return call.finish([&] {
        const Stack lu = call.copy_of(given);
        const Vectors pivots{call.scratch(a.rows, 1, Dtype::int32)};
        call.run(STRIDED(getrf), a.rows, a.rows, lu, pivots, info);
        call.run(STRIDED(getri_outofplace), a.rows, lu, pivots, inverse, info);
    });
}

// The pivots count from 1.
nb::tuple lu_solve(nb::handle framework, nb::handle factors, nb::handle pivots, nb::handle sides,
                   int trans) {
    Input lu(framework, "lu", factors, Member::square);
    Input piv(framework, "piv", pivots, Member::vector);
    Input b(framework, "b", sides, Member::matrix_or_column);
    if (piv.floating_dtype()) throw nb::type_error("piv must have an integer dtype");
    require_rows(piv, lu.rows, lu);
    require_rows(b, lu.rows, lu);
    Call call(framework, {&lu, &b}, &piv);
    // Its entries must be next to each other.
    if (const auto stack = piv.stack(Dtype::int32, call.batch); stack && stack->is_row_major)
        piv.compact(Dtype::int32, piv.batch);
    const Stack given = call.view(lu);
    const Vectors rows{call.view(piv, Dtype::int32)};
    const Stack wanted = call.view(b);
    const Stack x = call.solutions(b, lu.rows);
    return call.finish([&] {
        call.copy(wanted, x);
        call.run(STRIDED(getrs), kOperations.at(trans), lu.rows, b.cols, call.column_major(given),
                 rows, x);
    });
}

nb::tuple cho_solve(nb::handle framework, nb::handle factor, bool is_lower, nb::handle sides) {
    Input c(framework, "c", factor, Member::square);
    Input b(framework, "b", sides, Member::matrix_or_column);
    require_rows(b, c.rows, c);
    Call call(framework, {&c, &b});
    const Stack given = call.view(c);
    const Stack wanted = call.view(b);
    const Stack x = call.solutions(b, c.rows);
    return call.finish([&] {
        call.copy(wanted, x);
        // A complex factor's transpose is one of conj(A).
        const Stack used = is_complex(call.dtype) ? call.column_major(given) : given;
        call.run(STRIDED(potrs), stored_triangle(used, is_lower ? MagmaLower : MagmaUpper), c.rows,
                 b.cols, used.stored(), x);
    });
}

nb::tuple solve_triangular(nb::handle framework, nb::handle matrix, nb::handle sides, int trans,
                           bool is_lower, bool is_unit, bool checks) {
    Input a(framework, "a", matrix, Member::square);
    Input b(framework, "b", sides, Member::matrix_or_column);
    require_rows(b, a.rows, a);
    Call call(framework, {&a, &b});
    const Stack given = call.view(a);
    const Stack wanted = call.view(b);
    const Stack x = call.solutions(b, a.rows);
    std::byte* const info = call.info(checks, is_singular);
    return call.finish([&] {
        call.copy(wanted, x);
        const magma_trans_t op = kOperations.at(trans);
        // No option conjugates without transposing.
        const Stack used =
            is_complex(call.dtype) && op == MagmaConjTrans ? call.column_major(given) : given;
        const magma_trans_t of_stored = !used.is_row_major   ? op
                                        : op == MagmaNoTrans ? MagmaTrans
                                                             : MagmaNoTrans;
        call.run(STRIDED(trtrs), stored_triangle(used, is_lower ? MagmaLower : MagmaUpper),
                 of_stored, is_unit ? MagmaUnit : MagmaNonUnit, a.rows, b.cols, used.stored(), x,
                 info);
    });
}

nb::tuple solve_banded(nb::handle framework, Index below, Index above, nb::handle band,
                       nb::handle sides, bool checks) {
    Input ab(framework, "ab", band, Member::matrix);
    Input b(framework, "b", sides, Member::matrix_or_column);
    if (below < 0 || above < 0 || below != ab.rows - 1 - above)
        throw std::invalid_argument(ab.described() +
                                    " must have l + u + 1 rows, with l and u at least 0");
    const Index n = ab.cols;
    require_rows(b, n, ab);
    Call call(framework, {&ab, &b});
    const Stack given = call.view(ab);
    const Stack wanted = call.view(b);
    const Stack x = call.solutions(b, n);
    std::byte* const info = call.info(checks, is_singular);
    return call.finish([&] {
        call.copy(wanted, x);
        if (below == 1 && above == 1 && n > 1) {
            const Stack diagonals = call.column_major(given.transposed());
            const auto part = [&](Index diagonal, Index first) {
                return Vectors{diagonals.transposed()
                                   .block(diagonal, 1, n)
                                   .transposed()
                                   .block(first, n - first, 1)};
            };
            return call.run(STRIDED(gtsv), n, b.cols, part(2, 0), part(1, 0), part(0, 1), x, info);
        }
        // U fills the rows above the band.
        const Stack lu = call.scratch(below + ab.rows, n);
        call.copy(given, lu.block(below, ab.rows, n));
        call.run(ALL_FORMS(magma_, gbsv_batched_strided), n, below, above, b.cols, lu,
                 Vectors{call.scratch(n, 1, Dtype::int32)}, x, info);
    });
}

}  // namespace

void bind_solvers(nb::module_& module) {
    module.def("solve", solve);
    module.def("inv", inv);
    module.def("lu_solve", lu_solve);
    module.def("cho_solve", cho_solve);
    module.def("solve_triangular", solve_triangular);
    module.def("solve_banded", solve_banded);
}

}  // namespace gemmlib::python
