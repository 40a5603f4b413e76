// The capability table and the planners, for cards that the machine need not have.
#include <gtest/gtest.h>

#include <random>

#include "src/core/error.hpp"
#include "src/core/settings.hpp"
#include "src/dispatch/batch_planner.hpp"
#include "src/dispatch/emulation_planner.hpp"
#include "src/dispatch/factor_planner.hpp"
#include "src/dispatch/shallow_planner.hpp"
#include "src/dispatch/spectral_planner.hpp"
#include "src/dispatch/table.hpp"
#include "src/ops/spectral/chase.hpp"
#include "testing/unit/cards.hpp"
#include "testing/unit/target_tiles.hpp"

namespace gemmlib::test {
namespace {

// The table of a build that has every target but one.
std::vector<Target> table_without(std::string_view left_out = "") {
    std::vector<Target> table(capability_table().begin(), capability_table().end());
    for (Target& target : table)
        target.install = target.name == left_out ? nullptr : +[](KernelSet&) {};
    return table;
}

const Target& hopper() {
    return *std::ranges::find(capability_table(), "sm90", &Target::name);
}

std::string chosen(const DeviceInfo& device, std::string_view wanted,
                   std::string_view left_out = "") try {
    return std::string(choose_target(table_without(left_out), device, wanted).name);
} catch (const Error& error) {
    return error.what();
}

TEST(Table, EachCardGetsItsBestTarget) {
    EXPECT_EQ(chosen({.name = "CPU"}, ""), "cpu");
    EXPECT_EQ(chosen(card(75), ""), "sm75");
    EXPECT_EQ(chosen(card(90), "gpu"), "sm90");
    EXPECT_EQ(chosen(card(90), "", "sm90"), "sm80");
    EXPECT_EQ(chosen(card(90), "generic"), "generic");
    for (const int capability : {80, 86, 89, 100, 120})
        EXPECT_EQ(chosen(card(capability), ""), "sm80");
    EXPECT_EQ(chosen({"a future card", 150}, ""), "sm80");
}

TEST(Table, AnImpossibleTargetNamesTheCause) {
    EXPECT_EQ(chosen(card(100), "sm90"), "GEMMLIB_TARGET=sm90 cannot run on B200 (sm_100)");
    EXPECT_EQ(chosen(card(90), "sm90", "sm90"),
              "GEMMLIB_TARGET=sm90, but this build's GPU_TARGET leaves that target out");
    EXPECT_EQ(chosen({"V100", 70}, ""),
              "no kernels can run on V100 (sm_70); GEMMLIB_TARGET=cpu runs without it");
}

void expect_plans_fit(std::span<const GemmTile> tiles, Arithmetic arithmetic,
                      const DeviceInfo& device) {
    std::mt19937_64 random(3);
    const auto size = [&](int bits) {
        return static_cast<Index>(1 + random() % (2U << random() % bits));
    };
    for (int trial = 0; trial < 500; ++trial) {
        const GemmShape shape{
            size(17), size(17), size(30),
            trial % 5 == 0 ? DiagonalBand::triangle(Uplo::lower) : DiagonalBand{}};
        const GemmTraits traits{.has_verdicts = trial % 2 == 0, .is_aligned = trial % 3 != 0};
        const GemmPlan plan = plan_gemm(tiles, arithmetic, shape, device, traits);
        ASSERT_LT(plan.tile, std::ssize(tiles));
        const GemmTile& tile = tiles[plan.tile];
        EXPECT_LE(tile.shared_bytes(arithmetic.element_bytes), device.shared_bytes) << device.name;
        EXPECT_TRUE(!traits.has_verdicts || (kGuardTile % tile.m == 0 && kGuardTile % tile.n == 0));
        EXPECT_TRUE(shape.part.is_whole() || std::has_single_bit<unsigned>(tile.m));
        EXPECT_LE(tile.threads() * tile.resident, 1024);
        EXPECT_LE(plan.split_tiles, tile_count(tile, shape));
        EXPECT_EQ(plan.split_tiles > 0, plan.slices > 1);
        EXPECT_LE(plan.slices, std::max<Index>(shape.k / tile.k, 1));
        EXPECT_LE(
            Index{plan.split_tiles} * plan.slices * tile.m * tile.n * arithmetic.element_bytes,
            128 << 20);
    }
}

TEST(GemmPlanner, EveryPlanFitsEveryCard) {
    for (const DeviceInfo& device : cards()) {
        for (const Target& target : table_without()) {
            if (!target.serves(device.capability)) continue;
            for_each_scalar([&]<class T>(T) {
                const TargetTiles& all = tiles_of(target.name);
                for (const auto& tiles : {all.gemm, all.widened, all.mirrored}) {
                    if (!tiles[kPrecision<T>].empty())
                        expect_plans_fit(tiles[kPrecision<T>], kArithmetic<T>, device);
                }
            });
        }
    }
}

TEST(GemmPlanner, FollowsTheShape) {
    const auto tiles = tiles_of("sm90").gemm[kPrecision<double>];
    const auto plan = [&](Index m, Index n, Index k) {
        return plan_gemm(tiles, kArithmetic<double>, {m, n, k}, card(90));
    };
    EXPECT_EQ(tiles[plan(8192, 8192, 8192).tile].m, 128);
    EXPECT_EQ(tiles[plan(16, 16, 128).tile].m, 16);
    EXPECT_EQ(plan(16, 16, 16).slices, 1);
    EXPECT_GT(tiles[plan(200, 200, 200).tile].warps_k, 1);
    const GemmPlan long_k = plan(64, 64, 100'000);
    EXPECT_GE(long_k.split_tiles * long_k.slices, 100);
}

TEST(GemmPlanner, GivesNoLayersToOutputsThatMayBeEmulated) {
    for (Index n = 1100; n < 5000; n += 109) {
        for_each_scalar([&]<class T>(T) {
            const auto tiles = tiles_of("sm90").gemm[kPrecision<T>];
            EXPECT_EQ(tiles[plan_gemm(tiles, kArithmetic<T>, {n, n, n}, card(90)).tile].warps_k, 1)
                << n;
        });
    }
}

TEST(ShallowPlanner, EveryTileFitsEveryCard) {
    std::mt19937_64 random(4);
    const auto size = [&](int bits) {
        return static_cast<Index>(1 + random() % (2U << random() % bits));
    };
    for (const DeviceInfo& device : cards()) {
        for_each_scalar([&]<class T>(T) {
            for (int trial = 0; trial < 500; ++trial) {
                const GemmShape shape{size(20), size(20), size(7)};
                const auto [tile, time] =
                    plan_shallow_gemm(kArithmetic<T>, shape, device, trial % 2 == 0);
                EXPECT_TRUE(std::isfinite(time) || shape.k > 4);
                if (!std::isfinite(time)) continue;
                EXPECT_TRUE(tile.rows() > 0 && tile.cols() > 0);
                EXPECT_LE(tile.threads(), ShallowTile::kMostThreads);
                EXPECT_LE(tile.shared_bytes(static_cast<int>(shape.k), sizeof(T)), 48 << 10);
            }
        });
    }
}

TEST(ShallowPlanner, BeatsThePipelineOnlyWhereKIsSmall) {
    for_each_scalar([]<class T>(T) {
        const TargetTiles& tiles = tiles_of("sm90");
        const auto piped = [&](GemmShape shape) {
            return plan_gemm(tiles.gemm[kPrecision<T>], kArithmetic<T>, shape, card(90))
                .nanoseconds;
        };
        const auto is_shallow = [&](GemmShape shape) {
            return plan_shallow_gemm(kArithmetic<T>, shape, card(90), true).nanoseconds <
                   piped(shape);
        };
        const auto is_by_warps = [&](GemmShape shape) {
            return plan_warp_gemm(tiles.batch[kPrecision<T>], kArithmetic<T>, shape, card(90), true)
                       .nanoseconds < piped(shape);
        };
        EXPECT_TRUE(is_shallow({67'706, 11, 7}) && is_shallow({3000, 3000, 2}));
        EXPECT_FALSE(is_shallow({3000, 3000, 64}));
        EXPECT_FALSE(is_shallow({3000, 3000, 2, DiagonalBand::triangle(Uplo::lower)}));
        EXPECT_TRUE(is_by_warps({100'000, 2, 16}));
        EXPECT_FALSE(is_by_warps({3000, 3000, 100}));
    });
}

template <Scalar T>
bool emulates(int capability, GemmShape shape) {
    const std::vector<Target> table = table_without();
    const DeviceInfo& device = card(capability);
    const Target& target = choose_target(table, device, "");
    return emulation_wins(
        target, kArithmetic<T>, kEncoding<T>, shape,
        plan_gemm(tiles_of(target.name).gemm[kPrecision<T>], kArithmetic<T>, shape, device),
        device);
}

TEST(EmulationPlanner, TakesLargeProductsAndLeavesThinOnes) {
    EXPECT_TRUE(emulates<float>(90, {4096, 4096, 4096}));
    EXPECT_TRUE(emulates<float>(90, {16384, 16384, 512}));
    EXPECT_TRUE(emulates<double>(90, {4096, 4096, 4096}));
    EXPECT_TRUE(emulates<double>(90, {16384, 16384, 16384}));
    EXPECT_TRUE(emulates<ComplexDouble>(90, {8192, 8192, 8192}));
    EXPECT_FALSE(emulates<float>(90, {512, 512, 512}));
    EXPECT_FALSE(emulates<float>(90, {64, 100'000, 8192}));
    EXPECT_FALSE(emulates<double>(90, {16384, 16384, 512}));
}

TEST(EmulationPlanner, SlowFp64IsEmulatedFarEarlier) {
    EXPECT_FALSE(emulates<double>(90, {2048, 2048, 2048}));
    for (const int capability : {75, 86, 89, 120})
        EXPECT_TRUE(emulates<double>(capability, {768, 768, 768}));
    // There three FP16 products with FP32 sums are slower than one in FP32.
    EXPECT_FALSE(emulates<float>(89, {8192, 8192, 8192}));
}

// Its INT8 rate is 32 times its FP64 rate, and a product takes 15 moduli and their encoding.
TEST(EmulationPlanner, AnA100KeepsItsOwnFp64) {
    for (const Index n : {2048, 4096, 8192, 16384})
        EXPECT_FALSE(emulates<double>(80, {n, n, n})) << n;
}

TEST(EmulationPlanner, BlocksFitTheCap) {
    std::mt19937_64 random(9);
    const auto size = [&] { return static_cast<Index>(128 + random() % (2U << random() % 20)); };
    for (int trial = 0; trial < 2000; ++trial) {
        const Encoding encoding =
            std::array{kEncoding<float>, kEncoding<double>, kEncoding<ComplexFloat>,
                       kEncoding<ComplexDouble>}[trial % 4];
        const DeviceInfo device{.name = "", .memory_bytes = std::size_t{8} << (30 + trial % 5)};
        const GemmShape shape{size(), size(), size()};
        const auto [m, n, k, part] = emulation_block(encoding, shape, device);
        EXPECT_LE(
            encoding.bytes_of_a(m, k) + encoding.bytes_of_b(n, k) + encoding.bytes_of_result(m, n),
            std::min<Index>(kEmulationWorkspaceCap, device.memory_bytes / 8));
        EXPECT_TRUE((m == shape.m || m % kGuardTile == 0) && (n == shape.n || n % kGuardTile == 0));
        EXPECT_TRUE(k <= ozaki::kMostDepth && (shape.k - 1) % k + 1 >= kLeastEmulatedDepth);
    }
}

TEST(BatchPlanner, EveryTileFitsEveryCard) {
    for (const DeviceInfo& device : cards()) {
        for (const Target& target : table_without()) {
            if (!target.serves(device.capability)) continue;
            for_each_scalar([&]<class T>(T) {
                for (const GemmTile& tile : tiles_of(target.name).batch[kPrecision<T>])
                    EXPECT_LE(tile.shared_bytes(sizeof(T)), device.shared_bytes) << device.name;
            });
        }
    }
}

TEST(BatchPlanner, TakesTheTileThatWastesLeast) {
    const auto tiles = tiles_of("sm90").batch[kPrecision<double>];
    const auto rows_of_tile = [&](Index n) {
        const int tile = plan_batch_gemm(tiles, n, n).value_or(0);
        return tiles[tile].m;
    };
    EXPECT_EQ(rows_of_tile(9), 16);
    EXPECT_EQ(rows_of_tile(65), 48);
    EXPECT_EQ(rows_of_tile(129), 48);
    EXPECT_EQ(rows_of_tile(192), 64);
    EXPECT_EQ(rows_of_tile(256), 128);
}

TEST(FactorPlanner, GoesOutOfCoreOnlyWithoutRoom) {
    constexpr Index kOrder = 32768;
    const auto plan = [](Index room) {
        return plan_factorization(
            hopper(), {kPrecision<double>, kOrder, kOrder, PanelSite::native, true, room});
    };
    EXPECT_FALSE(plan(2 * kOrder * kOrder).is_out_of_core());
    for (const Index share : {1, 3, 10, 100}) {
        const Index room = kOrder * kOrder / share;
        const FactorPlan tight = plan(room);
        EXPECT_TRUE(tight.is_out_of_core());
        EXPECT_LE(2 * (tight.slab + tight.piece + 2 * tight.widest) * kOrder, room);
    }
}

TEST(FactorPlanner, DealsEachDeviceWholePanelsAndNoneNothing) {
    const Target& target = hopper();
    for (const Index order : {1, 100, 129, 1000, 4097, 50'000}) {
        for (const Index devices : {2, 3, 8}) {
            SCOPED_TRACE(testing::Message() << order << " columns on " << devices);
            const FactorPlan plan = plan_factorization(
                target, {kPrecision<double>, order, order, PanelSite::native, false, {}, devices});
            EXPECT_EQ(plan.devices, std::min(devices, ceil_div(order, plan.slab)));
            EXPECT_TRUE(order < 1000 || plan.devices == devices);
            if (plan.devices == 1) continue;
            EXPECT_TRUE(plan.widest == plan.slab && plan.narrowest == plan.slab);
            EXPECT_GE(plan.columns_held(order) * plan.devices, order);
        }
    }
    EXPECT_EQ(plan_devices(target, 4, 1), 1);
    EXPECT_EQ(plan_devices(target, 4, 2 * update_width(target, kPrecision<double>)), 2);
    EXPECT_EQ(plan_devices(target, 4, 50'000), 4);
}

TEST(SpectralPlanner, TeamsFitTheCardAndLeaveSomeOfIt) {
    for (const DeviceInfo& device :
         {DeviceInfo{"small", 75, 40, 64 << 10}, DeviceInfo{"large", 90, 132, 227 << 10}}) {
        for (const Index order : {1, 2, 17, 100, 513, 1500, 3000, 50'000}) {
            for (int i = 0; i < 18; ++i) {
                const Index count = std::array{1, 8, 5000}[i / 6];
                const auto plan = plan_one_stage(device, {i % 4, i % 3 == 0, order, count});
                EXPECT_TRUE(plan || order > 100 || settings().block_size) << order;
                if (!plan) continue;
                const auto& [layout, teams] = *plan;
                EXPECT_LE(layout.shared_bytes(), device.shared_bytes);
                EXPECT_LE(layout.least_threads(), layout.threads);
                EXPECT_TRUE(teams >= 1 && teams <= count);
                EXPECT_TRUE(layout.blocks == 1 || teams * layout.blocks < device.multiprocessors);
            }
        }
    }
}

TEST(SpectralPlanner, BlocksAreWholeBandsAndLapackNeverGetsWhatItCannotIndex) {
    for (const Index order : {1, 2, 33, 500, 8191, 8192, 100'000}) {
        const auto [band, delayed, tile, formed] = plan_spectral(order);
        EXPECT_TRUE(band >= 2 && band <= kWidestBand && formed > 0) << order;
        EXPECT_TRUE(delayed > 0 && delayed % band == 0 && tile > 0 && tile % band == 0) << order;
    }
    for (const Target& target : capability_table())
        EXPECT_FALSE(is_below_spectral_crossover(target, kPrecision<double>, 20'000))
            << target.name;
}

}  // namespace
}  // namespace gemmlib::test
