// The devices that share one call.
#pragma once

#include <functional>

#include "src/runtime/transfer.hpp"

namespace gemmlib {

// The first device leads. One device may take several ranks.
class DeviceGroup {
public:
    DeviceGroup(Device& alone) : devices_{&alone} {}
    explicit DeviceGroup(std::vector<Device*> devices) : devices_(std::move(devices)) {}

    [[nodiscard]] Index size() const { return std::ssize(devices_); }
    [[nodiscard]] Device& operator[](Index rank) const { return *devices_[rank]; }
    [[nodiscard]] Device& lead() const { return *devices_.front(); }

    // Runs work(rank) for the first ranks at once, each with its device current, and the lead's on
    // this thread. Any failure is thrown when all have ended.
    void run(Index ranks, const std::function<void(Index)>& work) const;

private:
    std::vector<Device*> devices_;
};

// One of nearly equal parts of 0, ..., total - 1.
inline Range share_of(Index total, Index rank, Index ranks) {
    const Index grain = total >= 128 * ranks ? 32 : 1;  // keeps the parts aligned
    const auto start = [&](Index i) {
        return i == ranks ? total : total * i / ranks / grain * grain;
    };
    return {start(rank), start(rank + 1)};
}

// From one device's memory to another's, in the order of a queue on either.
template <class Source, class T>
void copy_across(Queue& queue, const Device& from, DeviceMatrix<Source> source, const Device& to,
                 DeviceMatrix<T> target) {
    if (source.empty()) return;
    queue.backend().copy_across(copy_between(source, target), from.index, to.index, queue.stream());
}

}  // namespace gemmlib
