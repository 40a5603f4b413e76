// What the calls of cuSOLVER share.
#pragma once

#include <cusolverDn.h>

#include "src/runtime/cuda/check.hpp"
#include "testing/support/device.hpp"
#include "testing/support/peers.hpp"

namespace gemmlib::test {

inline void check(cusolverStatus_t status) {
    if (status != CUSOLVER_STATUS_SUCCESS)
        throw std::runtime_error(concat("cuSOLVER failed with status ", status));
}

inline cusolverDnHandle_t solver_on(magma_queue_t queue) {
    static cusolverDnHandle_t handle = nullptr;
    if (handle == nullptr) check(cusolverDnCreate(&handle));
    check(cusolverDnSetStream(handle, magma_queue_get_cuda_stream(queue)));
    return handle;
}

inline gesvdjInfo_t gesvdj_defaults() {
    static gesvdjInfo_t options = nullptr;
    if (options == nullptr) check(cusolverDnCreateGesvdjInfo(&options));
    return options;
}

inline cublasFillMode_t fill_mode(Uplo uplo) {
    return uplo == Uplo::lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
}

template <Scalar T>
inline constexpr cudaDataType kType = for_type<T>(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);

struct Work {
    std::size_t device_bytes = 0;
    std::size_t host_bytes = 0;
    DeviceDense<char> device{0, 0};
    std::vector<char> host;
    DeviceDense<int> info{1, 1};

    // query(&device_bytes, &host_bytes)
    template <class Query>
    static std::shared_ptr<Work> as_asked(Query query) {
        auto work = std::make_shared<Work>();
        check(query(&work->device_bytes, &work->host_bytes));
        work->device = DeviceDense<char>(static_cast<Index>(work->device_bytes), 1);
        work->host.resize(work->host_bytes);
        return work;
    }

    // For the older routines, whose query(&length) counts entries.
    template <class T, class Query>
    static std::shared_ptr<Work> of_length(Query query) {
        return as_asked([&](std::size_t* bytes, std::size_t* /*on_host*/) {
            int length = 0;
            query(&length);
            *bytes = length * sizeof(T);
            return CUSOLVER_STATUS_SUCCESS;
        });
    }
    template <class T>
    [[nodiscard]] T* as() const {
        return reinterpret_cast<T*>(device.data);
    }
    template <class T>
    [[nodiscard]] int length() const {
        return static_cast<int>(device_bytes / sizeof(T));
    }
};

}  // namespace gemmlib::test
