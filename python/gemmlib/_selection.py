"""Which eigenvalues of a Schur form SciPy's `sort` selects."""

import inspect
from collections.abc import Callable
from typing import TypeAlias

import numpy

from ._frameworks import Array

Sort: TypeAlias = str | Callable[..., object]

REGIONS: dict[str, Callable[[complex], bool]] = {
    "lhp": lambda value: value.real < 0,
    "rhp": lambda value: value.real >= 0,
    "iuc": lambda value: abs(value) <= 1,
    "ouc": lambda value: abs(value) > 1,
}


def require_sort(sort: Sort) -> None:
    if not callable(sort) and sort not in list(REGIONS):
        raise ValueError(f"sort is {sort!r}; it must be a function, or one of {list(REGIONS)}")


def _test_for(sort: Sort, is_real: bool) -> Callable[[complex], object]:
    if isinstance(sort, str):
        return REGIONS[sort]
    if not is_real:
        return sort
    if len(inspect.signature(sort).parameters) == 1:
        return lambda value: sort(value.real)
    return lambda value: sort(value.real, value.imag)


def selected(form: Array, sort: Sort) -> Array:
    """NumPy's array of 1 for each selected value on the diagonal, and 0 for the others."""
    below, diagonal, above = (numpy.array(form.diagonal(k, -2, -1).tolist()) for k in (-1, 0, 1))
    values = diagonal.astype(complex)
    if values.size > 0:
        parts = 1j * numpy.sqrt(abs(below)) * numpy.sqrt(abs(above))
        values[..., :-1] += parts
        values[..., 1:] -= parts
    test = _test_for(sort, diagonal.dtype.kind != "c")
    marks = [bool(test(value)) for value in values.ravel().tolist()]
    return numpy.array(marks, numpy.int32).reshape(form.shape[:-1])
