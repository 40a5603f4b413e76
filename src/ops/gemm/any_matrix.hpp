// Matrices whose number format and storage order are known only at run time, and their products.
#pragma once

#include "src/core/short_floats.hpp"
#include "src/ops/entries/entry_ops.hpp"

namespace gemmlib {

// The first kInputFormats are what tensor cores multiply. A tf32 is stored as a float.
enum class Format { fp16, bf16, tf32, int8, fp32, int32, fp64 };

constexpr int element_bytes(Format format) {
    return format == Format::int8 ? 1 : format <= Format::bf16 ? 2 : format == Format::fp64 ? 8 : 4;
}

// An interleaved column-major matrix is a column-major matrix of runs of 32 entries of a row.
enum class Order { column_major, row_major, column_interleaved, row_interleaved };
inline constexpr int kInterleave = 32;

struct AnyMatrix {
    void* data;
    Format format;
    Index rows;
    Index cols;
    Index ld;
    Order order = Order::column_major;

    [[nodiscard]] constexpr AnyMatrix transposed() const {
        return {data, format, cols, rows, ld, static_cast<Order>(static_cast<int>(order) ^ 1)};
    }

    template <class T>
    [[nodiscard]] constexpr T& at(Index i, Index j) const {
        const bool by_rows = order == Order::row_major || order == Order::row_interleaved;
        const Index along = by_rows ? j : i;
        const Index across = by_rows ? i : j;
        return static_cast<T*>(
            data)[order < Order::column_interleaved
                      ? along + across * ld
                      : (along + across / kInterleave * ld) * kInterleave + across % kInterleave];
    }

    [[nodiscard]] GEMMLIB_HOST_DEVICE double operator()(Index i, Index j) const {
        switch (format) {
            case Format::fp16:
                return static_cast<float>(at<Half>(i, j));
            case Format::bf16:
                return static_cast<float>(at<BFloat16>(i, j));
            case Format::tf32:
                return rounded_to_tf32(at<float>(i, j));
            case Format::int8:
                return at<std::int8_t>(i, j);
            case Format::fp32:
                return at<float>(i, j);
            case Format::int32:
                return at<std::int32_t>(i, j);
            case Format::fp64:
                break;
        }
        return at<double>(i, j);
    }

    // Integers wrap around.
    GEMMLIB_HOST_DEVICE void set(Index i, Index j, double value) const {
        switch (format) {
            case Format::fp16:
                at<Half>(i, j) = Half(static_cast<float>(value));
                break;
            case Format::bf16:
                at<BFloat16>(i, j) = BFloat16(static_cast<float>(value));
                break;
            case Format::tf32:
            case Format::fp32:
                at<float>(i, j) = static_cast<float>(value);
                break;
            case Format::int8:
                at<std::int8_t>(i, j) = static_cast<std::int8_t>(wrapped(value));
                break;
            case Format::int32:
                at<std::uint32_t>(i, j) = wrapped(value);
                break;
            case Format::fp64:
                at<double>(i, j) = value;
                break;
        }
    }

    static constexpr std::uint32_t wrapped(double integer) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(integer));
    }
};

// target = alpha source + beta target, an entry at a time. A zero factor's matrix is not read.
struct Conversion {
    AnyMatrix source;
    AnyMatrix target;
    double alpha = 1;
    double beta = 0;

    [[nodiscard]] constexpr Extent shape() const { return {target.rows, target.cols}; }
    [[nodiscard]] GEMMLIB_HOST_DEVICE double read(Index i, Index j) const {
        return alpha == 0 ? 0 : source(i, j);
    }

    GEMMLIB_HOST_DEVICE void write(Index i, Index j, double fresh) const {
        const double old = beta == 0 ? 0 : target(i, j);
        constexpr auto kWrap = AnyMatrix::wrapped;
        target.set(i, j,
                   target.format == Format::int32
                       ? kWrap(alpha) * kWrap(fresh) + kWrap(beta) * kWrap(old)
                       : alpha * fresh + beta * old);
    }
};

// C = alpha A B + beta C in any formats, an entry at a time. It needs no workspace.
struct DirectGemm : WritesOnly {
    AnyMatrix a;
    AnyMatrix b;
    Conversion update;  // of C; its source is not used

    [[nodiscard]] constexpr Extent shape() const { return update.shape(); }
    GEMMLIB_HOST_DEVICE void write(Index i, Index j, Nothing) const {
        double sum = 0;
        for (Index p = 0; p < a.cols; ++p) sum += a(i, p) * b(p, j);
        update.write(i, j, sum);
    }
};

// An operand as tensor cores take it: for each row of A, or column of B, a line along k that starts
// on a 16-byte boundary. There may be several planes of such lines.
struct Lines {
    std::byte* data;
    Index rows;
    Index bytes;  // of a row
    Index pitch;
    Index plane_pitch = 0;
    bool k_major = true;  // else the lines run down the rows instead, which only sm90 takes

    [[nodiscard]] constexpr std::byte* at(Index row, Index byte, int plane = 0) const {
        return data + plane * plane_pitch + row * pitch + byte;
    }
};

// Kernels that write lines fill them, with zeros, to a multiple of this many bytes at least.
inline constexpr int kLineGranule = 128;

// C = alpha A B + beta C, for a column-major C.
struct TensorGemm {
    double alpha;
    Lines a;
    Lines b;
    double beta;
    AnyMatrix c;
};

}  // namespace gemmlib
