"""What the binding asks of each framework: views, streams, and memory for the results."""

import sys
from abc import ABC, abstractmethod
from functools import cache
from typing import Any, TypeAlias

import numpy

Array: TypeAlias = Any
"""An array of PyTorch, CuPy, JAX or NumPy. They have no class in common."""

Shape: TypeAlias = tuple[int, ...]

# The binding names a dtype by its place here.
DTYPES = "float32", "float64", "complex64", "complex128", "int32"


class Framework(ABC):
    name: str
    waits = False  # whether a call must finish before the framework may go on

    def __init__(self, module: Any) -> None:
        self.module = module
        self.dtypes = [getattr(module, name) for name in DTYPES]

    def adopt(self, array: Any) -> Array:
        """The caller's argument, in a form that can be exported."""
        return array

    @abstractmethod
    def export(self, array: Array) -> object:
        """A DLPack capsule or an object that has one, with no wait and no change of stream."""

    def stream(self, device: int) -> int:
        return 0

    def dtype_for_integers(self) -> int:
        return DTYPES.index("float64")

    @abstractmethod
    def empty(self, like: Array, shape: Shape, dtype: int) -> Array:
        """A row-major array on the same device."""

    def compact(self, array: Array, shape: Shape, dtype: int) -> Array:
        """A row-major copy, broadcast and converted."""
        copy = self.empty(array, shape, dtype)
        copy[...] = array
        return copy

    def beside(self, like: Array, values: Any) -> Array:
        """This framework's array of some values, on the same device."""
        return self.module.asarray(values, device=like.device)

    def require_finite(self, *arrays: Array) -> None:
        """SciPy's check_finite. Arrays that may be on a GPU are not scanned."""
        return

    def scalar(self, array: Array) -> Array:
        """What the framework's own functions return for an array that may have no axes."""
        return array


class NumPy(Framework):
    name = "NumPy"

    def adopt(self, array: Any) -> Array:
        array = numpy.asarray(array)
        # DLPack counts strides in whole entries, of the machine's byte order.
        is_whole = array.flags.forc or not any(step % array.itemsize for step in array.strides)
        if is_whole and array.flags.aligned and array.dtype.isnative:
            return array
        return array.astype(array.dtype.newbyteorder("="))

    def export(self, array: Array) -> object:
        return array

    def empty(self, like: Array, shape: Shape, dtype: int) -> Array:
        return numpy.empty(shape, self.dtypes[dtype])

    def beside(self, like: Array, values: Any) -> Array:
        return self.adopt(values)

    def require_finite(self, *arrays: Array) -> None:
        if not all(numpy.isfinite(array).all() for array in arrays if array.dtype.kind in "fc"):
            raise ValueError("an array has NaN or Inf")

    def scalar(self, array: Array) -> Array:
        return array[()]


class PyTorch(Framework):
    name = "PyTorch"

    def adopt(self, array: Any) -> Array:
        if array.requires_grad:
            raise ValueError(
                "a tensor requires gradients, which gemmlib does not compute; pass tensor.detach()"
            )
        # DLPack has no place for these flags.
        return array.resolve_conj().resolve_neg() if array.is_conj() or array.is_neg() else array

    def export(self, array: Array) -> object:
        return self.module.to_dlpack(array)

    def stream(self, device: int) -> int:
        # torch.cuda.current_stream makes an object, which takes several microseconds.
        return int(self.module._C._cuda_getCurrentRawStream(device))

    def empty(self, like: Array, shape: Shape, dtype: int) -> Array:
        return like.new_empty(shape, dtype=self.dtypes[dtype])


class CuPy(Framework):
    name = "CuPy"

    def export(self, array: Array) -> object:
        return array.__dlpack__(stream=-1)

    def stream(self, device: int) -> int:
        return int(self.module.cuda.get_current_stream(device).ptr)

    def empty(self, like: Array, shape: Shape, dtype: int) -> Array:
        with like.device:
            return self.module.empty(shape, self.dtypes[dtype])

    def compact(self, array: Array, shape: Shape, dtype: int) -> Array:
        with array.device:
            return super().compact(array, shape, dtype)

    def beside(self, like: Array, values: Any) -> Array:
        with like.device:
            return self.module.asarray(values)


class Jax(Framework):
    """JAX lends no stream. Its arrays are ready for the default one once they are exported."""

    name = "JAX"
    waits = True

    def adopt(self, array: Any) -> Array:
        if isinstance(array, sys.modules["jax"].core.Tracer):
            raise TypeError(
                "gemmlib needs concrete arrays, so it cannot run under jit, grad or vmap"
            )
        return array

    def export(self, array: Array) -> object:
        return array.__dlpack__()

    def dtype_for_integers(self) -> int:
        return DTYPES.index(self.module.result_type(float).name)

    def empty(self, like: Array, shape: Shape, dtype: int) -> Array:
        # Reshaping makes a buffer that no constant shares, so we may still write to it.
        fresh = self.module.zeros(shape or (1,), self.dtypes[dtype], device=like.device)
        return fresh.reshape(shape)

    def compact(self, array: Array, shape: Shape, dtype: int) -> Array:
        converted = array.astype(self.dtypes[dtype])
        return self.module.broadcast_to(converted, shape).ravel().reshape(shape)


@cache
def framework_of(kind: type) -> Framework:
    """Lists and whatever else NumPy can convert count as its own."""
    for package, name, framework, namespace in (
        ("torch", "Tensor", PyTorch, "torch"),
        ("cupy", "ndarray", CuPy, "cupy"),
        ("jax", "Array", Jax, "jax.numpy"),
        ("jax.core", "Tracer", Jax, "jax.numpy"),
    ):
        if package in sys.modules and issubclass(kind, getattr(sys.modules[package], name)):
            return framework(sys.modules[namespace])
    return NumPy(numpy)


def adopted(first: Any, *others: Any) -> tuple[Any, ...]:
    """The framework of some arguments, and then each of them."""
    framework = framework_of(first.__class__)
    arrays = [framework.adopt(first)]
    for other in others:
        if (name := framework_of(other.__class__).name) != framework.name:
            raise TypeError(
                f"arrays of {framework.name} and of {name} are mixed;"
                " all must be of one framework, and on one device"
            )
        arrays.append(framework.adopt(other))
    return framework, *arrays
