import itertools

import numpy
import pytest
from gemmlib import _core
from kinds import KINDS


@pytest.fixture(params=KINDS)
def kind(request):
    """Each kind of array, on each device that it can use here."""
    _core.stage_always(request.param == "staged")
    yield KINDS[request.param]()
    _core.stage_always(False)


@pytest.fixture(params=["float32", "float64", "complex64", "complex128"])
def dtype(request):
    return numpy.dtype(request.param)


@pytest.fixture
def draw(dtype):
    """draw(*shape) gives a seeded Gaussian array."""
    seeds = itertools.count()

    def gaussian(*shape):
        real, imaginary = numpy.random.default_rng(next(seeds)).standard_normal((2, *shape))
        return numpy.asarray(real + 1j * imaginary if dtype.kind == "c" else real, dtype)

    return gaussian
