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

}  // namespace

void Table::print_row(bool is_heading, const std::vector<std::string>& cells) const {
    // A width of 0 hides a column.
    const std::array widths{case_width_,
                            9,
                            7,
                            7,
                            11,
                            10,
                            17,
                            10,
                            6,
                            shows_bytes_ ? 7 : 0,
                            9,
                            options_.peer_error ? 10 : 0,
                            6};
    // A named case starts its line.
    const bool is_named = case_width_ > kLettersWidth;
    if (is_named) {
        std::printf("%-*s", case_width_, (is_heading ? "% " + cells[0] : cells[0]).c_str());
    } else {
        std::fputs(is_heading ? "%" : " ", stdout);
    }
    for (std::size_t i = is_named ? 1 : 0; i < cells.size(); ++i) {
        if (widths[i] > 0)
            std::printf(" %*s", widths[i], cells[i].empty() ? "---" : cells[i].c_str());
    }
    std::puts("");
    std::fflush(stdout);
}

Table::Table(std::string tester, const Options& options)
    : tester_(std::move(tester)), options_(options) {}

void Table::begin(const Outcome& first) {
    shows_bytes_ = first.bytes > 0;
    if (first.variant.size() > 2) case_width_ = 37;
    if (!options_.csv.empty()) {
        csv_.open(options_.csv);
        csv_ << "tester,row,matrix,peer,case,m,n,k,gflops,ms,peer_gflops,peer_ms,ratio,"
                "gbytes,error,peer_error,status"
             << '\n'
             << std::flush;
        if (!csv_) throw std::runtime_error("cannot write " + options_.csv);
    }
    std::printf("%% %s, matrix %s, checked %s, threshold %g\n", tester_.c_str(),
                options_.matrix.c_str(), options_.check_all ? "whole" : "on a sample",
                options_.tolerance);
    print_row(true, {"case", "M", "N", "K", "GFLOP/s", "ms", peer_ + " GFLOP/s", "ms", "ratio",
                     "GB/s", "error", "peer error", "status"});
}

void Table::add(const Outcome& outcome) {
    if (rows_++ == 0) begin(outcome);
    const auto& [variant, size, work, bytes, seconds, error, peer_error] = outcome;
    const bool ok = error < options_.tolerance;
    const auto of_peer = [&](const char* format, double value) {
        return outcome.seconds.peer ? number(format, value) : "";
    };
    const double peer = seconds.peer.value_or(1);
    const std::vector<std::string> cells{
        variant,
        concat(size.m),
        concat(size.n),
        concat(size.k),
        number("%.1f", work / seconds.ours * 1e-9),
        number("%.4f", seconds.ours * 1e3),
        of_peer("%.1f", work / peer * 1e-9),
        of_peer("%.4f", peer * 1e3),
        of_peer("%.3f", peer / seconds.ours),
        bytes > 0 ? number("%.0f", bytes / seconds.ours * 1e-9) : "",
        number("%.2e", error),
        number("%.2e", peer_error),
        ok ? "ok" : "failed"};
    print_row(false, cells);
    failures_ += ok ? 0 : 1;
    if (!csv_.is_open()) return;
    csv_ << tester_ << ',' << gemmlib_get_row() << ',' << as_text_cell(options_.matrix) << ','
         << peer_;
    for (const std::string& cell : cells) csv_ << ',' << cell;
    if (!(csv_ << '\n' << std::flush)) throw std::runtime_error("cannot write " + options_.csv);
}

}  // namespace gemmlib::test
