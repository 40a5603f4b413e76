# Part of gemmlib's build, and also a project of its own that finds or fetches gemmlib:
#
#   cmake -S examples -B out -DCMAKE_PREFIX_PATH=PREFIX
#   cmake -S examples -B out -DGEMMLIB_GIT=URL
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    cmake_minimum_required(VERSION 3.22)
    project(gemmlib_examples LANGUAGES C Fortran)
    if(GEMMLIB_GIT)
        include(FetchContent)
        FetchContent_Declare(gemmlib GIT_REPOSITORY ${GEMMLIB_GIT} GIT_TAG main)
        FetchContent_MakeAvailable(gemmlib)
    else()
        find_package(gemmlib REQUIRED)
    endif()
else()
    link_libraries(gemmlib_options)
endif()

add_executable(example_c solve.c)
target_link_libraries(example_c PRIVATE gemmlib::gemmlib m)
set_target_properties(example_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

add_executable(example_cg conjugate_gradient.c)
target_link_libraries(example_cg PRIVATE gemmlib::gemmlib m)

if(TARGET CUDA::cudart)
    add_executable(example_graph graph.c)
    target_link_libraries(example_graph PRIVATE gemmlib::gemmlib CUDA::cudart m)
endif()

add_executable(example_pion pion.c)
target_link_libraries(example_pion PRIVATE gemmlib::lattice m)

if(TARGET gemmlib::fortran)
    add_executable(example_fortran solve.f90)
    add_executable(example_magmaf use_magma.F90)
    add_executable(example_magma2 use_magma2.F90)
    add_executable(example_free_field free_field.f90)
    target_link_libraries(example_free_field PRIVATE gemmlib::lattice)
    foreach(example example_fortran example_magmaf example_magma2 example_free_field)
        target_link_libraries(${example} PRIVATE gemmlib::fortran)
        target_compile_options(${example} PRIVATE $<$<BOOL:${MAGMA_ILP64}>:-fdefault-integer-8>)
    endforeach()
endif()

find_library(SCALAPACK NAMES scalapack-openmpi scalapack)
if(SCALAPACK AND CMAKE_Fortran_COMPILER AND NOT MAGMA_ILP64)
    add_executable(example_cluster cluster.f90)
    target_link_libraries(example_cluster PRIVATE ${SCALAPACK})
endif()
