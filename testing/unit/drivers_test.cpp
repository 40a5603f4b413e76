// Every LAPACK driver: the contract, and all its variants on assorted sizes and hard matrices.
// run_tests repeats these with small blocks.
#include <random>

#include "testing/unit/driver_scenario.hpp"

namespace gemmlib::test {
namespace {

// Around the widths of leaves and panels, tall and wide, and then seeded random ones.
void every_variant(const std::string& name, const Driver& driver) {
    constexpr std::array<std::array<Index, 2>, 14> kSizes{{{33, 31},
                                                           {64, 65},
                                                           {17, 49},
                                                           {1, 1},
                                                           {130, 63},
                                                           {32, 32},
                                                           {25, 129},
                                                           {97, 16},
                                                           {2, 47},
                                                           {71, 9},
                                                           {48, 24},
                                                           {23, 64},
                                                           {0, 5},
                                                           {3, 0}}};
    std::mt19937 random(11);
    const auto any_size = [&] { return static_cast<Index>(random() % (2U << random() % 7)); };
    for (int i = 0; i < 20; ++i) {
        const auto [m, n] = i < std::ssize(kSizes) ? kSizes[i] : std::array{any_size(), any_size()};
        WatchedBench bench(m, n, std::array{1, 3, 35, 1, 0}[i % 5]);
        take_variant(bench, driver, i);
        with_strategy((i + i / 4) % 3 != 0,
                      [&] { expect_correct(scenario_of(name, bench), kLayouts[i / 2 % 3]); });
    }
}

// Past the table's own blocks, with the table's own choices.
void several_panels(const std::string& name, const Driver& driver) {
    for (const int i : {0, 3}) {
        WatchedBench bench(i == 0 ? 600 : 270, i == 0 ? 257 : 531);
        take_variant(bench, driver, i);
        bench.coverage = Coverage::sampled;
        expect_correct(scenario_of(name, bench), kLayouts[i == 0 ? 1 : 2]);
    }
}

void hard_matrices(const std::string& name, const Driver& driver) {
    const bool is_single = is_single_precision(name);
    for (int i = 0; i < 6; ++i) {
        SCOPED_TRACE(testing::Message() << "kind " << i % 3);
        WatchedBench bench(70, i < 3 ? 45 : 80);
        take_variant(bench, driver, i);
        if (i % 3 == 0) {
            bench.kind = Kind::conditioned;
            bench.condition = is_single ? 1e5 : 1e13;
        } else {
            bench.exponent = (is_single ? 102 : 969) * (i % 3 == 1 ? -1 : 1);
        }
        with_strategy(i != 1 && i != 3, [&] { expect_correct(scenario_of(name, bench)); });
    }
}

// First, in the middle and last. info must name it, unless the driver has no such failure.
void zero_columns(const std::string& name, const Driver& driver) {
    constexpr Index kOrder = 75;
    for (int i = 0; i < std::max(6, 2 * driver.versions); ++i) {
        WatchedBench bench(kOrder, kOrder);
        take_variant(bench, driver, i);
        bench.variant.diag = Diag::non_unit;
        if (driver.traits.only_first_version_fails) bench.version = 1;
        bench.zero_column = std::array<Index, 3>{0, 41, kOrder - 1}[i % 3];
        const OnZeroColumn outcome = driver.traits.zero_column;
        bench.info = outcome == OnZeroColumn::stays_zero ? 0 : *bench.zero_column + 1;
        if (outcome == OnZeroColumn::names_it_after_the_order) *bench.info += kOrder;
        if (outcome == OnZeroColumn::names_where_it_moved) bench.info.reset();
        with_strategy(i < 3 || i > 4, [&] { expect_correct(scenario_of(name, bench)); });
    }
}

const bool added = [] {
    for (const auto& [name, driver] : drivers()) {
        for (int version = 1; version <= driver.versions; ++version) {
            WatchedBench bench(90, 70);
            bench.version = version;
            add_contract("driver_" + name + "_" + std::to_string(version),
                         timing_of(driver, version), scenario_of(name, bench),
                         workspace_of(driver));
        }
        const auto add = [&, &name = name, &driver = driver](const char* aspect, auto* test) {
            add_test("Drivers/" + name, aspect, [&, test] { test(name, driver); });
        };
        add("EveryVariant", every_variant);
        if (!driver.traits.is_slow) add("SeveralPanels", several_panels);
        if (driver.traits.adds_only_a_range) continue;
        add("HardMatrices", hard_matrices);
        if (driver.traits.zero_column != OnZeroColumn::not_tried) add("ZeroColumns", zero_columns);
    }
    return true;
}();

// A driver that never ran has left a wrong result, which every case's check must see.
TEST(Checkers, EveryDriverCaseFailsADriverThatDidNothing) {
    for (const auto& [name, driver] : drivers()) {
        Operands operands(Layout::exact);
        WatchedBench bench(12, 7);
        bench.operands = &operands;
        EXPECT_FALSE(driver.make(bench).error(0) < kThreshold) << name;
    }
}

TEST(DriverSizes, ManyRightHandSides) {
    for (const char* name : {"sgesv", "zgesv_gpu", "dposv_gpu", "chesv", "dgels_gpu", "dsgesv_gpu"})
        expect_correct(scenario_of(name, WatchedBench(3, 3, 70'000)));
}

// With room for a third of the matrix, in both strategies.
TEST(DriverSizes, OutOfCore) {
    for (int i = 0; const char* name : {"sgetrf", "zgetrf", "dgetrf", "dpotrf", "cpotrf", "sgeqrf",
                                        "zgeqrf", "cgelqf", "dgesv", "sposv"}) {
        WatchedBench bench(i % 3 == 0 ? 900 : 600, i % 3 == 1 ? 900 : 600);
        bench.variant.uplo = static_cast<Uplo>(i % 2);
        bench.coverage = Coverage::sampled;
        const double bytes = 600.0 * 600 * (name[0] == 's' ? 4 : name[0] == 'z' ? 16 : 8);
        with_strategy(i++ % 4 != 2, [&] {
            const WorkspaceLimit limit(bytes / 3);
            expect_correct(scenario_of(name, bench));
        });
    }
}

// Fewer devices than blocks and more, and two that are truly apart where the machine has them.
TEST(SeveralGpus, AnyNumberOfDevices) {
    for (int i = 0;
         const char* name : {"dgetrf_m", "cpotrf_m", "dgeqrf_m", "ctrsm_m", "dsygvd_m"}) {
        for (const int gpus : {1, 2, MagmaMaxGPUs}) {
            WatchedBench bench(gpus == 2 ? 75 : 50, gpus == 2 ? 100 : 50);
            take_variant(bench, drivers().at(name), i++);
            bench.gpus = gpus;
            bench.jobs.vectors = MagmaVec;
            with_strategy(true, [&] { expect_correct(scenario_of(name, bench)); });
        }
    }
}

TEST(SeveralGpus, ABadNumberOfDevicesIsTheFirstArgument) {
    for (const int gpus : {-1, MagmaMaxGPUs + 1}) {
        double a = 4;
        magma_int_t info = 0;
        const CaughtErrors caught;
        magma_dpotrf_m(gpus, MagmaLower, 1, &a, 1, &info);
        EXPECT_EQ(std::pair(info, a), std::pair(magma_int_t{-1}, 4.0));
        magma_dpotrf_m(2, MagmaLower, 1, &a, 0, &info);
        EXPECT_EQ(std::pair(info, a), std::pair(magma_int_t{-5}, 4.0));
    }
}

// Several slabs, each of several pinned buffers.
TEST(DriverSizes, HostMatricesInSlabs) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    for (int i = 0; const char* name : {"dgetrf", "zgesv", "dpotrf", "cposv", "dgeqrf", "sgelqf",
                                        "dsytrf", "dpotri", "dormqr"}) {
        WatchedBench bench(2300, 2200);
        bench.variant.uplo = static_cast<Uplo>(i++ % 2);
        bench.coverage = Coverage::sampled;
        expect_correct(scenario_of(name, bench));
    }
}

// A leaf comes from its Gram matrix up to some condition number, which is among these.
TEST(DriverSizes, LeavesOnBothSidesOfTheGramMatrixsLimit) {
    for (int i = 0; const double condition : {1.0, 2.0, 3.0, 4.0, 6.0, 10.0, 30.0, 1e4}) {
        for (const char* name : {"sgeqrf_gpu", "dgeqrf_gpu", "cgelqf_gpu", "zgeqrf_gpu"}) {
            const Index width = i++ % 3 == 0 ? 70 : 29;
            WatchedBench bench(name[0] == 'c' ? width : 2500, name[0] == 'c' ? 2500 : width);
            bench.kind = Kind::conditioned;
            bench.condition = condition;
            bench.coverage = Coverage::sampled;
            with_strategy(true, [&] { expect_correct(scenario_of(name, bench)); });
        }
    }
}

// Each shape of the wavefront kernels, whole and cut, and then as the end of a taller matrix.
TEST(DriverSizes, Wavefronts) {
    for (int i = 0;
         const Index rows : {33, 64, 65, 128, 161, 256, 300, 385, 512, 513, 800, 1024, 1200}) {
        for (const char* routine : {"getrf_gpu", "gesv_gpu", "geqrf_gpu", "gels_gpu", "getrf"}) {
            for (const char letter : {'s', 'd', 'c', 'z'}) {
                const Index cols = std::array{rows, rows / 2 + 3, rows + 37}[i % 3];
                WatchedBench bench(rows, on_gpu() ? cols : std::min<Index>(cols, 70),
                                   1 + i % 7 * 3);
                bench.coverage = Coverage::sampled;
                if (i % 5 < 2)
                    bench.exponent =
                        (is_single_precision({letter}) ? 100 : 960) * (i % 5 == 0 ? 1 : -1);
                const std::string name = letter + std::string(routine);
                bench.version = 1 + i / 7 % drivers().at(name).versions;
                with_strategy(
                    true, [&] { expect_correct(scenario_of(name, bench), kLayouts[i / 3 % 3]); });
                ++i;
            }
        }
    }
}

// B goes through the leaf with A if both fit, in each of its shapes. A singular A must undo that.
TEST(DriverSizes, ThinLeastSquares) {
    for (int i = 0; const Index rows : {1500, 2100, 4200, 8300, 16'500, 33'000}) {
        for (const char* name : {"sgels_gpu", "dgels_gpu", "cgels", "zgels_gpu"}) {
            for (const Index cols : {1, 3, 7, 15, 24}) {
                WatchedBench bench(rows, cols, 1 + i % 3 * 2);
                bench.coverage = Coverage::sampled;
                if (i % 7 < 2)
                    bench.exponent =
                        (is_single_precision(name) ? 100 : 960) * (i % 7 == 0 ? 1 : -1);
                if (i % 7 == 2 && cols > 1) {
                    bench.zero_column = cols - 1;
                    bench.info = cols;
                }
                with_strategy(true,
                              [&] { expect_correct(scenario_of(name, bench), kLayouts[i % 3]); });
                ++i;
            }
        }
    }
}

// Each shape of the leaves in registers, and then the panels that are too tall for those.
TEST(DriverSizes, TallPanels) {
    for (const Index rows : {2049, 4097, 8200, 16'400, 33'000, 132'000}) {
        for (const char* name : {"sgetrf_gpu", "dgetrf_gpu", "cgetrf_gpu", "zgetrf_gpu",
                                 "sgeqrf_gpu", "dgeqrf_gpu", "cgeqrf", "zgeqrf"}) {
            WatchedBench bench(rows, on_gpu() ? 150 : 20);
            bench.coverage = Coverage::sampled;
            with_strategy(true,
                          [&] { expect_correct(scenario_of(name, bench), Layout::unaligned); });
        }
    }
}

}  // namespace
}  // namespace gemmlib::test
