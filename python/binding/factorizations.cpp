// LU, Cholesky, QR and the determinant.
#include <nanobind/stl/string_view.h>

#include "python/binding/call.hpp"

namespace gemmlib::python {
namespace {

// The pivots count from 1.
nb::tuple lu_factor(nb::handle framework, nb::handle matrix, bool checks) {
    Input a(framework, "a", matrix, Member::matrix);
    Call call(framework, {&a});
    const Stack given = call.view(a);
    const Stack lu = call.matrices(a.rows, a.cols);
    const Vectors pivots{call.vectors(std::min(a.rows, a.cols), Dtype::int32)};
    std::byte* const info = call.info(checks, is_singular);
    return call.finish([&] {
        call.copy(given, lu);
        call.run(STRIDED(getrf), a.rows, a.cols, lu, pivots, info);
    });
}

nb::tuple slogdet(nb::handle framework, nb::handle matrix) {
    Input a(framework, "a", matrix, Member::square);
    Call call(framework, {&a});
    const Stack given = call.view(a);
    const Stack signs = call.scalars(call.dtype);
    const Stack logarithms = call.scalars(call.real_dtype());
    return call.finish([&] {
        const Stack lu = call.copy_of(given);
        const Vectors pivots{call.scratch(a.rows, 1, Dtype::int32)};
        call.run(STRIDED(getrf), a.rows, a.rows, lu, pivots, call.scratch(1, 1, Dtype::int32).data);
        call.run(STRIDED(logdet), a.rows, lu, pivots, signs.data, logarithms.data);
    });
}

// If A = L L^H, then A^T = U^H U with U = L^T. So the factor takes A's own layout.
nb::tuple cholesky(nb::handle framework, nb::handle matrix, bool is_upper, bool checks) {
    Input a(framework, "a", matrix, Member::square);
    Call call(framework, {&a});
    const magma_uplo_t part = is_upper ? MagmaUpper : MagmaLower;
    const Stack given = call.view(a);
    const Stack factor = call.matrices(a.rows, a.rows, given.is_row_major);
    std::byte* const info = call.info(checks, is_not_definite);
    return call.finish([&] {
        call.copy_triangle(given, factor, part);
        call.run(STRIDED(potrf), stored_triangle(factor, part), a.rows, factor.stored(), info);
    });
}

// Gives what NumPy's mode does, and then any pivots, which count from 1.
nb::tuple qr(nb::handle framework, nb::handle matrix, std::string_view mode, bool pivots) {
    Input a(framework, "a", matrix, Member::matrix);
    Call call(framework, {&a});
    const auto [m, n, steps] = std::array{a.rows, a.cols, std::min(a.rows, a.cols)};
    const Index inner = mode == "complete" ? m : steps;
    const Stack given = call.view(a);
    std::optional<Stack> q;
    if (mode == "reduced" || mode == "complete") q = call.matrices(m, inner);
    const bool is_raw = mode == "raw";
    const Stack r = is_raw ? call.matrices(n, m, true).transposed() : call.matrices(inner, n);
    const Vectors tau{is_raw ? call.vectors(steps) : call.scratch(steps, 1)};
    std::optional<Vectors> order;
    if (pivots) order = {call.vectors(n, Dtype::int32)};
    return call.finish([&] {
        const Stack factors = is_raw ? r : q && inner >= n ? q->block(0, m, n) : call.scratch(m, n);
        std::byte* const info = call.scratch(1, 1, Dtype::int32).data;
        call.copy(given, factors);
        if (order) {
            call.run(STRIDED(geqp3), m, n, factors, *order, tau, info);
        } else {
            call.run(STRIDED(geqrf), m, n, factors, tau, info);
        }
        if (!is_raw) call.copy_triangle(factors, r, MagmaUpper);
        if (!q) return;
        if (inner < n) call.copy(factors, *q);
        call.run(STRIDED_BY_KIND(orgqr, ungqr), m, inner, steps, *q, tau);
    });
}

}  // namespace

void bind_factorizations(nb::module_& module) {
    module.def("lu_factor", lu_factor);
    module.def("slogdet", slogdet);
    module.def("cholesky", cholesky);
    module.def("qr", qr);
}

}  // namespace gemmlib::python
