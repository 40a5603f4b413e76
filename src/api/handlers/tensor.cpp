#include "src/api/handlers/tensor.hpp"

#include "src/blas/tensor_gemm.hpp"

namespace gemmlib::api {
namespace {

// The C enumerators are in the order of the library's own.
Format format_of(gemmlib_type_t type) {
    return static_cast<Format>(type - GemmlibFp16);
}

Order order_of(LayoutArg layout, std::optional<gemmlib_layout_t> interleaved = std::nullopt) {
    const bool is_plain = layout.value == GemmlibColMajor || layout.value == GemmlibRowMajor;
    layout.require(is_plain || layout.value == interleaved, "be GemmlibColMajor or GemmlibRowMajor",
                   !interleaved                           ? ""
                   : interleaved == GemmlibColInterleaved ? ", or GemmlibColInterleaved"
                                                          : ", or GemmlibRowInterleaved");
    const bool by_rows = layout.value == GemmlibRowMajor || layout.value == GemmlibRowInterleaved;
    return static_cast<Order>((is_plain ? 0 : 2) + (by_rows ? 1 : 0));
}

AnyMatrix any_matrix(Format format, Order order, Index rows, Index cols, Arg<const void*> data,
                     Int ld, Use use = Use::touched) {
    array(data, use == Use::touched ? rows * cols : 0);
    const Index least =
        order == Order::column_major || order == Order::column_interleaved ? rows : cols;
    ld.require(ld.value >= least, "be at least ", least);
    return {const_cast<void*>(data.value), format, rows, cols, ld.value, order};
}

// In the format of the sums.
double scalar(Arg<double> value, Format input) {
    if (input != Format::int8) return static_cast<float>(value.value);
    value.require(
        value.value == std::trunc(value.value) && value.value >= -0x1p31 && value.value < 0x1p31,
        "be a 32-bit integer for INT8");
    return value.value;
}

void multiply(Format input, Format output, std::array<Order, 3> orders, std::array<Index, 3> sizes,
              Arg<double> alpha, Arg<const void*> a, Int lda, Arg<const void*> b, Int ldb,
              Arg<double> beta, Arg<const void*> c, Int ldc, Queue& queue) {
    const auto [m, n, k] = sizes;
    const double factor = scalar(alpha, input);
    const Use inputs = use_unless(factor == 0 || m * n == 0);
    const AnyMatrix left = any_matrix(input, orders[0], m, k, a, lda, inputs);
    const AnyMatrix right = any_matrix(input, orders[1], k, n, b, ldb, inputs);
    const double kept = scalar(beta, input);
    tensor_gemm(queue, factor, left, right, kept, any_matrix(output, orders[2], m, n, c, ldc));
}

}  // namespace

void hgemm(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, Int m, Int n, Int k, Half alpha,
           Arg<const void*> a, Int lda, Arg<const void*> b, Int ldb, Half beta, Arg<const void*> c,
           Int ldc, Queue& queue) {
    const auto order = [](Arg<magma_trans_t> trans) {
        return op(trans) == Op::none ? Order::column_major : Order::row_major;
    };
    const std::array orders{order(trans_a), order(trans_b), Order::column_major};
    multiply(Format::fp16, Format::fp16, orders, {size(m), size(n), size(k)},
             {static_cast<float>(alpha), 0}, a, lda, b, ldb, {static_cast<float>(beta), 0}, c, ldc,
             queue);
}

void gemm_ex(TypeArg input, TypeArg output, LayoutArg layout_a, LayoutArg layout_b,
             LayoutArg layout_c, Int m, Int n, Int k, Arg<double> alpha, Arg<const void*> a,
             Int lda, Arg<const void*> b, Int ldb, Arg<double> beta, Arg<const void*> c, Int ldc,
             Queue& queue) {
    input.require(input.value >= GemmlibFp16 && input.value <= GemmlibInt8,
                  "be GemmlibFp16, GemmlibBf16, GemmlibTf32 or GemmlibInt8");
    const bool integers = input.value == GemmlibInt8;
    if (integers) {
        output.require(output.value == GemmlibInt32, "be GemmlibInt32 for INT8");
    } else {
        output.require(output.value == GemmlibFp32 ||
                           (output.value == input.value && input.value != GemmlibTf32),
                       "be GemmlibFp32, or the inputs' 16-bit type");
    }
    const std::array orders{
        integers ? order_of(layout_a, GemmlibColInterleaved) : order_of(layout_a),
        integers ? order_of(layout_b, GemmlibRowInterleaved) : order_of(layout_b),
        order_of(layout_c)};
    multiply(format_of(input.value), format_of(output.value), orders, {size(m), size(n), size(k)},
             alpha, a, lda, b, ldb, beta, c, ldc, queue);
}

void convert_layout(LayoutArg from, LayoutArg to, Int m, Int n, Arg<const void*> a, Int lda,
                    Arg<const void*> b, Int ldb, Queue& queue) {
    const auto any_order = [](LayoutArg layout) {
        layout.require(layout.value >= GemmlibRowMajor && layout.value <= GemmlibColInterleaved,
                       "be a gemmlib_layout_t");
        return order_of(layout, layout.value);
    };
    const std::array orders{any_order(from), any_order(to)};
    const auto [rows, cols] = std::array{size(m), size(n)};
    const bool moves_nothing =
        rows == 0 || cols == 0 || (from.value == to.value && lda.value == ldb.value);
    b.require(a.value != b.value || moves_nothing, "not be the source");
    convert(queue, {any_matrix(Format::int8, orders[0], rows, cols, a, lda),
                    any_matrix(Format::int8, orders[1], rows, cols, b, ldb)});
}

void set_math(Queue& queue, Arg<gemmlib_math_t> math) {
    math.require(math.value >= GemmlibMathAuto && math.value <= GemmlibMathEmulated,
                 "be GemmlibMathAuto, GemmlibMathNative or GemmlibMathEmulated");
    queue.math = static_cast<Math>(math.value - GemmlibMathAuto);
}

gemmlib_math_t get_math(Queue& queue) {
    return static_cast<gemmlib_math_t>(GemmlibMathAuto + static_cast<int>(queue.math));
}

void set_path_counters(Queue& queue, std::size_t* counters) {
    queue.path_counters = counters;
}

}  // namespace gemmlib::api
