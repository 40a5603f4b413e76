// Which lines of a transposition the drop-in library shares among threads, on a made-up clock.
#include "src/dropin/library/pace.hpp"

#include <gtest/gtest.h>

namespace gemmlib::test {
namespace {

using namespace std::chrono_literals;
using Duration = dropin::Pace::Clock::duration;

constexpr int kLines = 4000;
constexpr Duration kAlone = 40us;

struct Outcome {
    int shared = 0;
    Duration time{};
};

Outcome transpose(const auto& time_of_line) {
    dropin::Pace pace;
    Outcome outcome;
    for (int line = 0; line < kLines; ++line) {
        const bool is_shared = pace.shares_line(dropin::Pace::Clock::time_point(outcome.time));
        outcome.shared += is_shared ? 1 : 0;
        outcome.time += time_of_line(line, is_shared);
    }
    return outcome;
}

TEST(Pace, IdleCoresKeepTheLinesThoughTheirThreadsStartSlowly) {
    const Outcome outcome = transpose([](int line, bool is_shared) -> Duration {
        if (!is_shared) return kAlone;
        return line == 16 ? 300ms : kAlone / 4;
    });
    EXPECT_EQ(outcome.shared, kLines - 16);
}

TEST(Pace, BusyCoresCostLittleThoughAnEarlyLineWasSlow) {
    const Outcome outcome = transpose(
        [](int line, bool is_shared) -> Duration { return is_shared || line == 3 ? 4ms : kAlone; });
    EXPECT_LT(outcome.time, kLines * kAlone * 9 / 8 + 15ms);
}

TEST(Pace, TheThreadsComeBackAfterOneStall) {
    const Outcome outcome = transpose([](int line, bool is_shared) -> Duration {
        if (!is_shared) return kAlone;
        return line == 20 ? 5ms : kAlone / 4;
    });
    EXPECT_LT(outcome.shared, kLines - 100);
    EXPECT_GT(outcome.shared, kLines * 3 / 4);
}

}  // namespace
}  // namespace gemmlib::test
