// Sees what the guard does with a queue's emulated products.
#pragma once

#include "testing/support/device.hpp"

namespace gemmlib::test {

struct Paths {
    std::size_t emulated;
    std::size_t rejected;

    bool operator==(const Paths&) const = default;
};

// The tiles of the products that `work` puts on the queue.
template <class Work>
Paths count_paths(magma_queue_t queue, const Work& work) {
    const DeviceDense<std::size_t> counters(Dense<std::size_t>(2, 1));
    gemmlib_queue_set_path_counters(queue, counters.data);
    work();
    gemmlib_queue_set_path_counters(queue, nullptr);
    const Dense<std::size_t> counts = download(counters.view());
    return {counts(0, 0), counts(1, 0)};
}

}  // namespace gemmlib::test
