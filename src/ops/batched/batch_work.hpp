// The arguments of the batched kernels that take a member at a time.
#pragma once

#include <variant>

#include "src/core/short_floats.hpp"
#include "src/ops/batched/batch.hpp"
#include "src/ops/factor/panels.hpp"

namespace gemmlib {

// The most rows of a kernel that gives each a thread.
inline constexpr Index kSingleKernelRows = 512;

// C = alpha A B + beta C
template <class T>
struct BatchGemm {
    using Sum = std::conditional_t<std::is_same_v<T, Half>, float, T>;

    Sum alpha;
    BatchOperand<T> a;
    BatchOperand<T> b;
    Sum beta;
    Batch<T> c;
    Members members;
    DiagonalBand part = {};
};

// B = inv(A) B or B inv(A); or without the inverse.
template <Scalar T>
struct BatchTriangle {
    Side side;
    BatchOperand<T> a;
    Uplo stored_uplo;
    Diag diag;
    Batch<T> b;
    Members members;
    bool solves = true;

    [[nodiscard]] constexpr Index most_order() const {
        return (side == Side::left ? b.rows : b.cols).most;
    }
    [[nodiscard]] constexpr Index most_breadth() const {
        return (side == Side::left ? b.cols : b.rows).most;
    }

    // B gives the order, since a block of a wide A need not be square.
    [[nodiscard]] constexpr Triangle<T> triangle_for(Index member, DeviceMatrix<T> of_b) const {
        Operand<T> matrix = a[member];
        matrix.stored.rows = matrix.stored.cols = side == Side::left ? of_b.rows : of_b.cols;
        return {matrix, stored_uplo, diag};
    }
};

// These factor, and then solve for B's columns unless the member is singular.
template <Scalar T>
struct BatchLu {
    Batch<T> a;
    Batch<magma_int_t> ipiv;  // without it there is no pivoting
    magma_int_t* info;
    Members members;
    Batch<T> b = {};
};

template <Scalar T>
struct BatchCholesky {
    Uplo uplo;
    Batch<T> a;
    magma_int_t* info;
    Members members;
    Batch<T> b = {};
};

// A CholeskyLeaf of each member. info starts as 0.
template <Scalar T>
struct BatchCholeskyLeaf {
    BatchCholesky<T> whole;
    Range cols;
    int* readers;  // a zero for each member; without them a member gets only one block

    constexpr CholeskyLeaf<T> operator[](Index member) const {
        const Range rows{cols.begin, whole.a.rows.most};
        const bool is_lower = whole.uplo == Uplo::lower;
        const Strided<T> stored =
            strided(whole.a.block(is_lower ? rows : cols, is_lower ? cols : rows)[member]);
        return {is_lower ? stored : stored.transposed(), {whole.info + member, cols.begin}};
    }
};

template <Scalar T>
struct BatchQr {
    Batch<T> a;
    Batch<T> tau;
    Members members;
};

// The rest are for kernels/common/team, with a team for each member.

// Factors some columns, and exchanges rows in all.
template <Scalar T>
struct BatchLuLeaf {
    BatchLu<T> whole;
    Range cols;
};

// C = op(Q) C
template <Scalar T>
struct BatchApplyQ {
    BatchQr<T> factors;
    Op op;
    Batch<T> c;
};

// By Jacobi's method: the eigenvalues of a Hermitian A, rising, or the singular values, falling.
template <Scalar T>
struct BatchJacobi {
    Batch<const T> a;
    DiagonalBand stored;  // a triangle if A is Hermitian
    Batch<Real<T>> values;
    Batch<T> u;   // the vectors, if they exist; a Hermitian A's may be A
    Batch<T> vt;  // for the SVD
    magma_int_t* info;

    [[nodiscard]] constexpr Index longer() const { return std::max(a.rows.most, a.cols.most); }
    [[nodiscard]] constexpr Index shorter() const { return std::min(a.rows.most, a.cols.most); }

    // A working column has the right singular vector below it. Neighbours start 64 bytes apart in
    // the banks.
    [[nodiscard]] constexpr Index height() const {
        return longer() + (vt.exists() ? shorter() : 0);
    }
    [[nodiscard]] constexpr Index pitch() const { return (ceil_div(height(), 8) | 1) * 8; }
    [[nodiscard]] constexpr Index scratch_bytes() const {
        return round_up(shorter() * (pitch() * Index{sizeof(T)} + 16), 16);
    }
};

template <Scalar T>
struct BatchJob {
    std::variant<BatchLuLeaf<T>, BatchQr<T>, BatchApplyQ<T>, BatchJacobi<T>> work;
    Members members;
    Index threads;  // that a member can keep busy
    Index scratch_bytes = 0;
};

}  // namespace gemmlib
