#include "src/runtime/cuda_partition.hpp"

#include <cuda.h>

#include <map>
#include <mutex>

#include "src/runtime/cuda_check.hpp"

namespace gemmlib {
namespace {

template <class Function, class... Arguments>
bool succeeds(const char* name, Arguments... arguments) {
    Function* const function = driver_function<Function>(name, 12050);
    return function != nullptr && function(arguments...) == CUDA_SUCCESS;
}

struct Partition {
    CUgreenCtx context = nullptr;
    int multiprocessors = 0;
};

Partition all_but(int spared, int device) {
    CUdevResource whole{};
    CUdevResource cluster{};
    CUdevResource rest{};
    unsigned groups = 1;
    CUdevResourceDesc description = nullptr;
    CUgreenCtx context = nullptr;
    const bool is_made =
        succeeds<decltype(cuDeviceGetDevResource)>("cuDeviceGetDevResource", device, &whole,
                                                   CU_DEV_RESOURCE_TYPE_SM) &&
        succeeds<decltype(cuDevSmResourceSplitByCount)>(
            "cuDevSmResourceSplitByCount", &cluster, &groups, &whole, &rest,
            CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE, spared) &&
        succeeds<decltype(cuDevResourceGenerateDesc)>("cuDevResourceGenerateDesc", &description,
                                                      &rest, 1) &&
        succeeds<decltype(cuGreenCtxCreate)>("cuGreenCtxCreate", &context, description, device,
                                             CU_GREEN_CTX_DEFAULT_STREAM);
    return is_made ? Partition{context, static_cast<int>(rest.sm.smCount)} : Partition{};
}

}  // namespace

std::optional<ConfinedStream> create_confined_stream(int device, int spared) {
    static std::mutex mutex;
    static std::map<int, Partition> partitions;
    const std::scoped_lock lock(mutex);
    if (!partitions.contains(device)) partitions[device] = all_but(spared, device);
    const auto [context, multiprocessors] = partitions[device];
    Stream stream = nullptr;
    if (context == nullptr ||
        !succeeds<decltype(cuGreenCtxStreamCreate)>("cuGreenCtxStreamCreate", &stream, context,
                                                    CU_STREAM_NON_BLOCKING, 0)) {
        return std::nullopt;
    }
    return ConfinedStream{stream, multiprocessors};
}

}  // namespace gemmlib
