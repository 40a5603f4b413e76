// Breaks up constant blocks before a reduction to a band.
//
// Equal entries round alike, so what is left of such a block after its first reflector is constant
// again. Each later reflector then repeats the errors of the one before, and they add up in step.
// Moving each entry by at most a unit in its last place makes those errors independent.
#pragma once

#include "src/core/float_bits.hpp"
#include "src/ops/spectral/chase.hpp"

namespace gemmlib {

// Zeros stay zero, a band matrix stays as it is, and a Hermitian one stays Hermitian. The entries
// are far from overflow.
template <Scalar T>
struct Dither {
    Strided<T> a;

    [[nodiscard]] constexpr Extent shape() const { return {a.rows, a.cols}; }
    [[nodiscard]] constexpr T read(Index i, Index j) const { return a.get(i, j); }

    constexpr void write(Index i, Index j, T entry) const {
        const Index low = std::min(i, j);
        const Index high = std::max(i, j);
        if (high - low <= kWidestBand) return;
        const std::uint32_t hash =
            mixed(mixed(static_cast<std::uint32_t>(low)) + static_cast<std::uint32_t>(high));
        a.set(i, j, make_scalar<T>(moved(real(entry), hash), moved(imag(entry), hash >> 16)));
    }

private:
    using R = Real<T>;

    static constexpr std::uint32_t mixed(std::uint32_t x) {
        constexpr std::uint32_t kGolden = 0x9e3779b9;
        x = (x ^ x >> 16) * kGolden;
        x = (x ^ x >> 15) * kGolden;
        return x ^ x >> 16;
    }

    static constexpr R moved(R x, std::uint32_t hash) {
        return x == 0 ? x : std::bit_cast<R>(std::bit_cast<BitsOf<R>>(x) + hash % 3 - 1);
    }
};

}  // namespace gemmlib
