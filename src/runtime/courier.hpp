// Carries matrices between the host and the device while other queues compute. Pageable memory
// goes through pinned buffers, which several threads fill faster than the driver's one would.
#pragma once

#include <memory>

#include "src/runtime/transfer.hpp"

namespace gemmlib {

// One direction of the link.
class Lane {
public:
    Lane(Device& device, bool is_staged);

    [[nodiscard]] Queue& queue() const { return *queue_; }

    // Both are in the order of queue(). From or to pageable memory they return when the host's part
    // is done, and otherwise at once.
    void upload(const Runs& runs);
    void download(const Runs& runs);

private:
    static constexpr Index kBufferBytes = 7 << 20;

    [[nodiscard]] std::vector<Runs> pieces_of(const Runs& runs) const;
    [[nodiscard]] std::byte* buffer(std::size_t turn) const;

    std::unique_ptr<PinnedWorkMatrix<std::byte>> buffers_;
    BorrowedQueue queue_;
    std::array<Event, 2> copied_{Event(*queue_), Event(*queue_)};
    std::size_t turn_ = 0;
};

// Its copies are finished when its scope ends.
class Courier {
public:
    template <class T>
    Courier(Device& device, HostMatrix<T> a)
        : up_(device, needs_staging(device, a.data, bytes_of<T>(a.rows, a.cols))),
          down_(device, needs_staging(device, a.data, bytes_of<T>(a.rows, a.cols))) {}

    [[nodiscard]] Queue& uploads() const { return up_.queue(); }
    [[nodiscard]] Queue& downloads() const { return down_.queue(); }

    template <class T>
    void upload(Same<HostMatrix<const T>> source, DeviceMatrix<T> target) {
        if (!target.empty()) up_.upload(runs_between(source, target));
    }
    template <class T>
    void download(Same<DeviceMatrix<const T>> source, HostMatrix<T> target) {
        if (!target.empty()) down_.download(runs_between(source, target));
    }

private:
    static bool needs_staging(const Device& device, const void* data, Index bytes) {
        return bytes >= 1 << 20 && !device.backend.device_memory_is_host_memory() &&
               !device.backend.is_pinned(data);
    }

    Lane up_;
    Lane down_;
};

}  // namespace gemmlib
