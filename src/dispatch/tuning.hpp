// The numbers of a device's target that may be tuned, and the file that stores them.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "src/runtime/device.hpp"

namespace gemmlib {

struct Tunable {
    std::string name;
    std::variant<double*, Index*> place;
    double least;
    double most;

    [[nodiscard]] double value() const;
    // Throws, with the cause, for a value that the device cannot run.
    void set(double value) const;
};

std::vector<Tunable> tunables_of(Device& device);

// Throws if the device's target has none of that name.
Tunable find_tunable(Device& device, std::string_view name);

// Applies the device's entry in the file that GEMMLIB_TUNING names. What is wrong with the file is
// printed, and leaves the target as it was built.
void apply_tuning_file(Device& device);

}  // namespace gemmlib
