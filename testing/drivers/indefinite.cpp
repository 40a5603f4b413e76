#include "testing/drivers/factor_checks.hpp"

namespace gemmlib::test {
namespace {

// x = L D L^H x, for the factors in LAPACK's format of a lower triangle, with 0-based swaps.
template <Scalar T>
void multiply_by_factors(Strided<const T> f, const std::vector<std::pair<Range, Index>>& blocks,
                         Strided<T> x) {
    for (const auto& [block, other] : blocks) {
        std::swap(x(block.end - 1, 0), x(other, 0));
        for (Index j = block.begin; j < block.end; ++j) {
            for (Index i = block.end; i < f.rows; ++i) x(j, 0) += conj(f(i, j)) * x(i, 0);
        }
        const Index k = block.begin;
        const T first = x(k, 0);
        x(k, 0) = f(k, k) * first;
        if (block.size() == 1) continue;
        x(k, 0) += conj(f(k + 1, k)) * x(k + 1, 0);
        x(k + 1, 0) = f(k + 1, k) * first + f(k + 1, k + 1) * x(k + 1, 0);
    }
    for (auto step = blocks.rbegin(); step != blocks.rend(); ++step) {
        const auto& [block, other] = *step;
        for (Index j = block.begin; j < block.end; ++j) {
            for (Index i = block.end; i < f.rows; ++i) x(i, 0) += f(i, j) * x(j, 0);
        }
        std::swap(x(block.end - 1, 0), x(other, 0));
    }
}

// An upper triangle's factors are a lower one's, read backwards.
template <Scalar T>
double pivoted_residual(const Dense<T>& a, const Dense<T>& factors, const magma_int_t* ipiv,
                        Uplo uplo, magma_int_t info, Coverage coverage) {
    const Index n = a.rows;
    const bool is_lower = uplo == Uplo::lower;
    if (!is_nan_outside(DiagonalBand::triangle(uplo), factors)) return kWrong;
    std::vector<std::pair<Range, Index>> blocks;
    Index first_zero = 0;
    for (Index k = 0; k < n; k = blocks.back().first.end) {
        const Index pivot = ipiv[is_lower ? k : n - 1 - k];
        const Range block{k, pivot > 0 ? k + 1 : k + 2};
        const Index other = is_lower ? std::abs(pivot) - 1 : n - std::abs(pivot);
        if (other < block.end - 1 || other >= n ||
            ipiv[is_lower ? block.end - 1 : n - block.end] != pivot)
            return kWrong;
        blocks.emplace_back(block, other);
        const Index j = is_lower ? k : n - 1 - k;
        if (first_zero == 0 && pivot > 0 && factors(j, j) == T(0)) first_zero = j + 1;
    }
    if (info != first_zero) return kWrong;
    return product_residual<T>(a, n, coverage, [&](Dense<T> x) {
        const Strided<const T> f = strided(factors.as_const());
#pragma omp parallel for if (n > 500)
        for (Index j = 0; j < x.cols; ++j) {
            const Strided<T> column = strided(x.col_block({j, j + 1}));
            multiply_by_factors(is_lower ? f : f.rows_reversed().cols_reversed(), blocks,
                                is_lower ? column : column.rows_reversed());
        }
        return x;
    });
}

// 2: on the device.
template <Scalar T>
DriverCase hetrf(Bench& bench, Memory memory) {
    if (bench.version == 2) memory = Memory::device;
    const Uplo stored = bench.variant.uplo;
    const Shared<T> a = bench.symmetric<T>(true);
    const Index n = a->rows;
    const Held<T> factors = bench.output(memory, triangle_of(*a, stored, true));
    magma_int_t* const ipiv = bench.host_output<magma_int_t>(n);
    const auto routine = memory == Memory::host
                             ? either<kIsComplex<T>>(magma_Xsytrf<T>, magma_Xhetrf<T>)
                             : bench.ours_or_magmas<T>(
                                   either<kIsComplex<T>>(magma_Xsytrf_gpu<T>, magma_Xhetrf_gpu<T>),
                                   kIsComplex<T> ? "hetrf_gpu" : "sytrf_gpu");
    DriverCase made{{n, n, n},
                    cubic_flops<T>(n, 1.0 / 6),
                    [=, uplo = bench.uplo()](magma_queue_t) {
                        return info_of(routine, uplo, n, factors.data, factors.ld, ipiv);
                    },
                    [=, coverage = bench.coverage](magma_int_t info) {
                        return pivoted_residual(*a, factors.values(), ipiv, stored, info, coverage);
                    },
                    [=, letter = bench.uplo_letter()] {
                        for (Index i = 0; i < n; ++i)
                            factors.data[i * (factors.ld + 1)] = (*a)(i, i);
                        return lapack_hetrf<T>(letter, n, factors.data, factors.ld, ipiv);
                    }};
    if constexpr (!kIsComplex<T>)
        made.vendor = [=](magma_queue_t queue) {
            return cusolver_sytrf(queue, stored, factors.on_device(), ipiv);
        };
    return made;
}

template <Scalar T>
DriverCase hesv(Bench& bench) {
    const Uplo stored = bench.variant.uplo;
    const Shared<T> a = bench.symmetric<T>(true);
    const Index n = a->rows;
    const Shared<T> b = bench.right_hand_sides<T>(n, bench.nrhs);
    const Held<T> factors = bench.output(Memory::host, triangle_of(*a, stored));
    const Held<T> x = bench.output(Memory::host, *b);
    magma_int_t* const ipiv = bench.host_output<magma_int_t>(n);
    return {{n, n, x.cols},
            cubic_flops<T>(n, 1.0 / 6) + flops_of<T>(n, n, x.cols),
            [=, uplo = bench.uplo()](magma_queue_t) {
                return info_of(either<kIsComplex<T>>(magma_Xsysv<T>, magma_Xhesv<T>), uplo, n,
                               x.cols, factors.data, factors.ld, ipiv, x.data, x.ld);
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                return worse(pivoted_residual(*a, factors.values(), ipiv, stored, info, coverage),
                             checked_solution<T>(a->view(), x.values(), *b, info));
            },
            [=, letter = bench.uplo_letter()] {
                return with_spare_column<T>(
                    Typed{for_type<T>(LAPACKE_ssysv_work, LAPACKE_dsysv_work, LAPACKE_chesv_work,
                                      LAPACKE_zhesv_work)},
                    letter, n, x.cols, factors.data, factors.ld, ipiv, x.data, x.ld);
            }};
}

// With LAPACK's factors.
template <Scalar T>
DriverCase hetrs(Bench& bench) {
    const Shared<T> a = bench.symmetric<T>(true);
    const Index n = a->rows;
    const Shared<T> b = bench.right_hand_sides<T>(n, bench.nrhs);
    const Dense<T> factored = triangle_of(*a, bench.variant.uplo);
    const Dense<magma_int_t> pivots(n, 1);
    if (n > 0) lapack_hetrf<T>(bench.uplo_letter(), n, factored.data, factored.ld, pivots.data);
    const Held<T> factors = bench.input(Memory::device, factored);
    const Held<magma_int_t> ipiv = bench.input(Memory::host, pivots);
    const Held<T> x = bench.output(Memory::device, *b);
    return {{n, n, x.cols},
            flops_of<T>(n, n, x.cols),
            [=, uplo = bench.uplo()](magma_queue_t queue) {
                magma_int_t info = 0;
                return either<kIsComplex<T>>(magma_Xsytrs_gpu<T>, magma_Xhetrs_gpu<T>)(
                    uplo, n, x.cols, factors.data, factors.ld, ipiv.data, x.data, x.ld, &info,
                    queue);
            },
            [=](magma_int_t info) {
                return info == 0 ? solve_residual<T>(a->view(), x.values(), *b) : kWrong;
            }};
}

// The factorization, and then the solve with it.
template <Scalar T, bool kHermitian>
DriverCase hesv_nopiv(Bench& bench) {
    const Uplo stored = bench.variant.uplo;
    const Shared<T> a = bench.symmetric<T>(kHermitian, true);
    const Index n = a->rows;
    const Shared<T> b = bench.right_hand_sides<T>(n, bench.nrhs);
    const Held<T> factors = bench.output(Memory::device, triangle_of(*a, stored, kHermitian));
    const Held<T> x = bench.output(Memory::device, *b);
    const auto multiply = [=](const Dense<T>& f, Dense<T> probe) {
        const Op mirror = kHermitian ? Op::adjoint : Op::transpose;
        host::trmm(Side::left,
                   {{f.view(), stored == Uplo::lower ? mirror : Op::none}, stored, Diag::unit},
                   probe.view());
        for_each_index(n, probe.cols, [&](Index i, Index j) { probe(i, j) *= f(i, i); });
        host::trmm(Side::left,
                   {{f.view(), stored == Uplo::lower ? Op::none : mirror}, stored, Diag::unit},
                   probe.view());
        return probe;
    };
    return {{n, n, x.cols},
            cubic_flops<T>(n, 1.0 / 6) + flops_of<T>(n, n, x.cols),
            [=, uplo = bench.uplo()](magma_queue_t) {
                const magma_int_t info = info_of(
                    either<kHermitian>(magma_Xsytrf_nopiv_gpu<T>, magma_Xhetrf_nopiv_gpu<T>), uplo,
                    n, factors.data, factors.ld);
                return info != 0 ? info
                                 : info_of(either<kHermitian>(magma_Xsytrs_nopiv_gpu<T>,
                                                              magma_Xhetrs_nopiv_gpu<T>),
                                           uplo, n, x.cols, factors.data, factors.ld, x.data, x.ld);
            },
            [=, coverage = bench.coverage](magma_int_t info) {
                const Dense<T> f = factors.values();
                if (!is_nan_outside(DiagonalBand::triangle(stored), f)) return kWrong;
                return worse(product_residual<T>(
                                 *a, n, coverage,
                                 [&](Dense<T> probe) { return multiply(f, std::move(probe)); }),
                             info == 0 ? solve_residual<T>(a->view(), x.values(), *b) : 0);
            }};
}

constexpr Traits kMoved{.zero_column = OnZeroColumn::names_where_it_moved};

}  // namespace

void add_indefinite_drivers(Drivers& all) {
    for_each_scalar([&]<class T>(T) {
        add_both(all, named<T>("sytrf", "hetrf"), hetrf<T>, kMoved, 2);
        all[named<T>("sysv", "hesv")] = {hesv<T>, 1, kMoved};
        all[named<T>("sytrs_gpu", "hetrs_gpu")] = {hetrs<T>};
        all[named<T>("sysv_nopiv_gpu")] = {hesv_nopiv<T, false>, 1, kNamesZeroColumn};
        if constexpr (kIsComplex<T>)
            all[named<T>("hesv_nopiv_gpu")] = {hesv_nopiv<T, true>, 1, kNamesZeroColumn};
    });
}

}  // namespace gemmlib::test
