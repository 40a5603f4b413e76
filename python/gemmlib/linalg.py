"""NumPy's and SciPy's dense linear algebra, for the arrays of PyTorch, CuPy, JAX and NumPy.

The last two axes of an argument are a matrix, and any before them are a batch, which broadcasts.
Results are of the arguments' kind, on their device and its current stream. Arguments are never
changed, so SciPy's `overwrite_` options and `lwork` have no effect. `check_finite` scans only
NumPy's arrays.

A function with a `check` argument waits for its work, and raises LinAlgError if a member has
failed. With `check=False` it does not wait, and returns LAPACK's `info` for each member after its
other results. That is 0 for success; a member with any other has no meaningful results.
"""

import operator
from typing import Any, Literal, NamedTuple, TypeVar, overload

from . import _core
from ._core import LinAlgError
from ._frameworks import Array, adopted
from ._selection import Sort, require_sort, selected

__all__ = [
    "EigResult", "EighResult", "LinAlgError", "QRResult", "SVDResult", "SlogdetResult",
    "cho_solve", "cholesky", "eig", "eigh", "eigvalsh", "inv", "lstsq", "lu_factor", "lu_solve",
    "matmul", "pinv", "qr", "schur", "slogdet", "solve", "solve_banded", "solve_triangular",
    "svd", "svdvals",
]  # fmt: skip


class EigResult(NamedTuple):
    eigenvalues: Array
    eigenvectors: Array


class EighResult(NamedTuple):
    eigenvalues: Array
    eigenvectors: Array


class QRResult(NamedTuple):
    Q: Array
    R: Array


class SlogdetResult(NamedTuple):
    sign: Array
    logabsdet: Array


class SVDResult(NamedTuple):
    U: Array
    S: Array
    Vh: Array


_Meaning = TypeVar("_Meaning")
_NOT_GIVEN: Any = object()
_TRANS: dict[object, int] = {0: 0, 1: 1, 2: 2, "N": 0, "T": 1, "C": 2}
_IS_UPPER: dict[object, bool] = {"L": False, "U": True, "l": False, "u": True}
_TYPES: dict[object, int] = {1: 1, 2: 2, 3: 3}
_IS_COMPLEX: dict[object, bool] = {"real": False, "complex": True, "r": False, "c": True}
_QR_MODES: dict[object, str] = {
    "reduced": "reduced", "complete": "complete", "r": "r", "raw": "raw",
    "economic": "reduced", "full": "complete",
}  # fmt: skip


def _option(name: str, value: object, meanings: dict[object, _Meaning]) -> _Meaning:
    if value not in meanings:
        raise ValueError(f"{name} is {value!r}; it must be one of {list(meanings)}")
    return meanings[value]


def _alone(results: tuple[Array, ...]) -> Array:
    return results[0] if len(results) == 1 else results


def _slice_of(subset: tuple[int, int], a: Array) -> slice:
    first, last = map(operator.index, subset)
    if a.ndim > 0 and not 0 <= first <= last < a.shape[-1]:
        raise ValueError(f"subset_by_index is {subset}; it must rise within 0 to {a.shape[-1] - 1}")
    return slice(first, last + 1)


def matmul(a: Array, b: Array, /) -> Array:
    """The product `a @ b`. An argument with one axis is a vector."""
    framework, a, b = adopted(a, b)
    return framework.scalar(_core.matmul(framework, a, b)[0])


def solve(a: Array, b: Array, *, check: bool = True) -> Array:
    """The x of `a @ x = b`, by LU with partial pivoting.

    A `b` with one axis is a vector, and any other is a batch of matrices. If `a` is one matrix, it
    is factored once, and has one `info`.
    """
    framework, a, b = adopted(a, b)
    return _alone(_core.solve(framework, a, b, bool(check)))


def inv(a: Array, *, check: bool = True) -> Array:
    """The inverse of a square matrix."""
    framework, a = adopted(a)
    return _alone(_core.inv(framework, a, bool(check)))


def cholesky(a: Array, /, *, upper: bool = False, check: bool = True) -> Array:
    """The L of `a = L @ L^H`, or the U of `a = U^H @ U`. Only that triangle of `a` is read."""
    framework, a = adopted(a)
    return _alone(_core.cholesky(framework, a, bool(upper), bool(check)))


def cho_solve(
    c_and_lower: tuple[Array, bool], b: Array, overwrite_b: bool = False, check_finite: bool = True
) -> Array:
    """The x of `a @ x = b`, given a Cholesky factor of `a` and whether it is the lower one."""
    c, lower = c_and_lower
    framework, c, b = adopted(c, b)
    if check_finite:
        framework.require_finite(c, b)
    return _core.cho_solve(framework, c, bool(lower), b)[0]


def lu_factor(
    a: Array, overwrite_a: bool = False, check_finite: bool = True, *, check: bool = True
) -> tuple[Array, ...]:
    """`lu` and `piv`: U with L below it, and the row that each row was exchanged with, from 0."""
    framework, a = adopted(a)
    if check_finite and check:
        framework.require_finite(a)
    lu, piv, *info = _core.lu_factor(framework, a, bool(check))
    return lu, piv - 1, *info


def lu_solve(
    lu_and_piv: tuple[Array, Array],
    b: Array,
    trans: int = 0,
    overwrite_b: bool = False,
    check_finite: bool = True,
) -> Array:
    """The x of `op(a) @ x = b`, given `lu_factor(a)`. `trans` is 0, 1 or 2 for a, a^T or a^H."""
    lu, piv = lu_and_piv
    framework, lu, piv, b = adopted(lu, piv, b)
    if check_finite:
        framework.require_finite(lu, b)
    return _core.lu_solve(framework, lu, piv + 1, b, _option("trans", trans, _TRANS))[0]


def solve_triangular(
    a: Array,
    b: Array,
    trans: int | str = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
    *,
    check: bool = True,
) -> Array:
    """The x of `op(a) @ x = b`, for one triangle of `a`. `trans` is 0, 1, 2, "N", "T" or "C"."""
    framework, a, b = adopted(a, b)
    if check_finite and check:
        framework.require_finite(a, b)
    options = _option("trans", trans, _TRANS), bool(lower), bool(unit_diagonal)
    return _alone(_core.solve_triangular(framework, a, b, *options, bool(check)))


def solve_banded(
    l_and_u: tuple[int, int],
    ab: Array,
    b: Array,
    overwrite_ab: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
    *,
    check: bool = True,
) -> Array:
    """The x of `a @ x = b`, where `a` has l diagonals below the main one and u above it.

    `ab[..., u + i - j, j]` is `a[..., i, j]`.
    """
    below, above = map(operator.index, l_and_u)
    framework, ab, b = adopted(ab, b)
    if check_finite and check:
        framework.require_finite(ab, b)
    return _alone(_core.solve_banded(framework, below, above, ab, b, bool(check)))


def slogdet(a: Array) -> SlogdetResult:
    """The determinant as `sign * exp(logabsdet)`. A singular matrix gives 0 and -inf."""
    framework, a = adopted(a)
    return SlogdetResult(*map(framework.scalar, _core.slogdet(framework, a)))


@overload
def qr(
    a: Array, mode: Literal["reduced", "complete"] = ..., *, pivoting: Literal[False] = ...
) -> QRResult: ...
@overload
def qr(a: Array, mode: str = ..., *, pivoting: bool = ...) -> Any: ...
def qr(a: Array, mode: str = "reduced", *, pivoting: bool = False) -> Any:
    """`a = Q @ R`. With `pivoting`, `a[..., P] = Q @ R`, and the columns P come last.

    Q has min(m, n) columns in the mode "reduced" or "economic", and m in "complete" or "full". The
    mode "r" gives only R, and "raw" gives the transpose of LAPACK's factors, and their tau.
    """
    framework, a = adopted(a)
    mode = _option("mode", mode, _QR_MODES)
    results = _core.qr(framework, a, mode, bool(pivoting))
    if pivoting:
        return *results[:-1], results[-1] - 1
    return _alone(results) if mode in ("r", "raw") else QRResult(*results)


def lstsq(
    a: Array, b: Array, rcond: float | None = None, *, check: bool = True
) -> tuple[Array, ...]:
    """`x`, `residuals`, `rank` and `s`: the x of least norm among those closest to `a @ x = b`.

    Singular values `s` up to `rcond` times the largest count as zero; the default is max(m, n)
    times the dtype's epsilon. `residuals` has the squared norm of each column of `b - a @ x`. It is
    empty unless m > n, and also for a single, checked matrix whose rank is under n.
    """
    framework, a, b = adopted(a, b)
    cutoff = None if rcond is None else float(rcond)
    x, misfit, rank, s, *info = _core.lstsq(framework, a, b, cutoff, bool(check))
    residuals = (abs(misfit) ** 2).sum(-2)
    if check and rank.ndim == 0 and rank < a.shape[-1]:
        residuals = residuals[:0]
    return x, residuals, framework.scalar(rank), s, *info


def pinv(
    a: Array,
    rcond: float | Array | None = None,
    hermitian: bool = False,
    *,
    rtol: float | Array | None = _NOT_GIVEN,
    check: bool = True,
) -> Array:
    """The pseudoinverse. Singular values up to `rcond`, or `rtol`, times the largest count as zero.

    The default is 1e-15 in double precision. In single precision, or with `rtol=None`, it is
    max(m, n) times the dtype's epsilon. An array of cutoffs broadcasts with the batch. With
    `hermitian`, only the lower triangle is read.
    """
    if rtol is not _NOT_GIVEN and rcond is not None:
        raise ValueError("give rcond or rtol, but not both")
    given = rcond if rtol is _NOT_GIVEN else rtol
    framework, a = adopted(a)
    cutoffs = None
    if isinstance(given, list | tuple) or getattr(given, "ndim", 0) > 0:
        given, cutoffs = None, framework.beside(a, given)[..., None]
    if given is not None and not given >= 0:
        raise ValueError(f"the cutoff is {given}; it must be at least 0")
    if hermitian:
        (a,) = _core.mirrored(framework, a)
    cutoff = None if given is None else float(given)
    is_default = rcond is None and rtol is _NOT_GIVEN
    return _alone(_core.pinv(framework, a, cutoff, cutoffs, is_default, bool(check)))


@overload
def eigh(
    a: Array,
    b: Array = ...,
    UPLO: str = ...,
    *,
    eigvals_only: Literal[False] = ...,
    check: Literal[True] = ...,
    **options: Any,
) -> EighResult: ...
@overload
def eigh(a: Array, b: Array = ..., UPLO: str = ..., **options: Any) -> Any: ...
def eigh(  # type: ignore[misc]  # the overloads abridge the options
    a: Array,
    b: Array = None,
    UPLO: str = "L",
    *,
    lower: bool = True,
    type: int = 1,
    eigvals_only: bool = False,
    subset_by_index: tuple[int, int] | None = None,
    overwrite_a: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
    check: bool = True,
) -> Any:
    """The rising eigenvalues w of a Hermitian matrix, and its eigenvectors v, as columns.

    Only the lower triangle is read, or with `UPLO="U"` or `lower=False` the upper one. With a
    positive definite `b`, the problem is `a v = w b v`, or `a b v = w v` if `type` is 2, or
    `b a v = w v` if it is 3. `subset_by_index` has the first and the last pair to keep, from 0.
    NaN and Inf are a member's failure, whatever `check_finite` is.
    """
    # The second argument is UPLO in NumPy, and b in SciPy.
    if isinstance(b, str):
        b, UPLO = None, b
    if b is None:
        framework, a = adopted(a)
    else:
        framework, a, b = adopted(a, b)
    kept = None if subset_by_index is None else _slice_of(subset_by_index, a)
    options = _option("UPLO", UPLO, _IS_UPPER) or not lower, _option("type", type, _TYPES)
    results = _core.eigh(framework, a, b, *options, not eigvals_only, bool(check))
    if kept:
        count = 1 if eigvals_only else 2
        results = *(each[..., kept] for each in results[:count]), *results[count:]
    return EighResult(*results) if check and not eigvals_only else _alone(results)


def eigvalsh(a: Array, b: Array = None, UPLO: str = "L", **options: Any) -> Array:
    """The eigenvalues of `eigh`, without the vectors. It takes the same options."""
    return eigh(a, b, UPLO, eigvals_only=True, **options)


@overload
def eig(a: Array, *, check: Literal[True] = ...) -> EigResult: ...
@overload
def eig(a: Array, *, check: bool) -> tuple[Array, ...]: ...
def eig(a: Array, *, check: bool = True) -> tuple[Array, ...]:
    """The eigenvalues of a square matrix, and its right eigenvectors, as columns of norm 1.

    Both are always complex. Above order 128 the call waits, even with `check=False`.
    """
    framework, a = adopted(a)
    results = _core.eig(framework, a, bool(check))
    return EigResult(*results) if check else results


def schur(
    a: Array,
    output: str = "real",
    lwork: int | None = None,
    overwrite_a: bool = False,
    sort: Sort | None = None,
    check_finite: bool = True,
    *,
    check: bool = True,
) -> tuple[Array, ...]:
    """T and Z of `a = Z @ T @ Z^H`, where Z is unitary and T upper triangular.

    A real T has a 2 x 2 block for each conjugate pair of eigenvalues, unless `output` is "complex".
    Above order 128 the call waits, even with `check=False`.

    With `sort` it always waits. The selected eigenvalues then come first, and their number is a
    third result. `sort` is "lhp" or "rhp" for a half plane, "iuc" or "ouc" for the inside or the
    outside of the unit circle, or a function of an eigenvalue. For a real T that gets the real
    part, and the imaginary one if it takes two arguments; a pair is selected if either value is.
    """
    if sort is not None:
        require_sort(sort)
    framework, a = adopted(a)
    if check_finite and check:
        framework.require_finite(a)
    results = _core.schur(framework, a, _option("output", output, _IS_COMPLEX), bool(check))
    if sort is None:
        return results
    t, z, *infos = results
    chosen = framework.beside(t, selected(t, sort))
    t, z, count, *more = _core.reordered(framework, t, z, chosen, bool(check))
    if not check:
        return t, z, count, infos[0] + (infos[0] == 0) * more[0] * (t.shape[-1] + 1)
    return t, z, int(count) if t.ndim == 2 else count


@overload
def svd(
    a: Array,
    full_matrices: bool = ...,
    compute_uv: Literal[True] = ...,
    hermitian: bool = ...,
    *,
    check: Literal[True] = ...,
) -> SVDResult: ...
@overload
def svd(
    a: Array,
    full_matrices: bool = ...,
    compute_uv: bool = ...,
    hermitian: bool = ...,
    *,
    check: bool = ...,
) -> Any: ...
def svd(
    a: Array,
    full_matrices: bool = True,
    compute_uv: bool = True,
    hermitian: bool = False,
    *,
    check: bool = True,
) -> Any:
    """U, S and Vh of `a = U @ diag(S) @ Vh`, with falling S; or without `compute_uv`, only S.

    U and Vh are square, or without `full_matrices` have min(m, n) vectors each. With `hermitian`,
    only the lower triangle is read.
    """
    framework, a = adopted(a)
    if hermitian:
        (a,) = _core.mirrored(framework, a)
    results = _core.svd(framework, a, bool(compute_uv), bool(full_matrices), bool(check))
    return SVDResult(*results) if compute_uv and check else _alone(results)


def svdvals(a: Array, /, *, check: bool = True) -> Array:
    """The singular values, in falling order."""
    return svd(a, compute_uv=False, check=check)
