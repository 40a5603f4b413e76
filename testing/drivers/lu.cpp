#include "testing/drivers/factor_checks.hpp"

namespace gemmlib::test {
namespace {

// 2: without pivoting. On the device, 3: _native; 4 and 5: expert, hybrid and native.
template <Scalar T>
DriverCase getrf(Bench& bench, Memory memory) {
    const int version = bench.version;
    const bool on_host = memory == Memory::host;
    Shared<T> a = bench.general<T>(bench.size.m, bench.size.n);
    const Index m = a->rows;
    const Index n = a->cols;
    const Index steps = std::min(m, n);
    for (Index i = 0; version == 2 && i < steps; ++i)
        (*a)(i, i) +=
            T(static_cast<Real<T>>(i == bench.zero_column ? 0 : std::ldexp(m + n, bench.exponent)));
    const Held<T> lu = bench.output(memory, *a);
    magma_int_t* const ipiv = version == 2 ? nullptr : bench.host_output<magma_int_t>(steps);
    const auto one = on_host ? bench.ours_or_magmas<T>(magma_Xgetrf<T>, "getrf")
                     : version == 3
                         ? bench.ours_or_magmas<T>(magma_Xgetrf_native<T>, "getrf_native")
                         : bench.ours_or_magmas<T>(magma_Xgetrf_gpu<T>, "getrf_gpu");
    if (!on_host || version != 1) bench.gpus = 0;
    const auto plain = bench.on_gpus(one, magma_Xgetrf_m<T>);
    return {{m, n, steps},
            flops_of<T>(steps, steps, std::max(m, n)) / 2 - cubic_flops<T>(steps, 1.0 / 6),
            [=](magma_queue_t queue) {
                if (version == 2)
                    return info_of(on_host ? magma_Xgetrf_nopiv<T> : magma_Xgetrf_nopiv_gpu<T>, m,
                                   n, lu.data, lu.ld);
                if (version < 4) return info_of(plain, m, n, lu.data, lu.ld, ipiv);
                return with_expert_work([&](magma_int_t* host_bytes, magma_int_t* device_bytes) {
                    std::array queues{queue, queue};
                    magma_int_t info = 0;
                    return magma_Xgetrf_expert_gpu_work<T>(m, n, lu.data, lu.ld, ipiv, &info,
                                                           version == 4 ? MagmaHybrid : MagmaNative,
                                                           128, 32, nullptr, host_bytes, nullptr,
                                                           device_bytes, nullptr, queues.data());
                });
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                return checked_factors(*a, lu.values(), ipiv, info, coverage);
            },
            [=] {
                std::vector<magma_int_t> unused(steps);
                return kLapackGetrf<T>(LAPACK_COL_MAJOR, m, n, lu.data, lu.ld,
                                       version == 2 ? unused.data() : ipiv);
            },
            [=](magma_queue_t queue) { return cusolver_gesv<T>(queue, lu.on_device(), ipiv, {}); }};
}

// 2: without pivoting. A singular matrix has no solution, so only its factors are checked.
template <Scalar T>
DriverCase gesv(Bench& bench, Memory memory) {
    const bool pivots = bench.version == 1;
    const Shared<T> a = bench.square<T>(!pivots);
    const Index n = a->rows;
    const Shared<T> b = bench.right_hand_sides<T>(n, bench.nrhs);
    const Held<T> lu = bench.output(memory, *a);
    const Held<T> x = bench.output(memory, *b);
    magma_int_t* const ipiv = bench.host_output<magma_int_t>(n);
    return {
        {n, n, x.cols},
        cubic_flops<T>(n, 1.0 / 3) + flops_of<T>(n, n, x.cols),
        [=](magma_queue_t) {
            if (!pivots)
                return info_of(magma_Xgesv_nopiv_gpu<T>, n, x.cols, lu.data, lu.ld, x.data, x.ld);
            return info_of(memory == Memory::host ? magma_Xgesv<T> : magma_Xgesv_gpu<T>, n, x.cols,
                           lu.data, lu.ld, ipiv, x.data, x.ld);
        },
        [=, coverage = bench.coverage](magma_int_t info) {
            return worse(checked_factors(*a, lu.values(), pivots ? ipiv : nullptr, info, coverage),
                         checked_solution<T>(a->view(), x.values(), *b, info));
        },
        [=] {
            return Typed{for_type<T>(LAPACKE_sgesv_work, LAPACKE_dgesv_work, LAPACKE_cgesv_work,
                                     LAPACKE_zgesv_work)}(LAPACK_COL_MAJOR, n, x.cols, lu.data,
                                                          lu.ld, ipiv, x.data, x.ld);
        },
        [=](magma_queue_t queue) {
            return cusolver_gesv(queue, lu.on_device(), ipiv, x.on_device());
        }};
}

// LAPACK's factors. The dominant matrices need no interchanges.
template <Scalar T>
std::pair<Dense<T>, Dense<magma_int_t>> factored(const Dense<T>& a) {
    std::pair factors{Dense<T>(a), Dense<magma_int_t>(a.rows, 1)};
    kLapackGetrf<T>(LAPACK_COL_MAJOR, a.rows, a.rows, factors.first.data, factors.first.ld,
                    factors.second.data);
    return factors;
}

// 2: without pivoting; 3: expert.
template <Scalar T>
DriverCase getrs(Bench& bench) {
    const int version = bench.version;
    const Op op = bench.variant.op;
    const Shared<T> a = bench.square<T>(version == 2);
    const Index n = a->rows;
    const Shared<T> b = bench.right_hand_sides<T>(n, bench.nrhs);
    const auto factors = factored(*a);
    const Held<T> lu = bench.input(Memory::device, factors.first);
    const Held<magma_int_t> ipiv = bench.input(Memory::host, factors.second);
    const Held<T> x = bench.output(Memory::device, *b);
    return {{n, n, x.cols},
            flops_of<T>(n, n, x.cols),
            [=](magma_queue_t queue) {
                if (version == 1)
                    return info_of(magma_Xgetrs_gpu<T>, trans_of(op), n, x.cols, lu.data, lu.ld,
                                   ipiv.data, x.data, x.ld);
                if (version == 2)
                    return info_of(magma_Xgetrs_nopiv_gpu<T>, trans_of(op), n, x.cols, lu.data,
                                   lu.ld, x.data, x.ld);
                return with_expert_work([&](magma_int_t* host_bytes, magma_int_t* device_bytes) {
                    magma_int_t info = 0;
                    return magma_Xgetrs_expert_gpu_work<T>(
                        trans_of(op), n, x.cols, lu.data, lu.ld, ipiv.data, x.data, x.ld, &info,
                        MagmaNative, nullptr, host_bytes, nullptr, device_bytes, queue);
                });
            },
            [=](magma_int_t info) {
                return info == 0 ? solve_residual<T>({a->view(), op}, x.values(), *b) : kWrong;
            }};
}

template <Scalar T>
DriverCase getri(Bench& bench) {
    const Shared<T> a = bench.square<T>();
    const Index n = a->rows;
    auto factors = factored(*a);
    const Held<T> inverse = bench.output(Memory::device, factors.first);
    const Held<magma_int_t> ipiv = bench.input(Memory::host, factors.second);
    const Shared<T> lu = shared(std::move(factors.first));
    const Shared<magma_int_t> on_host = shared(std::move(factors.second));
    const Index lwork = n * magma_get_Xgetri_nb<T>(n);
    DriverCase made{{n, n, n},
                    cubic_flops<T>(n, 2.0 / 3),
                    [=](magma_queue_t) {
                        return info_of(magma_Xgetri_gpu<T>, n, inverse.data, inverse.ld, ipiv.data,
                                       nullptr, lwork);
                    },
                    [=, coverage = bench.coverage](magma_int_t info) {
                        return info == 0 ? inverse_residual<T>(inverse.values(), *a, coverage)
                                         : difference(inverse.values(), *lu);
                    },
                    [=] {
                        return Typed{for_type<T>(LAPACKE_sgetri, LAPACKE_dgetri, LAPACKE_cgetri,
                                                 LAPACKE_zgetri)}(LAPACK_COL_MAJOR, n, inverse.data,
                                                                  inverse.ld, ipiv.data);
                    }};
    made.vendor = [=](magma_queue_t queue) {
        return cusolver_getri(queue, inverse.on_device(), on_host->data);
    };
    return made;
}

}  // namespace

void add_lu_drivers(Drivers& all) {
    for_each_scalar([&]<class T>(T) {
        add_both(all, named<T>("getrf"), getrf<T>, kNamesZeroColumn, 2, 5);
        add_both(all, named<T>("gesv"), gesv<T>, kNamesZeroColumn, 1, 2);
        all[named<T>("getrs_gpu")] = {getrs<T>, 3, {.asynchronous_from = 3}};
        all[named<T>("getri_gpu")] = {getri<T>, 1, kNamesZeroColumn};
    });
}

}  // namespace gemmlib::test
