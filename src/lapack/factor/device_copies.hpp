// Device memory for what a driver's caller holds elsewhere.
#pragma once

#include "src/lapack/factor/panel_method.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib {

template <Scalar T>
using HostResults = FactorResults<T, Memory::host>;

// The pivots or tau that the caller wants, and an info.
template <Scalar T>
class MirroredResults {
public:
    MirroredResults(Queue& queue, Index steps, HostResults<T> host)
        : steps_(steps),
          host_(host),
          step_bytes_(host.ipiv != nullptr  ? sizeof(magma_int_t)
                      : host.tau != nullptr ? sizeof(T)
                                            : 0),
          memory_(queue, kInfoBytes + steps * step_bytes_) {}

    [[nodiscard]] FactorResults<T> on_device() const {
        std::byte* const steps = panel_metadata({}).data;
        return {memory_.as<magma_int_t>(),
                host_.ipiv == nullptr ? nullptr : reinterpret_cast<magma_int_t*>(steps),
                host_.tau == nullptr ? nullptr : reinterpret_cast<T*>(steps)};
    }
    [[nodiscard]] HostResults<T> on_host() const { return host_; }

    // The pivots or tau of some steps, which go with their panel to another device.
    [[nodiscard]] DeviceMatrix<std::byte> panel_metadata(Range steps) const {
        return column<Memory::device>(
            memory_.as<std::byte>() + kInfoBytes + steps.begin * step_bytes_,
            steps.size() * step_bytes_);
    }

    // Waits for the queue, and returns info.
    Index copy_results_to_host(Queue& queue) const {
        std::vector<std::byte> all(kInfoBytes + steps_ * step_bytes_);
        copy(queue, column<Memory::device>(memory_.as<std::byte>(), std::ssize(all)),
             column<Memory::host>(all.data(), std::ssize(all)));
        queue.synchronize();
        void* const wanted = host_.ipiv != nullptr ? static_cast<void*>(host_.ipiv) : host_.tau;
        std::copy(all.begin() + kInfoBytes, all.end(), static_cast<std::byte*>(wanted));
        return *reinterpret_cast<magma_int_t*>(all.data());
    }

private:
    static constexpr Index kInfoBytes = 16;  // which aligns tau

    Index steps_;
    HostResults<T> host_;
    Index step_bytes_;
    Workspace memory_;
};

// Room for some of a matrix's columns, stored as the caller stores them.
template <Scalar T>
class ColumnStore {
public:
    ColumnStore(Queue& queue, FactorShape shape, Index cols)
        : all_{shape.is_transposed ? packed(cols, shape.rows) : packed(shape.rows, cols),
               shape.is_transposed},
          memory_(queue, bytes_of<T>(all_.stored.ld, all_.stored.cols)) {
        all_.stored.data = memory_.as<T>();
    }

    // Its columns from `offset` on, standing for the matrix's from `first_col` on.
    [[nodiscard]] ColumnBlock<T> block(Index first_col, Index offset, Index width) const {
        return {all_.block({0, all_.rows()}, {offset, offset + width}), all_.is_transposed,
                first_col};
    }

private:
    // Unlike padded_ld, it never adds much to a short column, since memory may be short.
    static DeviceMatrix<T> packed(Index rows, Index cols) {
        return {nullptr, rows, cols, rows < 128 ? rows : round_up(rows, 32)};
    }

    ColumnBlock<T> all_;
    Workspace memory_;
};

}  // namespace gemmlib
