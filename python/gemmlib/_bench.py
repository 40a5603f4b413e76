"""A short comparison with the installed framework's own linear algebra."""

import importlib
import importlib.util
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy

from . import __version__, linalg, target
from ._frameworks import Array

# The members of a batch and their order. The last is a step of the Shampoo optimizer.
SIZES_ON_A_GPU = (1, 32), (1000, 32), (1, 2048), (256, 512)
SIZES_ON_THE_CPU = (1, 32), (100, 32), (4, 128)
LONGEST_REPEATED = 0.5  # seconds
LONGEST_WARMING = 3


@dataclass
class Peer:
    package: Any
    linalg: Any
    matmul: Callable[[Array, Array], Array]
    place: Callable[[Array], Array]
    wait: Callable[[Any], object]


def imported(name: str) -> Any:
    return importlib.import_module(name) if importlib.util.find_spec(name) else None


def installed_peer(has_gpu: bool) -> Peer:
    """The first framework that can use the GPU, or else NumPy."""
    if has_gpu and (torch := imported("torch")) and torch.cuda.is_available():
        place = partial(torch.as_tensor, device="cuda")
        return Peer(torch, torch.linalg, torch.matmul, place, lambda _: torch.cuda.synchronize())
    if has_gpu and (cupy := imported("cupy")):
        device = cupy.cuda.Device()
        return Peer(cupy, cupy.linalg, cupy.matmul, cupy.asarray, lambda _: device.synchronize())
    if has_gpu and (jax := imported("jax")) and jax.default_backend() == "gpu":
        matmul = partial(jax.numpy.matmul, precision="highest")
        return Peer(jax, jax.numpy.linalg, matmul, jax.numpy.asarray, jax.block_until_ready)
    return Peer(numpy, numpy.linalg, numpy.matmul, numpy.asarray, lambda _: None)


def inverse_fourth_root(library: Any, matmul: Callable[[Array, Array], Array], x: Array) -> Array:
    w, v = library.eigh(x)
    return matmul(v * w[..., None, :] ** -0.25, v.swapaxes(-1, -2))


def tasks(
    library: Any, matmul: Callable[[Array, Array], Array], a: Array, definite: Array
) -> Iterator[tuple[str, Callable[[], object]]]:
    yield "matmul", partial(matmul, a, a)
    yield "solve", partial(library.solve, a, definite[..., :1])
    yield "inv", partial(library.inv, a)
    yield "cholesky", partial(library.cholesky, definite)
    yield "qr", partial(library.qr, a)
    yield "eigh", partial(library.eigh, definite)
    yield "svd", partial(library.svd, a[:8])
    yield "x^(-1/4)", partial(inverse_fourth_root, library, matmul, definite)


def seconds(task: Callable[[], object], peer: Peer) -> float:
    """The median of a few calls, after one that warms up. A very long one needs no warming."""
    times: list[float] = []
    while len(times) < 2 or (len(times) < 10 and sum(times[1:]) < LONGEST_REPEATED):
        start = time.perf_counter()
        peer.wait(task())
        times.append(time.perf_counter() - start)
        if times[0] > LONGEST_WARMING:
            return times[0]
    return statistics.median(times[1:])


def main() -> None:
    has_gpu = target() != "cpu"
    peer = installed_peer(has_gpu)
    print(
        f"gemmlib {__version__} on {target()}, beside",
        peer.package.__name__,
        peer.package.__version__,
    )
    print("The matrices are float32, and svd takes at most 8 members.")
    print(f"{'function':10}{'members':>8}{'order':>7}{'ours, ms':>11}{'peer, ms':>11}{'ratio':>7}")
    random = numpy.random.default_rng()
    for count, order in SIZES_ON_A_GPU if has_gpu else SIZES_ON_THE_CPU:
        a = peer.place(random.standard_normal((count, order, order), numpy.float32))
        identity = peer.place(numpy.eye(order, dtype=numpy.float32))
        definite = peer.matmul(a, a.swapaxes(-1, -2)) / order + identity
        for (name, ours), (_, theirs) in zip(
            tasks(linalg, linalg.matmul, a, definite),
            tasks(peer.linalg, peer.matmul, a, definite),
            strict=True,
        ):
            own, other = 1e3 * seconds(ours, peer), 1e3 * seconds(theirs, peer)
            print(
                f"{name:10}{count:8}{order:7}{own:11.3f}{other:11.3f}{other / own:7.2f}", flush=True
            )
