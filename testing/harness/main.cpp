// Every tester in one program, which runs the one that it is named after.
#include <filesystem>
#include <iostream>
#include <iterator>
#include <sstream>

#include "testing/harness/sweep.hpp"
#include "testing/support/peers.hpp"

namespace gemmlib::test {
namespace {

constexpr int kFailed = 1;
constexpr int kCannotRun = 2;

using Words = std::vector<std::string>;

void start_library() {
    static const bool started = [] {
        // Failures become exceptions here, so the library need not print them.
        gemmlib_set_error_handler([](magma_int_t, const char*, void*) {}, nullptr);
        magma_init();
        throw_if_failed();
        magma_print_environment();
        if (on_gpu()) std::cout << "% peers: " << peer_versions() << '\n';
        return true;
    }();
    std::ignore = started;
}

int run_tester(const std::string& name, const Words& arguments) try {
    if (!testers().contains(name)) throw std::runtime_error("there is no such tester");
    std::optional<Options> options = parse_options(name, arguments);
    if (!options) return 0;
    start_library();
    Sweep sweep(name, std::move(*options));
    testers()[name](sweep);
    return sweep.failures() == 0 ? 0 : kFailed;
} catch (const std::bad_alloc&) {
    std::cerr << name << ": the matrices do not fit in host memory\n";
    return kCannotRun;
} catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    return kCannotRun;
}

// One command a line, in one process, since starting CUDA takes longer than most sweeps. An X after
// "testing_" stands for every precision that the tester has.
int run_script(std::istream& script) {
    int status = 0;
    for (std::string line; std::getline(script, line);) {
        std::istringstream split(line);
        const Words words(std::istream_iterator<std::string>(split), {});
        if (words.empty() || words[0].starts_with('#')) continue;
        Words names;
        for (const char letter :
             std::string_view(words[0].starts_with("testing_X") ? "sdcz" : "")) {
            std::string name = words[0];
            name[name.find('X')] = letter;
            if (testers().contains(name)) names.push_back(name);
        }
        for (const std::string& name : names.empty() ? Words{words[0]} : names) {
            status = std::max(status, run_tester(name, {words.begin() + 1, words.end()}));
        }
    }
    return status;
}

int run_as_sweep(const Words& arguments) {
    if (arguments == Words{"--make-links"}) {
        for (const auto& [name, tester] : testers()) {
            std::filesystem::remove(name);
            std::filesystem::create_symlink("sweep", name);
        }
        return 0;
    }
    if (arguments == Words{"--rows"}) {
        for (int i = 0; gemmlib_get_runnable_row(i) != nullptr; ++i)
            std::cout << gemmlib_get_runnable_row(i) << '\n';
        return gemmlib_last_error() == MAGMA_SUCCESS ? 0 : kCannotRun;
    }
    if (arguments == Words{"-"}) return run_script(std::cin);
    if (std::ifstream script(arguments.size() == 1 ? arguments[0] : ""); script)
        return run_script(script);
    std::cerr << "usage: sweep FILE     runs the tester commands in FILE, or on stdin for -\n"
                 "       sweep --rows   lists the targets that this machine can run\n";
    return kCannotRun;
}

}  // namespace
}  // namespace gemmlib::test

int main(int argc, char** argv) {
    const std::string name = std::filesystem::path(argv[0]).filename();
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    return name.ends_with("sweep") ? gemmlib::test::run_as_sweep(arguments)
                                   : gemmlib::test::run_tester(name, arguments);
}
