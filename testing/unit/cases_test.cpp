// Every BLAS, auxiliary and vector routine: the contract, and all its variants on assorted sizes.
#include "src/dispatch/gemm_planner.hpp"
#include "testing/cases/case.hpp"
#include "testing/support/path_counters.hpp"
#include "testing/support/residuals.hpp"
#include "testing/unit/cards.hpp"
#include "testing/unit/contract.hpp"
#include "testing/unit/target_tiles.hpp"

namespace gemmlib::test {
namespace {

class WatchedStage final : public Stage {
public:
    explicit WatchedStage(Operands& operands) : operands_(operands) {}

private:
    DeviceMatrix<char> place_bytes(HostMatrix<const char> bytes, Index element_bytes,
                                   bool is_output, Repetition /*repetition*/) override {
        return operands_.place_bytes(bytes, element_bytes, is_output);
    }

    Operands& operands_;
};

struct Trial {
    GemmShape size;
    Variant variant = {};
    std::optional<double> beta = {};
    gemmlib_math_t math = GemmlibMathAuto;
};

Scenario scenario_of(const Routine& routine, const Trial& trial) {
    return [=](Operands& operands) {
        WatchedStage stage(operands);
        stage.size = trial.size;
        stage.variant = trial.variant;
        stage.beta = trial.beta;
        const Case made = routine.make(stage);
        return Invocation{[=](magma_queue_t queue) {
                              gemmlib_queue_set_math(queue, trial.math);
                              made.run(queue);
                          },
                          [=] {
                              EXPECT_LT(made.error(), kThreshold)
                                  << trial.size.m << " x " << trial.size.n << " x " << trial.size.k;
                          }};
    };
}

// The first 24 are every side, triangle, operation and diagonal.
Variant variant_number(int i) {
    return {static_cast<Side>(i % 2),
            static_cast<Uplo>(i / 2 % 2),
            kOps[i % 3],
            kOps[i / 5 % 3],
            static_cast<Diag>(i / 4 % 2),
            i % 5 == 0,
            i % 7 < 3};
}

void every_variant(const Routine& routine) {
    constexpr std::array<GemmShape, 7> kSizes{
        {{33, 70, 9}, {1, 1, 1}, {67, 5, 0}, {0, 3, 2}, {131, 97, 40}, {2, 0, 5}, {9, 34, 65}}};
    for (int i = 0; i < 28; ++i) {
        SCOPED_TRACE(testing::Message() << "variant " << i);
        // Empty sizes come last, so that they take no variant's only turn.
        const GemmShape size =
            i < 24 ? kSizes[std::array{0, 6, 2, 0, 4}[i % 5]] : kSizes[1 + 2 * (i % 3)];
        expect_correct(scenario_of(routine, {size, variant_number(i),
                                             i % 4 == 3 ? std::optional(0.0) : std::nullopt}),
                       kLayouts[i / 3 % 3]);
    }
}

// Large enough for interior tiles, and for emulation with more than one tile of the guard.
void several_tiles(const Routine& routine) {
    for (const int i : {0, 2, 7, 17}) {
        SCOPED_TRACE(testing::Message() << "variant " << i);
        expect_correct(scenario_of(routine, {{530, 523, 140},
                                             variant_number(i),
                                             {},
                                             i % 2 == 0 ? GemmlibMathEmulated : GemmlibMathAuto}),
                       kLayouts[i % 3]);
    }
}

// Lengths around a block and a pass, in each pair of storages.
void every_storage(const Routine& routine, bool takes_sets) {
    for (int i = 0; i < 9; ++i) {
        SCOPED_TRACE(testing::Message() << "storages " << i);
        const auto storage = [](int place) {
            return static_cast<gemmlib_storage_t>(GemmlibStoreFp64 + place);
        };
        const Index n = std::array{takes_sets ? 300 : 7001, 1, 63, 0, 64, 129, 24, 771,
                                   takes_sets ? 70 : 6300}[i];
        expect_correct(
            scenario_of(routine, {{n, std::array{3, 17, 1}[i % 3], std::array{9, 2, 1, 4}[i % 4]},
                                  {.storages = {storage(i / 3), storage(i % 3)},
                                   .scalars_on_device = i % 2 == 0}}),
            kLayouts[(i + i / 3) % 3]);
    }
}

const bool added = [] {
    for (const auto& [name, routine] : blas_routines()) {
        add_contract(name, routine.waits ? Timing::waits : Timing::asynchronous,
                     scenario_of(routine, {{70, 67, 20}, variant_number(2)}));
        add_test("Blas/" + name, "EveryVariant", [&routine] { every_variant(routine); });
        add_test("Blas/" + name, "SeveralTiles", [&routine] { several_tiles(routine); });
    }
    for (const auto& [name, routine] : vector_routines()) {
        add_contract("fused_" + name, Timing::asynchronous,
                     scenario_of(routine, {{204, 3, 2},
                                           {.storages = {GemmlibStoreFp64, GemmlibStoreFixed16},
                                            .scalars_on_device = true}}));
        add_test("Vectors/" + name, "EveryStorage",
                 [&routine, takes_sets = name.find("multi") == 1] {
                     every_storage(routine, takes_sets);
                 });
    }
    return true;
}();

// A routine that never ran has left a wrong result, which every case's check must see.
TEST(Checkers, EveryCaseFailsARoutineThatDidNothing) {
    for (const Routines* routines : {&blas_routines(), &vector_routines()}) {
        for (const auto& [name, routine] : *routines) {
            Operands operands(Layout::exact);
            WatchedStage stage(operands);
            stage.size = {12, 7, 3};
            EXPECT_FALSE(routine.make(stage).error() < kThreshold) << name;
        }
    }
}

// With several squares on the diagonal, so that a tile has a stretch on each side of its own.
// False if no such shape takes the tile.
template <Scalar T>
bool try_mirrored_tile(int tile, Side side, bool is_aligned) {
    const auto shape = least_shape_where([&](GemmShape& size) {
        (side == Side::left ? size.n : size.m) -= 32;
        size.k = side == Side::left ? size.m : size.n;
        return size.k > 400 && plan_gemm(tiles_of("sm90").mirrored[kPrecision<T>], kArithmetic<T>,
                                         size, card(90), {.is_aligned = is_aligned})
                                       .tile == tile;
    });
    for (int i = 0; shape && on_gpu() && i < 2 + kIsComplex<T>; ++i) {
        const std::string name = kIsComplex<T> && i < 2 ? "hemm" : "symm";
        expect_correct(scenario_of(blas_routines().at(kLetter<T> + name),
                                   {*shape, {side, static_cast<Uplo>(i % 2)}}),
                       is_aligned ? Layout::padded : Layout::unaligned);
    }
    return shape.has_value();
}

TEST(Level3, EveryMirroredTile) {
    for_each_scalar([]<class T>(T) {
        for (int tile = 0; tile < std::ssize(tiles_of("sm90").mirrored[kPrecision<T>]); ++tile) {
            bool is_taken = false;
            for (int way = 0; way < 4; ++way)
                is_taken |= try_mirrored_tile<T>(tile, static_cast<Side>(way % 2), way < 2);
            EXPECT_TRUE(is_taken) << "tile " << tile << " of " << kLetter<T>;
        }
    });
}

TEST(Level3, TrianglesOnEveryTile) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    for_each_forced_tile([turn = 0](char letter) mutable {
        for (const char* name : {"syrk", "trmm"}) {
            expect_correct(scenario_of(blas_routines().at(letter + std::string(name)),
                                       {{333, 290, 150}, variant_number(turn++)}));
        }
    });
}

// Large enough to be read by tiles, with ragged ones at the edges.
TEST(Level2, LargeTriangles) {
    for (int i = 0;
         const char* name : {"ssymv", "dsymv", "chemv", "zhemv", "chemv", "ztrmv", "strmv"}) {
        const Index order = name[0] == 's' ? 3001 : name[0] == 'z' ? 1531 : 2141;
        expect_correct(
            scenario_of(blas_routines().at(name), {{order, order, order}, variant_number(i)}),
            kLayouts[i % 3]);
        ++i;
    }
}

TEST(Level3, StandsOnTheEmulatedProducts) {
    if (!has_tensor_cores()) GTEST_SKIP() << "needs tensor cores";
    for (const char* name : {"ssyrk", "zherk", "dtrsm", "chemm"}) {
        Operands operands(Layout::exact);
        const Invocation call = scenario_of(
            blas_routines().at(name), {{300, 300, 300}, {}, {}, GemmlibMathEmulated})(operands);
        const OwnedQueue queue;
        EXPECT_GT(count_paths(queue, [&] { call.run(queue); }).emulated, 0U) << name;
        call.check();
    }
}

}  // namespace
}  // namespace gemmlib::test
