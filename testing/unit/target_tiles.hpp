// The tiles that each GPU target ends up with, for tests of the planners in a build without
// kernels, and ways to have one of them taken.
#pragma once

#include <map>
#include <random>

#include "kernels/generic/gemm/tiles.hpp"
#include "kernels/sm80/tiles.hpp"
#include "kernels/sm90/tiles.hpp"
#include "src/ops/gemm/gemm.hpp"
#include "src/ops/target.hpp"
#include "testing/unit/contract.hpp"

namespace gemmlib::test {

struct TargetTiles {
    PerPrecision<std::span<const GemmTile>> gemm;
    PerPrecision<std::span<const GemmTile>> batch;
    PerPrecision<std::span<const GemmTile>> widened = {};
    PerPrecision<std::span<const GemmTile>> mirrored = {};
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
          {sm90::kBatchS, sm90::kBatchD, sm90::kBatchC, sm90::kBatchZ},
          {sm90::kWidenedS, {}, sm90::kWidenedC, {}},
          {sm90::kMirroredS, sm90::kMirroredD, sm90::kMirroredC, sm90::kMirroredZ}}}};
    return all.at(target);
}

// Calls run(its precision's letter) while each tunable tile in turn seems by far the fastest.
template <class Run>
void for_each_forced_tile(Run run) {
    for (int i = 0; const char* name = gemmlib_get_tunable_name(i); ++i) {
        const std::string tile = name;
        if (tile.find("gemm_speed") != 1) continue;
        SCOPED_TRACE(tile);
        const double speed = gemmlib_get_tunable(name);
        gemmlib_set_tunable(name, 100);
        run(tile[0]);
        gemmlib_set_tunable(tile.c_str(), speed);
    }
}

// Among many random shapes with odd sides, the least work for which wanted(shape) holds. It may
// change the shape.
template <class Wanted>
std::optional<GemmShape> least_shape_where(Wanted wanted) {
    std::mt19937 random(5);
    const auto side = [&] { return static_cast<Index>(37 + random() % (32U << random() % 8)) | 1; };
    const auto work = [](GemmShape shape) { return shape.m * shape.n * shape.k; };
    std::optional<GemmShape> least;
    for (int trial = 0; trial < 4000; ++trial) {
        GemmShape shape{side(), side(), side()};
        if (wanted(shape) && (!least || work(shape) < work(*least))) least = shape;
    }
    return least;
}

}  // namespace gemmlib::test
