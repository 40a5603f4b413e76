// Version 2 is the strided form, or for a vbatched routine the _max_nocheck one.
#include "testing/drivers/batch_operands.hpp"
#include "testing/drivers/factor_checks.hpp"
#include "testing/drivers/householder.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
double lu_flops(GemmShape z) {
    const Index steps = std::min(z.m, z.n);
    return flops_of<T>(steps, steps, std::max(z.m, z.n)) / 2 - cubic_flops<T>(steps, 1.0 / 6);
}

enum class Lu { factor, without_pivots, varied, solve };

template <Scalar T>
DriverCase getrf(Bench& bench, Lu which) {
    if (which == Lu::solve) bench.size.m = bench.size.n;
    const SharedSizes sizes = member_sizes(bench, which == Lu::varied);
    const GemmShape s = sizes->most;
    const Index count = sizes->count;
    const Index nrhs = which == Lu::solve ? bench.nrhs : 0;
    const HeldBatch<T> a(
        bench, true, sizes, m_by_n,
        shaped<T>(bench, which == Lu::without_pivots ? Shaped::dominant : Shaped::general));
    const HeldBatch<magma_int_t> ipiv(bench, true, sizes, one_a_step);
    const HeldBatch<T> b = right_hand_sides<T>(bench, sizes, s.n, nrhs);
    const Held<magma_int_t> info = infos(bench);
    const auto plain = which == Lu::factor
                           ? bench.ours_or_magmas<T>(magma_Xgetrf_batched<T>, "getrf_batched")
                           : magma_Xgetrf_batched<T>;
    const auto uniform = [=, library = bench.magma_library](magma_queue_t queue) {
        const auto call = [&](magma_queue_t on) {
            return plain(s.m, s.n, a.pointers, a.ld, ipiv.pointers, info.data, count, on);
        };
        return library.empty() ? call(queue) : on_magmas_queue(library, call);
    };
    DriverCase made{
        {s.m, s.n, nrhs},
        sizes->total([=](GemmShape z) { return lu_flops<T>(z) + flops_of<T>(z.n, z.n, nrhs); }),
        [=, is_plain = bench.version == 1](magma_queue_t queue) {
            const auto& d = sizes->on_device;
            magma_int_t bytes = 0;
            switch (which) {
                case Lu::factor:
                    return is_plain ? uniform(queue)
                                    : gemmlib_Xgetrf_batched_strided<T>(
                                          s.m, s.n, a.first, a.ld, a.stride, ipiv.first,
                                          ipiv.stride, info.data, count, queue);
                case Lu::without_pivots:
                    return magma_Xgetrf_nopiv_batched<T>(s.m, s.n, a.pointers, a.ld, info.data,
                                                         count, queue);
                case Lu::varied:
                    return is_plain
                               ? magma_Xgetrf_vbatched<T>(d[0], d[1], a.pointers, a.lds,
                                                          ipiv.pointers, info.data, count, queue)
                               : magma_Xgetrf_vbatched_max_nocheck_work<T>(
                                     d[0], d[1], s.m, s.n, std::min(s.m, s.n), s.m * s.n,
                                     a.pointers, a.lds, ipiv.pointers, info.data, nullptr, &bytes,
                                     count, queue);
                case Lu::solve:
                    break;
            }
            return is_plain ? magma_Xgesv_batched<T>(s.n, nrhs, a.pointers, a.ld, ipiv.pointers,
                                                     b.pointers, b.ld, info.data, count, queue)
                            : gemmlib_Xgesv_batched_strided<T>(
                                  s.n, nrhs, a.first, a.ld, a.stride, ipiv.first, ipiv.stride,
                                  b.first, b.ld, b.stride, info.data, count, queue);
        },
        [=, each = EachMember(bench)](magma_int_t status) {
            const Dense<T> factors = a.values();
            const Dense<T> x = b.values();
            const Dense<magma_int_t> pivots = ipiv.values();
            const Dense<magma_int_t> failures = info.values();
            return worse(
                a.outside_error(factors) + ipiv.outside_error(pivots), each(status, [&](Index i) {
                    const Dense<T> given = a.given(i);
                    const magma_int_t* const rows =
                        which == Lu::without_pivots ? nullptr : ipiv.in(pivots, i).data;
                    const double error = checked_factors(given, a.copy_in(factors, i), rows,
                                                         failures(i, 0), Coverage::whole);
                    return nrhs == 0
                               ? error
                               : worse(error, checked_solution<T>(given.view(), b.copy_in(x, i),
                                                                  b.given(i), failures(i, 0)));
                }));
        }};
    const bool is_large = s.n > kLargestForVendorsBatches;
    made.vendor_name = which == Lu::varied ? "padded" : is_large ? "cuSOLVER" : "cuBLAS";
    if (which == Lu::varied)
        made.vendor = [=](magma_queue_t queue) { return [=] { uniform(queue); }; };
    if (kHasVendorsIntegers && which == Lu::factor && s.m == s.n)
        made.vendor = [=](magma_queue_t queue) {
            if (is_large)
                return cusolver_loop<T>(queue, {}, {a.first, s.n, s.n, a.ld}, a.stride, ipiv.first,
                                        info.data, count);
            return cublas_getrf_batched<T>(queue, s.n, {a.pointers, a.ld}, ipiv.first, info.data,
                                           count);
        };
    return made;
}

// gesv without pivots, or a vbatched getrf without them. 2: a tolerance of 0 for each member.
template <Scalar T>
DriverCase unpivoted(Bench& bench, bool solves) {
    if (solves) bench.size.m = bench.size.n;
    const SharedSizes sizes = member_sizes(bench, !solves);
    const Index n = sizes->most.n;
    const Index nrhs = solves ? bench.nrhs : 0;
    const HeldBatch<T> a(bench, true, sizes, m_by_n, shaped<T>(bench, Shaped::dominant));
    const HeldBatch<T> b = right_hand_sides<T>(bench, sizes, n, nrhs);
    const Held<Real<T>> zeros = bench.input(Memory::device, Dense<Real<T>>(sizes->count, 1));
    const Held<magma_int_t> info = infos(bench);
    return {{sizes->most.m, n, nrhs},
            sizes->total([=](GemmShape z) { return lu_flops<T>(z) + flops_of<T>(n, n, nrhs); }),
            [=, is_plain = bench.version == 1, count = sizes->count](magma_queue_t queue) {
                const auto& d = sizes->on_device;
                if (solves)
                    return magma_Xgesv_nopiv_batched<T>(n, nrhs, a.pointers, a.ld, b.pointers, b.ld,
                                                        info.data, count, queue);
                if (is_plain)
                    return magma_Xgetrf_nopiv_vbatched<T>(d[0], d[1], a.pointers, a.lds, info.data,
                                                          count, queue);
                return magma_Xgetrf_nopiv_expert_vbatched<T>(
                    d[0], d[1], a.pointers, a.lds, zeros.data, 1, info.data, count, queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> factors = a.values();
                const Dense<T> x = b.values();
                const Dense<magma_int_t> failures = info.values();
                return worse(a.outside_error(factors), each(status, [&](Index i) {
                                 const Dense<T> given = a.given(i);
                                 return checked_factors(given, a.copy_in(factors, i), nullptr,
                                                        failures(i, 0), Coverage::whole) +
                                        (nrhs == 0
                                             ? 0
                                             : checked_solution<T>(given.view(), b.copy_in(x, i),
                                                                   b.given(i), failures(i, 0)));
                             }));
            }};
}

// Holds LAPACK's factors of the members of `a`.
template <Scalar T>
std::pair<HeldBatch<T>, HeldBatch<magma_int_t>> lapack_factors(Bench& bench,
                                                               const SharedSizes& sizes,
                                                               const HeldBatch<T>& a,
                                                               bool is_definite) {
    const Dense<magma_int_t> pivots(sizes->most.n, sizes->count);
    // In turn, since the CPU's BLAS has threads of its own.
    const Dense<T> all = a.all_given();
    for (Index i = 0; i < sizes->count && sizes->most.n > 0; ++i) {
        const HostMatrix<T> member = a.in(all, i);
        is_definite ? kLapackPotrf<T>(LAPACK_COL_MAJOR, bench.uplo_letter(), member.rows,
                                      member.data, member.ld)
                    : kLapackGetrf<T>(LAPACK_COL_MAJOR, member.rows, member.rows, member.data,
                                      member.ld, &pivots(0, i));
    }
    const HeldBatch<T> factors(bench, false, sizes, n_by_n, [&](Index i, HostMatrix<T> member) {
        const HostMatrix<T> factored = a.in(all, i);
        for (Index j = 0; j < member.cols; ++j)
            std::copy_n(&factored(0, j), member.rows, &member(0, j));
    });
    return {factors,
            {bench, false, sizes, one_a_step, [&](Index i, HostMatrix<magma_int_t> member) {
                 std::copy_n(pivots.data + i * pivots.rows, member.rows, member.data);
             }}};
}

// 3: without pivots.
template <Scalar T>
DriverCase getrs(Bench& bench, bool inverts) {
    const SharedSizes sizes = square_sizes(bench);
    const Index n = sizes->most.n;
    const Index nrhs = inverts ? n : bench.nrhs;
    const Op op = bench.variant.op;
    const HeldBatch<T> a(bench, false, sizes, n_by_n,
                         shaped<T>(bench, bench.version == 3 ? Shaped::dominant : Shaped::general));
    const auto factors = lapack_factors(bench, sizes, a, false);
    const HeldBatch<T> b = right_hand_sides<T>(bench, sizes, n, nrhs);
    const Held<magma_int_t> info = infos(bench);
    DriverCase made{
        {n, n, nrhs},
        flops_of<T>(n * n, nrhs, sizes->count),
        [=, version = bench.version, count = sizes->count](magma_queue_t queue) {
            const auto& [lu, ipiv] = factors;
            if (inverts && version == 1)
                return magma_Xgetri_outofplace_batched<T>(n, lu.pointers, lu.ld, ipiv.pointers,
                                                          b.pointers, b.ld, info.data, count,
                                                          queue);
            if (inverts)
                return gemmlib_Xgetri_outofplace_batched_strided<T>(
                    n, lu.first, lu.ld, lu.stride, ipiv.first, ipiv.stride, b.first, b.ld, b.stride,
                    info.data, count, queue);
            if (version == 1)
                return magma_Xgetrs_batched<T>(trans_of(op), n, nrhs, lu.pointers, lu.ld,
                                               ipiv.pointers, b.pointers, b.ld, count, queue);
            if (version == 3)
                return magma_Xgetrs_nopiv_batched<T>(trans_of(op), n, nrhs, lu.pointers, lu.ld,
                                                     b.pointers, b.ld, info.data, count, queue);
            return gemmlib_Xgetrs_batched_strided<T>(trans_of(op), n, nrhs, lu.first, lu.ld,
                                                     lu.stride, ipiv.first, ipiv.stride, b.first,
                                                     b.ld, b.stride, count, queue);
        },
        [=, each = EachMember(bench)](magma_int_t status) {
            const Dense<T> x = b.values();
            const Dense<magma_int_t> failures = info.values();
            return each(status, [&](Index i) {
                if (!inverts)
                    return solve_residual<T>({a.given(i).view(), op}, b.copy_in(x, i), b.given(i));
                if (failures(i, 0) != first_zero_on_diagonal(factors.first.given(i))) return kWrong;
                return failures(i, 0) != 0
                           ? 0
                           : inverse_residual<T>(a.given(i), b.copy_in(x, i), Coverage::whole);
            });
        }};
    made.vendor_name = "cuBLAS";
    if (kHasVendorsIntegers && bench.version < 3)
        made.vendor = [=](magma_queue_t queue) {
            const auto& [lu, ipiv] = factors;
            return cublas_getrs_batched<T>(queue, op, n, nrhs, {lu.pointers, lu.ld}, ipiv.first,
                                           {b.pointers, b.ld}, inverts ? info.data : nullptr,
                                           sizes->count);
        };
    return made;
}

enum class Cholesky { factor, varied, solve, solve_with_factor };

template <Scalar T>
DriverCase potrf(Bench& bench, Cholesky which) {
    bench.size.m = bench.size.n;
    const SharedSizes sizes = member_sizes(bench, which == Cholesky::varied);
    const Index n = sizes->most.n;
    const Index count = sizes->count;
    const Index nrhs = which >= Cholesky::solve ? bench.nrhs : 0;
    const Uplo stored = bench.variant.uplo;
    const bool is_factored = which == Cholesky::solve_with_factor;
    const HeldBatch<T> a(bench, true, sizes, n_by_n, shaped<T>(bench, Shaped::definite));
    const HeldBatch<T> l = is_factored ? lapack_factors(bench, sizes, a, true).first : a;
    const HeldBatch<T> b = right_hand_sides<T>(bench, sizes, n, nrhs);
    const Held<magma_int_t> info = infos(bench);
    DriverCase made{
        {n, n, nrhs},
        sizes->total([=](GemmShape z) {
            return cubic_flops<T>(z.n, is_factored ? 0 : 1.0 / 6) + flops_of<T>(z.n, z.n, nrhs);
        }),
        [=, uplo = bench.uplo(), is_plain = bench.version == 1](magma_queue_t queue) {
            switch (which) {
                case Cholesky::factor:
                    return is_plain
                               ? magma_Xpotrf_batched<T>(uplo, n, l.pointers, l.ld, info.data,
                                                         count, queue)
                               : gemmlib_Xpotrf_batched_strided<T>(uplo, n, l.first, l.ld, l.stride,
                                                                   info.data, count, queue);
                case Cholesky::varied:
                    return magma_Xpotrf_vbatched<T>(uplo, sizes->on_device[1], l.pointers, l.lds,
                                                    info.data, count, queue);
                case Cholesky::solve:
                    return is_plain
                               ? magma_Xposv_batched<T>(uplo, n, nrhs, l.pointers, l.ld, b.pointers,
                                                        b.ld, info.data, count, queue)
                               : gemmlib_Xposv_batched_strided<T>(uplo, n, nrhs, l.first, l.ld,
                                                                  l.stride, b.first, b.ld, b.stride,
                                                                  info.data, count, queue);
                case Cholesky::solve_with_factor:
                    break;
            }
            return is_plain
                       ? magma_Xpotrs_batched<T>(uplo, n, nrhs, l.pointers, l.ld, b.pointers, b.ld,
                                                 count, queue)
                       : gemmlib_Xpotrs_batched_strided<T>(uplo, n, nrhs, l.first, l.ld, l.stride,
                                                           b.first, b.ld, b.stride, count, queue);
        },
        [=, each = EachMember(bench)](magma_int_t status) {
            const Dense<T> factors = l.values();
            const Dense<T> x = b.values();
            const Dense<magma_int_t> failures = info.values();
            return worse(l.outside_error(factors), each(status, [&](Index i) {
                             const Dense<T> given = completed(a.given(i), stored, {});
                             const magma_int_t failure = is_factored ? 0 : failures(i, 0);
                             if (failure != first_zero_on_diagonal(given)) return kWrong;
                             const double error = checked_factor(given, l.copy_in(factors, i),
                                                                 stored, failure, Coverage::whole);
                             return nrhs == 0 ? error
                                              : worse(error, checked_solution<T>(
                                                                 given.view(), b.copy_in(x, i),
                                                                 b.given(i), failure));
                         }));
        }};
    if (kHasVendorsIntegers && which == Cholesky::factor)
        made.vendor = [=](magma_queue_t queue) {
            if (n > kLargestForVendorsBatches)
                return cusolver_loop<T>(queue, stored, {l.first, n, n, l.ld}, l.stride, nullptr,
                                        info.data, count);
            return cusolver_potrf_batched<T>(queue, stored, n, {l.pointers, l.ld}, info.data,
                                             count);
        };
    return made;
}

template <Scalar T>
DriverCase geqrf(Bench& bench) {
    const SharedSizes sizes = member_sizes(bench);
    const GemmShape s = sizes->most;
    const Index count = sizes->count;
    const HeldBatch<T> a(bench, true, sizes, m_by_n, shaped<T>(bench, Shaped::general));
    const HeldBatch<T> tau(bench, true, sizes, one_a_step);
    const Held<magma_int_t> info = infos(bench);
    return {.size = s,
            .flops = sizes->total([](GemmShape z) { return qr_flops<T>(z.m, z.n); }),
            .run =
                [=, is_plain = bench.version == 1](magma_queue_t queue) {
                    return is_plain ? magma_Xgeqrf_batched<T>(s.m, s.n, a.pointers, a.ld,
                                                              tau.pointers, info.data, count, queue)
                                    : gemmlib_Xgeqrf_batched_strided<T>(
                                          s.m, s.n, a.first, a.ld, a.stride, tau.first, tau.stride,
                                          info.data, count, queue);
                },
            .error =
                [=, each = EachMember(bench)](magma_int_t status) {
                    const Dense<T> factors = a.values();
                    const Dense<T> taus = tau.values();
                    const Dense<magma_int_t> failures = info.values();
                    return each(status, [&](Index i) {
                        return failures(i, 0) != 0
                                   ? kWrong
                                   : qr_residual(a.given(i), a.copy_in(factors, i),
                                                 tau.in(taus, i).data, Coverage::whole);
                    });
                },
            .vendor =
                [=](magma_queue_t queue) {
                    return cublas_geqrf_batched<T>(queue, s.m, s.n, {a.pointers, a.ld},
                                                   tau.pointers, count);
                },
            .vendor_name = "cuBLAS"};
}

template <Scalar T>
DriverCase gels(Bench& bench) {
    const SharedSizes sizes = member_sizes(bench);
    const GemmShape s{sizes->most.m, sizes->most.n, bench.nrhs};
    const magma_trans_t trans = unitary_trans<T>(bench.variant.op);
    const HeldBatch<T> a(bench, true, sizes, m_by_n, shaped<T>(bench, Shaped::general));
    const HeldBatch<T> b = right_hand_sides<T>(bench, sizes, std::max(s.m, s.n), s.k);
    const Held<magma_int_t> info = infos(bench);
    return {s, sizes->total([=](GemmShape z) {
                return qr_flops<T>(z.m, z.n) + 2 * flops_of<T>(z.m, z.n, s.k);
            }),
            [=, is_plain = bench.version == 1, count = sizes->count](magma_queue_t queue) {
                if (!is_plain)
                    return gemmlib_Xgels_batched_strided<T>(trans, s.m, s.n, s.k, a.first, a.ld,
                                                            a.stride, b.first, b.ld, b.stride,
                                                            info.data, count, queue);
                return with_work<T>([&](T* work, Index lwork) {
                    return magma_Xgels_batched<T>(trans, s.m, s.n, s.k, a.pointers, a.ld,
                                                  b.pointers, b.ld, work, lwork, info.data, count,
                                                  queue);
                });
            },
            [=, each = EachMember(bench), exponent = bench.exponent](magma_int_t status) {
                const Dense<T> factors = a.values();
                const Dense<T> x = b.values();
                const Dense<magma_int_t> failures = info.values();
                return each(status, [&](Index i) {
                    if (s.k > 0 && failures(i, 0) != first_zero_on_diagonal(a.copy_in(factors, i)))
                        return kWrong;
                    return checked_least_squares(a.given(i), trans, b.copy_in(x, i), b.given(i),
                                                 failures(i, 0), exponent);
                });
            }};
}

}  // namespace

void add_batched_lapack(Drivers& all) {
    using enum OnZeroColumn;
    const Traits factors{.asynchronous_from = 1, .zero_column = names_it};
    const Traits varied{.asynchronous_from = 2, .zero_column = names_it, .has_varied_sizes = true};
    const Traits solves{.asynchronous_from = 1};
    for_each_scalar([&]<class T>(T) {
        const auto add = [&](const std::string& name, int versions, Traits traits, auto make,
                             auto... which) {
            all[kLetter<T> + name] = {[=](Bench& bench) { return make(bench, which...); }, versions,
                                      traits};
        };
        add("getrf_batched", 2, factors, getrf<T>, Lu::factor);
        add("getrf_nopiv_batched", 1, factors, getrf<T>, Lu::without_pivots);
        add("getrf_vbatched", 2, varied, getrf<T>, Lu::varied);
        add("gesv_batched", 2, factors, getrf<T>, Lu::solve);
        add("gesv_nopiv_batched", 1, factors, unpivoted<T>, true);
        add("getrf_nopiv_vbatched", 2, {.zero_column = names_it, .has_varied_sizes = true},
            unpivoted<T>, false);
        add("getrs_batched", 3, solves, getrs<T>, false);
        add("getri_batched", 2, factors, getrs<T>, true);
        add("potrf_batched", 2, factors, potrf<T>, Cholesky::factor);
        add("potrf_vbatched", 1, varied, potrf<T>, Cholesky::varied);
        add("posv_batched", 2, factors, potrf<T>, Cholesky::solve);
        add("potrs_batched", 2, solves, potrf<T>, Cholesky::solve_with_factor);
        add("geqrf_batched", 2, {.asynchronous_from = 1, .zero_column = stays_zero}, geqrf<T>);
        add("gels_batched", 2, factors, gels<T>);
    });
}

const Drivers& batched_drivers() {
    static const Drivers added = [] {
        Drivers all;
        add_batched_blas(all);
        add_batched_auxiliary(all);
        add_batched_lapack(all);
        add_batched_from_factors(all);
        add_batched_q(all);
        add_batched_spectral(all);
        add_batched_schur(all);
        add_batched_rank(all);
        add_band(all);
        return all;
    }();
    return added;
}

}  // namespace gemmlib::test
