// The eigenvalues, eigenvectors and Schur forms of batches of general matrices.
#include "src/ops/schur/pair_block.hpp"
#include "testing/drivers/batch_operands.hpp"
#include "testing/drivers/lapack_peer.hpp"
#include "testing/drivers/schur_checks.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
struct GeneralBatch {
    GeneralBatch(Bench& bench, bool is_overwritten)
        : sizes(square_sizes(bench)),
          n(sizes->most.n),
          a(bench, is_overwritten, sizes, n_by_n, shaped<T>(bench, Shaped::general)),
          w(bench, true, sizes, one_a_step),
          wi(bench, true, sizes, one_a_step),
          info(infos(bench)),
          each(bench),
          nan_member(bench.nan_member),
          coverage(bench.coverage) {}

    SharedSizes sizes;
    Index n;
    HeldBatch<T> a;
    HeldBatch<T> w;
    HeldBatch<Real<T>> wi;
    Held<magma_int_t> info;
    EachMember each;
    std::optional<Index> nan_member;
    Coverage coverage;

    [[nodiscard]] HeldBatch<T> vectors(Bench& bench, magma_vec_t job) const {
        return right_hand_sides<T>(bench, sizes, n, job == MagmaVec ? n : 0);
    }

    // call(a member's values, and for a real one their imaginary parts)
    magma_int_t with_values(Index member, auto call) const {
        if constexpr (kIsComplex<T>) {
            return call(w.first + member * w.stride);
        } else {
            return call(w.first + member * w.stride, wi.first + member * wi.stride);
        }
    }

    // judge(a member's spectrum, the member)
    double error(magma_int_t status, auto judge) const {
        const Dense<T> values = w.values();
        const Dense<Real<T>> parts = kIsComplex<T> ? Dense<Real<T>>(n, sizes->count) : wi.values();
        const Dense<magma_int_t> failures = info.values();
        if (nan_member &&
            !(failures(*nan_member, 0) == 1 && std::isnan(real(values(n - 1, *nan_member)))))
            return kWrong;
        return each(status, [&](Index i) {
            if (failures(i, 0) != 0) return kWrong;
            const Dense<T> given = a.given(i);
            return n == 0
                       ? 0
                       : judge(GeneralSpectrum<T>{given, &values(0, i), &parts(0, i), coverage}, i);
        });
    }
};

template <Scalar T>
magma_int_t lapack_geev(const GeneralBatch<T>& p, const HeldBatch<T>& left,
                        const HeldBatch<T>& right, const SpectralJobs& jobs) {
    const Typed geev{for_type<T>(LAPACKE_sgeev_work, LAPACKE_dgeev_work, LAPACKE_cgeev_work,
                                 LAPACKE_zgeev_work)};
    return on_all_cores(p.sizes->count, [&](Index i) {
        // A's copy, with a spare column, and then the work array.
        thread_local std::vector<T> memory;
        thread_local std::vector<Real<T>> reals;
        const Index length = 200 * p.n + 5000;
        memory.resize(p.n * (p.n + 1) + length);
        reals.resize(2 * p.n);
        std::copy_n(p.a.first + i * p.a.stride, p.n * p.n, memory.data());
        p.info.data[i] = p.with_values(i, [&](auto... values) {
            const auto call = [&](auto... real_work) {
                return geev(LAPACK_COL_MAJOR, letter_of(jobs.left), letter_of(jobs.right), p.n,
                            memory.data(), p.a.ld, values..., left.first + i * left.stride, left.ld,
                            right.first + i * right.stride, right.ld, &memory[p.n * (p.n + 1)],
                            length, real_work...);
            };
            if constexpr (kIsComplex<T>) {
                return call(reals.data());
            } else {
                return call();
            }
        });
    });
}

template <Scalar T>
DriverCase geev(Bench& bench) {
    const GeneralBatch<T> p(bench, false);
    const SpectralJobs jobs = bench.jobs;
    const HeldBatch<T> left = p.vectors(bench, jobs.left);
    const HeldBatch<T> right = p.vectors(bench, jobs.right);
    return {{p.n, p.n, p.n},
            13 * flops_of<T>(p.n * p.n, p.n, p.sizes->count),
            [=](magma_queue_t queue) {
                return p.with_values(0, [&](auto... values) {
                    return gemmlib_Xgeev_batched_strided<T>(
                        jobs.left, jobs.right, p.n, p.a.first, p.a.ld, p.a.stride, values...,
                        p.w.stride, left.first, left.ld, left.stride, right.first, right.ld,
                        right.stride, p.info.data, p.sizes->count, queue);
                });
            },
            [=](magma_int_t status) {
                const Dense<T> of_left = left.values();
                const Dense<T> of_right = right.values();
                return p.error(status, [&](const GeneralSpectrum<T>& spectrum, Index i) {
                    return spectrum.error(left.copy_in(of_left, i), right.copy_in(of_right, i));
                });
            },
            [=] { return lapack_geev(p, left, right, jobs); }};
}

template <Scalar T>
DriverCase gees(Bench& bench) {
    const GeneralBatch<T> p(bench, true);
    const magma_vec_t job = bench.jobs.vectors;
    const HeldBatch<T> z = p.vectors(bench, job);
    return {{p.n, p.n, p.n},
            12 * flops_of<T>(p.n * p.n, p.n, p.sizes->count),
            [=](magma_queue_t queue) {
                return p.with_values(0, [&](auto... values) {
                    return gemmlib_Xgees_batched_strided<T>(
                        job, p.n, p.a.first, p.a.ld, p.a.stride, values..., p.w.stride, z.first,
                        z.ld, z.stride, p.info.data, p.sizes->count, queue);
                });
            },
            [=](magma_int_t status) {
                const Dense<T> forms = p.a.values();
                const Dense<T> vectors = z.values();
                return p.error(status, [&](const GeneralSpectrum<T>& spectrum, Index i) {
                    return spectrum.schur_error(p.a.copy_in(forms, i), z.copy_in(vectors, i));
                });
            }};
}

// The triangle of a general matrix, where a real one gets a standard block in every fifth place.
template <Scalar T>
void cut_to_schur_form(HostMatrix<T> t) {
    for (Index j = 0; j < t.cols; ++j) {
        for (Index i = j + 1; i < t.rows; ++i) t(i, j) = 0;
    }
    for (Index j = 1; !kIsComplex<T> && j + 1 < t.rows; j += 5) {
        t(j + 1, j + 1) = t(j, j);
        t(j + 1, j) = t(j, j + 1) * static_cast<Real<T>>(-1.0 / static_cast<double>(1 + j % 3));
    }
}

// The form must stay standard and similar, and its leading block must have the selected values'
// sum.
template <Scalar T>
double reordering_error(const Dense<T>& given, const Dense<magma_int_t>& select, const Dense<T>& t,
                        const Dense<T>& z, Index leading, Coverage coverage) {
    const Index n = t.rows;
    const Normalized<T> of(given);
    const Dense<T> form = of.of(t);
    const Dense<T> w(n, 1, [&](Index i, Index) { return t(i, i); });
    const Dense<Real<T>> wi(n, 1, [&](Index i, Index) {
        return starts_pair(t, i)       ? geometric_mean(t(i, i + 1), t(i + 1, i))
               : starts_pair(t, i - 1) ? -geometric_mean(t(i - 1, i), t(i, i - 1))
                                       : 0;
    });
    Index selected = 0;
    T difference = 0;
    for (Index i = 0; i < n; ++i) {
        const Index partner = starts_pair(given, i) ? i + 1 : starts_pair(given, i - 1) ? i - 1 : i;
        const bool is_selected = select(i, 0) != 0 || select(partner, 0) != 0;
        selected += is_selected ? 1 : 0;
        difference += (is_selected ? of.a(i, i) : T(0)) - (i < leading ? form(i, i) : T(0));
    }
    if (leading != selected || starts_pair(t, leading - 1)) return kWrong;
    return worse(scaled<T>(modulus(difference), of.norm, n),
                 GeneralSpectrum<T>{given, w.data, wi.data, coverage}.schur_error(t, z));
}

template <Scalar T>
DriverCase trsen(Bench& bench) {
    const SharedSizes sizes = square_sizes(bench);
    const Index n = sizes->most.n;
    const magma_vec_t job = bench.jobs.vectors;
    const HeldBatch<T> t(
        bench, true, sizes, n_by_n,
        [general = shaped<T>(bench, Shaped::general)](Index member, HostMatrix<T> a) {
            if (general) general(member, a);
            cut_to_schur_form(a);
        });
    const HeldBatch<T> z(
        bench, true, sizes, [=](GemmShape) { return std::array{n, job == MagmaVec ? n : 0}; },
        [](Index, HostMatrix<T> a) {
            for (Index j = 0; j < a.cols; ++j) {
                for (Index i = 0; i < a.rows; ++i) a(i, j) = i == j ? 1 : 0;
            }
        });
    const HeldBatch<magma_int_t> select(bench, false, sizes, one_a_step,
                                        [](Index member, HostMatrix<magma_int_t> a) {
                                            for (Index i = 0; i < a.rows; ++i)
                                                a(i, 0) = (i * i + 3 * i + member) % 7 < 3 ? 0 : -2;
                                        });
    const Held<magma_int_t> leading = infos(bench);
    const Held<magma_int_t> info = infos(bench);
    return {{n, n, n},
            flops_of<T>(n * n, n, sizes->count),
            [=](magma_queue_t queue) {
                return gemmlib_Xtrsen_batched_strided<T>(
                    job, n, select.first, select.stride, t.first, t.ld, t.stride, z.first, z.ld,
                    z.stride, leading.data, info.data, sizes->count, queue);
            },
            [=, each = EachMember(bench), coverage = bench.coverage](magma_int_t status) {
                const Dense<T> forms = t.values();
                const Dense<T> vectors = z.values();
                const Dense<magma_int_t> counts = leading.values();
                const Dense<magma_int_t> failures = info.values();
                return each(status, [&](Index i) {
                    if (failures(i, 0) != 0 || (n == 0 && counts(i, 0) != 0)) return kWrong;
                    return n == 0
                               ? 0
                               : reordering_error(t.given(i), select.given(i), t.copy_in(forms, i),
                                                  z.copy_in(vectors, i), counts(i, 0), coverage);
                });
            }};
}

}  // namespace

void add_batched_schur(Drivers& all) {
    const Traits traits{
        .asynchronous_from = 1, .zero_column = OnZeroColumn::stays_zero, .is_slow = true};
    for_each_scalar([&]<class T>(T) {
        all[named<T>("geev_batched_strided")] = {geev<T>, 1, traits};
        all[named<T>("gees_batched_strided")] = {gees<T>, 1, traits};
        all[named<T>("trsen_batched_strided")] = {trsen<T>, 1, traits};
    });
}

}  // namespace gemmlib::test
