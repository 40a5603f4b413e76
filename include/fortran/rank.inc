! Generated from src/api/description by `make api`; do not edit.
subroutine gemmlib_sgeqp3_batched_strided(m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, &
        stridetau, info_array, batchCount, queue) bind(c, name='gemmlib_sgeqp3_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridejpvt, stridetau, batchCount
    type(c_ptr), value :: dA, djpvt, dtau, info_array, queue
end subroutine
subroutine gemmlib_dgeqp3_batched_strided(m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, &
        stridetau, info_array, batchCount, queue) bind(c, name='gemmlib_dgeqp3_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridejpvt, stridetau, batchCount
    type(c_ptr), value :: dA, djpvt, dtau, info_array, queue
end subroutine
subroutine gemmlib_cgeqp3_batched_strided(m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, &
        stridetau, info_array, batchCount, queue) bind(c, name='gemmlib_cgeqp3_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridejpvt, stridetau, batchCount
    type(c_ptr), value :: dA, djpvt, dtau, info_array, queue
end subroutine
subroutine gemmlib_zgeqp3_batched_strided(m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, &
        stridetau, info_array, batchCount, queue) bind(c, name='gemmlib_zgeqp3_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridejpvt, stridetau, batchCount
    type(c_ptr), value :: dA, djpvt, dtau, info_array, queue
end subroutine
subroutine gemmlib_sgeqrr_batched_strided(m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, &
        stridetau, info_array, batchCount, queue) bind(c, name='gemmlib_sgeqrr_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridejpvt, stridetau, batchCount
    type(c_ptr), value :: dA, djpvt, dtau, info_array, queue
end subroutine
subroutine gemmlib_dgeqrr_batched_strided(m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, &
        stridetau, info_array, batchCount, queue) bind(c, name='gemmlib_dgeqrr_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridejpvt, stridetau, batchCount
    type(c_ptr), value :: dA, djpvt, dtau, info_array, queue
end subroutine
subroutine gemmlib_cgeqrr_batched_strided(m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, &
        stridetau, info_array, batchCount, queue) bind(c, name='gemmlib_cgeqrr_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridejpvt, stridetau, batchCount
    type(c_ptr), value :: dA, djpvt, dtau, info_array, queue
end subroutine
subroutine gemmlib_zgeqrr_batched_strided(m, n, dA, ldda, strideA, djpvt, stridejpvt, dtau, &
        stridetau, info_array, batchCount, queue) bind(c, name='gemmlib_zgeqrr_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, stridejpvt, stridetau, batchCount
    type(c_ptr), value :: dA, djpvt, dtau, info_array, queue
end subroutine
subroutine gemmlib_sgelsy_batched_strided(m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, rcond, &
        rank_array, info_array, batchCount, queue) bind(c, name='gemmlib_sgelsy_batched_strided')
    import
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, batchCount
    real(c_float), value :: rcond
    type(c_ptr), value :: dA, dB, rank_array, info_array, queue
end subroutine
subroutine gemmlib_dgelsy_batched_strided(m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, rcond, &
        rank_array, info_array, batchCount, queue) bind(c, name='gemmlib_dgelsy_batched_strided')
    import
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, batchCount
    real(c_double), value :: rcond
    type(c_ptr), value :: dA, dB, rank_array, info_array, queue
end subroutine
subroutine gemmlib_cgelsy_batched_strided(m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, rcond, &
        rank_array, info_array, batchCount, queue) bind(c, name='gemmlib_cgelsy_batched_strided')
    import
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, batchCount
    real(c_float), value :: rcond
    type(c_ptr), value :: dA, dB, rank_array, info_array, queue
end subroutine
subroutine gemmlib_zgelsy_batched_strided(m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, rcond, &
        rank_array, info_array, batchCount, queue) bind(c, name='gemmlib_zgelsy_batched_strided')
    import
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, batchCount
    real(c_double), value :: rcond
    type(c_ptr), value :: dA, dB, rank_array, info_array, queue
end subroutine
subroutine gemmlib_sgelsd_batched_strided(m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, dS, &
        strideS, rcond, rank_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_sgelsd_batched_strided')
    import
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, strideS, batchCount
    real(c_float), value :: rcond
    type(c_ptr), value :: dA, dB, dS, rank_array, info_array, queue
end subroutine
subroutine gemmlib_dgelsd_batched_strided(m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, dS, &
        strideS, rcond, rank_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dgelsd_batched_strided')
    import
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, strideS, batchCount
    real(c_double), value :: rcond
    type(c_ptr), value :: dA, dB, dS, rank_array, info_array, queue
end subroutine
subroutine gemmlib_cgelsd_batched_strided(m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, dS, &
        strideS, rcond, rank_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_cgelsd_batched_strided')
    import
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, strideS, batchCount
    real(c_float), value :: rcond
    type(c_ptr), value :: dA, dB, dS, rank_array, info_array, queue
end subroutine
subroutine gemmlib_zgelsd_batched_strided(m, n, nrhs, dA, ldda, strideA, dB, lddb, strideB, dS, &
        strideS, rcond, rank_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_zgelsd_batched_strided')
    import
    integer(magma_int_t), value :: m, n, nrhs, ldda, strideA, lddb, strideB, strideS, batchCount
    real(c_double), value :: rcond
    type(c_ptr), value :: dA, dB, dS, rank_array, info_array, queue
end subroutine
subroutine gemmlib_spinv_batched_strided(m, n, dA, ldda, strideA, dX, lddx, strideX, rcond, &
        dRcond, strideR, rank_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_spinv_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, lddx, strideX, strideR, batchCount
    real(c_float), value :: rcond
    type(c_ptr), value :: dA, dX, dRcond, rank_array, info_array, queue
end subroutine
subroutine gemmlib_dpinv_batched_strided(m, n, dA, ldda, strideA, dX, lddx, strideX, rcond, &
        dRcond, strideR, rank_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dpinv_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, lddx, strideX, strideR, batchCount
    real(c_double), value :: rcond
    type(c_ptr), value :: dA, dX, dRcond, rank_array, info_array, queue
end subroutine
subroutine gemmlib_cpinv_batched_strided(m, n, dA, ldda, strideA, dX, lddx, strideX, rcond, &
        dRcond, strideR, rank_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_cpinv_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, lddx, strideX, strideR, batchCount
    real(c_float), value :: rcond
    type(c_ptr), value :: dA, dX, dRcond, rank_array, info_array, queue
end subroutine
subroutine gemmlib_zpinv_batched_strided(m, n, dA, ldda, strideA, dX, lddx, strideX, rcond, &
        dRcond, strideR, rank_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_zpinv_batched_strided')
    import
    integer(magma_int_t), value :: m, n, ldda, strideA, lddx, strideX, strideR, batchCount
    real(c_double), value :: rcond
    type(c_ptr), value :: dA, dX, dRcond, rank_array, info_array, queue
end subroutine
