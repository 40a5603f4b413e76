! Generated from src/api/description by `make api`; do not edit.
subroutine magma_sgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magma_sgetrf_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, info_array, queue
end subroutine
subroutine magma_dgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magma_dgetrf_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, info_array, queue
end subroutine
subroutine magma_cgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magma_cgetrf_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, info_array, queue
end subroutine
subroutine magma_zgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, &
        queue) bind(c, name='magma_zgetrf_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, info_array, queue
end subroutine
subroutine gemmlib_sgetrf_batched_strided(m, n, dA, ldda, strideA, dipiv, strideipiv, info_array, &
        batchCount, queue) bind(c, name='gemmlib_sgetrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, strideipiv, batchCount
    type(c_ptr), value :: dA, dipiv, info_array, queue
end subroutine
subroutine gemmlib_dgetrf_batched_strided(m, n, dA, ldda, strideA, dipiv, strideipiv, info_array, &
        batchCount, queue) bind(c, name='gemmlib_dgetrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, strideipiv, batchCount
    type(c_ptr), value :: dA, dipiv, info_array, queue
end subroutine
subroutine gemmlib_cgetrf_batched_strided(m, n, dA, ldda, strideA, dipiv, strideipiv, info_array, &
        batchCount, queue) bind(c, name='gemmlib_cgetrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, strideipiv, batchCount
    type(c_ptr), value :: dA, dipiv, info_array, queue
end subroutine
subroutine gemmlib_zgetrf_batched_strided(m, n, dA, ldda, strideA, dipiv, strideipiv, info_array, &
        batchCount, queue) bind(c, name='gemmlib_zgetrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, strideipiv, batchCount
    type(c_ptr), value :: dA, dipiv, info_array, queue
end subroutine
subroutine magma_sgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_sgetrf_nopiv_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, info_array, queue
end subroutine
subroutine magma_dgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_dgetrf_nopiv_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, info_array, queue
end subroutine
subroutine magma_cgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_cgetrf_nopiv_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, info_array, queue
end subroutine
subroutine magma_zgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_zgetrf_nopiv_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, info_array, queue
end subroutine
subroutine magma_sgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        batchCount, queue) bind(c, name='magma_sgetrs_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, queue
end subroutine
subroutine magma_dgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        batchCount, queue) bind(c, name='magma_dgetrs_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, queue
end subroutine
subroutine magma_cgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        batchCount, queue) bind(c, name='magma_cgetrs_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, queue
end subroutine
subroutine magma_zgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        batchCount, queue) bind(c, name='magma_zgetrs_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, queue
end subroutine
subroutine gemmlib_sgetrs_batched_strided(trans, n, nrhs, dA, ldda, strideA, dipiv, strideipiv, &
        dB, lddb, strideB, batchCount, queue) bind(c, name='gemmlib_sgetrs_batched_strided')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, strideipiv, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dipiv, dB, queue
end subroutine
subroutine gemmlib_dgetrs_batched_strided(trans, n, nrhs, dA, ldda, strideA, dipiv, strideipiv, &
        dB, lddb, strideB, batchCount, queue) bind(c, name='gemmlib_dgetrs_batched_strided')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, strideipiv, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dipiv, dB, queue
end subroutine
subroutine gemmlib_cgetrs_batched_strided(trans, n, nrhs, dA, ldda, strideA, dipiv, strideipiv, &
        dB, lddb, strideB, batchCount, queue) bind(c, name='gemmlib_cgetrs_batched_strided')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, strideipiv, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dipiv, dB, queue
end subroutine
subroutine gemmlib_zgetrs_batched_strided(trans, n, nrhs, dA, ldda, strideA, dipiv, strideipiv, &
        dB, lddb, strideB, batchCount, queue) bind(c, name='gemmlib_zgetrs_batched_strided')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, strideipiv, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dipiv, dB, queue
end subroutine
subroutine magma_sgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_sgetrs_nopiv_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_dgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_dgetrs_nopiv_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_cgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_cgetrs_nopiv_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_zgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_zgetrs_nopiv_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_sgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_sgesv_batched')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine magma_dgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_dgesv_batched')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine magma_cgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_cgesv_batched')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine magma_zgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_zgesv_batched')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine gemmlib_sgesv_batched_strided(n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_sgesv_batched_strided')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, strideipiv, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dipiv, dB, info_array, queue
end subroutine
subroutine gemmlib_dgesv_batched_strided(n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_dgesv_batched_strided')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, strideipiv, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dipiv, dB, info_array, queue
end subroutine
subroutine gemmlib_cgesv_batched_strided(n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_cgesv_batched_strided')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, strideipiv, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dipiv, dB, info_array, queue
end subroutine
subroutine gemmlib_zgesv_batched_strided(n, nrhs, dA, ldda, strideA, dipiv, strideipiv, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_zgesv_batched_strided')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, strideipiv, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dipiv, dB, info_array, queue
end subroutine
subroutine magma_sgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, &
        info_array, batchCount, queue) bind(c, name='magma_sgetri_outofplace_batched')
    import
    integer(magma_int_t), value :: n, ldda, lddinva, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dInvA_array, info_array, queue
end subroutine
subroutine magma_dgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, &
        info_array, batchCount, queue) bind(c, name='magma_dgetri_outofplace_batched')
    import
    integer(magma_int_t), value :: n, ldda, lddinva, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dInvA_array, info_array, queue
end subroutine
subroutine magma_cgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, &
        info_array, batchCount, queue) bind(c, name='magma_cgetri_outofplace_batched')
    import
    integer(magma_int_t), value :: n, ldda, lddinva, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dInvA_array, info_array, queue
end subroutine
subroutine magma_zgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dInvA_array, lddinva, &
        info_array, batchCount, queue) bind(c, name='magma_zgetri_outofplace_batched')
    import
    integer(magma_int_t), value :: n, ldda, lddinva, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dInvA_array, info_array, queue
end subroutine
subroutine gemmlib_sgetri_outofplace_batched_strided(n, dA, ldda, strideA, dipiv, strideipiv, &
        dInvA, lddinva, strideInvA, info_array, batchCount, &
        queue) bind(c, name='gemmlib_sgetri_outofplace_batched_strided')
    import
    integer(magma_int_t), value :: n, ldda, strideA, strideipiv, lddinva, strideInvA, batchCount
    type(c_ptr), value :: dA, dipiv, dInvA, info_array, queue
end subroutine
subroutine gemmlib_dgetri_outofplace_batched_strided(n, dA, ldda, strideA, dipiv, strideipiv, &
        dInvA, lddinva, strideInvA, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dgetri_outofplace_batched_strided')
    import
    integer(magma_int_t), value :: n, ldda, strideA, strideipiv, lddinva, strideInvA, batchCount
    type(c_ptr), value :: dA, dipiv, dInvA, info_array, queue
end subroutine
subroutine gemmlib_cgetri_outofplace_batched_strided(n, dA, ldda, strideA, dipiv, strideipiv, &
        dInvA, lddinva, strideInvA, info_array, batchCount, &
        queue) bind(c, name='gemmlib_cgetri_outofplace_batched_strided')
    import
    integer(magma_int_t), value :: n, ldda, strideA, strideipiv, lddinva, strideInvA, batchCount
    type(c_ptr), value :: dA, dipiv, dInvA, info_array, queue
end subroutine
subroutine gemmlib_zgetri_outofplace_batched_strided(n, dA, ldda, strideA, dipiv, strideipiv, &
        dInvA, lddinva, strideInvA, info_array, batchCount, &
        queue) bind(c, name='gemmlib_zgetri_outofplace_batched_strided')
    import
    integer(magma_int_t), value :: n, ldda, strideA, strideipiv, lddinva, strideInvA, batchCount
    type(c_ptr), value :: dA, dipiv, dInvA, info_array, queue
end subroutine
subroutine gemmlib_slogdet_batched_strided(n, dA, ldda, strideA, dipiv, strideipiv, sign_array, &
        log_array, batchCount, queue) bind(c, name='gemmlib_slogdet_batched_strided')
    import
    integer(magma_int_t), value :: n, ldda, strideA, strideipiv, batchCount
    type(c_ptr), value :: dA, dipiv, sign_array, log_array, queue
end subroutine
subroutine gemmlib_dlogdet_batched_strided(n, dA, ldda, strideA, dipiv, strideipiv, sign_array, &
        log_array, batchCount, queue) bind(c, name='gemmlib_dlogdet_batched_strided')
    import
    integer(magma_int_t), value :: n, ldda, strideA, strideipiv, batchCount
    type(c_ptr), value :: dA, dipiv, sign_array, log_array, queue
end subroutine
subroutine gemmlib_clogdet_batched_strided(n, dA, ldda, strideA, dipiv, strideipiv, sign_array, &
        log_array, batchCount, queue) bind(c, name='gemmlib_clogdet_batched_strided')
    import
    integer(magma_int_t), value :: n, ldda, strideA, strideipiv, batchCount
    type(c_ptr), value :: dA, dipiv, sign_array, log_array, queue
end subroutine
subroutine gemmlib_zlogdet_batched_strided(n, dA, ldda, strideA, dipiv, strideipiv, sign_array, &
        log_array, batchCount, queue) bind(c, name='gemmlib_zlogdet_batched_strided')
    import
    integer(magma_int_t), value :: n, ldda, strideA, strideipiv, batchCount
    type(c_ptr), value :: dA, dipiv, sign_array, log_array, queue
end subroutine
subroutine gemmlib_strtrs_batched_strided(uplo, trans, diag, n, nrhs, dA, ldda, strideA, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_strtrs_batched_strided')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine gemmlib_dtrtrs_batched_strided(uplo, trans, diag, n, nrhs, dA, ldda, strideA, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_dtrtrs_batched_strided')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine gemmlib_ctrtrs_batched_strided(uplo, trans, diag, n, nrhs, dA, ldda, strideA, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_ctrtrs_batched_strided')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine gemmlib_ztrtrs_batched_strided(uplo, trans, diag, n, nrhs, dA, ldda, strideA, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_ztrtrs_batched_strided')
    import
    integer(c_int), value :: uplo, trans, diag
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine magma_spotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_spotrf_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, batchCount
    type(c_ptr), value :: dA_array, info_array, queue
end subroutine
subroutine magma_dpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_dpotrf_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, batchCount
    type(c_ptr), value :: dA_array, info_array, queue
end subroutine
subroutine magma_cpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_cpotrf_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, batchCount
    type(c_ptr), value :: dA_array, info_array, queue
end subroutine
subroutine magma_zpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, &
        queue) bind(c, name='magma_zpotrf_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, batchCount
    type(c_ptr), value :: dA_array, info_array, queue
end subroutine
subroutine gemmlib_spotrf_batched_strided(uplo, n, dA, ldda, strideA, info_array, batchCount, &
        queue) bind(c, name='gemmlib_spotrf_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, strideA, batchCount
    type(c_ptr), value :: dA, info_array, queue
end subroutine
subroutine gemmlib_dpotrf_batched_strided(uplo, n, dA, ldda, strideA, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dpotrf_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, strideA, batchCount
    type(c_ptr), value :: dA, info_array, queue
end subroutine
subroutine gemmlib_cpotrf_batched_strided(uplo, n, dA, ldda, strideA, info_array, batchCount, &
        queue) bind(c, name='gemmlib_cpotrf_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, strideA, batchCount
    type(c_ptr), value :: dA, info_array, queue
end subroutine
subroutine gemmlib_zpotrf_batched_strided(uplo, n, dA, ldda, strideA, info_array, batchCount, &
        queue) bind(c, name='gemmlib_zpotrf_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, ldda, strideA, batchCount
    type(c_ptr), value :: dA, info_array, queue
end subroutine
subroutine magma_spotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magma_spotrs_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magma_dpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magma_dpotrs_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magma_cpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magma_cpotrs_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine magma_zpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, &
        queue) bind(c, name='magma_zpotrs_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, queue
end subroutine
subroutine gemmlib_spotrs_batched_strided(uplo, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        batchCount, queue) bind(c, name='gemmlib_spotrs_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine gemmlib_dpotrs_batched_strided(uplo, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        batchCount, queue) bind(c, name='gemmlib_dpotrs_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine gemmlib_cpotrs_batched_strided(uplo, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        batchCount, queue) bind(c, name='gemmlib_cpotrs_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine gemmlib_zpotrs_batched_strided(uplo, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        batchCount, queue) bind(c, name='gemmlib_zpotrs_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, queue
end subroutine
subroutine magma_sposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_sposv_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_dposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_dposv_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_cposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_cposv_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_zposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_zposv_batched')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine gemmlib_sposv_batched_strided(uplo, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        info_array, batchCount, queue) bind(c, name='gemmlib_sposv_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine gemmlib_dposv_batched_strided(uplo, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        info_array, batchCount, queue) bind(c, name='gemmlib_dposv_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine gemmlib_cposv_batched_strided(uplo, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        info_array, batchCount, queue) bind(c, name='gemmlib_cposv_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine gemmlib_zposv_batched_strided(uplo, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        info_array, batchCount, queue) bind(c, name='gemmlib_zposv_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine magma_sgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, &
        queue) bind(c, name='magma_sgeqrf_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, dtau_array, info_array, queue
end subroutine
subroutine magma_dgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, &
        queue) bind(c, name='magma_dgeqrf_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, dtau_array, info_array, queue
end subroutine
subroutine magma_cgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, &
        queue) bind(c, name='magma_cgeqrf_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, dtau_array, info_array, queue
end subroutine
subroutine magma_zgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, &
        queue) bind(c, name='magma_zgeqrf_batched')
    import
    integer(magma_int_t), value :: m, n, ldda, batchCount
    type(c_ptr), value :: dA_array, dtau_array, info_array, queue
end subroutine
subroutine gemmlib_sgeqrf_batched_strided(m, n, dA, ldda, strideA, dtau, stridetau, info_array, &
        batchCount, queue) bind(c, name='gemmlib_sgeqrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridetau, batchCount
    type(c_ptr), value :: dA, dtau, info_array, queue
end subroutine
subroutine gemmlib_dgeqrf_batched_strided(m, n, dA, ldda, strideA, dtau, stridetau, info_array, &
        batchCount, queue) bind(c, name='gemmlib_dgeqrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridetau, batchCount
    type(c_ptr), value :: dA, dtau, info_array, queue
end subroutine
subroutine gemmlib_cgeqrf_batched_strided(m, n, dA, ldda, strideA, dtau, stridetau, info_array, &
        batchCount, queue) bind(c, name='gemmlib_cgeqrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridetau, batchCount
    type(c_ptr), value :: dA, dtau, info_array, queue
end subroutine
subroutine gemmlib_zgeqrf_batched_strided(m, n, dA, ldda, strideA, dtau, stridetau, info_array, &
        batchCount, queue) bind(c, name='gemmlib_zgeqrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridetau, batchCount
    type(c_ptr), value :: dA, dtau, info_array, queue
end subroutine
subroutine gemmlib_sorgqr_batched_strided(m, n, k, dA, ldda, strideA, dtau, stridetau, batchCount, &
        queue) bind(c, name='gemmlib_sorgqr_batched_strided')
    import
    integer(magma_int_t), value :: m, n, k, ldda, strideA, stridetau, batchCount
    type(c_ptr), value :: dA, dtau, queue
end subroutine
subroutine gemmlib_dorgqr_batched_strided(m, n, k, dA, ldda, strideA, dtau, stridetau, batchCount, &
        queue) bind(c, name='gemmlib_dorgqr_batched_strided')
    import
    integer(magma_int_t), value :: m, n, k, ldda, strideA, stridetau, batchCount
    type(c_ptr), value :: dA, dtau, queue
end subroutine
subroutine gemmlib_cungqr_batched_strided(m, n, k, dA, ldda, strideA, dtau, stridetau, batchCount, &
        queue) bind(c, name='gemmlib_cungqr_batched_strided')
    import
    integer(magma_int_t), value :: m, n, k, ldda, strideA, stridetau, batchCount
    type(c_ptr), value :: dA, dtau, queue
end subroutine
subroutine gemmlib_zungqr_batched_strided(m, n, k, dA, ldda, strideA, dtau, stridetau, batchCount, &
        queue) bind(c, name='gemmlib_zungqr_batched_strided')
    import
    integer(magma_int_t), value :: m, n, k, ldda, strideA, stridetau, batchCount
    type(c_ptr), value :: dA, dtau, queue
end subroutine
subroutine gemmlib_sormqr_batched_strided(side, trans, m, n, k, dA, ldda, strideA, dtau, &
        stridetau, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='gemmlib_sormqr_batched_strided')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), value :: m, n, k, ldda, strideA, stridetau, lddc, strideC, batchCount
    type(c_ptr), value :: dA, dtau, dC, queue
end subroutine
subroutine gemmlib_dormqr_batched_strided(side, trans, m, n, k, dA, ldda, strideA, dtau, &
        stridetau, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='gemmlib_dormqr_batched_strided')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), value :: m, n, k, ldda, strideA, stridetau, lddc, strideC, batchCount
    type(c_ptr), value :: dA, dtau, dC, queue
end subroutine
subroutine gemmlib_cunmqr_batched_strided(side, trans, m, n, k, dA, ldda, strideA, dtau, &
        stridetau, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='gemmlib_cunmqr_batched_strided')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), value :: m, n, k, ldda, strideA, stridetau, lddc, strideC, batchCount
    type(c_ptr), value :: dA, dtau, dC, queue
end subroutine
subroutine gemmlib_zunmqr_batched_strided(side, trans, m, n, k, dA, ldda, strideA, dtau, &
        stridetau, dC, lddc, strideC, batchCount, &
        queue) bind(c, name='gemmlib_zunmqr_batched_strided')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), value :: m, n, k, ldda, strideA, stridetau, lddc, strideC, batchCount
    type(c_ptr), value :: dA, dtau, dC, queue
end subroutine
subroutine magma_sgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, &
        info_array, batchCount, queue) bind(c, name='magma_sgels_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork, batchCount
    real(c_float), dimension(*), intent(inout) :: hwork
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_dgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, &
        info_array, batchCount, queue) bind(c, name='magma_dgels_batched')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork, batchCount
    real(c_double), dimension(*), intent(inout) :: hwork
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_cgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, &
        info_array, batchCount, queue) bind(c, name='magma_cgels_batched')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: hwork
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_zgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork, &
        info_array, batchCount, queue) bind(c, name='magma_zgels_batched')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: hwork
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine gemmlib_sgels_batched_strided(trans, m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        info_array, batchCount, queue) bind(c, name='gemmlib_sgels_batched_strided')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine gemmlib_dgels_batched_strided(trans, m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        info_array, batchCount, queue) bind(c, name='gemmlib_dgels_batched_strided')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine gemmlib_cgels_batched_strided(trans, m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        info_array, batchCount, queue) bind(c, name='gemmlib_cgels_batched_strided')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine gemmlib_zgels_batched_strided(trans, m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, &
        info_array, batchCount, queue) bind(c, name='gemmlib_zgels_batched_strided')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, batchCount
    type(c_ptr), value :: dA, dB, info_array, queue
end subroutine
subroutine magma_sgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_sgesv_nopiv_batched')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_dgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_dgesv_nopiv_batched')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_cgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_cgesv_nopiv_batched')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_zgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, &
        batchCount, queue) bind(c, name='magma_zgesv_nopiv_batched')
    import
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dB_array, info_array, queue
end subroutine
subroutine magma_sormqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, &
        work, lwork, info_array, batchCount, queue) bind(c, name='magma_sormqr_batched')
    import
    integer(c_int), value :: side, trans
    integer(c_long_long), intent(inout) :: lwork
    integer(magma_int_t), value :: m, n, k, ldda, lddc, batchCount
    type(c_ptr), value :: dA_array, dtau_array, dC_array, work, info_array, queue
end subroutine
subroutine magma_dormqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, &
        work, lwork, info_array, batchCount, queue) bind(c, name='magma_dormqr_batched')
    import
    integer(c_int), value :: side, trans
    integer(c_long_long), intent(inout) :: lwork
    integer(magma_int_t), value :: m, n, k, ldda, lddc, batchCount
    type(c_ptr), value :: dA_array, dtau_array, dC_array, work, info_array, queue
end subroutine
subroutine magma_cunmqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, &
        work, lwork, info_array, batchCount, queue) bind(c, name='magma_cunmqr_batched')
    import
    integer(c_int), value :: side, trans
    integer(c_long_long), intent(inout) :: lwork
    integer(magma_int_t), value :: m, n, k, ldda, lddc, batchCount
    type(c_ptr), value :: dA_array, dtau_array, dC_array, work, info_array, queue
end subroutine
subroutine magma_zunmqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc, &
        work, lwork, info_array, batchCount, queue) bind(c, name='magma_zunmqr_batched')
    import
    integer(c_int), value :: side, trans
    integer(c_long_long), intent(inout) :: lwork
    integer(magma_int_t), value :: m, n, k, ldda, lddc, batchCount
    type(c_ptr), value :: dA_array, dtau_array, dC_array, work, info_array, queue
end subroutine
