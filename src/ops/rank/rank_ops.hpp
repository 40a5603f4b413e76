// The steps of pivoted QR and least squares that depend on pivots and ranks, which only the device
// knows. Each has at(member, i, j), for the entries of its extent().
#pragma once

#include "src/ops/entries/entry_ops.hpp"
#include "src/ops/rank/rank_jobs.hpp"

namespace gemmlib {

template <class Step>
struct InEachMember : WritesOnly {
    Step step;
    Index count;

    [[nodiscard]] constexpr Extent shape() const {
        return {step.extent().rows, step.extent().cols * count};
    }
    GEMMLIB_HOST_DEVICE void write(Index i, Index j, Nothing) const {
        const Index member = count == 1 ? 0 : j / step.extent().cols;
        step.at(member, i, j - member * step.extent().cols);
    }
};

template <class T>
constexpr Extent extent_of(const Batch<T>& batch) {
    return {batch.rows.most, batch.cols.most};
}

template <Scalar T>
GEMMLIB_HOST_DEVICE T times_power_of_two(T x, int exponent) {
    return make_scalar<T>(std::ldexp(real(x), exponent), std::ldexp(imag(x), exponent));
}

// Copies pivots, or without a source numbers the columns.
struct SetPivots {
    Batch<magma_int_t> target;
    Batch<magma_int_t> source = {};

    [[nodiscard]] constexpr Extent extent() const { return extent_of(target); }
    constexpr void at(Index member, Index i, Index /*j*/) const {
        target[member](i, 0) =
            source.exists() ? source[member](i, 0) : static_cast<magma_int_t>(i + 1);
    }
};

// A P
template <Scalar T>
struct GatherColumns {
    Batch<T> target;
    Batch<T> a;
    Batch<magma_int_t> jpvt;

    [[nodiscard]] constexpr Extent extent() const { return extent_of(target); }
    constexpr void at(Index member, Index i, Index j) const {
        target[member](i, j) = a[member](i, jpvt[member](j, 0) - 1);
    }
};

// Uniform entries that depend only on their place, in columns whose norms are under 1.
template <Scalar T>
struct FillAtRandom {
    Batch<T> target;
    Real<T> size;

    [[nodiscard]] constexpr Extent extent() const { return extent_of(target); }
    constexpr void at(Index member, Index i, Index j) const {
        constexpr std::uint64_t kGolden = 0x9e3779b97f4a7c15;
        std::uint64_t bits = (i + 1) * kGolden + j;
        for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 31) * kGolden;
        const auto part = [&](int shift) {
            return (static_cast<Real<T>>(bits >> shift & 0xFFFFFF) * Real<T>(0x1p-23) - 1) * size;
        };
        target[member](i, j) = make_scalar<T>(part(40), part(16));
    }
};

// Makes the exchanges of an LU among A's columns, its sketch's rows and the pivots.
template <Scalar T>
struct ExchangeColumns {
    Batch<T> a;
    Batch<T> sketch;
    Batch<magma_int_t> jpvt;
    Batch<magma_int_t> ipiv;

    [[nodiscard]] constexpr Extent extent() const {
        return {a.rows.most + sketch.cols.most + 1, 1};
    }
    constexpr void at(Index member, Index i, Index /*j*/) const {
        const auto exchange = [&](auto* first, Index stride) {
            for (Index k = 0; k < ipiv.rows.most; ++k)
                std::swap(first[k * stride], first[(ipiv[member](k, 0) - 1) * stride]);
        };
        if (i < a.rows.most) return exchange(&a[member](i, 0), a.ld.all);
        if (i + 1 < extent().rows) return exchange(&sketch[member](0, i - a.rows.most), 1);
        exchange(jpvt[member].data, 1);
    }
};

// Divides by powers of two, one for each member or for each column.
template <Scalar T>
struct Rescale {
    Batch<T> a;
    const int* exponents;
    const magma_int_t* failures;  // if there is one for each member; that member becomes zero

    [[nodiscard]] constexpr Extent extent() const { return extent_of(a); }
    GEMMLIB_HOST_DEVICE void at(Index member, Index i, Index j) const {
        T& entry = a[member](i, j);
        if (failures == nullptr) {
            entry = times_power_of_two(entry, -exponents[member * a.cols.most + j]);
        } else {
            entry = failures[member] != 0 ? T(0) : times_power_of_two(entry, -exponents[member]);
        }
    }
};

// Reverses the first `rank` places.
constexpr Index flipped(Index i, Index rank) {
    return i < rank ? rank - 1 - i : i;
}

// The adjoint of R's first rows, flipped both ways, and then columns of the identity. Its top is
// upper triangular, so its QR is LAPACK's tzrzf, and changes nothing if the rank is full.
template <Scalar T>
struct TurnTrapezoid {
    Batch<T> target;
    Batch<T> r;
    const magma_int_t* rank;
    const int* exponents = nullptr;

    [[nodiscard]] constexpr Extent extent() const { return extent_of(target); }
    GEMMLIB_HOST_DEVICE void at(Index member, Index i, Index j) const {
        const Index row = flipped(j, rank[member]);
        const Index col = flipped(i, rank[member]);
        const T entry = j >= rank[member] ? T(i == j ? 1 : 0)
                        : row <= col      ? conj(r[member](row, col))
                                          : T(0);
        target[member](i, j) =
            exponents == nullptr ? entry : times_power_of_two(entry, exponents[member]);
    }
};

// The source's first `rank` rows, perhaps flipped or divided by singular values, and then zeros.
template <Scalar T>
struct TruncateRows {
    Batch<T> target;
    Batch<T> source;
    const magma_int_t* rank;
    bool flips = false;
    Batch<Real<T>> divisors = {};

    [[nodiscard]] constexpr Extent extent() const { return extent_of(target); }
    constexpr void at(Index member, Index i, Index j) const {
        const bool is_kept = i < rank[member];
        const T entry = is_kept ? source[member](flips ? flipped(i, rank[member]) : i, j) : T(0);
        target[member](i, j) =
            is_kept && divisors.exists() ? entry / divisors[member](i, 0) : entry;
    }
};

// From the singular values, which fall. It also passes on the SVD's failures.
template <std::floating_point R>
struct CountRank {
    Batch<R> values;
    Cutoffs<R> rcond;
    const magma_int_t* svd_info;
    magma_int_t* failures;
    magma_int_t* rank;

    [[nodiscard]] constexpr Extent extent() const { return {values.rows.most + 1, 1}; }
    constexpr void at(Index member, Index i, Index /*j*/) const {
        const DeviceMatrix<R> s = values[member];
        const auto counts = [&](Index k) {
            return k < s.rows && s(k, 0) > rcond[member] * s(0, 0);
        };
        if ((i == 0 || counts(i - 1)) && !counts(i)) rank[member] = static_cast<magma_int_t>(i);
        if (i == 0 && svd_info[member] != 0) failures[member] = 1;
    }
};

// A cutoff that is negative or NaN fails its member, as NaN in the matrix does.
template <Scalar T>
struct RefuseCutoffs {
    Cutoffs<Real<T>> rcond;
    Batch<T> u;
    magma_int_t* failures;
    magma_int_t* rank;

    [[nodiscard]] constexpr Extent extent() const { return extent_of(u); }
    GEMMLIB_HOST_DEVICE void at(Index member, Index i, Index j) const {
        if (rcond[member] >= 0) return;
        constexpr Real<T> kNaN = std::numeric_limits<Real<T>>::quiet_NaN();
        u[member](i, j) = make_scalar<T>(kNaN, kNaN);
        if (i > 0 || j > 0) return;
        failures[member] = 1;
        rank[member] = 0;
    }
};

// What the solvers leave, for scaled members.
template <Scalar T>
struct ScaledSolution {
    Batch<T> x;
    Batch<T> residual;  // its rows after X's
    const magma_int_t* rank;
    const magma_int_t* failures;
    const int* of_a;  // exponents
    const int* of_b;
    Batch<Real<T>> values = {};
    Batch<magma_int_t> jpvt = {};  // if X is flipped and permuted
};

// A last column stands for the results other than B.
template <Scalar T>
struct DeliverSolution {
    LeastNormBatch<T> problem;
    ScaledSolution<T> found;

    [[nodiscard]] constexpr Extent extent() const {
        return {problem.b.rows.most, problem.b.cols.most + 1};
    }
    GEMMLIB_HOST_DEVICE void at(Index member, Index i, Index j) const {
        constexpr Real<T> kNaN = std::numeric_limits<Real<T>>::quiet_NaN();
        const bool has_failed = found.failures[member] != 0;
        if (j == problem.b.cols.most) {
            if (i < problem.values.rows.most)
                problem.values[member](i, 0) =
                    has_failed ? kNaN : std::ldexp(found.values[member](i, 0), found.of_a[member]);
            if (i > 0) return;
            problem.rank[member] = found.rank[member];
            problem.info[member] = found.failures[member];
            return;
        }
        const int of_b = found.of_b[member * problem.b.cols.most + j];
        const bool is_solution = i < found.x.rows.most;
        const T entry = is_solution
                            ? times_power_of_two(found.x[member](i, j), of_b - found.of_a[member])
                            : times_power_of_two(found.residual[member](i, j), of_b);
        const Index row = is_solution && found.jpvt.exists()
                              ? found.jpvt[member](flipped(i, found.rank[member]), 0) - 1
                              : i;
        problem.b[member](row, j) = has_failed ? make_scalar<T>(kNaN, kNaN) : entry;
    }
};

template <class... Steps>
using AnyOfEachMember = std::variant<InEachMember<Steps>...>;

template <Scalar T>
struct RankOp {
    AnyOfEachMember<SetPivots, GatherColumns<T>, FillAtRandom<T>, ExchangeColumns<T>, Rescale<T>,
                    TurnTrapezoid<T>, TruncateRows<T>, CountRank<Real<T>>, RefuseCutoffs<T>,
                    DeliverSolution<T>>
        op;
};

}  // namespace gemmlib
