#include "python/binding/input.hpp"

#include <algorithm>
#include <numeric>

#include "gemmlib/types.h"

namespace gemmlib::python {
namespace {

constexpr Index kLargestStep = std::numeric_limits<magma_int_t>::max();

std::optional<Dtype> floating_dtype_of(nb::dlpack::dtype type) {
    using Code = nb::dlpack::dtype_code;
    const bool is_complex = static_cast<Code>(type.code) == Code::Complex;
    const int bits = is_complex ? type.bits / 2 : type.bits;
    if ((!is_complex && static_cast<Code>(type.code) != Code::Float) || (bits != 32 && bits != 64))
        return std::nullopt;
    return floating(bits == 64, is_complex);
}

bool is_integral(nb::dlpack::dtype type) {
    using Code = nb::dlpack::dtype_code;
    const auto code = static_cast<Code>(type.code);
    return code == Code::Int || code == Code::UInt || code == Code::Bool;
}

// The leading dimension, if entries are next to each other one way and do not overlap the other.
std::optional<Index> pitch_of(Index length, Index step, Index lines, Index line_step) {
    if (length * lines == 0) return std::max<Index>(length, 1);
    if (length > 1 && step != 1) return std::nullopt;
    if (lines == 1) return length;
    return line_step >= length && line_step <= kLargestStep ? std::optional(line_step)
                                                            : std::nullopt;
}

}  // namespace

Index size_of(const Shape& shape) {
    return std::reduce(shape.begin(), shape.end(), Index{1}, std::multiplies());
}

nb::tuple tuple_of(const Shape& shape) {
    nb::list sizes;
    for (const Index size : shape) sizes.append(size);
    return nb::tuple(sizes);
}

nb::ndarray<nb::ro> view_of(nb::handle framework, nb::handle array) {
    nb::ndarray<nb::ro> view;
    nb::try_cast(framework.attr("export")(array), view, false);
    return view;
}

Input::Input(nb::handle framework, const char* name, nb::handle array, Member member)
    : name(name), framework_(framework), array_(array), view_(view_of(framework, array)) {
    if (view_.is_valid()) floating_dtype_ = floating_dtype_of(view_.dtype());
    if (!floating_dtype_ && !(view_.is_valid() && is_integral(view_.dtype())))
        throw nb::type_error(nb::str("{} has the dtype {}; gemmlib computes in float32, float64, "
                                     "complex64 and complex128")
                                 .format(name, array.attr("dtype"))
                                 .c_str());

    const auto axes = static_cast<Index>(view_.ndim());
    const bool may_be_vector = member != Member::matrix && member != Member::square;
    if (axes < (may_be_vector ? 1 : 2))
        throw LinAlgError(described() + (may_be_vector ? " needs at least one axis"
                                                       : " needs at least two axes"));
    is_vector = member == Member::vector || axes == 1;
    is_row_ = is_vector && member == Member::matrix_or_row;
    const Index* const sizes = view_.shape_ptr();
    batch.assign(sizes, sizes + axes - (is_vector ? 1 : 2));
    if (!is_row_) rows = sizes[batch.size()];
    if (!is_vector || is_row_) cols = sizes[axes - 1];
    if (member == Member::square && rows != cols)
        throw LinAlgError(described() + " must be square in its last two axes");
}

bool Input::has_dtype(Dtype dtype) const {
    return dtype == Dtype::int32 ? view_.dtype() == nb::dtype<std::int32_t>()
                                 : floating_dtype_of(view_.dtype()) == dtype;
}

std::optional<int> Input::device() const {
    const int type = view_.device_type();
    if (type == nb::device::cpu::value || type == nb::device::cuda_host::value) return std::nullopt;
    if (type == nb::device::cuda::value || type == nb::device::cuda_managed::value)
        return view_.device_id();
    throw std::invalid_argument(std::string(name) + " is neither on the host nor on a CUDA device");
}

std::string Input::described() const {
    const Shape shape(view_.shape_ptr(), view_.shape_ptr() + view_.ndim());
    return nb::str("{} of shape {}").format(name, tuple_of(shape)).c_str();
}

std::optional<Index> Input::member_stride(const Shape& whole) const {
    const Index missing = std::ssize(whole) - std::ssize(batch);
    Index stride = 0;
    Index inner = 1;
    for (Index axis = std::ssize(whole) - 1; axis >= 0; --axis) {
        if (whole[axis] == 1) continue;
        const Index step =
            axis < missing || batch[axis - missing] == 1 ? 0 : view_.stride(axis - missing);
        if (inner == 1) stride = step;
        if (step != stride * inner) return std::nullopt;
        inner *= whole[axis];
    }
    return stride >= 0 && stride <= kLargestStep ? std::optional(stride) : std::nullopt;
}

std::optional<Stack> Input::stack(Dtype dtype, const Shape& whole) const {
    auto* const data = static_cast<std::byte*>(const_cast<void*>(view_.data()));
    if (rows * cols * size_of(whole) == 0)
        return Stack{data, dtype, rows, cols, std::max<Index>(rows, 1), 0};
    const std::optional<Index> stride = member_stride(whole);
    if (!stride || !has_dtype(dtype)) return std::nullopt;
    const Index down = view_.stride(batch.size());
    const Index across = view_.stride(view_.ndim() - 1);
    if (const auto ld = pitch_of(rows, down, cols, across))
        return Stack{data, dtype, rows, cols, *ld, *stride};
    if (const auto ld = pitch_of(cols, across, rows, down))
        return Stack{data, dtype, rows, cols, *ld, *stride, true};
    return std::nullopt;
}

void Input::compact(Dtype dtype, const Shape& whole) {
    Shape shape = whole;
    shape.insert(shape.end(), view_.shape_ptr() + batch.size(), view_.shape_ptr() + view_.ndim());
    view_ = view_of(framework_,
                    framework_.attr("compact")(array_, tuple_of(shape), static_cast<int>(dtype)));
    batch = whole;
}

Shape broadcast(Shape whole, const Input& input) {
    const Shape others = whole;
    if (whole.size() < input.batch.size())
        whole.insert(whole.begin(), input.batch.size() - whole.size(), 1);
    for (auto size = whole.end() - std::ssize(input.batch); const Index own : input.batch) {
        if (*size == 1) *size = own;
        if (own != 1 && own != *size)
            throw std::invalid_argument(nb::str("{} does not broadcast with a batch of shape {}")
                                            .format(input.described().c_str(), tuple_of(others))
                                            .c_str());
        ++size;
    }
    return whole;
}

}  // namespace gemmlib::python
