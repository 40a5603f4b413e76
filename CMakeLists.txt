cmake_minimum_required(VERSION 3.22)
file(STRINGS include/gemmlib/types.h version REGEX "define GEMMLIB_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(gemmlib VERSION ${version} LANGUAGES C CXX)

set(GPU_TARGET "" CACHE STRING "GPUs to build for, as in make.inc.example")
option(GEMMLIB_WERROR "Treat compiler warnings as errors" OFF)
option(GEMMLIB_TESTING "Build the testers, tests and examples" ${PROJECT_IS_TOP_LEVEL})

include(cmake/toolchain.cmake)
include(cmake/gpu_target.cmake)

find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OPENBLAS REQUIRED IMPORTED_TARGET openblas)
pkg_check_modules(LAPACKE REQUIRED IMPORTED_TARGET lapacke)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp kernels/cpu/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(cuda_[a-z]+|no_cuda)\\.cpp$")
add_library(gemmlib_host OBJECT ${sources})
target_link_libraries(gemmlib_host PUBLIC gemmlib_options OpenMP::OpenMP_CXX PkgConfig::OPENBLAS
    PkgConfig::LAPACKE PRIVATE nlohmann_json::nlohmann_json)

add_library(gemmlib SHARED)
add_library(gemmlib::gemmlib ALIAS gemmlib)
target_include_directories(gemmlib PUBLIC include include/magma)
target_link_libraries(gemmlib PRIVATE gemmlib_host)
set(exports ${PROJECT_SOURCE_DIR}/src/api/generated/exports.map)
target_link_options(gemmlib PRIVATE LINKER:--version-script=${exports} LINKER:--no-undefined)
set_target_properties(gemmlib PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    LINK_DEPENDS ${exports}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

if(GPU_ARCHITECTURES)
    add_subdirectory(kernels)
else()
    target_sources(gemmlib PRIVATE src/runtime/no_cuda.cpp)
endif()

if(CMAKE_Fortran_COMPILER)
    add_library(gemmlib_fortran STATIC include/fortran/gemmlib.f90)
    add_library(gemmlib::fortran ALIAS gemmlib_fortran)
    set_target_properties(gemmlib_fortran PROPERTIES Fortran_MODULE_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
    target_include_directories(gemmlib_fortran PUBLIC ${PROJECT_BINARY_DIR}/modules)
    target_link_libraries(gemmlib_fortran PUBLIC gemmlib PRIVATE gemmlib_options)
endif()

if(GEMMLIB_TESTING)
    # Programs find the library beside their own folder, so the two can be copied anywhere.
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/testing)
    set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
    add_subdirectory(examples)
    add_subdirectory(testing testing_objects)
endif()
