// What an eigenvalue or singular value driver is asked for.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "gemmlib/types.h"
#include "src/core/matrix.hpp"

namespace gemmlib::test {

struct SpectralJobs {
    magma_vec_t vectors = MagmaNoVec;
    magma_vec_t left = MagmaNoVec;
    magma_vec_t right = MagmaNoVec;
    magma_vec_t u = MagmaNoVec;
    magma_vec_t v = MagmaNoVec;
    int type = 1;

    // A range, by at most one of these.
    std::optional<double> fraction = {};
    std::optional<std::array<Index, 2>> first_and_last = {};  // from 1
    std::optional<std::array<double, 2>> bounds = {};

    [[nodiscard]] magma_range_t range() const {
        return bounds ? MagmaRangeV : fraction || first_and_last ? MagmaRangeI : MagmaRangeAll;
    }

    // Cut to fit the order.
    [[nodiscard]] Range places(Index n) const {
        const auto share = static_cast<Index>(fraction.value_or(1) * static_cast<double>(n));
        const auto [first, last] = first_and_last.value_or(std::array<Index, 2>{1, share});
        const Index begin = std::max<Index>(std::min(first, n) - 1, 0);
        return {begin, std::min(std::max(last, begin + 1), n)};
    }
};

}  // namespace gemmlib::test
