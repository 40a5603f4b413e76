#include "testing/unit/operands.hpp"

#include <cstring>

namespace gemmlib::test {
namespace {

constexpr unsigned char kPoison = 0xFF;  // NaN in every floating-point type
constexpr Index kGuardElements = 256;

void copy_bytes(Memory memory, const void* source, void* target, std::size_t bytes) {
    if (memory == Memory::host) {
        std::copy_n(static_cast<const char*>(source), bytes, static_cast<char*>(target));
    } else {
        const auto copy = magma_is_devptr(target) == 1 ? magma_setvector : magma_getvector;
        copy(static_cast<magma_int_t>(bytes), 1, source, 1, target, 1, nullptr);
    }
}

}  // namespace

const Operands::Buffer& Operands::add(Memory memory, const void* values, Index rows, Index cols,
                                      Index element_bytes, bool is_output) {
    const Index ld = layout_ == Layout::exact
                         ? std::max<Index>(rows, 1)
                         : round_up(rows + 1, 16) + (layout_ == Layout::unaligned ? 1 : 0);
    const Index guard =
        layout_ == Layout::exact ? 0 : kGuardElements + (layout_ == Layout::unaligned ? 1 : 0);
    const Index bytes = (2 * guard + (rows == 0 ? 0 : ld * cols)) * element_bytes;

    void* storage = nullptr;
    (memory == Memory::host ? magma_malloc_cpu : magma_malloc)(&storage, bytes);
    Buffer& buffer = buffers_.emplace_back(
        Buffer{memory,
               {storage, memory == Memory::host ? magma_free_cpu : magma_free},
               Bytes(bytes, kPoison),
               guard * element_bytes,
               rows * element_bytes,
               rows == 0 ? 0 : cols,
               ld * element_bytes,
               is_output});
    for (Index j = 0; j < buffer.columns; ++j) {
        std::memcpy(&buffer.initial[buffer.offset + j * buffer.pitch],
                    static_cast<const char*>(values) + j * buffer.width, buffer.width);
    }
    copy_bytes(memory, buffer.initial.data(), storage, bytes);
    return buffer;
}

std::vector<Operands::Bytes> Operands::snapshot() const {
    std::vector<Bytes> contents;
    for (const Buffer& buffer : buffers_) {
        Bytes& bytes = contents.emplace_back(buffer.initial.size());
        copy_bytes(buffer.memory, buffer.storage.get(), bytes.data(), bytes.size());
    }
    return contents;
}

void Operands::restore() const {
    for (const Buffer& buffer : buffers_) {
        copy_bytes(buffer.memory, buffer.initial.data(), buffer.storage.get(),
                   buffer.initial.size());
    }
}

bool Operands::only_outputs_changed() const {
    return std::ranges::equal(snapshot(), buffers_, [](Bytes now, const Buffer& buffer) {
        for (Index j = 0; buffer.is_output && j < buffer.columns; ++j) {
            const Index start = buffer.offset + j * buffer.pitch;
            std::memcpy(&now[start], &buffer.initial[start], buffer.width);
        }
        return now == buffer.initial;
    });
}

bool Operands::nothing_changed() const {
    return std::ranges::equal(snapshot(), buffers_, {}, {}, &Buffer::initial);
}

}  // namespace gemmlib::test
