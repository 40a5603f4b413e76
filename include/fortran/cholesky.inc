! Generated from src/api/description by `make api`; do not edit.
subroutine magma_spotrf(uplo, n, A, lda, info) bind(c, name='magma_spotrf')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dpotrf(uplo, n, A, lda, info) bind(c, name='magma_dpotrf')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_cpotrf(uplo, n, A, lda, info) bind(c, name='magma_cpotrf')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
end subroutine
subroutine magma_zpotrf(uplo, n, A, lda, info) bind(c, name='magma_zpotrf')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
end subroutine
subroutine magma_spotrf_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_spotrf_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dpotrf_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_dpotrf_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_cpotrf_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_cpotrf_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zpotrf_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_zpotrf_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_spotrf_native(uplo, n, dA, ldda, info) bind(c, name='magma_spotrf_native')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dpotrf_native(uplo, n, dA, ldda, info) bind(c, name='magma_dpotrf_native')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_cpotrf_native(uplo, n, dA, ldda, info) bind(c, name='magma_cpotrf_native')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zpotrf_native(uplo, n, dA, ldda, info) bind(c, name='magma_zpotrf_native')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_spotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, &
        lwork_host, device_work, lwork_device, events, &
        queues) bind(c, name='magma_spotrf_expert_gpu_work')
    import
    integer(c_int), value :: uplo, mode
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, nb, recnb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), dimension(*), intent(in) :: events, queues
    type(c_ptr), value :: dA, device_work
end subroutine
subroutine magma_dpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, &
        lwork_host, device_work, lwork_device, events, &
        queues) bind(c, name='magma_dpotrf_expert_gpu_work')
    import
    integer(c_int), value :: uplo, mode
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, nb, recnb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), dimension(*), intent(in) :: events, queues
    type(c_ptr), value :: dA, device_work
end subroutine
subroutine magma_cpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, &
        lwork_host, device_work, lwork_device, events, &
        queues) bind(c, name='magma_cpotrf_expert_gpu_work')
    import
    integer(c_int), value :: uplo, mode
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, nb, recnb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), dimension(*), intent(in) :: events, queues
    type(c_ptr), value :: dA, device_work
end subroutine
subroutine magma_zpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work, &
        lwork_host, device_work, lwork_device, events, &
        queues) bind(c, name='magma_zpotrf_expert_gpu_work')
    import
    integer(c_int), value :: uplo, mode
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, nb, recnb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), dimension(*), intent(in) :: events, queues
    type(c_ptr), value :: dA, device_work
end subroutine
subroutine magma_spotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_spotrs_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_dpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_dpotrs_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_cpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_cpotrs_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_zpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_zpotrs_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_spotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, &
        lwork_host, device_work, lwork_device, queue) bind(c, name='magma_spotrs_expert_gpu_work')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, dB, device_work, queue
end subroutine
subroutine magma_dpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, &
        lwork_host, device_work, lwork_device, queue) bind(c, name='magma_dpotrs_expert_gpu_work')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, dB, device_work, queue
end subroutine
subroutine magma_cpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, &
        lwork_host, device_work, lwork_device, queue) bind(c, name='magma_cpotrs_expert_gpu_work')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, dB, device_work, queue
end subroutine
subroutine magma_zpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, &
        lwork_host, device_work, lwork_device, queue) bind(c, name='magma_zpotrs_expert_gpu_work')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, dB, device_work, queue
end subroutine
subroutine magma_sposv(uplo, n, nrhs, A, lda, B, ldb, info) bind(c, name='magma_sposv')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
    real(c_float), dimension(*), intent(inout) :: A, B
end subroutine
subroutine magma_dposv(uplo, n, nrhs, A, lda, B, ldb, info) bind(c, name='magma_dposv')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
    real(c_double), dimension(*), intent(inout) :: A, B
end subroutine
subroutine magma_cposv(uplo, n, nrhs, A, lda, B, ldb, info) bind(c, name='magma_cposv')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, B
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
end subroutine
subroutine magma_zposv(uplo, n, nrhs, A, lda, B, ldb, info) bind(c, name='magma_zposv')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, B
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, lda, ldb
end subroutine
subroutine magma_sposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_sposv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_dposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_dposv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_cposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_cposv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_zposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_zposv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_spotri(uplo, n, A, lda, info) bind(c, name='magma_spotri')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dpotri(uplo, n, A, lda, info) bind(c, name='magma_dpotri')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_cpotri(uplo, n, A, lda, info) bind(c, name='magma_cpotri')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
end subroutine
subroutine magma_zpotri(uplo, n, A, lda, info) bind(c, name='magma_zpotri')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
end subroutine
subroutine magma_spotri_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_spotri_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dpotri_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_dpotri_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_cpotri_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_cpotri_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zpotri_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_zpotri_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_strtri(uplo, diag, n, A, lda, info) bind(c, name='magma_strtri')
    import
    integer(c_int), value :: uplo, diag
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dtrtri(uplo, diag, n, A, lda, info) bind(c, name='magma_dtrtri')
    import
    integer(c_int), value :: uplo, diag
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_ctrtri(uplo, diag, n, A, lda, info) bind(c, name='magma_ctrtri')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo, diag
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
end subroutine
subroutine magma_ztrtri(uplo, diag, n, A, lda, info) bind(c, name='magma_ztrtri')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo, diag
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
end subroutine
subroutine magma_strtri_gpu(uplo, diag, n, dA, ldda, info) bind(c, name='magma_strtri_gpu')
    import
    integer(c_int), value :: uplo, diag
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dtrtri_gpu(uplo, diag, n, dA, ldda, info) bind(c, name='magma_dtrtri_gpu')
    import
    integer(c_int), value :: uplo, diag
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_ctrtri_gpu(uplo, diag, n, dA, ldda, info) bind(c, name='magma_ctrtri_gpu')
    import
    integer(c_int), value :: uplo, diag
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_ztrtri_gpu(uplo, diag, n, dA, ldda, info) bind(c, name='magma_ztrtri_gpu')
    import
    integer(c_int), value :: uplo, diag
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_slauum(uplo, n, A, lda, info) bind(c, name='magma_slauum')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dlauum(uplo, n, A, lda, info) bind(c, name='magma_dlauum')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_clauum(uplo, n, A, lda, info) bind(c, name='magma_clauum')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
end subroutine
subroutine magma_zlauum(uplo, n, A, lda, info) bind(c, name='magma_zlauum')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda
end subroutine
subroutine magma_slauum_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_slauum_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dlauum_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_dlauum_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_clauum_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_clauum_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zlauum_gpu(uplo, n, dA, ldda, info) bind(c, name='magma_zlauum_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda
    type(c_ptr), value :: dA
end subroutine
function magma_get_spotrf_nb(n) bind(c, name='magma_get_spotrf_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_spotrf_nb
end function
function magma_get_dpotrf_nb(n) bind(c, name='magma_get_dpotrf_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_dpotrf_nb
end function
function magma_get_cpotrf_nb(n) bind(c, name='magma_get_cpotrf_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_cpotrf_nb
end function
function magma_get_zpotrf_nb(n) bind(c, name='magma_get_zpotrf_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_zpotrf_nb
end function
