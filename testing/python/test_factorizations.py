"""Factors, eigenvalues and singular values, beside NumPy and SciPy."""

import numpy
import pytest
import scipy.linalg
from checks import (
    ORDERS,
    SHAPES,
    adjoint,
    assert_close,
    assert_orthonormal,
    cases,
    condition_of,
    definite,
    each_member,
    spoiled,
)
from gemmlib import linalg


def test_cholesky(kind, draw):
    for i, (layout, batch, n) in enumerate(cases(kind, ORDERS)):
        a, upper = definite(draw(*batch, n, n)), i % 2 == 1
        factor = kind.call(linalg.cholesky, layout(spoiled(a, not upper)), upper=upper)
        assert_close(factor, numpy.linalg.cholesky(a, upper=upper))


def test_lu_factor(kind, draw):
    for layout, batch, (m, n) in cases(kind, SHAPES):
        a = layout(draw(*batch, m, n))
        lu, piv = kind.call(linalg.lu_factor, a)
        assert (lu.shape, piv.shape, piv.dtype) == (a.shape, (*batch, min(m, n)), "int32")
        for at, expected in each_member(scipy.linalg.lu_factor, a) if a.size else []:
            assert_close(lu[at], expected[0])
            assert piv[at].tolist() == expected[1].tolist()


def test_slogdet(kind, draw):
    for layout, batch, n in cases(kind, ORDERS):
        a = layout(draw(*batch, n, n) * 1e10)
        for actual, expected in zip(
            kind.call(linalg.slogdet, a), numpy.linalg.slogdet(a), strict=True
        ):
            assert_close(actual, expected, condition_of(a))


def test_slogdet_of_special_matrices(kind, dtype):
    tiny = numpy.finfo(dtype).smallest_subnormal
    a = numpy.array(
        [[[1, 0], [0, 1]], [[0, 1], [1, 0]], [[1, 2], [2, 4]], [[tiny, 0], [0, -tiny]]], dtype
    )
    sign, logarithm = kind.call(linalg.slogdet, a)
    assert sign.tolist() == [1, -1, 0, -1]
    assert logarithm[:3].tolist() == [0, 0, -numpy.inf]
    assert_close(logarithm[3], 2 * numpy.log(tiny))


@pytest.mark.parametrize("mode", ["reduced", "complete", "r", "raw"])
def test_qr(kind, draw, mode):
    for layout, batch, (m, n) in cases(kind, SHAPES):
        a = layout(draw(*batch, m, n))
        results = kind.call(linalg.qr, a, mode), numpy.linalg.qr(a, mode)
        for actual, expected in [results] if mode == "r" else zip(*results, strict=True):
            assert_close(actual, expected, condition_of(a))


@pytest.mark.parametrize("mode", ["economic", "full"])
def test_pivoted_qr(kind, draw, mode):
    for layout, batch, (m, n) in cases(kind, SHAPES):
        a = layout(draw(*batch, m, n))
        q, r, p = kind.call(linalg.qr, a, mode, pivoting=True)
        assert_orthonormal(q)
        assert_close(q @ r, numpy.take_along_axis(a, p[..., None, :], -1))
        assert kind.call(linalg.qr, a, "r", pivoting=True)[1].tolist() == p.tolist()
        for at in numpy.ndindex(batch):
            expected = scipy.linalg.qr(a[at], mode=mode, pivoting=True)
            assert p[at].tolist() == expected[2].tolist()
            assert_close(abs(r[at]), abs(expected[1]))


def test_eigh(kind, draw):
    for i, (layout, batch, n) in enumerate(cases(kind, ORDERS)):
        a, uplo = draw(*batch, n, n), "LU"[i % 2]
        a = a + adjoint(a)
        given = layout(spoiled(a, uplo == "L"))
        w, v = kind.call(linalg.eigh, given, uplo)
        assert_close(w, numpy.linalg.eigvalsh(a))
        assert_close(kind.call(linalg.eigvalsh, given, UPLO=uplo), numpy.linalg.eigvalsh(a))
        assert_orthonormal(v)
        assert_close(v * w[..., None, :], a @ v)


@pytest.mark.parametrize("type", [1, 2, 3])
def test_generalized_eigh(kind, draw, type):
    for i, (layout, batch, n) in enumerate(cases(kind, ORDERS)):
        a, b, uplo = draw(*batch, n, n), definite(draw(n, n)), "LU"[i % 2]
        a = a + adjoint(a)
        given = layout(spoiled(a, uplo == "L")), spoiled(b, uplo == "L")
        w, v = kind.call(linalg.eigh, *given, uplo, type=type)
        assert_close(kind.call(linalg.eigvalsh, *given, uplo, type=type), w)
        for at in numpy.ndindex(batch) if n else []:
            assert_close(w[at], scipy.linalg.eigvalsh(a[at], b, type=type))
        scaled = v * w[..., None, :]
        assert_close(*[(b @ scaled, a @ v), (scaled, a @ b @ v), (scaled, b @ a @ v)][type - 1])


def test_scipys_options_for_eigh(draw):
    a, b = draw(6, 6), definite(draw(6, 6))
    numpy.fill_diagonal(a, a.diagonal().real)
    options = {"lower": False, "subset_by_index": (1, 3), "overwrite_a": False}
    expected = scipy.linalg.eigh(a, b, **options)
    w, v, info = linalg.eigh(a, b, check=False, **options)
    assert info == 0
    assert_close(w, expected[0])
    assert_close(abs(v), abs(expected[1]), 100)
    assert_close(linalg.eigh(a, b, eigvals_only=True, **options), expected[0])
    assert_close(linalg.eigvalsh(a, b, **options), expected[0])
    with pytest.raises(ValueError, match="within 0 to 5"):
        linalg.eigh(a, subset_by_index=(1, 6))


def test_hermitian_means_the_lower_triangle(kind, draw):
    a = definite(draw(2, 5, 5))
    for given in spoiled(a, True), spoiled(a, True).mT.copy().mT:
        u, s, vh = kind.call(linalg.svd, given, hermitian=True)
        assert_close(u * s[..., None, :] @ vh, a)
        inverse = kind.call(linalg.pinv, given, hermitian=True)
        assert_close(inverse, numpy.linalg.inv(a), condition_of(a))


def test_eig(kind, draw, dtype):
    for layout, batch, n in cases(kind, ORDERS):
        a = layout(draw(*batch, n, n))
        w, v = kind.call(linalg.eig, a)
        assert w.dtype == v.dtype == numpy.result_type(dtype, "complex64")
        assert_close(v * w[..., None, :], a @ v)
        assert_close(numpy.linalg.norm(v, axis=-2), numpy.ones((*batch, n), w.real.dtype))
        if a.size:
            apart = abs(numpy.linalg.eigvals(a)[..., None] - w[..., None, :]).min(-1)
            assert apart.max() <= 30 * n * numpy.finfo(dtype).eps * condition_of(v)


@pytest.mark.parametrize("output", ["real", "complex"])
def test_schur(kind, draw, output):
    for layout, batch, n in cases(kind, ORDERS):
        a = layout(draw(*batch, n, n))
        t, z = kind.call(linalg.schur, a, output)
        assert t.dtype == scipy.linalg.schur(draw(2, 2), output)[0].dtype
        assert not numpy.tril(t, -1 if t.dtype.kind == "c" else -2).any()
        assert_orthonormal(z)
        assert_close(z @ t @ adjoint(z), a.astype(t.dtype))


@pytest.mark.parametrize(
    "sort", ["lhp", "ouc", lambda x: x.real > 1, lambda x, y=0: abs(x + 1j * y) > 2]
)
def test_sorted_schur(kind, draw, sort):
    a = draw(3, 14, 14)
    t, z, counts = kind.call(linalg.schur, a, sort=sort)
    assert_orthonormal(z)
    assert_close(z @ t @ adjoint(z), a)
    for member, count in enumerate(counts):
        _, expected, number = scipy.linalg.schur(a[member], sort=sort)
        assert count == number
        ours, theirs = z[member, :, :count], expected[:, :count]
        assert_close(ours @ adjoint(ours), theirs @ adjoint(theirs), 100)


def test_one_sorted_schur_form_has_a_plain_count():
    a = numpy.triu(numpy.ones((3, 3))) * [3, -2, -1]
    t, _, count = linalg.schur(a, sort="lhp")
    assert (list(t.diagonal()), count, type(count)) == ([-2, -1, 3], 2, int)
    assert linalg.schur(a, sort="lhp", check=False)[2:] == (2, 0)
    assert linalg.schur(a[:0, :0], sort="lhp")[2] == 0


@pytest.mark.parametrize("full", [True, False])
def test_svd(kind, draw, full):
    for layout, batch, (m, n) in cases(kind, SHAPES):
        a, k = layout(draw(*batch, m, n)), min(m, n)
        u, s, vh = kind.call(linalg.svd, a, full)
        expected = numpy.linalg.svd(a, full)
        assert (u.shape, vh.shape) == (expected.U.shape, expected.Vh.shape)
        assert_close(s, expected.S)
        assert_close(kind.call(linalg.svdvals, a), expected.S)
        assert_orthonormal(u)
        assert_orthonormal(adjoint(vh))
        assert_close(u[..., :k] * s[..., None, :] @ vh[..., :k, :], a)


def test_results_have_numpys_names_and_scalars():
    a = numpy.eye(3)
    for name in "eig", "eigh", "qr", "slogdet", "svd":
        assert getattr(linalg, name)(a)._fields == getattr(numpy.linalg, name)(a)._fields
    assert type(linalg.slogdet(a).sign) is type(linalg.matmul(a[0], a[0])) is numpy.float64
