// Records on their way to or from the device.
#pragma once

#include "src/ops/entries/reductions.hpp"
#include "src/ops/lattice/host_records.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib::lattice {

template <class Number>
Number stored_as(double value) {
    if constexpr (std::is_integral_v<Number>) {
        return static_cast<Number>(
            std::fmin(std::fmax(std::round((value + 1) * 0x1p15), 0), 0xFFFF));
    } else {
        return static_cast<Number>(value);
    }
}

// The unit in which these fit a storage. Inf or NaN makes a whole 16-bit field NaN.
inline double unit_for(Storage storage, std::span<const double> values) {
    if (storage != Storage::fixed16) return 1;
    Largest largest;
    for (const double value : values) largest.merge({std::abs(value)});
    return !std::isfinite(largest.size) ? NAN
           : largest.size == 0          ? 1
                                        : largest.size / kFixedLargest;
}

class HostCopy {
public:
    explicit HostCopy(Records on_device)
        : records(on_device),
          on_device_(on_device.data),
          bytes_(std::make_unique_for_overwrite<std::byte[]>(on_device.bytes())) {
        records.data = bytes_.get();
    }

    Records records;

    template <class Number>
    void write(Index record, const Number* numbers) const {
        for_each_piece(records, record, [&](std::byte* piece, int first, int size) {
            std::memcpy(piece, reinterpret_cast<const std::byte*>(numbers) + first, size);
        });
    }

    // Returns the device's records.
    [[nodiscard]] Records upload(Queue& queue) const {
        copy(queue, column<Memory::host>(records.data, records.bytes()),
             column<Memory::device>(on_device_, records.bytes()));
        queue.synchronize();
        Records uploaded = records;
        uploaded.data = on_device_;
        return uploaded;
    }

    void download(Queue& queue) const {
        copy(queue, column<Memory::device>(on_device_, records.bytes()),
             column<Memory::host>(records.data, records.bytes()));
        queue.synchronize();
    }

private:
    std::byte* on_device_;
    std::unique_ptr<std::byte[]> bytes_;
};

}  // namespace gemmlib::lattice
