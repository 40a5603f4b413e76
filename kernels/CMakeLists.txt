# Each kernel set is an object library, so its weak install() is linked whenever it is built.
function(add_cuda_part library part)
    add_library(${part} OBJECT ${ARGN})
    target_link_libraries(${part} PRIVATE gemmlib_options CUDA::cudart CUDA::cublas)
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:${part}>)
endfunction()

function(add_kernel_set name architectures)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cu ${name}/*.cpp)
    add_cuda_part(gemmlib gemmlib_${name} ${sources})
    set_target_properties(gemmlib_${name} PROPERTIES CUDA_ARCHITECTURES "${architectures}")
endfunction()

# Machine code for each target from `least` on, and PTX of the newest for cards yet to come.
function(add_portable_set name least)
    foreach(architecture ${GPU_ARCHITECTURES})
        if(architecture GREATER_EQUAL least)
            list(APPEND real ${architecture}-real)
            set(newest ${architecture})
        endif()
    endforeach()
    if(real)
        add_kernel_set(${name} "${real};${newest}-virtual")
    endif()
endfunction()

file(GLOB backend CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/runtime/cuda/*.cpp)
add_cuda_part(gemmlib gemmlib_vendor vendor/install.cpp ${backend})
add_portable_set(generic 75)
if(NOT CMAKE_CUDA_FLAGS MATCHES -Ofc)  # which sets a level of its own
    # Listed by name, so that a move is an error and does not lose the option.
    target_sources(gemmlib_generic PRIVATE generic/gemm/dgemm.cu)
    set_source_files_properties(generic/gemm/dgemm.cu PROPERTIES COMPILE_OPTIONS -Xptxas=-O1)
endif()
add_portable_set(sm75 75)
add_portable_set(sm80 80)
if(90 IN_LIST GPU_ARCHITECTURES)
    add_kernel_set(sm90 90a-real)
endif()

file(GLOB sources CONFIGURE_DEPENDS lattice/*.cu)
add_cuda_part(gemmlib_lattice gemmlib_lattice_kernels ${sources})
get_target_property(portable gemmlib_generic CUDA_ARCHITECTURES)
set_target_properties(gemmlib_lattice_kernels PROPERTIES CUDA_ARCHITECTURES "${portable}")

# By path, which keeps CUDA's headers from the sources that must build without them.
target_link_libraries(gemmlib PRIVATE ${CUDA_cudart_LIBRARY} ${CUDA_cublas_LIBRARY} ${CMAKE_DL_LIBS})
target_link_libraries(gemmlib_lattice PRIVATE ${CUDA_cudart_LIBRARY})
