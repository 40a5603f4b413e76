// The factorizations, and least squares.
#include <ranges>

#include "testing/drivers/householder.hpp"

namespace gemmlib::test {
namespace {

// qr_residual in long double, which LAPACK lacks.
template <Scalar T>
double extended_qr_residual(const Dense<T>& a, const Dense<T>& qr, const T* tau) {
    using Wide = std::conditional_t<kIsComplex<T>, Complex<long double>, long double>;
    const Index steps = std::min(a.rows, a.cols);
    const auto reflect = [&](Index k, T factor, std::vector<Wide>& x) {
        Wide step = x[k];
        for (Index i = k + 1; i < a.rows; ++i) step += conj(convert<Wide>(qr(i, k))) * x[i];
        step = step * convert<Wide>(factor);
        x[k] -= step;
        for (Index i = k + 1; i < a.rows; ++i) x[i] -= convert<Wide>(qr(i, k)) * step;
    };
    const Dense<T> residual(a.rows, a.cols);
    const Dense<T> drift(a.rows, steps, T(0));
#pragma omp parallel for schedule(dynamic)
    for (Index j = 0; j < a.cols; ++j) {
        const Index last = std::min(j, steps - 1);
        std::vector<Wide> x(a.rows, Wide(0));
        for (Index i = 0; i <= last; ++i) x[i] = convert<Wide>(qr(i, j));
        for (Index k = last; k >= 0; --k) reflect(k, tau[k], x);
        for (Index i = 0; i < a.rows; ++i)
            residual(i, j) = convert<T>(x[i] - convert<Wide>(a(i, j)));
        if (j >= steps) continue;
        for (Index i = 0; i < a.rows; ++i) x[i] = Wide(i == j ? 1 : 0);
        for (Index k = j; k >= 0; --k) reflect(k, tau[k], x);
        for (Index k = 0; k < steps; ++k) reflect(k, conj(tau[k]), x);
        for (Index i = 0; i < steps; ++i) drift(i, j) = convert<T>(x[i] - Wide(i == j ? 1 : 0));
    }
    return worse(scaled<T>(one_norm<T>(residual.view()), one_norm<T>(a.view()), a.rows),
                 scaled<T>(one_norm<T>(drift.view()), 1, a.rows));
}

// A constant block leaves a long train of nearly parallel reflectors. Applying those in their own
// precision errs tens of times as much as the factors do.
template <Scalar T>
double checked_qr(const Dense<T>& a, const Dense<T>& qr, const T* tau, Coverage coverage,
                  bool is_structured) {
    if (!is_structured) return qr_residual(a, qr, tau, coverage);
    if constexpr (sizeof(Real<T>) == 8) return extended_qr_residual(a, qr, tau);
    using Wide = std::conditional_t<kIsComplex<T>, ComplexDouble, double>;
    const auto widened = [](HostMatrix<const T> x) {
        return Dense<Wide>(x.rows, x.cols,
                           [&](Index i, Index j) { return convert<Wide>(x(i, j)); });
    };
    const Index steps = std::min(a.rows, a.cols);
    return qr_residual(widened(a), widened(qr), widened({tau, steps, 1, steps}).data, coverage) *
           kUnitRoundoff<Wide> / kUnitRoundoff<T>;
}

// Checks dT against MAGMA's description, and puts R's diagonal blocks back in A.
template <Scalar T>
double restore_from_t(const Dense<T>& qr, const T* tau, const Dense<T>& dt, bool is_inverted) {
    const Index steps = std::min(qr.rows, qr.cols);
    const Index nb = magma_get_Xgeqrf_nb<T>(qr.rows, qr.cols);
    double error = 0;
    for (Index first = 0; first < steps; first += nb) {
        const Range block{first, std::min(first + nb, steps)};
        const auto part = [&](Index which) {
            return Dense<T>(HostMatrix<const T>{&dt((which * steps + first) * nb, 0), block.size(),
                                                block.size(), nb});
        };
        const Dense<T> t(block.size(), block.size());
        Typed{for_type<T>(LAPACKE_slarft_work, LAPACKE_dlarft_work, LAPACKE_clarft_work,
                          LAPACKE_zlarft_work)}(LAPACK_COL_MAJOR, 'F', 'C', qr.rows - first, t.rows,
                                                &qr(first, first), qr.ld, tau + first, t.data,
                                                t.ld);
        error = worse(error, relative_difference(part(0), t, qr.rows));
        const Dense<T> r = part(is_inverted ? 2 : 1);
        bool is_singular = false;
        for_each_index(r.rows, r.cols, [&](Index i, Index j) {
            T& entry = qr(first + i, first + j);
            is_singular |= i == j && r(i, i) == T(0);
            if (i > j) return;
            if (entry != (block.end < steps ? T(i == j ? 1 : 0) : r(i, j))) error = kWrong;
            entry = r(i, j);
        });
        if (is_inverted && !is_singular)
            error = worse(error, inverse_residual<T>(r, part(1), Coverage::whole));
    }
    return error;
}

// On the host, 2: _ooc. On the device, 1: geqrf_gpu; 2: geqrf2_gpu; 3: geqrf3_gpu.
template <Scalar T>
DriverCase geqrf(Bench& bench, Memory memory) {
    const int version = bench.version;
    const Shared<T> a = bench.general<T>(bench.size.m, bench.size.n);
    const auto [m, n] = std::pair{a->rows, a->cols};
    const bool has_t = memory == Memory::device && version != 2;
    const Held<T> qr = bench.output(memory, *a);
    const Held<T> dt = bench.output(memory, Dense<T>(has_t ? t_entries(m, n) : 0, 1));
    T* const tau = bench.host_output<T>(std::min(m, n));
    const auto plain = memory == Memory::device && version == 2
                           ? bench.ours_or_magmas<T>(magma_Xgeqrf2_gpu<T>, "geqrf2_gpu")
                           : magma_Xgeqrf2_gpu<T>;
    if (memory != Memory::host) bench.gpus = 0;
    const auto on_host =
        bench.on_gpus(version == 1 ? magma_Xgeqrf<T> : magma_Xgeqrf_ooc<T>, magma_Xgeqrf_m<T>);
    const auto ours_ran = std::make_shared<bool>(false);
    return {
        {m, n, std::min(m, n)},
        qr_flops<T>(m, n),
        [=](magma_queue_t) {
            *ours_ran = true;
            if (has_t)
                return info_of(version == 1 ? magma_Xgeqrf_gpu<T> : magma_Xgeqrf3_gpu<T>, qr.rows,
                               qr.cols, qr.data, qr.ld, tau, dt.data);
            if (memory == Memory::device)
                return info_of(plain, qr.rows, qr.cols, qr.data, qr.ld, tau);
            return with_work<T>([&](T* work, Index lwork) {
                return info_of(on_host, qr.rows, qr.cols, qr.data, qr.ld, tau, work, lwork);
            });
        },
        [=, coverage = bench.coverage, is_structured = bool(bench.formula)](magma_int_t info) {
            const Dense<T> factors = qr.values();
            const double in_t =
                has_t && *ours_ran ? restore_from_t(factors, tau, dt.values(), version == 1) : 0;
            return info == 0 ? worse(in_t, checked_qr(*a, factors, tau, coverage, is_structured))
                             : kWrong;
        },
        [=] { return kLapackGeqrf<T>(LAPACK_COL_MAJOR, qr.rows, qr.cols, qr.data, qr.ld, tau); },
        [=](magma_queue_t queue) { return cusolver_geqrf(queue, qr.on_device(), tau); }};
}

// 2: on the device.
template <Scalar T>
DriverCase gelqf(Bench& bench, Memory memory) {
    if (bench.version == 2) memory = Memory::device;
    const Shared<T> a = bench.general<T>(bench.size.m, bench.size.n);
    const Held<T> lq = bench.output(memory, *a);
    T* const tau = bench.host_output<T>(std::min(lq.rows, lq.cols));
    return {{lq.rows, lq.cols, std::min(lq.rows, lq.cols)},
            qr_flops<T>(lq.rows, lq.cols),
            [=](magma_queue_t) {
                return with_work<T>([&](T* work, Index lwork) {
                    return info_of(memory == Memory::host ? magma_Xgelqf<T> : magma_Xgelqf_gpu<T>,
                                   lq.rows, lq.cols, lq.data, lq.ld, tau, work, lwork);
                });
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                return info == 0
                           ? qr_residual(adjoint_of(*a), adjoint_of(lq.values()), tau, coverage)
                           : kWrong;
            },
            [=] {
                return Typed{
                    for_type<T>(LAPACKE_sgelqf, LAPACKE_dgelqf, LAPACKE_cgelqf, LAPACKE_zgelqf)}(
                    LAPACK_COL_MAJOR, lq.rows, lq.cols, lq.data, lq.ld, tau);
            }};
}

// On the device, 2: expert.
template <Scalar T>
DriverCase geqp3(Bench& bench, Memory memory) {
    const Shared<T> a = bench.general<T>(bench.size.m, bench.size.n);
    const Held<T> qr = bench.output(memory, *a);
    const Held<T> tau = bench.output(memory, Dense<T>(std::min(qr.rows, qr.cols), 1));
    magma_int_t* const jpvt = bench.host_output<magma_int_t>(qr.cols);
    const auto call = [=](auto routine, T* work, Index lwork) {
        if constexpr (kIsComplex<T>) {
            return info_of(routine, qr.rows, qr.cols, qr.data, qr.ld, jpvt, tau.data, work, lwork,
                           nullptr);
        } else {
            return info_of(routine, qr.rows, qr.cols, qr.data, qr.ld, jpvt, tau.data, work, lwork);
        }
    };
    return {{qr.rows, qr.cols, tau.rows},
            qr_flops<T>(qr.rows, qr.cols),
            [=, version = bench.version](magma_queue_t queue) {
                if (memory == Memory::host)
                    return with_work<T>(
                        [&](T* work, Index lwork) { return call(magma_Xgeqp3<T>, work, lwork); });
                if (version == 1)
                    return call(magma_Xgeqp3_gpu<T>, nullptr,
                                (qr.cols + 1) * magma_get_Xgeqp3_nb<T>(qr.rows, qr.cols));
                return with_expert_work([&](magma_int_t* host_bytes, magma_int_t* device_bytes) {
                    magma_int_t info = 0;
                    return magma_Xgeqp3_expert_gpu_work<T>(qr.rows, qr.cols, qr.data, qr.ld, jpvt,
                                                           tau.data, nullptr, host_bytes, nullptr,
                                                           device_bytes, &info, queue);
                });
            },
            [=, coverage = bench.coverage, is_structured = bool(bench.formula)](magma_int_t info) {
                const Dense<T> factors = qr.values();
                const bool is_permutation = std::ranges::is_permutation(
                    std::span(jpvt, qr.cols), std::views::iota(1, static_cast<int>(qr.cols) + 1));
                if (info != 0 || !is_permutation || !is_pivoted(factors)) return kWrong;
                const Dense<T> permuted(qr.rows, qr.cols,
                                        [&](Index i, Index j) { return (*a)(i, jpvt[j] - 1); });
                return checked_qr(permuted, factors, tau.values().data, coverage, is_structured);
            },
            [=] {
                return Typed{
                    for_type<T>(LAPACKE_sgeqp3, LAPACKE_dgeqp3, LAPACKE_cgeqp3, LAPACKE_zgeqp3)}(
                    LAPACK_COL_MAJOR, qr.rows, qr.cols, qr.data, qr.ld, jpvt, tau.data);
            }};
}

// On the device, 2: geqrs with geqrf_gpu's factors, of the tall one of A and its adjoint.
template <Scalar T>
DriverCase gels(Bench& bench, Memory memory) {
    const bool is_factored = bench.version == 2;
    const magma_trans_t trans = is_factored ? MagmaNoTrans : unitary_trans<T>(bench.variant.op);
    const auto [shorter, longer] = std::minmax(bench.size.m, bench.size.n);
    const Shared<T> a = is_factored ? bench.general<T>(longer, shorter)
                                    : bench.general<T>(bench.size.m, bench.size.n);
    const auto [m, n] = std::pair{a->rows, a->cols};
    const Shared<T> b = bench.right_hand_sides<T>(std::max(m, n), bench.nrhs);
    const DeviceDense<T> factors(is_factored ? *a : Dense<T>());
    const DeviceDense<T> t(is_factored ? t_entries(m, n) : 0, 1);
    const Shared<T> tau = shared(Dense<T>(std::min(m, n), 1));
    if (is_factored)
        info_of(magma_Xgeqrf_gpu<T>, m, n, factors.data, factors.ld, tau->data, t.data);
    const Held<T> qr =
        is_factored ? bench.input(memory, download(factors.view())) : bench.output(memory, *a);
    const Held<T> dt = bench.input(memory, download(t.view()));
    const Held<T> x = bench.output(memory, *b);
    DriverCase made{
        {m, n, x.cols},
        (is_factored ? 0 : qr_flops<T>(m, n)) + 2 * flops_of<T>(m, n, x.cols),
        [=](magma_queue_t) {
            return with_work<T>([&](T* work, Index lwork) {
                if (is_factored)
                    return info_of(magma_Xgeqrs_gpu<T>, qr.rows, qr.cols, x.cols, qr.data, qr.ld,
                                   tau->data, dt.data, x.data, x.ld, work, lwork);
                return info_of(memory == Memory::host ? magma_Xgels<T> : magma_Xgels_gpu<T>, trans,
                               qr.rows, qr.cols, x.cols, qr.data, qr.ld, x.data, x.ld, work, lwork);
            });
        },
        [=, exponent = bench.exponent](magma_int_t info) {
            return checked_least_squares(*a, trans, x.values(), *b, info, exponent);
        }};
    if (!is_factored && trans == MagmaNoTrans && m >= n)
        made.vendor = [=](magma_queue_t queue) {
            return cusolver_gels(queue, qr.on_device(), x.on_device());
        };
    if (!is_factored) {
        made.lapack = [=] {
            return kLapackGels<T>(LAPACK_COL_MAJOR,
                                  trans == MagmaNoTrans ? 'N'
                                  : kIsComplex<T>       ? 'C'
                                                        : 'T',
                                  qr.rows, qr.cols, x.cols, qr.data, qr.ld, x.data, x.ld);
        };
    }
    return made;
}

}  // namespace

void add_qr_drivers(Drivers& all) {
    for_each_scalar([&]<class T>(T) {
        add_both(all, named<T>("geqrf"), geqrf<T>, kTakesZeroColumn, 2, 3);
        add_both(all, named<T>("gelqf"), gelqf<T>, kTakesZeroColumn, 2);
        add_both(all, named<T>("geqp3"), geqp3<T>, kTakesZeroColumn, 1, 2);
        add_both(all, named<T>("gels"), gels<T>,
                 {.zero_column = OnZeroColumn::names_it, .only_first_version_fails = true}, 1, 2);
    });
    add_q_drivers(all);
}

}  // namespace gemmlib::test
