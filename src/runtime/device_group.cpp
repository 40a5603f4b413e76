#include "src/runtime/device_group.hpp"

#include <future>

#include "src/core/log.hpp"

namespace gemmlib {

void DeviceGroup::run(Index ranks, const std::function<void(Index)>& work) const {
    const auto take = [&](Index rank) {
        const DeviceScope scope(*devices_[rank]);
        work(rank);
    };
    if (ranks > 1) log_kernel("on_", ranks, "_devices");
    std::vector<std::future<void>> others;
    for (Index rank = 1; rank < ranks; ++rank)
        others.push_back(std::async(std::launch::async, take, rank));
    take(0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace gemmlib
