// A host matrix that owns its entries.
#pragma once

#include <algorithm>
#include <memory>

#include "src/core/matrix.hpp"

namespace gemmlib::test {

// Large matrices are walked by all cores, which also spreads their page faults.
template <class Visit>
void for_each_index(Index rows, Index cols, Visit visit) {
#pragma omp parallel for if (rows * cols > 1'000'000)
    for (Index j = 0; j < cols; ++j) {
        for (Index i = 0; i < rows; ++i) visit(i, j);
    }
}

template <class T>
class Dense : public HostMatrix<T> {
public:
    Dense() = default;

    // Entry (i, j) is entry(i, j). OpenBLAS's complex gemv reads one stride past a row, so a
    // complex matrix has a spare column.
    template <std::invocable<Index, Index> Entry>
    Dense(Index rows, Index cols, Entry entry)
        : HostMatrix<T>{nullptr, rows, cols, std::max<Index>(rows, 1)},
          storage_(std::make_unique_for_overwrite<T[]>(rows * (kIsComplex<T> ? cols + 1 : cols))) {
        this->data = storage_.get();
        // Unlike for_each_index, this shares out a lone column too.
#pragma omp parallel for collapse(2) if (rows * cols > 1'000'000)
        for (Index j = 0; j < cols; ++j) {
            for (Index i = 0; i < rows; ++i) (*this)(i, j) = entry(i, j);
        }
    }
    Dense(Index rows, Index cols, T value = T{})
        : Dense(rows, cols, [=](Index, Index) { return value; }) {}
    explicit Dense(HostMatrix<const T> source) : Dense(source.rows, source.cols, source) {}

    Dense(const Dense& other) : Dense(other.as_const()) {}
    Dense(Dense&&) noexcept = default;
    Dense& operator=(Dense&&) noexcept = default;

    [[nodiscard]] HostMatrix<T> view() const { return *this; }

private:
    std::unique_ptr<T[]> storage_;
};

template <Scalar T>
inline constexpr T kNaN = make_scalar<T>(std::numeric_limits<Real<T>>::quiet_NaN(),
                                         std::numeric_limits<Real<T>>::quiet_NaN());

// LAPACK's eps: the largest relative error of one rounding.
template <Scalar T>
inline constexpr double kUnitRoundoff = std::numeric_limits<Real<T>>::epsilon() / 2;

template <Scalar T>
inline constexpr char kLetter = "sdcz"[kPrecision<T>];

}  // namespace gemmlib::test
