// Places a routine's operands in memory, and watches every byte that it must not change.
#pragma once

#include <functional>
#include <vector>

#include "testing/support/device.hpp"

namespace gemmlib::test {

enum class Layout {
    exact,      // no padding, in an allocation of just that size, for the sanitizers
    padded,     // aligned columns, with NaN between them and in guard bands at both ends
    unaligned,  // the same with an odd leading dimension, one element off alignment
};

class Operands {
public:
    explicit Operands(Layout layout) : layout_(layout) {}

    template <Memory kMemory = Memory::device, class T>
    Matrix<T, kMemory> input(const Dense<T>& values) {
        return place<kMemory>(values, false);
    }
    template <Memory kMemory = Memory::device, class T>
    Matrix<T, kMemory> output(const Dense<T>& initial_values) {
        return place<kMemory>(initial_values, true);
    }

    // The same for a matrix of any element, as bytes.
    DeviceMatrix<char> place_bytes(HostMatrix<const char> bytes, Index element_bytes,
                                   bool is_output, Memory memory = Memory::device) {
        const Buffer& buffer = add(memory, bytes.data, bytes.rows / element_bytes, bytes.cols,
                                   element_bytes, is_output);
        return {static_cast<char*>(buffer.storage.get()) + buffer.offset, bytes.rows, bytes.cols,
                buffer.pitch};
    }

    using Bytes = std::vector<unsigned char>;

    [[nodiscard]] std::vector<Bytes> snapshot() const;
    void restore() const;
    [[nodiscard]] bool only_outputs_changed() const;
    [[nodiscard]] bool nothing_changed() const;

private:
    // A matrix of bytes inside an allocation.
    struct Buffer {
        Memory memory;
        std::shared_ptr<void> storage;
        Bytes initial;
        Index offset;
        Index width;
        Index columns;
        Index pitch;
        bool is_output;
    };

    const Buffer& add(Memory memory, const void* values, Index rows, Index cols,
                      Index element_bytes, bool is_output);

    template <Memory kMemory, class T>
    Matrix<T, kMemory> place(const Dense<T>& values, bool is_output) {
        constexpr Index kSize = sizeof(T);
        const Buffer& buffer =
            add(kMemory, values.data, values.rows, values.cols, kSize, is_output);
        return {static_cast<T*>(buffer.storage.get()) + buffer.offset / kSize, values.rows,
                values.cols, buffer.pitch / kSize};
    }

    Layout layout_;
    std::vector<Buffer> buffers_;
};

// A host copy of an operand in either memory.
template <class T, Memory kMemory>
Dense<T> values_of(Matrix<T, kMemory> matrix) {
    if constexpr (kMemory == Memory::host) {
        return Dense<T>(matrix.as_const());
    } else {
        return download(matrix);
    }
}

}  // namespace gemmlib::test
