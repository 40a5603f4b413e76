// A stand-in for CUDA's runtime and cuBLAS, to be preloaded. It plays cards and failures that a
// machine need not have. Its memory is the host's. Its kernels compute nothing, but their launches
// are refused where a card would refuse them. Variables named STAND_IN_* describe the card.
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <string_view>

namespace {

int setting(const char* name, int usual) {
    const char* const value = std::getenv(name);
    return value == nullptr ? usual : static_cast<int>(std::strtol(value, nullptr, 10));
}

const int kDevices = setting("STAND_IN_DEVICES", 1);
const int kCapability = setting("STAND_IN_CAPABILITY", 90);
const int kMultiprocessors = setting("STAND_IN_MULTIPROCESSORS", 132);
const int kClusterBlocks = setting("STAND_IN_CLUSTER_BLOCKS", 8);
const bool kHasPools = setting("STAND_IN_POOLS", 1) != 0;
const int kSharedBytes = (kCapability == 90 ? 227 : kCapability >= 80 ? 163 : 64) << 10;
constexpr std::size_t kMemoryBytes = std::size_t{80} << 30;

struct Block {
    std::size_t bytes;
    cudaMemoryType type;
};

struct State {
    std::mutex mutex;
    std::map<const char*, Block> blocks;
    std::set<const void*> kernels_with_much_shared_memory;
    int good_launches = setting("STAND_IN_GOOD_LAUNCHES", -1);
    int launches = 0;
    unsigned long long resets = 0;
};

// Never destroyed: programs call CUDA from their destructors.
State& state = *new State;
thread_local int current_device = 0;

template <class Value, class Given>
cudaError_t give(Value* place, Given value) {
    *place = static_cast<Value>(value);
    return cudaSuccess;
}

template <class Handle>
cudaError_t give_handle(Handle* place) {
    return give(place, std::malloc(1));
}

cudaError_t destroy(void* handle) {
    std::free(handle);
    return cudaSuccess;
}

// Pages that nothing touches take no memory, so a matrix may be as large as a card's.
cudaError_t allocate(void** pointer, std::size_t bytes, cudaMemoryType type) {
    *pointer = mmap(nullptr, bytes + 1, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (*pointer == MAP_FAILED) return cudaErrorMemoryAllocation;
    const std::scoped_lock lock(state.mutex);
    state.blocks[static_cast<char*>(*pointer)] = {bytes + 1, type};
    return cudaSuccess;
}

cudaError_t release(void* pointer) {
    const std::scoped_lock lock(state.mutex);
    const auto block = state.blocks.extract(static_cast<char*>(pointer));
    if (block) munmap(pointer, block.mapped().bytes);
    return block || pointer == nullptr ? cudaSuccess : cudaErrorInvalidValue;
}

cudaError_t count_launch() {
    const std::scoped_lock lock(state.mutex);
    if (state.launches == state.good_launches) return cudaErrorLaunchFailure;
    ++state.launches;
    return cudaSuccess;
}

CUresult encode_tensor_map() {
    return CUDA_SUCCESS;
}

cudaError_t find_in_driver(std::string_view name, void** function) {
    *function =
        name == "cuTensorMapEncodeTiled" ? reinterpret_cast<void*>(encode_tensor_map) : nullptr;
    return *function == nullptr ? cudaErrorNotSupported : cudaSuccess;
}

}  // namespace

// NOLINTBEGIN(readability-named-parameter,readability-inconsistent-declaration-parameter-name)
// clang-format off
extern "C" {

int stand_in_launches() { return state.launches; }

cudaError_t cudaDriverGetVersion(int* version) { return give(version, CUDART_VERSION); }
cudaError_t cudaRuntimeGetVersion(int* version) { return give(version, CUDART_VERSION); }
cudaError_t cudaGetLastError() { return cudaSuccess; }
cudaError_t cudaGetDeviceCount(int* count) { return give(count, kDevices); }
cudaError_t cudaGetDevice(int* device) { return give(device, current_device); }
cudaError_t cudaSetDevice(int device) { return give(&current_device, device); }
cudaError_t cudaDeviceSynchronize() { return cudaSuccess; }
cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode*) { return cudaSuccess; }
#if CUDART_VERSION >= 12050
cudaError_t cudaGetDriverEntryPointByVersion(const char* name, void** function, unsigned, unsigned long long, cudaDriverEntryPointQueryResult*) { return find_in_driver(name, function); }
#else
cudaError_t cudaGetDriverEntryPoint(const char* name, void** function, unsigned long long, cudaDriverEntryPointQueryResult*) { return find_in_driver(name, function); }
#endif

cudaError_t cudaMemGetInfo(std::size_t* free, std::size_t* total) { return give(free, *total = kMemoryBytes); }
cudaError_t cudaMalloc(void** pointer, std::size_t bytes) { return allocate(pointer, bytes, cudaMemoryTypeDevice); }
cudaError_t cudaHostAlloc(void** pointer, std::size_t bytes, unsigned) { return allocate(pointer, bytes, cudaMemoryTypeHost); }
cudaError_t cudaFree(void* pointer) { return release(pointer); }
cudaError_t cudaFreeHost(void* pointer) { return release(pointer); }
cudaError_t cudaMemPoolCreate(cudaMemPool_t* pool, const cudaMemPoolProps*) { return kHasPools ? give_handle(pool) : cudaErrorNotSupported; }
cudaError_t cudaMemPoolDestroy(cudaMemPool_t pool) { return destroy(pool); }
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t, cudaMemPoolAttr, void*) { return cudaSuccess; }
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr, void*) { return cudaSuccess; }
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t, std::size_t) { return cudaSuccess; }
cudaError_t cudaMallocFromPoolAsync(void** pointer, std::size_t bytes, cudaMemPool_t, cudaStream_t) { return kHasPools ? cudaMalloc(pointer, bytes) : cudaErrorNotSupported; }
cudaError_t cudaFreeAsync(void* pointer, cudaStream_t) { return kHasPools ? release(pointer) : cudaErrorNotSupported; }

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned, int) { return give_handle(stream); }
cudaError_t cudaStreamDestroy(cudaStream_t stream) { return destroy(stream); }
cudaError_t cudaStreamGetId(cudaStream_t, unsigned long long* id) { return give(id, state.resets); }
cudaError_t cudaStreamIsCapturing(cudaStream_t, cudaStreamCaptureStatus* status) { return give(status, cudaStreamCaptureStatusNone); }
cudaError_t cudaStreamQuery(cudaStream_t) { return cudaSuccess; }
cudaError_t cudaStreamSynchronize(cudaStream_t) { return cudaSuccess; }
cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned) { return cudaSuccess; }
cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned) { return give_handle(event); }
cudaError_t cudaEventDestroy(cudaEvent_t event) { return destroy(event); }
cudaError_t cudaEventRecord(cudaEvent_t, cudaStream_t) { return cudaSuccess; }
cudaError_t cudaEventQuery(cudaEvent_t) { return cudaSuccess; }
cudaError_t cudaEventSynchronize(cudaEvent_t) { return cudaSuccess; }

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes*, const void*) { return cudaSuccess; }
cudaError_t cudaOccupancyMaxPotentialClusterSize(int* blocks, const void*, const cudaLaunchConfig_t*) { return give(blocks, kClusterBlocks); }

cublasStatus_t cublasCreate(cublasHandle_t* blas) { return static_cast<cublasStatus_t>(give_handle(blas)); }
cublasStatus_t cublasDestroy(cublasHandle_t blas) { return static_cast<cublasStatus_t>(destroy(blas)); }
cublasStatus_t cublasSetStream(cublasHandle_t, cudaStream_t) { return CUBLAS_STATUS_SUCCESS; }
cublasStatus_t cublasSetPointerMode(cublasHandle_t, cublasPointerMode_t) { return CUBLAS_STATUS_SUCCESS; }
cublasStatus_t cublasSetMathMode(cublasHandle_t, cublasMath_t) { return CUBLAS_STATUS_SUCCESS; }
cublasStatus_t cublasSetAtomicsMode(cublasHandle_t, cublasAtomicsMode_t) { return CUBLAS_STATUS_SUCCESS; }
cublasStatus_t cublasSetSmCountTarget(cublasHandle_t, int) { return CUBLAS_STATUS_SUCCESS; }
// clang-format on

cublasStatus_t cublasDgemm_64(cublasHandle_t, cublasOperation_t, cublasOperation_t, std::int64_t,
                              std::int64_t, std::int64_t, const double*, const double*,
                              std::int64_t, const double*, std::int64_t, const double*, double*,
                              std::int64_t) {
    return count_launch() == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_EXECUTION_FAILED;
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* card, int) {
    *card = {};
    std::string_view("stand-in").copy(card->name, sizeof(card->name));
    card->major = kCapability / 10;
    card->minor = kCapability % 10;
    card->multiProcessorCount = kMultiprocessors;
    card->sharedMemPerBlockOptin = kSharedBytes;
    card->totalGlobalMem = kMemoryBytes;
    return cudaSuccess;
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr which, int) {
    if (which == cudaDevAttrMemoryPoolsSupported) return give(value, kHasPools);
    if (which == cudaDevAttrMultiProcessorCount) return give(value, kMultiprocessors);
    if (which == cudaDevAttrSingleToDoublePrecisionPerfRatio) return give(value, 2);
    return cudaErrorInvalidValue;
}

cudaError_t cudaDeviceReset() {
    state.kernels_with_much_shared_memory.clear();
    ++state.resets;
    return cudaSuccess;
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
    const std::scoped_lock lock(state.mutex);
    const auto* const byte = static_cast<const char*>(pointer);
    attributes->type = cudaMemoryTypeUnregistered;
    const auto after = state.blocks.upper_bound(byte);
    if (after == state.blocks.begin()) return cudaSuccess;
    const auto& [start, block] = *std::prev(after);
    if (byte < start + block.bytes) attributes->type = block.type;
    return cudaSuccess;
}

cudaError_t cudaMemcpy2DAsync(void* target, std::size_t target_pitch, const void* source,
                              std::size_t source_pitch, std::size_t width, std::size_t count,
                              cudaMemcpyKind, cudaStream_t) {
    for (std::size_t i = 0; i < count; ++i) {
        std::memmove(static_cast<char*>(target) + i * target_pitch,
                     static_cast<const char*>(source) + i * source_pitch, width);
    }
    return cudaSuccess;
}

cudaError_t cudaMemcpyAsync(void* target, const void* source, std::size_t bytes, cudaMemcpyKind,
                            cudaStream_t) {
    std::memmove(target, source, bytes);
    return cudaSuccess;
}

cudaError_t cudaMemsetAsync(void* target, int byte, std::size_t bytes, cudaStream_t) {
    std::memset(target, byte, bytes);
    return cudaSuccess;
}

cudaError_t cudaFuncSetAttribute(const void* kernel, cudaFuncAttribute, int) {
    const std::scoped_lock lock(state.mutex);
    state.kernels_with_much_shared_memory.insert(kernel);
    return cudaSuccess;
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* kernel, void**) {
    const auto blocks = static_cast<int>(config->gridDim.x);
    const auto shared_bytes = static_cast<int>(config->dynamicSmemBytes);
    const int resident = std::min(2048 / static_cast<int>(config->blockDim.x),
                                  kSharedBytes / std::max(shared_bytes, 1));
    for (const cudaLaunchAttribute& attribute : std::span(config->attrs, config->numAttrs)) {
        const bool is_cluster = attribute.id == cudaLaunchAttributeClusterDimension;
        if (is_cluster && blocks > kClusterBlocks) return cudaErrorInvalidClusterSize;
        if ((is_cluster || attribute.id == cudaLaunchAttributeCooperative) &&
            blocks > kMultiprocessors * resident)
            return cudaErrorCooperativeLaunchTooLarge;
    }
    if (const std::scoped_lock lock(state.mutex);
        blocks == 0 || resident == 0 ||
        (shared_bytes > 48 << 10 && !state.kernels_with_much_shared_memory.contains(kernel)))
        return cudaErrorInvalidValue;
    return count_launch();
}
}
// NOLINTEND(readability-named-parameter,readability-inconsistent-declaration-parameter-name)
