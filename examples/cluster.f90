! A plain ScaLAPACK program: pdgesv and pdpotrf on a square grid of ranks, with their residuals.
! With libgemmlib_lapack.so under each rank, the local updates run on that rank's GPU.
!
!   gfortran cluster.f90 -lscalapack-openmpi -o cluster
!   mpirun -n 4 -x LD_PRELOAD=libgemmlib_lapack.so ./cluster N BLOCK
program cluster
    implicit none
    integer, external :: numroc, indxl2g
    double precision, external :: pdlange
    double precision, allocatable :: a(:, :), factors(:, :), b(:), x(:), work(:)
    integer, allocatable :: ipiv(:)
    integer :: n, block, rank, ranks, grid, side, row, column, rows, columns, matrix(9), vector(9), info
    double precision :: start

    n = argument(1)
    block = argument(2)
    call blacs_pinfo(rank, ranks)
    side = nint(sqrt(1d0*ranks))
    if (side*side /= ranks) error stop 'cluster: the number of ranks must be a square'
    call blacs_get(-1, 0, grid)
    call blacs_gridinit(grid, 'R', side, side)
    call blacs_gridinfo(grid, side, side, row, column)

    rows = numroc(n, block, row, 0, side)
    columns = numroc(n, block, column, 0, side)
    call descinit(matrix, n, n, block, block, 0, 0, grid, max(rows, 1), info)
    call descinit(vector, n, 1, block, block, 0, 0, grid, max(rows, 1), info)
    allocate (a(rows, columns), b(rows), ipiv(rows + block), work(rows + columns + 1))
    b = 1

    call fill(diagonal=0d0)
    call pdgesv(n, 1, factors, 1, 1, matrix, ipiv, x, 1, 1, vector, info)
    call report('pdgesv ')

    call fill(diagonal=1d0*n)
    call pdpotrf('L', n, factors, 1, 1, matrix, info)
    if (info == 0) call pdpotrs('L', n, 1, factors, 1, 1, matrix, x, 1, 1, vector, info)
    call report('pdpotrf')

    call blacs_gridexit(grid)
    call blacs_exit(0)

contains

    integer function argument(position)
        integer, intent(in) :: position
        character(32) :: text
        integer :: status
        call get_command_argument(position, text)
        read (text, *, iostat=status) argument
        if (status /= 0) argument = 0
        if (argument < 1) error stop 'usage: cluster N BLOCK'
    end function

    double precision function seconds()
        integer(8) :: ticks, rate
        call system_clock(ticks, rate)
        seconds = dble(ticks)/dble(rate)
    end function

    ! A symmetric matrix that is the same on any grid.
    subroutine fill(diagonal)
        double precision, intent(in) :: diagonal
        integer :: i, j, global_i, global_j
        do j = 1, columns
            global_j = indxl2g(j, block, column, 0, side)
            do i = 1, rows
                global_i = indxl2g(i, block, row, 0, side)
                a(i, j) = sin(dble(global_i)*global_j) + merge(diagonal, 0d0, global_i == global_j)
            end do
        end do
        factors = a
        x = b
        call blacs_barrier(grid, 'A')
        start = seconds()
    end subroutine

    ! The residual is |A x - b| in units of n eps |A| |x|.
    subroutine report(routine)
        character(*), intent(in) :: routine
        double precision :: time, residual, rest(rows)
        time = seconds() - start
        rest = b
        call pdgemv('N', n, n, 1d0, a, 1, 1, matrix, x, 1, 1, vector, 1, -1d0, rest, 1, 1, vector, 1)
        residual = pdlange('1', n, 1, rest, 1, 1, vector, work)/(n*epsilon(1d0))
        residual = residual/pdlange('1', n, n, a, 1, 1, matrix, work)
        residual = residual/pdlange('1', n, 1, x, 1, 1, vector, work)
        if (info /= 0 .or. .not. residual < 30) error stop 'cluster: a solution is wrong'
        if (rank == 0) print '(a, f9.3, a, es7.1, a)', routine, time, ' s, residual ', residual, ': ok'
    end subroutine

end program
