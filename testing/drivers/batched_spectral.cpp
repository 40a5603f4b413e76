// Batched eigenvalue problems and SVD. Version 2 is the strided form.
#include "testing/drivers/batch_operands.hpp"
#include "testing/drivers/householder.hpp"
#include "testing/drivers/pencils.hpp"
#include "testing/drivers/spectral_checks.hpp"

namespace gemmlib::test {
namespace {

// Of Q^H Q from the identity. Its sums have `terms` terms.
template <Scalar T>
double gram_error(const Dense<T>& q, Index terms) {
    if (q.empty()) return 0;
    const Dense<T> gram(q.cols, q.cols);
    host::gemm(1, {q.view(), Op::adjoint}, q.view(), 0, gram.view());
    return relative_difference(gram, generate<T>(Kind::identity, q.cols, q.cols, 0), terms);
}

// A = U diag(values) V^H, with orthonormal U and V; and LAPACK's values, which checks their order
// too.
template <Scalar T>
double spectral_error(const Dense<T>& a, const Dense<Real<T>>& values,
                      const Dense<Real<T>>& expected, const Dense<T>& u, const Dense<T>& vt,
                      bool has_vectors) {
    const Index n = std::max(a.rows, a.cols);
    double error = value_error(values, expected.data, one_norm<T>(a.view()), n);
    if (!has_vectors || a.empty()) return error;
    error = worse(error, worse(gram_error(u, n), gram_error(adjoint_of(vt), n)));
    const Dense<T> product(a.rows, a.cols);
    host::gemm(
        1,
        Dense<T>(u.rows, u.cols, [&](Index i, Index j) { return u(i, j) * values(j, 0); }).view(),
        vt.view(), 0, product.view());
    return worse(error, relative_difference(product, a, n));
}

// 3 and 4: values only.
template <Scalar T>
DriverCase decompose(Bench& bench, bool is_hermitian) {
    if (is_hermitian) bench.size.m = bench.size.n;
    const SharedSizes sizes = member_sizes(bench);
    const GemmShape s{sizes->most.m, sizes->most.n, std::min(sizes->most.m, sizes->most.n)};
    const Index count = sizes->count;
    const Uplo stored = bench.variant.uplo;
    const bool has_vectors = bench.version < 3;
    // cuSOLVER's SVD overwrites A, which must be restored for its next run.
    const HeldBatch<T> a(bench, (is_hermitian && has_vectors) || bench.is_for_vendor, sizes, m_by_n,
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
    } else if (has_vectors && !is_hermitian && count == 1 && s.k > 0) {
        const auto vendors = [=](SvdMethod method) {
            return [=](magma_queue_t queue) {
                const auto call = cusolver_svd<T>(queue, method, {a.first, s.m, s.n, a.ld}, w.first,
                                                  Memory::device, {u.first, s.m, s.k, u.ld},
                                                  {vt.first, s.k, s.n, vt.ld});
                return [=] {
                    call();
                    magma_memset_async(info.data, 0, sizeof(magma_int_t), queue);
                };
            };
        };
        made.vendor = vendors(SvdMethod::polar);
        if (s.k <= kLargestJacobiPeer) made.other_vendor = vendors(SvdMethod::jacobi);
    }
    if (kHasVendorsIntegers && has_vectors && is_hermitian) {
        (made.vendor ? made.other_vendor : made.vendor) = [=](magma_queue_t queue) {
            return cusolver_heev_batched<T>(queue, stored, {a.first, s.n, s.n, a.ld}, w.first,
                                            info.data, count);
        };
    }
    return made;
}

// 3: U in A's place; 4: values only.
template <Scalar T>
DriverCase gesvj(Bench& bench) {
    const SharedSizes sizes = member_sizes(bench);
    const GemmShape s{sizes->most.m, sizes->most.n, std::min(sizes->most.m, sizes->most.n)};
    const int version = bench.version;
    const HeldBatch<T> a(bench, version == 3, sizes, m_by_n, shaped<T>(bench, Shaped::general));
    const HeldBatch<Real<T>> w(bench, true, sizes, one_a_step);
    const HeldBatch<T> u = version == 3 ? a : right_hand_sides<T>(bench, sizes, s.m, s.k);
    const HeldBatch<T> v = right_hand_sides<T>(bench, sizes, s.n, s.k);
    const Held<magma_int_t> info = infos(bench);
    return {s, 4 * flops_of<T>(s.m * s.n, s.k, sizes->count),
            [=](magma_queue_t queue) {
                if (version == 2)
                    return magma_Xgesvj_batched_strided<T>(
                        MagmaSomeVec, MagmaVec, s.m, s.n, a.first, a.ld, a.stride, w.first,
                        w.stride, u.first, u.ld, u.stride, v.first, v.ld, v.stride, info.data,
                        sizes->count, queue);
                const magma_vec_t job = version == 4 ? MagmaNoVec : MagmaVec;
                return magma_Xgesvj_batched<T>(job, job, s.m, s.n, a.pointers, a.ld, w.pointers,
                                               u.pointers, u.ld, v.pointers, v.ld, info.data,
                                               sizes->count, queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> left = u.values();
                const Dense<T> right = v.values();
                const Dense<Real<T>> values = w.values();
                const Dense<magma_int_t> failures = info.values();
                return each(status, [&](Index i) {
                    if (failures(i, 0) != 0) return kWrong;
                    return spectral_error(a.given(i), w.copy_in(values, i),
                                          lapack_values(a.given(i), false),
                                          Dense<T>(u.in(left, i).col_block({0, s.k})),
                                          adjoint_of(v.copy_in(right, i)), version != 4);
                });
            }};
}

// The further vectors of the longer side must complete its basis.
template <Scalar T>
DriverCase full_svd(Bench& bench) {
    const SharedSizes sizes = member_sizes(bench);
    const GemmShape s{sizes->most.m, sizes->most.n, std::min(sizes->most.m, sizes->most.n)};
    const HeldBatch<T> a(bench, false, sizes, m_by_n, shaped<T>(bench, Shaped::general));
    const HeldBatch<Real<T>> w(bench, true, sizes, one_a_step);
    const HeldBatch<T> u = right_hand_sides<T>(bench, sizes, s.m, s.m);
    const HeldBatch<T> vt = right_hand_sides<T>(bench, sizes, s.n, s.n);
    const Held<magma_int_t> info = infos(bench);
    return {s, 4 * flops_of<T>(s.m * s.n, std::max(s.m, s.n), sizes->count),
            [=](magma_queue_t queue) {
                return gemmlib_Xgesvd_batched_strided<T>(
                    MagmaAllVec, s.m, s.n, a.first, a.ld, a.stride, w.first, w.stride, u.first,
                    u.ld, u.stride, vt.first, vt.ld, vt.stride, info.data, sizes->count, queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> left = u.values();
                const Dense<T> right = vt.values();
                const Dense<Real<T>> values = w.values();
                const Dense<magma_int_t> failures = info.values();
                return each(status, [&](Index i) {
                    if (failures(i, 0) != 0) return kWrong;
                    return worse(
                        worse(gram_error(u.copy_in(left, i), s.m),
                              gram_error(vt.copy_in(right, i), s.n)),
                        spectral_error(a.given(i), w.copy_in(values, i),
                                       lapack_values(a.given(i), false),
                                       Dense<T>(u.in(left, i).col_block({0, s.k})),
                                       Dense<T>(vt.in(right, i).row_block({0, s.k})), true));
                });
            }};
}

// Judged as the ordinary problem that LAPACK's factor leads to. The middle member's B gets the
// bench's zero column.
template <Scalar T>
DriverCase hegv(Bench& bench) {
    const SharedSizes sizes = square_sizes(bench);
    const Index n = sizes->most.n;
    const Uplo stored = bench.variant.uplo;
    const SpectralJobs jobs = bench.jobs;
    const bool has_vectors = jobs.vectors == MagmaVec;
    const HeldBatch<T> a(bench, has_vectors, sizes, n_by_n, shaped<T>(bench, Shaped::hermitian));
    const Shared<T> singular = metric<T>(bench, n, bench.zero_column);
    const Shared<T> definite = metric<T>(bench, n, std::nullopt);
    const HeldBatch<T> b(bench, true, sizes, n_by_n, [&](Index member, HostMatrix<T> target) {
        const Dense<T>& source = member == bench.batch / 2 ? *singular : *definite;
        for_each_index(n, n, [&](Index i, Index j) {
            target(i, j) = source(i, j) * static_cast<Real<T>>(1 + member % 2);
        });
        fill_with_nan(target, DiagonalBand::triangle(stored));
    });
    const HeldBatch<Real<T>> w(bench, true, sizes, one_a_step);
    const Held<magma_int_t> info = infos(bench);
    return {{n, n, n},
            4 * flops_of<T>(n * n, n, sizes->count),
            [=, uplo = bench.uplo()](magma_queue_t queue) {
                return either<kIsComplex<T>>(gemmlib_Xsygv_batched_strided<T>,
                                             gemmlib_Xhegv_batched_strided<T>)(
                    jobs.type, jobs.vectors, uplo, n, a.first, a.ld, a.stride, b.first, b.ld,
                    b.stride, w.first, w.stride, info.data, sizes->count, queue);
            },
            [=, each = EachMember(bench), nan_member = bench.nan_member](magma_int_t status) {
                const Dense<T> results = a.values();
                const Dense<T> factors = b.values();
                const Dense<Real<T>> values = w.values();
                const Dense<magma_int_t> failures = info.values();
                if (nan_member && failures(*nan_member, 0) != 1) return kWrong;
                return each(status, [&](Index i) {
                    const Dense<T> metric = completed(b.given(i), stored, {});
                    const Dense<T> factor = b.copy_in(factors, i);
                    const Dense<T> given = completed(a.given(i), stored, {});
                    const Dense<T> x = a.copy_in(results, i);
                    const magma_int_t failure = first_zero_on_diagonal(metric);
                    if (failures(i, 0) != (failure == 0 ? 0 : n + failure)) return kWrong;
                    const double of_factor =
                        checked_factor(metric, factor, stored, failure, Coverage::whole);
                    if (failure != 0)
                        return std::isnan(values(0, i))
                                   ? worse(of_factor, difference(completed(x, stored, {}), given))
                                   : kWrong;
                    if (has_vectors && n > 0)
                        (jobs.type == 3
                             ? host::trsm<T>
                             : host::trmm<T>)(Side::left,
                                              factor_as(jobs.type == 3 ? Op::none : Op::adjoint,
                                                        factor, stored),
                                              x.view());
                    const Dense<T> c = reduced(given, factor, stored, jobs.type);
                    return worse(of_factor,
                                 spectral_error(c, w.copy_in(values, i), lapack_values(c, true), x,
                                                adjoint_of(x), has_vectors));
                });
            }};
}

}  // namespace

void add_batched_spectral(Drivers& all) {
    const Traits traits{.asynchronous_from = 1, .zero_column = OnZeroColumn::stays_zero};
    const Traits slow{
        .asynchronous_from = 1, .zero_column = OnZeroColumn::stays_zero, .is_slow = true};
    for_each_scalar([&]<class T>(T) {
        all[named<T>("syev_batched", "heev_batched")] = {
            [](Bench& bench) { return decompose<T>(bench, true); }, 4, traits};
        all[named<T>("gesvd_batched")] = {[](Bench& bench) { return decompose<T>(bench, false); },
                                          4, traits};
        all[named<T>("gesvd_full_batched")] = {full_svd<T>, 1, slow};
        all[named<T>("gesvj_batched")] = {gesvj<T>, 4, slow};
        all[named<T>("sygv_batched_strided", "hegv_batched_strided")] = {
            hegv<T>,
            1,
            {.asynchronous_from = 1,
             .zero_column = OnZeroColumn::names_it_after_the_order,
             .is_slow = true}};
    });
}

}  // namespace gemmlib::test
