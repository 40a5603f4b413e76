// The backend of a machine with NVIDIA GPUs.
#include <cuda_runtime.h>
#include <nvtx3/nvToolsExt.h>

#include <algorithm>
#include <deque>

#include "src/core/log.hpp"
#include "src/runtime/backend.hpp"
#include "src/runtime/cuda/check.hpp"
#include "src/runtime/cuda/cublas_check.hpp"
#include "src/runtime/cuda/kernels.hpp"
#include "src/runtime/cuda/partition.hpp"
#include "src/runtime/cuda/pool.hpp"

namespace gemmlib {
namespace {

int attribute(cudaDeviceAttr which, int device) {
    int value = 0;
    check(cudaDeviceGetAttribute(&value, which, device), "query the GPU");
    return value;
}

std::string version_text(int version) {
    return concat(version / 1000, ".", version % 1000 / 10);
}

cudaMemoryType memory_type(const void* pointer) {
    cudaPointerAttributes attributes{};
    check(cudaPointerGetAttributes(&attributes, pointer), "look up a pointer");
    return attributes.type;
}

class CudaBackend final : public Backend {
public:
    explicit CudaBackend(int device_count) {
        for (int device = 0; device < device_count; ++device) devices_.emplace_back(device);
    }

    std::string description() const override {
        int driver = 0;
        int runtime = 0;
        check(cudaDriverGetVersion(&driver), "query the driver");
        check(cudaRuntimeGetVersion(&runtime), "query the runtime");
        return concat("CUDA runtime ", version_text(runtime), ", driver ", version_text(driver),
                      ", built with cuBLAS ", CUBLAS_VER_MAJOR, ".", CUBLAS_VER_MINOR);
    }
    bool device_memory_is_host_memory() const override { return false; }

    int device_count() const override { return static_cast<int>(devices_.size()); }

    DeviceInfo describe(int device) const override {
        cudaDeviceProp properties{};
        check(cudaGetDeviceProperties(&properties, device), "query the GPU");
        return {.name = properties.name,
                .capability = 10 * properties.major + properties.minor,
                .multiprocessors = properties.multiProcessorCount,
                .shared_bytes = static_cast<int>(properties.sharedMemPerBlockOptin),
                .fp64_rate = 1.0 / attribute(cudaDevAttrSingleToDoublePrecisionPerfRatio, device),
                .memory_bytes = properties.totalGlobalMem};
    }

    int current_device() const override {
        int device = 0;
        check_unless_exiting(cudaGetDevice(&device), "get the current GPU");
        return device;
    }
    void set_device(int device) override {
        check_unless_exiting(cudaSetDevice(device), "select the GPU");
    }

    std::uint64_t context() const override { return context_number(); }
    void start_device() override {
        const OutsideCapture outside;
        load_kernels();
        current().pool.start();
    }
    void stop_device() override {
        check(cudaDeviceSynchronize(), "finish the GPU's work");
        current().pool.stop();
        current().partition.dissolve();
    }

    std::size_t free_bytes() const override {
        std::size_t free = 0;
        std::size_t total = 0;
        check(cudaMemGetInfo(&free, &total), "query the GPU's memory");
        return free;
    }

    bool is_device_pointer(const void* pointer) const override {
        const cudaMemoryType type = memory_type(pointer);
        return type == cudaMemoryTypeDevice || type == cudaMemoryTypeManaged;
    }
    bool is_pinned(const void* pointer) const override {
        return memory_type(pointer) == cudaMemoryTypeHost;
    }

    void* allocate(Allocation kind, std::size_t bytes) override {
        const OutsideCapture outside;
        void* pointer = nullptr;
        const cudaError_t status = kind == Allocation::device
                                       ? cudaMalloc(&pointer, bytes)
                                       : cudaHostAlloc(&pointer, bytes, cudaHostAllocPortable);
        return null_if_refused(status, pointer);
    }

    void release(Allocation kind, void* pointer) override {
        const cudaError_t status =
            kind == Allocation::device ? cudaFree(pointer) : cudaFreeHost(pointer);
        if (status == cudaErrorInvalidValue) {
            cudaGetLastError();
            throw Error(MAGMA_ERR_INVALID_PTR, pointer, " is not a live allocation of this kind");
        }
        check_unless_exiting(status, "free memory");
    }

    void* allocate_workspace(std::size_t bytes, Stream stream) override {
        return current().pool.allocate(bytes, stream);
    }
    void release_workspace(void* pointer, std::size_t bytes, Stream stream) noexcept override {
        ignoring_errors([&] { current().pool.release(pointer, bytes, stream); });
    }
    void trim_workspace() override { current().pool.trim(); }
    bool wants_arenas() const override { return true; }
    std::size_t workspace_room() override { return free_bytes() + current().pool.idle_bytes(); }

    void copy(const Copy2D& block, Stream stream) override {
        constexpr Index kLargestPitch = std::numeric_limits<int>::max();
        const auto [least, most] = std::minmax(block.source_pitch, block.target_pitch);
        if (block.count == 1 || (least == block.width && most == block.width)) {
            copy_bytes(block.source, block.target, block.width * block.count, stream);
        } else if (least >= block.width && most <= kLargestPitch) {
            check(cudaMemcpy2DAsync(block.target, block.target_pitch, block.source,
                                    block.source_pitch, block.width, block.count, cudaMemcpyDefault,
                                    stream),
                  "copy");
        } else {
            log_kernel("copy_run_by_run");
            for (Index i = 0; i < block.count; ++i) {
                copy_bytes(block.source_run(i), block.target_run(i), block.width, stream);
            }
        }
    }
    // A pool's memory is not mapped on other devices, so only the peer copies reach it.
    void copy_across(const Copy2D& block, int from, int to, Stream stream) override {
        if (block.count == 1) {
            return check(
                cudaMemcpyPeerAsync(block.target, to, block.source, from, block.width, stream),
                "copy between GPUs");
        }
        cudaMemcpy3DPeerParms peer{};
        peer.srcPtr = make_cudaPitchedPtr(const_cast<void*>(block.source), block.source_pitch,
                                          block.width, block.count);
        peer.dstPtr =
            make_cudaPitchedPtr(block.target, block.target_pitch, block.width, block.count);
        peer.srcDevice = from;
        peer.dstDevice = to;
        peer.extent = make_cudaExtent(block.width, block.count, 1);
        check(cudaMemcpy3DPeerAsync(&peer, stream), "copy between GPUs");
    }
    void fill(void* target, int byte, std::size_t bytes, Stream stream) override {
        check(cudaMemsetAsync(target, byte, bytes, stream), "fill memory");
    }

    Stream create_stream(StreamKind kind) override {
        Stream stream = nullptr;
        check(cudaStreamCreateWithPriority(
                  &stream, kind == StreamKind::blocking ? cudaStreamDefault : cudaStreamNonBlocking,
                  kind == StreamKind::priority ? -1 : 0),
              "create a stream");
        return stream;
    }
    ConfinedStream create_stream_sparing(int spared) override {
        const OutsideCapture outside;
        const int device = current_device();
        if (const auto confined = current().partition.create_stream(device, spared))
            return *confined;
        log_kernel("updates_not_confined");
        return {create_stream(StreamKind::non_blocking),
                attribute(cudaDevAttrMultiProcessorCount, device)};
    }
    void destroy_stream(Stream stream) noexcept override { cudaStreamDestroy(stream); }
    void synchronize(Stream stream) override {
        check_unless_exiting(cudaStreamSynchronize(stream), "finish the queue's work");
    }
    bool is_idle(Stream stream) const override {
        if (is_captured(stream)) return false;
        const OutsideCapture outside;
        const cudaError_t status = cudaStreamQuery(stream);
        if (status != cudaErrorNotReady) check(status, "query a stream");
        return status == cudaSuccess;
    }
    bool is_capturing(Stream stream) const override { return is_captured(stream); }

    BlasHandle create_blas() override {
        const OutsideCapture outside;
        BlasHandle blas = nullptr;
        check(cublasCreate(&blas), "start cuBLAS");
        return blas;
    }
    void bind_blas(BlasHandle blas, Stream stream) override {
        check(cublasSetStream(blas, stream), "give cuBLAS the queue's stream");
    }
    void reset_blas(BlasHandle blas) override {
        check(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_HOST), "reset cuBLAS");
        check(cublasSetMathMode(blas, CUBLAS_DEFAULT_MATH), "reset cuBLAS");
        check(cublasSetAtomicsMode(blas, CUBLAS_ATOMICS_NOT_ALLOWED), "reset cuBLAS");
        check(cublasSetSmCountTarget(blas, 0), "reset cuBLAS");
    }
    void destroy_blas(BlasHandle blas) noexcept override { cublasDestroy(blas); }

    magma_event_t create_event(bool timed) override {
        magma_event_t event = nullptr;
        check(cudaEventCreateWithFlags(&event, timed ? cudaEventDefault : cudaEventDisableTiming),
              "create an event");
        return event;
    }
    void destroy_event(magma_event_t event) noexcept override { cudaEventDestroy(event); }
    void record(magma_event_t event, Stream stream) override {
        check(cudaEventRecord(event, stream), "record an event");
    }
    void wait(Stream stream, magma_event_t event) override {
        check(cudaStreamWaitEvent(stream, event), "wait for an event");
    }
    bool has_happened(magma_event_t event) override {
        const OutsideCapture outside;
        const cudaError_t status = cudaEventQuery(event);
        if (status != cudaErrorNotReady) check(status, "query an event");
        return status == cudaSuccess;
    }
    void synchronize(magma_event_t event) override {
        check_unless_exiting(cudaEventSynchronize(event), "wait for an event");
    }
    double seconds_between(magma_event_t start, magma_event_t end) override {
        float milliseconds = 0;
        check(cudaEventElapsedTime(&milliseconds, start, end), "read an event's time");
        return milliseconds * 1e-3;
    }

private:
    struct Resources {
        explicit Resources(int device) : pool(device) {}

        WorkspacePool pool;
        Partition partition;
    };

    static void copy_bytes(const void* source, void* target, Index bytes, Stream stream) {
        check(cudaMemcpyAsync(target, source, bytes, cudaMemcpyDefault, stream), "copy");
    }

    Resources& current() { return devices_[current_device()]; }

    std::deque<Resources> devices_;
};

}  // namespace

Backend* cuda_backend() {
    // Never destroyed: CUDA may be gone by the time static destructors run.
    static Backend* const backend = []() -> Backend* {
        int driver = 0;
        check(cudaDriverGetVersion(&driver), "query the driver");
        if (driver == 0) return nullptr;
        int count = 0;
        const cudaError_t status = cudaGetDeviceCount(&count);
        if (status == cudaErrorNoDevice || status == cudaErrorStubLibrary) {
            cudaGetLastError();
            return nullptr;
        }
        if (status != cudaSuccess) {
            throw Error(MAGMA_ERR_NOT_SUPPORTED, "cannot use the GPU: ", cudaGetErrorString(status),
                        " (the driver is for CUDA ", version_text(driver), " and this build for ",
                        version_text(CUDART_VERSION), "); GEMMLIB_TARGET=cpu runs without it");
        }
        return new CudaBackend(count);
    }();
    return backend;
}

void push_profiler_range(const char* name) noexcept {
    nvtxRangePushA(name);
}

void pop_profiler_range() noexcept {
    nvtxRangePop();
}

}  // namespace gemmlib
