"""tools/gpu_target.sh, with stand-ins for nvidia-smi and nvcc."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[1] / "gpu_target.sh"


def resolve(target, installed="", has_nvcc=True):
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "bin")
        folder.mkdir()
        for name in ["nvidia-smi", "nvcc"] if has_nvcc else ["nvidia-smi"]:
            (folder / name).write_text(f"#!/bin/sh\nprintf '{installed}'\n")
            (folder / name).chmod(0o755)
        settings = {"PATH": f"{folder}:{os.environ['PATH']}", "CUDADIR": root}
        done = subprocess.run(
            [SCRIPT, target], env=settings, capture_output=True, text=True, check=False
        )
    return done.stdout.strip() if done.returncode == 0 else f"error: {done.stdout}{done.stderr}"


class GpuTarget(unittest.TestCase):
    def test_magmas_spellings(self):
        self.assertEqual(resolve("hopper TURING sm_90"), "sm_75 sm_90")
        self.assertEqual(resolve("Blackwell, Ada;Ampere"), "sm_80 sm_86 sm_89 sm_100 sm_120")
        self.assertEqual(resolve("None", installed="9.0\\n", has_nvcc=False), "none")

    def test_unset_means_the_installed_gpus(self):
        self.assertEqual(resolve("", installed="9.0\\n8.6\\n9.0\\n"), "sm_86 sm_90")
        self.assertEqual(resolve("", installed="No devices were found\\n", has_nvcc=False), "none")

    def test_an_unknown_name_lists_the_valid_ones(self):
        for target in "Rubin", "sm_91 Hopper", "none Hopper":
            self.assertRegex(
                resolve(target), r"(?s)^error: GPU_TARGET: .* is unknown.*Turing Ampere"
            )

    def test_an_old_card_is_left_out_and_asking_for_it_says_why(self):
        self.assertEqual(resolve("", installed="7.0\\n", has_nvcc=False), "none")
        self.assertEqual(resolve("", installed="7.0\\n8.0\\n"), "sm_80")
        for target in "Volta", "sm_70", "Kepler Hopper":
            self.assertRegex(resolve(target), r"^error: GPU_TARGET: .* is too old")

    def test_a_gpu_without_nvcc_says_what_to_install(self):
        self.assertRegex(
            resolve("", "9.0\\n", has_nvcc=False), r"(?s)^error: .*CUDA Toolkit.*GPU_TARGET=none"
        )
