// Views of a batch of matrices. The arrays that they point to are on the device.
#pragma once

#include "gemmlib/types.h"
#include "src/core/matrix.hpp"

namespace gemmlib {

// One size of every member. With `each`, the view may start past a member's end or stop before it.
struct Sizes {
    Index most;
    const magma_int_t* each = nullptr;
    Index skipped = 0;
    const magma_int_t* zero_if = nullptr;

    // Without a branch, so that the loads of several sizes overlap.
    constexpr Index operator[](Index member) const {
        const magma_int_t failure = zero_if == nullptr ? 0 : zero_if[member];
        const Index left = each == nullptr ? +most : each[member] - skipped;
        return ((failure != 0) | (left < 0)) ? 0 : left > most ? +most : left;
    }
    [[nodiscard]] constexpr Sizes within(Range range) const {
        return {std::max<Index>(std::min(range.end, most) - range.begin, 0), each,
                skipped + range.begin, zero_if};
    }
};

// A leading dimension or an increment.
struct Pitch {
    Index all;
    const magma_int_t* each = nullptr;

    constexpr Index operator[](Index member) const { return each == nullptr ? +all : each[member]; }
};

// An algorithm that is written for the largest member serves them all, since each member's blocks
// are cut off at its own edges.
template <class T>
struct Batch {
    T* const* pointers = nullptr;  // or else they are `stride` apart from `first`
    T* first = nullptr;
    Index stride = 0;
    Sizes rows = {};
    Sizes cols = {};
    Pitch ld = {1};

    [[nodiscard]] constexpr bool exists() const { return pointers != nullptr || first != nullptr; }
    [[nodiscard]] constexpr bool is_of_one_size() const {
        return rows.each == nullptr && cols.each == nullptr;
    }
    // Whether the host may take a member.
    [[nodiscard]] constexpr bool is_known_to_host() const {
        return pointers == nullptr && is_of_one_size() && cols.zero_if == nullptr;
    }
    [[nodiscard]] constexpr bool empty() const { return rows.most == 0 || cols.most == 0; }

    constexpr DeviceMatrix<T> operator[](Index member) const {
        T* const start = pointers == nullptr ? first + member * stride : pointers[member];
        const Index pitch = ld[member];
        return {start + rows.skipped + cols.skipped * pitch, rows[member], cols[member], pitch};
    }

    [[nodiscard]] constexpr Batch block(Range i, Range j) const {
        return {pointers, first, stride, rows.within(i), cols.within(j), ld};
    }
    [[nodiscard]] constexpr Batch row_block(Range i) const { return block(i, {0, cols.most}); }
    [[nodiscard]] constexpr Batch col_block(Range j) const { return block({0, rows.most}, j); }

    // The members from this one on. They are of one size.
    [[nodiscard]] constexpr Batch from(Index member) const {
        Batch rest = *this;
        if (pointers != nullptr) rest.pointers += member;
        if (first != nullptr) rest.first += member * stride;
        if (cols.zero_if != nullptr) rest.cols.zero_if += member;
        return rest;
    }

    // Leaves out the members whose info is not 0.
    [[nodiscard]] constexpr Batch unless_failed(const magma_int_t* info) const {
        Batch rest = *this;
        rest.cols.zero_if = info;
        return rest;
    }

    [[nodiscard]] constexpr Batch<const T> as_const() const {
        return {pointers, first, stride, rows, cols, ld};
    }
};

template <class T>
constexpr Batch<T> batch_of_one(DeviceMatrix<T> a) {
    return {nullptr, a.data, 0, {a.rows}, {a.cols}, {a.ld}};
}

// op(A) for each member.
template <class T>
struct BatchOperand {
    Batch<const T> stored;
    Op op = Op::none;

    constexpr BatchOperand(Batch<const T> batch, Op operation = Op::none)
        : stored(batch), op(operation) {}
    constexpr BatchOperand(Batch<T> batch, Op operation = Op::none)
        : stored(batch.as_const()), op(operation) {}

    [[nodiscard]] constexpr Sizes rows() const {
        return op == Op::none ? stored.rows : stored.cols;
    }
    [[nodiscard]] constexpr Sizes cols() const {
        return op == Op::none ? stored.cols : stored.rows;
    }
    constexpr Operand<T> operator[](Index member) const { return {stored[member], op}; }
    [[nodiscard]] constexpr BatchOperand block(Range i, Range j) const {
        return {op == Op::none ? stored.block(i, j) : stored.block(j, i), op};
    }
};

// The members that a kernel works on: all of them, or a list that was made on the device.
struct Members {
    Index most;
    const int* list = nullptr;
    const int* listed = nullptr;
    bool is_one_class = false;  // of sizes

    [[nodiscard]] constexpr Index count() const { return listed == nullptr ? most : *listed; }
    constexpr Index operator[](Index slot) const { return list == nullptr ? slot : list[slot]; }
};

}  // namespace gemmlib
