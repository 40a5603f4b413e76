# The ways in which projects look for MAGMA. CMAKE_PREFIX_PATH names the installation.
cmake_minimum_required(VERSION 3.22)
project(clients C CXX Fortran)

find_package(PkgConfig REQUIRED)
pkg_check_modules(MAGMA REQUIRED IMPORTED_TARGET magma)
add_executable(dense dense.c)
target_link_libraries(dense PkgConfig::MAGMA m)

find_path(HEADERS magmasparse.h REQUIRED)
find_library(SPARSE magma_sparse REQUIRED)
find_library(DENSE magma REQUIRED)
add_executable(forms forms.f90)
target_include_directories(forms PRIVATE ${HEADERS})
target_link_libraries(forms ${SPARSE} ${DENSE})

# Some read magma.pc themselves. They find -lmagma, and pass any other library on without its folder.
find_file(DESCRIPTION magma.pc PATH_SUFFIXES lib/pkgconfig REQUIRED)
file(STRINGS ${DESCRIPTION} libraries REGEX "^Libs:")
string(REGEX MATCHALL " -l[^ ]+" libraries "${libraries}")
list(TRANSFORM libraries REPLACE "^ -lmagma$" ${DENSE})
list(TRANSFORM libraries STRIP)
add_executable(fronts fronts.cpp)
target_include_directories(fronts PRIVATE ${HEADERS})
target_link_libraries(fronts ${libraries})
