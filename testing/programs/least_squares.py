"""NumPy's and SciPy's lstsq on matrices whose singular triplets are known. Prints each failure."""

import itertools

import numpy as np
import scipy.linalg

RANDOM = np.random.default_rng(1)


def random(kind, *shape):
    real, imaginary = RANDOM.standard_normal((2, *shape))
    return real + 1j * imaginary if kind in "FD" else real


def columns(kind, rows, count):
    """Orthonormal ones: the first of a reflection."""
    v = random(kind, rows)
    return (np.eye(rows) - 2 * np.outer(v, v.conj()) / np.vdot(v, v))[:, :count]


for kind, (m, n), rank in itertools.product("fdFD", [(70, 40), (40, 40), (40, 70)], [40, 25, 0]):
    u, v, b = columns(kind, m, 40), columns(kind, n, 40), random(kind, m, 3)
    # Those beyond the rank are under rcond, and far over the rounding errors.
    values = np.where(np.arange(40) < rank, np.linspace(2, 1, 40), 1e-3 if rank else 0)
    a = np.einsum("ik,k,jk", u, values, v.conj())
    x = np.einsum("ik,k,jk,jl", v[:, :rank], 1 / values[:rank], u[:, :rank].conj(), b)
    squares = (abs(b - np.einsum("ij,jk", a, x)) ** 2).sum(axis=0) if m > n == rank else []
    for solve in np.linalg.lstsq, scipy.linalg.lstsq:
        found = solve(a.astype(kind), b.astype(kind), 1e-2)
        for name, got, wanted in zip("xers", found, (x, squares, rank, values), strict=True):
            bound = max(m, n) * np.finfo(kind).eps * np.max(np.abs(wanted), initial=0)
            if np.shape(got) != np.shape(wanted) or not np.all(np.abs(got - wanted) <= bound):
                print(solve.__module__, kind, m, n, rank, name)
