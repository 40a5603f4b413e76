# simulated_tests and simulated_sweep: the unit tests and the testers, on the portable kernels compiled
# for the host with sanitizers.
find_package(Boost REQUIRED COMPONENTS context)

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/generic/*.cu
    ${PROJECT_SOURCE_DIR}/kernels/lattice/*.cu)
# AddressSanitizer does not know the fibers' stacks; UBSan checks the bounds of local arrays instead.
set(sanitizers -fsanitize=address,undefined)

function(add_simulated_kernels name)
    set_source_files_properties(${ARGN} PROPERTIES LANGUAGE CXX)
    add_library(${name} OBJECT ${ARGN})
    # This folder comes first, so its kernels/common/launch.cuh hides the real one.
    target_include_directories(${name} BEFORE PRIVATE .)
    target_link_libraries(${name} PRIVATE gemmlib_options GTest::gtest)
    target_compile_options(${name} PRIVATE -O1 -g1 ${sanitizers} -fno-sanitize-recover=all
        -fno-sanitize=vptr,null,pointer-overflow --param=asan-stack=0 -fno-strict-aliasing -Wno-unknown-pragmas)
endfunction()

add_simulated_kernels(simulated_kernels ${kernels})
add_simulated_kernels(simulator_tests faults_test.cu)
add_library(simulator OBJECT fibers.cpp backend.cpp)
target_link_libraries(simulator PUBLIC gemmlib_options Boost::context)

function(add_simulated_program name)
    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${ARGN} simulator simulated_kernels test_support gemmlib_host
        gemmlib_lattice_host)
    target_link_options(${name} PRIVATE ${sanitizers})
endfunction()

add_simulated_program(simulated_tests unit_objects simulator_tests GTest::gtest)
add_simulated_program(simulated_sweep sweep_objects)
add_dependencies(simulated_tests simulated_sweep)
