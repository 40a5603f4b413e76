! A program for MAGMA's module `magma`, whose device pointers and queues are integers.
! It solves for the second column of B on the device, and finds the eigenvalues of A on the host.
program use_magma
    use magma
    implicit none
    integer, parameter :: n = 300
    double precision, parameter :: pi = acos(-1d0)
    double precision, allocatable :: a(:, :), work(:)
    double precision :: x(n), y(n), w(n), wanted_work(1), error
    integer, allocatable :: iwork(:)
    integer :: ipiv(n), wanted_iwork(1), info, i
    integer(8) :: queue, da, db, second_column

    allocate (a(n, n), source=0d0)
    do i = 1, n
        a(i, max(i - 1, 1):min(i + 1, n)) = -1
        a(i, i) = 4
        x(i) = cos(1d0*i)
    end do

    call magmaf_init()
    call magmaf_queue_create(0, queue)
    if (magmaf_dmalloc(da, n*n) /= 0) error stop 'no memory'
    if (magmaf_dmalloc(db, 2*n) /= 0) error stop 'no memory'
    call magmaf_doff2d(second_column, db, n, 1, 2)

    call magmaf_dsetmatrix(n, n, a, n, da, n, queue)
    call magmaf_dsetvector(n, x, 1, db, 1, queue)
    call magmaf_dgemm('N', 'N', n, 1, n, 1d0, da, n, db, n, 0d0, second_column, n, queue)
    call magmaf_queue_sync(queue)
    call magmaf_dposv_gpu(MagmaLower, n, 1, da, n, second_column, n, info)
    if (info /= 0) error stop 'dposv failed'
    call magmaf_dgetvector(n, second_column, 1, y, 1, queue)
    error = maxval(abs(y - x))

    call magmaf_dsyevd('No vectors', 'upper', n, a, n, w, wanted_work, -1, wanted_iwork, -1, info)
    allocate (work(int(wanted_work(1))), iwork(wanted_iwork(1)))
    call magmaf_dsyevd('No vectors', 'upper', n, a, n, w, work, size(work), iwork, size(iwork), info)
    if (info /= 0) error stop 'dsyevd failed'
    error = error + maxval(abs(w - [(4 - 2*cos(i*pi/(n + 1)), i=1, n)]))

    a = 0
    call magmaf_dgetrf(n, n, a, n, ipiv, info)
    if (info /= 1) error stop 'dgetrf missed a zero pivot'

    if (magmaf_free(da) /= 0) error stop 'magmaf_free failed'
    if (magmaf_free(db) /= 0) error stop 'magmaf_free failed'
    call magmaf_queue_destroy(queue)
    call magmaf_finalize()

    if (.not. error < 1d-12) error stop 'use magma: a result is wrong'
    print '(a, es7.1, a)', 'use magma: error ', error, ': ok'
end program
