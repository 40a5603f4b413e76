# Turns GPU_TARGET into GPU_ARCHITECTURES, a sorted list such as 80;90, and enables CUDA if it has any.
set(script ${PROJECT_SOURCE_DIR}/tools/gpu_target.sh)
execute_process(COMMAND ${script} "${GPU_TARGET}" OUTPUT_VARIABLE names COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[0-9]+" GPU_ARCHITECTURES "${names}")

if(GPU_ARCHITECTURES)
    if(NOT CMAKE_CUDA_COMPILER)
        execute_process(COMMAND ${script} --nvcc OUTPUT_VARIABLE CMAKE_CUDA_COMPILER
            OUTPUT_STRIP_TRAILING_WHITESPACE)
    endif()
    set(CMAKE_CUDA_ARCHITECTURES ${GPU_ARCHITECTURES})
    set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)
    enable_language(CUDA)
    unset(CMAKE_CUDA_STANDARD)
    find_package(CUDAToolkit 12.0 REQUIRED)
    # Kernels for several cards are most of a package, and this takes a quarter off them.
    list(LENGTH GPU_ARCHITECTURES count)
    if(count GREATER 1 AND CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.8)
        target_compile_options(gemmlib_options INTERFACE $<$<COMPILE_LANGUAGE:CUDA>:--compress-mode=size>)
    endif()
endif()
