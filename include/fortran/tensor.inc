! Generated from src/api/description by `make api`; do not edit.
subroutine magma_hgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, &
        queue) bind(c, name='magma_hgemm')
    import
    integer(c_int), value :: transA, transB
    integer(c_short), value :: alpha, beta
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc
    type(c_ptr), value :: dA, dB, dC, queue
end subroutine
function gemmlib_gemm_ex(input, output, layoutA, layoutB, layoutC, m, n, k, alpha, dA, ldda, dB, &
        lddb, beta, dC, lddc, queue) bind(c, name='gemmlib_gemm_ex')
    import
    integer(c_int), value :: input, output, layoutA, layoutB, layoutC
    integer(magma_int_t), value :: m, n, k, ldda, lddb, lddc
    real(c_double), value :: alpha, beta
    type(c_ptr), value :: dA, dB, dC, queue
    integer(magma_int_t) :: gemmlib_gemm_ex
end function
function gemmlib_convert_int8_layout(layoutA, layoutB, m, n, dA, ldda, dB, lddb, &
        queue) bind(c, name='gemmlib_convert_int8_layout')
    import
    integer(c_int), value :: layoutA, layoutB
    integer(magma_int_t), value :: m, n, ldda, lddb
    type(c_ptr), value :: dA, dB, queue
    integer(magma_int_t) :: gemmlib_convert_int8_layout
end function
function gemmlib_queue_set_math(queue, math) bind(c, name='gemmlib_queue_set_math')
    import
    integer(c_int), value :: math
    type(c_ptr), value :: queue
    integer(magma_int_t) :: gemmlib_queue_set_math
end function
function gemmlib_queue_get_math(queue) bind(c, name='gemmlib_queue_get_math')
    import
    type(c_ptr), value :: queue
    integer(c_int) :: gemmlib_queue_get_math
end function
subroutine gemmlib_queue_set_path_counters(queue, &
        counters) bind(c, name='gemmlib_queue_set_path_counters')
    import
    type(c_ptr), value :: queue, counters
end subroutine
