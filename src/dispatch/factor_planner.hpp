// How LU, Cholesky and QR divide a matrix.
#pragma once

#include <optional>

#include "src/ops/target.hpp"

namespace gemmlib {

// Where panels are factored. On the cpu target the table makes a small matrix one panel.
enum class PanelSite { by_table, hybrid, native };

struct FactorProblem {
    int precision;
    Index rows;
    Index cols;
    PanelSite site;
    bool has_cheap_panels;  // as Cholesky has, with no column to search or measure
    // For a matrix that must be brought to the device: the entries that there is room for.
    std::optional<Index> room = {};
    Index devices = 1;
};

struct FactorPlan {
    enum class Kind { host, hybrid, native };

    Kind kind;
    Index widest;     // panel
    Index narrowest;  // that they taper to, as less of an update is left to hide them
    // A host matrix comes in slabs of columns. If only two of them fit, the factored columns of the
    // others come again in pieces.
    Index slab;
    Index piece = 0;
    Index panels_ahead = 1;  // the columns left are at least this many times a panel's width
    Index devices = 1;       // if there are several, they take the slabs in turn, one panel each
    bool looks_ahead = true;
    bool may_wait = true;  // for the device, on the host

    [[nodiscard]] bool is_out_of_core() const { return piece > 0; }
    // What each of several devices needs for its own slabs.
    [[nodiscard]] Index columns_held(Index cols) const {
        return round_up(ceil_div(cols, devices), slab);
    }
    [[nodiscard]] Index width_with(Index columns_left) const;
};

bool is_below_crossover(const Target& target, int precision, Index order);

FactorPlan plan_factorization(const Target& target, const FactorProblem& problem);

// The width of the blocks of the drivers that have no panel to hide.
Index update_width(const Target& target, int precision);

// How many of the devices are worth giving a part of so many independent columns.
Index plan_devices(const Target& target, Index devices, Index columns);

}  // namespace gemmlib
