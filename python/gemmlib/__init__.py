"""Dense linear algebra on NVIDIA GPUs, for the arrays of PyTorch, CuPy, JAX and NumPy."""

from pathlib import Path

from . import _core, linalg

__all__ = ["linalg", "target"]
__version__: str = _core.version

_LIBRARY_FOLDER = Path(_core.__file__).with_name("lib")
_core.set_library_folder(str(_LIBRARY_FOLDER))


def target() -> str:
    """Names the kernels that run on the current device, such as "sm90", or "cpu" without a GPU."""
    return _core.target()
