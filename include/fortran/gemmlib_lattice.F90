! libgemmlib_lattice.so for Fortran, with the gemmlib module. Fields are type(c_ptr).
! Generated from src/api/description by `make api`; do not edit.
module gemmlib_lattice
    use gemmlib
    implicit none

    integer(c_int), parameter :: GemmlibWilson = 1301
    integer(c_int), parameter :: GemmlibClover = 1302
    integer(c_int), parameter :: GemmlibTwisted = 1303
    integer(c_int), parameter :: GemmlibDoublet = 1304
    integer(c_int), parameter :: GemmlibStaggeredMilc = 1305
    integer(c_int), parameter :: GemmlibStaggeredTifr = 1306
    integer(c_int), parameter :: GemmlibImprovedStaggered = 1307
    integer(c_int), parameter :: GemmlibEven = 1311
    integer(c_int), parameter :: GemmlibOdd = 1312
    integer(c_int), parameter :: GemmlibEvenAndOdd = 1313
    integer(c_int), parameter :: GemmlibPeriodic = 1321
    integer(c_int), parameter :: GemmlibAntiperiodic = 1322
    integer(c_int), parameter :: GemmlibLexicographic = 1331
    integer(c_int), parameter :: GemmlibEvenFirst = 1332

    type, bind(c) :: gemmlib_lattice_t
        integer(c_int) :: extents(4), time_boundary
    end type
    type, bind(c) :: gemmlib_dirac_t
        integer(c_int) :: action
        type(c_ptr) :: links = c_null_ptr, long_links = c_null_ptr, clover = c_null_ptr
        real(c_double) :: kappa = 0, mu = 0, epsilon = 0, mass = 0
    end type

    interface
        include 'lattice.inc'
    end interface
end module
