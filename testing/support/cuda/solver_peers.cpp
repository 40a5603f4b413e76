// cuSOLVER's calls. Pivots and tau go to the host, as ours do.
#include "testing/support/cuda/solver.hpp"

namespace gemmlib::test {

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
    cusolverDnHandle_t solver = solver_on(queue);
    const auto taus = std::make_shared<DeviceDense<T>>(std::min(a.rows, a.cols), 1);
    const auto work = Work::as_asked([&](auto... sizes) {
        return cusolverDnXgeqrf_bufferSize(solver, nullptr, a.rows, a.cols, kType<T>, a.data, a.ld,
                                           kType<T>, taus->data, kType<T>, sizes...);
    });
    return [=] {
        check(cusolverDnXgeqrf(solver, nullptr, a.rows, a.cols, kType<T>, a.data, a.ld, kType<T>,
                               taus->data, kType<T>, work->device.data, work->device_bytes,
                               work->host.data(), work->host_bytes, work->info.data));
        transfer(taus->view(), HostMatrix<T>{tau, taus->rows, 1, taus->ld});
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

#define INSTANTIATE(T)                                                                         \
    template std::function<void()> cusolver_gesv(magma_queue_t, DeviceMatrix<T>, magma_int_t*, \
                                                 DeviceMatrix<T>);                             \
    template std::function<void()> cusolver_posv(magma_queue_t, Uplo, DeviceMatrix<T>,         \
                                                 DeviceMatrix<T>);                             \
    template std::function<void()> cusolver_geqrf(magma_queue_t, DeviceMatrix<T>, T*);
GEMMLIB_FOR_SCALARS(INSTANTIATE)
template std::function<void()> cusolver_sytrf(magma_queue_t, Uplo, DeviceMatrix<float>,
                                              magma_int_t*);
template std::function<void()> cusolver_sytrf(magma_queue_t, Uplo, DeviceMatrix<double>,
                                              magma_int_t*);

}  // namespace gemmlib::test
