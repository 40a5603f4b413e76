// Turns the status of a CUDA call into an Error.
#pragma once

#include <cuda_runtime_api.h>

#include "src/core/error.hpp"

namespace gemmlib {

inline void check(cudaError_t status, const char* action) {
    if (status == cudaSuccess) return;
    cudaGetLastError();  // reported here, so the caller's next CUDA check must not see it again
    throw Error(status == cudaErrorMemoryAllocation ? MAGMA_ERR_DEVICE_ALLOC : MAGMA_ERR_UNKNOWN,
                "cannot ", action, ": ", cudaGetErrorString(status));
}

// For clean-up, which a global's destructor may ask for when CUDA has already shut down.
inline void check_unless_exiting(cudaError_t status, const char* action) {
    if (status != cudaErrorCudartUnloading) check(status, action);
}

// Running out of memory is an answer, not a failure.
inline void* null_if_refused(cudaError_t status, void* pointer) {
    if (status == cudaErrorMemoryAllocation) {
        cudaGetLastError();
        return nullptr;
    }
    check(status, "allocate memory");
    return pointer;
}

// While it lives, this thread's set-up work does not spoil a graph that is being captured.
class OutsideCapture {
public:
    OutsideCapture() { cudaThreadExchangeStreamCaptureMode(&other_mode_); }
    OutsideCapture(const OutsideCapture&) = delete;
    OutsideCapture& operator=(const OutsideCapture&) = delete;
    ~OutsideCapture() { cudaThreadExchangeStreamCaptureMode(&other_mode_); }

private:
    cudaStreamCaptureMode other_mode_ = cudaStreamCaptureModeRelaxed;
};

// Changes with each reset, since each context has a default stream of its own. It is 0 at exit.
inline std::uint64_t context_number() {
    const OutsideCapture outside;
    unsigned long long stream = 0;
    const cudaError_t status = cudaStreamGetId(cudaStreamLegacy, &stream);
    check_unless_exiting(status, "start the GPU");
    return status == cudaSuccess ? stream + 1 : 0;
}

inline bool is_captured(cudaStream_t stream) {
    cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
    check(cudaStreamIsCapturing(stream, &capture), "query a stream");
    return capture != cudaStreamCaptureStatusNone;
}

// A function of the driver, as it was in a version. It comes from the runtime, since linking the
// driver would stop the library from loading without one. Null if the driver is older.
template <class Function>
Function* driver_function(const char* name, [[maybe_unused]] unsigned version) {
    void* address = nullptr;
#if CUDART_VERSION >= 12050
    const auto status =
        cudaGetDriverEntryPointByVersion(name, &address, version, cudaEnableDefault);
#else
    const auto status = cudaGetDriverEntryPoint(name, &address, cudaEnableDefault);
#endif
    if (status != cudaSuccess) cudaGetLastError();
    return reinterpret_cast<Function*>(address);
}

}  // namespace gemmlib
