! Generated from src/api/description by `make api`; do not edit.
subroutine magma_sgeqrf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_sgeqrf')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_float), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_dgeqrf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_dgeqrf')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_double), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_cgeqrf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_cgeqrf')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
end subroutine
subroutine magma_zgeqrf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_zgeqrf')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
end subroutine
subroutine magma_sgeqrf_ooc(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_sgeqrf_ooc')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_float), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_dgeqrf_ooc(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_dgeqrf_ooc')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_double), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_cgeqrf_ooc(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_cgeqrf_ooc')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
end subroutine
subroutine magma_zgeqrf_ooc(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_zgeqrf_ooc')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
end subroutine
subroutine magma_sgeqrf2_gpu(m, n, dA, ldda, tau, info) bind(c, name='magma_sgeqrf2_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    real(c_float), dimension(*), intent(inout) :: tau
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dgeqrf2_gpu(m, n, dA, ldda, tau, info) bind(c, name='magma_dgeqrf2_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    real(c_double), dimension(*), intent(inout) :: tau
    type(c_ptr), value :: dA
end subroutine
subroutine magma_cgeqrf2_gpu(m, n, dA, ldda, tau, info) bind(c, name='magma_cgeqrf2_gpu')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: tau
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zgeqrf2_gpu(m, n, dA, ldda, tau, info) bind(c, name='magma_zgeqrf2_gpu')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: tau
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA
end subroutine
subroutine magma_sgeqrf_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magma_sgeqrf_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    real(c_float), dimension(*), intent(inout) :: tau
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_dgeqrf_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magma_dgeqrf_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    real(c_double), dimension(*), intent(inout) :: tau
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_cgeqrf_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magma_cgeqrf_gpu')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: tau
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_zgeqrf_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magma_zgeqrf_gpu')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: tau
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_sgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magma_sgeqrf3_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    real(c_float), dimension(*), intent(inout) :: tau
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_dgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magma_dgeqrf3_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    real(c_double), dimension(*), intent(inout) :: tau
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_cgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magma_cgeqrf3_gpu')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: tau
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_zgeqrf3_gpu(m, n, dA, ldda, tau, dT, info) bind(c, name='magma_zgeqrf3_gpu')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: tau
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_sgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, &
        info) bind(c, name='magma_sgeqrs_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork
    real(c_float), dimension(*), intent(in) :: tau
    real(c_float), dimension(*), intent(inout) :: hwork
    type(c_ptr), value :: dA, dT, dB
end subroutine
subroutine magma_dgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, &
        info) bind(c, name='magma_dgeqrs_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork
    real(c_double), dimension(*), intent(in) :: tau
    real(c_double), dimension(*), intent(inout) :: hwork
    type(c_ptr), value :: dA, dT, dB
end subroutine
subroutine magma_cgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, &
        info) bind(c, name='magma_cgeqrs_gpu')
    import
    complex(c_float_complex), dimension(*), intent(in) :: tau
    complex(c_float_complex), dimension(*), intent(inout) :: hwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork
    type(c_ptr), value :: dA, dT, dB
end subroutine
subroutine magma_zgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, &
        info) bind(c, name='magma_zgeqrs_gpu')
    import
    complex(c_double_complex), dimension(*), intent(in) :: tau
    complex(c_double_complex), dimension(*), intent(inout) :: hwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork
    type(c_ptr), value :: dA, dT, dB
end subroutine
subroutine magma_sgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magma_sgels')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, lda, ldb, lwork
    real(c_float), dimension(*), intent(inout) :: A, B, hwork
end subroutine
subroutine magma_dgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magma_dgels')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, lda, ldb, lwork
    real(c_double), dimension(*), intent(inout) :: A, B, hwork
end subroutine
subroutine magma_cgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magma_cgels')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, B, hwork
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, lda, ldb, lwork
end subroutine
subroutine magma_zgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, &
        info) bind(c, name='magma_zgels')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, B, hwork
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, lda, ldb, lwork
end subroutine
subroutine magma_sgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, &
        info) bind(c, name='magma_sgels_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork
    real(c_float), dimension(*), intent(inout) :: hwork
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_dgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, &
        info) bind(c, name='magma_dgels_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork
    real(c_double), dimension(*), intent(inout) :: hwork
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_cgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, &
        info) bind(c, name='magma_cgels_gpu')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: hwork
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_zgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, &
        info) bind(c, name='magma_zgels_gpu')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: hwork
    integer(c_int), value :: trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, nrhs, ldda, lddb, lwork
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_sgelqf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_sgelqf')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_float), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_dgelqf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_dgelqf')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_double), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_cgelqf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_cgelqf')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
end subroutine
subroutine magma_zgelqf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_zgelqf')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
end subroutine
subroutine magma_sgelqf_gpu(m, n, dA, ldda, tau, work, lwork, &
        info) bind(c, name='magma_sgelqf_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lwork
    real(c_float), dimension(*), intent(inout) :: tau, work
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dgelqf_gpu(m, n, dA, ldda, tau, work, lwork, &
        info) bind(c, name='magma_dgelqf_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lwork
    real(c_double), dimension(*), intent(inout) :: tau, work
    type(c_ptr), value :: dA
end subroutine
subroutine magma_cgelqf_gpu(m, n, dA, ldda, tau, work, lwork, &
        info) bind(c, name='magma_cgelqf_gpu')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lwork
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zgelqf_gpu(m, n, dA, ldda, tau, work, lwork, &
        info) bind(c, name='magma_zgelqf_gpu')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lwork
    type(c_ptr), value :: dA
end subroutine
subroutine magma_sgeqp3(m, n, A, lda, jpvt, tau, work, lwork, info) bind(c, name='magma_sgeqp3')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_float), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_dgeqp3(m, n, A, lda, jpvt, tau, work, lwork, info) bind(c, name='magma_dgeqp3')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_double), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_cgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, &
        info) bind(c, name='magma_cgeqp3')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_float), dimension(*), intent(in) :: rwork
end subroutine
subroutine magma_zgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, &
        info) bind(c, name='magma_zgeqp3')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_double), dimension(*), intent(in) :: rwork
end subroutine
subroutine magma_sgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magma_sgeqp3_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lwork
    type(c_ptr), value :: dA, tau, dwork
end subroutine
subroutine magma_dgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, &
        info) bind(c, name='magma_dgeqp3_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lwork
    type(c_ptr), value :: dA, tau, dwork
end subroutine
subroutine magma_cgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magma_cgeqp3_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lwork
    real(c_float), dimension(*), intent(in) :: rwork
    type(c_ptr), value :: dA, tau, dwork
end subroutine
subroutine magma_zgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, &
        info) bind(c, name='magma_zgeqp3_gpu')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lwork
    real(c_double), dimension(*), intent(in) :: rwork
    type(c_ptr), value :: dA, tau, dwork
end subroutine
subroutine magma_sgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, &
        device_work, lwork_device, info, queue) bind(c, name='magma_sgeqp3_expert_gpu_work')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, tau, device_work, queue
end subroutine
subroutine magma_dgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, &
        device_work, lwork_device, info, queue) bind(c, name='magma_dgeqp3_expert_gpu_work')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, tau, device_work, queue
end subroutine
subroutine magma_cgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, &
        device_work, lwork_device, info, queue) bind(c, name='magma_cgeqp3_expert_gpu_work')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, tau, device_work, queue
end subroutine
subroutine magma_zgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, &
        device_work, lwork_device, info, queue) bind(c, name='magma_zgeqp3_expert_gpu_work')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: jpvt
    integer(magma_int_t), intent(inout) :: lwork_host, lwork_device
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda
    type(*), dimension(*), intent(in) :: host_work
    type(c_ptr), value :: dA, tau, device_work, queue
end subroutine
subroutine magma_sorgqr2(m, n, k, A, lda, tau, info) bind(c, name='magma_sorgqr2')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda
    real(c_float), dimension(*), intent(in) :: tau
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dorgqr2(m, n, k, A, lda, tau, info) bind(c, name='magma_dorgqr2')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda
    real(c_double), dimension(*), intent(in) :: tau
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_cungqr2(m, n, k, A, lda, tau, info) bind(c, name='magma_cungqr2')
    import
    complex(c_float_complex), dimension(*), intent(in) :: tau
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda
end subroutine
subroutine magma_zungqr2(m, n, k, A, lda, tau, info) bind(c, name='magma_zungqr2')
    import
    complex(c_double_complex), dimension(*), intent(in) :: tau
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda
end subroutine
subroutine magma_sorgqr(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magma_sorgqr')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, nb
    real(c_float), dimension(*), intent(in) :: tau
    real(c_float), dimension(*), intent(inout) :: A
    type(c_ptr), value :: dT
end subroutine
subroutine magma_dorgqr(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magma_dorgqr')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, nb
    real(c_double), dimension(*), intent(in) :: tau
    real(c_double), dimension(*), intent(inout) :: A
    type(c_ptr), value :: dT
end subroutine
subroutine magma_cungqr(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magma_cungqr')
    import
    complex(c_float_complex), dimension(*), intent(in) :: tau
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, nb
    type(c_ptr), value :: dT
end subroutine
subroutine magma_zungqr(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magma_zungqr')
    import
    complex(c_double_complex), dimension(*), intent(in) :: tau
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, nb
    type(c_ptr), value :: dT
end subroutine
subroutine magma_sorgqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info) bind(c, name='magma_sorgqr_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, nb
    real(c_float), dimension(*), intent(in) :: tau
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_dorgqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info) bind(c, name='magma_dorgqr_gpu')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, nb
    real(c_double), dimension(*), intent(in) :: tau
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_cungqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info) bind(c, name='magma_cungqr_gpu')
    import
    complex(c_float_complex), dimension(*), intent(in) :: tau
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, nb
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_zungqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info) bind(c, name='magma_zungqr_gpu')
    import
    complex(c_double_complex), dimension(*), intent(in) :: tau
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, nb
    type(c_ptr), value :: dA, dT
end subroutine
subroutine magma_sormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_sormqr')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
    real(c_float), dimension(*), intent(in) :: A, tau
    real(c_float), dimension(*), intent(inout) :: C, work
end subroutine
subroutine magma_dormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_dormqr')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
    real(c_double), dimension(*), intent(in) :: A, tau
    real(c_double), dimension(*), intent(inout) :: C, work
end subroutine
subroutine magma_cunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_cunmqr')
    import
    complex(c_float_complex), dimension(*), intent(in) :: A, tau
    complex(c_float_complex), dimension(*), intent(inout) :: C, work
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
end subroutine
subroutine magma_zunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_zunmqr')
    import
    complex(c_double_complex), dimension(*), intent(in) :: A, tau
    complex(c_double_complex), dimension(*), intent(inout) :: C, work
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
end subroutine
subroutine magma_sormlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_sormlq')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
    real(c_float), dimension(*), intent(in) :: A, tau
    real(c_float), dimension(*), intent(inout) :: C, work
end subroutine
subroutine magma_dormlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_dormlq')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
    real(c_double), dimension(*), intent(in) :: A, tau
    real(c_double), dimension(*), intent(inout) :: C, work
end subroutine
subroutine magma_cunmlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_cunmlq')
    import
    complex(c_float_complex), dimension(*), intent(in) :: A, tau
    complex(c_float_complex), dimension(*), intent(inout) :: C, work
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
end subroutine
subroutine magma_zunmlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_zunmlq')
    import
    complex(c_double_complex), dimension(*), intent(in) :: A, tau
    complex(c_double_complex), dimension(*), intent(inout) :: C, work
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
end subroutine
subroutine magma_sormqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, &
        info) bind(c, name='magma_sormqr_gpu')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, lddc, lwork, nb
    real(c_float), dimension(*), intent(in) :: tau
    real(c_float), dimension(*), intent(inout) :: hwork
    type(c_ptr), value :: dA, dC, dT
end subroutine
subroutine magma_dormqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, &
        info) bind(c, name='magma_dormqr_gpu')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, lddc, lwork, nb
    real(c_double), dimension(*), intent(in) :: tau
    real(c_double), dimension(*), intent(inout) :: hwork
    type(c_ptr), value :: dA, dC, dT
end subroutine
subroutine magma_cunmqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, &
        info) bind(c, name='magma_cunmqr_gpu')
    import
    complex(c_float_complex), dimension(*), intent(in) :: tau
    complex(c_float_complex), dimension(*), intent(inout) :: hwork
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, lddc, lwork, nb
    type(c_ptr), value :: dA, dC, dT
end subroutine
subroutine magma_zunmqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, &
        info) bind(c, name='magma_zunmqr_gpu')
    import
    complex(c_double_complex), dimension(*), intent(in) :: tau
    complex(c_double_complex), dimension(*), intent(inout) :: hwork
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, lddc, lwork, nb
    type(c_ptr), value :: dA, dC, dT
end subroutine
subroutine magma_sormqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magma_sormqr2_gpu')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, lddc, ldwa
    real(c_float), dimension(*), intent(in) :: tau, wA
    type(c_ptr), value :: dA, dC
end subroutine
subroutine magma_dormqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magma_dormqr2_gpu')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, lddc, ldwa
    real(c_double), dimension(*), intent(in) :: tau, wA
    type(c_ptr), value :: dA, dC
end subroutine
subroutine magma_cunmqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magma_cunmqr2_gpu')
    import
    complex(c_float_complex), dimension(*), intent(in) :: tau, wA
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, lddc, ldwa
    type(c_ptr), value :: dA, dC
end subroutine
subroutine magma_zunmqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magma_zunmqr2_gpu')
    import
    complex(c_double_complex), dimension(*), intent(in) :: tau, wA
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, ldda, lddc, ldwa
    type(c_ptr), value :: dA, dC
end subroutine
function magma_slarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, &
        dwork, ldwork, queue) bind(c, name='magma_slarfb_gpu')
    import
    integer(c_int), value :: side, trans, direct, storev
    integer(magma_int_t), value :: m, n, k, lddv, lddt, lddc, ldwork
    type(c_ptr), value :: dV, dT, dC, dwork, queue
    integer(magma_int_t) :: magma_slarfb_gpu
end function
function magma_dlarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, &
        dwork, ldwork, queue) bind(c, name='magma_dlarfb_gpu')
    import
    integer(c_int), value :: side, trans, direct, storev
    integer(magma_int_t), value :: m, n, k, lddv, lddt, lddc, ldwork
    type(c_ptr), value :: dV, dT, dC, dwork, queue
    integer(magma_int_t) :: magma_dlarfb_gpu
end function
function magma_clarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, &
        dwork, ldwork, queue) bind(c, name='magma_clarfb_gpu')
    import
    integer(c_int), value :: side, trans, direct, storev
    integer(magma_int_t), value :: m, n, k, lddv, lddt, lddc, ldwork
    type(c_ptr), value :: dV, dT, dC, dwork, queue
    integer(magma_int_t) :: magma_clarfb_gpu
end function
function magma_zlarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, &
        dwork, ldwork, queue) bind(c, name='magma_zlarfb_gpu')
    import
    integer(c_int), value :: side, trans, direct, storev
    integer(magma_int_t), value :: m, n, k, lddv, lddt, lddc, ldwork
    type(c_ptr), value :: dV, dT, dC, dwork, queue
    integer(magma_int_t) :: magma_zlarfb_gpu
end function
function magma_get_sgeqrf_nb(m, n) bind(c, name='magma_get_sgeqrf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_sgeqrf_nb
end function
function magma_get_dgeqrf_nb(m, n) bind(c, name='magma_get_dgeqrf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_dgeqrf_nb
end function
function magma_get_cgeqrf_nb(m, n) bind(c, name='magma_get_cgeqrf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_cgeqrf_nb
end function
function magma_get_zgeqrf_nb(m, n) bind(c, name='magma_get_zgeqrf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_zgeqrf_nb
end function
function magma_get_sgelqf_nb(m, n) bind(c, name='magma_get_sgelqf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_sgelqf_nb
end function
function magma_get_dgelqf_nb(m, n) bind(c, name='magma_get_dgelqf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_dgelqf_nb
end function
function magma_get_cgelqf_nb(m, n) bind(c, name='magma_get_cgelqf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_cgelqf_nb
end function
function magma_get_zgelqf_nb(m, n) bind(c, name='magma_get_zgelqf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_zgelqf_nb
end function
function magma_get_sgeqp3_nb(m, n) bind(c, name='magma_get_sgeqp3_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_sgeqp3_nb
end function
function magma_get_dgeqp3_nb(m, n) bind(c, name='magma_get_dgeqp3_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_dgeqp3_nb
end function
function magma_get_cgeqp3_nb(m, n) bind(c, name='magma_get_cgeqp3_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_cgeqp3_nb
end function
function magma_get_zgeqp3_nb(m, n) bind(c, name='magma_get_zgeqp3_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_zgeqp3_nb
end function
