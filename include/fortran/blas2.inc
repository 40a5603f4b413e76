! Generated from src/api/description by `make api`; do not edit.
subroutine magma_sgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magma_sgemv')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magma_dgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magma_dgemv')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magma_cgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magma_cgemv')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magma_zgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magma_zgemv')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magmablas_sgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablas_sgemv')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magmablas_dgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablas_dgemv')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magmablas_cgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablas_cgemv')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magmablas_zgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablas_zgemv')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magma_ssymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magma_ssymv')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magma_dsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magma_dsymv')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magma_csymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magma_csymv')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magma_zsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magma_zsymv')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
function magmablas_ssymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablas_ssymv')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dx, dy, queue
    integer(magma_int_t) :: magmablas_ssymv
end function
function magmablas_dsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablas_dsymv')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dx, dy, queue
    integer(magma_int_t) :: magmablas_dsymv
end function
function magmablas_csymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablas_csymv')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
    integer(magma_int_t) :: magmablas_csymv
end function
function magmablas_zsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablas_zsymv')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
    integer(magma_int_t) :: magmablas_zsymv
end function
subroutine magma_chemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magma_chemv')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magma_zhemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magma_zhemv')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
function magmablas_chemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablas_chemv')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
    integer(magma_int_t) :: magmablas_chemv
end function
function magmablas_zhemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablas_zhemv')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy
    type(c_ptr), value :: dA, dx, dy, queue
    integer(magma_int_t) :: magmablas_zhemv
end function
subroutine magma_strmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magma_strmv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magma_dtrmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magma_dtrmv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magma_ctrmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magma_ctrmv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magma_ztrmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magma_ztrmv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magmablas_strmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablas_strmv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magmablas_dtrmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablas_dtrmv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magmablas_ctrmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablas_ctrmv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magmablas_ztrmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablas_ztrmv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magma_strsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magma_strsv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magma_dtrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magma_dtrsv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magma_ctrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magma_ctrsv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magma_ztrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magma_ztrsv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magmablas_strsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablas_strsv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magmablas_dtrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablas_dtrsv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magmablas_ctrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablas_ctrsv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magmablas_ztrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablas_ztrsv')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incx
    type(c_ptr), value :: dA, dx, queue
end subroutine
subroutine magma_sger(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue) bind(c, name='magma_sger')
    import
    integer(magma_int_t), value :: m, n, incx, incy, ldda
    real(c_float), value :: alpha
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_dger(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue) bind(c, name='magma_dger')
    import
    integer(magma_int_t), value :: m, n, incx, incy, ldda
    real(c_double), value :: alpha
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_cgeru(m, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magma_cgeru')
    import
    complex(c_float_complex), value :: alpha
    integer(magma_int_t), value :: m, n, incx, incy, ldda
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_zgeru(m, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magma_zgeru')
    import
    complex(c_double_complex), value :: alpha
    integer(magma_int_t), value :: m, n, incx, incy, ldda
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_cgerc(m, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magma_cgerc')
    import
    complex(c_float_complex), value :: alpha
    integer(magma_int_t), value :: m, n, incx, incy, ldda
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_zgerc(m, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magma_zgerc')
    import
    complex(c_double_complex), value :: alpha
    integer(magma_int_t), value :: m, n, incx, incy, ldda
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_ssyr(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magma_ssyr')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, ldda
    real(c_float), value :: alpha
    type(c_ptr), value :: dx, dA, queue
end subroutine
subroutine magma_dsyr(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magma_dsyr')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, ldda
    real(c_double), value :: alpha
    type(c_ptr), value :: dx, dA, queue
end subroutine
subroutine magma_csyr(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magma_csyr')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, ldda
    type(c_ptr), value :: dx, dA, queue
end subroutine
subroutine magma_zsyr(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magma_zsyr')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, ldda
    type(c_ptr), value :: dx, dA, queue
end subroutine
subroutine magma_cher(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magma_cher')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, ldda
    real(c_float), value :: alpha
    type(c_ptr), value :: dx, dA, queue
end subroutine
subroutine magma_zher(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magma_zher')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, ldda
    real(c_double), value :: alpha
    type(c_ptr), value :: dx, dA, queue
end subroutine
subroutine magma_ssyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magma_ssyr2')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, incy, ldda
    real(c_float), value :: alpha
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_dsyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magma_dsyr2')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, incy, ldda
    real(c_double), value :: alpha
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_csyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magma_csyr2')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, incy, ldda
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_zsyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magma_zsyr2')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, incy, ldda
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_cher2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magma_cher2')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, incy, ldda
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
subroutine magma_zher2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magma_zher2')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, incx, incy, ldda
    type(c_ptr), value :: dx, dy, dA, queue
end subroutine
