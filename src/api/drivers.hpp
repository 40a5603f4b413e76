// What the handlers of the LAPACK drivers share.
#pragma once

#include "src/api/call.hpp"
#include "src/api/work_lengths.hpp"
#include "src/core/log.hpp"
#include "src/dispatch/factor_planner.hpp"
#include "src/dispatch/machine.hpp"
#include "src/lapack/factor/drivers.hpp"

namespace gemmlib::api {

inline Device& device_or_cpu(Device& device, bool suits_cpu) {
    if (!suits_cpu || device.info.capability == 0) return device;
    log_kernel("below_crossover");
    return cpu_device();
}

// Host matrices below the crossover never go to the GPU.
template <Memory kMemory, Scalar T>
Device& device_for(Index rows, Index cols) {
    Device& device = driver_device(kMemory);
    return device_or_cpu(
        device, kMemory == Memory::host &&
                    is_below_crossover(device.target, kPrecision<T>, std::max(rows, cols)));
}

inline Index device_count(Int gpus) {
    gpus.require(gpus.value >= 1 && gpus.value <= MagmaMaxGPUs, "be from 1 to ", MagmaMaxGPUs);
    return gpus.value;
}

// A handler whose first parameter is a number of devices, for the routine that lacks it.
template <auto kHandler>
struct OnOneDevice;

template <class... Parameters, void (*kHandler)(Int, Parameters...)>
struct OnOneDevice<kHandler> {
    static void run(Parameters... parameters) { kHandler({1, 0}, parameters...); }
};

inline magma_int_t status(Index info) {
    return static_cast<magma_int_t>(info);
}

template <Memory kMemory, class T>
Matrix<T, kMemory> square(Int n, Arg<T*> a, Int lda) {
    return lapack_matrix<kMemory>(size(n), size(n), a, lda);
}

// The sizes of A X = B, checked in the order of the arguments.
struct SystemSize {
    SystemSize(Int n, Int nrhs) : order(size(n)), columns(size(nrhs)) {}

    Index order;
    Index columns;
};

// The triangle, A and B.
template <Memory kMemory, class A, class T>
auto symmetric_system(Arg<magma_uplo_t> triangle, Int n, Int nrhs, Arg<A*> a, Int lda, Arg<T*> b,
                      Int ldb) {
    const Uplo stored = uplo(triangle);
    const auto [order, columns] = SystemSize(n, nrhs);
    return std::tuple{stored, square<kMemory>(n, a, lda),
                      lapack_matrix<kMemory>(order, columns, b, ldb)};
}

// Runs asynchronous work for a driver that has no queue.
template <class Work>
void run_and_wait(Work work) {
    const BorrowedQueue queue(driver_device());
    work(*queue);
    queue->synchronize();
}

// LAPACK's work array, which the library does not use.
template <Scalar T>
class HostWork {
public:
    HostWork(Arg<T*> work, Int length) : work_(work), length_(length) {}

    // A query reads no other array.
    [[nodiscard]] Use use() const { return use_unless(length_.value == -1); }

    // Checks the length against the least, and reports the usual one. True if that was all the
    // caller asked.
    [[nodiscard]] bool answers_query(Length usual, Index least = 1) const {
        least = std::max<Index>(least, 1);
        array(work_);
        length_.require(length_.value >= least || length_.value == -1, "be at least ", least,
                        ", or -1 for a query");
        *work_.value = as_answer<T>(usual);
        return length_.value == -1;
    }

    // The same for a routine that needs no entry at all if its problem is empty.
    [[nodiscard]] bool leaves_nothing_to_do(Length usual, bool is_empty) const {
        return (is_empty && length_.value == 0) || answers_query(usual);
    }

private:
    Arg<T*> work_;
    Int length_;
};

// Whether the caller of an _expert_gpu_work routine only asks for its workspace. None is used.
inline bool answers_query(Arg<magma_int_t*> host_bytes, Arg<magma_int_t*> device_bytes,
                          magma_int_t on_device = 0) {
    array(host_bytes);
    if (*array(device_bytes) >= 0 && *host_bytes.value >= 0) return false;
    *host_bytes.value = 0;
    *device_bytes.value = on_device;
    return true;
}

inline PanelSite site(Arg<magma_mode_t> mode) {
    mode.require(mode.value == MagmaHybrid || mode.value == MagmaNative,
                 "be MagmaHybrid or MagmaNative");
    return mode.value == MagmaHybrid ? PanelSite::hybrid : PanelSite::native;
}

// An expert factorization starts after the work in the caller's two queues, and runs on the first.
template <Scalar T>
magma_int_t factor_on(Arg<magma_queue_t*> queues, const Factorization<T>& what, PanelSite site,
                      DeviceMatrix<T> a, HostResults<T> results) {
    Queue& fallback = current_device().default_queue();
    const auto queue_at = [&](int i) -> Queue& {
        return array(queues, 2)[i] == nullptr ? fallback : *queues.value[i];
    };
    Queue& queue = queue_at(0);
    const DeviceScope scope(queue.device);
    queue.device.start();
    queue.wait_for(queue_at(1));
    return status(factor<T>(*ForkedQueue(queue, Role::member), what, site, a, results));
}

// Callers size their arrays by these, so they are the same for every precision, card and tuning.
template <magma_int_t kBlock>
magma_int_t block_for_order(magma_int_t /*n*/) {
    return kBlock;
}

template <magma_int_t kBlock>
magma_int_t block_for_shape(magma_int_t /*m*/, magma_int_t /*n*/) {
    return kBlock;
}

}  // namespace gemmlib::api
