// Brings each member's largest entry near 1 before a reduction, and takes its values back.
#pragma once

#include "src/core/blocks.hpp"
#include "src/core/float_bits.hpp"
#include "src/ops/batched/batch.hpp"
#include "src/ops/entries/lanes.hpp"
#include "src/ops/spectral/chase.hpp"

namespace gemmlib {

// The largest part of an entry in each stretch of a member's column.
template <Scalar T>
struct MeasureStretches : ByLanes<32> {
    static constexpr Index kStretch = 2048;

    DeviceMatrix<const T> a;  // the members side by side
    Largest* sizes;

    [[nodiscard]] constexpr Index down() const { return ceil_div(a.rows, kStretch); }
    [[nodiscard]] constexpr Extent shape() const { return {down() * a.cols, 1}; }
    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index which, Lanes lanes) const {
        const Range rows = head({which % down() * kStretch, a.rows}, kStretch);
        Largest largest;
        for (Index i = rows.begin + lanes.rank(); i < rows.end; i += lanes.kSize) {
            const T entry = a(i, which / down());
            largest.merge({std::abs(real(entry))});
            largest.merge({std::abs(imag(entry))});
        }
        largest = lanes.merged(largest);
        if (lanes.rank() == 0) sizes[which] = largest;
    }
};

struct MemberScales {
    int* exponents;
    magma_int_t* info;  // 1 for a member with NaN or Inf
};

struct ChooseScales : ByLanes<32> {
    const Largest* sizes;
    Index stretches;  // of each member
    Index count;
    MemberScales scales;

    [[nodiscard]] constexpr Extent shape() const { return {count, 1}; }
    template <class Lanes>
    GEMMLIB_HOST_DEVICE void write(Index member, Lanes lanes) const {
        Largest largest;
        for (Index i = lanes.rank(); i < stretches; i += lanes.kSize)
            largest.merge(sizes[member * stretches + i]);
        const double size = lanes.merged(largest).size;
        if (lanes.rank() != 0) return;
        scales.info[member] = std::isfinite(size) ? 0 : 1;
        scales.exponents[member] = std::isfinite(size) && size > 0 ? std::ilogb(size) : 0;
    }
};

// A member that is not finite becomes zero, so no later step has to deal with it.
//
// It also breaks up constant blocks. Equal entries round alike, so what is left of such a block
// after its first reflector is constant again. Each later reflector then repeats the errors of the
// one before, and they add up in step. Moving each entry by at most a unit in its last place makes
// those errors independent. Zeros and a band matrix stay as they are, and a Hermitian one stays so.
template <Scalar T>
struct Normalize {
    Strided<T> a;  // the members side by side
    int width;     // of each
    MemberScales scales;

    [[nodiscard]] constexpr Extent shape() const { return {a.rows, a.cols}; }
    [[nodiscard]] constexpr T read(Index i, Index j) const { return a.get(i, j); }

    GEMMLIB_HOST_DEVICE void write(Index i, Index j, T entry) const {
        const int member = static_cast<int>(j) / width;
        const Index low = std::min<Index>(i, static_cast<int>(j) % width);
        const Index high = std::max<Index>(i, static_cast<int>(j) % width);
        const std::uint32_t hash =
            mixed(mixed(static_cast<std::uint32_t>(low)) + static_cast<std::uint32_t>(high));
        const auto part = [&](R x, std::uint32_t choice) -> R {
            x = scales.info[member] != 0 ? 0 : std::ldexp(x, -scales.exponents[member]);
            if (x == 0 || high - low <= kWidestBand) return x;
            return std::bit_cast<R>(std::bit_cast<BitsOf<R>>(x) + choice % 3 - 1);
        };
        a.set(i, j, make_scalar<T>(part(real(entry), hash), part(imag(entry), hash >> 16)));
    }

private:
    using R = Real<T>;

    static constexpr std::uint32_t mixed(std::uint32_t x) {
        constexpr std::uint32_t kGolden = 0x9e3779b9;
        x = (x ^ x >> 16) * kGolden;
        x = (x ^ x >> 15) * kGolden;
        return x ^ x >> 16;
    }
};

// A member that has failed gets NaN.
template <std::floating_point R>
struct DeliverValues : WritesOnly {
    const R* values;
    MemberScales scales;
    Index count;
    Batch<R> target;
    magma_int_t* info;

    [[nodiscard]] constexpr Extent shape() const { return {target.rows.most, count}; }
    GEMMLIB_HOST_DEVICE void write(Index i, Index member, Nothing) const {
        if (i == 0) info[member] = scales.info[member];
        target[member](i, 0) =
            scales.info[member] != 0
                ? std::numeric_limits<R>::quiet_NaN()
                : std::ldexp(values[member * target.rows.most + i], scales.exponents[member]);
    }
};

// A pencil whose B has no Cholesky factor gets the order plus potrf's info, and NaN values.
template <std::floating_point R>
struct DeliverPencilValues : WritesOnly {
    Batch<const R> values;
    const magma_int_t* of_potrf;
    const magma_int_t* of_heev;
    Index count;
    Batch<R> target;
    magma_int_t* info;

    [[nodiscard]] constexpr Extent shape() const { return {target.rows.most, count}; }
    constexpr void write(Index i, Index member, Nothing) const {
        const bool is_definite = of_potrf[member] == 0;
        if (i == 0)
            info[member] = is_definite
                               ? of_heev[member]
                               : static_cast<magma_int_t>(target.rows.most) + of_potrf[member];
        target[member](i, 0) =
            is_definite ? values[member](i, 0) : std::numeric_limits<R>::quiet_NaN();
    }
};

}  // namespace gemmlib
