// Operands that try an emulated product's accuracy, each with what the guard should make of it.
#pragma once

#include "testing/unit/gemm_scenario.hpp"

namespace gemmlib::test {

enum class Expected { all_emulated, all_rejected, either };

template <Scalar T>
struct HardProduct {
    const char* name;
    Expected expected;
    GemmCall<T> call;
};

// A call whose A and B are multiplied by of_a(i, p) and of_b(p, j).
template <Scalar T>
GemmCall<T> weighted(GemmCall<T> call, const std::function<double(Index, Index)>& of_a,
                     const std::function<double(Index, Index)>& of_b) {
    for_each_index(call.a.rows, call.a.cols,
                   [&](Index i, Index p) { call.a(i, p) = call.a(i, p) * Real<T>(of_a(i, p)); });
    for_each_index(call.b.rows, call.b.cols,
                   [&](Index p, Index j) { call.b(p, j) = call.b(p, j) * Real<T>(of_b(p, j)); });
    return call;
}

// beta is 0, so that C does not loosen the bound.
template <Scalar T>
std::vector<HardProduct<T>> hard_products(GemmShape shape) {
    using Limits = std::numeric_limits<Real<T>>;
    const auto of_kind = [&](Kind kind) {
        auto call = GemmCall<T>::random(shape, Op::none, Op::none, kind);
        call.beta = 0;
        return call;
    };
    const auto weigh = [&](auto of_a, auto of_b) {
        return weighted(of_kind(Kind::uniform), of_a, of_b);
    };
    const auto by = [](double factor) { return [=](Index, Index) { return factor; }; };
    const auto grade = [](Index i, int bits) {
        return std::ldexp(1, static_cast<int>(i * 7 % (2 * bits)) - bits);
    };

    // The second half of k undoes the first.
    GemmCall<T> cancelling = of_kind(Kind::uniform);
    for (Index p = 0; p < shape.k / 2; ++p) {
        for (Index i = 0; i < shape.m; ++i) cancelling.a(i, shape.k - 1 - p) = -cancelling.a(i, p);
        for (Index j = 0; j < shape.n; ++j) cancelling.b(shape.k - 1 - p, j) = cancelling.b(p, j);
    }
    const double root_of_largest =
        std::sqrt(double{Limits::max()} / static_cast<double>(8 * shape.k));
    using enum Expected;
    // The split leaves rows with few nonzeros to native arithmetic.
    const auto with_nonzeros = [](Index count) {
        return sizeof(Real<T>) == 4 && count * kParts<T> < 128 ? all_rejected : all_emulated;
    };
    // With moduli a complex row counts by its lesser parts, which puts uneven rows at the edge.
    const Expected unless_uneven_parts = std::is_same_v<T, ComplexDouble> ? either : all_emulated;
    // The split looks for witnesses only in a deep product.
    const Expected with_tiny_entries =
        sizeof(Real<T>) == 4 && shape.k >= 512 ? all_emulated : either;
    const auto by_normal = [&](Kind kind) {
        GemmCall<T> call = of_kind(Kind::normal);
        call.a = generate<T>(kind, shape.m, shape.k, 7);
        return call;
    };
    return {
        {"softmax", with_tiny_entries, by_normal(Kind::softmax)},
        {"a narrow kernel", with_tiny_entries, by_normal(Kind::rbf)},
        {"GELU with outliers", with_tiny_entries, by_normal(Kind::gelu)},
        {"SiLU with outliers", with_tiny_entries, by_normal(Kind::silu)},
        {"a few tiny entries", with_tiny_entries,
         weigh([](Index i, Index p) { return p == 5 * i ? 1e-12 : 1; },
               [](Index p, Index j) { return p == 3 * j ? 1e-40 : 1; })},
        {"signed", all_emulated, of_kind(Kind::uniform)},
        {"normal", all_emulated, of_kind(Kind::normal)},
        {"positive", all_emulated, of_kind(Kind::positive)},
        {"log-normal", unless_uneven_parts, of_kind(Kind::log_normal)},
        {"zero", all_emulated, of_kind(Kind::zero)},
        {"cancelling", all_emulated, cancelling},
        {"rows and columns graded", all_emulated,
         weigh([=](Index i, Index) { return grade(i, 30) * 0x1p-10; },
               [=](Index, Index j) { return grade(j, 30) * 0x1p-10; })},
        {"half zeros", with_nonzeros(shape.k / 2 - 1),
         weigh([](Index i, Index p) { return (i + p / 3) % 2; },
               [](Index p, Index j) { return (j + p) % 2; })},
        {"sparse by dense", with_nonzeros(shape.k / 10),
         weigh([](Index i, Index p) { return (i * 3 + p) % 10 == 0; }, by(1))},
        {"block diagonal", with_nonzeros(64),
         weigh([](Index i, Index p) { return i % 2 == p / 64 % 2 && p < 128; },
               [](Index p, Index j) { return j % 2 == p / 64; })},
        {"diagonally dominant", shape.k > 1024 ? unless_uneven_parts : either,
         weigh([](Index i, Index p) { return i == p ? 256 : 1; }, by(1))},
        {"sparse", either, of_kind(Kind::sparse)},
        {"triangular", either,
         weigh([](Index i, Index p) { return p <= i; }, [](Index p, Index j) { return p <= j; })},
        {"mildly inner-graded", either,
         weigh([=](Index, Index p) { return grade(p, 4); },
               [=](Index p, Index) { return 1 / grade(p, 4); })},
        {"inner-graded", all_rejected,
         weigh([=](Index, Index p) { return grade(p, 30); },
               [=](Index p, Index) { return 1 / grade(p, 30); })},
        {"a huge entry meets a zero", all_rejected,
         weigh([](Index, Index p) { return p == 0 ? 0x1p50 : 1; },
               [](Index p, Index) { return p != 0; })},
        {"subnormal", all_rejected, weigh(by(Limits::min()), by(0x1p20))},
        {"underflowing", either,
         weigh(by(std::sqrt(Limits::min()) / 64), by(std::sqrt(Limits::min()) / 64))},
        {"nearly overflowing", either, weigh(by(root_of_largest), by(root_of_largest))},
        {"huge by tiny", either, weigh(by(Limits::max()), by(0x1p20 * Limits::min()))},
    };
}

}  // namespace gemmlib::test
