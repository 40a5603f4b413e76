// The operands of the strided routines, as the binding sees them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace gemmlib::python {

using Index = std::int64_t;

// _frameworks.py lists them in this order.
enum class Dtype { float32, float64, complex64, complex128, int32 };

constexpr bool is_complex(Dtype dtype) {
    return dtype == Dtype::complex64 || dtype == Dtype::complex128;
}

constexpr bool is_double(Dtype dtype) {
    return dtype == Dtype::float64 || dtype == Dtype::complex128;
}

constexpr Dtype floating(bool is_double, bool is_complex) {
    return static_cast<Dtype>((is_double ? 1 : 0) + (is_complex ? 2 : 0));
}

constexpr Index bytes_of(Dtype dtype) {
    return std::array{4, 8, 8, 16, 4}[static_cast<int>(dtype)];
}

// Evenly spaced matrices on the device. A vector is one column.
struct Stack {
    std::byte* data;
    Dtype dtype;
    Index rows;
    Index cols;
    Index ld;
    Index stride;
    bool is_row_major = false;

    [[nodiscard]] Stack transposed() const {
        return {data, dtype, cols, rows, ld, stride, !is_row_major};
    }
    // The matrices that the library sees there: these, or their transposes.
    [[nodiscard]] Stack stored() const { return is_row_major ? transposed() : *this; }

    [[nodiscard]] Stack block(Index first_row, Index height, Index width) const {
        std::byte* const first = data + first_row * (is_row_major ? ld : 1) * bytes_of(dtype);
        return {first, dtype, height, width, ld, stride, is_row_major};
    }

    // The entries from the first to the last of so many members.
    [[nodiscard]] Index span(Index count) const {
        const Stack a = stored();
        return rows * cols * count == 0 ? 0 : (count - 1) * stride + (a.cols - 1) * ld + a.rows;
    }
};

// For an argument that has a stride but no leading dimension.
struct Vectors {
    Stack stack;
};

}  // namespace gemmlib::python
