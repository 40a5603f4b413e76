! Calls whose types differ between MAGMA's module and the C routine. Both forms must work.
program forms
    use magma
    implicit none
    double precision, target :: a(2, 2), b(2), w(2), work(200)
    integer :: mout(1), count, iwork(50), ipiv(2), info
    integer(8) :: da, dx, dy, queue

    call magmaf_init()
    call magmaf_queue_create(0, queue)
    call reset()
    call magmaf_dsyevdx('N', 'I', 'L', 2, a, 2, 0d0, 0d0, 2, 2, mout, w, work, 200, iwork, 50, info)
    if (info /= 0 .or. mout(1) /= 1 .or. abs(w(1) - 3) > 1d-14) error stop 'mout as an array'
    call reset()
    call magmaf_dsyevdx('N', 'A', 'L', 2, a, 2, 0d0, 0d0, 0, 0, count, w, work, 200, iwork, 50, info)
    if (info /= 0 .or. count /= 2) error stop 'mout as a scalar'

    call reset()
    call magmaf_dgels('N', 2, 2, 1, a, 2, b, 2, work, 200, info)
    if (info /= 0 .or. any(abs(b - 1) > 1d-14)) error stop 'gels with arrays'
    call reset()
    call magmaf_dgels('No', 2, 2, 1, a(1, 1), 2, b(1), 2, work(1), 200, info)
    if (info /= 0 .or. any(abs(b - 1) > 1d-14)) error stop 'gels with first entries'
    call reset()
    call magmaf_dgels('N', 2, 2, 1, loc(a), 2, loc(b), 2, work, 200, info)
    if (info /= 0 .or. any(abs(b - 1) > 1d-14)) error stop 'gels with addresses'

    if (magmaf_dmalloc(da, 8) /= 0) error stop 'no memory'
    call magmaf_doff1d(dx, da, 1, 5)
    call magmaf_doff1d(dy, da, 1, 7)
    call reset()
    call magmaf_dsetmatrix(2, 2, a, 2, da, 2, queue)
    call magmaf_dsetvector(2, b, 1, dx, 1, queue)
    if (magmablasf_dsymv('L', 2, 1d0, da, 2, dx, 1, 0d0, dy, 1, queue) /= 0) error stop 'symv'
    call magmablasf_dtrmv('L', 'N', 'N', 2, da, 2, dy, 1, queue)
    call magmaf_dgetvector(2, dy, 1, b, 1, queue)
    if (any(b /= [18, 27])) error stop 'trmv with addresses'
    call factor_as_an_array()
    call magmaf_dgetmatrix(2, 2, da, 2, a, 2, queue)
    if (info /= 0 .or. a(2, 2) /= 1.5d0) error stop 'sytrf_gpu with an array'

    if (magmaf_free(da) /= 0) error stop 'magmaf_free failed'
    call magmaf_queue_destroy(queue)
    call magmaf_finalize()
    print '(a)', 'forms.f90: ok'
contains
    subroutine reset()
        a = reshape([2, 1, 1, 2], [2, 2])
        b = 3
    end subroutine

    subroutine factor_as_an_array()
        use, intrinsic :: iso_c_binding
        double precision, pointer, contiguous :: on_device(:, :)
        call c_f_pointer(transfer(da, c_null_ptr), on_device, [2, 2])
        call magmaf_dsytrf_gpu('L', 2, on_device, 2, ipiv, info)
    end subroutine
end program
