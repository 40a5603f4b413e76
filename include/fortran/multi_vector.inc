! Generated from src/api/description by `make api`; do not edit.
function gemmlib_smulti_axpy(n, nx, X, ny, A, lda, Y, queue) bind(c, name='gemmlib_smulti_axpy')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda
    type(c_ptr), value :: A, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    integer(magma_int_t) :: gemmlib_smulti_axpy
end function
function gemmlib_dmulti_axpy(n, nx, X, ny, A, lda, Y, queue) bind(c, name='gemmlib_dmulti_axpy')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda
    type(c_ptr), value :: A, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    integer(magma_int_t) :: gemmlib_dmulti_axpy
end function
function gemmlib_cmulti_axpy(n, nx, X, ny, A, lda, Y, queue) bind(c, name='gemmlib_cmulti_axpy')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda
    type(c_ptr), value :: A, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    integer(magma_int_t) :: gemmlib_cmulti_axpy
end function
function gemmlib_zmulti_axpy(n, nx, X, ny, A, lda, Y, queue) bind(c, name='gemmlib_zmulti_axpy')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda
    type(c_ptr), value :: A, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    integer(magma_int_t) :: gemmlib_zmulti_axpy
end function
function gemmlib_smulti_axpyw(n, nx, X, ny, A, lda, Y, W, &
        queue) bind(c, name='gemmlib_smulti_axpyw')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda
    type(c_ptr), value :: A, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y, W
    integer(magma_int_t) :: gemmlib_smulti_axpyw
end function
function gemmlib_dmulti_axpyw(n, nx, X, ny, A, lda, Y, W, &
        queue) bind(c, name='gemmlib_dmulti_axpyw')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda
    type(c_ptr), value :: A, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y, W
    integer(magma_int_t) :: gemmlib_dmulti_axpyw
end function
function gemmlib_cmulti_axpyw(n, nx, X, ny, A, lda, Y, W, &
        queue) bind(c, name='gemmlib_cmulti_axpyw')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda
    type(c_ptr), value :: A, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y, W
    integer(magma_int_t) :: gemmlib_cmulti_axpyw
end function
function gemmlib_zmulti_axpyw(n, nx, X, ny, A, lda, Y, W, &
        queue) bind(c, name='gemmlib_zmulti_axpyw')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda
    type(c_ptr), value :: A, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y, W
    integer(magma_int_t) :: gemmlib_zmulti_axpyw
end function
function gemmlib_smulti_axpy_bxpw(n, nx, X, ny, A, lda, Y, nw, B, ldb, W, &
        queue) bind(c, name='gemmlib_smulti_axpy_bxpw')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda, nw, ldb
    type(c_ptr), value :: A, B, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y, W
    integer(magma_int_t) :: gemmlib_smulti_axpy_bxpw
end function
function gemmlib_dmulti_axpy_bxpw(n, nx, X, ny, A, lda, Y, nw, B, ldb, W, &
        queue) bind(c, name='gemmlib_dmulti_axpy_bxpw')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda, nw, ldb
    type(c_ptr), value :: A, B, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y, W
    integer(magma_int_t) :: gemmlib_dmulti_axpy_bxpw
end function
function gemmlib_cmulti_axpy_bxpw(n, nx, X, ny, A, lda, Y, nw, B, ldb, W, &
        queue) bind(c, name='gemmlib_cmulti_axpy_bxpw')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda, nw, ldb
    type(c_ptr), value :: A, B, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y, W
    integer(magma_int_t) :: gemmlib_cmulti_axpy_bxpw
end function
function gemmlib_zmulti_axpy_bxpw(n, nx, X, ny, A, lda, Y, nw, B, ldb, W, &
        queue) bind(c, name='gemmlib_zmulti_axpy_bxpw')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, lda, nw, ldb
    type(c_ptr), value :: A, B, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y, W
    integer(magma_int_t) :: gemmlib_zmulti_axpy_bxpw
end function
function gemmlib_smulti_shift(n, count, a, X, Y, b, z, c, &
        queue) bind(c, name='gemmlib_smulti_shift')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: count
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), dimension(*), intent(in) :: a, b, c
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    type(gemmlib_vector_t), value :: z
    integer(magma_int_t) :: gemmlib_smulti_shift
end function
function gemmlib_dmulti_shift(n, count, a, X, Y, b, z, c, &
        queue) bind(c, name='gemmlib_dmulti_shift')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: count
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), dimension(*), intent(in) :: a, b, c
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    type(gemmlib_vector_t), value :: z
    integer(magma_int_t) :: gemmlib_dmulti_shift
end function
function gemmlib_cmulti_shift(n, count, a, X, Y, b, z, c, &
        queue) bind(c, name='gemmlib_cmulti_shift')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: count
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), dimension(*), intent(in) :: a, b, c
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    type(gemmlib_vector_t), value :: z
    integer(magma_int_t) :: gemmlib_cmulti_shift
end function
function gemmlib_zmulti_shift(n, count, a, X, Y, b, z, c, &
        queue) bind(c, name='gemmlib_zmulti_shift')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: count
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), dimension(*), intent(in) :: a, b, c
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    type(gemmlib_vector_t), value :: z
    integer(magma_int_t) :: gemmlib_zmulti_shift
end function
function gemmlib_smulti_dot(n, nx, X, ny, Y, sums, ld, queue) bind(c, name='gemmlib_smulti_dot')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, ld
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    integer(magma_int_t) :: gemmlib_smulti_dot
end function
function gemmlib_dmulti_dot(n, nx, X, ny, Y, sums, ld, queue) bind(c, name='gemmlib_dmulti_dot')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, ld
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    integer(magma_int_t) :: gemmlib_dmulti_dot
end function
function gemmlib_cmulti_dot(n, nx, X, ny, Y, sums, ld, queue) bind(c, name='gemmlib_cmulti_dot')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, ld
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    integer(magma_int_t) :: gemmlib_cmulti_dot
end function
function gemmlib_zmulti_dot(n, nx, X, ny, Y, sums, ld, queue) bind(c, name='gemmlib_zmulti_dot')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: nx, ny, ld
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), dimension(*), intent(in) :: X, Y
    integer(magma_int_t) :: gemmlib_zmulti_dot
end function
