// The fused and multi-vector operations, against their formulas in complex FP64. The error is the
// largest difference in an entry or a sum, in units of the precision that it was kept in.
#include <numeric>

#include "src/ops/vectors/fused_ops.hpp"
#include "testing/cases/arguments.hpp"

namespace gemmlib::test {
namespace {

using Z = ComplexDouble;

// A vector in one storage. Its format is written out here from the manual, apart from the
// library's.
class Vector {
public:
    Vector(Stage& stage, bool is_complex, gemmlib_storage_t storage, bool is_output)
        : parts_(is_complex ? 2 : 1),
          times_(stage.size.m % kPeriod == 0 ? std::max<Index>(stage.size.m / kPeriod, 1) : 1),
          reals_(stage.size.m / times_ * parts_) {
        const Dense<double> reals = generate<double>(Kind::uniform, reals_, 1, stage.seed++);
        const auto place = [&](const auto& stored, Index head) {
            return stage.place(stored, is_output, {times_, head}).data;
        };
        if (storage == GemmlibStoreFp64) {
            handle = {place(reals, 0), storage};
        } else if (storage == GemmlibStoreFp32) {
            handle = {place(Dense<float>(reals_, 1, reals), 0), storage};
        } else {
            // As 16-byte pieces, which keeps it aligned in any layout: 8 for a block, then 4 scales
            // to each.
            const Index blocks = ceil_div(reals_, 64);
            const Dense<std::array<std::int16_t, 8>> pieces(8 * blocks + ceil_div(blocks, 4), 1);
            for (Index i = 0; i < reals_; ++i)
                pieces(i / 64 * 8 + i % 16 / 2, 0)[i % 64 / 16 * 2 + i % 2] =
                    static_cast<std::int16_t>(32767 * reals(i, 0));
            for (Index block = 0; block < blocks; ++block)
                reinterpret_cast<float*>(pieces.data + 8 * blocks)[block] =
                    static_cast<float>(2 + block % 3) * 0x1p-17F;
            handle = {place(pieces, 8 * blocks), storage};
        }
        initial = values();
    }

    gemmlib_vector_t handle{nullptr, GemmlibStoreFp64};
    std::vector<Z> initial;

    [[nodiscard]] double times() const { return static_cast<double>(times_); }
    [[nodiscard]] double roundoff() const {
        return handle.storage == GemmlibStoreFp64   ? 0x1p-53
               : handle.storage == GemmlibStoreFp32 ? 0x1p-24
                                                    : 0x1p-16;
    }
    [[nodiscard]] double bytes() const {
        return static_cast<double>(gemmlib_dvector_bytes(reals_ * times_, handle.storage));
    }

    // Of its last stretch.
    [[nodiscard]] std::vector<Z> values() const {
        const auto last = [&]<class S>(S* data, Index count) {
            return download(DeviceMatrix<S>{data + (times_ - 1) * count, count, 1, count});
        };
        std::vector<Z> entries(reals_ / parts_, Z(0));
        const auto fill = [&](const auto& real_at) {
            for (Index i = 0; i < reals_; ++i)
                (i % parts_ == 0 ? entries[i / parts_].re : entries[i / parts_].im) = real_at(i, 0);
        };
        if (handle.storage == GemmlibStoreFp64)
            fill(last(static_cast<double*>(handle.data), reals_));
        if (handle.storage == GemmlibStoreFp32)
            fill(last(static_cast<float*>(handle.data), reals_));
        if (handle.storage == GemmlibStoreFixed16) {
            const Index padded = round_up(reals_, 64);
            const auto integers = last(static_cast<std::int16_t*>(handle.data), padded);
            const auto scales =
                last(static_cast<float*>(handle.data) + times_ * padded / 2, padded / 64);
            fill([&](Index i, Index) {
                return static_cast<float>(
                           integers(i / 64 * 64 + i % 16 / 2 * 8 + i % 64 / 16 * 2 + i % 2, 0)) *
                       scales(i / 64, 0);
            });
        }
        return entries;
    }

private:
    Index parts_;
    Index times_;
    Index reals_;
};

// What a routine computes: from one entry of each vector, the new entries and the terms of the
// sums.
using Formula = std::function<void(Index i, const Z* c, Z* v, Z* terms)>;

// The operands of a call, and its check.
struct VectorSet {
    struct Shape {
        int vectors;
        std::uint64_t reads;
        std::uint64_t writes;
        int coefficients;
        int sums;
        int flops;
    };

    Shape shape;
    bool is_complex;
    double roundoff;
    std::size_t n;
    std::vector<Vector> vectors;
    std::vector<gemmlib_vector_t> v;
    std::vector<Z> values;  // of the coefficients
    std::vector<gemmlib_coefficient_t> c;
    std::vector<double> host_numbers;  // the coefficients, and then the sums
    const double* numbers;
    double* sums;

    VectorSet(Stage& stage, int precision, Shape given)
        : shape(given),
          is_complex(precision >= 2),
          roundoff(precision % 2 == 1 ? 0x1p-53 : 0x1p-24),
          n(stage.size.m) {
        const Index parts = is_complex ? 2 : 1;
        for (int i = 0; i < shape.vectors; ++i) {
            const bool is_written = (shape.writes >> i & 1) != 0;
            const bool is_main = shape.writes == 0 ? i == 0 : is_written;
            const auto storage = std::max(stage.variant.storages[is_main ? 0 : 1],
                                          precision % 2 == 1 ? GemmlibStoreFp64 : GemmlibStoreFp32);
            v.push_back(vectors.emplace_back(stage, is_complex, storage, is_written).handle);
        }
        const Dense<double> drawn =
            generate<double>(Kind::uniform, parts * (shape.coefficients + shape.sums), 1, 99);
        host_numbers.assign(drawn.data, drawn.data + drawn.rows);
        double* const start =
            stage.variant.scalars_on_device ? stage.place(drawn, true).data : host_numbers.data();
        numbers = start;
        sums = start + parts * shape.coefficients;
        for (int i = 0; i < shape.coefficients; ++i) {
            const Z value =
                values.emplace_back(drawn(parts * i, 0), is_complex ? drawn(parts * i + 1, 0) : 0);
            c.push_back({value.re, value.im, nullptr, nullptr});
            if (!stage.variant.scalars_on_device) continue;
            // The first is over itself, and the others just over 1.
            c.back() = i == 0 ? gemmlib_coefficient_t{value.re, value.im, start, start}
                              : gemmlib_ratio(1, start + parts * i, nullptr);
        }
    }

    [[nodiscard]] double error(const Formula& formula, bool has_fp64_terms) const {
        std::vector<std::vector<Z>> results;
        results.reserve(vectors.size());
        for (const Vector& vector : vectors) results.push_back(vector.values());
        std::vector<Z> entries(vectors.size());
        std::vector<Complex<long double>> expected(shape.sums, 0);
        std::vector<double> gauges(shape.sums, std::numeric_limits<double>::min());
        double worst = 0;
        const auto note = [&](double error) {
            worst = error > worst || std::isnan(error) ? error : worst;
        };
        for (Index i = 0; i < std::ssize(results[0]); ++i) {
            std::vector<Z> terms(shape.sums, Z(0));
            for (std::size_t k = 0; k < vectors.size(); ++k) entries[k] = vectors[k].initial[i];
            formula(i, values.data(), entries.data(), terms.data());
            for (std::size_t k = 0; k < vectors.size(); ++k) {
                note(abs1(results[k][i] - entries[k]) / std::max(roundoff, vectors[k].roundoff()) /
                     std::sqrt(vectors.size()));
            }
            for (int s = 0; s < shape.sums; ++s) {
                expected[s] += convert<Complex<long double>>(terms[s] * vectors[0].times());
                gauges[s] += (abs1(terms[s]) + 1) * vectors[0].times();
            }
        }
        const Index parts = is_complex ? 2 : 1;
        const Index count = parts * shape.sums;
        const Dense<double> got =
            numbers == host_numbers.data()
                ? Dense<double>(HostMatrix<const double>{sums, count, 1, count})
                : download(DeviceMatrix<double>{sums, count, 1, count});
        for (int s = 0; s < shape.sums; ++s) {
            const Z sum(got(parts * s, 0), is_complex ? got(parts * s + 1, 0) : 0);
            note(abs1(sum - convert<Z>(expected[s])) / gauges[s] /
                 (has_fp64_terms ? 0x1p-53 * std::sqrt(n + 2)
                                 : std::max(roundoff, 0x1p-53 * std::sqrt(n + 2))));
        }
        return worst;
    }
};

using Call = std::function<void(const VectorSet&, magma_queue_t)>;

Case as_case(const std::shared_ptr<const VectorSet>& x, const Call& call, const Formula& formula,
             bool has_fp64_terms) {
    double bytes = 0;
    for (int i = 0; i < x->shape.vectors; ++i)
        bytes += x->vectors[i].bytes() *
                 static_cast<double>((x->shape.reads >> i & 1) + (x->shape.writes >> i & 1));
    return {static_cast<double>(x->n * x->shape.flops * (x->is_complex ? 4 : 1)), bytes,
            [=](magma_queue_t queue) { call(*x, queue); },
            [=] { return x->error(formula, has_fp64_terms); }};
}

template <class Op>
constexpr VectorSet::Shape kShapeOf{Op::kVectors,      Op::kReads, Op::kWrites,
                                    Op::kCoefficients, Op::kSums,  Op::kFlops};

// Calls a routine with its coefficients (0, 1, 2) and vectors (10, 11, ...) in the given order.
template <int... kArguments>
Call in_order(auto routine) {
    return [=](const VectorSet& x, magma_queue_t queue) {
        const auto argument = [&]<int kWhich>(std::integral_constant<int, kWhich>) {
            if constexpr (kWhich < 10)
                return x.c[kWhich];
            else if constexpr (kWhich < 20)
                return x.v[kWhich - 10];
            else
                return x.sums;
        };
        routine(x.n, argument(std::integral_constant<int, kArguments>{})..., queue);
    };
}

enum Argument { kA, kB, kC, kX = 10, kY, kZ, kW, kU, kSums = 20 };

template <Scalar T>
void add_fused(Routines& routines) {
    using namespace fused;
    const auto add = [&](const char* name, VectorSet::Shape shape, const Call& call,
                         void (*update)(const Z*, Z*), void (*sum)(const Z*, Z*) = nullptr) {
        const Formula formula = [=](Index, const Z* c, Z* v, Z* terms) {
            if (update != nullptr) update(c, v);
            if (sum != nullptr) sum(v, terms);
        };
        routines[kLetter<T> + std::string(name)] = {[=](Stage& stage) {
            return as_case(std::make_shared<const VectorSet>(stage, kPrecision<T>, shape), call,
                           formula, shape.writes == 0);
        }};
    };
    const auto axpby = [](const Z* c, Z* v) { v[1] = c[0] * v[0] + c[1] * v[1]; };
    const auto axpy_bzpcx = [](const Z* c, Z* v) {
        std::tie(v[0], v[1]) = std::pair(c[1] * v[2] + c[2] * v[0], v[1] + c[0] * v[0]);
    };
    const auto axpbypz_ymbw = [](const Z* c, Z* v) {
        std::tie(v[1], v[2]) = std::pair(v[1] - c[1] * v[3], v[2] + c[0] * v[0] + c[1] * v[1]);
    };
    const auto ax_bxpy = [](const Z* c, Z* v) {
        std::tie(v[0], v[1]) = std::pair(c[0] * v[0], v[1] + c[0] * c[1] * v[0]);
    };
    const auto norm_of_x = [](const Z* v, Z* t) { t[0] = conj(v[0]) * v[0]; };
    const auto norm_of_y = [](const Z* v, Z* t) { t[0] = conj(v[1]) * v[1]; };

    add("copy", kShapeOf<Copy>, in_order<kX, kY>(gemmlib_Xcopy<T>),
        [](const Z*, Z* v) { v[1] = v[0]; });
    add("ax", kShapeOf<Ax>, in_order<kA, kX>(gemmlib_Xax<T>),
        [](const Z* c, Z* v) { v[0] *= c[0]; });
    add("axpby", kShapeOf<Axpby>, in_order<kA, kX, kB, kY>(gemmlib_Xaxpby<T>), axpby);
    add("axpbypcz", kShapeOf<Axpbypcz>, in_order<kA, kX, kB, kY, kC, kZ>(gemmlib_Xaxpbypcz<T>),
        [](const Z* c, Z* v) { v[2] = c[0] * v[0] + c[1] * v[1] + c[2] * v[2]; });
    add("axpbypczpw", kShapeOf<Axpbypczpw>,
        in_order<kA, kX, kB, kY, kC, kZ, kW>(gemmlib_Xaxpbypczpw<T>),
        [](const Z* c, Z* v) { v[3] += c[0] * v[0] + c[1] * v[1] + c[2] * v[2]; });
    add("axpy_bzpcx", kShapeOf<AxpyBzpcx>, in_order<kA, kX, kY, kB, kZ, kC>(gemmlib_Xaxpy_bzpcx<T>),
        axpy_bzpcx);
    add("axpbypz_ymbw", kShapeOf<AxpbypzYmbw>,
        in_order<kA, kX, kB, kY, kZ, kW>(gemmlib_Xaxpbypz_ymbw<T>), axpbypz_ymbw);
    add("ax_bxpy", kShapeOf<AxBxpy>, in_order<kA, kX, kB, kY>(gemmlib_Xax_bxpy<T>), ax_bxpy);
    add("norm2", kShapeOf<Norm>, in_order<kX, kSums>(gemmlib_Xnorm2<T>), nullptr, norm_of_x);
    add("dot", kShapeOf<fused::Dot>, in_order<kX, kY, kSums>(gemmlib_Xdot<T>), nullptr,
        [](const Z* v, Z* t) { t[0] = conj(v[0]) * v[1]; });
    add("dot_norms", kShapeOf<DotNorms>, in_order<kX, kY, kSums>(gemmlib_Xdot_norms<T>), nullptr,
        [](const Z* v, Z* t) {
            std::tie(t[0], t[1], t[2]) =
                std::tuple(conj(v[0]) * v[1], conj(v[0]) * v[0], conj(v[1]) * v[1]);
        });
    add("axpby_norm2", kShapeOf<AxpbyNorm>,
        in_order<kA, kX, kB, kY, kSums>(gemmlib_Xaxpby_norm2<T>), axpby, norm_of_y);
    add("axpby_dot", kShapeOf<AxpbyDot>, in_order<kA, kX, kB, kY, kZ, kSums>(gemmlib_Xaxpby_dot<T>),
        axpby, [](const Z* v, Z* t) { t[0] = conj(v[2]) * v[1]; });
    add("axpy_bzpcx_norm2", kShapeOf<AxpyBzpcxNorm>,
        in_order<kA, kX, kY, kB, kZ, kC, kSums>(gemmlib_Xaxpy_bzpcx_norm2<T>), axpy_bzpcx,
        norm_of_x);
    add("ax_bxpy_norm2", kShapeOf<AxBxpyNorm>,
        in_order<kA, kX, kB, kY, kSums>(gemmlib_Xax_bxpy_norm2<T>), ax_bxpy, norm_of_y);
    add("axpbypz_ymbw_dot_norm2", kShapeOf<AxpbypzYmbwDotNorm>,
        in_order<kA, kX, kB, kY, kZ, kW, kU, kSums>(gemmlib_Xaxpbypz_ymbw_dot_norm2<T>),
        axpbypz_ymbw, [](const Z* v, Z* t) {
            std::tie(t[0], t[1]) = std::pair(conj(v[4]) * v[1], conj(v[1]) * v[1]);
        });
}

// Sites of 12 entries, as a Wilson spinor has, or as many as divide the length.
template <Scalar T>
Case heavy_quark(Stage& stage) {
    const Index site = std::gcd(stage.size.m, Index{12});
    const auto x =
        std::make_shared<const VectorSet>(stage, kPrecision<T>, kShapeOf<fused::HeavyQuarkNorm>);
    return as_case(
        x,
        [=](const VectorSet& o, magma_queue_t queue) {
            gemmlib_Xheavy_quark_norm2<T>(o.n, o.v[0], o.v[1], site, o.sums, queue);
        },
        [=](Index i, const Z*, Z*, Z* terms) {
            for (Index e = i; i % site == 0 && e < i + site; ++e) {
                for (const int k : {0, 1})
                    terms[k] += conj(x->vectors[k].initial[e]) * x->vectors[k].initial[e];
            }
            if (i % site == 0)
                terms[2] = terms[1].re / terms[0].re * static_cast<double>(site) /
                           static_cast<double>(x->n);
        },
        false);
}

// X has N vectors and Y has K, and then come the others.
template <Scalar T>
void add_multi_vector(Routines& routines) {
    const auto bits = [](int first, int count) {
        return ((std::uint64_t{1} << count) - 1) << first;
    };
    const auto add = [&](const char* name, auto make) {
        routines[kLetter<T> + std::string(name)] = {[=](Stage& stage) {
            return make(stage, static_cast<int>(stage.size.n), static_cast<int>(stage.size.k));
        }};
    };
    const auto operands = [](Stage& stage, VectorSet::Shape shape) {
        return std::make_shared<const VectorSet>(stage, kPrecision<T>, shape);
    };
    const auto with_peer = [](Case made, const std::shared_ptr<const VectorSet>& x, int nx,
                              bool is_dot) {
        const bool is_plain = std::ranges::all_of(
            x->vectors, [&](const Vector& v) { return v.roundoff() == x->roundoff; });
        if (is_plain)
            made.cublas = [=](magma_queue_t queue) {
                return cublas_pairs<T>(queue, x->n, x->v, nx, is_dot);
            };
        return made;
    };
    // Output j, which is vector `target + j`, becomes vector `nx + j` plus X times column j.
    const auto combining = [](int nx, int outputs, int target) -> Formula {
        return [=](Index, const Z* c, Z* v, Z*) {
            for (int j = 0; j < outputs; ++j)
                v[target + j] = std::inner_product(v, v + nx, c + j * nx, v[nx + j]);
        };
    };
    add("multi_axpy", [=](Stage& stage, int nx, int ny) {
        const auto x =
            operands(stage, {nx + ny, bits(0, nx + ny), bits(nx, ny), nx * ny, 0, 2 * nx * ny});
        const Call call = [=](const VectorSet& o, magma_queue_t queue) {
            gemmlib_Xmulti_axpy<T>(o.n, nx, o.v.data(), ny, o.numbers, nx, &o.v[nx], queue);
        };
        return with_peer(as_case(x, call, combining(nx, ny, nx), false), x, nx, false);
    });
    add("multi_axpyw", [=](Stage& stage, int nx, int ny) {
        const Call call = [=](const VectorSet& o, magma_queue_t queue) {
            gemmlib_Xmulti_axpyw<T>(o.n, nx, o.v.data(), ny, o.numbers, nx, &o.v[nx], &o.v[nx + ny],
                                    queue);
        };
        return as_case(operands(stage, {nx + 2 * ny, bits(0, nx + ny), bits(nx + ny, ny), nx * ny,
                                        0, 2 * nx * ny}),
                       call, combining(nx, ny, nx + ny), false);
    });
    add("multi_axpy_bxpw", [=](Stage& stage, int nx, int ny) {
        const Call call = [=](const VectorSet& o, magma_queue_t queue) {
            gemmlib_Xmulti_axpy_bxpw<T>(o.n, nx, o.v.data(), ny - 1, o.numbers, nx, &o.v[nx], 1,
                                        o.numbers + nx * (ny - 1) * (kIsComplex<T> ? 2 : 1), nx,
                                        &o.v.back(), queue);
        };
        return as_case(
            operands(stage, {nx + ny, bits(0, nx + ny), bits(nx, ny), nx * ny, 0, 2 * nx * ny}),
            call, combining(nx, ny, nx), false);
    });
    add("multi_shift", [=](Stage& stage, int count, int) {
        const Call call = [=](const VectorSet& o, magma_queue_t queue) {
            gemmlib_Xmulti_shift<T>(o.n, count, o.c.data(), o.v.data(), &o.v[count],
                                    o.c.data() + count, o.v.back(), o.c.data() + 2 * count, queue);
        };
        return as_case(
            operands(stage, {2 * count + 1, bits(0, 2 * count + 1), bits(0, 2 * count), 3 * count,
                             0, 5 * count}),
            call,
            [=](Index, const Z* c, Z* v, Z*) {
                for (int i = 0; i < count; ++i)
                    std::tie(v[i], v[count + i]) =
                        std::pair(c[count + i] * v[2 * count] + c[2 * count + i] * v[i],
                                  v[count + i] + c[i] * v[i]);
            },
            false);
    });
    add("multi_dot", [=](Stage& stage, int nx, int ny) {
        const auto x = operands(stage, {nx + ny, bits(0, nx + ny), 0, 0, nx * ny, 2 * nx * ny});
        const Call call = [=](const VectorSet& o, magma_queue_t queue) {
            gemmlib_Xmulti_dot<T>(o.n, nx, o.v.data(), ny, &o.v[nx], o.sums, nx, queue);
        };
        return with_peer(as_case(
                             x, call,
                             [=](Index, const Z*, Z* v, Z* terms) {
                                 for (int s = 0; s < nx * ny; ++s)
                                     terms[s] = conj(v[s % nx]) * v[nx + s / nx];
                             },
                             true),
                         x, nx, true);
    });
}

}  // namespace

const Routines& vector_routines() {
    static const Routines all = [] {
        Routines routines;
        for_each_scalar([&]<class T>(T) {
            add_fused<T>(routines);
            add_multi_vector<T>(routines);
            if constexpr (kIsComplex<T>)
                routines[kLetter<T> + std::string("heavy_quark_norm2")] = {heavy_quark<T>};
        });
        return routines;
    }();
    return all;
}

}  // namespace gemmlib::test
