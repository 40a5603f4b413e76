#include "testing/harness/options.hpp"

#include <CLI/CLI.hpp>
#include <regex>

#include "src/core/error.hpp"
#include "testing/support/generate.hpp"

namespace gemmlib::test {
namespace {

// With 64-bit integers too, the product of two sizes must fit.
constexpr Index kLargestSize = std::min<Index>(std::numeric_limits<magma_int_t>::max(), 3e9);
constexpr Index kMostCases = 100'000;

// CLI11 would read -NT as -N T.
std::vector<std::string> with_long_flags(const std::vector<std::string>& arguments) {
    static const std::regex others("-(S[LR]|D[NU]|[JLR][NV])");
    static const std::regex transposes("-([NTC][NTC])");
    std::vector<std::string> rewritten;
    for (const std::string& argument : arguments) {
        if (std::regex_match(argument, others)) {
            rewritten.push_back("-" + argument);
            continue;
        }
        const bool matches = std::regex_match(argument, transposes);
        rewritten.push_back(matches             ? "--trans=" + argument.substr(1)
                            : argument == "-c2" ? "-c"
                                                : argument);
    }
    return rewritten;
}

// One dimension: a size, or start:end:step. A step of xF multiplies, and a step of 0 stays.
std::vector<Index> parse_range(const std::string& text) {
    static const std::regex form(R"((\d{1,10})(?::(\d{1,10})(?::(x?)(-?\d{1,10}))?)?)");
    std::smatch parts;
    if (!std::regex_match(text, parts, form))
        throw std::runtime_error("expected a size or start:end:step");
    const Index start = std::stoll(parts[1]);
    const Index end = parts[2].matched ? std::stoll(parts[2]) : start;
    const Index step = parts[4].matched ? std::stoll(parts[4]) : 1;
    const bool multiplies = parts[3] == "x";
    if (std::max({start, end, step}) > kLargestSize)
        throw std::runtime_error(concat("a size is over ", kLargestSize));
    if (start == end || step == 0) return {start};
    if (multiplies ? step < 2 || start == 0 || end < start : (end < start) != (step < 0)) {
        throw std::runtime_error("the step does not lead from the start to the end");
    }
    std::vector<Index> sizes;
    for (Index size = start; step > 0 ? size <= end : size >= end;
         size = multiplies ? size * step : size + step) {
        if (std::ssize(sizes) == kMostCases)
            throw std::runtime_error(concat("over ", kMostCases, " sizes"));
        sizes.push_back(size);
    }
    return sizes;
}

// M[,N[,K]]. A missing dimension repeats the one before it, and ranges advance together.
void add_sizes(const std::string& text, std::vector<GemmShape>& sizes) try {
    std::vector<std::vector<Index>> dimensions;
    std::istringstream fields(text + ",");
    for (std::string field; std::getline(fields, field, ',');)
        dimensions.push_back(parse_range(field));
    if (dimensions.size() > 3) throw std::runtime_error("expected at most M,N,K");
    dimensions.resize(3, std::vector(dimensions.back()));
    std::size_t count = 1;
    for (const auto& values : dimensions) {
        if (values.size() > 1) count = count == 1 ? values.size() : std::min(count, values.size());
    }
    for (std::size_t i = 0; i < count; ++i) {
        const auto at = [&](int d) { return dimensions[d][dimensions[d].size() == 1 ? 0 : i]; };
        sizes.push_back({at(0), at(1), at(2)});
    }
} catch (const std::runtime_error& error) {
    throw std::runtime_error(concat("-n ", text, ": ", error.what()));
}

void add_transposes(const std::string& text, std::vector<std::array<Op, 2>>& pairs) {
    const std::size_t known = pairs.size();
    for (int pair = 0; pair < 9; ++pair) {
        const std::string letters{"NTC"[pair / 3], "NTC"[pair % 3]};
        if (text == letters || text == "all")
            pairs.push_back({static_cast<Op>(pair / 3), static_cast<Op>(pair % 3)});
    }
    if (pairs.size() == known)
        throw std::runtime_error("--trans " + text + ": expected two of N, T and C, or all");
}

std::string matrix_help() {
    std::string help = "a Matrix Market file, or one of:";
    for (const auto& [name, kind] : kinds_by_name()) help += " " + name;
    return help;
}

void declare_problem(CLI::App& app, Options& o) {
    app.add_flag_callback("-L", [&] { o.uplo = Uplo::lower; }, "the lower triangle (the default)");
    app.add_flag_callback("-U", [&] { o.uplo = Uplo::upper; }, "the upper triangle");
    app.add_flag_callback("-T", [&] { o.op = Op::transpose; }, "transpose A");
    app.add_flag_callback("-C", [&] { o.op = Op::adjoint; }, "conjugate and transpose A");
    app.add_flag_callback(
        "--SL", [&] { o.side = Side::left; }, "or -SL: A is on the left (the default)");
    app.add_flag_callback("--SR", [&] { o.side = Side::right; }, "or -SR: A is on the right");
    app.add_flag_callback(
        "--DN", [&] { o.diag = Diag::non_unit; }, "or -DN: a stored diagonal (the default)");
    app.add_flag_callback("--DU", [&] { o.diag = Diag::unit; }, "or -DU: a unit diagonal");
    app.add_option("--megabytes", o.megabytes, "of each vector of a fused operation, in place of M")
        ->check(CLI::Range(1, 1'000'000));
    app.add_option("--only", o.only,
                   "a regular expression for the cases of the fused operations or of dslash");
    app.add_option("--lattice", o.lattice, "the extents X,Y,Z,T for dslash")->delimiter(',');
    app.add_option("--kl", o.kl, "diagonals of a band below the main one")
        ->check(CLI::Range(Index{0}, kLargestSize));
    app.add_option("--ku", o.ku, "and above it")->check(CLI::Range(Index{0}, kLargestSize));
    app.add_option("--nrhs", o.nrhs, "right-hand sides")->check(CLI::Range(Index{0}, kLargestSize));
    app.add_option_function<double>(
        "--alpha", [&](double value) { o.alpha = value; }, "a real alpha");
    app.add_option_function<double>("--beta", [&](double value) { o.beta = value; }, "a real beta");
    app.add_option("--matrix", o.matrix, matrix_help());
    app.add_option("--cond", o.condition,
                   "of conditioned and graded matrices; by default 1/sqrt(eps)")
        ->check(CLI::Range(1.0, 1e300));
    static const std::map<std::string, gemmlib_math_t> modes{{"auto", GemmlibMathAuto},
                                                             {"native", GemmlibMathNative},
                                                             {"emulated", GemmlibMathEmulated}};
    app.add_option_function<std::string>(
           "--math", [&](const std::string& name) { o.math = modes.at(name); },
           "the queue's arithmetic, in place of GEMMLIB_MATH")
        ->check(CLI::IsMember(modes));
    app.add_option("--seed", o.seed, "of the random matrices");
    app.add_option("--version", o.version,
                   "of BLAS, 1: magmablas_, our kernels; 2: magma_, which may take cuBLAS. "
                   "docs/testing.md lists the drivers'")
        ->check(CLI::Range(1, 5));
    app.add_option("--ngpu", o.gpus, "call the routine's _m form with this many devices")
        ->check(CLI::Range(1, MagmaMaxGPUs));
    app.add_option("--batch", o.batch, "members of a batch")
        ->check(CLI::Range(Index{0}, kLargestSize));
    app.add_flag("--pinned", o.pinned, "a driver's host matrices are in pinned memory");
    app.add_option_function<double>(
           "--workspace", [&](double megabytes) { o.workspace_bytes = 1e6 * megabytes; },
           "the megabytes of device memory that a driver may take")
        ->check(CLI::Range(0.0, 1e9));
}

void declare_jobs(CLI::App& app, SpectralJobs& jobs) {
    const auto add_flags = [&](const std::string& letter, magma_vec_t& job,
                               const std::string& what) {
        app.add_flag_callback(
            "--" + letter + "V", [&] { job = MagmaVec; }, "or -" + letter + "V: " + what);
        app.add_flag_callback(
            "--" + letter + "N", [&] { job = MagmaNoVec; },
            "or -" + letter + "N: none (the default)");
    };
    add_flags("J", jobs.vectors, "the eigenvectors of a Hermitian matrix");
    add_flags("L", jobs.left, "the left eigenvectors of a general one");
    add_flags("R", jobs.right, "its right eigenvectors");
    static const std::map<std::string, magma_vec_t> letters{
        {"n", MagmaNoVec}, {"s", MagmaSomeVec}, {"o", MagmaOverwriteVec}, {"a", MagmaAllVec}};
    const auto add_job = [&](const char* name, magma_vec_t& job, const char* help) {
        app.add_option_function<std::string>(
               name, [&](const std::string& letter) { job = letters.at(letter); }, help)
            ->transform(CLI::IsMember(letters, CLI::ignore_case));
    };
    add_job("--jobu", jobs.u,
            "left singular vectors: none, some, over A, or all; gesdd's only job");
    add_job("--jobv", jobs.v, "right singular vectors");
    app.add_option("--itype", jobs.type, "of a generalized problem")->check(CLI::Range(1, 3));
    CLI::Option* const fraction = app.add_option_function<double>(
                                         "--fraction", [&](double share) { jobs.fraction = share; },
                                         "of the eigenvalues, from the least")
                                      ->check(CLI::Range(0.0, 1.0));
    CLI::Option* const places =
        app.add_option_function<std::array<Index, 2>>(
               "--irange", [&](const auto& given) { jobs.first_and_last = given; },
               "IL,IU: the first and last eigenvalue; gehrd's ilo and ihi")
            ->delimiter(',')
            ->check(CLI::PositiveNumber)
            ->excludes(fraction);
    app.add_option_function<std::array<double, 2>>(
           "--vrange", [&](const auto& given) { jobs.bounds = given; },
           "VL,VU: the eigenvalues above VL and up to VU")
        ->delimiter(',')
        ->excludes(fraction, places);
}

void declare_measurement(CLI::App& app, Options& o) {
    static const std::map<std::string, Peer> peers{{"vendor", Peer::vendor},
                                                   {"cpu", Peer::cpu},
                                                   {"magma", Peer::magma},
                                                   {"native", Peer::native},
                                                   {"none", Peer::none}};
    app.add_flag("-c,--check,!--nocheck", o.check_all,
                 "check the whole result, not a sample of it");
    app.add_option("--tol", o.tolerance, "the threshold on the error")
        ->check(CLI::NonNegativeNumber);
    app.add_flag_callback("-l,--lapack", [&] { o.peer = Peer::cpu; }, "the same as --peer cpu");
    app.add_option_function<std::string>(
           "--peer", [&](const std::string& name) { o.peer = peers.at(name); },
           "what to time beside us; vendor is cuBLAS or cuSOLVER, and native is us without "
           "emulation")
        ->check(CLI::IsMember(peers));
    app.add_option("--magma-library", o.magma_library, "the shared library for --peer magma")
        ->check(CLI::ExistingFile);
    app.add_flag("--peer-error", o.peer_error, "show the peer's error too");
    app.add_option("--niter", o.iterations, "rows for each case")->check(CLI::PositiveNumber);
    app.add_option("--runs", o.runs, "timings behind each row, which shows their median")
        ->check(CLI::PositiveNumber);
    app.add_flag("--warmup,!--nowarmup", o.warm_up, "an untimed call first (the default)");
    app.add_flag("--trace", o.trace,
                 "show the tiles that were emulated, and the time of each of a driver's stages");
    app.add_option("--dev", o.device, "the device");
    app.add_option("--csv", o.csv, "write the rows to this file too");
}

}  // namespace

std::optional<Options> parse_options(const std::string& tester,
                                     const std::vector<std::string>& arguments) {
    Options options;
    std::vector<std::string> sizes;
    std::vector<std::string> transposes;
    CLI::App app("Times a routine beside a peer and checks its result.", tester);
    app.add_option("-n,-N,--range", sizes,
                   "M[,N[,K]], each a size or start:end:step; may be repeated")
        ->allow_extra_args(false);
    app.add_option("--trans", transposes,
                   "a pair such as NT, also written -NT, or all; may be repeated")
        ->allow_extra_args(false);
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    declare_problem(app, options);
    declare_jobs(app, options.jobs);
    declare_measurement(app, options);
    try {
        std::vector<std::string> reversed = with_long_flags(arguments);
        std::ranges::reverse(reversed);
        app.parse(reversed);
    } catch (const CLI::CallForHelp&) {
        std::cout << app.help();
        return std::nullopt;
    }

    if (sizes.empty()) sizes = {"1088:10304:1024"};
    for (const std::string& text : sizes) add_sizes(text, options.sizes);
    for (const std::string& text : transposes) add_transposes(text, options.transposes);
    if (transposes.empty()) options.transposes = {{options.op, Op::none}};
    if (options.peer_error && options.peer == Peer::cpu) {
        throw std::runtime_error("--peer-error needs a peer on the GPU");
    }
    if ((options.peer == Peer::magma) == options.magma_library.empty()) {
        throw std::runtime_error("--peer magma and --magma-library go together");
    }
    return options;
}

}  // namespace gemmlib::test
