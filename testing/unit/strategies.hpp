// Steers the drivers, whatever the table would pick.
#pragma once

#include <deque>

#include "testing/unit/contract.hpp"

namespace gemmlib::test {

// Changes tunable numbers while it lives.
class Tuned {
public:
    Tuned(const std::string& name, double value)
        : name_(name), before_(gemmlib_get_tunable(name.c_str())) {
        gemmlib_set_tunable(name.c_str(), value);
    }
    Tuned(const Tuned&) = delete;
    Tuned& operator=(const Tuned&) = delete;
    ~Tuned() { gemmlib_set_tunable(name_.c_str(), before_); }

private:
    std::string name_;
    double before_;
};

// With no crossover, and panels on the GPU or on the CPU. The latter also leaves eigenvalues and
// singular values to the table.
inline void with_strategy(bool is_native, const std::function<void()>& body) {
    SCOPED_TRACE(is_native ? "native" : "hybrid");
    std::deque<Tuned> tuned;
    tuned.emplace_back("native_from", is_native ? 0 : 0x1p50);
    for (const std::string letter : {"s", "d", "c", "z"}) {
        tuned.emplace_back(letter + "getrf_crossover", 0);
        if (is_native) tuned.emplace_back(letter + "spectral_crossover", 0);
    }
    body();
}

inline void with_each_strategy(const std::function<void()>& body) {
    for (const bool is_native : {false, true}) with_strategy(is_native, body);
}

}  // namespace gemmlib::test
