// Reductions over the entries of a matrix or vector, on the host or the device. Each has a shape()
// and gives a Value for each entry; Values merge in FP64, in an order that depends only on the
// shape.
#pragma once

#include "src/ops/entries/entry_ops.hpp"

namespace gemmlib {

struct Total {
    ComplexDouble sum = 0;

    constexpr void merge(Total other) { sum += other.sum; }
};

template <class T, int kCount>
struct Sums {
    std::array<T, kCount> at = {};

    constexpr void merge(const Sums& other) {
        for (int i = 0; i < kCount; ++i) at[i] += other.at[i];
    }
};

// NaN is the largest of all.
struct Largest {
    double size = 0;

    GEMMLIB_HOST_DEVICE void merge(Largest other) {
        size = other.size > size || std::isnan(other.size) ? other.size : size;
    }
};

// Blue's method: tiny and huge numbers are scaled before they are squared, and summed apart.
struct Squares {
    double tiny = 0;
    double medium = 0;
    double huge = 0;

    GEMMLIB_HOST_DEVICE void add(double x) {
        if (std::abs(x) > 0x1p486) {
            huge += (x * 0x1p-538) * (x * 0x1p-538);
        } else if (std::abs(x) < 0x1p-511) {
            tiny += (x * 0x1p537) * (x * 0x1p537);
        } else {
            medium += x * x;
        }
    }

    constexpr void merge(Squares other) {
        *this = {tiny + other.tiny, medium + other.medium, huge + other.huge};
    }

    [[nodiscard]] GEMMLIB_HOST_DEVICE double root() const {
        if (std::isnan(medium)) return medium;
        return std::hypot(std::hypot(std::sqrt(tiny) * 0x1p-537, std::sqrt(medium)),
                          std::sqrt(huge) * 0x1p538);
    }
};

// The first of the entries with the highest score.
struct Best {
    double score = -std::numeric_limits<double>::infinity();
    Index index = std::numeric_limits<Index>::max();

    constexpr void merge(Best other) {
        if (other.score > score || (other.score == score && other.index < index)) *this = other;
    }
};

// Merges value_at(i) over a range, on the host. A sum's error then grows with the logarithm of its
// length.
template <class ValueAt>
auto merged_in_tree(Range range, const ValueAt& value_at) -> decltype(value_at(Index{})) {
    constexpr Index kLeaf = 32;
    if (range.size() > kLeaf) {
        const Index middle = range.begin + round_up(range.size() / 2, kLeaf);
        auto value = merged_in_tree({range.begin, middle}, value_at);
        value.merge(merged_in_tree({middle, range.end}, value_at));
        return value;
    }
    decltype(value_at(Index{})) value;
    for (Index i = range.begin; i < range.end; ++i) value.merge(value_at(i));
    return value;
}

template <Scalar T>
struct Dot {
    using Value = Total;

    Strided<const T> x;
    Strided<const T> y;
    bool conjugates;

    [[nodiscard]] constexpr Extent shape() const { return {x.rows, 1}; }
    constexpr Total operator()(Index i, Index /*j*/) const {
        using Wide = WithReal<T, double>;
        return {convert<Wide>(conj_if(conjugates, x.get(i, 0))) * convert<Wide>(y.get(i, 0))};
    }
};

template <Scalar T>
struct SumOfSizes {
    using Value = Total;

    Strided<const T> x;

    [[nodiscard]] constexpr Extent shape() const { return {x.rows, 1}; }
    GEMMLIB_HOST_DEVICE Total operator()(Index i, Index /*j*/) const {
        return {abs1(convert<WithReal<T, double>>(x.get(i, 0)))};
    }
};

// As in the reference BLAS, NaN wins in the first place and is passed over elsewhere.
template <Scalar T>
struct FindExtreme {
    using Value = Best;

    Strided<const T> x;
    double sign;  // 1 for the largest, -1 for the least

    [[nodiscard]] constexpr Extent shape() const { return {x.rows, 1}; }
    GEMMLIB_HOST_DEVICE Best operator()(Index i, Index /*j*/) const {
        const double size = abs1(x.get(i, 0));
        if (!std::isnan(size)) return {sign * size, i};
        return i == 0 ? Best{std::numeric_limits<double>::infinity(), 0} : Best{};
    }
};

template <Scalar T>
struct SumOfSquares {
    using Value = Squares;

    NormedMatrix<T> matrix;

    [[nodiscard]] constexpr Extent shape() const { return {matrix.a.rows, matrix.a.cols}; }
    GEMMLIB_HOST_DEVICE Squares operator()(Index i, Index j) const {
        const auto entry = matrix(i, j);
        Squares squares;
        squares.add(real(entry));
        if (kIsComplex<T>) squares.add(imag(entry));
        return squares;
    }
};

template <Scalar T>
struct LargestEntry {
    using Value = Largest;

    NormedMatrix<T> matrix;

    [[nodiscard]] constexpr Extent shape() const { return {matrix.a.rows, matrix.a.cols}; }
    GEMMLIB_HOST_DEVICE Largest operator()(Index i, Index j) const {
        return {modulus(matrix(i, j))};
    }
};

// A thread sums a whole row, so it suits short ones.
template <Scalar T>
struct LargestRowSum {
    using Value = Largest;

    NormedMatrix<T> matrix;

    [[nodiscard]] constexpr Extent shape() const { return {matrix.a.rows, 1}; }
    GEMMLIB_HOST_DEVICE Largest operator()(Index i, Index /*j*/) const {
        double sum = 0;
        for (Index j = 0; j < matrix.a.cols; ++j) sum += modulus(matrix(i, j));
        return {sum};
    }
};

template <Scalar T>
struct Reduction : std::variant<Dot<T>, SumOfSizes<T>, FindExtreme<T>, SumOfSquares<T>,
                                LargestEntry<T>, LargestRowSum<T>> {
    using Reduction::variant::variant;
};

struct Reduced : std::variant<Total, Largest, Squares, Best> {
    using variant::variant;
};

}  // namespace gemmlib
