// Eigenvalues, the Schur form and the SVD.
#include "python/binding/call.hpp"

namespace gemmlib::python {
namespace {

constexpr magma_vec_t job_of(bool has_vectors) {
    return has_vectors ? MagmaVec : MagmaNoVec;
}

// B is None for the ordinary problem.
nb::tuple eigh(nb::handle framework, nb::handle matrix, nb::handle metric, bool is_upper, int type,
               bool has_vectors, bool checks) {
    Input a(framework, "a", matrix, Member::square);
    std::optional<Input> b;
    if (!metric.is_none())
        require_rows(b.emplace(framework, "b", metric, Member::square), a.rows, a);
    Call call(framework, {&a, b ? &*b : nullptr});
    const Index n = a.rows;
    const Stack of_a = call.view(a);
    const Stack of_b = b ? call.view(*b) : of_a;
    const Vectors values{call.vectors(n, call.real_dtype())};
    const Stack vectors = has_vectors ? call.matrices(n, n) : call.scratch(n, n);
    std::byte* const info = call.info(checks, [n](Index code) {
        return code > n ? "of b " + is_not_definite(code - n) : did_not_converge(code);
    });
    return call.finish([&] {
        // The transposes have the same values, and the conjugate vectors.
        const bool turns = of_a.is_row_major && !(has_vectors && is_complex(call.dtype));
        const magma_uplo_t part = is_upper != turns ? MagmaUpper : MagmaLower;
        call.copy(turns ? of_a.transposed() : of_a, vectors);
        if (!b)
            return call.run(STRIDED_BY_KIND(syev, heev), job_of(has_vectors), part, n, vectors,
                            values, info);
        call.run(STRIDED_BY_KIND(sygv, hegv), type, job_of(has_vectors), part, n, vectors,
                 call.copy_of(turns ? of_b.transposed() : of_b), values, info);
    });
}

nb::tuple eig(nb::handle framework, nb::handle matrix, bool checks) {
    Input a(framework, "a", matrix, Member::square);
    Call call(framework, {&a});
    const Index n = a.rows;
    const Dtype complex = floating(is_double(call.dtype), true);
    const Stack given = call.view(a);
    const Vectors values{call.vectors(n, complex)};
    const Stack vectors = call.matrices(n, n, false, complex);
    std::byte* const info = call.info(checks, did_not_converge);
    return call.finish([&] {
        const Stack stored = call.column_major(given);
        const Stack unused{nullptr, call.dtype, 0, 0, 1, 0};
        if (is_complex(call.dtype))
            return call.run(COMPLEX_FORMS(gemmlib_, geev_batched_strided), MagmaNoVec, MagmaVec, n,
                            stored, values, unused, vectors, info);
        std::byte* const real_parts = call.scratch(n, 1).data;
        const Vectors imaginary_parts{call.scratch(n, 1)};
        const Stack packed = call.scratch(n, n);
        call.run(REAL_FORMS(gemmlib_, geev_batched_strided), MagmaNoVec, MagmaVec, n, stored,
                 real_parts, imaginary_parts, unused, packed, info);
        call.run(COMPLEX_FORMS(gemmlib_, unpack_geev_batched_strided), n, real_parts,
                 imaginary_parts, packed, values, vectors);
    });
}

nb::tuple schur(nb::handle framework, nb::handle matrix, bool wants_complex, bool checks) {
    Input a(framework, "a", matrix, Member::square);
    Call call(framework, {&a});
    if (wants_complex) call.dtype = floating(is_double(call.dtype), true);
    const Index n = a.rows;
    const Stack given = call.view(a);
    const Stack t = call.matrices(n, n);
    const Stack z = call.matrices(n, n);
    std::byte* const info = call.info(checks, did_not_converge);
    return call.finish([&] {
        call.copy(given, t);
        const Vectors values{call.scratch(n, 1)};
        if (is_complex(call.dtype))
            return call.run(COMPLEX_FORMS(gemmlib_, gees_batched_strided), MagmaVec, n, t, values,
                            z, info);
        call.run(REAL_FORMS(gemmlib_, gees_batched_strided), MagmaVec, n, t,
                 call.scratch(n, 1).data, values, z, info);
    });
}

// `chosen` is a compact int32 array.
nb::tuple reordered(nb::handle framework, nb::handle form, nb::handle vectors, nb::handle chosen,
                    bool checks) {
    Input t(framework, "T", form, Member::square);
    Input z(framework, "Z", vectors, Member::square);
    Input select(framework, "select", chosen, Member::vector);
    Call call(framework, {&t, &z}, &select);
    const std::array given{call.view(t), call.view(z)};
    const Vectors marks{call.view(select, Dtype::int32)};
    const std::array results{call.matrices(t.rows, t.rows), call.matrices(t.rows, t.rows)};
    std::byte* const leading = call.scalars(Dtype::int32).data;
    std::byte* const info = call.info(
        checks, [](Index) { return std::string("has eigenvalues that are too close to reorder"); });
    return call.finish([&] {
        call.copy(given[0], results[0]);
        call.copy(given[1], results[1]);
        call.run(STRIDED(trsen), MagmaVec, t.rows, marks, results[0], results[1], leading, info);
    });
}

// The Hermitian matrix that has A's lower triangle.
nb::tuple mirrored(nb::handle framework, nb::handle matrix) {
    Input a(framework, "a", matrix, Member::square);
    Call call(framework, {&a});
    const Stack given = call.view(a);
    const Stack whole = call.matrices(a.rows, a.rows);
    return call.finish([&] {
        const Stack stored = call.column_major(given);
        call.run(STRIDED(lacpy), MagmaUpper, MagmaConjTrans, a.rows, a.rows, stored, whole);
        call.copy(stored, whole, MagmaLower);
    });
}

// If A = U S V^H, then A^T = (V^H)^T S U^T. So the vectors take A's own layout.
nb::tuple svd(nb::handle framework, nb::handle matrix, bool has_vectors, bool is_full,
              bool checks) {
    Input a(framework, "a", matrix, Member::matrix);
    Call call(framework, {&a});
    const auto [m, n, steps] = std::array{a.rows, a.cols, std::min(a.rows, a.cols)};
    const Stack given = call.view(a);
    const auto vectors = [&](Index rows, Index cols) {
        return has_vectors ? call.matrices(rows, cols, given.is_row_major).stored()
                           : Stack{nullptr, call.dtype, 0, 0, 1, 0};
    };
    const Stack u = vectors(m, is_full ? m : steps);
    const Vectors values{call.vectors(steps, call.real_dtype())};
    const Stack vh = vectors(is_full ? n : steps, n);
    std::byte* const info = call.info(checks, did_not_converge);
    return call.finish([&] {
        const Stack stored = given.stored();
        call.run(STRIDED(gesvd), has_vectors && is_full ? MagmaAllVec : job_of(has_vectors),
                 stored.rows, stored.cols, stored, values, given.is_row_major ? vh : u,
                 given.is_row_major ? u : vh, info);
    });
}

}  // namespace

void bind_spectra(nb::module_& module) {
    module.def("eigh", eigh, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg(),
               nb::arg(), nb::arg());
    module.def("eig", eig);
    module.def("schur", schur);
    module.def("reordered", reordered);
    module.def("mirrored", mirrored);
    module.def("svd", svd);
}

}  // namespace gemmlib::python
