// gemmlib-tune: times the candidates for each tunable number on this card, and writes the winners.
#include <CLI/CLI.hpp>
#include <filesystem>
#include <iostream>

#include "src/dispatch/tuning_file.hpp"
#include "testing/support/device.hpp"
#include "testing/tuner/searches.hpp"

namespace gemmlib::test {
namespace {

void show_progress(std::size_t done, std::size_t total, const std::string& name) {
    constexpr std::size_t kWidth = 30;
    const std::size_t filled = kWidth * done / total;
    std::cerr << "\r[" << std::string(filled, '#') << std::string(kWidth - filled, '.') << "] "
              << done << '/' << total << ' ' << std::left << std::setw(24) << name
              << (done == total ? "\n" : "") << std::flush;
}

// Other cards' and targets' entries are kept, so a file that cannot be read is never replaced.
nlohmann::json existing_file(const std::string& path) try {
    if (!std::filesystem::exists(path))
        return {{"version", kTuningVersion}, {"gpus", nlohmann::json::object()}};
    return read_tuning_file(path);
} catch (const std::exception& error) {
    throw std::runtime_error(concat(path, " is left as it is: ", error.what()));
}

void tune(const std::string& given_path, const std::string& only, Index order) {
    const std::filesystem::path path = std::filesystem::weakly_canonical(given_path);
    const std::string draft = concat(path.string(), '.', getpid(), ".tmp");
    existing_file(path);
    if (access(std::filesystem::absolute(path).parent_path().c_str(), W_OK) != 0)
        throw std::runtime_error("cannot write " + given_path);

    gemmlib_set_error_handler([](magma_int_t, const char*, void*) {}, nullptr);
    magma_init();
    throw_if_failed();
    std::vector<Search> chosen = searches(order);
    std::erase_if(
        chosen, [&](const Search& search) { return search.name.find(only) == std::string::npos; });
    if (chosen.empty())
        throw std::runtime_error("no tunable number has '" + only + "' in its name");

    Values winners;
    for (std::size_t done = 0; const Search& search : chosen) {
        show_progress(done++, chosen.size(), search.name);
        winners.merge(search.run());
    }
    show_progress(chosen.size(), chosen.size(), "");

    nlohmann::json file = existing_file(path);
    for (const auto& [name, value] : winners) {
        file[tuning_entry(gemmlib_get_device_name(), gemmlib_get_row()) / name] = value;
        std::cout << name << ' ' << value << '\n';
    }
    if (!(std::ofstream(draft) << file.dump(2) << '\n' << std::flush))
        throw std::runtime_error("cannot write " + draft);
    std::filesystem::rename(draft, path);
}

}  // namespace
}  // namespace gemmlib::test

int main(int argc, char** argv) try {
    std::string path;
    std::string only;
    gemmlib::Index order = 6144;
    CLI::App app("Tunes gemmlib for the current GPU. Set GEMMLIB_TUNING to the file to use it.");
    app.add_option("file", path, "the tuning file to write or update")->required();
    app.add_option("--only", only, "tune just the numbers with this in their names");
    app.add_option("-n", order, "the order of the largest matrices that are timed")
        ->check(CLI::Range(64, 65536))
        ->capture_default_str();
    CLI11_PARSE(app, argc, argv);
    gemmlib::test::tune(path, only, order);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "gemmlib-tune: " << error.what() << '\n';
    return 1;
}
