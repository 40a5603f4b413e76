// Every batched routine: the contract, and all its variants in each regime. run_tests repeats these
// with small blocks, which sends small members to the blocked algorithms.
#include "src/core/error.hpp"
#include "src/core/settings.hpp"
#include "src/dispatch/batch_planner.hpp"
#include "src/dispatch/table.hpp"
#include "testing/drivers/batch.hpp"
#include "testing/unit/driver_scenario.hpp"
#include "testing/unit/target_tiles.hpp"

namespace gemmlib::test {
namespace {

WatchedBench batch_of(Index count, Index m, Index n, Index nrhs = 3) {
    WatchedBench bench(m, n, nrhs);
    bench.size.k = (m + n) / 2 + 1;
    bench.batch = count;
    bench.least_size = 0;
    return bench;
}

// Around each team's and each panel's width, tall and wide, with counts that leave teams over.
void every_variant(const std::string& name, const Driver& driver) {
    constexpr std::array<std::array<Index, 2>, 16> kSizes{{{8, 8},
                                                           {9, 7},
                                                           {5, 16},
                                                           {17, 17},
                                                           {32, 33},
                                                           {1, 1},
                                                           {70, 15},
                                                           {13, 40},
                                                           {33, 32},
                                                           {3, 9},
                                                           {16, 4},
                                                           {35, 67},
                                                           {0, 3},
                                                           {4, 0},
                                                           {2, 2},
                                                           {24, 24}}};
    for (int i = 0; i < std::ssize(kSizes); ++i) {
        const auto [m, n] = kSizes[i];
        WatchedBench bench = batch_of(i == 14       ? 0
                                      : m * n < 100 ? 19
                                                    : 4,
                                      m, n, std::array{1, 5, 18, 2, 0}[i % 5]);
        take_variant(bench, driver, i);
        if (i % 5 == 2) bench.beta = 0;
        if (i == 10 || i == 15) bench.alpha = 0;
        expect_correct(scenario_of(driver, name, bench), kLayouts[i / 2 % 3]);
    }
}

// Several panels and tiles, and then past the single kernels' rows.
void large_members(const std::string& name, const Driver& driver) {
    const Index largest = driver.traits.is_slow ? 130 : 530;
    for (int i = 0; const auto [m, n] :
                    {std::array<Index, 2>{129, 100}, {128, 128}, {largest, 70}, {60, largest}}) {
        WatchedBench bench = batch_of(driver.traits.has_varied_sizes && i < 2 ? 12 : 2, m, n, 7);
        bench.least_size = i < 2 ? 0 : 500;
        take_variant(bench, driver, 3 * i++);
        expect_correct(scenario_of(driver, name, bench), kLayouts[i % 3]);
    }
}

void hard_members(const std::string& name, const Driver& driver) {
    const bool is_single = is_single_precision(name);
    for (int i = 0; i < 12; ++i) {
        SCOPED_TRACE(testing::Message() << "kind " << i);
        const Index n = std::array<Index, 3>{7, 14, 37}[i % 3];
        WatchedBench bench = batch_of(5, n, n);
        take_variant(bench, driver, i);
        if (i < 3) {
            bench.nan_member = 1;
            if (driver.traits.zero_column != OnZeroColumn::not_tried)
                bench.zero_column = std::array{n - 1, Index{0}, n / 2}[i];
        } else if (i < 6) {
            bench.kind = Kind::conditioned;
            bench.condition = is_single ? 1e5 : 1e13;
        } else if (i < 8) {
            bench.exponent = (is_single ? 102 : 969) * (i == 6 ? -1 : 1);
        } else {
            if (driver.traits.zero_column != OnZeroColumn::stays_zero) return;
            bench.kind =
                std::array{Kind::rank_deficient, Kind::zero, Kind::identity, Kind::sparse}[i - 8];
        }
        expect_correct(scenario_of(driver, name, bench));
    }
}

// At which a few members go to the algorithms for one matrix. Without a GPU they do so only with
// small blocks.
Index large_order() {
    return settings().block_size || !on_gpu() ? 55 : 600;
}

// Square, tall and wide. Of three members, the first has NaN and the second a zero column.
void few_members(const std::string& name, const Driver& driver) {
    const Index n = large_order();
    for (int i = 0; i < 6; ++i) {
        WatchedBench bench =
            batch_of(1 + i % 3, i == 1 ? n + 21 : n, i == 3 ? n + 30 : n, i % 2 == 0 ? 1 : 19);
        take_variant(bench, driver, i);
        if (bench.batch == 3) {
            bench.nan_member = 0;
            if (driver.traits.zero_column != OnZeroColumn::not_tried) bench.zero_column = n - i;
        }
        expect_correct(scenario_of(driver, name, bench), kLayouts[i / 2]);
    }
}

const bool added = [] {
    for (const auto& [name, driver] : batched_drivers()) {
        for (int version = 1; version <= std::min(driver.versions, 2); ++version) {
            WatchedBench bench = batch_of(5, version == 1 ? 12 : 40, version == 1 ? 10 : 35);
            bench.version = version;
            add_contract("batch_" + name + "_" + std::to_string(version),
                         timing_of(driver, version), scenario_of(driver, name, bench),
                         workspace_of(driver));
        }
        const auto add = [&, &name = name, &driver = driver](const char* aspect, auto* test) {
            add_test("Batched/" + name, aspect, [&, test] { test(name, driver); });
        };
        add("EveryVariant", every_variant);
        add("LargeMembers", large_members);
        if (!driver.traits.can_fail) continue;
        add("HardMembers", hard_members);
        if (driver.traits.is_slow || driver.traits.has_varied_sizes) continue;
        add("FewMembers", few_members);
        for (int version = 1; version <= std::min(driver.versions, 2); ++version) {
            const Scenario large = [&name = name, &driver = driver, version](Operands& operands) {
                WatchedBench bench =
                    batch_of(version == 1 ? 3 : 1, large_order() + 9, large_order());
                bench.version = version;
                return scenario_of(driver, name, bench)(operands);
            };
            // The precisions share their queues and memory.
            if (name.front() == 'd')
                add_contract("batch_" + name + "_large_" + std::to_string(version),
                             Timing::asynchronous, large, WorkspaceIs::required);
        }
    }
    return true;
}();

TEST(Checkers, EveryBatchedCaseFailsARoutineThatDidNothing) {
    for (const auto& [name, driver] : batched_drivers()) {
        for (const bool is_for_vendor : {false, true}) {
            Operands operands(Layout::exact);
            WatchedBench bench = batch_of(3, 12, 7);
            bench.least_size = 2;
            bench.is_for_vendor = is_for_vendor;
            bench.operands = &operands;
            EXPECT_FALSE(driver.make(bench).error(0) < kThreshold) << name << ' ' << is_for_vendor;
        }
    }
}

void expect_correct_batch(const std::string& name, const WatchedBench& bench) {
    expect_correct(scenario_of(batched_drivers().at(name), name, bench), Layout::exact);
}

TEST(BatchSizes, CountsPast65535) {
    for (const char* name : {"sgemm_batched", "dgesv_batched", "cposv_batched", "sgeqrf_batched",
                             "dgetrf_vbatched", "sgemm_vbatched", "ssyev_batched"})
        expect_correct_batch(name, batch_of(66'000, 3, 3, 1));
}

// Enough of them for a lane to take each vector, around each team's size.
TEST(BatchSizes, ManySmallTriangles) {
    for (int i = 0; const Index n : {1, 2, 3, 4, 5, 8, 13, 16, 17, 31, 32}) {
        for (const char* routine : {"trsm_batched", "trsm_vbatched", "getri_batched"}) {
            for (const char letter : {'s', 'd', 'c', 'z'}) {
                const std::string name = letter + std::string(routine);
                WatchedBench bench = batch_of(on_gpu() ? 20'001 / n : 30, n, n);
                take_variant(bench, batched_drivers().at(name), i++ % 23);
                bench.coverage = Coverage::sampled;
                expect_correct_batch(name, bench);
            }
        }
    }
}

// The least whole number of tiles for which the planner takes this one.
std::optional<GemmShape> shape_for(const Target& target, int precision, int tile) {
    const GemmTile& size = tiles_of(target.name).batch[precision][tile];
    for (Index times = 1; times <= 3; ++times) {
        if (plan_batch_gemm(tiles_of(target.name).batch[precision], times * size.m,
                            times * size.n) == tile)
            return GemmShape{times * size.m, times * size.n, 0};
    }
    return std::nullopt;
}

// A large tile is only taken for enough members to fill the card.
TEST(BatchSizes, EveryGemmTileWholeAndCut) {
    for (const Target& target : capability_table()) {
        for (int precision = 0; precision < 4; ++precision) {
            const std::string name = concat("sdcz"[precision], "gemm_batched");
            const Driver& driver = batched_drivers().at(name);
            for (int tile = 0; tile < std::ssize(tiles_of(target.name).batch[precision]); ++tile) {
                const std::optional<GemmShape> shape = shape_for(target, precision, tile);
                const int threads = tiles_of(target.name).batch[precision][tile].threads();
                if (!shape) FAIL() << target.name << " never takes tile " << tile << " of " << name;
                for (int i = 0; i < 9; ++i) {
                    WatchedBench bench = batch_of(on_gpu() && i < 4 ? 132 * 256 / threads : 2,
                                                  shape->m - i % 2 * 3, shape->n - i % 2);
                    bench.size.k = 5 * i + 3;
                    bench.coverage = Coverage::sampled;
                    take_variant(bench, driver, i);
                    if (i % 4 < 2) bench.beta = 0;
                    expect_correct_batch(name, bench);
                    if (i % 3 == 0) expect_correct_batch(concat(name[0], "gemm_vbatched"), bench);
                }
            }
        }
    }
}

// Members of one shape take the tiles of a lone product, behind pointers and at strides.
TEST(BatchSizes, UniformProductsOnEveryTile) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    for_each_forced_tile([turn = 0](char letter) mutable {
        const std::string name = letter + std::string("gemm_batched");
        for (const int version : {1, 2}) {
            WatchedBench bench = batch_of(35, 150, 132);
            bench.size.k = 500 / (5 + turn % 9);
            bench.coverage = Coverage::sampled;
            take_variant(bench, batched_drivers().at(name), turn++);
            bench.version = version;
            expect_correct(scenario_of(batched_drivers().at(name), name, bench),
                           version == 1 ? Layout::unaligned : Layout::padded);
        }
    });
}

TEST(BatchSizes, HalfTilesWholeAndCut) {
    const Driver& driver = batched_drivers().at("hgemm_batched");
    for (int i = 0; i < 27; ++i) {
        const Index side = Index{32} << i / 9 * 3 / 2;
        WatchedBench bench = batch_of(on_gpu() ? 264 : 2, side - i % 2 * 3, side - i % 2);
        bench.size.k = 24 + i % 9 * (i % 2 == 0 ? 8 : 13);
        bench.coverage = Coverage::sampled;
        take_variant(bench, driver, i);
        expect_correct(scenario_of(driver, "hgemm_batched", bench), kLayouts[i / 2 % 3]);
    }
}

// In the first tile and in later ones, where blocks share a member and where each has its own.
TEST(BatchedCholesky, AFailureInAnyTileIsTheFirstOne) {
    for (int i = 0; const Index column : {0, 63, 64, 130, 199}) {
        WatchedBench bench = batch_of(i == 3 && on_gpu() ? 1100 : 2, 200, 200);
        bench.variant.uplo = static_cast<Uplo>(i % 2);
        bench.zero_column = column;
        expect_correct_batch(concat("sdczd"[i++], "potrf_batched"), bench);
    }
}

TEST(BatchedCholesky, AFailureInEitherOfTwoKernelsIsTheFirstOne) {
    for (const Index column : {10, 36, 37, 164}) {
        WatchedBench bench = batch_of(3, 165, 165);
        bench.zero_column = column;
        expect_correct_batch(column % 2 == 0 ? "dpotrf_batched" : "zpotrf_batched", bench);
    }
    expect_correct_batch("spotrf_vbatched", batch_of(6, 250, 250));
}

TEST(BatchedQr, TeamsThatLeaveLanesOver) {
    for (const Index n : {10, 11, 20}) expect_correct_batch("dgeqrf_batched", batch_of(7, n, n));
}

TEST(BatchSizes, ManyRightHandSides) {
    for (const char* name : {"sgesv_batched", "dposv_batched", "dgels_batched"})
        expect_correct_batch(name, batch_of(2, 3, 3, 70'000));
}

// Each member is 4 I with an 8 under its first entry, so its solution is exact.
TEST(BatchSizes, MillionsOfMembersAndPastTwoToThe31Entries) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    constexpr magma_int_t kOrder = 32;
    constexpr magma_int_t kCount = 2'100'000;
    constexpr magma_int_t kArea = kOrder * kOrder;
    const DeviceDense<float> a(kArea, kCount);
    const DeviceDense<float> b(kOrder, kCount);
    const DeviceDense<float*> pointers(kCount, 1);
    const DeviceDense<magma_int_t> ipiv(kOrder, kCount);
    const DeviceDense<magma_int_t> info(kCount, 1);
    magma_sset_pointer(pointers.data, a.data, kOrder, 0, 0, kArea, kCount, nullptr);
    magmablas_slaset_batched(MagmaFull, kOrder, kOrder, 0, 4, pointers.data, kOrder, kCount,
                             nullptr);
    magma_sdisplace_pointers(pointers.data, pointers.data, kOrder, 1, 0, kCount, nullptr);
    magmablas_slaset_batched(MagmaFull, 1, 1, 0, 8, pointers.data, kOrder, kCount, nullptr);
    magmablas_slaset(MagmaFull, kOrder, kCount, 4, 4, b.data, kOrder, nullptr);
    gemmlib_sgesv_batched_strided(kOrder, 1, a.data, kOrder, kArea, ipiv.data, kOrder, b.data,
                                  kOrder, kOrder, info.data, kCount, nullptr);
    const Dense<float> x = download(b.view());
    Index wrong = 0;
    for (Index entry = 0; entry < x.rows * x.cols; ++entry)
        wrong += x.data[entry] == (entry % kOrder == 1 ? -1.0F : 1.0F) ? 0 : 1;
    EXPECT_EQ(wrong, 0);
}

// Its reciprocal would be Inf. Of equal candidates the first is the pivot.
TEST(BatchedLu, ASubnormalPivotIsDividedByAndTiesGoToTheFirst) {
    constexpr double kTiny = 16 * std::numeric_limits<double>::denorm_min();
    for (const magma_int_t rows : {4, 12, 70}) {
        const DeviceDense<double> a(Dense<double>(
            rows, 1, [&](Index i, Index) { return i == 1 || i == rows - 1 ? kTiny : kTiny / 2; }));
        const DeviceDense<magma_int_t> integers(2, 1);
        gemmlib_dgetrf_batched_strided(rows, 1, a.data, rows, 0, integers.data, 0,
                                       integers.data + 1, 1, nullptr);
        EXPECT_EQ(download(integers.view())(0, 0), 2);
        EXPECT_EQ(download(a.view())(2, 0), 0.5);
    }
}

TEST(BatchedCholesky, AnInfinitePivotIsPositive) {
    for (const magma_int_t n : {4, 12, 70}) {
        const DeviceDense<float> a(Dense<float>(n, n, [](Index i, Index j) {
            return i != j ? 1 : i == 2 ? HUGE_VALF : 100;
        }));
        const DeviceDense<magma_int_t> info(1, 1);
        gemmlib_spotrf_batched_strided(MagmaLower, n, a.data, n, 0, info.data, 1, nullptr);
        EXPECT_EQ(download(info.view())(0, 0), 0);
        EXPECT_EQ(download(a.view())(2, 2), HUGE_VALF);
    }
}

TEST(BatchedArguments, PointersAreSetAndBadArgumentsRefused) {
    const DeviceDense<magma_int_t> sizes(Dense<magma_int_t>(
        3, 2, [](Index i, Index j) { return j == 0 ? 4 : 5 - static_cast<int>(i); }));
    const DeviceDense<magma_int_t*> set(3, 1);
    magma_iset_pointer(set.data, sizes.data, 2, 1, 1, 1, 3, nullptr);
    EXPECT_EQ(download(set.view())(2, 0), sizes.data + 5);

    auto* const pointers = reinterpret_cast<double**>(set.data);
    auto* const matrix = reinterpret_cast<double*>(sizes.data);
    expect_bad_argument(4, "ldda", [&] {
        magma_dgetrf_vbatched(sizes.data, sizes.data, pointers, sizes.data + 3, set.data,
                              sizes.data, 3, nullptr);
    });
    expect_bad_argument(4, "ldda", [&] {
        magma_dgetrf_batched(4, 4, pointers, 3, set.data, sizes.data, 3, nullptr);
    });
    expect_bad_argument(6, "batchCount", [&] {
        magma_dpotrf_batched(MagmaUpper, 4, pointers, 4, sizes.data, -1, nullptr);
    });
    expect_bad_argument(5, "strideA", [&] {
        gemmlib_dpotrf_batched_strided(MagmaUpper, 1, matrix, 1, 0, sizes.data, 2, nullptr);
    });
    expect_bad_argument(5, "info_array", [&] {
        magma_dpotrf_batched(MagmaUpper, 4, pointers, 4, nullptr, 3, nullptr);
    });
}

}  // namespace
}  // namespace gemmlib::test
