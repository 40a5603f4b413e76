! MAGMA's magmaf_ routines. Options are letters. Queues and device arrays are 8-byte
! integers.
! Generated from src/api/description by `make api`; do not edit.
module magma
    use, intrinsic :: iso_c_binding, only: c_char, c_short, c_int, c_long_long, c_size_t, &
        c_intptr_t, c_float, c_double, c_float_complex, c_double_complex
    implicit none
    private :: c_char, c_short, c_int, c_long_long, c_size_t, c_intptr_t, c_float, c_double, &
        c_float_complex, c_double_complex, magma_int_t

#ifdef MAGMA_ILP64
    integer, parameter :: magma_int_t = c_long_long
#else
    integer, parameter :: magma_int_t = c_int
#endif
    integer, parameter :: sizeof_real = 4, sizeof_double = 8, sizeof_complex = 8
    integer, parameter :: sizeof_complex_16 = 16
    integer, parameter :: sizeof_integer = storage_size(0_magma_int_t)/8
    character, parameter :: MagmaFalse = 'n'
    character, parameter :: MagmaTrue = 'y'
    character, parameter :: MagmaRowMajor = 'r'
    character, parameter :: MagmaColMajor = 'c'
    character, parameter :: MagmaNoTrans = 'n'
    character, parameter :: MagmaTrans = 't'
    character, parameter :: MagmaConjTrans = 'c'
    character, parameter :: MagmaUpper = 'u'
    character, parameter :: MagmaLower = 'l'
    character, parameter :: MagmaFull = 'f'
    character, parameter :: MagmaNonUnit = 'n'
    character, parameter :: MagmaUnit = 'u'
    character, parameter :: MagmaLeft = 'l'
    character, parameter :: MagmaRight = 'r'
    character, parameter :: MagmaBothSides = 'b'
    character, parameter :: MagmaOneNorm = '1'
    character, parameter :: MagmaTwoNorm = '2'
    character, parameter :: MagmaFrobeniusNorm = 'f'
    character, parameter :: MagmaInfNorm = 'i'
    character, parameter :: MagmaMaxNorm = 'm'
    character, parameter :: MagmaNoVec = 'n'
    character, parameter :: MagmaVec = 'v'
    character, parameter :: MagmaIVec = 'i'
    character, parameter :: MagmaAllVec = 'a'
    character, parameter :: MagmaSomeVec = 's'
    character, parameter :: MagmaOverwriteVec = 'o'
    character, parameter :: MagmaBacktransVec = 'b'
    character, parameter :: MagmaRangeAll = 'a'
    character, parameter :: MagmaRangeV = 'v'
    character, parameter :: MagmaRangeI = 'i'
    character, parameter :: MagmaQ = 'q'
    character, parameter :: MagmaP = 'p'
    character, parameter :: MagmaForward = 'f'
    character, parameter :: MagmaBackward = 'b'
    character, parameter :: MagmaColumnwise = 'c'
    character, parameter :: MagmaRowwise = 'r'
    character, parameter :: MagmaDistUniform = 'u'
    character, parameter :: MagmaDistSymmetric = 's'
    character, parameter :: MagmaDistNormal = 'n'
    character, parameter :: MagmaHermGeev = 'h'
    character, parameter :: MagmaHermPoev = 'p'
    character, parameter :: MagmaNonsymPosv = 'n'
    character, parameter :: MagmaSymPosv = 's'
    character, parameter :: MagmaNoPacking = 'n'
    character, parameter :: MagmaPackSubdiag = 'u'
    character, parameter :: MagmaPackSupdiag = 'l'
    character, parameter :: MagmaPackColumn = 'c'
    character, parameter :: MagmaPackRow = 'r'
    character, parameter :: MagmaPackLowerBand = 'b'
    character, parameter :: MagmaPackUpeprBand = 'q'
    character, parameter :: MagmaPackAll = 'z'

    interface
subroutine magmablasf_sgeadd(m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_sgeadd_')
    import
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_float) :: alpha
end subroutine
subroutine magmablasf_dgeadd(m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_dgeadd_')
    import
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_double) :: alpha
end subroutine
subroutine magmablasf_cgeadd(m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_cgeadd_')
    import
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_zgeadd(m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_zgeadd_')
    import
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_sgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, &
        queue) bind(c, name='magmablasf_sgeadd2_')
    import
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, &
        queue) bind(c, name='magmablasf_dgeadd2_')
    import
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, &
        queue) bind(c, name='magmablasf_cgeadd2_')
    import
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_zgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, &
        queue) bind(c, name='magmablasf_zgeadd2_')
    import
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_sgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, &
        queue) bind(c, name='magmablasf_sgeam_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, &
        queue) bind(c, name='magmablasf_dgeam_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, &
        queue) bind(c, name='magmablasf_cgeam_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
end subroutine
subroutine magmablasf_zgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, &
        queue) bind(c, name='magmablasf_zgeam_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
end subroutine
subroutine magmablasf_slacpy(uplo, m, n, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_slacpy_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_dlacpy(uplo, m, n, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_dlacpy_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_clacpy(uplo, m, n, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_clacpy_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_zlacpy(uplo, m, n, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_zlacpy_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_slaset(uplo, m, n, offdiag, diag, dA, ldda, &
        queue) bind(c, name='magmablasf_slaset_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, n, ldda
    real(c_float) :: offdiag, diag
end subroutine
subroutine magmablasf_dlaset(uplo, m, n, offdiag, diag, dA, ldda, &
        queue) bind(c, name='magmablasf_dlaset_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, n, ldda
    real(c_double) :: offdiag, diag
end subroutine
subroutine magmablasf_claset(uplo, m, n, offdiag, diag, dA, ldda, &
        queue) bind(c, name='magmablasf_claset_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: offdiag, diag
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, n, ldda
end subroutine
subroutine magmablasf_zlaset(uplo, m, n, offdiag, diag, dA, ldda, &
        queue) bind(c, name='magmablasf_zlaset_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: offdiag, diag
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, n, ldda
end subroutine
subroutine magmablasf_slascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, &
        info) bind(c, name='magmablasf_slascl_')
    import
    character(kind=c_char) :: type
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: kl, ku, m, n, ldda, info
    real(c_float) :: cfrom, cto
end subroutine
subroutine magmablasf_dlascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, &
        info) bind(c, name='magmablasf_dlascl_')
    import
    character(kind=c_char) :: type
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: kl, ku, m, n, ldda, info
    real(c_double) :: cfrom, cto
end subroutine
subroutine magmablasf_clascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, &
        info) bind(c, name='magmablasf_clascl_')
    import
    character(kind=c_char) :: type
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: kl, ku, m, n, ldda, info
    real(c_float) :: cfrom, cto
end subroutine
subroutine magmablasf_zlascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, &
        info) bind(c, name='magmablasf_zlascl_')
    import
    character(kind=c_char) :: type
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: kl, ku, m, n, ldda, info
    real(c_double) :: cfrom, cto
end subroutine
function magmablasf_slange(norm, m, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablasf_slange_')
    import
    character(kind=c_char) :: norm
    integer(c_intptr_t) :: dA, dwork, queue
    integer(magma_int_t) :: m, n, ldda, lwork
    real(c_float) :: magmablasf_slange
end function
function magmablasf_dlange(norm, m, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablasf_dlange_')
    import
    character(kind=c_char) :: norm
    integer(c_intptr_t) :: dA, dwork, queue
    integer(magma_int_t) :: m, n, ldda, lwork
    real(c_double) :: magmablasf_dlange
end function
function magmablasf_clange(norm, m, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablasf_clange_')
    import
    character(kind=c_char) :: norm
    integer(c_intptr_t) :: dA, dwork, queue
    integer(magma_int_t) :: m, n, ldda, lwork
    real(c_float) :: magmablasf_clange
end function
function magmablasf_zlange(norm, m, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablasf_zlange_')
    import
    character(kind=c_char) :: norm
    integer(c_intptr_t) :: dA, dwork, queue
    integer(magma_int_t) :: m, n, ldda, lwork
    real(c_double) :: magmablasf_zlange
end function
function magmablasf_slansy(norm, uplo, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablasf_slansy_')
    import
    character(kind=c_char) :: norm, uplo
    integer(c_intptr_t) :: dA, dwork, queue
    integer(magma_int_t) :: n, ldda, lwork
    real(c_float) :: magmablasf_slansy
end function
function magmablasf_dlansy(norm, uplo, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablasf_dlansy_')
    import
    character(kind=c_char) :: norm, uplo
    integer(c_intptr_t) :: dA, dwork, queue
    integer(magma_int_t) :: n, ldda, lwork
    real(c_double) :: magmablasf_dlansy
end function
function magmablasf_clanhe(norm, uplo, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablasf_clanhe_')
    import
    character(kind=c_char) :: norm, uplo
    integer(c_intptr_t) :: dA, dwork, queue
    integer(magma_int_t) :: n, ldda, lwork
    real(c_float) :: magmablasf_clanhe
end function
function magmablasf_zlanhe(norm, uplo, n, dA, ldda, dwork, lwork, &
        queue) bind(c, name='magmablasf_zlanhe_')
    import
    character(kind=c_char) :: norm, uplo
    integer(c_intptr_t) :: dA, dwork, queue
    integer(magma_int_t) :: n, ldda, lwork
    real(c_double) :: magmablasf_zlanhe
end function
subroutine magmablasf_slaswp(n, dAT, lddat, k1, k2, ipiv, inci, &
        queue) bind(c, name='magmablasf_slaswp_')
    import
    integer(c_intptr_t) :: dAT, queue
    integer(magma_int_t) :: n, lddat, k1, k2, inci
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmablasf_dlaswp(n, dAT, lddat, k1, k2, ipiv, inci, &
        queue) bind(c, name='magmablasf_dlaswp_')
    import
    integer(c_intptr_t) :: dAT, queue
    integer(magma_int_t) :: n, lddat, k1, k2, inci
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmablasf_claswp(n, dAT, lddat, k1, k2, ipiv, inci, &
        queue) bind(c, name='magmablasf_claswp_')
    import
    integer(c_intptr_t) :: dAT, queue
    integer(magma_int_t) :: n, lddat, k1, k2, inci
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmablasf_zlaswp(n, dAT, lddat, k1, k2, ipiv, inci, &
        queue) bind(c, name='magmablasf_zlaswp_')
    import
    integer(c_intptr_t) :: dAT, queue
    integer(magma_int_t) :: n, lddat, k1, k2, inci
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmablasf_ssymmetrize(uplo, m, dA, ldda, &
        queue) bind(c, name='magmablasf_ssymmetrize_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, ldda
end subroutine
subroutine magmablasf_dsymmetrize(uplo, m, dA, ldda, &
        queue) bind(c, name='magmablasf_dsymmetrize_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, ldda
end subroutine
subroutine magmablasf_csymmetrize(uplo, m, dA, ldda, &
        queue) bind(c, name='magmablasf_csymmetrize_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, ldda
end subroutine
subroutine magmablasf_zsymmetrize(uplo, m, dA, ldda, &
        queue) bind(c, name='magmablasf_zsymmetrize_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, ldda
end subroutine
subroutine magmablasf_stranspose(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablasf_stranspose_')
    import
    integer(c_intptr_t) :: dA, dAT, queue
    integer(magma_int_t) :: m, n, ldda, lddat
end subroutine
subroutine magmablasf_dtranspose(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablasf_dtranspose_')
    import
    integer(c_intptr_t) :: dA, dAT, queue
    integer(magma_int_t) :: m, n, ldda, lddat
end subroutine
subroutine magmablasf_ctranspose(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablasf_ctranspose_')
    import
    integer(c_intptr_t) :: dA, dAT, queue
    integer(magma_int_t) :: m, n, ldda, lddat
end subroutine
subroutine magmablasf_ztranspose(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablasf_ztranspose_')
    import
    integer(c_intptr_t) :: dA, dAT, queue
    integer(magma_int_t) :: m, n, ldda, lddat
end subroutine
subroutine magmablasf_ctranspose_conj(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablasf_ctranspose_conj_')
    import
    integer(c_intptr_t) :: dA, dAT, queue
    integer(magma_int_t) :: m, n, ldda, lddat
end subroutine
subroutine magmablasf_ztranspose_conj(m, n, dA, ldda, dAT, lddat, &
        queue) bind(c, name='magmablasf_ztranspose_conj_')
    import
    integer(c_intptr_t) :: dA, dAT, queue
    integer(magma_int_t) :: m, n, ldda, lddat
end subroutine
subroutine magmablasf_stranspose_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablasf_stranspose_inplace_')
    import
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
end subroutine
subroutine magmablasf_dtranspose_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablasf_dtranspose_inplace_')
    import
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
end subroutine
subroutine magmablasf_ctranspose_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablasf_ctranspose_inplace_')
    import
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
end subroutine
subroutine magmablasf_ztranspose_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablasf_ztranspose_inplace_')
    import
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
end subroutine
subroutine magmablasf_ctranspose_conj_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablasf_ctranspose_conj_inplace_')
    import
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
end subroutine
subroutine magmablasf_ztranspose_conj_inplace(n, dA, ldda, &
        queue) bind(c, name='magmablasf_ztranspose_conj_inplace_')
    import
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
end subroutine
subroutine magmablasf_dlag2s(m, n, dA, ldda, dB, lddb, queue, &
        info) bind(c, name='magmablasf_dlag2s_')
    import
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb, info
end subroutine
subroutine magmablasf_slag2d(m, n, dA, ldda, dB, lddb, queue, &
        info) bind(c, name='magmablasf_slag2d_')
    import
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb, info
end subroutine
subroutine magmablasf_zlag2c(m, n, dA, ldda, dB, lddb, queue, &
        info) bind(c, name='magmablasf_zlag2c_')
    import
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb, info
end subroutine
subroutine magmablasf_clag2z(m, n, dA, ldda, dB, lddb, queue, &
        info) bind(c, name='magmablasf_clag2z_')
    import
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb, info
end subroutine
subroutine magmablasf_slag2h(m, n, dA, ldda, dB, lddb, info, &
        queue) bind(c, name='magmablasf_slag2h_')
    import
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb, info
end subroutine
subroutine magmablasf_hlag2s(m, n, dA, ldda, dB, lddb, queue) bind(c, name='magmablasf_hlag2s_')
    import
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmaf_sgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, &
        batchCount, queue) bind(c, name='magmaf_sgbtrf_batched_')
    import
    integer(c_intptr_t) :: dAB_array, dipiv_array, info_array, queue
    integer(magma_int_t) :: m, n, kl, ku, lddab, batchCount
end subroutine
subroutine magmaf_dgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, &
        batchCount, queue) bind(c, name='magmaf_dgbtrf_batched_')
    import
    integer(c_intptr_t) :: dAB_array, dipiv_array, info_array, queue
    integer(magma_int_t) :: m, n, kl, ku, lddab, batchCount
end subroutine
subroutine magmaf_cgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, &
        batchCount, queue) bind(c, name='magmaf_cgbtrf_batched_')
    import
    integer(c_intptr_t) :: dAB_array, dipiv_array, info_array, queue
    integer(magma_int_t) :: m, n, kl, ku, lddab, batchCount
end subroutine
subroutine magmaf_zgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, &
        batchCount, queue) bind(c, name='magmaf_zgbtrf_batched_')
    import
    integer(c_intptr_t) :: dAB_array, dipiv_array, info_array, queue
    integer(magma_int_t) :: m, n, kl, ku, lddab, batchCount
end subroutine
subroutine magmaf_sgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        info_array, batchCount, queue) bind(c, name='magmaf_sgbsv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_dgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        info_array, batchCount, queue) bind(c, name='magmaf_dgbsv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_cgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        info_array, batchCount, queue) bind(c, name='magmaf_cgbsv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_zgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        info_array, batchCount, queue) bind(c, name='magmaf_zgbsv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_sgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
        info_array, batchCount, queue) bind(c, name='magmaf_sgbtrf_batched_strided_')
    import
    integer(c_intptr_t) :: dAB, dipiv, info_array, queue
    integer(magma_int_t) :: m, n, kl, ku, lddab, strideAB, stride_piv, batchCount
end subroutine
subroutine magmaf_dgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
        info_array, batchCount, queue) bind(c, name='magmaf_dgbtrf_batched_strided_')
    import
    integer(c_intptr_t) :: dAB, dipiv, info_array, queue
    integer(magma_int_t) :: m, n, kl, ku, lddab, strideAB, stride_piv, batchCount
end subroutine
subroutine magmaf_cgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
        info_array, batchCount, queue) bind(c, name='magmaf_cgbtrf_batched_strided_')
    import
    integer(c_intptr_t) :: dAB, dipiv, info_array, queue
    integer(magma_int_t) :: m, n, kl, ku, lddab, strideAB, stride_piv, batchCount
end subroutine
subroutine magmaf_zgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
        info_array, batchCount, queue) bind(c, name='magmaf_zgbtrf_batched_strided_')
    import
    integer(c_intptr_t) :: dAB, dipiv, info_array, queue
    integer(magma_int_t) :: m, n, kl, ku, lddab, strideAB, stride_piv, batchCount
end subroutine
subroutine magmaf_sgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, &
        lddb, strideB, info_array, batchCount, &
        queue) bind(c, name='magmaf_sgbsv_batched_strided_')
    import
    integer(c_intptr_t) :: dA, dipiv, dB, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, strideA, stride_piv, lddb, strideB, batchCount
end subroutine
subroutine magmaf_dgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, &
        lddb, strideB, info_array, batchCount, &
        queue) bind(c, name='magmaf_dgbsv_batched_strided_')
    import
    integer(c_intptr_t) :: dA, dipiv, dB, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, strideA, stride_piv, lddb, strideB, batchCount
end subroutine
subroutine magmaf_cgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, &
        lddb, strideB, info_array, batchCount, &
        queue) bind(c, name='magmaf_cgbsv_batched_strided_')
    import
    integer(c_intptr_t) :: dA, dipiv, dB, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, strideA, stride_piv, lddb, strideB, batchCount
end subroutine
subroutine magmaf_zgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, &
        lddb, strideB, info_array, batchCount, &
        queue) bind(c, name='magmaf_zgbsv_batched_strided_')
    import
    integer(c_intptr_t) :: dA, dipiv, dB, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, strideA, stride_piv, lddb, strideB, batchCount
end subroutine
subroutine magmaf_sgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, &
        lddb, info_array, batchCount, queue) bind(c, name='magmaf_sgbtrs_batched_')
    import
    character(kind=c_char) :: transA
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_dgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, &
        lddb, info_array, batchCount, queue) bind(c, name='magmaf_dgbtrs_batched_')
    import
    character(kind=c_char) :: transA
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_cgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, &
        lddb, info_array, batchCount, queue) bind(c, name='magmaf_cgbtrs_batched_')
    import
    character(kind=c_char) :: transA
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_zgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, &
        lddb, info_array, batchCount, queue) bind(c, name='magmaf_zgbtrs_batched_')
    import
    character(kind=c_char) :: transA
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_sset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, &
        queue) bind(c, name='magmaf_sset_pointer_')
    import
    integer(c_intptr_t) :: output_array, input, queue
    integer(magma_int_t) :: lda, row, column, batch_offset, batchCount
end subroutine
subroutine magmaf_dset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, &
        queue) bind(c, name='magmaf_dset_pointer_')
    import
    integer(c_intptr_t) :: output_array, input, queue
    integer(magma_int_t) :: lda, row, column, batch_offset, batchCount
end subroutine
subroutine magmaf_cset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, &
        queue) bind(c, name='magmaf_cset_pointer_')
    import
    integer(c_intptr_t) :: output_array, input, queue
    integer(magma_int_t) :: lda, row, column, batch_offset, batchCount
end subroutine
subroutine magmaf_zset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, &
        queue) bind(c, name='magmaf_zset_pointer_')
    import
    integer(c_intptr_t) :: output_array, input, queue
    integer(magma_int_t) :: lda, row, column, batch_offset, batchCount
end subroutine
subroutine magmaf_iset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, &
        queue) bind(c, name='magmaf_iset_pointer_')
    import
    integer(c_intptr_t) :: output_array, input, queue
    integer(magma_int_t) :: lda, row, column, batch_offset, batchCount
end subroutine
subroutine magmaf_sdisplace_pointers(output_array, input_array, lda, row, column, batchCount, &
        queue) bind(c, name='magmaf_sdisplace_pointers_')
    import
    integer(c_intptr_t) :: output_array, input_array, queue
    integer(magma_int_t) :: lda, row, column, batchCount
end subroutine
subroutine magmaf_ddisplace_pointers(output_array, input_array, lda, row, column, batchCount, &
        queue) bind(c, name='magmaf_ddisplace_pointers_')
    import
    integer(c_intptr_t) :: output_array, input_array, queue
    integer(magma_int_t) :: lda, row, column, batchCount
end subroutine
subroutine magmaf_cdisplace_pointers(output_array, input_array, lda, row, column, batchCount, &
        queue) bind(c, name='magmaf_cdisplace_pointers_')
    import
    integer(c_intptr_t) :: output_array, input_array, queue
    integer(magma_int_t) :: lda, row, column, batchCount
end subroutine
subroutine magmaf_zdisplace_pointers(output_array, input_array, lda, row, column, batchCount, &
        queue) bind(c, name='magmaf_zdisplace_pointers_')
    import
    integer(c_intptr_t) :: output_array, input_array, queue
    integer(magma_int_t) :: lda, row, column, batchCount
end subroutine
subroutine magmaf_sgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmaf_sgemm_batched_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc, batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmaf_dgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmaf_dgemm_batched_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc, batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmaf_cgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmaf_cgemm_batched_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc, batchCount
end subroutine
subroutine magmaf_zgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmaf_zgemm_batched_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc, batchCount
end subroutine
subroutine magmablasf_sgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_sgemm_batched_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc, batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_dgemm_batched_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc, batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_cgemm_batched_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc, batchCount
end subroutine
subroutine magmablasf_zgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_zgemm_batched_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc, batchCount
end subroutine
subroutine magmablasf_sgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, &
        lddb, strideB, beta, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='magmablasf_sgemm_batched_strided_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, strideA, lddb, strideB, lddc, strideC, batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, &
        lddb, strideB, beta, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='magmablasf_dgemm_batched_strided_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, strideA, lddb, strideB, lddc, strideC, batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, &
        lddb, strideB, beta, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='magmablasf_cgemm_batched_strided_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, strideA, lddb, strideB, lddc, strideC, batchCount
end subroutine
subroutine magmablasf_zgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB, &
        lddb, strideB, beta, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='magmablasf_zgemm_batched_strided_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, strideA, lddb, strideB, lddc, strideC, batchCount
end subroutine
subroutine magmablasf_hgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_hgemm_batched_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(c_short) :: alpha, beta
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc, batchCount
end subroutine
subroutine magmablasf_sgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_sgemv_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dx_array, dy_array, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy, batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_dgemv_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dx_array, dy_array, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy, batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_cgemv_batched_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dx_array, dy_array, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy, batchCount
end subroutine
subroutine magmablasf_zgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_zgemv_batched_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dx_array, dy_array, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy, batchCount
end subroutine
subroutine magmablasf_sgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, &
        stridex, beta, dy, incy, stridey, batchCount, &
        queue) bind(c, name='magmablasf_sgemv_batched_strided_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, strideA, incx, stridex, incy, stridey, batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, &
        stridex, beta, dy, incy, stridey, batchCount, &
        queue) bind(c, name='magmablasf_dgemv_batched_strided_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, strideA, incx, stridex, incy, stridey, batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, &
        stridex, beta, dy, incy, stridey, batchCount, &
        queue) bind(c, name='magmablasf_cgemv_batched_strided_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, strideA, incx, stridex, incy, stridey, batchCount
end subroutine
subroutine magmablasf_zgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, &
        stridex, beta, dy, incy, stridey, batchCount, &
        queue) bind(c, name='magmablasf_zgemv_batched_strided_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, strideA, incx, stridex, incy, stridey, batchCount
end subroutine
subroutine magmablasf_strsm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_strsm_batched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
    real(c_float) :: alpha
end subroutine
subroutine magmablasf_dtrsm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_dtrsm_batched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
    real(c_double) :: alpha
end subroutine
subroutine magmablasf_ctrsm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_ctrsm_batched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
end subroutine
subroutine magmablasf_ztrsm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_ztrsm_batched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
end subroutine
subroutine magmablasf_strmm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_strmm_batched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
    real(c_float) :: alpha
end subroutine
subroutine magmablasf_dtrmm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_dtrmm_batched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
    real(c_double) :: alpha
end subroutine
subroutine magmablasf_ctrmm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_ctrmm_batched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
end subroutine
subroutine magmablasf_ztrmm_batched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_ztrmm_batched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
end subroutine
subroutine magmablasf_ssyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablasf_ssyrk_batched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA_array, dC_array, queue
    integer(magma_int_t) :: n, k, ldda, lddc, batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablasf_dsyrk_batched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA_array, dC_array, queue
    integer(magma_int_t) :: n, k, ldda, lddc, batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_csyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablasf_csyrk_batched_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dC_array, queue
    integer(magma_int_t) :: n, k, ldda, lddc, batchCount
end subroutine
subroutine magmablasf_zsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablasf_zsyrk_batched_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dC_array, queue
    integer(magma_int_t) :: n, k, ldda, lddc, batchCount
end subroutine
subroutine magmablasf_cherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablasf_cherk_batched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA_array, dC_array, queue
    integer(magma_int_t) :: n, k, ldda, lddc, batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_zherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablasf_zherk_batched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA_array, dC_array, queue
    integer(magma_int_t) :: n, k, ldda, lddc, batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_slacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_slacpy_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
end subroutine
subroutine magmablasf_dlacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_dlacpy_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
end subroutine
subroutine magmablasf_clacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_clacpy_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
end subroutine
subroutine magmablasf_zlacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_zlacpy_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
end subroutine
subroutine magmablasf_slaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, &
        queue) bind(c, name='magmablasf_slaset_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
    real(c_float) :: offdiag, diag
end subroutine
subroutine magmablasf_dlaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, &
        queue) bind(c, name='magmablasf_dlaset_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
    real(c_double) :: offdiag, diag
end subroutine
subroutine magmablasf_claset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, &
        queue) bind(c, name='magmablasf_claset_batched_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: offdiag, diag
    integer(c_intptr_t) :: dA_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmablasf_zlaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, &
        queue) bind(c, name='magmablasf_zlaset_batched_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: offdiag, diag
    integer(c_intptr_t) :: dA_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmablasf_stranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, &
        queue) bind(c, name='magmablasf_stranspose_batched_')
    import
    integer(c_intptr_t) :: dA_array, dAT_array, queue
    integer(magma_int_t) :: m, n, ldda, lddat, batchCount
end subroutine
subroutine magmablasf_dtranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, &
        queue) bind(c, name='magmablasf_dtranspose_batched_')
    import
    integer(c_intptr_t) :: dA_array, dAT_array, queue
    integer(magma_int_t) :: m, n, ldda, lddat, batchCount
end subroutine
subroutine magmablasf_ctranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, &
        queue) bind(c, name='magmablasf_ctranspose_batched_')
    import
    integer(c_intptr_t) :: dA_array, dAT_array, queue
    integer(magma_int_t) :: m, n, ldda, lddat, batchCount
end subroutine
subroutine magmablasf_ztranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, &
        queue) bind(c, name='magmablasf_ztranspose_batched_')
    import
    integer(c_intptr_t) :: dA_array, dAT_array, queue
    integer(magma_int_t) :: m, n, ldda, lddat, batchCount
end subroutine
subroutine magmablasf_ssymm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_ssymm_batched_')
    import
    character(kind=c_char) :: side, uplo
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc, batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dsymm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_dsymm_batched_')
    import
    character(kind=c_char) :: side, uplo
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc, batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_chemm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_chemm_batched_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc, batchCount
end subroutine
subroutine magmablasf_zhemm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta, &
        dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_zhemm_batched_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc, batchCount
end subroutine
subroutine magmablasf_ssyr2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_ssyr2k_batched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc, batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dsyr2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_dsyr2k_batched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc, batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cher2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_cher2k_batched_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc, batchCount
    real(c_float) :: beta
end subroutine
subroutine magmablasf_zher2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_zher2k_batched_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA_array, dB_array, dC_array, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc, batchCount
    real(c_double) :: beta
end subroutine
subroutine magmablasf_ssymv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_ssymv_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dx_array, dy_array, queue
    integer(magma_int_t) :: n, ldda, incx, incy, batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dsymv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_dsymv_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dx_array, dy_array, queue
    integer(magma_int_t) :: n, ldda, incx, incy, batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_chemv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_chemv_batched_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dx_array, dy_array, queue
    integer(magma_int_t) :: n, ldda, incx, incy, batchCount
end subroutine
subroutine magmablasf_zhemv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_zhemv_batched_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA_array, dx_array, dy_array, queue
    integer(magma_int_t) :: n, ldda, incx, incy, batchCount
end subroutine
subroutine magmablasf_strsv_batched(uplo, trans, diag, n, dA_array, ldda, db_array, incb, &
        batchCount, queue) bind(c, name='magmablasf_strsv_batched_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA_array, db_array, queue
    integer(magma_int_t) :: n, ldda, incb, batchCount
end subroutine
subroutine magmablasf_dtrsv_batched(uplo, trans, diag, n, dA_array, ldda, db_array, incb, &
        batchCount, queue) bind(c, name='magmablasf_dtrsv_batched_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA_array, db_array, queue
    integer(magma_int_t) :: n, ldda, incb, batchCount
end subroutine
subroutine magmablasf_ctrsv_batched(uplo, trans, diag, n, dA_array, ldda, db_array, incb, &
        batchCount, queue) bind(c, name='magmablasf_ctrsv_batched_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA_array, db_array, queue
    integer(magma_int_t) :: n, ldda, incb, batchCount
end subroutine
subroutine magmablasf_ztrsv_batched(uplo, trans, diag, n, dA_array, ldda, db_array, incb, &
        batchCount, queue) bind(c, name='magmablasf_ztrsv_batched_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA_array, db_array, queue
    integer(magma_int_t) :: n, ldda, incb, batchCount
end subroutine
subroutine magmablasf_sgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_sgeadd_batched_')
    import
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
    real(c_float) :: alpha
end subroutine
subroutine magmablasf_dgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_dgeadd_batched_')
    import
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
    real(c_double) :: alpha
end subroutine
subroutine magmablasf_cgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_cgeadd_batched_')
    import
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
end subroutine
subroutine magmablasf_zgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_zgeadd_batched_')
    import
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: m, n, ldda, lddb, batchCount
end subroutine
subroutine magmaf_sgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_sgetrf_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_dgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_dgetrf_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_cgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_cgetrf_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_zgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_zgetrf_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_sgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_sgetrf_nopiv_batched_')
    import
    integer(c_intptr_t) :: dA_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_dgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_dgetrf_nopiv_batched_')
    import
    integer(c_intptr_t) :: dA_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_cgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_cgetrf_nopiv_batched_')
    import
    integer(c_intptr_t) :: dA_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_zgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_zgetrf_nopiv_batched_')
    import
    integer(c_intptr_t) :: dA_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_sgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        batchCount, queue) bind(c, name='magmaf_sgetrs_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_dgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        batchCount, queue) bind(c, name='magmaf_dgetrs_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_cgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        batchCount, queue) bind(c, name='magmaf_cgetrs_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_zgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        batchCount, queue) bind(c, name='magmaf_zgetrs_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_sgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_sgetrs_nopiv_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_dgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_dgetrs_nopiv_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_cgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_cgetrs_nopiv_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_zgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_zgetrs_nopiv_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_sgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_sgesv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_dgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_dgesv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_cgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_cgesv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_zgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_zgesv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_sgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, &
        info_array, batchCount, queue) bind(c, name='magmaf_sgetri_outofplace_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dInvA_array, info_array, queue
    integer(magma_int_t) :: n, ldda, lddinva, batchCount
end subroutine
subroutine magmaf_dgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, &
        info_array, batchCount, queue) bind(c, name='magmaf_dgetri_outofplace_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dInvA_array, info_array, queue
    integer(magma_int_t) :: n, ldda, lddinva, batchCount
end subroutine
subroutine magmaf_cgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, &
        info_array, batchCount, queue) bind(c, name='magmaf_cgetri_outofplace_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dInvA_array, info_array, queue
    integer(magma_int_t) :: n, ldda, lddinva, batchCount
end subroutine
subroutine magmaf_zgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, &
        info_array, batchCount, queue) bind(c, name='magmaf_zgetri_outofplace_batched_')
    import
    integer(c_intptr_t) :: dA_array, dipiv_array, dInvA_array, info_array, queue
    integer(magma_int_t) :: n, ldda, lddinva, batchCount
end subroutine
subroutine magmaf_spotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_spotrf_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, info_array, queue
    integer(magma_int_t) :: n, ldda, batchCount
end subroutine
subroutine magmaf_dpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_dpotrf_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, info_array, queue
    integer(magma_int_t) :: n, ldda, batchCount
end subroutine
subroutine magmaf_cpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_cpotrf_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, info_array, queue
    integer(magma_int_t) :: n, ldda, batchCount
end subroutine
subroutine magmaf_zpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_zpotrf_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, info_array, queue
    integer(magma_int_t) :: n, ldda, batchCount
end subroutine
subroutine magmaf_spotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmaf_spotrs_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_dpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmaf_dpotrs_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_cpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmaf_cpotrs_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_zpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmaf_zpotrs_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_sposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_sposv_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_dposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_dposv_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_cposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_cposv_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_zposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_zposv_batched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_sgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_sgeqrf_batched_')
    import
    integer(c_intptr_t) :: dA_array, dtau_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_dgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_dgeqrf_batched_')
    import
    integer(c_intptr_t) :: dA_array, dtau_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_cgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_cgeqrf_batched_')
    import
    integer(c_intptr_t) :: dA_array, dtau_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_zgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_zgeqrf_batched_')
    import
    integer(c_intptr_t) :: dA_array, dtau_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, batchCount
end subroutine
subroutine magmaf_sgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, &
        info_array, batchCount, queue) bind(c, name='magmaf_sgels_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, batchCount
    real(c_float), dimension(*) :: hwork
end subroutine
subroutine magmaf_dgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, &
        info_array, batchCount, queue) bind(c, name='magmaf_dgels_batched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, batchCount
    real(c_double), dimension(*) :: hwork
end subroutine
subroutine magmaf_cgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, &
        info_array, batchCount, queue) bind(c, name='magmaf_cgels_batched_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex), dimension(*) :: hwork
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, batchCount
end subroutine
subroutine magmaf_zgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, &
        info_array, batchCount, queue) bind(c, name='magmaf_zgels_batched_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex), dimension(*) :: hwork
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, batchCount
end subroutine
subroutine magmaf_sgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_sgesv_nopiv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_dgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_dgesv_nopiv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_cgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_cgesv_nopiv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_zgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magmaf_zgesv_nopiv_batched_')
    import
    integer(c_intptr_t) :: dA_array, dB_array, info_array, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, batchCount
end subroutine
subroutine magmaf_sormqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, &
        work, lwork, info_array, batchCount, queue) bind(c, name='magmaf_sormqr_batched_')
    import
    character(kind=c_char) :: side, trans
    integer(c_intptr_t) :: dA_array, dtau_array, dC_array, work, info_array, queue
    integer(c_long_long) :: lwork
    integer(magma_int_t) :: m, n, k, ldda, lddc, batchCount
end subroutine
subroutine magmaf_dormqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, &
        work, lwork, info_array, batchCount, queue) bind(c, name='magmaf_dormqr_batched_')
    import
    character(kind=c_char) :: side, trans
    integer(c_intptr_t) :: dA_array, dtau_array, dC_array, work, info_array, queue
    integer(c_long_long) :: lwork
    integer(magma_int_t) :: m, n, k, ldda, lddc, batchCount
end subroutine
subroutine magmaf_cunmqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, &
        work, lwork, info_array, batchCount, queue) bind(c, name='magmaf_cunmqr_batched_')
    import
    character(kind=c_char) :: side, trans
    integer(c_intptr_t) :: dA_array, dtau_array, dC_array, work, info_array, queue
    integer(c_long_long) :: lwork
    integer(magma_int_t) :: m, n, k, ldda, lddc, batchCount
end subroutine
subroutine magmaf_zunmqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, &
        work, lwork, info_array, batchCount, queue) bind(c, name='magmaf_zunmqr_batched_')
    import
    character(kind=c_char) :: side, trans
    integer(c_intptr_t) :: dA_array, dtau_array, dC_array, work, info_array, queue
    integer(c_long_long) :: lwork
    integer(magma_int_t) :: m, n, k, ldda, lddc, batchCount
end subroutine
subroutine magmaf_sgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, &
        dV_array, lddv, info_array, batchCount, queue) bind(c, name='magmaf_sgesvj_batched_')
    import
    character(kind=c_char) :: jobu, jobv
    integer(c_intptr_t) :: dA_array, dS_array, dU_array, dV_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, lddu, lddv, batchCount
end subroutine
subroutine magmaf_dgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, &
        dV_array, lddv, info_array, batchCount, queue) bind(c, name='magmaf_dgesvj_batched_')
    import
    character(kind=c_char) :: jobu, jobv
    integer(c_intptr_t) :: dA_array, dS_array, dU_array, dV_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, lddu, lddv, batchCount
end subroutine
subroutine magmaf_cgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, &
        dV_array, lddv, info_array, batchCount, queue) bind(c, name='magmaf_cgesvj_batched_')
    import
    character(kind=c_char) :: jobu, jobv
    integer(c_intptr_t) :: dA_array, dS_array, dU_array, dV_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, lddu, lddv, batchCount
end subroutine
subroutine magmaf_zgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, &
        dV_array, lddv, info_array, batchCount, queue) bind(c, name='magmaf_zgesvj_batched_')
    import
    character(kind=c_char) :: jobu, jobv
    integer(c_intptr_t) :: dA_array, dS_array, dU_array, dV_array, info_array, queue
    integer(magma_int_t) :: m, n, ldda, lddu, lddv, batchCount
end subroutine
subroutine magmaf_sgesvj_batched_strided(jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, &
        lddu, strideU, dV, lddv, strideV, info_array, batchCount, &
        queue) bind(c, name='magmaf_sgesvj_batched_strided_')
    import
    character(kind=c_char) :: jobu, jobv
    integer(c_intptr_t) :: dA, dS, dU, dV, info_array, queue
    integer(magma_int_t) :: m, n, ldda, strideA, strideS, lddu, strideU, lddv, strideV, batchCount
end subroutine
subroutine magmaf_dgesvj_batched_strided(jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, &
        lddu, strideU, dV, lddv, strideV, info_array, batchCount, &
        queue) bind(c, name='magmaf_dgesvj_batched_strided_')
    import
    character(kind=c_char) :: jobu, jobv
    integer(c_intptr_t) :: dA, dS, dU, dV, info_array, queue
    integer(magma_int_t) :: m, n, ldda, strideA, strideS, lddu, strideU, lddv, strideV, batchCount
end subroutine
subroutine magmaf_cgesvj_batched_strided(jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, &
        lddu, strideU, dV, lddv, strideV, info_array, batchCount, &
        queue) bind(c, name='magmaf_cgesvj_batched_strided_')
    import
    character(kind=c_char) :: jobu, jobv
    integer(c_intptr_t) :: dA, dS, dU, dV, info_array, queue
    integer(magma_int_t) :: m, n, ldda, strideA, strideS, lddu, strideU, lddv, strideV, batchCount
end subroutine
subroutine magmaf_zgesvj_batched_strided(jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, &
        lddu, strideU, dV, lddv, strideV, info_array, batchCount, &
        queue) bind(c, name='magmaf_zgesvj_batched_strided_')
    import
    character(kind=c_char) :: jobu, jobv
    integer(c_intptr_t) :: dA, dS, dU, dV, info_array, queue
    integer(magma_int_t) :: m, n, ldda, strideA, strideS, lddu, strideU, lddv, strideV, batchCount
end subroutine
function magmaf_isamax(n, dx, incx, queue) bind(c, name='magmaf_isamax_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    integer(magma_int_t) :: magmaf_isamax
end function
function magmaf_idamax(n, dx, incx, queue) bind(c, name='magmaf_idamax_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    integer(magma_int_t) :: magmaf_idamax
end function
function magmaf_icamax(n, dx, incx, queue) bind(c, name='magmaf_icamax_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    integer(magma_int_t) :: magmaf_icamax
end function
function magmaf_izamax(n, dx, incx, queue) bind(c, name='magmaf_izamax_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    integer(magma_int_t) :: magmaf_izamax
end function
function magmaf_isamin(n, dx, incx, queue) bind(c, name='magmaf_isamin_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    integer(magma_int_t) :: magmaf_isamin
end function
function magmaf_idamin(n, dx, incx, queue) bind(c, name='magmaf_idamin_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    integer(magma_int_t) :: magmaf_idamin
end function
function magmaf_icamin(n, dx, incx, queue) bind(c, name='magmaf_icamin_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    integer(magma_int_t) :: magmaf_icamin
end function
function magmaf_izamin(n, dx, incx, queue) bind(c, name='magmaf_izamin_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    integer(magma_int_t) :: magmaf_izamin
end function
function magmaf_sasum(n, dx, incx, queue) bind(c, name='magmaf_sasum_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_float) :: magmaf_sasum
end function
function magmaf_dasum(n, dx, incx, queue) bind(c, name='magmaf_dasum_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_double) :: magmaf_dasum
end function
function magmaf_scasum(n, dx, incx, queue) bind(c, name='magmaf_scasum_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_float) :: magmaf_scasum
end function
function magmaf_dzasum(n, dx, incx, queue) bind(c, name='magmaf_dzasum_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_double) :: magmaf_dzasum
end function
function magmaf_snrm2(n, dx, incx, queue) bind(c, name='magmaf_snrm2_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_float) :: magmaf_snrm2
end function
function magmaf_dnrm2(n, dx, incx, queue) bind(c, name='magmaf_dnrm2_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_double) :: magmaf_dnrm2
end function
function magmaf_scnrm2(n, dx, incx, queue) bind(c, name='magmaf_scnrm2_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_float) :: magmaf_scnrm2
end function
function magmaf_dznrm2(n, dx, incx, queue) bind(c, name='magmaf_dznrm2_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_double) :: magmaf_dznrm2
end function
function magmaf_sdot(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_sdot_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float) :: magmaf_sdot
end function
function magmaf_ddot(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_ddot_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double) :: magmaf_ddot
end function
function magmaf_cdotu(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_cdotu_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    complex(c_float_complex) :: magmaf_cdotu
end function
function magmaf_zdotu(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_zdotu_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    complex(c_double_complex) :: magmaf_zdotu
end function
function magmaf_cdotc(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_cdotc_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    complex(c_float_complex) :: magmaf_cdotc
end function
function magmaf_zdotc(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_zdotc_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    complex(c_double_complex) :: magmaf_zdotc
end function
subroutine magmaf_saxpy(n, alpha, dx, incx, dy, incy, queue) bind(c, name='magmaf_saxpy_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float) :: alpha
end subroutine
subroutine magmaf_daxpy(n, alpha, dx, incx, dy, incy, queue) bind(c, name='magmaf_daxpy_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double) :: alpha
end subroutine
subroutine magmaf_caxpy(n, alpha, dx, incx, dy, incy, queue) bind(c, name='magmaf_caxpy_')
    import
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_zaxpy(n, alpha, dx, incx, dy, incy, queue) bind(c, name='magmaf_zaxpy_')
    import
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_scopy(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_scopy_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_dcopy(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_dcopy_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_ccopy(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_ccopy_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_zcopy(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_zcopy_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_sscal(n, alpha, dx, incx, queue) bind(c, name='magmaf_sscal_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_float) :: alpha
end subroutine
subroutine magmaf_dscal(n, alpha, dx, incx, queue) bind(c, name='magmaf_dscal_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_double) :: alpha
end subroutine
subroutine magmaf_cscal(n, alpha, dx, incx, queue) bind(c, name='magmaf_cscal_')
    import
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
end subroutine
subroutine magmaf_zscal(n, alpha, dx, incx, queue) bind(c, name='magmaf_zscal_')
    import
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
end subroutine
subroutine magmaf_csscal(n, alpha, dx, incx, queue) bind(c, name='magmaf_csscal_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_float) :: alpha
end subroutine
subroutine magmaf_zdscal(n, alpha, dx, incx, queue) bind(c, name='magmaf_zdscal_')
    import
    integer(c_intptr_t) :: dx, queue
    integer(magma_int_t) :: n, incx
    real(c_double) :: alpha
end subroutine
subroutine magmaf_sswap(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_sswap_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_dswap(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_dswap_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_cswap(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_cswap_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_zswap(n, dx, incx, dy, incy, queue) bind(c, name='magmaf_zswap_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmablasf_sswap(n, dx, incx, dy, incy, queue) bind(c, name='magmablasf_sswap_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmablasf_dswap(n, dx, incx, dy, incy, queue) bind(c, name='magmablasf_dswap_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmablasf_cswap(n, dx, incx, dy, incy, queue) bind(c, name='magmablasf_cswap_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmablasf_zswap(n, dx, incx, dy, incy, queue) bind(c, name='magmablasf_zswap_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_srot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magmaf_srot_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float) :: c, s
end subroutine
subroutine magmaf_drot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magmaf_drot_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double) :: c, s
end subroutine
subroutine magmaf_crot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magmaf_crot_')
    import
    complex(c_float_complex) :: s
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float) :: c
end subroutine
subroutine magmaf_zrot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magmaf_zrot_')
    import
    complex(c_double_complex) :: s
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double) :: c
end subroutine
subroutine magmaf_csrot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magmaf_csrot_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float) :: c, s
end subroutine
subroutine magmaf_zdrot(n, dx, incx, dy, incy, c, s, queue) bind(c, name='magmaf_zdrot_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double) :: c, s
end subroutine
subroutine magmaf_sgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmaf_sgemv_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy
    real(c_float) :: alpha, beta
end subroutine
subroutine magmaf_dgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmaf_dgemv_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy
    real(c_double) :: alpha, beta
end subroutine
subroutine magmaf_cgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmaf_cgemv_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy
end subroutine
subroutine magmaf_zgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmaf_zgemv_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy
end subroutine
subroutine magmablasf_sgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablasf_sgemv_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablasf_dgemv_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablasf_cgemv_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy
end subroutine
subroutine magmablasf_zgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablasf_zgemv_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: m, n, ldda, incx, incy
end subroutine
subroutine magmaf_ssymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmaf_ssymv_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
    real(c_float) :: alpha, beta
end subroutine
subroutine magmaf_dsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmaf_dsymv_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
    real(c_double) :: alpha, beta
end subroutine
subroutine magmaf_csymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmaf_csymv_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
end subroutine
subroutine magmaf_zsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmaf_zsymv_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
end subroutine
function magmablasf_ssymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablasf_ssymv_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
    real(c_float) :: alpha, beta
    integer(magma_int_t) :: magmablasf_ssymv
end function
function magmablasf_dsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablasf_dsymv_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
    real(c_double) :: alpha, beta
    integer(magma_int_t) :: magmablasf_dsymv
end function
function magmablasf_csymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablasf_csymv_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
    integer(magma_int_t) :: magmablasf_csymv
end function
function magmablasf_zsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablasf_zsymv_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
    integer(magma_int_t) :: magmablasf_zsymv
end function
subroutine magmaf_chemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmaf_chemv_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
end subroutine
subroutine magmaf_zhemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmaf_zhemv_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
end subroutine
function magmablasf_chemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablasf_chemv_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
    integer(magma_int_t) :: magmablasf_chemv
end function
function magmablasf_zhemv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, &
        queue) bind(c, name='magmablasf_zhemv_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dx, dy, queue
    integer(magma_int_t) :: n, ldda, incx, incy
    integer(magma_int_t) :: magmablasf_zhemv
end function
subroutine magmaf_strmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmaf_strmv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmaf_dtrmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmaf_dtrmv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmaf_ctrmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmaf_ctrmv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmaf_ztrmv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmaf_ztrmv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmaf_strsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmaf_strsv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmaf_dtrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmaf_dtrsv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmaf_ctrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmaf_ctrsv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmaf_ztrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmaf_ztrsv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmablasf_strsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_strsv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmablasf_dtrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_dtrsv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmablasf_ctrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ctrsv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmablasf_ztrsv(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ztrsv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmaf_sger(m, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_sger_')
    import
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: m, n, incx, incy, ldda
    real(c_float) :: alpha
end subroutine
subroutine magmaf_dger(m, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_dger_')
    import
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: m, n, incx, incy, ldda
    real(c_double) :: alpha
end subroutine
subroutine magmaf_cgeru(m, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_cgeru_')
    import
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: m, n, incx, incy, ldda
end subroutine
subroutine magmaf_zgeru(m, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_zgeru_')
    import
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: m, n, incx, incy, ldda
end subroutine
subroutine magmaf_cgerc(m, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_cgerc_')
    import
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: m, n, incx, incy, ldda
end subroutine
subroutine magmaf_zgerc(m, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_zgerc_')
    import
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: m, n, incx, incy, ldda
end subroutine
subroutine magmaf_ssyr(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magmaf_ssyr_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dx, dA, queue
    integer(magma_int_t) :: n, incx, ldda
    real(c_float) :: alpha
end subroutine
subroutine magmaf_dsyr(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magmaf_dsyr_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dx, dA, queue
    integer(magma_int_t) :: n, incx, ldda
    real(c_double) :: alpha
end subroutine
subroutine magmaf_csyr(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magmaf_csyr_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dx, dA, queue
    integer(magma_int_t) :: n, incx, ldda
end subroutine
subroutine magmaf_zsyr(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magmaf_zsyr_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dx, dA, queue
    integer(magma_int_t) :: n, incx, ldda
end subroutine
subroutine magmaf_cher(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magmaf_cher_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dx, dA, queue
    integer(magma_int_t) :: n, incx, ldda
    real(c_float) :: alpha
end subroutine
subroutine magmaf_zher(uplo, n, alpha, dx, incx, dA, ldda, queue) bind(c, name='magmaf_zher_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dx, dA, queue
    integer(magma_int_t) :: n, incx, ldda
    real(c_double) :: alpha
end subroutine
subroutine magmaf_ssyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_ssyr2_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: n, incx, incy, ldda
    real(c_float) :: alpha
end subroutine
subroutine magmaf_dsyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_dsyr2_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: n, incx, incy, ldda
    real(c_double) :: alpha
end subroutine
subroutine magmaf_csyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_csyr2_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: n, incx, incy, ldda
end subroutine
subroutine magmaf_zsyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_zsyr2_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: n, incx, incy, ldda
end subroutine
subroutine magmaf_cher2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_cher2_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: n, incx, incy, ldda
end subroutine
subroutine magmaf_zher2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, &
        queue) bind(c, name='magmaf_zher2_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dx, dy, dA, queue
    integer(magma_int_t) :: n, incx, incy, ldda
end subroutine
subroutine magmaf_ssymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_ssymm_')
    import
    character(kind=c_char) :: side, uplo
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmaf_dsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_dsymm_')
    import
    character(kind=c_char) :: side, uplo
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmaf_csymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_csymm_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
end subroutine
subroutine magmaf_zsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_zsymm_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
end subroutine
subroutine magmablasf_ssymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_ssymm_')
    import
    character(kind=c_char) :: side, uplo
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_dsymm_')
    import
    character(kind=c_char) :: side, uplo
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_csymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_csymm_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
end subroutine
subroutine magmablasf_zsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_zsymm_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
end subroutine
subroutine magmaf_chemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_chemm_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
end subroutine
subroutine magmaf_zhemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_zhemm_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
end subroutine
subroutine magmablasf_chemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_chemm_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
end subroutine
subroutine magmablasf_zhemm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_zhemm_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, ldda, lddb, lddc
end subroutine
subroutine magmaf_ssyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmaf_ssyrk_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmaf_dsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmaf_dsyrk_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmaf_csyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmaf_csyrk_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
end subroutine
subroutine magmaf_zsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmaf_zsyrk_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
end subroutine
subroutine magmablasf_ssyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_ssyrk_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_dsyrk_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_csyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_csyrk_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
end subroutine
subroutine magmablasf_zsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_zsyrk_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
end subroutine
subroutine magmaf_cherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmaf_cherk_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmaf_zherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmaf_zherk_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_cherk_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_zherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_zherk_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmaf_ssyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_ssyr2k_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmaf_dsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_dsyr2k_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmaf_csyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_csyr2k_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
end subroutine
subroutine magmaf_zsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_zsyr2k_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
end subroutine
subroutine magmablasf_ssyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_ssyr2k_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_dsyr2k_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_csyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_csyr2k_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
end subroutine
subroutine magmablasf_zsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_zsyr2k_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
end subroutine
subroutine magmaf_cher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_cher2k_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
    real(c_float) :: beta
end subroutine
subroutine magmaf_zher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_zher2k_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
    real(c_double) :: beta
end subroutine
subroutine magmablasf_cher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_cher2k_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
    real(c_float) :: beta
end subroutine
subroutine magmablasf_zher2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_zher2k_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: n, k, ldda, lddb, lddc
    real(c_double) :: beta
end subroutine
subroutine magmaf_strmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmaf_strmm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_float) :: alpha
end subroutine
subroutine magmaf_dtrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmaf_dtrmm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_double) :: alpha
end subroutine
subroutine magmaf_ctrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmaf_ctrmm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmaf_ztrmm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmaf_ztrmm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmaf_strsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmaf_strsm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_float) :: alpha
end subroutine
subroutine magmaf_dtrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmaf_dtrsm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_double) :: alpha
end subroutine
subroutine magmaf_ctrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmaf_ctrsm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmaf_ztrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmaf_ztrsm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_strsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_strsm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_float) :: alpha
end subroutine
subroutine magmablasf_dtrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_dtrsm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_double) :: alpha
end subroutine
subroutine magmablasf_ctrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ctrsm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_ztrsm(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ztrsm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmaf_spotrf(uplo, n, A, lda, info) bind(c, name='magmaf_spotrf_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, lda, info
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dpotrf(uplo, n, A, lda, info) bind(c, name='magmaf_dpotrf_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, lda, info
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_cpotrf(uplo, n, A, lda, info) bind(c, name='magmaf_cpotrf_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: A
    integer(magma_int_t) :: n, lda, info
end subroutine
subroutine magmaf_zpotrf(uplo, n, A, lda, info) bind(c, name='magmaf_zpotrf_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: A
    integer(magma_int_t) :: n, lda, info
end subroutine
subroutine magmaf_spotrf_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_spotrf_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_dpotrf_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_dpotrf_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_cpotrf_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_cpotrf_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_zpotrf_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_zpotrf_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_spotrf_native(uplo, n, dA, ldda, info) bind(c, name='magmaf_spotrf_native_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_dpotrf_native(uplo, n, dA, ldda, info) bind(c, name='magmaf_dpotrf_native_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_cpotrf_native(uplo, n, dA, ldda, info) bind(c, name='magmaf_cpotrf_native_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_zpotrf_native(uplo, n, dA, ldda, info) bind(c, name='magmaf_zpotrf_native_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_spotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_spotrs_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_dpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_dpotrs_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_cpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_cpotrs_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_zpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_zpotrs_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_spotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, &
        lwork_host, device_work, lwork_device, &
        queue) bind(c, name='magmaf_spotrs_expert_gpu_work_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, device_work, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info, lwork_host, lwork_device
    type(*), dimension(*) :: host_work
end subroutine
subroutine magmaf_dpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, &
        lwork_host, device_work, lwork_device, &
        queue) bind(c, name='magmaf_dpotrs_expert_gpu_work_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, device_work, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info, lwork_host, lwork_device
    type(*), dimension(*) :: host_work
end subroutine
subroutine magmaf_cpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, &
        lwork_host, device_work, lwork_device, &
        queue) bind(c, name='magmaf_cpotrs_expert_gpu_work_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, device_work, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info, lwork_host, lwork_device
    type(*), dimension(*) :: host_work
end subroutine
subroutine magmaf_zpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, &
        lwork_host, device_work, lwork_device, &
        queue) bind(c, name='magmaf_zpotrs_expert_gpu_work_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, device_work, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info, lwork_host, lwork_device
    type(*), dimension(*) :: host_work
end subroutine
subroutine magmaf_sposv(uplo, n, nrhs, A, lda, B, ldb, info) bind(c, name='magmaf_sposv_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
    real(c_float), dimension(*) :: A, B
end subroutine
subroutine magmaf_dposv(uplo, n, nrhs, A, lda, B, ldb, info) bind(c, name='magmaf_dposv_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
    real(c_double), dimension(*) :: A, B
end subroutine
subroutine magmaf_cposv(uplo, n, nrhs, A, lda, B, ldb, info) bind(c, name='magmaf_cposv_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: A, B
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
end subroutine
subroutine magmaf_zposv(uplo, n, nrhs, A, lda, B, ldb, info) bind(c, name='magmaf_zposv_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: A, B
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
end subroutine
subroutine magmaf_sposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_sposv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_dposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_dposv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_cposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_cposv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_zposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_zposv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_spotri(uplo, n, A, lda, info) bind(c, name='magmaf_spotri_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, lda, info
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dpotri(uplo, n, A, lda, info) bind(c, name='magmaf_dpotri_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, lda, info
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_cpotri(uplo, n, A, lda, info) bind(c, name='magmaf_cpotri_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: A
    integer(magma_int_t) :: n, lda, info
end subroutine
subroutine magmaf_zpotri(uplo, n, A, lda, info) bind(c, name='magmaf_zpotri_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: A
    integer(magma_int_t) :: n, lda, info
end subroutine
subroutine magmaf_spotri_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_spotri_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_dpotri_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_dpotri_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_cpotri_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_cpotri_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_zpotri_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_zpotri_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_strtri(uplo, diag, n, A, lda, info) bind(c, name='magmaf_strtri_')
    import
    character(kind=c_char) :: uplo, diag
    integer(magma_int_t) :: n, lda, info
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dtrtri(uplo, diag, n, A, lda, info) bind(c, name='magmaf_dtrtri_')
    import
    character(kind=c_char) :: uplo, diag
    integer(magma_int_t) :: n, lda, info
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_ctrtri(uplo, diag, n, A, lda, info) bind(c, name='magmaf_ctrtri_')
    import
    character(kind=c_char) :: uplo, diag
    complex(c_float_complex), dimension(*) :: A
    integer(magma_int_t) :: n, lda, info
end subroutine
subroutine magmaf_ztrtri(uplo, diag, n, A, lda, info) bind(c, name='magmaf_ztrtri_')
    import
    character(kind=c_char) :: uplo, diag
    complex(c_double_complex), dimension(*) :: A
    integer(magma_int_t) :: n, lda, info
end subroutine
subroutine magmaf_strtri_gpu(uplo, diag, n, dA, ldda, info) bind(c, name='magmaf_strtri_gpu_')
    import
    character(kind=c_char) :: uplo, diag
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_dtrtri_gpu(uplo, diag, n, dA, ldda, info) bind(c, name='magmaf_dtrtri_gpu_')
    import
    character(kind=c_char) :: uplo, diag
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_ctrtri_gpu(uplo, diag, n, dA, ldda, info) bind(c, name='magmaf_ctrtri_gpu_')
    import
    character(kind=c_char) :: uplo, diag
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_ztrtri_gpu(uplo, diag, n, dA, ldda, info) bind(c, name='magmaf_ztrtri_gpu_')
    import
    character(kind=c_char) :: uplo, diag
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_slauum(uplo, n, A, lda, info) bind(c, name='magmaf_slauum_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, lda, info
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dlauum(uplo, n, A, lda, info) bind(c, name='magmaf_dlauum_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, lda, info
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_clauum(uplo, n, A, lda, info) bind(c, name='magmaf_clauum_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: A
    integer(magma_int_t) :: n, lda, info
end subroutine
subroutine magmaf_zlauum(uplo, n, A, lda, info) bind(c, name='magmaf_zlauum_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: A
    integer(magma_int_t) :: n, lda, info
end subroutine
subroutine magmaf_slauum_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_slauum_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_dlauum_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_dlauum_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_clauum_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_clauum_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_zlauum_gpu(uplo, n, dA, ldda, info) bind(c, name='magmaf_zlauum_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
function magmaf_get_spotrf_nb(n) bind(c, name='magmaf_get_spotrf_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_spotrf_nb
end function
function magmaf_get_dpotrf_nb(n) bind(c, name='magmaf_get_dpotrf_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_dpotrf_nb
end function
function magmaf_get_cpotrf_nb(n) bind(c, name='magmaf_get_cpotrf_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_cpotrf_nb
end function
function magmaf_get_zpotrf_nb(n) bind(c, name='magmaf_get_zpotrf_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_zpotrf_nb
end function
subroutine magmaf_setvector(n, elemSize, x, incx, y, incy, &
        queue) bind(c, name='magmaf_setvector_')
    import
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, elemSize, incx, incy
    type(*), dimension(*) :: x
end subroutine
subroutine magmaf_setvector_async(n, elemSize, x, incx, y, incy, &
        queue) bind(c, name='magmaf_setvector_async_')
    import
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, elemSize, incx, incy
    type(*), dimension(*) :: x
end subroutine
subroutine magmaf_ssetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_ssetvector_')
    import
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float), dimension(*) :: x
end subroutine
subroutine magmaf_dsetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_dsetvector_')
    import
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double), dimension(*) :: x
end subroutine
subroutine magmaf_csetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_csetvector_')
    import
    complex(c_float_complex), dimension(*) :: x
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_zsetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_zsetvector_')
    import
    complex(c_double_complex), dimension(*) :: x
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_isetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_isetvector_')
    import
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
    integer(magma_int_t), dimension(*) :: x
end subroutine
subroutine magmaf_index_setvector(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_index_setvector_')
    import
    integer(c_int), dimension(*) :: x
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_uindex_setvector(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_uindex_setvector_')
    import
    integer(c_int), dimension(*) :: x
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_ssetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_ssetvector_async_')
    import
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float), dimension(*) :: x
end subroutine
subroutine magmaf_dsetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_dsetvector_async_')
    import
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double), dimension(*) :: x
end subroutine
subroutine magmaf_csetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_csetvector_async_')
    import
    complex(c_float_complex), dimension(*) :: x
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_zsetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_zsetvector_async_')
    import
    complex(c_double_complex), dimension(*) :: x
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_isetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_isetvector_async_')
    import
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
    integer(magma_int_t), dimension(*) :: x
end subroutine
subroutine magmaf_index_setvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_index_setvector_async_')
    import
    integer(c_int), dimension(*) :: x
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_uindex_setvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_uindex_setvector_async_')
    import
    integer(c_int), dimension(*) :: x
    integer(c_intptr_t) :: y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_getvector(n, elemSize, x, incx, y, incy, &
        queue) bind(c, name='magmaf_getvector_')
    import
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, elemSize, incx, incy
    type(*), dimension(*) :: y
end subroutine
subroutine magmaf_getvector_async(n, elemSize, x, incx, y, incy, &
        queue) bind(c, name='magmaf_getvector_async_')
    import
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, elemSize, incx, incy
    type(*), dimension(*) :: y
end subroutine
subroutine magmaf_sgetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_sgetvector_')
    import
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float), dimension(*) :: y
end subroutine
subroutine magmaf_dgetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_dgetvector_')
    import
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double), dimension(*) :: y
end subroutine
subroutine magmaf_cgetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_cgetvector_')
    import
    complex(c_float_complex), dimension(*) :: y
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_zgetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_zgetvector_')
    import
    complex(c_double_complex), dimension(*) :: y
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_igetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_igetvector_')
    import
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
    integer(magma_int_t), dimension(*) :: y
end subroutine
subroutine magmaf_index_getvector(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_index_getvector_')
    import
    integer(c_int), dimension(*) :: y
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_uindex_getvector(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_uindex_getvector_')
    import
    integer(c_int), dimension(*) :: y
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_sgetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_sgetvector_async_')
    import
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float), dimension(*) :: y
end subroutine
subroutine magmaf_dgetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_dgetvector_async_')
    import
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double), dimension(*) :: y
end subroutine
subroutine magmaf_cgetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_cgetvector_async_')
    import
    complex(c_float_complex), dimension(*) :: y
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_zgetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_zgetvector_async_')
    import
    complex(c_double_complex), dimension(*) :: y
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_igetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_igetvector_async_')
    import
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
    integer(magma_int_t), dimension(*) :: y
end subroutine
subroutine magmaf_index_getvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_index_getvector_async_')
    import
    integer(c_int), dimension(*) :: y
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_uindex_getvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_uindex_getvector_async_')
    import
    integer(c_int), dimension(*) :: y
    integer(c_intptr_t) :: x, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_copyvector(n, elemSize, x, incx, y, incy, &
        queue) bind(c, name='magmaf_copyvector_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, elemSize, incx, incy
end subroutine
subroutine magmaf_copyvector_async(n, elemSize, x, incx, y, incy, &
        queue) bind(c, name='magmaf_copyvector_async_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, elemSize, incx, incy
end subroutine
subroutine magmaf_scopyvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_scopyvector_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_dcopyvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_dcopyvector_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_ccopyvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_ccopyvector_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_zcopyvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_zcopyvector_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_icopyvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_icopyvector_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_index_copyvector(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_index_copyvector_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_uindex_copyvector(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_uindex_copyvector_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_scopyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_scopyvector_async_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_dcopyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_dcopyvector_async_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_ccopyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_ccopyvector_async_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_zcopyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_zcopyvector_async_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_icopyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_icopyvector_async_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_index_copyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_index_copyvector_async_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_uindex_copyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magmaf_uindex_copyvector_async_')
    import
    integer(c_intptr_t) :: x, y, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_setmatrix(m, n, elemSize, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_setmatrix_')
    import
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, elemSize, lda, ldb
    type(*), dimension(*) :: A
end subroutine
subroutine magmaf_setmatrix_async(m, n, elemSize, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_setmatrix_async_')
    import
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, elemSize, lda, ldb
    type(*), dimension(*) :: A
end subroutine
subroutine magmaf_ssetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_ssetmatrix_')
    import
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dsetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_dsetmatrix_')
    import
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_csetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_csetmatrix_')
    import
    complex(c_float_complex), dimension(*) :: A
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_zsetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_zsetmatrix_')
    import
    complex(c_double_complex), dimension(*) :: A
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_isetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_isetmatrix_')
    import
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
    integer(magma_int_t), dimension(*) :: A
end subroutine
subroutine magmaf_index_setmatrix(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_index_setmatrix_')
    import
    integer(c_int), dimension(*) :: A
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_ssetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_ssetmatrix_async_')
    import
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dsetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_dsetmatrix_async_')
    import
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_csetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_csetmatrix_async_')
    import
    complex(c_float_complex), dimension(*) :: A
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_zsetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_zsetmatrix_async_')
    import
    complex(c_double_complex), dimension(*) :: A
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_isetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_isetmatrix_async_')
    import
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
    integer(magma_int_t), dimension(*) :: A
end subroutine
subroutine magmaf_index_setmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_index_setmatrix_async_')
    import
    integer(c_int), dimension(*) :: A
    integer(c_intptr_t) :: B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_getmatrix(m, n, elemSize, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_getmatrix_')
    import
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, elemSize, lda, ldb
    type(*), dimension(*) :: B
end subroutine
subroutine magmaf_getmatrix_async(m, n, elemSize, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_getmatrix_async_')
    import
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, elemSize, lda, ldb
    type(*), dimension(*) :: B
end subroutine
subroutine magmaf_sgetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_sgetmatrix_')
    import
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
    real(c_float), dimension(*) :: B
end subroutine
subroutine magmaf_dgetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_dgetmatrix_')
    import
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
    real(c_double), dimension(*) :: B
end subroutine
subroutine magmaf_cgetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_cgetmatrix_')
    import
    complex(c_float_complex), dimension(*) :: B
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_zgetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_zgetmatrix_')
    import
    complex(c_double_complex), dimension(*) :: B
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_igetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_igetmatrix_')
    import
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
    integer(magma_int_t), dimension(*) :: B
end subroutine
subroutine magmaf_index_getmatrix(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_index_getmatrix_')
    import
    integer(c_int), dimension(*) :: B
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_sgetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_sgetmatrix_async_')
    import
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
    real(c_float), dimension(*) :: B
end subroutine
subroutine magmaf_dgetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_dgetmatrix_async_')
    import
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
    real(c_double), dimension(*) :: B
end subroutine
subroutine magmaf_cgetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_cgetmatrix_async_')
    import
    complex(c_float_complex), dimension(*) :: B
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_zgetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_zgetmatrix_async_')
    import
    complex(c_double_complex), dimension(*) :: B
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_igetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_igetmatrix_async_')
    import
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
    integer(magma_int_t), dimension(*) :: B
end subroutine
subroutine magmaf_index_getmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_index_getmatrix_async_')
    import
    integer(c_int), dimension(*) :: B
    integer(c_intptr_t) :: A, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_copymatrix(m, n, elemSize, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_copymatrix_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, elemSize, lda, ldb
end subroutine
subroutine magmaf_copymatrix_async(m, n, elemSize, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_copymatrix_async_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, elemSize, lda, ldb
end subroutine
subroutine magmaf_scopymatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_scopymatrix_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_dcopymatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_dcopymatrix_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_ccopymatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_ccopymatrix_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_zcopymatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_zcopymatrix_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_icopymatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magmaf_icopymatrix_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_index_copymatrix(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_index_copymatrix_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_scopymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_scopymatrix_async_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_dcopymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_dcopymatrix_async_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_ccopymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_ccopymatrix_async_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_zcopymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_zcopymatrix_async_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_icopymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_icopymatrix_async_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmaf_index_copymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magmaf_index_copymatrix_async_')
    import
    integer(c_intptr_t) :: A, B, queue
    integer(magma_int_t) :: m, n, lda, ldb
end subroutine
subroutine magmablasf_sgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_sgemm_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_dgemm_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_cgemm_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc
end subroutine
subroutine magmablasf_zgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmablasf_zgemm_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc
end subroutine
subroutine magmaf_sgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_sgemm_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc
    real(c_float) :: alpha, beta
end subroutine
subroutine magmaf_dgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_dgemm_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc
    real(c_double) :: alpha, beta
end subroutine
subroutine magmaf_cgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_cgemm_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc
end subroutine
subroutine magmaf_zgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_zgemm_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc
end subroutine
function magmaf_smake_lwork(lwork) bind(c, name='magmaf_smake_lwork_')
    import
    integer(magma_int_t) :: lwork
    real(c_float) :: magmaf_smake_lwork
end function
function magmaf_dmake_lwork(lwork) bind(c, name='magmaf_dmake_lwork_')
    import
    integer(magma_int_t) :: lwork
    real(c_double) :: magmaf_dmake_lwork
end function
function magmaf_cmake_lwork(lwork) bind(c, name='magmaf_cmake_lwork_')
    import
    integer(magma_int_t) :: lwork
    complex(c_float_complex) :: magmaf_cmake_lwork
end function
function magmaf_zmake_lwork(lwork) bind(c, name='magmaf_zmake_lwork_')
    import
    integer(magma_int_t) :: lwork
    complex(c_double_complex) :: magmaf_zmake_lwork
end function
function magmaf_s_isnan(x) bind(c, name='magmaf_s_isnan_')
    import
    real(c_float) :: x
    integer(c_int) :: magmaf_s_isnan
end function
function magmaf_d_isnan(x) bind(c, name='magmaf_d_isnan_')
    import
    real(c_double) :: x
    integer(c_int) :: magmaf_d_isnan
end function
function magmaf_c_isnan(x) bind(c, name='magmaf_c_isnan_')
    import
    complex(c_float_complex) :: x
    integer(c_int) :: magmaf_c_isnan
end function
function magmaf_z_isnan(x) bind(c, name='magmaf_z_isnan_')
    import
    complex(c_double_complex) :: x
    integer(c_int) :: magmaf_z_isnan
end function
function magmaf_s_isinf(x) bind(c, name='magmaf_s_isinf_')
    import
    real(c_float) :: x
    integer(c_int) :: magmaf_s_isinf
end function
function magmaf_d_isinf(x) bind(c, name='magmaf_d_isinf_')
    import
    real(c_double) :: x
    integer(c_int) :: magmaf_d_isinf
end function
function magmaf_c_isinf(x) bind(c, name='magmaf_c_isinf_')
    import
    complex(c_float_complex) :: x
    integer(c_int) :: magmaf_c_isinf
end function
function magmaf_z_isinf(x) bind(c, name='magmaf_z_isinf_')
    import
    complex(c_double_complex) :: x
    integer(c_int) :: magmaf_z_isinf
end function
function magmaf_s_isnan_inf(x) bind(c, name='magmaf_s_isnan_inf_')
    import
    real(c_float) :: x
    integer(c_int) :: magmaf_s_isnan_inf
end function
function magmaf_d_isnan_inf(x) bind(c, name='magmaf_d_isnan_inf_')
    import
    real(c_double) :: x
    integer(c_int) :: magmaf_d_isnan_inf
end function
function magmaf_c_isnan_inf(x) bind(c, name='magmaf_c_isnan_inf_')
    import
    complex(c_float_complex) :: x
    integer(c_int) :: magmaf_c_isnan_inf
end function
function magmaf_z_isnan_inf(x) bind(c, name='magmaf_z_isnan_inf_')
    import
    complex(c_double_complex) :: x
    integer(c_int) :: magmaf_z_isnan_inf
end function
function magmaf_get_parallel_numthreads() bind(c, name='magmaf_get_parallel_numthreads_')
    import
    integer(magma_int_t) :: magmaf_get_parallel_numthreads
end function
function magmaf_get_omp_numthreads() bind(c, name='magmaf_get_omp_numthreads_')
    import
    integer(magma_int_t) :: magmaf_get_omp_numthreads
end function
function magmaf_get_lapack_numthreads() bind(c, name='magmaf_get_lapack_numthreads_')
    import
    integer(magma_int_t) :: magmaf_get_lapack_numthreads
end function
subroutine magmaf_set_omp_numthreads(threads) bind(c, name='magmaf_set_omp_numthreads_')
    import
    integer(magma_int_t) :: threads
end subroutine
subroutine magmaf_set_lapack_numthreads(threads) bind(c, name='magmaf_set_lapack_numthreads_')
    import
    integer(magma_int_t) :: threads
end subroutine
subroutine magmaf_ssyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magmaf_ssyevd_')
    import
    character(kind=c_char) :: jobz, uplo
    integer(magma_int_t) :: n, lda, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: A, w, work
end subroutine
subroutine magmaf_dsyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magmaf_dsyevd_')
    import
    character(kind=c_char) :: jobz, uplo
    integer(magma_int_t) :: n, lda, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: A, w, work
end subroutine
subroutine magmaf_cheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magmaf_cheevd_')
    import
    character(kind=c_char) :: jobz, uplo
    complex(c_float_complex), dimension(*) :: A, work
    integer(magma_int_t) :: n, lda, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: w, rwork
end subroutine
subroutine magmaf_zheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magmaf_zheevd_')
    import
    character(kind=c_char) :: jobz, uplo
    complex(c_double_complex), dimension(*) :: A, work
    integer(magma_int_t) :: n, lda, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: w, rwork
end subroutine
subroutine magmaf_ssyevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, iwork, liwork, &
        info) bind(c, name='magmaf_ssyevd_gpu_')
    import
    character(kind=c_char) :: jobz, uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, ldwa, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: w, wA, work
end subroutine
subroutine magmaf_dsyevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, iwork, liwork, &
        info) bind(c, name='magmaf_dsyevd_gpu_')
    import
    character(kind=c_char) :: jobz, uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, ldwa, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: w, wA, work
end subroutine
subroutine magmaf_cheevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, &
        iwork, liwork, info) bind(c, name='magmaf_cheevd_gpu_')
    import
    character(kind=c_char) :: jobz, uplo
    complex(c_float_complex), dimension(*) :: wA, work
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, ldwa, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: w, rwork
end subroutine
subroutine magmaf_zheevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, &
        iwork, liwork, info) bind(c, name='magmaf_zheevd_gpu_')
    import
    character(kind=c_char) :: jobz, uplo
    complex(c_double_complex), dimension(*) :: wA, work
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, ldwa, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: w, rwork
end subroutine
subroutine magmaf_ssyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
        iwork, liwork, info) bind(c, name='magmaf_ssyevdx_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: n, lda, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: A, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_dsyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
        iwork, liwork, info) bind(c, name='magmaf_dsyevdx_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: n, lda, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: A, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_cheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
        rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_cheevdx_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_float_complex), dimension(*) :: A, work
    integer(magma_int_t) :: n, lda, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_zheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
        rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_zheevdx_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_double_complex), dimension(*) :: A, work
    integer(magma_int_t) :: n, lda, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_ssyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, iwork, liwork, info) bind(c, name='magmaf_ssyevdx_2stage_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: n, lda, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: A, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_dsyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, iwork, liwork, info) bind(c, name='magmaf_dsyevdx_2stage_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: n, lda, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: A, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_cheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_cheevdx_2stage_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_float_complex), dimension(*) :: A, work
    integer(magma_int_t) :: n, lda, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_zheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_zheevdx_2stage_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_double_complex), dimension(*) :: A, work
    integer(magma_int_t) :: n, lda, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_ssyevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, &
        work, lwork, iwork, liwork, info) bind(c, name='magmaf_ssyevdx_gpu_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, il, iu, ldwa, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: w, wA, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_dsyevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, &
        work, lwork, iwork, liwork, info) bind(c, name='magmaf_dsyevdx_gpu_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, il, iu, ldwa, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: w, wA, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_cheevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_cheevdx_gpu_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_float_complex), dimension(*) :: wA, work
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, il, iu, ldwa, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_zheevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_zheevdx_gpu_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_double_complex), dimension(*) :: wA, work
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, il, iu, ldwa, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_ssyevdx_getworksize(n, threads, wantz, lwmin, &
        liwmin) bind(c, name='magmaf_ssyevdx_getworksize_')
    import
    integer(magma_int_t) :: n, threads, wantz
    integer(magma_int_t), dimension(*) :: lwmin, liwmin
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: lwmin, liwmin
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: lwmin, liwmin
    !DIR$ IGNORE_TKR lwmin, liwmin
end subroutine
subroutine magmaf_dsyevdx_getworksize(n, threads, wantz, lwmin, &
        liwmin) bind(c, name='magmaf_dsyevdx_getworksize_')
    import
    integer(magma_int_t) :: n, threads, wantz
    integer(magma_int_t), dimension(*) :: lwmin, liwmin
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: lwmin, liwmin
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: lwmin, liwmin
    !DIR$ IGNORE_TKR lwmin, liwmin
end subroutine
subroutine magmaf_cheevdx_getworksize(n, threads, wantz, lwmin, lrwmin, &
        liwmin) bind(c, name='magmaf_cheevdx_getworksize_')
    import
    integer(magma_int_t) :: n, threads, wantz
    integer(magma_int_t), dimension(*) :: lwmin, lrwmin, liwmin
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: lwmin, lrwmin, liwmin
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: lwmin, lrwmin, liwmin
    !DIR$ IGNORE_TKR lwmin, lrwmin, liwmin
end subroutine
subroutine magmaf_zheevdx_getworksize(n, threads, wantz, lwmin, lrwmin, &
        liwmin) bind(c, name='magmaf_zheevdx_getworksize_')
    import
    integer(magma_int_t) :: n, threads, wantz
    integer(magma_int_t), dimension(*) :: lwmin, lrwmin, liwmin
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: lwmin, lrwmin, liwmin
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: lwmin, lrwmin, liwmin
    !DIR$ IGNORE_TKR lwmin, lrwmin, liwmin
end subroutine
subroutine magmaf_ssygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magmaf_ssygvd_')
    import
    character(kind=c_char) :: jobz, uplo
    integer(magma_int_t) :: itype, n, lda, ldb, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: A, B, w, work
end subroutine
subroutine magmaf_dsygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magmaf_dsygvd_')
    import
    character(kind=c_char) :: jobz, uplo
    integer(magma_int_t) :: itype, n, lda, ldb, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: A, B, w, work
end subroutine
subroutine magmaf_chegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, &
        iwork, liwork, info) bind(c, name='magmaf_chegvd_')
    import
    character(kind=c_char) :: jobz, uplo
    complex(c_float_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: itype, n, lda, ldb, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: w, rwork
end subroutine
subroutine magmaf_zhegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, &
        iwork, liwork, info) bind(c, name='magmaf_zhegvd_')
    import
    character(kind=c_char) :: jobz, uplo
    complex(c_double_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: itype, n, lda, ldb, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: w, rwork
end subroutine
subroutine magmaf_ssygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
        work, lwork, iwork, liwork, info) bind(c, name='magmaf_ssygvdx_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: itype, n, lda, ldb, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: A, B, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_dsygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
        work, lwork, iwork, liwork, info) bind(c, name='magmaf_dsygvdx_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: itype, n, lda, ldb, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: A, B, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_chegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_chegvdx_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_float_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: itype, n, lda, ldb, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_zhegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_zhegvdx_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_double_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: itype, n, lda, ldb, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_ssygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, iwork, liwork, info) bind(c, name='magmaf_ssygvdx_2stage_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: itype, n, lda, ldb, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: A, B, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_dsygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, iwork, liwork, info) bind(c, name='magmaf_dsygvdx_2stage_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: itype, n, lda, ldb, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: A, B, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_chegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magmaf_chegvdx_2stage_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_float_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: itype, n, lda, ldb, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_zhegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magmaf_zhegvdx_2stage_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_double_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: itype, n, lda, ldb, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_ssygst(itype, uplo, n, A, lda, B, ldb, info) bind(c, name='magmaf_ssygst_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: itype, n, lda, ldb, info
    real(c_float), dimension(*) :: A, B
end subroutine
subroutine magmaf_dsygst(itype, uplo, n, A, lda, B, ldb, info) bind(c, name='magmaf_dsygst_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: itype, n, lda, ldb, info
    real(c_double), dimension(*) :: A, B
end subroutine
subroutine magmaf_chegst(itype, uplo, n, A, lda, B, ldb, info) bind(c, name='magmaf_chegst_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: A, B
    integer(magma_int_t) :: itype, n, lda, ldb, info
end subroutine
subroutine magmaf_zhegst(itype, uplo, n, A, lda, B, ldb, info) bind(c, name='magmaf_zhegst_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: A, B
    integer(magma_int_t) :: itype, n, lda, ldb, info
end subroutine
subroutine magmaf_ssygst_gpu(itype, uplo, n, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_ssygst_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: itype, n, ldda, lddb, info
end subroutine
subroutine magmaf_dsygst_gpu(itype, uplo, n, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_dsygst_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: itype, n, ldda, lddb, info
end subroutine
subroutine magmaf_chegst_gpu(itype, uplo, n, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_chegst_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: itype, n, ldda, lddb, info
end subroutine
subroutine magmaf_zhegst_gpu(itype, uplo, n, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_zhegst_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: itype, n, ldda, lddb, info
end subroutine
function magmaf_get_ssytrd_nb(n) bind(c, name='magmaf_get_ssytrd_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_ssytrd_nb
end function
function magmaf_get_dsytrd_nb(n) bind(c, name='magmaf_get_dsytrd_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_dsytrd_nb
end function
function magmaf_get_chetrd_nb(n) bind(c, name='magmaf_get_chetrd_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_chetrd_nb
end function
function magmaf_get_zhetrd_nb(n) bind(c, name='magmaf_get_zhetrd_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_zhetrd_nb
end function
subroutine magmaf_ssytrf(uplo, n, A, lda, ipiv, info) bind(c, name='magmaf_ssytrf_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dsytrf(uplo, n, A, lda, ipiv, info) bind(c, name='magmaf_dsytrf_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_chetrf(uplo, n, A, lda, ipiv, info) bind(c, name='magmaf_chetrf_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: A
    integer(magma_int_t) :: n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zhetrf(uplo, n, A, lda, ipiv, info) bind(c, name='magmaf_zhetrf_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: A
    integer(magma_int_t) :: n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_ssysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magmaf_ssysv_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(*) :: A, B
end subroutine
subroutine magmaf_dsysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magmaf_dsysv_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(*) :: A, B
end subroutine
subroutine magmaf_chesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magmaf_chesv_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: A, B
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zhesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magmaf_zhesv_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: A, B
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_ssytrf_nopiv_gpu(uplo, n, dA, ldda, &
        info) bind(c, name='magmaf_ssytrf_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_dsytrf_nopiv_gpu(uplo, n, dA, ldda, &
        info) bind(c, name='magmaf_dsytrf_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_csytrf_nopiv_gpu(uplo, n, dA, ldda, &
        info) bind(c, name='magmaf_csytrf_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_zsytrf_nopiv_gpu(uplo, n, dA, ldda, &
        info) bind(c, name='magmaf_zsytrf_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_chetrf_nopiv_gpu(uplo, n, dA, ldda, &
        info) bind(c, name='magmaf_chetrf_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_zhetrf_nopiv_gpu(uplo, n, dA, ldda, &
        info) bind(c, name='magmaf_zhetrf_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
end subroutine
subroutine magmaf_ssytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_ssytrs_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_dsytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_dsytrs_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_csytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_csytrs_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_zsytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_zsytrs_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_chetrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_chetrs_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_zhetrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_zhetrs_nopiv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
function magmaf_get_ssytrf_nb(n) bind(c, name='magmaf_get_ssytrf_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_ssytrf_nb
end function
function magmaf_get_dsytrf_nb(n) bind(c, name='magmaf_get_dsytrf_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_dsytrf_nb
end function
function magmaf_get_chetrf_nb(n) bind(c, name='magmaf_get_chetrf_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_chetrf_nb
end function
function magmaf_get_zhetrf_nb(n) bind(c, name='magmaf_get_zhetrf_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_zhetrf_nb
end function
subroutine magmaf_sgetrf(m, n, A, lda, ipiv, info) bind(c, name='magmaf_sgetrf_')
    import
    integer(magma_int_t) :: m, n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dgetrf(m, n, A, lda, ipiv, info) bind(c, name='magmaf_dgetrf_')
    import
    integer(magma_int_t) :: m, n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_cgetrf(m, n, A, lda, ipiv, info) bind(c, name='magmaf_cgetrf_')
    import
    complex(c_float_complex), dimension(*) :: A
    integer(magma_int_t) :: m, n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zgetrf(m, n, A, lda, ipiv, info) bind(c, name='magmaf_zgetrf_')
    import
    complex(c_double_complex), dimension(*) :: A
    integer(magma_int_t) :: m, n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_sgetrf_gpu(m, n, dA, ldda, ipiv, info) bind(c, name='magmaf_sgetrf_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_dgetrf_gpu(m, n, dA, ldda, ipiv, info) bind(c, name='magmaf_dgetrf_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_cgetrf_gpu(m, n, dA, ldda, ipiv, info) bind(c, name='magmaf_cgetrf_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zgetrf_gpu(m, n, dA, ldda, ipiv, info) bind(c, name='magmaf_zgetrf_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_sgetrf_native(m, n, dA, ldda, ipiv, info) bind(c, name='magmaf_sgetrf_native_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_dgetrf_native(m, n, dA, ldda, ipiv, info) bind(c, name='magmaf_dgetrf_native_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_cgetrf_native(m, n, dA, ldda, ipiv, info) bind(c, name='magmaf_cgetrf_native_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zgetrf_native(m, n, dA, ldda, ipiv, info) bind(c, name='magmaf_zgetrf_native_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_sgetrf_nopiv(m, n, A, lda, info) bind(c, name='magmaf_sgetrf_nopiv_')
    import
    integer(magma_int_t) :: m, n, lda, info
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dgetrf_nopiv(m, n, A, lda, info) bind(c, name='magmaf_dgetrf_nopiv_')
    import
    integer(magma_int_t) :: m, n, lda, info
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_cgetrf_nopiv(m, n, A, lda, info) bind(c, name='magmaf_cgetrf_nopiv_')
    import
    complex(c_float_complex), dimension(*) :: A
    integer(magma_int_t) :: m, n, lda, info
end subroutine
subroutine magmaf_zgetrf_nopiv(m, n, A, lda, info) bind(c, name='magmaf_zgetrf_nopiv_')
    import
    complex(c_double_complex), dimension(*) :: A
    integer(magma_int_t) :: m, n, lda, info
end subroutine
subroutine magmaf_sgetrf_nopiv_gpu(m, n, dA, ldda, info) bind(c, name='magmaf_sgetrf_nopiv_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
end subroutine
subroutine magmaf_dgetrf_nopiv_gpu(m, n, dA, ldda, info) bind(c, name='magmaf_dgetrf_nopiv_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
end subroutine
subroutine magmaf_cgetrf_nopiv_gpu(m, n, dA, ldda, info) bind(c, name='magmaf_cgetrf_nopiv_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
end subroutine
subroutine magmaf_zgetrf_nopiv_gpu(m, n, dA, ldda, info) bind(c, name='magmaf_zgetrf_nopiv_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
end subroutine
subroutine magmaf_sgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magmaf_sgetrs_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_dgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magmaf_dgetrs_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_cgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magmaf_cgetrs_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magmaf_zgetrs_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_sgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_sgetrs_nopiv_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_dgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_dgetrs_nopiv_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_cgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_cgetrs_nopiv_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_zgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_zgetrs_nopiv_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_sgesv(n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magmaf_sgesv_')
    import
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(*) :: A, B
end subroutine
subroutine magmaf_dgesv(n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magmaf_dgesv_')
    import
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(*) :: A, B
end subroutine
subroutine magmaf_cgesv(n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magmaf_cgesv_')
    import
    complex(c_float_complex), dimension(*) :: A, B
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zgesv(n, nrhs, A, lda, ipiv, B, ldb, info) bind(c, name='magmaf_zgesv_')
    import
    complex(c_double_complex), dimension(*) :: A, B
    integer(magma_int_t) :: n, nrhs, lda, ldb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_sgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magmaf_sgesv_gpu_')
    import
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_dgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magmaf_dgesv_gpu_')
    import
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_cgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magmaf_cgesv_gpu_')
    import
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, &
        info) bind(c, name='magmaf_zgesv_gpu_')
    import
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_sgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_sgesv_nopiv_gpu_')
    import
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_dgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_dgesv_nopiv_gpu_')
    import
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_cgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_cgesv_nopiv_gpu_')
    import
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_zgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magmaf_zgesv_nopiv_gpu_')
    import
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_sgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, &
        info) bind(c, name='magmaf_sgetri_gpu_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_dgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, &
        info) bind(c, name='magmaf_dgetri_gpu_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_cgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, &
        info) bind(c, name='magmaf_cgetri_gpu_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, &
        info) bind(c, name='magmaf_zgetri_gpu_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
function magmaf_get_sgetrf_nb(m, n) bind(c, name='magmaf_get_sgetrf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_sgetrf_nb
end function
function magmaf_get_dgetrf_nb(m, n) bind(c, name='magmaf_get_dgetrf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_dgetrf_nb
end function
function magmaf_get_cgetrf_nb(m, n) bind(c, name='magmaf_get_cgetrf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_cgetrf_nb
end function
function magmaf_get_zgetrf_nb(m, n) bind(c, name='magmaf_get_zgetrf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_zgetrf_nb
end function
function magmaf_get_sgetri_nb(n) bind(c, name='magmaf_get_sgetri_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_sgetri_nb
end function
function magmaf_get_dgetri_nb(n) bind(c, name='magmaf_get_dgetri_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_dgetri_nb
end function
function magmaf_get_cgetri_nb(n) bind(c, name='magmaf_get_cgetri_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_cgetri_nb
end function
function magmaf_get_zgetri_nb(n) bind(c, name='magmaf_get_zgetri_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_zgetri_nb
end function
function magmaf_malloc(ptr, bytes) bind(c, name='magmaf_malloc_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: bytes
    integer(magma_int_t) :: magmaf_malloc
end function
function magmaf_malloc_cpu(ptr, bytes) bind(c, name='magmaf_malloc_cpu_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: bytes
    integer(magma_int_t) :: magmaf_malloc_cpu
end function
function magmaf_malloc_pinned(ptr, bytes) bind(c, name='magmaf_malloc_pinned_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: bytes
    integer(magma_int_t) :: magmaf_malloc_pinned
end function
function magmaf_smalloc(ptr, n) bind(c, name='magmaf_smalloc_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_smalloc
end function
function magmaf_dmalloc(ptr, n) bind(c, name='magmaf_dmalloc_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_dmalloc
end function
function magmaf_cmalloc(ptr, n) bind(c, name='magmaf_cmalloc_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_cmalloc
end function
function magmaf_zmalloc(ptr, n) bind(c, name='magmaf_zmalloc_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_zmalloc
end function
function magmaf_imalloc(ptr, n) bind(c, name='magmaf_imalloc_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_imalloc
end function
function magmaf_index_malloc(ptr, n) bind(c, name='magmaf_index_malloc_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_index_malloc
end function
function magmaf_uindex_malloc(ptr, n) bind(c, name='magmaf_uindex_malloc_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_uindex_malloc
end function
function magmaf_smalloc_cpu(ptr, n) bind(c, name='magmaf_smalloc_cpu_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_smalloc_cpu
end function
function magmaf_dmalloc_cpu(ptr, n) bind(c, name='magmaf_dmalloc_cpu_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_dmalloc_cpu
end function
function magmaf_cmalloc_cpu(ptr, n) bind(c, name='magmaf_cmalloc_cpu_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_cmalloc_cpu
end function
function magmaf_zmalloc_cpu(ptr, n) bind(c, name='magmaf_zmalloc_cpu_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_zmalloc_cpu
end function
function magmaf_imalloc_cpu(ptr, n) bind(c, name='magmaf_imalloc_cpu_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_imalloc_cpu
end function
function magmaf_index_malloc_cpu(ptr, n) bind(c, name='magmaf_index_malloc_cpu_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_index_malloc_cpu
end function
function magmaf_uindex_malloc_cpu(ptr, n) bind(c, name='magmaf_uindex_malloc_cpu_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_uindex_malloc_cpu
end function
function magmaf_smalloc_pinned(ptr, n) bind(c, name='magmaf_smalloc_pinned_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_smalloc_pinned
end function
function magmaf_dmalloc_pinned(ptr, n) bind(c, name='magmaf_dmalloc_pinned_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_dmalloc_pinned
end function
function magmaf_cmalloc_pinned(ptr, n) bind(c, name='magmaf_cmalloc_pinned_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_cmalloc_pinned
end function
function magmaf_zmalloc_pinned(ptr, n) bind(c, name='magmaf_zmalloc_pinned_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_zmalloc_pinned
end function
function magmaf_imalloc_pinned(ptr, n) bind(c, name='magmaf_imalloc_pinned_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_imalloc_pinned
end function
function magmaf_index_malloc_pinned(ptr, n) bind(c, name='magmaf_index_malloc_pinned_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_index_malloc_pinned
end function
function magmaf_free(ptr) bind(c, name='magmaf_free_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: magmaf_free
end function
function magmaf_free_cpu(ptr) bind(c, name='magmaf_free_cpu_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: magmaf_free_cpu
end function
function magmaf_free_pinned(ptr) bind(c, name='magmaf_free_pinned_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: magmaf_free_pinned
end function
subroutine magmaf_memset(ptr, value, count) bind(c, name='magmaf_memset_')
    import
    integer(c_int) :: value
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: count
end subroutine
subroutine magmaf_memset_async(ptr, value, count, queue) bind(c, name='magmaf_memset_async_')
    import
    integer(c_int) :: value
    integer(c_intptr_t) :: ptr, queue
    integer(magma_int_t) :: count
end subroutine
function magmaf_mem_size(queue) bind(c, name='magmaf_mem_size_')
    import
    integer(c_intptr_t) :: queue
    integer(c_size_t) :: magmaf_mem_size
end function
subroutine magmaf_mem_info(free_bytes, total_bytes) bind(c, name='magmaf_mem_info_')
    import
    integer(c_size_t) :: free_bytes, total_bytes
end subroutine
function magmaf_is_devptr(ptr) bind(c, name='magmaf_is_devptr_')
    import
    integer(c_intptr_t) :: ptr
    integer(magma_int_t) :: magmaf_is_devptr
end function
subroutine magmaf_dsgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, &
        dworks, iter, info) bind(c, name='magmaf_dsgesv_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dipiv, dB, dX, dworkd, dworks
    integer(magma_int_t) :: n, nrhs, ldda, lddb, lddx, iter, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zcgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, &
        dworks, iter, info) bind(c, name='magmaf_zcgesv_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dipiv, dB, dX, dworkd, dworks
    integer(magma_int_t) :: n, nrhs, ldda, lddb, lddx, iter, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_dhgesv_iteref_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, &
        dworkd, dworks, iter, info) bind(c, name='magmaf_dhgesv_iteref_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dipiv, dB, dX, dworkd, dworks
    integer(magma_int_t) :: n, nrhs, ldda, lddb, lddx, iter, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_dsposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, &
        info) bind(c, name='magmaf_dsposv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, dX, dworkd, dworks
    integer(magma_int_t) :: n, nrhs, ldda, lddb, lddx, iter, info
end subroutine
subroutine magmaf_zcposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, &
        info) bind(c, name='magmaf_zcposv_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, dX, dworkd, dworks
    integer(magma_int_t) :: n, nrhs, ldda, lddb, lddx, iter, info
end subroutine
subroutine magmaf_sgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, &
        info) bind(c, name='magmaf_sgeev_')
    import
    character(kind=c_char) :: jobvl, jobvr
    integer(magma_int_t) :: n, lda, ldvl, ldvr, lwork, info
    real(c_float), dimension(*) :: A, wr, wi, VL, VR, work
end subroutine
subroutine magmaf_dgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, &
        info) bind(c, name='magmaf_dgeev_')
    import
    character(kind=c_char) :: jobvl, jobvr
    integer(magma_int_t) :: n, lda, ldvl, ldvr, lwork, info
    real(c_double), dimension(*) :: A, wr, wi, VL, VR, work
end subroutine
subroutine magmaf_cgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, &
        info) bind(c, name='magmaf_cgeev_')
    import
    character(kind=c_char) :: jobvl, jobvr
    complex(c_float_complex), dimension(*) :: A, w, VL, VR, work
    integer(magma_int_t) :: n, lda, ldvl, ldvr, lwork, info
    real(c_float), dimension(*) :: rwork
end subroutine
subroutine magmaf_zgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, &
        info) bind(c, name='magmaf_zgeev_')
    import
    character(kind=c_char) :: jobvl, jobvr
    complex(c_double_complex), dimension(*) :: A, w, VL, VR, work
    integer(magma_int_t) :: n, lda, ldvl, ldvr, lwork, info
    real(c_double), dimension(*) :: rwork
end subroutine
subroutine magmaf_sgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, &
        info) bind(c, name='magmaf_sgehrd_')
    import
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: n, ilo, ihi, lda, lwork, info
    real(c_float), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_dgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, &
        info) bind(c, name='magmaf_dgehrd_')
    import
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: n, ilo, ihi, lda, lwork, info
    real(c_double), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_cgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, &
        info) bind(c, name='magmaf_cgehrd_')
    import
    complex(c_float_complex), dimension(*) :: A, tau, work
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: n, ilo, ihi, lda, lwork, info
end subroutine
subroutine magmaf_zgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, &
        info) bind(c, name='magmaf_zgehrd_')
    import
    complex(c_double_complex), dimension(*) :: A, tau, work
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: n, ilo, ihi, lda, lwork, info
end subroutine
function magmaf_get_sgehrd_nb(n) bind(c, name='magmaf_get_sgehrd_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_sgehrd_nb
end function
function magmaf_get_dgehrd_nb(n) bind(c, name='magmaf_get_dgehrd_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_dgehrd_nb
end function
function magmaf_get_cgehrd_nb(n) bind(c, name='magmaf_get_cgehrd_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_cgehrd_nb
end function
function magmaf_get_zgehrd_nb(n) bind(c, name='magmaf_get_zgehrd_nb_')
    import
    integer(magma_int_t) :: n
    integer(magma_int_t) :: magmaf_get_zgehrd_nb
end function
subroutine magmaf_soff1d(found, ptr, inc, i) bind(c, name='magmaf_soff1d_')
    import
    integer(c_intptr_t) :: found, ptr
    integer(magma_int_t) :: inc, i
end subroutine
subroutine magmaf_doff1d(found, ptr, inc, i) bind(c, name='magmaf_doff1d_')
    import
    integer(c_intptr_t) :: found, ptr
    integer(magma_int_t) :: inc, i
end subroutine
subroutine magmaf_coff1d(found, ptr, inc, i) bind(c, name='magmaf_coff1d_')
    import
    integer(c_intptr_t) :: found, ptr
    integer(magma_int_t) :: inc, i
end subroutine
subroutine magmaf_zoff1d(found, ptr, inc, i) bind(c, name='magmaf_zoff1d_')
    import
    integer(c_intptr_t) :: found, ptr
    integer(magma_int_t) :: inc, i
end subroutine
subroutine magmaf_ioff1d(found, ptr, inc, i) bind(c, name='magmaf_ioff1d_')
    import
    integer(c_intptr_t) :: found, ptr
    integer(magma_int_t) :: inc, i
end subroutine
subroutine magmaf_soff2d(found, ptr, lda, i, j) bind(c, name='magmaf_soff2d_')
    import
    integer(c_intptr_t) :: found, ptr
    integer(magma_int_t) :: lda, i, j
end subroutine
subroutine magmaf_doff2d(found, ptr, lda, i, j) bind(c, name='magmaf_doff2d_')
    import
    integer(c_intptr_t) :: found, ptr
    integer(magma_int_t) :: lda, i, j
end subroutine
subroutine magmaf_coff2d(found, ptr, lda, i, j) bind(c, name='magmaf_coff2d_')
    import
    integer(c_intptr_t) :: found, ptr
    integer(magma_int_t) :: lda, i, j
end subroutine
subroutine magmaf_zoff2d(found, ptr, lda, i, j) bind(c, name='magmaf_zoff2d_')
    import
    integer(c_intptr_t) :: found, ptr
    integer(magma_int_t) :: lda, i, j
end subroutine
subroutine magmaf_ioff2d(found, ptr, lda, i, j) bind(c, name='magmaf_ioff2d_')
    import
    integer(c_intptr_t) :: found, ptr
    integer(magma_int_t) :: lda, i, j
end subroutine
subroutine magmaf_psetvector(n, x, incx, y, incy, queue) bind(c, name='magmaf_psetvector_')
    import
    integer(c_intptr_t) :: y, queue
    integer(c_intptr_t), dimension(*) :: x
    integer(magma_int_t) :: n, incx, incy
end subroutine
subroutine magmaf_sgeqrf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_sgeqrf_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_float), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_dgeqrf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_dgeqrf_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_double), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_cgeqrf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_cgeqrf_')
    import
    complex(c_float_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, lda, lwork, info
end subroutine
subroutine magmaf_zgeqrf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_zgeqrf_')
    import
    complex(c_double_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, lda, lwork, info
end subroutine
subroutine magmaf_sgeqrf_ooc(m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_sgeqrf_ooc_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_float), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_dgeqrf_ooc(m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_dgeqrf_ooc_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_double), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_cgeqrf_ooc(m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_cgeqrf_ooc_')
    import
    complex(c_float_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, lda, lwork, info
end subroutine
subroutine magmaf_zgeqrf_ooc(m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_zgeqrf_ooc_')
    import
    complex(c_double_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, lda, lwork, info
end subroutine
subroutine magmaf_sgeqrf2_gpu(m, n, dA, ldda, tau, info) bind(c, name='magmaf_sgeqrf2_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
    real(c_float), dimension(*) :: tau
end subroutine
subroutine magmaf_dgeqrf2_gpu(m, n, dA, ldda, tau, info) bind(c, name='magmaf_dgeqrf2_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
    real(c_double), dimension(*) :: tau
end subroutine
subroutine magmaf_cgeqrf2_gpu(m, n, dA, ldda, tau, info) bind(c, name='magmaf_cgeqrf2_gpu_')
    import
    complex(c_float_complex), dimension(*) :: tau
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
end subroutine
subroutine magmaf_zgeqrf2_gpu(m, n, dA, ldda, tau, info) bind(c, name='magmaf_zgeqrf2_gpu_')
    import
    complex(c_double_complex), dimension(*) :: tau
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, info
end subroutine
subroutine magmaf_sgeqrf_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magmaf_sgeqrf_gpu_')
    import
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, ldda, info
    real(c_float), dimension(*) :: tau
end subroutine
subroutine magmaf_dgeqrf_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magmaf_dgeqrf_gpu_')
    import
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, ldda, info
    real(c_double), dimension(*) :: tau
end subroutine
subroutine magmaf_cgeqrf_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magmaf_cgeqrf_gpu_')
    import
    complex(c_float_complex), dimension(*) :: tau
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, ldda, info
end subroutine
subroutine magmaf_zgeqrf_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magmaf_zgeqrf_gpu_')
    import
    complex(c_double_complex), dimension(*) :: tau
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, ldda, info
end subroutine
subroutine magmaf_sgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magmaf_sgeqrf3_gpu_')
    import
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, ldda, info
    real(c_float), dimension(*) :: tau
end subroutine
subroutine magmaf_dgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magmaf_dgeqrf3_gpu_')
    import
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, ldda, info
    real(c_double), dimension(*) :: tau
end subroutine
subroutine magmaf_cgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magmaf_cgeqrf3_gpu_')
    import
    complex(c_float_complex), dimension(*) :: tau
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, ldda, info
end subroutine
subroutine magmaf_zgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magmaf_zgeqrf3_gpu_')
    import
    complex(c_double_complex), dimension(*) :: tau
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, ldda, info
end subroutine
subroutine magmaf_sgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, &
        info) bind(c, name='magmaf_sgeqrs_gpu_')
    import
    integer(c_intptr_t) :: dA, dT, dB
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, info
    real(c_float), dimension(*) :: tau, hwork
end subroutine
subroutine magmaf_dgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, &
        info) bind(c, name='magmaf_dgeqrs_gpu_')
    import
    integer(c_intptr_t) :: dA, dT, dB
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, info
    real(c_double), dimension(*) :: tau, hwork
end subroutine
subroutine magmaf_cgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, &
        info) bind(c, name='magmaf_cgeqrs_gpu_')
    import
    complex(c_float_complex), dimension(*) :: tau, hwork
    integer(c_intptr_t) :: dA, dT, dB
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, info
end subroutine
subroutine magmaf_zgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, &
        info) bind(c, name='magmaf_zgeqrs_gpu_')
    import
    complex(c_double_complex), dimension(*) :: tau, hwork
    integer(c_intptr_t) :: dA, dT, dB
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, info
end subroutine
subroutine magmaf_sgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, &
        info) bind(c, name='magmaf_sgels_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, info
    real(c_float), dimension(*) :: hwork
end subroutine
subroutine magmaf_dgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, &
        info) bind(c, name='magmaf_dgels_gpu_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, info
    real(c_double), dimension(*) :: hwork
end subroutine
subroutine magmaf_cgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, &
        info) bind(c, name='magmaf_cgels_gpu_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex), dimension(*) :: hwork
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, info
end subroutine
subroutine magmaf_zgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, &
        info) bind(c, name='magmaf_zgels_gpu_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex), dimension(*) :: hwork
    integer(c_intptr_t) :: dA, dB
    integer(magma_int_t) :: m, n, nrhs, ldda, lddb, lwork, info
end subroutine
subroutine magmaf_sgelqf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_sgelqf_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_float), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_dgelqf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_dgelqf_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_double), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_cgelqf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_cgelqf_')
    import
    complex(c_float_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, lda, lwork, info
end subroutine
subroutine magmaf_zgelqf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_zgelqf_')
    import
    complex(c_double_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, lda, lwork, info
end subroutine
subroutine magmaf_sgelqf_gpu(m, n, dA, ldda, tau, work, lwork, &
        info) bind(c, name='magmaf_sgelqf_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, lwork, info
    real(c_float), dimension(*) :: tau, work
end subroutine
subroutine magmaf_dgelqf_gpu(m, n, dA, ldda, tau, work, lwork, &
        info) bind(c, name='magmaf_dgelqf_gpu_')
    import
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, lwork, info
    real(c_double), dimension(*) :: tau, work
end subroutine
subroutine magmaf_cgelqf_gpu(m, n, dA, ldda, tau, work, lwork, &
        info) bind(c, name='magmaf_cgelqf_gpu_')
    import
    complex(c_float_complex), dimension(*) :: tau, work
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, lwork, info
end subroutine
subroutine magmaf_zgelqf_gpu(m, n, dA, ldda, tau, work, lwork, &
        info) bind(c, name='magmaf_zgelqf_gpu_')
    import
    complex(c_double_complex), dimension(*) :: tau, work
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: m, n, ldda, lwork, info
end subroutine
subroutine magmaf_sgeqp3(m, n, A, lda, jpvt, tau, work, lwork, &
        info) bind(c, name='magmaf_sgeqp3_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_dgeqp3(m, n, A, lda, jpvt, tau, work, lwork, &
        info) bind(c, name='magmaf_dgeqp3_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_cgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, &
        info) bind(c, name='magmaf_cgeqp3_')
    import
    complex(c_float_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, lda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float), dimension(*) :: rwork
end subroutine
subroutine magmaf_zgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, &
        info) bind(c, name='magmaf_zgeqp3_')
    import
    complex(c_double_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, lda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double), dimension(*) :: rwork
end subroutine
subroutine magmaf_sgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, &
        device_work, lwork_device, info, queue) bind(c, name='magmaf_sgeqp3_expert_gpu_work_')
    import
    integer(c_intptr_t) :: dA, tau, device_work, queue
    integer(magma_int_t) :: m, n, ldda, lwork_host, lwork_device, info
    integer(magma_int_t), dimension(*) :: jpvt
    type(*), dimension(*) :: host_work
end subroutine
subroutine magmaf_dgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, &
        device_work, lwork_device, info, queue) bind(c, name='magmaf_dgeqp3_expert_gpu_work_')
    import
    integer(c_intptr_t) :: dA, tau, device_work, queue
    integer(magma_int_t) :: m, n, ldda, lwork_host, lwork_device, info
    integer(magma_int_t), dimension(*) :: jpvt
    type(*), dimension(*) :: host_work
end subroutine
subroutine magmaf_cgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, &
        device_work, lwork_device, info, queue) bind(c, name='magmaf_cgeqp3_expert_gpu_work_')
    import
    integer(c_intptr_t) :: dA, tau, device_work, queue
    integer(magma_int_t) :: m, n, ldda, lwork_host, lwork_device, info
    integer(magma_int_t), dimension(*) :: jpvt
    type(*), dimension(*) :: host_work
end subroutine
subroutine magmaf_zgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, &
        device_work, lwork_device, info, queue) bind(c, name='magmaf_zgeqp3_expert_gpu_work_')
    import
    integer(c_intptr_t) :: dA, tau, device_work, queue
    integer(magma_int_t) :: m, n, ldda, lwork_host, lwork_device, info
    integer(magma_int_t), dimension(*) :: jpvt
    type(*), dimension(*) :: host_work
end subroutine
subroutine magmaf_sorgqr2(m, n, k, A, lda, tau, info) bind(c, name='magmaf_sorgqr2_')
    import
    integer(magma_int_t) :: m, n, k, lda, info
    real(c_float), dimension(*) :: A, tau
end subroutine
subroutine magmaf_dorgqr2(m, n, k, A, lda, tau, info) bind(c, name='magmaf_dorgqr2_')
    import
    integer(magma_int_t) :: m, n, k, lda, info
    real(c_double), dimension(*) :: A, tau
end subroutine
subroutine magmaf_cungqr2(m, n, k, A, lda, tau, info) bind(c, name='magmaf_cungqr2_')
    import
    complex(c_float_complex), dimension(*) :: A, tau
    integer(magma_int_t) :: m, n, k, lda, info
end subroutine
subroutine magmaf_zungqr2(m, n, k, A, lda, tau, info) bind(c, name='magmaf_zungqr2_')
    import
    complex(c_double_complex), dimension(*) :: A, tau
    integer(magma_int_t) :: m, n, k, lda, info
end subroutine
subroutine magmaf_sorgqr(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magmaf_sorgqr_')
    import
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: m, n, k, lda, nb, info
    real(c_float), dimension(*) :: A, tau
end subroutine
subroutine magmaf_dorgqr(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magmaf_dorgqr_')
    import
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: m, n, k, lda, nb, info
    real(c_double), dimension(*) :: A, tau
end subroutine
subroutine magmaf_cungqr(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magmaf_cungqr_')
    import
    complex(c_float_complex), dimension(*) :: A, tau
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: m, n, k, lda, nb, info
end subroutine
subroutine magmaf_zungqr(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magmaf_zungqr_')
    import
    complex(c_double_complex), dimension(*) :: A, tau
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: m, n, k, lda, nb, info
end subroutine
subroutine magmaf_sorgqr_gpu(m, n, k, dA, ldda, tau, dT, nb, &
        info) bind(c, name='magmaf_sorgqr_gpu_')
    import
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, k, ldda, nb, info
    real(c_float), dimension(*) :: tau
end subroutine
subroutine magmaf_dorgqr_gpu(m, n, k, dA, ldda, tau, dT, nb, &
        info) bind(c, name='magmaf_dorgqr_gpu_')
    import
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, k, ldda, nb, info
    real(c_double), dimension(*) :: tau
end subroutine
subroutine magmaf_cungqr_gpu(m, n, k, dA, ldda, tau, dT, nb, &
        info) bind(c, name='magmaf_cungqr_gpu_')
    import
    complex(c_float_complex), dimension(*) :: tau
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, k, ldda, nb, info
end subroutine
subroutine magmaf_zungqr_gpu(m, n, k, dA, ldda, tau, dT, nb, &
        info) bind(c, name='magmaf_zungqr_gpu_')
    import
    complex(c_double_complex), dimension(*) :: tau
    integer(c_intptr_t) :: dA, dT
    integer(magma_int_t) :: m, n, k, ldda, nb, info
end subroutine
subroutine magmaf_sormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_sormqr_')
    import
    character(kind=c_char) :: side, trans
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
    real(c_float), dimension(*) :: A, tau, C, work
end subroutine
subroutine magmaf_dormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_dormqr_')
    import
    character(kind=c_char) :: side, trans
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
    real(c_double), dimension(*) :: A, tau, C, work
end subroutine
subroutine magmaf_cunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_cunmqr_')
    import
    character(kind=c_char) :: side, trans
    complex(c_float_complex), dimension(*) :: A, tau, C, work
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
end subroutine
subroutine magmaf_zunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_zunmqr_')
    import
    character(kind=c_char) :: side, trans
    complex(c_double_complex), dimension(*) :: A, tau, C, work
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
end subroutine
subroutine magmaf_sormlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_sormlq_')
    import
    character(kind=c_char) :: side, trans
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
    real(c_float), dimension(*) :: A, tau, C, work
end subroutine
subroutine magmaf_dormlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_dormlq_')
    import
    character(kind=c_char) :: side, trans
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
    real(c_double), dimension(*) :: A, tau, C, work
end subroutine
subroutine magmaf_cunmlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_cunmlq_')
    import
    character(kind=c_char) :: side, trans
    complex(c_float_complex), dimension(*) :: A, tau, C, work
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
end subroutine
subroutine magmaf_zunmlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_zunmlq_')
    import
    character(kind=c_char) :: side, trans
    complex(c_double_complex), dimension(*) :: A, tau, C, work
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
end subroutine
subroutine magmaf_sormqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, &
        info) bind(c, name='magmaf_sormqr_gpu_')
    import
    character(kind=c_char) :: side, trans
    integer(c_intptr_t) :: dA, dC, dT
    integer(magma_int_t) :: m, n, k, ldda, lddc, lwork, nb, info
    real(c_float), dimension(*) :: tau, hwork
end subroutine
subroutine magmaf_dormqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, &
        info) bind(c, name='magmaf_dormqr_gpu_')
    import
    character(kind=c_char) :: side, trans
    integer(c_intptr_t) :: dA, dC, dT
    integer(magma_int_t) :: m, n, k, ldda, lddc, lwork, nb, info
    real(c_double), dimension(*) :: tau, hwork
end subroutine
subroutine magmaf_cunmqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, &
        info) bind(c, name='magmaf_cunmqr_gpu_')
    import
    character(kind=c_char) :: side, trans
    complex(c_float_complex), dimension(*) :: tau, hwork
    integer(c_intptr_t) :: dA, dC, dT
    integer(magma_int_t) :: m, n, k, ldda, lddc, lwork, nb, info
end subroutine
subroutine magmaf_zunmqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, &
        info) bind(c, name='magmaf_zunmqr_gpu_')
    import
    character(kind=c_char) :: side, trans
    complex(c_double_complex), dimension(*) :: tau, hwork
    integer(c_intptr_t) :: dA, dC, dT
    integer(magma_int_t) :: m, n, k, ldda, lddc, lwork, nb, info
end subroutine
subroutine magmaf_sormqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magmaf_sormqr2_gpu_')
    import
    character(kind=c_char) :: side, trans
    integer(c_intptr_t) :: dA, dC
    integer(magma_int_t) :: m, n, k, ldda, lddc, ldwa, info
    real(c_float), dimension(*) :: tau, wA
end subroutine
subroutine magmaf_dormqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magmaf_dormqr2_gpu_')
    import
    character(kind=c_char) :: side, trans
    integer(c_intptr_t) :: dA, dC
    integer(magma_int_t) :: m, n, k, ldda, lddc, ldwa, info
    real(c_double), dimension(*) :: tau, wA
end subroutine
subroutine magmaf_cunmqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magmaf_cunmqr2_gpu_')
    import
    character(kind=c_char) :: side, trans
    complex(c_float_complex), dimension(*) :: tau, wA
    integer(c_intptr_t) :: dA, dC
    integer(magma_int_t) :: m, n, k, ldda, lddc, ldwa, info
end subroutine
subroutine magmaf_zunmqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magmaf_zunmqr2_gpu_')
    import
    character(kind=c_char) :: side, trans
    complex(c_double_complex), dimension(*) :: tau, wA
    integer(c_intptr_t) :: dA, dC
    integer(magma_int_t) :: m, n, k, ldda, lddc, ldwa, info
end subroutine
function magmaf_slarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, &
        dwork, ldwork, queue) bind(c, name='magmaf_slarfb_gpu_')
    import
    character(kind=c_char) :: side, trans, direct, storev
    integer(c_intptr_t) :: dV, dT, dC, dwork, queue
    integer(magma_int_t) :: m, n, k, lddv, lddt, lddc, ldwork
    integer(magma_int_t) :: magmaf_slarfb_gpu
end function
function magmaf_dlarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, &
        dwork, ldwork, queue) bind(c, name='magmaf_dlarfb_gpu_')
    import
    character(kind=c_char) :: side, trans, direct, storev
    integer(c_intptr_t) :: dV, dT, dC, dwork, queue
    integer(magma_int_t) :: m, n, k, lddv, lddt, lddc, ldwork
    integer(magma_int_t) :: magmaf_dlarfb_gpu
end function
function magmaf_clarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, &
        dwork, ldwork, queue) bind(c, name='magmaf_clarfb_gpu_')
    import
    character(kind=c_char) :: side, trans, direct, storev
    integer(c_intptr_t) :: dV, dT, dC, dwork, queue
    integer(magma_int_t) :: m, n, k, lddv, lddt, lddc, ldwork
    integer(magma_int_t) :: magmaf_clarfb_gpu
end function
function magmaf_zlarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, &
        dwork, ldwork, queue) bind(c, name='magmaf_zlarfb_gpu_')
    import
    character(kind=c_char) :: side, trans, direct, storev
    integer(c_intptr_t) :: dV, dT, dC, dwork, queue
    integer(magma_int_t) :: m, n, k, lddv, lddt, lddc, ldwork
    integer(magma_int_t) :: magmaf_zlarfb_gpu
end function
function magmaf_get_sgeqrf_nb(m, n) bind(c, name='magmaf_get_sgeqrf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_sgeqrf_nb
end function
function magmaf_get_dgeqrf_nb(m, n) bind(c, name='magmaf_get_dgeqrf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_dgeqrf_nb
end function
function magmaf_get_cgeqrf_nb(m, n) bind(c, name='magmaf_get_cgeqrf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_cgeqrf_nb
end function
function magmaf_get_zgeqrf_nb(m, n) bind(c, name='magmaf_get_zgeqrf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_zgeqrf_nb
end function
function magmaf_get_sgelqf_nb(m, n) bind(c, name='magmaf_get_sgelqf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_sgelqf_nb
end function
function magmaf_get_dgelqf_nb(m, n) bind(c, name='magmaf_get_dgelqf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_dgelqf_nb
end function
function magmaf_get_cgelqf_nb(m, n) bind(c, name='magmaf_get_cgelqf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_cgelqf_nb
end function
function magmaf_get_zgelqf_nb(m, n) bind(c, name='magmaf_get_zgelqf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_zgelqf_nb
end function
function magmaf_get_sgeqp3_nb(m, n) bind(c, name='magmaf_get_sgeqp3_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_sgeqp3_nb
end function
function magmaf_get_dgeqp3_nb(m, n) bind(c, name='magmaf_get_dgeqp3_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_dgeqp3_nb
end function
function magmaf_get_cgeqp3_nb(m, n) bind(c, name='magmaf_get_cgeqp3_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_cgeqp3_nb
end function
function magmaf_get_zgeqp3_nb(m, n) bind(c, name='magmaf_get_zgeqp3_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_zgeqp3_nb
end function
subroutine magmaf_queue_create(device, queue) bind(c, name='magmaf_queue_create_')
    import
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: device
end subroutine
subroutine magmaf_queue_destroy(queue) bind(c, name='magmaf_queue_destroy_')
    import
    integer(c_intptr_t) :: queue
end subroutine
subroutine magmaf_queue_sync(queue) bind(c, name='magmaf_queue_sync_')
    import
    integer(c_intptr_t) :: queue
end subroutine
function magmaf_queue_get_device(queue) bind(c, name='magmaf_queue_get_device_')
    import
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: magmaf_queue_get_device
end function
subroutine magmaf_queue_wait_event(queue, event) bind(c, name='magmaf_queue_wait_event_')
    import
    integer(c_intptr_t) :: queue, event
end subroutine
subroutine magmaf_event_create(event) bind(c, name='magmaf_event_create_')
    import
    integer(c_intptr_t) :: event
end subroutine
subroutine magmaf_event_create_untimed(event) bind(c, name='magmaf_event_create_untimed_')
    import
    integer(c_intptr_t) :: event
end subroutine
subroutine magmaf_event_record(event, queue) bind(c, name='magmaf_event_record_')
    import
    integer(c_intptr_t) :: event, queue
end subroutine
subroutine magmaf_event_sync(event) bind(c, name='magmaf_event_sync_')
    import
    integer(c_intptr_t) :: event
end subroutine
subroutine magmaf_event_query(event) bind(c, name='magmaf_event_query_')
    import
    integer(c_intptr_t) :: event
end subroutine
subroutine magmaf_event_destroy(event) bind(c, name='magmaf_event_destroy_')
    import
    integer(c_intptr_t) :: event
end subroutine
subroutine magmaf_ssytrd(uplo, n, A, lda, d, e, tau, work, lwork, &
        info) bind(c, name='magmaf_ssytrd_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, lda, lwork, info
    real(c_float), dimension(*) :: A, d, e, tau, work
end subroutine
subroutine magmaf_dsytrd(uplo, n, A, lda, d, e, tau, work, lwork, &
        info) bind(c, name='magmaf_dsytrd_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, lda, lwork, info
    real(c_double), dimension(*) :: A, d, e, tau, work
end subroutine
subroutine magmaf_chetrd(uplo, n, A, lda, d, e, tau, work, lwork, &
        info) bind(c, name='magmaf_chetrd_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: n, lda, lwork, info
    real(c_float), dimension(*) :: d, e
end subroutine
subroutine magmaf_zhetrd(uplo, n, A, lda, d, e, tau, work, lwork, &
        info) bind(c, name='magmaf_zhetrd_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: n, lda, lwork, info
    real(c_double), dimension(*) :: d, e
end subroutine
subroutine magmaf_ssytrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, &
        info) bind(c, name='magmaf_ssytrd_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, ldwa, lwork, info
    real(c_float), dimension(*) :: d, e, tau, wA, work
end subroutine
subroutine magmaf_dsytrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, &
        info) bind(c, name='magmaf_dsytrd_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, ldwa, lwork, info
    real(c_double), dimension(*) :: d, e, tau, wA, work
end subroutine
subroutine magmaf_chetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, &
        info) bind(c, name='magmaf_chetrd_gpu_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: tau, wA, work
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, ldwa, lwork, info
    real(c_float), dimension(*) :: d, e
end subroutine
subroutine magmaf_zhetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, &
        info) bind(c, name='magmaf_zhetrd_gpu_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: tau, wA, work
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, ldwa, lwork, info
    real(c_double), dimension(*) :: d, e
end subroutine
subroutine magmaf_sormtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_sormtr_')
    import
    character(kind=c_char) :: side, uplo, trans
    integer(magma_int_t) :: m, n, lda, ldc, lwork, info
    real(c_float), dimension(*) :: A, tau, C, work
end subroutine
subroutine magmaf_dormtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_dormtr_')
    import
    character(kind=c_char) :: side, uplo, trans
    integer(magma_int_t) :: m, n, lda, ldc, lwork, info
    real(c_double), dimension(*) :: A, tau, C, work
end subroutine
subroutine magmaf_cunmtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_cunmtr_')
    import
    character(kind=c_char) :: side, uplo, trans
    complex(c_float_complex), dimension(*) :: A, tau, C, work
    integer(magma_int_t) :: m, n, lda, ldc, lwork, info
end subroutine
subroutine magmaf_zunmtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_zunmtr_')
    import
    character(kind=c_char) :: side, uplo, trans
    complex(c_double_complex), dimension(*) :: A, tau, C, work
    integer(magma_int_t) :: m, n, lda, ldc, lwork, info
end subroutine
subroutine magmaf_sormtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magmaf_sormtr_gpu_')
    import
    character(kind=c_char) :: side, uplo, trans
    integer(c_intptr_t) :: dA, dC
    integer(magma_int_t) :: m, n, ldda, lddc, ldwa, info
    real(c_float), dimension(*) :: tau, wA
end subroutine
subroutine magmaf_dormtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magmaf_dormtr_gpu_')
    import
    character(kind=c_char) :: side, uplo, trans
    integer(c_intptr_t) :: dA, dC
    integer(magma_int_t) :: m, n, ldda, lddc, ldwa, info
    real(c_double), dimension(*) :: tau, wA
end subroutine
subroutine magmaf_cunmtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magmaf_cunmtr_gpu_')
    import
    character(kind=c_char) :: side, uplo, trans
    complex(c_float_complex), dimension(*) :: tau, wA
    integer(c_intptr_t) :: dA, dC
    integer(magma_int_t) :: m, n, ldda, lddc, ldwa, info
end subroutine
subroutine magmaf_zunmtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magmaf_zunmtr_gpu_')
    import
    character(kind=c_char) :: side, uplo, trans
    complex(c_double_complex), dimension(*) :: tau, wA
    integer(c_intptr_t) :: dA, dC
    integer(magma_int_t) :: m, n, ldda, lddc, ldwa, info
end subroutine
subroutine magmaf_sgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, &
        info) bind(c, name='magmaf_sgebrd_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_float), dimension(*) :: A, d, e, tauq, taup, work
end subroutine
subroutine magmaf_dgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, &
        info) bind(c, name='magmaf_dgebrd_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_double), dimension(*) :: A, d, e, tauq, taup, work
end subroutine
subroutine magmaf_cgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, &
        info) bind(c, name='magmaf_cgebrd_')
    import
    complex(c_float_complex), dimension(*) :: A, tauq, taup, work
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_float), dimension(*) :: d, e
end subroutine
subroutine magmaf_zgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, &
        info) bind(c, name='magmaf_zgebrd_')
    import
    complex(c_double_complex), dimension(*) :: A, tauq, taup, work
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_double), dimension(*) :: d, e
end subroutine
subroutine magmaf_sorgbr(vect, m, n, k, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_sorgbr_')
    import
    character(kind=c_char) :: vect
    integer(magma_int_t) :: m, n, k, lda, lwork, info
    real(c_float), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_dorgbr(vect, m, n, k, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_dorgbr_')
    import
    character(kind=c_char) :: vect
    integer(magma_int_t) :: m, n, k, lda, lwork, info
    real(c_double), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_cungbr(vect, m, n, k, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_cungbr_')
    import
    character(kind=c_char) :: vect
    complex(c_float_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, k, lda, lwork, info
end subroutine
subroutine magmaf_zungbr(vect, m, n, k, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_zungbr_')
    import
    character(kind=c_char) :: vect
    complex(c_double_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, k, lda, lwork, info
end subroutine
subroutine magmaf_sormbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_sormbr_')
    import
    character(kind=c_char) :: vect, side, trans
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
    real(c_float), dimension(*) :: A, tau, C, work
end subroutine
subroutine magmaf_dormbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_dormbr_')
    import
    character(kind=c_char) :: vect, side, trans
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
    real(c_double), dimension(*) :: A, tau, C, work
end subroutine
subroutine magmaf_cunmbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_cunmbr_')
    import
    character(kind=c_char) :: vect, side, trans
    complex(c_float_complex), dimension(*) :: A, tau, C, work
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
end subroutine
subroutine magmaf_zunmbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_zunmbr_')
    import
    character(kind=c_char) :: vect, side, trans
    complex(c_double_complex), dimension(*) :: A, tau, C, work
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
end subroutine
subroutine magmaf_sorghr(n, ilo, ihi, A, lda, tau, dT, nb, info) bind(c, name='magmaf_sorghr_')
    import
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: n, ilo, ihi, lda, nb, info
    real(c_float), dimension(*) :: A, tau
end subroutine
subroutine magmaf_dorghr(n, ilo, ihi, A, lda, tau, dT, nb, info) bind(c, name='magmaf_dorghr_')
    import
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: n, ilo, ihi, lda, nb, info
    real(c_double), dimension(*) :: A, tau
end subroutine
subroutine magmaf_cunghr(n, ilo, ihi, A, lda, tau, dT, nb, info) bind(c, name='magmaf_cunghr_')
    import
    complex(c_float_complex), dimension(*) :: A, tau
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: n, ilo, ihi, lda, nb, info
end subroutine
subroutine magmaf_zunghr(n, ilo, ihi, A, lda, tau, dT, nb, info) bind(c, name='magmaf_zunghr_')
    import
    complex(c_double_complex), dimension(*) :: A, tau
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: n, ilo, ihi, lda, nb, info
end subroutine
subroutine magmaf_sorglq(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magmaf_sorglq_')
    import
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: m, n, k, lda, nb, info
    real(c_float), dimension(*) :: A, tau
end subroutine
subroutine magmaf_dorglq(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magmaf_dorglq_')
    import
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: m, n, k, lda, nb, info
    real(c_double), dimension(*) :: A, tau
end subroutine
subroutine magmaf_cunglq(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magmaf_cunglq_')
    import
    complex(c_float_complex), dimension(*) :: A, tau
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: m, n, k, lda, nb, info
end subroutine
subroutine magmaf_zunglq(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magmaf_zunglq_')
    import
    complex(c_double_complex), dimension(*) :: A, tau
    integer(c_intptr_t) :: dT
    integer(magma_int_t) :: m, n, k, lda, nb, info
end subroutine
subroutine magmaf_sgeqlf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_sgeqlf_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_float), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_dgeqlf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_dgeqlf_')
    import
    integer(magma_int_t) :: m, n, lda, lwork, info
    real(c_double), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_cgeqlf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_cgeqlf_')
    import
    complex(c_float_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, lda, lwork, info
end subroutine
subroutine magmaf_zgeqlf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magmaf_zgeqlf_')
    import
    complex(c_double_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: m, n, lda, lwork, info
end subroutine
subroutine magmaf_sormql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_sormql_')
    import
    character(kind=c_char) :: side, trans
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
    real(c_float), dimension(*) :: A, tau, C, work
end subroutine
subroutine magmaf_dormql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_dormql_')
    import
    character(kind=c_char) :: side, trans
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
    real(c_double), dimension(*) :: A, tau, C, work
end subroutine
subroutine magmaf_cunmql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_cunmql_')
    import
    character(kind=c_char) :: side, trans
    complex(c_float_complex), dimension(*) :: A, tau, C, work
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
end subroutine
subroutine magmaf_zunmql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magmaf_zunmql_')
    import
    character(kind=c_char) :: side, trans
    complex(c_double_complex), dimension(*) :: A, tau, C, work
    integer(magma_int_t) :: m, n, k, lda, ldc, lwork, info
end subroutine
function magmaf_get_sgeqlf_nb(m, n) bind(c, name='magmaf_get_sgeqlf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_sgeqlf_nb
end function
function magmaf_get_dgeqlf_nb(m, n) bind(c, name='magmaf_get_dgeqlf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_dgeqlf_nb
end function
function magmaf_get_cgeqlf_nb(m, n) bind(c, name='magmaf_get_cgeqlf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_cgeqlf_nb
end function
function magmaf_get_zgeqlf_nb(m, n) bind(c, name='magmaf_get_zgeqlf_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_zgeqlf_nb
end function
subroutine magmaf_init() bind(c, name='magmaf_init_')
    import
end subroutine
subroutine magmaf_finalize() bind(c, name='magmaf_finalize_')
    import
end subroutine
subroutine magmaf_version(major, minor, micro) bind(c, name='magmaf_version_')
    import
    integer(magma_int_t) :: major, minor, micro
end subroutine
subroutine magmaf_print_environment() bind(c, name='magmaf_print_environment_')
    import
end subroutine
function magmaf_num_gpus() bind(c, name='magmaf_num_gpus_')
    import
    integer(magma_int_t) :: magmaf_num_gpus
end function
subroutine magmaf_getdevices(devices, size, num_dev) bind(c, name='magmaf_getdevices_')
    import
    integer(magma_int_t) :: size, num_dev
    integer(magma_int_t), dimension(*) :: devices
end subroutine
subroutine magmaf_getdevice(device) bind(c, name='magmaf_getdevice_')
    import
    integer(magma_int_t) :: device
end subroutine
subroutine magmaf_setdevice(device) bind(c, name='magmaf_setdevice_')
    import
    integer(magma_int_t) :: device
end subroutine
function magmaf_getdevice_arch() bind(c, name='magmaf_getdevice_arch_')
    import
    integer(magma_int_t) :: magmaf_getdevice_arch
end function
function magmaf_getdevice_multiprocessor_count( &
        ) bind(c, name='magmaf_getdevice_multiprocessor_count_')
    import
    integer(magma_int_t) :: magmaf_getdevice_multiprocessor_count
end function
subroutine magmaf_wtime(found) bind(c, name='magmaf_wtime_')
    import
    real(c_double) :: found
end subroutine
function magmaf_sync_wtime(queue) bind(c, name='magmaf_sync_wtime_')
    import
    integer(c_intptr_t) :: queue
    real(c_double) :: magmaf_sync_wtime
end function
subroutine magmaf_sprint(m, n, A, lda) bind(c, name='magmaf_sprint_')
    import
    integer(magma_int_t) :: m, n, lda
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dprint(m, n, A, lda) bind(c, name='magmaf_dprint_')
    import
    integer(magma_int_t) :: m, n, lda
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_cprint(m, n, A, lda) bind(c, name='magmaf_cprint_')
    import
    complex(c_float_complex), dimension(*) :: A
    integer(magma_int_t) :: m, n, lda
end subroutine
subroutine magmaf_zprint(m, n, A, lda) bind(c, name='magmaf_zprint_')
    import
    complex(c_double_complex), dimension(*) :: A
    integer(magma_int_t) :: m, n, lda
end subroutine
subroutine magmaf_sprint_gpu(m, n, dA, ldda, queue) bind(c, name='magmaf_sprint_gpu_')
    import
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, n, ldda
end subroutine
subroutine magmaf_dprint_gpu(m, n, dA, ldda, queue) bind(c, name='magmaf_dprint_gpu_')
    import
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, n, ldda
end subroutine
subroutine magmaf_cprint_gpu(m, n, dA, ldda, queue) bind(c, name='magmaf_cprint_gpu_')
    import
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, n, ldda
end subroutine
subroutine magmaf_zprint_gpu(m, n, dA, ldda, queue) bind(c, name='magmaf_zprint_gpu_')
    import
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: m, n, ldda
end subroutine
subroutine magmaf_sgetrf_m(ngpu, m, n, A, lda, ipiv, info) bind(c, name='magmaf_sgetrf_m_')
    import
    integer(magma_int_t) :: ngpu, m, n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dgetrf_m(ngpu, m, n, A, lda, ipiv, info) bind(c, name='magmaf_dgetrf_m_')
    import
    integer(magma_int_t) :: ngpu, m, n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_cgetrf_m(ngpu, m, n, A, lda, ipiv, info) bind(c, name='magmaf_cgetrf_m_')
    import
    complex(c_float_complex), dimension(*) :: A
    integer(magma_int_t) :: ngpu, m, n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_zgetrf_m(ngpu, m, n, A, lda, ipiv, info) bind(c, name='magmaf_zgetrf_m_')
    import
    complex(c_double_complex), dimension(*) :: A
    integer(magma_int_t) :: ngpu, m, n, lda, info
    integer(magma_int_t), dimension(*) :: ipiv
end subroutine
subroutine magmaf_spotrf_m(ngpu, uplo, n, A, lda, info) bind(c, name='magmaf_spotrf_m_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: ngpu, n, lda, info
    real(c_float), dimension(*) :: A
end subroutine
subroutine magmaf_dpotrf_m(ngpu, uplo, n, A, lda, info) bind(c, name='magmaf_dpotrf_m_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: ngpu, n, lda, info
    real(c_double), dimension(*) :: A
end subroutine
subroutine magmaf_cpotrf_m(ngpu, uplo, n, A, lda, info) bind(c, name='magmaf_cpotrf_m_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: A
    integer(magma_int_t) :: ngpu, n, lda, info
end subroutine
subroutine magmaf_zpotrf_m(ngpu, uplo, n, A, lda, info) bind(c, name='magmaf_zpotrf_m_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: A
    integer(magma_int_t) :: ngpu, n, lda, info
end subroutine
subroutine magmaf_sgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_sgeqrf_m_')
    import
    integer(magma_int_t) :: ngpu, m, n, lda, lwork, info
    real(c_float), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_dgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_dgeqrf_m_')
    import
    integer(magma_int_t) :: ngpu, m, n, lda, lwork, info
    real(c_double), dimension(*) :: A, tau, work
end subroutine
subroutine magmaf_cgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_cgeqrf_m_')
    import
    complex(c_float_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: ngpu, m, n, lda, lwork, info
end subroutine
subroutine magmaf_zgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magmaf_zgeqrf_m_')
    import
    complex(c_double_complex), dimension(*) :: A, tau, work
    integer(magma_int_t) :: ngpu, m, n, lda, lwork, info
end subroutine
function magmaf_strsm_m(ngpu, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
        ldb) bind(c, name='magmaf_strsm_m_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(magma_int_t) :: ngpu, m, n, lda, ldb
    real(c_float) :: alpha
    real(c_float), dimension(*) :: A, B
    integer(magma_int_t) :: magmaf_strsm_m
end function
function magmaf_dtrsm_m(ngpu, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
        ldb) bind(c, name='magmaf_dtrsm_m_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(magma_int_t) :: ngpu, m, n, lda, ldb
    real(c_double) :: alpha
    real(c_double), dimension(*) :: A, B
    integer(magma_int_t) :: magmaf_dtrsm_m
end function
function magmaf_ctrsm_m(ngpu, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
        ldb) bind(c, name='magmaf_ctrsm_m_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    complex(c_float_complex), dimension(*) :: A, B
    integer(magma_int_t) :: ngpu, m, n, lda, ldb
    integer(magma_int_t) :: magmaf_ctrsm_m
end function
function magmaf_ztrsm_m(ngpu, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
        ldb) bind(c, name='magmaf_ztrsm_m_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    complex(c_double_complex), dimension(*) :: A, B
    integer(magma_int_t) :: ngpu, m, n, lda, ldb
    integer(magma_int_t) :: magmaf_ztrsm_m
end function
subroutine magmaf_ssyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magmaf_ssyevd_m_')
    import
    character(kind=c_char) :: jobz, uplo
    integer(magma_int_t) :: ngpu, n, lda, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: A, w, work
end subroutine
subroutine magmaf_dsyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magmaf_dsyevd_m_')
    import
    character(kind=c_char) :: jobz, uplo
    integer(magma_int_t) :: ngpu, n, lda, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: A, w, work
end subroutine
subroutine magmaf_cheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, &
        liwork, info) bind(c, name='magmaf_cheevd_m_')
    import
    character(kind=c_char) :: jobz, uplo
    complex(c_float_complex), dimension(*) :: A, work
    integer(magma_int_t) :: ngpu, n, lda, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: w, rwork
end subroutine
subroutine magmaf_zheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, &
        liwork, info) bind(c, name='magmaf_zheevd_m_')
    import
    character(kind=c_char) :: jobz, uplo
    complex(c_double_complex), dimension(*) :: A, work
    integer(magma_int_t) :: ngpu, n, lda, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: w, rwork
end subroutine
subroutine magmaf_ssyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, iwork, liwork, info) bind(c, name='magmaf_ssyevdx_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: ngpu, n, lda, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: A, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_dsyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, iwork, liwork, info) bind(c, name='magmaf_dsyevdx_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: ngpu, n, lda, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: A, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_cheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_cheevdx_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_float_complex), dimension(*) :: A, work
    integer(magma_int_t) :: ngpu, n, lda, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_zheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_zheevdx_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_double_complex), dimension(*) :: A, work
    integer(magma_int_t) :: ngpu, n, lda, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_ssyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, &
        work, lwork, iwork, liwork, info) bind(c, name='magmaf_ssyevdx_2stage_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: ngpu, n, lda, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: A, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_dsyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, &
        work, lwork, iwork, liwork, info) bind(c, name='magmaf_dsyevdx_2stage_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: ngpu, n, lda, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: A, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_cheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_cheevdx_2stage_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_float_complex), dimension(*) :: A, work
    integer(magma_int_t) :: ngpu, n, lda, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_zheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magmaf_zheevdx_2stage_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_double_complex), dimension(*) :: A, work
    integer(magma_int_t) :: ngpu, n, lda, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_ssygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, &
        liwork, info) bind(c, name='magmaf_ssygvd_m_')
    import
    character(kind=c_char) :: jobz, uplo
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: A, B, w, work
end subroutine
subroutine magmaf_dsygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, &
        liwork, info) bind(c, name='magmaf_dsygvd_m_')
    import
    character(kind=c_char) :: jobz, uplo
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: A, B, w, work
end subroutine
subroutine magmaf_chegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, &
        lrwork, iwork, liwork, info) bind(c, name='magmaf_chegvd_m_')
    import
    character(kind=c_char) :: jobz, uplo
    complex(c_float_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: w, rwork
end subroutine
subroutine magmaf_zhegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, &
        lrwork, iwork, liwork, info) bind(c, name='magmaf_zhegvd_m_')
    import
    character(kind=c_char) :: jobz, uplo
    complex(c_double_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: w, rwork
end subroutine
subroutine magmaf_ssygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, iwork, liwork, info) bind(c, name='magmaf_ssygvdx_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: A, B, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_dsygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, iwork, liwork, info) bind(c, name='magmaf_dsygvdx_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: A, B, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_chegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magmaf_chegvdx_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_float_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_zhegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magmaf_zhegvdx_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_double_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_ssygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, &
        iu, mout, w, work, lwork, iwork, liwork, info) bind(c, name='magmaf_ssygvdx_2stage_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: A, B, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_dsygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, &
        iu, mout, w, work, lwork, iwork, liwork, info) bind(c, name='magmaf_dsygvdx_2stage_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, il, iu, lwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: A, B, w, work
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_chegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, &
        iu, mout, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magmaf_chegvdx_2stage_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_float_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_float) :: vl, vu
    real(c_float), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_zhegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, &
        iu, mout, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magmaf_zhegvdx_2stage_m_')
    import
    character(kind=c_char) :: jobz, range, uplo
    complex(c_double_complex), dimension(*) :: A, B, work
    integer(magma_int_t) :: ngpu, itype, n, lda, ldb, il, iu, lwork, lrwork, liwork, info
    integer(magma_int_t), dimension(*) :: mout, iwork
    real(c_double) :: vl, vu
    real(c_double), dimension(*) :: w, rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: mout
    !DIR$ IGNORE_TKR mout
end subroutine
subroutine magmaf_sgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, &
        info) bind(c, name='magmaf_sgesvd_')
    import
    character(kind=c_char) :: jobu, jobvt
    integer(magma_int_t) :: m, n, lda, ldu, ldvt, lwork, info
    real(c_float), dimension(*) :: A, s, U, VT, work
end subroutine
subroutine magmaf_dgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, &
        info) bind(c, name='magmaf_dgesvd_')
    import
    character(kind=c_char) :: jobu, jobvt
    integer(magma_int_t) :: m, n, lda, ldu, ldvt, lwork, info
    real(c_double), dimension(*) :: A, s, U, VT, work
end subroutine
subroutine magmaf_cgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, &
        info) bind(c, name='magmaf_cgesvd_')
    import
    character(kind=c_char) :: jobu, jobvt
    complex(c_float_complex), dimension(*) :: A, U, VT, work
    integer(magma_int_t) :: m, n, lda, ldu, ldvt, lwork, info
    real(c_float), dimension(*) :: s, rwork
end subroutine
subroutine magmaf_zgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, &
        info) bind(c, name='magmaf_zgesvd_')
    import
    character(kind=c_char) :: jobu, jobvt
    complex(c_double_complex), dimension(*) :: A, U, VT, work
    integer(magma_int_t) :: m, n, lda, ldu, ldvt, lwork, info
    real(c_double), dimension(*) :: s, rwork
end subroutine
subroutine magmaf_sgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, &
        info) bind(c, name='magmaf_sgesdd_')
    import
    character(kind=c_char) :: jobz
    integer(magma_int_t) :: m, n, lda, ldu, ldvt, lwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: A, s, U, VT, work
end subroutine
subroutine magmaf_dgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, &
        info) bind(c, name='magmaf_dgesdd_')
    import
    character(kind=c_char) :: jobz
    integer(magma_int_t) :: m, n, lda, ldu, ldvt, lwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: A, s, U, VT, work
end subroutine
subroutine magmaf_cgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, &
        info) bind(c, name='magmaf_cgesdd_')
    import
    character(kind=c_char) :: jobz
    complex(c_float_complex), dimension(*) :: A, U, VT, work
    integer(magma_int_t) :: m, n, lda, ldu, ldvt, lwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_float), dimension(*) :: s, rwork
end subroutine
subroutine magmaf_zgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, &
        info) bind(c, name='magmaf_zgesdd_')
    import
    character(kind=c_char) :: jobz
    complex(c_double_complex), dimension(*) :: A, U, VT, work
    integer(magma_int_t) :: m, n, lda, ldu, ldvt, lwork, info
    integer(magma_int_t), dimension(*) :: iwork
    real(c_double), dimension(*) :: s, rwork
end subroutine
function magmaf_get_sgesvd_nb(m, n) bind(c, name='magmaf_get_sgesvd_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_sgesvd_nb
end function
function magmaf_get_dgesvd_nb(m, n) bind(c, name='magmaf_get_dgesvd_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_dgesvd_nb
end function
function magmaf_get_cgesvd_nb(m, n) bind(c, name='magmaf_get_cgesvd_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_cgesvd_nb
end function
function magmaf_get_zgesvd_nb(m, n) bind(c, name='magmaf_get_zgesvd_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_zgesvd_nb
end function
function magmaf_get_sgebrd_nb(m, n) bind(c, name='magmaf_get_sgebrd_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_sgebrd_nb
end function
function magmaf_get_dgebrd_nb(m, n) bind(c, name='magmaf_get_dgebrd_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_dgebrd_nb
end function
function magmaf_get_cgebrd_nb(m, n) bind(c, name='magmaf_get_cgebrd_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_cgebrd_nb
end function
function magmaf_get_zgebrd_nb(m, n) bind(c, name='magmaf_get_zgebrd_nb_')
    import
    integer(magma_int_t) :: m, n
    integer(magma_int_t) :: magmaf_get_zgebrd_nb
end function
subroutine magmaf_hgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magmaf_hgemm_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: dA, dB, dC, queue
    integer(c_short) :: alpha, beta
    integer(magma_int_t) :: m, n, k, ldda, lddb, lddc
end subroutine
subroutine magmablasf_sgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_sgemm_vbatched_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_dgemm_vbatched_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_cgemm_vbatched_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_zgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_zgemm_vbatched_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_sgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, &
        queue) bind(c, name='magmablasf_sgemm_vbatched_nocheck_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, &
        queue) bind(c, name='magmablasf_dgemm_vbatched_nocheck_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, &
        queue) bind(c, name='magmablasf_cgemm_vbatched_nocheck_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_zgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, &
        queue) bind(c, name='magmablasf_zgemm_vbatched_nocheck_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_sgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablasf_sgemm_vbatched_max_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount, max_m, max_n, max_k
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablasf_dgemm_vbatched_max_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount, max_m, max_n, max_k
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablasf_cgemm_vbatched_max_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount, max_m, max_n, max_k
end subroutine
subroutine magmablasf_zgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, &
        lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablasf_zgemm_vbatched_max_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount, max_m, max_n, max_k
end subroutine
subroutine magmablasf_sgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablasf_sgemm_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount, max_m, max_n, max_k
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablasf_dgemm_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: transA, transB
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount, max_m, max_n, max_k
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablasf_cgemm_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount, max_m, max_n, max_k
end subroutine
subroutine magmablasf_zgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, &
        dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k, &
        queue) bind(c, name='magmablasf_zgemm_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: transA, transB
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount, max_m, max_n, max_k
end subroutine
subroutine magmablasf_sgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_sgemv_vbatched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_dgemv_vbatched_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_cgemv_vbatched_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_zgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, &
        dy_array, incy, batchCount, queue) bind(c, name='magmablasf_zgemv_vbatched_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_sgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, &
        beta, dy_array, incy, batchCount, &
        queue) bind(c, name='magmablasf_sgemv_vbatched_nocheck_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, &
        beta, dy_array, incy, batchCount, &
        queue) bind(c, name='magmablasf_dgemv_vbatched_nocheck_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, &
        beta, dy_array, incy, batchCount, &
        queue) bind(c, name='magmablasf_cgemv_vbatched_nocheck_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_zgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, &
        beta, dy_array, incy, batchCount, &
        queue) bind(c, name='magmablasf_zgemv_vbatched_nocheck_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_sgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, &
        incx, beta, dy_array, incy, batchCount, max_m, max_n, &
        queue) bind(c, name='magmablasf_sgemv_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount, max_m, max_n
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, &
        incx, beta, dy_array, incy, batchCount, max_m, max_n, &
        queue) bind(c, name='magmablasf_dgemv_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount, max_m, max_n
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, &
        incx, beta, dy_array, incy, batchCount, max_m, max_n, &
        queue) bind(c, name='magmablasf_cgemv_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount, max_m, max_n
end subroutine
subroutine magmablasf_zgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, &
        incx, beta, dy_array, incy, batchCount, max_m, max_n, &
        queue) bind(c, name='magmablasf_zgemv_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, dA_array, ldda, dx_array, incx, dy_array, incy, queue
    integer(magma_int_t) :: batchCount, max_m, max_n
end subroutine
subroutine magmablasf_strsm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_strsm_vbatched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha
end subroutine
subroutine magmablasf_dtrsm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_dtrsm_vbatched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha
end subroutine
subroutine magmablasf_ctrsm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_ctrsm_vbatched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_ztrsm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_ztrsm_vbatched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_strsm_vbatched_nocheck(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_strsm_vbatched_nocheck_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha
end subroutine
subroutine magmablasf_dtrsm_vbatched_nocheck(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_dtrsm_vbatched_nocheck_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha
end subroutine
subroutine magmablasf_ctrsm_vbatched_nocheck(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_ctrsm_vbatched_nocheck_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_ztrsm_vbatched_nocheck(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_ztrsm_vbatched_nocheck_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_strsm_vbatched_max_nocheck(side, uplo, trans, diag, max_m, max_n, m, n, &
        alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_strsm_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: max_m, max_n, batchCount
    real(c_float) :: alpha
end subroutine
subroutine magmablasf_dtrsm_vbatched_max_nocheck(side, uplo, trans, diag, max_m, max_n, m, n, &
        alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_dtrsm_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: max_m, max_n, batchCount
    real(c_double) :: alpha
end subroutine
subroutine magmablasf_ctrsm_vbatched_max_nocheck(side, uplo, trans, diag, max_m, max_n, m, n, &
        alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_ctrsm_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: max_m, max_n, batchCount
end subroutine
subroutine magmablasf_ztrsm_vbatched_max_nocheck(side, uplo, trans, diag, max_m, max_n, m, n, &
        alpha, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magmablasf_ztrsm_vbatched_max_nocheck_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: max_m, max_n, batchCount
end subroutine
subroutine magmablasf_strmm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_strmm_vbatched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha
end subroutine
subroutine magmablasf_dtrmm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_dtrmm_vbatched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha
end subroutine
subroutine magmablasf_ctrmm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_ctrmm_vbatched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_ztrmm_vbatched(side, uplo, trans, diag, m, n, alpha, dA_array, ldda, &
        dB_array, lddb, batchCount, queue) bind(c, name='magmablasf_ztrmm_vbatched_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_ssymm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_ssymm_vbatched_')
    import
    character(kind=c_char) :: side, uplo
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dsymm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_dsymm_vbatched_')
    import
    character(kind=c_char) :: side, uplo
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_chemm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_chemm_vbatched_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_float_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_zhemm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_zhemm_vbatched_')
    import
    character(kind=c_char) :: side, uplo
    complex(c_double_complex) :: alpha, beta
    integer(c_intptr_t) :: m, n, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmablasf_ssyrk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablasf_ssyrk_vbatched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: n, k, dA_array, ldda, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dsyrk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablasf_dsyrk_vbatched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: n, k, dA_array, ldda, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cherk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablasf_cherk_vbatched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: n, k, dA_array, ldda, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_zherk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, &
        lddc, batchCount, queue) bind(c, name='magmablasf_zherk_vbatched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: n, k, dA_array, ldda, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_ssyr2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_ssyr2k_vbatched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: alpha, beta
end subroutine
subroutine magmablasf_dsyr2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_dsyr2k_vbatched_')
    import
    character(kind=c_char) :: uplo, trans
    integer(c_intptr_t) :: n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: alpha, beta
end subroutine
subroutine magmablasf_cher2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_cher2k_vbatched_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: beta
end subroutine
subroutine magmablasf_zher2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, &
        beta, dC_array, lddc, batchCount, queue) bind(c, name='magmablasf_zher2k_vbatched_')
    import
    character(kind=c_char) :: uplo, trans
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: n, k, dA_array, ldda, dB_array, lddb, dC_array, lddc, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: beta
end subroutine
subroutine magmaf_sgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_sgetrf_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dipiv_array, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_dgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_dgetrf_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dipiv_array, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_cgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_cgetrf_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dipiv_array, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_zgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magmaf_zgetrf_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dipiv_array, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_sgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, &
        dA_array, ldda, dipiv_array, info_array, work, lwork, batchCount, &
        queue) bind(c, name='magmaf_sgetrf_vbatched_max_nocheck_work_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dipiv_array, info_array, work, queue
    integer(magma_int_t) :: max_m, max_n, max_minmn, max_mxn, lwork, batchCount
end subroutine
subroutine magmaf_dgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, &
        dA_array, ldda, dipiv_array, info_array, work, lwork, batchCount, &
        queue) bind(c, name='magmaf_dgetrf_vbatched_max_nocheck_work_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dipiv_array, info_array, work, queue
    integer(magma_int_t) :: max_m, max_n, max_minmn, max_mxn, lwork, batchCount
end subroutine
subroutine magmaf_cgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, &
        dA_array, ldda, dipiv_array, info_array, work, lwork, batchCount, &
        queue) bind(c, name='magmaf_cgetrf_vbatched_max_nocheck_work_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dipiv_array, info_array, work, queue
    integer(magma_int_t) :: max_m, max_n, max_minmn, max_mxn, lwork, batchCount
end subroutine
subroutine magmaf_zgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, &
        dA_array, ldda, dipiv_array, info_array, work, lwork, batchCount, &
        queue) bind(c, name='magmaf_zgetrf_vbatched_max_nocheck_work_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dipiv_array, info_array, work, queue
    integer(magma_int_t) :: max_m, max_n, max_minmn, max_mxn, lwork, batchCount
end subroutine
subroutine magmaf_spotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_spotrf_vbatched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: n, dA_array, ldda, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_dpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_dpotrf_vbatched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: n, dA_array, ldda, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_cpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_cpotrf_vbatched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: n, dA_array, ldda, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_zpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_zpotrf_vbatched_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: n, dA_array, ldda, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_sgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_sgetrf_nopiv_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_dgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_dgetrf_nopiv_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_cgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_cgetrf_nopiv_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_zgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magmaf_zgetrf_nopiv_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, info_array, queue
    integer(magma_int_t) :: batchCount
end subroutine
subroutine magmaf_sgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, &
        batchCount, queue) bind(c, name='magmaf_sgetrf_nopiv_expert_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dtol_array, info_array, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: eps
end subroutine
subroutine magmaf_dgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, &
        batchCount, queue) bind(c, name='magmaf_dgetrf_nopiv_expert_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dtol_array, info_array, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: eps
end subroutine
subroutine magmaf_cgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, &
        batchCount, queue) bind(c, name='magmaf_cgetrf_nopiv_expert_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dtol_array, info_array, queue
    integer(magma_int_t) :: batchCount
    real(c_float) :: eps
end subroutine
subroutine magmaf_zgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array, &
        batchCount, queue) bind(c, name='magmaf_zgetrf_nopiv_expert_vbatched_')
    import
    integer(c_intptr_t) :: m, n, dA_array, ldda, dtol_array, info_array, queue
    integer(magma_int_t) :: batchCount
    real(c_double) :: eps
end subroutine
    end interface
    interface magmaf_sgbtrf_native
subroutine magmaf_sgbtrf_native_0(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_sgbtrf_native_')
    import
    integer(c_intptr_t) :: dAB, dipiv
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
end subroutine
subroutine magmaf_sgbtrf_native_as_magma_0(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_sgbtrf_native_as_magma_')
    import
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_float) :: dAB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_sgbtrf_native_as_magma_1(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_sgbtrf_native_as_magma_')
    import
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_float), dimension(*) :: dAB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_sgbtrf_native_as_magma_2(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_sgbtrf_native_as_magma_')
    import
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_float), dimension(1, *) :: dAB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_sgbtrf_native_as_magma_3(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_sgbtrf_native_as_magma_')
    import
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_float), dimension(1, 1, *) :: dAB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
    end interface
    interface magmaf_dgbtrf_native
subroutine magmaf_dgbtrf_native_0(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_dgbtrf_native_')
    import
    integer(c_intptr_t) :: dAB, dipiv
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
end subroutine
subroutine magmaf_dgbtrf_native_as_magma_0(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_dgbtrf_native_as_magma_')
    import
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_double) :: dAB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_dgbtrf_native_as_magma_1(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_dgbtrf_native_as_magma_')
    import
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_double), dimension(*) :: dAB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_dgbtrf_native_as_magma_2(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_dgbtrf_native_as_magma_')
    import
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_double), dimension(1, *) :: dAB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_dgbtrf_native_as_magma_3(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_dgbtrf_native_as_magma_')
    import
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_double), dimension(1, 1, *) :: dAB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
    end interface
    interface magmaf_cgbtrf_native
subroutine magmaf_cgbtrf_native_0(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_cgbtrf_native_')
    import
    integer(c_intptr_t) :: dAB, dipiv
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
end subroutine
subroutine magmaf_cgbtrf_native_as_magma_0(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_cgbtrf_native_as_magma_')
    import
    complex(c_float_complex) :: dAB
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_cgbtrf_native_as_magma_1(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_cgbtrf_native_as_magma_')
    import
    complex(c_float_complex), dimension(*) :: dAB
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_cgbtrf_native_as_magma_2(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_cgbtrf_native_as_magma_')
    import
    complex(c_float_complex), dimension(1, *) :: dAB
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_cgbtrf_native_as_magma_3(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_cgbtrf_native_as_magma_')
    import
    complex(c_float_complex), dimension(1, 1, *) :: dAB
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
    end interface
    interface magmaf_zgbtrf_native
subroutine magmaf_zgbtrf_native_0(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_zgbtrf_native_')
    import
    integer(c_intptr_t) :: dAB, dipiv
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
end subroutine
subroutine magmaf_zgbtrf_native_as_magma_0(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_zgbtrf_native_as_magma_')
    import
    complex(c_double_complex) :: dAB
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_zgbtrf_native_as_magma_1(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_zgbtrf_native_as_magma_')
    import
    complex(c_double_complex), dimension(*) :: dAB
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_zgbtrf_native_as_magma_2(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_zgbtrf_native_as_magma_')
    import
    complex(c_double_complex), dimension(1, *) :: dAB
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
subroutine magmaf_zgbtrf_native_as_magma_3(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magmaf_zgbtrf_native_as_magma_')
    import
    complex(c_double_complex), dimension(1, 1, *) :: dAB
    integer(magma_int_t) :: m, n, kl, ku, lddab, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv
    !DIR$ IGNORE_TKR dipiv
end subroutine
    end interface
    interface magmaf_sgbsv_native
subroutine magmaf_sgbsv_native_0(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_sgbsv_native_')
    import
    integer(c_intptr_t) :: dA, dipiv, dB
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_sgbsv_native_as_magma_0(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_sgbsv_native_as_magma_')
    import
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_float) :: dA
    real(c_float), dimension(*) :: dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_sgbsv_native_as_magma_1(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_sgbsv_native_as_magma_')
    import
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_float), dimension(*) :: dA, dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_sgbsv_native_as_magma_2(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_sgbsv_native_as_magma_')
    import
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_float), dimension(*) :: dB
    real(c_float), dimension(1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_sgbsv_native_as_magma_3(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_sgbsv_native_as_magma_')
    import
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_float), dimension(*) :: dB
    real(c_float), dimension(1, 1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
    end interface
    interface magmaf_dgbsv_native
subroutine magmaf_dgbsv_native_0(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_dgbsv_native_')
    import
    integer(c_intptr_t) :: dA, dipiv, dB
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_dgbsv_native_as_magma_0(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_dgbsv_native_as_magma_')
    import
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_double) :: dA
    real(c_double), dimension(*) :: dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_dgbsv_native_as_magma_1(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_dgbsv_native_as_magma_')
    import
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_double), dimension(*) :: dA, dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_dgbsv_native_as_magma_2(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_dgbsv_native_as_magma_')
    import
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_double), dimension(*) :: dB
    real(c_double), dimension(1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_dgbsv_native_as_magma_3(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_dgbsv_native_as_magma_')
    import
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    real(c_double), dimension(*) :: dB
    real(c_double), dimension(1, 1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
    end interface
    interface magmaf_cgbsv_native
subroutine magmaf_cgbsv_native_0(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_cgbsv_native_')
    import
    integer(c_intptr_t) :: dA, dipiv, dB
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_cgbsv_native_as_magma_0(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_cgbsv_native_as_magma_')
    import
    complex(c_float_complex) :: dA
    complex(c_float_complex), dimension(*) :: dB
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_cgbsv_native_as_magma_1(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_cgbsv_native_as_magma_')
    import
    complex(c_float_complex), dimension(*) :: dA, dB
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_cgbsv_native_as_magma_2(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_cgbsv_native_as_magma_')
    import
    complex(c_float_complex), dimension(*) :: dB
    complex(c_float_complex), dimension(1, *) :: dA
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_cgbsv_native_as_magma_3(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_cgbsv_native_as_magma_')
    import
    complex(c_float_complex), dimension(*) :: dB
    complex(c_float_complex), dimension(1, 1, *) :: dA
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
    end interface
    interface magmaf_zgbsv_native
subroutine magmaf_zgbsv_native_0(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_zgbsv_native_')
    import
    integer(c_intptr_t) :: dA, dipiv, dB
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
end subroutine
subroutine magmaf_zgbsv_native_as_magma_0(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_zgbsv_native_as_magma_')
    import
    complex(c_double_complex) :: dA
    complex(c_double_complex), dimension(*) :: dB
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_zgbsv_native_as_magma_1(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_zgbsv_native_as_magma_')
    import
    complex(c_double_complex), dimension(*) :: dA, dB
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_zgbsv_native_as_magma_2(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_zgbsv_native_as_magma_')
    import
    complex(c_double_complex), dimension(*) :: dB
    complex(c_double_complex), dimension(1, *) :: dA
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
subroutine magmaf_zgbsv_native_as_magma_3(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magmaf_zgbsv_native_as_magma_')
    import
    complex(c_double_complex), dimension(*) :: dB
    complex(c_double_complex), dimension(1, 1, *) :: dA
    integer(magma_int_t) :: n, kl, ku, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: dipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dipiv, dB
    !DIR$ IGNORE_TKR dipiv, dB
end subroutine
    end interface
    interface magmaf_srotg
subroutine magmaf_srotg_0(a, b, c, s, queue) bind(c, name='magmaf_srotg_')
    import
    integer(c_intptr_t) :: queue
    real(c_float) :: a, b, c, s
end subroutine
subroutine magmaf_srotg_as_magma_0(a, b, c, s, queue) bind(c, name='magmaf_srotg_as_magma_')
    import
    integer(c_intptr_t) :: a, b, c, s, queue
end subroutine
    end interface
    interface magmaf_drotg
subroutine magmaf_drotg_0(a, b, c, s, queue) bind(c, name='magmaf_drotg_')
    import
    integer(c_intptr_t) :: queue
    real(c_double) :: a, b, c, s
end subroutine
subroutine magmaf_drotg_as_magma_0(a, b, c, s, queue) bind(c, name='magmaf_drotg_as_magma_')
    import
    integer(c_intptr_t) :: a, b, c, s, queue
end subroutine
    end interface
    interface magmaf_crotg
subroutine magmaf_crotg_0(a, b, c, s, queue) bind(c, name='magmaf_crotg_')
    import
    complex(c_float_complex) :: a, b, s
    integer(c_intptr_t) :: queue
    real(c_float) :: c
end subroutine
subroutine magmaf_crotg_as_magma_0(a, b, c, s, queue) bind(c, name='magmaf_crotg_as_magma_')
    import
    integer(c_intptr_t) :: a, b, c, s, queue
end subroutine
    end interface
    interface magmaf_zrotg
subroutine magmaf_zrotg_0(a, b, c, s, queue) bind(c, name='magmaf_zrotg_')
    import
    complex(c_double_complex) :: a, b, s
    integer(c_intptr_t) :: queue
    real(c_double) :: c
end subroutine
subroutine magmaf_zrotg_as_magma_0(a, b, c, s, queue) bind(c, name='magmaf_zrotg_as_magma_')
    import
    integer(c_intptr_t) :: a, b, c, s, queue
end subroutine
    end interface
    interface magmaf_srotm
subroutine magmaf_srotm_0(n, dx, incx, dy, incy, param, queue) bind(c, name='magmaf_srotm_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float) :: param
end subroutine
subroutine magmaf_srotm_1(n, dx, incx, dy, incy, param, queue) bind(c, name='magmaf_srotm_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float), dimension(*) :: param
end subroutine
subroutine magmaf_srotm_2(n, dx, incx, dy, incy, param, queue) bind(c, name='magmaf_srotm_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float), dimension(1, *) :: param
end subroutine
subroutine magmaf_srotm_3(n, dx, incx, dy, incy, param, queue) bind(c, name='magmaf_srotm_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_float), dimension(1, 1, *) :: param
end subroutine
subroutine magmaf_srotm_as_magma_0(n, dx, incx, dy, incy, param, &
        queue) bind(c, name='magmaf_srotm_as_magma_')
    import
    integer(c_intptr_t) :: dx, dy, param, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
    end interface
    interface magmaf_drotm
subroutine magmaf_drotm_0(n, dx, incx, dy, incy, param, queue) bind(c, name='magmaf_drotm_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double) :: param
end subroutine
subroutine magmaf_drotm_1(n, dx, incx, dy, incy, param, queue) bind(c, name='magmaf_drotm_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double), dimension(*) :: param
end subroutine
subroutine magmaf_drotm_2(n, dx, incx, dy, incy, param, queue) bind(c, name='magmaf_drotm_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double), dimension(1, *) :: param
end subroutine
subroutine magmaf_drotm_3(n, dx, incx, dy, incy, param, queue) bind(c, name='magmaf_drotm_')
    import
    integer(c_intptr_t) :: dx, dy, queue
    integer(magma_int_t) :: n, incx, incy
    real(c_double), dimension(1, 1, *) :: param
end subroutine
subroutine magmaf_drotm_as_magma_0(n, dx, incx, dy, incy, param, &
        queue) bind(c, name='magmaf_drotm_as_magma_')
    import
    integer(c_intptr_t) :: dx, dy, param, queue
    integer(magma_int_t) :: n, incx, incy
end subroutine
    end interface
    interface magmaf_srotmg
subroutine magmaf_srotmg_0(d1, d2, x1, y1, param, queue) bind(c, name='magmaf_srotmg_')
    import
    integer(c_intptr_t) :: queue
    real(c_float) :: d1, d2, x1
    real(c_float), dimension(*) :: y1, param
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: y1, param
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: y1, param
    !DIR$ IGNORE_TKR y1, param
end subroutine
subroutine magmaf_srotmg_as_magma_0(d1, d2, x1, y1, param, &
        queue) bind(c, name='magmaf_srotmg_as_magma_')
    import
    integer(c_intptr_t) :: d1, d2, x1, y1, param, queue
end subroutine
    end interface
    interface magmaf_drotmg
subroutine magmaf_drotmg_0(d1, d2, x1, y1, param, queue) bind(c, name='magmaf_drotmg_')
    import
    integer(c_intptr_t) :: queue
    real(c_double) :: d1, d2, x1
    real(c_double), dimension(*) :: y1, param
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: y1, param
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: y1, param
    !DIR$ IGNORE_TKR y1, param
end subroutine
subroutine magmaf_drotmg_as_magma_0(d1, d2, x1, y1, param, &
        queue) bind(c, name='magmaf_drotmg_as_magma_')
    import
    integer(c_intptr_t) :: d1, d2, x1, y1, param, queue
end subroutine
    end interface
    interface magmablasf_strmv
subroutine magmablasf_strmv_0(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_strmv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmablasf_strmv_as_magma_0(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_strmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    real(c_float) :: dA
    real(c_float), dimension(*) :: dx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_strmv_as_magma_1(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_strmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    real(c_float), dimension(*) :: dA, dx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_strmv_as_magma_2(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_strmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    real(c_float), dimension(*) :: dx
    real(c_float), dimension(1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_strmv_as_magma_3(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_strmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    real(c_float), dimension(*) :: dx
    real(c_float), dimension(1, 1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
    end interface
    interface magmablasf_dtrmv
subroutine magmablasf_dtrmv_0(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_dtrmv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmablasf_dtrmv_as_magma_0(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_dtrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    real(c_double) :: dA
    real(c_double), dimension(*) :: dx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_dtrmv_as_magma_1(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_dtrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    real(c_double), dimension(*) :: dA, dx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_dtrmv_as_magma_2(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_dtrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    real(c_double), dimension(*) :: dx
    real(c_double), dimension(1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_dtrmv_as_magma_3(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_dtrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    real(c_double), dimension(*) :: dx
    real(c_double), dimension(1, 1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
    end interface
    interface magmablasf_ctrmv
subroutine magmablasf_ctrmv_0(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ctrmv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmablasf_ctrmv_as_magma_0(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ctrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    complex(c_float_complex) :: dA
    complex(c_float_complex), dimension(*) :: dx
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_ctrmv_as_magma_1(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ctrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    complex(c_float_complex), dimension(*) :: dA, dx
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_ctrmv_as_magma_2(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ctrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    complex(c_float_complex), dimension(*) :: dx
    complex(c_float_complex), dimension(1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_ctrmv_as_magma_3(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ctrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    complex(c_float_complex), dimension(*) :: dx
    complex(c_float_complex), dimension(1, 1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
    end interface
    interface magmablasf_ztrmv
subroutine magmablasf_ztrmv_0(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ztrmv_')
    import
    character(kind=c_char) :: uplo, trans, diag
    integer(c_intptr_t) :: dA, dx, queue
    integer(magma_int_t) :: n, ldda, incx
end subroutine
subroutine magmablasf_ztrmv_as_magma_0(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ztrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    complex(c_double_complex) :: dA
    complex(c_double_complex), dimension(*) :: dx
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_ztrmv_as_magma_1(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ztrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    complex(c_double_complex), dimension(*) :: dA, dx
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_ztrmv_as_magma_2(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ztrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    complex(c_double_complex), dimension(*) :: dx
    complex(c_double_complex), dimension(1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
subroutine magmablasf_ztrmv_as_magma_3(uplo, trans, diag, n, dA, ldda, dx, incx, &
        queue) bind(c, name='magmablasf_ztrmv_as_magma_')
    import
    character(kind=c_char) :: uplo, trans, diag
    complex(c_double_complex), dimension(*) :: dx
    complex(c_double_complex), dimension(1, 1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, ldda, incx
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dx
    !DIR$ IGNORE_TKR dx
end subroutine
    end interface
    interface magmablasf_strmm
subroutine magmablasf_strmm_0(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_strmm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_float) :: alpha
end subroutine
subroutine magmablasf_strmm_as_magma_0(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_strmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_float) :: alpha, dA
    real(c_float), dimension(*) :: dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_strmm_as_magma_1(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_strmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_float) :: alpha
    real(c_float), dimension(*) :: dA, dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_strmm_as_magma_2(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_strmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_float) :: alpha
    real(c_float), dimension(*) :: dB
    real(c_float), dimension(1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_strmm_as_magma_3(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_strmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_float) :: alpha
    real(c_float), dimension(*) :: dB
    real(c_float), dimension(1, 1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
    end interface
    interface magmablasf_dtrmm
subroutine magmablasf_dtrmm_0(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_dtrmm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_double) :: alpha
end subroutine
subroutine magmablasf_dtrmm_as_magma_0(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_dtrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_double) :: alpha, dA
    real(c_double), dimension(*) :: dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_dtrmm_as_magma_1(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_dtrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_double) :: alpha
    real(c_double), dimension(*) :: dA, dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_dtrmm_as_magma_2(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_dtrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_double) :: alpha
    real(c_double), dimension(*) :: dB
    real(c_double), dimension(1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_dtrmm_as_magma_3(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_dtrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    real(c_double) :: alpha
    real(c_double), dimension(*) :: dB
    real(c_double), dimension(1, 1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
    end interface
    interface magmablasf_ctrmm
subroutine magmablasf_ctrmm_0(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ctrmm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_ctrmm_as_magma_0(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ctrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha, dA
    complex(c_float_complex), dimension(*) :: dB
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_ctrmm_as_magma_1(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ctrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    complex(c_float_complex), dimension(*) :: dA, dB
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_ctrmm_as_magma_2(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ctrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    complex(c_float_complex), dimension(*) :: dB
    complex(c_float_complex), dimension(1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_ctrmm_as_magma_3(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ctrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_float_complex) :: alpha
    complex(c_float_complex), dimension(*) :: dB
    complex(c_float_complex), dimension(1, 1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
    end interface
    interface magmablasf_ztrmm
subroutine magmablasf_ztrmm_0(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ztrmm_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: m, n, ldda, lddb
end subroutine
subroutine magmablasf_ztrmm_as_magma_0(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ztrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha, dA
    complex(c_double_complex), dimension(*) :: dB
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_ztrmm_as_magma_1(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ztrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    complex(c_double_complex), dimension(*) :: dA, dB
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_ztrmm_as_magma_2(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ztrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    complex(c_double_complex), dimension(*) :: dB
    complex(c_double_complex), dimension(1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
subroutine magmablasf_ztrmm_as_magma_3(side, uplo, trans, diag, m, n, alpha, dA, ldda, dB, lddb, &
        queue) bind(c, name='magmablasf_ztrmm_as_magma_')
    import
    character(kind=c_char) :: side, uplo, trans, diag
    complex(c_double_complex) :: alpha
    complex(c_double_complex), dimension(*) :: dB
    complex(c_double_complex), dimension(1, 1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: m, n, ldda, lddb
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dB
    !DIR$ IGNORE_TKR dB
end subroutine
    end interface
    interface magmaf_ssytrf_gpu
subroutine magmaf_ssytrf_gpu_0(uplo, n, dA, ldda, ipiv, info) bind(c, name='magmaf_ssytrf_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_ssytrf_gpu_as_magma_0(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_ssytrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_ssytrf_gpu_as_magma_1(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_ssytrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(*) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_ssytrf_gpu_as_magma_2(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_ssytrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_ssytrf_gpu_as_magma_3(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_ssytrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(1, 1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
    end interface
    interface magmaf_dsytrf_gpu
subroutine magmaf_dsytrf_gpu_0(uplo, n, dA, ldda, ipiv, info) bind(c, name='magmaf_dsytrf_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_dsytrf_gpu_as_magma_0(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_dsytrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_dsytrf_gpu_as_magma_1(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_dsytrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(*) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_dsytrf_gpu_as_magma_2(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_dsytrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_dsytrf_gpu_as_magma_3(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_dsytrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(1, 1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
    end interface
    interface magmaf_chetrf_gpu
subroutine magmaf_chetrf_gpu_0(uplo, n, dA, ldda, ipiv, info) bind(c, name='magmaf_chetrf_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_chetrf_gpu_as_magma_0(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_chetrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_chetrf_gpu_as_magma_1(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_chetrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_chetrf_gpu_as_magma_2(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_chetrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(1, *) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_chetrf_gpu_as_magma_3(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_chetrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(1, 1, *) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
    end interface
    interface magmaf_zhetrf_gpu
subroutine magmaf_zhetrf_gpu_0(uplo, n, dA, ldda, ipiv, info) bind(c, name='magmaf_zhetrf_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_zhetrf_gpu_as_magma_0(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_zhetrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_zhetrf_gpu_as_magma_1(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_zhetrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_zhetrf_gpu_as_magma_2(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_zhetrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(1, *) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_zhetrf_gpu_as_magma_3(uplo, n, dA, ldda, ipiv, &
        info) bind(c, name='magmaf_zhetrf_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(1, 1, *) :: dA
    integer(magma_int_t) :: n, ldda, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
    end interface
    interface magmaf_ssytrs_gpu
subroutine magmaf_ssytrs_gpu_0(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_ssytrs_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_ssytrs_gpu_as_magma_0(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_ssytrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float) :: dA
    real(c_float), dimension(*) :: dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_ssytrs_gpu_as_magma_1(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_ssytrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(*) :: dA, dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_ssytrs_gpu_as_magma_2(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_ssytrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(*) :: dB
    real(c_float), dimension(1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_ssytrs_gpu_as_magma_3(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_ssytrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_float), dimension(*) :: dB
    real(c_float), dimension(1, 1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
    end interface
    interface magmaf_dsytrs_gpu
subroutine magmaf_dsytrs_gpu_0(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_dsytrs_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_dsytrs_gpu_as_magma_0(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_dsytrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double) :: dA
    real(c_double), dimension(*) :: dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_dsytrs_gpu_as_magma_1(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_dsytrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(*) :: dA, dB
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_dsytrs_gpu_as_magma_2(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_dsytrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(*) :: dB
    real(c_double), dimension(1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_dsytrs_gpu_as_magma_3(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_dsytrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    real(c_double), dimension(*) :: dB
    real(c_double), dimension(1, 1, *) :: dA
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
    end interface
    interface magmaf_chetrs_gpu
subroutine magmaf_chetrs_gpu_0(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_chetrs_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_chetrs_gpu_as_magma_0(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_chetrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex) :: dA
    complex(c_float_complex), dimension(*) :: dB
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_chetrs_gpu_as_magma_1(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_chetrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: dA, dB
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_chetrs_gpu_as_magma_2(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_chetrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: dB
    complex(c_float_complex), dimension(1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_chetrs_gpu_as_magma_3(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_chetrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_float_complex), dimension(*) :: dB
    complex(c_float_complex), dimension(1, 1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
    end interface
    interface magmaf_zhetrs_gpu
subroutine magmaf_zhetrs_gpu_0(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_zhetrs_gpu_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, dB, queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv
    !DIR$ IGNORE_TKR ipiv
end subroutine
subroutine magmaf_zhetrs_gpu_as_magma_0(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_zhetrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex) :: dA
    complex(c_double_complex), dimension(*) :: dB
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_zhetrs_gpu_as_magma_1(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_zhetrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: dA, dB
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_zhetrs_gpu_as_magma_2(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_zhetrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: dB
    complex(c_double_complex), dimension(1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
subroutine magmaf_zhetrs_gpu_as_magma_3(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, &
        queue) bind(c, name='magmaf_zhetrs_gpu_as_magma_')
    import
    character(kind=c_char) :: uplo
    complex(c_double_complex), dimension(*) :: dB
    complex(c_double_complex), dimension(1, 1, *) :: dA
    integer(c_intptr_t) :: queue
    integer(magma_int_t) :: n, nrhs, ldda, lddb, info
    integer(magma_int_t), dimension(*) :: ipiv
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: ipiv, dB
    !DIR$ IGNORE_TKR ipiv, dB
end subroutine
    end interface
    interface magmablasf_ssiinertia
function magmablasf_ssiinertia_0(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_ssiinertia_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, ipiv, dneig, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_ssiinertia_0
end function
function magmablasf_ssiinertia_as_magma_0(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_ssiinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(*) :: ipiv
    integer(magma_int_t) :: magmablasf_ssiinertia_as_magma_0
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
function magmablasf_ssiinertia_as_magma_1(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_ssiinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(1, *) :: ipiv
    integer(magma_int_t) :: magmablasf_ssiinertia_as_magma_1
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
function magmablasf_ssiinertia_as_magma_2(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_ssiinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(1, 1, *) :: ipiv
    integer(magma_int_t) :: magmablasf_ssiinertia_as_magma_2
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
    end interface
    interface magmablasf_dsiinertia
function magmablasf_dsiinertia_0(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_dsiinertia_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, ipiv, dneig, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_dsiinertia_0
end function
function magmablasf_dsiinertia_as_magma_0(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_dsiinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(*) :: ipiv
    integer(magma_int_t) :: magmablasf_dsiinertia_as_magma_0
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
function magmablasf_dsiinertia_as_magma_1(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_dsiinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(1, *) :: ipiv
    integer(magma_int_t) :: magmablasf_dsiinertia_as_magma_1
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
function magmablasf_dsiinertia_as_magma_2(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_dsiinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(1, 1, *) :: ipiv
    integer(magma_int_t) :: magmablasf_dsiinertia_as_magma_2
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
    end interface
    interface magmablasf_cheinertia
function magmablasf_cheinertia_0(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_cheinertia_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, ipiv, dneig, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_cheinertia_0
end function
function magmablasf_cheinertia_as_magma_0(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_cheinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(*) :: ipiv
    integer(magma_int_t) :: magmablasf_cheinertia_as_magma_0
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
function magmablasf_cheinertia_as_magma_1(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_cheinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(1, *) :: ipiv
    integer(magma_int_t) :: magmablasf_cheinertia_as_magma_1
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
function magmablasf_cheinertia_as_magma_2(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_cheinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(1, 1, *) :: ipiv
    integer(magma_int_t) :: magmablasf_cheinertia_as_magma_2
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
    end interface
    interface magmablasf_zheinertia
function magmablasf_zheinertia_0(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_zheinertia_')
    import
    character(kind=c_char) :: uplo
    integer(c_intptr_t) :: dA, ipiv, dneig, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_zheinertia_0
end function
function magmablasf_zheinertia_as_magma_0(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_zheinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(*) :: ipiv
    integer(magma_int_t) :: magmablasf_zheinertia_as_magma_0
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
function magmablasf_zheinertia_as_magma_1(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_zheinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(1, *) :: ipiv
    integer(magma_int_t) :: magmablasf_zheinertia_as_magma_1
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
function magmablasf_zheinertia_as_magma_2(uplo, n, dA, ldda, ipiv, dneig, &
        queue) bind(c, name='magmablasf_zheinertia_as_magma_')
    import
    character(kind=c_char) :: uplo
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t), dimension(1, 1, *) :: ipiv
    integer(magma_int_t) :: magmablasf_zheinertia_as_magma_2
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: dneig
    !DIR$ IGNORE_TKR dneig
end function
    end interface
    interface magmablasf_sdiinertia
function magmablasf_sdiinertia_0(n, dA, ldda, dneig, queue) bind(c, name='magmablasf_sdiinertia_')
    import
    integer(c_intptr_t) :: dA, dneig, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_sdiinertia_0
end function
function magmablasf_sdiinertia_as_magma_0(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_sdiinertia_as_magma_')
    import
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_sdiinertia_as_magma_0
end function
function magmablasf_sdiinertia_as_magma_1(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_sdiinertia_as_magma_')
    import
    integer(c_int), dimension(1, *) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_sdiinertia_as_magma_1
end function
function magmablasf_sdiinertia_as_magma_2(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_sdiinertia_as_magma_')
    import
    integer(c_int), dimension(1, 1, *) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_sdiinertia_as_magma_2
end function
    end interface
    interface magmablasf_ddiinertia
function magmablasf_ddiinertia_0(n, dA, ldda, dneig, queue) bind(c, name='magmablasf_ddiinertia_')
    import
    integer(c_intptr_t) :: dA, dneig, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_ddiinertia_0
end function
function magmablasf_ddiinertia_as_magma_0(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_ddiinertia_as_magma_')
    import
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_ddiinertia_as_magma_0
end function
function magmablasf_ddiinertia_as_magma_1(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_ddiinertia_as_magma_')
    import
    integer(c_int), dimension(1, *) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_ddiinertia_as_magma_1
end function
function magmablasf_ddiinertia_as_magma_2(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_ddiinertia_as_magma_')
    import
    integer(c_int), dimension(1, 1, *) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_ddiinertia_as_magma_2
end function
    end interface
    interface magmablasf_cdiinertia
function magmablasf_cdiinertia_0(n, dA, ldda, dneig, queue) bind(c, name='magmablasf_cdiinertia_')
    import
    integer(c_intptr_t) :: dA, dneig, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_cdiinertia_0
end function
function magmablasf_cdiinertia_as_magma_0(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_cdiinertia_as_magma_')
    import
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_cdiinertia_as_magma_0
end function
function magmablasf_cdiinertia_as_magma_1(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_cdiinertia_as_magma_')
    import
    integer(c_int), dimension(1, *) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_cdiinertia_as_magma_1
end function
function magmablasf_cdiinertia_as_magma_2(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_cdiinertia_as_magma_')
    import
    integer(c_int), dimension(1, 1, *) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_cdiinertia_as_magma_2
end function
    end interface
    interface magmablasf_zdiinertia
function magmablasf_zdiinertia_0(n, dA, ldda, dneig, queue) bind(c, name='magmablasf_zdiinertia_')
    import
    integer(c_intptr_t) :: dA, dneig, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_zdiinertia_0
end function
function magmablasf_zdiinertia_as_magma_0(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_zdiinertia_as_magma_')
    import
    integer(c_int), dimension(*) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_zdiinertia_as_magma_0
end function
function magmablasf_zdiinertia_as_magma_1(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_zdiinertia_as_magma_')
    import
    integer(c_int), dimension(1, *) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_zdiinertia_as_magma_1
end function
function magmablasf_zdiinertia_as_magma_2(n, dA, ldda, dneig, &
        queue) bind(c, name='magmablasf_zdiinertia_as_magma_')
    import
    integer(c_int), dimension(1, 1, *) :: dneig
    integer(c_intptr_t) :: dA, queue
    integer(magma_int_t) :: n, ldda
    integer(magma_int_t) :: magmablasf_zdiinertia_as_magma_2
end function
    end interface
    interface magmaf_sgels
subroutine magmaf_sgels_0(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_sgels_')
    import
    character(kind=c_char) :: trans
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    real(c_float) :: A
    real(c_float), dimension(*) :: B, hwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_sgels_1(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_sgels_')
    import
    character(kind=c_char) :: trans
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    real(c_float), dimension(*) :: A, B, hwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_sgels_2(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_sgels_')
    import
    character(kind=c_char) :: trans
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    real(c_float), dimension(*) :: B, hwork
    real(c_float), dimension(1, *) :: A
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_sgels_3(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_sgels_')
    import
    character(kind=c_char) :: trans
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    real(c_float), dimension(*) :: B, hwork
    real(c_float), dimension(1, 1, *) :: A
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_sgels_as_magma_0(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_sgels_as_magma_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: A, B
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    real(c_float), dimension(*) :: hwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: hwork
    !DIR$ IGNORE_TKR hwork
end subroutine
    end interface
    interface magmaf_dgels
subroutine magmaf_dgels_0(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_dgels_')
    import
    character(kind=c_char) :: trans
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    real(c_double) :: A
    real(c_double), dimension(*) :: B, hwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_dgels_1(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_dgels_')
    import
    character(kind=c_char) :: trans
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    real(c_double), dimension(*) :: A, B, hwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_dgels_2(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_dgels_')
    import
    character(kind=c_char) :: trans
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    real(c_double), dimension(*) :: B, hwork
    real(c_double), dimension(1, *) :: A
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_dgels_3(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_dgels_')
    import
    character(kind=c_char) :: trans
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    real(c_double), dimension(*) :: B, hwork
    real(c_double), dimension(1, 1, *) :: A
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_dgels_as_magma_0(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_dgels_as_magma_')
    import
    character(kind=c_char) :: trans
    integer(c_intptr_t) :: A, B
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    real(c_double), dimension(*) :: hwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: hwork
    !DIR$ IGNORE_TKR hwork
end subroutine
    end interface
    interface magmaf_cgels
subroutine magmaf_cgels_0(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_cgels_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex) :: A
    complex(c_float_complex), dimension(*) :: B, hwork
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_cgels_1(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_cgels_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex), dimension(*) :: A, B, hwork
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_cgels_2(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_cgels_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex), dimension(*) :: B, hwork
    complex(c_float_complex), dimension(1, *) :: A
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_cgels_3(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_cgels_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex), dimension(*) :: B, hwork
    complex(c_float_complex), dimension(1, 1, *) :: A
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_cgels_as_magma_0(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_cgels_as_magma_')
    import
    character(kind=c_char) :: trans
    complex(c_float_complex), dimension(*) :: hwork
    integer(c_intptr_t) :: A, B
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: hwork
    !DIR$ IGNORE_TKR hwork
end subroutine
    end interface
    interface magmaf_zgels
subroutine magmaf_zgels_0(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_zgels_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex) :: A
    complex(c_double_complex), dimension(*) :: B, hwork
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_zgels_1(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_zgels_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex), dimension(*) :: A, B, hwork
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_zgels_2(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_zgels_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex), dimension(*) :: B, hwork
    complex(c_double_complex), dimension(1, *) :: A
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_zgels_3(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_zgels_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex), dimension(*) :: B, hwork
    complex(c_double_complex), dimension(1, 1, *) :: A
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: B, hwork
    !DIR$ IGNORE_TKR B, hwork
end subroutine
subroutine magmaf_zgels_as_magma_0(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magmaf_zgels_as_magma_')
    import
    character(kind=c_char) :: trans
    complex(c_double_complex), dimension(*) :: hwork
    integer(c_intptr_t) :: A, B
    integer(magma_int_t) :: m, n, nrhs, lda, ldb, lwork, info
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: hwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: hwork
    !DIR$ IGNORE_TKR hwork
end subroutine
    end interface
    interface magmaf_sgeqp3_gpu
subroutine magmaf_sgeqp3_gpu_0(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magmaf_sgeqp3_gpu_')
    import
    integer(c_intptr_t) :: dA, tau, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DIR$ IGNORE_TKR jpvt
end subroutine
subroutine magmaf_sgeqp3_gpu_as_magma_0(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magmaf_sgeqp3_gpu_as_magma_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float) :: tau
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DIR$ IGNORE_TKR jpvt
end subroutine
subroutine magmaf_sgeqp3_gpu_as_magma_1(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magmaf_sgeqp3_gpu_as_magma_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float), dimension(*) :: tau
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DIR$ IGNORE_TKR jpvt
end subroutine
subroutine magmaf_sgeqp3_gpu_as_magma_2(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magmaf_sgeqp3_gpu_as_magma_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float), dimension(1, *) :: tau
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DIR$ IGNORE_TKR jpvt
end subroutine
subroutine magmaf_sgeqp3_gpu_as_magma_3(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magmaf_sgeqp3_gpu_as_magma_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float), dimension(1, 1, *) :: tau
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DIR$ IGNORE_TKR jpvt
end subroutine
    end interface
    interface magmaf_dgeqp3_gpu
subroutine magmaf_dgeqp3_gpu_0(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magmaf_dgeqp3_gpu_')
    import
    integer(c_intptr_t) :: dA, tau, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DIR$ IGNORE_TKR jpvt
end subroutine
subroutine magmaf_dgeqp3_gpu_as_magma_0(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magmaf_dgeqp3_gpu_as_magma_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double) :: tau
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DIR$ IGNORE_TKR jpvt
end subroutine
subroutine magmaf_dgeqp3_gpu_as_magma_1(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magmaf_dgeqp3_gpu_as_magma_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double), dimension(*) :: tau
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DIR$ IGNORE_TKR jpvt
end subroutine
subroutine magmaf_dgeqp3_gpu_as_magma_2(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magmaf_dgeqp3_gpu_as_magma_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double), dimension(1, *) :: tau
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DIR$ IGNORE_TKR jpvt
end subroutine
subroutine magmaf_dgeqp3_gpu_as_magma_3(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magmaf_dgeqp3_gpu_as_magma_')
    import
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double), dimension(1, 1, *) :: tau
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt
    !DIR$ IGNORE_TKR jpvt
end subroutine
    end interface
    interface magmaf_cgeqp3_gpu
subroutine magmaf_cgeqp3_gpu_0(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magmaf_cgeqp3_gpu_')
    import
    integer(c_intptr_t) :: dA, tau, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float), dimension(*) :: rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DIR$ IGNORE_TKR jpvt, rwork
end subroutine
subroutine magmaf_cgeqp3_gpu_as_magma_0(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magmaf_cgeqp3_gpu_as_magma_')
    import
    complex(c_float_complex) :: tau
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float), dimension(*) :: rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DIR$ IGNORE_TKR jpvt, rwork
end subroutine
subroutine magmaf_cgeqp3_gpu_as_magma_1(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magmaf_cgeqp3_gpu_as_magma_')
    import
    complex(c_float_complex), dimension(*) :: tau
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float), dimension(*) :: rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DIR$ IGNORE_TKR jpvt, rwork
end subroutine
subroutine magmaf_cgeqp3_gpu_as_magma_2(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magmaf_cgeqp3_gpu_as_magma_')
    import
    complex(c_float_complex), dimension(1, *) :: tau
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float), dimension(*) :: rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DIR$ IGNORE_TKR jpvt, rwork
end subroutine
subroutine magmaf_cgeqp3_gpu_as_magma_3(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magmaf_cgeqp3_gpu_as_magma_')
    import
    complex(c_float_complex), dimension(1, 1, *) :: tau
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_float), dimension(*) :: rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DIR$ IGNORE_TKR jpvt, rwork
end subroutine
    end interface
    interface magmaf_zgeqp3_gpu
subroutine magmaf_zgeqp3_gpu_0(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magmaf_zgeqp3_gpu_')
    import
    integer(c_intptr_t) :: dA, tau, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double), dimension(*) :: rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DIR$ IGNORE_TKR jpvt, rwork
end subroutine
subroutine magmaf_zgeqp3_gpu_as_magma_0(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magmaf_zgeqp3_gpu_as_magma_')
    import
    complex(c_double_complex) :: tau
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double), dimension(*) :: rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DIR$ IGNORE_TKR jpvt, rwork
end subroutine
subroutine magmaf_zgeqp3_gpu_as_magma_1(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magmaf_zgeqp3_gpu_as_magma_')
    import
    complex(c_double_complex), dimension(*) :: tau
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double), dimension(*) :: rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DIR$ IGNORE_TKR jpvt, rwork
end subroutine
subroutine magmaf_zgeqp3_gpu_as_magma_2(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magmaf_zgeqp3_gpu_as_magma_')
    import
    complex(c_double_complex), dimension(1, *) :: tau
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double), dimension(*) :: rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DIR$ IGNORE_TKR jpvt, rwork
end subroutine
subroutine magmaf_zgeqp3_gpu_as_magma_3(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magmaf_zgeqp3_gpu_as_magma_')
    import
    complex(c_double_complex), dimension(1, 1, *) :: tau
    integer(c_intptr_t) :: dA, dwork
    integer(magma_int_t) :: m, n, ldda, lwork, info
    integer(magma_int_t), dimension(*) :: jpvt
    real(c_double), dimension(*) :: rwork
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DEC$ ATTRIBUTES NO_ARG_CHECK :: jpvt, rwork
    !DIR$ IGNORE_TKR jpvt, rwork
end subroutine
    end interface
end module
