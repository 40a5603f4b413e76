// Checks the arguments of batched routines, and turns them into views.
#pragma once

#include "src/api/call.hpp"
#include "src/ops/batched/batch.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib::api {

template <class T>
using Pointers = Arg<T* const*>;
using IntArray = Arg<const magma_int_t*>;

// Matrices of one size, given by an array of pointers or by a stride.
template <class T>
class Given {
public:
    Given(Pointers<T> pointers, std::optional<Int> ld = {}) : pointers_(pointers), ld_(ld) {}
    Given(Arg<T*> first, std::optional<Int> ld, Int stride)
        : first_(first), stride_(stride), ld_(ld) {}

    [[nodiscard]] Batch<T> matrices(Index rows, Index cols, Index count,
                                    Use use = Use::touched) const {
        Batch<T> batch = with_pitch(rows, cols, count, use);
        if (ld_) ld_->require(ld_->value >= rows, "be at least ", rows);
        batch.ld.all = std::max<Index>(batch.ld.all, 1);
        return batch;
    }

    // The leading dimension is their increment.
    [[nodiscard]] Batch<T> vectors(Index length, Index count, Use use = Use::touched) const {
        const Batch<T> batch = with_pitch(1, length, count, use);
        if (ld_) ld_->require(ld_->value != 0, "not be zero");
        return batch;
    }

    [[nodiscard]] BatchOperand<std::remove_const_t<T>> operand(Op op, Index rows, Index cols,
                                                               Index count,
                                                               Use use = Use::touched) const {
        return {
            op == Op::none ? matrices(rows, cols, count, use) : matrices(cols, rows, count, use),
            op};
    }

private:
    [[nodiscard]] Batch<T> with_pitch(Index rows, Index cols, Index count, Use use) const {
        const Index needed = use == Use::touched && rows * cols > 0 ? count : 0;
        const Pitch ld{ld_ ? ld_->value : rows};
        if (pointers_) return {array(*pointers_, needed), nullptr, 0, {rows}, {cols}, ld};
        array(first_, needed);
        stride_.require(std::is_const_v<T> || needed < 2 || stride_.value != 0,
                        "not be zero for an output");
        return {nullptr, first_.value, stride_.value, {rows}, {cols}, ld};
    }

    std::optional<Pointers<T>> pointers_;
    Arg<T*> first_ = {};
    Int stride_ = {};
    std::optional<Int> ld_;
};

// The sizes of a vbatched routine's members, and the largest.
inline Sizes sizes(IntArray each, Int most, Index count) {
    return {size(most), array(each, count)};
}

template <class T>
Batch<T> varied(Sizes rows, Sizes cols, Pointers<T> pointers, IntArray ld, Index count,
                Use use = Use::touched) {
    const bool is_read = use == Use::touched && rows.most > 0 && cols.most > 0;
    return {array(pointers, is_read ? count : 0), nullptr, 0, rows, cols, {1, array(ld, count)}};
}

template <class T>
BatchOperand<T> varied_operand(Op op, Sizes rows, Sizes cols, Pointers<const T> pointers,
                               IntArray ld, Index count, Use use = Use::touched) {
    if (op != Op::none) std::swap(rows, cols);
    return {varied(rows, cols, pointers, ld, count, use), op};
}

// Host copies of a checked vbatched call's arrays. It waits once, for all of them.
class FetchedArrays {
public:
    FetchedArrays(Queue& queue, Int count, std::initializer_list<IntArray> arrays)
        : count_(size(count)), copies_(queue.device, count_, std::ssize(arrays)) {
        for (const IntArray& each : arrays) array(each, count_);
        for (const IntArray& each : arrays) {
            const Index col = std::ssize(positions_);
            positions_.push_back(each.position);
            gemmlib::copy(queue, column<Memory::device>(each.value, count_),
                          copies_.view().col_block({col, col + 1}));
        }
        queue.synchronize();
    }

    [[nodiscard]] Int largest(IntArray sizes) const {
        require(sizes, "not be negative", [](magma_int_t value, Index) { return value >= 0; });
        return {count_ == 0 ? 0 : std::ranges::max(of(sizes)), sizes.position};
    }

    void require_pitch(IntArray ld, IntArray rows) const {
        require(
            ld, "be at least its matrix's rows",
            [least = of(rows)](magma_int_t value, Index member) { return value >= least[member]; });
    }

    void require_increment(IntArray inc) const {
        require(inc, "not be zero", [](magma_int_t value, Index) { return value != 0; });
    }

private:
    [[nodiscard]] std::span<const magma_int_t> of(IntArray which) const {
        const Index col = std::ranges::find(positions_, which.position) - positions_.begin();
        return {&copies_.view()(0, col), static_cast<std::size_t>(count_)};
    }

    template <class Holds>
    void require(IntArray which, const char* rule, Holds holds) const {
        const std::span values = of(which);
        for (Index member = 0; member < count_; ++member) {
            if (!holds(values[member], member))
                throw BadArgument(-which.position, "is ", values[member], " in entry ", member + 1,
                                  "; it must ", rule);
        }
    }

    Index count_;
    PinnedWorkMatrix<magma_int_t> copies_;
    std::vector<int> positions_;
};

}  // namespace gemmlib::api
