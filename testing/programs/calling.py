"""Calls the library through ctypes, for the tests that need a process of their own."""

import ctypes
import os

from running import DROP_IN, IS_ILP64

Int = ctypes.c_int64 if IS_ILP64 else ctypes.c_int32
NO_TRANS = 111
LOWER = 122
process = ctypes.CDLL(None)


class Library(ctypes.CDLL):
    def __init__(self):
        super().__init__(str(DROP_IN).replace("_lapack.so", ".so"))
        self.gemmlib_get_tunable_name.restype = ctypes.c_char_p
        assert self.magma_init() == 0

    def call(self, name, *arguments):
        """Returns the code of the error that the call reports, or 0."""
        types = {int: Int, float: ctypes.c_double}
        self[name](*(types.get(type(each), lambda same: same)(each) for each in arguments))
        return self.gemmlib_last_error()

    def allocate(self, size):
        pointer = ctypes.c_void_p()
        assert self.magma_malloc(ctypes.byref(pointer), ctypes.c_size_t(size)) == 0
        return pointer

    def multiply(self, name, n):
        """A product of whatever lies in new memory."""
        a, b, c = (self.allocate(16 * n * n) for _ in range(3))
        real = ctypes.c_float if name[-5] in "sc" else ctypes.c_double
        fields = [("x", real), ("y", real)]
        one = (
            real if name[-5] in "sd" else type("Pair", (ctypes.Structure,), {"_fields_": fields})
        )(1)
        return self.call(name, NO_TRANS, NO_TRANS, n, n, n, one, a, n, b, n, one, c, n, None)

    def factor(self, name, m, n):
        """LU or QR of whatever lies in new memory."""
        return self.call(name, m, n, self.allocate(16 * m * n), m, doubles(2 * n), integers(1))

    def solves(self, n):
        a, x = identity(n), doubles(n)
        x[-1] = 3
        return (
            self.call("magma_dgesv", n, 1, a, n, integers(n), x, n, integers(1)) == 0 and x[-1] == 3
        )


def doubles(count):
    return (ctypes.c_double * count)()


def integers(count):
    return (Int * count)()


def identity(n):
    a = doubles(n * n)
    a[:: n + 1] = [1] * n
    return a


def by_address(*values):
    return [ctypes.byref(Int(value)) for value in values]


def holds_in_a_child(condition):
    """The child has a minute, so that a hang is a failure."""
    if (child := os.fork()) == 0:
        process.alarm(60)
        os._exit(0 if condition() else 1)
    return os.waitpid(child, 0)[1] == 0


def runs_openmp():
    work = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda _: None)
    ctypes.CDLL("libgomp.so.1").GOMP_parallel(work, None, 4, 0)
    return True
