// Places a case's operands for timing.
#pragma once

#include "testing/cases/case.hpp"

namespace gemmlib::test {

inline void copy_bytes(const char* from, char* to, Index bytes, magma_queue_t queue = nullptr) {
    constexpr Index kPiece = 1 << 20;
    magma_copymatrix_async(kPiece, bytes / kPiece, 1, from, kPiece, to, kPiece, queue);
    const Index done = bytes / kPiece * kPiece;
    magma_copyvector_async(bytes - done, 1, from + done, 1, to + done, 1, queue);
}

// A copy on the device that reads and writes as many bytes in all.
inline std::function<void()> device_copy(double bytes, magma_queue_t queue) {
    const Index half = round_up(static_cast<Index>(bytes / 2), 256);
    return [=, memory = std::make_shared<DeviceDense<char>>(half, 2)] {
        copy_bytes(memory->data, memory->data + half, half, queue);
    };
}

// Operands without padding, each output with a copy to reset it from.
class TimedStage final : public Stage {
public:
    void reset() const {
        for (const auto& [saved, output] : outputs_) copy_bytes(saved.data, output, saved.rows);
    }

private:
    DeviceMatrix<char> place_bytes(HostMatrix<const char> bytes, Index element_bytes,
                                   bool is_output, Repetition repetition) override {
        const Index length = bytes.rows * bytes.cols;
        char* const start = operands_.emplace_back(length * repetition.times, 1).data;
        const Index head = repetition.head * element_bytes;
        for (const Range piece : {Range{0, head}, Range{head, length}}) {
            char* const target = start + piece.begin * repetition.times;
            if (piece.size() > 0)
                magma_setvector(piece.size() / element_bytes, element_bytes,
                                bytes.data + piece.begin, 1, target, 1, nullptr);
            for (Index done = 1; done < repetition.times; done *= 2) {
                copy_bytes(target, target + done * piece.size(),
                           std::min(done, repetition.times - done) * piece.size());
            }
        }
        if (is_output)
            copy_bytes(start,
                       outputs_.emplace_back(DeviceDense<char>(length * repetition.times, 1), start)
                           .first.data,
                       length * repetition.times);
        throw_if_failed();
        return {start, bytes.rows, bytes.cols, bytes.ld};
    }

    std::vector<DeviceDense<char>> operands_;
    std::vector<std::pair<DeviceDense<char>, char*>> outputs_;
};

}  // namespace gemmlib::test
