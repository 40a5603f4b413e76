// The lattice operators' identities, which need no reference.
#include <gtest/gtest.h>

#include <numbers>

#include "src/ops/lattice/geometry.hpp"
#include "testing/lattice/dslash_case.hpp"
#include "testing/support/graph.hpp"

namespace gemmlib::test::lattice {
namespace {

constexpr gemmlib_lattice_t kLattice{{4, 2, 2, 6}, GemmlibAntiperiodic};
constexpr double kRounding = 1e-14;

Values random_spinors(const Operator& op, std::uint64_t seed) {
    return random_values(op.reference.grid.sites() * entries_of(op.dirac.action), seed);
}

// x + D source, which every action has, with x = source.
Values with_xpay(const Operator& op, magma_bool_t dagger, const Values& values) {
    const Spinor source(op, GemmlibEvenAndOdd, values);
    const Spinor target(op, GemmlibEvenAndOdd);
    gemmlib_dslash_xpay(op.dirac, dagger, source, 1, source, target, nullptr);
    return target.values();
}

Values applied(decltype(&gemmlib_dslash) routine, const Operator& op, magma_bool_t dagger,
               const Values& values) {
    const Spinor target(op, GemmlibEvenAndOdd);
    routine(op.dirac, dagger, Spinor(op, GemmlibEvenAndOdd, values), target, nullptr);
    return target.values();
}

Z dot(const Values& x, const Values& y) {
    Z sum = 0;
    for (std::size_t i = 0; i < x.size(); ++i) sum += std::conj(x[i]) * y[i];
    return sum / static_cast<double>(x.size());
}

// Each colour vector of a site, times that site's matrix.
Values rotated(const Values& rotations, const Values& field) {
    const std::size_t entries = 9 * field.size() / rotations.size();
    Values result(field.size());
    for (std::size_t i = 0; i < field.size(); ++i) {
        for (std::size_t j = 0; j < 3; ++j)
            result[i] += rotations[i / entries * 9 + i % 3 * 3 + j] * field[i / 3 * 3 + j];
    }
    return result;
}

// U(x) becomes G(x) U(x) G(x + steps)^H.
void transform(const Grid& grid, const Values& g, int steps, Values& links) {
    const Values old = std::exchange(links, Values(links.size()));
    for (std::size_t e = 0; e < links.size(); ++e) {
        const std::size_t site = e / 36;
        const std::size_t end = grid.moved(site, static_cast<int>(e / 9 % 4), steps);
        for (std::size_t k = 0; k < 9; ++k)
            links[e] += g[9 * site + e % 9 / 3 * 3 + k / 3] * old[e / 9 * 9 + k] *
                        std::conj(g[9 * end + e % 3 * 3 + k % 3]);
    }
}

// A clover block turns with the field, so here each is the same in every colour basis.
TEST(Lattice, EveryActionIsGaugeCovariant) {
    Background before(kLattice, 1);
    for (std::size_t i = 0; double& number : before.clover()) {
        number = i % 36 < 6 ? 1 + 0.01 * static_cast<double>(i / 3 % 29) : 0;
        ++i;
    }
    std::ignore = before.fat_links();
    std::ignore = before.long_links(8);
    Background after = before;
    const Values g = random_su3(before.grid.sites(), 2);
    transform(after.grid, g, 1, after.links);
    transform(after.grid, g, 1, after.fat_links());
    transform(after.grid, g, 3, after.long_links(8));
    for (const gemmlib_action_t action : kActions) {
        const Operator first(before, {action, GemmlibStoreFp64, 8});
        const Operator second(after, {action, GemmlibStoreFp64, 8});
        const Values v = random_spinors(first, 3);
        EXPECT_LT(distance(with_xpay(second, MagmaFalse, rotated(g, v)),
                           rotated(g, with_xpay(first, MagmaFalse, v))),
                  kRounding)
            << action;
    }
}

TEST(Lattice, TheDaggerIsTheAdjoint) {
    Background background(kLattice, 1);
    for (const gemmlib_action_t action : kActions) {
        const Operator op(background, {action, GemmlibStoreFp64, 12});
        const Values u = random_spinors(op, 2);
        const Values v = random_spinors(op, 3);
        EXPECT_LT(
            std::abs(dot(u, with_xpay(op, MagmaFalse, v)) - dot(with_xpay(op, MagmaTrue, u), v)),
            kRounding)
            << action;
        EXPECT_LT(std::abs(dot(u, applied(gemmlib_dirac_multiply, op, MagmaFalse, v)) -
                           dot(applied(gemmlib_dirac_multiply, op, MagmaTrue, u), v)),
                  kRounding)
            << action;
    }
}

// gamma5 M gamma5 = M^H, with the twist turned round.
TEST(Lattice, TheWilsonActionsAreGamma5Hermitian) {
    const auto times_gamma5 = [](Values v) {
        for (std::size_t i = 0; i < v.size(); ++i) v[i] *= i % 12 < 6 ? 1 : -1;
        return v;
    };
    Background background(kLattice, 1);
    for (const gemmlib_action_t action :
         {GemmlibWilson, GemmlibClover, GemmlibTwisted, GemmlibDoublet}) {
        Operator op(background, {action, GemmlibStoreFp64, 18});
        const Values v = random_spinors(op, 2);
        const Values adjoint = applied(gemmlib_dirac_multiply, op, MagmaTrue, v);
        op.dirac.mu = -op.dirac.mu;
        EXPECT_LT(
            distance(times_gamma5(applied(gemmlib_dirac_multiply, op, MagmaFalse, times_gamma5(v))),
                     adjoint),
            kRounding)
            << action;
    }
}

TEST(Lattice, TheStaggeredActionsAreAntiHermitian) {
    Background background(kLattice, 1);
    for (const gemmlib_action_t action : kActions) {
        if (!is_staggered(action)) continue;
        const Operator op(background, {action, GemmlibStoreFp64, 18});
        const Values u = random_spinors(op, 2);
        const Values v = random_spinors(op, 3);
        const Z forward = dot(u, applied(gemmlib_dslash, op, MagmaFalse, v));
        EXPECT_GT(std::abs(forward), 1e-3);
        EXPECT_LT(std::abs(forward + dot(applied(gemmlib_dslash, op, MagmaFalse, u), v)), kRounding)
            << action;
    }
}

// M^H M times a plane wave, on unit links, in the form that is hardest for them.
TEST(Lattice, TheFreeFieldHasItsAnalyticSpectrum) {
    for (const gemmlib_boundary_t boundary : {GemmlibPeriodic, GemmlibAntiperiodic}) {
        const gemmlib_lattice_t lattice{{6, 4, 2, 8}, boundary};
        Background background(lattice, 1);
        background.fat_links() = background.long_links(8) = background.links =
            random_su3(4 * background.grid.sites(), 1, 0);
        for (Z& entry : background.long_links(8)) entry *= kLongScale;
        std::array<double, 4> p{1, 3, 1, boundary == GemmlibPeriodic ? 3 : 2.5};
        double cosines = 0;
        double sines = 0;
        double improved_sines = 0;
        for (int mu = 0; mu < 4; ++mu) {
            p[mu] *= 2 * std::numbers::pi / lattice.extents[mu];
            cosines += std::cos(p[mu]);
            sines += std::pow(std::sin(p[mu]), 2);
            improved_sines += std::pow(std::sin(p[mu]) + kLongScale * std::sin(3 * p[mu]), 2);
        }
        for (const gemmlib_action_t action : kActions) {
            if (action == GemmlibClover || action == GemmlibDoublet) continue;
            const Operator op(background, {action, GemmlibStoreFp64, 8});
            const double kappa = op.dirac.kappa;
            const double twist = action == GemmlibTwisted ? op.dirac.mu : 0;
            const double eigenvalue =
                is_staggered(action)
                    ? 4 * (std::pow(op.dirac.mass, 2) +
                           (action == GemmlibImprovedStaggered ? improved_sines : sines))
                    : std::pow(1 - 2 * kappa * cosines, 2) +
                          4 * kappa * kappa * (sines + twist * twist);
            const std::size_t entries = entries_of(action);
            const Values amplitudes = random_values(entries, 2);
            Values wave(background.grid.sites() * entries);
            Values expected = wave;
            for (std::size_t i = 0; i < wave.size(); ++i) {
                const auto [x, y, z, t] = background.grid.point(i / entries);
                wave[i] = amplitudes[i % entries] *
                          std::polar(1.0, p[0] * x + p[1] * y + p[2] * z + p[3] * t);
                expected[i] = eigenvalue * wave[i];
            }
            const Values product = applied(gemmlib_dirac_multiply, op, MagmaFalse, wave);
            EXPECT_LT(distance(applied(gemmlib_dirac_multiply, op, MagmaTrue, product), expected),
                      10 * kRounding)
                << action;
        }
    }
}

// Here a fixed-point block has sites of both parities, and the last is not full.
TEST(Lattice, BothParitiesAtOnceWithAnyBlockSize) {
    const auto background =
        std::make_shared<Background>(gemmlib_lattice_t{{2, 2, 6, 2}, GemmlibPeriodic}, 1);
    const bool is_tunable = gemmlib_get_row() != std::string_view("cpu");
    const double usual = is_tunable ? gemmlib_get_tunable("dslash_warps") : 0;
    for (int turn = 0; const gemmlib_action_t action : kActions) {
        if (is_tunable) gemmlib_set_tunable("dslash_warps", 1 + turn++ * 5 % 8);
        const DslashCase both(background, {action, GemmlibStoreFixed16, 8}, GemmlibEvenAndOdd);
        both.run({true, true}, nullptr);
        EXPECT_LT(both.error({true, true}, true), 30) << action;
    }
    if (is_tunable) gemmlib_set_tunable("dslash_warps", usual);
}

TEST(Lattice, TheTargetMayBeX) {
    Background background(kLattice, 1);
    for (const gemmlib_action_t action : kActions) {
        const Operator op(background, {action, GemmlibStoreFixed16, 12});
        const Values v = random_spinors(op, 2);
        const Spinor x(op, GemmlibEvenAndOdd, v);
        gemmlib_dslash_xpay(op.dirac, MagmaFalse, x, 1, Spinor(op, GemmlibEvenAndOdd, v), x,
                            nullptr);
        EXPECT_EQ(x.values(), with_xpay(op, MagmaFalse, v)) << action;
    }
}

TEST(Lattice, AGraphReplaysIt) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    const OwnedQueue queue;
    const DslashCase doublet(std::make_shared<Background>(kLattice, 1),
                             {GemmlibDoublet, GemmlibStoreFp32, 12}, GemmlibOdd);
    const auto replay = capture(queue, [&] { doublet.run({true, true}, queue); });
    doublet.run({}, queue);
    replay();
    magma_queue_sync(queue);
    EXPECT_LT(doublet.error({true, true}, true), 30);
}

TEST(Lattice, ExtentsDivideExactlyUpToTheLargestLattice) {
    for (const int extent : {2, 4, 6, 14, 48, 126, 4094, 65538, (1 << 26) - 2, 1 << 26}) {
        for (int times = (1 << 30) / extent; times > 0; times = times * 9LL / 10) {
            EXPECT_EQ(times * extent / gemmlib::lattice::Divisor(extent), times);
            EXPECT_EQ((times * extent - 1) / gemmlib::lattice::Divisor(extent), times - 1);
        }
    }
}

}  // namespace
}  // namespace gemmlib::test::lattice
