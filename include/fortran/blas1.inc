! Generated from src/api/description by `make api`; do not edit.
function magma_isamax(n, dx, incx, queue) bind(c, name='magma_isamax')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    integer(magma_int_t) :: magma_isamax
end function
function magma_idamax(n, dx, incx, queue) bind(c, name='magma_idamax')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    integer(magma_int_t) :: magma_idamax
end function
function magma_icamax(n, dx, incx, queue) bind(c, name='magma_icamax')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    integer(magma_int_t) :: magma_icamax
end function
function magma_izamax(n, dx, incx, queue) bind(c, name='magma_izamax')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    integer(magma_int_t) :: magma_izamax
end function
function magma_isamin(n, dx, incx, queue) bind(c, name='magma_isamin')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    integer(magma_int_t) :: magma_isamin
end function
function magma_idamin(n, dx, incx, queue) bind(c, name='magma_idamin')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    integer(magma_int_t) :: magma_idamin
end function
function magma_icamin(n, dx, incx, queue) bind(c, name='magma_icamin')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    integer(magma_int_t) :: magma_icamin
end function
function magma_izamin(n, dx, incx, queue) bind(c, name='magma_izamin')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    integer(magma_int_t) :: magma_izamin
end function
function magma_sasum(n, dx, incx, queue) bind(c, name='magma_sasum')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    real(c_float) :: magma_sasum
end function
function magma_dasum(n, dx, incx, queue) bind(c, name='magma_dasum')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    real(c_double) :: magma_dasum
end function
function magma_scasum(n, dx, incx, queue) bind(c, name='magma_scasum')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    real(c_float) :: magma_scasum
end function
function magma_dzasum(n, dx, incx, queue) bind(c, name='magma_dzasum')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    real(c_double) :: magma_dzasum
end function
function magma_snrm2(n, dx, incx, queue) bind(c, name='magma_snrm2')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    real(c_float) :: magma_snrm2
end function
function magma_dnrm2(n, dx, incx, queue) bind(c, name='magma_dnrm2')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    real(c_double) :: magma_dnrm2
end function
function magma_scnrm2(n, dx, incx, queue) bind(c, name='magma_scnrm2')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    real(c_float) :: magma_scnrm2
end function
function magma_dznrm2(n, dx, incx, queue) bind(c, name='magma_dznrm2')
    import
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
    real(c_double) :: magma_dznrm2
end function
function magma_sdot(n, dx, incx, dy, incy, queue) bind(c, name='magma_sdot')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
    real(c_float) :: magma_sdot
end function
function magma_ddot(n, dx, incx, dy, incy, queue) bind(c, name='magma_ddot')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
    real(c_double) :: magma_ddot
end function
function magma_cdotu(n, dx, incx, dy, incy, queue) bind(c, name='magma_cdotu')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
    complex(c_float_complex) :: magma_cdotu
end function
function magma_zdotu(n, dx, incx, dy, incy, queue) bind(c, name='magma_zdotu')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
    complex(c_double_complex) :: magma_zdotu
end function
function magma_cdotc(n, dx, incx, dy, incy, queue) bind(c, name='magma_cdotc')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
    complex(c_float_complex) :: magma_cdotc
end function
function magma_zdotc(n, dx, incx, dy, incy, queue) bind(c, name='magma_zdotc')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
    complex(c_double_complex) :: magma_zdotc
end function
subroutine magma_saxpy(n, alpha, dx, incx, dy, incy, queue) bind(c, name='magma_saxpy')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_float), value :: alpha
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_daxpy(n, alpha, dx, incx, dy, incy, queue) bind(c, name='magma_daxpy')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_double), value :: alpha
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_caxpy(n, alpha, dx, incx, dy, incy, queue) bind(c, name='magma_caxpy')
    import
    complex(c_float_complex), value :: alpha
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_zaxpy(n, alpha, dx, incx, dy, incy, queue) bind(c, name='magma_zaxpy')
    import
    complex(c_double_complex), value :: alpha
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_scopy(n, dx, incx, dy, incy, queue) bind(c, name='magma_scopy')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_dcopy(n, dx, incx, dy, incy, queue) bind(c, name='magma_dcopy')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_ccopy(n, dx, incx, dy, incy, queue) bind(c, name='magma_ccopy')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_zcopy(n, dx, incx, dy, incy, queue) bind(c, name='magma_zcopy')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_sscal(n, alpha, dx, incx, queue) bind(c, name='magma_sscal')
    import
    integer(magma_int_t), value :: n, incx
    real(c_float), value :: alpha
    type(c_ptr), value :: dx, queue
end subroutine
subroutine magma_dscal(n, alpha, dx, incx, queue) bind(c, name='magma_dscal')
    import
    integer(magma_int_t), value :: n, incx
    real(c_double), value :: alpha
    type(c_ptr), value :: dx, queue
end subroutine
subroutine magma_cscal(n, alpha, dx, incx, queue) bind(c, name='magma_cscal')
    import
    complex(c_float_complex), value :: alpha
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
end subroutine
subroutine magma_zscal(n, alpha, dx, incx, queue) bind(c, name='magma_zscal')
    import
    complex(c_double_complex), value :: alpha
    integer(magma_int_t), value :: n, incx
    type(c_ptr), value :: dx, queue
end subroutine
subroutine magma_csscal(n, alpha, dx, incx, queue) bind(c, name='magma_csscal')
    import
    integer(magma_int_t), value :: n, incx
    real(c_float), value :: alpha
    type(c_ptr), value :: dx, queue
end subroutine
subroutine magma_zdscal(n, alpha, dx, incx, queue) bind(c, name='magma_zdscal')
    import
    integer(magma_int_t), value :: n, incx
    real(c_double), value :: alpha
    type(c_ptr), value :: dx, queue
end subroutine
subroutine magma_sswap(n, dx, incx, dy, incy, queue) bind(c, name='magma_sswap')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_dswap(n, dx, incx, dy, incy, queue) bind(c, name='magma_dswap')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_cswap(n, dx, incx, dy, incy, queue) bind(c, name='magma_cswap')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_zswap(n, dx, incx, dy, incy, queue) bind(c, name='magma_zswap')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magmablas_sswap(n, dx, incx, dy, incy, queue) bind(c, name='magmablas_sswap')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magmablas_dswap(n, dx, incx, dy, incy, queue) bind(c, name='magmablas_dswap')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magmablas_cswap(n, dx, incx, dy, incy, queue) bind(c, name='magmablas_cswap')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magmablas_zswap(n, dx, incx, dy, incy, queue) bind(c, name='magmablas_zswap')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_srot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magma_srot')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_float), value :: c, s
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_drot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magma_drot')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_double), value :: c, s
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_crot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magma_crot')
    import
    complex(c_float_complex), value :: s
    integer(magma_int_t), value :: n, incx, incy
    real(c_float), value :: c
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_zrot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magma_zrot')
    import
    complex(c_double_complex), value :: s
    integer(magma_int_t), value :: n, incx, incy
    real(c_double), value :: c
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_csrot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magma_csrot')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_float), value :: c, s
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_zdrot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magma_zdrot')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_double), value :: c, s
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_srotg(a, b, c, s, queue) bind(c, name='magma_srotg')
    import
    real(c_float), intent(inout) :: a, b
    real(c_float), intent(out) :: c, s
    type(c_ptr), value :: queue
end subroutine
subroutine magma_drotg(a, b, c, s, queue) bind(c, name='magma_drotg')
    import
    real(c_double), intent(inout) :: a, b
    real(c_double), intent(out) :: c, s
    type(c_ptr), value :: queue
end subroutine
subroutine magma_crotg(a, b, c, s, queue) bind(c, name='magma_crotg')
    import
    complex(c_float_complex), intent(inout) :: a, b
    complex(c_float_complex), intent(out) :: s
    real(c_float), intent(out) :: c
    type(c_ptr), value :: queue
end subroutine
subroutine magma_zrotg(a, b, c, s, queue) bind(c, name='magma_zrotg')
    import
    complex(c_double_complex), intent(inout) :: a, b
    complex(c_double_complex), intent(out) :: s
    real(c_double), intent(out) :: c
    type(c_ptr), value :: queue
end subroutine
subroutine magma_srotm(n, dx, incx, dy, incy, param, queue) bind(c, name='magma_srotm')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_float), dimension(*), intent(in) :: param
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_drotm(n, dx, incx, dy, incy, param, queue) bind(c, name='magma_drotm')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_double), dimension(*), intent(in) :: param
    type(c_ptr), value :: dx, dy, queue
end subroutine
subroutine magma_srotmg(d1, d2, x1, y1, param, queue) bind(c, name='magma_srotmg')
    import
    real(c_float), dimension(*), intent(in) :: y1
    real(c_float), dimension(*), intent(inout) :: param
    real(c_float), intent(inout) :: d1, d2, x1
    type(c_ptr), value :: queue
end subroutine
subroutine magma_drotmg(d1, d2, x1, y1, param, queue) bind(c, name='magma_drotmg')
    import
    real(c_double), dimension(*), intent(in) :: y1
    real(c_double), dimension(*), intent(inout) :: param
    real(c_double), intent(inout) :: d1, d2, x1
    type(c_ptr), value :: queue
end subroutine
