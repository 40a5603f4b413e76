! Generated from src/api/description by `make api`; do not edit.
subroutine magma_sgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magma_sgbtrf_native')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, kl, ku, lddab
    type(c_ptr), value :: dAB, dipiv
end subroutine
subroutine magma_dgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magma_dgbtrf_native')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, kl, ku, lddab
    type(c_ptr), value :: dAB, dipiv
end subroutine
subroutine magma_cgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magma_cgbtrf_native')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, kl, ku, lddab
    type(c_ptr), value :: dAB, dipiv
end subroutine
subroutine magma_zgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, &
        info) bind(c, name='magma_zgbtrf_native')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, kl, ku, lddab
    type(c_ptr), value :: dAB, dipiv
end subroutine
subroutine magma_sgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magma_sgbsv_native')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dipiv, dB
end subroutine
subroutine magma_dgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magma_dgbsv_native')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dipiv, dB
end subroutine
subroutine magma_cgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magma_cgbsv_native')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dipiv, dB
end subroutine
subroutine magma_zgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, &
        info) bind(c, name='magma_zgbsv_native')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dipiv, dB
end subroutine
subroutine magma_sgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, &
        batchCount, queue) bind(c, name='magma_sgbtrf_batched')
    import
    integer(magma_int_t), value :: m, n, kl, ku, lddab, batchCount
    type(c_ptr), value :: dAB_array, dipiv_array, info_array, queue
end subroutine
subroutine magma_dgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, &
        batchCount, queue) bind(c, name='magma_dgbtrf_batched')
    import
    integer(magma_int_t), value :: m, n, kl, ku, lddab, batchCount
    type(c_ptr), value :: dAB_array, dipiv_array, info_array, queue
end subroutine
subroutine magma_cgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, &
        batchCount, queue) bind(c, name='magma_cgbtrf_batched')
    import
    integer(magma_int_t), value :: m, n, kl, ku, lddab, batchCount
    type(c_ptr), value :: dAB_array, dipiv_array, info_array, queue
end subroutine
subroutine magma_zgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, &
        batchCount, queue) bind(c, name='magma_zgbtrf_batched')
    import
    integer(magma_int_t), value :: m, n, kl, ku, lddab, batchCount
    type(c_ptr), value :: dAB_array, dipiv_array, info_array, queue
end subroutine
subroutine magma_sgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        info_array, batchCount, queue) bind(c, name='magma_sgbsv_batched')
    import
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine magma_dgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        info_array, batchCount, queue) bind(c, name='magma_dgbsv_batched')
    import
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine magma_cgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        info_array, batchCount, queue) bind(c, name='magma_cgbsv_batched')
    import
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine magma_zgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, &
        info_array, batchCount, queue) bind(c, name='magma_zgbsv_batched')
    import
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine magma_sgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
        info_array, batchCount, queue) bind(c, name='magma_sgbtrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, kl, ku, lddab, strideAB, stride_piv, batchCount
    type(c_ptr), value :: dAB, dipiv, info_array, queue
end subroutine
subroutine magma_dgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
        info_array, batchCount, queue) bind(c, name='magma_dgbtrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, kl, ku, lddab, strideAB, stride_piv, batchCount
    type(c_ptr), value :: dAB, dipiv, info_array, queue
end subroutine
subroutine magma_cgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
        info_array, batchCount, queue) bind(c, name='magma_cgbtrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, kl, ku, lddab, strideAB, stride_piv, batchCount
    type(c_ptr), value :: dAB, dipiv, info_array, queue
end subroutine
subroutine magma_zgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv, &
        info_array, batchCount, queue) bind(c, name='magma_zgbtrf_batched_strided')
    import
    integer(magma_int_t), value :: m, n, kl, ku, lddab, strideAB, stride_piv, batchCount
    type(c_ptr), value :: dAB, dipiv, info_array, queue
end subroutine
subroutine magma_sgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, &
        lddb, strideB, info_array, batchCount, queue) bind(c, name='magma_sgbsv_batched_strided')
    import
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, strideA, stride_piv, lddb, strideB, &
        batchCount
    type(c_ptr), value :: dA, dipiv, dB, info_array, queue
end subroutine
subroutine magma_dgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, &
        lddb, strideB, info_array, batchCount, queue) bind(c, name='magma_dgbsv_batched_strided')
    import
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, strideA, stride_piv, lddb, strideB, &
        batchCount
    type(c_ptr), value :: dA, dipiv, dB, info_array, queue
end subroutine
subroutine magma_cgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, &
        lddb, strideB, info_array, batchCount, queue) bind(c, name='magma_cgbsv_batched_strided')
    import
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, strideA, stride_piv, lddb, strideB, &
        batchCount
    type(c_ptr), value :: dA, dipiv, dB, info_array, queue
end subroutine
subroutine magma_zgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, &
        lddb, strideB, info_array, batchCount, queue) bind(c, name='magma_zgbsv_batched_strided')
    import
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, strideA, stride_piv, lddb, strideB, &
        batchCount
    type(c_ptr), value :: dA, dipiv, dB, info_array, queue
end subroutine
subroutine magma_sgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, &
        lddb, info_array, batchCount, queue) bind(c, name='magma_sgbtrs_batched')
    import
    integer(c_int), value :: transA
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine magma_dgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, &
        lddb, info_array, batchCount, queue) bind(c, name='magma_dgbtrs_batched')
    import
    integer(c_int), value :: transA
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine magma_cgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, &
        lddb, info_array, batchCount, queue) bind(c, name='magma_cgbtrs_batched')
    import
    integer(c_int), value :: transA
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine magma_zgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, &
        lddb, info_array, batchCount, queue) bind(c, name='magma_zgbtrs_batched')
    import
    integer(c_int), value :: transA
    integer(magma_int_t), value :: n, kl, ku, nrhs, ldda, lddb, batchCount
    type(c_ptr), value :: dA_array, dipiv_array, dB_array, info_array, queue
end subroutine
subroutine gemmlib_spbsv_batched_strided(uplo, n, kd, nrhs, dAB, lddab, strideAB, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_spbsv_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, kd, nrhs, lddab, strideAB, lddb, strideB, batchCount
    type(c_ptr), value :: dAB, dB, info_array, queue
end subroutine
subroutine gemmlib_dpbsv_batched_strided(uplo, n, kd, nrhs, dAB, lddab, strideAB, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_dpbsv_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, kd, nrhs, lddab, strideAB, lddb, strideB, batchCount
    type(c_ptr), value :: dAB, dB, info_array, queue
end subroutine
subroutine gemmlib_cpbsv_batched_strided(uplo, n, kd, nrhs, dAB, lddab, strideAB, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_cpbsv_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, kd, nrhs, lddab, strideAB, lddb, strideB, batchCount
    type(c_ptr), value :: dAB, dB, info_array, queue
end subroutine
subroutine gemmlib_zpbsv_batched_strided(uplo, n, kd, nrhs, dAB, lddab, strideAB, dB, lddb, &
        strideB, info_array, batchCount, queue) bind(c, name='gemmlib_zpbsv_batched_strided')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), value :: n, kd, nrhs, lddab, strideAB, lddb, strideB, batchCount
    type(c_ptr), value :: dAB, dB, info_array, queue
end subroutine
subroutine gemmlib_sgtsv_batched_strided(n, nrhs, dDL, strideDL, dD, strideD, dDU, strideDU, dB, &
        lddb, strideB, info_array, batchCount, &
        queue) bind(c, name='gemmlib_sgtsv_batched_strided')
    import
    integer(magma_int_t), value :: n, nrhs, strideDL, strideD, strideDU, lddb, strideB, batchCount
    type(c_ptr), value :: dDL, dD, dDU, dB, info_array, queue
end subroutine
subroutine gemmlib_dgtsv_batched_strided(n, nrhs, dDL, strideDL, dD, strideD, dDU, strideDU, dB, &
        lddb, strideB, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dgtsv_batched_strided')
    import
    integer(magma_int_t), value :: n, nrhs, strideDL, strideD, strideDU, lddb, strideB, batchCount
    type(c_ptr), value :: dDL, dD, dDU, dB, info_array, queue
end subroutine
subroutine gemmlib_cgtsv_batched_strided(n, nrhs, dDL, strideDL, dD, strideD, dDU, strideDU, dB, &
        lddb, strideB, info_array, batchCount, &
        queue) bind(c, name='gemmlib_cgtsv_batched_strided')
    import
    integer(magma_int_t), value :: n, nrhs, strideDL, strideD, strideDU, lddb, strideB, batchCount
    type(c_ptr), value :: dDL, dD, dDU, dB, info_array, queue
end subroutine
subroutine gemmlib_zgtsv_batched_strided(n, nrhs, dDL, strideDL, dD, strideD, dDU, strideDU, dB, &
        lddb, strideB, info_array, batchCount, &
        queue) bind(c, name='gemmlib_zgtsv_batched_strided')
    import
    integer(magma_int_t), value :: n, nrhs, strideDL, strideD, strideDU, lddb, strideB, batchCount
    type(c_ptr), value :: dDL, dD, dDU, dB, info_array, queue
end subroutine
