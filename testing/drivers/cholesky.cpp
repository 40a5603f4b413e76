#include "testing/drivers/factor_checks.hpp"

namespace gemmlib::test {
namespace {

// LAPACK's factor, with a zero on its diagonal if the bench asks for one.
template <Scalar T>
Shared<T> factor_of(const Bench& bench, const Dense<T>& a) {
    Dense<T> factor = triangle_of(a, bench.variant.uplo);
    kLapackPotrf<T>(LAPACK_COL_MAJOR, bench.uplo_letter(), a.rows, factor.data, factor.ld);
    if (bench.zero_column) factor(*bench.zero_column, *bench.zero_column) = 0;
    return shared(std::move(factor));
}

// On the device, 2: _native; 3 and 4: expert, hybrid and native.
template <Scalar T>
DriverCase potrf(Bench& bench, Memory memory) {
    const int version = bench.version;
    const Uplo stored = bench.variant.uplo;
    const Shared<T> a = bench.definite<T>();
    const Index n = a->rows;
    const Held<T> factor = bench.output(memory, triangle_of(*a, stored, true));
    const auto one = memory == Memory::host ? bench.ours_or_magmas<T>(magma_Xpotrf<T>, "potrf")
                     : version == 2
                         ? bench.ours_or_magmas<T>(magma_Xpotrf_native<T>, "potrf_native")
                         : bench.ours_or_magmas<T>(magma_Xpotrf_gpu<T>, "potrf_gpu");
    if (memory != Memory::host) bench.gpus = 0;
    const auto plain = bench.on_gpus(one, magma_Xpotrf_m<T>);
    return {{n, n, n},
            cubic_flops<T>(n, 1.0 / 6),
            [=, uplo = bench.uplo()](magma_queue_t queue) {
                if (version < 3) return info_of(plain, uplo, n, factor.data, factor.ld);
                return with_expert_work([&](magma_int_t* host_bytes, magma_int_t* device_bytes) {
                    std::array queues{queue, queue};
                    magma_int_t info = 0;
                    return magma_Xpotrf_expert_gpu_work<T>(uplo, n, factor.data, factor.ld, &info,
                                                           version == 3 ? MagmaHybrid : MagmaNative,
                                                           128, 32, nullptr, host_bytes, nullptr,
                                                           device_bytes, nullptr, queues.data());
                });
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                return checked_factor(*a, factor.values(), stored, info, coverage);
            },
            [=, letter = bench.uplo_letter()] {
                return kLapackPotrf<T>(LAPACK_COL_MAJOR, letter, n, factor.data, factor.ld);
            },
            [=](magma_queue_t queue) {
                return cusolver_posv<T>(queue, stored, factor.on_device(), {});
            }};
}

template <Scalar T>
DriverCase posv(Bench& bench, Memory memory) {
    const Uplo stored = bench.variant.uplo;
    const Shared<T> a = bench.definite<T>();
    const Index n = a->rows;
    const Shared<T> b = bench.right_hand_sides<T>(n, bench.nrhs);
    const Held<T> factor = bench.output(memory, triangle_of(*a, stored, true));
    const Held<T> x = bench.output(memory, *b);
    return {{n, n, x.cols},
            cubic_flops<T>(n, 1.0 / 6) + flops_of<T>(n, n, x.cols),
            [=, uplo = bench.uplo()](magma_queue_t) {
                return info_of(memory == Memory::host ? magma_Xposv<T> : magma_Xposv_gpu<T>, uplo,
                               n, x.cols, factor.data, factor.ld, x.data, x.ld);
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                return worse(checked_factor(*a, factor.values(), stored, info, coverage),
                             checked_solution<T>(a->view(), x.values(), *b, info));
            },
            [=, letter = bench.uplo_letter()] {
                return Typed{for_type<T>(LAPACKE_sposv_work, LAPACKE_dposv_work, LAPACKE_cposv_work,
                                         LAPACKE_zposv_work)}(LAPACK_COL_MAJOR, letter, n, x.cols,
                                                              factor.data, factor.ld, x.data, x.ld);
            },
            [=](magma_queue_t queue) {
                return cusolver_posv(queue, stored, factor.on_device(), x.on_device());
            }};
}

// 2: expert.
template <Scalar T>
DriverCase potrs(Bench& bench) {
    const Shared<T> a = bench.definite<T>();
    const Index n = a->rows;
    const Shared<T> b = bench.right_hand_sides<T>(n, bench.nrhs);
    const Held<T> factor = bench.input(Memory::device, *factor_of(bench, *a));
    const Held<T> x = bench.output(Memory::device, *b);
    return {{n, n, x.cols},
            flops_of<T>(n, n, x.cols),
            [=, uplo = bench.uplo(), version = bench.version](magma_queue_t queue) {
                if (version == 1)
                    return info_of(magma_Xpotrs_gpu<T>, uplo, n, x.cols, factor.data, factor.ld,
                                   x.data, x.ld);
                return with_expert_work([&](magma_int_t* host_bytes, magma_int_t* device_bytes) {
                    magma_int_t info = 0;
                    return magma_Xpotrs_expert_gpu_work<T>(uplo, n, x.cols, factor.data, factor.ld,
                                                           x.data, x.ld, &info, nullptr, host_bytes,
                                                           nullptr, device_bytes, queue);
                });
            },
            [=](magma_int_t info) {
                return info == 0 ? solve_residual<T>(a->view(), x.values(), *b) : kWrong;
            }};
}

template <Scalar T>
DriverCase potri(Bench& bench, Memory memory) {
    const Uplo stored = bench.variant.uplo;
    const Shared<T> a = bench.definite<T>();
    const Index n = a->rows;
    const Shared<T> factor = factor_of(bench, *a);
    const Held<T> inverse = bench.output(memory, *factor);
    DriverCase made{
        {n, n, n},
        cubic_flops<T>(n, 1.0 / 3),
        [=, uplo = bench.uplo()](magma_queue_t) {
            return info_of(memory == Memory::host ? magma_Xpotri<T> : magma_Xpotri_gpu<T>, uplo, n,
                           inverse.data, inverse.ld);
        },
        [=, coverage = bench.coverage](magma_int_t info) {
            const Dense<T> result = inverse.values();
            if (info != 0) return difference(result, *factor);
            return is_nan_outside(DiagonalBand::triangle(stored), result)
                       ? inverse_residual<T>(*a, completed(result, stored, {}), coverage)
                       : kWrong;
        },
        [=, letter = bench.uplo_letter()] {
            return Typed{for_type<T>(LAPACKE_spotri_work, LAPACKE_dpotri_work, LAPACKE_cpotri_work,
                                     LAPACKE_zpotri_work)}(LAPACK_COL_MAJOR, letter, n,
                                                           inverse.data, inverse.ld);
        }};
    made.vendor = [=](magma_queue_t queue) {
        return cusolver_potri(queue, stored, inverse.on_device());
    };
    return made;
}

// A random triangle is singular to working precision, so it takes a Cholesky factor.
template <Scalar T>
DriverCase trtri(Bench& bench, Memory memory) {
    const Variant v = bench.variant;
    const Shared<T> factor = factor_of(bench, *bench.definite<T>());
    const Index n = factor->rows;
    const DiagonalBand part = DiagonalBand::triangle(v.uplo, v.diag);
    const Shared<T> given = shared(Dense<T>(n, n, [&](Index i, Index j) {
        const T pivot = v.diag == Diag::unit ? (*factor)(std::min(i, j), std::min(i, j)) : T(1);
        return part.contains(i, j) ? (*factor)(i, j) / real(pivot) : kNaN<T>;
    }));
    const Held<T> inverse = bench.output(memory, *given);
    return {{n, n, n},
            cubic_flops<T>(n, 1.0 / 6),
            [=, uplo = bench.uplo()](magma_queue_t) {
                return info_of(memory == Memory::host ? magma_Xtrtri<T> : magma_Xtrtri_gpu<T>, uplo,
                               v.diag == Diag::unit ? MagmaUnit : MagmaNonUnit, n, inverse.data,
                               inverse.ld);
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                const Dense<T> result = inverse.values();
                if (info != 0) return difference(result, *given);
                return is_nan_outside(part, result)
                           ? inverse_residual<T>(completed(*given, v.uplo, v.diag),
                                                 completed(result, v.uplo, v.diag), coverage)
                           : kWrong;
            },
            [=, letter = bench.uplo_letter()] {
                return Typed{for_type<T>(LAPACKE_strtri_work, LAPACKE_dtrtri_work,
                                         LAPACKE_ctrtri_work, LAPACKE_ztrtri_work)}(
                    LAPACK_COL_MAJOR, letter, v.diag == Diag::unit ? 'U' : 'N', n, inverse.data,
                    inverse.ld);
            }};
}

template <Scalar T>
DriverCase lauum(Bench& bench, Memory memory) {
    const Uplo stored = bench.variant.uplo;
    const Shared<T> factor = factor_of(bench, *bench.definite<T>());
    const Index n = factor->rows;
    const Held<T> product = bench.output(memory, *factor);
    return {{n, n, n},
            cubic_flops<T>(n, 1.0 / 6),
            [=, uplo = bench.uplo()](magma_queue_t) {
                return info_of(memory == Memory::host ? magma_Xlauum<T> : magma_Xlauum_gpu<T>, uplo,
                               n, product.data, product.ld);
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                const Dense<T> result = product.values();
                if (info != 0 || !is_nan_outside(DiagonalBand::triangle(stored), result))
                    return kWrong;
                return product_residual<T>(
                    completed(result, stored, {}), n, coverage, [&](Dense<T> x) {
                        for (const bool is_adjoint : {stored == Uplo::upper, stored == Uplo::lower})
                            host::trmm(Side::left,
                                       {{factor->view(), is_adjoint ? Op::adjoint : Op::none},
                                        stored,
                                        Diag::non_unit},
                                       x.view());
                        return x;
                    });
            },
            [=, letter = bench.uplo_letter()] {
                return Typed{for_type<T>(LAPACKE_slauum_work, LAPACKE_dlauum_work,
                                         LAPACKE_clauum_work, LAPACKE_zlauum_work)}(
                    LAPACK_COL_MAJOR, letter, n, product.data, product.ld);
            }};
}

}  // namespace

void add_cholesky_drivers(Drivers& all) {
    for_each_scalar([&]<class T>(T) {
        add_both(all, named<T>("potrf"), potrf<T>, kNamesZeroColumn, 1, 4);
        add_both(all, named<T>("posv"), posv<T>, kNamesZeroColumn);
        add_both(all, named<T>("potri"), potri<T>, kNamesZeroColumn);
        add_both(all, named<T>("trtri"), trtri<T>, kNamesZeroColumn);
        add_both(all, named<T>("lauum"), lauum<T>, {});
        all[named<T>("potrs_gpu")] = {potrs<T>, 2, {.asynchronous_from = 2}};
    });
}

}  // namespace gemmlib::test
