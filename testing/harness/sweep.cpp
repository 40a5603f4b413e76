#include "testing/harness/sweep.hpp"

#include <filesystem>
#include <regex>

#include "testing/harness/trace.hpp"
#include "testing/support/matrix_market.hpp"

namespace gemmlib::test {
namespace {

// Long enough for the clocks to settle, and for a launch's latency not to count.
constexpr double kLeastTiming = 0.01;
constexpr int kMostRepeats = 200;

Options on_its_device(Options options) {
    magma_setdevice(options.device);
    throw_if_failed();
    return options;
}

double seconds_for(const Trial& trial, const Action& action, int repeats, magma_queue_t queue) {
    trial.reset();
    const double start = magma_sync_wtime(queue);
    for (int i = 0; i < repeats; ++i) action();
    const double seconds = (magma_sync_wtime(queue) - start) / repeats;
    throw_if_failed();
    return seconds;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// The sides take turns, since a card at its power limit favours whichever runs first. Ours is last,
// so the result that is left to check is one that was timed.
Times time_both(const Trial& trial, const Options& options, magma_queue_t queue) {
    const std::array<const Action*, 2> sides{&trial.peer, &trial.ours};
    int repeats = 1;
    for (const Action* side : sides) {
        if (*side && options.warm_up) seconds_for(trial, *side, 1, queue);
    }
    if (options.warm_up && trial.repeatable) {
        const double once = seconds_for(trial, trial.ours, 1, queue);
        repeats = static_cast<int>(std::clamp<double>(kLeastTiming / once, 1, kMostRepeats));
    }
    std::array<std::vector<double>, 2> seconds;
    for (int left = options.runs - 1; left >= 0; --left) {
        for (const int side : {left % 2, 1 - left % 2}) {
            if (*sides[side])
                seconds[side].push_back(seconds_for(trial, *sides[side], repeats, queue));
        }
    }
    if (repeats > 1) seconds_for(trial, trial.ours, 1, queue);
    return {median(seconds[1]), trial.peer ? std::optional(median(seconds[0])) : std::nullopt};
}

}  // namespace

std::map<std::string, Tester>& testers() {
    static std::map<std::string, Tester> all;
    return all;
}

Sweep::Sweep(const std::string& tester, Options given)
    : options(on_its_device(std::move(given))), table_(tester, options) {
    if (options.math) gemmlib_queue_set_math(queue, *options.math);
    const auto& kinds = kinds_by_name();
    if (kinds.contains(options.matrix)) {
        kind_ = kinds.at(options.matrix);
    } else if (!std::filesystem::exists(options.matrix)) {
        std::string names;
        for (const auto& [name, kind] : kinds) names += " " + name;
        throw std::runtime_error("--matrix " + options.matrix +
                                 " is neither a file nor one of:" + names);
    }
    std::error_code no_such_file;
    if (std::filesystem::equivalent(options.matrix, options.csv, no_such_file)) {
        throw std::runtime_error("--csv would overwrite the matrix " + options.matrix);
    }
}

Peer Sweep::begin(const char* vendor, std::initializer_list<Peer> others) {
    const bool is_other = options.peer != Peer::vendor && options.peer != Peer::none;
    if (is_other && std::ranges::count(others, options.peer) == 0)
        throw std::runtime_error("this tester has no such peer");
    if (options.version > 2 && std::ranges::count(others, Peer::magma) == 0)
        throw std::runtime_error("--version goes up to 2 here");
    if (options.peer == Peer::magma && !on_gpu())
        throw std::runtime_error("--peer magma needs a GPU");
    const Peer peer = options.peer == Peer::vendor && !on_gpu() ? Peer::none : options.peer;
    table_.name_peer(std::array{vendor, "CPU", "MAGMA", "native", "peer"}[static_cast<int>(peer)]);
    return peer;
}

template <Scalar T>
void Sweep::for_each_matrix(const std::function<std::array<Index, 2>(GemmShape)>& stored_shape,
                            const std::function<void(GemmShape, const Dense<T>&)>& visit) const {
    if (!kind_) {
        std::ifstream file(options.matrix);
        return visit(options.sizes.front(), read_matrix_market<T>(file, options.matrix));
    }
    for (const GemmShape size : options.sizes) {
        const auto [rows, cols] = stored_shape(size);
        visit(size, companion<T>(rows, cols, 0));
    }
}

Kind Sweep::kind() const {
    if (!kind_) throw std::runtime_error("this tester takes a kind of matrix, not a file");
    return *kind_;
}

bool Sweep::selects(const std::string& label) const {
    return std::regex_search(label, std::regex(options.only));
}

void Sweep::run(const Trial& trial) {
    for (int iteration = 0; iteration < options.iterations; ++iteration) {
        Outcome outcome{
            trial.variant, trial.size, trial.work, trial.bytes, time_both(trial, options, queue),
            trial.error(), {}};
        if (options.peer_error && trial.peer) {
            seconds_for(trial, trial.peer, 1, queue);
            outcome.peer_error = trial.error();
        }
        table_.add(outcome);
        if (options.trace) print_trace(queue, [&] { seconds_for(trial, trial.ours, 1, queue); });
    }
}

#define INSTANTIATE(T)                                                                           \
    template void Sweep::for_each_matrix(const std::function<std::array<Index, 2>(GemmShape)>&,  \
                                         const std::function<void(GemmShape, const Dense<T>&)>&) \
        const;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
