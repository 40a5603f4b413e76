! A program for MAGMA's module `magma2`, whose calls are those of C. It solves a batch of systems.
program use_magma2
    use, intrinsic :: iso_c_binding
    use magma2
    implicit none
    integer, parameter :: n = 20, batch = 5
    double precision :: a(n, n, batch), x(n, batch), b(n, batch), error
    integer, target :: infos(batch)
    integer :: i, j, k
    type(c_ptr) :: queue, da, db, dipiv, dinfo, da_array, db_array, dipiv_array

    do k = 1, batch
        a(:, :, k) = reshape([((sin(1d0*i*j*k) + merge(n, 0, i + j == n + 1), i=1, n), j=1, n)], [n, n])
        x(:, k) = a(:, k, k)
        b(:, k) = matmul(a(:, :, k), x(:, k))
    end do

    call magma_init()
    call magma_queue_create(0, queue)
    call check(magma_dmalloc(da, size(a, kind=c_size_t)))
    call check(magma_dmalloc(db, size(b, kind=c_size_t)))
    call check(magma_imalloc(dipiv, size(b, kind=c_size_t)))
    call check(magma_imalloc(dinfo, size(infos, kind=c_size_t)))
    call magma_dsetmatrix(n, n*batch, a, n, da, n, queue)
    call magma_dsetmatrix(n, batch, b, n, db, n, queue)

    da_array = on_device([(magma_doffset_2d(da, n, 1, 1 + k*n), k=0, batch - 1)])
    db_array = on_device([(magma_doffset_2d(db, n, 1, k), k=1, batch)])
    dipiv_array = on_device([(magma_ioffset_1d(dipiv, n, k), k=1, batch)])
    call magma_dgesv_batched(n, 1, da_array, n, dipiv_array, db_array, n, dinfo, batch, queue)

    call magma_dgetmatrix(n, batch, db, n, b, n, queue)
    call magma_getvector(batch, int(sizeof_int), dinfo, 1, c_loc(infos), 1, queue)
    call check(maxval(abs(infos)))
    call check(magma_free(da))
    call check(magma_free(db))
    call check(magma_free(dipiv))
    call check(magma_free(dinfo))
    call check(magma_free(da_array))
    call check(magma_free(db_array))
    call check(magma_free(dipiv_array))
    call magma_queue_destroy(queue)
    call magma_finalize()

    error = maxval(abs(b - x))
    if (.not. error < 1d-12) error stop 'use magma2: the solution is wrong'
    print '(a, es7.1, a)', 'use magma2: error ', error, ': ok'

contains

    subroutine check(status)
        integer, intent(in) :: status
        if (status /= 0) error stop 'use magma2: a call failed'
    end subroutine

    function on_device(pointers) result(copy)
        type(c_ptr), intent(in) :: pointers(batch)
        type(c_ptr) :: copy
        call check(magma_malloc(copy, batch*sizeof_ptr))
        call magma_psetvector(batch, pointers, 1, copy, 1, queue)
    end function

end program
