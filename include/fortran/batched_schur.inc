! Generated from src/api/description by `make api`; do not edit.
subroutine gemmlib_sgeev_batched_strided(jobvl, jobvr, n, dA, ldda, strideA, dWR, dWI, strideW, &
        dVL, lddvl, strideVL, dVR, lddvr, strideVR, info_array, batchCount, &
        queue) bind(c, name='gemmlib_sgeev_batched_strided')
    import
    integer(c_int), value :: jobvl, jobvr
    integer(magma_int_t), value :: n, ldda, strideA, strideW, lddvl, strideVL, lddvr, strideVR, &
        batchCount
    type(c_ptr), value :: dA, dWR, dWI, dVL, dVR, info_array, queue
end subroutine
subroutine gemmlib_dgeev_batched_strided(jobvl, jobvr, n, dA, ldda, strideA, dWR, dWI, strideW, &
        dVL, lddvl, strideVL, dVR, lddvr, strideVR, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dgeev_batched_strided')
    import
    integer(c_int), value :: jobvl, jobvr
    integer(magma_int_t), value :: n, ldda, strideA, strideW, lddvl, strideVL, lddvr, strideVR, &
        batchCount
    type(c_ptr), value :: dA, dWR, dWI, dVL, dVR, info_array, queue
end subroutine
subroutine gemmlib_cgeev_batched_strided(jobvl, jobvr, n, dA, ldda, strideA, dW, strideW, dVL, &
        lddvl, strideVL, dVR, lddvr, strideVR, info_array, batchCount, &
        queue) bind(c, name='gemmlib_cgeev_batched_strided')
    import
    integer(c_int), value :: jobvl, jobvr
    integer(magma_int_t), value :: n, ldda, strideA, strideW, lddvl, strideVL, lddvr, strideVR, &
        batchCount
    type(c_ptr), value :: dA, dW, dVL, dVR, info_array, queue
end subroutine
subroutine gemmlib_zgeev_batched_strided(jobvl, jobvr, n, dA, ldda, strideA, dW, strideW, dVL, &
        lddvl, strideVL, dVR, lddvr, strideVR, info_array, batchCount, &
        queue) bind(c, name='gemmlib_zgeev_batched_strided')
    import
    integer(c_int), value :: jobvl, jobvr
    integer(magma_int_t), value :: n, ldda, strideA, strideW, lddvl, strideVL, lddvr, strideVR, &
        batchCount
    type(c_ptr), value :: dA, dW, dVL, dVR, info_array, queue
end subroutine
subroutine gemmlib_cunpack_geev_batched_strided(n, dWR, dWI, strideWR, dV, lddv, strideV, dW, &
        strideW, dZ, lddz, strideZ, batchCount, &
        queue) bind(c, name='gemmlib_cunpack_geev_batched_strided')
    import
    integer(magma_int_t), value :: n, strideWR, lddv, strideV, strideW, lddz, strideZ, batchCount
    type(c_ptr), value :: dWR, dWI, dV, dW, dZ, queue
end subroutine
subroutine gemmlib_zunpack_geev_batched_strided(n, dWR, dWI, strideWR, dV, lddv, strideV, dW, &
        strideW, dZ, lddz, strideZ, batchCount, &
        queue) bind(c, name='gemmlib_zunpack_geev_batched_strided')
    import
    integer(magma_int_t), value :: n, strideWR, lddv, strideV, strideW, lddz, strideZ, batchCount
    type(c_ptr), value :: dWR, dWI, dV, dW, dZ, queue
end subroutine
subroutine gemmlib_sgees_batched_strided(jobvs, n, dA, ldda, strideA, dWR, dWI, strideW, dVS, &
        lddvs, strideVS, info_array, batchCount, &
        queue) bind(c, name='gemmlib_sgees_batched_strided')
    import
    integer(c_int), value :: jobvs
    integer(magma_int_t), value :: n, ldda, strideA, strideW, lddvs, strideVS, batchCount
    type(c_ptr), value :: dA, dWR, dWI, dVS, info_array, queue
end subroutine
subroutine gemmlib_dgees_batched_strided(jobvs, n, dA, ldda, strideA, dWR, dWI, strideW, dVS, &
        lddvs, strideVS, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dgees_batched_strided')
    import
    integer(c_int), value :: jobvs
    integer(magma_int_t), value :: n, ldda, strideA, strideW, lddvs, strideVS, batchCount
    type(c_ptr), value :: dA, dWR, dWI, dVS, info_array, queue
end subroutine
subroutine gemmlib_cgees_batched_strided(jobvs, n, dA, ldda, strideA, dW, strideW, dVS, lddvs, &
        strideVS, info_array, batchCount, queue) bind(c, name='gemmlib_cgees_batched_strided')
    import
    integer(c_int), value :: jobvs
    integer(magma_int_t), value :: n, ldda, strideA, strideW, lddvs, strideVS, batchCount
    type(c_ptr), value :: dA, dW, dVS, info_array, queue
end subroutine
subroutine gemmlib_zgees_batched_strided(jobvs, n, dA, ldda, strideA, dW, strideW, dVS, lddvs, &
        strideVS, info_array, batchCount, queue) bind(c, name='gemmlib_zgees_batched_strided')
    import
    integer(c_int), value :: jobvs
    integer(magma_int_t), value :: n, ldda, strideA, strideW, lddvs, strideVS, batchCount
    type(c_ptr), value :: dA, dW, dVS, info_array, queue
end subroutine
subroutine gemmlib_strsen_batched_strided(jobvs, n, dSelect, strideS, dT, lddt, strideT, dVS, &
        lddvs, strideVS, sdim_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_strsen_batched_strided')
    import
    integer(c_int), value :: jobvs
    integer(magma_int_t), value :: n, strideS, lddt, strideT, lddvs, strideVS, batchCount
    type(c_ptr), value :: dSelect, dT, dVS, sdim_array, info_array, queue
end subroutine
subroutine gemmlib_dtrsen_batched_strided(jobvs, n, dSelect, strideS, dT, lddt, strideT, dVS, &
        lddvs, strideVS, sdim_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_dtrsen_batched_strided')
    import
    integer(c_int), value :: jobvs
    integer(magma_int_t), value :: n, strideS, lddt, strideT, lddvs, strideVS, batchCount
    type(c_ptr), value :: dSelect, dT, dVS, sdim_array, info_array, queue
end subroutine
subroutine gemmlib_ctrsen_batched_strided(jobvs, n, dSelect, strideS, dT, lddt, strideT, dVS, &
        lddvs, strideVS, sdim_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_ctrsen_batched_strided')
    import
    integer(c_int), value :: jobvs
    integer(magma_int_t), value :: n, strideS, lddt, strideT, lddvs, strideVS, batchCount
    type(c_ptr), value :: dSelect, dT, dVS, sdim_array, info_array, queue
end subroutine
subroutine gemmlib_ztrsen_batched_strided(jobvs, n, dSelect, strideS, dT, lddt, strideT, dVS, &
        lddvs, strideVS, sdim_array, info_array, batchCount, &
        queue) bind(c, name='gemmlib_ztrsen_batched_strided')
    import
    integer(c_int), value :: jobvs
    integer(magma_int_t), value :: n, strideS, lddt, strideT, lddvs, strideVS, batchCount
    type(c_ptr), value :: dSelect, dT, dVS, sdim_array, info_array, queue
end subroutine
