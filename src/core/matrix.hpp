// Views of column-major matrices. They own nothing, and host and device views do not mix.
#pragma once

#include <algorithm>

#include "gemmlib/types.h"
#include "src/core/scalar.hpp"

namespace gemmlib {

enum class Memory { host, device };
enum class Op { none, transpose, adjoint };
enum class Side { left, right };
enum class Uplo { lower, upper };
enum class Diag { non_unit, unit };

// The indices begin, ..., end - 1.
struct Range {
    Index begin;
    Index end;

    [[nodiscard]] constexpr Index size() const { return end - begin; }
    [[nodiscard]] constexpr bool contains(Index i) const { return begin <= i && i < end; }
    [[nodiscard]] constexpr Range moved(Index by) const { return {begin + by, end + by}; }
};

// The entries of a matrix with least <= i - j <= most: all of it, a triangle, or none.
struct DiagonalBand {
    static constexpr Index kFar = Index{1} << 50;

    Index least = -kFar;
    Index most = kFar;

    static constexpr DiagonalBand none() { return {+kFar, -kFar}; }
    // A unit triangle leaves the diagonal out.
    static constexpr DiagonalBand triangle(Uplo uplo, Diag diag = Diag::non_unit) {
        const DiagonalBand lower{.least = diag == Diag::unit ? 1 : 0};
        return uplo == Uplo::lower ? lower : lower.transposed();
    }

    [[nodiscard]] constexpr bool contains(Index i, Index j) const {
        return is_whole() || (least <= i - j && i - j <= most);
    }
    [[nodiscard]] constexpr bool is_whole() const { return least < -kFar / 2 && most > kFar / 2; }
    [[nodiscard]] constexpr bool is_none() const { return least > most; }
    [[nodiscard]] constexpr DiagonalBand transposed() const { return {-most, -least}; }
    // As the block whose corner is (row, col) sees it.
    [[nodiscard]] constexpr DiagonalBand shifted(Index row, Index col) const {
        return {least - row + col, most - row + col};
    }
    // Those of a matrix's rows that have an entry in these columns. The size may be negative.
    [[nodiscard]] constexpr Range rows_of(Range cols, Index rows) const {
        return {std::max<Index>(cols.begin + least, 0), std::min(cols.end + most, rows)};
    }
};

template <class T, Memory kMemory>
struct Matrix {
    T* data = nullptr;
    Index rows = 0;
    Index cols = 0;
    Index ld = 1;

    constexpr T& operator()(Index i, Index j) const { return data[i + j * ld]; }
    [[nodiscard]] constexpr bool empty() const { return rows == 0 || cols == 0; }

    [[nodiscard]] constexpr Matrix block(Range i, Range j) const {
        const bool has_entries = i.size() > 0 && j.size() > 0;
        return {has_entries ? &(*this)(i.begin, j.begin) : data, i.size(), j.size(), ld};
    }
    [[nodiscard]] constexpr Matrix row_block(Range i) const { return block(i, {0, cols}); }
    [[nodiscard]] constexpr Matrix col_block(Range j) const { return block({0, rows}, j); }

    [[nodiscard]] constexpr Matrix<const T, kMemory> as_const() const {
        return {data, rows, cols, ld};
    }
    template <std::same_as<const T> Const>
    constexpr operator Matrix<Const, kMemory>() const {
        return as_const();
    }
};

template <class T>
using HostMatrix = Matrix<T, Memory::host>;
template <class T>
using DeviceMatrix = Matrix<T, Memory::device>;

// op(A) as a read-only matrix. A plain view converts to one.
template <class T, Memory kMemory = Memory::device>
struct Operand {
    Matrix<const T, kMemory> stored;
    Op op = Op::none;

    constexpr Operand(Matrix<const T, kMemory> matrix, Op operation = Op::none)
        : stored(matrix), op(operation) {}
    constexpr Operand(Matrix<T, kMemory> matrix, Op operation = Op::none)
        : stored(matrix.as_const()), op(operation) {}

    [[nodiscard]] constexpr bool transposed() const { return op != Op::none; }
    [[nodiscard]] constexpr bool conjugated() const { return kIsComplex<T> && op == Op::adjoint; }
    [[nodiscard]] constexpr Index rows() const { return transposed() ? stored.cols : stored.rows; }
    [[nodiscard]] constexpr Index cols() const { return transposed() ? stored.rows : stored.cols; }

    constexpr T operator()(Index i, Index j) const {
        return transposed() ? conj_if(conjugated(), stored(j, i)) : stored(i, j);
    }
    [[nodiscard]] constexpr Operand block(Range i, Range j) const {
        return {transposed() ? stored.block(j, i) : stored.block(i, j), op};
    }
};

// op(A) for a triangular A, of which only one triangle is read.
template <class T, Memory kMemory = Memory::device>
struct Triangle {
    Operand<T, kMemory> matrix;
    Uplo stored_uplo;
    Diag diag;

    [[nodiscard]] constexpr Index order() const { return matrix.rows(); }
    [[nodiscard]] constexpr bool lower() const {
        return (stored_uplo == Uplo::lower) != matrix.transposed();
    }
    [[nodiscard]] constexpr Triangle diagonal_block(Range i) const {
        return {matrix.block(i, i), stored_uplo, diag};
    }
};

// Not for a complex transpose, whose adjoint is no Op.
template <class T>
constexpr Operand<T> adjoint(const Operand<T>& a) {
    return {a.stored, a.op == Op::none ? Op::adjoint : Op::none};
}

template <class T>
constexpr Triangle<T> adjoint(const Triangle<T>& a) {
    return {adjoint(a.matrix), a.stored_uplo, a.diag};
}

// A matrix with a stride in each direction, either of which may be negative. One kernel written
// on it serves every transposition and both triangles. A vector is one column.
template <class T>
struct Strided {
    T* data;
    Index rows;
    Index cols;
    Index row_stride;
    Index col_stride;

    constexpr T& operator()(Index i, Index j) const {
        return data[i * row_stride + j * col_stride];
    }

    // On the device these move a complex entry in one access.
    [[nodiscard]] constexpr std::remove_const_t<T> get(Index i, Index j) const {
        return *aligned(&(*this)(i, j));
    }
    constexpr void set(Index i, Index j, std::remove_const_t<T> value) const {
        *aligned(&(*this)(i, j)) = value;
    }
    static constexpr T* aligned(T* entry) {
#ifdef __CUDA_ARCH__
        return static_cast<T*>(__builtin_assume_aligned(entry, sizeof(T)));
#else
        return entry;
#endif
    }

    template <std::same_as<const T> Const>
    constexpr operator Strided<Const>() const {
        return {data, rows, cols, row_stride, col_stride};
    }
    [[nodiscard]] constexpr Strided transposed() const {
        return {data, cols, rows, col_stride, row_stride};
    }
    [[nodiscard]] constexpr Strided rows_reversed() const {
        return {&(*this)(rows - 1, 0), rows, cols, -row_stride, col_stride};
    }
    [[nodiscard]] constexpr Strided cols_reversed() const {
        return transposed().rows_reversed().transposed();
    }
};

template <class T, Memory kMemory>
constexpr Strided<T> strided(Matrix<T, kMemory> matrix) {
    return {matrix.data, matrix.rows, matrix.cols, 1, matrix.ld};
}

// Leaves conjugation to the caller.
template <class T, Memory kMemory>
constexpr Strided<const T> strided(const Operand<T, kMemory>& operand) {
    return operand.transposed() ? strided(operand.stored).transposed() : strided(operand.stored);
}

// Columns start on a 128-byte line, and an odd number of lines apart so that they do not compete
// for the same cache sets.
template <class T>
constexpr Index padded_ld(Index rows) {
    constexpr Index kLine = 128 / sizeof(T);
    return rows < kLine ? std::max<Index>(rows, 1) : (ceil_div(rows, kLine) | 1) * kLine;
}

// The interchanges of row i with row ipiv[i] - 1, for i in `rows`.
struct RowSwaps {
    const magma_int_t* ipiv;
    Range rows;
    bool reversed = false;

    [[nodiscard]] constexpr Index row_at(Index step) const {
        return reversed ? rows.end - 1 - step : rows.begin + step;
    }
    // A pivot outside a matrix of this height is passed over.
    [[nodiscard]] constexpr Index partner_of(Index row, Index height) const {
        return ipiv[row] >= 1 && ipiv[row] <= height ? ipiv[row] - 1 : row;
    }
    // The row whose entries the interchanges bring to this one.
    [[nodiscard]] constexpr Index origin_of(Index row, Index height) const {
        for (Index step = rows.size() - 1; step >= 0; --step) {
            const Index first = row_at(step);
            const Index second = partner_of(first, height);
            row = row == first ? second : row == second ? first : row;
        }
        return row;
    }
};

// Whether every column starts on a 16-byte boundary.
template <class T>
GEMMLIB_HOST_DEVICE bool has_aligned_columns(const T* data, Index ld) {
    return (reinterpret_cast<std::uintptr_t>(data) | (ld * sizeof(T))) % 16 == 0;
}

}  // namespace gemmlib
