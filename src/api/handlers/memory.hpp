// Handlers that allocate memory.
#pragma once

#include "src/api/call.hpp"

namespace gemmlib::api {

enum class Heap { device, pinned, host };

// Never null, even for no elements.
void* allocate_array(Heap heap, std::size_t count, std::size_t element_bytes);

template <Heap kHeap, class T = void>
void allocate(Arg<T**> pointer, std::size_t count) {
    *array(pointer) = nullptr;
    using Element = std::conditional_t<std::is_void_v<T>, std::byte, T>;
    *pointer.value = static_cast<T*>(allocate_array(kHeap, count, sizeof(Element)));
}

void free_device(void* pointer);
void free_pinned(void* pointer);
void free_host(void* pointer);

void allocate_async(Arg<void**> pointer, std::size_t bytes, Queue& queue);
void free_async(void* pointer, std::size_t bytes, Queue& queue);

void fill_async(Arg<void*> pointer, int value, std::size_t bytes, Queue& queue);
void fill(Arg<void*> pointer, int value, std::size_t bytes);

std::size_t free_memory(Queue& queue);
void memory_info(Arg<std::size_t*> free_bytes, Arg<std::size_t*> total_bytes);
magma_int_t is_device_pointer(const void* pointer);

}  // namespace gemmlib::api
