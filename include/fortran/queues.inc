! Generated from src/api/description by `make api`; do not edit.
subroutine magma_queue_create(device, queue) bind(c, name='magma_queue_create')
    import
    integer(magma_int_t), value :: device
    type(c_ptr), intent(out) :: queue
end subroutine
subroutine magma_queue_create_internal(device, queue, func, file, &
        line) bind(c, name='magma_queue_create_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: device
    type(c_ptr), intent(out) :: queue
end subroutine
subroutine magma_queue_create_from_cuda(device, stream, cublas, cusparse, &
        queue) bind(c, name='magma_queue_create_from_cuda')
    import
    integer(magma_int_t), value :: device
    type(c_ptr), intent(out) :: queue
    type(c_ptr), value :: stream, cublas, cusparse
end subroutine
subroutine magma_queue_create_from_cuda_internal(device, stream, cublas, cusparse, queue, func, &
        file, line) bind(c, name='magma_queue_create_from_cuda_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    integer(magma_int_t), value :: device
    type(c_ptr), intent(out) :: queue
    type(c_ptr), value :: stream, cublas, cusparse
end subroutine
subroutine magma_queue_destroy(queue) bind(c, name='magma_queue_destroy')
    import
    type(c_ptr), value :: queue
end subroutine
subroutine magma_queue_destroy_internal(queue, func, file, &
        line) bind(c, name='magma_queue_destroy_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    type(c_ptr), value :: queue
end subroutine
subroutine magma_queue_sync(queue) bind(c, name='magma_queue_sync')
    import
    type(c_ptr), value :: queue
end subroutine
subroutine magma_queue_sync_internal(queue, func, file, &
        line) bind(c, name='magma_queue_sync_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    type(c_ptr), value :: queue
end subroutine
function magma_queue_get_device(queue) bind(c, name='magma_queue_get_device')
    import
    type(c_ptr), value :: queue
    integer(magma_int_t) :: magma_queue_get_device
end function
function magma_queue_get_cuda_stream(queue) bind(c, name='magma_queue_get_cuda_stream')
    import
    type(c_ptr), value :: queue
    type(c_ptr) :: magma_queue_get_cuda_stream
end function
function magma_queue_get_cublas_handle(queue) bind(c, name='magma_queue_get_cublas_handle')
    import
    type(c_ptr), value :: queue
    type(c_ptr) :: magma_queue_get_cublas_handle
end function
function magma_queue_get_cusparse_handle(queue) bind(c, name='magma_queue_get_cusparse_handle')
    import
    type(c_ptr), value :: queue
    type(c_ptr) :: magma_queue_get_cusparse_handle
end function
subroutine magma_queue_wait_event(queue, event) bind(c, name='magma_queue_wait_event')
    import
    type(c_ptr), value :: queue, event
end subroutine
subroutine magma_event_create(event) bind(c, name='magma_event_create')
    import
    type(c_ptr), intent(out) :: event
end subroutine
subroutine magma_event_create_untimed(event) bind(c, name='magma_event_create_untimed')
    import
    type(c_ptr), intent(out) :: event
end subroutine
subroutine magma_event_record(event, queue) bind(c, name='magma_event_record')
    import
    type(c_ptr), value :: event, queue
end subroutine
subroutine magma_event_sync(event) bind(c, name='magma_event_sync')
    import
    type(c_ptr), value :: event
end subroutine
subroutine magma_event_query(event) bind(c, name='magma_event_query')
    import
    type(c_ptr), value :: event
end subroutine
subroutine magma_event_destroy(event) bind(c, name='magma_event_destroy')
    import
    type(c_ptr), value :: event
end subroutine
