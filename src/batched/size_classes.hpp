// Balances members of several sizes. They are sorted on the device into classes whose bounds
// double, and each class gets kernels of its own size. A large member so costs the small ones
// nothing but its own time.
#pragma once

#include <bit>

#include "src/batched/batched.hpp"
#include "src/ops/batched/batch_support.hpp"

namespace gemmlib::batched {

// Calls run(members, range), where no member of those has a size past the range. Members that are
// of one size, or are one class already, go as they are, and so do all if the lists get no memory.
template <class Run>
void for_each_size_class(Queue& queue, Sizes first, Sizes second, const Members& members,
                         Index least_bound, Run run) {
    const Index most = std::max(first.most, second.most);
    const bool is_uniform = first.each == nullptr && second.each == nullptr;
    const Members all{members.most, members.list, members.listed, true};
    if (is_uniform || members.is_one_class || most <= least_bound) return run(all, Range{0, most});

    const Index classes = 1 + std::bit_width<std::uint64_t>((most - 1) / least_bound);
    const Workspace memory = Workspace::if_granted(queue, bytes_of<int>(members.most + 1, classes));
    if (!memory) return run(all, Range{0, most});
    int* const counts = memory.as<int>();
    int* const lists = counts + classes;
    queue.backend().fill(counts, 0, classes * sizeof(int), queue.stream());
    queue.device.kernels.batch_support(
        queue, {SortBySize{first, second, least_bound, counts, lists, members.most}, members});
    for (Index list = 0; list < classes; ++list)
        run(Members{members.most, lists + list * members.most, counts + list, true},
            Range{0, least_bound << list});
}

}  // namespace gemmlib::batched
