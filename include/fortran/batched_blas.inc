! Generated from src/api/description by `make api`; do not edit.
subroutine magma_sset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, &
        queue) bind(c, name='magma_sset_pointer')
    import
    integer(magma_int_t), value :: lda, row, column, batch_offset, batchCount
    type(c_ptr), value :: output_array, input, queue
end subroutine
subroutine magma_dset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, &
        queue) bind(c, name='magma_dset_pointer')
    import
    integer(magma_int_t), value :: lda, row, column, batch_offset, batchCount
    type(c_ptr), value :: output_array, input, queue
end subroutine
subroutine magma_cset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, &
        queue) bind(c, name='magma_cset_pointer')
    import
    integer(magma_int_t), value :: lda, row, column, batch_offset, batchCount
    type(c_ptr), value :: output_array, input, queue
end subroutine
subroutine magma_zset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, &
        queue) bind(c, name='magma_zset_pointer')
    import
    integer(magma_int_t), value :: lda, row, column, batch_offset, batchCount
    type(c_ptr), value :: output_array, input, queue
end subroutine
subroutine magma_iset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, &
        queue) bind(c, name='magma_iset_pointer')
    import
    integer(magma_int_t), value :: lda, row, column, batch_offset, batchCount
    type(c_ptr), value :: output_array, input, queue
end subroutine
subroutine magma_sdisplace_pointers(output_array, input_array, lda, row, column, batchCount, &
        queue) bind(c, name='magma_sdisplace_pointers')
    import
    integer(magma_int_t), value :: lda, row, column, batchCount
    type(c_ptr), value :: output_array, input_array, queue
end subroutine
subroutine magma_ddisplace_pointers(output_array, input_array, lda, row, column, batchCount, &
        queue) bind(c, name='magma_ddisplace_pointers')
    import
    integer(magma_int_t), value :: lda, row, column, batchCount
    type(c_ptr), value :: output_array, input_array, queue
end subroutine
subroutine magma_cdisplace_pointers(output_array, input_array, lda, row, column, batchCount, &
        queue) bind(c, name='magma_cdisplace_pointers')
    import
    integer(magma_int_t), value :: lda, row, column, batchCount
    type(c_ptr), value :: output_array, input_array, queue
end subroutine
subroutine magma_zdisplace_pointers(output_array, input_array, lda, row, column, batchCount, &
        queue) bind(c, name='magma_zdisplace_pointers')
    import
    integer(magma_int_t), value :: lda, row, column, batchCount
    type(c_ptr), value :: output_array, input_array, queue
end subroutine
subroutine magma_sgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magma_sgemm_batched')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc, batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magma_dgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magma_dgemm_batched')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc, batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magma_cgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magma_cgemm_batched')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc, batchCount
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magma_zgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magma_zgemm_batched')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc, batchCount
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_sgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_sgemm_batched')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc, batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_dgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_dgemm_batched')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc, batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_cgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_cgemm_batched')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc, batchCount
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_zgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_zgemm_batched')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc, batchCount
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_sgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, &
        lddb, strideB, beta, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='magmablas_sgemm_batched_strided')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, strideA, lddb, strideB, lddc, strideC, &
        batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_dgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, &
        lddb, strideB, beta, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='magmablas_dgemm_batched_strided')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, strideA, lddb, strideB, lddc, strideC, &
        batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_cgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, &
        lddb, strideB, beta, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='magmablas_cgemm_batched_strided')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, strideA, lddb, strideB, lddc, strideC, &
        batchCount
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_zgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, &
        lddb, strideB, beta, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='magmablas_zgemm_batched_strided')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, strideA, lddb, strideB, lddc, strideC, &
        batchCount
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_hgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_hgemm_batched')
    import
    integer(c_int), value :: transA, transB
    integer(c_short), value :: alpha, beta
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc, batchCount
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_sgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablas_sgemv_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy, batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA_array, dx_array, dy_array, queue
end subroutine
subroutine magmablas_dgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablas_dgemv_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy, batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA_array, dx_array, dy_array, queue
end subroutine
subroutine magmablas_cgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablas_cgemv_batched')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy, batchCount
    type(c_ptr), value :: dA_array, dx_array, dy_array, queue
end subroutine
subroutine magmablas_zgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablas_zgemv_batched')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, incx, incy, batchCount
    type(c_ptr), value :: dA_array, dx_array, dy_array, queue
end subroutine
subroutine magmablas_sgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, &
        stridex, beta, dy, incy, stridey, batchCount, &
        queue) bind(c, name='magmablas_sgemv_batched_strided')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, strideA, incx, stridex, incy, stridey, batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magmablas_dgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, &
        stridex, beta, dy, incy, stridey, batchCount, &
        queue) bind(c, name='magmablas_dgemv_batched_strided')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, strideA, incx, stridex, incy, stridey, batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magmablas_cgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, &
        stridex, beta, dy, incy, stridey, batchCount, &
        queue) bind(c, name='magmablas_cgemv_batched_strided')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, strideA, incx, stridex, incy, stridey, batchCount
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magmablas_zgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, &
        stridex, beta, dy, incy, stridey, batchCount, &
        queue) bind(c, name='magmablas_zgemv_batched_strided')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, ldda, strideA, incx, stridex, incy, stridey, batchCount
    type(c_ptr), value :: dA, dx, dy, queue
end subroutine
subroutine magmablas_strsm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, &
        lddb, batchCount, queue) bind(c, name='magmablas_strsm_batched')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    real(c_float), value :: alpha
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_dtrsm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, &
        lddb, batchCount, queue) bind(c, name='magmablas_dtrsm_batched')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    real(c_double), value :: alpha
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_ctrsm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, &
        lddb, batchCount, queue) bind(c, name='magmablas_ctrsm_batched')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_ztrsm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, &
        lddb, batchCount, queue) bind(c, name='magmablas_ztrsm_batched')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_strmm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, &
        lddb, batchCount, queue) bind(c, name='magmablas_strmm_batched')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    real(c_float), value :: alpha
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_dtrmm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, &
        lddb, batchCount, queue) bind(c, name='magmablas_dtrmm_batched')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    real(c_double), value :: alpha
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_ctrmm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, &
        lddb, batchCount, queue) bind(c, name='magmablas_ctrmm_batched')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_ztrmm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, dB_array, &
        lddb, batchCount, queue) bind(c, name='magmablas_ztrmm_batched')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine gemmlib_strsm_batched_strided(side, uplo, trans, diag, m, n, alpha, dA, ldda, strideA, &
        dB, lddb, strideB, batchCount, queue) bind(c, name='gemmlib_strsm_batched_strided')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, strideA, lddb, strideB, batchCount
    real(c_float), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine gemmlib_dtrsm_batched_strided(side, uplo, trans, diag, m, n, alpha, dA, ldda, strideA, &
        dB, lddb, strideB, batchCount, queue) bind(c, name='gemmlib_dtrsm_batched_strided')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, strideA, lddb, strideB, batchCount
    real(c_double), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine gemmlib_ctrsm_batched_strided(side, uplo, trans, diag, m, n, alpha, dA, ldda, strideA, &
        dB, lddb, strideB, batchCount, queue) bind(c, name='gemmlib_ctrsm_batched_strided')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine gemmlib_ztrsm_batched_strided(side, uplo, trans, diag, m, n, alpha, dA, ldda, strideA, &
        dB, lddb, strideB, batchCount, queue) bind(c, name='gemmlib_ztrsm_batched_strided')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_ssyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
        batchCount, queue) bind(c, name='magmablas_ssyrk_batched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc, batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA_array, dC_array, queue
end subroutine
subroutine magmablas_dsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
        batchCount, queue) bind(c, name='magmablas_dsyrk_batched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc, batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA_array, dC_array, queue
end subroutine
subroutine magmablas_csyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
        batchCount, queue) bind(c, name='magmablas_csyrk_batched')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc, batchCount
    type(c_ptr), value :: dA_array, dC_array, queue
end subroutine
subroutine magmablas_zsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
        batchCount, queue) bind(c, name='magmablas_zsyrk_batched')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc, batchCount
    type(c_ptr), value :: dA_array, dC_array, queue
end subroutine
subroutine magmablas_cherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
        batchCount, queue) bind(c, name='magmablas_cherk_batched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc, batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA_array, dC_array, queue
end subroutine
subroutine magmablas_zherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, &
        batchCount, queue) bind(c, name='magmablas_zherk_batched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc, batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA_array, dC_array, queue
end subroutine
subroutine magmablas_slacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_slacpy_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_dlacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_dlacpy_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_clacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_clacpy_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_zlacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_zlacpy_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine gemmlib_slacpy_batched_strided(uplo, trans, m, n, dA, ldda, strideA, dB, lddb, strideB, &
        batchCount, queue) bind(c, name='gemmlib_slacpy_batched_strided')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: m, n, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine gemmlib_dlacpy_batched_strided(uplo, trans, m, n, dA, ldda, strideA, dB, lddb, strideB, &
        batchCount, queue) bind(c, name='gemmlib_dlacpy_batched_strided')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: m, n, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine gemmlib_clacpy_batched_strided(uplo, trans, m, n, dA, ldda, strideA, dB, lddb, strideB, &
        batchCount, queue) bind(c, name='gemmlib_clacpy_batched_strided')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: m, n, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine gemmlib_zlacpy_batched_strided(uplo, trans, m, n, dA, ldda, strideA, dB, lddb, strideB, &
        batchCount, queue) bind(c, name='gemmlib_zlacpy_batched_strided')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: m, n, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_slaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, &
        queue) bind(c, name='magmablas_slaset_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, batchCount
    real(c_float), value :: offdiag, diag
    type(c_ptr), value :: dA_array, queue
end subroutine
subroutine magmablas_dlaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, &
        queue) bind(c, name='magmablas_dlaset_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, batchCount
    real(c_double), value :: offdiag, diag
    type(c_ptr), value :: dA_array, queue
end subroutine
subroutine magmablas_claset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, &
        queue) bind(c, name='magmablas_claset_batched')
    import
    complex(c_float_complex), value :: offdiag, diag
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, queue
end subroutine
subroutine magmablas_zlaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, &
        queue) bind(c, name='magmablas_zlaset_batched')
    import
    complex(c_double_complex), value :: offdiag, diag
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, queue
end subroutine
subroutine gemmlib_slaset_batched_strided(uplo, m, n, offdiag, diag, dA, ldda, strideA, &
        batchCount, queue) bind(c, name='gemmlib_slaset_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, strideA, batchCount
    real(c_float), value :: offdiag, diag
    type(c_ptr), value :: dA, queue
end subroutine
subroutine gemmlib_dlaset_batched_strided(uplo, m, n, offdiag, diag, dA, ldda, strideA, &
        batchCount, queue) bind(c, name='gemmlib_dlaset_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, strideA, batchCount
    real(c_double), value :: offdiag, diag
    type(c_ptr), value :: dA, queue
end subroutine
subroutine gemmlib_claset_batched_strided(uplo, m, n, offdiag, diag, dA, ldda, strideA, &
        batchCount, queue) bind(c, name='gemmlib_claset_batched_strided')
    import
    complex(c_float_complex), value :: offdiag, diag
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, strideA, batchCount
    type(c_ptr), value :: dA, queue
end subroutine
subroutine gemmlib_zlaset_batched_strided(uplo, m, n, offdiag, diag, dA, ldda, strideA, &
        batchCount, queue) bind(c, name='gemmlib_zlaset_batched_strided')
    import
    complex(c_double_complex), value :: offdiag, diag
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, strideA, batchCount
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_stranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, &
        queue) bind(c, name='magmablas_stranspose_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, lddat, batchCount
    type(c_ptr), value :: dA_array, dAT_array, queue
end subroutine
subroutine magmablas_dtranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, &
        queue) bind(c, name='magmablas_dtranspose_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, lddat, batchCount
    type(c_ptr), value :: dA_array, dAT_array, queue
end subroutine
subroutine magmablas_ctranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, &
        queue) bind(c, name='magmablas_ctranspose_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, lddat, batchCount
    type(c_ptr), value :: dA_array, dAT_array, queue
end subroutine
subroutine magmablas_ztranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, &
        queue) bind(c, name='magmablas_ztranspose_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, lddat, batchCount
    type(c_ptr), value :: dA_array, dAT_array, queue
end subroutine
subroutine magmablas_ssymm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablas_ssymm_batched')
    import
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc, batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_dsymm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablas_dsymm_batched')
    import
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc, batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_chemm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablas_chemm_batched')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc, batchCount
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_zhemm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablas_zhemm_batched')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc, batchCount
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_ssyr2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_ssyr2k_batched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc, batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_dsyr2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_dsyr2k_batched')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc, batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_cher2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_cher2k_batched')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc, batchCount
    real(c_float), value :: beta
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_zher2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablas_zher2k_batched')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc, batchCount
    real(c_double), value :: beta
    type(c_ptr), value :: dA_array, dB_array, dC_array, queue
end subroutine
subroutine magmablas_ssymv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
        incy, batchCount, queue) bind(c, name='magmablas_ssymv_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy, batchCount
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA_array, dx_array, dy_array, queue
end subroutine
subroutine magmablas_dsymv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
        incy, batchCount, queue) bind(c, name='magmablas_dsymv_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy, batchCount
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA_array, dx_array, dy_array, queue
end subroutine
subroutine magmablas_chemv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
        incy, batchCount, queue) bind(c, name='magmablas_chemv_batched')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy, batchCount
    type(c_ptr), value :: dA_array, dx_array, dy_array, queue
end subroutine
subroutine magmablas_zhemv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, &
        incy, batchCount, queue) bind(c, name='magmablas_zhemv_batched')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, incx, incy, batchCount
    type(c_ptr), value :: dA_array, dx_array, dy_array, queue
end subroutine
subroutine magmablas_strsv_batched(uplo, trans, diag, n, dA_array, ldda, db_array, incb, &
        batchCount, queue) bind(c, name='magmablas_strsv_batched')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incb, batchCount
    type(c_ptr), value :: dA_array, db_array, queue
end subroutine
subroutine magmablas_dtrsv_batched(uplo, trans, diag, n, dA_array, ldda, db_array, incb, &
        batchCount, queue) bind(c, name='magmablas_dtrsv_batched')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incb, batchCount
    type(c_ptr), value :: dA_array, db_array, queue
end subroutine
subroutine magmablas_ctrsv_batched(uplo, trans, diag, n, dA_array, ldda, db_array, incb, &
        batchCount, queue) bind(c, name='magmablas_ctrsv_batched')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incb, batchCount
    type(c_ptr), value :: dA_array, db_array, queue
end subroutine
subroutine magmablas_ztrsv_batched(uplo, trans, diag, n, dA_array, ldda, db_array, incb, &
        batchCount, queue) bind(c, name='magmablas_ztrsv_batched')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, ldda, incb, batchCount
    type(c_ptr), value :: dA_array, db_array, queue
end subroutine
subroutine magmablas_sgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_sgeadd_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    real(c_float), value :: alpha
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_dgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_dgeadd_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    real(c_double), value :: alpha
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_cgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_cgeadd_batched')
    import
    complex(c_float_complex), value :: alpha
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magmablas_zgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablas_zgeadd_batched')
    import
    complex(c_double_complex), value :: alpha
    integer(magma_int_t), value :: m, n, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
