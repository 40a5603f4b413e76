// cuSOLVER's eigenvalue and singular value calls. The values go where ours do.
#include "testing/generated/typed_names.hpp"
#include "testing/support/cuda/solver.hpp"

namespace gemmlib::test {
namespace {

cusolverEigMode_t mode_of(bool wants_vectors) {
    return wants_vectors ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR;
}

template <class R>
std::function<void()> with_values(Index count, R* on_host, const auto& prepare) {
    const auto values = std::make_shared<DeviceDense<R>>(count, 1);
    return [=, call = prepare(values->data)] {
        call();
        transfer(values->view(), HostMatrix<R>{on_host, count, 1, values->ld});
    };
}

template <Scalar T>
std::function<void()> gesvdp(cusolverDnHandle_t solver, int is_thin, DeviceMatrix<T> a, Real<T>* s,
                             DeviceMatrix<T> u, DeviceMatrix<T> v) {
    const auto call = [=](auto routine, auto... rest) {
        return routine(solver, nullptr, mode_of(!u.empty()), is_thin, a.rows, a.cols, kType<T>,
                       a.data, a.ld, kType<Real<T>>, s, kType<T>, u.data, u.ld, kType<T>, v.data,
                       v.ld, kType<T>, rest...);
    };
    const auto work =
        Work::as_asked([&](auto... sizes) { return call(cusolverDnXgesvdp_bufferSize, sizes...); });
    return [=] {
        double perturbation = 0;
        check(call(cusolverDnXgesvdp, work->device.data, work->device_bytes, work->host.data(),
                   work->host_bytes, work->info.data, &perturbation));
    };
}

template <Scalar T>
std::function<void()> gesvdj(cusolverDnHandle_t solver, int is_thin, DeviceMatrix<T> a, Real<T>* s,
                             DeviceMatrix<T> u, DeviceMatrix<T> v) {
    const auto call = [=](auto routine, auto... rest) {
        check(Typed{routine}(solver, mode_of(!u.empty()), is_thin, a.rows, a.cols, a.data, a.ld, s,
                             u.data, u.ld, v.data, v.ld, rest..., gesvdj_defaults()));
    };
    const auto work = Work::of_length<T>([&](int* length) {
        call(for_type<T>(cusolverDnSgesvdj_bufferSize, cusolverDnDgesvdj_bufferSize,
                         cusolverDnCgesvdj_bufferSize, cusolverDnZgesvdj_bufferSize),
             length);
    });
    return [=] {
        call(
            for_type<T>(cusolverDnSgesvdj, cusolverDnDgesvdj, cusolverDnCgesvdj, cusolverDnZgesvdj),
            work->template as<T>(), work->template length<T>(), work->info.data);
    };
}

}  // namespace

template <Scalar T>
std::function<void()> cusolver_hegvd(magma_queue_t queue, int type, bool wants_vectors, Uplo uplo,
                                     DeviceMatrix<T> a, DeviceMatrix<T> b, Real<T>* values) {
    using R = Real<T>;
    cusolverDnHandle_t solver = solver_on(queue);
    const cusolverEigMode_t mode = mode_of(wants_vectors);
    return with_values(a.rows, values, [&](R* w) -> std::function<void()> {
        if (b.empty()) {
            const auto call = [=](auto routine, auto... rest) {
                return routine(solver, nullptr, mode, fill_mode(uplo), a.rows, kType<T>, a.data,
                               a.ld, kType<R>, w, kType<T>, rest...);
            };
            const auto work = Work::as_asked(
                [&](auto... sizes) { return call(cusolverDnXsyevd_bufferSize, sizes...); });
            return [=] {
                check(call(cusolverDnXsyevd, work->device.data, work->device_bytes,
                           work->host.data(), work->host_bytes, work->info.data));
            };
        }
        const auto call = [=](auto routine, auto... rest) {
            return Typed{routine}(solver, static_cast<cusolverEigType_t>(type), mode,
                                  fill_mode(uplo), a.rows, a.data, a.ld, b.data, b.ld, w, rest...);
        };
        int length = 0;
        check(call(for_type<T>(cusolverDnSsygvd_bufferSize, cusolverDnDsygvd_bufferSize,
                               cusolverDnChegvd_bufferSize, cusolverDnZhegvd_bufferSize),
                   &length));
        const auto work = std::make_shared<DeviceDense<T>>(length, 1);
        const auto info = std::make_shared<DeviceDense<int>>(1, 1);
        return [=] {
            check(call(
                for_type<T>(cusolverDnSsygvd, cusolverDnDsygvd, cusolverDnChegvd, cusolverDnZhegvd),
                work->data, length, info->data));
        };
    });
}

template <Scalar T>
std::function<void()> cusolver_heev_batched([[maybe_unused]] magma_queue_t queue,
                                            [[maybe_unused]] Uplo uplo,
                                            [[maybe_unused]] DeviceMatrix<T> a,
                                            [[maybe_unused]] Real<T>* values,
                                            [[maybe_unused]] magma_int_t* info,
                                            [[maybe_unused]] Index count) {
#if CUSOLVER_VERSION >= 11701
    const auto call = [=, solver = solver_on(queue)](auto routine, auto... rest) {
        return routine(solver, nullptr, mode_of(true), fill_mode(uplo), a.rows, kType<T>, a.data,
                       a.ld, kType<Real<T>>, values, kType<T>, rest..., count);
    };
    const auto work = Work::as_asked(
        [&](auto... sizes) { return call(cusolverDnXsyevBatched_bufferSize, sizes...); });
    return [=] {
        check(call(cusolverDnXsyevBatched, work->device.data, work->device_bytes, work->host.data(),
                   work->host_bytes, reinterpret_cast<int*>(info)));
    };
#else
    throw std::runtime_error("cuSOLVER has syevBatched from CUDA 12.6 on; use --peer none");
#endif
}

template <Scalar T>
std::function<void()> cusolver_svd(magma_queue_t queue, SvdMethod method, DeviceMatrix<T> a,
                                   Real<T>* values, Memory of_values, DeviceMatrix<T> u,
                                   DeviceMatrix<T> v_adjoint) {
    const Index count = std::min(a.rows, a.cols);
    const int is_thin = u.cols <= count && v_adjoint.rows <= count ? 1 : 0;
    // Both return V itself.
    const auto v = std::make_shared<DeviceDense<T>>(a.cols, v_adjoint.rows);
    const auto into = [&](Real<T>* s) -> std::function<void()> {
        const auto prepare = method == SvdMethod::polar ? gesvdp<T> : gesvdj<T>;
        return [=, decompose = prepare(solver_on(queue), is_thin, a, s, u, v->view())] {
            decompose();
            for_type<T>(magmablas_Xtranspose<T>, magmablas_Xtranspose<T>,
                        magmablas_Xtranspose_conj<T>, magmablas_Xtranspose_conj<T>)(
                v->rows, v->cols, v->data, v->ld, v_adjoint.data, v_adjoint.ld, queue);
        };
    };
    return of_values == Memory::host ? with_values(count, values, into) : into(values);
}

template <Scalar T>
std::function<void()> cusolver_geev([[maybe_unused]] magma_queue_t queue,
                                    [[maybe_unused]] DeviceMatrix<T> a, [[maybe_unused]] T* w,
                                    [[maybe_unused]] Real<T>* wi,
                                    [[maybe_unused]] DeviceMatrix<T> right) {
#if CUSOLVER_VERSION >= 11701
    const Index n = a.rows;
    // A real matrix's imaginary parts come after the real ones.
    const auto values = std::make_shared<DeviceDense<T>>(n, 2);
    const auto call = [=, solver = solver_on(queue)](auto routine, auto... rest) {
        return routine(solver, nullptr, mode_of(false), mode_of(!right.empty()), n, kType<T>,
                       a.data, a.ld, kType<T>, values->data, kType<T>, nullptr, n, kType<T>,
                       right.data, right.ld, kType<T>, rest...);
    };
    const auto work =
        Work::as_asked([&](auto... sizes) { return call(cusolverDnXgeev_bufferSize, sizes...); });
    return [=] {
        check(call(cusolverDnXgeev, work->device.data, work->device_bytes, work->host.data(),
                   work->host_bytes, work->info.data));
        const Dense<T> found = download(values->view());
        std::copy_n(found.data, n, w);
        if constexpr (!kIsComplex<T>) std::copy_n(found.data + n, n, wi);
    };
#else
    throw std::runtime_error("cuSOLVER has geev from CUDA 12.6 on; use --peer none");
#endif
}

#define INSTANTIATE(T)                                                                             \
    template std::function<void()> cusolver_geev(magma_queue_t, DeviceMatrix<T>, T*, Real<T>*,     \
                                                 DeviceMatrix<T>);                                 \
    template std::function<void()> cusolver_heev_batched(magma_queue_t, Uplo, DeviceMatrix<T>,     \
                                                         Real<T>*, magma_int_t*, Index);           \
    template std::function<void()> cusolver_hegvd(magma_queue_t, int, bool, Uplo, DeviceMatrix<T>, \
                                                  DeviceMatrix<T>, Real<T>*);                      \
    template std::function<void()> cusolver_svd(magma_queue_t, SvdMethod, DeviceMatrix<T>,         \
                                                Real<T>*, Memory, DeviceMatrix<T>,                 \
                                                DeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
