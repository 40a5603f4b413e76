// The arithmetic of both emulation schemes, run on the host: the same functions that the kernels
// call, around plain sums in place of the tensor cores.
#include <complex>
#include <random>

#include "src/core/blocks.hpp"
#include "src/ops/gemm/judge.hpp"
#include "testing/unit/hard_products.hpp"
#include "testing/unit/structured_products.hpp"

namespace gemmlib::test {
namespace {

float value_of_half(int bits) {
    return static_cast<float>(std::bit_cast<Half>(static_cast<std::uint16_t>(bits)));
}

TEST(ShortFloats, EveryHalfRoundTripsAndTiesGoToEven) {
    EXPECT_EQ(value_of_half(0x0001), 0x1p-24F);
    EXPECT_EQ(value_of_half(0xC100), -2.5F);
    EXPECT_EQ(value_of_half(0x7BFF), 65504);
    for (int bits = 0; bits < 0x7BFF; ++bits) {
        const float tie = (value_of_half(bits) + value_of_half(bits + 1)) / 2;
        ASSERT_EQ(Half(-value_of_half(bits)).bits, bits + 0x8000);
        ASSERT_EQ(Half(tie).bits, bits + bits % 2);
        ASSERT_EQ(Half(std::nextafter(tie, HUGE_VALF)).bits, bits + 1);
    }
    EXPECT_TRUE(std::isinf(static_cast<float>(Half(65520))));
    EXPECT_TRUE(std::isnan(static_cast<float>(Half(kNaN<float>))));
}

TEST(ShortFloats, Bf16AndTf32RoundToNearestEven) {
    EXPECT_EQ(static_cast<float>(BFloat16(257)), 256);
    EXPECT_EQ(static_cast<float>(BFloat16(-259)), -260);
    EXPECT_EQ(rounded_to_tf32(2049), 2048);
    EXPECT_EQ(rounded_to_tf32(2049.25F), 2050);
    EXPECT_TRUE(std::isnan(static_cast<float>(BFloat16(std::bit_cast<float>(0x7F800001)))));
}

TEST(Split, KeepsAllButOneBitAndLosesOnlyWhatTheGuardCounts) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 200'000; ++trial) {
        const int exponent = static_cast<int>(random() % 37) - 22;
        const float x = std::ldexp(static_cast<float>(random() >> 8 | 1 << 23), exponent - 23);
        const auto [hi, lo] = split::parts_of(x);
        const double kept =
            double{static_cast<float>(hi)} + double{static_cast<float>(lo)} / split::kLoScale;
        ASSERT_LE(std::abs(kept - x), std::max(0x1p-23 * x, 0x1p-36)) << x;
    }
}

TEST(Residues, NearestDoubleRoundsOnce) {
    const ozaki::Wide tie = (ozaki::Wide{1} << 110) + (ozaki::Wide{1} << 57);
    EXPECT_EQ(ozaki::nearest_double(tie), 0x1p110);
    EXPECT_EQ(ozaki::nearest_double(tie + 1), 0x1p110 + 0x1p58);
    EXPECT_EQ(ozaki::nearest_double(-(tie + 1)), -0x1p110 - 0x1p58);
    EXPECT_EQ(ozaki::nearest_double(-ozaki::Wide{7}), -7);
}

template <class T>
using Biased = std::array<std::uint64_t, kParts<T>>;

template <class T>
T dot_through_residues(const std::vector<Biased<T>>& a, const std::vector<Biased<T>>& b) {
    const ozaki::Tables<T>& tables = ozaki::tables<T>();
    std::array<std::uint32_t, ozaki::kPlanes<T>> remainders{};
    for (int plane = 0; plane < ozaki::kPlanes<T>; ++plane) {
        std::int32_t sum = 0;
        for (std::size_t p = 0; p < a.size(); ++p) {
            sum += static_cast<std::int8_t>(tables.for_a[plane](a[p])) *
                   static_cast<std::int8_t>(tables.for_b[plane](b[p]));
        }
        remainders[plane] = static_cast<std::uint8_t>(tables.for_sums[plane](sum));
    }
    return ozaki::joined<T>(tables.joiners, remainders);
}

template <class T>
class ResiduesTest : public testing::Test {};
using Doubles = testing::Types<double, ComplexDouble>;
TYPED_TEST_SUITE(ResiduesTest, Doubles);

// The compiler's own 128-bit arithmetic and conversion are the reference.
TYPED_TEST(ResiduesTest, ProductsUpToTheLargestNormAreRoundedOnce) {
    using T = TypeParam;
    __extension__ using Exact = __int128;
    const auto largest = static_cast<std::int64_t>(ozaki::kLargestNorm<T>);
    std::mt19937_64 random(2);
    const auto draw = [&] {
        return (static_cast<std::int64_t>(random() % largest) - largest / 2) >>
               random() % 2 * (random() % 58);
    };
    for (int trial = 0; trial < 20'000; ++trial) {
        std::array<std::int64_t, 4> x{draw(), kIsComplex<T> ? draw() : 0, draw(),
                                      kIsComplex<T> ? draw() : 0};
        if (trial < 2) x = {largest, 0, trial == 0 ? largest : -largest, 0};
        Biased<T> a{};
        Biased<T> b{};
        for (int part = 0; part < kParts<T>; ++part) {
            a[part] = x[part] + ozaki::kBias;
            b[part] = x[2 + part] + ozaki::kBias;
        }
        const T expected =
            make_scalar<T>(static_cast<double>(Exact{x[0]} * x[2] - Exact{x[1]} * x[3]),
                           static_cast<double>(Exact{x[0]} * x[3] + Exact{x[1]} * x[2]));
        ASSERT_TRUE(dot_through_residues<T>({a}, {b}) == expected) << trial;
    }
    EXPECT_LT(ozaki::kLargestNorm<T> * ozaki::kLargestNorm<T>,
              0.49 * static_cast<double>(ozaki::tables<T>().joiners[0].product));
}

TYPED_TEST(ResiduesTest, TheLongestSumsReduceExactly) {
    constexpr int kMost = ozaki::kMostDepth * 128 * 128;
    for (const ozaki::SumReducer& reduce : ozaki::tables<TypeParam>().for_sums) {
        const int modulus = static_cast<int>(reduce.modulus);
        for (int step = 0; step < 300; ++step) {
            for (const int sum : {kMost - step, step - kMost, step - 150})
                ASSERT_EQ(int(reduce(sum)), (sum % modulus + modulus) % modulus);
        }
    }
}

// A row of A or a column of B, and its scale.
template <Scalar T>
struct Line {
    std::vector<T> entries;
    RowScale<T> scale;
};

// At most one tile's rows of an operand, measured as the kernels do it.
template <Scalar T>
class MeasuredTile {
public:
    MeasuredTile(GemmOperand<T> operand, Index k)
        : lines(operand.rows), operand_(operand), parts_(kGuardTile * ceil_div(k, kMeasuredDepth)) {
        for (Index i = 0; i < operand.rows; ++i) {
            for (Index p = 0; p < k; ++p)
                parts_[p / kMeasuredDepth * kGuardTile + i].add(
                    lines[i].entries.emplace_back(*operand.at(i, p)), p);
            RowStats<T> stats;
            for (Index part = i; part < std::ssize(parts_); part += kGuardTile)
                stats.merge(parts_[part]);
            summary_.merge(stats.choose(lines[i].scale));
            scales_[i] = lines[i].scale;
            if constexpr (!kUsesResidues<T>) terms_[i] = stats.terms(scales_[i], k);
        }
    }

    MeasuredOperand<T> view() {
        return {operand_, {}, parts_.data(), scales_.data(), terms_.data(), &summary_};
    }

    std::vector<Line<T>> lines;

private:
    GemmOperand<T> operand_;
    std::vector<RowStats<T>> parts_;
    std::array<RowScale<T>, kGuardTile> scales_;
    std::array<split::RowTerms, kGuardTile> terms_;
    RowSummary summary_;
};

// Nothing if the second step of Ozaki's guard rejects the entry.
template <Scalar T>
std::optional<T> emulated_dot(const Line<T>& a, const Line<T>& b, Accuracy accuracy) {
    const Index k = std::ssize(a.entries);
    if constexpr (kUsesResidues<T>) {
        std::array<std::vector<Biased<T>>, 2> integers;
        int magnitudes = 0;
        for (int p = 0; p < k; ++p) {
            const auto encode = [&](const Line<T>& line, int side) {
                const ozaki::Rounded<T> entry = ozaki::rounded(line.entries[p], line.scale);
                integers[side].push_back(entry.biased);
                return entry.magnitude;
            };
            magnitudes += encode(a, 0) * encode(b, 1);
        }
        if (accuracy != Accuracy::of_unitary && !ozaki::certifies(a.scale, b.scale, magnitudes))
            return std::nullopt;
        return ozaki::unscaled(dot_through_residues<T>(integers[0], integers[1]), a.scale, b.scale);
    } else {
        const auto parts = [](T scaled) {
            const std::array both{split::parts_of(real(scaled)), split::parts_of(imag(scaled))};
            return std::array{make_scalar<T>(float(both[0].hi), float(both[1].hi)),
                              make_scalar<T>(float(both[0].lo), float(both[1].lo))};
        };
        T hi = 0;
        T cross = 0;
        for (const Range group : blocks_of({0, k}, split::kGroup)) {
            WithReal<T, double> partial = 0;
            for (Index p = group.begin; p < group.end; ++p) {
                const auto x = parts(a.entries[p] * (1 / a.scale.unit));
                const auto y = parts(b.entries[p] * (1 / b.scale.unit));
                partial += convert<WithReal<T, double>>(x[0]) * convert<WithReal<T, double>>(y[0]);
                cross += x[0] * y[1] + x[1] * y[0];
            }
            hi += convert<T>(partial);
        }
        return make_scalar<T>(split::joined(real(hi), real(cross), 0),
                              split::joined(imag(hi), imag(cross), 0)) *
               (a.scale.unit * b.scale.unit);
    }
}

// A B as one tile; nothing if the guard rejects it.
template <Scalar T>
std::optional<Dense<T>> emulated_tile(const Dense<T>& a, const Dense<T>& b,
                                      Accuracy accuracy = Accuracy::entrywise) {
    MeasuredTile<T> rows({a.data, a.ld, a.rows, false, false}, a.cols);
    MeasuredTile<T> cols({b.data, b.ld, b.cols, true, false}, a.cols);
    const MeasuredOperand<T> left = rows.view();
    const MeasuredOperand<T> right = cols.view();
    const Ruling ruling = judge_tile(left, right, 0, 0, a.cols, accuracy, OneLane{});
    if (ruling == Ruling::refuse) return std::nullopt;

    Dense<T> c(a.rows, b.cols);
    for (Index entry = 0; entry < c.rows * c.cols; ++entry) {
        const Index i = entry % c.rows;
        const Index j = entry / c.rows;
        if constexpr (!kUsesResidues<T>) {
            if (ruling == Ruling::doubt && needs_witness(left.terms[i], right.terms[j]) &&
                !has_witness(left, right, i, j, a.cols))
                return std::nullopt;
        }
        const std::optional<T> sum = emulated_dot(rows.lines[i], cols.lines[j], accuracy);
        if (!sum) return std::nullopt;
        c.data[entry] = *sum;
    }
    return c;
}

// Checks the product if the guard accepts it, and returns whether it does.
template <Scalar T>
bool is_accepted(const Dense<T>& a, const Dense<T>& b) {
    const std::optional<Dense<T>> c = emulated_tile(a, b);
    if (c) {
        EXPECT_LE(product_error<T>({1, a.view(), b.view(), 0, *c}, *c),
                  product_error_bound<T>(a.cols));
    }
    return c.has_value();
}

// As the native kernels sum it: in order, with one rounding for each real term.
template <Scalar T>
Dense<T> native_product(const Dense<T>& a, const Dense<T>& b) {
    return {a.rows, b.cols, [&](Index i, Index j) {
                T sum = 0;
                for (Index p = 0; p < a.cols; ++p) {
                    const auto [x, y] = std::array{a(i, p), b(p, j)};
                    sum = make_scalar<T>(
                        std::fma(-imag(x), imag(y), std::fma(real(x), real(y), real(sum))),
                        std::fma(imag(x), real(y), std::fma(real(x), imag(y), imag(sum))));
                }
                return sum;
            }};
}

template <class T>
class GuardTest : public testing::Test {};
TYPED_TEST_SUITE(GuardTest, Scalars);

TYPED_TEST(GuardTest, AcceptsOrdinaryDataAndNothingThatBreaksTheBound) {
    for (const Index k : {128, 1400}) {
        for (const auto& [name, expected, call] : hard_products<TypeParam>({16, 16, k})) {
            SCOPED_TRACE(name);
            const bool is_emulated = is_accepted(call.a, call.b);
            EXPECT_TRUE(expected == Expected::either ||
                        is_emulated == (expected == Expected::all_emulated))
                << k;
        }
    }
}

TYPED_TEST(GuardTest, WhatItAcceptsIsAsAccurateAsNativeArithmetic) {
    using T = TypeParam;
    for (const Index k : {300, 4096}) {
        int accepted = 0;
        for_each_structured_product<T>(k == 300 ? 16 : 8, k, [&](const StructuredProduct<T>& p) {
            const std::optional<Dense<T>> emulated = emulated_tile(p.a, p.b);
            if (!emulated) return;
            ++accepted;
            expect_as_accurate(p, *emulated, native_product(p.a, p.b));
        });
        EXPECT_GE(accepted, 4);
    }
}

// Eigenvectors are often localized. They count only beside their norms.
TYPED_TEST(GuardTest, AcceptsLocalizedUnitVectorsOnlyInProductsOfUnitaryFactors) {
    using T = TypeParam;
    constexpr Index kDepth = 600;
    const Dense<T> noise = generate<T>(Kind::uniform, 16, kDepth, 1);
    const auto localized = [&](Index vector, Index p) {
        return noise(vector, p) *
               static_cast<Real<T>>(std::exp(-std::abs(static_cast<double>(p - 37 * vector)) / 9) /
                                    3);
    };
    const Dense<T> a(16, kDepth, localized);
    const Dense<T> b(kDepth, 16, [&](Index p, Index j) { return conj(localized(j, p)); });
    EXPECT_FALSE(emulated_tile(a, b));
    const Dense<T> c = emulated_tile(a, b, Accuracy::of_unitary).value_or(Dense<T>(16, 16));
    for_each_index(16, 16, [&](Index i, Index j) {
        std::complex<long double> error(real(c(i, j)), imag(c(i, j)));
        for (Index p = 0; p < kDepth; ++p)
            error -= std::complex<long double>(real(a(i, p)), imag(a(i, p))) *
                     std::complex<long double>(real(b(p, j)), imag(b(p, j)));
        EXPECT_LE(std::abs(error), 2 * std::numeric_limits<Real<T>>::epsilon());
    });
}

// Entries of random sizes, most of them zero, at every width of range: the guard's edge is among
// them.
TYPED_TEST(GuardTest, HoldsOnRandomRanges) {
    std::mt19937 random(4);
    double accepted = 0;
    constexpr int kWidths = 60;
    for (int bits = 1; bits <= kWidths; ++bits) {
        const auto weight = [&](Index, Index) {
            return random() % (1 + bits % 9) == 0
                       ? std::ldexp(1, -static_cast<int>(random() % (1 + bits * bits / kWidths)))
                       : 0;
        };
        const auto call =
            weighted(GemmCall<TypeParam>::random({2, 2, 2048 << bits % 3}), weight, weight);
        accepted += is_accepted(call.a, call.b) ? 1 : 0;
    }
    EXPECT_TRUE(accepted > 0.1 * kWidths && accepted < 0.95 * kWidths) << accepted;
}

}  // namespace
}  // namespace gemmlib::test
