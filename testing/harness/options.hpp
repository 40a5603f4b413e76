// A tester's command line.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "gemmlib/types.h"
#include "src/ops/gemm/gemm.hpp"
#include "testing/drivers/spectral_jobs.hpp"

namespace gemmlib::test {

enum class Peer { vendor, cpu, magma, native, none };

struct Options {
    std::vector<GemmShape> sizes;
    std::vector<std::array<Op, 2>> transposes;
    Op op = Op::none;
    Uplo uplo = Uplo::lower;
    Side side = Side::left;
    Diag diag = Diag::non_unit;
    SpectralJobs jobs;
    Index megabytes = 0;
    std::array<int, 4> lattice{4, 6, 2, 8};
    std::string only;
    bool check_all = false;
    int iterations = 1;
    int runs = 3;
    bool warm_up = true;
    Index nrhs = 1;
    Index kl = 1;
    Index ku = 1;
    double tolerance = 30;
    int device = 0;
    int gpus = 0;
    std::optional<double> alpha;
    std::optional<double> beta;
    std::string matrix = "random";
    double condition = 0;
    std::uint64_t seed = 1;
    Peer peer = Peer::vendor;
    std::string magma_library;
    bool peer_error = false;
    bool trace = false;
    int version = 1;
    Index batch = 300;
    bool pinned = false;
    std::optional<double> workspace_bytes;
    std::optional<gemmlib_math_t> math;
    std::string csv;
};

// Returns nothing after --help. Throws for a bad command line.
std::optional<Options> parse_options(const std::string& tester,
                                     const std::vector<std::string>& arguments);

}  // namespace gemmlib::test
