#include "testing/support/matrix_market.hpp"

#include <gtest/gtest.h>

#include <random>
#include <sstream>

namespace gemmlib::test {
namespace {

// Column by column.
template <Scalar T = double>
std::vector<T> entries_of(const std::string& text) {
    std::istringstream stream(text);
    const Dense<T> a = read_matrix_market<T>(stream, "f");
    return {a.data, a.data + a.rows * a.cols};
}

std::string file(const std::string& rest) {
    return "%%MatrixMarket matrix " + rest;
}

template <Scalar T = double>
std::string complaint(const std::string& text) try {
    entries_of<T>(text);
    return "none";
} catch (const std::runtime_error& error) {
    return error.what();
}

using Reals = std::vector<double>;

TEST(MatrixMarket, EveryFormatFieldAndSymmetry) {
    EXPECT_EQ(entries_of(file("array real general\n2 1\n1.5\n-2\n")), (Reals{1.5, -2}));
    EXPECT_EQ(entries_of(file("array integer symmetric\n2 2\n1\n2\n3\n")), (Reals{1, 2, 2, 3}));
    EXPECT_EQ(entries_of(file("array real skew-symmetric\n3 3\n1\n2\n3\n")),
              (Reals{0, 1, 2, -1, 0, 3, -2, -3, 0}));
    EXPECT_EQ(entries_of(file("coordinate pattern symmetric\n2 2 1\n1 2\n")), (Reals{0, 1, 1, 0}));
    EXPECT_EQ(entries_of(file("coordinate real general\n1 2 2\n1 2 3\n1 2 4\n")), (Reals{0, 7}));
    EXPECT_TRUE(entries_of(file("array real general\n0 5\n")).empty());
    EXPECT_TRUE(
        entries_of<ComplexFloat>(file("coordinate complex hermitian\n2 2 2\n1 1 5 0\n2 1 1 2\n")) ==
        (std::vector<ComplexFloat>{5, {1, 2}, {1, -2}, 0}));
    EXPECT_TRUE(entries_of<ComplexDouble>(file("array complex symmetric\n2 2\n0 1\n1 2\n3 0\n")) ==
                (std::vector<ComplexDouble>{{0, 1}, {1, 2}, {1, 2}, 3}));
}

TEST(MatrixMarket, FilesAsPeopleSaveThem) {
    EXPECT_EQ(
        entries_of("\xEF\xBB\xBF\r\n%%matrixmarket MATRIX Array Real General \r\n% note\r\n\r\n"
                   " 3\t1\r\n+1.0D+01\r\n\r\n% more\r\n.5E0\r\n-3."),
        (Reals{10, 0.5, -3}));
}

TEST(MatrixMarket, ABadFileGetsTheLineAndTheCause) {
    const std::vector<std::array<std::string, 2>> cases{
        {"", "f:1: a Matrix Market file is"},
        {std::string(9000, 'x'), "f:1: the line is over"},
        {file("array real\n"), "f:1: expected '%%MatrixMarket matrix FORMAT"},
        {file("array double general\n"), "f:1: 'double' is not one of: real, integer"},
        {file("array pattern general\n"), "f:1: a pattern needs"},
        {file("array complex general\n"), "f:1: a complex matrix needs"},
        {file("array real general\n"), "f:2: the file ends before its sizes"},
        {file("array real general\n-1 2\n"), "f:2: the row count -1 is not from 0"},
        {file("array real symmetric\n1 2\n"), "f:2: a matrix with a symmetry must be square"},
        {file("coordinate real general\n2000000000 2000000000 1\n"),
         "f:2: a dense 2000000000 x 2000000000 matrix is too large"},
        {file("array real general\n2 1\n1\n"), "f:4: the file ends after 1 of 2"},
        {file("array real general\n1 1\n1\n2\n"), "f:4: there are more than 1"},
        {file("array real general\n1 1\n1,5\n"), "f:3: '1,5' is not a number"},
        {file("array real general\n1 1\n+-1\n"), "f:3: '+-1' is not a number"},
        {file("array real general\n1 1\n1") + '\0' + "5\n", "f:3: a Matrix Market file is"},
        {file("array real general\n1 1\n1e400\n"), "f:3: '1e400' overflows"},
        {file("array integer general\n1 1\n1.5\n"), "f:3: '1.5' is not an integer"},
        {file("coordinate real general\n2 2 1\n0 1 1\n"), "f:3: row 0 is not from 1 to 2"},
        {file("coordinate real general\n2 2 1\n1 1\n"),
         "f:3: expected a row, a column and a value"},
        {file("coordinate real skew-symmetric\n2 2 1\n1 1 1\n"),
         "f:3: a skew-symmetric matrix has a zero"},
        {file("coordinate real symmetric\n2 2 2\n1 2 1\n2 1 1\n"),
         "f:4: a matrix with a symmetry must list one"},
    };
    for (const auto& [text, start] : cases)
        EXPECT_EQ(complaint(text).substr(0, start.size()), start);
    EXPECT_EQ(complaint<ComplexFloat>(file("array complex hermitian\n1 1\n1 1\n")),
              "f:3: a Hermitian matrix has a real diagonal");
}

TEST(MatrixMarket, DamagedFilesAreReadOrRefusedWithALine) {
    std::mt19937 random(5);
    const std::string_view noise = "0123456789 \n%-.e";
    for (int trial = 0; trial < 2000; ++trial) {
        std::string text =
            file(trial % 2 == 0 ? "coordinate real symmetric\n3 3 2\n2 1 1.5\n3 3 -2\n"
                                : "array real skew-symmetric\n3 3\n1\n2\n3\n");
        for (int edit = 0; edit < 2; ++edit)
            text[text.size() - 1 - random() % 20] = noise[random() % noise.size()];
        const std::string message = complaint(text);
        EXPECT_TRUE(message == "none" || message.starts_with("f:")) << message;
    }
}

}  // namespace
}  // namespace gemmlib::test
