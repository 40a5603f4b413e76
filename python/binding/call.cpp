#include "python/binding/call.hpp"

#include <algorithm>
#include <string_view>

namespace gemmlib::python {
namespace {

std::string place_of(const Input& input) {
    return input.name +
           (input.device() ? " is on GPU " + std::to_string(*input.device()) : " is on the host");
}

bool has_gpu() {
    static const bool has = std::string_view(target_name()) != "cpu";
    return has;
}

}  // namespace

Call::Call(nb::handle framework, std::initializer_list<Input*> inputs, Input* extra)
    : framework_(framework), waits_(nb::cast<bool>(framework.attr("waits"))) {
    const Input& first = **inputs.begin();
    like_ = first.array();
    device_ = first.device();
    const auto join = [&](const Input& input) {
        if (input.device() != device_)
            throw std::invalid_argument(place_of(first) + ", but " + place_of(input));
        set_batch(broadcast(batch, input));
    };
    for (const Input* input : inputs) {
        if (input == nullptr) continue;
        join(*input);
        const std::optional<Dtype> given = input->floating_dtype();
        const Dtype own =
            given ? *given
                  : static_cast<Dtype>(nb::cast<int>(framework.attr("dtype_for_integers")()));
        dtype = floating(is_double(dtype) || is_double(own), is_complex(dtype) || is_complex(own));
    }
    if (extra != nullptr) join(*extra);

    const auto stream = device_ ? nb::cast<std::uintptr_t>(framework.attr("stream")(*device_)) : 0;
    // The first call starts the device, which takes a while.
    const nb::gil_scoped_release released;
    if (device_ && !has_gpu())
        throw std::runtime_error(first.name +
                                 std::string(" is on a GPU, but gemmlib runs on the CPU: it was "
                                             "built without CUDA, or GEMMLIB_TARGET is cpu"));
    is_staged_ = !device_ && (has_gpu() || always_stages);
    queue_ = std::make_unique<Queue>(device_, stream);
}

// After an exception, copies may still be using the host's arrays.
Call::~Call() {
    if (is_staged_ && std::uncaught_exceptions() > 0) ROUTINE(magma_queue_sync)()(queue());
}

Stack Call::view(Input& input, std::optional<Dtype> other) {
    const Dtype type = other.value_or(dtype);
    const auto usable = [&]() -> std::optional<Stack> {
        const std::optional<Stack> stack = input.stack(type, batch);
        // Gaps would travel to the device too.
        const bool is_sparse =
            stack && is_staged_ &&
            stack->span(count) > 2 * input.rows * input.cols * size_of(input.batch);
        return is_sparse ? std::nullopt : stack;
    };
    std::optional<Stack> stack = usable();
    // A matrix that all members share stays one.
    if (!stack) input.compact(type, size_of(input.batch) == 1 ? input.batch : batch);
    if (!stack) stack = input.stack(type, batch);
    if (!stack) throw nb::type_error((input.described() + " could not be converted").c_str());
    if (is_staged_) {
        const Index bytes = stack->span(count) * bytes_of(type);
        uploads_.push_back({stack->data, queue_->allocate(bytes), bytes});
        stack->data = uploads_.back().target;
    }
    return *stack;
}

Stack Call::result(const Shape& axes, Stack member, bool is_swapped) {
    Shape shape = batch;
    shape.insert(shape.end(), axes.begin(), axes.end());
    const nb::object array =
        framework_.attr("empty")(like_, tuple_of(shape), static_cast<int>(member.dtype));
    const nb::ndarray<nb::ro> view = view_of(framework_, array);
    const Index bytes = size_of(shape) * bytes_of(member.dtype);
    if (!view.is_valid() || static_cast<Index>(view.nbytes()) != bytes)
        throw nb::type_error("the framework has not allocated a result in the dtype of the inputs");
    results_.push_back({array, is_swapped});

    member.data = static_cast<std::byte*>(const_cast<void*>(view.data()));
    member.ld = std::max<Index>(member.stored().rows, 1);
    member.stride = count > 1 ? member.rows * member.cols : 0;
    if (is_staged_) {
        std::byte* const on_device = queue_->allocate(bytes);
        downloads_.push_back({on_device, std::exchange(member.data, on_device), bytes});
    }
    return member;
}

Stack Call::matrices(Index rows, Index cols, bool is_row_major, std::optional<Dtype> other) {
    return result(is_row_major ? Shape{rows, cols} : Shape{cols, rows},
                  {nullptr, other.value_or(dtype), rows, cols, 0, 0, is_row_major}, !is_row_major);
}

Stack Call::vectors(Index length, std::optional<Dtype> other) {
    return result({length}, {nullptr, other.value_or(dtype), length, 1, 0, 0});
}

Stack Call::scalars(Dtype type) {
    return result({}, {nullptr, type, 1, 1, 0, 0});
}

std::byte* Call::info(bool checks, Explanation explanation) {
    if (!checks) return scalars(Dtype::int32).data;
    explanation_ = std::move(explanation);
    infos_.resize(count);
    std::byte* const on_device = scratch(1, 1, Dtype::int32).data;
    downloads_.push_back(
        {on_device, reinterpret_cast<std::byte*>(infos_.data()), count * bytes_of(Dtype::int32)});
    return on_device;
}

Stack Call::scratch(Index rows, Index cols, std::optional<Dtype> other) {
    const Dtype type = other.value_or(dtype);
    const Index stride = count > 1 ? narrowed(rows * cols) : 0;
    return {queue_->allocate(rows * cols * count * bytes_of(type)),
            type,
            rows,
            cols,
            std::max<Index>(rows, 1),
            stride};
}

void Call::copy(Stack source, Stack target, magma_uplo_t part) const {
    if (target.is_row_major)
        return copy(source.transposed(), target.transposed(), other_triangle(part));
    run(STRIDED(lacpy), part, trans_of(source), target.rows, target.cols, source, target);
}

Stack Call::copy_of(Stack source) {
    const Stack target = scratch(source.rows, source.cols);
    copy(source, target);
    return target;
}

void Call::copy_triangle(Stack source, Stack target, magma_uplo_t part) const {
    const Stack stored = target.stored();
    run(STRIDED(laset), other_triangle(stored_triangle(target, part)), stored.rows, stored.cols,
        Number{0}, Number{0}, stored);
    copy(source, target, part);
}

void Call::multiply(double alpha, Stack a, Stack b, double beta, Stack c) const {
    if (c.is_row_major)
        return multiply(alpha, b.transposed(), a.transposed(), beta, c.transposed());
    const auto is_side_by_side = [](Stack x) {
        return !x.is_row_major && x.stride == x.ld * x.cols;
    };
    const bool is_one_product =
        count == 1 || (a.stride == 0 && is_side_by_side(b) && is_side_by_side(c) &&
                       c.cols * count <= std::numeric_limits<magma_int_t>::max());
    if (is_one_product) {
        python::run(dtype, ALL_FORMS(magma_, gemm), trans_of(a), trans_of(b), c.rows,
                    c.cols * count, a.cols, Number{alpha}, a.data, a.ld, b.data, b.ld, Number{beta},
                    c.data, c.ld, queue());
    } else {
        run(ALL_FORMS(magmablas_, gemm_batched_strided), trans_of(a), trans_of(b), c.rows, c.cols,
            a.cols, Number{alpha}, a, b, Number{beta}, c);
    }
}

void Call::upload() {
    for (const auto& [source, target, bytes] : uploads_) queue_->copy(source, target, bytes);
}

void Call::download() {
    for (const auto& [source, target, bytes] : downloads_) queue_->copy(source, target, bytes);
    if (waits_ || !downloads_.empty()) queue_->synchronize();
}

void Call::raise_failure(Index member) const {
    Shape place = batch;
    for (Index rest = member, axis = std::ssize(batch) - 1; axis >= 0; rest /= batch[axis--])
        place[axis] = rest % batch[axis];
    const nb::object named = place.size() == 1 ? nb::object(nb::int_(place[0])) : tuple_of(place);
    const nb::str subject =
        place.empty() ? nb::str("the matrix") : nb::str("member {}").format(named);
    throw LinAlgError(subject.c_str() + (" " + explanation_(infos_[member])));
}

nb::tuple Call::delivered() {
    const auto failure = std::ranges::find_if(infos_, [](magma_int_t info) { return info != 0; });
    if (failure != infos_.end()) raise_failure(failure - infos_.begin());
    nb::list all;
    for (const auto& [array, is_swapped] : results_)
        all.append(is_swapped ? array.attr("swapaxes")(-1, -2) : array);
    return nb::tuple(all);
}

void require_rows(const Input& b, Index rows, const Input& a) {
    if (b.rows != rows)
        throw std::invalid_argument(b.described() + " must have " + std::to_string(rows) +
                                    " rows to go with " + a.described());
}

}  // namespace gemmlib::python
