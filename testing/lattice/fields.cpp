#include "testing/lattice/fields.hpp"

#include "testing/support/generate.hpp"

namespace gemmlib::test::lattice {
namespace {

void normalize(Z* row) {
    const double norm = std::sqrt(std::norm(row[0]) + std::norm(row[1]) + std::norm(row[2]));
    for (int j = 0; j < 3; ++j) row[j] /= norm;
}

// Gram and Schmidt's method, twice, and then the row that makes the determinant 1.
void make_special_unitary(Z* u) {
    normalize(u);
    for (int pass = 0; pass < 2; ++pass) {
        const Z overlap = std::conj(u[0]) * u[3] + std::conj(u[1]) * u[4] + std::conj(u[2]) * u[5];
        for (int j = 0; j < 3; ++j) u[3 + j] -= overlap * u[j];
        normalize(u + 3);
    }
    for (int j = 0; j < 3; ++j)
        u[6 + j] =
            std::conj(u[(j + 1) % 3] * u[3 + (j + 2) % 3] - u[(j + 2) % 3] * u[3 + (j + 1) % 3]);
}

}  // namespace

Values random_values(std::size_t count, std::uint64_t seed) {
    constexpr Index kRows = 256;
    const Dense<ComplexDouble> drawn =
        generate<ComplexDouble>(Kind::uniform, kRows, ceil_div<Index>(count, kRows), seed);
    const auto* const first = reinterpret_cast<const Z*>(drawn.data);
    return {first, first + count};
}

Values random_su3(std::size_t count, std::uint64_t seed, double spread) {
    Values links = random_values(9 * count, seed);
#pragma omp parallel for if (count > 100'000)
    for (std::size_t link = 0; link < count; ++link) {
        Z* const u = &links[9 * link];
        for (int e = 0; e < 9; ++e) u[e] = spread * u[e] + (e % 4 == 0 ? 1.0 : 0.0);
        make_special_unitary(u);
    }
    return links;
}

Background::Background(gemmlib_lattice_t lattice, std::uint64_t seed)
    : grid{lattice}, seed(seed), links(random_su3(4 * grid.sites(), seed)) {}

Values& Background::fat_links() {
    if (!fat_links_.empty()) return fat_links_;
    fat_links_ = random_values(links.size(), seed + 1);
    for (std::size_t i = 0; i < links.size(); ++i) fat_links_[i] = links[i] + 0.2 * fat_links_[i];
    return fat_links_;
}

Values& Background::long_links(int numbers) {
    const bool has_phases = numbers != 12 && numbers != 8;
    Values& made = long_links_[has_phases ? 1 : 0];
    if (!made.empty()) return made;
    made = random_su3(4 * grid.sites(), seed + 2);
    for (std::size_t link = 0; link < 4 * grid.sites(); ++link) {
        const Z factor =
            kLongScale * std::polar(1.0, has_phases ? 0.7 * static_cast<double>(link % 101) : 0);
        for (int e = 0; e < 9; ++e) made[9 * link + e] *= factor;
    }
    return made;
}

std::vector<double>& Background::clover() {
    if (!clover_.empty()) return clover_;
    for (const Z pair : random_values(36 * grid.sites(), seed + 3)) {
        for (const double part : {pair.real(), pair.imag()})
            clover_.push_back(0.1 * part + (clover_.size() % 36 < 6 ? 1 : 0));
    }
    return clover_;
}

Gauge loaded_gauge(const Grid& grid, gemmlib_storage_t storage, int numbers, const Values& links,
                   double scale) {
    gemmlib_gauge_t field = nullptr;
    gemmlib_gauge_create(grid.lattice, storage, numbers, scale, &field);
    Gauge owned(field, gemmlib_gauge_destroy);
    throw_if_failed();
    gemmlib_gauge_load(field, GemmlibLexicographic, as_api(links), nullptr);
    throw_if_failed();
    return owned;
}

Operator::Operator(Background& background, Form form)
    : reference([&]() -> Reference {
          static const std::vector<double> no_clover;
          const bool is_improved = form.action == GemmlibImprovedStaggered;
          return {background.grid,
                  {form.action, nullptr, nullptr, nullptr, 0.11, 0.7, 0.4, 0.15},
                  is_improved ? background.fat_links() : background.links,
                  is_improved ? background.long_links(form.numbers) : background.links,
                  form.action == GemmlibClover ? background.clover() : no_clover};
      }()),
      dirac(reference.dirac),
      storage(form.storage) {
    const bool is_improved = form.action == GemmlibImprovedStaggered;
    links_ =
        loaded_gauge(background.grid, storage, is_improved ? 18 : form.numbers, reference.links);
    if (is_improved)
        long_links_ =
            loaded_gauge(background.grid, storage, form.numbers, reference.long_links, kLongScale);
    dirac.links = links_.get();
    dirac.long_links = long_links_.get();
    if (form.action != GemmlibClover) return;
    gemmlib_clover_create(background.grid.lattice, storage, &dirac.clover);
    clover_.reset(dirac.clover, gemmlib_clover_destroy);
    gemmlib_clover_load(dirac.clover, GemmlibLexicographic, reference.clover.data(), nullptr);
    throw_if_failed();
}

Spinor::Spinor(const Operator& like, gemmlib_parity_t parity, const Values& values)
    : grid_(like.reference.grid), parity_(parity), entries_(entries_of(like.dirac.action)) {
    gemmlib_spinor_t field = nullptr;
    gemmlib_spinor_create(grid_.lattice, like.dirac.action, parity, like.storage, &field);
    field_.reset(field, gemmlib_spinor_destroy);
    throw_if_failed();
    if (values.empty()) return;
    Values own;
    own.reserve(values.size());
    for (std::size_t site = 0; site < grid_.sites(); ++site) {
        if (grid_.has(parity, site))
            own.insert(own.end(), &values[site * entries_], &values[site * entries_] + entries_);
    }
    gemmlib_spinor_load(field, GemmlibLexicographic, as_api(own), nullptr);
    throw_if_failed();
}

Values Spinor::values() const {
    Values all(grid_.sites() * entries_);
    const Values own(all.size() / (parity_ == GemmlibEvenAndOdd ? 1 : 2));
    gemmlib_spinor_read(field_.get(), GemmlibLexicographic, as_api(own), nullptr);
    throw_if_failed();
    for (std::size_t site = 0, taken = 0; site < grid_.sites(); ++site) {
        if (grid_.has(parity_, site))
            std::copy_n(&own[entries_ * taken++], entries_, &all[site * entries_]);
    }
    return all;
}

double distance(const Values& found, const Values& expected) {
    double apart = 0;
    double largest = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const double difference = std::abs(found.at(i) - expected[i]);
        if (std::isnan(difference)) return difference;
        apart = std::max(apart, difference);
        largest = std::max(largest, std::abs(expected[i]));
    }
    return apart / largest;
}

}  // namespace gemmlib::test::lattice
