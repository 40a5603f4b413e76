// The staggered stencil at one site. `Reader` is as in wilson.hpp.
#pragma once

#include "src/ops/lattice/links.hpp"
#include "src/ops/lattice/stencil.hpp"

namespace gemmlib::lattice {

// No phase depends on its own direction's coordinate, so a site's holds for all its hops that way.
constexpr bool has_negative_phase(Hopping convention, const Site& s, int mu) {
    const int milc = mu == 0 ? s.t : mu == 1 ? s.t + s.x : s.t + s.x + s.y;
    const int tifr = mu == 0 ? 1 + s.t + s.z + s.y : mu == 1 ? s.t + s.z : 1 + s.t;
    return mu != kTime && ((convention == Hopping::milc ? milc : tifr) & 1) != 0;
}

template <int kSteps, class Reader, class R>
GEMMLIB_HOST_DEVICE void add_staggered_hop(const Stencil& p, const RecordArrays& links,
                                           const Site& site, int mu, Colours<R>& sum) {
    const Neighbour from = p.geometry.template neighbour<kSteps>(site, mu);
    const Colours<R> in = Reader::template spinor<3>(p.source, p.source_site(site, from));
    const auto u = Reader::link(links, kSteps > 0 ? p.link_record(site.parity, mu, site.index())
                                                  : p.link_record(1 - site.parity, mu, from.index));
    const bool is_negative =
        has_negative_phase(p.hopping, site, mu) ^ from.changes_sign ^ (kSteps < 0);
    const auto unit = static_cast<R>(links.unit);
    const Colours<R> moved = transported<(kSteps < 0)>(u, in);
    GEMMLIB_UNROLL
    for (int c = 0; c < 3; ++c) sum[c] += moved[c] * (is_negative ? -unit : unit);
}

// LongReader is void without long links.
template <class Reader, class LongReader, class R = typename Reader::R>
GEMMLIB_HOST_DEVICE Colours<R> staggered_site(const Stencil& p, int number) {
    const Site site = p.geometry.site(p.target.parity, number);
    Colours<R> sum{};
    if (p.source.exists()) {
        GEMMLIB_UNROLL
        for (int mu = 0; mu < 4; ++mu) {
            add_staggered_hop<1, Reader>(p, p.links, site, mu, sum);
            add_staggered_hop<-1, Reader>(p, p.links, site, mu, sum);
            if constexpr (!std::is_void_v<LongReader>) {
                add_staggered_hop<3, LongReader>(p, p.long_links, site, mu, sum);
                add_staggered_hop<-3, LongReader>(p, p.long_links, site, mu, sum);
            }
        }
    }
    const auto scalar = static_cast<R>(p.term.scalar);
    sum = scaled(static_cast<R>(p.dagger ? -p.a : p.a) * (p.term_on == TermOn::hops ? scalar : 1),
                 sum);
    if (!p.x.exists()) return sum;
    const Colours<R> x = Reader::template spinor<3>(p.x, number);
    GEMMLIB_UNROLL
    for (int c = 0; c < 3; ++c) sum[c] += x[c] * (p.term_on == TermOn::x ? scalar : 1);
    return sum;
}

}  // namespace gemmlib::lattice
