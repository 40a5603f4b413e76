// What workspace queries answer. The library has pools of its own and uses none of these arrays,
// but callers reuse them for LAPACK and for related routines. So each length is the one that MAGMA
// documents, with our public block sizes, and is never less than LAPACK's least.
#pragma once

#include <algorithm>

#include "gemmlib/types.h"
#include "src/lapack/qr/magma_format.hpp"
#include "src/lapack/schur/stages.hpp"

namespace gemmlib::api {

inline constexpr Index kPivotedQrBlock = 32;
inline constexpr Index kTridiagonalBlock = 64;
inline constexpr Index kBidiagonalBlock = 32;

// Sums of squares of any sizes fit it, to more digits than an integer has.
using Length = long double;

// As the first entry of a work array: rounded up, but not beyond what magma_int_t can take back.
template <class Entry>
Entry as_answer(Length length) {
    using R = Real<Entry>;
    constexpr Length kMost = std::numeric_limits<magma_int_t>::max();
    length = std::clamp<Length>(length, 1, kMost);
    auto answer = static_cast<R>(length);
    if constexpr (std::is_floating_point_v<R>) {
        if (answer < length) answer = std::nextafter(answer, 2 * answer);
        if (answer > kMost) answer = std::nextafter(answer, R(0));
    }
    return answer;
}

template <Scalar T>
Length geqp3_length(Length n) {
    return (n + 1) * kPivotedQrBlock + (kIsComplex<T> ? 0 : 2 * n);
}

// For applying k reflectors of some order to so many vectors on the device.
inline Length unmqr_gpu_length(Length order, Length k, Length vectors) {
    return (order - k + kMagmaQrBlock) * (vectors + kMagmaQrBlock) + vectors * kMagmaQrBlock;
}

inline Length gels_length(Length m, Length n, Length nrhs) {
    const auto [least, most] = std::minmax(m, n);
    return std::max(
        {unmqr_gpu_length(most, least, nrhs), n * kMagmaQrBlock, least + std::max(least, nrhs)});
}

template <Scalar T>
Length geev_length(Length n) {
    return ((kIsComplex<T> ? 1 : 2) + 2 * kHessenbergBlock) * n;
}

struct EigenLengths {
    Length work = 1;
    Length rwork = 1;
    Length iwork = 1;
};

template <Scalar T>
EigenLengths heevd_lengths(Length n, bool has_vectors) {
    if (n <= 1) return {};
    const Length reduction = ((kIsComplex<T> ? 1 : 2) + kTridiagonalBlock) * n;
    if (!has_vectors) return {reduction, n, 1};
    return {std::max(reduction, kIsComplex<T> ? 2 * n + n * n : 1 + 6 * n + 2 * n * n),
            1 + 5 * n + 2 * n * n, 3 + 5 * n};
}

// Both SVD drivers reduce the matrix, and keep some squares of its shorter side.
template <Scalar T>
Length svd_length(Length m, Length n, int squares) {
    const auto [least, most] = std::minmax(m, n);
    return least == 0 ? 1
                      : squares * least * least + (kIsComplex<T> ? 2 : 3) * least +
                            (most + least) * kBidiagonalBlock;
}

template <Scalar T>
int squares_of_gesdd(magma_vec_t job) {
    return job == MagmaNoVec ? 0 : (kIsComplex<T> ? 1 : 4) + (job == MagmaOverwriteVec ? 1 : 0);
}

inline int squares_of_gesvd(magma_vec_t of_u, magma_vec_t of_v) {
    if (of_u == MagmaNoVec && of_v == MagmaNoVec) return 0;
    return of_u == MagmaOverwriteVec || of_v == MagmaOverwriteVec ? 2 : 1;
}

}  // namespace gemmlib::api
