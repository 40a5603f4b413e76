// How the best value of each tunable number is found.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "src/core/scalar.hpp"

namespace gemmlib::test {

using Values = std::map<std::string, double>;

struct Search {
    std::string name;
    // Leaves the winners set in the library, and returns them. Throws if one's result is wrong.
    std::function<Values()> run;
};

// Those of the current device's target, on matrices of up to this order.
std::vector<Search> searches(Index order);

}  // namespace gemmlib::test
