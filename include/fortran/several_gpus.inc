! Generated from src/api/description by `make api`; do not edit.
subroutine magma_sgetrf_m(ngpu, m, n, A, lda, ipiv, info) bind(c, name='magma_sgetrf_m')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, m, n, lda
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dgetrf_m(ngpu, m, n, A, lda, ipiv, info) bind(c, name='magma_dgetrf_m')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, m, n, lda
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_cgetrf_m(ngpu, m, n, A, lda, ipiv, info) bind(c, name='magma_cgetrf_m')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, m, n, lda
end subroutine
subroutine magma_zgetrf_m(ngpu, m, n, A, lda, ipiv, info) bind(c, name='magma_zgetrf_m')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, m, n, lda
end subroutine
subroutine magma_spotrf_m(ngpu, uplo, n, A, lda, info) bind(c, name='magma_spotrf_m')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, n, lda
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dpotrf_m(ngpu, uplo, n, A, lda, info) bind(c, name='magma_dpotrf_m')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, n, lda
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_cpotrf_m(ngpu, uplo, n, A, lda, info) bind(c, name='magma_cpotrf_m')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, n, lda
end subroutine
subroutine magma_zpotrf_m(ngpu, uplo, n, A, lda, info) bind(c, name='magma_zpotrf_m')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, n, lda
end subroutine
subroutine magma_sgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magma_sgeqrf_m')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, m, n, lda, lwork
    real(c_float), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_dgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magma_dgeqrf_m')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, m, n, lda, lwork
    real(c_double), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_cgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magma_cgeqrf_m')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, m, n, lda, lwork
end subroutine
subroutine magma_zgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, &
        info) bind(c, name='magma_zgeqrf_m')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, m, n, lda, lwork
end subroutine
function magma_strsm_m(ngpu, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
        ldb) bind(c, name='magma_strsm_m')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: ngpu, m, n, lda, ldb
    real(c_float), dimension(*), intent(in) :: A
    real(c_float), dimension(*), intent(inout) :: B
    real(c_float), value :: alpha
    integer(magma_int_t) :: magma_strsm_m
end function
function magma_dtrsm_m(ngpu, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
        ldb) bind(c, name='magma_dtrsm_m')
    import
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: ngpu, m, n, lda, ldb
    real(c_double), dimension(*), intent(in) :: A
    real(c_double), dimension(*), intent(inout) :: B
    real(c_double), value :: alpha
    integer(magma_int_t) :: magma_dtrsm_m
end function
function magma_ctrsm_m(ngpu, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
        ldb) bind(c, name='magma_ctrsm_m')
    import
    complex(c_float_complex), dimension(*), intent(in) :: A
    complex(c_float_complex), dimension(*), intent(inout) :: B
    complex(c_float_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: ngpu, m, n, lda, ldb
    integer(magma_int_t) :: magma_ctrsm_m
end function
function magma_ztrsm_m(ngpu, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
        ldb) bind(c, name='magma_ztrsm_m')
    import
    complex(c_double_complex), dimension(*), intent(in) :: A
    complex(c_double_complex), dimension(*), intent(inout) :: B
    complex(c_double_complex), value :: alpha
    integer(c_int), value :: side, uplo, trans, diag
    integer(magma_int_t), value :: ngpu, m, n, lda, ldb
    integer(magma_int_t) :: magma_ztrsm_m
end function
subroutine magma_ssyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magma_ssyevd_m')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, n, lda, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, w, work
end subroutine
subroutine magma_dsyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magma_dsyevd_m')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, n, lda, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, w, work
end subroutine
subroutine magma_cheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, &
        liwork, info) bind(c, name='magma_cheevd_m')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, n, lda, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
end subroutine
subroutine magma_zheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, &
        liwork, info) bind(c, name='magma_zheevd_m')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, n, lda, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
end subroutine
subroutine magma_ssyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, iwork, liwork, info) bind(c, name='magma_ssyevdx_m')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, n, lda, il, iu, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, w, work
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_dsyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, iwork, liwork, info) bind(c, name='magma_dsyevdx_m')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, n, lda, il, iu, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, w, work
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_cheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_cheevdx_m')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, n, lda, il, iu, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_zheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_zheevdx_m')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, n, lda, il, iu, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_ssyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, &
        work, lwork, iwork, liwork, info) bind(c, name='magma_ssyevdx_2stage_m')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, n, lda, il, iu, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, w, work
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_dsyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, &
        work, lwork, iwork, liwork, info) bind(c, name='magma_dsyevdx_2stage_m')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, n, lda, il, iu, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, w, work
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_cheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_cheevdx_2stage_m')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, n, lda, il, iu, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_zheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_zheevdx_2stage_m')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, n, lda, il, iu, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_ssygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, &
        liwork, info) bind(c, name='magma_ssygvd_m')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, B, w, work
end subroutine
subroutine magma_dsygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, &
        liwork, info) bind(c, name='magma_dsygvd_m')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, B, w, work
end subroutine
subroutine magma_chegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, &
        lrwork, iwork, liwork, info) bind(c, name='magma_chegvd_m')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
end subroutine
subroutine magma_zhegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, &
        lrwork, iwork, liwork, info) bind(c, name='magma_zhegvd_m')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
end subroutine
subroutine magma_ssygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, iwork, liwork, info) bind(c, name='magma_ssygvdx_m')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, il, iu, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, B, w, work
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_dsygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, iwork, liwork, info) bind(c, name='magma_dsygvdx_m')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, il, iu, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, B, w, work
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_chegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_chegvdx_m')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, il, iu, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_zhegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, &
        mout, w, work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_zhegvdx_m')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, il, iu, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_ssygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, &
        iu, mout, w, work, lwork, iwork, liwork, info) bind(c, name='magma_ssygvdx_2stage_m')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, il, iu, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, B, w, work
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_dsygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, &
        iu, mout, w, work, lwork, iwork, liwork, info) bind(c, name='magma_dsygvdx_2stage_m')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, il, iu, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, B, w, work
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_chegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, &
        iu, mout, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magma_chegvdx_2stage_m')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, il, iu, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_zhegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, &
        iu, mout, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magma_zhegvdx_2stage_m')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: ngpu, itype, n, lda, ldb, il, iu, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
    real(c_double), value :: vl, vu
end subroutine
