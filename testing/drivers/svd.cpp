#include "testing/drivers/spectral_checks.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
struct SvdProblem {
    SvdProblem(Bench& bench, bool has_one_job)
        : coverage(bench.coverage),
          a(bench.general<T>(bench.size.m, bench.size.n)),
          m(a->rows),
          n(a->cols),
          k(std::min(m, n)),
          job_u(bench.jobs.u),
          job_v(has_one_job ? job_u : bench.jobs.v) {
        if (job_u == MagmaOverwriteVec && job_v == job_u) (m < n ? job_u : job_v) = MagmaSomeVec;
        const auto count = [&](magma_vec_t job, Index all) {
            return job == MagmaAllVec ? all : job == MagmaSomeVec ? k : 0;
        };
        const bool overwrites = job_u == MagmaOverwriteVec || job_v == MagmaOverwriteVec;
        given = bench.operand(Memory::host, *a, overwrites ? Traffic::in_and_out : Traffic::spent);
        s = bench.host_output<R>(k);
        u = bench.operand(Memory::host, Dense<T>(m, count(job_u, m), kNaN<T>), Traffic::out);
        vt = bench.operand(Memory::host, Dense<T>(count(job_v, n), n, kNaN<T>), Traffic::out);
    }

    using R = Real<T>;

    Coverage coverage;
    Shared<T> a;
    Index m;
    Index n;
    Index k;
    magma_vec_t job_u;
    magma_vec_t job_v;
    Held<T> given;
    R* s;
    Held<T> u;
    Held<T> vt;
    std::shared_ptr<WorkArrays<T>> arrays = std::make_shared<WorkArrays<T>>();
    std::shared_ptr<std::vector<magma_int_t>> integers =
        std::make_shared<std::vector<magma_int_t>>(8 * k + 1);

    // call(the arguments from m to rwork)
    magma_int_t with_arguments(auto call) const {
        return arrays->with_reals(k * (2 * (m + n) + 3 * k + 7), m + n, [&](auto... work) {
            return call(m, n, given.data, given.ld, s, u.data, u.ld, vt.data, vt.ld, work...);
        });
    }

    [[nodiscard]] double error(magma_int_t info) const {
        if (info != 0 || k == 0) return info == 0 ? 0 : kWrong;
        if (!std::is_sorted(s, s + k, std::greater()) || s[k - 1] < 0) return kWrong;
        const Normalized<T> scaled_a(*a);
        const Dense<R> values = scaled_a.of(Dense<R>(k, 1, [&](Index i, Index) { return s[i]; }));
        const Dense<T> left =
            job_u == MagmaOverwriteVec ? Dense<T>(given.values().col_block({0, k})) : u.values();
        const Dense<T> rows = (job_v == MagmaOverwriteVec ? given : vt).values();
        const Dense<T> right(n, job_v == MagmaOverwriteVec ? k : rows.rows,
                             [&](Index i, Index j) { return conj(rows(j, i)); });
        const double of_values =
            coverage == Coverage::sampled
                ? error_of_squares(scaled_a.a, values)
                : value_error(values, lapack_values(scaled_a.a, false).data, scaled_a.norm, m + n);
        return worse(worse(of_values, residual(scaled_a, values, left, right)),
                     worse(orthogonality(left, coverage), orthogonality(right, coverage)));
    }

private:
    // Of U S V^H = A; or, with vectors on one side only, of A A^H U = U S^2 or its like.
    [[nodiscard]] double residual(const Normalized<T>& of, const Dense<R>& values,
                                  const Dense<T>& left, const Dense<T>& right) const {
        const Range first{0, k};
        const double norm = std::max(of.norm, one_norm<T>({of.a.view(), Op::adjoint}));
        if (left.empty() && right.empty()) return 0;
        if (!left.empty() && !right.empty()) {
            const Probe<T> probe(n, coverage);
            const Dense<T> inner = product<T>({right.col_block(first), Op::adjoint}, probe.x);
            return probe.error(
                product<T>(left.col_block(first), with_rows_times(values.data, inner)),
                product<T>(of.a.view(), probe.x), norm, std::max(m, n));
        }
        const Probe<T> probe(k, coverage);
        const HostMatrix<T> q = (left.empty() ? right : left).col_block(first);
        const Op inward = left.empty() ? Op::none : Op::adjoint;
        const Op outward = left.empty() ? Op::adjoint : Op::none;
        return probe.error(
            product<T>({of.a.view(), outward},
                       product<T>({of.a.view(), inward}, product<T>(q, probe.x))),
            product<T>(q, with_rows_times(values.data, with_rows_times(values.data, probe.x))),
            norm * norm, std::max(m, n));
    }
};

template <Scalar T>
DriverCase svd(Bench& bench, bool is_gesdd) {
    const SvdProblem<T> p(bench, is_gesdd);
    const magma_vec_t job = bench.jobs.u;
    DriverCase made{{p.m, p.n, p.k},
                    2 * flops_of<T>(std::max(p.m, p.n), p.k, p.k) - cubic_flops<T>(p.k, 2.0 / 3),
                    [=](magma_queue_t) {
                        return p.with_arguments([&](auto... rest) {
                            return is_gesdd
                                       ? info_of(magma_Xgesdd<T>, job, rest..., p.integers->data())
                                       : info_of(magma_Xgesvd<T>, p.job_u, p.job_v, rest...);
                        });
                    },
                    [=](magma_int_t info) { return p.error(info); },
                    [=] {
                        return p.with_arguments([&](auto... rest) {
                            if (is_gesdd) {
                                return Typed{for_type<T>(LAPACKE_sgesdd_work, LAPACKE_dgesdd_work,
                                                         LAPACKE_cgesdd_work, LAPACKE_zgesdd_work)}(
                                    LAPACK_COL_MAJOR, letter_of(job), rest..., p.integers->data());
                            }
                            return Typed{for_type<T>(LAPACKE_sgesvd_work, LAPACKE_dgesvd_work,
                                                     LAPACKE_cgesvd_work, LAPACKE_zgesvd_work)}(
                                LAPACK_COL_MAJOR, letter_of(p.job_u), letter_of(p.job_v), rest...);
                        });
                    }};
    // It has one job for both sides, and none that overwrites A.
    if (p.job_u != p.job_v) return made;
    const auto vendors = [=](SvdMethod method) {
        return [=](magma_queue_t queue) {
            return cusolver_svd<T>(queue, method, p.given.on_device(), p.s, Memory::host,
                                   p.u.on_device(), p.vt.on_device());
        };
    };
    made.vendor = vendors(SvdMethod::polar);
    if (p.k <= kLargestJacobiPeer) made.other_vendor = vendors(SvdMethod::jacobi);
    return made;
}

}  // namespace

void add_svd_drivers(Drivers& all) {
    for_each_scalar([&]<class T>(T) {
        all[named<T>("gesdd")] = {[](Bench& bench) { return svd<T>(bench, true); }, 1,
                                  kTakesZeroColumn};
        all[named<T>("gesvd")] = {[](Bench& bench) { return svd<T>(bench, false); }, 1,
                                  kTakesZeroColumn};
    });
}

}  // namespace gemmlib::test
