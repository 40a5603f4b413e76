"""Products, systems of equations and least squares, beside NumPy and SciPy."""

import itertools

import numpy
import pytest
import scipy.linalg
from checks import (
    LAYOUTS,
    ORDERS,
    SHAPES,
    assert_close,
    cases,
    condition_of,
    definite,
    dominant,
    each_member,
    spoiled,
)
from gemmlib import linalg

BROADCASTS = [
    ((5, 5), (5,)),
    ((3, 5, 5), (5,)),
    ((5, 5), (3, 5, 2)),
    ((3, 5, 5), (5, 5)),
    ((5, 5, 5), (5, 5)),
    ((2, 1, 5, 5), (3, 5, 2)),
    ((1, 1, 5, 5), (4, 5, 1)),
    ((5, 5), (0, 5, 2)),
    ((5, 5), (5, 0)),
]


def test_matmul(kind, draw):
    others = itertools.cycle([*LAYOUTS.values()][:5])
    for layout, batch, (m, k) in cases(kind, SHAPES):
        a, b = layout(draw(*batch, m, k)), next(others)(draw(*batch, k, 5))
        assert_close(kind.call(linalg.matmul, a, b), a @ b)


def test_matmul_broadcasts_and_takes_vectors(kind, draw):
    for shapes in [*BROADCASTS, ((5,), (5,)), ((5,), (3, 5, 2)), ((2, 3, 4, 5), (5, 2))]:
        a, b = (draw(*shape) for shape in shapes)
        assert_close(kind.call(linalg.matmul, a, b), a @ b)


def test_solve_and_inv(kind, draw):
    for layout, batch, n in cases(kind, ORDERS):
        a, b = layout(draw(*batch, n, n)), layout(draw(*batch, n, 3))
        assert_close(kind.call(linalg.solve, a, b), numpy.linalg.solve(a, b), condition_of(a))
        assert_close(kind.call(linalg.inv, a), numpy.linalg.inv(a), condition_of(a))


def test_solve_broadcasts(kind, draw):
    for of_a, of_b in BROADCASTS:
        a, b = dominant(draw(*of_a)), draw(*of_b)
        assert_close(kind.call(linalg.solve, a, b), numpy.linalg.solve(a, b))


def test_an_expanded_batch_is_one_matrix_many_times(kind, draw):
    a, b = numpy.broadcast_to(dominant(draw(4, 4)), (2, 3, 4, 4)), draw(3, 4, 2)
    assert_close(kind.call(linalg.solve, a, b), numpy.linalg.solve(a, b))
    assert_close(kind.call(linalg.svdvals, a), numpy.linalg.svdvals(a))


def test_a_row_major_solve_pivots_on_rows():
    """The LU of this matrix's transpose loses the small column."""
    a, x = numpy.array([[1e20, 1], [1e20, 0]]), numpy.array([1e-20, 1])
    for matrix in a, a[::-1, ::-1].copy():
        expected = x if matrix is a else x[::-1]
        numpy.testing.assert_allclose(linalg.solve(matrix, matrix @ expected), expected, 1e-15)


def test_cho_solve(kind, draw):
    for i, (layout, batch, n) in enumerate(cases(kind, ORDERS)):
        a, b, lower = definite(draw(*batch, n, n)), layout(draw(*batch, n, 2)), i % 2 == 0
        factor = layout(spoiled(numpy.linalg.cholesky(a, upper=not lower), lower))
        x = kind.call(linalg.cho_solve, (factor, lower), b, check_finite=False)
        assert_close(x, numpy.linalg.solve(a, b))


def test_lu_solve_takes_scipys_factors(kind, draw):
    for i, (layout, batch, n) in enumerate(cases(kind, ORDERS)):
        a, b = draw(*batch, n, n), layout(draw(*batch, n, 2))
        lu, piv = a.copy(), numpy.zeros((*batch, n), "int64" if i % 4 == 0 else "int32")
        for at, factors in each_member(scipy.linalg.lu_factor, a):
            lu[at], piv[at] = factors
        x = kind.call(linalg.lu_solve, (layout(lu), layout(piv)), b, i % 3)
        matrix = [a, a.swapaxes(-1, -2), a.swapaxes(-1, -2).conj()][i % 3]
        assert_close(x, numpy.linalg.solve(matrix, b), condition_of(a))


@pytest.mark.parametrize("trans", [0, "T", "C"])
def test_solve_triangular(kind, draw, trans):
    for i, (layout, batch, n) in enumerate(cases(kind, ORDERS)):
        options = {
            "trans": trans,
            "lower": i % 2 == 0,
            "unit_diagonal": i % 4 > 1,
            "check_finite": False,
        }
        a = dominant(draw(*batch, n, n)) / (n + 1)
        a, b = (
            layout(spoiled(a, options["lower"], options["unit_diagonal"])),
            layout(draw(*batch, n, 2)),
        )
        x = kind.call(linalg.solve_triangular, a, b, **options)
        assert x.shape == b.shape
        for at in numpy.ndindex(batch):
            assert_close(x[at], scipy.linalg.solve_triangular(a[at], b[at], **options))


@pytest.mark.parametrize("bands", [(1, 1), (2, 3), (0, 0), (3, 0)])
def test_solve_banded(kind, draw, bands):
    for layout, batch, n in cases(kind, ORDERS):
        ab, b = draw(*batch, sum(bands) + 1, n), layout(draw(*batch, n, 2))
        ab[..., bands[1], :] += 8
        x = kind.call(linalg.solve_banded, bands, layout(ab), b)
        assert x.shape == b.shape
        for at in numpy.ndindex(batch):
            assert_close(x[at], scipy.linalg.solve_banded(bands, ab[at], b[at]))


def test_a_band_solve_pivots(kind, dtype):
    for ab in [[0, 1], [0, 0], [1, 0]], [[0, 0], [0, 1], [0, 0], [1, 0]]:
        band, b = numpy.array(ab, dtype), numpy.array([2, 3], dtype)
        assert kind.call(linalg.solve_banded, (1, len(ab) - 2), band, b).tolist() == [3, 2]


def test_lstsq_and_pinv(kind, draw):
    for layout, batch, (m, n) in cases(kind, SHAPES):
        a, b = layout(draw(*batch, m, n)), layout(draw(*batch, m, 2))
        assert_close(kind.call(linalg.pinv, a), numpy.linalg.pinv(a), condition_of(a))
        x, residuals, rank, s = kind.call(linalg.lstsq, a, b)
        assert (x.shape, rank.shape) == ((*batch, n, 2), batch)
        for at, expected in each_member(numpy.linalg.lstsq, a, b):
            assert rank[at] == expected[2]
            for actual, wanted in zip((x, residuals, s), (*expected[:2], expected[3]), strict=True):
                assert_close(actual[at], wanted, condition_of(a))


def test_a_deficient_rank_is_found_by_default(kind, draw):
    a, b = draw(12, 4)[:, [0, 1, 2, 3, 0, 1]], draw(12)
    expected = numpy.linalg.lstsq(a, b)
    x, residuals, rank, _ = kind.call(linalg.lstsq, a, b)
    assert (rank, residuals.shape) == (4, (0,))
    assert_close(x, expected[0], 10)
    assert_close(kind.call(linalg.pinv, a), numpy.linalg.pinv(a, 1e-5), 10)
    residuals = kind.call(linalg.lstsq, a[None], b)[1]
    assert_close(residuals, (abs(a @ x - b) ** 2).sum().reshape(1, 1), 10)


def test_a_cutoff_for_each_member(kind, draw):
    a = draw(2, 3, 6, 4) * numpy.float32([1, 1, 1e-2, 1e-2])
    cutoffs = [0.1, 1e-4, 1]
    expected = numpy.linalg.pinv(a, cutoffs)
    for given in cutoffs, numpy.array([cutoffs, cutoffs]):
        assert_close(kind.call(linalg.pinv, a, given), expected, condition_of(a))


@pytest.mark.parametrize("bad", [-1, numpy.nan])
def test_a_bad_cutoff_fails_only_its_member(kind, draw, bad):
    a = draw(3, 5, 4)
    cutoffs = [1e-4, bad, 1e-4]
    with pytest.raises(linalg.LinAlgError, match="member 1 has a cutoff"):
        kind.call(linalg.pinv, a, cutoffs)
    x, info = kind.call(linalg.pinv, a, cutoffs, check=False)
    assert list(info) == [0, 1, 0]
    assert numpy.isnan(x[1]).all()
    assert_close(x[::2], numpy.linalg.pinv(a[::2]), condition_of(a))


def test_cutoffs():
    a = numpy.diag([1, 1e-3, 1e-15 * 0.9])
    assert linalg.lstsq(a, a[0], rcond=1e-2)[2] == 1
    assert linalg.lstsq(a, a[0], rcond=-1)[2] == numpy.linalg.lstsq(a, a[0], rcond=-1)[2] == 3
    for options in {}, {"rcond": 1e-2}, {"rtol": 1e-2}, {"rtol": None}, {"rcond": 0}:
        numpy.testing.assert_allclose(linalg.pinv(a, **options), numpy.linalg.pinv(a, **options))
