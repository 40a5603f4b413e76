! Generated from src/api/description by `make api`; do not edit.
subroutine magma_ssymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_ssymm')
    import
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_dsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_dsymm')
    import
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_csymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_csymm')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_zsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_zsymm')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_ssymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_ssymm')
    import
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_dsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_dsymm')
    import
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_csymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_csymm')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_zsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_zsymm')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_chemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_chemm')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_zhemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_zhemm')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_chemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_chemm')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_zhemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_zhemm')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: side, uplo
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_ssyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magma_ssyrk')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magma_dsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magma_dsyrk')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magma_csyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magma_csyrk')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magma_zsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magma_zsyrk')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magmablas_ssyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablas_ssyrk')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magmablas_dsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablas_dsyrk')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magmablas_csyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablas_csyrk')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magmablas_zsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablas_zsyrk')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magma_cherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magma_cherk')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magma_zherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magma_zherk')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magmablas_cherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablas_cherk')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magmablas_zherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablas_zherk')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dC, queue
end subroutine
subroutine magma_ssyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_ssyr2k')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_dsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_dsyr2k')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_csyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_csyr2k')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_zsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_zsyr2k')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_ssyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_ssyr2k')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_dsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_dsyr2k')
    import
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_csyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_csyr2k')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_zsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_zsyr2k')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_cher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_cher2k')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    real(c_float), value :: beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_zher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_zher2k')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    real(c_double), value :: beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_cher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_cher2k')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    real(c_float), value :: beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_zher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_zher2k')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: uplo, trans
    integer(magma_int_t), value :: n, k, ldda, lddb, lddc
    real(c_double), value :: beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_strmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magma_strmm')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_float), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_dtrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magma_dtrmm')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_double), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_ctrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magma_ctrmm')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_ztrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magma_ztrmm')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_strmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_strmm')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_float), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_dtrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_dtrmm')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_double), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_ctrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_ctrmm')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_ztrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_ztrmm')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_strsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magma_strsm')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_float), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_dtrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magma_dtrsm')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_double), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_ctrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magma_ctrsm')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_ztrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magma_ztrsm')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_strsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_strsm')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_float), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_dtrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_dtrsm')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_double), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_ctrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_ctrsm')
    import
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_ztrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_ztrsm')
    import
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
