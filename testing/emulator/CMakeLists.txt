# emulated_tests: the unit tests, on the generic row's kernels compiled for the host with sanitizers.
find_package(Boost REQUIRED COMPONENTS context)

file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/generic/*.cu *.cu)
set_source_files_properties(${kernels} PROPERTIES LANGUAGE CXX)
add_library(emulated_kernels OBJECT ${kernels})
# This folder comes first, so its kernels/common/launch.cuh hides the real one.
target_include_directories(emulated_kernels BEFORE PRIVATE .)
target_link_libraries(emulated_kernels PRIVATE gemmlib_options GTest::gtest)
# AddressSanitizer does not know the fibers' stacks; UBSan checks the bounds of local arrays instead.
set(sanitizers -fsanitize=address,undefined)
target_compile_options(emulated_kernels PRIVATE -O1 -g1 ${sanitizers} -fno-sanitize-recover=all
    -fno-sanitize=vptr,null,pointer-overflow --param=asan-stack=0 -fno-strict-aliasing -Wno-unknown-pragmas)

add_executable(emulated_tests fibers.cpp backend.cpp)
target_link_libraries(emulated_tests PRIVATE emulated_kernels unit_objects test_support gemmlib_host
    GTest::gtest Boost::context)
target_link_options(emulated_tests PRIVATE ${sanitizers})
