#include "src/dispatch/tuning.hpp"

#include <cstdio>

#include "src/core/settings.hpp"
#include "src/dispatch/tuning_file.hpp"

namespace gemmlib {
namespace {

std::span<GemmTile> gemm_tiles(KernelSet& set, int precision) {
    return std::apply(
        [&](auto&... typed) { return std::array{std::span(typed.gemm.tiles)...}[precision]; },
        set.typed);
}

}  // namespace

double Tunable::value() const {
    return std::visit([](const auto* number) { return static_cast<double>(*number); }, place);
}

void Tunable::set(double value) const {
    const bool needs_integer = std::holds_alternative<Index*>(place);
    const bool fits =
        value >= least && value <= most && (!needs_integer || value == std::trunc(value));
    if (!fits)
        throw Error(MAGMA_ERR_ILLEGAL_VALUE, name, " is ", value, "; it must be ",
                    needs_integer ? "an integer " : "", "from ", least, " to ", most);
    std::visit([&]<class Number>(Number* number) { *number = static_cast<Number>(value); }, place);
}

std::vector<Tunable> tunables_of(Device& device) {
    Target& target = device.target;
    std::vector<Tunable> all;
    for (int precision = 0; precision < 4; ++precision) {
        const char letter = "sdcz"[precision];
        for (GemmTile& tile : gemm_tiles(device.kernels, precision)) {
            std::string name = concat(letter, "gemm_speed_", tile.m, "x", tile.n);
            if (std::ranges::count(all, name, &Tunable::name) > 0) name += concat("x", tile.k);
            all.push_back({name, &tile.speed, 1e-6, 100});
        }
        all.push_back({concat(letter, "getrf_block"), &target.hybrid_block[precision], 1, 4096});
        all.push_back({concat(letter, "native_block"), &target.native_block[precision], 1, 4096});
        all.push_back({concat(letter, "getrf_crossover"), &target.crossover[precision], 0,
                       kLargestCrossover});
        all.push_back({concat(letter, "spectral_crossover"), &target.spectral_crossover[precision],
                       0, kLargestCrossover});
    }
    all.push_back({"native_from", &target.native_from, 0, 0x1p50});
    if (device.info.capability == 0) return all;
    all.push_back({"reduction_waves", &target.reduction_waves, 1, 256});
    all.push_back({"matvec_width", &target.matvec_width, 32, 65536});
    all.push_back({"dslash_warps", &target.dslash_warps, 1, 8});
    return all;
}

Tunable find_tunable(Device& device, std::string_view name) {
    for (const Tunable& tunable : tunables_of(device)) {
        if (tunable.name == name) return tunable;
    }
    throw Error(MAGMA_ERR_NOT_FOUND, "the ", device.target.name, " target has no ", name);
}

void apply_tuning_file(Device& device) {
    const std::string& path = settings().tuning_file;
    if (path.empty()) return;
    const std::vector<Tunable> tunables = tunables_of(device);
    std::vector<double> built_in(tunables.size());
    std::ranges::transform(tunables, built_in.begin(), &Tunable::value);
    try {
        const nlohmann::json file = read_tuning_file(path);
        const auto entry = tuning_entry(device.info.name, device.target.name);
        if (!file.contains(entry))
            throw std::runtime_error(concat("it has no entry for ", device.info.name, " on the ",
                                            device.target.name, " target"));
        for (const auto& [name, value] : file.at(entry).get<std::map<std::string, double>>())
            find_tunable(device, name).set(value);
    } catch (const std::exception& error) {
        for (std::size_t i = 0; i < tunables.size(); ++i) tunables[i].set(built_in[i]);
        std::fprintf(stderr, "gemmlib warning: GEMMLIB_TUNING=%s is not used: %s\n", path.c_str(),
                     error.what());
    }
}

}  // namespace gemmlib
