"""Layouts, test matrices and comparisons."""

import itertools

import numpy


def transposed(a):
    return a.swapaxes(-1, -2) if a.ndim > 1 else a


def adjoint(a):
    return transposed(a).conj()


def padded(a):
    inside = tuple(slice(1, size + 1) for size in a.shape)
    whole = numpy.full([size + 2 for size in a.shape], -7, a.dtype)
    whole[inside] = a
    return whole[inside]


LAYOUTS = {
    "row-major": numpy.ascontiguousarray,
    "column-major": lambda a: transposed(transposed(a).copy()),
    "Fortran": numpy.asfortranarray,
    "padded": padded,
    "padded columns": lambda a: transposed(padded(transposed(a))),
    "every other": lambda a: a.repeat(2, -1)[..., ::2],
    "reversed": lambda a: numpy.flip(numpy.flip(a).copy()),
    "reversed batch": lambda a: a[::-1].copy()[::-1],
}
BATCHES = (), (3,), (2, 3), (1,), (0,)
SHAPES = (7, 7), (9, 4), (4, 9), (1, 1), (40, 37), (0, 0), (3, 0), (0, 3)
ORDERS = 6, 1, 37, 0, 2


def cases(kind, sizes):
    """Every layout with three batches and sizes, so that each of those meets several layouts."""
    if not kind.has_strides:  # and each new shape makes it compile
        return [
            (LAYOUTS["row-major"], batch, size) for batch, size in zip(BATCHES, sizes, strict=False)
        ]
    layouts = [layout for layout in LAYOUTS.values() for _ in range(3)]
    plain = itertools.product([LAYOUTS["row-major"]], BATCHES[:2], sizes)
    return [*plain, *zip(layouts, itertools.cycle(BATCHES), itertools.cycle([*sizes, sizes[0]]))]


def dominant(a):
    return a + numpy.eye(a.shape[-1], dtype=a.dtype) * 4 * a.shape[-1] ** 0.5


def definite(a):
    return a @ adjoint(a) + numpy.eye(a.shape[-1], dtype=a.dtype) * a.shape[-1]


def spoiled(a, keeps_lower, diagonal=0):
    """NaN in the triangle that must not be read."""
    is_kept = numpy.tri(a.shape[-1], k=-diagonal, dtype=bool)
    return numpy.where(is_kept if keeps_lower else is_kept.T, a, numpy.nan).astype(a.dtype)


def each_member(function, *arrays):
    """The results of a function that takes no batches, with the members' places."""
    batch = arrays[0].shape[:-2]
    return [(at, function(*(array[at] for array in arrays))) for at in numpy.ndindex(batch)]


def assert_close(actual, expected, condition=1):
    """Within 30 n eps of the largest entry, times a condition number, and of the same type."""
    expected = numpy.asarray(expected)
    assert (actual.shape, actual.dtype) == (expected.shape, expected.dtype)
    if expected.size:
        order = max(expected.shape[-2:], default=1)
        bound = 30 * order * numpy.finfo(expected.dtype).eps * condition * abs(expected).max()
        assert abs(actual - expected).max() <= bound


def assert_orthonormal(q):
    identity = numpy.eye(q.shape[-1], dtype=q.dtype)
    assert_close(adjoint(q) @ q, numpy.broadcast_to(identity, (*q.shape[:-2], *identity.shape)))


def condition_of(a):
    return numpy.linalg.cond(a).max() if a.size else 1
