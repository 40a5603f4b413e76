! Forms B = A X on the device, solves A Y = B there, and checks that Y is X.
!
!   gfortran solve.f90 $(pkg-config --cflags --libs gemmlib)
program solve
    use gemmlib
    implicit none
    integer, parameter :: n = 600, nrhs = 3
    complex(c_double_complex), parameter :: one = 1, zero = 0
    complex(c_double_complex), allocatable :: a(:, :), x(:, :), y(:, :)
    integer(magma_int_t) :: ipiv(n), info, i, j
    type(c_ptr) :: queue, da, dx, db
    real(c_double) :: error

    allocate (a(n, n), x(n, nrhs), y(n, nrhs))
    do j = 1, n
        a(:, j) = [(cmplx(sin(1d0*i*j), cos(2d0*i*j), c_double), i=1, n)]
        a(n + 1 - j, j) = 100
    end do
    x = a(:, 1:nrhs)/100

    call check(magma_init())
    call magma_queue_create(0, queue)
    call check(magma_zmalloc(da, size(a, kind=c_size_t)))
    call check(magma_zmalloc(dx, size(x, kind=c_size_t)))
    call check(magma_zmalloc(db, size(x, kind=c_size_t)))

    call magma_zsetmatrix(n, n, a, n, da, n, queue)
    call magma_zsetmatrix(n, nrhs, x, n, dx, n, queue)
    call magmablas_zgemm(MagmaNoTrans, MagmaNoTrans, n, nrhs, n, one, da, n, dx, n, zero, db, n, queue)
    call magma_queue_sync(queue)

    call magma_zgesv_gpu(n, nrhs, da, n, ipiv, db, n, info)
    call check(info)
    call magma_zgetmatrix(n, nrhs, db, n, y, n, queue)

    call check(magma_free(da))
    call check(magma_free(dx))
    call check(magma_free(db))
    call magma_queue_destroy(queue)
    call check(magma_finalize())
    call check(gemmlib_last_error())

    error = norm2(abs(y - x))
    if (.not. error < 1d-10) error stop 'Fortran: the solution is wrong'
    print '(a, i0, a, es7.1, a)', 'Fortran: solved ', n, ' complex equations, error ', error, ': ok'

contains

    subroutine check(status)
        integer(magma_int_t), intent(in) :: status
        if (status /= MAGMA_SUCCESS) error stop 'Fortran: a call failed'
    end subroutine

end program
