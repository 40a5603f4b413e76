! Generated from src/api/description by `make api`; do not edit.
function gemmlib_gauge_create(lattice, storage, numbers, scale, &
        gauge) bind(c, name='gemmlib_gauge_create')
    import
    integer(c_int), value :: storage
    integer(magma_int_t), value :: numbers
    real(c_double), value :: scale
    type(c_ptr), intent(out) :: gauge
    type(gemmlib_lattice_t), value :: lattice
    integer(magma_int_t) :: gemmlib_gauge_create
end function
function gemmlib_gauge_load(gauge, order, links, queue) bind(c, name='gemmlib_gauge_load')
    import
    complex(c_double_complex), dimension(*), intent(in) :: links
    integer(c_int), value :: order
    type(c_ptr), value :: gauge, queue
    integer(magma_int_t) :: gemmlib_gauge_load
end function
function gemmlib_gauge_read(gauge, order, links, queue) bind(c, name='gemmlib_gauge_read')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: links
    integer(c_int), value :: order
    type(c_ptr), value :: gauge, queue
    integer(magma_int_t) :: gemmlib_gauge_read
end function
function gemmlib_gauge_destroy(gauge) bind(c, name='gemmlib_gauge_destroy')
    import
    type(c_ptr), value :: gauge
    integer(magma_int_t) :: gemmlib_gauge_destroy
end function
function gemmlib_clover_create(lattice, storage, clover) bind(c, name='gemmlib_clover_create')
    import
    integer(c_int), value :: storage
    type(c_ptr), intent(out) :: clover
    type(gemmlib_lattice_t), value :: lattice
    integer(magma_int_t) :: gemmlib_clover_create
end function
function gemmlib_clover_load(clover, order, blocks, queue) bind(c, name='gemmlib_clover_load')
    import
    integer(c_int), value :: order
    real(c_double), dimension(*), intent(in) :: blocks
    type(c_ptr), value :: clover, queue
    integer(magma_int_t) :: gemmlib_clover_load
end function
function gemmlib_clover_read(clover, order, blocks, queue) bind(c, name='gemmlib_clover_read')
    import
    integer(c_int), value :: order
    real(c_double), dimension(*), intent(inout) :: blocks
    type(c_ptr), value :: clover, queue
    integer(magma_int_t) :: gemmlib_clover_read
end function
function gemmlib_clover_destroy(clover) bind(c, name='gemmlib_clover_destroy')
    import
    type(c_ptr), value :: clover
    integer(magma_int_t) :: gemmlib_clover_destroy
end function
function gemmlib_spinor_create(lattice, action, parity, storage, &
        spinor) bind(c, name='gemmlib_spinor_create')
    import
    integer(c_int), value :: action, parity, storage
    type(c_ptr), intent(out) :: spinor
    type(gemmlib_lattice_t), value :: lattice
    integer(magma_int_t) :: gemmlib_spinor_create
end function
function gemmlib_spinor_load(spinor, order, entries, queue) bind(c, name='gemmlib_spinor_load')
    import
    complex(c_double_complex), dimension(*), intent(in) :: entries
    integer(c_int), value :: order
    type(c_ptr), value :: spinor, queue
    integer(magma_int_t) :: gemmlib_spinor_load
end function
function gemmlib_spinor_read(spinor, order, entries, queue) bind(c, name='gemmlib_spinor_read')
    import
    complex(c_double_complex), dimension(*), intent(inout) :: entries
    integer(c_int), value :: order
    type(c_ptr), value :: spinor, queue
    integer(magma_int_t) :: gemmlib_spinor_read
end function
function gemmlib_spinor_vector(spinor, n, vector) bind(c, name='gemmlib_spinor_vector')
    import
    integer(c_size_t), intent(out) :: n
    type(c_ptr), value :: spinor
    type(gemmlib_vector_t), intent(out) :: vector
    integer(magma_int_t) :: gemmlib_spinor_vector
end function
function gemmlib_spinor_destroy(spinor) bind(c, name='gemmlib_spinor_destroy')
    import
    type(c_ptr), value :: spinor
    integer(magma_int_t) :: gemmlib_spinor_destroy
end function
function gemmlib_dslash(dirac, dagger, source, target, queue) bind(c, name='gemmlib_dslash')
    import
    integer(c_int), value :: dagger
    type(c_ptr), value :: source, target, queue
    type(gemmlib_dirac_t), value :: dirac
    integer(magma_int_t) :: gemmlib_dslash
end function
function gemmlib_dslash_xpay(dirac, dagger, x, a, source, target, &
        queue) bind(c, name='gemmlib_dslash_xpay')
    import
    integer(c_int), value :: dagger
    real(c_double), value :: a
    type(c_ptr), value :: x, source, target, queue
    type(gemmlib_dirac_t), value :: dirac
    integer(magma_int_t) :: gemmlib_dslash_xpay
end function
function gemmlib_dirac_multiply(dirac, dagger, source, target, &
        queue) bind(c, name='gemmlib_dirac_multiply')
    import
    integer(c_int), value :: dagger
    type(c_ptr), value :: source, target, queue
    type(gemmlib_dirac_t), value :: dirac
    integer(magma_int_t) :: gemmlib_dirac_multiply
end function
subroutine gemmlib_dirac_solve(dirac, sloppy, b, x, tolerance, most, iterations, residual, queue, &
        info) bind(c, name='gemmlib_dirac_solve')
    import
    integer(magma_int_t), intent(out) :: iterations, info
    integer(magma_int_t), value :: most
    real(c_double), intent(out) :: residual
    real(c_double), value :: tolerance
    type(c_ptr), value :: b, x, queue
    type(gemmlib_dirac_t), value :: dirac, sloppy
end subroutine
