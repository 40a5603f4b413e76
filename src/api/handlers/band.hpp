// Handlers for band and tridiagonal systems. Each run_ function serves the forms with pointer
// arrays, with strides and with one matrix.
#pragma once

#include "src/api/batch_arguments.hpp"
#include "src/api/drivers.hpp"
#include "src/lapack/band/band.hpp"
#include "src/runtime/infos.hpp"

namespace gemmlib::api {

template <Scalar T>
BandBatch<T> general_band(Int m, Int n, Int kl, Int ku, Given<T> ab, Given<magma_int_t> ipiv,
                          Int count) {
    const auto [rows, cols, below, above, members] =
        std::array{size(m), size(n), size(kl), size(ku), size(count)};
    const Use use = rows > 0 ? Use::touched : Use::untouched;
    return {BandKind::general,
            ab.matrices(2 * below + above + 1, cols, members, use),
            rows,
            below,
            below + above,
            members,
            ipiv.matrices(std::min(rows, cols), 1, members)};
}

template <Scalar T>
void run_gbsv(const BandBatch<T>& a, Int nrhs, Given<T> b, Arg<magma_int_t*> info, Queue& queue) {
    const Batch<T> solved = b.matrices(a.rows, size(nrhs), a.count);
    factor_band(queue, a, array(info, a.count));
    solve_band(queue, Op::none, a, solved.unless_failed(info.value));
}

// Runs a batch of one, and returns its info.
template <class Run>
magma_int_t with_device_info(Run run) {
    const PinnedWorkMatrix<magma_int_t> info(driver_device(), 1, 1);
    run_and_wait([&](Queue& queue) { run(info.from_device().data, queue); });
    return info.view()(0, 0);
}

template <Scalar T>
void gbtrf_native(Int m, Int n, Int kl, Int ku, Arg<T*> ab, Int ldab, Arg<magma_int_t*> ipiv,
                  magma_int_t& info) {
    const auto a = general_band<T>(m, n, kl, ku, {ab, ldab, {}}, {ipiv, {}, {}}, {1, 0});
    info =
        with_device_info([&](magma_int_t* found, Queue& queue) { factor_band(queue, a, found); });
}

template <Scalar T>
void gbtrf_batched(Int m, Int n, Int kl, Int ku, Pointers<T> ab, Int ldab,
                   Pointers<magma_int_t> ipiv, Arg<magma_int_t*> info, Int count, Queue& queue) {
    const auto a = general_band<T>(m, n, kl, ku, {ab, ldab}, ipiv, count);
    factor_band(queue, a, array(info, a.count));
}

template <Scalar T>
void gbtrf_strided(Int m, Int n, Int kl, Int ku, Arg<T*> ab, Int ldab, Int stride_ab,
                   Arg<magma_int_t*> ipiv, Int stride_p, Arg<magma_int_t*> info, Int count,
                   Queue& queue) {
    const auto a =
        general_band<T>(m, n, kl, ku, {ab, ldab, stride_ab}, {ipiv, {}, stride_p}, count);
    factor_band(queue, a, array(info, a.count));
}

template <Scalar T>
void gbsv_native(Int n, Int kl, Int ku, Int nrhs, Arg<T*> ab, Int ldab, Arg<magma_int_t*> ipiv,
                 Arg<T*> b, Int ldb, magma_int_t& info) {
    const auto a = general_band<T>(n, n, kl, ku, {ab, ldab, {}}, {ipiv, {}, {}}, {1, 0});
    info = with_device_info([&](magma_int_t* found, Queue& queue) {
        run_gbsv<T>(a, nrhs, {b, ldb, {}}, {found, 0}, queue);
    });
}

template <Scalar T>
void gbsv_batched(Int n, Int kl, Int ku, Int nrhs, Pointers<T> ab, Int ldab,
                  Pointers<magma_int_t> ipiv, Pointers<T> b, Int ldb, Arg<magma_int_t*> info,
                  Int count, Queue& queue) {
    run_gbsv<T>(general_band<T>(n, n, kl, ku, {ab, ldab}, ipiv, count), nrhs, {b, ldb}, info,
                queue);
}

template <Scalar T>
void gbsv_strided(Int n, Int kl, Int ku, Int nrhs, Arg<T*> ab, Int ldab, Int stride_ab,
                  Arg<magma_int_t*> ipiv, Int stride_p, Arg<T*> b, Int ldb, Int stride_b,
                  Arg<magma_int_t*> info, Int count, Queue& queue) {
    run_gbsv<T>(general_band<T>(n, n, kl, ku, {ab, ldab, stride_ab}, {ipiv, {}, stride_p}, count),
                nrhs, {b, ldb, stride_b}, info, queue);
}

template <Scalar T>
void gbtrs_batched(Arg<magma_trans_t> trans, Int n, Int kl, Int ku, Int nrhs, Pointers<T> ab,
                   Int ldab, Pointers<magma_int_t> ipiv, Pointers<T> b, Int ldb,
                   Arg<magma_int_t*> info, Int count, Queue& queue) {
    const Op operation = op(trans);
    const auto a = general_band<T>(n, n, kl, ku, {ab, ldab}, ipiv, count);
    const Batch<T> solved = Given<T>(b, ldb).matrices(a.rows, size(nrhs), a.count);
    clear(queue, array(info, a.count), a.count);
    solve_band(queue, operation, a, solved);
}

template <Scalar T>
void pbsv_strided(Arg<magma_uplo_t> triangle, Int n, Int kd, Int nrhs, Arg<T*> ab, Int ldab,
                  Int stride_ab, Arg<T*> b, Int ldb, Int stride_b, Arg<magma_int_t*> info,
                  Int count, Queue& queue) {
    const auto [stored, order, width, members] =
        std::tuple{uplo(triangle), size(n), size(kd), size(count)};
    run_gbsv<T>({stored == Uplo::lower ? BandKind::lower : BandKind::upper,
                 Given<T>(ab, ldab, stride_ab).matrices(width + 1, order, members), order, width, 0,
                 members},
                nrhs, {b, ldb, stride_b}, info, queue);
}

template <Scalar T>
void gtsv_strided(Int n, Int nrhs, Arg<const T*> dl, Int stride_dl, Arg<const T*> d, Int stride_d,
                  Arg<const T*> du, Int stride_du, Arg<T*> b, Int ldb, Int stride_b,
                  Arg<magma_int_t*> info, Int count, Queue& queue) {
    const auto [order, columns, members] = std::array{size(n), size(nrhs), size(count)};
    const Index beside = std::max<Index>(order - 1, 0);
    gtsv<T>(queue, {Given(dl, {}, stride_dl).matrices(beside, 1, members),
                    Given(d, {}, stride_d).matrices(order, 1, members),
                    Given(du, {}, stride_du).matrices(beside, 1, members),
                    Given<T>(b, ldb, stride_b).matrices(order, columns, members),
                    array(info, members), members});
}

}  // namespace gemmlib::api
