# Drives the CMake build. Settings come from make.inc (see make.inc.example) or the command line.
-include make.inc

JOBS ?= $(shell nproc)
BUILD_TYPE ?= Release
WERROR ?= OFF
MAGMA_ILP64 ?= OFF
PREFIX ?= /usr/local
PYTHON ?= python3

RELEASE_TARGET := Turing sm_80 Hopper Blackwell
RELEASE_MEGABYTES := 45
WHEEL_MEGABYTES := 70

.DEFAULT_GOAL := all
.PHONY: all demo test python install install-magma package release wheel dependencies lint format api clean
.NOTPARALLEL:

# These goals work whatever GPU_TARGET is.
ifneq ($(filter-out format api clean dependencies release wheel,$(or $(MAKECMDGOALS),all)),)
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

test: demo $(if $(BITS),build/wheels,python)
	@tools/install_packages.sh --for-tests
	@cmake --build $(BUILD) -j $(JOBS) --target simulated_tests
	$(BUILD)/testing/run_tests $(if $(BITS),,--also tools/tests) $(TEST_OPTIONS)

# The environment of the tests that need PyPI's packages.
build/wheels: testing/programs/wheels.txt
	@tools/install_packages.sh python3-venv python3-dev
	$(PYTHON) -m venv $@
	$@/bin/pip install --quiet --no-compile -r $<
	@touch $@

python: build/wheels
	CXX="$${CXX:-c++}" GPU_TARGET='$(ARCHITECTURES)' CUDADIR='$(CUDADIR)' CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) build/wheels/bin/pip install \
	    --quiet --no-build-isolation --config-settings=build-dir=$(BUILD)/python \
	    --config-settings=cmake.define.GEMMLIB_WERROR=$(WERROR) .

install: all
	DESTDIR='$(DESTDIR)' cmake --install $(BUILD) --prefix '$(PREFIX)'

install-magma: install
	DESTDIR='$(DESTDIR)' cmake --install $(BUILD) --prefix '$(PREFIX)' --component magma

package: all
	cpack --config $(BUILD)/CPackConfig.cmake

require_under = @! find $(1) -maxdepth 1 -type f -size +$(2)000000c -printf '%p has %s bytes, which is over $(2) MB\n' | grep .

release:
	$(MAKE) package GPU_TARGET='$(RELEASE_TARGET)' BUILD=build/release$(BITS) BUILD_TYPE=Release
	$(call require_under,build/release$(BITS)/packages,$(RELEASE_MEGABYTES))

# auditwheel copies in OpenBLAS and the rest, under names that no other package has. CUDA stays outside.
wheel: dependencies
	@tools/install_packages.sh python3-venv python3-dev
	rm -rf build/wheel/tools build/wheel/raw build/dist
	$(PYTHON) -m venv build/wheel/tools
	build/wheel/tools/bin/pip install --quiet auditwheel patchelf
	CXX="$${CXX:-c++}" GPU_TARGET='$(or $(GPU_TARGET),$(RELEASE_TARGET))' CUDADIR='$(CUDADIR)' CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) \
	    build/wheel/tools/bin/pip wheel --no-deps --wheel-dir build/wheel/raw .
	PATH="$(CURDIR)/build/wheel/tools/bin:$$PATH" auditwheel repair --exclude 'libcu*' --wheel-dir build/dist build/wheel/raw/*.whl
	$(call require_under,build/dist,$(WHEEL_MEGABYTES))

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
