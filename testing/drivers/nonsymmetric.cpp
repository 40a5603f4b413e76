#include "testing/drivers/schur_checks.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
struct GeneralProblem {
    explicit GeneralProblem(Bench& bench)
        : jobs(bench.jobs),
          coverage(bench.coverage),
          a(bench.square<T>()),
          n(a->rows),
          given(bench.operand(Memory::host, *a, Traffic::spent)),
          w(bench.host_output<T>(n)),
          wi(bench.host_output<R>(n)),
          left(bench.output(Memory::host, Dense<T>(n, jobs.left == MagmaVec ? n : 0))),
          right(bench.output(Memory::host, Dense<T>(n, jobs.right == MagmaVec ? n : 0))) {}

    using R = Real<T>;

    SpectralJobs jobs;
    Coverage coverage;
    Shared<T> a;
    Index n;
    Held<T> given;
    T* w;
    R* wi;
    Held<T> left;
    Held<T> right;
    std::shared_ptr<WorkArrays<T>> arrays = std::make_shared<WorkArrays<T>>();

    // call(the arguments from n to rwork)
    magma_int_t with_arguments(auto call) const {
        return arrays->with_reals(2 * n, n, [&](auto... work) {
            const auto with = [&](auto... imaginary_parts) {
                return call(n, given.data, given.ld, w, imaginary_parts..., left.data, left.ld,
                            right.data, right.ld, work...);
            };
            if constexpr (kIsComplex<T>) {
                return with();
            } else {
                return with(wi);
            }
        });
    }

    [[nodiscard]] double error(magma_int_t info) const {
        if (info != 0) return kWrong;
        return GeneralSpectrum<T>{*a, w, wi, coverage}.error(left.values(), right.values());
    }
};

template <Scalar T>
DriverCase geev(Bench& bench) {
    const GeneralProblem<T> p(bench);
    const auto routine = bench.ours_or_magmas<T>(magma_Xgeev<T>, "geev");
    DriverCase made{
        {p.n, p.n, p.n},
        cubic_flops<T>(p.n, p.left.cols + p.right.cols > 0 ? 13 : 5),
        [=](magma_queue_t) {
            return p.with_arguments(
                [&](auto... rest) { return info_of(routine, p.jobs.left, p.jobs.right, rest...); });
        },
        [=](magma_int_t info) { return p.error(info); },
        [=] {
            return p.with_arguments([&](auto... rest) {
                return Typed{for_type<T>(LAPACKE_sgeev_work, LAPACKE_dgeev_work, LAPACKE_cgeev_work,
                                         LAPACKE_zgeev_work)}(
                    LAPACK_COL_MAJOR, letter_of(p.jobs.left), letter_of(p.jobs.right), rest...);
            });
        }};
    if (p.left.cols == 0)
        made.vendor = [=](magma_queue_t queue) {
            return cusolver_geev(queue, p.given.on_device(), p.w, p.wi, p.right.on_device());
        };
    return made;
}

// Against the triangles that LAPACK makes from the same reflectors.
template <Scalar T>
double error_of_t(const Dense<T>& factors, Range active, const T* tau, const Dense<T>& t) {
    double worst = 0;
    for (const Range cols : blocks_of({0, active.size() - 1}, t.rows)) {
        const Range rows{active.begin + cols.begin + 1, active.end};
        const Dense<T> v(rows.size(), cols.size() + 1, [&](Index i, Index j) {
            return j < cols.size() ? factors(rows.begin + i, rows.begin - 1 + j) : T(0);
        });
        const Dense<T> expected(cols.size(), cols.size());
        Typed{for_type<T>(LAPACKE_slarft_work, LAPACKE_dlarft_work, LAPACKE_clarft_work,
                          LAPACKE_zlarft_work)}(LAPACK_COL_MAJOR, 'F', 'C', v.rows, cols.size(),
                                                v.data, v.ld, tau + rows.begin - 1, expected.data,
                                                expected.ld);
        worst = worse(worst, relative_difference(Dense<T>(t.block({0, cols.size()}, cols)),
                                                 expected, factors.rows));
    }
    return worst;
}

template <Scalar T>
double hessenberg_residual(const Dense<T>& a, const Dense<T>& factors, const T* tau,
                           Coverage coverage) {
    const Index n = a.rows;
    const Dense<T> q(factors);
    Typed{for_type<T>(LAPACKE_sorghr, LAPACKE_dorghr, LAPACKE_cunghr, LAPACKE_zunghr)}(
        LAPACK_COL_MAJOR, n, 1, n, q.data, q.ld, tau);
    const Dense<T> h(n, n, [&](Index i, Index j) { return i <= j + 1 ? factors(i, j) : T(0); });
    return product_residual<T>(a, n, coverage, [&](Dense<T> x) {
        return product<T>(q.view(), product<T>(h.view(), product<T>({q.view(), Op::adjoint}, x)));
    });
}

// A range of places gives ilo and ihi.
template <Scalar T>
DriverCase gehrd(Bench& bench) {
    const Shared<T> a = bench.square<T>();
    const Index n = a->rows;
    const Range active = bench.jobs.places(n);
    for_each_index(n, n, [&](Index i, Index j) {
        if (i > j && (j < active.begin || i >= active.end)) (*a)(i, j) = 0;
    });
    const Held<T> factors = bench.output(Memory::host, *a);
    T* const tau = bench.host_output<T>(n);
    const Index nb = magma_get_Xgehrd_nb<T>(n);
    const Held<T> t = bench.output(Memory::device, Dense<T>(nb * n, 1));
    return {{n, n, n},
            cubic_flops<T>(active.size(), 5.0 / 3),
            [=](magma_queue_t) {
                return with_work<T>([&](T* work, Index length) {
                    return info_of(magma_Xgehrd<T>, n, active.begin + 1, active.end, factors.data,
                                   factors.ld, tau, work, length, t.data);
                });
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                if (info != 0 || n == 0) return info == 0 ? 0 : kWrong;
                const Dense<T> triangles(HostMatrix<const T>{t.values().data, nb, n, nb});
                return worse(hessenberg_residual(*a, factors.values(), tau, coverage),
                             error_of_t(factors.values(), active, tau, triangles));
            },
            [=] {
                return Typed{for_type<T>(LAPACKE_sgehrd, LAPACKE_dgehrd, LAPACKE_cgehrd,
                                         LAPACKE_zgehrd)}(LAPACK_COL_MAJOR, n, active.begin + 1,
                                                          active.end, factors.data, factors.ld,
                                                          tau);
            }};
}

}  // namespace

void add_nonsymmetric_drivers(Drivers& all) {
    for_each_scalar([&]<class T>(T) {
        all[named<T>("geev")] = {geev<T>, 1, kTakesZeroColumn};
        all[named<T>("gehrd")] = {gehrd<T>, 1, kTakesZeroColumn};
    });
}

}  // namespace gemmlib::test
