// Products, least squares and the pseudoinverse.
#include <nanobind/stl/optional.h>

#include <cfloat>

#include "python/binding/call.hpp"

namespace gemmlib::python {
namespace {

// Relative to the largest, singular values under this may be rounding errors.
double noise_of(Dtype dtype, Stack a) {
    return static_cast<double>(std::max(a.rows, a.cols)) *
           (is_double(dtype) ? DBL_EPSILON : FLT_EPSILON);
}

nb::tuple matmul(nb::handle framework, nb::handle first, nb::handle second) {
    Input a(framework, "a", first, Member::matrix_or_row);
    Input b(framework, "b", second, Member::matrix_or_column);
    // NumPy's product of integers is one of integers, which we could not match.
    if (!a.floating_dtype() && !b.floating_dtype())
        throw nb::type_error("a and b are both of an integer dtype; convert one to floating point");
    require_rows(b, a.cols, a);
    Call call(framework, {&a, &b});
    const Stack left = call.view(a);
    const Stack right = call.view(b);
    Shape axes;
    if (!a.is_vector) axes.push_back(a.rows);
    if (!b.is_vector) axes.push_back(b.cols);
    const Stack c = call.result(axes, {nullptr, call.dtype, a.rows, b.cols, 0, 0, true});
    return call.finish([&] { call.multiply(1, left, right, 0, c); });
}

// Gives X, B - A X if A is tall, the rank and the singular values.
nb::tuple lstsq(nb::handle framework, nb::handle matrix, nb::handle sides,
                std::optional<double> rcond, bool checks) {
    Input a(framework, "a", matrix, Member::matrix);
    Input b(framework, "b", sides, Member::matrix_or_column);
    require_rows(b, a.rows, a);
    Call call(framework, {&a, &b});
    const auto [m, n] = std::array{a.rows, a.cols};
    const Stack given = call.view(a);
    const Stack wanted = call.view(b);
    const Stack x = call.solutions(b, n);
    const Stack misfit = call.matrices(m, m > n ? b.cols : 0);
    const Stack rank = call.scalars(Dtype::int32);
    const Stack values = call.vectors(std::min(m, n), call.real_dtype());
    std::byte* const info = call.info(checks, did_not_converge);
    return call.finish([&] {
        const Stack work = call.scratch(std::max(m, n), b.cols);
        call.copy(wanted, work.block(0, m, b.cols));
        call.run(STRIDED(gelsd), m, n, b.cols, call.column_major(given), work, Vectors{values},
                 Number{rcond.value_or(noise_of(call.dtype, given))}, rank.data, info);
        call.copy(work, x);
        call.copy(wanted, misfit);
        call.multiply(-1, given, x, 1, misfit);
    });
}

// NumPy's default rcond is under single precision's rounding, so there it becomes that of lstsq.
// The cutoffs are None, or a vector of one for each member.
nb::tuple pinv(nb::handle framework, nb::handle matrix, std::optional<double> rcond,
               nb::handle cutoffs, bool is_default, bool checks) {
    Input a(framework, "a", matrix, Member::matrix);
    std::optional<Input> own;
    if (!cutoffs.is_none()) own.emplace(framework, "the cutoff", cutoffs, Member::vector);
    if (own && is_complex(own->floating_dtype().value_or(Dtype::float64)))
        throw nb::type_error("the cutoff must be real");
    Call call(framework, {&a}, own ? &*own : nullptr);
    if (is_default && is_double(call.dtype)) rcond = 1e-15;
    const Stack given = call.view(a);
    const Vectors each{own ? call.view(*own, call.real_dtype())
                           : Stack{nullptr, call.dtype, 0, 0, 1, 0}};
    // pinv(A^T) = pinv(A)^T
    const Stack x = call.matrices(a.cols, a.rows, given.is_row_major);
    const auto has_bad_cutoff = [](Index info) {
        return "has a cutoff that is negative or NaN, or " + did_not_converge(info);
    };
    std::byte* const info = call.info(checks, own ? +has_bad_cutoff : did_not_converge);
    return call.finish([&] {
        const Stack stored = given.stored();
        call.run(STRIDED(pinv), stored.rows, stored.cols, stored, x.stored(),
                 Number{rcond.value_or(noise_of(call.dtype, given))}, each,
                 call.scratch(1, 1, Dtype::int32).data, info);
    });
}

}  // namespace

void bind_products(nb::module_& module) {
    module.def("matmul", matmul);
    module.def("lstsq", lstsq, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg());
    module.def("pinv", pinv, nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg(),
               nb::arg());
}

}  // namespace gemmlib::python
