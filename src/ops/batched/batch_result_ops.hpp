// Operations in the form of batch_ops.hpp that restate another routine's results.
#pragma once

#include <numbers>

#include "src/ops/batched/batch_work.hpp"

namespace gemmlib {

// From LU factors. The product of the pivots is kept as a fraction and a power of two, so it
// cannot overflow, and only one logarithm is taken.
template <Scalar T>
struct BatchLogDeterminant {
    using Wide = WithReal<T, double>;

    Batch<const T> lu;
    Batch<const magma_int_t> ipiv;
    T* signs;
    Real<T>* logarithms;

    static constexpr Index parts() { return 1; }
    GEMMLIB_HOST_DEVICE void operator()(Index member, Index /*part*/) const {
        Wide product = 1;
        Index exponent = 0;
        for (Index i = 0; i < lu.rows.most; ++i) {
            const Wide pivot = fraction_of(convert<Wide>(lu[member](i, i)), exponent);
            product =
                fraction_of(product * (ipiv[member](i, 0) == i + 1 ? pivot : -pivot), exponent);
        }
        const double size = modulus(product);
        const bool keeps_sign = !kIsComplex<T> && std::isinf(size);
        signs[member] = size == 0    ? T(0)
                        : keeps_sign ? T(real(product) < 0 ? -1 : 1)
                                     : convert<T>(product / size);
        logarithms[member] = static_cast<Real<T>>(std::log(size) + static_cast<double>(exponent) *
                                                                       std::numbers::ln2);
    }

private:
    // Its larger part is from 1 to 2, so that a determinant of 1 has a logarithm of exactly 0.
    GEMMLIB_HOST_DEVICE static Wide fraction_of(Wide x, Index& exponent) {
        const double larger = std::max(std::abs(real(x)), std::abs(imag(x)));
        const int power = larger > 0 && std::isfinite(larger) ? std::ilogb(larger) : 0;
        exponent += power;
        return make_scalar<Wide>(std::ldexp(real(x), -power), std::ldexp(imag(x), -power));
    }
};

// A real geev keeps the vector of a conjugate pair as two columns: its real and imaginary parts.
template <Scalar T>
struct BatchUnpackEigenpairs {
    Batch<const Real<T>> real_parts;
    Batch<const Real<T>> imaginary_parts;
    Batch<const Real<T>> packed;
    Batch<T> values;
    Batch<T> vectors;

    [[nodiscard]] constexpr Index parts() const { return vectors.rows.most * vectors.cols.most; }
    constexpr void operator()(Index member, Index entry) const {
        at_entry(vectors, member, entry, [&](Strided<T> z, Index i, Index j) {
            const DeviceMatrix<const Real<T>> v = packed[member];
            const Real<T> part = imaginary_parts[member](j, 0);
            z.set(i, j,
                  part > 0 && j + 1 < z.cols ? make_scalar<T>(v(i, j), v(i, j + 1))
                  : part < 0 && j > 0        ? make_scalar<T>(v(i, j - 1), -v(i, j))
                                             : T(v(i, j)));
            if (i == 0) values[member](j, 0) = make_scalar<T>(real_parts[member](j, 0), part);
        });
    }
};

}  // namespace gemmlib
