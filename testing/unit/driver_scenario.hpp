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
    }

    Operands* operands = nullptr;
    std::optional<magma_int_t> info = 0;  // that the driver must give; nothing for any

private:
    Held<char> place_bytes(std::optional<Memory> wanted, HostMatrix<const char> bytes,
                           Index element_bytes, bool is_output) override {
        const Memory memory = wanted.value_or(Memory::host);
        const DeviceMatrix<char> placed =
            operands->place_bytes(bytes, element_bytes, is_output, memory);
        return {placed.data, placed.rows, placed.cols, placed.ld, memory};
    }
};

inline Scenario scenario_of(const std::string& name, const WatchedBench& problem) {
    return [=](Operands& operands) {
        WatchedBench bench = problem;
        bench.operands = &operands;
        const DriverCase made = drivers().at(name).make(bench);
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

}  // namespace gemmlib::test
