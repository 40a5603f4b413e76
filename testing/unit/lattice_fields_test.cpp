// Lattice fields: their host orders, compression, use as vectors, and bad input.
#include "testing/lattice/fields.hpp"
#include "testing/unit/contract.hpp"

namespace gemmlib::test::lattice {
namespace {

constexpr gemmlib_lattice_t kLattice{{4, 2, 6, 2}, GemmlibAntiperiodic};
constexpr std::array kStorages{GemmlibStoreFp64, GemmlibStoreFp32, GemmlibStoreFixed16};

template <class Value>
std::vector<Value> even_first(const Grid& grid, const std::vector<Value>& values) {
    const std::size_t each = values.size() / grid.sites();
    std::vector<Value> sorted;
    for (const gemmlib_parity_t parity : {GemmlibEven, GemmlibOdd}) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (grid.has(parity, i / each)) sorted.push_back(values[i]);
        }
    }
    return sorted;
}

Values read_links(gemmlib_gauge_t gauge, std::size_t count,
                  gemmlib_site_order_t order = GemmlibLexicographic) {
    const Values links(count);
    gemmlib_gauge_read(gauge, order, as_api(links), nullptr);
    return links;
}

TEST(LatticeFields, GoInInOneOrderAndComeOutInTheOther) {
    Background background(kLattice, 1);
    const Grid& grid = background.grid;
    for (const gemmlib_storage_t storage : kStorages) {
        const double tolerance = 3 * roundoff_of(storage);
        const Operator op(background, {GemmlibClover, storage, 18});
        EXPECT_LE(distance(read_links(op.dirac.links, background.links.size(), GemmlibEvenFirst),
                           even_first(grid, background.links)),
                  tolerance);

        const std::vector<double> sorted = even_first(grid, background.clover());
        std::vector<double> blocks(sorted.size());
        gemmlib_clover_read(op.dirac.clover, GemmlibEvenFirst, blocks.data(), nullptr);
        EXPECT_LE(distance({blocks.begin(), blocks.end()}, {sorted.begin(), sorted.end()}),
                  tolerance);

        const Values entries = random_values(12 * grid.sites(), 2);
        const Spinor spinor(op, GemmlibEvenAndOdd);
        EXPECT_EQ(spinor.values(), Values(entries.size()));
        gemmlib_spinor_load(spinor, GemmlibEvenFirst, as_api(even_first(grid, entries)), nullptr);
        EXPECT_LE(distance(spinor.values(), entries), tolerance);
    }
}

// The unit matrix, its signed permutations and their neighbours are where a chart of SU(3) fails.
TEST(LatticeFields, EveryLinkSurvivesEveryCompression) {
    const Grid grid{kLattice};
    for (const double spread : {0.0, 1e-12, 1e-7, 1e-3, 0.3, 100.0}) {
        const Values near_unit = random_su3(4 * grid.sites(), 1, spread);
        for (const int numbers : {13, 12, 9, 8}) {
            Values links(near_unit.size());
            for (std::size_t link = 0; link < 4 * grid.sites(); ++link) {
                const std::array<Z, 4> units{1, -1, Z(0, 1), Z(0, -1)};
                const Z a = units[link / 3 % 4];
                const Z b = units[link / 12 % 4];
                const Z c = std::conj(a * b) * (numbers % 2 == 1 ? units[link / 48 % 4] : 1);
                for (std::size_t e = 0; e < 9; ++e)
                    links[9 * link + e] =
                        std::array{a, b, c}[e / 3] * near_unit[9 * link + (e + 3 * link) % 9];
            }
            for (const gemmlib_storage_t storage : kStorages) {
                const Gauge gauge = loaded_gauge(grid, storage, numbers, links);
                EXPECT_LT(distance(read_links(gauge.get(), links.size()), links),
                          12 * roundoff_of(storage))
                    << numbers << " numbers of storage " << storage << ", spread " << spread;
            }
        }
    }
}

TEST(LatticeFields, LinksThatCannotBeCompressedAreRefusedAndLoseNothing) {
    const Grid grid{kLattice};
    const Values links = random_su3(4 * grid.sites(), 1);
    for (const auto& [numbers, factor] :
         {std::pair{12, Z(1.001)}, {8, Z(0, 1)}, {13, Z(0)}, {9, Z(NAN)}}) {
        const Gauge gauge = loaded_gauge(grid, GemmlibStoreFp32, numbers, links);
        Values bad = links;
        for (int e = 0; e < 9; ++e) bad[9 * (4 * 17 + 2) + e] *= factor;
        const CaughtErrors errors;
        EXPECT_EQ(gemmlib_gauge_load(gauge.get(), GemmlibLexicographic, as_api(bad), nullptr),
                  MAGMA_ERR_ILLEGAL_VALUE);
        EXPECT_NE(errors.messages.at(0).find("link 2 of site 17 is not 1 times a unitary"),
                  std::string::npos);
        EXPECT_LT(distance(read_links(gauge.get(), links.size()), links), 1e-6);
    }
}

TEST(LatticeFields, SpinorsAreVectorsOfTheFusedOperations) {
    Background background(kLattice, 1);
    for (const gemmlib_action_t action : {GemmlibWilson, GemmlibDoublet, GemmlibStaggeredMilc}) {
        for (const gemmlib_storage_t storage : kStorages) {
            const Operator op(background, {action, storage, 18});
            const std::size_t entries = entries_of(action);
            const std::size_t count = background.grid.sites() * entries;
            const Spinor x(op, GemmlibOdd, random_values(count, 2));
            const Spinor y(op, GemmlibOdd, random_values(count, 3));
            std::size_t n = 0;
            std::array<gemmlib_vector_t, 2> v{{{nullptr, storage}, {nullptr, storage}}};
            gemmlib_spinor_vector(x, &n, &v[0]);
            gemmlib_spinor_vector(y, &n, &v[1]);
            ASSERT_EQ(n, count / 2);

            const Values old_x = x.values();
            Values expected = y.values();
            const Z factor(0.5, -2);
            double ratios = 0;
            for (std::size_t first = 0; first < count; first += entries) {
                std::array<double, 2> squares{};
                for (std::size_t i = first; i < first + entries; ++i) {
                    squares = {squares[0] + std::norm(old_x[i]),
                               squares[1] + std::norm(expected[i])};
                    expected[i] += factor * old_x[i];
                }
                if (squares[0] > 0)
                    ratios += squares[1] / squares[0] * static_cast<double>(entries) /
                              static_cast<double>(n);
            }
            std::array<Z, 3> sums;
            gemmlib_zheavy_quark_norm2_interleaved(n, v[0], v[1], entries_of(action), 8,
                                                   sums.data(), nullptr);
            EXPECT_NEAR(sums[2].real(), ratios, 1e-6 * ratios);
            gemmlib_zmulti_axpy(n, 1, &v[0], 1, &factor, 1, &v[1], nullptr);
            EXPECT_LT(distance(y.values(), expected), 4 * roundoff_of(storage));
        }
    }
}

void expect_refusal(int position, const char* words, auto routine, const auto&... arguments) {
    const CaughtErrors errors;
    EXPECT_EQ(routine(arguments...), -position) << words;
    ASSERT_EQ(errors.messages.size(), 1U) << words;
    EXPECT_NE(errors.messages[0].find(words), std::string::npos) << errors.messages[0];
}

TEST(LatticeFields, BadFormsAreNamed) {
    gemmlib_gauge_t gauge = nullptr;
    gemmlib_spinor_t spinor = nullptr;
    const auto with = [](int extent) {
        return gemmlib_lattice_t{{4, extent, 4, 4}, GemmlibPeriodic};
    };
    expect_refusal(1, "extent of 5; each must be even", gemmlib_gauge_create, with(5),
                   GemmlibStoreFp32, 18, 1, &gauge);
    expect_refusal(1, "extent of 0", gemmlib_gauge_create, with(0), GemmlibStoreFp32, 18, 1,
                   &gauge);
    expect_refusal(1, "it may have 2^29", gemmlib_gauge_create, with(1 << 30), GemmlibStoreFp32, 18,
                   1, &gauge);
    expect_refusal(3, "be 18, 13, 12, 9 or 8", gemmlib_gauge_create, with(4), GemmlibStoreFp32, 10,
                   1, &gauge);
    expect_refusal(4, "not zero", gemmlib_gauge_create, with(4), GemmlibStoreFp32, 12, 0, &gauge);
    expect_refusal(1, "extent of 3", gemmlib_spinor_create, with(3), GemmlibWilson, GemmlibEven,
                   GemmlibStoreFp32, &spinor);
    EXPECT_TRUE(gauge == nullptr && spinor == nullptr);

    gemmlib_gauge_create(kLattice, GemmlibStoreFp32, 18, 1, &gauge);
    expect_refusal(1, "has not been loaded", gemmlib_gauge_read, gauge, GemmlibEvenFirst,
                   as_api(Values(1)), nullptr);
    gemmlib_gauge_destroy(gauge);
}

TEST(LatticeFields, MismatchesAreNamedAndChangeNothing) {
    Background background(kLattice, 1);
    Background other({{2, 4, 6, 2}, GemmlibAntiperiodic}, 1);
    const Operator wilson(background, {GemmlibWilson, GemmlibStoreFp32, 12});
    const Operator wider(background, {GemmlibClover, GemmlibStoreFp64, 18});
    const Operator improved(background, {GemmlibImprovedStaggered, GemmlibStoreFp32, 9});
    const Operator elsewhere(other, {GemmlibWilson, GemmlibStoreFp32, 12});
    const Spinor even(wilson, GemmlibEven);
    const Spinor odd(wilson, GemmlibOdd, random_values(12 * background.grid.sites(), 2));
    const Values before = odd.values();
    const auto expect = [&](int position, const char* words, gemmlib_dirac_t dirac,
                            gemmlib_spinor_t source) {
        expect_refusal(position, words, gemmlib_dslash, dirac, MagmaFalse, source, odd, nullptr);
    };
    expect(4, "is also the source", wilson.dirac, odd);
    expect(4, "must have the even sites", wilson.dirac, Spinor(wilson, GemmlibOdd));
    expect(3, "is on another lattice", wilson.dirac, Spinor(elsewhere, GemmlibEven));
    expect(3, "has another storage", wilson.dirac, Spinor(wider, GemmlibEven));
    expect(3, "has 12 entries a site, and the action needs 3", improved.dirac, even);
    expect(3, "is null", wilson.dirac, nullptr);
    expect(1, "needs gemmlib_dslash_xpay", wider.dirac, even);
    const auto made_of = [](gemmlib_action_t action, gemmlib_gauge_t links,
                            gemmlib_gauge_t long_links, gemmlib_clover_t clover) {
        return gemmlib_dirac_t{action, links, long_links, clover, 0.125, 0, 4, 0};
    };
    const auto& [action, fat, thin, no_clover, kappa, mu, epsilon, mass] = improved.dirac;
    expect(1, "has no links", made_of(GemmlibWilson, nullptr, nullptr, nullptr), even);
    expect(1, "which only long links may have", made_of(GemmlibWilson, thin, nullptr, nullptr),
           even);
    expect(1, "has no long links", made_of(action, fat, nullptr, nullptr), even);
    expect(1, "they need 18", made_of(action, wilson.dirac.links, thin, nullptr), even);
    expect(1, "long links on another lattice", made_of(action, fat, elsewhere.dirac.links, nullptr),
           even);
    expect(1, "clover blocks of another storage",
           made_of(GemmlibClover, fat, nullptr, wider.dirac.clover), even);
    const Operator doublet(background, {GemmlibDoublet, GemmlibStoreFp32, 18});
    expect_refusal(1, "singular", gemmlib_dslash, made_of(GemmlibDoublet, fat, nullptr, nullptr),
                   MagmaFalse, Spinor(doublet, GemmlibEven), Spinor(doublet, GemmlibOdd), nullptr);
    EXPECT_EQ(odd.values(), before);
}

}  // namespace
}  // namespace gemmlib::test::lattice
