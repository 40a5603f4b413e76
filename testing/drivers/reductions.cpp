// The one-stage reductions and QL, multiplied back by LAPACK; and their unitary factors, against
// LAPACK's from the same reflectors.
#include "testing/drivers/householder.hpp"
#include "testing/drivers/spectral_checks.hpp"

#define LAPACK_GE(name)                                                                         \
    Typed {                                                                                     \
        for_type<T>(LAPACKE_sge##name, LAPACKE_dge##name, LAPACKE_cge##name, LAPACKE_zge##name) \
    }
#define LAPACK_UN(name)                                                                         \
    Typed {                                                                                     \
        for_type<T>(LAPACKE_sor##name, LAPACKE_dor##name, LAPACKE_cun##name, LAPACKE_zun##name) \
    }

namespace gemmlib::test {
namespace {

constexpr int kByColumns = LAPACK_COL_MAJOR;

template <Scalar T>
constexpr char kAdjoint = kIsComplex<T> ? 'C' : 'T';

template <Scalar T>
constexpr Typed kLapackHetrd{
    for_type<T>(LAPACKE_ssytrd, LAPACKE_dsytrd, LAPACKE_chetrd, LAPACKE_zhetrd)};

// d and e, and as many taus as each reduction has.
template <Scalar T>
struct Scalars {
    Real<T>* d;
    Real<T>* e;
    T* tau;
    T* tau_p;

    Scalars(Bench& bench, Index steps, Index taus)
        : d(bench.host_output<Real<T>>(steps)),
          e(bench.host_output<Real<T>>(std::max<Index>(steps - 1, 0))),
          tau(bench.host_output<T>(taus)),
          tau_p(bench.host_output<T>(taus)) {}

    // The matrix with these on the diagonal and beside it, which the factors must hold too.
    [[nodiscard]] std::optional<Dense<T>> condensed(const Dense<T>& factors, DiagonalBand stored,
                                                    DiagonalBand band) const {
        Dense<T> result(factors.rows, factors.cols, [&](Index i, Index j) {
            return T(!band.contains(i, j) ? 0 : i == j ? d[i] : e[std::min(i, j)]);
        });
        std::atomic<bool> agrees = true;
        for_each_index(result.rows, result.cols, [&](Index i, Index j) {
            if (band.contains(i, j) && stored.contains(i, j) && factors(i, j) != result(i, j))
                agrees = false;
        });
        return agrees ? std::optional(std::move(result)) : std::nullopt;
    }
};

template <Scalar T>
DriverCase hetrd(Bench& bench, Memory memory) {
    const Shared<T> a = bench.symmetric<T>(true);
    const Index n = a->rows;
    const Uplo stored = bench.variant.uplo;
    const char letter = bench.uplo_letter();
    const Held<T> factors = bench.output(memory, triangle_of(*a, stored, true));
    const Index order_of_copy = memory == Memory::host ? 0 : n;
    const Held<T> copy =
        bench.output(Memory::host, Dense<T>(order_of_copy, order_of_copy, kNaN<T>));
    const Scalars<T> s(bench, n, std::max<Index>(n - 1, 0));
    return {{n, n, n},
            cubic_flops<T>(n, 2.0 / 3),
            [=, uplo = bench.uplo()](magma_queue_t) {
                return with_work<T>([&](T* work, Index lwork) {
                    if (memory == Memory::host)
                        return info_of(either<kIsComplex<T>>(magma_Xsytrd<T>, magma_Xhetrd<T>),
                                       uplo, n, factors.data, factors.ld, s.d, s.e, s.tau, work,
                                       lwork);
                    return info_of(either<kIsComplex<T>>(magma_Xsytrd_gpu<T>, magma_Xhetrd_gpu<T>),
                                   uplo, n, factors.data, factors.ld, s.d, s.e, s.tau, copy.data,
                                   copy.ld, work, lwork);
                });
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                const Dense<T> result = factors.values();
                const DiagonalBand part = DiagonalBand::triangle(stored);
                const auto t = s.condensed(result, part, {-1, 1});
                if (info != 0 || !t || !is_nan_outside(part, result)) return kWrong;
                const Dense<T> reflectors = completed(result, stored, Diag::non_unit);
                const auto times_q = [&](char op, Dense<T> x) {
                    LAPACK_UN(mtr)(kByColumns, 'L', letter, op, n, x.cols, reflectors.data,
                                   reflectors.ld, s.tau, x.data, x.ld);
                    return x;
                };
                return (copy.rows == 0 ? 0 : difference(copy.values(), result)) +
                       product_residual<T>(*a, n, coverage, [&](Dense<T> x) {
                           return times_q('N', product<T>(t->view(), times_q(kAdjoint<T>, x)));
                       });
            },
            [=] {
                for (Index i = 0; i < n; ++i) factors.on_device()(i, i) = (*a)(i, i);
                return kLapackHetrd<T>(kByColumns, letter, n, factors.data, factors.ld, s.d, s.e,
                                       s.tau);
            }};
}

template <Scalar T>
DriverCase gebrd(Bench& bench) {
    const Shared<T> a = bench.general<T>(bench.size.m, bench.size.n);
    const Index m = a->rows;
    const Index n = a->cols;
    const Held<T> factors = bench.output(Memory::host, *a);
    const Scalars<T> s(bench, std::min(m, n), std::min(m, n));
    return {{m, n, n},
            2 * qr_flops<T>(m, n),
            [=](magma_queue_t) {
                return with_work<T>([&](T* work, Index lwork) {
                    return info_of(magma_Xgebrd<T>, m, n, factors.data, factors.ld, s.d, s.e, s.tau,
                                   s.tau_p, work, lwork);
                });
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                if (info != 0 || a->empty()) return info == 0 ? 0 : kWrong;
                const Dense<T> f = factors.values();
                const auto b =
                    s.condensed(f, {}, m >= n ? DiagonalBand{-1, 0} : DiagonalBand{0, 1});
                if (!b) return kWrong;
                return product_residual<T>(*a, std::max(m, n), coverage, [&](Dense<T> x) {
                    LAPACK_UN(mbr)(kByColumns, 'P', 'L', kAdjoint<T>, n, x.cols, m, f.data, f.ld,
                                   s.tau_p, x.data, x.ld);
                    Dense<T> y = product<T>(b->view(), x);
                    LAPACK_UN(mbr)(kByColumns, 'Q', 'L', 'N', m, y.cols, n, f.data, f.ld, s.tau,
                                   y.data, y.ld);
                    return y;
                });
            },
            [=] {
                return LAPACK_GE(brd)(kByColumns, m, n, factors.data, factors.ld, s.d, s.e, s.tau,
                                      s.tau_p);
            }};
}

template <Scalar T>
DriverCase geqlf(Bench& bench) {
    const Shared<T> a = bench.general<T>(bench.size.m, bench.size.n);
    const Index m = a->rows;
    const Index n = a->cols;
    const Index k = std::min(m, n);
    const Held<T> factors = bench.output(Memory::host, *a);
    T* const tau = bench.host_output<T>(k);
    return {{m, n, k},
            qr_flops<T>(m, n),
            [=](magma_queue_t) {
                return with_work<T>([&](T* work, Index lwork) {
                    const bool is_enough = lwork == -1 || lwork >= n * magma_get_Xgeqlf_nb<T>(m, n);
                    return info_of(magma_Xgeqlf<T>, m, n, factors.data, factors.ld, tau, work,
                                   is_enough ? lwork : -2);
                });
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                if (info != 0 || k == 0) return info == 0 ? 0 : kWrong;
                const Dense<T> f = factors.values();
                const Dense<T> l(m, n,
                                 [&](Index i, Index j) { return i - j >= m - n ? f(i, j) : T(0); });
                return product_residual<T>(*a, m, coverage, [&](Dense<T> x) {
                    Dense<T> y = product<T>(l.view(), x);
                    LAPACK_UN(mql)(kByColumns, 'L', 'N', m, y.cols, k, &f(0, n - k), f.ld, tau,
                                   y.data, y.ld);
                    return y;
                });
            },
            [=] { return LAPACK_GE(qlf)(kByColumns, m, n, factors.data, factors.ld, tau); }};
}

// What one of LAPACK's reductions leaves of a random matrix.
template <Scalar T>
struct Reduced {
    Shared<T> a;
    Shared<T> taus;
    T* tau;

    // reduce(A, lda, d, e, two arrays of taus), of which the second is kept for gebrd's P.
    template <class Reduce>
    Reduced(const Bench& bench, Index rows, Index cols, bool keeps_second, Reduce reduce)
        : a(shared(generate<T>(Kind::uniform, rows, cols, bench.seed))),
          taus(shared(Dense<T>(rows + 1, 2))),
          tau(&(*taus)(0, keeps_second ? 1 : 0)) {
        const Dense<Real<T>> diagonals(rows + 1, 2);
        if (!a->empty())
            reduce(a->data, a->ld, diagonals.data, &diagonals(0, 1), taus->data, &(*taus)(0, 1));
    }

    static Reduced by_gebrd(const Bench& bench, bool is_q, Index order, Index k) {
        const auto [m, n] = is_q ? std::array{order, k} : std::array{k, order};
        return {bench, m, n, !is_q,
                [m, n](auto... arrays) { LAPACK_GE(brd)(kByColumns, m, n, arrays...); }};
    }
};

// ours(X, ld, work, lwork) and lapack(X, ld) change a matrix in the same way.
template <Scalar T>
DriverCase against_lapack(Bench& bench, Memory memory, const Shared<T>& before, Index order,
                          Index k, const std::function<magma_int_t(T*, Index, T*, Index)>& ours,
                          const std::function<magma_int_t(T*, Index)>& lapack,
                          bool has_work = true) {
    const Held<T> x = bench.output(memory, *before);
    return {{x.rows, x.cols, k},
            2 * flops_of<T>(x.rows, x.cols, std::min(k, order)),
            [=](magma_queue_t) {
                if (!has_work) return ours(x.data, x.ld, nullptr, 0);
                return with_work<T>(
                    [&](T* work, Index lwork) { return ours(x.data, x.ld, work, lwork); });
            },
            [=](magma_int_t info) {
                const Dense<T> expected(*before);
                if (info != 0 || (!expected.empty() && lapack(expected.data, expected.ld) != 0))
                    return kWrong;
                return relative_difference(x.values(), expected, order);
            },
            [=] { return lapack(x.data, x.ld); }};
}

// The options and sizes of C = op(Q) C or C op(Q).
template <Scalar T>
struct Multiplied {
    magma_side_t side;
    magma_trans_t trans;
    char side_letter = side == MagmaLeft ? 'L' : 'R';
    char op_letter = trans == MagmaNoTrans ? 'N' : kAdjoint<T>;
    Shared<T> c;
    Index m = c->rows;
    Index n = c->cols;
    Index order = side == MagmaLeft ? m : n;

    explicit Multiplied(const Bench& bench)
        : side(bench.variant.side == Side::left ? MagmaLeft : MagmaRight),
          trans(unitary_trans<T>(bench.variant.op)),
          c(bench.right_hand_sides<T>(bench.size.m, bench.size.n)) {}
};

template <Scalar T>
DriverCase unmtr(Bench& bench, Memory memory) {
    const Multiplied<T> p(bench);
    const char letter = bench.uplo_letter();
    const Reduced<T> r(bench, p.order, p.order, false,
                       [&](T* a, Index ld, auto d, auto e, T* tau, T*) {
                           kLapackHetrd<T>(kByColumns, letter, p.order, a, ld, d, e, tau);
                       });
    const Held<T> a = bench.input(memory, *r.a);
    return against_lapack<T>(
        bench, memory, p.c, p.order, p.order,
        [=, uplo = bench.uplo()](T* c, Index ld, T* work, Index lwork) {
            const auto call = [&](auto routine, auto... rest) {
                return info_of(routine, p.side, uplo, p.trans, p.m, p.n, a.data, a.ld, r.tau, c, ld,
                               rest...);
            };
            if (memory == Memory::host)
                return call(either<kIsComplex<T>>(magma_Xormtr<T>, magma_Xunmtr<T>), work, lwork);
            return call(either<kIsComplex<T>>(magma_Xormtr_gpu<T>, magma_Xunmtr_gpu<T>), r.a->data,
                        r.a->ld);
        },
        [=](T* c, Index ld) {
            return LAPACK_UN(mtr)(kByColumns, p.side_letter, letter, p.op_letter, p.m, p.n,
                                  r.a->data, r.a->ld, r.tau, c, ld);
        },
        memory == Memory::host);
}

template <Scalar T>
DriverCase unmql(Bench& bench) {
    const Multiplied<T> p(bench);
    const Index k = std::min(bench.size.k, p.order);
    const Reduced<T> r(bench, p.order, k, false, [&](T* a, Index ld, auto, auto, T* tau, T*) {
        LAPACK_GE(qlf)(kByColumns, p.order, k, a, ld, tau);
    });
    const Held<T> a = bench.input(Memory::host, *r.a);
    return against_lapack<T>(
        bench, Memory::host, p.c, p.order, k,
        [=](T* c, Index ld, T* work, Index lwork) {
            return info_of(either<kIsComplex<T>>(magma_Xormql<T>, magma_Xunmql<T>), p.side, p.trans,
                           p.m, p.n, k, a.data, a.ld, r.tau, c, ld, work, lwork);
        },
        [=](T* c, Index ld) {
            return LAPACK_UN(mql)(kByColumns, p.side_letter, p.op_letter, p.m, p.n, k, r.a->data,
                                  r.a->ld, r.tau, c, ld);
        });
}

// -L takes Q, and -U takes P. The reduced matrix has C's two sizes.
template <Scalar T>
DriverCase unmbr(Bench& bench) {
    const Multiplied<T> p(bench);
    const bool is_q = bench.variant.uplo == Uplo::lower;
    const Index k = p.m + p.n - p.order;
    const auto r = Reduced<T>::by_gebrd(bench, is_q, p.order, k);
    const Held<T> a = bench.input(Memory::host, *r.a);
    return against_lapack<T>(
        bench, Memory::host, p.c, p.order, k,
        [=](T* c, Index ld, T* work, Index lwork) {
            return info_of(either<kIsComplex<T>>(magma_Xormbr<T>, magma_Xunmbr<T>),
                           is_q ? MagmaQ : MagmaP, p.side, p.trans, p.m, p.n, k, a.data, a.ld,
                           r.tau, c, ld, work, lwork);
        },
        [=](T* c, Index ld) {
            return LAPACK_UN(mbr)(kByColumns, is_q ? 'Q' : 'P', p.side_letter, p.op_letter, p.m,
                                  p.n, k, r.a->data, r.a->ld, r.tau, c, ld);
        });
}

// The same choice. 2: the whole square.
template <Scalar T>
DriverCase ungbr(Bench& bench) {
    const bool is_q = bench.variant.uplo == Uplo::lower;
    const Index order = is_q ? bench.size.m : bench.size.n;
    const Index k = is_q ? bench.size.n : bench.size.m;
    const Index vectors = bench.version == 2 ? order : std::min(order, k);
    const Index m = is_q ? order : vectors;
    const Index n = is_q ? vectors : order;
    const auto r = Reduced<T>::by_gebrd(bench, is_q, order, k);
    const Shared<T> given = shared(Dense<T>(m, n, [&](Index i, Index j) {
        return i < r.a->rows && j < r.a->cols ? (*r.a)(i, j) : T(7);
    }));
    return against_lapack<T>(
        bench, Memory::host, given, order, k,
        [=](T* a, Index ld, T* work, Index lwork) {
            return info_of(either<kIsComplex<T>>(magma_Xorgbr<T>, magma_Xungbr<T>),
                           is_q ? MagmaQ : MagmaP, m, n, k, a, ld, r.tau, work, lwork);
        },
        [=](T* a, Index ld) {
            return LAPACK_UN(gbr)(kByColumns, is_q ? 'Q' : 'P', m, n, k, a, ld, r.tau);
        });
}

// A range of places gives ilo and ihi.
template <Scalar T>
DriverCase unghr(Bench& bench) {
    const Index n = bench.size.n;
    const Range active = bench.jobs.places(n);
    const Reduced<T> r(bench, n, n, false, [&](T* a, Index ld, auto, auto, T* tau, T*) {
        LAPACK_GE(hrd)(kByColumns, n, active.begin + 1, active.end, a, ld, tau);
    });
    return against_lapack<T>(
        bench, Memory::host, r.a, n, n,
        [=](T* a, Index ld, T*, Index) {
            return info_of(either<kIsComplex<T>>(magma_Xorghr<T>, magma_Xunghr<T>), n,
                           active.begin + 1, active.end, a, ld, r.tau, nullptr, 32);
        },
        [=](T* a, Index ld) {
            return LAPACK_UN(ghr)(kByColumns, n, active.begin + 1, active.end, a, ld, r.tau);
        },
        false);
}

template <Scalar T>
DriverCase unglq(Bench& bench) {
    const Index m = std::min(bench.size.m, bench.size.n);
    const Index n = std::max(bench.size.m, bench.size.n);
    const Index k = std::min(bench.size.k, m);
    const Reduced<T> r(bench, m, n, false, [&](T* a, Index ld, auto, auto, T* tau, T*) {
        LAPACK_GE(lqf)(kByColumns, m, n, a, ld, tau);
    });
    return against_lapack<T>(
        bench, Memory::host, r.a, n, k,
        [=](T* a, Index ld, T*, Index) {
            return info_of(either<kIsComplex<T>>(magma_Xorglq<T>, magma_Xunglq<T>), m, n, k, a, ld,
                           r.tau, nullptr, 32);
        },
        [=](T* a, Index ld) { return LAPACK_UN(glq)(kByColumns, m, n, k, a, ld, r.tau); }, false);
}

}  // namespace

void add_reduction_drivers(Drivers& all) {
    // These only cut views for the QR routines, which get the large and the hard matrices.
    constexpr Traits kThroughQr{.is_slow = true, .adds_only_a_range = true};
    constexpr Traits kReduces{.zero_column = OnZeroColumn::stays_zero, .is_slow = true};
    for_each_scalar([&]<class T>(T) {
        add_both(all, named<T>("sytrd", "hetrd"), hetrd<T>, kReduces);
        all[named<T>("gebrd")] = {gebrd<T>, 1, kReduces};
        all[named<T>("geqlf")] = {geqlf<T>, 1, kThroughQr};
        add_both(all, named<T>("ormtr", "unmtr"), unmtr<T>, kThroughQr);
        all[named<T>("ormql", "unmql")] = {unmql<T>, 1, kThroughQr};
        all[named<T>("ormbr", "unmbr")] = {unmbr<T>, 1, kThroughQr};
        all[named<T>("orgbr", "ungbr")] = {ungbr<T>, 2, kThroughQr};
        all[named<T>("orghr", "unghr")] = {unghr<T>, 1, kThroughQr};
        all[named<T>("orglq", "unglq")] = {unglq<T>, 1, kThroughQr};
    });
}

}  // namespace gemmlib::test
