// Checks arguments, and turns them into the library's views. An argument knows its position, so a
// failed check can name it.
#pragma once

#include <algorithm>
#include <optional>

#include "src/core/error.hpp"
#include "src/core/matrix.hpp"

namespace gemmlib::api {

// Its code is minus the argument's position, and its text continues "argument 3 (m) ".
class BadArgument : public Error {
public:
    using Error::Error;
};

template <class Value>
struct Arg {
    Value value;
    int position;

    template <class... Parts>
    void require(bool holds, const Parts&... rule) const {
        if (holds) return;
        if constexpr (std::is_pointer_v<Value>) {
            throw BadArgument(-position, "is ", value == nullptr ? "null" : "bad", "; it must ",
                              rule...);
        } else {
            throw BadArgument(-position, "is ", value, "; it must ", rule...);
        }
    }
};

using Int = Arg<magma_int_t>;

inline Index size(Int n) {
    n.require(n.value >= 0, "not be negative");
    return n.value;
}

// A pointer to `count` elements; with none it may be null.
template <class T>
T* array(Arg<T*> pointer, Index count = 1) {
    pointer.require(pointer.value != nullptr || count == 0, "be a valid pointer");
    return pointer.value;
}

enum class Use { touched, untouched };

inline Use use_unless(bool is_skipped) {
    return is_skipped ? Use::untouched : Use::touched;
}

// As in BLAS, a negative increment starts at the far end.
template <class T>
Strided<T> vector(Index n, Arg<T*> data, Int inc, Use use = Use::touched) {
    array(data, use == Use::touched ? n : 0);
    inc.require(inc.value != 0, "not be zero");
    const Index first = inc.value < 0 && n > 0 && use == Use::touched ? (1 - n) * inc.value : 0;
    return {data.value + first, n, 1, inc.value, 0};
}

template <Memory kMemory, class T>
Matrix<T, kMemory> matrix(Index rows, Index cols, Arg<T*> data, Int ld, Use use = Use::touched) {
    array(data, use == Use::touched ? rows * cols : 0);
    ld.require(ld.value >= rows, "be at least ", rows);
    return {data.value, rows, cols, std::max<Index>(ld.value, 1)};
}

// LAPACK also refuses a leading dimension of 0.
template <Memory kMemory, class T>
Matrix<T, kMemory> lapack_matrix(Index rows, Index cols, Arg<T*> data, Int ld,
                                 Use use = Use::touched) {
    array(data, use == Use::touched ? rows * cols : 0);
    ld.require(ld.value >= std::max<Index>(rows, 1), "be at least ", std::max<Index>(rows, 1));
    return {data.value, rows, cols, ld.value};
}

// op(A), of rows x cols.
template <Memory kMemory = Memory::device, class T>
Operand<T, kMemory> operand(Op op, Index rows, Index cols, Arg<const T*> data, Int ld,
                            Use use = Use::touched) {
    if (op != Op::none) std::swap(rows, cols);
    return {matrix<kMemory>(rows, cols, data, ld, use), op};
}

inline Op op(Arg<magma_trans_t> trans) {
    const int offset = trans.value - MagmaNoTrans;
    trans.require(offset >= 0 && offset <= 2, "be MagmaNoTrans, MagmaTrans or MagmaConjTrans");
    return static_cast<Op>(offset);
}

inline Uplo uplo(Arg<magma_uplo_t> given) {
    given.require(given.value == MagmaLower || given.value == MagmaUpper,
                  "be MagmaLower or MagmaUpper");
    return given.value == MagmaLower ? Uplo::lower : Uplo::upper;
}

inline Side side(Arg<magma_side_t> given) {
    given.require(given.value == MagmaLeft || given.value == MagmaRight,
                  "be MagmaLeft or MagmaRight");
    return given.value == MagmaLeft ? Side::left : Side::right;
}

inline Diag diag(Arg<magma_diag_t> given) {
    given.require(given.value == MagmaUnit || given.value == MagmaNonUnit,
                  "be MagmaUnit or MagmaNonUnit");
    return given.value == MagmaUnit ? Diag::unit : Diag::non_unit;
}

// A factor that keeps a matrix its own mirror image: real, if that is Hermitian.
template <Op kMirror, Scalar T>
using MirroredScalar = std::conditional_t<kMirror == Op::adjoint, Real<T>, T>;

}  // namespace gemmlib::api
