// A driver's case as a scenario of the contract.
#pragma once

#include "testing/drivers/driver.hpp"
#include "testing/unit/strategies.hpp"

namespace gemmlib::test {

class WatchedBench final : public Bench {
public:
    WatchedBench(Index m, Index n, Index right_hand_sides = 3) {
        size = {m, n, std::min(m, n) * 3 / 4};
        nrhs = right_hand_sides;
        jobs = {MagmaVec, MagmaVec, MagmaVec, MagmaSomeVec, MagmaSomeVec};
    }

    Operands* operands = nullptr;
    std::optional<magma_int_t> info = 0;  // that the driver must give; nothing for any

private:
    Held<char> place_bytes(std::optional<Memory> wanted, HostMatrix<const char> bytes,
                           Index element_bytes, Traffic traffic) override {
        const Memory memory = wanted.value_or(Memory::host);
        const DeviceMatrix<char> placed =
            operands->place_bytes(bytes, element_bytes, traffic >= Traffic::in_and_out, memory);
        return {placed.data, placed.rows, placed.cols, placed.ld, memory};
    }
};

inline bool is_single_precision(const std::string& name) {
    return name.front() == 's' || name.front() == 'c';
}

inline Timing timing_of(const Driver& driver, int version) {
    return version >= driver.traits.asynchronous_from ? Timing::asynchronous : Timing::waits;
}

inline WorkspaceIs workspace_of(const Driver& driver) {
    return driver.traits.can_fail ? WorkspaceIs::required : WorkspaceIs::optional;
}

// The first 16 are every pair of the SVD's jobs.
inline SpectralJobs spectral_variant(int i) {
    constexpr std::array kJobs{MagmaSomeVec, MagmaAllVec, MagmaOverwriteVec, MagmaNoVec};
    const auto job = [](bool is_wanted) { return is_wanted ? MagmaVec : MagmaNoVec; };
    SpectralJobs jobs{job(i % 5 != 4), job(i % 4 < 2),         job(i % 3 != 1),
                      kJobs[i % 4],    kJobs[(i + i / 4) % 4], 1 + i % 3};
    if (i % 7 % 3 == 1) jobs.bounds = {-0.7, 1.9};
    if (i % 7 % 3 == 2) jobs.first_and_last = {i, 5 * i};
    return jobs;
}

// The first 12 are every side, triangle and operation.
inline void take_variant(WatchedBench& bench, const Driver& driver, int i) {
    bench.variant = {static_cast<Side>(i / 2 % 2),
                     static_cast<Uplo>(i % 2),
                     kOps[i % 3],
                     kOps[i / 3 % 3],
                     static_cast<Diag>(i / 4 % 2),
                     false,
                     i % 3 == 1};
    bench.version = 1 + i / 2 % driver.versions;
    bench.seed = i + 1;
    bench.jobs = spectral_variant(i);
}

inline Scenario scenario_of(const Driver& driver, const std::string& name,
                            const WatchedBench& problem) {
    return [=](Operands& operands) {
        WatchedBench bench = problem;
        bench.operands = &operands;
        const DriverCase made = driver.make(bench);
        const auto info = std::make_shared<magma_int_t>(99);
        return Invocation{[=](magma_queue_t queue) { *info = made.run(queue); },
                          [=] {
                              SCOPED_TRACE(testing::Message()
                                           << name << " version " << problem.version << ", "
                                           << made.size.m << " x " << made.size.n << " x "
                                           << made.size.k << ", uplo " << problem.uplo_letter());
                              EXPECT_EQ(*info, problem.info.value_or(*info));
                              EXPECT_LT(made.error(*info), kThreshold);
                          }};
    };
}

inline Scenario scenario_of(const std::string& name, const WatchedBench& problem) {
    return scenario_of(drivers().at(name), name, problem);
}

}  // namespace gemmlib::test
