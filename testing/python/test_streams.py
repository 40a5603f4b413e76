"""Stream order, graphs and devices. A stream is kept busy, so work on any other comes too early."""

import numpy
import pytest
from checks import definite
from gemmlib import linalg
from kinds import needs_gpu

BUSY_CYCLES = 500_000_000
MATRICES = definite(numpy.random.default_rng(1).standard_normal((2, 4, 48, 48)))

# Each gives a result that is unique.
UNCHECKED = {
    "matmul": lambda a: linalg.matmul(a, a),
    "solve": lambda a: linalg.solve(a, a[0], check=False)[0],
    "inv": lambda a: linalg.inv(a, check=False)[0],
    "cho_solve": lambda a: linalg.cho_solve((linalg.cholesky(a, check=False)[0], True), a[0]),
    "lu_solve": lambda a: linalg.lu_solve(linalg.lu_factor(a, check=False)[:2], a[0]),
    "solve_triangular": lambda a: linalg.solve_triangular(a, a[0], check=False)[0],
    "solve_banded": lambda a: linalg.solve_banded((2, 1), a[:, :4], a, check=False)[0],
    "slogdet": lambda a: linalg.slogdet(a)[1],
    "qr": lambda a: abs(linalg.qr(a, pivoting=True)[0]),
    "lstsq": lambda a: linalg.lstsq(a[..., :9], a[..., 9:], check=False)[0],
    "pinv": lambda a: linalg.pinv(a, check=False)[0],
    "eigh": lambda a: linalg.eigh(a, check=False)[0],
    "eig": lambda a: abs(linalg.eig(a, check=False)[0]).sum(-1),
    "schur": lambda a: (linalg.schur(a, check=False)[0] ** 2).sum((-1, -2)),
    "svd": lambda a: linalg.svd(a, check=False)[1],
}
each_function = pytest.mark.parametrize("function", UNCHECKED.values(), ids=UNCHECKED)


@pytest.fixture
def torch():
    needs_gpu()
    return pytest.importorskip("torch")


def assert_is_of_the_second(function, result):
    expected = function(MATRICES[1])
    assert abs(result - expected).max() <= 1e-8 * abs(expected).max()


@each_function
def test_torchs_current_stream_is_kept_and_not_waited_for(torch, function):
    a, second = torch.tensor(MATRICES, device="cuda")
    with torch.cuda.stream(stream := torch.cuda.Stream()):
        function(a).clone()
        torch.cuda._sleep(BUSY_CYCLES)
        result = function(a.copy_(second)).clone()
        assert not stream.query()
        assert_is_of_the_second(function, result.cpu().numpy())


@each_function
def test_a_graph_replays_on_new_data(torch, function):
    a, second = torch.tensor(MATRICES, device="cuda")
    function(a)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        result = function(a)
    a.copy_(second)
    graph.replay()
    assert_is_of_the_second(function, result.cpu().numpy())


@each_function
def test_cupys_current_stream_is_kept_and_not_waited_for(function):
    needs_gpu()
    cupy = pytest.importorskip("cupy")
    loop = "long long start = clock64(); while (clock64() - start < cycles) {}"
    spin = cupy.RawKernel(f'extern "C" __global__ void spin(long long cycles) {{ {loop} }}', "spin")
    with cupy.cuda.Stream(non_blocking=True) as stream:
        a, second = cupy.asarray(MATRICES)
        function(a).copy()
        spin((1,), (1,), (numpy.int64(BUSY_CYCLES),))
        a[...] = second
        result = function(a).copy()
        assert not stream.done
        assert_is_of_the_second(function, result.get())


def test_jaxs_pending_work_comes_first():
    jax = pytest.importorskip("jax")
    ones = jax.numpy.ones((1500, 1500), "float32")
    pending = jax.numpy.eye(3, dtype="float32") * (ones @ ones)[0, 0]
    numpy.testing.assert_allclose(linalg.eigvalsh(pending), [1500] * 3, 1e-6)


def test_tensors_on_two_devices_are_refused(torch):
    with pytest.raises(ValueError, match="a is on GPU 0, but b is on the host"):
        linalg.solve(torch.eye(2, device="cuda:0"), torch.eye(2))
