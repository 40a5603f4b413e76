// A caller's array, seen through DLPack as a batch of matrices.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <optional>
#include <string>
#include <vector>

#include "python/binding/stack.hpp"

namespace gemmlib::python {

namespace nb = nanobind;

using Shape = std::vector<Index>;

Index size_of(const Shape& shape);
nb::tuple tuple_of(const Shape& shape);

// What the last axes of an array are.
enum class Member {
    matrix,
    square,
    vector,
    matrix_or_column,  // an array with one axis is a single vector
    matrix_or_row,
};

// An array of one of _frameworks.py's classes.
class Input {
public:
    Input(nb::handle framework, const char* name, nb::handle array, Member member);

    const char* name;
    Shape batch;
    Index rows = 1;
    Index cols = 1;
    bool is_vector;

    // None for integers and booleans.
    [[nodiscard]] std::optional<Dtype> floating_dtype() const { return floating_dtype_; }
    [[nodiscard]] bool has_dtype(Dtype dtype) const;
    // None on the host.
    [[nodiscard]] std::optional<int> device() const;
    [[nodiscard]] nb::handle array() const { return array_; }
    // Such as "b of shape (3, 2)".
    [[nodiscard]] std::string described() const;

    // Its members in a batch that it broadcasts to, if the library can step through them.
    [[nodiscard]] std::optional<Stack> stack(Dtype dtype, const Shape& whole) const;
    // Takes a row-major copy in its place, which the framework makes.
    void compact(Dtype dtype, const Shape& whole);

private:
    [[nodiscard]] std::optional<Index> member_stride(const Shape& whole) const;

    nb::handle framework_;
    nb::handle array_;
    nb::ndarray<nb::ro> view_;
    std::optional<Dtype> floating_dtype_;
    bool is_row_;
};

// A batch that has room for this input's too, by NumPy's rule. Throws if there is none.
Shape broadcast(Shape whole, const Input& input);

// Raises LinAlgError for a matrix of the wrong shape, as NumPy does, and for a member that has
// failed.
struct LinAlgError : std::runtime_error {
    using runtime_error::runtime_error;
};

nb::ndarray<nb::ro> view_of(nb::handle framework, nb::handle array);

}  // namespace gemmlib::python
