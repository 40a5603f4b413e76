// The tiles that each GPU target ends up with, for tests of the planners in a build without
// kernels.
#pragma once

#include <map>

#include "kernels/generic/gemm/tiles.hpp"
#include "kernels/sm80/tiles.hpp"
#include "kernels/sm90/tiles.hpp"
#include "src/ops/target.hpp"

namespace gemmlib::test {

struct TargetTiles {
    PerPrecision<std::span<const GemmTile>> gemm;
    PerPrecision<std::span<const GemmTile>> batch;
};

inline const TargetTiles& tiles_of(std::string_view target) {
    static const TargetTiles portable{
        {generic::kTilesS, generic::kTilesD, generic::kTilesC, generic::kTilesZ},
        {generic::kBatchS, generic::kBatchD, generic::kBatchC, generic::kBatchZ}};
    static const std::map<std::string_view, TargetTiles> all{
        {"cpu", {}},
        {"generic", portable},
        {"sm75", portable},
        {"sm80",
         {{sm80::kTilesS, sm80::kTilesD, sm80::kTilesC, sm80::kTilesZ},
          {sm80::kBatchS, sm80::kBatchD, sm80::kBatchC, sm80::kBatchZ}}},
        {"sm90",
         {{sm80::kTilesS, sm90::kTilesD, sm80::kTilesC, sm90::kTilesZ},
          {sm90::kBatchS, sm90::kBatchD, sm90::kBatchC, sm90::kBatchZ}}}};
    return all.at(target);
}

}  // namespace gemmlib::test
