! MAGMA's module for C-style calls. It is the module gemmlib, but for the names and forms here.
module magma2
    use gemmlib, magma_get_device => magma_getdevice, magma_set_device => magma_setdevice, &
        magma_get_device_arch => magma_getdevice_arch, MagmaGeneral => MagmaFull, &
        init_function => magma_init, finalize_function => magma_finalize, &
        set_array => magma_setvector, get_array => magma_getvector, &
        set_2d_array => magma_setmatrix, get_2d_array => magma_getmatrix
    use gemmlib, only: MagmaFull
    implicit none
    private :: init_function, finalize_function, set_array, get_array, set_2d_array, get_2d_array

    integer(c_size_t), parameter :: sizeof_real = 4, sizeof_double = 8
    integer(c_size_t), parameter :: sizeof_complex = 8, sizeof_complex16 = 16
    integer(c_size_t), parameter :: sizeof_int = storage_size(0_magma_int_t)/8, sizeof_ptr = 8

    ! Here the untyped copies take the host's address, and not its array.
    interface magma_setvector
        subroutine magmaf_setvector(n, elemsize, x, incx, dy, incy, queue) bind(c, name='magmaf_setvector_')
            import
            integer(magma_int_t), intent(in) :: n, elemsize, incx, incy
            type(c_ptr), value :: x
            type(c_ptr), intent(in) :: dy, queue
        end subroutine
    end interface
    interface magma_getvector
        subroutine magmaf_getvector(n, elemsize, dx, incx, y, incy, queue) bind(c, name='magmaf_getvector_')
            import
            integer(magma_int_t), intent(in) :: n, elemsize, incx, incy
            type(c_ptr), value :: y
            type(c_ptr), intent(in) :: dx, queue
        end subroutine
    end interface
    interface magma_setmatrix
        subroutine magmaf_setmatrix(m, n, elemsize, a, lda, db, lddb, queue) bind(c, name='magmaf_setmatrix_')
            import
            integer(magma_int_t), intent(in) :: m, n, elemsize, lda, lddb
            type(c_ptr), value :: a
            type(c_ptr), intent(in) :: db, queue
        end subroutine
    end interface
    interface magma_getmatrix
        subroutine magmaf_getmatrix(m, n, elemsize, da, ldda, b, ldb, queue) bind(c, name='magmaf_getmatrix_')
            import
            integer(magma_int_t), intent(in) :: m, n, elemsize, ldda, ldb
            type(c_ptr), value :: b
            type(c_ptr), intent(in) :: da, queue
        end subroutine
    end interface

    interface magma_init
        subroutine magmaf_init() bind(c, name='magmaf_init_')
        end subroutine
    end interface
    interface magma_finalize
        subroutine magmaf_finalize() bind(c, name='magmaf_finalize_')
        end subroutine
    end interface
end module
