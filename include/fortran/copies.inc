! Generated from src/api/description by `make api`; do not edit.
subroutine magma_setvector(n, elemSize, x, incx, y, incy, queue) bind(c, name='magma_setvector')
    import
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(*), dimension(*), intent(in) :: x
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_setvector_internal(n, elemSize, x, incx, y, incy, queue, func, file, &
        line) bind(c, name='magma_setvector_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(*), dimension(*), intent(in) :: x
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_setvector_async(n, elemSize, x, incx, y, incy, &
        queue) bind(c, name='magma_setvector_async')
    import
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(*), dimension(*), intent(in) :: x
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_setvector_async_internal(n, elemSize, x, incx, y, incy, queue, func, file, &
        line) bind(c, name='magma_setvector_async_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(*), dimension(*), intent(in) :: x
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_ssetvector(n, x, incx, y, incy, queue) bind(c, name='magma_ssetvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_float), dimension(*), intent(in) :: x
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_dsetvector(n, x, incx, y, incy, queue) bind(c, name='magma_dsetvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_double), dimension(*), intent(in) :: x
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_csetvector(n, x, incx, y, incy, queue) bind(c, name='magma_csetvector')
    import
    complex(c_float_complex), dimension(*), intent(in) :: x
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_zsetvector(n, x, incx, y, incy, queue) bind(c, name='magma_zsetvector')
    import
    complex(c_double_complex), dimension(*), intent(in) :: x
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_isetvector(n, x, incx, y, incy, queue) bind(c, name='magma_isetvector')
    import
    integer(magma_int_t), dimension(*), intent(in) :: x
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_index_setvector(n, x, incx, y, incy, queue) bind(c, name='magma_index_setvector')
    import
    integer(c_int), dimension(*), intent(in) :: x
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_uindex_setvector(n, x, incx, y, incy, &
        queue) bind(c, name='magma_uindex_setvector')
    import
    integer(c_int), dimension(*), intent(in) :: x
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_ssetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_ssetvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_float), dimension(*), intent(in) :: x
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_dsetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_dsetvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_double), dimension(*), intent(in) :: x
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_csetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_csetvector_async')
    import
    complex(c_float_complex), dimension(*), intent(in) :: x
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_zsetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_zsetvector_async')
    import
    complex(c_double_complex), dimension(*), intent(in) :: x
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_isetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_isetvector_async')
    import
    integer(magma_int_t), dimension(*), intent(in) :: x
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_index_setvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_index_setvector_async')
    import
    integer(c_int), dimension(*), intent(in) :: x
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_uindex_setvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_uindex_setvector_async')
    import
    integer(c_int), dimension(*), intent(in) :: x
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: y, queue
end subroutine
subroutine magma_getvector(n, elemSize, x, incx, y, incy, queue) bind(c, name='magma_getvector')
    import
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(*), dimension(*), intent(inout) :: y
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_getvector_internal(n, elemSize, x, incx, y, incy, queue, func, file, &
        line) bind(c, name='magma_getvector_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(*), dimension(*), intent(inout) :: y
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_getvector_async(n, elemSize, x, incx, y, incy, &
        queue) bind(c, name='magma_getvector_async')
    import
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(*), dimension(*), intent(inout) :: y
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_getvector_async_internal(n, elemSize, x, incx, y, incy, queue, func, file, &
        line) bind(c, name='magma_getvector_async_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(*), dimension(*), intent(inout) :: y
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_sgetvector(n, x, incx, y, incy, queue) bind(c, name='magma_sgetvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_float), dimension(*), intent(inout) :: y
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_dgetvector(n, x, incx, y, incy, queue) bind(c, name='magma_dgetvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_double), dimension(*), intent(inout) :: y
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_cgetvector(n, x, incx, y, incy, queue) bind(c, name='magma_cgetvector')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: y
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_zgetvector(n, x, incx, y, incy, queue) bind(c, name='magma_zgetvector')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: y
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_igetvector(n, x, incx, y, incy, queue) bind(c, name='magma_igetvector')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: y
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_index_getvector(n, x, incx, y, incy, queue) bind(c, name='magma_index_getvector')
    import
    integer(c_int), dimension(*), intent(inout) :: y
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_uindex_getvector(n, x, incx, y, incy, &
        queue) bind(c, name='magma_uindex_getvector')
    import
    integer(c_int), dimension(*), intent(inout) :: y
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_sgetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_sgetvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_float), dimension(*), intent(inout) :: y
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_dgetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_dgetvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    real(c_double), dimension(*), intent(inout) :: y
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_cgetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_cgetvector_async')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: y
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_zgetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_zgetvector_async')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: y
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_igetvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_igetvector_async')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: y
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_index_getvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_index_getvector_async')
    import
    integer(c_int), dimension(*), intent(inout) :: y
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_uindex_getvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_uindex_getvector_async')
    import
    integer(c_int), dimension(*), intent(inout) :: y
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, queue
end subroutine
subroutine magma_copyvector(n, elemSize, x, incx, y, incy, queue) bind(c, name='magma_copyvector')
    import
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_copyvector_internal(n, elemSize, x, incx, y, incy, queue, func, file, &
        line) bind(c, name='magma_copyvector_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_copyvector_async(n, elemSize, x, incx, y, incy, &
        queue) bind(c, name='magma_copyvector_async')
    import
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_copyvector_async_internal(n, elemSize, x, incx, y, incy, queue, func, file, &
        line) bind(c, name='magma_copyvector_async_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: n, elemSize, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_scopyvector(n, x, incx, y, incy, queue) bind(c, name='magma_scopyvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_dcopyvector(n, x, incx, y, incy, queue) bind(c, name='magma_dcopyvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_ccopyvector(n, x, incx, y, incy, queue) bind(c, name='magma_ccopyvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_zcopyvector(n, x, incx, y, incy, queue) bind(c, name='magma_zcopyvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_icopyvector(n, x, incx, y, incy, queue) bind(c, name='magma_icopyvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_index_copyvector(n, x, incx, y, incy, &
        queue) bind(c, name='magma_index_copyvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_uindex_copyvector(n, x, incx, y, incy, &
        queue) bind(c, name='magma_uindex_copyvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_scopyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_scopyvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_dcopyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_dcopyvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_ccopyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_ccopyvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_zcopyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_zcopyvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_icopyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_icopyvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_index_copyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_index_copyvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_uindex_copyvector_async(n, x, incx, y, incy, &
        queue) bind(c, name='magma_uindex_copyvector_async')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), value :: x, y, queue
end subroutine
subroutine magma_setmatrix(m, n, elemSize, A, lda, B, ldb, queue) bind(c, name='magma_setmatrix')
    import
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(*), dimension(*), intent(in) :: A
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_setmatrix_internal(m, n, elemSize, A, lda, B, ldb, queue, func, file, &
        line) bind(c, name='magma_setmatrix_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(*), dimension(*), intent(in) :: A
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_setmatrix_async(m, n, elemSize, A, lda, B, ldb, &
        queue) bind(c, name='magma_setmatrix_async')
    import
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(*), dimension(*), intent(in) :: A
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_setmatrix_async_internal(m, n, elemSize, A, lda, B, ldb, queue, func, file, &
        line) bind(c, name='magma_setmatrix_async_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(*), dimension(*), intent(in) :: A
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_ssetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_ssetmatrix')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    real(c_float), dimension(*), intent(in) :: A
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_dsetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_dsetmatrix')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    real(c_double), dimension(*), intent(in) :: A
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_csetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_csetmatrix')
    import
    complex(c_float_complex), dimension(*), intent(in) :: A
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_zsetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_zsetmatrix')
    import
    complex(c_double_complex), dimension(*), intent(in) :: A
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_isetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_isetmatrix')
    import
    integer(magma_int_t), dimension(*), intent(in) :: A
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_index_setmatrix(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_index_setmatrix')
    import
    integer(c_int), dimension(*), intent(in) :: A
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_ssetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_ssetmatrix_async')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    real(c_float), dimension(*), intent(in) :: A
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_dsetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_dsetmatrix_async')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    real(c_double), dimension(*), intent(in) :: A
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_csetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_csetmatrix_async')
    import
    complex(c_float_complex), dimension(*), intent(in) :: A
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_zsetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_zsetmatrix_async')
    import
    complex(c_double_complex), dimension(*), intent(in) :: A
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_isetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_isetmatrix_async')
    import
    integer(magma_int_t), dimension(*), intent(in) :: A
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_index_setmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_index_setmatrix_async')
    import
    integer(c_int), dimension(*), intent(in) :: A
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: B, queue
end subroutine
subroutine magma_getmatrix(m, n, elemSize, A, lda, B, ldb, queue) bind(c, name='magma_getmatrix')
    import
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(*), dimension(*), intent(inout) :: B
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_getmatrix_internal(m, n, elemSize, A, lda, B, ldb, queue, func, file, &
        line) bind(c, name='magma_getmatrix_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(*), dimension(*), intent(inout) :: B
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_getmatrix_async(m, n, elemSize, A, lda, B, ldb, &
        queue) bind(c, name='magma_getmatrix_async')
    import
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(*), dimension(*), intent(inout) :: B
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_getmatrix_async_internal(m, n, elemSize, A, lda, B, ldb, queue, func, file, &
        line) bind(c, name='magma_getmatrix_async_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(*), dimension(*), intent(inout) :: B
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_sgetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_sgetmatrix')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    real(c_float), dimension(*), intent(inout) :: B
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_dgetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_dgetmatrix')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    real(c_double), dimension(*), intent(inout) :: B
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_cgetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_cgetmatrix')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: B
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_zgetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_zgetmatrix')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: B
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_igetmatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_igetmatrix')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: B
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_index_getmatrix(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_index_getmatrix')
    import
    integer(c_int), dimension(*), intent(inout) :: B
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_sgetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_sgetmatrix_async')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    real(c_float), dimension(*), intent(inout) :: B
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_dgetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_dgetmatrix_async')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    real(c_double), dimension(*), intent(inout) :: B
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_cgetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_cgetmatrix_async')
    import
    complex(c_float_complex), dimension(*), intent(inout) :: B
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_zgetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_zgetmatrix_async')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: B
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_igetmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_igetmatrix_async')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: B
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_index_getmatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_index_getmatrix_async')
    import
    integer(c_int), dimension(*), intent(inout) :: B
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, queue
end subroutine
subroutine magma_copymatrix(m, n, elemSize, A, lda, B, ldb, &
        queue) bind(c, name='magma_copymatrix')
    import
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_copymatrix_internal(m, n, elemSize, A, lda, B, ldb, queue, func, file, &
        line) bind(c, name='magma_copymatrix_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_copymatrix_async(m, n, elemSize, A, lda, B, ldb, &
        queue) bind(c, name='magma_copymatrix_async')
    import
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_copymatrix_async_internal(m, n, elemSize, A, lda, B, ldb, queue, func, file, &
        line) bind(c, name='magma_copymatrix_async_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: m, n, elemSize, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_scopymatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_scopymatrix')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_dcopymatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_dcopymatrix')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_ccopymatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_ccopymatrix')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_zcopymatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_zcopymatrix')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_icopymatrix(m, n, A, lda, B, ldb, queue) bind(c, name='magma_icopymatrix')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_index_copymatrix(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_index_copymatrix')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_scopymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_scopymatrix_async')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_dcopymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_dcopymatrix_async')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_ccopymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_ccopymatrix_async')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_zcopymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_zcopymatrix_async')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_icopymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_icopymatrix_async')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
subroutine magma_index_copymatrix_async(m, n, A, lda, B, ldb, &
        queue) bind(c, name='magma_index_copymatrix_async')
    import
    integer(magma_int_t), value :: m, n, lda, ldb
    type(c_ptr), value :: A, B, queue
end subroutine
