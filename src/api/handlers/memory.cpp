#include "src/api/handlers/memory.hpp"

#include "src/dispatch/machine.hpp"
#include "src/runtime/host_memory.hpp"

namespace gemmlib::api {
namespace {

void* try_to_allocate(Heap heap, std::size_t bytes) {
    if (heap == Heap::host) return allocate_host(bytes);
    const Allocation kind = heap == Heap::device ? Allocation::device : Allocation::pinned;
    Device& device = current_device();
    if (void* pointer = device.backend.allocate(kind, bytes)) return pointer;
    // The caller's arrays come before the library's idle workspace.
    device.trim_memory();
    return device.backend.allocate(kind, bytes);
}

}  // namespace

void* allocate_array(Heap heap, std::size_t count, std::size_t element_bytes) {
    const bool countable = count <= std::numeric_limits<std::ptrdiff_t>::max() / element_bytes;
    void* pointer = countable
                        ? try_to_allocate(heap, std::max<std::size_t>(count, 1) * element_bytes)
                        : nullptr;
    if (pointer == nullptr) {
        throw Error(heap == Heap::device ? MAGMA_ERR_DEVICE_ALLOC : MAGMA_ERR_HOST_ALLOC,
                    "cannot allocate ", count,
                    element_bytes > 1 ? concat(" x ", element_bytes) : "", " bytes");
    }
    return pointer;
}

void free_device(void* pointer) {
    if (pointer != nullptr) Machine::get().backend.release(Allocation::device, pointer);
}

void free_pinned(void* pointer) {
    if (pointer != nullptr) Machine::get().backend.release(Allocation::pinned, pointer);
}

void free_host(void* pointer) {
    std::free(pointer);
}

void allocate_async(Arg<void**> pointer, std::size_t bytes, Queue& queue) {
    *array(pointer) = nullptr;
    if (bytes <= std::numeric_limits<std::ptrdiff_t>::max())
        *pointer.value =
            queue.backend().allocate_workspace(std::max<std::size_t>(bytes, 1), queue.stream());
    if (*pointer.value == nullptr)
        throw Error(MAGMA_ERR_DEVICE_ALLOC, "cannot allocate ", bytes, " bytes");
}

void free_async(void* pointer, std::size_t bytes, Queue& queue) {
    if (pointer != nullptr) queue.backend().release_workspace(pointer, bytes, queue.stream());
}

void fill_async(Arg<void*> pointer, int value, std::size_t bytes, Queue& queue) {
    if (bytes > 0) queue.backend().fill(array(pointer), value, bytes, queue.stream());
}

void fill(Arg<void*> pointer, int value, std::size_t bytes) {
    Queue& queue = current_device().default_queue();
    fill_async(pointer, value, bytes, queue);
    queue.synchronize();
}

std::size_t free_memory(Queue& queue) {
    queue.device.trim_memory();
    return queue.backend().free_bytes();
}

void memory_info(Arg<std::size_t*> free_bytes, Arg<std::size_t*> total_bytes) {
    array(free_bytes);
    array(total_bytes);
    const Device& device = current_device();
    *free_bytes.value = device.backend.free_bytes();
    *total_bytes.value = device.info.memory_bytes;
}

magma_int_t is_device_pointer(const void* pointer) {
    return Machine::get().backend.is_device_pointer(pointer) ? 1 : 0;
}

}  // namespace gemmlib::api
