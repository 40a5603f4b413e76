# The Python package, which scikit-build-core builds. It carries its own copy of the libraries.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

set(libraries gemmlib gemmlib_lapack)
set(search_path $ORIGIN)
if(GPU_ARCHITECTURES)
    # For machines that have neither a GPU nor CUDA. It has the name that the drop-in library loads.
    add_shared_library(without_cuda ${library_name} ${PROJECT_SOURCE_DIR}/src/runtime/no_cuda.cpp)
    target_link_libraries(without_cuda PRIVATE gemmlib_host)
    export_only(without_cuda exports.map)
    set_target_properties(without_cuda PROPERTIES VERSION ${PROJECT_VERSION_MAJOR}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/without_cuda)
    add_dependencies(gemmlib without_cuda)
    install(TARGETS without_cuda LIBRARY DESTINATION gemmlib/lib/without_cuda COMPONENT python NAMELINK_SKIP)

    # NVIDIA's wheels of CUDA 13 share a folder, and those of CUDA 12 have one each.
    foreach(folder cu13 cublas cuda_runtime)
        list(APPEND search_path $ORIGIN/../../nvidia/${folder}/lib)
    endforeach()
    set(advice ". CUDA's libraries come with: pip install 'gemmlib[cuda${CUDAToolkit_VERSION_MAJOR}]'")
endif()
# A wheel has no links, so each file has the name that it is loaded by.
set_target_properties(${libraries} PROPERTIES VERSION ${PROJECT_VERSION_MAJOR} INSTALL_RPATH "${search_path}")

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
nanobind_add_module(_core STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_core PRIVATE gemmlib_options ${CMAKE_DL_LIBS})
target_compile_definitions(_core PRIVATE
    GEMMLIB_FILE="$<TARGET_SONAME_FILE_NAME:gemmlib>"
    GEMMLIB_DROP_IN_FILE="$<TARGET_SONAME_FILE_NAME:gemmlib_lapack>"
    GEMMLIB_CUDA_ADVICE="${advice}")
add_dependencies(_core ${libraries})

install(TARGETS _core LIBRARY DESTINATION gemmlib COMPONENT python)
install(TARGETS ${libraries} LIBRARY DESTINATION gemmlib/lib COMPONENT python NAMELINK_SKIP)
