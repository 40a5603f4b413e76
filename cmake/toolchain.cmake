# Compilers, and the options that every target of the project shares.
if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Programs and libraries find ours by a relative path, so that they can be copied anywhere together.
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
    set(CMAKE_CUDA_COMPILER_LAUNCHER ${CCACHE})
endif()

include(CheckLanguage)
check_language(Fortran)
if(CMAKE_Fortran_COMPILER)
    enable_language(Fortran)
endif()

add_library(gemmlib_options INTERFACE)
target_include_directories(gemmlib_options INTERFACE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
# So that a source compiles alike, and is cached once, with and without CUDA.
target_compile_definitions(gemmlib_options INTERFACE GEMMLIB_NO_CUDA_HEADERS ${integer_definition})
set(warnings -Wall -Wextra $<$<BOOL:${GEMMLIB_WERROR}>:-Werror>)
# CMake before 3.25.2 does not know CUDA's C++20. The relaxed option lets kernels call constexpr functions.
set(cuda_options -std=c++20 --expt-relaxed-constexpr -Xfatbin=-compress-all -Xcompiler=-Wall
    $<$<BOOL:${GEMMLIB_WERROR}>:--Werror=all-warnings>)
target_compile_options(gemmlib_options INTERFACE
    "$<IF:$<COMPILE_LANGUAGE:CUDA>,${cuda_options},${warnings}>")
