// The jobs of the general eigenvalue problem.
#pragma once

#include "src/ops/batched/batch.hpp"
#include "src/ops/entries/block_job.hpp"
#include "src/ops/schur/bulge.hpp"

namespace gemmlib {

// The members are square and of one size. The results that are not wanted do not exist.
template <Scalar T>
struct SchurProblem {
    Batch<const T> a;
    Batch<T> values;
    Batch<Real<T>> imaginary_parts;  // of a real matrix's values
    magma_int_t* info;
    Batch<T> left = {};  // eigenvectors
    Batch<T> right = {};
    Batch<T> form = {};  // T, which may be A
    Batch<T> z = {};
    bool is_hessenberg = false;  // already, so its rows keep their order

    [[nodiscard]] constexpr Index order() const { return a.rows.most; }
    [[nodiscard]] constexpr bool has_vectors() const { return left.exists() || right.exists(); }
    [[nodiscard]] constexpr bool needs_z() const { return has_vectors() || z.exists(); }
    [[nodiscard]] constexpr Real<T>* imaginary_parts_of(Index member) const {
        return imaginary_parts.exists() ? imaginary_parts[member].data : nullptr;
    }
};

// H = inv(D) P^T A P D / 2^exponent. Each array has an entry for each row.
struct Balancing {
    static constexpr int kArrays = 4;

    int* origins;    // of H's rows, in A
    int* exponents;  // of D
    int* places;     // of A's rows, in H
    int* counts;     // scratch

    constexpr Balancing(int* arrays, Index order)
        : origins(arrays),
          exponents(arrays + order),
          places(arrays + 2 * order),
          counts(arrays + 3 * order) {}
};

struct Balanced {
    bool is_finite;  // or else nothing was done
    int exponent;
    Range active;            // outside it H is triangular
    bool is_scaled = false;  // D is not I
};

template <Scalar T>
struct BalanceMember {
    SchurProblem<T> problem;
    Index member;
    DeviceMatrix<T> h;
    Balancing balancing;
    bool may_scale;
    Balanced* result;
};

// Whether the eigenvectors that a member has been given have a residual that is small beside A.
// Undoing D can magnify their errors until they have no correct digit (Watkins, 2006).
template <Scalar T>
struct CheckVectors {
    SchurProblem<T> problem;
    Index member;
    int exponent;
    T* column;  // scratch
    bool* result;
};

// The whole solver. A team takes every `teams`th member.
template <Scalar T>
struct SolveMembers {
    SchurProblem<T> problem;
    Index count;
    Index teams;
    int on_chip;              // H and Z are in the team's scratch if it is 2, only H if 1
    T* spilt;                 // has the others, for each team
    bool by_threads = false;  // each team is one thread

    // Odd, so that a row's entries are in different banks.
    [[nodiscard]] constexpr Index ld() const { return problem.order() | 1; }
    [[nodiscard]] constexpr Index entries() const { return ld() * problem.order(); }
    [[nodiscard]] constexpr Index spilt_entries() const {
        return ((problem.needs_z() ? 2 : 1) - on_chip) * entries();
    }
    [[nodiscard]] constexpr Index scratch_bytes() const {
        return on_chip * entries() * Index{sizeof(T)} +
               Balancing::kArrays * problem.order() * Index{sizeof(int)};
    }
};

// A panel of the Hessenberg reduction, whose Q is I - V T V^H, with Y = A V T. A, V and Y are
// stored transposed, so that a product with A reads down columns. All begin in A's row below the
// panel's first diagonal entry.
template <Scalar T>
struct HessenbergPanel {
    DeviceMatrix<T> a;  // from the panel's first column to the last active one
    DeviceMatrix<T> v;
    DeviceMatrix<T> y;
    DeviceMatrix<T> t;
    T* tau;
    T* scratch;  // kGridSumEntries, and one for each row
};

// Finds where the last unreduced block of these rows starts, and zeroes the entry before it.
template <Scalar T>
struct FindSplit {
    DeviceMatrix<T> h;
    Range rows;
    bool is_lenient;  // an entry need only be small beside the block's largest
    Index* top;
};

// Bulges that follow each other three rows apart. At step s, bulge b is in row s - 3 b of its
// block.
struct Chain {
    int bulges;

    // So that a window is twice as long, and each chain is two windows' steps behind the next.
    [[nodiscard]] constexpr int steps_in_window() const { return 3 * bulges + 1; }
    [[nodiscard]] constexpr int window() const { return 2 * steps_in_window(); }

    [[nodiscard]] constexpr Index scratch_bytes(Index entry_bytes) const {
        return (2 * (window() | 1) * window() + 14 * bulges) * entry_bytes;
    }
};

// Each team chases a chain through a window on the diagonal, and accumulates that in a U.
template <Scalar T>
struct ChaseChains {
    static constexpr int kMostChains = 8;

    struct Window {
        Range rows;
        Range steps;
        int bulges;
        const ShiftPair<Real<T>>* shifts;
        DeviceMatrix<T> u;
    };

    DeviceMatrix<T> h;
    Range block;
    std::array<Window, kMostChains> windows = {};
};

// LAPACK's trsen, with a team for each member. Z may not exist.
template <Scalar T>
struct ReorderForms {
    Batch<const magma_int_t> select;
    Batch<T> form;
    Batch<T> z;
    magma_int_t* leading;  // gets the number of values that were put first
    magma_int_t* info;
};

// C = C U or C conj(U), for several C that do not overlap.
template <Scalar T>
struct InPlaceProducts {
    static constexpr int kLargestOrder = 104;  // of a U

    struct Product {
        Strided<T> c;
        DeviceMatrix<T> u;
        bool conjugates;
    };

    std::array<Product, 2 * ChaseChains<T>::kMostChains> products;
    int count = 0;
};

template <Scalar T>
struct SchurJob : BlockJob<SolveMembers<T>, BalanceMember<T>, CheckVectors<T>, HessenbergPanel<T>,
                           FindSplit<T>, ChaseChains<T>, ReorderForms<T>> {
    using SchurJob::BlockJob::BlockJob;
};

}  // namespace gemmlib
