! Generated from src/api/description by `make api`; do not edit.
subroutine magma_sgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, &
        info) bind(c, name='magma_sgesvd')
    import
    integer(c_int), value :: jobu, jobvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldu, ldvt, lwork
    real(c_float), dimension(*), intent(inout) :: A, s, U, VT, work
end subroutine
subroutine magma_dgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, &
        info) bind(c, name='magma_dgesvd')
    import
    integer(c_int), value :: jobu, jobvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldu, ldvt, lwork
    real(c_double), dimension(*), intent(inout) :: A, s, U, VT, work
end subroutine
subroutine magma_cgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, &
        info) bind(c, name='magma_cgesvd')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, U, VT, work
    integer(c_int), value :: jobu, jobvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldu, ldvt, lwork
    real(c_float), dimension(*), intent(inout) :: s, rwork
end subroutine
subroutine magma_zgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, &
        info) bind(c, name='magma_zgesvd')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, U, VT, work
    integer(c_int), value :: jobu, jobvt
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldu, ldvt, lwork
    real(c_double), dimension(*), intent(inout) :: s, rwork
end subroutine
subroutine magma_sgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, &
        info) bind(c, name='magma_sgesdd')
    import
    integer(c_int), value :: jobz
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldu, ldvt, lwork
    real(c_float), dimension(*), intent(inout) :: A, s, U, VT, work
end subroutine
subroutine magma_dgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, &
        info) bind(c, name='magma_dgesdd')
    import
    integer(c_int), value :: jobz
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldu, ldvt, lwork
    real(c_double), dimension(*), intent(inout) :: A, s, U, VT, work
end subroutine
subroutine magma_cgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, &
        info) bind(c, name='magma_cgesdd')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: A, U, VT, work
    integer(c_int), value :: jobz
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldu, ldvt, lwork
    real(c_float), dimension(*), intent(inout) :: s, rwork
end subroutine
subroutine magma_zgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, &
        info) bind(c, name='magma_zgesdd')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: A, U, VT, work
    integer(c_int), value :: jobz
    integer(magma_int_t), dimension(*), intent(inout) :: iwork
    integer(magma_int_t), intent(out) :: info
    integer(magma_int_t), value :: m, n, lda, ldu, ldvt, lwork
    real(c_double), dimension(*), intent(inout) :: s, rwork
end subroutine
function magma_get_sgesvd_nb(m, n) bind(c, name='magma_get_sgesvd_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_sgesvd_nb
end function
function magma_get_dgesvd_nb(m, n) bind(c, name='magma_get_dgesvd_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_dgesvd_nb
end function
function magma_get_cgesvd_nb(m, n) bind(c, name='magma_get_cgesvd_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_cgesvd_nb
end function
function magma_get_zgesvd_nb(m, n) bind(c, name='magma_get_zgesvd_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_zgesvd_nb
end function
function magma_get_sgebrd_nb(m, n) bind(c, name='magma_get_sgebrd_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_sgebrd_nb
end function
function magma_get_dgebrd_nb(m, n) bind(c, name='magma_get_dgebrd_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_dgebrd_nb
end function
function magma_get_cgebrd_nb(m, n) bind(c, name='magma_get_cgebrd_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_cgebrd_nb
end function
function magma_get_zgebrd_nb(m, n) bind(c, name='magma_get_zgebrd_nb')
    import
    integer(magma_int_t), value :: m, n
    integer(magma_int_t) :: magma_get_zgebrd_nb
end function
