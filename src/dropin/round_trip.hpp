// Lets a routine for device matrices work on the caller's host ones.
#pragma once

#include <deque>

#include "src/core/blocks.hpp"
#include "src/dropin/handler.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib::dropin {

// Of a matrix with a DiagonalBand, little more than that part travels.
template <Scalar T>
class RoundTrip {
public:
    explicit RoundTrip(HostMatrix<T> result, DiagonalBand part = {})
        : queue_(api::current_device()), part_(part), result_(*queue_, result, part) {}

    [[nodiscard]] Queue& queue() const { return *queue_; }

    DeviceMatrix<const T> input(HostMatrix<const T> a, DiagonalBand part = {}) {
        Staged<const T>& staged = inputs_.emplace_back(*queue_, a);
        for (const Range cols : stairs(a.cols)) staged.fetch(part.rows_of(cols, a.rows), cols);
        return staged.view();
    }
    Operand<T> input(const Operand<T, Memory::host>& a) { return {input(a.stored), a.op}; }

    DeviceMatrix<T> result(bool is_read = true) {
        const DeviceMatrix<T> all = result_.view();
        for (const Range cols : stairs(is_read ? all.cols : 0))
            result_.fetch(part_.rows_of(cols, all.rows), cols);
        return all;
    }

    void finish() {
        const DeviceMatrix<T> all = result_.view();
        for (const Range cols : stairs(all.cols))
            result_.deliver(part_.rows_of(cols, all.rows), cols);
        result_.finish();
    }

private:
    static std::vector<Range> stairs(Index cols) { return blocks_of({0, cols}, 1024); }

    BorrowedQueue queue_;
    DiagonalBand part_;
    Staged<T> result_;
    std::deque<Staged<const T>> inputs_;
};

}  // namespace gemmlib::dropin
