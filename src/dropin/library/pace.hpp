// Chooses the lines of a transposition that are shared among threads. Where other processes keep
// the cores busy, each shared line may wait a whole time slice for one of its threads. So lines are
// shared only while that has saved time over the pace that the caller had alone.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <utility>

namespace gemmlib::dropin {

class Pace {
public:
    using Clock = std::chrono::steady_clock;

    // For each line in turn, as it starts.
    bool shares_line(Clock::time_point now) {
        const Clock::duration of_last = now - std::exchange(last_start_, now);
        const std::size_t line = lines_++;
        if (line > 0 && line <= kAlone) alone_[line - 1] = of_last;
        if (line < kAlone) return false;
        if (line == kAlone) std::ranges::sort(alone_);
        // The first shared line also starts the threads, so its time does not count.
        if (line <= kAlone + 1) return true;
        // The median is safe from a stall, but leaves out page faults, which can double the mean.
        // An eighth of the time spent alone pays for another try.
        saved_ += has_saved() ? 2 * alone_[kAlone / 2] - of_last : of_last / 8;
        return has_saved();
    }

private:
    // LAPACK's own copies of rows come a few at a time, between calls that need the threads.
    static constexpr std::size_t kAlone = 16;

    [[nodiscard]] bool has_saved() const { return saved_ > Clock::duration::zero(); }

    std::size_t lines_ = 0;
    std::array<Clock::duration, kAlone> alone_{};
    Clock::time_point last_start_;
    Clock::duration saved_ = std::chrono::milliseconds(2);
};

}  // namespace gemmlib::dropin
