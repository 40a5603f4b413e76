// Routines that start from a triangle, LU factors or a real geev's results, which the cases make
// up.
#include <complex>

#include "testing/drivers/batch_operands.hpp"
#include "testing/drivers/factor_checks.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
DriverCase trtrs(Bench& bench) {
    const SharedSizes sizes = square_sizes(bench);
    const auto [n, nrhs] = std::array{bench.size.n, bench.nrhs};
    const Variant v = bench.variant;
    const HeldBatch<T> a(bench, false, sizes, n_by_n, [&](Index member, HostMatrix<T> triangle) {
        shaped<T>(bench, Shaped::dominant)(member, triangle);
        // Beside a unit diagonal, larger entries would make the solution overflow.
        const Real<T> norm = v.diag == Diag::unit ? one_norm<T>(triangle.as_const()) : 1;
        for_each_index(n, n, [&](Index i, Index j) { triangle(i, j) = triangle(i, j) / norm; });
        fill_with_nan(triangle, DiagonalBand::triangle(v.uplo, v.diag));
    });
    const HeldBatch<T> b = right_hand_sides<T>(bench, sizes, n, nrhs);
    const Held<magma_int_t> info = infos(bench);
    return {{n, n, nrhs},
            flops_of<T>(n * n, nrhs, sizes->count) / 2,
            [=, uplo = bench.uplo()](magma_queue_t queue) {
                return gemmlib_Xtrtrs_batched_strided<T>(
                    uplo, trans_of(v.op), v.diag == Diag::unit ? MagmaUnit : MagmaNonUnit, n, nrhs,
                    a.first, a.ld, a.stride, b.first, b.ld, b.stride, info.data, sizes->count,
                    queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> x = b.values();
                const Dense<magma_int_t> failures = info.values();
                return each(status, [&](Index i) {
                    const Dense<T> full = completed(a.given(i), v.uplo, v.diag);
                    if (failures(i, 0) != first_zero_on_diagonal(full)) return kWrong;
                    return checked_solution<T>({full.view(), v.op}, b.copy_in(x, i), b.given(i),
                                               failures(i, 0));
                });
            }};
}

// Against a sum of logarithms, and of angles, in extended precision.
template <Scalar T>
double determinant_error(const Dense<T>& lu, const Dense<magma_int_t>& ipiv, T sign,
                         Real<T> logarithm) {
    if (first_zero_on_diagonal(lu) != 0) return sign == T(0) && logarithm == -kWrong ? 0 : kWrong;
    std::complex<long double> sum = 0;
    for (Index i = 0; i < lu.rows; ++i) {
        const T pivot = ipiv(i, 0) == i + 1 ? lu(i, i) : -lu(i, i);
        sum += std::log(std::complex<long double>(real(pivot), imag(pivot)));
    }
    const T expected = make_scalar<T>(std::cos(sum.imag()), std::sin(sum.imag()));
    const auto size = static_cast<double>(sum.real());
    return worse(scaled<T>(modulus(sign - expected), 1, lu.rows),
                 scaled<T>(std::abs(logarithm - size),
                           1 + std::abs(size) / std::max<Index>(lu.rows, 1), lu.rows));
}

template <Scalar T>
DriverCase logdet(Bench& bench) {
    const SharedSizes sizes = square_sizes(bench);
    const Index n = bench.size.n;
    const HeldBatch<T> lu(bench, false, sizes, n_by_n, shaped<T>(bench, Shaped::general));
    const HeldBatch<magma_int_t> ipiv(bench, false, sizes, one_a_step,
                                      [=](Index member, HostMatrix<magma_int_t> pivots) {
                                          for (Index i = 0; i < n; ++i)
                                              pivots(i, 0) = std::min(n, i + 1 + (i + member) % 3);
                                      });
    const Held<T> signs = bench.output(Memory::device, Dense<T>(sizes->count, 1, T(9)));
    const Held<Real<T>> logarithms =
        bench.output(Memory::device, Dense<Real<T>>(sizes->count, 1, 9));
    return {{n, n, 1},
            flops_of<T>(n, sizes->count),
            [=](magma_queue_t queue) {
                return gemmlib_Xlogdet_batched_strided<T>(n, lu.first, lu.ld, lu.stride, ipiv.first,
                                                          ipiv.stride, signs.data, logarithms.data,
                                                          sizes->count, queue);
            },
            [=, each = EachMember(bench), nan_member = bench.nan_member](magma_int_t status) {
                const Dense<T> of_signs = signs.values();
                const Dense<Real<T>> of_logarithms = logarithms.values();
                if (nan_member && !std::isnan(of_logarithms(*nan_member, 0))) return kWrong;
                return each(status, [&](Index i) {
                    return determinant_error(lu.given(i), ipiv.given(i), of_signs(i, 0),
                                             of_logarithms(i, 0));
                });
            }};
}

// The packed arrays are made from complex ones, which must come back. Every third value is real.
template <Scalar T>
DriverCase unpack_geev(Bench& bench) {
    using R = Real<T>;
    const SharedSizes sizes = square_sizes(bench);
    const Index n = bench.size.n;
    // The last row has the values.
    const auto pairs_of = [n](Index member) {
        const Dense<T> drawn = generate<T>(Kind::positive, n + 1, n, member + 1);
        return Dense<T>(n + 1, n, [&](Index i, Index j) {
            const T entry = make_scalar<T>(real(drawn(i, j - j % 3 / 2)),
                                           1 + real(drawn(n - i, j - j % 3 / 2)));
            return j % 3 == 2 ? conj(entry) : j % 3 == 1 && j + 1 < n ? entry : T(real(entry));
        });
    };
    const auto parts = [&](R (*part)(T)) {
        return HeldBatch<R>(bench, false, sizes, one_a_step,
                            [&](Index member, HostMatrix<R> values) {
                                const Dense<T> pairs = pairs_of(member);
                                for (Index j = 0; j < n; ++j) values(j, 0) = part(pairs(n, j));
                            });
    };
    const HeldBatch<R> wr = parts(real<T>);
    const HeldBatch<R> wi = parts(imag<T>);
    const HeldBatch<R> v(bench, false, sizes, n_by_n, [&](Index member, HostMatrix<R> packed) {
        const Dense<T> pairs = pairs_of(member);
        for_each_index(n, n, [&](Index i, Index j) {
            packed(i, j) = j % 3 == 2 ? imag(pairs(i, j - 1)) : real(pairs(i, j));
        });
    });
    const HeldBatch<T> w(bench, true, sizes, one_a_step);
    const HeldBatch<T> z(bench, true, sizes, n_by_n);
    return {{n, n, 1},
            0,
            [=](magma_queue_t queue) {
                return gemmlib_Xunpack_geev_batched_strided<T>(
                    n, wr.first, wi.first, wr.stride, v.first, v.ld, v.stride, w.first, w.stride,
                    z.first, z.ld, z.stride, sizes->count, queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> values = w.values();
                const Dense<T> vectors = z.values();
                return each(status, [&](Index member) {
                    const Dense<T> found(n + 1, n, [&](Index i, Index j) {
                        return i == n ? values(j, member) : z.in(vectors, member)(i, j);
                    });
                    return difference(found, pairs_of(member));
                });
            }};
}

}  // namespace

void add_batched_from_factors(Drivers& all) {
    const Traits traits{.asynchronous_from = 1, .can_fail = false};
    for_each_scalar([&]<class T>(T) {
        all[named<T>("trtrs_batched_strided")] = {
            trtrs<T>, 1, {.asynchronous_from = 1, .zero_column = OnZeroColumn::names_it}};
        all[named<T>("logdet_batched_strided")] = {
            logdet<T>,
            1,
            {.asynchronous_from = 1, .zero_column = OnZeroColumn::stays_zero, .is_slow = true}};
        if constexpr (kIsComplex<T>)
            all[named<T>("unpack_geev_batched_strided")] = {unpack_geev<T>, 1, traits};
    });
}

}  // namespace gemmlib::test
