! On unit links with periodic time, Wilson's hopping term multiplies a constant spinor by 8, and so
! the solution of M x = b is b / (1 - 8 kappa).
program free_field
    use gemmlib_lattice
    implicit none

    integer, parameter :: sites = 4**4
    real(c_double), parameter :: kappa = 0.1_c_double
    type(gemmlib_lattice_t), parameter :: lattice = gemmlib_lattice_t([4, 4, 4, 4], GemmlibPeriodic)
    complex(c_double_complex) :: links(3, 3, 4, sites) = 0, given(12, sites) = (1, 2), found(12, sites)
    type(gemmlib_dirac_t) :: dirac
    type(c_ptr) :: b, x
    integer(magma_int_t) :: iterations, info
    real(c_double) :: residual, error
    integer :: colour

    do colour = 1, 3
        links(colour, colour, :, :) = 1
    end do
    dirac = gemmlib_dirac_t(action=GemmlibWilson, kappa=kappa)
    call check(magma_init())
    call check(gemmlib_gauge_create(lattice, GemmlibStoreFp64, 8_magma_int_t, 1.0_c_double, dirac%links))
    call check(gemmlib_gauge_load(dirac%links, GemmlibLexicographic, links, c_null_ptr))
    call check(gemmlib_spinor_create(lattice, GemmlibWilson, GemmlibEvenAndOdd, GemmlibStoreFp64, b))
    call check(gemmlib_spinor_create(lattice, GemmlibWilson, GemmlibEvenAndOdd, GemmlibStoreFp64, x))
    call check(gemmlib_spinor_load(b, GemmlibLexicographic, given, c_null_ptr))
    call gemmlib_dirac_solve(dirac, dirac, b, x, 1e-12_c_double, 100_magma_int_t, iterations, residual, &
                             c_null_ptr, info)
    call check(info)
    call check(gemmlib_spinor_read(x, GemmlibLexicographic, found, c_null_ptr))
    call check(gemmlib_spinor_destroy(b))
    call check(gemmlib_spinor_destroy(x))
    call check(gemmlib_gauge_destroy(dirac%links))
    call check(magma_finalize())

    error = maxval(abs(found*(1 - 8*kappa) - given))
    print '(a, es8.1, a)', 'free field: error ', error, trim(merge(': ok    ', ': failed', error < 1e-10))
    if (.not. error < 1e-10) error stop

contains

    subroutine check(status)
        integer(magma_int_t), intent(in) :: status
        if (status /= MAGMA_SUCCESS) error stop
    end subroutine

end program
