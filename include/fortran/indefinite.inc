! Generated from src/api/description by `make api`; do not edit.
subroutine magma_ssytrf(uplo, n, A, lda, ipiv, info) bind(c, name='magma_ssytrf')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dsytrf(uplo, n, A, lda, ipiv, info) bind(c, name='magma_dsytrf')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_chetrf(uplo, n, A, lda, ipiv, info) bind(c, name='magma_chetrf')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
end subroutine
subroutine magma_zhetrf(uplo, n, A, lda, ipiv, info) bind(c, name='magma_zhetrf')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
end subroutine
subroutine magma_ssytrf_gpu(uplo, n, dA, ldda, ipiv, info) bind(c, name='magma_ssytrf_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dsytrf_gpu(uplo, n, dA, ldda, ipiv, info) bind(c, name='magma_dsytrf_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_chetrf_gpu(uplo, n, dA, ldda, ipiv, info) bind(c, name='magma_chetrf_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zhetrf_gpu(uplo, n, dA, ldda, ipiv, info) bind(c, name='magma_zhetrf_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_ssytrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magma_ssytrs_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_dsytrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magma_dsytrs_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_chetrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magma_chetrs_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_zhetrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magma_zhetrs_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_ssysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magma_ssysv')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
    real(c_float), dimension(*), intent(inout) :: A, B
end subroutine
subroutine magma_dsysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magma_dsysv')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
    real(c_double), dimension(*), intent(inout) :: A, B
end subroutine
subroutine magma_chesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magma_chesv')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, B
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
end subroutine
subroutine magma_zhesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magma_zhesv')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, B
    integer(c_int), value :: uplo
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
end subroutine
subroutine magma_ssytrf_nopiv_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_ssytrf_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dsytrf_nopiv_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_dsytrf_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_csytrf_nopiv_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_csytrf_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zsytrf_nopiv_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_zsytrf_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_chetrf_nopiv_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_chetrf_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zhetrf_nopiv_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_zhetrf_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_ssytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_ssytrs_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_dsytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_dsytrs_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_csytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_csytrs_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_zsytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_zsytrs_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_chetrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_chetrs_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_zhetrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_zhetrs_nopiv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
function magmablas_ssiinertia(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablas_ssiinertia')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, ipiv, dneig, queue
    integer(magma_int_t) :: magmablas_ssiinertia
end function
function magmablas_dsiinertia(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablas_dsiinertia')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, ipiv, dneig, queue
    integer(magma_int_t) :: magmablas_dsiinertia
end function
function magmablas_cheinertia(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablas_cheinertia')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, ipiv, dneig, queue
    integer(magma_int_t) :: magmablas_cheinertia
end function
function magmablas_zheinertia(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablas_zheinertia')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, ipiv, dneig, queue
    integer(magma_int_t) :: magmablas_zheinertia
end function
function magmablas_sdiinertia(n, dA, ldda, dneig, queue) bind(c, name='magmablas_sdiinertia')
    import
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, dneig, queue
    integer(magma_int_t) :: magmablas_sdiinertia
end function
function magmablas_ddiinertia(n, dA, ldda, dneig, queue) bind(c, name='magmablas_ddiinertia')
    import
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, dneig, queue
    integer(magma_int_t) :: magmablas_ddiinertia
end function
function magmablas_cdiinertia(n, dA, ldda, dneig, queue) bind(c, name='magmablas_cdiinertia')
    import
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, dneig, queue
    integer(magma_int_t) :: magmablas_cdiinertia
end function
function magmablas_zdiinertia(n, dA, ldda, dneig, queue) bind(c, name='magmablas_zdiinertia')
    import
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, dneig, queue
    integer(magma_int_t) :: magmablas_zdiinertia
end function
function magma_get_ssytrf_nb(n) bind(c, name='magma_get_ssytrf_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_ssytrf_nb
end function
function magma_get_dsytrf_nb(n) bind(c, name='magma_get_dsytrf_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_dsytrf_nb
end function
function magma_get_chetrf_nb(n) bind(c, name='magma_get_chetrf_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_chetrf_nb
end function
function magma_get_zhetrf_nb(n) bind(c, name='magma_get_zhetrf_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_zhetrf_nb
end function
