// Carries matrices between the host and the device while other queues compute. Pageable memory
// goes through pinned buffers, which several threads fill faster than the driver's one would.
#pragma once

#include <functional>
#include <memory>

#include "src/core/blocks.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib {

// A part of a host matrix of any type.
struct HostBytes {
    std::byte* data;
    Index rows;
    Index cols;
    Index pitch;
    Index entry_bytes;
    DiagonalBand part;

    void for_each_run(const std::function<void(Index col, Range bytes)>& visit) const;
};

// While it lives, it lists the host matrices that this thread's downloads have begun to overwrite.
struct Overwrites {
    Overwrites();
    Overwrites(const Overwrites&) = delete;
    Overwrites& operator=(const Overwrites&) = delete;
    ~Overwrites();

    std::vector<HostBytes> matrices;
};

// One direction of the link.
class CopyChannel {
public:
    CopyChannel(Device& device, const HostBytes& matrix);

    [[nodiscard]] Queue& queue() const { return *queue_; }

    // Of a block that the edge of the matrix's part cuts. Such a block passes through the buffers,
    // which pinned memory otherwise does without.
    [[nodiscard]] Index largest_cut() const {
        return is_staged_ ? matrix_.rows + matrix_.cols : 512;
    }

    // Both are in the order of queue(). From or to pageable memory they return when the host's part
    // is done, and otherwise at once.
    void upload(const Copy2D& block);
    void download(const Copy2D& block, DiagonalBand part);

private:
    static constexpr Index kBufferBytes = 7 << 20;
    static constexpr Index kLeastStaged = 1 << 20;

    [[nodiscard]] std::vector<Copy2D> pieces_of(const Copy2D& block) const;
    [[nodiscard]] std::byte* buffer(std::size_t turn) const;
    void note_write() const;

    HostBytes matrix_;
    bool is_staged_;
    std::unique_ptr<PinnedWorkMatrix<std::byte>> buffers_;
    BorrowedQueue queue_;
    std::array<Event, 2> copied_{Event(*queue_), Event(*queue_)};
    std::size_t turn_ = 0;
};

// For blocks of one host matrix. Nothing outside the written part is written, even with its own
// value, since another thread may be at work there. Its copies are finished when its scope ends.
class HostTransfer {
public:
    template <class T>
    HostTransfer(Device& device, HostMatrix<T> a, DiagonalBand written = {})
        : origin_(a.data),
          written_(written),
          up_(device, as_bytes(a, {})),
          down_(device, as_bytes(a, written)) {}

    [[nodiscard]] Queue& uploads() const { return up_.queue(); }
    [[nodiscard]] Queue& downloads() const { return down_.queue(); }

    template <class T>
    void upload(Same<HostMatrix<const T>> source, DeviceMatrix<T> target) {
        if (!target.empty()) up_.upload(copy_between(source, target));
    }

    template <class T>
    void download(Same<DeviceMatrix<const T>> source, HostMatrix<T> target) {
        const Index offset = target.data - static_cast<const T*>(origin_);
        const DiagonalBand part = written_.shifted(offset % target.ld, offset / target.ld);
        const auto fetch = [&](Range rows, Range cols, bool is_cut) {
            const Copy2D block = copy_between(source.block(rows, cols), target.block(rows, cols));
            down_.download(block, is_cut ? part.shifted(rows.begin, cols.begin) : DiagonalBand{});
        };
        for_each_rectangle(part, {0, target.rows}, {0, target.cols}, down_.largest_cut(), fetch);
    }

private:
    template <class T>
    static HostBytes as_bytes(HostMatrix<T> a, DiagonalBand part) {
        constexpr Index kSize = sizeof(T);
        return {reinterpret_cast<std::byte*>(const_cast<std::remove_const_t<T>*>(a.data)),
                a.rows,
                a.cols,
                a.ld * kSize,
                kSize,
                part};
    }

    const void* origin_;
    DiagonalBand written_;
    CopyChannel up_;
    CopyChannel down_;
};

}  // namespace gemmlib
