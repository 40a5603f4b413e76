// The devices that share one call.
#pragma once

#include <functional>

#include "src/runtime/transfer.hpp"

namespace gemmlib {

// The first device leads. One device may take several seats.
class Crew {
public:
    Crew(Device& alone) : devices_{&alone} {}
    explicit Crew(std::vector<Device*> devices) : devices_(std::move(devices)) {}

    [[nodiscard]] Index size() const { return std::ssize(devices_); }
    [[nodiscard]] Device& operator[](Index seat) const { return *devices_[seat]; }
    [[nodiscard]] Device& lead() const { return *devices_.front(); }

    // Runs work(seat) for the first seats at once, each with its device current, and the lead's on
    // this thread. Any failure is thrown when all have ended.
    void run(Index seats, const std::function<void(Index)>& work) const;

private:
    std::vector<Device*> devices_;
};

// One of nearly equal parts of 0, ..., total - 1.
inline Range share_of(Index total, Index seat, Index seats) {
    const Index grain = total >= 128 * seats ? 32 : 1;  // keeps the parts aligned
    const auto start = [&](Index i) {
        return i == seats ? total : total * i / seats / grain * grain;
    };
    return {start(seat), start(seat + 1)};
}

// From one device's memory to another's, in the order of a queue on either.
template <class Source, class T>
void copy_across(Queue& queue, const Device& from, DeviceMatrix<Source> source, const Device& to,
                 DeviceMatrix<T> target) {
    if (source.empty()) return;
    queue.backend().copy_across(runs_between(source, target), from.index, to.index, queue.stream());
}

}  // namespace gemmlib
