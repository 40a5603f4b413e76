! Generated from src/api/description by `make api`; do not edit.
function magma_soffset_1d(ptr, inc, i) bind(c, name='magma_soffset_1d')
    import
    integer(magma_int_t), value :: inc, i
    type(c_ptr), value :: ptr
    type(c_ptr) :: magma_soffset_1d
end function
function magma_doffset_1d(ptr, inc, i) bind(c, name='magma_doffset_1d')
    import
    integer(magma_int_t), value :: inc, i
    type(c_ptr), value :: ptr
    type(c_ptr) :: magma_doffset_1d
end function
function magma_coffset_1d(ptr, inc, i) bind(c, name='magma_coffset_1d')
    import
    integer(magma_int_t), value :: inc, i
    type(c_ptr), value :: ptr
    type(c_ptr) :: magma_coffset_1d
end function
function magma_zoffset_1d(ptr, inc, i) bind(c, name='magma_zoffset_1d')
    import
    integer(magma_int_t), value :: inc, i
    type(c_ptr), value :: ptr
    type(c_ptr) :: magma_zoffset_1d
end function
function magma_ioffset_1d(ptr, inc, i) bind(c, name='magma_ioffset_1d')
    import
    integer(magma_int_t), value :: inc, i
    type(c_ptr), value :: ptr
    type(c_ptr) :: magma_ioffset_1d
end function
function magma_soffset_2d(ptr, lda, i, j) bind(c, name='magma_soffset_2d')
    import
    integer(magma_int_t), value :: lda, i, j
    type(c_ptr), value :: ptr
    type(c_ptr) :: magma_soffset_2d
end function
function magma_doffset_2d(ptr, lda, i, j) bind(c, name='magma_doffset_2d')
    import
    integer(magma_int_t), value :: lda, i, j
    type(c_ptr), value :: ptr
    type(c_ptr) :: magma_doffset_2d
end function
function magma_coffset_2d(ptr, lda, i, j) bind(c, name='magma_coffset_2d')
    import
    integer(magma_int_t), value :: lda, i, j
    type(c_ptr), value :: ptr
    type(c_ptr) :: magma_coffset_2d
end function
function magma_zoffset_2d(ptr, lda, i, j) bind(c, name='magma_zoffset_2d')
    import
    integer(magma_int_t), value :: lda, i, j
    type(c_ptr), value :: ptr
    type(c_ptr) :: magma_zoffset_2d
end function
function magma_ioffset_2d(ptr, lda, i, j) bind(c, name='magma_ioffset_2d')
    import
    integer(magma_int_t), value :: lda, i, j
    type(c_ptr), value :: ptr
    type(c_ptr) :: magma_ioffset_2d
end function
subroutine magma_psetvector(n, x, incx, y, incy, queue) bind(c, name='magma_psetvector')
    import
    integer(magma_int_t), value :: n, incx, incy
    type(c_ptr), dimension(*), intent(in) :: x
    type(c_ptr), value :: y, queue
end subroutine
