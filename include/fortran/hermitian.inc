! Generated from src/api/description by `make api`; do not edit.
subroutine magma_ssyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magma_ssyevd')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, w, work
end subroutine
subroutine magma_dsyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magma_dsyevd')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, w, work
end subroutine
subroutine magma_cheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magma_cheevd')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
end subroutine
subroutine magma_zheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, &
        info) bind(c, name='magma_zheevd')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
end subroutine
subroutine magma_ssyevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, iwork, liwork, &
        info) bind(c, name='magma_ssyevd_gpu')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, ldwa, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, wA, work
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dsyevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, iwork, liwork, &
        info) bind(c, name='magma_dsyevd_gpu')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, ldwa, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, wA, work
    type(c_ptr), value :: dA
end subroutine
subroutine magma_cheevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, &
        iwork, liwork, info) bind(c, name='magma_cheevd_gpu')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: wA, work
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, ldwa, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zheevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, &
        iwork, liwork, info) bind(c, name='magma_zheevd_gpu')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: wA, work
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, ldwa, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
    type(c_ptr), value :: dA
end subroutine
subroutine magma_ssyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
        iwork, liwork, info) bind(c, name='magma_ssyevdx')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, lda, il, iu, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, w, work
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_dsyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
        iwork, liwork, info) bind(c, name='magma_dsyevdx')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, lda, il, iu, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, w, work
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_cheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
        rwork, lrwork, iwork, liwork, info) bind(c, name='magma_cheevdx')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, lda, il, iu, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_zheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, &
        rwork, lrwork, iwork, liwork, info) bind(c, name='magma_zheevdx')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, lda, il, iu, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_ssyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, iwork, liwork, info) bind(c, name='magma_ssyevdx_2stage')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, lda, il, iu, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, w, work
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_dsyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, iwork, liwork, info) bind(c, name='magma_dsyevdx_2stage')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, lda, il, iu, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, w, work
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_cheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_cheevdx_2stage')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, lda, il, iu, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_zheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, &
        lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_zheevdx_2stage')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, lda, il, iu, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_ssyevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, &
        work, lwork, iwork, liwork, info) bind(c, name='magma_ssyevdx_gpu')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, ldda, il, iu, ldwa, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, wA, work
    real(c_float), value :: vl, vu
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dsyevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, &
        work, lwork, iwork, liwork, info) bind(c, name='magma_dsyevdx_gpu')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, ldda, il, iu, ldwa, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, wA, work
    real(c_double), value :: vl, vu
    type(c_ptr), value :: dA
end subroutine
subroutine magma_cheevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_cheevdx_gpu')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: wA, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, ldda, il, iu, ldwa, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
    real(c_float), value :: vl, vu
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zheevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_zheevdx_gpu')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: wA, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: n, ldda, il, iu, ldwa, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
    real(c_double), value :: vl, vu
    type(c_ptr), value :: dA
end subroutine
subroutine magma_ssyevdx_getworksize(n, threads, wantz, lwmin, &
        liwmin) bind(c, name='magma_ssyevdx_getworksize')
    import
    integer(magma_int_t), intent(out) :: lwmin, liwmin
    integer(magma_int_t), value :: n, threads, wantz
end subroutine
subroutine magma_dsyevdx_getworksize(n, threads, wantz, lwmin, &
        liwmin) bind(c, name='magma_dsyevdx_getworksize')
    import
    integer(magma_int_t), intent(out) :: lwmin, liwmin
    integer(magma_int_t), value :: n, threads, wantz
end subroutine
subroutine magma_cheevdx_getworksize(n, threads, wantz, lwmin, lrwmin, &
        liwmin) bind(c, name='magma_cheevdx_getworksize')
    import
    integer(magma_int_t), intent(out) :: lwmin, lrwmin, liwmin
    integer(magma_int_t), value :: n, threads, wantz
end subroutine
subroutine magma_zheevdx_getworksize(n, threads, wantz, lwmin, lrwmin, &
        liwmin) bind(c, name='magma_zheevdx_getworksize')
    import
    integer(magma_int_t), intent(out) :: lwmin, lrwmin, liwmin
    integer(magma_int_t), value :: n, threads, wantz
end subroutine
subroutine magma_ssygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magma_ssygvd')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, lda, ldb, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, B, w, work
end subroutine
subroutine magma_dsygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, &
        info) bind(c, name='magma_dsygvd')
    import
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, lda, ldb, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, B, w, work
end subroutine
subroutine magma_chegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, &
        iwork, liwork, info) bind(c, name='magma_chegvd')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, lda, ldb, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
end subroutine
subroutine magma_zhegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, &
        iwork, liwork, info) bind(c, name='magma_zhegvd')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, lda, ldb, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
end subroutine
subroutine magma_ssygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
        work, lwork, iwork, liwork, info) bind(c, name='magma_ssygvdx')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: itype, n, lda, ldb, il, iu, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, B, w, work
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_dsygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
        work, lwork, iwork, liwork, info) bind(c, name='magma_dsygvdx')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: itype, n, lda, ldb, il, iu, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, B, w, work
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_chegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_chegvdx')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: itype, n, lda, ldb, il, iu, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_zhegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, &
        work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_zhegvdx')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: itype, n, lda, ldb, il, iu, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_ssygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, &
        w, work, lwork, iwork, liwork, info) bind(c, name='magma_ssygvdx_2stage')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: itype, n, lda, ldb, il, iu, lwork, liwork
    real(c_float), dimension(*), intent(inout) :: A, B, w, work
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_dsygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, &
        w, work, lwork, iwork, liwork, info) bind(c, name='magma_dsygvdx_2stage')
    import
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: itype, n, lda, ldb, il, iu, lwork, liwork
    real(c_double), dimension(*), intent(inout) :: A, B, w, work
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_chegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, &
        w, work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_chegvdx_2stage')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: itype, n, lda, ldb, il, iu, lwork, lrwork, liwork
    real(c_float), dimension(*), intent(inout) :: w, rwork
    real(c_float), value :: vl, vu
end subroutine
subroutine magma_zhegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, &
        w, work, lwork, rwork, lrwork, iwork, liwork, info) bind(c, name='magma_zhegvdx_2stage')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, B, work
    integer(c_int), value :: jobz, range, uplo
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: mout, info
    integer(magma_int_t), value :: itype, n, lda, ldb, il, iu, lwork, lrwork, liwork
    real(c_double), dimension(*), intent(inout) :: w, rwork
    real(c_double), value :: vl, vu
end subroutine
subroutine magma_ssygst(itype, uplo, n, A, lda, B, ldb, info) bind(c, name='magma_ssygst')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, lda, ldb
    real(c_float), dimension(*), intent(in) :: B
    real(c_float), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_dsygst(itype, uplo, n, A, lda, B, ldb, info) bind(c, name='magma_dsygst')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, lda, ldb
    real(c_double), dimension(*), intent(in) :: B
    real(c_double), dimension(*), intent(inout) :: A
end subroutine
subroutine magma_chegst(itype, uplo, n, A, lda, B, ldb, info) bind(c, name='magma_chegst')
    import
    complex(c_float_complex), dimension(*), intent(in) :: B
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, lda, ldb
end subroutine
subroutine magma_zhegst(itype, uplo, n, A, lda, B, ldb, info) bind(c, name='magma_zhegst')
    import
    complex(c_double_complex), dimension(*), intent(in) :: B
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, lda, ldb
end subroutine
subroutine magma_ssygst_gpu(itype, uplo, n, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_ssygst_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_dsygst_gpu(itype, uplo, n, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_dsygst_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_chegst_gpu(itype, uplo, n, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_chegst_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
subroutine magma_zhegst_gpu(itype, uplo, n, dA, ldda, dB, lddb, &
        info) bind(c, name='magma_zhegst_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: itype, n, ldda, lddb
    type(c_ptr), value :: dA, dB
end subroutine
function magma_get_ssytrd_nb(n) bind(c, name='magma_get_ssytrd_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_ssytrd_nb
end function
function magma_get_dsytrd_nb(n) bind(c, name='magma_get_dsytrd_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_dsytrd_nb
end function
function magma_get_chetrd_nb(n) bind(c, name='magma_get_chetrd_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_chetrd_nb
end function
function magma_get_zhetrd_nb(n) bind(c, name='magma_get_zhetrd_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_zhetrd_nb
end function
