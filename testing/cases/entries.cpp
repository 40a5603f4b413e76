// Level 1 and the auxiliary routines. The error is the largest difference from a plain loop, in
// units of u times the data's size; what only moves data must be exact.
#include <numeric>

#include "testing/cases/arguments.hpp"
#include "testing/support/lapacke.hpp"
#include "testing/support/peers.hpp"

namespace gemmlib::test {
namespace {

enum class Match { exact, rounded };

template <Scalar T>
double difference(Match match, const Dense<T>& result,
                  const std::function<T(Index, Index)>& expected) {
    const Dense<double> worst(3, result.cols);
    for_each_index(result.rows, result.cols, [&](Index i, Index j) {
        const T wanted = expected(i, j);
        worst(0, j) = std::max<double>(worst(0, j), abs1(result(i, j) - wanted));
        worst(1, j) = std::max<double>(worst(1, j), abs1(wanted));
        worst(2, j) += std::isnan(abs1(result(i, j) - wanted)) ? 1 : 0;
    });
    double error = 0;
    double size = 1;
    for (Index j = 0; j < result.cols; ++j) {
        if (worst(2, j) > 0 || (match == Match::exact && worst(0, j) > 0)) return kNaN<double>;
        error = std::max(error, worst(0, j));
        size = std::max(size, worst(1, j));
    }
    return error / size / kUnitRoundoff<T>;
}

// None for a null name.
template <Scalar T>
decltype(Case::cublas) level_one_peer(const char* name, T alpha, DeviceMatrix<T> x,
                                      DeviceMatrix<T> y) {
    if (name == nullptr) return {};
    return [=](magma_queue_t queue) {
        return cublas_blas<T>(
            queue, {.routine = name, .alpha = alpha, .beta = 0, .a = {}, .b = x, .c = y});
    };
}

// y = h[2] x + h[3] y, and x = h[0] x + h[1] y if the routine writes x.
template <Scalar T>
Case two_vectors(Stage& stage, Match match, std::array<T, 4> h,
                 const std::function<void(Index, T*, Index, T*, Index, magma_queue_t)>& call,
                 const char* in_cublas = nullptr) {
    const Index n = stage.size.m;
    const bool writes_x = h[1] != T(0);
    const PlacedVector<T> x(stage, n, writes_x);
    const PlacedVector<T> y(stage, n, true);
    return {match == Match::exact ? 0 : flops_of<T>(n) * (writes_x ? 3 : 1),
            bytes_of<T>(n * (writes_x       ? 4
                             : h[3] == T(0) ? 2
                                            : 3)),
            [=](magma_queue_t queue) { call(n, x.data, x.inc, y.data, y.inc, queue); },
            [=] {
                return difference<T>(match, x.result(),
                                     [&](Index i, Index) { return h[0] * x[i] + h[1] * y[i]; }) +
                       difference<T>(match, y.result(),
                                     [&](Index i, Index) { return h[2] * x[i] + h[3] * y[i]; });
            },
            level_one_peer<T>(in_cublas, h[2], x.row, y.row)};
}

// A routine that returns a number, whose true value is `expected`.
template <Scalar T>
Case returning(double bytes, Complex<long double> expected, long double gauge,
               const std::function<ComplexDouble(magma_queue_t)>& call,
               const decltype(Case::cublas)& peer = {}) {
    const auto result = std::make_shared<ComplexDouble>(kNaN<ComplexDouble>);
    return {0, bytes, [=](magma_queue_t queue) { *result = call(queue); },
            [=] {
                const long double error =
                    modulus(convert<Complex<long double>>(*result) - expected);
                return error == 0 ? 0 : static_cast<double>(error / gauge / kUnitRoundoff<T>);
            },
            peer};
}

template <Scalar T>
ComplexDouble widened(auto result) {
    if constexpr (std::is_arithmetic_v<decltype(result)>) {
        return static_cast<double>(result);
    } else {
        return {result.x, result.y};
    }
}

template <Scalar T>
void add_level_1(const auto& add) {
    const auto in_order = [](auto routine, auto... scalars) {
        return [=](Index n, T* x, Index incx, T* y, Index incy, magma_queue_t queue) {
            routine(n, x, incx, y, incy, scalars..., queue);
        };
    };
    add("copy", [=](Stage& s) {
        return two_vectors<T>(s, Match::exact, {1, 0, 1, 0}, in_order(magma_Xcopy<T>));
    });
    add("swap", [=](Stage& s) {
        return two_vectors<T>(
            s, Match::exact, {0, 1, 1, 0},
            in_order(s.variant.plain_prefix ? magma_Xswap<T> : magmablas_Xswap<T>));
    });
    add("rot", [=](Stage& s) {
        const T sine = Arguments<T>(s).alpha;
        return two_vectors<T>(s, Match::rounded, {0.5, sine, -conj(sine), 0.5},
                              in_order(magma_Xrot<T>, 0.5, sine));
    });
    add("axpy", [](Stage& s) {
        const T alpha = Arguments<T>(s).alpha;
        return two_vectors<T>(
            s, Match::rounded, {1, 0, alpha, 1},
            [=](Index n, T* x, Index incx, T* y, Index incy, magma_queue_t queue) {
                magma_Xaxpy<T>(n, alpha, x, incx, y, incy, queue);
            },
            "axpy");
    });
    add("scal", [](Stage& s) {
        const T alpha = Arguments<T>(s).alpha;
        Case scaled =
            two_vectors<T>(s, Match::rounded, {1, 0, 0, alpha},
                           [=](Index n, T*, Index, T* y, Index incy, magma_queue_t queue) {
                               magma_Xscal<T>(n, alpha, y, std::abs(incy), queue);
                           });
        scaled.bytes = bytes_of<T>(2 * s.size.m);
        return scaled;
    });
}

template <Scalar T>
Real<T> size_in(Complex<long double> x) {
    return abs1(convert<T>(x));
}

template <Scalar T>
void add_reductions(const auto& add) {
    using Wide = Complex<long double>;
    const auto of_one_vector = [&](const char* name, auto routine,
                                   long double (*expected)(const std::vector<Wide>&),
                                   bool is_exact) {
        add(
            name,
            [=](Stage& s) {
                s.variant.backwards = false;
                const PlacedVector<T> x(s, s.size.m, false);
                std::vector<Wide> entries(s.size.m);
                std::transform(x.values->data, x.values->data + s.size.m, entries.begin(),
                               convert<Wide, T>);
                const long double value = expected(entries);
                return returning<T>(
                    bytes_of<T>(s.size.m), value,
                    is_exact ? 1e-30L : value * std::sqrt(s.size.m + 2) / 4,
                    [=](magma_queue_t queue) {
                        return widened<T>(routine(x.row.cols, x.data, x.inc, queue));
                    },
                    level_one_peer<T>(name == std::string_view("nrm2") ? name : nullptr, 0, {},
                                      x.row));
            },
            true);
    };
    of_one_vector(
        "iamax", magma_iXamax<T>,
        [](const auto& x) -> long double {
            return x.empty() ? 0 : std::ranges::max_element(x, {}, size_in<T>) - x.begin() + 1;
        },
        true);
    of_one_vector(
        "iamin", magma_iXamin<T>,
        [](const auto& x) -> long double {
            return x.empty() ? 0 : std::ranges::min_element(x, {}, size_in<T>) - x.begin() + 1;
        },
        true);
    of_one_vector(
        "asum", magma_Xasum<T>,
        [](const auto& x) {
            return std::accumulate(x.begin(), x.end(), 0.0L,
                                   [](long double sum, Wide e) { return sum + abs1(e); });
        },
        false);
    of_one_vector(
        "nrm2", magma_Xnrm2<T>,
        [](const auto& x) {
            return std::sqrt(std::accumulate(x.begin(), x.end(), 0.0L, [](long double sum, Wide e) {
                return sum + real(e * conj(e));
            }));
        },
        false);

    const auto dot = [&](const char* name, auto routine, bool conjugates) {
        add(
            name,
            [=](Stage& s) {
                const PlacedVector<T> x(s, s.size.m, false);
                const PlacedVector<T> y(s, s.size.m, false);
                Wide sum = 0;
                long double gauge = 0;
                for (Index i = 0; i < s.size.m; ++i) {
                    const Wide term =
                        convert<Wide>(conj_if(conjugates, x[i])) * convert<Wide>(y[i]);
                    sum += term;
                    gauge += abs1(term);
                }
                return returning<T>(
                    bytes_of<T>(2 * s.size.m), sum, gauge,
                    [=](magma_queue_t queue) {
                        return widened<T>(routine(x.row.cols, x.data, x.inc, y.data, y.inc, queue));
                    },
                    level_one_peer<T>("dot", 0, x.row, y.row));
            },
            true);
    };
    if constexpr (kIsComplex<T>) {
        dot("dotc", magma_Xdotc<T>, true);
        dot("dotu", magma_Xdotu<T>, false);
    } else {
        dot("dot", magma_Xdot<T>, false);
    }
}

// LAPACK's lange on the full matrix is the reference. The variant's two operations pick the norm.
template <Scalar T>
Case norm(Stage& stage, bool is_hermitian) {
    const char letter =
        "1IFM"[(static_cast<int>(stage.variant.op) + static_cast<int>(stage.variant.op_b)) % 4];
    const Dense<T> a = is_hermitian ? random_symmetric<T>(stage, stage.size.n, true)
                                    : stage.random<T>(stage.size.m, stage.size.n);
    const DeviceMatrix<T> da = stage.place(
        with_nan_outside(is_hermitian ? DiagonalBand::triangle(stage.variant.uplo) : DiagonalBand{},
                         a, is_hermitian),
        false);
    const Dense<ComplexDouble> wide(
        a.rows, a.cols, [&](Index i, Index j) { return convert<ComplexDouble>(a(i, j)); });
    const double expected =
        Typed{LAPACKE_zlange}(LAPACK_COL_MAJOR, letter, a.rows, a.cols, wide.data, wide.ld);
    return returning<T>(
        bytes_of<T>(a.rows * a.cols), expected, expected * std::sqrt(a.rows + a.cols),
        [=, uplo = Arguments<T>(stage).uplo](magma_queue_t queue) {
            if (!is_hermitian)
                return widened<T>(magmablas_Xlange<T>(magma_norm_const(letter), da.rows, da.cols,
                                                      da.data, da.ld, nullptr, 0, queue));
            const Typed lanhe{for_type<T>(magmablas_slansy, magmablas_dlansy, magmablas_clanhe,
                                          magmablas_zlanhe)};
            return widened<T>(
                lanhe(magma_norm_const(letter), uplo, da.rows, da.data, da.ld, nullptr, 0, queue));
        });
}

// The matrices of a routine that writes C from A and B, each of which is stored as its `op` needs.
template <Scalar T>
struct Matrices {
    Arguments<T> o;
    Index m;
    Index n;
    std::array<Shared<T>, 3> stored;
    std::array<Op, 3> ops;
    DeviceMatrix<T> a, b, c;

    Matrices(Stage& stage, Index rows, Index cols, int inputs, Op op_a = Op::none,
             Op op_b = Op::none)
        : o(stage), m(rows), n(cols), ops{op_a, op_b, Op::none} {
        const auto place = [&](int i) {
            stored[i] = shared(ops[i] == Op::none ? stage.random<T>(m, n) : stage.random<T>(n, m));
            return stage.place(*stored[i], i == 2);
        };
        if (inputs > 0) a = place(0);
        if (inputs > 1) b = place(1);
        c = place(2);
    }

    T operator()(int which, Index i, Index j) const {
        return host::HostOperand<T>(stored[which]->view(), ops[which])(i, j);
    }

    // `passes` is how many such matrices it reads and writes.
    [[nodiscard]] Case as_case(Match match, double passes,
                               const std::function<void(magma_queue_t)>& run,
                               const std::function<T(Index, Index)>& expected) const {
        return {0, passes * bytes_of<T>(m * n), run,
                [=, c = c] { return difference<T>(match, download(c), expected); }};
    }
};

template <Scalar T>
void add_arithmetic(const auto& add) {
    add("geadd", [](Stage& s) {
        const Matrices<T> x(s, s.size.m, s.size.n, 1);
        const T beta = s.variant.plain_prefix ? x.o.beta : T(1);
        return x.as_case(
            Match::rounded, 3,
            [=](magma_queue_t queue) {
                if (beta == T(1))
                    return magmablas_Xgeadd<T>(x.m, x.n, x.o.alpha, x.a.data, x.a.ld, x.c.data,
                                               x.c.ld, queue);
                magmablas_Xgeadd2<T>(x.m, x.n, x.o.alpha, x.a.data, x.a.ld, beta, x.c.data, x.c.ld,
                                     queue);
            },
            [=](Index i, Index j) { return x.o.alpha * x(0, i, j) + beta * x(2, i, j); });
    });
    add("geam", [](Stage& s) {
        const Matrices<T> x(s, s.size.m, s.size.n, 2, s.variant.op, s.variant.op_b);
        return x.as_case(
            Match::rounded, 3,
            [=](magma_queue_t queue) {
                magmablas_Xgeam<T>(x.o.trans, trans_of(x.ops[1]), x.m, x.n, x.o.alpha, x.a.data,
                                   x.a.ld, x.o.beta, x.b.data, x.b.ld, x.c.data, x.c.ld, queue);
            },
            [=](Index i, Index j) { return x.o.alpha * x(0, i, j) + x.o.beta * x(1, i, j); });
    });
    // These take the whole matrix unless the variant has a transposition.
    const auto on_a_part = [&](const char* name, int inputs, Match match, auto call, auto inside) {
        add(name, [=](Stage& s) {
            const Matrices<T> x(s, s.size.m, s.size.n, inputs);
            const bool is_whole = s.variant.op == Op::none;
            const DiagonalBand part =
                is_whole ? DiagonalBand{} : DiagonalBand::triangle(s.variant.uplo);
            return x.as_case(
                match, (inputs == 0 && match == Match::exact ? 1 : 2) * (is_whole ? 1 : 0.5),
                [=](magma_queue_t queue) { call(x, is_whole ? MagmaFull : x.o.uplo, queue); },
                [=](Index i, Index j) {
                    return part.contains(i, j) ? inside(x, i, j) : x(2, i, j);
                });
        });
    };
    on_a_part(
        "lacpy", 1, Match::exact,
        [](const auto& x, magma_uplo_t uplo, magma_queue_t queue) {
            magmablas_Xlacpy<T>(uplo, x.m, x.n, x.a.data, x.a.ld, x.c.data, x.c.ld, queue);
        },
        [](const auto& x, Index i, Index j) { return x(0, i, j); });
    on_a_part(
        "laset", 0, Match::exact,
        [](const auto& x, magma_uplo_t uplo, magma_queue_t queue) {
            magmablas_Xlaset<T>(uplo, x.m, x.n, x.o.alpha, x.o.beta, x.c.data, x.c.ld, queue);
        },
        [](const auto& x, Index i, Index j) { return i == j ? x.o.beta : x.o.alpha; });
    on_a_part(
        "lascl", 0, Match::rounded,
        [](const auto& x, magma_uplo_t uplo, magma_queue_t queue) {
            magma_int_t info = 0;
            magmablas_Xlascl<T>(uplo, 0, 0, -7, 5, x.m, x.n, x.c.data, x.c.ld, queue, &info);
        },
        [](const auto& x, Index i, Index j) { return x(2, i, j) * T(5) / T(-7); });
}

template <Scalar T>
void add_rearrangements(const auto& add) {
    const auto pick = []([[maybe_unused]] bool conjugates, auto plain,
                         [[maybe_unused]] auto conjugating) {
        if constexpr (kIsComplex<T>)
            return conjugates ? conjugating : plain;
        else
            return plain;
    };
    add("transpose", [=](Stage& s) {
        const Matrices<T> x(s, s.size.n, s.size.m, 1,
                            s.variant.op == Op::adjoint ? Op::adjoint : Op::transpose);
        const auto routine = pick(s.variant.op == Op::adjoint, magmablas_Xtranspose<T>,
                                  magmablas_Xtranspose_conj<T>);
        return x.as_case(
            Match::exact, 2,
            [=](magma_queue_t queue) {
                routine(x.n, x.m, x.a.data, x.a.ld, x.c.data, x.c.ld, queue);
            },
            [=](Index i, Index j) { return x(0, i, j); });
    });
    add("transpose_inplace", [=](Stage& s) {
        const Matrices<T> x(s, s.size.n, s.size.n, 0);
        const bool conjugates = s.variant.op == Op::adjoint;
        const auto routine =
            pick(conjugates, magmablas_Xtranspose_inplace<T>, magmablas_Xtranspose_conj_inplace<T>);
        return x.as_case(
            Match::exact, 2, [=](magma_queue_t queue) { routine(x.n, x.c.data, x.c.ld, queue); },
            [=](Index i, Index j) { return conj_if(conjugates, x(2, j, i)); });
    });
    add("symmetrize", [](Stage& s) {
        const Matrices<T> x(s, s.size.n, s.size.n, 0);
        return x.as_case(
            Match::exact, 1,
            [=](magma_queue_t queue) {
                magmablas_Xsymmetrize<T>(x.o.uplo, x.n, x.c.data, x.c.ld, queue);
            },
            [=, stored = DiagonalBand::triangle(s.variant.uplo)](Index i, Index j) {
                return i == j                  ? T(real(x(2, i, i)))
                       : stored.contains(i, j) ? x(2, i, j)
                                               : conj(x(2, j, i));
            });
    });
    add("laswp", [](Stage& s) {
        const Matrices<T> x(s, s.size.m, s.size.n, 0);
        const int inc = s.variant.backwards ? -2 : 1;
        std::vector<magma_int_t> ipiv(2 * x.n);
        std::vector<Index> origins(x.n);
        std::iota(origins.begin(), origins.end(), 0);
        for (Index step = 1; step < x.n; ++step) {
            const Index row = inc > 0 ? step : x.n - step;
            std::swap(origins[row], origins[(ipiv[row * std::abs(inc)] = row * 7 % x.n + 1) - 1]);
        }
        return x.as_case(
            Match::exact, 4,
            [=](magma_queue_t queue) {
                magmablas_Xlaswp<T>(x.m, x.c.data, x.c.ld, 2, x.n, ipiv.data(), inc, queue);
            },
            [=](Index i, Index j) { return x(2, i, origins[j]); });
    });
}

// To the other precision.
template <Scalar T>
Case change_precision(Stage& stage) {
    using Target = WithReal<T, std::conditional_t<sizeof(Real<T>) == 4, double, float>>;
    const Matrices<Target> x(stage, stage.size.m, stage.size.n, 0);
    const auto a = shared(stage.random<T>(x.m, x.n));
    return x.as_case(
        Match::exact, 1 + double{sizeof(T)} / sizeof(Target),
        [=, da = stage.place(*a, false)](magma_queue_t queue) {
            magma_int_t info = 0;
            Typed{for_type<T>(magmablas_slag2d, magmablas_dlag2s, magmablas_clag2z,
                              magmablas_zlag2c)}(x.m, x.n, da.data, da.ld, x.c.data, x.c.ld, queue,
                                                 &info);
        },
        [=](Index i, Index j) { return convert<Target>((*a)(i, j)); });
}

}  // namespace

void add_entry_routines(Routines& routines) {
    for_each_scalar([&]<class T>(T) {
        const auto add = [&](const std::string& name, const std::function<Case(Stage&)>& make,
                             bool waits = false) { routines[kLetter<T> + name] = {make, waits}; };
        add_level_1<T>(add);
        add_reductions<T>(add);
        add_arithmetic<T>(add);
        add_rearrangements<T>(add);
        add("lange", [](Stage& s) { return norm<T>(s, false); }, true);
        add(kIsComplex<T> ? "lanhe" : "lansy", [](Stage& s) { return norm<T>(s, true); }, true);
        add(std::string("lag2") + "dszc"[kPrecision<T>], change_precision<T>, sizeof(Real<T>) == 8);
    });
}

}  // namespace gemmlib::test
