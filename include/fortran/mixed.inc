! Generated from src/api/description by `make api`; do not edit.
subroutine magma_dsgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, &
        dworks, iter, info) bind(c, name='magma_dsgesv_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: iter, info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, lddx
    type(c_ptr), value :: dA, dipiv, dB, dX, dworkd, dworks
end subroutine
subroutine magma_zcgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, &
        dworks, iter, info) bind(c, name='magma_zcgesv_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: iter, info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, lddx
    type(c_ptr), value :: dA, dipiv, dB, dX, dworkd, dworks
end subroutine
subroutine magma_dhgesv_iteref_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, &
        dworkd, dworks, iter, info) bind(c, name='magma_dhgesv_iteref_gpu')
    import
    integer(c_int), value :: trans
    integer(magma_int_t), dimension(*), intent(inout) :: ipiv
    integer(magma_int_t), intent(out) :: iter, info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, lddx
    type(c_ptr), value :: dA, dipiv, dB, dX, dworkd, dworks
end subroutine
subroutine magma_dsposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, &
        info) bind(c, name='magma_dsposv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: iter, info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, lddx
    type(c_ptr), value :: dA, dB, dX, dworkd, dworks
end subroutine
subroutine magma_zcposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, &
        info) bind(c, name='magma_zcposv_gpu')
    import
    integer(c_int), value :: uplo
    integer(magma_int_t), intent(out) :: iter, info
    integer(magma_int_t), value :: n, nrhs, ldda, lddb, lddx
    type(c_ptr), value :: dA, dB, dX, dworkd, dworks
end subroutine
