// The arguments of the batched kernels that take a member at a time.
#pragma once

#include <variant>

#include "src/core/short_floats.hpp"
#include "src/ops/batched/batch.hpp"
#include "src/ops/factor/panels.hpp"
#include "src/ops/gemm/guard.hpp"

namespace gemmlib {

// The most rows of a kernel that gives each a thread.
inline constexpr Index kSingleKernelRows = 512;

// The most rows of a kernel whose warps keep whole columns in their registers.
constexpr Index wavefront_rows(int precision) {
    return precision == kPrecision<ComplexDouble> ? 512 : 1024;
}

// Calls visit(the member's matrix, i, j) if it has that entry.
template <class T, class Visit>
constexpr void at_entry(const Batch<T>& batch, Index member, Index entry, Visit visit) {
    const DeviceMatrix<T> a = batch[member];
    const Index j = entry / batch.rows.most;
    const Index i = entry - j * batch.rows.most;
    if (i < a.rows && j < a.cols) visit(strided(a), i, j);
}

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

// B = alpha inv(A) B or alpha B inv(A); or without the inverse.
template <Scalar T>
struct BatchTriangle {
    Side side;
    BatchOperand<T> a;
    Uplo stored_uplo;
    Diag diag;
    Batch<T> b;
    Members members;
    bool solves = true;
    T alpha = 1;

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

// Two solves from the left with the same B, and row interchanges before or after them.
template <Scalar T>
struct BatchSolve {
    BatchTriangle<T> first;
    BatchTriangle<T> second;
    Batch<const magma_int_t> ipiv = {};
    bool swaps_last = false;

    static constexpr BatchSolve with_lu(Op op, Batch<const T> lu, Batch<const magma_int_t> pivots,
                                        Batch<T> b, Members members) {
        const bool is_plain = op == Op::none;
        const BatchTriangle<T> l{Side::left, {lu, op}, Uplo::lower, Diag::unit, b, members};
        const BatchTriangle<T> u{Side::left, {lu, op}, Uplo::upper, Diag::non_unit, b, members};
        return {is_plain ? l : u, is_plain ? u : l, pivots, !is_plain};
    }

    static constexpr BatchSolve with_cholesky(Uplo uplo, Batch<const T> factor, Batch<T> b,
                                              Members members) {
        const auto with = [&](bool is_adjoint) {
            return BatchTriangle<T>{Side::left, {factor, is_adjoint ? Op::adjoint : Op::none},
                                    uplo,       Diag::non_unit,
                                    b,          members};
        };
        return {with(uplo == Uplo::upper), with(uplo == Uplo::lower)};
    }
};

enum class Factored { lu, triangle, cholesky };

// The inverse may take the factors' place. A member with a zero on its diagonal gets only its info.
template <Scalar T>
struct BatchInverse {
    Factored kind;
    Batch<const T> factors;
    Batch<T> inverse;
    magma_int_t* info;
    Members members;
    Batch<const magma_int_t> ipiv = {};
    Uplo uplo = Uplo::upper;
    Diag diag = Diag::non_unit;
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

// Factors some columns of each member's lower triangle, or rows of its upper one, which the earlier
// ones have been applied to. info is only written by a first failure.
template <Scalar T>
struct BatchCholeskyLeaf {
    static constexpr int kLeastTile = 32;

    Uplo uplo;
    Batch<T> a;  // from the leaf's first diagonal entry
    Index first;
    magma_int_t* info;
    Members members;
    int* counters;  // zeros; without them a member gets only one block

    [[nodiscard]] constexpr Index most_rows() const { return std::max(a.rows.most, a.cols.most); }
    [[nodiscard]] constexpr Index most_cols() const { return std::min(a.rows.most, a.cols.most); }

    // One for the tickets; and for each member one for a failure and one for each row of tiles.
    static constexpr Index counters_for(Index rows, Index count) {
        return 1 + count * (1 + ceil_div(rows, kLeastTile));
    }
};

template <Scalar T>
struct BatchQr {
    Batch<T> a;
    Batch<T> tau;
    Members members;
    magma_int_t* info = nullptr;  // gets zeros if it is given, which saves small members a launch
};

// What it leaves.
template <Scalar T>
struct BatchReflectors {
    Batch<const T> a;
    Batch<const T> tau;
    Members members;

    constexpr BatchReflectors(Batch<const T> packed, Batch<const T> taus, Members all)
        : a(packed), tau(taus), members(all) {}
    constexpr BatchReflectors(const BatchQr<T>& qr)
        : a(qr.a.as_const()), tau(qr.tau.as_const()), members(qr.members) {}
};

// QR of a member that is not wide, and with a B the least-squares solution, as in LAPACK's gels.
template <Scalar T>
struct BatchLeastSquares {
    BatchQr<T> factors;  // tau need not exist
    Batch<T> b = {};
    magma_int_t* info = nullptr;  // if there is a B
};

// As in LAPACK, the factor that brings a matrix near either end of the range inside it.
template <class R>
constexpr R scale_into_range(double largest) {
    using Limits = std::numeric_limits<R>;
    constexpr R kLeast = Limits::min() / Limits::epsilon();
    if (largest > 0 && largest < kLeast) return 1 / Limits::epsilon() / Limits::epsilon();
    return largest > 1 / kLeast ? Limits::epsilon() : 1;
}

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
    static constexpr Index kMostShortRows = 256;  // which BatchKernels::try_apply_q takes

    BatchReflectors<T> factors;
    Op op;
    Batch<T> c;
};

// The eigenvalues of a Hermitian A, rising, or the singular values, falling. A team finds singular
// values by Jacobi's method.
template <Scalar T>
struct BatchSpectrum {
    Batch<const T> a;
    DiagonalBand stored;  // a triangle if A is Hermitian
    Batch<Real<T>> values;
    Batch<T> u;   // the vectors, if they exist; a Hermitian A's may be A
    Batch<T> vt;  // for the SVD
    magma_int_t* info;

    [[nodiscard]] constexpr bool is_hermitian() const { return !stored.is_whole(); }
    [[nodiscard]] constexpr Index longer() const { return std::max(a.rows.most, a.cols.most); }
    [[nodiscard]] constexpr Index shorter() const { return std::min(a.rows.most, a.cols.most); }

    // A column of Jacobi's has the right singular vector below it. Neighbours start 64 bytes apart
    // in the banks.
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
    std::variant<BatchLuLeaf<T>, BatchQr<T>, BatchApplyQ<T>, BatchSpectrum<T>> work;
    Members members;
    Index threads;  // that a member can keep busy
    Index scratch_bytes = 0;
};

}  // namespace gemmlib
