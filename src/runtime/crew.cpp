#include "src/runtime/crew.hpp"

#include <future>

#include "src/core/log.hpp"

namespace gemmlib {

void Crew::run(Index seats, const std::function<void(Index)>& work) const {
    const auto take = [&](Index seat) {
        const DeviceScope scope(*devices_[seat]);
        work(seat);
    };
    if (seats > 1) log_kernel("on_", seats, "_devices");
    std::vector<std::future<void>> others;
    for (Index seat = 1; seat < seats; ++seat)
        others.push_back(std::async(std::launch::async, take, seat));
    take(0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace gemmlib
