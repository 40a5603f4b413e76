// The formats of tensor-core products, as types.
#pragma once

#include "src/core/short_floats.hpp"
#include "testing/support/generate.hpp"
#include "testing/support/product_error.hpp"

namespace gemmlib::test {

template <class Input, class Output, gemmlib_type_t kInputType, gemmlib_type_t kOutputType>
struct Formats {
    using In = Input;
    using Out = Output;
    static constexpr gemmlib_type_t kInput = kInputType;
    static constexpr gemmlib_type_t kOutput = kOutputType;
    static constexpr bool kIntegers = kInput == GemmlibInt8;
    static constexpr double kAlpha = kIntegers ? 3 : 0.75;
    static constexpr double kBeta = kIntegers ? -2 : -0.625;

    // Integers must be exact, and a 16-bit output may also be off by its own rounding.
    static Product<double> product(double alpha, host::HostOperand<double> a,
                                   host::HostOperand<double> b, double beta,
                                   HostMatrix<const double> c) {
        const double output_roundoff = kOutput == GemmlibFp16   ? 0x1p-11
                                       : kOutput == GemmlibBf16 ? 0x1p-8
                                                                : 0;
        return {alpha,          a, b,
                beta,           c, kIntegers ? kUnitRoundoff<double> : kUnitRoundoff<float>,
                output_roundoff};
    }
};

using Fp16 = Formats<Half, Half, GemmlibFp16, GemmlibFp16>;
using Bf16 = Formats<BFloat16, BFloat16, GemmlibBf16, GemmlibBf16>;
using Fp16ToFp32 = Formats<Half, float, GemmlibFp16, GemmlibFp32>;
using Bf16ToFp32 = Formats<BFloat16, float, GemmlibBf16, GemmlibFp32>;
using Tf32 = Formats<float, float, GemmlibTf32, GemmlibFp32>;
using Int8 = Formats<std::int8_t, std::int32_t, GemmlibInt8, GemmlibInt32>;

// Integers span the range of a byte.
template <class Stored>
Dense<Stored> stored_as(const Dense<double>& values) {
    return {values.rows, values.cols, [&](Index i, Index j) {
                if constexpr (std::is_integral_v<Stored>) {
                    return static_cast<Stored>(
                        std::clamp(std::floor(128 * values(i, j)), -128.0, 127.0));
                } else {
                    return static_cast<Stored>(static_cast<float>(values(i, j)));
                }
            }};
}

template <class Stored>
Dense<double> exact_values(const Dense<Stored>& stored) {
    using Widest = std::conditional_t<std::is_integral_v<Stored>, double, float>;
    return {stored.rows, stored.cols,
            [&](Index i, Index j) { return static_cast<Widest>(stored(i, j)); }};
}

// What the tensor cores multiply: of a float, its first 11 bits, to nearest.
template <class Stored>
Dense<double> input_values(const Dense<Stored>& stored) {
    Dense<double> values = exact_values(stored);
    if constexpr (std::is_same_v<Stored, float>) {
        for_each_index(values.rows, values.cols, [&](Index i, Index j) {
            int exponent = 0;
            const double fraction = std::frexp(values(i, j), &exponent);
            values(i, j) = std::ldexp(std::nearbyint(fraction * 2048), exponent - 11);
        });
    }
    return values;
}

// The layout of op(X), for a column-major X.
inline gemmlib_layout_t layout_of(Op op) {
    return op == Op::none ? GemmlibColMajor : GemmlibRowMajor;
}

}  // namespace gemmlib::test
