find_package(CLI11 REQUIRED)
find_package(GTest REQUIRED)

# Tests reach the library through its C API, as users do. They borrow its views and CPU BLAS calls.
file(GLOB sources CONFIGURE_DEPENDS support/*.cpp cases/*.cpp drivers/*.cpp lattice/*.cpp)
add_library(test_support STATIC ${sources} ${PROJECT_SOURCE_DIR}/src/host/blas.cpp)
target_link_libraries(test_support PUBLIC gemmlib_options OpenMP::OpenMP_CXX
    PkgConfig::OPENBLAS PkgConfig::LAPACKE ${CMAKE_DL_LIBS})

# What needs CUDA itself is declared weak, and left out of a build without it.
function(add_cuda_sources target)
    if(GPU_ARCHITECTURES)
        file(GLOB sources CONFIGURE_DEPENDS support/cuda/*.cpp ${ARGN})
        add_library(${target}_cuda OBJECT ${sources})
        target_link_libraries(${target}_cuda PRIVATE gemmlib_options OpenMP::OpenMP_CXX CUDA::cudart)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_cuda>)
        target_link_libraries(${target} PRIVATE
            ${CUDA_cudart_LIBRARY} ${CUDA_cublas_LIBRARY} ${CUDA_cusolver_LIBRARY} ${CUDA_cusparse_LIBRARY})
    endif()
endfunction()

# One program holds every tester, and each tester's name is a link to it.
file(GLOB sources CONFIGURE_DEPENDS harness/*.cpp testers/*.cpp)
add_library(sweep_objects OBJECT ${sources})
target_link_libraries(sweep_objects PRIVATE test_support CLI11::CLI11)
add_executable(sweep)
target_link_libraries(sweep PRIVATE sweep_objects test_support gemmlib_lattice)
add_cuda_sources(sweep)
add_custom_command(TARGET sweep POST_BUILD COMMAND sweep --make-links
    WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

file(GLOB sources CONFIGURE_DEPENDS tuner/*.cpp)
add_executable(gemmlib-tune ${sources})
target_link_libraries(gemmlib-tune PRIVATE test_support gemmlib_lattice CLI11::CLI11 nlohmann_json::nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
add_library(unit_objects OBJECT ${sources})
target_link_libraries(unit_objects PRIVATE test_support GTest::gtest)

# The planners and the schemes are pure functions, so their tests compile them in.
set(pure dispatch/gemm_planner.cpp dispatch/emulation_planner.cpp dispatch/batch_planner.cpp
    dispatch/factor_planner.cpp dispatch/shallow_planner.cpp dispatch/spectral_planner.cpp
    dispatch/table.cpp
    ops/gemm/residues.cpp core/settings.cpp)
list(TRANSFORM pure PREPEND ${PROJECT_SOURCE_DIR}/src/)
add_executable(unit_tests ${pure})
target_link_libraries(unit_tests PRIVATE unit_objects test_support gemmlib_lattice GTest::gtest)
add_cuda_sources(unit_tests unit/cuda/*.cpp)

add_executable(lapack_program programs/lapack_program.c)
target_link_libraries(lapack_program PRIVATE gemmlib_options PkgConfig::OPENBLAS m)

add_executable(global_owner programs/global_owner.cpp)
target_link_libraries(global_owner PRIVATE gemmlib_options gemmlib)

# Libraries that the Python tests load into their processes.
function(add_test_module name source)
    add_library(${name} MODULE ${source})
    target_link_libraries(${name} PRIVATE gemmlib_options)
    set_target_properties(${name} PROPERTIES PREFIX "" C_VISIBILITY_PRESET default
        CXX_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endfunction()

foreach(bits 32 64)
    add_test_module(foreign_module_${bits} programs/foreign_module.c)
    target_compile_definitions(foreign_module_${bits} PRIVATE INTEGER=int${bits}_t)
endforeach()
if(GPU_ARCHITECTURES)
    add_test_module(stand_in_cuda stand_in/cuda.cpp)
    target_include_directories(stand_in_cuda SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
endif()

add_subdirectory(simulator EXCLUDE_FROM_ALL)

# Optimizing a test's own code costs more time than it saves.
file(GLOB sources unit/*_test.cpp cases/*.cpp drivers/*.cpp harness/options.cpp tuner/*.cpp)
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    run_tests benchmark_landscape landscape/*.py python/*.py programs/*.py programs/*.json sweeps/*.txt matrices/*.mtx)
foreach(script ${scripts})
    configure_file(${script} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${script} COPYONLY)
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/tools/gemmlib-check ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} COPYONLY)

# For CTest, each kind of job that run_tests has. A kind fills the machine by itself.
function(add_jobs name pattern)
    add_test(NAME ${name} COMMAND ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/run_tests --only ${pattern} ${ARGN})
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ON TIMEOUT 3600)
endfunction()

add_jobs(unit ": unit tests|: whole card")
add_jobs(small_blocks ": drivers with small blocks")
add_jobs(sweeps " sweep$")
add_jobs(programs "/programs$")
add_jobs(python "^the Python package$")
add_jobs(simulator "^generic kernels on the CPU")
add_test(NAME build_simulator COMMAND ${CMAKE_COMMAND} --build ${CMAKE_BINARY_DIR} --target simulated_tests)
set_tests_properties(build_simulator PROPERTIES FIXTURES_SETUP simulator_is_built TIMEOUT 3600)
set_tests_properties(simulator PROPERTIES FIXTURES_REQUIRED simulator_is_built)
if(PROJECT_IS_TOP_LEVEL AND NOT MAGMA_ILP64)
    add_jobs(tools "^tools/tests$" --also ${PROJECT_SOURCE_DIR}/tools/tests)
endif()
