// Random lattice fields on the host, and owners of the API's.
#pragma once

#include <memory>

#include "testing/lattice/reference.hpp"
#include "testing/support/device.hpp"

namespace gemmlib::test::lattice {

// Each part is uniform in (-1, 1).
Values random_values(std::size_t count, std::uint64_t seed);
// SU(3) matrices, made from the unit one plus `spread` times random entries.
Values random_su3(std::size_t count, std::uint64_t seed, double spread = 100);

inline constexpr double kLongScale = -1.0 / 24;

// The links and blocks of every action, each made when it is first wanted.
class Background {
public:
    Background(gemmlib_lattice_t lattice, std::uint64_t seed);

    Grid grid;
    std::uint64_t seed;
    Values links;

    // Not unitary.
    Values& fat_links();
    // kLongScale times SU(3) matrices, or U(3) ones for a form with a phase.
    Values& long_links(int numbers);
    // Positive definite.
    std::vector<double>& clover();

private:
    Values fat_links_;
    std::array<Values, 2> long_links_;
    std::vector<double> clover_;
};

struct Form {
    gemmlib_action_t action;
    gemmlib_storage_t storage;
    int numbers;  // of the long links, if there are any
};

using Gauge = std::shared_ptr<gemmlib_gauge>;
Gauge loaded_gauge(const Grid& grid, gemmlib_storage_t storage, int numbers, const Values& links,
                   double scale = 1);

// An operator of the library, and its reference.
class Operator {
public:
    Operator(Background& background, Form form);

    Reference reference;
    gemmlib_dirac_t dirac;
    gemmlib_storage_t storage;

private:
    Gauge links_;
    Gauge long_links_;
    std::shared_ptr<gemmlib_clover> clover_;
};

// Its host values always have every site, of which it takes or fills those of its parity.
class Spinor {
public:
    Spinor(const Operator& like, gemmlib_parity_t parity, const Values& values = {});

    operator gemmlib_spinor_t() const { return field_.get(); }
    [[nodiscard]] Values values() const;

private:
    Grid grid_;
    gemmlib_parity_t parity_;
    int entries_;
    std::shared_ptr<gemmlib_spinor> field_;
};

inline magmaDoubleComplex* as_api(const Values& values) {
    return reinterpret_cast<magmaDoubleComplex*>(const_cast<Z*>(values.data()));
}

// The spacing of a storage's numbers just below 1.
constexpr double roundoff_of(gemmlib_storage_t storage) {
    return storage == GemmlibStoreFp64 ? 0x1p-53 : storage == GemmlibStoreFp32 ? 0x1p-24 : 0x1p-15;
}

// The largest difference over the largest expected entry. NaN stays NaN.
double distance(const Values& found, const Values& expected);

}  // namespace gemmlib::test::lattice
