// The even-odd solver, judged by the reference operators.
#include "testing/lattice/fields.hpp"
#include "testing/unit/contract.hpp"

namespace gemmlib::test::lattice {
namespace {

constexpr gemmlib_lattice_t kLattice{{4, 4, 2, 4}, GemmlibAntiperiodic};
constexpr double kTolerance = 1e-13;

struct Outcome {
    magma_int_t info = 99;
    magma_int_t iterations = -1;
    double residual = -1;
};

Outcome solve(const Operator& op, const Operator& sloppy, const Values& b, const Spinor& x,
              magma_int_t most = 2000) {
    Outcome outcome;
    gemmlib_dirac_solve(op.dirac, sloppy.dirac, Spinor(op, GemmlibEvenAndOdd, b), x, kTolerance,
                        most, &outcome.iterations, &outcome.residual, nullptr, &outcome.info);
    EXPECT_EQ(gemmlib_last_error(), std::min<magma_int_t>(outcome.info, 0));
    return outcome;
}

double true_residual(const Reference& m, const Values& b, const Values& x) {
    double rest = 0;
    double whole = 0;
    for (std::size_t site = 0, i = 0; site < m.grid.sites(); ++site) {
        const Values hopped = m.times_h(x, site, false);
        for (std::size_t e = 0; const Z local : m.times_a(x, site, false)) {
            rest += std::norm(b[i] - local - m.hop() * hopped[e++]);
            whole += std::norm(b[i++]);
        }
    }
    return std::sqrt(rest / whole);
}

TEST(LatticeSolver, ReachesAnFp64ResidualFromEveryStorage) {
    Background background(kLattice, 1);
    for (const gemmlib_action_t action : kActions) {
        const Operator op(background, {action, GemmlibStoreFp64, 12});
        Values b = random_values(background.grid.sites() * entries_of(action), 2);
        for (Z& entry : b) entry *= 1e-60;
        magma_int_t in_fp64 = 0;
        for (const gemmlib_storage_t storage :
             {GemmlibStoreFp64, GemmlibStoreFp32, GemmlibStoreFixed16}) {
            const Spinor x(op, GemmlibEvenAndOdd);
            const Outcome outcome = solve(op, Operator(background, {action, storage, 8}), b, x);
            EXPECT_EQ(outcome.info, 0) << action << " in " << storage;
            EXPECT_LE(outcome.residual, kTolerance);
            EXPECT_NEAR(true_residual(op.reference, b, x.values()), outcome.residual,
                        kTolerance / 20);
            if (storage == GemmlibStoreFp64) in_fp64 = outcome.iterations;
            EXPECT_LE(outcome.iterations, 1.5 * in_fp64) << action << " in " << storage;
        }
    }
}

TEST(LatticeSolver, StopsShortWithItsTrueResidualAndGoesOnFromThere) {
    Background background(kLattice, 1);
    const Operator op(background, {GemmlibWilson, GemmlibStoreFp64, 18});
    const Values b = random_values(12 * background.grid.sites(), 2);
    const Spinor x(op, GemmlibEvenAndOdd);
    const Outcome early = solve(op, op, b, x, 3);
    EXPECT_EQ(early.info, 1);
    EXPECT_EQ(early.iterations, 3);
    EXPECT_NEAR(true_residual(op.reference, b, x.values()), early.residual, 1e-15);
    EXPECT_EQ(solve(op, op, b, x).info, 0);
    EXPECT_EQ(solve(op, op, b, x).iterations, 0);

    const Values zeros(b.size());
    EXPECT_EQ(solve(op, op, zeros, x).info, 0);
    EXPECT_EQ(x.values(), zeros);
    const Outcome lost = solve(op, op, Values(b.size(), NAN), x);
    EXPECT_TRUE(lost.info == 1 && lost.iterations == 0 && std::isnan(lost.residual));
}

TEST(LatticeSolver, TakesASourceWhoseSquaresAreOutOfRange) {
    Background background(kLattice, 1);
    const Operator op(background, {GemmlibWilson, GemmlibStoreFp64, 18});
    const Operator sloppy(background, {GemmlibWilson, GemmlibStoreFixed16, 12});
    const Values b = random_values(12 * background.grid.sites(), 2);
    const auto scaled = [](Values values, double factor) {
        for (Z& entry : values) entry *= factor;
        return values;
    };
    for (const double size : {0x1p-900, 0x1p-535, 0x1p520, 0x1p900}) {
        const Spinor x(op, GemmlibEvenAndOdd);
        EXPECT_EQ(solve(op, sloppy, scaled(b, size), x).info, 0) << size;
        EXPECT_LE(true_residual(op.reference, b, scaled(x.values(), 1 / size)), 1.05 * kTolerance)
            << size;
    }
    const Spinor x(op, GemmlibEvenAndOdd);
    EXPECT_EQ(solve(op, sloppy, Values(b.size(), 0x1p1023), x).info, 1);
}

TEST(LatticeSolver, RefusalsLeaveTheGuess) {
    Background background(kLattice, 1);
    const Operator single(background, {GemmlibClover, GemmlibStoreFp32, 18});
    const Operator op(background, {GemmlibClover, GemmlibStoreFp64, 18});
    std::fill_n(&background.clover()[72 * 5], 36, 0);
    const Operator singular(background, {GemmlibClover, GemmlibStoreFp64, 18});
    const Operator wilson(background, {GemmlibWilson, GemmlibStoreFp64, 18});
    const Values guess = random_values(12 * background.grid.sites(), 2);
    const Spinor x(op, GemmlibEvenAndOdd, guess);
    const CaughtErrors errors;
    EXPECT_EQ(solve(op, singular, guess, x).info, -2);
    EXPECT_EQ(solve(singular, op, guess, x).info, -1);
    EXPECT_EQ(solve(single, single, guess, x).info, -1);
    EXPECT_EQ(solve(op, wilson, guess, x).info, -2);
    {
        const WorkspaceLimit limit(guess.size() * sizeof(Z) * 1.5);
        EXPECT_EQ(solve(op, op, guess, x).info, MAGMA_ERR_DEVICE_ALLOC);
    }
    EXPECT_EQ(x.values(), guess);
}

}  // namespace
}  // namespace gemmlib::test::lattice
