// The backend of a machine with no GPU: device memory is host memory, and all work is done by the
// time a call returns.
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>

#include "src/core/error.hpp"
#include "src/runtime/backend.hpp"
#include "src/runtime/host_memory.hpp"

namespace gemmlib {
namespace {

std::size_t bytes_of_pages(int quantity) {
    return static_cast<std::size_t>(sysconf(quantity) * sysconf(_SC_PAGESIZE));
}

// An event is the time at which it was recorded.
double* time_of(magma_event_t event) {
    return reinterpret_cast<double*>(event);
}

thread_local int selected_device = 0;

class CpuBackend final : public Backend {
public:
    CpuBackend(DeviceInfo device, int count) : device_(std::move(device)), count_(count) {}

    std::string description() const override { return "no GPU in use"; }
    bool device_memory_is_host_memory() const override { return device_.capability == 0; }

    int device_count() const override { return count_; }
    DeviceInfo describe(int /*device*/) const override { return device_; }
    int current_device() const override { return selected_device % count_; }
    void set_device(int device) override { selected_device = device; }

    std::size_t free_bytes() const override {
        return std::min(bytes_of_pages(_SC_AVPHYS_PAGES), device_.memory_bytes);
    }

    bool is_device_pointer(const void* pointer) const override {
        return is_in(Allocation::device, pointer);
    }
    bool is_pinned(const void* pointer) const override {
        return is_in(Allocation::pinned, pointer);
    }

    void* allocate(Allocation kind, std::size_t bytes) override {
        void* pointer = allocate_host(bytes);
        const std::scoped_lock lock(mutex_);
        if (pointer != nullptr) blocks_[pointer] = {kind, bytes};
        return pointer;
    }

    void release(Allocation kind, void* pointer) override {
        const std::scoped_lock lock(mutex_);
        const auto block = blocks_.find(pointer);
        if (block == blocks_.end() || block->second.kind != kind) {
            throw Error(MAGMA_ERR_INVALID_PTR, pointer, " is not a live allocation of this kind");
        }
        blocks_.erase(block);
        std::free(pointer);
    }

    void* allocate_workspace(std::size_t bytes, Stream /*stream*/) override {
        return allocate_host(bytes);
    }
    void release_workspace(void* pointer, std::size_t /*bytes*/,
                           Stream /*stream*/) noexcept override {
        std::free(pointer);
    }
    void trim_workspace() override {}
    std::size_t workspace_room() override { return device_.memory_bytes; }

    void copy(const Copy2D& block, Stream /*stream*/) override {
        for (Index i = 0; i < block.count; ++i) {
            std::memmove(block.target_run(i), block.source_run(i), block.width);
        }
    }
    void copy_across(const Copy2D& block, int /*from*/, int /*to*/, Stream stream) override {
        copy(block, stream);
    }
    void fill(void* target, int byte, std::size_t bytes, Stream /*stream*/) override {
        std::memset(target, byte, bytes);
    }

    Stream create_stream(StreamKind /*kind*/) override { return nullptr; }
    ConfinedStream create_stream_sparing(int /*spared*/) override {
        return {nullptr, device_.multiprocessors};
    }
    void destroy_stream(Stream /*stream*/) noexcept override {}
    void synchronize(Stream /*stream*/) override {}

    BlasHandle create_blas() override { return nullptr; }
    void bind_blas(BlasHandle /*blas*/, Stream /*stream*/) override {}
    void destroy_blas(BlasHandle /*blas*/) noexcept override {}

    magma_event_t create_event(bool /*timed*/) override {
        return reinterpret_cast<magma_event_t>(new double{});
    }
    void destroy_event(magma_event_t event) noexcept override { delete time_of(event); }
    void record(magma_event_t event, Stream /*stream*/) override { *time_of(event) = wall_time(); }
    void wait(Stream /*stream*/, magma_event_t /*event*/) override {}
    bool has_happened(magma_event_t /*event*/) override { return true; }
    void synchronize(magma_event_t /*event*/) override {}
    double seconds_between(magma_event_t start, magma_event_t end) override {
        return *time_of(end) - *time_of(start);
    }

private:
    struct Block {
        Allocation kind;
        std::size_t bytes;
    };

    bool is_in(Allocation kind, const void* pointer) const {
        const std::scoped_lock lock(mutex_);
        const auto at_or_below = blocks_.lower_bound(pointer);
        if (at_or_below == blocks_.end()) return false;
        const auto& [start, block] = *at_or_below;
        return block.kind == kind && pointer < static_cast<const std::byte*>(start) + block.bytes;
    }

    DeviceInfo device_;
    int count_;
    // Kept so that magma_is_devptr and a wrong magma_free answer as they do on a GPU.
    std::map<const void*, Block, std::greater<>> blocks_;
    mutable std::mutex mutex_;
};

}  // namespace

Backend* make_host_backend(const DeviceInfo& device, int count) {
    return new CpuBackend(device, count);
}

Backend& cpu_backend() {
    // Never destroyed: a program's own static destructors may still call the library.
    static auto* const backend =
        make_host_backend({.name = "CPU", .memory_bytes = bytes_of_pages(_SC_PHYS_PAGES)});
    return *backend;
}

double wall_time() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

}  // namespace gemmlib
