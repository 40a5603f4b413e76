// Each member is checked as a product of full matrices, with testing_Xgemm's error. A vbatched
// routine's version 2 is its _max_nocheck form, 3 its _nocheck and 4 its _max. Its peer is our own
// call on members of full size.
#include "src/core/short_floats.hpp"
#include "testing/drivers/batch.hpp"
#include "testing/drivers/factor_checks.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
double scaled_error(const Product<T>& product, const Dense<T>& result) {
    return product_error(product, result) / std::sqrt(product.a.cols() + 2);
}

template <Scalar T>
struct Factors {
    T alpha;
    T beta;

    explicit Factors(const Bench& bench)
        : alpha(convert<T>(bench.alpha ? ComplexDouble(*bench.alpha) : ComplexDouble(0.75, -0.5))),
          beta(convert<T>(bench.beta ? ComplexDouble(*bench.beta) : ComplexDouble(-0.625, 0.25))) {}

    // What a factor of zero multiplies must not be read.
    static typename HeldBatch<T>::Change unread_if_zero(T factor) {
        if (factor != T(0)) return {};
        return [](Index, HostMatrix<T> member) { fill_with_nan(member); };
    }
};

// 2: magma_; 3: strided.
template <Scalar T>
DriverCase gemm(Bench& bench, bool varies) {
    const Variant v = bench.variant;
    const Factors<T> f(bench);
    const SharedSizes sizes = member_sizes(bench, varies);
    const HeldBatch<T> a(bench, false, sizes, stored_shape(v.op, &GemmShape::m, &GemmShape::k),
                         f.unread_if_zero(f.alpha));
    const HeldBatch<T> b(bench, false, sizes, stored_shape(v.op_b, &GemmShape::k, &GemmShape::n));
    const HeldBatch<T> c(bench, true, sizes, m_by_n, f.unread_if_zero(f.beta));
    const GemmShape s = sizes->most;
    const Index count = sizes->count;
    const auto uniform = [=](magma_queue_t queue, int version) {
        if (version == 3)
            return status_of(magmablas_Xgemm_batched_strided<T>, trans_of(v.op), trans_of(v.op_b),
                             s.m, s.n, s.k, f.alpha, a.first, a.ld, a.stride, b.first, b.ld,
                             b.stride, f.beta, c.first, c.ld, c.stride, count, queue);
        return status_of(version == 1 ? magmablas_Xgemm_batched<T> : magma_Xgemm_batched<T>,
                         trans_of(v.op), trans_of(v.op_b), s.m, s.n, s.k, f.alpha, a.pointers, a.ld,
                         b.pointers, b.ld, f.beta, c.pointers, c.ld, count, queue);
    };
    return {.size = s,
            .flops = sizes->total([](GemmShape z) { return flops_of<T>(z.m, z.n, z.k); }),
            .run =
                [=, version = bench.version](magma_queue_t queue) {
                    if (!varies) return uniform(queue, version);
                    const auto call = [&](auto routine, auto... most) {
                        const auto& d = sizes->on_device;
                        return status_of(routine, trans_of(v.op), trans_of(v.op_b), d[0], d[1],
                                         d[2], f.alpha, a.pointers, a.lds, b.pointers, b.lds,
                                         f.beta, c.pointers, c.lds, count, most..., queue);
                    };
                    if (version % 2 == 1)
                        return call(version == 1 ? magmablas_Xgemm_vbatched<T>
                                                 : magmablas_Xgemm_vbatched_nocheck<T>);
                    return call(version == 2 ? magmablas_Xgemm_vbatched_max_nocheck<T>
                                             : magmablas_Xgemm_vbatched_max<T>,
                                s.m, s.n, s.k);
                },
            .error =
                [=, each = EachMember(bench)](magma_int_t status) {
                    const Dense<T> all = c.values();
                    return worse(c.outside_error(all), each(status, [&](Index i) {
                                     return scaled_error<T>({f.alpha,
                                                             {a.given(i).view(), v.op},
                                                             {b.given(i).view(), v.op_b},
                                                             f.beta,
                                                             c.given(i)},
                                                            c.copy_in(all, i));
                                 }));
                },
            .vendor = [=](magma_queue_t queue) -> std::function<void()> {
                if (varies) return [=] { uniform(queue, 1); };
                return cublas_gemm_batched<T>(queue, v.op, v.op_b, s, f.alpha, {a.pointers, a.ld},
                                              {b.pointers, b.ld}, f.beta, {c.pointers, c.ld},
                                              count);
            },
            .vendor_name = varies ? "padded" : "cuBLAS"};
}

// 2: strided. A vector is one row.
template <Scalar T>
DriverCase gemv(Bench& bench, bool varies) {
    const Op op = bench.variant.op;
    const Factors<T> f(bench);
    const SharedSizes sizes = member_sizes(bench, varies);
    const auto row_of = [](bool is_m) {
        return [=](GemmShape size) { return std::array<Index, 2>{1, is_m ? size.m : size.n}; };
    };
    const HeldBatch<T> a(bench, false, sizes, m_by_n, f.unread_if_zero(f.alpha));
    const HeldBatch<T> x(bench, false, sizes, row_of(op != Op::none));
    const HeldBatch<T> y(bench, true, sizes, row_of(op == Op::none));
    const GemmShape s = sizes->most;
    const bool backwards = bench.variant.backwards && !varies;
    const Index sign = backwards ? -1 : 1;
    const auto column = [=](const Dense<T>& row) {
        return Dense<T>(row.cols, 1,
                        [&](Index i, Index) { return row(0, backwards ? row.cols - 1 - i : i); });
    };
    return {s, sizes->total([](GemmShape z) { return flops_of<T>(z.m, z.n); }),
            [=, version = bench.version](magma_queue_t queue) {
                const auto call = [&](auto routine, auto... most) {
                    return status_of(routine, trans_of(op), sizes->on_device[0],
                                     sizes->on_device[1], f.alpha, a.pointers, a.lds, x.pointers,
                                     x.lds, f.beta, y.pointers, y.lds, sizes->count, most...,
                                     queue);
                };
                if (varies)
                    return version == 2 ? call(magmablas_Xgemv_vbatched_max_nocheck<T>, s.m, s.n)
                                        : call(version == 1 ? magmablas_Xgemv_vbatched<T>
                                                            : magmablas_Xgemv_vbatched_nocheck<T>);
                if (version == 1)
                    return status_of(magmablas_Xgemv_batched<T>, trans_of(op), s.m, s.n, f.alpha,
                                     a.pointers, a.ld, x.pointers, sign * x.ld, f.beta, y.pointers,
                                     sign * y.ld, sizes->count, queue);
                return status_of(magmablas_Xgemv_batched_strided<T>, trans_of(op), s.m, s.n,
                                 f.alpha, a.first, a.ld, a.stride, x.first, sign * x.ld, x.stride,
                                 f.beta, y.first, sign * y.ld, y.stride, sizes->count, queue);
            },
            // An empty A leaves y alone, whatever beta is.
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> all = y.values();
                return worse(y.outside_error(all), each(status, [&](Index i) {
                                 const Dense<T> matrix = a.given(i);
                                 return scaled_error<T>({f.alpha,
                                                         {matrix.view(), op},
                                                         column(x.given(i)).view(),
                                                         matrix.empty() ? T(1) : f.beta,
                                                         column(y.given(i))},
                                                        column(y.copy_in(all, i)));
                             }));
            }};
}

template <Scalar T>
typename HeldBatch<T>::Change well_conditioned(DiagonalBand stored) {
    return [=](Index, HostMatrix<T> member) {
        for_each_index(member.rows, member.cols, [&](Index i, Index j) {
            member(i, j) =
                i == j ? member(i, j) + T(2) : member(i, j) / static_cast<Real<T>>(member.rows);
        });
        fill_with_nan(member, stored);
    };
}

// A solve is checked by multiplying back. Of one size, its version 2 is strided.
template <Scalar T>
DriverCase triangular(Bench& bench, bool solves, bool varies) {
    const Variant v = bench.variant;
    const T alpha = Factors<T>(bench).alpha;
    const bool is_left = v.side == Side::left;
    const DiagonalBand stored = DiagonalBand::triangle(v.uplo, v.diag);
    const SharedSizes sizes = member_sizes(bench, varies);
    const auto order = is_left ? &GemmShape::m : &GemmShape::n;
    const HeldBatch<T> a(bench, false, sizes, stored_shape(Op::none, order, order),
                         well_conditioned<T>(stored));
    const HeldBatch<T> b(bench, true, sizes, m_by_n);
    const GemmShape s = sizes->most;
    DriverCase made{
        s, sizes->total([=](GemmShape z) { return flops_of<T>(z.m, z.n, z.*order) / 2; }),
        [=, uplo = bench.uplo(), version = bench.version](magma_queue_t queue) {
            const magma_side_t side = is_left ? MagmaLeft : MagmaRight;
            const magma_diag_t diag = v.diag == Diag::unit ? MagmaUnit : MagmaNonUnit;
            if (!varies && version == 2)
                return gemmlib_Xtrsm_batched_strided<T>(side, uplo, trans_of(v.op), diag, s.m, s.n,
                                                        alpha, a.first, a.ld, a.stride, b.first,
                                                        b.ld, b.stride, sizes->count, queue);
            const auto call = [&](auto routine, auto lda, auto ldb, auto... shape) {
                return status_of(routine, side, uplo, trans_of(v.op), diag, shape..., alpha,
                                 a.pointers, lda, b.pointers, ldb, sizes->count, queue);
            };
            const auto& d = sizes->on_device;
            if (!varies)
                return call(solves ? magmablas_Xtrsm_batched<T> : magmablas_Xtrmm_batched<T>, a.ld,
                            b.ld, s.m, s.n);
            if (version != 2)
                return call(!solves        ? magmablas_Xtrmm_vbatched<T>
                            : version == 1 ? magmablas_Xtrsm_vbatched<T>
                                           : magmablas_Xtrsm_vbatched_nocheck<T>,
                            a.lds, b.lds, d[0], d[1]);
            return call(magmablas_Xtrsm_vbatched_max_nocheck<T>, a.lds, b.lds, s.m, s.n, d[0],
                        d[1]);
        },
        [=, each = EachMember(bench)](magma_int_t status) {
            const Dense<T> all = b.values();
            return worse(b.outside_error(all), each(status, [&](Index member) {
                             const Dense<T> full = completed(a.given(member), v.uplo, v.diag);
                             const Dense<T> before = b.given(member);
                             const Dense<T> after = b.copy_in(all, member);
                             if (solves && alpha == T(0))
                                 return one_norm<T>(after.view()) == 0 ? 0 : kWrong;
                             const host::HostOperand<T> op_a(full.view(), v.op);
                             const host::HostOperand<T> x(solves ? after.view() : before.view());
                             return scaled_error<T>(
                                 {solves ? T(1) / alpha : alpha, is_left ? op_a : x,
                                  is_left ? x : op_a, 0, before},
                                 solves ? before : after);
                         }));
        }};
    made.vendor_name = "cuBLAS";
    if (solves && !varies)
        made.vendor = [=](magma_queue_t queue) {
            return cublas_trsm_batched<T>(queue, v.side, v.uplo, v.op, v.diag, s, alpha,
                                          {a.pointers, a.ld}, {b.pointers, b.ld}, sizes->count);
        };
    return made;
}

template <Scalar T, bool kHermitian>
DriverCase syrk(Bench& bench) {
    constexpr Op kMirror = kHermitian ? Op::adjoint : Op::transpose;
    const Op op = bench.variant.op == Op::none ? Op::none : kMirror;
    const DiagonalBand part = DiagonalBand::triangle(bench.variant.uplo);
    const Factors<std::conditional_t<kHermitian, Real<T>, T>> f(bench);
    const SharedSizes sizes = member_sizes(bench);
    const HeldBatch<T> a(bench, false, sizes, stored_shape(op, &GemmShape::n, &GemmShape::k));
    const HeldBatch<T> c(bench, true, sizes, n_by_n, [](Index, HostMatrix<T> member) {
        for (Index i = 0; kHermitian && i < member.rows; ++i) member(i, i) = real(member(i, i));
    });
    const GemmShape s = sizes->most;
    return {s, sizes->total([](GemmShape z) { return flops_of<T>(z.n, z.n, z.k) / 2; }),
            [=, uplo = bench.uplo()](magma_queue_t queue) {
                return status_of(
                    either<kHermitian>(magmablas_Xsyrk_batched<T>, magmablas_Xherk_batched<T>),
                    uplo, trans_of(op), s.n, s.k, f.alpha, a.pointers, a.ld, f.beta, c.pointers,
                    c.ld, sizes->count, queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> all = c.values();
                return each(status, [&](Index i) {
                    const Dense<T> factor = a.given(i);
                    const Dense<T> result = c.copy_in(all, i);
                    for (Index j = 0; kHermitian && j < s.n; ++j) {
                        if (imag(result(j, j)) != 0) return kWrong;
                    }
                    return scaled_error<T>(
                        {.alpha = f.alpha,
                         .a = {factor.view(), op},
                         .b = {factor.view(), op == Op::none ? kMirror : Op::none},
                         .beta = f.beta,
                         .c = c.given(i),
                         .part = part},
                        result);
                });
            }};
}

// A vector as a row, whose step is its pitch; or, at version 2, as a column with a step of 1.
template <Scalar T>
class HeldVectors {
public:
    HeldVectors(Bench& bench, bool is_output, const SharedSizes& sizes,
                const typename HeldBatch<T>::Change& change = {})
        : is_row_(bench.version == 1),
          is_backward_(bench.variant.backwards),
          batch(
              bench, is_output, sizes,
              [is_row = is_row_](GemmShape z) {
                  return is_row ? std::array<Index, 2>{1, z.n} : std::array<Index, 2>{z.n, 1};
              },
              change) {}

    [[nodiscard]] Index step() const { return (is_backward_ ? -1 : 1) * (is_row_ ? batch.ld : 1); }
    [[nodiscard]] Dense<T> in_order(const Dense<T>& x) const {
        const Index n = x.rows * x.cols;
        return {n, 1, [&](Index i, Index) { return x.data[is_backward_ ? n - 1 - i : i]; }};
    }
    [[nodiscard]] Dense<T> given(Index member) const { return in_order(batch.given(member)); }

private:
    bool is_row_;
    bool is_backward_;

public:
    HeldBatch<T> batch;
};

template <Scalar T>
DriverCase trsv(Bench& bench) {
    const Variant v = bench.variant;
    const SharedSizes sizes = member_sizes(bench);
    const HeldBatch<T> a(bench, false, sizes, n_by_n,
                         well_conditioned<T>(DiagonalBand::triangle(v.uplo, v.diag)));
    const HeldVectors<T> x(bench, true, sizes);
    return {sizes->most, sizes->total([](GemmShape z) { return flops_of<T>(z.n, z.n) / 2; }),
            [=, uplo = bench.uplo()](magma_queue_t queue) {
                return status_of(magmablas_Xtrsv_batched<T>, uplo, trans_of(v.op),
                                 v.diag == Diag::unit ? MagmaUnit : MagmaNonUnit, sizes->most.n,
                                 a.pointers, a.ld, x.batch.pointers, x.step(), sizes->count, queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> all = x.batch.values();
                return each(status, [&](Index i) {
                    return solve_residual<T>({completed(a.given(i), v.uplo, v.diag).view(), v.op},
                                             x.in_order(x.batch.copy_in(all, i)), x.given(i));
                });
            }};
}

// With NaN in all that must not be read.
template <Scalar T>
typename HeldBatch<T>::Change hermitian(Uplo stored, T alpha) {
    return [=](Index, HostMatrix<T> a) {
        fill_with_nan(a, alpha == T(0) ? DiagonalBand::none() : DiagonalBand::triangle(stored));
        for (Index i = 0; i < a.rows; ++i) a(i, i) = make_scalar<T>(real(a(i, i)), NAN);
    };
}

template <Scalar T>
Dense<T> whole_hermitian(const Dense<T>& a, Uplo stored) {
    for (Index i = 0; i < a.rows; ++i) a(i, i) = real(a(i, i));
    return completed(a, stored, {});
}

template <Scalar T>
DriverCase hemv(Bench& bench) {
    const Uplo stored = bench.variant.uplo;
    const Factors<T> f(bench);
    const SharedSizes sizes = member_sizes(bench);
    const HeldBatch<T> a(bench, false, sizes, n_by_n, hermitian(stored, f.alpha));
    const HeldVectors<T> x(bench, false, sizes);
    const HeldVectors<T> y(bench, true, sizes, f.unread_if_zero(f.beta));
    return {sizes->most, sizes->total([](GemmShape z) { return flops_of<T>(z.n, z.n); }),
            [=, uplo = bench.uplo()](magma_queue_t queue) {
                return status_of(
                    either<kIsComplex<T>>(magmablas_Xsymv_batched<T>, magmablas_Xhemv_batched<T>),
                    uplo, sizes->most.n, f.alpha, a.pointers, a.ld, x.batch.pointers, x.step(),
                    f.beta, y.batch.pointers, y.step(), sizes->count, queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> all = y.batch.values();
                return each(status, [&](Index i) {
                    return scaled_error<T>({f.alpha, whole_hermitian(a.given(i), stored).view(),
                                            x.given(i).view(), f.beta, y.given(i)},
                                           y.in_order(y.batch.copy_in(all, i)));
                });
            }};
}

template <Scalar T>
DriverCase hemm(Bench& bench, bool varies) {
    const Uplo stored = bench.variant.uplo;
    const bool is_left = bench.variant.side == Side::left;
    const auto order = is_left ? &GemmShape::m : &GemmShape::n;
    const Factors<T> f(bench);
    const SharedSizes sizes = member_sizes(bench, varies);
    const HeldBatch<T> a(bench, false, sizes, stored_shape(Op::none, order, order),
                         hermitian(stored, f.alpha));
    const HeldBatch<T> b(bench, false, sizes, m_by_n);
    const HeldBatch<T> c(bench, true, sizes, m_by_n, f.unread_if_zero(f.beta));
    return {sizes->most, sizes->total([=](GemmShape z) { return flops_of<T>(z.m, z.n, z.*order); }),
            [=, uplo = bench.uplo()](magma_queue_t queue) {
                const auto call = [&](auto routine, auto m, auto n, auto ld) {
                    return status_of(routine, is_left ? MagmaLeft : MagmaRight, uplo, m, n, f.alpha,
                                     a.pointers, a.*ld, b.pointers, b.*ld, f.beta, c.pointers,
                                     c.*ld, sizes->count, queue);
                };
                if (varies)
                    return call(either<kIsComplex<T>>(magmablas_Xsymm_vbatched<T>,
                                                      magmablas_Xhemm_vbatched<T>),
                                sizes->on_device[0], sizes->on_device[1], &HeldBatch<T>::lds);
                return call(
                    either<kIsComplex<T>>(magmablas_Xsymm_batched<T>, magmablas_Xhemm_batched<T>),
                    sizes->most.m, sizes->most.n, &HeldBatch<T>::ld);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> all = c.values();
                return worse(c.outside_error(all), each(status, [&](Index i) {
                                 const Dense<T> whole = whole_hermitian(a.given(i), stored);
                                 const Dense<T> other = b.given(i);
                                 return scaled_error<T>(
                                     {f.alpha, (is_left ? whole : other).view(),
                                      (is_left ? other : whole).view(), f.beta, c.given(i)},
                                     c.copy_in(all, i));
                             }));
            }};
}

// her2k, which is checked as [alpha A, conj(alpha) B] [B, A]^H; or a vbatched herk.
template <Scalar T>
DriverCase hermitian_update(Bench& bench, bool is_rank_2k, bool varies) {
    const Op op = bench.variant.op == Op::none ? Op::none : Op::adjoint;
    const DiagonalBand part = DiagonalBand::triangle(bench.variant.uplo);
    const Factors<T> f(bench);
    const T alpha = is_rank_2k ? f.alpha : T(real(f.alpha));
    const SharedSizes sizes = member_sizes(bench, varies);
    const HeldBatch<T> a(bench, false, sizes, stored_shape(op, &GemmShape::n, &GemmShape::k));
    const HeldBatch<T> b(bench, false, sizes, stored_shape(op, &GemmShape::n, &GemmShape::k));
    const HeldBatch<T> c(bench, true, sizes, n_by_n, [](Index, HostMatrix<T> member) {
        for (Index i = 0; i < member.rows; ++i) member(i, i) = real(member(i, i));
    });
    const Index terms = is_rank_2k ? 2 : 1;
    return {
        sizes->most,
        sizes->total([=](GemmShape z) { return flops_of<T>(z.n, z.n, terms * z.k) / 2; }),
        [=, uplo = bench.uplo()](magma_queue_t queue) {
            constexpr bool kComplex = kIsComplex<T>;
            const auto call = [&](auto routine, auto ldc, auto... given) {
                return status_of(routine, uplo, trans_of(op), given..., real(f.beta), c.pointers,
                                 ldc, sizes->count, queue);
            };
            const auto& d = sizes->on_device;
            if (!varies)
                return call(
                    either<kComplex>(magmablas_Xsyr2k_batched<T>, magmablas_Xher2k_batched<T>),
                    c.ld, sizes->most.n, sizes->most.k, alpha, a.pointers, a.ld, b.pointers, b.ld);
            if (is_rank_2k)
                return call(
                    either<kComplex>(magmablas_Xsyr2k_vbatched<T>, magmablas_Xher2k_vbatched<T>),
                    c.lds, d[1], d[2], alpha, a.pointers, a.lds, b.pointers, b.lds);
            return call(either<kComplex>(magmablas_Xsyrk_vbatched<T>, magmablas_Xherk_vbatched<T>),
                        c.lds, d[1], d[2], real(alpha), a.pointers, a.lds);
        },
        [=, each = EachMember(bench)](magma_int_t status) {
            const Dense<T> all = c.values();
            return worse(c.outside_error(all), each(status, [&](Index member) {
                             const std::array stored{a.given(member), b.given(member)};
                             const Dense<T> result = c.copy_in(all, member);
                             const Index k = (*sizes)[member].k;
                             const auto entry = [&](Index which, Index i, Index j) {
                                 return host::HostOperand<T>(stored[which].view(), op)(i, j % k);
                             };
                             const Dense<T> left(result.rows, terms * k, [&](Index i, Index j) {
                                 return conj_if(j >= k, alpha) * entry(j / k, i, j);
                             });
                             const Dense<T> right(terms * k, result.rows, [&](Index j, Index i) {
                                 return conj(entry(terms - 1 - j / k, i, j));
                             });
                             for (Index j = 0; j < result.rows; ++j) {
                                 if (imag(result(j, j)) != 0) return kWrong;
                             }
                             return scaled_error<T>({.alpha = 1,
                                                     .a = left.view(),
                                                     .b = right.view(),
                                                     .beta = real(f.beta),
                                                     .c = c.given(member),
                                                     .part = part},
                                                    result);
                         }));
        }};
}

DriverCase hgemm(Bench& bench) {
    const Variant v = bench.variant;
    const Factors<float> f(bench);
    const SharedSizes sizes = member_sizes(bench);
    const auto held = [&](bool is_output, const ShapeOf& shape) {
        return HeldBatch<Half>(bench, is_output, sizes, shape,
                               [seed = bench.seed++](Index b, HostMatrix<Half> member) {
                                   const Dense<float> values = generate<float>(
                                       Kind::uniform, member.rows, member.cols, 4 * b + seed);
                                   for_each_index(member.rows, member.cols, [&](Index i, Index j) {
                                       member(i, j) = Half(values(i, j));
                                   });
                               });
    };
    const auto a = held(false, stored_shape(v.op, &GemmShape::m, &GemmShape::k));
    const auto b = held(false, stored_shape(v.op_b, &GemmShape::k, &GemmShape::n));
    const auto c = held(true, m_by_n);
    const auto widened = [](const Dense<Half>& x) {
        return Dense<float>(x.rows, x.cols,
                            [&](Index i, Index j) { return static_cast<float>(x(i, j)); });
    };
    const GemmShape s = sizes->most;
    return {s,
            sizes->total([](GemmShape z) { return flops_of<float>(z.m, z.n, z.k); }),
            [=](magma_queue_t queue) {
                return Typed{magmablas_hgemm_batched}(
                    trans_of(v.op), trans_of(v.op_b), s.m, s.n, s.k, Half(f.alpha), a.pointers,
                    a.ld, b.pointers, b.ld, Half(f.beta), c.pointers, c.ld, sizes->count, queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<Half> all = c.values();
                return each(status, [&](Index i) {
                    return scaled_error<float>({.alpha = float(Half(f.alpha)),
                                                .a = {widened(a.given(i)).view(), v.op},
                                                .b = {widened(b.given(i)).view(), v.op_b},
                                                .beta = float(Half(f.beta)),
                                                .c = widened(c.given(i)),
                                                .output_roundoff = 0x1p-11},
                                               widened(c.copy_in(all, i)));
                });
            },
            {},
            [=](magma_queue_t queue) {
                return cublas_hgemm_batched(queue, v.op, v.op_b, s, float(Half(f.alpha)),
                                            {a.pointers, a.ld}, {b.pointers, b.ld},
                                            float(Half(f.beta)), {c.pointers, c.ld}, sizes->count);
            },
            "cuBLAS"};
}

}  // namespace

void add_batched_blas(Drivers& all) {
    // The first version of a vbatched routine checks its sizes on the host.
    const auto add = [&](const std::string& name, int versions,
                         const std::function<DriverCase(Bench&)>& make, bool varies = false) {
        // The reference of a large triangle's update costs seconds, and gemm has those sizes.
        const bool is_slow = name.find("2k_") != name.npos || name.find("rk_v") != name.npos;
        all[name] = {make,
                     versions,
                     {.asynchronous_from = varies ? 2 : 1,
                      .can_fail = false,
                      .is_slow = is_slow,
                      .has_varied_sizes = varies}};
    };
    add("hgemm_batched", 1, hgemm);
    for_each_scalar([&]<class T>(T) {
        for (const bool varies : {false, true}) {
            const std::string suffix = varies ? "_vbatched" : "_batched";
            add(
                named<T>("gemm") + suffix, varies ? 4 : 3,
                [=](Bench& bench) { return gemm<T>(bench, varies); }, varies);
            add(
                named<T>("gemv") + suffix, varies ? 3 : 2,
                [=](Bench& bench) { return gemv<T>(bench, varies); }, varies);
            add(
                named<T>("trsm") + suffix, varies ? 3 : 2,
                [=](Bench& bench) { return triangular<T>(bench, true, varies); }, varies);
            add(
                named<T>("trmm") + suffix, 1,
                [=](Bench& bench) { return triangular<T>(bench, false, varies); }, varies);
            add(
                named<T>("symm", "hemm") + suffix, 1,
                [=](Bench& bench) { return hemm<T>(bench, varies); }, varies);
            add(
                named<T>("syr2k", "her2k") + suffix, 1,
                [=](Bench& bench) { return hermitian_update<T>(bench, true, varies); }, varies);
        }
        add(
            named<T>("syrk_vbatched", "herk_vbatched"), 1,
            [](Bench& bench) { return hermitian_update<T>(bench, false, true); }, true);
        add(named<T>("symv_batched", "hemv_batched"), 2, hemv<T>);
        add(named<T>("trsv_batched"), 2, trsv<T>);
        add(named<T>("syrk_batched"), 1, syrk<T, false>);
        if constexpr (kIsComplex<T>) add(named<T>("herk_batched"), 1, syrk<T, true>);
    });
}

}  // namespace gemmlib::test
