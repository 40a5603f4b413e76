#include "testing/drivers/pencils.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
struct EigenProblem {
    EigenProblem(Bench& bench, Memory memory, bool has_b, bool has_range)
        : jobs(bench.jobs),
          stored(bench.variant.uplo),
          coverage(bench.coverage),
          a(bench.symmetric<T>(true)),
          n(a->rows),
          b(has_b ? metric<T>(bench, n, bench.zero_column) : nullptr),
          z(bench.operand(memory, triangle_of(*a, stored, true),
                          jobs.vectors == MagmaVec ? Traffic::in_and_out : Traffic::spent)),
          factor(bench.output(memory, has_b ? triangle_of(*b, stored, true) : Dense<T>(0, 0))),
          w(bench.host_output<R>(n)),
          count(has_range ? bench.host_output<magma_int_t>(1) : nullptr),
          range(has_range ? jobs.range() : MagmaRangeAll),
          places(range == MagmaRangeI ? jobs.places(n) : Range{0, n}) {
        if (jobs.bounds) std::ranges::copy(*jobs.bounds, bounds.begin());
    }

    using R = Real<T>;

    SpectralJobs jobs;
    Uplo stored;
    Coverage coverage;
    Shared<T> a;
    Index n;
    Shared<T> b;
    Held<T> z;
    Held<T> factor;
    R* w;
    magma_int_t* count;
    magma_range_t range;
    Range places;
    std::array<R, 2> bounds = {};
    std::shared_ptr<WorkArrays<T>> arrays = std::make_shared<WorkArrays<T>>();

    [[nodiscard]] double flops() const {
        return cubic_flops<T>(n, jobs.vectors == MagmaVec ? 7.0 / 3 : 2.0 / 3);
    }

    [[nodiscard]] double error(magma_int_t info) const {
        if (info < 0 || (info > 0 && (!b || info <= n))) return kWrong;
        const double of_factor =
            b ? checked_factor(*b, factor.values(), stored, info > 0 ? info - n : 0, coverage) : 0;
        if (info > 0) return of_factor;
        const Index found = count == nullptr ? n : *count;
        if (found < 0 || found > n || !std::is_sorted(w, w + found)) return kWrong;
        const Normalized<T> given(*a);
        const Dense<R> values = given.of(Dense<R>(column<R>(w, found)));
        const double of_vectors = jobs.vectors == MagmaVec ? vector_error(given, values) : 0;
        return worse(worse(of_factor, of_vectors), spectrum_error(given, values));
    }

private:
    template <class Entry>
    static HostMatrix<const Entry> column(const Entry* data, Index size) {
        return {data, size, 1, std::max<Index>(size, 1)};
    }

    // n orthonormal vectors with small residuals need no second opinion.
    [[nodiscard]] double spectrum_error(const Normalized<T>& given, const Dense<R>& values) const {
        if (range != MagmaRangeV && values.rows != places.size()) return kWrong;
        const bool is_cheap = coverage == Coverage::sampled && values.rows == n;
        if (is_cheap && jobs.vectors == MagmaVec) return 0;
        const Dense<T> c = b ? reduced(given.a, factor.values(), stored, jobs.type) : given.a;
        if (is_cheap) return error_of_squares(c, values);
        const Dense<R> expected = lapack_values(c, true);
        const auto place_of = [&](R bound) {
            return std::upper_bound(expected.data, expected.data + n,
                                    std::ldexp(bound, given.exponent));
        };
        if (range != MagmaRangeV)
            return value_error(values, expected.data + places.begin, given.norm, n);
        if (place_of(bounds[1]) - place_of(bounds[0]) != values.rows) return kWrong;
        return value_error(values, place_of(bounds[0]), given.norm, n);
    }

    [[nodiscard]] double vector_error(const Normalized<T>& given, const Dense<R>& values) const {
        if (values.rows == 0) return 0;
        const Dense<T> vectors(z.values().col_block({0, values.rows}));
        const Probe<T> probe(values.rows, coverage);
        const auto times = [&](const Dense<T>& matrix, bool applies, const Dense<T>& x) {
            return applies ? product<T>(matrix.view(), x) : x;
        };
        const Dense<T>& metric = b ? *b : given.a;
        const int type = b ? jobs.type : 0;
        const Dense<T> x = times(metric, type == 2, product<T>(vectors.view(), probe.x));
        const double residual =
            probe.error(times(metric, type == 3, product<T>(given.a.view(), x)),
                        times(metric, type == 1,
                              product<T>(vectors.view(), with_rows_times(values.data, probe.x))),
                        given.norm, n);
        if (type == 3)
            host::trsm(Side::left, factor_as(Op::none, factor.values(), stored), vectors.view());
        if (type == 1 || type == 2)
            host::trmm(Side::left, factor_as(Op::adjoint, factor.values(), stored), vectors.view());
        return worse(residual, orthogonality(vectors, coverage));
    }
};

// The peers find every value, whatever the range.
template <Scalar T>
DriverCase case_of(const Bench& bench, const EigenProblem<T>& p, const auto& call) {
    DriverCase made{{p.n, p.n, p.n},
                    p.flops(),
                    [=](magma_queue_t) { return p.arrays->with_lengths(call); },
                    [=](magma_int_t info) { return p.error(info); }};
    if (p.range != MagmaRangeAll) return made;
    const char job = letter_of(p.jobs.vectors);
    made.lapack = [=, half = bench.uplo_letter()] {
        return p.arrays->with_lengths([&](auto... work) {
            if (p.b) {
                return Typed{for_type<T>(LAPACKE_ssygvd_work, LAPACKE_dsygvd_work,
                                         LAPACKE_chegvd_work, LAPACKE_zhegvd_work)}(
                    LAPACK_COL_MAJOR, p.jobs.type, job, half, p.n, p.z.data, p.z.ld, p.factor.data,
                    p.factor.ld, p.w, work...);
            }
            return Typed{for_type<T>(LAPACKE_ssyevd_work, LAPACKE_dsyevd_work, LAPACKE_cheevd_work,
                                     LAPACKE_zheevd_work)}(LAPACK_COL_MAJOR, job, half, p.n,
                                                           p.z.data, p.z.ld, p.w, work...);
        });
    };
    made.vendor = [=](magma_queue_t queue) {
        if (p.count != nullptr) *p.count = p.n;
        return cusolver_hegvd<T>(queue, p.jobs.type, job == 'V', p.stored, p.z.on_device(),
                                 p.factor.on_device(), p.w);
    };
    return made;
}

enum class Form { all, range, two_stage };

template <Scalar T>
DriverCase heevd(Bench& bench, Memory memory, Form form) {
    const EigenProblem<T> p(bench, memory, false, form != Form::all);
    const magma_vec_t job = p.jobs.vectors;
    const magma_uplo_t uplo = bench.uplo();
    const auto with_range = [=](auto routine, auto... rest) {
        return info_of(routine, job, p.range, uplo, p.n, p.z.data, p.z.ld, p.bounds[0], p.bounds[1],
                       p.places.begin + 1, p.places.end, p.count, p.w, rest...);
    };
    if (memory == Memory::host) {
        const auto whole = bench.on_gpus(magma_Xevd<T>, magma_Xevd_m<T>);
        const auto ranged = form == Form::range
                                ? bench.on_gpus(magma_Xevdx<T>, magma_Xevdx_m<T>)
                                : bench.on_gpus(magma_Xevdx_2stage<T>, magma_Xevdx_2stage_m<T>);
        return case_of(bench, p, [=](auto... work) {
            if (form != Form::all) return with_range(ranged, work...);
            return info_of(whole, job, uplo, p.n, p.z.data, p.z.ld, p.w, work...);
        });
    }
    const auto plain =
        bench.ours_or_magmas<T>(magma_Xevd_gpu<T>, kIsComplex<T> ? "heevd_gpu" : "syevd_gpu");
    const Shared<T> spare =
        shared(Dense<T>(std::max<Index>(p.n, 1), bench.has_magma_peer ? p.n : 0));
    return case_of(bench, p, [=](auto... work) {
        if (form != Form::all)
            return with_range(magma_Xevdx_gpu<T>, spare->data, spare->ld, work...);
        return info_of(plain, job, uplo, p.n, p.z.data, p.z.ld, p.w, spare->data, spare->ld,
                       work...);
    });
}

template <Scalar T>
DriverCase hegvd(Bench& bench, Form form) {
    const EigenProblem<T> p(bench, Memory::host, true, form != Form::all);
    const auto whole = bench.on_gpus(magma_Xgvd<T>, magma_Xgvd_m<T>);
    const auto ranged = form == Form::range
                            ? bench.on_gpus(magma_Xgvdx<T>, magma_Xgvdx_m<T>)
                            : bench.on_gpus(magma_Xgvdx_2stage<T>, magma_Xgvdx_2stage_m<T>);
    return case_of(bench, p, [=, uplo = bench.uplo()](auto... work) {
        if (form == Form::all) {
            return info_of(whole, p.jobs.type, p.jobs.vectors, uplo, p.n, p.z.data, p.z.ld,
                           p.factor.data, p.factor.ld, p.w, work...);
        }
        return info_of(ranged, p.jobs.type, p.jobs.vectors, p.range, uplo, p.n, p.z.data, p.z.ld,
                       p.factor.data, p.factor.ld, p.bounds[0], p.bounds[1], p.places.begin + 1,
                       p.places.end, p.count, p.w, work...);
    });
}

template <Scalar T>
DriverCase hegst(Bench& bench, Memory memory) {
    const Uplo stored = bench.variant.uplo;
    const int type = bench.jobs.type;
    const Shared<T> a = bench.symmetric<T>(true);
    const Index n = a->rows;
    const Shared<T> l = shared(triangle_of(*metric<T>(bench, n, bench.zero_column), stored));
    kLapackPotrf<T>(LAPACK_COL_MAJOR, bench.uplo_letter(), n, l->data, l->ld);
    const Held<T> c = bench.output(memory, triangle_of(*a, stored, true));
    const Held<T> factor = bench.input(memory, *l);
    return {{n, n, n},
            cubic_flops<T>(n, 0.5),
            [=, uplo = bench.uplo()](magma_queue_t) {
                const auto call = [&](auto routine) {
                    return info_of(routine, type, uplo, n, c.data, c.ld, factor.data, factor.ld);
                };
                return memory == Memory::host ? call(magma_Xgst<T>) : call(magma_Xgst_gpu<T>);
            },
            [=](magma_int_t info) {
                if (info != 0 || !is_nan_outside(DiagonalBand::triangle(stored), c.values()))
                    return kWrong;
                return relative_difference(completed(c.values(), stored, std::nullopt),
                                           reduced(*a, *l, stored, type), n);
            },
            [=, half = bench.uplo_letter()] {
                return Typed{for_type<T>(LAPACKE_ssygst_work, LAPACKE_dsygst_work,
                                         LAPACKE_chegst_work, LAPACKE_zhegst_work)}(
                    LAPACK_COL_MAJOR, type, half, n, c.data, c.ld, factor.data, factor.ld);
            }};
}

}  // namespace

// Version 2 of heevd is heevdx.
void add_hermitian_drivers(Drivers& all) {
    constexpr OnZeroColumn kInB = OnZeroColumn::names_it_after_the_order;
    for_each_scalar([&]<class T>(T) {
        const std::string start = named<T>("sy", "he");
        add_both(
            all, start + "evd",
            [](Bench& bench, Memory memory) {
                return heevd<T>(bench, memory, bench.version == 1 ? Form::all : Form::range);
            },
            kTakesZeroColumn, 2, 2);
        all[start + "evdx_2stage"] = {
            [](Bench& bench) { return heevd<T>(bench, Memory::host, Form::two_stage); },
            1,
            {.zero_column = OnZeroColumn::stays_zero, .is_slow = true}};
        all[start + "gvd"] = {
            [](Bench& bench) { return hegvd<T>(bench, Form::all); }, 1, {.zero_column = kInB}};
        all[start + "gvdx"] = {[](Bench& bench) { return hegvd<T>(bench, Form::range); },
                               1,
                               {.zero_column = kInB, .is_slow = true}};
        all[start + "gvdx_2stage"] = {[](Bench& bench) { return hegvd<T>(bench, Form::two_stage); },
                                      1,
                                      {.zero_column = kInB, .is_slow = true}};
        add_both(all, start + "gst", hegst<T>, {});
    });
}

}  // namespace gemmlib::test
