#include "src/dispatch/factor_planner.hpp"

#include <bit>

#include "src/core/settings.hpp"

namespace gemmlib {
namespace {

constexpr Index kNarrowest = 128;
constexpr Index kWidestNative = 2048;  // a cluster has a thread for each column of its panel
constexpr Index kSlabs = 8;            // the first one's upload and the last one's download show
constexpr Index kLeastSlab = 1024;
constexpr Index kTurns = 8;        // blocks for each of several devices, which evens out their work
constexpr Index kSpareShare = 20;  // one part in this many of the room is left to the products
// Out of core the room holds two slabs and two pieces. The last eighth is for what QR needs beside
// them, which is four panels and less than that again.
constexpr Index kSlabSixteenths = 6;
constexpr Index kPieceSixteenths = 1;
constexpr Index kPanelsInRoom = 64;
constexpr Index kLeastPanelsDown = 8;  // which keeps QR's block row small beside a slab

// Whole tiles, where there is room for any.
Index usable(Index width) {
    return width >= 128 ? width / 128 * 128 : std::max<Index>(width, 1);
}

}  // namespace

Index FactorPlan::width_with(Index columns_left) const {
    return std::clamp(
        static_cast<Index>(std::bit_floor<std::uint64_t>(columns_left / panels_ahead)), narrowest,
        widest);
}

bool is_below_crossover(const Target& target, int precision, Index order) {
    return order < settings().crossover.value_or(target.crossover[precision]);
}

FactorPlan plan_factorization(const Target& target, const FactorProblem& problem) {
    using Kind = FactorPlan::Kind;
    const auto [precision, rows, cols, site, has_cheap_panels, room, devices] = problem;
    const Index steps = std::min(rows, cols);
    if (site == PanelSite::by_table && target.max_capability == 0 &&
        is_below_crossover(target, precision, std::max(rows, cols)))
        return {.kind = Kind::host,
                .widest = steps,
                .narrowest = steps,
                .slab = cols,
                .looks_ahead = false};

    const bool is_native =
        site == PanelSite::by_table ? rows >= target.native_from : site == PanelSite::native;
    const auto forced = settings().block_size;
    Index widest = std::min(
        steps, forced.value_or((is_native ? target.native_block : target.hybrid_block)[precision]));
    if (is_native) widest = std::min(widest, kWidestNative);
    FactorPlan plan{is_native ? Kind::native : Kind::hybrid, widest,
                    is_native && !forced ? std::min(widest, kNarrowest) : widest, cols};
    // A wide panel makes its update efficient, but is itself the harder to hide. Complex updates
    // take longer, and so hide more.
    plan.panels_ahead = has_cheap_panels ? 4 : precision >= kPrecision<ComplexFloat> ? 8 : 16;
    plan.widest = plan.width_with(cols);
    if (const Index width =
            forced ? widest : std::min(plan.widest, usable(cols / devices / kTurns));
        devices > 1 && cols > std::max(width, plan.narrowest)) {
        plan.slab = plan.widest = plan.narrowest = std::max(width, plan.narrowest);
        plan.devices = std::min(devices, ceil_div(cols, plan.slab));
        return plan;
    }
    // A small matrix has no update that could hide a panel. Cholesky's leaves keep the whole card
    // busy, and halving leaves it the deepest products.
    if (is_native && !room && !forced &&
        (has_cheap_panels || std::max(rows, cols) <= 2 * kNarrowest))
        plan.widest = plan.narrowest = steps;
    plan.looks_ahead = cols > plan.widest;
    if (!room) return plan;

    // QR needs the most beside the matrix: four panels, two squares and a block row.
    const Index height = round_up(rows, 32);
    const Index columns_of_room = (*room - *room / kSpareShare) / height;
    const Index beside = (4 * height + cols + 2 * plan.widest) * plan.widest;
    if (cols + ceil_div(beside, height) <= columns_of_room) {
        const Index least = forced ? 4 * plan.widest : kLeastSlab;
        plan.slab = std::min(cols, std::max(least, usable(cols / kSlabs)));
    } else {
        plan.slab = std::min(cols, usable(columns_of_room * kSlabSixteenths / 16));
        plan.piece = usable(columns_of_room * kPieceSixteenths / 16);
        plan.widest =
            std::min(plan.widest,
                     usable(std::min(columns_of_room / kPanelsInRoom, rows / kLeastPanelsDown)));
        plan.narrowest = std::min(plan.narrowest, plan.widest);
        plan.looks_ahead = true;
    }
    return plan;
}

Index update_width(const Target& target, int precision) {
    return settings().block_size.value_or(std::min<Index>(target.native_block[precision], 1024));
}

Index plan_devices(const Target& target, Index devices, Index columns) {
    return std::clamp<Index>(columns / update_width(target, kPrecision<double>), 1, devices);
}

}  // namespace gemmlib
