// What the library needs from a machine: devices, memory, streams and events. CUDA supplies one
// backend and the CPU the other. Failures throw.
#pragma once

#include <cstddef>

#include "gemmlib/types.h"
#include "src/core/device_info.hpp"
#include "src/core/scalar.hpp"

namespace gemmlib {

using Stream = CUstream_st*;
using BlasHandle = cublasContext*;

enum class Allocation { device, pinned };

// Only a blocking stream waits for the default one, and holds it up.
enum class StreamKind { blocking, non_blocking, priority };

// `count` runs of `width` bytes. A pitch is the signed distance from one run to the next.
struct Copy2D {
    const void* source;
    Index source_pitch;
    void* target;
    Index target_pitch;
    Index width;
    Index count;

    [[nodiscard]] const void* source_run(Index i) const {
        return static_cast<const std::byte*>(source) + i * source_pitch;
    }
    [[nodiscard]] void* target_run(Index i) const {
        return static_cast<std::byte*>(target) + i * target_pitch;
    }
};

// A stream whose kernels run on only some multiprocessors.
struct ConfinedStream {
    Stream stream;
    int multiprocessors;
};

class Backend {
public:
    virtual ~Backend() = default;

    [[nodiscard]] virtual std::string description() const = 0;
    [[nodiscard]] virtual bool device_memory_is_host_memory() const = 0;

    [[nodiscard]] virtual int device_count() const = 0;
    [[nodiscard]] virtual DeviceInfo describe(int device) const = 0;
    [[nodiscard]] virtual int current_device() const = 0;
    virtual void set_device(int device) = 0;

    // The rest act on the current device. Its context changes when the program resets it, which
    // destroys all that was made on it; 0 means that the process is ending.
    [[nodiscard]] virtual std::uint64_t context() const { return 1; }
    // Loads the kernels. Once stopped, or reset, a device must be started again.
    virtual void start_device() {}
    // Waits for all work, and frees what the backend itself holds. Its streams must be gone.
    virtual void stop_device() {}

    // Allocations give null when memory runs out.
    [[nodiscard]] virtual std::size_t free_bytes() const = 0;
    [[nodiscard]] virtual bool is_device_pointer(const void* pointer) const = 0;
    [[nodiscard]] virtual bool is_pinned(const void* pointer) const = 0;
    [[nodiscard]] virtual void* allocate(Allocation kind, std::size_t bytes) = 0;
    virtual void release(Allocation kind, void* pointer) = 0;
    [[nodiscard]] virtual void* allocate_workspace(std::size_t bytes, Stream stream) = 0;
    virtual void release_workspace(void* pointer, std::size_t bytes, Stream stream) noexcept = 0;
    virtual void trim_workspace() = 0;
    // Whether drivers gain from arenas. Separate blocks are better for finding bad accesses.
    [[nodiscard]] virtual bool wants_arenas() const { return false; }
    // The free memory, and what the pool holds idle.
    [[nodiscard]] virtual std::size_t workspace_room() = 0;

    virtual void copy(const Copy2D& block, Stream stream) = 0;
    // Between the memories of two devices, which may be one.
    virtual void copy_across(const Copy2D& block, int from, int to, Stream stream) = 0;
    virtual void fill(void* target, int byte, std::size_t bytes, Stream stream) = 0;

    [[nodiscard]] virtual Stream create_stream(StreamKind kind) = 0;
    // It leaves `spared` multiprocessors alone, which can run one cluster. It is non-blocking.
    [[nodiscard]] virtual ConfinedStream create_stream_sparing(int spared) = 0;
    virtual void destroy_stream(Stream stream) noexcept = 0;
    virtual void synchronize(Stream stream) = 0;
    // It has finished its work, and is no part of a capture.
    [[nodiscard]] virtual bool is_idle(Stream /*stream*/) const { return true; }
    [[nodiscard]] virtual bool is_capturing(Stream /*stream*/) const { return false; }

    [[nodiscard]] virtual BlasHandle create_blas() = 0;
    virtual void bind_blas(BlasHandle blas, Stream stream) = 0;
    // Undoes the changes that a caller may have made to its modes.
    virtual void reset_blas(BlasHandle /*blas*/) {}
    virtual void destroy_blas(BlasHandle blas) noexcept = 0;

    [[nodiscard]] virtual magma_event_t create_event(bool timed) = 0;
    virtual void destroy_event(magma_event_t event) noexcept = 0;
    virtual void record(magma_event_t event, Stream stream) = 0;
    virtual void wait(Stream stream, magma_event_t event) = 0;
    virtual bool has_happened(magma_event_t event) = 0;
    virtual void synchronize(magma_event_t event) = 0;
    [[nodiscard]] virtual double seconds_between(magma_event_t start, magma_event_t end) = 0;
};

Backend& cpu_backend();
// The same for devices of another description, whose memory is also in the host's.
Backend* make_host_backend(const DeviceInfo& device, int count = 1);

// Null where the build has no CUDA, or the machine no driver or no GPU. Throws if a GPU is there
// but cannot be used.
Backend* cuda_backend();

// Seconds on a steady clock.
double wall_time();

// A named range for NVIDIA's profilers.
void push_profiler_range(const char* name) noexcept;
void pop_profiler_range() noexcept;

}  // namespace gemmlib
