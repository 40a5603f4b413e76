# Drives the CMake build. Settings come from make.inc (see make.inc.example) or the command line.
-include make.inc

JOBS ?= $(shell nproc)
BUILD_TYPE ?= Release
WERROR ?= OFF

.DEFAULT_GOAL := all
.PHONY: all demo test packages lint format api clean
.NOTPARALLEL:

# These goals work whatever GPU_TARGET is.
ifneq ($(filter-out format api clean packages,$(or $(MAKECMDGOALS),all)),)
ARCHITECTURES := $(shell CUDADIR='$(CUDADIR)' tools/gpu_target.sh '$(GPU_TARGET)')
ifeq ($(ARCHITECTURES),)
$(error cannot build for this GPU_TARGET)
endif
endif
BUILD := build/$(if $(filter none,$(ARCHITECTURES)),cpu,gpu)

all:
	@CUDADIR='$(CUDADIR)' cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING -DGPU_TARGET='$(ARCHITECTURES)' \
	    -DCMAKE_BUILD_TYPE=$(BUILD_TYPE) -DGEMMLIB_WERROR=$(WERROR) $(CMAKE_OPTIONS)
	@cmake --build $(BUILD) -j $(JOBS)

demo: packages all
	$(BUILD)/testing/example_c
	$(BUILD)/testing/example_fortran
	$(BUILD)/testing/testing_dgemm -c -n 200:1000:400
	$(BUILD)/testing/testing_zgesv_gpu -c -n 200:1000:400

test: demo
	@cmake --build $(BUILD) -j $(JOBS) --target emulated_tests
	$(BUILD)/testing/run_tests --also tools/tests $(TEST_OPTIONS)

packages:
	@tools/install_packages.sh

lint: all
	tools/lint.sh $(BUILD)

format:
	tools/lint.sh --format

api:
	python3 -m tools.api

clean:
	rm -rf build
