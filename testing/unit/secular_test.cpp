// The secular equation's solver, on seeded problems at the limits of what deflation leaves.
#include "src/ops/spectral/secular.hpp"

#include <gtest/gtest.h>

#include <random>

namespace gemmlib::test {
namespace {

constexpr double kEpsilon = std::numeric_limits<double>::epsilon();

// Gaps and weights each span up to 15 orders of magnitude.
std::vector<Pole> hard_poles(std::mt19937_64& random, bool is_squared) {
    const auto fraction = [&] { return static_cast<double>(random() >> 11) * 0x1p-53; };
    const double gap_orders = random() % 2 == 0 ? 14.5 : 3;
    const double weight_orders = random() % 2 == 0 ? 15 : 2;
    std::vector<Pole> poles(1 + random() % 40);
    double at = is_squared ? 0 : -fraction();
    for (Pole& pole : poles) {
        const double weight = std::pow(10, -weight_orders * fraction());
        pole = {at, random() % 2 == 0 ? weight : -weight};
        at += std::max(std::pow(10, -gap_orders * fraction()) / 8, 8 * kEpsilon);
    }
    return poles;
}

// The roots are exact for weights that differ from the given ones by a few roundings.
TEST(Secular, RootsInterlaceAndAreBackwardStable) {
    std::mt19937_64 random(5);
    for (int trial = 0; trial < 4000; ++trial) {
        const bool is_squared = trial % 2 == 1;
        const std::vector<Pole> poles = hard_poles(random, is_squared);
        const Secular secular{poles.data(), static_cast<int>(poles.size()), is_squared};
        std::vector<Root> roots;
        double norm = 0;
        for (int j = 0; j < secular.count; ++j) {
            roots.push_back(secular.root(j));
            norm = std::hypot(norm, poles[j].weight);
            ASSERT_LT(secular.distance(j, roots[j]), 0) << trial;
            if (j + 1 == secular.count) continue;
            ASSERT_GT(secular.distance(j + 1, roots[j]), 0) << trial;
        }
        for (int i = 0; i < secular.count; ++i) {
            ASSERT_NEAR(secular.exact_weight(i, roots.data()), poles[i].weight,
                        2 * (secular.count + 4) * kEpsilon * norm)
                << trial;
        }
    }
}

// diag(0, 1) + (1, 1) (1, 1)^T, and the matrix of the rows (1, 1) and (0, 1).
TEST(Secular, GivesTheGoldenRatio) {
    const std::array<Pole, 2> poles{{{0, 1}, {1, 1}}};
    const double golden = (1 + std::sqrt(5.0)) / 2;
    const Secular plain{poles.data(), 2, false};
    EXPECT_NEAR(plain.value(plain.root(0)), 2 - golden, 2 * kEpsilon);
    EXPECT_NEAR(plain.value(plain.root(1)), 1 + golden, 4 * kEpsilon);
    const Secular squared{poles.data(), 2, true};
    EXPECT_NEAR(squared.value(squared.root(0)), golden - 1, 2 * kEpsilon);
    EXPECT_NEAR(squared.value(squared.root(1)), golden, 2 * kEpsilon);
}

}  // namespace
}  // namespace gemmlib::test
