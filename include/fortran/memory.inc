! Generated from src/api/description by `make api`; do not edit.
function magma_malloc(ptr, bytes) bind(c, name='magma_malloc')
    import
    integer(c_size_t), value :: bytes
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_malloc
end function
function magma_malloc_cpu(ptr, bytes) bind(c, name='magma_malloc_cpu')
    import
    integer(c_size_t), value :: bytes
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_malloc_cpu
end function
function magma_malloc_pinned(ptr, bytes) bind(c, name='magma_malloc_pinned')
    import
    integer(c_size_t), value :: bytes
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_malloc_pinned
end function
function magma_smalloc(ptr, n) bind(c, name='magma_smalloc')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_smalloc
end function
function magma_dmalloc(ptr, n) bind(c, name='magma_dmalloc')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_dmalloc
end function
function magma_cmalloc(ptr, n) bind(c, name='magma_cmalloc')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_cmalloc
end function
function magma_zmalloc(ptr, n) bind(c, name='magma_zmalloc')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_zmalloc
end function
function magma_imalloc(ptr, n) bind(c, name='magma_imalloc')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_imalloc
end function
function magma_index_malloc(ptr, n) bind(c, name='magma_index_malloc')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_index_malloc
end function
function magma_uindex_malloc(ptr, n) bind(c, name='magma_uindex_malloc')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_uindex_malloc
end function
function magma_smalloc_cpu(ptr, n) bind(c, name='magma_smalloc_cpu')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_smalloc_cpu
end function
function magma_dmalloc_cpu(ptr, n) bind(c, name='magma_dmalloc_cpu')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_dmalloc_cpu
end function
function magma_cmalloc_cpu(ptr, n) bind(c, name='magma_cmalloc_cpu')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_cmalloc_cpu
end function
function magma_zmalloc_cpu(ptr, n) bind(c, name='magma_zmalloc_cpu')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_zmalloc_cpu
end function
function magma_imalloc_cpu(ptr, n) bind(c, name='magma_imalloc_cpu')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_imalloc_cpu
end function
function magma_index_malloc_cpu(ptr, n) bind(c, name='magma_index_malloc_cpu')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_index_malloc_cpu
end function
function magma_uindex_malloc_cpu(ptr, n) bind(c, name='magma_uindex_malloc_cpu')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_uindex_malloc_cpu
end function
function magma_smalloc_pinned(ptr, n) bind(c, name='magma_smalloc_pinned')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_smalloc_pinned
end function
function magma_dmalloc_pinned(ptr, n) bind(c, name='magma_dmalloc_pinned')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_dmalloc_pinned
end function
function magma_cmalloc_pinned(ptr, n) bind(c, name='magma_cmalloc_pinned')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_cmalloc_pinned
end function
function magma_zmalloc_pinned(ptr, n) bind(c, name='magma_zmalloc_pinned')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_zmalloc_pinned
end function
function magma_imalloc_pinned(ptr, n) bind(c, name='magma_imalloc_pinned')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_imalloc_pinned
end function
function magma_index_malloc_pinned(ptr, n) bind(c, name='magma_index_malloc_pinned')
    import
    integer(c_size_t), value :: n
    type(c_ptr), intent(out) :: ptr
    integer(magma_int_t) :: magma_index_malloc_pinned
end function
function magma_free(ptr) bind(c, name='magma_free')
    import
    type(c_ptr), value :: ptr
    integer(magma_int_t) :: magma_free
end function
function magma_free_internal(ptr, func, file, line) bind(c, name='magma_free_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    type(c_ptr), value :: ptr
    integer(magma_int_t) :: magma_free_internal
end function
function magma_free_cpu(ptr) bind(c, name='magma_free_cpu')
    import
    type(c_ptr), value :: ptr
    integer(magma_int_t) :: magma_free_cpu
end function
function magma_free_pinned(ptr) bind(c, name='magma_free_pinned')
    import
    type(c_ptr), value :: ptr
    integer(magma_int_t) :: magma_free_pinned
end function
function magma_free_pinned_internal(ptr, func, file, &
        line) bind(c, name='magma_free_pinned_internal')
    import
    character(kind=c_char), dimension(*), intent(in) :: func, file
    integer(c_int), value :: line
    type(c_ptr), value :: ptr
    integer(magma_int_t) :: magma_free_pinned_internal
end function
function gemmlib_malloc_async(ptr, bytes, queue) bind(c, name='gemmlib_malloc_async')
    import
    integer(c_size_t), value :: bytes
    type(c_ptr), intent(out) :: ptr
    type(c_ptr), value :: queue
    integer(magma_int_t) :: gemmlib_malloc_async
end function
function gemmlib_free_async(ptr, bytes, queue) bind(c, name='gemmlib_free_async')
    import
    integer(c_size_t), value :: bytes
    type(c_ptr), value :: ptr, queue
    integer(magma_int_t) :: gemmlib_free_async
end function
function magma_memset(ptr, value, count) bind(c, name='magma_memset')
    import
    integer(c_int), value :: value
    integer(c_size_t), value :: count
    type(c_ptr), value :: ptr
    integer(magma_int_t) :: magma_memset
end function
function magma_memset_async(ptr, value, count, queue) bind(c, name='magma_memset_async')
    import
    integer(c_int), value :: value
    integer(c_size_t), value :: count
    type(c_ptr), value :: ptr, queue
    integer(magma_int_t) :: magma_memset_async
end function
function magma_mem_size(queue) bind(c, name='magma_mem_size')
    import
    type(c_ptr), value :: queue
    integer(c_size_t) :: magma_mem_size
end function
function magma_mem_info(free_bytes, total_bytes) bind(c, name='magma_mem_info')
    import
    integer(c_size_t), intent(out) :: free_bytes, total_bytes
    integer(magma_int_t) :: magma_mem_info
end function
function magma_is_devptr(ptr) bind(c, name='magma_is_devptr')
    import
    type(c_ptr), value :: ptr
    integer(magma_int_t) :: magma_is_devptr
end function
