#include "src/host/spectral.hpp"

#include "src/host/lapacke.hpp"
#include "src/host/system_call.hpp"

namespace gemmlib::host {
namespace {

// call(work, length), after its query. The work array too gets a spare column.
template <Scalar T, class Call>
Index with_work(Index column, Call call) {
    T wanted = 0;
    call(&wanted, -1);
    // A float rounds a large length, perhaps down.
    const auto length = static_cast<Index>(real(wanted) * (1 + 0x1p-22)) + 1;
    std::vector<T> work(length + column);
    return call(work.data(), narrow(length));
}

char job(bool is_wanted) {
    return is_wanted ? 'V' : 'N';
}

}  // namespace

template <Scalar T>
Index heevd(HostMatrix<T> a, bool wants_vectors, Real<T>* values) {
    const Index n = a.rows;
    std::vector<lapack_int> integers(5 * n + 3);
    std::vector<Real<T>> reals(!kIsComplex<T> ? 0 : wants_vectors ? (2 * n + 5) * n + 1 : n);
    return with_work<T>(n, [&](T* work, lapack_int length) {
        const auto call = [&](auto... real_work) {
            return system_routine<T>(LAPACKE_ssyevd_work, LAPACKE_dsyevd_work, LAPACKE_cheevd_work,
                                     LAPACKE_zheevd_work)(
                LAPACK_COL_MAJOR, job(wants_vectors), 'L', narrow(n), a.data, narrow(a.ld), values,
                work, length, real_work..., integers.data(), narrow(std::ssize(integers)));
        };
        if constexpr (kIsComplex<T>) {
            return call(reals.data(), narrow(std::ssize(reals)));
        } else {
            return call();
        }
    });
}

template <Scalar T>
Index gesdd(HostMatrix<T> a, Real<T>* values, HostMatrix<T> u, HostMatrix<T> v_adjoint) {
    const Index m = a.rows;
    const Index n = a.cols;
    const char vectors = u.empty() ? 'N' : u.cols == n ? 'S' : 'A';
    std::vector<lapack_int> integers(8 * n);
    std::vector<Real<T>> reals(!kIsComplex<T> ? 0 : n * (u.empty() ? 7 : 2 * m + 5 * n + 7));
    return with_work<T>(m, [&](T* work, lapack_int length) {
        const auto call = [&](auto... real_work) {
            return system_routine<T>(LAPACKE_sgesdd_work, LAPACKE_dgesdd_work, LAPACKE_cgesdd_work,
                                     LAPACKE_zgesdd_work)(
                LAPACK_COL_MAJOR, vectors, narrow(m), narrow(n), a.data, narrow(a.ld), values,
                u.data, narrow(u.ld), v_adjoint.data, narrow(v_adjoint.ld), work, length,
                real_work..., integers.data());
        };
        if constexpr (kIsComplex<T>) {
            return call(reals.data());
        } else {
            return call();
        }
    });
}

template <Scalar T>
Index geev(HostMatrix<T> a, Eigenvalues<T> values, HostMatrix<T> left, HostMatrix<T> right) {
    std::vector<Real<T>> reals(2 * a.rows);
    return with_work<T>(a.rows, [&](T* work, lapack_int length) {
        const auto call = [&](auto... rest) {
            return system_routine<T>(LAPACKE_sgeev_work, LAPACKE_dgeev_work, LAPACKE_cgeev_work,
                                     LAPACKE_zgeev_work)(
                LAPACK_COL_MAJOR, job(!left.empty()), job(!right.empty()), narrow(a.rows), a.data,
                narrow(a.ld), values.values, rest...);
        };
        if constexpr (kIsComplex<T>) {
            return call(left.data, narrow(left.ld), right.data, narrow(right.ld), work, length,
                        reals.data());
        } else {
            return call(values.imaginary_parts, left.data, narrow(left.ld), right.data,
                        narrow(right.ld), work, length);
        }
    });
}

template <Scalar T>
Balance<T>::Balance(HostMatrix<T> a) : scales_(a.rows) {
    lapack_int first = 0;
    lapack_int last = 0;
    system_routine<T>(LAPACKE_sgebal_work, LAPACKE_dgebal_work, LAPACKE_cgebal_work,
                      LAPACKE_zgebal_work)(LAPACK_COL_MAJOR, 'B', narrow(a.rows), a.data,
                                           narrow(a.ld), &first, &last, scales_.data());
    active = {first - 1, last};
}

template <Scalar T>
void Balance<T>::undo(Side side, HostMatrix<T> vectors) const {
    system_routine<T>(LAPACKE_sgebak_work, LAPACKE_dgebak_work, LAPACKE_cgebak_work,
                      LAPACKE_zgebak_work)(LAPACK_COL_MAJOR, 'B', side == Side::left ? 'L' : 'R',
                                           narrow(vectors.rows), narrow(active.begin + 1),
                                           narrow(active.end), scales_.data(), narrow(vectors.cols),
                                           vectors.data, narrow(vectors.ld));
}

template <Scalar T>
Index hseqr(HostMatrix<T> h, Range active, Eigenvalues<T> values, HostMatrix<T> z) {
    return with_work<T>(h.rows, [&](T* work, lapack_int length) {
        const auto call = [&](auto... imaginary_parts) {
            return system_routine<T>(LAPACKE_shseqr_work, LAPACKE_dhseqr_work, LAPACKE_chseqr_work,
                                     LAPACKE_zhseqr_work)(
                LAPACK_COL_MAJOR, 'S', z.empty() ? 'N' : 'I', narrow(h.rows),
                narrow(active.begin + 1), narrow(active.end), h.data, narrow(h.ld), values.values,
                imaginary_parts..., z.data, narrow(z.ld), work, length);
        };
        if constexpr (kIsComplex<T>) {
            return call();
        } else {
            return call(values.imaginary_parts);
        }
    });
}

template <Scalar T>
T larfg(HostMatrix<T> column) {
    T tau = 0;
    system_routine<T>(LAPACKE_slarfg_work, LAPACKE_dlarfg_work, LAPACKE_clarfg_work,
                      LAPACKE_zlarfg_work)(narrow(column.rows), column.data, column.data + 1, 1,
                                           &tau);
    return tau;
}

#define INSTANTIATE(T)                                                                \
    template Index heevd(HostMatrix<T>, bool, Real<T>*);                              \
    template Index gesdd(HostMatrix<T>, Real<T>*, HostMatrix<T>, HostMatrix<T>);      \
    template Index geev(HostMatrix<T>, Eigenvalues<T>, HostMatrix<T>, HostMatrix<T>); \
    template class Balance<T>;                                                        \
    template Index hseqr(HostMatrix<T>, Range, Eigenvalues<T>, HostMatrix<T>);        \
    template T larfg(HostMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::host
