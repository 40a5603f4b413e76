// A matrix that a driver overwrites, in the memory where the tester's routine takes it.
#pragma once

#include <functional>

#include "testing/support/device.hpp"

namespace gemmlib::test {

// It has a copy in the other memory too, for peers.
template <Memory kMemory, Scalar T>
class Overwritten {
public:
    explicit Overwritten(const Dense<T>& original)
        : original_(original),
          host_(original),
          device_(original.rows, original.cols),
          saved_(kMemory == Memory::device ? DeviceDense<T>(original) : DeviceDense<T>(0, 0)) {}

    [[nodiscard]] HostMatrix<T> host() const { return host_; }
    [[nodiscard]] DeviceMatrix<T> device() const { return device_; }
    [[nodiscard]] T* data() const { return kMemory == Memory::host ? host_.data : device_.data; }
    [[nodiscard]] Index ld() const { return host_.ld; }

    // `with_host` restores a device routine's host copy too, for a peer on the CPU.
    void reset(bool with_host) const {
        if (kMemory == Memory::device) transfer(saved_.view(), device());
        if (kMemory == Memory::device && !with_host) return;
        for_each_index(host_.rows, host_.cols,
                       [&](Index i, Index j) { host_(i, j) = original_(i, j); });
    }

    // A GPU peer's call, with the transfers that a routine on host matrices must make too.
    [[nodiscard]] std::function<void()> around(const std::function<void()>& call) const {
        if (kMemory == Memory::device) return call;
        return [this, call] {
            transfer(host(), device());
            call();
            transfer(device(), host());
        };
    }

    [[nodiscard]] HostMatrix<const T> result() const {
        if (kMemory == Memory::device) transfer(device(), host());
        return host_;
    }

private:
    const Dense<T>& original_;
    Dense<T> host_;
    DeviceDense<T> device_;
    DeviceDense<T> saved_;
};

}  // namespace gemmlib::test
