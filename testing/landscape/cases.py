"""Draws the benchmark's cases from a seed."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

# A case's size is the order of a square matrix with about as many entries.
BOUNDS = (2, 16, 100, 500, 2000, 6000, 16385)
# Of the four precisions, the largest sizes get only so many, which keeps a run short.
PRECISIONS_TRIED = (4, 4, 4, 4, 2, 1)
LONGEST_SIDE = 1_000_000
MOST_MEMBERS = 1_000_000
ENTRIES_IN_A_BATCH = 20_000_000

Shape = Callable[[random.Random, int], str]


def log_uniform(draws: random.Random, least: float, end: float) -> int:
    return int(math.exp(draws.uniform(math.log(least), math.log(max(end, least)))))


def thin_sides(draws: random.Random, size: int) -> tuple[int, int]:
    short = log_uniform(draws, 2, size)
    return min(size * size // short, LONGEST_SIDE), short


def square(_: random.Random, size: int) -> str:
    return f"-n {size}"


def vector(_: random.Random, size: int) -> str:
    return f"-n {min(size * size, 30_000_000)}"


def square_or_tall(draws: random.Random, size: int) -> str:
    long, short = draws.choice([(size, size), thin_sides(draws, size)])
    return f"-n {long},{short}"


def rectangle(draws: random.Random, size: int) -> str:
    tall = thin_sides(draws, size)
    rows, cols = draws.choice([(size, size), (size, size), tall, tall[::-1]])
    return f"-n {rows},{cols}"


def matrix_and_vector(draws: random.Random, size: int) -> str:
    return f"{rectangle(draws, size)} {draws.choice(['-NN', '-TN'])}"


def product(draws: random.Random, size: int) -> str:
    long, short = thin_sides(draws, size)
    sides = draws.choice([[size] * 3, [size] * 3, [size, size, short], [long, short, short]])
    draws.shuffle(sides)
    return f"-n {','.join(map(str, sides))} {draws.choice(['-NN', '-NT', '-TN'])}"


def triangle_and_block(draws: random.Random, size: int) -> str:
    other = draws.choice([size, log_uniform(draws, 2, size)])
    sides = draws.choice([f"{size},{other} -SL", f"{other},{size} -SR"])
    return f"-n {sides} {draws.choice(['-L', '-U'])}"


def rank_k(draws: random.Random, size: int) -> str:
    return f"-n {size},{size},{draws.choice([size, log_uniform(draws, 2, size)])}"


def system(draws: random.Random, size: int) -> str:
    return f"-n {size} --nrhs {draws.choice([1, log_uniform(draws, 2, size)])}"


def batch(draws: random.Random, size: int) -> str:
    most = min(ENTRIES_IN_A_BATCH // size**2, MOST_MEMBERS)
    # Half of the batches are full enough to measure the kernel, and not its launch.
    count = log_uniform(draws, draws.choice([1, max(most // 30, 1)]), most + 1)
    return f"-n {size} --batch {count}"


def tridiagonals(draws: random.Random, size: int) -> str:
    """One long system, or a batch of dominant ones. cuSPARSE takes no fewer than three rows."""
    order = max(size, 3)
    return draws.choice([f"-n {order**2} --batch 1", f"-n {order} --batch {order} --version 2"])


@dataclass(frozen=True)
class Routine:
    family: str
    tester: str  # after the precision's letter
    shape: Shape
    end: int = BOUNDS[-1]  # of its sizes
    flags: str = ""
    kinds: tuple[str, ...] = ("randn",)
    precisions: str = "sdcz"
    complex_tester: str = ""
    remark: str = ""

    @property
    def label(self) -> str:
        return self.tester.removesuffix("_gpu").removesuffix("_strided") + self.remark


ACTIVATIONS = ("softmax", "rbf", "gelu", "silu", "few_tiny", "lognormal", "sparse", "integer")
MOSTLY_NORMAL = ("randn", "randn", "randn", "graded", "lognormal")
ROUTINES = (
    Routine("blas", "axpy", vector, 6000),
    Routine("blas", "dot", vector, 2000, complex_tester="dotc"),
    Routine("blas", "nrm2", vector, 2000),
    Routine("blas", "gemv", matrix_and_vector),
    Routine("blas", "symv", square, complex_tester="hemv"),
    Routine("blas", "trsv", square),
    Routine("blas", "gemm", product),
    Routine("blas", "gemm", product, kinds=ACTIVATIONS, remark=", real data"),
    Routine("blas", "symm", triangle_and_block, 6000, complex_tester="hemm"),
    Routine("blas", "syrk", rank_k, complex_tester="herk"),
    Routine("blas", "trsm", triangle_and_block),
    Routine("blas", "trmm", triangle_and_block, 6000),
    Routine("factor", "getrf_gpu", square_or_tall, kinds=MOSTLY_NORMAL),
    Routine("factor", "gesv_gpu", system, 6000),
    Routine("factor", "getri_gpu", square, 2000),
    Routine("factor", "potrf_gpu", square),
    Routine("factor", "posv_gpu", system, 6000),
    Routine("factor", "potri_gpu", square, 2000),
    Routine("factor", "sytrf_gpu", square, 6000, precisions="sd"),
    Routine("factor", "geqrf_gpu", square_or_tall, 10000, "--version 2", MOSTLY_NORMAL),
    Routine("factor", "orgqr_gpu", square_or_tall, 2000, complex_tester="ungqr_gpu"),
    Routine("factor", "gels_gpu", square_or_tall, 2000),
    Routine("batched", "gemm_batched", batch, 2000, "--version 2"),
    Routine("batched", "trsm_batched", batch, 500),
    Routine("batched", "getrf_batched", batch, 2000, "--version 2"),
    Routine("batched", "getrs_batched", batch, 500, "--version 2"),
    Routine("batched", "getri_batched", batch, 500, "--version 2"),
    Routine("batched", "potrf_batched", batch, 2000, "--version 2"),
    Routine("batched", "geqrf_batched", batch, 500, "--version 2"),
    Routine("batched", "gtsv_batched_strided", tridiagonals, 2000),
    Routine("spectral", "syevd_gpu", square, 6000, "-JV", complex_tester="heevd_gpu"),
    Routine("spectral", "syev_batched", batch, 2000, "--version 2", complex_tester="heev_batched"),
    Routine("spectral", "gesdd", square, 2000, "--jobu s"),
    Routine("spectral", "geev", square, 2000, "-RV"),
)


@dataclass(frozen=True)
class Case:
    routine: Routine
    precision: str
    size_class: int  # it lies between this bound and the next
    command: str


def draw_cases(seed: int) -> Iterator[Case]:
    """A case depends only on the seed and its place, so a filter does not change it."""
    for routine in ROUTINES:
        for size_class, least in enumerate(bound for bound in BOUNDS if bound < routine.end):
            draws = random.Random(f"{seed} {routine.label} {size_class}")
            count = min(PRECISIONS_TRIED[size_class], len(routine.precisions))
            for precision in sorted(draws.sample(routine.precisions, count), key="sdcz".index):
                size = log_uniform(draws, least, min(BOUNDS[size_class + 1], routine.end))
                tester = (routine.complex_tester if precision in "cz" else "") or routine.tester
                words = (
                    f"testing_{precision}{tester} {routine.shape(draws, size)} {routine.flags}"
                    f" --matrix {draws.choice(routine.kinds)} --seed {seed}"
                    f" --runs {7 if size < 500 else 3}"
                )
                yield Case(routine, precision, size_class, " ".join(words.split()))
