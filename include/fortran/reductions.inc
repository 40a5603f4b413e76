! Generated from src/api/description by `make api`; do not edit.
subroutine magma_ssytrd(uplo, n, A, lda, d, e, tau, work, lwork, &
        info) bind(c, name='magma_ssytrd')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, lwork
    real(c_float), dimension(*), intent(inout) :: A, d, e, tau, work
end subroutine
subroutine magma_dsytrd(uplo, n, A, lda, d, e, tau, work, lwork, &
        info) bind(c, name='magma_dsytrd')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, lwork
    real(c_double), dimension(*), intent(inout) :: A, d, e, tau, work
end subroutine
subroutine magma_chetrd(uplo, n, A, lda, d, e, tau, work, lwork, &
        info) bind(c, name='magma_chetrd')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, tau, work
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, lwork
    real(c_float), dimension(*), intent(inout) :: d, e
end subroutine
subroutine magma_zhetrd(uplo, n, A, lda, d, e, tau, work, lwork, &
        info) bind(c, name='magma_zhetrd')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, tau, work
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, lwork
    real(c_double), dimension(*), intent(inout) :: d, e
end subroutine
subroutine magma_ssytrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, &
        info) bind(c, name='magma_ssytrd_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, ldwa, lwork
    real(c_float), dimension(*), intent(inout) :: d, e, tau, wA, work
    type(c_ptr), value :: dA
end subroutine
subroutine magma_dsytrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, &
        info) bind(c, name='magma_dsytrd_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, ldwa, lwork
    real(c_double), dimension(*), intent(inout) :: d, e, tau, wA, work
    type(c_ptr), value :: dA
end subroutine
subroutine magma_chetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, &
        info) bind(c, name='magma_chetrd_gpu')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: tau, wA, work
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, ldwa, lwork
    real(c_float), dimension(*), intent(inout) :: d, e
    type(c_ptr), value :: dA
end subroutine
subroutine magma_zhetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, &
        info) bind(c, name='magma_zhetrd_gpu')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: tau, wA, work
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ldda, ldwa, lwork
    real(c_double), dimension(*), intent(inout) :: d, e
    type(c_ptr), value :: dA
end subroutine
subroutine magma_sormtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_sormtr')
    import
    integer(c_int), value :: side, uplo, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldc, lwork
    real(c_float), dimension(*), intent(in) :: A, tau
    real(c_float), dimension(*), intent(inout) :: C, work
end subroutine
subroutine magma_dormtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_dormtr')
    import
    integer(c_int), value :: side, uplo, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldc, lwork
    real(c_double), dimension(*), intent(in) :: A, tau
    real(c_double), dimension(*), intent(inout) :: C, work
end subroutine
subroutine magma_cunmtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_cunmtr')
    import
    complex(c_float_complex), dimension(*), intent(in) :: A, tau
    complex(c_float_complex), dimension(*), intent(inout) :: C, work
    integer(c_int), value :: side, uplo, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldc, lwork
end subroutine
subroutine magma_zunmtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_zunmtr')
    import
    complex(c_double_complex), dimension(*), intent(in) :: A, tau
    complex(c_double_complex), dimension(*), intent(inout) :: C, work
    integer(c_int), value :: side, uplo, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldc, lwork
end subroutine
subroutine magma_sormtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magma_sormtr_gpu')
    import
    integer(c_int), value :: side, uplo, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lddc, ldwa
    real(c_float), dimension(*), intent(in) :: tau, wA
    type(c_ptr), value :: dA, dC
end subroutine
subroutine magma_dormtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magma_dormtr_gpu')
    import
    integer(c_int), value :: side, uplo, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lddc, ldwa
    real(c_double), dimension(*), intent(in) :: tau, wA
    type(c_ptr), value :: dA, dC
end subroutine
subroutine magma_cunmtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magma_cunmtr_gpu')
    import
    complex(c_float_complex), dimension(*), intent(in) :: tau, wA
    integer(c_int), value :: side, uplo, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lddc, ldwa
    type(c_ptr), value :: dA, dC
end subroutine
subroutine magma_zunmtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, &
        info) bind(c, name='magma_zunmtr_gpu')
    import
    complex(c_double_complex), dimension(*), intent(in) :: tau, wA
    integer(c_int), value :: side, uplo, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, ldda, lddc, ldwa
    type(c_ptr), value :: dA, dC
end subroutine
subroutine magma_sgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, &
        info) bind(c, name='magma_sgebrd')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_float), dimension(*), intent(inout) :: A, d, e, tauq, taup, work
end subroutine
subroutine magma_dgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, &
        info) bind(c, name='magma_dgebrd')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_double), dimension(*), intent(inout) :: A, d, e, tauq, taup, work
end subroutine
subroutine magma_cgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, &
        info) bind(c, name='magma_cgebrd')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, tauq, taup, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_float), dimension(*), intent(inout) :: d, e
end subroutine
subroutine magma_zgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, &
        info) bind(c, name='magma_zgebrd')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, tauq, taup, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_double), dimension(*), intent(inout) :: d, e
end subroutine
subroutine magma_sorgbr(vect, m, n, k, A, lda, tau, work, lwork, &
        info) bind(c, name='magma_sorgbr')
    import
    integer(c_int), value :: vect
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, lwork
    real(c_float), dimension(*), intent(in) :: tau
    real(c_float), dimension(*), intent(inout) :: A, work
end subroutine
subroutine magma_dorgbr(vect, m, n, k, A, lda, tau, work, lwork, &
        info) bind(c, name='magma_dorgbr')
    import
    integer(c_int), value :: vect
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, lwork
    real(c_double), dimension(*), intent(in) :: tau
    real(c_double), dimension(*), intent(inout) :: A, work
end subroutine
subroutine magma_cungbr(vect, m, n, k, A, lda, tau, work, lwork, &
        info) bind(c, name='magma_cungbr')
    import
    complex(c_float_complex), dimension(*), intent(in) :: tau
    complex(c_float_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: vect
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, lwork
end subroutine
subroutine magma_zungbr(vect, m, n, k, A, lda, tau, work, lwork, &
        info) bind(c, name='magma_zungbr')
    import
    complex(c_double_complex), dimension(*), intent(in) :: tau
    complex(c_double_complex), dimension(*), intent(inout) :: A, work
    integer(c_int), value :: vect
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, lwork
end subroutine
subroutine magma_sormbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_sormbr')
    import
    integer(c_int), value :: vect, side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
    real(c_float), dimension(*), intent(in) :: A, tau
    real(c_float), dimension(*), intent(inout) :: C, work
end subroutine
subroutine magma_dormbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_dormbr')
    import
    integer(c_int), value :: vect, side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
    real(c_double), dimension(*), intent(in) :: A, tau
    real(c_double), dimension(*), intent(inout) :: C, work
end subroutine
subroutine magma_cunmbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_cunmbr')
    import
    complex(c_float_complex), dimension(*), intent(in) :: A, tau
    complex(c_float_complex), dimension(*), intent(inout) :: C, work
    integer(c_int), value :: vect, side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
end subroutine
subroutine magma_zunmbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_zunmbr')
    import
    complex(c_double_complex), dimension(*), intent(in) :: A, tau
    complex(c_double_complex), dimension(*), intent(inout) :: C, work
    integer(c_int), value :: vect, side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
end subroutine
subroutine magma_sorghr(n, ilo, ihi, A, lda, tau, dT, nb, info) bind(c, name='magma_sorghr')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ilo, ihi, lda, nb
    real(c_float), dimension(*), intent(in) :: tau
    real(c_float), dimension(*), intent(inout) :: A
    type(c_ptr), value :: dT
end subroutine
subroutine magma_dorghr(n, ilo, ihi, A, lda, tau, dT, nb, info) bind(c, name='magma_dorghr')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ilo, ihi, lda, nb
    real(c_double), dimension(*), intent(in) :: tau
    real(c_double), dimension(*), intent(inout) :: A
    type(c_ptr), value :: dT
end subroutine
subroutine magma_cunghr(n, ilo, ihi, A, lda, tau, dT, nb, info) bind(c, name='magma_cunghr')
    import
    complex(c_float_complex), dimension(*), intent(in) :: tau
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ilo, ihi, lda, nb
    type(c_ptr), value :: dT
end subroutine
subroutine magma_zunghr(n, ilo, ihi, A, lda, tau, dT, nb, info) bind(c, name='magma_zunghr')
    import
    complex(c_double_complex), dimension(*), intent(in) :: tau
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ilo, ihi, lda, nb
    type(c_ptr), value :: dT
end subroutine
subroutine magma_sorglq(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magma_sorglq')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, nb
    real(c_float), dimension(*), intent(in) :: tau
    real(c_float), dimension(*), intent(inout) :: A
    type(c_ptr), value :: dT
end subroutine
subroutine magma_dorglq(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magma_dorglq')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, nb
    real(c_double), dimension(*), intent(in) :: tau
    real(c_double), dimension(*), intent(inout) :: A
    type(c_ptr), value :: dT
end subroutine
subroutine magma_cunglq(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magma_cunglq')
    import
    complex(c_float_complex), dimension(*), intent(in) :: tau
    complex(c_float_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, nb
    type(c_ptr), value :: dT
end subroutine
subroutine magma_zunglq(m, n, k, A, lda, tau, dT, nb, info) bind(c, name='magma_zunglq')
    import
    complex(c_double_complex), dimension(*), intent(in) :: tau
    complex(c_double_complex), dimension(*), intent(inout) :: A
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, nb
    type(c_ptr), value :: dT
end subroutine
subroutine magma_sgeqlf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_sgeqlf')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_float), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_dgeqlf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_dgeqlf')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
    real(c_double), dimension(*), intent(inout) :: A, tau, work
end subroutine
subroutine magma_cgeqlf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_cgeqlf')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
end subroutine
subroutine magma_zgeqlf(m, n, A, lda, tau, work, lwork, info) bind(c, name='magma_zgeqlf')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, lwork
end subroutine
subroutine magma_sormql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_sormql')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
    real(c_float), dimension(*), intent(in) :: A, tau
    real(c_float), dimension(*), intent(inout) :: C, work
end subroutine
subroutine magma_dormql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_dormql')
    import
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
    real(c_double), dimension(*), intent(in) :: A, tau
    real(c_double), dimension(*), intent(inout) :: C, work
end subroutine
subroutine magma_cunmql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_cunmql')
    import
    complex(c_float_complex), dimension(*), intent(in) :: A, tau
    complex(c_float_complex), dimension(*), intent(inout) :: C, work
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
end subroutine
subroutine magma_zunmql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, &
        info) bind(c, name='magma_zunmql')
    import
    complex(c_double_complex), dimension(*), intent(in) :: A, tau
    complex(c_double_complex), dimension(*), intent(inout) :: C, work
    integer(c_int), value :: side, trans
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, k, lda, ldc, lwork
end subroutine
function magma_get_sgeqlf_nb(m, n) bind(c, name='magma_get_sgeqlf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_sgeqlf_nb
end function
function magma_get_dgeqlf_nb(m, n) bind(c, name='magma_get_dgeqlf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_dgeqlf_nb
end function
function magma_get_cgeqlf_nb(m, n) bind(c, name='magma_get_cgeqlf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_cgeqlf_nb
end function
function magma_get_zgeqlf_nb(m, n) bind(c, name='magma_get_zgeqlf_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_zgeqlf_nb
end function
