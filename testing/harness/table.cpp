#include "testing/harness/table.hpp"

#include <cstdio>
#include <iomanip>

#include "gemmlib.h"
#include "src/core/error.hpp"

namespace gemmlib::test {
namespace {

std::string number(const char* format, std::optional<double> value) {
    std::array<char, 400> text{};
    if (value) std::snprintf(text.data(), text.size(), format, *value);
    return text.data();
}

// A spreadsheet takes a cell for a formula, a number or a date unless it starts like a word or a
// path. "./" makes it a path, and names the same file.
std::string as_text_cell(const std::string& name) {
    const bool is_plain = name.starts_with('/') || name.starts_with("./") ||
                          name.starts_with("../") ||
                          std::isalpha(static_cast<unsigned char>(name.front())) != 0;
    return concat(std::quoted(is_plain ? name : "./" + name, '"', '"'));
}

void print_row(const char* start, const std::vector<std::string>& cells, bool with_peer_error) {
    constexpr std::array kWidths{5, 7, 7, 7, 11, 10, 17, 10, 6, 9, 10, 6};
    constexpr std::size_t kPeerError = 10;
    std::fputs(start, stdout);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i != kPeerError || with_peer_error)
            std::printf(" %*s", kWidths[i], cells[i].empty() ? "---" : cells[i].c_str());
    }
    std::puts("");
    std::fflush(stdout);
}

}  // namespace

Table::Table(std::string tester, const Options& options)
    : tester_(std::move(tester)), options_(options) {}

void Table::begin() {
    if (!options_.csv.empty()) {
        csv_.open(options_.csv);
        csv_ << "tester,row,matrix,peer,case,m,n,k,gflops,ms,peer_gflops,peer_ms,ratio,error,peer_"
                "error,status"
             << '\n' << std::flush;
        if (!csv_) throw std::runtime_error("cannot write " + options_.csv);
    }
    std::printf("%% %s, matrix %s, checked %s, threshold %g\n", tester_.c_str(),
                options_.matrix.c_str(), options_.check_all ? "whole" : "on a sample",
                options_.tolerance);
    print_row("%",
              {"case", "M", "N", "K", "GFLOP/s", "ms", peer_ + " GFLOP/s", "ms", "ratio", "error",
               "peer error", "status"},
              options_.peer_error);
}

void Table::add(const Outcome& outcome) {
    if (rows_++ == 0) begin();
    const auto& [variant, size, work, seconds, error, peer_error] = outcome;
    const bool ok = error < options_.tolerance;
    const auto of_peer = [&](const char* format, double value) {
        return outcome.seconds.peer ? number(format, value) : "";
    };
    const double peer = seconds.peer.value_or(1);
    const std::vector<std::string> cells{variant,
                                         concat(size.m),
                                         concat(size.n),
                                         concat(size.k),
                                         number("%.1f", work / seconds.ours * 1e-9),
                                         number("%.4f", seconds.ours * 1e3),
                                         of_peer("%.1f", work / peer * 1e-9),
                                         of_peer("%.4f", peer * 1e3),
                                         of_peer("%.3f", peer / seconds.ours),
                                         number("%.2e", error),
                                         number("%.2e", peer_error),
                                         ok ? "ok" : "failed"};
    print_row(" ", cells, options_.peer_error);
    failures_ += ok ? 0 : 1;
    if (!csv_.is_open()) return;
    csv_ << tester_ << ',' << gemmlib_get_row() << ',' << as_text_cell(options_.matrix) << ','
         << peer_;
    for (const std::string& cell : cells) csv_ << ',' << cell;
    if (!(csv_ << '\n' << std::flush)) throw std::runtime_error("cannot write " + options_.csv);
}

}  // namespace gemmlib::test
