! Generated from src/api/description by `make api`; do not edit.
subroutine magma_sgetrf(m, n, A, lda, ipiv, info) bind(c, name='magma_sgetrf')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dgetrf(m, n, A, lda, ipiv, info) bind(c, name='magma_dgetrf')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_cgetrf(m, n, A, lda, ipiv, info) bind(c, name='magma_cgetrf')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda
end subroutine
subroutine magma_zgetrf(m, n, A, lda, ipiv, info) bind(c, name='magma_zgetrf')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda
end subroutine
subroutine magma_sgetrf_gpu(m, n, dA, ldda, ipiv, info) bind(c, name='magma_sgetrf_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dgetrf_gpu(m, n, dA, ldda, ipiv, info) bind(c, name='magma_dgetrf_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_cgetrf_gpu(m, n, dA, ldda, ipiv, info) bind(c, name='magma_cgetrf_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zgetrf_gpu(m, n, dA, ldda, ipiv, info) bind(c, name='magma_zgetrf_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_sgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magma_sgetrs_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_dgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magma_dgetrs_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_cgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magma_cgetrs_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_zgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magma_zgetrs_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_sgesv(n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magma_sgesv')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
    real(c_float), dimension(*), intent(inout) :: A, B
end subroutine
subroutine magma_dgesv(n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magma_dgesv')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
    real(c_double), dimension(*), intent(inout) :: A, B
end subroutine
subroutine magma_cgesv(n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magma_cgesv')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, B
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
end subroutine
subroutine magma_zgesv(n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magma_zgesv')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, B
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
end subroutine
subroutine magma_sgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magma_sgesv_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_dgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magma_dgesv_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_cgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magma_cgesv_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_zgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magma_zgesv_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
function magma_get_sgetrf_nb(m, n) bind(c, name='magma_get_sgetrf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_sgetrf_nb
end function
function magma_get_dgetrf_nb(m, n) bind(c, name='magma_get_dgetrf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_dgetrf_nb
end function
function magma_get_cgetrf_nb(m, n) bind(c, name='magma_get_cgetrf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_cgetrf_nb
end function
function magma_get_zgetrf_nb(m, n) bind(c, name='magma_get_zgetrf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_zgetrf_nb
end function
