! Generated from src/api/description by `make api`; do not edit.
subroutine magmablas_sgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_sgemm_vbatched')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_dgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_dgemm_vbatched')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_cgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_cgemm_vbatched')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_zgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_zgemm_vbatched')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_sgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, &
        queue) bind(c, name='magmablas_sgemm_vbatched_nocheck')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_dgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, &
        queue) bind(c, name='magmablas_dgemm_vbatched_nocheck')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_cgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, &
        queue) bind(c, name='magmablas_cgemm_vbatched_nocheck')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_zgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, &
        queue) bind(c, name='magmablas_zgemm_vbatched_nocheck')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_sgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablas_sgemm_vbatched_max')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount, max_m, max_n, max_k
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_dgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablas_dgemm_vbatched_max')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount, max_m, max_n, max_k
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_cgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablas_cgemm_vbatched_max')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount, max_m, max_n, max_k
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_zgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablas_zgemm_vbatched_max')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount, max_m, max_n, max_k
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_sgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablas_sgemm_vbatched_max_nocheck')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount, max_m, max_n, max_k
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_dgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablas_dgemm_vbatched_max_nocheck')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount, max_m, max_n, max_k
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_cgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablas_cgemm_vbatched_max_nocheck')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount, max_m, max_n, max_k
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_zgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablas_zgemm_vbatched_max_nocheck')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: batchCount, max_m, max_n, max_k
    type(c_ptr), value :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_sgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablas_sgemv_vbatched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_dgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablas_dgemv_vbatched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_cgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablas_cgemv_vbatched')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_zgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablas_zgemv_vbatched')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_sgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, &
        beta, dy_array, incy, batchCount, queue) bind(c, name='magmablas_sgemv_vbatched_nocheck')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_dgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, &
        beta, dy_array, incy, batchCount, queue) bind(c, name='magmablas_dgemv_vbatched_nocheck')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_cgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, &
        beta, dy_array, incy, batchCount, queue) bind(c, name='magmablas_cgemv_vbatched_nocheck')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_zgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, &
        beta, dy_array, incy, batchCount, queue) bind(c, name='magmablas_zgemv_vbatched_nocheck')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_sgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, &
        incx, beta, dy_array, incy, batchCount, max_m, max_n, &
        queue) bind(c, name='magmablas_sgemv_vbatched_max_nocheck')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount, max_m, max_n
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_dgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, &
        incx, beta, dy_array, incy, batchCount, max_m, max_n, &
        queue) bind(c, name='magmablas_dgemv_vbatched_max_nocheck')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount, max_m, max_n
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_cgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, &
        incx, beta, dy_array, incy, batchCount, max_m, max_n, &
        queue) bind(c, name='magmablas_cgemv_vbatched_max_nocheck')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount, max_m, max_n
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_zgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, &
        incx, beta, dy_array, incy, batchCount, max_m, max_n, &
        queue) bind(c, name='magmablas_zgemv_vbatched_max_nocheck')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: batchCount, max_m, max_n
    type(c_ptr), value :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
end subroutine
subroutine magmablas_strsm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_strsm_vbatched')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_dtrsm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_dtrsm_vbatched')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_ctrsm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_ctrsm_vbatched')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_ztrsm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_ztrsm_vbatched')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_strsm_vbatched_nocheck(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_strsm_vbatched_nocheck')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_dtrsm_vbatched_nocheck(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_dtrsm_vbatched_nocheck')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_ctrsm_vbatched_nocheck(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_ctrsm_vbatched_nocheck')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_ztrsm_vbatched_nocheck(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_ztrsm_vbatched_nocheck')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_strsm_vbatched_max_nocheck(side, uplo, trans, diag, max_m, max_n, m, n, &
        alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_strsm_vbatched_max_nocheck')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: max_m, max_n, batchCount
    real(c_float), value :: alpha
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_dtrsm_vbatched_max_nocheck(side, uplo, trans, diag, max_m, max_n, m, n, &
        alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_dtrsm_vbatched_max_nocheck')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: max_m, max_n, batchCount
    real(c_double), value :: alpha
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_ctrsm_vbatched_max_nocheck(side, uplo, trans, diag, max_m, max_n, m, n, &
        alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_ctrsm_vbatched_max_nocheck')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: max_m, max_n, batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_ztrsm_vbatched_max_nocheck(side, uplo, trans, diag, max_m, max_n, m, n, &
        alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_ztrsm_vbatched_max_nocheck')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: max_m, max_n, batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_strmm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_strmm_vbatched')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_dtrmm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_dtrmm_vbatched')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_ctrmm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_ctrmm_vbatched')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_ztrmm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablas_ztrmm_vbatched')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, queue
end subroutine
subroutine magmablas_ssymm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablas_ssymm_vbatched')
    import
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_dsymm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablas_dsymm_vbatched')
    import
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_chemm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablas_chemm_vbatched')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_zhemm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablas_zhemm_vbatched')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_ssyrk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablas_ssyrk_vbatched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: n, k, dA_array, ldda, dC_array, lddc, queue
end subroutine
subroutine magmablas_dsyrk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablas_dsyrk_vbatched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: n, k, dA_array, ldda, dC_array, lddc, queue
end subroutine
subroutine magmablas_cherk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablas_cherk_vbatched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: n, k, dA_array, ldda, dC_array, lddc, queue
end subroutine
subroutine magmablas_zherk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablas_zherk_vbatched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: n, k, dA_array, ldda, dC_array, lddc, queue
end subroutine
subroutine magmablas_ssyr2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_ssyr2k_vbatched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_dsyr2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_dsyr2k_vbatched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_cher2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_cher2k_vbatched')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: beta
    type(c_ptr), value :: n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magmablas_zher2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_zher2k_vbatched')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: beta
    type(c_ptr), value :: n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
end subroutine
subroutine magma_sgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magma_sgetrf_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dipiv_array, info_array, queue
end subroutine
subroutine magma_dgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magma_dgetrf_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dipiv_array, info_array, queue
end subroutine
subroutine magma_cgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magma_cgetrf_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dipiv_array, info_array, queue
end subroutine
subroutine magma_zgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magma_zgetrf_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dipiv_array, info_array, queue
end subroutine
subroutine magma_sgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, &
        dA_array, ldda, dipiv_array, info_array, work, lwork, batchCount, &
        queue) bind(c, name='magma_sgetrf_vbatched_max_nocheck_work')
    import
    integer(magma_int_t), intent(inout) :: lwork
    integer(magma_int_t), value :: max_m, max_n, max_minmn, max_mxn, batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dipiv_array, info_array, work, queue
end subroutine
subroutine magma_dgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, &
        dA_array, ldda, dipiv_array, info_array, work, lwork, batchCount, &
        queue) bind(c, name='magma_dgetrf_vbatched_max_nocheck_work')
    import
    integer(magma_int_t), intent(inout) :: lwork
    integer(magma_int_t), value :: max_m, max_n, max_minmn, max_mxn, batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dipiv_array, info_array, work, queue
end subroutine
subroutine magma_cgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, &
        dA_array, ldda, dipiv_array, info_array, work, lwork, batchCount, &
        queue) bind(c, name='magma_cgetrf_vbatched_max_nocheck_work')
    import
    integer(magma_int_t), intent(inout) :: lwork
    integer(magma_int_t), value :: max_m, max_n, max_minmn, max_mxn, batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dipiv_array, info_array, work, queue
end subroutine
subroutine magma_zgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, &
        dA_array, ldda, dipiv_array, info_array, work, lwork, batchCount, &
        queue) bind(c, name='magma_zgetrf_vbatched_max_nocheck_work')
    import
    integer(magma_int_t), intent(inout) :: lwork
    integer(magma_int_t), value :: max_m, max_n, max_minmn, max_mxn, batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, dipiv_array, info_array, work, queue
end subroutine
subroutine magma_spotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_spotrf_vbatched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: n, dA_array, ldda, info_array, queue
end subroutine
subroutine magma_dpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_dpotrf_vbatched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: n, dA_array, ldda, info_array, queue
end subroutine
subroutine magma_cpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_cpotrf_vbatched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: n, dA_array, ldda, info_array, queue
end subroutine
subroutine magma_zpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_zpotrf_vbatched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: n, dA_array, ldda, info_array, queue
end subroutine
subroutine magma_sgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_sgetrf_nopiv_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, info_array, queue
end subroutine
subroutine magma_dgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_dgetrf_nopiv_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, info_array, queue
end subroutine
subroutine magma_cgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_cgetrf_nopiv_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, info_array, queue
end subroutine
subroutine magma_zgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_zgetrf_nopiv_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    type(c_ptr), value :: m, n, dA_array, ldda, info_array, queue
end subroutine
subroutine magma_sgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, &
        batchCount, queue) bind(c, name='magma_sgetrf_nopiv_expert_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: eps
    type(c_ptr), value :: m, n, dA_array, ldda, dtol_array, info_array, queue
end subroutine
subroutine magma_dgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, &
        batchCount, queue) bind(c, name='magma_dgetrf_nopiv_expert_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: eps
    type(c_ptr), value :: m, n, dA_array, ldda, dtol_array, info_array, queue
end subroutine
subroutine magma_cgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, &
        batchCount, queue) bind(c, name='magma_cgetrf_nopiv_expert_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    real(c_float), value :: eps
    type(c_ptr), value :: m, n, dA_array, ldda, dtol_array, info_array, queue
end subroutine
subroutine magma_zgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, &
        batchCount, queue) bind(c, name='magma_zgetrf_nopiv_expert_vbatched')
    import
    integer(magma_int_t), value :: batchCount
    real(c_double), value :: eps
    type(c_ptr), value :: m, n, dA_array, ldda, dtol_array, info_array, queue
end subroutine
