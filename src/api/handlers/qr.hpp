// Handlers for QR, LQ and least squares.
#pragma once

#include "src/api/drivers.hpp"
#include "src/lapack/qr/magma_format.hpp"
#include "src/lapack/qr/qr.hpp"
#include "src/lapack/rank/rank.hpp"

namespace gemmlib::api {

template <Scalar T>
Op unitary_op(Arg<magma_trans_t> trans) {
    const Op given = op(trans);
    trans.require(!kIsComplex<T> || given != Op::transpose, "be MagmaNoTrans or MagmaConjTrans");
    return given == Op::none ? Op::none : Op::adjoint;
}

// A matrix with a tau for each step.
template <Memory kMemory, Scalar T>
Matrix<T, kMemory> reflected(Int m, Int n, Arg<T*> a, Int lda, Arg<T*> tau,
                             Use use = Use::touched) {
    const auto [rows, cols] = std::array{size(m), size(n)};
    const auto given = lapack_matrix<kMemory>(rows, cols, a, lda, use);
    array(tau, use == Use::touched ? std::min(rows, cols) : 0);
    return given;
}

template <Memory kMemory, Packing kPacking, Scalar T>
void geqrf_m(Int gpus, Int m, Int n, Arg<T*> a, Int lda, Arg<T*> tau, Arg<T*> work, Int lwork,
             magma_int_t& /*info*/) {
    const Index devices = device_count(gpus);
    const HostWork<T> unused(work, lwork);
    const auto factored = reflected<kMemory>(m, n, a, lda, tau, unused.use());
    const Index breadth = kPacking == Packing::rows ? m.value : n.value;
    if (unused.answers_query(Length(breadth) * kMagmaQrBlock, factored.empty() ? 1 : breadth))
        return;
    gemmlib::geqrf<T>(group_led_by(device_for<kMemory, T>(m.value, n.value), devices), kPacking,
                      factored, tau.value);
}

template <Memory kMemory, Packing kPacking, Scalar T>
constexpr auto geqrf = OnOneDevice<geqrf_m<kMemory, kPacking, T>>::run;

template <Scalar T>
void geqrf2(Int m, Int n, Arg<T*> a, Int lda, Arg<T*> tau, magma_int_t& /*info*/) {
    const auto factored = reflected<Memory::device>(m, n, a, lda, tau);
    gemmlib::geqrf<T>(driver_device(), Packing::columns, factored, tau.value);
}

template <SecondPart kSecond, Scalar T>
void geqrf_with_t(Int m, Int n, Arg<T*> a, Int lda, Arg<T*> tau, Arg<T*> dt,
                  magma_int_t& /*info*/) {
    const auto factored = reflected<Memory::device>(m, n, a, lda, tau);
    gemmlib::geqrf_with_t(driver_device(), factored, tau.value, array(dt, factored.empty() ? 0 : 1),
                          kSecond);
}

template <Scalar T>
void geqrs(Int m, Int n, Int nrhs, Arg<const T*> a, Int lda, Arg<const T*> tau, Arg<const T*> dt,
           Arg<T*> b, Int ldb, Arg<T*> work, Int lwork, magma_int_t& /*info*/) {
    const HostWork<T> unused(work, lwork);
    const auto [rows, cols] = std::array{size(m), size(n)};
    n.require(cols <= rows, "be at most ", rows);
    const Index columns = size(nrhs);
    const auto factors = lapack_matrix<Memory::device>(rows, cols, a, lda, unused.use());
    array(tau, unused.use() == Use::touched ? cols : 0);
    array(dt, unused.use() == Use::touched ? cols : 0);
    const auto solved = lapack_matrix<Memory::device>(rows, columns, b, ldb, unused.use());
    if (!unused.answers_query(unmqr_gpu_length(rows, cols, columns)))
        gemmlib::geqrs(driver_device(), factors, tau.value, dt.value, solved);
}

template <Memory kMemory, Scalar T>
void gels(Arg<magma_trans_t> trans, Int m, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<T*> b, Int ldb,
          Arg<T*> work, Int lwork, magma_int_t& info) {
    const HostWork<T> unused(work, lwork);
    const auto [operation, rows, cols, columns] =
        std::tuple{unitary_op<T>(trans), size(m), size(n), size(nrhs)};
    const auto factored = lapack_matrix<kMemory>(rows, cols, a, lda, unused.use());
    const auto solved = lapack_matrix<kMemory>(std::max(rows, cols), columns, b, ldb, unused.use());
    if (unused.answers_query(gels_length(rows, cols, columns))) return;
    info = status(gemmlib::gels<T>(device_for<kMemory, T>(solved.rows, columns), operation,
                                   factored, solved));
}

// tau is in the matrix's memory.
template <Memory kMemory, Scalar T>
auto pivoted_qr(Int m, Int n, Arg<T*> a, Int lda, Arg<magma_int_t*> jpvt, Arg<T*> tau, Use use) {
    const auto factored = reflected<kMemory>(m, n, a, lda, tau, use);
    array(jpvt, use == Use::touched ? n.value : 0);
    return [=](Queue& queue) {
        gemmlib::geqp3<T>(queue, factored, jpvt.value,
                          column<kMemory>(tau.value, std::min(m.value, n.value)));
    };
}

template <Memory kMemory, Scalar T>
void geqp3(Int m, Int n, Arg<T*> a, Int lda, Arg<magma_int_t*> jpvt, Arg<T*> tau, Arg<T*> work,
           Int lwork, magma_int_t& /*info*/) {
    const HostWork<T> unused(work, lwork);
    const auto run = pivoted_qr<kMemory>(m, n, a, lda, jpvt, tau, unused.use());
    const Index least =
        m.value == 0 || n.value == 0 ? 0 : (kIsComplex<T> ? 1 : 3) * Index{n.value} + 1;
    if (kMemory == Memory::device) lwork.require(lwork.value >= least, "be at least ", least);
    if (kMemory == Memory::device || !unused.answers_query(geqp3_length<T>(n.value), least))
        run(*BorrowedQueue(device_for<kMemory, T>(m.value, n.value)));
}

template <Memory kMemory, Scalar T>
void geqp3_complex(Int m, Int n, Arg<T*> a, Int lda, Arg<magma_int_t*> jpvt, Arg<T*> tau,
                   Arg<T*> work, Int lwork, Real<T>* /*rwork*/, magma_int_t& info) {
    geqp3<kMemory>(m, n, a, lda, jpvt, tau, work, lwork, info);
}

template <Scalar T>
void geqp3_expert(Int m, Int n, Arg<T*> a, Int lda, Arg<magma_int_t*> jpvt, Arg<T*> tau,
                  void* /*host_work*/, Arg<magma_int_t*> host_bytes, void* /*device_work*/,
                  Arg<magma_int_t*> device_bytes, magma_int_t& /*info*/, Queue& queue) {
    // Callers turn these bytes into geqp3_gpu's lwork.
    const auto bytes = as_answer<magma_int_t>(geqp3_length<T>(n.value) * sizeof(T));
    if (answers_query(host_bytes, device_bytes, bytes)) return;
    // The caller's queue may be the default one, which threads share.
    pivoted_qr<Memory::device>(m, n, a, lda, jpvt, tau,
                               Use::touched)(*ForkedQueue(queue, Role::member));
}

template <Memory kMemory, Scalar T>
void ungqr2(Int m, Int n, Int k, Arg<T*> a, Int lda, Arg<const T*> tau, magma_int_t& /*info*/) {
    const auto [rows, cols] = std::array{size(m), size(n)};
    n.require(cols <= rows, "be at most ", rows);
    k.require(size(k) <= cols, "be at most ", cols);
    const auto formed = lapack_matrix<kMemory>(rows, cols, a, lda);
    gemmlib::ungqr<T>(device_for<kMemory, T>(rows, cols), formed, k.value, array(tau, k.value));
}

template <Memory kMemory, Scalar T>
void ungqr(Int m, Int n, Int k, Arg<T*> a, Int lda, Arg<const T*> tau, const T* /*dt*/,
           magma_int_t /*nb*/, magma_int_t& info) {
    ungqr2<kMemory>(m, n, k, a, lda, tau, info);
}

// Checks the arguments that all forms of unmqr have, and returns the call.
template <Memory kMemory, Packing kPacking, Scalar T>
auto product_with_q(Arg<magma_side_t> which, Arg<magma_trans_t> trans, Int m, Int n, Int k,
                    Arg<const T*> a, Int lda, Arg<const T*> tau, Arg<T*> c, Int ldc, Use use) {
    const Side on = side(which);
    const bool is_adjoint = (unitary_op<T>(trans) == Op::adjoint) != (kPacking == Packing::rows);
    const auto [rows, cols] = std::array{size(m), size(n)};
    const Index order = on == Side::left ? rows : cols;
    k.require(size(k) <= order, "be at most ", order);
    const auto reflectors = kPacking == Packing::rows
                                ? lapack_matrix<kMemory>(k.value, order, a, lda, use)
                                : lapack_matrix<kMemory>(order, k.value, a, lda, use);
    array(tau, use == Use::touched ? k.value : 0);
    const auto product = lapack_matrix<kMemory>(rows, cols, c, ldc, use);
    return [=] {
        gemmlib::unmqr<T>(device_for<kMemory, T>(m.value, n.value), on,
                          is_adjoint ? Op::adjoint : Op::none, kPacking, reflectors, tau.value,
                          product);
    };
}

template <Memory kMemory, Packing kPacking, Scalar T>
void unmqr(Arg<magma_side_t> which, Arg<magma_trans_t> trans, Int m, Int n, Int k, Arg<const T*> a,
           Int lda, Arg<const T*> tau, Arg<T*> c, Int ldc, Arg<T*> work, Int lwork,
           magma_int_t& /*info*/) {
    const HostWork<T> unused(work, lwork);
    const auto run =
        product_with_q<kMemory, kPacking>(which, trans, m, n, k, a, lda, tau, c, ldc, unused.use());
    const auto [order, vectors] =
        which.value == MagmaLeft ? std::array{m.value, n.value} : std::array{n.value, m.value};
    const Length usual = kMemory == Memory::device ? unmqr_gpu_length(order, k.value, vectors)
                                                   : Length(vectors) * kMagmaQrBlock;
    if (!unused.answers_query(usual, vectors)) run();
}

template <Scalar T>
void unmqr_gpu(Arg<magma_side_t> which, Arg<magma_trans_t> trans, Int m, Int n, Int k,
               Arg<const T*> a, Int lda, Arg<const T*> tau, Arg<T*> c, Int ldc, Arg<T*> work,
               Int lwork, const T* /*dt*/, magma_int_t /*nb*/, magma_int_t& info) {
    unmqr<Memory::device, Packing::columns>(which, trans, m, n, k, a, lda, tau, c, ldc, work, lwork,
                                            info);
}

template <Scalar T>
void unmqr2(Arg<magma_side_t> which, Arg<magma_trans_t> trans, Int m, Int n, Int k, Arg<const T*> a,
            Int lda, Arg<const T*> tau, Arg<T*> c, Int ldc, const T* /*host_a*/, magma_int_t /*ld*/,
            magma_int_t& /*info*/) {
    product_with_q<Memory::device, Packing::columns>(which, trans, m, n, k, a, lda, tau, c, ldc,
                                                     Use::touched)();
}

template <Scalar T>
void larfb(Arg<magma_side_t> which, Arg<magma_trans_t> trans, Arg<magma_direct_t> direction,
           Arg<magma_storev_t> storev, Int m, Int n, Int k, Arg<const T*> v, Int ldv,
           Arg<const T*> t, Int ldt, Arg<T*> c, Int ldc, Arg<T*> work, Int ldwork, Queue& queue) {
    const auto [on, operation] = std::tuple{side(which), unitary_op<T>(trans)};
    direction.require(direction.value == MagmaForward || direction.value == MagmaBackward,
                      "be MagmaForward or MagmaBackward");
    storev.require(storev.value == MagmaColumnwise || storev.value == MagmaRowwise,
                   "be MagmaColumnwise or MagmaRowwise");
    const auto [rows, cols, count] = std::array{size(m), size(n), size(k)};
    const Operand<T> vectors = operand(storev.value == MagmaRowwise ? Op::adjoint : Op::none,
                                       on == Side::left ? rows : cols, count, v, ldv);
    const Triangle<T> factor{matrix<Memory::device>(count, count, t, ldt),
                             direction.value == MagmaForward ? Uplo::upper : Uplo::lower,
                             Diag::non_unit};
    const auto product = matrix<Memory::device>(rows, cols, c, ldc);
    gemmlib::larfb(queue, on, operation, vectors, factor, product,
                   matrix<Memory::device>(on == Side::left ? cols : rows, count, work, ldwork));
}

}  // namespace gemmlib::api
