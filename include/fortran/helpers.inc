! Generated from src/api/description by `make api`; do not edit.
function lapack_bool_const(magma_const) bind(c, name='lapack_bool_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_bool_const
end function
function lapack_order_const(magma_const) bind(c, name='lapack_order_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_order_const
end function
function lapack_trans_const(magma_const) bind(c, name='lapack_trans_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_trans_const
end function
function lapack_uplo_const(magma_const) bind(c, name='lapack_uplo_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_uplo_const
end function
function lapack_diag_const(magma_const) bind(c, name='lapack_diag_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_diag_const
end function
function lapack_side_const(magma_const) bind(c, name='lapack_side_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_side_const
end function
function lapack_norm_const(magma_const) bind(c, name='lapack_norm_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_norm_const
end function
function lapack_dist_const(magma_const) bind(c, name='lapack_dist_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_dist_const
end function
function lapack_sym_const(magma_const) bind(c, name='lapack_sym_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_sym_const
end function
function lapack_pack_const(magma_const) bind(c, name='lapack_pack_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_pack_const
end function
function lapack_vec_const(magma_const) bind(c, name='lapack_vec_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_vec_const
end function
function lapack_range_const(magma_const) bind(c, name='lapack_range_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_range_const
end function
function lapack_vect_const(magma_const) bind(c, name='lapack_vect_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_vect_const
end function
function lapack_direct_const(magma_const) bind(c, name='lapack_direct_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_direct_const
end function
function lapack_storev_const(magma_const) bind(c, name='lapack_storev_const')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_storev_const
end function
function lapack_const_str(magma_const) bind(c, name='lapack_const_str')
    import
    integer(c_int), value :: magma_const
    type(c_ptr) :: lapack_const_str
end function
function magma_smake_lwork(lwork) bind(c, name='magma_smake_lwork')
    import
    integer(magma_int_t), value :: lwork
    real(c_float) :: magma_smake_lwork
end function
function magma_dmake_lwork(lwork) bind(c, name='magma_dmake_lwork')
    import
    integer(magma_int_t), value :: lwork
    real(c_double) :: magma_dmake_lwork
end function
function magma_cmake_lwork(lwork) bind(c, name='magma_cmake_lwork')
    import
    integer(magma_int_t), value :: lwork
    complex(c_float_complex) :: magma_cmake_lwork
end function
function magma_zmake_lwork(lwork) bind(c, name='magma_zmake_lwork')
    import
    integer(magma_int_t), value :: lwork
    complex(c_double_complex) :: magma_zmake_lwork
end function
function magma_s_isnan(x) bind(c, name='magma_s_isnan')
    import
    real(c_float), value :: x
    integer(c_int) :: magma_s_isnan
end function
function magma_d_isnan(x) bind(c, name='magma_d_isnan')
    import
    real(c_double), value :: x
    integer(c_int) :: magma_d_isnan
end function
function magma_c_isnan(x) bind(c, name='magma_c_isnan')
    import
    complex(c_float_complex), value :: x
    integer(c_int) :: magma_c_isnan
end function
function magma_z_isnan(x) bind(c, name='magma_z_isnan')
    import
    complex(c_double_complex), value :: x
    integer(c_int) :: magma_z_isnan
end function
function magma_s_isinf(x) bind(c, name='magma_s_isinf')
    import
    real(c_float), value :: x
    integer(c_int) :: magma_s_isinf
end function
function magma_d_isinf(x) bind(c, name='magma_d_isinf')
    import
    real(c_double), value :: x
    integer(c_int) :: magma_d_isinf
end function
function magma_c_isinf(x) bind(c, name='magma_c_isinf')
    import
    complex(c_float_complex), value :: x
    integer(c_int) :: magma_c_isinf
end function
function magma_z_isinf(x) bind(c, name='magma_z_isinf')
    import
    complex(c_double_complex), value :: x
    integer(c_int) :: magma_z_isinf
end function
function magma_s_isnan_inf(x) bind(c, name='magma_s_isnan_inf')
    import
    real(c_float), value :: x
    integer(c_int) :: magma_s_isnan_inf
end function
function magma_d_isnan_inf(x) bind(c, name='magma_d_isnan_inf')
    import
    real(c_double), value :: x
    integer(c_int) :: magma_d_isnan_inf
end function
function magma_c_isnan_inf(x) bind(c, name='magma_c_isnan_inf')
    import
    complex(c_float_complex), value :: x
    integer(c_int) :: magma_c_isnan_inf
end function
function magma_z_isnan_inf(x) bind(c, name='magma_z_isnan_inf')
    import
    complex(c_double_complex), value :: x
    integer(c_int) :: magma_z_isnan_inf
end function
function magma_get_parallel_numthreads() bind(c, name='magma_get_parallel_numthreads')
    import
    integer(magma_int_t) :: magma_get_parallel_numthreads
end function
function magma_get_omp_numthreads() bind(c, name='magma_get_omp_numthreads')
    import
    integer(magma_int_t) :: magma_get_omp_numthreads
end function
function magma_get_lapack_numthreads() bind(c, name='magma_get_lapack_numthreads')
    import
    integer(magma_int_t) :: magma_get_lapack_numthreads
end function
subroutine magma_set_omp_numthreads(threads) bind(c, name='magma_set_omp_numthreads')
    import
    integer(magma_int_t), value :: threads
end subroutine
subroutine magma_set_lapack_numthreads(threads) bind(c, name='magma_set_lapack_numthreads')
    import
    integer(magma_int_t), value :: threads
end subroutine
