# Drives the CMake build. Settings come from make.inc (see make.inc.example) or the command line.
-include make.inc

JOBS ?= $(shell nproc)
BUILD_TYPE ?= Release
WERROR ?= OFF
MAGMA_ILP64 ?= OFF
PREFIX ?= /usr/local

RELEASE_TARGET := Turing sm_80 Hopper Blackwell
RELEASE_MEGABYTES := 40

.DEFAULT_GOAL := all
.PHONY: all demo test install install-magma package release dependencies lint format api clean
.NOTPARALLEL:

# These goals work whatever GPU_TARGET is.
ifneq ($(filter-out format api clean dependencies release,$(or $(MAKECMDGOALS),all)),)
ARCHITECTURES := $(shell CUDADIR='$(CUDADIR)' tools/gpu_target.sh '$(GPU_TARGET)')
ifeq ($(ARCHITECTURES),)
$(error cannot build for this GPU_TARGET)
endif
endif
BITS := $(if $(filter ON on 1 yes,$(MAGMA_ILP64)),64)
BUILD := build/$(if $(filter none,$(ARCHITECTURES)),cpu,gpu)$(BITS)

all:
	@CUDADIR='$(CUDADIR)' cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING -DGPU_TARGET='$(ARCHITECTURES)' \
	    -DMAGMA_ILP64=$(if $(BITS),ON,OFF) -DCMAKE_BUILD_TYPE=$(BUILD_TYPE) -DGEMMLIB_WERROR=$(WERROR) \
	    $(CMAKE_OPTIONS)
	@cmake --build $(BUILD) -j $(JOBS)

demo: dependencies all
	$(BUILD)/testing/example_c
	$(BUILD)/testing/example_fortran
	$(BUILD)/testing/testing_dgemm -c -n 200:1000:400
	$(BUILD)/testing/testing_zgesv_gpu -c -n 200:1000:400

test: demo
	@tools/install_packages.sh --for-tests
	@python3 -m venv build/wheels && build/wheels/bin/pip install --quiet --no-compile \
	    -r testing/programs/wheels.txt || echo "NumPy and SciPy could not be fetched, so their tests are skipped"
	@cmake --build $(BUILD) -j $(JOBS) --target simulated_tests
	$(BUILD)/testing/run_tests $(if $(BITS),,--also tools/tests) $(TEST_OPTIONS)

install: all
	DESTDIR='$(DESTDIR)' cmake --install $(BUILD) --prefix '$(PREFIX)'

install-magma: install
	DESTDIR='$(DESTDIR)' cmake --install $(BUILD) --prefix '$(PREFIX)' --component magma

package: all
	cpack --config $(BUILD)/CPackConfig.cmake

release:
	$(MAKE) package GPU_TARGET='$(RELEASE_TARGET)' BUILD=build/release$(BITS) BUILD_TYPE=Release
	@! find build/release$(BITS)/packages -maxdepth 1 -type f -size +$(RELEASE_MEGABYTES)000000c \
	    -printf '%p has %s bytes, which is over $(RELEASE_MEGABYTES) MB\n' | grep .

dependencies:
	@tools/install_packages.sh $(if $(BITS),libopenblas64-dev liblapacke64-dev)

lint: all
	tools/lint.sh $(BUILD)

format:
	tools/lint.sh --format

api:
	python3 -m tools.api

clean:
	rm -rf build
