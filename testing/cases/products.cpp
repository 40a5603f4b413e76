// Levels 2 and 3. Each is checked as a product of full matrices, with testing_Xgemm's error.
#include "testing/cases/arguments.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
double scaled_error(bool checks_all, const Product<T>& product, const Dense<T>& result) {
    const auto columns = [&](Range j) { return Dense<T>(result.col_block(j)); };
    return (checks_all || result.cols == 1 ? product_error(product, result)
                                           : sampled_product_error<T>(product, columns)) /
           std::sqrt(product.a.cols() + 2);
}

template <Scalar T>
auto peer(const BlasCall<T>& call) {
    return [=](magma_queue_t queue) { return cublas_blas(queue, call); };
}

template <Scalar T>
Case gemv(Stage& stage) {
    const auto [m, n, k, part] = stage.size;
    const Arguments<T> o(stage);
    const Variant v = stage.variant;
    const auto a = shared(stage.random<T>(m, n));
    const DeviceMatrix<T> da = stage.place(*a, false);
    const PlacedVector<T> x(stage, v.op == Op::none ? n : m, false);
    const PlacedVector<T> y(stage, v.op == Op::none ? m : n, true);
    return {flops_of<T>(m, n), bytes_of<T>(m * n),
            [=](magma_queue_t queue) {
                (v.plain_prefix ? magma_Xgemv<T> : magmablas_Xgemv<T>)(o.trans, da.rows, da.cols,
                                                                       o.alpha, da.data, da.ld,
                                                                       x.data, x.inc, o.beta,
                                                                       y.data, y.inc, queue);
            },
            // An empty A leaves y alone, whatever beta is.
            [=] {
                return scaled_error<T>(true,
                                       {o.alpha,
                                        {a->view(), v.op},
                                        x.values->view(),
                                        a->empty() ? T(1) : o.beta,
                                        *y.values},
                                       y.result());
            },
            peer<T>({.routine = "gemv",
                     .op = v.op,
                     .alpha = o.alpha,
                     .beta = o.beta,
                     .a = da,
                     .b = x.row,
                     .c = y.row})};
}

template <Scalar T, bool kHermitian>
Case symv(Stage& stage) {
    const Index n = stage.size.n;
    const Arguments<T> o(stage);
    const Variant v = stage.variant;
    const auto a = shared(random_symmetric<T>(stage, n, kHermitian));
    const DeviceMatrix<T> da =
        stage.place(with_nan_outside(DiagonalBand::triangle(v.uplo), *a, kHermitian), false);
    const PlacedVector<T> x(stage, n, false);
    const PlacedVector<T> y(stage, n, true);
    return {flops_of<T>(n, n), bytes_of<T>(n * n / 2),
            [=](magma_queue_t queue) {
                const auto call = [&](auto routine) {
                    routine(o.uplo, n, o.alpha, da.data, da.ld, x.data, x.inc, o.beta, y.data,
                            y.inc, queue);
                };
                v.plain_prefix ? call(either<kHermitian>(magma_Xsymv<T>, magma_Xhemv<T>))
                               : call(either<kHermitian>(magmablas_Xsymv<T>, magmablas_Xhemv<T>));
            },
            [=] {
                return scaled_error<T>(
                    true, {o.alpha, a->view(), x.values->view(), o.beta, *y.values}, y.result());
            },
            peer<T>({.routine = kHermitian ? "hemv" : "symv",
                     .uplo = v.uplo,
                     .alpha = o.alpha,
                     .beta = o.beta,
                     .a = da,
                     .b = x.row,
                     .c = y.row})};
}

template <Scalar T, bool kHermitian>
Case symm(Stage& stage) {
    const auto [m, n, k, part] = stage.size;
    const Arguments<T> o(stage);
    const Variant v = stage.variant;
    const bool is_left = v.side == Side::left;
    const auto a = shared(random_symmetric<T>(stage, is_left ? m : n, kHermitian));
    const auto b = shared(stage.random<T>(m, n));
    const auto c = shared(stage.random<T>(m, n));
    const DeviceMatrix<T> da =
        stage.place(with_nan_outside(DiagonalBand::triangle(v.uplo), *a, kHermitian), false);
    const DeviceMatrix<T> db = stage.place(*b, false);
    const DeviceMatrix<T> dc = stage.place(*c, true);
    const auto routine = v.plain_prefix
                             ? either<kHermitian>(magma_Xsymm<T>, magma_Xhemm<T>)
                             : either<kHermitian>(magmablas_Xsymm<T>, magmablas_Xhemm<T>);
    return {flops_of<T>(m, n, a->rows), 0,
            [=](magma_queue_t queue) {
                routine(o.side, o.uplo, dc.rows, dc.cols, o.alpha, da.data, da.ld, db.data, db.ld,
                        o.beta, dc.data, dc.ld, queue);
            },
            [=, all = stage.checks_all] {
                return scaled_error<T>(
                    all,
                    {o.alpha, (is_left ? a : b)->view(), (is_left ? b : a)->view(), o.beta, *c},
                    download(dc));
            },
            peer<T>({kHermitian ? "hemm" : "symm", v.side, v.uplo, v.op, v.diag, o.alpha, o.beta,
                     da, db, dc})};
}

// alpha A mirror(B) + its mirror image is [alpha A, mirror(alpha) B] mirror([B, A]); rank 1 is its
// first half.
template <Scalar T>
std::function<double()> rank_update_error(const Stage& stage, bool is_hermitian, int rank, T alpha,
                                          host::HostOperand<T> a, host::HostOperand<T> b, T beta,
                                          const Dense<T>& c, DeviceMatrix<T> result,
                                          DiagonalBand part) {
    const Index k = a.cols();
    const auto left = shared(Dense<T>(a.rows(), rank * k, [&](Index i, Index p) {
        return p < k ? alpha * a(i, p) : conj_if(is_hermitian, alpha) * b(i, p - k);
    }));
    const auto right = shared(Dense<T>(
        b.rows(), rank * k, [&](Index j, Index p) { return p < k ? b(j, p) : a(j, p - k); }));
    return [=, all = stage.checks_all, old = shared(Dense<T>(c))] {
        const Dense<T> computed = download(result);
        for (Index i = 0; is_hermitian && !part.is_whole() && i < computed.rows; ++i) {
            if (imag(computed(i, i)) != 0) return kNaN<double>;
        }
        return scaled_error<T>(all,
                               {.alpha = 1,
                                .a = left->view(),
                                .b = {right->view(), is_hermitian ? Op::adjoint : Op::transpose},
                                .beta = beta,
                                .c = *old,
                                .part = part},
                               computed);
    };
}

template <Scalar T, bool kHermitian, int kRank>
Case syrk(Stage& stage) {
    const auto [m, n, k, part] = stage.size;
    const Arguments<T> o(stage);
    const Variant v = stage.variant;
    const Op op = v.op == Op::none ? v.op : kHermitian ? Op::adjoint : Op::transpose;
    const auto random = [&] {
        return op == Op::none ? stage.random<T>(stage.size.n, stage.size.k)
                              : stage.random<T>(stage.size.k, stage.size.n);
    };
    const Dense<T> a = random();
    const Dense<T> b = kRank == 2 ? random() : Dense<T>();
    const Dense<T> c = random_symmetric<T>(stage, n, kHermitian);
    const DeviceMatrix<T> da = stage.place(a, false);
    const DeviceMatrix<T> db = kRank == 2 ? stage.place(b, false) : da;
    const DeviceMatrix<T> dc = stage.place(c, true);
    const auto alpha = either < kHermitian && kRank == 1 > (o.alpha, real(o.alpha));
    const auto beta = either<kHermitian>(o.beta, real(o.beta));
    return {flops_of<T>(n, n, k) * kRank / 2, 0,
            [=, k = k](magma_queue_t queue) {
                const auto call = [&](auto plain, auto ours, auto... second) {
                    const auto with = [&](auto routine) {
                        routine(o.uplo, trans_of(op), dc.rows, k, alpha, da.data, da.ld, second...,
                                beta, dc.data, dc.ld, queue);
                    };
                    v.plain_prefix ? with(plain) : with(ours);
                };
                if constexpr (kRank == 1) {
                    call(either<kHermitian>(magma_Xsyrk<T>, magma_Xherk<T>),
                         either<kHermitian>(magmablas_Xsyrk<T>, magmablas_Xherk<T>));
                } else {
                    call(either<kHermitian>(magma_Xsyr2k<T>, magma_Xher2k<T>),
                         either<kHermitian>(magmablas_Xsyr2k<T>, magmablas_Xher2k<T>), db.data,
                         db.ld);
                }
            },
            rank_update_error<T>(stage, kHermitian, kRank, alpha, {a.view(), op},
                                 {(kRank == 2 ? b : a).view(), op}, beta, c, dc,
                                 DiagonalBand::triangle(v.uplo)),
            peer<T>({kRank == 1 ? (kHermitian ? "herk" : "syrk") : (kHermitian ? "her2k" : "syr2k"),
                     v.side, v.uplo, op, v.diag, alpha, beta, da, db, dc})};
}

// ger for rank 0, and syr or syr2.
template <Scalar T, bool kHermitian, int kRank>
Case outer_product(Stage& stage) {
    const Index n = stage.size.n;
    const Index m = kRank == 0 ? stage.size.m : n;
    const Arguments<T> o(stage);
    const PlacedVector<T> x(stage, m, false);
    const PlacedVector<T> y = kRank == 1 ? x : PlacedVector<T>(stage, n, false);
    const Dense<T> a =
        kRank == 0 ? stage.random<T>(m, n) : random_symmetric<T>(stage, n, kHermitian);
    const DeviceMatrix<T> da = stage.place(a, true);
    const auto alpha = either < kHermitian && kRank == 1 > (o.alpha, real(o.alpha));
    return {flops_of<T>(m, n) / (kRank == 1 ? 2 : 1), bytes_of<T>(kRank == 0 ? 2 * m * n : n * n),
            [=](magma_queue_t queue) {
                if constexpr (kRank == 0) {
                    either<kIsComplex<T>>(magma_Xger<T>,
                                          either<kHermitian>(magma_Xgeru<T>, magma_Xgerc<T>))(
                        m, n, alpha, x.data, x.inc, y.data, y.inc, da.data, da.ld, queue);
                } else if constexpr (kRank == 1) {
                    either<kHermitian>(magma_Xsyr<T>, magma_Xher<T>)(o.uplo, n, alpha, x.data,
                                                                     x.inc, da.data, da.ld, queue);
                } else {
                    either<kHermitian>(magma_Xsyr2<T>, magma_Xher2<T>)(
                        o.uplo, n, alpha, x.data, x.inc, y.data, y.inc, da.data, da.ld, queue);
                }
            },
            rank_update_error<T>(
                stage, kHermitian, std::max(kRank, 1), alpha, x.values->view(), y.values->view(), 1,
                a, da, kRank == 0 ? DiagonalBand{} : DiagonalBand::triangle(stage.variant.uplo))};
}

// A large random triangle is so ill-conditioned that solutions overflow, so that one is made
// dominant.
template <Scalar T>
Dense<T> random_triangle(Stage& stage, Index n) {
    constexpr Index kLargestRaw = 80;
    const Variant v = stage.variant;
    Dense<T> a = stage.random<T>(n, n);
    for_each_index(n, n, [&](Index i, Index j) {
        if (n > kLargestRaw) a(i, j) = i == j ? a(i, j) + T(2) : a(i, j) / static_cast<Real<T>>(n);
        if (!DiagonalBand::triangle(v.uplo, v.diag).contains(i, j)) a(i, j) = i == j ? 1 : 0;
    });
    return a;
}

// A solution is judged by its backward error: op(A) X against alpha B, entry by entry.
template <Scalar T>
double triangular_error(bool checks_all, bool solves, Variant v, T alpha, const Dense<T>& a,
                        const Dense<T>& b, const Dense<T>& result) {
    const host::HostOperand<T> triangle(a.view(), v.op);
    const host::HostOperand<T> other((solves ? result : b).view());
    const Product<T> product{solves ? T(1) : alpha, v.side == Side::left ? triangle : other,
                             v.side == Side::left ? other : triangle, 0, b};
    if (!solves) return scaled_error(checks_all, product, result);
    return scaled_error(checks_all, product, Dense<T>(b.rows, b.cols, [&](Index i, Index j) {
                            return alpha * b(i, j);
                        }));
}

template <Scalar T, bool kSolves>
Case trsv(Stage& stage) {
    const Index n = stage.size.n;
    const Arguments<T> o(stage);
    Variant v = stage.variant;
    v.side = Side::left;
    const auto a = shared(random_triangle<T>(stage, n));
    const DeviceMatrix<T> da =
        stage.place(with_nan_outside(DiagonalBand::triangle(v.uplo, v.diag), *a), false);
    const PlacedVector<T> x(stage, n, true);
    return {
        flops_of<T>(n, n) / 2, bytes_of<T>(n * n / 2),
        [=](magma_queue_t queue) {
            const auto call = [&](auto routine) {
                routine(o.uplo, o.trans, o.diag, n, da.data, da.ld, x.data, x.inc, queue);
            };
            v.plain_prefix ? call(kSolves ? magma_Xtrsv<T> : magma_Xtrmv<T>)
                           : call(either<kSolves>(magmablas_Xtrmv<T>, magmablas_Xtrsv<T>));
        },
        [=] { return triangular_error<T>(true, kSolves, v, 1, *a, *x.values, x.result()); },
        peer<T>({kSolves ? "trsv" : "trmv", v.side, v.uplo, v.op, v.diag, 1, 0, da, {}, x.row})};
}

template <Scalar T, bool kSolves>
Case trsm(Stage& stage) {
    const auto [m, n, k, part] = stage.size;
    const Arguments<T> o(stage);
    const Variant v = stage.variant;
    const auto a = shared(random_triangle<T>(stage, v.side == Side::left ? m : n));
    const auto b = shared(stage.random<T>(m, n));
    const DeviceMatrix<T> da =
        stage.place(with_nan_outside(DiagonalBand::triangle(v.uplo, v.diag), *a), false);
    const DeviceMatrix<T> db = stage.place(*b, true);
    return {
        flops_of<T>(m, n, a->rows) / 2, 0,
        [=](magma_queue_t queue) {
            const auto call = [&](auto routine) {
                routine(o.side, o.uplo, o.trans, o.diag, db.rows, db.cols, o.alpha, da.data, da.ld,
                        db.data, db.ld, queue);
            };
            v.plain_prefix ? call(kSolves ? magma_Xtrsm<T> : magma_Xtrmm<T>)
                           : call(either<kSolves>(magmablas_Xtrmm<T>, magmablas_Xtrsm<T>));
        },
        [=, all = stage.checks_all] {
            return triangular_error<T>(all, kSolves, v, o.alpha, *a, *b, download(db));
        },
        peer<T>({kSolves ? "trsm" : "trmm", v.side, v.uplo, v.op, v.diag, o.alpha, 0, da, {}, db})};
}

template <Scalar T, bool kHermitian>
void add_mirrored(const auto& add) {
    const std::string kind = kHermitian ? "he" : "sy";
    add(kind + "mv", symv<T, kHermitian>);
    add(kind + "mm", symm<T, kHermitian>);
    add(kind + "rk", syrk<T, kHermitian, 1>);
    add(kind + "r2k", syrk<T, kHermitian, 2>);
    add(kind + "r", outer_product<T, kHermitian, 1>);
    add(kind + "r2", outer_product<T, kHermitian, 2>);
    add(!kIsComplex<T> ? "ger" : kHermitian ? "gerc" : "geru", outer_product<T, kHermitian, 0>);
}

}  // namespace

void add_product_routines(Routines& routines) {
    for_each_scalar([&]<class T>(T) {
        const auto add = [&](const std::string& name, Case (*make)(Stage&)) {
            routines[kLetter<T> + name] = {make};
        };
        add("gemv", gemv<T>);
        add("trmv", trsv<T, false>);
        add("trsv", trsv<T, true>);
        add("trmm", trsm<T, false>);
        add("trsm", trsm<T, true>);
        add_mirrored<T, false>(add);
        if constexpr (kIsComplex<T>) add_mirrored<T, true>(add);
    });
}

}  // namespace gemmlib::test
