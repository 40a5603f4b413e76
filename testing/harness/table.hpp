// A tester's output: a table on stdout, and the same rows in a CSV file.
#pragma once

#include <fstream>
#include <optional>

#include "testing/harness/options.hpp"

namespace gemmlib::test {

struct Times {
    double ours = 0;
    std::optional<double> peer;
};

struct Outcome {
    std::string variant;  // such as a pair of transposes
    GemmShape size;
    double work;  // flops
    double bytes;
    Times seconds;
    double error;
    std::optional<double> peer_error;
};

class Table {
public:
    Table(std::string tester, const Options& options);

    void name_peer(std::string peer) { peer_ = std::move(peer); }
    void add(const Outcome& outcome);

    [[nodiscard]] int failures() const { return failures_; }

private:
    static constexpr int kLettersWidth = 5;  // of a case that is a pair of transposes

    // Not before the first row, so that a tester that cannot start leaves an old CSV file alone.
    void begin(const Outcome& first);
    void print_row(bool is_heading, const std::vector<std::string>& cells) const;

    std::string tester_;
    const Options& options_;
    std::string peer_;
    std::ofstream csv_;
    bool shows_bytes_ = false;
    int case_width_ = kLettersWidth;
    int rows_ = 0;
    int failures_ = 0;
};

}  // namespace gemmlib::test
