cmake_minimum_required(VERSION 3.22)
file(STRINGS include/gemmlib/types.h version REGEX "define GEMMLIB_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(gemmlib VERSION ${version} LANGUAGES C CXX
    DESCRIPTION "Dense linear algebra on NVIDIA GPUs, under MAGMA's and LAPACK's names")

set(GPU_TARGET "" CACHE STRING "GPUs to build for, as in make.inc.example")
option(MAGMA_ILP64 "Make magma_int_t 64 bits wide, in libgemmlib64" OFF)
option(GEMMLIB_WERROR "Treat compiler warnings as errors" OFF)
option(GEMMLIB_TESTING "Build the testers and tests, and at the top level the examples" ${PROJECT_IS_TOP_LEVEL})

if(MAGMA_ILP64)
    set(bits 64)
    set(integer_definition MAGMA_ILP64)
else()
    set(bits "")
    set(integer_definition "")
endif()
set(library_name gemmlib${bits})

include(cmake/toolchain.cmake)
include(cmake/gpu_target.cmake)

find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OPENBLAS REQUIRED IMPORTED_TARGET openblas${bits})
pkg_check_modules(LAPACKE REQUIRED IMPORTED_TARGET lapacke${bits})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp kernels/cpu/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(runtime/cuda/.*|no_cuda|dropin/library/.*)\\.cpp$")
file(GLOB lattice_sources CONFIGURE_DEPENDS
    src/lattice/*.cpp src/api/handlers/lattice_*.cpp src/api/generated/lattice.cpp kernels/lattice/*.cpp)
list(REMOVE_ITEM sources ${lattice_sources})
add_library(gemmlib_host OBJECT ${sources})
target_link_libraries(gemmlib_host PUBLIC gemmlib_options OpenMP::OpenMP_CXX PkgConfig::OPENBLAS
    PkgConfig::LAPACKE PRIVATE nlohmann_json::nlohmann_json)
# A copy inside another project is built once, so it gains more from this than from ccache.
if(NOT PROJECT_IS_TOP_LEVEL)
    target_precompile_headers(gemmlib_host PRIVATE <algorithm> <array> <chrono> <cmath> <complex> <functional>
        <memory> <mutex> <optional> <span> <sstream> <string> <variant> <vector>)
endif()
add_library(gemmlib_lattice_host OBJECT ${lattice_sources})
target_link_libraries(gemmlib_lattice_host PUBLIC gemmlib_options OpenMP::OpenMP_CXX)

function(add_shared_library target file_name)
    add_library(${target} SHARED ${ARGN})
    # Threads and handlers of ours outlive a dlclose, so the code stays.
    target_link_options(${target} PRIVATE LINKER:--no-undefined LINKER:-z,nodelete)
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${file_name}
        VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR}
        INSTALL_RPATH $ORIGIN
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

function(export_only target list)
    set(list ${PROJECT_SOURCE_DIR}/src/api/generated/${list})
    target_link_options(${target} PRIVATE LINKER:--version-script=${list})
    set_target_properties(${target} PROPERTIES LINK_DEPENDS ${list})
endfunction()

add_shared_library(gemmlib ${library_name})
add_library(gemmlib::gemmlib ALIAS gemmlib)
foreach(folder include include/magma)
    target_include_directories(gemmlib PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/${folder}> $<INSTALL_INTERFACE:${folder}>)
endforeach()
target_compile_definitions(gemmlib INTERFACE ${integer_definition})
target_link_libraries(gemmlib PRIVATE gemmlib_host)
export_only(gemmlib exports.map)

add_shared_library(gemmlib_lattice ${library_name}_lattice)
add_library(gemmlib::lattice ALIAS gemmlib_lattice)
target_link_libraries(gemmlib_lattice PUBLIC gemmlib PRIVATE gemmlib_lattice_host)
set_target_properties(gemmlib_lattice PROPERTIES EXPORT_NAME lattice)
export_only(gemmlib_lattice lattice_exports.map)

if(GPU_ARCHITECTURES)
    add_subdirectory(kernels)
else()
    target_sources(gemmlib PRIVATE src/runtime/no_cuda.cpp)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/dropin/library/*.cpp)
add_shared_library(gemmlib_lapack ${library_name}_lapack ${sources})
# Its thousand shims only pass their arguments on, so a higher level just takes longer to compile.
set_source_files_properties(src/dropin/library/generated/routines.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
add_dependencies(gemmlib_lapack gemmlib)
add_library(gemmlib::lapack ALIAS gemmlib_lapack)
target_link_libraries(gemmlib_lapack PRIVATE gemmlib_options ${CMAKE_DL_LIBS})
target_compile_definitions(gemmlib_lapack PRIVATE
    GEMMLIB_SONAME="lib${library_name}.so.${PROJECT_VERSION_MAJOR}")
set_target_properties(gemmlib_lapack PROPERTIES EXPORT_NAME lapack CXX_VISIBILITY_PRESET hidden
    BUILD_RPATH $ORIGIN)

if(CMAKE_Fortran_COMPILER)
    file(GLOB sources CONFIGURE_DEPENDS include/fortran/*.F90)
    add_library(gemmlib_fortran STATIC ${sources})
    add_library(gemmlib::fortran ALIAS gemmlib_fortran)
    set_target_properties(gemmlib_fortran PROPERTIES
        EXPORT_NAME fortran
        OUTPUT_NAME ${library_name}_fortran
        Fortran_MODULE_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
    target_include_directories(gemmlib_fortran PUBLIC
        $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/modules> $<INSTALL_INTERFACE:include/gemmlib/fortran>)
    target_link_libraries(gemmlib_fortran PUBLIC gemmlib PRIVATE $<BUILD_INTERFACE:gemmlib_options>)
endif()

if(GEMMLIB_TESTING)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/testing)
    set(CMAKE_INSTALL_RPATH $ORIGIN/../..)
    enable_testing()
    add_subdirectory(testing testing_objects)
    if(PROJECT_IS_TOP_LEVEL)
        add_subdirectory(examples)
    endif()
endif()

if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
    add_subdirectory(python)
endif()

include(cmake/install.cmake)
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/package.cmake)
endif()
