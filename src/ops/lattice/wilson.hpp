// The Wilson stencil at one site. `Reader` fetches and decodes fields, and has a type R to work in.
// It can multiply the lower spins by a factor, which with fixed point costs nothing.
#pragma once

#include "src/ops/lattice/links.hpp"
#include "src/ops/lattice/stencil.hpp"

namespace gemmlib::lattice {

// The entry of gamma_mu in one of its two upper rows, in DeGrand and Rossi's basis.
struct GammaEntry {
    int column;
    bool is_imaginary;
    int sign;

    static constexpr GammaEntry of(int mu, int row) {
        const bool is_negative = (mu == 1 && row == 0) || (mu == 2 && row == 1);
        return {mu < 2 ? 3 - row : 2 + row, mu % 2 == 0, is_negative ? -1 : 1};
    }

    // y + factor (this entry) x
    template <class R>
    [[nodiscard]] constexpr Complex<R> add_to(Complex<R> y, R factor, Complex<R> x) const {
        return y + (is_imaginary ? Complex<R>(-x.im, x.re) : x) * (sign < 0 ? -factor : factor);
    }
    [[nodiscard]] constexpr GammaEntry conjugated() const {
        return {column, is_imaginary, is_imaginary ? -sign : sign};
    }
};

inline constexpr int kChiralEntries = 6;

// Of one chirality's Hermitian block: the diagonal, and then the columns below it.
inline constexpr int kCloverNumbers = 36;

template <class R>
constexpr Complex<R> clover_entry(const std::array<R, kCloverNumbers>& block, int i, int j) {
    if (i == j) return block[i];
    const int col = std::min(i, j);
    const int earlier = col * (2 * kChiralEntries - 1 - col) / 2;
    const int place = kChiralEntries + 2 * (earlier + std::max(i, j) - col - 1);
    return {block[place], i > j ? block[place + 1] : -block[place + 1]};
}

template <class Reader>
class WilsonSite {
public:
    using R = typename Reader::R;
    using Spinor = std::array<Complex<R>, 12>;

    constexpr WilsonSite(const Stencil& stencil, unsigned thread)
        : p_(stencil),
          thread_(thread),
          flavour_(p_.flavours() == 2 ? thread / kGroup % 2 : 0),
          site_(p_.geometry.site(
              p_.target.parity,
              p_.flavours() == 2 ? thread / (2 * kGroup) * kGroup + thread % kGroup : thread)) {}

    [[nodiscard]] constexpr int index() const { return site_.index(); }

    [[nodiscard]] GEMMLIB_HOST_DEVICE Spinor hopped() const {
        Spinor sum{};
        if (!p_.source.exists()) return sum;
        GEMMLIB_UNROLL
        for (int mu = 0; mu < 4; ++mu) {
            add_hop<1>(mu, sum);
            add_hop<-1>(mu, sum);
        }
        return sum;
    }

    [[nodiscard]] GEMMLIB_HOST_DEVICE Spinor x() const {
        return p_.x.exists() ? Reader::template spinor<12>(p_.x, thread_) : Spinor{};
    }

    // other_flavour(i, entry) trades an entry of what A acts on with the thread kGroup away.
    template <class Trade>
    [[nodiscard]] GEMMLIB_HOST_DEVICE Spinor result(Trade other_flavour) const {
        const Spinor hops = hopped();
        const Spinor given = x();
        const auto a = static_cast<R>(p_.a);
        Spinor all;
        if (p_.term_on == TermOn::nothing) {
            GEMMLIB_UNROLL
            for (int i = 0; i < 12; ++i) all[i] = given[i] + hops[i] * a;
            return all;
        }
        const bool is_on_x = p_.term_on == TermOn::x;
        GEMMLIB_UNROLL
        for (int first = 0; first < 12; first += kChiralEntries) {
            HalfSpinor half;
            GEMMLIB_UNROLL
            for (int i = 0; i < kChiralEntries; ++i)
                half[i] = is_on_x ? given[first + i] : hops[first + i];
            half = p_.term.clover.data != nullptr ? times_clover(first, half)
                                                  : twisted(first, half, other_flavour);
            GEMMLIB_UNROLL
            for (int i = 0; i < kChiralEntries; ++i)
                all[first + i] =
                    is_on_x ? half[i] + hops[first + i] * a : given[first + i] + half[i] * a;
        }
        return all;
    }

private:
    using HalfSpinor = std::array<Complex<R>, kChiralEntries>;

    // 1 +- gamma has rank 2, so only two spins are transported, and the others follow from them.
    template <int kStep>
    GEMMLIB_HOST_DEVICE void add_hop(int mu, Spinor& sum) const {
        const Neighbour from = p_.geometry.template neighbour<kStep>(site_, mu);
        const unsigned there = p_.source_site(site_, from);
        const R projection = p_.dagger ? kStep : -kStep;
        const Spinor in = Reader::template spinor<12>(
            p_.source, (there / kGroup * p_.flavours() + flavour_) * kGroup + there % kGroup,
            projection);
        const auto u =
            Reader::link(p_.links, kStep > 0 ? p_.link_record(site_.parity, mu, site_.index())
                                             : p_.link_record(1 - site_.parity, mu, from.index));
        const R weight =
            from.changes_sign ? -static_cast<R>(p_.links.unit) : static_cast<R>(p_.links.unit);
        GEMMLIB_UNROLL
        for (int spin = 0; spin < 2; ++spin) {
            const GammaEntry gamma = GammaEntry::of(mu, spin);
            const int lower = 3 * gamma.column;
            Colours<R> half;
            GEMMLIB_UNROLL
            for (int c = 0; c < 3; ++c)
                half[c] = gamma.add_to(in[3 * spin + c], R(1), in[lower + c]);
            half = transported<(kStep < 0)>(u, half);
            GEMMLIB_UNROLL
            for (int c = 0; c < 3; ++c) {
                sum[3 * spin + c] += half[c] * weight;
                sum[lower + c] =
                    gamma.conjugated().add_to(sum[lower + c], projection * weight, half[c]);
            }
        }
    }

    [[nodiscard]] GEMMLIB_HOST_DEVICE HalfSpinor times_clover(int first,
                                                              const HalfSpinor& v) const {
        const std::array<R, kCloverNumbers> block = Reader::clover(
            p_.term.clover, (first / 3 + site_.parity) * p_.geometry.half_volume + site_.index());
        HalfSpinor product{};
        GEMMLIB_UNROLL
        for (int i = 0; i < kChiralEntries; ++i) {
            GEMMLIB_UNROLL
            for (int j = 0; j < kChiralEntries; ++j)
                product[i] = multiply_add(clover_entry(block, i, j), v[j], product[i]);
            product[i] = product[i] * static_cast<R>(p_.term.clover.unit);
        }
        return product;
    }

    template <class Trade>
    [[nodiscard]] GEMMLIB_HOST_DEVICE HalfSpinor twisted(int first, HalfSpinor v,
                                                         Trade other_flavour) const {
        const auto twist = static_cast<R>(p_.term.twist);
        const Complex<R> factor(static_cast<R>(p_.term.scalar),
                                (first == 0) == (flavour_ == 0) ? twist : -twist);
        GEMMLIB_UNROLL
        for (int i = 0; i < kChiralEntries; ++i) {
            const Complex<R> own = v[i];
            v[i] = factor * own;
            if (p_.flavours() == 2)
                v[i] += other_flavour(first + i, own) * static_cast<R>(p_.term.mixing);
        }
        return v;
    }

    const Stencil& p_;
    unsigned thread_;
    unsigned flavour_;
    Site site_;
};

}  // namespace gemmlib::lattice
