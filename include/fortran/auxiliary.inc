! Generated from src/api/description by `make api`; do not edit.
subroutine magmablas_sgeadd(m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_sgeadd')
    import
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_float), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_dgeadd(m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_dgeadd')
    import
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_double), value :: alpha
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_cgeadd(m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_cgeadd')
    import
    complex(c_float_complex), value :: alpha
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_zgeadd(m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_zgeadd')
    import
    complex(c_double_complex), value :: alpha
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_sgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, &
        queue) bind(c, name='magmablas_sgeadd2')
    import
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_dgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, &
        queue) bind(c, name='magmablas_dgeadd2')
    import
    integer(magma_int_t), value :: m, n, ldda, lddb
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_cgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, &
        queue) bind(c, name='magmablas_cgeadd2')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_zgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, &
        queue) bind(c, name='magmablas_zgeadd2')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_sgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, &
        queue) bind(c, name='magmablas_sgeam')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    real(c_float), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_dgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, &
        queue) bind(c, name='magmablas_dgeam')
    import
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_cgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, &
        queue) bind(c, name='magmablas_cgeam')
    import
    complex(c_float_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_zgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, &
        queue) bind(c, name='magmablas_zgeam')
    import
    complex(c_double_complex), value :: alpha, beta
    integer(c_int), value :: transA, transB
    integer(magma_int_t), value :: m, n, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
subroutine magmablas_slacpy(uplo, m, n, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_slacpy')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_dlacpy(uplo, m, n, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_dlacpy')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_clacpy(uplo, m, n, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_clacpy')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_zlacpy(uplo, m, n, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablas_zlacpy')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_slaset(uplo, m, n, offdiag, diag, dA, ldda, &
        queue) bind(c, name='magmablas_slaset')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda
    real(c_float), value :: offdiag, diag
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_dlaset(uplo, m, n, offdiag, diag, dA, ldda, &
        queue) bind(c, name='magmablas_dlaset')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda
    real(c_double), value :: offdiag, diag
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_claset(uplo, m, n, offdiag, diag, dA, ldda, &
        queue) bind(c, name='magmablas_claset')
    import
    complex(c_float_complex), value :: offdiag, diag
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_zlaset(uplo, m, n, offdiag, diag, dA, ldda, &
        queue) bind(c, name='magmablas_zlaset')
    import
    complex(c_double_complex), value :: offdiag, diag
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_slascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, &
        info) bind(c, name='magmablas_slascl')
    import
    integer(c_int), value :: type
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: kl, ku, m, n, ldda
    real(c_float), value :: cfrom, cto
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_dlascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, &
        info) bind(c, name='magmablas_dlascl')
    import
    integer(c_int), value :: type
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: kl, ku, m, n, ldda
    real(c_double), value :: cfrom, cto
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_clascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, &
        info) bind(c, name='magmablas_clascl')
    import
    integer(c_int), value :: type
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: kl, ku, m, n, ldda
    real(c_float), value :: cfrom, cto
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_zlascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, &
        info) bind(c, name='magmablas_zlascl')
    import
    integer(c_int), value :: type
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: kl, ku, m, n, ldda
    real(c_double), value :: cfrom, cto
    type(c_ptr), value :: dA, queue
end subroutine
function magmablas_slange(norm, m, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablas_slange')
    import
    integer(c_int), value :: norm
    integer(magma_int_t), value :: m, n, ldda, lwork
    type(c_ptr), value :: dA, dwork, queue
    real(c_float) :: magmablas_slange
end function
function magmablas_dlange(norm, m, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablas_dlange')
    import
    integer(c_int), value :: norm
    integer(magma_int_t), value :: m, n, ldda, lwork
    type(c_ptr), value :: dA, dwork, queue
    real(c_double) :: magmablas_dlange
end function
function magmablas_clange(norm, m, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablas_clange')
    import
    integer(c_int), value :: norm
    integer(magma_int_t), value :: m, n, ldda, lwork
    type(c_ptr), value :: dA, dwork, queue
    real(c_float) :: magmablas_clange
end function
function magmablas_zlange(norm, m, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablas_zlange')
    import
    integer(c_int), value :: norm
    integer(magma_int_t), value :: m, n, ldda, lwork
    type(c_ptr), value :: dA, dwork, queue
    real(c_double) :: magmablas_zlange
end function
function magmablas_slansy(norm, uplo, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablas_slansy')
    import
    integer(c_int), value :: norm, uplo
    integer(magma_int_t), value :: n, ldda, lwork
    type(c_ptr), value :: dA, dwork, queue
    real(c_float) :: magmablas_slansy
end function
function magmablas_dlansy(norm, uplo, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablas_dlansy')
    import
    integer(c_int), value :: norm, uplo
    integer(magma_int_t), value :: n, ldda, lwork
    type(c_ptr), value :: dA, dwork, queue
    real(c_double) :: magmablas_dlansy
end function
function magmablas_clanhe(norm, uplo, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablas_clanhe')
    import
    integer(c_int), value :: norm, uplo
    integer(magma_int_t), value :: n, ldda, lwork
    type(c_ptr), value :: dA, dwork, queue
    real(c_float) :: magmablas_clanhe
end function
function magmablas_zlanhe(norm, uplo, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablas_zlanhe')
    import
    integer(c_int), value :: norm, uplo
    integer(magma_int_t), value :: n, ldda, lwork
    type(c_ptr), value :: dA, dwork, queue
    real(c_double) :: magmablas_zlanhe
end function
subroutine magmablas_slaswp(n, dAT, lddat, k1, k2, ipiv, inci, &
        queue) bind(c, name='magmablas_slaswp')
    import
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), value :: n, lddat, k1, k2, inci
    type(c_ptr), value :: dAT, queue
end subroutine
subroutine magmablas_dlaswp(n, dAT, lddat, k1, k2, ipiv, inci, &
        queue) bind(c, name='magmablas_dlaswp')
    import
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), value :: n, lddat, k1, k2, inci
    type(c_ptr), value :: dAT, queue
end subroutine
subroutine magmablas_claswp(n, dAT, lddat, k1, k2, ipiv, inci, &
        queue) bind(c, name='magmablas_claswp')
    import
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), value :: n, lddat, k1, k2, inci
    type(c_ptr), value :: dAT, queue
end subroutine
subroutine magmablas_zlaswp(n, dAT, lddat, k1, k2, ipiv, inci, &
        queue) bind(c, name='magmablas_zlaswp')
    import
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), value :: n, lddat, k1, k2, inci
    type(c_ptr), value :: dAT, queue
end subroutine
subroutine magmablas_ssymmetrize(uplo, m, dA, ldda, queue) bind(c, name='magmablas_ssymmetrize')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_dsymmetrize(uplo, m, dA, ldda, queue) bind(c, name='magmablas_dsymmetrize')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_csymmetrize(uplo, m, dA, ldda, queue) bind(c, name='magmablas_csymmetrize')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_zsymmetrize(uplo, m, dA, ldda, queue) bind(c, name='magmablas_zsymmetrize')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: m, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_stranspose(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablas_stranspose')
    import
    integer(magma_int_t), value :: m, n, ldda, lddat
    type(c_ptr), value :: dA, dAT, queue
end subroutine
subroutine magmablas_dtranspose(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablas_dtranspose')
    import
    integer(magma_int_t), value :: m, n, ldda, lddat
    type(c_ptr), value :: dA, dAT, queue
end subroutine
subroutine magmablas_ctranspose(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablas_ctranspose')
    import
    integer(magma_int_t), value :: m, n, ldda, lddat
    type(c_ptr), value :: dA, dAT, queue
end subroutine
subroutine magmablas_ztranspose(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablas_ztranspose')
    import
    integer(magma_int_t), value :: m, n, ldda, lddat
    type(c_ptr), value :: dA, dAT, queue
end subroutine
subroutine magmablas_ctranspose_conj(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablas_ctranspose_conj')
    import
    integer(magma_int_t), value :: m, n, ldda, lddat
    type(c_ptr), value :: dA, dAT, queue
end subroutine
subroutine magmablas_ztranspose_conj(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablas_ztranspose_conj')
    import
    integer(magma_int_t), value :: m, n, ldda, lddat
    type(c_ptr), value :: dA, dAT, queue
end subroutine
subroutine magmablas_stranspose_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablas_stranspose_inplace')
    import
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_dtranspose_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablas_dtranspose_inplace')
    import
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_ctranspose_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablas_ctranspose_inplace')
    import
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_ztranspose_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablas_ztranspose_inplace')
    import
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_ctranspose_conj_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablas_ctranspose_conj_inplace')
    import
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_ztranspose_conj_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablas_ztranspose_conj_inplace')
    import
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magmablas_dlag2s(m, n, dA, ldda, dB, lddb, queue, &
        info) bind(c, name='magmablas_dlag2s')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_slag2d(m, n, dA, ldda, dB, lddb, queue, &
        info) bind(c, name='magmablas_slag2d')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_zlag2c(m, n, dA, ldda, dB, lddb, queue, &
        info) bind(c, name='magmablas_zlag2c')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_clag2z(m, n, dA, ldda, dB, lddb, queue, &
        info) bind(c, name='magmablas_clag2z')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_slag2h(m, n, dA, ldda, dB, lddb, info, &
        queue) bind(c, name='magmablas_slag2h')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magmablas_hlag2s(m, n, dA, ldda, dB, lddb, queue) bind(c, name='magmablas_hlag2s')
    import
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
end subroutine
