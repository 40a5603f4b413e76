// Band and tridiagonal systems.
#include "testing/drivers/band_checks.hpp"
#include "testing/drivers/batch_operands.hpp"
#include "testing/drivers/lapack_peer.hpp"

namespace gemmlib::test {
namespace {

std::array<Index, 2> bandwidths_of(const Bench& bench) {
    constexpr std::array<std::array<Index, 2>, 7> kDrawn{
        {{40, 3}, {2, 2}, {0, 4}, {5, 0}, {27, 27}, {1, 9}, {0, 0}}};
    return bench.bandwidths.value_or(kDrawn[bench.seed % kDrawn.size()]);
}

Index sampling_step(const Bench& bench) {
    return bench.coverage == Coverage::whole ? 1 : 1 + bench.size.n / 50;
}

ShapeOf stored_as(Index height) {
    return [=](GemmShape size) { return std::array{height, size.n}; };
}

// Entries that LAPACK does not read are NaN. A band that leans to one side would be too ill
// conditioned to solve, so it gets large entries that still need pivoting.
template <Scalar T>
void make_general(const Bench& bench, Index member, const Band<T>& a) {
    shaped<T>(bench, Shaped::general)(member, a.stored);
    const auto large =
        static_cast<Real<T>>(std::ldexp(2 * (a.below + a.above) + 1, bench.exponent));
    for (Index j = 0; a.below != a.above && j < a.stored.cols; ++j) {
        const Index i = std::min(a.below, a.above) > 0 && (j | 1) < a.rows ? j ^ 1 : j;
        if (member != bench.batch / 2 || j != bench.zero_column)
            a.stored(a.diagonal_row + i - j, j) += large;
    }
    a.fill_the_rest_with_nan();
}

enum class Form { native, batched };
enum class Work { factor, factor_and_solve, solve };

// Version 2 is the strided form. The native one is called for each member.
template <Scalar T>
DriverCase general(Bench& bench, Form form, Work work) {
    if (work != Work::factor) bench.size.m = bench.size.n;
    const auto [kl, ku] = bandwidths_of(bench);
    const SharedSizes sizes = member_sizes(bench);
    const auto [m, n, count] = std::array{bench.size.m, bench.size.n, sizes->count};
    const Index nrhs = work == Work::factor ? 0 : bench.nrhs;
    const Op op = work == Work::solve ? bench.variant.op : Op::none;
    const auto as_band = [=](HostMatrix<T> stored, Index above) {
        return Band<T>{stored, m, kl, above, kl + ku};
    };
    const Shared<T> originals = shared(Dense<T>(2 * kl + ku + 1, n * count));
    const auto original = [=](Index i) {
        return as_band(originals->col_block({i * n, (i + 1) * n}), ku);
    };
    const Dense<magma_int_t> lapack_pivots(n, count);
    const HeldBatch<T> a(bench, work != Work::solve, sizes, stored_as(originals->rows),
                         [&](Index i, HostMatrix<T> ab) {
                             make_general(bench, i, as_band(ab, ku));
                             std::copy_n(ab.data, ab.rows * n, original(i).stored.data);
                             if (work == Work::solve && n > 0)
                                 Typed{for_type<T>(LAPACKE_sgbtrf_work, LAPACKE_dgbtrf_work,
                                                   LAPACKE_cgbtrf_work, LAPACKE_zgbtrf_work)}(
                                     LAPACK_COL_MAJOR, n, n, kl, ku, ab.data, ab.ld,
                                     &lapack_pivots(0, i));
                         });
    const HeldBatch<magma_int_t> ipiv(
        bench, work != Work::solve, sizes, one_a_step, [&](Index i, HostMatrix<magma_int_t> own) {
            std::copy_n(lapack_pivots.data + i * n, own.rows, own.data);
        });
    const HeldBatch<T> b = right_hand_sides<T>(bench, sizes, n, nrhs);
    const Held<magma_int_t> info = bench.output(
        form == Form::native ? Memory::host : Memory::device, Dense<magma_int_t>(count, 1, 99));
    const auto native = [=](Index i) {
        T* const ab = a.first + i * a.stride;
        magma_int_t* const pivots = ipiv.first + i * ipiv.stride;
        return work == Work::factor
                   ? magma_Xgbtrf_native<T>(m, n, kl, ku, ab, a.ld, pivots, info.data + i)
                   : magma_Xgbsv_native<T>(n, kl, ku, nrhs, ab, a.ld, pivots,
                                           b.first + i * b.stride, b.ld, info.data + i);
    };
    DriverCase made{
        {m, n, kl},
        flops_of<T>(kl, kl + ku, n * count) + flops_of<T>(2 * kl + ku, nrhs, n * count),
        [=, is_strided = bench.version == 2](magma_queue_t queue) {
            if (form == Form::native) {
                magma_int_t status = 0;
                for (Index i = 0; i < count; ++i) status = std::min(status, native(i));
                return status;
            }
            if (work == Work::solve)
                return magma_Xgbtrs_batched<T>(trans_of(op), n, kl, ku, nrhs, a.pointers, a.ld,
                                               ipiv.pointers, b.pointers, b.ld, info.data, count,
                                               queue);
            if (work == Work::factor)
                return is_strided ? magma_Xgbtrf_batched_strided<T>(
                                        m, n, kl, ku, a.first, a.ld, a.stride, ipiv.first,
                                        ipiv.stride, info.data, count, queue)
                                  : magma_Xgbtrf_batched<T>(m, n, kl, ku, a.pointers, a.ld,
                                                            ipiv.pointers, info.data, count, queue);
            return is_strided
                       ? magma_Xgbsv_batched_strided<T>(n, kl, ku, nrhs, a.first, a.ld, a.stride,
                                                        ipiv.first, ipiv.stride, b.first, b.ld,
                                                        b.stride, info.data, count, queue)
                       : magma_Xgbsv_batched<T>(n, kl, ku, nrhs, a.pointers, a.ld, ipiv.pointers,
                                                b.pointers, b.ld, info.data, count, queue);
        },
        [=, each = EachMember(bench), step = sampling_step(bench)](magma_int_t status) {
            const Dense<T> factors = a.values();
            const Dense<T> x = b.values();
            const Dense<magma_int_t> pivots = ipiv.values();
            const Dense<magma_int_t> failures = info.values();
            return each(status, [&](Index i) {
                const magma_int_t failure = failures(i, 0);
                if (work == Work::solve && failure != 0) return kWrong;
                const double of_factors =
                    work == Work::solve
                        ? 0
                        : band_lu_error(original(i), as_band(a.in(factors, i), kl + ku),
                                        ipiv.in(pivots, i).data, failure, step);
                return worse(of_factors, failure != 0 ? difference(b.copy_in(x, i), b.given(i))
                                                      : original(i).solve_error(op, b.copy_in(x, i),
                                                                                b.given(i)));
            });
        }};
    if (work == Work::factor_and_solve) {
        made.lapack = [=] {
            const Typed gbsv{for_type<T>(LAPACKE_sgbsv_work, LAPACKE_dgbsv_work, LAPACKE_cgbsv_work,
                                         LAPACKE_zgbsv_work)};
            return on_all_cores(count, [&](Index i) {
                info.data[i] = gbsv(LAPACK_COL_MAJOR, n, kl, ku, nrhs, a.first + i * a.stride, a.ld,
                                    ipiv.first + i * ipiv.stride, b.first + i * b.stride, b.ld);
            });
        };
    }
    return made;
}

// What the bench's zero column must do to info.
std::function<Index(Index)> expected_info(const Bench& bench) {
    return [middle = bench.batch / 2, column = bench.zero_column](Index member) {
        return member == middle && column ? *column + 1 : 0;
    };
}

template <Scalar T>
DriverCase pbsv(Bench& bench) {
    bench.size.m = bench.size.n;
    const Index kd = bandwidths_of(bench)[0];
    const SharedSizes sizes = member_sizes(bench);
    const Index n = bench.size.n;
    const auto as_band = [=, is_lower = bench.variant.uplo == Uplo::lower](HostMatrix<T> stored) {
        return Band<T>{stored, n, is_lower ? kd : 0, is_lower ? 0 : kd};
    };
    const HeldBatch<T> a(
        bench, true, sizes, stored_as(kd + 1), [&](Index member, HostMatrix<T> ab) {
            shaped<T>(bench, Shaped::general)(member, ab);
            for (Index j = 0; j < n; ++j) {
                T& entry = ab(as_band(ab).diagonal_row, j);
                if (entry != T(0))
                    entry += static_cast<Real<T>>(std::ldexp(3 * kd + 2, bench.exponent));
            }
            as_band(ab).fill_the_rest_with_nan();
        });
    const HeldBatch<T> b = right_hand_sides<T>(bench, sizes, n, bench.nrhs);
    const Held<magma_int_t> info = infos(bench);
    return {{n, n, kd},
            flops_of<T>(kd, kd, n * sizes->count) / 2,
            [=, uplo = bench.uplo(), nrhs = bench.nrhs](magma_queue_t queue) {
                return gemmlib_Xpbsv_batched_strided<T>(uplo, n, kd, nrhs, a.first, a.ld, a.stride,
                                                        b.first, b.ld, b.stride, info.data,
                                                        sizes->count, queue);
            },
            [=, each = EachMember(bench), step = sampling_step(bench),
             expected = expected_info(bench), nan_member = bench.nan_member](magma_int_t status) {
                const Dense<T> factors = a.values();
                const Dense<T> x = b.values();
                const Dense<magma_int_t> failures = info.values();
                if (nan_member && failures(*nan_member, 0) != 1) return kWrong;
                return each(status, [&](Index i) {
                    if (failures(i, 0) != expected(i)) return kWrong;
                    if (expected(i) != 0) return difference(b.copy_in(x, i), b.given(i));
                    const Dense<T> both = as_band(a.given(i)).completed();
                    const Band<T> whole{both.view(), n, kd, kd};
                    return worse(band_cholesky_error(whole, as_band(a.in(factors, i)), step),
                                 whole.solve_error(Op::none, b.copy_in(x, i), b.given(i)));
                });
            }};
}

// 2: diagonally dominant, for cuSPARSE's batch. The diagonals are padded with zeros, as it wants
// them.
template <Scalar T>
DriverCase gtsv(Bench& bench) {
    const SharedSizes sizes = square_sizes(bench);
    const auto [n, nrhs, count] = std::array{bench.size.n, bench.nrhs, sizes->count};
    const auto diagonal = [&](Index offset) {
        return HeldBatch<T>(bench, false, sizes, one_a_step, [&](Index member, HostMatrix<T> own) {
            for (Index i = 0; i < n; ++i) {
                const Index j = i + offset;
                const T entry = bench.formula ? T(static_cast<Real<T>>(bench.formula(i, j)))
                                              : own(i, 0) + T(j == i && bench.version == 2 ? 4 : 0);
                const bool is_zero =
                    j < 0 || j == n || (member == count / 2 && j == bench.zero_column);
                own(i, 0) = member == bench.nan_member ? kNaN<T>
                            : is_zero ? T(0)
                                      : entry * std::ldexp(Real<T>(1), bench.exponent);
            }
        });
    };
    const std::array<HeldBatch<T>, 3> a{diagonal(-1), diagonal(0), diagonal(1)};
    const HeldBatch<T> b = right_hand_sides<T>(bench, sizes, n, nrhs);
    const Held<magma_int_t> info = infos(bench);
    const bool is_ours = !bench.is_for_vendor;
    DriverCase made{
        {n, n, 1},
        4 * flops_of<T>(n, nrhs, count),
        [=](magma_queue_t queue) {
            return gemmlib_Xgtsv_batched_strided<T>(
                n, nrhs, n > 1 ? a[0].first + 1 : nullptr, a[0].stride, a[1].first, a[1].stride,
                a[2].first, a[2].stride, b.first, b.ld, b.stride, info.data, count, queue);
        },
        [=, each = EachMember(bench), expected = expected_info(bench)](magma_int_t status) {
            const Dense<T> x = b.values();
            const Dense<magma_int_t> failures = info.values();
            return each(status, [&](Index i) {
                if (is_ours && failures(i, 0) != expected(i)) return kWrong;
                if (expected(i) != 0) return difference(b.copy_in(x, i), b.given(i));
                const std::array<Dense<T>, 3> given{a[2].given(i), a[1].given(i), a[0].given(i)};
                const Dense<T> stored(3, n, [&](Index row, Index j) {
                    return Range{0, n}.contains(j + row - 1) ? given[row](j + row - 1, 0) : T(0);
                });
                return Band<T>{stored.view(), n, 1, 1}.solve_error(Op::none, b.copy_in(x, i),
                                                                   b.given(i));
            });
        }};
    if (n > 2 && (count == 1 || (nrhs == 1 && bench.version == 2))) {
        made.vendor_name = "cuSPARSE";
        made.vendor = [=](magma_queue_t queue) {
            return cusparse_gtsv<T>(queue, {a[0].first, a[1].first, a[2].first},
                                    {b.first, n, nrhs, b.ld}, count);
        };
    }
    return made;
}

}  // namespace

void add_band(Drivers& all) {
    for_each_scalar([&]<class T>(T) {
        const auto add = [&](const char* name, int versions, Form form, Work work) {
            all[named<T>(name)] = {
                [=](Bench& bench) { return general<T>(bench, form, work); },
                versions,
                {.asynchronous_from = form == Form::native ? 2 : 1, .can_fail = false}};
        };
        add("gbtrf_native", 1, Form::native, Work::factor);
        add("gbsv_native", 1, Form::native, Work::factor_and_solve);
        add("gbtrf_batched", 2, Form::batched, Work::factor);
        add("gbsv_batched", 2, Form::batched, Work::factor_and_solve);
        add("gbtrs_batched", 1, Form::batched, Work::solve);
        all[named<T>("pbsv_batched_strided")] = {
            pbsv<T>, 1, {.asynchronous_from = 1, .can_fail = false}};
        all[named<T>("gtsv_batched_strided")] = {
            gtsv<T>, 2, {.asynchronous_from = 1, .zero_column = OnZeroColumn::names_it}};
    });
}

}  // namespace gemmlib::test
