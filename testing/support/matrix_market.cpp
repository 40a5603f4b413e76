#include "testing/support/matrix_market.hpp"

#include <unistd.h>

#include <array>
#include <charconv>
#include <iterator>
#include <vector>

#include "src/core/error.hpp"

namespace gemmlib::test {
namespace {

constexpr Index kCopiesOfAMatrix = 4;
constexpr auto kWhatAFileIs =
    "a Matrix Market file is ASCII or UTF-8 text that starts with %%MatrixMarket";

// The lines of a file, as lower-case words.
class Lines {
public:
    Lines(std::istream& stream, const std::string& name) : stream_(stream), name_(name) {}

    std::vector<std::string> words;

    bool next() {
        std::array<char, kLongest> buffer;
        ++number_;
        stream_.getline(buffer.data(), buffer.size());
        if (stream_.bad()) fail("cannot be read");
        if (stream_.fail() && !stream_.eof())
            fail("the line is over ", kLongest, " characters long");
        std::string text(buffer.data());
        if (std::ssize(text) + 1 < stream_.gcount()) fail(kWhatAFileIs);
        if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
        for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
        std::istringstream split(text);
        words.assign(std::istream_iterator<std::string>(split), {});
        return !stream_.fail();
    }

    // Passes over blank lines and comments.
    bool next_data() {
        while (next()) {
            if (!words.empty() && words[0][0] != '%') return true;
        }
        return false;
    }

    template <class... Parts>
    [[noreturn]] void fail(const Parts&... cause) const {
        throw std::runtime_error(concat(name_, ":", number_, ": ", cause...));
    }

    void expect_words(std::size_t count, const char* what) const {
        if (words.size() != count)
            fail("expected ", what, ", but the line has ", words.size(), " fields");
    }

    template <class Number>
    [[nodiscard]] Number number(std::size_t field) const {
        std::string text = words[field];
        if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
        std::ranges::replace(text, 'd', 'e');  // Fortran's exponent letter
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error == std::errc::result_out_of_range) fail("'", words[field], "' is out of range");
        if (error != std::errc{} || end != text.data() + text.size()) {
            fail("'", words[field], "' is not ",
                 std::is_integral_v<Number> ? "an integer" : "a number");
        }
        return value;
    }

    [[nodiscard]] Index in_range(std::size_t field, const char* what, Index least,
                                 Index most) const {
        const auto value = number<Index>(field);
        if (value < least || value > most)
            fail(what, " ", value, " is not from ", least, " to ", most);
        return value;
    }

    // The place of a word among the choices.
    template <class Choice>
    [[nodiscard]] Choice choice(std::size_t field,
                                std::initializer_list<const char*> choices) const {
        const auto* const found = std::find(choices.begin(), choices.end(), words[field]);
        if (found != choices.end()) return static_cast<Choice>(found - choices.begin());
        std::string valid;
        for (const char* word : choices) valid += concat(valid.empty() ? "" : ", ", word);
        fail("'", words[field], "' is not one of: ", valid);
    }

private:
    static constexpr int kLongest = 8192;
    std::istream& stream_;
    const std::string& name_;
    Index number_ = 0;
};

enum class Format { array, coordinate };
enum class Field { real, integer, complex, pattern };
enum class Symmetry { general, symmetric, skew, hermitian };

struct Header {
    Format format;
    Field field;
    Symmetry symmetry;
    Index rows = 0;
    Index cols = 0;
    Index entries = 0;

    // Where an array file's column begins.
    [[nodiscard]] Index first_row(Index col) const {
        return symmetry == Symmetry::general ? 0 : symmetry == Symmetry::skew ? col + 1 : col;
    }
};

Header read_banner(Lines& lines) {
    while (lines.next() && lines.words.empty()) {
    }
    if (lines.words.empty() || lines.words[0] != "%%matrixmarket") {
        lines.fail(kWhatAFileIs);
    }
    lines.expect_words(5, "'%%MatrixMarket matrix FORMAT FIELD SYMMETRY'");
    std::ignore = lines.choice<int>(1, {"matrix"});
    const Header header{
        lines.choice<Format>(2, {"array", "coordinate"}),
        lines.choice<Field>(3, {"real", "integer", "complex", "pattern"}),
        lines.choice<Symmetry>(4, {"general", "symmetric", "skew-symmetric", "hermitian"})};
    if (header.field == Field::pattern && header.format == Format::array) {
        lines.fail("a pattern needs the coordinate format");
    }
    return header;
}

void read_sizes(Lines& lines, Header& header, Index element_bytes) {
    constexpr Index kMost = std::numeric_limits<magma_int_t>::max();
    const bool sparse = header.format == Format::coordinate;
    if (!lines.next_data()) lines.fail("the file ends before its sizes");
    lines.expect_words(sparse ? 3 : 2, sparse ? "rows, columns and entries" : "rows and columns");
    header.rows = lines.in_range(0, "the row count", 0, kMost);
    header.cols = lines.in_range(1, "the column count", 0, kMost);
    if (header.symmetry != Symmetry::general && header.rows != header.cols) {
        lines.fail("a matrix with a symmetry must be square");
    }
    const Index memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    if (header.rows * header.cols > memory / element_bytes / kCopiesOfAMatrix) {
        lines.fail("a dense ", header.rows, " x ", header.cols,
                   " matrix is too large: a tester keeps ", kCopiesOfAMatrix,
                   " copies, and this machine has ", memory >> 20, " MiB of memory");
    }
    const Index triangle =
        header.rows * (header.rows + (header.symmetry == Symmetry::skew ? -1 : 1)) / 2;
    header.entries =
        sparse ? lines.in_range(2, "the entry count", 0, std::numeric_limits<Index>::max())
        : header.symmetry == Symmetry::general ? header.rows * header.cols
                                               : triangle;
}

template <Scalar T>
struct Entry {
    Index row;
    Index col;
    T value;
};

template <Scalar T>
Real<T> read_part(const Lines& lines, std::size_t field, const Header& header) {
    if (header.field == Field::integer) return static_cast<Real<T>>(lines.number<Index>(field));
    const auto wide = lines.number<long double>(field);
    if (std::isfinite(wide) && !std::isfinite(static_cast<Real<T>>(wide))) {
        lines.fail("'", lines.words[field], "' overflows this tester's precision");
    }
    return static_cast<Real<T>>(wide);
}

// `entry` comes with the place that an array file has reached.
template <Scalar T>
Entry<T> read_entry(const Lines& lines, const Header& header, Entry<T> entry) {
    constexpr std::array kNames{"a value", "a real and an imaginary part", "a row and a column",
                                "a row, a column and a value", "a row, a column and two parts"};
    const std::size_t first = header.format == Format::coordinate ? 2 : 0;
    const std::size_t parts = header.field == Field::pattern   ? 0
                              : header.field == Field::complex ? 2
                                                               : 1;
    lines.expect_words(first + parts, kNames[first == 0 ? parts - 1 : 2 + parts]);
    if (first != 0) {
        entry.row = lines.in_range(0, "row", 1, header.rows) - 1;
        entry.col = lines.in_range(1, "column", 1, header.cols) - 1;
    }
    entry.value = make_scalar<T>(parts > 0 ? read_part<T>(lines, first, header) : 1,
                                 parts > 1 ? read_part<T>(lines, first + 1, header) : 0);
    if (entry.row == entry.col && header.symmetry == Symmetry::skew && entry.value != T(0)) {
        lines.fail("a skew-symmetric matrix has a zero diagonal");
    }
    if (entry.row == entry.col && header.symmetry == Symmetry::hermitian &&
        imag(entry.value) != 0) {
        lines.fail("a Hermitian matrix has a real diagonal");
    }
    return entry;
}

// All are read before the matrix is allocated, so a bad file fails quickly whatever size it claims.
template <Scalar T>
std::vector<Entry<T>> read_entries(Lines& lines, const Header& header) {
    std::vector<Entry<T>> entries;
    Entry<T> place{header.first_row(0), 0, 0};
    std::array<bool, 2> triangles_used{};
    while (lines.next_data()) {
        if (std::ssize(entries) == header.entries)
            lines.fail("there are more than ", header.entries, " entries");
        const Entry<T>& entry = entries.emplace_back(read_entry(lines, header, place));
        if (++place.row == header.rows) place.row = header.first_row(++place.col);
        if (entry.row != entry.col) triangles_used[entry.row < entry.col ? 1 : 0] = true;
        if (header.symmetry != Symmetry::general && triangles_used[0] && triangles_used[1]) {
            lines.fail("a matrix with a symmetry must list one triangle, not both");
        }
    }
    if (std::ssize(entries) < header.entries) {
        lines.fail("the file ends after ", entries.size(), " of ", header.entries, " entries");
    }
    return entries;
}

}  // namespace

template <Scalar T>
Dense<T> read_matrix_market(std::istream& stream, const std::string& name) {
    Lines lines(stream, name);
    Header header = read_banner(lines);
    if (header.field == Field::complex && !kIsComplex<T>)
        lines.fail("a complex matrix needs a c or z tester");
    read_sizes(lines, header, sizeof(T));
    const std::vector<Entry<T>> entries = read_entries<T>(lines, header);

    Dense<T> a(header.rows, header.cols);
    for (const auto& [i, j, value] : entries) {
        a(i, j) += value;
        if (i == j || header.symmetry == Symmetry::general) continue;
        a(j, i) += header.symmetry == Symmetry::skew
                       ? -value
                       : conj_if(header.symmetry == Symmetry::hermitian, value);
    }
    return a;
}

#define INSTANTIATE(T) template Dense<T> read_matrix_market<T>(std::istream&, const std::string&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
