// cuSOLVER's calls. Pivots and tau go to the host, as ours do.
#include "testing/support/cuda/solver.hpp"
#include "testing/support/generate.hpp"
#include "testing/support/typed.hpp"

namespace gemmlib::test {
namespace {

template <Scalar T>
std::function<void()> geqrf_on_device(cusolverDnHandle_t solver, DeviceMatrix<T> a, T* tau) {
    const auto call = [=](auto routine, auto... rest) {
        return routine(solver, nullptr, a.rows, a.cols, kType<T>, a.data, a.ld, kType<T>, tau,
                       kType<T>, rest...);
    };
    const auto work =
        Work::as_asked([&](auto... sizes) { return call(cusolverDnXgeqrf_bufferSize, sizes...); });
    return [=] {
        check(call(cusolverDnXgeqrf, work->device.data, work->device_bytes, work->host.data(),
                   work->host_bytes, work->info.data));
    };
}

}  // namespace

std::string peer_versions() {
    const auto version = [](auto property) {
        std::array<int, 3> parts{};
        for (const libraryPropertyType part : {MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL})
            property(part, &parts[part]);
        return concat(parts[0], ".", parts[1], ".", parts[2]);
    };
    return concat("cuBLAS ", version(cublasGetProperty), ", cuSOLVER ",
                  version(cusolverGetProperty));
}

template <Scalar T>
std::function<void()> cusolver_gesv(magma_queue_t queue, DeviceMatrix<T> a, magma_int_t* ipiv,
                                    DeviceMatrix<T> b) {
    cusolverDnHandle_t solver = solver_on(queue);
    const auto work = Work::as_asked([&](auto... sizes) {
        return cusolverDnXgetrf_bufferSize(solver, nullptr, a.rows, a.cols, kType<T>, a.data, a.ld,
                                           kType<T>, sizes...);
    });
    const auto pivots = std::make_shared<DeviceDense<Index>>(std::min(a.rows, a.cols), 1);
    return [=] {
        Index* const rows = ipiv == nullptr ? nullptr : pivots->data;
        check(cusolverDnXgetrf(solver, nullptr, a.rows, a.cols, kType<T>, a.data, a.ld, rows,
                               kType<T>, work->device.data, work->device_bytes, work->host.data(),
                               work->host_bytes, work->info.data));
        if (!b.empty()) {
            check(cusolverDnXgetrs(solver, nullptr, CUBLAS_OP_N, b.rows, b.cols, kType<T>, a.data,
                                   a.ld, rows, kType<T>, b.data, b.ld, work->info.data));
        }
        if (ipiv != nullptr) std::copy_n(download(pivots->view()).data, pivots->rows, ipiv);
    };
}

template <Scalar T>
std::function<void()> cusolver_posv(magma_queue_t queue, Uplo uplo, DeviceMatrix<T> a,
                                    DeviceMatrix<T> b) {
    cusolverDnHandle_t solver = solver_on(queue);
    const auto work = Work::as_asked([&](auto... sizes) {
        return cusolverDnXpotrf_bufferSize(solver, nullptr, fill_mode(uplo), a.rows, kType<T>,
                                           a.data, a.ld, kType<T>, sizes...);
    });
    return [=] {
        check(cusolverDnXpotrf(solver, nullptr, fill_mode(uplo), a.rows, kType<T>, a.data, a.ld,
                               kType<T>, work->device.data, work->device_bytes, work->host.data(),
                               work->host_bytes, work->info.data));
        if (b.empty()) return;
        check(cusolverDnXpotrs(solver, nullptr, fill_mode(uplo), b.rows, b.cols, kType<T>, a.data,
                               a.ld, kType<T>, b.data, b.ld, work->info.data));
    };
}

template <Scalar T>
std::function<void()> cusolver_geqrf(magma_queue_t queue, DeviceMatrix<T> a, T* tau) {
    const auto taus = std::make_shared<DeviceDense<T>>(std::min(a.rows, a.cols), 1);
    return [=, factor = geqrf_on_device(solver_on(queue), a, taus->data)] {
        factor();
        transfer(taus->view(), HostMatrix<T>{tau, taus->rows, 1, taus->ld});
    };
}

template <Scalar T>
std::function<void()> cusolver_ungqr(magma_queue_t queue, DeviceMatrix<T> a, Index count,
                                     const T* tau) {
    cusolverDnHandle_t solver = solver_on(queue);
    const auto taus = std::make_shared<DeviceDense<T>>(count, 1);
    const auto call = [=](auto routine, auto... rest) {
        check(routine(solver, a.rows, a.cols, count, a.data, a.ld, taus->data, rest...));
    };
    const auto work = Work::of_length<T>([&](int* length) {
        call(Typed{for_type<T>(cusolverDnSorgqr_bufferSize, cusolverDnDorgqr_bufferSize,
                               cusolverDnCungqr_bufferSize, cusolverDnZungqr_bufferSize)},
             length);
    });
    return [=] {
        transfer(HostMatrix<const T>{tau, count, 1, taus->ld}, taus->view());
        call(Typed{for_type<T>(cusolverDnSorgqr, cusolverDnDorgqr, cusolverDnCungqr,
                               cusolverDnZungqr)},
             work->template as<T>(), work->template length<T>(), work->info.data);
    };
}

template <Scalar T>
std::function<void()> cusolver_gels(magma_queue_t queue, DeviceMatrix<T> a, DeviceMatrix<T> b) {
    cusolverDnHandle_t solver = solver_on(queue);
    const auto taus = std::make_shared<DeviceDense<T>>(a.cols, 1);
    const auto apply_q = [=](auto routine, auto... rest) {
        check(routine(solver, CUBLAS_SIDE_LEFT, kIsComplex<T> ? CUBLAS_OP_C : CUBLAS_OP_T, b.rows,
                      b.cols, a.cols, a.data, a.ld, taus->data, b.data, b.ld, rest...));
    };
    const auto work = Work::of_length<T>([&](int* length) {
        apply_q(Typed{for_type<T>(cusolverDnSormqr_bufferSize, cusolverDnDormqr_bufferSize,
                                  cusolverDnCunmqr_bufferSize, cusolverDnZunmqr_bufferSize)},
                length);
    });
    const Range top{0, a.cols};
    const BlasCall<T> solve{.routine = "trsm",
                            .uplo = Uplo::upper,
                            .alpha = 1,
                            .beta = 0,
                            .a = a.block(top, top),
                            .b = {},
                            .c = b.row_block(top)};
    return [=, factor = geqrf_on_device(solver, a, taus->data),
            solve_with_r = cublas_blas(queue, solve)] {
        factor();
        apply_q(Typed{for_type<T>(cusolverDnSormqr, cusolverDnDormqr, cusolverDnCunmqr,
                                  cusolverDnZunmqr)},
                work->template as<T>(), work->template length<T>(), work->info.data);
        solve_with_r();
    };
}

template <Scalar T>
std::function<void()> cusolver_getri(magma_queue_t queue, DeviceMatrix<T> lu,
                                     const magma_int_t* ipiv) {
    const Index n = lu.rows;
    const auto identity = std::make_shared<DeviceDense<T>>(generate<T>(Kind::identity, n, n, 0));
    const auto x = std::make_shared<DeviceDense<T>>(n, n);
    const auto pivots = std::make_shared<DeviceDense<Index>>(n, 1);
    const auto info = std::make_shared<DeviceDense<int>>(1, 1);
    return [=, solver = solver_on(queue)] {
        transfer(Dense<Index>(n, 1, [=](Index i, Index) { return ipiv[i]; }).view(),
                 pivots->view());
        magma_copymatrix_async(n, n, sizeof(T), identity->data, identity->ld, x->data, x->ld,
                               queue);
        check(cusolverDnXgetrs(solver, nullptr, CUBLAS_OP_N, n, n, kType<T>, lu.data, lu.ld,
                               pivots->data, kType<T>, x->data, x->ld, info->data));
        magma_copymatrix_async(n, n, sizeof(T), x->data, x->ld, lu.data, lu.ld, queue);
    };
}

template <Scalar T>
std::function<void()> cusolver_potri(magma_queue_t queue, Uplo uplo, DeviceMatrix<T> a) {
    const auto call = [=, solver = solver_on(queue)](auto routine, auto... rest) {
        check(routine(solver, fill_mode(uplo), a.rows, a.data, a.ld, rest...));
    };
    const auto work = Work::of_length<T>([&](int* length) {
        call(Typed{for_type<T>(cusolverDnSpotri_bufferSize, cusolverDnDpotri_bufferSize,
                               cusolverDnCpotri_bufferSize, cusolverDnZpotri_bufferSize)},
             length);
    });
    return [=] {
        call(Typed{for_type<T>(cusolverDnSpotri, cusolverDnDpotri, cusolverDnCpotri,
                               cusolverDnZpotri)},
             work->template as<T>(), work->template length<T>(), work->info.data);
    };
}

template <Scalar T>
std::function<void()> cusolver_sytrf(magma_queue_t queue, Uplo uplo, DeviceMatrix<T> a,
                                     magma_int_t* ipiv) {
    cusolverDnHandle_t solver = solver_on(queue);
    int length = 0;
    check(for_type<T>(cusolverDnSsytrf_bufferSize, cusolverDnDsytrf_bufferSize)(
        solver, a.rows, a.data, a.ld, &length));
    const auto work = std::make_shared<DeviceDense<T>>(length, 1);
    const auto pivots = std::make_shared<DeviceDense<int>>(a.rows + 1, 1);
    return [=] {
        check(for_type<T>(cusolverDnSsytrf, cusolverDnDsytrf)(
            solver, fill_mode(uplo), a.rows, a.data, a.ld, pivots->data, work->data, length,
            pivots->data + a.rows));
        std::copy_n(download(pivots->view()).data, a.rows, ipiv);
    };
}

#define INSTANTIATE(T)                                                                             \
    template std::function<void()> cusolver_gesv(magma_queue_t, DeviceMatrix<T>, magma_int_t*,     \
                                                 DeviceMatrix<T>);                                 \
    template std::function<void()> cusolver_posv(magma_queue_t, Uplo, DeviceMatrix<T>,             \
                                                 DeviceMatrix<T>);                                 \
    template std::function<void()> cusolver_ungqr(magma_queue_t, DeviceMatrix<T>, Index,           \
                                                  const T*);                                       \
    template std::function<void()> cusolver_gels(magma_queue_t, DeviceMatrix<T>, DeviceMatrix<T>); \
    template std::function<void()> cusolver_getri(magma_queue_t, DeviceMatrix<T>,                  \
                                                  const magma_int_t*);                             \
    template std::function<void()> cusolver_potri(magma_queue_t, Uplo, DeviceMatrix<T>);           \
    template std::function<void()> cusolver_geqrf(magma_queue_t, DeviceMatrix<T>, T*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)
template std::function<void()> cusolver_sytrf(magma_queue_t, Uplo, DeviceMatrix<float>,
                                              magma_int_t*);
template std::function<void()> cusolver_sytrf(magma_queue_t, Uplo, DeviceMatrix<double>,
                                              magma_int_t*);

}  // namespace gemmlib::test
