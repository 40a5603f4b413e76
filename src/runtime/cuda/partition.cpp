#include "src/runtime/cuda/partition.hpp"

#include <cuda.h>

#include <utility>

#include "src/runtime/cuda/check.hpp"

namespace gemmlib {

#if CUDA_VERSION >= 12050

namespace {

// A full card must not leave the pool with a queue that is slower for good.
template <class Function, class... Arguments>
bool succeeds(const char* name, Arguments... arguments) {
    Function* const function = driver_function<Function>(name, 12050);
    const CUresult status = function == nullptr ? CUDA_ERROR_NOT_FOUND : function(arguments...);
    if (status == CUDA_ERROR_OUT_OF_MEMORY) check(cudaErrorMemoryAllocation, "divide the GPU");
    return status == CUDA_SUCCESS;
}

}  // namespace

std::optional<ConfinedStream> Partition::create_stream(int device, int spared) {
    const std::scoped_lock lock(mutex_);
    if (context_ == nullptr) {
        CUdevResource whole{};
        CUdevResource side_by_side{};
        CUdevResource rest{};
        unsigned groups = 1;
        CUdevResourceDesc description = nullptr;
        const bool is_made =
            succeeds<decltype(cuDeviceGetDevResource)>("cuDeviceGetDevResource", device, &whole,
                                                       CU_DEV_RESOURCE_TYPE_SM) &&
            succeeds<decltype(cuDevSmResourceSplitByCount)>(
                "cuDevSmResourceSplitByCount", &side_by_side, &groups, &whole, &rest,
                CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE, spared) &&
            succeeds<decltype(cuDevResourceGenerateDesc)>("cuDevResourceGenerateDesc", &description,
                                                          &rest, 1) &&
            succeeds<decltype(cuGreenCtxCreate)>("cuGreenCtxCreate", &context_, description, device,
                                                 CU_GREEN_CTX_DEFAULT_STREAM);
        if (!is_made) return std::nullopt;
        multiprocessors_ = static_cast<int>(rest.sm.smCount);
    }
    Stream stream = nullptr;
    if (!succeeds<decltype(cuGreenCtxStreamCreate)>("cuGreenCtxStreamCreate", &stream, context_,
                                                    CU_STREAM_NON_BLOCKING, 0)) {
        return std::nullopt;
    }
    return ConfinedStream{stream, multiprocessors_};
}

void Partition::dissolve() {
    const std::scoped_lock lock(mutex_);
    if (context_ != nullptr)
        succeeds<decltype(cuGreenCtxDestroy)>("cuGreenCtxDestroy",
                                              std::exchange(context_, nullptr));
}

#else

std::optional<ConfinedStream> Partition::create_stream(int /*device*/, int /*spared*/) {
    return std::nullopt;
}

void Partition::dissolve() {}

#endif

}  // namespace gemmlib
