// One call from Python. With the GIL it takes views of the inputs and has the framework allocate
// the results. Then `finish` runs the library's routines without it.
#pragma once

#include <functional>
#include <memory>

#include "python/binding/input.hpp"
#include "python/binding/queue.hpp"

namespace gemmlib::python {

// For tests: has host arrays copied on the cpu target too, as they are for a GPU.
inline bool always_stages = false;

// Says what is wrong with a member, given its info.
using Explanation = std::function<std::string(Index info)>;

inline std::string is_singular(Index info) {
    return "is singular: pivot " + std::to_string(info - 1) + " is zero";
}

inline std::string is_not_definite(Index info) {
    return "is not positive definite: its leading minor of order " + std::to_string(info) +
           " is not positive";
}

inline std::string did_not_converge(Index /*info*/) {
    return "has NaN or Inf, or its iteration did not converge";
}

class Call {
public:
    // The inputs decide the device, the dtype and the batch. An extra one, such as pivots, decides
    // no dtype.
    Call(nb::handle framework, std::initializer_list<Input*> inputs, Input* extra = nullptr);
    ~Call();

    Dtype dtype = Dtype::float32;
    Shape batch;
    Index count = 0;

    void set_batch(Shape shape) {
        batch = std::move(shape);
        count = narrowed(size_of(batch));
    }
    [[nodiscard]] Dtype real_dtype() const { return floating(is_double(dtype), false); }

    // These need the GIL. Results are returned in the order in which they were asked for.
    Stack view(Input& input, std::optional<Dtype> other = {});
    Stack matrices(Index rows, Index cols, bool is_row_major = false,
                   std::optional<Dtype> other = {});
    Stack vectors(Index length, std::optional<Dtype> other = {});
    Stack scalars(Dtype type);
    // Vectors if that is what B is.
    Stack solutions(const Input& b, Index rows) {
        return b.is_vector ? vectors(rows) : matrices(rows, b.cols);
    }
    // A result that is row-major in these axes, which follow the batch's.
    Stack result(const Shape& axes, Stack member, bool is_swapped = false);
    // With `checks`, `finish` waits and raises for the first failure. Otherwise this is a result.
    std::byte* info(bool checks, Explanation explanation);

    template <class Work>
    nb::tuple finish(Work work) {
        {
            const nb::gil_scoped_release released;
            upload();
            work();
            download();
        }
        return delivered();
    }

    // These are for `work`.
    Stack scratch(Index rows, Index cols, std::optional<Dtype> other = {});
    void copy(Stack source, Stack target, magma_uplo_t part = MagmaFull) const;
    Stack copy_of(Stack source);
    Stack column_major(Stack a) { return a.is_row_major ? copy_of(a) : a; }
    // Copies one triangle, and clears the other.
    void copy_triangle(Stack source, Stack target, magma_uplo_t part) const;
    // C = alpha A B + beta C
    void multiply(double alpha, Stack a, Stack b, double beta, Stack c) const;

    // Adds the count and the queue.
    template <class Forms, class... Arguments>
    void run(const Forms& forms, const Arguments&... arguments) const {
        python::run(dtype, forms, arguments..., count, queue());
    }
    [[nodiscard]] magma_queue_t queue() const { return queue_->handle(); }

private:
    struct Transfer {
        const std::byte* source;
        std::byte* target;
        Index bytes;
    };
    struct Result {
        nb::object array;
        bool is_swapped;  // its last two axes
    };

    void upload();
    void download();
    nb::tuple delivered();
    [[noreturn]] void raise_failure(Index member) const;

    nb::handle framework_;
    nb::handle like_;
    std::optional<int> device_;
    bool is_staged_ = false;
    bool waits_;
    std::vector<Transfer> uploads_;
    std::vector<Transfer> downloads_;
    std::vector<Result> results_;
    std::vector<magma_int_t> infos_;
    Explanation explanation_;
    std::unique_ptr<Queue> queue_;
};

constexpr magma_uplo_t other_triangle(magma_uplo_t part) {
    return part == MagmaLower ? MagmaUpper : part == MagmaUpper ? MagmaLower : part;
}

// The triangle of a.stored() that is this one of A.
constexpr magma_uplo_t stored_triangle(Stack a, magma_uplo_t part) {
    return a.is_row_major ? other_triangle(part) : part;
}

// What makes A of a.stored().
constexpr magma_trans_t trans_of(Stack a) {
    return a.is_row_major ? MagmaTrans : MagmaNoTrans;
}

void require_rows(const Input& b, Index rows, const Input& a);

// Each adds its file's functions to the module.
void bind_products(nb::module_& module);
void bind_solvers(nb::module_& module);
void bind_factorizations(nb::module_& module);
void bind_spectra(nb::module_& module);

}  // namespace gemmlib::python
