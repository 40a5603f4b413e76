// For drivers that work on a copy of the caller's matrix, and write results only when nothing can
// fail any more. Both calls return finished.
#pragma once

#include "src/core/blocks.hpp"
#include "src/ops/entries/entry_ops.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib {

// Copies at least the part.
template <class Source, class T>
void load(Queue& queue, HostOrDeviceMatrix<Source> source, DeviceMatrix<T> target,
          DiagonalBand part = {}) {
    constexpr Index kStair = 512;
    if (source.is_within_reach(queue.device)) {
        copy(queue, source.template in<Memory::device>(), target);
        return queue.synchronize();
    }
    const HostMatrix<const T> original = source.template in<Memory::host>();
    HostTransfer transfer(queue.device, original);
    transfer.uploads().wait_for(queue);
    for (const Range cols : blocks_of({0, target.cols}, part.is_whole() ? target.cols : kStair)) {
        const Range rows = part.rows_of(cols, target.rows);
        transfer.upload(original.block(rows, cols), target.block(rows, cols));
    }
    transfer.uploads().synchronize();
}

// To a part of the target's first columns.
template <class T>
void store(Queue& queue, Same<DeviceMatrix<const T>> source, HostOrDeviceMatrix<T> target,
           DiagonalBand part = {}) {
    if (target.is_within_reach(queue.device)) {
        const DeviceMatrix<T> first =
            target.template in<Memory::device>().col_block({0, source.cols});
        if (part.is_whole() || first.empty()) {
            copy(queue, source, first);
        } else {
            queue.kernels<T>().apply(queue,
                                     Combine<T>{strided(first), {strided(source)}, {}, part});
        }
        return queue.synchronize();
    }
    const HostMatrix<T> original = target.template in<Memory::host>().col_block({0, source.cols});
    HostTransfer transfer(queue.device, original, part);
    transfer.downloads().wait_for(queue);
    transfer.download(source, original);
    transfer.downloads().synchronize();
}

// A work matrix that can be handed on, or released early.
template <class T>
using OwnedMatrix = std::unique_ptr<DeviceWorkMatrix<T>>;

template <class T>
OwnedMatrix<T> owned_matrix(Queue& queue, Index rows, Index cols) {
    return std::make_unique<DeviceWorkMatrix<T>>(queue, rows, cols);
}

// An array on the device, with its double on the host.
template <class T>
class MirroredArray {
public:
    MirroredArray(Queue& queue, Index size)
        : on_host(size), queue_(queue), memory_(queue, bytes_of<T>(size)) {}

    std::vector<T> on_host;

    [[nodiscard]] T* on_device() const { return memory_.as<T>(); }

    // The host's array is pageable, and so may change as soon as this returns.
    void upload() const {
        copy(queue_, column<Memory::host>(on_host.data(), std::ssize(on_host)),
             column<Memory::device>(on_device(), std::ssize(on_host)));
    }
    void download() {
        copy(queue_, column<Memory::device>(on_device(), std::ssize(on_host)),
             column<Memory::host>(on_host.data(), std::ssize(on_host)));
        queue_.synchronize();
    }

private:
    Queue& queue_;
    Workspace memory_;
};

}  // namespace gemmlib
