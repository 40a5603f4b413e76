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
bool move_block_down(HostMatrix<T> t, HostMatrix<T> z, Index from, Index end) {
    const auto call = [&](auto... places) {
        return system_routine<T>(LAPACKE_strexc_work, LAPACKE_dtrexc_work, LAPACKE_ctrexc_work,
                                 LAPACKE_ztrexc_work)(LAPACK_COL_MAJOR, 'V', narrow(t.rows), t.data,
                                                      narrow(t.ld), z.data, narrow(z.ld),
                                                      places...) == 0;
    };
    lapack_int first = narrow(from + 1);
    lapack_int last = narrow(end);
    if constexpr (kIsComplex<T>) {
        return call(first, last);
    } else {
        return call(&first, &last, std::vector<T>(t.rows).data());
    }
}

template <Scalar T>
bool reorder(HostMatrix<T> t, HostMatrix<T> z, const std::vector<bool>& chosen,
             Eigenvalues<T> values) {
    const std::vector<lapack_logical> flags(chosen.begin(), chosen.end());
    std::vector<T> work(t.rows);
    lapack_int count = 0;
    Real<T> unused = 0;
    const auto call = [&](auto... rest) {
        return system_routine<T>(LAPACKE_strsen_work, LAPACKE_dtrsen_work, LAPACKE_ctrsen_work,
                                 LAPACKE_ztrsen_work)(
                   LAPACK_COL_MAJOR, 'N', job(!z.empty()), flags.data(), narrow(t.rows), t.data,
                   narrow(t.ld), z.data, narrow(z.ld), values.values, rest...) == 0;
    };
    if constexpr (kIsComplex<T>) {
        return call(&count, &unused, &unused, work.data(), narrow(t.rows));
    } else {
        lapack_int integer_work = 0;
        return call(values.imaginary_parts, &count, &unused, &unused, work.data(), narrow(t.rows),
                    &integer_work, 1);
    }
}

template <Scalar T>
T larfg(HostMatrix<T> column) {
    T tau = 0;
    system_routine<T>(LAPACKE_slarfg_work, LAPACKE_dlarfg_work, LAPACKE_clarfg_work,
                      LAPACKE_zlarfg_work)(narrow(column.rows), column.data, column.data + 1, 1,
                                           &tau);
    return tau;
}

#define INSTANTIATE(T)                                                                             \
    template Index heevd(HostMatrix<T>, bool, Real<T>*);                                           \
    template Index gesdd(HostMatrix<T>, Real<T>*, HostMatrix<T>, HostMatrix<T>);                   \
    template Index geev(HostMatrix<T>, Eigenvalues<T>, HostMatrix<T>, HostMatrix<T>);              \
    template bool move_block_down(HostMatrix<T>, HostMatrix<T>, Index, Index);                     \
    template bool reorder(HostMatrix<T>, HostMatrix<T>, const std::vector<bool>&, Eigenvalues<T>); \
    template T larfg(HostMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::host
