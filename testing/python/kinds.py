"""Moves NumPy's arrays to each framework and back."""

from collections.abc import Callable
from dataclasses import dataclass

import gemmlib
import numpy
import pytest
from numpy.lib.array_utils import byte_bounds


@dataclass
class Kind:
    place: Callable
    fetch: Callable
    device_of: Callable = lambda array: None
    has_strides: bool = True

    def call(self, function, *arguments, **options):
        """Checks that the results are of this kind and that no argument changes. Gives NumPy's."""
        placed = []

        def place(argument):
            if isinstance(argument, tuple):
                return tuple(map(place, argument))
            if not isinstance(argument, numpy.ndarray):
                return argument
            placed.append((self.place(argument), argument.copy()))
            return placed[-1][0]

        def fetch(result):
            first = placed[0][0]
            assert isinstance(result, type(first)) or isinstance(first, numpy.ndarray)
            assert self.device_of(result) == self.device_of(first)
            return self.fetch(result)

        results = function(*place(arguments), **options)
        for array, original in placed:
            numpy.testing.assert_array_equal(self.fetch(array), original)
        return tuple(map(fetch, results)) if isinstance(results, tuple) else fetch(results)


def memory_of(array):
    """A copy of all that an array spans, and its first entry's place in that."""
    low, high = byte_bounds(array)
    lowest = array[tuple(slice(None, None, -1 if step < 0 else 1) for step in array.strides)]
    span = numpy.lib.stride_tricks.as_strided(
        lowest, [(high - low) // array.itemsize], [array.itemsize]
    )
    return span.copy(), (array.ctypes.data - low) // array.itemsize


def needs_gpu():
    if gemmlib.target() == "cpu":
        pytest.skip("needs a GPU")


def of_numpy():
    return Kind(lambda array: array, numpy.asarray)


def of_torch(device):
    if device == "cuda":
        needs_gpu()
    torch = pytest.importorskip("torch")

    def place(array):
        if array.size <= 1 or min(array.strides) < 0:
            return torch.tensor(array.copy(), device=device)
        steps = [step // array.itemsize for step in array.strides]
        return torch.tensor(memory_of(array)[0], device=device).as_strided(array.shape, steps)

    return Kind(place, lambda tensor: tensor.cpu().numpy(), lambda tensor: tensor.device)


def of_cupy():
    needs_gpu()
    cupy = pytest.importorskip("cupy")

    def place(array):
        if array.size <= 1:
            return cupy.asarray(array)
        span, first = memory_of(array)
        start = cupy.asarray(span).data + first * array.itemsize
        return cupy.ndarray(array.shape, array.dtype, start, array.strides)

    return Kind(place, cupy.asnumpy, lambda array: array.device.id)


def of_jax():
    jax = pytest.importorskip("jax")
    jax.config.update("jax_enable_x64", True)
    return Kind(jax.device_put, numpy.asarray, lambda array: array.device, has_strides=False)


KINDS = {
    "numpy": of_numpy,
    "staged": of_numpy,
    "torch": lambda: of_torch("cpu"),
    "torch on a GPU": lambda: of_torch("cuda"),
    "cupy": of_cupy,
    "jax": of_jax,
}
