! Generated from src/api/description by `make api`; do not edit.
function magma_init() bind(c, name='magma_init')
    import
    integer(magma_int_t) :: magma_init
end function
function magma_finalize() bind(c, name='magma_finalize')
    import
    integer(magma_int_t) :: magma_finalize
end function
subroutine magma_version(major, minor, micro) bind(c, name='magma_version')
    import
    integer(magma_int_t), intent(out) :: major, minor, micro
end subroutine
subroutine magma_print_environment() bind(c, name='magma_print_environment')
    import
end subroutine
function magma_strerror(error) bind(c, name='magma_strerror')
    import
    integer(magma_int_t), value :: error
    type(c_ptr) :: magma_strerror
end function
subroutine magma_xerbla(name, info) bind(c, name='magma_xerbla')
    import
    character(kind=c_char), dimension(*), intent(in) :: name
    integer(magma_int_t), value :: info
end subroutine
subroutine gemmlib_set_error_handler(handler, context) bind(c, name='gemmlib_set_error_handler')
    import
    type(c_funptr), value :: handler
    type(c_ptr), value :: context
end subroutine
function gemmlib_last_error() bind(c, name='gemmlib_last_error')
    import
    integer(magma_int_t) :: gemmlib_last_error
end function
function gemmlib_last_error_message() bind(c, name='gemmlib_last_error_message')
    import
    type(c_ptr) :: gemmlib_last_error_message
end function
subroutine gemmlib_set_trace_handler(handler, context) bind(c, name='gemmlib_set_trace_handler')
    import
    type(c_funptr), value :: handler
    type(c_ptr), value :: context
end subroutine
function gemmlib_set_workspace_limit(bytes) bind(c, name='gemmlib_set_workspace_limit')
    import
    integer(c_size_t), value :: bytes
    integer(c_size_t) :: gemmlib_set_workspace_limit
end function
function magma_num_gpus() bind(c, name='magma_num_gpus')
    import
    integer(magma_int_t) :: magma_num_gpus
end function
subroutine magma_getdevices(devices, size, num_dev) bind(c, name='magma_getdevices')
    import
    integer(magma_int_t), dimension(*), intent(inout) :: devices
    integer(magma_int_t), intent(out) :: num_dev
    integer(magma_int_t), value :: size
end subroutine
subroutine magma_getdevice(device) bind(c, name='magma_getdevice')
    import
    integer(magma_int_t), intent(out) :: device
end subroutine
subroutine magma_setdevice(device) bind(c, name='magma_setdevice')
    import
    integer(magma_int_t), value :: device
end subroutine
function magma_getdevice_arch() bind(c, name='magma_getdevice_arch')
    import
    integer(magma_int_t) :: magma_getdevice_arch
end function
function magma_getdevice_multiprocessor_count( &
        ) bind(c, name='magma_getdevice_multiprocessor_count')
    import
    integer(magma_int_t) :: magma_getdevice_multiprocessor_count
end function
function gemmlib_get_row() bind(c, name='gemmlib_get_row')
    import
    type(c_ptr) :: gemmlib_get_row
end function
function gemmlib_get_runnable_row(index) bind(c, name='gemmlib_get_runnable_row')
    import
    integer(magma_int_t), value :: index
    type(c_ptr) :: gemmlib_get_runnable_row
end function
function gemmlib_get_device_name() bind(c, name='gemmlib_get_device_name')
    import
    type(c_ptr) :: gemmlib_get_device_name
end function
function gemmlib_get_tunable_name(index) bind(c, name='gemmlib_get_tunable_name')
    import
    integer(magma_int_t), value :: index
    type(c_ptr) :: gemmlib_get_tunable_name
end function
function gemmlib_get_tunable(name) bind(c, name='gemmlib_get_tunable')
    import
    character(kind=c_char), dimension(*), intent(in) :: name
    real(c_double) :: gemmlib_get_tunable
end function
function gemmlib_set_tunable(name, value) bind(c, name='gemmlib_set_tunable')
    import
    character(kind=c_char), dimension(*), intent(in) :: name
    real(c_double), value :: value
    integer(magma_int_t) :: gemmlib_set_tunable
end function
function magma_wtime() bind(c, name='magma_wtime')
    import
    real(c_double) :: magma_wtime
end function
function magma_sync_wtime(queue) bind(c, name='magma_sync_wtime')
    import
    type(c_ptr), value :: queue
    real(c_double) :: magma_sync_wtime
end function
function magma_trans_const(lapack_char) bind(c, name='magma_trans_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_trans_const
end function
function magma_uplo_const(lapack_char) bind(c, name='magma_uplo_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_uplo_const
end function
function magma_diag_const(lapack_char) bind(c, name='magma_diag_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_diag_const
end function
function magma_side_const(lapack_char) bind(c, name='magma_side_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_side_const
end function
function magma_norm_const(lapack_char) bind(c, name='magma_norm_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_norm_const
end function
function magma_vec_const(lapack_char) bind(c, name='magma_vec_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_vec_const
end function
function magma_range_const(lapack_char) bind(c, name='magma_range_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_range_const
end function
function magma_bool_const(lapack_char) bind(c, name='magma_bool_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_bool_const
end function
function magma_order_const(lapack_char) bind(c, name='magma_order_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_order_const
end function
function magma_dist_const(lapack_char) bind(c, name='magma_dist_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_dist_const
end function
function magma_sym_const(lapack_char) bind(c, name='magma_sym_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_sym_const
end function
function magma_pack_const(lapack_char) bind(c, name='magma_pack_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_pack_const
end function
function magma_vect_const(lapack_char) bind(c, name='magma_vect_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_vect_const
end function
function magma_direct_const(lapack_char) bind(c, name='magma_direct_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_direct_const
end function
function magma_storev_const(lapack_char) bind(c, name='magma_storev_const')
    import
    character(kind=c_char), value :: lapack_char
    integer(c_int) :: magma_storev_const
end function
subroutine magma_sprint(m, n, A, lda) bind(c, name='magma_sprint')
    import
    integer(magma_int_t), value :: m, n, lda
    real(c_float), dimension(*), intent(in) :: A
end subroutine
subroutine magma_dprint(m, n, A, lda) bind(c, name='magma_dprint')
    import
    integer(magma_int_t), value :: m, n, lda
    real(c_double), dimension(*), intent(in) :: A
end subroutine
subroutine magma_cprint(m, n, A, lda) bind(c, name='magma_cprint')
    import
    complex(c_float_complex), dimension(*), intent(in) :: A
    integer(magma_int_t), value :: m, n, lda
end subroutine
subroutine magma_zprint(m, n, A, lda) bind(c, name='magma_zprint')
    import
    complex(c_double_complex), dimension(*), intent(in) :: A
    integer(magma_int_t), value :: m, n, lda
end subroutine
subroutine magma_sprint_gpu(m, n, dA, ldda, queue) bind(c, name='magma_sprint_gpu')
    import
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magma_dprint_gpu(m, n, dA, ldda, queue) bind(c, name='magma_dprint_gpu')
    import
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magma_cprint_gpu(m, n, dA, ldda, queue) bind(c, name='magma_cprint_gpu')
    import
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
subroutine magma_zprint_gpu(m, n, dA, ldda, queue) bind(c, name='magma_zprint_gpu')
    import
    integer(magma_int_t), value :: m, n, ldda
    type(c_ptr), value :: dA, queue
end subroutine
