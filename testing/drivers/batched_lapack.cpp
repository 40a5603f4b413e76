// Version 2 is the strided form, or for a vbatched routine the _max_nocheck one.
#include "testing/drivers/batch.hpp"
#include "testing/drivers/factor_checks.hpp"
#include "testing/drivers/householder.hpp"

namespace gemmlib::test {
namespace {

enum class Shaped { general, dominant, hermitian, definite };

// A of the bench's kind and scale. The middle member gets the bench's zero column.
template <Scalar T>
typename HeldBatch<T>::Change shaped(const Bench& bench, Shaped shape) {
    return [&bench, shape](Index member, HostMatrix<T> a) {
        const bool is_hermitian = shape >= Shaped::hermitian;
        const bool is_shifted = shape == Shaped::dominant || shape == Shaped::definite;
        const Dense<T> kind =
            bench.kind == Kind::uniform
                ? Dense<T>(a.as_const())
                : generate<T>(bench.kind, a.rows, a.cols, bench.seed + member, bench.condition);
        const Real<T> scale = std::ldexp(Real<T>(1), bench.exponent);
        Real<T> largest = 1;
        for_each_index(a.rows, a.cols, [&](Index i, Index j) {
            largest = std::max({largest, std::abs(real(kind(i, j))), std::abs(imag(kind(i, j)))});
        });
        const Real<T> shift = is_shifted ? largest * static_cast<Real<T>>(a.rows + a.cols) : 0;
        const DiagonalBand stored =
            is_hermitian ? DiagonalBand::triangle(bench.variant.uplo) : DiagonalBand{};
        for_each_index(a.rows, a.cols, [&](Index i, Index j) {
            const bool is_zero =
                member == bench.batch / 2 &&
                (j == bench.zero_column || (is_hermitian && i == bench.zero_column));
            const T entry = kind(i, j) + T(i == j ? shift : 0);
            a(i, j) = is_zero ? T(0) : (i == j && is_hermitian ? T(real(entry)) : entry) * scale;
        });
        fill_with_nan(a, member == bench.nan_member ? DiagonalBand::none() : stored);
    };
}

template <Scalar T>
HeldBatch<T> right_hand_sides(Bench& bench, const SharedSizes& sizes, Index rows, Index columns) {
    return {bench, true, sizes, [=](GemmShape) { return std::array{rows, columns}; },
            [scale = std::ldexp(Real<T>(1), bench.exponent)](Index, HostMatrix<T> b) {
                for_each_index(b.rows, b.cols,
                               [&](Index i, Index j) { b(i, j) = b(i, j) * scale; });
            }};
}

Held<magma_int_t> infos(Bench& bench) {
    return bench.output(Memory::device, Dense<magma_int_t>(bench.batch, 1, 99));
}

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

// Holds LAPACK's factors of the members of `a`.
template <Scalar T>
std::pair<HeldBatch<T>, HeldBatch<magma_int_t>> lapack_factors(Bench& bench,
                                                               const SharedSizes& sizes,
                                                               const HeldBatch<T>& a,
                                                               bool is_definite) {
    const Dense<magma_int_t> pivots(sizes->most.n, sizes->count);
    const HeldBatch<T> factors(bench, false, sizes, n_by_n, [&](Index i, HostMatrix<T> member) {
        const Dense<T> given = a.given(i);
        for_each_index(member.rows, member.cols,
                       [&](Index r, Index c) { member(r, c) = given(r, c); });
        if (member.empty()) return;
        is_definite ? kLapackPotrf<T>(LAPACK_COL_MAJOR, bench.uplo_letter(), member.rows,
                                      member.data, member.ld)
                    : kLapackGetrf<T>(LAPACK_COL_MAJOR, member.rows, member.rows, member.data,
                                      member.ld, &pivots(0, i));
    });
    return {factors,
            {bench, false, sizes, one_a_step, [&](Index i, HostMatrix<magma_int_t> member) {
                 std::copy_n(pivots.data + i * pivots.rows, member.rows, member.data);
             }}};
}

// 3: without pivots.
template <Scalar T>
DriverCase getrs(Bench& bench, bool inverts) {
    bench.size.m = bench.size.n;
    const SharedSizes sizes = member_sizes(bench);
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

// A = U diag(values) V^H, with orthonormal U and V; and LAPACK's values, which checks their order
// too.
template <Scalar T>
double spectral_error(const Dense<T>& a, const Dense<Real<T>>& values,
                      const Dense<Real<T>>& expected, const Dense<T>& u, const Dense<T>& vt,
                      bool has_vectors) {
    const Index n = std::max(a.rows, a.cols);
    double error = 0;
    for (Index i = 0; i < values.rows; ++i)
        error = worse(error,
                      scaled<T>(std::abs(values(i, 0) - expected(i, 0)), one_norm<T>(a.view()), n));
    if (!has_vectors || a.empty()) return error;
    const Dense<T> identity = generate<T>(Kind::identity, values.rows, values.rows, 0);
    const Dense<T> gram(identity);
    for (const auto& [x, first] : {std::pair{&u, Op::adjoint}, std::pair{&vt, Op::none}}) {
        host::gemm(1, {x->view(), first}, {x->view(), first == Op::none ? Op::adjoint : Op::none},
                   0, gram.view());
        error = worse(error, relative_difference(gram, identity, n));
    }
    const Dense<T> product(a.rows, a.cols);
    host::gemm(
        1,
        Dense<T>(u.rows, u.cols, [&](Index i, Index j) { return u(i, j) * values(j, 0); }).view(),
        vt.view(), 0, product.view());
    return worse(error, relative_difference(product, a, n));
}

// 3 and 4: values only.
template <Scalar T>
DriverCase jacobi(Bench& bench, bool is_hermitian) {
    if (is_hermitian) bench.size.m = bench.size.n;
    const SharedSizes sizes = member_sizes(bench);
    const GemmShape s{sizes->most.m, sizes->most.n, std::min(sizes->most.m, sizes->most.n)};
    const Index count = sizes->count;
    const Uplo stored = bench.variant.uplo;
    const bool has_vectors = bench.version < 3;
    const HeldBatch<T> a(bench, is_hermitian && has_vectors, sizes, m_by_n,
                         shaped<T>(bench, is_hermitian ? Shaped::hermitian : Shaped::general));
    const HeldBatch<Real<T>> w(bench, true, sizes, one_a_step);
    const HeldBatch<T> u = is_hermitian ? a : right_hand_sides<T>(bench, sizes, s.m, s.k);
    const HeldBatch<T> vt = right_hand_sides<T>(bench, sizes, s.k, is_hermitian ? 0 : s.n);
    const Held<magma_int_t> info = infos(bench);
    DriverCase made{
        s, 4 * flops_of<T>(s.m * s.n, s.k, count),
        [=, uplo = bench.uplo(), is_plain = bench.version % 2 == 1](magma_queue_t queue) {
            const magma_vec_t job = has_vectors ? MagmaVec : MagmaNoVec;
            if (is_hermitian && is_plain)
                return either<kIsComplex<T>>(gemmlib_Xsyev_batched<T>, gemmlib_Xheev_batched<T>)(
                    job, uplo, s.n, a.pointers, a.ld, w.pointers, info.data, count, queue);
            if (is_hermitian)
                return either<kIsComplex<T>>(gemmlib_Xsyev_batched_strided<T>,
                                             gemmlib_Xheev_batched_strided<T>)(
                    job, uplo, s.n, a.first, a.ld, a.stride, w.first, w.stride, info.data, count,
                    queue);
            if (is_plain)
                return gemmlib_Xgesvd_batched<T>(job, s.m, s.n, a.pointers, a.ld, w.pointers,
                                                 u.pointers, u.ld, vt.pointers, vt.ld, info.data,
                                                 count, queue);
            return gemmlib_Xgesvd_batched_strided<T>(
                job, s.m, s.n, a.first, a.ld, a.stride, w.first, w.stride, u.first, u.ld, u.stride,
                vt.first, vt.ld, vt.stride, info.data, count, queue);
        },
        [=, each = EachMember(bench), nan_member = bench.nan_member](magma_int_t status) {
            const Dense<T> left = u.values();
            const Dense<T> right = vt.values();
            const Dense<Real<T>> values = w.values();
            const Dense<magma_int_t> failures = info.values();
            if (nan_member &&
                !(failures(*nan_member, 0) == 1 && std::isnan(values(0, *nan_member))))
                return kWrong;
            return each(status, [&](Index i) {
                if (failures(i, 0) != 0) return kWrong;
                const Dense<T> given =
                    is_hermitian ? completed(a.given(i), stored, {}) : a.given(i);
                const Dense<T> vectors = u.copy_in(left, i);
                return spectral_error(
                    given, w.copy_in(values, i), lapack_values(given, is_hermitian), vectors,
                    is_hermitian ? adjoint_of(vectors) : vt.copy_in(right, i), has_vectors);
            });
        }};
    if (kHasVendorsIntegers && has_vectors && s.m == s.n && s.n <= 32) {
        made.vendor = [=](magma_queue_t queue) {
            return cusolver_jacobi_batched<T>(
                queue, is_hermitian ? std::optional(stored) : std::nullopt, s.n, a.first, w.first,
                u.first, vt.first, info.data, count);
        };
    }
    return made;
}

}  // namespace

void add_batched_lapack(Drivers& all) {
    using enum OnZeroColumn;
    const Traits factors{.asynchronous_from = 1, .zero_column = names_it};
    const Traits varied{.asynchronous_from = 2, .zero_column = names_it, .has_varied_sizes = true};
    const Traits solves{.asynchronous_from = 1};
    const Traits spectral{.asynchronous_from = 1, .zero_column = stays_zero, .is_slow = true};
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
        add("getrs_batched", 3, solves, getrs<T>, false);
        add("getri_batched", 2, factors, getrs<T>, true);
        add("potrf_batched", 2, factors, potrf<T>, Cholesky::factor);
        add("potrf_vbatched", 1, varied, potrf<T>, Cholesky::varied);
        add("posv_batched", 2, factors, potrf<T>, Cholesky::solve);
        add("potrs_batched", 2, solves, potrf<T>, Cholesky::solve_with_factor);
        add(kIsComplex<T> ? "heev_batched" : "syev_batched", 4, spectral, jacobi<T>, true);
        add("gesvd_batched", 4, spectral, jacobi<T>, false);
        add("geqrf_batched", 2, {.asynchronous_from = 1, .zero_column = stays_zero}, geqrf<T>);
        add("gels_batched", 2, factors, gels<T>);
    });
}

const Drivers& batched_drivers() {
    static const Drivers added = [] {
        Drivers all;
        add_batched_blas(all);
        add_batched_lapack(all);
        return all;
    }();
    return added;
}

}  // namespace gemmlib::test
