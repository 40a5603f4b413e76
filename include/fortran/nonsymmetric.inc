! Generated from src/api/description by `make api`; do not edit.
subroutine magma_sgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, &
        info) bind(c, name='magma_sgeev')
    import
    integer(c_int), value :: jobvl, jobvr
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, ldvl, ldvr, lwork
    real(c_float), dimension(*), intent(inout) :: A, wr, wi, VL, VR, work
end subroutine
subroutine magma_dgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, &
        info) bind(c, name='magma_dgeev')
    import
    integer(c_int), value :: jobvl, jobvr
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, ldvl, ldvr, lwork
    real(c_double), dimension(*), intent(inout) :: A, wr, wi, VL, VR, work
end subroutine
subroutine magma_cgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, &
        info) bind(c, name='magma_cgeev')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, w, VL, VR, work
    integer(c_int), value :: jobvl, jobvr
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, ldvl, ldvr, lwork
    real(c_float), dimension(*), intent(inout) :: rwork
end subroutine
subroutine magma_zgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, &
        info) bind(c, name='magma_zgeev')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, w, VL, VR, work
    integer(c_int), value :: jobvl, jobvr
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, lda, ldvl, ldvr, lwork
    real(c_double), dimension(*), intent(inout) :: rwork
end subroutine
subroutine magma_sgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, &
        info) bind(c, name='magma_sgehrd')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ilo, ihi, lda, lwork
    real(c_float), dimension(*), intent(inout) :: A, tau, work
    type(c_ptr), value :: dT
end subroutine
subroutine magma_dgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, &
        info) bind(c, name='magma_dgehrd')
    import
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ilo, ihi, lda, lwork
    real(c_double), dimension(*), intent(inout) :: A, tau, work
    type(c_ptr), value :: dT
end subroutine
subroutine magma_cgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, &
        info) bind(c, name='magma_cgehrd')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ilo, ihi, lda, lwork
    type(c_ptr), value :: dT
end subroutine
subroutine magma_zgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, &
        info) bind(c, name='magma_zgehrd')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, tau, work
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: n, ilo, ihi, lda, lwork
    type(c_ptr), value :: dT
end subroutine
function magma_get_sgehrd_nb(n) bind(c, name='magma_get_sgehrd_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_sgehrd_nb
end function
function magma_get_dgehrd_nb(n) bind(c, name='magma_get_dgehrd_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_dgehrd_nb
end function
function magma_get_cgehrd_nb(n) bind(c, name='magma_get_cgehrd_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_cgehrd_nb
end function
function magma_get_zgehrd_nb(n) bind(c, name='magma_get_zgehrd_nb')
    import
    integer(magma_int_t), value :: n
    integer(magma_int_t) :: magma_get_zgehrd_nb
end function
