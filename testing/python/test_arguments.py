"""Failures, dtypes, and arguments that are refused."""

import numpy
import pytest
from checks import assert_close, definite
from gemmlib import linalg
from kinds import KINDS

# What spoils a member, and the call.
FAILING = {
    "solve": (0, lambda a, **options: linalg.solve(a, a, **options)),
    "inv": (0, linalg.inv),
    "lu_factor": (0, linalg.lu_factor),
    "cholesky": (0, linalg.cholesky),
    "solve_triangular": (0, lambda a, **options: linalg.solve_triangular(a, a, **options)),
    "solve_banded": (0, lambda a, **options: linalg.solve_banded((2, 0), a, a, **options)),
    "tridiagonal": (0, lambda a, **options: linalg.solve_banded((1, 1), a, a, **options)),
    "pencil": (0, lambda a, **options: linalg.eigh(a, a, **options)),
    "lstsq": (numpy.nan, lambda a, **options: linalg.lstsq(a, a, **options)),
    "schur": (numpy.inf, lambda a, **options: linalg.schur(a, check_finite=False, **options)),
    **{
        name: (numpy.nan, getattr(linalg, name))
        for name in ("pinv", "eigh", "eigvalsh", "eig", "svd", "svdvals")
    },
}


@pytest.mark.parametrize("name", FAILING)
def test_a_failed_member_is_named_and_changes_no_other(kind, name):
    entry, function = FAILING[name]
    good = definite(numpy.random.default_rng(1).standard_normal((2, 3, 3, 3)))
    bad = good.copy()
    bad[1, 2] = entry
    for a, subject in (bad, r"member \(1, 2\) "), (bad[1], "member 2 "), (bad[1, 2], "the matrix "):
        with pytest.raises(linalg.LinAlgError, match=subject):
            kind.call(function, a)
    *results, info = kind.call(function, bad, check=False)
    assert (info != 0).tolist() == [[False] * 3, [False, False, True]]
    expected = kind.call(function, good)
    for actual, wanted in zip(results, expected if len(results) > 1 else [expected], strict=True):
        numpy.testing.assert_array_equal(actual[0], wanted[0])


def test_info_is_lapacks():
    a = numpy.diag([1.0, 1, 0])
    assert linalg.inv(a, check=False)[1] == linalg.cholesky(a, check=False)[1] == 3
    assert linalg.solve(a, numpy.ones((5, 3, 1)), check=False)[1].tolist() == 3
    with pytest.raises(numpy.linalg.LinAlgError, match="leading minor of order 3"):
        linalg.cholesky(a)


@pytest.mark.parametrize("types", ["f4 f8", "f4 c8", "f8 c8", "i8 f4", "i4 i8", "? f4"])
def test_dtypes_are_promoted_as_in_numpy(kind, types):
    a, b = (numpy.tri(3).astype(name) for name in types.split())
    assert_close(kind.call(linalg.solve, a, b), numpy.linalg.solve(a, b))


def test_whatever_numpy_can_convert_is_taken():
    expected = numpy.array([[2.0, 1], [1, 3]])
    records = numpy.zeros((2, 2), [("pad", "u1"), ("real", "f8")])
    pairs = numpy.zeros((2, 2), [("pad", "f8"), ("complex", "c16")])
    records["real"] = pairs["complex"] = expected
    frozen = numpy.frombuffer(expected.tobytes()).reshape(2, 2)
    for a in [[2, 1], [1, 3]], expected.astype(">f8"), records["real"], pairs["complex"], frozen:
        numpy.testing.assert_allclose(linalg.solve(a, (3, 5)), [0.8, 1.4])


@pytest.mark.parametrize("name", ["float16", "longdouble", "object", "str", "datetime64[s]"])
def test_other_dtypes_are_refused(name):
    for function in linalg.inv, linalg.lu_factor:
        with pytest.raises(TypeError, match="a has the dtype"):
            function(numpy.ones((2, 2), int).astype(name))


def test_bad_shapes_and_options_are_refused(kind):
    def ones(*shape):
        return numpy.ones(shape)

    for error, message, function, *arguments in [
        (linalg.LinAlgError, r"a of shape \(2, 3\) must be square", linalg.inv, ones(2, 3)),
        (linalg.LinAlgError, "at least two axes", linalg.svd, ones(3)),
        (linalg.LinAlgError, "at least one axis", linalg.solve, ones(1, 1), ones()),
        (ValueError, r"b of shape \(2,\) must have 3 rows", linalg.solve, ones(3, 3), ones(2)),
        (ValueError, "must have 3 rows", linalg.matmul, ones(2, 3), ones(2, 3)),
        (ValueError, "must have 3 rows", linalg.eigh, ones(3, 3), ones(2, 2)),
        (ValueError, "does not broadcast", linalg.solve, ones(2, 3, 3), ones(4, 3, 1)),
        (ValueError, r"l \+ u \+ 1 rows", linalg.solve_banded, (1, 2), ones(3, 5), ones(5)),
        (ValueError, "mode is 'thin'", linalg.qr, ones(3, 3), "thin"),
        (ValueError, "UPLO is 'lower'", linalg.eigh, ones(3, 3), "lower"),
        (ValueError, "at least 0", linalg.pinv, ones(3, 3), -1),
        (ValueError, "does not broadcast", linalg.pinv, ones(2, 3, 3), ones(3)),
        (TypeError, "must be real", linalg.pinv, ones(2, 3, 3), ones(2) * 1j),
        (ValueError, "one of .'lhp'", linalg.schur, ones(3, 3), "real", None, False, "left"),
        (TypeError, "dtype (torch.)?float16", linalg.inv, ones(2, 2).astype("f2")),
        (TypeError, "integer dtype", linalg.lu_solve, (ones(2, 2), ones(2)), ones(2)),
        (TypeError, "integer dtype", linalg.matmul, ones(2).astype(int), ones(2).astype(int)),
    ]:
        with pytest.raises(error, match=message):
            kind.call(function, *arguments)


def test_a_batch_past_the_limit_is_refused_before_anything_is_allocated():
    with pytest.raises(ValueError, match="the limit is"):
        linalg.inv(numpy.broadcast_to(numpy.eye(100), (1 << 16, 1 << 15, 100, 100)))


def test_check_finite_is_scipys():
    with pytest.raises(ValueError, match="NaN or Inf"):
        linalg.cho_solve((numpy.eye(2), True), [1, numpy.nan])


def test_tensors_with_gradients_or_of_two_frameworks_are_refused():
    a = KINDS["torch"]().place(numpy.eye(2))
    with pytest.raises(TypeError, match="PyTorch and of NumPy are mixed"):
        linalg.solve(a, numpy.eye(2))
    with pytest.raises(ValueError, match="requires gradients"):
        linalg.solve(a, a.clone().requires_grad_())


def test_a_lazily_conjugated_tensor_counts_as_conjugated():
    a = KINDS["torch"]().place(numpy.array([[2j]]))
    assert linalg.inv(a.conj()).item() == 0.5j
    assert linalg.inv(a.conj().imag).item() == -0.5


def test_jax_is_refused_under_a_transformation_and_keeps_its_precision():
    jax = pytest.importorskip("jax")
    jax.config.update("jax_enable_x64", False)
    a = jax.numpy.eye(2, dtype=int) * 2
    assert linalg.inv(a).dtype == "float32"
    first, second = linalg.slogdet(a), linalg.slogdet(-a[:1, :1] // 2)
    assert (first.sign, second.sign, second.logabsdet, jax.numpy.zeros(())) == (1, -1, 0, 0)
    with pytest.raises(TypeError, match="under jit"):
        jax.jit(linalg.inv)(a)
