add_executable(example_c solve.c)
target_link_libraries(example_c PRIVATE gemmlib gemmlib_options m)
set_target_properties(example_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

add_executable(example_cg conjugate_gradient.c)
target_link_libraries(example_cg PRIVATE gemmlib gemmlib_options m)

if(TARGET gemmlib_fortran)
    add_executable(example_fortran solve.f90)
    target_link_libraries(example_fortran PRIVATE gemmlib_fortran gemmlib_options)
endif()
