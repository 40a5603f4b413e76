// A member of a batch, as a matrix that the host can name.
#pragma once

#include "src/batched/batched.hpp"
#include "src/batched/entries.hpp"
#include "src/ops/batched/batch_support.hpp"

namespace gemmlib::batched {

// A strided member is used in place. One behind a device pointer, or one that a failure may have
// taken out of the batch, is copied to workspace and back, which is cheap beside a factorization.
// A batch that does not exist gives null.
template <class T>
class MemberMatrix {
public:
    MemberMatrix(Queue& queue, Batch<T> batch, DiagonalBand part = {})
        : queue_(queue), batch_(batch), part_(part) {
        if (!batch.is_known_to_host()) copy_.emplace(queue, batch.rows.most, batch.cols.most);
    }

    // For a member that is only written.
    [[nodiscard]] DeviceMatrix<T> place(Index member) const {
        return copy_ ? DeviceMatrix<T>(copy_->view()) : batch_[member];
    }

    [[nodiscard]] DeviceMatrix<T> fetch(Index member) const {
        if (copy_) move(batch_of_one(copy_->view()), batch_.from(member).as_const());
        return place(member);
    }

    void deliver(Index member) const {
        if (copy_) move(batch_.from(member), batch_of_one(copy_->view()).as_const());
    }

private:
    using Entry = std::remove_const_t<T>;

    void move(Batch<Entry> target, Batch<const Entry> source) const {
        if constexpr (Scalar<Entry>) {
            apply(queue_, BatchCopy<Entry>{target, source, 1, part_}, {1});
        } else {
            queue_.device.kernels.batch_support(queue_, {CopyPivots{target, source}, {1}});
        }
    }

    Queue& queue_;
    Batch<T> batch_;
    DiagonalBand part_;
    std::optional<DeviceWorkMatrix<Entry>> copy_;
};

}  // namespace gemmlib::batched
