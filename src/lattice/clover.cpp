#include <atomic>

#include "src/host/threads.hpp"
#include "src/lattice/fields.hpp"
#include "src/lattice/host_copy.hpp"

namespace gemmlib::lattice {
namespace {

constexpr int kOrder = kChiralEntries;
constexpr int kSiteNumbers = 2 * kCloverNumbers;

// Gauss and Jordan's method, with pivots, since a block need not be definite. False if it is
// singular.
bool invert(const double* packed, double* inverse) {
    std::array<double, kCloverNumbers> block;
    std::copy_n(packed, kCloverNumbers, block.begin());
    std::array<std::array<ComplexDouble, 2 * kOrder>, kOrder> rows{};
    for (int i = 0; i < kOrder; ++i) {
        for (int j = 0; j < kOrder; ++j) rows[i][j] = clover_entry(block, i, j);
        rows[i][kOrder + i] = 1;
    }
    for (int j = 0; j < kOrder; ++j) {
        std::swap(rows[j],
                  *std::ranges::max_element(std::span(rows).subspan(j), {},
                                            [&](const auto& row) { return abs1(row[j]); }));
        const ComplexDouble reciprocal = ComplexDouble(1) / rows[j][j];
        for (ComplexDouble& entry : rows[j]) entry *= reciprocal;
        for (int i = 0; i < kOrder; ++i) {
            const ComplexDouble factor = i == j ? 0 : -rows[i][j];
            for (int k = j; k < 2 * kOrder; ++k)
                rows[i][k] = multiply_add(factor, rows[j][k], rows[i][k]);
        }
    }
    double* below = inverse + kOrder;
    for (int j = 0; j < kOrder; ++j) {
        inverse[j] = rows[j][kOrder + j].re;
        for (int i = j + 1; i < kOrder; ++i) {
            *below++ = rows[i][kOrder + j].re;
            *below++ = rows[i][kOrder + j].im;
        }
    }
    return std::all_of(inverse, below, [](double x) { return std::isfinite(x); });
}

// Calls visit(record, its numbers in the caller's array).
template <class Value, class Visit>
void for_each_block(const Geometry& geometry, HostField<Value> field, Visit visit) {
    const int sites = geometry.sites_of(Parity::both);
#pragma omp parallel for if (host::in_parallel_if(sites >= 4096))
    for (int number = 0; number < sites; ++number) {
        for (const int chirality : {0, 1})
            visit(Index{chirality} * sites + number,
                  field.of_site(geometry, number, kSiteNumbers) + chirality * kCloverNumbers);
    }
}

HostCopy encoded(const Geometry& geometry, const Records& form, HostField<const double> given) {
    HostCopy staged(form);
    const double unit =
        unit_for(form.storage, {given.data, std::size_t(form.count) * kCloverNumbers});
    staged.records.unit = unit;
    with_storage(form.storage, [&](auto storage) {
        using Number = Stored<decltype(storage)::value>;
        for_each_block(geometry, given, [&](Index record, const double* values) {
            std::array<Number, kCloverNumbers> numbers;
            for (int i = 0; i < kCloverNumbers; ++i)
                numbers[i] = stored_as<Number>(values[i] / unit);
            staged.write(record, numbers.data());
        });
    });
    return staged;
}

}  // namespace

void load(Queue& queue, gemmlib_clover& clover, HostField<const double> given) {
    std::vector<double> inverted(clover.blocks.count * kCloverNumbers);
    std::atomic<bool> is_invertible = true;
    for_each_block(clover.geometry, given, [&](Index /*record*/, const double* block) {
        if (!invert(block, &inverted[block - given.data])) is_invertible = false;
    });
    const HostCopy blocks = encoded(clover.geometry, clover.blocks, given);
    const HostCopy inverses =
        encoded(clover.geometry, clover.inverses, {inverted.data(), given.is_lexicographic});
    clover.blocks = blocks.upload(queue);
    clover.inverses = inverses.upload(queue);
    clover.is_invertible = is_invertible;
    clover.is_loaded = true;
}

void read(Queue& queue, const gemmlib_clover& clover, HostField<double> wanted) {
    const HostCopy staged(clover.blocks);
    staged.download(queue);
    for_each_block(clover.geometry, wanted, [&](Index record, double* values) {
        for (const double value : HostReader::clover(staged.records, record))
            *values++ = value * clover.blocks.unit;
    });
}

}  // namespace gemmlib::lattice
