"""Cards and failures that the machine need not have, played by a stand-in for CUDA's runtime."""

import unittest

from running import DROP_IN, FOLDER, preloading, run, run_python

STAND_IN = FOLDER / "stand_in_cuda.so"
CAPABILITIES = {"generic": 90, "sm75": 75, "sm80": 80, "sm90": 90}


def card(**features):
    described = {f"STAND_IN_{name.upper()}": str(value) for name, value in features.items()}
    return {"LD_PRELOAD": str(STAND_IN), "GEMMLIB_TARGET": "gpu"} | described


@unittest.skipUnless(STAND_IN.exists(), "built without CUDA")
class StandIn(unittest.TestCase):
    def log_of(self, code, settings):
        result = run_python(
            f"    library = Library()\nif True:\n{code}", **settings, GEMMLIB_LOG="1"
        )
        self.assertEqual(result.returncode, 0, result.stderr[-2000:])
        return result.stderr

    def rows(self):
        """The settings of each target in this build, on a card that it suits."""
        built = run("sweep --rows", **card()).stdout.split()
        self.assertIn("generic", built)
        return {
            target: card(capability=capability) | {"GEMMLIB_TARGET": target}
            for target, capability in CAPABILITIES.items()
            if target in built
        }

    def test_a_small_slice_of_a_card_factors(self):
        code = """
            for letter in "sdcz":
                for m, n in (300, 300), (3000, 600), (9000, 300), (40000, 70):
                    assert library.factor(f"magma_{letter}getrf_native", m, n) == 0
                    assert library.factor(f"magma_{letter}geqrf2_gpu", m, n) == 0"""
        for multiprocessors, blocks in (14, 8), (10, 8), (16, 4), (6, 2), (2, 2):
            self.log_of(code, card(multiprocessors=multiprocessors, cluster_blocks=blocks))

    def test_a_card_without_memory_pools_has_workspace(self):
        code = """
            assert library.multiply("magma_sgemm", 4096) == 0
            assert library.factor("magma_dgeqrf2_gpu", 2000, 2000) == 0"""
        self.assertIn("no_memory_pool", self.log_of(code, card(pools=0)))

    def test_a_failed_launch_is_reported(self):
        code = "    assert library.factor('magma_dgetrf_native', 2000, 2000) == -116"
        for good in 0, 1, 7:
            self.assertIn("cannot launch", self.log_of(code, card(good_launches=good)))

    def test_after_a_failed_launch_the_drop_in_leaves_the_call_to_the_system(self):
        settings = preloading(**card(good_launches=0) | {"LD_PRELOAD": f"{DROP_IN} {STAND_IN}"})
        for routine in "dgemm", "dgesv", "dsyevd":
            result = run(f"lapack_program {routine} 400", **settings)
            self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
            self.assertIn(f"gemmlib left {routine}_ to the system: cannot ", result.stderr)

    def test_after_any_failure_the_drop_in_keeps_the_input_or_spoils_all_of_the_output(self):
        code = """
            a, info, (n,) = identity(2500), integers(1), by_address(2500)
            process.dpotrf_(b"L", n, a, n, info)
            diagonal = {str(entry) for entry in a[::2501]}
            print(info[0], *diagonal)"""
        for good in 2, 15, 30:
            settings = card(good_launches=good) | {"LD_PRELOAD": f"{DROP_IN} {STAND_IN}"}
            result = run_python(code, **preloading(**settings))
            self.assertIn("cannot launch", result.stderr)
            self.assertIn(result.stdout, ["0 1.0\n", "-116 nan\n"])

    def test_kernels_are_set_up_again_after_a_reset(self):
        code = """
            for _ in range(2):
                assert library.multiply("magmablas_dgemm", 3000) == 0
                assert library.magma_finalize() == process.cudaDeviceReset() == 0
                assert library.magma_init() == 0"""
        self.log_of(code, card())

    def test_a_new_queue_selects_its_device(self):
        code = """
            queue, device = ctypes.c_void_p(), integers(1)
            library.call("magma_queue_create_internal", 1, ctypes.byref(queue), b"", b"", 0)
            library.magma_getdevice(device)
            assert device[0] == 1"""
        self.log_of(code, card(devices=2))

    def test_every_tile_of_every_row_has_a_kernel(self):
        code = """
            names = [library.gemmlib_get_tunable_name(Int(i)) or b"" for i in range(200)]
            tiles = [name for name in names if b"gemm_speed" in name]
            for wanted in tiles:
                for tile in tiles:
                    library.call("gemmlib_set_tunable", tile, 100.0 if tile == wanted else 1e-6)
                before = process.stand_in_launches()
                assert library.multiply(f"magmablas_{wanted[:5].decode()}", 1024) == 0
                assert process.stand_in_launches() > before
            print(*(tile.decode() for tile in tiles), sep="\\n", file=__import__("sys").stderr)"""
        for settings in self.rows().values():
            log = self.log_of(code, settings | {"GEMMLIB_MATH": "native"}).splitlines()
            products = [line for line in log if line.startswith("gemmlib: magmablas_")]
            tiles = [line.split("_")[-1] for line in log if line[1:].startswith("gemm_speed")]
            self.assertGreaterEqual(len(tiles), 4)
            for tile, product in zip(tiles, products, strict=True):
                self.assertIn("_" + "x".join(tile.split("x")[:2]), product)

    def test_hopper_widens_single_precision_unless_math_is_native(self):
        code = """
            assert library.multiply("magmablas_cgemm", 700) == 0"""
        for target, settings in self.rows().items():
            for math in "auto", "native":
                log = self.log_of(code, settings | {"GEMMLIB_MATH": math})
                self.assertEqual("sm90_mma" in log, target == "sm90" and math == "auto", log)

    def test_drivers_take_cublas_where_the_table_prefers_it(self):
        code = """
            assert library.factor("magma_dgetrf_native", 3000, 3000) == 0
            a, b = (library.allocate(8 * 3000 * 3000) for _ in "ab")
            n, left, stored = 3000, 141, 131
            library.call("magma_dtrsm", left, LOWER, NO_TRANS, stored, n, n, 1.0, a, n, b, n, None)
            library.call("magma_dsyrk", LOWER, NO_TRANS, n, n, 1.0, a, n, 1.0, b, n, None)"""
        for target, settings in self.rows().items():
            log = self.log_of(code, settings).splitlines()
            for routine in "dgetrf_native", "dtrsm", "dsyrk":
                (line,) = (line for line in log if line.startswith(f"gemmlib: magma_{routine} "))
                self.assertEqual("cublas" in line, target != "sm90", line)
