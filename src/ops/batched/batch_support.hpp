// Operations in the form of batch_ops.hpp that are for none of s, d, c and z.
#pragma once

#include "src/ops/batched/batch_small_gemm.hpp"

namespace gemmlib {

// Each pointer is `offset` bytes past its member's start.
struct SetPointers {
    std::byte** pointers;
    Batch<std::byte> starts;
    Index offset;

    static constexpr Index parts() { return 1; }
    constexpr void operator()(Index member, Index /*part*/) const {
        pointers[member] = starts[member].data + offset;
    }
};

// Lists each member under the first bound that its larger size is within. The bounds double. The
// lists' order may vary from run to run, but no member's result depends on it.
struct SortBySize {
    Sizes first;
    Sizes second;
    Index least_bound;
    int* counts;
    int* lists;
    Index room;  // in each list

    static constexpr Index parts() { return 1; }
    GEMMLIB_HOST_DEVICE void operator()(Index member, Index /*part*/) const {
        const Index size = std::max(first[member], second[member]);
        int list = 0;
        while (size > least_bound << list) ++list;
#ifdef __CUDA_ARCH__
        const int slot = atomicAdd(counts + list, 1);
#else
        const int slot = counts[list]++;
#endif
        lists[list * room + slot] = static_cast<int>(member);
    }
};

struct CopyPivots {
    Batch<magma_int_t> target;
    Batch<const magma_int_t> source;

    [[nodiscard]] constexpr Index parts() const { return target.rows.most; }
    constexpr void operator()(Index member, Index i) const {
        target[member](i, 0) = source[member](i, 0);
    }
};

// Pivots from the host. A matrix with more rows than an int holds would not fit in memory.
struct StorePivots {
    static constexpr Index kMost = 960;  // a kernel's arguments have 4 KiB

    magma_int_t* target;
    Index count;
    std::array<int, kMost> rows = {};

    [[nodiscard]] constexpr Index parts() const { return count; }
    constexpr void operator()(Index /*member*/, Index i) const { target[i] = rows[i]; }
};

// Between half and single precision.
template <class From, class To>
struct BatchConvert {
    Batch<To> target;
    Batch<const From> source;
    magma_int_t* overflowed = nullptr;  // set to 1 if an entry is beyond half's range

    [[nodiscard]] constexpr Index parts() const { return target.rows.most * target.cols.most; }
    GEMMLIB_HOST_DEVICE void operator()(Index member, Index entry) const {
        constexpr float kLargestHalf = 65504;
        const Index i = entry % target.rows.most;
        const Index j = entry / target.rows.most;
        const auto value = static_cast<float>(source[member](i, j));
        if (overflowed != nullptr && std::abs(value) > kLargestHalf) *overflowed = 1;
        target[member](i, j) = To(value);
    }
};

struct BatchSupport {
    std::variant<SetPointers, SortBySize, CopyPivots, StorePivots, BatchSmallGemm<Half>,
                 BatchConvert<Half, float>, BatchConvert<float, Half>>
        op;
    Members members;
};

}  // namespace gemmlib
