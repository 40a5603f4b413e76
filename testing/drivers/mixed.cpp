#include "testing/drivers/driver.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
struct Refined {
    using Single = WithReal<T, float>;

    Shared<T> a;
    Shared<T> b;
    Shared<T> stored;
    Held<T> da;
    Held<T> db;
    Held<T> dx;
    std::shared_ptr<DeviceDense<T>> residuals;
    std::shared_ptr<DeviceDense<Single>> singles;
    std::shared_ptr<magma_int_t> iterations = std::make_shared<magma_int_t>(-1);

    Refined(Bench& bench, Shared<T> whole, Shared<T> as_stored)
        : a(std::move(whole)),
          b(bench.right_hand_sides<T>(a->rows, bench.nrhs)),
          stored(std::move(as_stored)),
          da(bench.output(Memory::device, *stored)),
          db(bench.input(Memory::device, *b)),
          dx(bench.output(Memory::device, *b)),
          residuals(std::make_shared<DeviceDense<T>>(db.rows, db.cols)),
          singles(std::make_shared<DeviceDense<Single>>(db.rows, db.rows + db.cols)) {}

    // A must be unchanged unless refinement failed.
    [[nodiscard]] double error(Op op, magma_int_t info) const {
        if (info != 0) return *iterations < 0 ? 0 : kWrong;
        return worse(solve_residual<T>({a->view(), op}, dx.values(), *b),
                     *iterations < 0 ? 0 : difference(da.values(), *stored));
    }
};

// 2: dhgesv_iteref. The peers solve in double precision.
template <Scalar T>
DriverCase gesv(Bench& bench) {
    const Shared<T> a = bench.square<T>();
    const Index n = a->rows;
    const Op op = bench.variant.op;
    const Refined<T> p(bench, a, a);
    magma_int_t* const ipiv = bench.host_output<magma_int_t>(n);
    const Held<magma_int_t> moved_to = bench.output(Memory::device, Dense<magma_int_t>(n, 1));
    const Typed routine{for_type<T>(nullptr,
                                    bench.version == 1 ? magma_dsgesv_gpu : magma_dhgesv_iteref_gpu,
                                    nullptr, magma_zcgesv_gpu)};
    return {{n, n, p.dx.cols},
            cubic_flops<T>(n, 1.0 / 3) + flops_of<T>(n, n, p.dx.cols),
            [=](magma_queue_t) {
                return info_of(routine, trans_of(op), n, p.dx.cols, p.da.data, p.da.ld, ipiv,
                               moved_to.data, p.db.data, p.db.ld, p.dx.data, p.dx.ld,
                               p.residuals->data, p.singles->data, p.iterations.get());
            },
            [=](magma_int_t info) { return p.error(op, info); },
            [=] {
                return Typed{for_type<T>(nullptr, LAPACKE_dgesv_work, nullptr, LAPACKE_zgesv_work)}(
                    LAPACK_COL_MAJOR, n, p.dx.cols, p.da.data, p.da.ld, ipiv, p.dx.data, p.dx.ld);
            },
            [=](magma_queue_t queue) {
                return cusolver_gesv(queue, p.da.on_device(), ipiv, p.dx.on_device());
            }};
}

template <Scalar T>
DriverCase posv(Bench& bench) {
    const Shared<T> a = bench.definite<T>();
    const Index n = a->rows;
    const Uplo stored = bench.variant.uplo;
    const Refined<T> p(bench, a, shared(triangle_of(*a, stored)));
    return {{n, n, p.dx.cols},
            cubic_flops<T>(n, 1.0 / 6) + flops_of<T>(n, n, p.dx.cols),
            [=, uplo = bench.uplo()](magma_queue_t) {
                return info_of(
                    Typed{for_type<T>(nullptr, magma_dsposv_gpu, nullptr, magma_zcposv_gpu)}, uplo,
                    n, p.dx.cols, p.da.data, p.da.ld, p.db.data, p.db.ld, p.dx.data, p.dx.ld,
                    p.residuals->data, p.singles->data, p.iterations.get());
            },
            [=](magma_int_t info) { return p.error(Op::none, info); },
            [=, letter = bench.uplo_letter()] {
                return Typed{for_type<T>(nullptr, LAPACKE_dposv_work, nullptr, LAPACKE_zposv_work)}(
                    LAPACK_COL_MAJOR, letter, n, p.dx.cols, p.da.data, p.da.ld, p.dx.data, p.dx.ld);
            },
            [=](magma_queue_t queue) {
                return cusolver_posv(queue, stored, p.da.on_device(), p.dx.on_device());
            }};
}

}  // namespace

void add_mixed_drivers(Drivers& all) {
    all["dsgesv_gpu"] = {gesv<double>, 2, kNamesZeroColumn};
    all["zcgesv_gpu"] = {gesv<ComplexDouble>, 1, kNamesZeroColumn};
    all["dsposv_gpu"] = {posv<double>, 1, kNamesZeroColumn};
    all["zcposv_gpu"] = {posv<ComplexDouble>, 1, kNamesZeroColumn};
}

}  // namespace gemmlib::test
