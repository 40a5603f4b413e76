# What `make install` and the packages hold. Every path in them is relative, so the tree can move.
include(CMakePackageConfigHelpers)

set(cmake_folder lib/cmake/${library_name})
set(fortran_folder include/gemmlib/fortran)
set(testing_folder lib/${library_name}/testing)
set(staged ${PROJECT_BINARY_DIR}/staged)

function(stage_pkg_config name version libraries)
    set(requirements ${ARGN})
    list(TRANSFORM requirements PREPEND "\nRequires: ")
    list(TRANSFORM integer_definition PREPEND " -D")
    configure_file(${PROJECT_SOURCE_DIR}/cmake/library.pc.in ${staged}/${name}.pc @ONLY)
endfunction()

function(stage_link name target)
    file(CREATE_LINK ${target} ${staged}/${name} SYMBOLIC)
endfunction()

install(TARGETS gemmlib gemmlib_lapack gemmlib_lattice EXPORT gemmlib DESTINATION lib)
install(DIRECTORY include/ DESTINATION include PATTERN fortran EXCLUDE)
install(DIRECTORY include/fortran/ DESTINATION ${fortran_folder})
if(TARGET gemmlib_fortran)
    install(TARGETS gemmlib_fortran EXPORT gemmlib DESTINATION lib)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/modules/ DESTINATION ${fortran_folder})
endif()

install(EXPORT gemmlib NAMESPACE gemmlib:: FILE ${library_name}Config.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(${staged}/${library_name}ConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion)
install(FILES ${staged}/${library_name}ConfigVersion.cmake DESTINATION ${cmake_folder})
stage_pkg_config(${library_name} ${PROJECT_VERSION} -l${library_name})
stage_pkg_config(${library_name}_lattice ${PROJECT_VERSION} "-l${library_name}_lattice -l${library_name}")
install(FILES ${staged}/${library_name}.pc ${staged}/${library_name}_lattice.pc DESTINATION lib/pkgconfig)

install(PROGRAMS tools/gemmlib-check DESTINATION bin)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/${library_name})
install(DIRECTORY docs examples DESTINATION share/doc/${library_name})

if(GEMMLIB_TESTING AND PROJECT_IS_TOP_LEVEL)
    get_property(examples DIRECTORY examples PROPERTY BUILDSYSTEM_TARGETS)
    # The first brings the testers' links and the scripts; the second has the programs find lib/.
    install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ DESTINATION ${testing_folder}
        USE_SOURCE_PERMISSIONS FILES_MATCHING REGEX "/(testing_[^/]*|run_tests|benchmark_landscape|[^/]*\\.(py|json|txt|mtx|so))$"
        PATTERN __pycache__ EXCLUDE)
    install(TARGETS sweep unit_tests gemmlib-tune lapack_program global_owner ${examples} DESTINATION ${testing_folder})
    stage_link(gemmlib-tune ../${testing_folder}/gemmlib-tune)
    install(FILES ${staged}/gemmlib-tune DESTINATION bin)
endif()

# `make install-magma` adds the names that build systems look for MAGMA by.
set(as_magma COMPONENT magma EXCLUDE_FROM_ALL)
# Some of them link MAGMA's sparse library though they call nothing in it.
foreach(link libmagma.so libmagma_sparse.so)
    stage_link(${link} lib${library_name}.so.${PROJECT_VERSION_MAJOR})
    install(FILES ${staged}/${link} DESTINATION lib ${as_magma})
endforeach()
# MAGMA's programs get their LAPACK from this file, and some parse its Libs for just -lmagma.
stage_pkg_config(magma 2.9.0 -lmagma openblas${bits})
install(FILES ${staged}/magma.pc DESTINATION lib/pkgconfig ${as_magma})
file(GLOB headers RELATIVE ${PROJECT_SOURCE_DIR}/include/magma include/magma/*.h)
foreach(header ${headers})
    file(CONFIGURE OUTPUT ${staged}/${header} CONTENT "#include \"magma/${header}\"\n")
    install(FILES ${staged}/${header} DESTINATION include ${as_magma})
endforeach()
if(TARGET gemmlib_fortran)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/modules/ DESTINATION include ${as_magma})
endif()
