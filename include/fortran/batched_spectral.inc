! Generated from src/api/description by `make api`; do not edit.
subroutine gemmlib_ssyev_batched(jobz, uplo, n, dA_array, ldda, dW_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_ssyev_batched')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: n, ldda, batchCount
    type(c_ptr), value :: dA_array, dW_array, info_array, queue
end subroutine
subroutine gemmlib_dsyev_batched(jobz, uplo, n, dA_array, ldda, dW_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dsyev_batched')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: n, ldda, batchCount
    type(c_ptr), value :: dA_array, dW_array, info_array, queue
end subroutine
subroutine gemmlib_cheev_batched(jobz, uplo, n, dA_array, ldda, dW_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_cheev_batched')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: n, ldda, batchCount
    type(c_ptr), value :: dA_array, dW_array, info_array, queue
end subroutine
subroutine gemmlib_zheev_batched(jobz, uplo, n, dA_array, ldda, dW_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_zheev_batched')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: n, ldda, batchCount
    type(c_ptr), value :: dA_array, dW_array, info_array, queue
end subroutine
subroutine gemmlib_ssyev_batched_strided(jobz, uplo, n, dA, ldda, strideA, dW, strideW, &
        info_array, batchCount, queue) bind(c, name='gemmlib_ssyev_batched_strided')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: n, ldda, strideA, strideW, batchCount
    type(c_ptr), value :: dA, dW, info_array, queue
end subroutine
subroutine gemmlib_dsyev_batched_strided(jobz, uplo, n, dA, ldda, strideA, dW, strideW, &
        info_array, batchCount, queue) bind(c, name='gemmlib_dsyev_batched_strided')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: n, ldda, strideA, strideW, batchCount
    type(c_ptr), value :: dA, dW, info_array, queue
end subroutine
subroutine gemmlib_cheev_batched_strided(jobz, uplo, n, dA, ldda, strideA, dW, strideW, &
        info_array, batchCount, queue) bind(c, name='gemmlib_cheev_batched_strided')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: n, ldda, strideA, strideW, batchCount
    type(c_ptr), value :: dA, dW, info_array, queue
end subroutine
subroutine gemmlib_zheev_batched_strided(jobz, uplo, n, dA, ldda, strideA, dW, strideW, &
        info_array, batchCount, queue) bind(c, name='gemmlib_zheev_batched_strided')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: n, ldda, strideA, strideW, batchCount
    type(c_ptr), value :: dA, dW, info_array, queue
end subroutine
subroutine gemmlib_ssygv_batched_strided(itype, jobz, uplo, n, dA, ldda, strideA, dB, lddb, &
        strideB, dW, strideW, info_array, batchCount, &
        queue) bind(c, name='gemmlib_ssygv_batched_strided')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: itype, n, ldda, strideA, lddb, strideB, strideW, batchCount
    type(c_ptr), value :: dA, dB, dW, info_array, queue
end subroutine
subroutine gemmlib_dsygv_batched_strided(itype, jobz, uplo, n, dA, ldda, strideA, dB, lddb, &
        strideB, dW, strideW, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dsygv_batched_strided')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: itype, n, ldda, strideA, lddb, strideB, strideW, batchCount
    type(c_ptr), value :: dA, dB, dW, info_array, queue
end subroutine
subroutine gemmlib_chegv_batched_strided(itype, jobz, uplo, n, dA, ldda, strideA, dB, lddb, &
        strideB, dW, strideW, info_array, batchCount, &
        queue) bind(c, name='gemmlib_chegv_batched_strided')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: itype, n, ldda, strideA, lddb, strideB, strideW, batchCount
    type(c_ptr), value :: dA, dB, dW, info_array, queue
end subroutine
subroutine gemmlib_zhegv_batched_strided(itype, jobz, uplo, n, dA, ldda, strideA, dB, lddb, &
        strideB, dW, strideW, info_array, batchCount, &
        queue) bind(c, name='gemmlib_zhegv_batched_strided')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), value :: itype, n, ldda, strideA, lddb, strideB, strideW, batchCount
    type(c_ptr), value :: dA, dB, dW, info_array, queue
end subroutine
subroutine gemmlib_sgesvd_batched(jobz, m, n, dA_array, ldda, dS_array, dU_array, lddu, dVT_array, &
        lddvt, info_array, batchCount, queue) bind(c, name='gemmlib_sgesvd_batched')
    import
    integer(c_int), value :: jobz
    integer(magma_int_t), value :: m, n, ldda, lddu, lddvt, batchCount
    type(c_ptr), value :: dA_array, dS_array, dU_array, dVT_array, info_array, queue
end subroutine
subroutine gemmlib_dgesvd_batched(jobz, m, n, dA_array, ldda, dS_array, dU_array, lddu, dVT_array, &
        lddvt, info_array, batchCount, queue) bind(c, name='gemmlib_dgesvd_batched')
    import
    integer(c_int), value :: jobz
    integer(magma_int_t), value :: m, n, ldda, lddu, lddvt, batchCount
    type(c_ptr), value :: dA_array, dS_array, dU_array, dVT_array, info_array, queue
end subroutine
subroutine gemmlib_cgesvd_batched(jobz, m, n, dA_array, ldda, dS_array, dU_array, lddu, dVT_array, &
        lddvt, info_array, batchCount, queue) bind(c, name='gemmlib_cgesvd_batched')
    import
    integer(c_int), value :: jobz
    integer(magma_int_t), value :: m, n, ldda, lddu, lddvt, batchCount
    type(c_ptr), value :: dA_array, dS_array, dU_array, dVT_array, info_array, queue
end subroutine
subroutine gemmlib_zgesvd_batched(jobz, m, n, dA_array, ldda, dS_array, dU_array, lddu, dVT_array, &
        lddvt, info_array, batchCount, queue) bind(c, name='gemmlib_zgesvd_batched')
    import
    integer(c_int), value :: jobz
    integer(magma_int_t), value :: m, n, ldda, lddu, lddvt, batchCount
    type(c_ptr), value :: dA_array, dS_array, dU_array, dVT_array, info_array, queue
end subroutine
subroutine gemmlib_sgesvd_batched_strided(jobz, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, &
        strideU, dVT, lddvt, strideVT, info_array, batchCount, &
        queue) bind(c, name='gemmlib_sgesvd_batched_strided')
    import
    integer(c_int), value :: jobz
    integer(magma_int_t), value :: m, n, ldda, strideA, strideS, lddu, strideU, lddvt, strideVT, &
        batchCount
    type(c_ptr), value :: dA, dS, dU, dVT, info_array, queue
end subroutine
subroutine gemmlib_dgesvd_batched_strided(jobz, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, &
        strideU, dVT, lddvt, strideVT, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dgesvd_batched_strided')
    import
    integer(c_int), value :: jobz
    integer(magma_int_t), value :: m, n, ldda, strideA, strideS, lddu, strideU, lddvt, strideVT, &
        batchCount
    type(c_ptr), value :: dA, dS, dU, dVT, info_array, queue
end subroutine
subroutine gemmlib_cgesvd_batched_strided(jobz, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, &
        strideU, dVT, lddvt, strideVT, info_array, batchCount, &
        queue) bind(c, name='gemmlib_cgesvd_batched_strided')
    import
    integer(c_int), value :: jobz
    integer(magma_int_t), value :: m, n, ldda, strideA, strideS, lddu, strideU, lddvt, strideVT, &
        batchCount
    type(c_ptr), value :: dA, dS, dU, dVT, info_array, queue
end subroutine
subroutine gemmlib_zgesvd_batched_strided(jobz, m, n, dA, ldda, strideA, dS, strideS, dU, lddu, &
        strideU, dVT, lddvt, strideVT, info_array, batchCount, &
        queue) bind(c, name='gemmlib_zgesvd_batched_strided')
    import
    integer(c_int), value :: jobz
    integer(magma_int_t), value :: m, n, ldda, strideA, strideS, lddu, strideU, lddvt, strideVT, &
        batchCount
    type(c_ptr), value :: dA, dS, dU, dVT, info_array, queue
end subroutine
subroutine magma_sgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, &
        dV_array, lddv, info_array, batchCount, queue) bind(c, name='magma_sgesvj_batched')
    import
    integer(c_int), value :: jobu, jobv
    integer(magma_int_t), value :: m, n, ldda, lddu, lddv, batchCount
    type(c_ptr), value :: dA_array, dS_array, dU_array, dV_array, info_array, queue
end subroutine
subroutine magma_dgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, &
        dV_array, lddv, info_array, batchCount, queue) bind(c, name='magma_dgesvj_batched')
    import
    integer(c_int), value :: jobu, jobv
    integer(magma_int_t), value :: m, n, ldda, lddu, lddv, batchCount
    type(c_ptr), value :: dA_array, dS_array, dU_array, dV_array, info_array, queue
end subroutine
subroutine magma_cgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, &
        dV_array, lddv, info_array, batchCount, queue) bind(c, name='magma_cgesvj_batched')
    import
    integer(c_int), value :: jobu, jobv
    integer(magma_int_t), value :: m, n, ldda, lddu, lddv, batchCount
    type(c_ptr), value :: dA_array, dS_array, dU_array, dV_array, info_array, queue
end subroutine
subroutine magma_zgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, &
        dV_array, lddv, info_array, batchCount, queue) bind(c, name='magma_zgesvj_batched')
    import
    integer(c_int), value :: jobu, jobv
    integer(magma_int_t), value :: m, n, ldda, lddu, lddv, batchCount
    type(c_ptr), value :: dA_array, dS_array, dU_array, dV_array, info_array, queue
end subroutine
subroutine magma_sgesvj_batched_strided(jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, &
        lddu, strideU, dV, lddv, strideV, info_array, batchCount, &
        queue) bind(c, name='magma_sgesvj_batched_strided')
    import
    integer(c_int), value :: jobu, jobv
    integer(magma_int_t), value :: m, n, ldda, strideA, strideS, lddu, strideU, lddv, strideV, &
        batchCount
    type(c_ptr), value :: dA, dS, dU, dV, info_array, queue
end subroutine
subroutine magma_dgesvj_batched_strided(jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, &
        lddu, strideU, dV, lddv, strideV, info_array, batchCount, &
        queue) bind(c, name='magma_dgesvj_batched_strided')
    import
    integer(c_int), value :: jobu, jobv
    integer(magma_int_t), value :: m, n, ldda, strideA, strideS, lddu, strideU, lddv, strideV, &
        batchCount
    type(c_ptr), value :: dA, dS, dU, dV, info_array, queue
end subroutine
subroutine magma_cgesvj_batched_strided(jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, &
        lddu, strideU, dV, lddv, strideV, info_array, batchCount, &
        queue) bind(c, name='magma_cgesvj_batched_strided')
    import
    integer(c_int), value :: jobu, jobv
    integer(magma_int_t), value :: m, n, ldda, strideA, strideS, lddu, strideU, lddv, strideV, &
        batchCount
    type(c_ptr), value :: dA, dS, dU, dV, info_array, queue
end subroutine
subroutine magma_zgesvj_batched_strided(jobu, jobv, m, n, dA, ldda, strideA, dS, strideS, dU, &
        lddu, strideU, dV, lddv, strideV, info_array, batchCount, &
        queue) bind(c, name='magma_zgesvj_batched_strided')
    import
    integer(c_int), value :: jobu, jobv
    integer(magma_int_t), value :: m, n, ldda, strideA, strideS, lddu, strideU, lddv, strideV, &
        batchCount
    type(c_ptr), value :: dA, dS, dU, dV, info_array, queue
end subroutine
