! Generated from src/api/description by `make api`; do not edit.
subroutine magmablas_sgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_sgemm')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_dgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_dgemm')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_cgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_cgemm')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_zgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablas_zgemm')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_sgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_sgemm')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_dgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_dgemm')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_cgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_cgemm')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magma_zgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_zgemm')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
