// The matrices of the drivers' problems.
#include "testing/drivers/driver.hpp"

#include <fstream>

#include "src/core/error.hpp"
#include "testing/support/matrix_market.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
Dense<T> unscaled(const Bench& bench, Index rows, Index cols) {
    if (bench.formula)
        return {rows, cols, [&](Index i, Index j) { return convert<T>(bench.formula(i, j)); }};
    if (bench.file.empty()) return generate<T>(bench.kind, rows, cols, bench.seed, bench.condition);
    std::ifstream file(bench.file);
    return read_matrix_market<T>(file, bench.file);
}

template <Scalar T>
Dense<T> unscaled_square(const Bench& bench, bool is_dominant) {
    Dense<T> a = unscaled<T>(bench, bench.size.n, bench.size.n);
    if (a.rows != a.cols)
        throw std::runtime_error(concat("the matrix is ", a.rows, " x ", a.cols, ", not square"));
    // Both signs, so that an indefinite solver is not just tried on a definite matrix.
    for (Index i = 0; is_dominant && bench.file.empty() && i < a.rows; ++i)
        a(i, i) += T(static_cast<Real<T>>(i % 3 == 1 ? -2 * a.rows : 2 * a.rows));
    return a;
}

template <Scalar T>
void mirror_lower(const Dense<T>& a, bool is_hermitian) {
    for_each_index(a.rows, a.cols, [&](Index i, Index j) {
        if (i < j) a(i, j) = conj_if(is_hermitian, a(j, i));
        if (i == j && is_hermitian) a(i, i) = real(a(i, i));
    });
}

template <Scalar T>
Shared<T> finished(const Bench& bench, Dense<T> a, bool is_symmetric = false) {
    const Real<T> scale = std::ldexp(Real<T>(1), bench.exponent);
    for_each_index(a.rows, a.cols, [&](Index i, Index j) {
        const bool is_zero = j == bench.zero_column || (is_symmetric && i == bench.zero_column);
        a(i, j) = is_zero ? T(0) : a(i, j) * scale;
    });
    return shared(std::move(a));
}

}  // namespace

template <Scalar T>
Shared<T> Bench::general(Index rows, Index cols) const {
    return finished(*this, unscaled<T>(*this, rows, cols));
}

template <Scalar T>
Shared<T> Bench::square(bool is_dominant) const {
    return finished(*this, unscaled_square<T>(*this, is_dominant));
}

template <Scalar T>
Shared<T> Bench::symmetric(bool is_hermitian, bool is_dominant) const {
    Dense<T> a = unscaled_square<T>(*this, is_dominant);
    mirror_lower(a, is_hermitian);
    return finished(*this, std::move(a), true);
}

template <Scalar T>
Shared<T> Bench::definite() const {
    if (!file.empty()) return symmetric<T>(true);
    if (kind == Kind::conditioned)
        return finished(*this, generate_definite<T>(size.n, seed, condition), true);
    Dense<T> a = unscaled_square<T>(*this, false);
    mirror_lower(a, true);
    const auto shift = static_cast<Real<T>>(one_norm<T>(a.view()) + 1);
    for (Index i = 0; i < a.rows; ++i) a(i, i) += T(shift);
    return finished(*this, std::move(a), true);
}

template <Scalar T>
Shared<T> Bench::right_hand_sides(Index rows, Index cols) const {
    Dense<T> b = generate<T>(Kind::uniform, rows, cols, seed + 1);
    for_each_index(rows, cols,
                   [&](Index i, Index j) { b(i, j) = b(i, j) * std::ldexp(Real<T>(1), exponent); });
    return shared(std::move(b));
}

const Drivers& drivers() {
    static const Drivers added = [] {
        Drivers all;
        for (const auto add :
             {add_lu_drivers, add_cholesky_drivers, add_indefinite_drivers, add_qr_drivers,
              add_mixed_drivers, add_hermitian_drivers, add_svd_drivers, add_nonsymmetric_drivers,
              add_reduction_drivers, add_several_gpus_drivers})
            add(all);
        return all;
    }();
    return added;
}

#define INSTANTIATE(T)                                        \
    template Shared<T> Bench::general<T>(Index, Index) const; \
    template Shared<T> Bench::square<T>(bool) const;          \
    template Shared<T> Bench::symmetric<T>(bool, bool) const; \
    template Shared<T> Bench::definite<T>() const;            \
    template Shared<T> Bench::right_hand_sides<T>(Index, Index) const;
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
