// The work of the panel kernels. A leaf is the few columns at the end of a panel's recursion. Each
// view starts at the row of its first diagonal entry, unless it says otherwise.
#pragma once

#include <variant>

#include "gemmlib/types.h"
#include "src/core/matrix.hpp"

namespace gemmlib {

// LAPACK's info, on the device.
struct FirstFailure {
    magma_int_t* info;
    Index first;  // the view's first diagonal entry, in the whole matrix

    [[nodiscard]] constexpr bool happened() const { return *info != 0; }
    constexpr void note(Index j) const {
        if (!happened()) *info = static_cast<magma_int_t>(first + j + 1);
    }
};

// Factors some columns of a panel, and exchanges rows in all of them.
template <Scalar T>
struct LuLeaf {
    DeviceMatrix<T> panel;
    Range cols;
    bool pivots;
    magma_int_t* ipiv;  // of the whole matrix
    FirstFailure failure;

    constexpr void record(Index j, Index pivot_row, bool is_zero) const {
        if (pivots)
            ipiv[failure.first + j] = static_cast<magma_int_t>(failure.first + pivot_row + 1);
        if (is_zero) failure.note(j);
    }
};

// Divides by a pivot as LAPACK does: with its reciprocal, unless that would overflow.
template <Scalar T>
struct PivotDivider {
    T pivot;
    T reciprocal = pivot == T(0) ? T(1) : T(1) / pivot;

    GEMMLIB_HOST_DEVICE T operator()(T entry) const {
        const bool is_tiny = pivot != T(0) && abs1(pivot) < 2 * std::numeric_limits<Real<T>>::min();
        return is_tiny ? entry / pivot : entry * reciprocal;
    }
};

// What has become of a GramLeaf. An oblique one awaits its second pass.
enum class GramVerdict { refused, oblique, after_one_pass, after_two_passes };

// LAPACK's geqr2, with no more columns than rows.
template <Scalar T>
struct QrLeaf {
    DeviceMatrix<T> a;
    T* tau;
    const GramVerdict* verdict = nullptr;  // of a GramLeaf before it
    DeviceMatrix<T> carried = {};          // is multiplied by Q^H; only for the kernel in registers

    [[nodiscard]] constexpr bool is_needed() const {
        return verdict == nullptr || *verdict == GramVerdict::refused;
    }
};

// The same from the Gram matrix. It leaves the columns alone unless they are so far from dependent
// that this is as accurate. A second pass lets them be much nearer to it.
template <Scalar T>
struct GramLeaf {
    static constexpr int kWidth = sizeof(T) < 16 ? 32 : 16;
    static constexpr int kSums = kWidth * kWidth * 9 / 16;  // that one block leaves

    DeviceMatrix<T> a;
    T* tau;
    GramVerdict* verdict;
    T* scratch;
    bool may_pass_twice;

    static constexpr Index blocks_for(Index rows) {
        return std::clamp<Index>(rows / 1024, std::min<Index>(ceil_div(rows, 128), 32), 256);
    }
    static constexpr Index scratch_for(Index rows) {
        return kSquares * kWidth * kWidth + blocks_for(rows) * kSums;
    }

    // The scratch has these squares, row after row, and then the blocks' sums. The first two are
    // upper triangles whose diagonals are inverted.
    enum Square { kFirstR, kU, kTopOfQuotient, kSquares };
    [[nodiscard]] constexpr T* square(int which) const { return scratch + which * kWidth * kWidth; }
};

// Factors `width` columns of a lower triangle as L D mirror(L), or one more if the last pivot is
// 2 x 2. It leaves the rest to be updated by L W^T.
template <Scalar T>
struct LdlPanel {
    Strided<T> a;
    Index width;
    bool is_hermitian;
    bool is_reversed;   // the view is an upper triangle, read backwards
    Strided<T> l;       // width + 1 columns, with rows in the order that the panel leaves
    Strided<T> w;       // likewise
    T* candidates;      // two columns
    magma_int_t* ipiv;  // of the whole matrix; null for no pivoting
    FirstFailure failure;
    magma_int_t* factored;  // gets the number of columns
};

// Counts the positive, negative and zero eigenvalues of the D that a lower triangle holds.
template <Scalar T>
struct Inertia {
    Strided<const T> a;
    const magma_int_t* ipiv;  // null if D is diagonal
    int* counts;
};

// Sets *failed unless each column has max |r| <= tolerance max |x|.
template <Scalar T>
struct ResidualTest {
    DeviceMatrix<const T> r;
    DeviceMatrix<const T> x;
    Real<T> tolerance;
    magma_int_t* failed;
};

// What kernels/common/team runs.
template <Scalar T>
struct TeamJob {
    std::variant<LuLeaf<T>, QrLeaf<T>, LdlPanel<T>, Inertia<T>, ResidualTest<T>> work;
    Index threads;  // that it can keep busy
};

}  // namespace gemmlib
