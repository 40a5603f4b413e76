! Generated from src/api/description by `make api`; do not edit.
function gemmlib_svector_bytes(n, storage) bind(c, name='gemmlib_svector_bytes')
    import
    integer(c_int), value :: storage
    integer(c_size_t), value :: n
    integer(c_size_t) :: gemmlib_svector_bytes
end function
function gemmlib_dvector_bytes(n, storage) bind(c, name='gemmlib_dvector_bytes')
    import
    integer(c_int), value :: storage
    integer(c_size_t), value :: n
    integer(c_size_t) :: gemmlib_dvector_bytes
end function
function gemmlib_cvector_bytes(n, storage) bind(c, name='gemmlib_cvector_bytes')
    import
    integer(c_int), value :: storage
    integer(c_size_t), value :: n
    integer(c_size_t) :: gemmlib_cvector_bytes
end function
function gemmlib_zvector_bytes(n, storage) bind(c, name='gemmlib_zvector_bytes')
    import
    integer(c_int), value :: storage
    integer(c_size_t), value :: n
    integer(c_size_t) :: gemmlib_zvector_bytes
end function
function gemmlib_scopy(n, x, y, queue) bind(c, name='gemmlib_scopy')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_scopy
end function
function gemmlib_dcopy(n, x, y, queue) bind(c, name='gemmlib_dcopy')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_dcopy
end function
function gemmlib_ccopy(n, x, y, queue) bind(c, name='gemmlib_ccopy')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_ccopy
end function
function gemmlib_zcopy(n, x, y, queue) bind(c, name='gemmlib_zcopy')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_zcopy
end function
function gemmlib_sax(n, a, x, queue) bind(c, name='gemmlib_sax')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a
    type(gemmlib_vector_t), value :: x
    integer(magma_int_t) :: gemmlib_sax
end function
function gemmlib_dax(n, a, x, queue) bind(c, name='gemmlib_dax')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a
    type(gemmlib_vector_t), value :: x
    integer(magma_int_t) :: gemmlib_dax
end function
function gemmlib_cax(n, a, x, queue) bind(c, name='gemmlib_cax')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a
    type(gemmlib_vector_t), value :: x
    integer(magma_int_t) :: gemmlib_cax
end function
function gemmlib_zax(n, a, x, queue) bind(c, name='gemmlib_zax')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a
    type(gemmlib_vector_t), value :: x
    integer(magma_int_t) :: gemmlib_zax
end function
function gemmlib_saxpby(n, a, x, b, y, queue) bind(c, name='gemmlib_saxpby')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_saxpby
end function
function gemmlib_daxpby(n, a, x, b, y, queue) bind(c, name='gemmlib_daxpby')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_daxpby
end function
function gemmlib_caxpby(n, a, x, b, y, queue) bind(c, name='gemmlib_caxpby')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_caxpby
end function
function gemmlib_zaxpby(n, a, x, b, y, queue) bind(c, name='gemmlib_zaxpby')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_zaxpby
end function
function gemmlib_saxpbypcz(n, a, x, b, y, c, z, queue) bind(c, name='gemmlib_saxpbypcz')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_saxpbypcz
end function
function gemmlib_daxpbypcz(n, a, x, b, y, c, z, queue) bind(c, name='gemmlib_daxpbypcz')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_daxpbypcz
end function
function gemmlib_caxpbypcz(n, a, x, b, y, c, z, queue) bind(c, name='gemmlib_caxpbypcz')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_caxpbypcz
end function
function gemmlib_zaxpbypcz(n, a, x, b, y, c, z, queue) bind(c, name='gemmlib_zaxpbypcz')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_zaxpbypcz
end function
function gemmlib_saxpbypczpw(n, a, x, b, y, c, z, w, queue) bind(c, name='gemmlib_saxpbypczpw')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z, w
    integer(magma_int_t) :: gemmlib_saxpbypczpw
end function
function gemmlib_daxpbypczpw(n, a, x, b, y, c, z, w, queue) bind(c, name='gemmlib_daxpbypczpw')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z, w
    integer(magma_int_t) :: gemmlib_daxpbypczpw
end function
function gemmlib_caxpbypczpw(n, a, x, b, y, c, z, w, queue) bind(c, name='gemmlib_caxpbypczpw')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z, w
    integer(magma_int_t) :: gemmlib_caxpbypczpw
end function
function gemmlib_zaxpbypczpw(n, a, x, b, y, c, z, w, queue) bind(c, name='gemmlib_zaxpbypczpw')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z, w
    integer(magma_int_t) :: gemmlib_zaxpbypczpw
end function
function gemmlib_saxpy_bzpcx(n, a, x, y, b, z, c, queue) bind(c, name='gemmlib_saxpy_bzpcx')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_saxpy_bzpcx
end function
function gemmlib_daxpy_bzpcx(n, a, x, y, b, z, c, queue) bind(c, name='gemmlib_daxpy_bzpcx')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_daxpy_bzpcx
end function
function gemmlib_caxpy_bzpcx(n, a, x, y, b, z, c, queue) bind(c, name='gemmlib_caxpy_bzpcx')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_caxpy_bzpcx
end function
function gemmlib_zaxpy_bzpcx(n, a, x, y, b, z, c, queue) bind(c, name='gemmlib_zaxpy_bzpcx')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_zaxpy_bzpcx
end function
function gemmlib_saxpbypz_ymbw(n, a, x, b, y, z, w, queue) bind(c, name='gemmlib_saxpbypz_ymbw')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, z, w
    integer(magma_int_t) :: gemmlib_saxpbypz_ymbw
end function
function gemmlib_daxpbypz_ymbw(n, a, x, b, y, z, w, queue) bind(c, name='gemmlib_daxpbypz_ymbw')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, z, w
    integer(magma_int_t) :: gemmlib_daxpbypz_ymbw
end function
function gemmlib_caxpbypz_ymbw(n, a, x, b, y, z, w, queue) bind(c, name='gemmlib_caxpbypz_ymbw')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, z, w
    integer(magma_int_t) :: gemmlib_caxpbypz_ymbw
end function
function gemmlib_zaxpbypz_ymbw(n, a, x, b, y, z, w, queue) bind(c, name='gemmlib_zaxpbypz_ymbw')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, z, w
    integer(magma_int_t) :: gemmlib_zaxpbypz_ymbw
end function
function gemmlib_sax_bxpy(n, a, x, b, y, queue) bind(c, name='gemmlib_sax_bxpy')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_sax_bxpy
end function
function gemmlib_dax_bxpy(n, a, x, b, y, queue) bind(c, name='gemmlib_dax_bxpy')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_dax_bxpy
end function
function gemmlib_cax_bxpy(n, a, x, b, y, queue) bind(c, name='gemmlib_cax_bxpy')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_cax_bxpy
end function
function gemmlib_zax_bxpy(n, a, x, b, y, queue) bind(c, name='gemmlib_zax_bxpy')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_zax_bxpy
end function
function gemmlib_snorm2(n, x, sums, queue) bind(c, name='gemmlib_snorm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x
    integer(magma_int_t) :: gemmlib_snorm2
end function
function gemmlib_dnorm2(n, x, sums, queue) bind(c, name='gemmlib_dnorm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x
    integer(magma_int_t) :: gemmlib_dnorm2
end function
function gemmlib_cnorm2(n, x, sums, queue) bind(c, name='gemmlib_cnorm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x
    integer(magma_int_t) :: gemmlib_cnorm2
end function
function gemmlib_znorm2(n, x, sums, queue) bind(c, name='gemmlib_znorm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x
    integer(magma_int_t) :: gemmlib_znorm2
end function
function gemmlib_sdot(n, x, y, sums, queue) bind(c, name='gemmlib_sdot')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_sdot
end function
function gemmlib_ddot(n, x, y, sums, queue) bind(c, name='gemmlib_ddot')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_ddot
end function
function gemmlib_cdot(n, x, y, sums, queue) bind(c, name='gemmlib_cdot')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_cdot
end function
function gemmlib_zdot(n, x, y, sums, queue) bind(c, name='gemmlib_zdot')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_zdot
end function
function gemmlib_sdot_norms(n, x, y, sums, queue) bind(c, name='gemmlib_sdot_norms')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_sdot_norms
end function
function gemmlib_ddot_norms(n, x, y, sums, queue) bind(c, name='gemmlib_ddot_norms')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_ddot_norms
end function
function gemmlib_cdot_norms(n, x, y, sums, queue) bind(c, name='gemmlib_cdot_norms')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_cdot_norms
end function
function gemmlib_zdot_norms(n, x, y, sums, queue) bind(c, name='gemmlib_zdot_norms')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_zdot_norms
end function
function gemmlib_saxpby_norm2(n, a, x, b, y, sums, queue) bind(c, name='gemmlib_saxpby_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_saxpby_norm2
end function
function gemmlib_daxpby_norm2(n, a, x, b, y, sums, queue) bind(c, name='gemmlib_daxpby_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_daxpby_norm2
end function
function gemmlib_caxpby_norm2(n, a, x, b, y, sums, queue) bind(c, name='gemmlib_caxpby_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_caxpby_norm2
end function
function gemmlib_zaxpby_norm2(n, a, x, b, y, sums, queue) bind(c, name='gemmlib_zaxpby_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_zaxpby_norm2
end function
function gemmlib_saxpby_dot(n, a, x, b, y, u, sums, queue) bind(c, name='gemmlib_saxpby_dot')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, u
    integer(magma_int_t) :: gemmlib_saxpby_dot
end function
function gemmlib_daxpby_dot(n, a, x, b, y, u, sums, queue) bind(c, name='gemmlib_daxpby_dot')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, u
    integer(magma_int_t) :: gemmlib_daxpby_dot
end function
function gemmlib_caxpby_dot(n, a, x, b, y, u, sums, queue) bind(c, name='gemmlib_caxpby_dot')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, u
    integer(magma_int_t) :: gemmlib_caxpby_dot
end function
function gemmlib_zaxpby_dot(n, a, x, b, y, u, sums, queue) bind(c, name='gemmlib_zaxpby_dot')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, u
    integer(magma_int_t) :: gemmlib_zaxpby_dot
end function
function gemmlib_saxpy_bzpcx_norm2(n, a, x, y, b, z, c, sums, &
        queue) bind(c, name='gemmlib_saxpy_bzpcx_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_saxpy_bzpcx_norm2
end function
function gemmlib_daxpy_bzpcx_norm2(n, a, x, y, b, z, c, sums, &
        queue) bind(c, name='gemmlib_daxpy_bzpcx_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_daxpy_bzpcx_norm2
end function
function gemmlib_caxpy_bzpcx_norm2(n, a, x, y, b, z, c, sums, &
        queue) bind(c, name='gemmlib_caxpy_bzpcx_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_caxpy_bzpcx_norm2
end function
function gemmlib_zaxpy_bzpcx_norm2(n, a, x, y, b, z, c, sums, &
        queue) bind(c, name='gemmlib_zaxpy_bzpcx_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b, c
    type(gemmlib_vector_t), value :: x, y, z
    integer(magma_int_t) :: gemmlib_zaxpy_bzpcx_norm2
end function
function gemmlib_sax_bxpy_norm2(n, a, x, b, y, sums, queue) bind(c, name='gemmlib_sax_bxpy_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_sax_bxpy_norm2
end function
function gemmlib_dax_bxpy_norm2(n, a, x, b, y, sums, queue) bind(c, name='gemmlib_dax_bxpy_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_dax_bxpy_norm2
end function
function gemmlib_cax_bxpy_norm2(n, a, x, b, y, sums, queue) bind(c, name='gemmlib_cax_bxpy_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_cax_bxpy_norm2
end function
function gemmlib_zax_bxpy_norm2(n, a, x, b, y, sums, queue) bind(c, name='gemmlib_zax_bxpy_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y
    integer(magma_int_t) :: gemmlib_zax_bxpy_norm2
end function
function gemmlib_saxpbypz_ymbw_dot_norm2(n, a, x, b, y, z, w, u, sums, &
        queue) bind(c, name='gemmlib_saxpbypz_ymbw_dot_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, z, w, u
    integer(magma_int_t) :: gemmlib_saxpbypz_ymbw_dot_norm2
end function
function gemmlib_daxpbypz_ymbw_dot_norm2(n, a, x, b, y, z, w, u, sums, &
        queue) bind(c, name='gemmlib_daxpbypz_ymbw_dot_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, z, w, u
    integer(magma_int_t) :: gemmlib_daxpbypz_ymbw_dot_norm2
end function
function gemmlib_caxpbypz_ymbw_dot_norm2(n, a, x, b, y, z, w, u, sums, &
        queue) bind(c, name='gemmlib_caxpbypz_ymbw_dot_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, z, w, u
    integer(magma_int_t) :: gemmlib_caxpbypz_ymbw_dot_norm2
end function
function gemmlib_zaxpbypz_ymbw_dot_norm2(n, a, x, b, y, z, w, u, sums, &
        queue) bind(c, name='gemmlib_zaxpbypz_ymbw_dot_norm2')
    import
    integer(c_size_t), value :: n
    type(c_ptr), value :: sums, queue
    type(gemmlib_coefficient_t), value :: a, b
    type(gemmlib_vector_t), value :: x, y, z, w, u
    integer(magma_int_t) :: gemmlib_zaxpbypz_ymbw_dot_norm2
end function
function gemmlib_cheavy_quark_norm2(n, x, r, site, sums, &
        queue) bind(c, name='gemmlib_cheavy_quark_norm2')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: site
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, r
    integer(magma_int_t) :: gemmlib_cheavy_quark_norm2
end function
function gemmlib_zheavy_quark_norm2(n, x, r, site, sums, &
        queue) bind(c, name='gemmlib_zheavy_quark_norm2')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: site
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, r
    integer(magma_int_t) :: gemmlib_zheavy_quark_norm2
end function
function gemmlib_cheavy_quark_norm2_interleaved(n, x, r, site, group, sums, &
        queue) bind(c, name='gemmlib_cheavy_quark_norm2_interleaved')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: site, group
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, r
    integer(magma_int_t) :: gemmlib_cheavy_quark_norm2_interleaved
end function
function gemmlib_zheavy_quark_norm2_interleaved(n, x, r, site, group, sums, &
        queue) bind(c, name='gemmlib_zheavy_quark_norm2_interleaved')
    import
    integer(c_size_t), value :: n
    integer(magma_int_t), value :: site, group
    type(c_ptr), value :: sums, queue
    type(gemmlib_vector_t), value :: x, r
    integer(magma_int_t) :: gemmlib_zheavy_quark_norm2_interleaved
end function
