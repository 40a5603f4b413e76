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
subroutine magma_sgetrf_native(m, n, dA, ldda, ipiv, info) bind(c, name='magma_sgetrf_native')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dgetrf_native(m, n, dA, ldda, ipiv, info) bind(c, name='magma_dgetrf_native')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_cgetrf_native(m, n, dA, ldda, ipiv, info) bind(c, name='magma_cgetrf_native')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zgetrf_native(m, n, dA, ldda, ipiv, info) bind(c, name='magma_zgetrf_native')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_sgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, &
        lwork_host, device_work, lwork_device, events, &
        queues) bind(c, name='magma_sgetrf_expert_gpu_work')
    import
    integer(c_int), value :: mode
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, nb, recnb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), dimension(*), intent(in) :: events, queues
    type(c_ptr), value :: dA, device_work
end subroutine
subroutine magma_dgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, &
        lwork_host, device_work, lwork_device, events, &
        queues) bind(c, name='magma_dgetrf_expert_gpu_work')
    import
    integer(c_int), value :: mode
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, nb, recnb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), dimension(*), intent(in) :: events, queues
    type(c_ptr), value :: dA, device_work
end subroutine
subroutine magma_cgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, &
        lwork_host, device_work, lwork_device, events, &
        queues) bind(c, name='magma_cgetrf_expert_gpu_work')
    import
    integer(c_int), value :: mode
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, nb, recnb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), dimension(*), intent(in) :: events, queues
    type(c_ptr), value :: dA, device_work
end subroutine
subroutine magma_zgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work, &
        lwork_host, device_work, lwork_device, events, &
        queues) bind(c, name='magma_zgetrf_expert_gpu_work')
    import
    integer(c_int), value :: mode
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, nb, recnb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), dimension(*), intent(in) :: events, queues
    type(c_ptr), value :: dA, device_work
end subroutine
subroutine magma_sgetrf_nopiv(m, n, A, lda, info) bind(c, name='magma_sgetrf_nopiv')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dgetrf_nopiv(m, n, A, lda, info) bind(c, name='magma_dgetrf_nopiv')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_cgetrf_nopiv(m, n, A, lda, info) bind(c, name='magma_cgetrf_nopiv')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda
end subroutine
subroutine magma_zgetrf_nopiv(m, n, A, lda, info) bind(c, name='magma_zgetrf_nopiv')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda
end subroutine
subroutine magma_sgetrf_nopiv_gpu(m, n, dA, ldda, info) bind(c, name='magma_sgetrf_nopiv_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dgetrf_nopiv_gpu(m, n, dA, ldda, info) bind(c, name='magma_dgetrf_nopiv_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_cgetrf_nopiv_gpu(m, n, dA, ldda, info) bind(c, name='magma_cgetrf_nopiv_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zgetrf_nopiv_gpu(m, n, dA, ldda, info) bind(c, name='magma_zgetrf_nopiv_gpu')
    import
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
subroutine magma_sgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode, &
        host_work, lwork_host, device_work, lwork_device, &
        queue) bind(c, name='magma_sgetrs_expert_gpu_work')
    import
    integer(c_int), value :: trans, mode
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, dB, device_work, queue
end subroutine
subroutine magma_dgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode, &
        host_work, lwork_host, device_work, lwork_device, &
        queue) bind(c, name='magma_dgetrs_expert_gpu_work')
    import
    integer(c_int), value :: trans, mode
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, dB, device_work, queue
end subroutine
subroutine magma_cgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode, &
        host_work, lwork_host, device_work, lwork_device, &
        queue) bind(c, name='magma_cgetrs_expert_gpu_work')
    import
    integer(c_int), value :: trans, mode
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, dB, device_work, queue
end subroutine
subroutine magma_zgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode, &
        host_work, lwork_host, device_work, lwork_device, &
        queue) bind(c, name='magma_zgetrs_expert_gpu_work')
    import
    integer(c_int), value :: trans, mode
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, dB, device_work, queue
end subroutine
subroutine magma_sgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_sgetrs_nopiv_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_dgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_dgetrs_nopiv_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_cgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_cgetrs_nopiv_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_zgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_zgetrs_nopiv_gpu')
    import
    integer(c_int), value :: trans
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
subroutine magma_sgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_sgesv_nopiv_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_dgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_dgesv_nopiv_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_cgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_cgesv_nopiv_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_zgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_zgesv_nopiv_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_sgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, &
        info) bind(c, name='magma_sgetri_gpu')
    import
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, lwork
    type(c_ptr), value :: dA, dwork
end subroutine
subroutine magma_dgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, &
        info) bind(c, name='magma_dgetri_gpu')
    import
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, lwork
    type(c_ptr), value :: dA, dwork
end subroutine
subroutine magma_cgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, &
        info) bind(c, name='magma_cgetri_gpu')
    import
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, lwork
    type(c_ptr), value :: dA, dwork
end subroutine
subroutine magma_zgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, &
        info) bind(c, name='magma_zgetri_gpu')
    import
    integer(magma_int_t), dimension(*), intent(in) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, lwork
    type(c_ptr), value :: dA, dwork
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
function magma_get_sgetri_nb(n) bind(c, name='magma_get_sgetri_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_sgetri_nb
end function
function magma_get_dgetri_nb(n) bind(c, name='magma_get_dgetri_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_dgetri_nb
end function
function magma_get_cgetri_nb(n) bind(c, name='magma_get_cgetri_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_cgetri_nb
end function
function magma_get_zgetri_nb(n) bind(c, name='magma_get_zgetri_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_zgetri_nb
end function
