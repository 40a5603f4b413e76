// Handlers for the one-stage reductions and QL, and for their unitary factors.
#pragma once

#include "src/api/handlers/qr.hpp"
#include "src/api/spectral.hpp"
#include "src/lapack/reductions/reductions.hpp"

namespace gemmlib::api {

// An array that a query does not touch.
template <class T>
T* array_unless_query(Arg<T*> given, Index count, Use use) {
    return array(given, use == Use::touched ? std::max<Index>(count, 0) : 0);
}

template <Memory kMemory, Scalar T>
void run_hetrd(Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda, Arg<Real<T>*> d,
               Arg<Real<T>*> e, Arg<T*> tau, Arg<T*> host_a, Int host_ld, HostWork<T> unused) {
    const auto [stored, order, use] = std::tuple{uplo(triangle), size(n), unused.use()};
    const auto reduced = lapack_matrix<kMemory>(order, order, a, lda, use);
    const Diagonals<T> result{array_unless_query(d, order, use),
                              array_unless_query(e, order - 1, use)};
    array_unless_query(tau, order - 1, use);
    const auto also = kMemory == Memory::host
                          ? HostMatrix<T>{}
                          : lapack_matrix<Memory::host>(order, order, host_a, host_ld, use);
    if (unused.leaves_nothing_to_do(Length(order) * kTridiagonalBlock, order == 0)) return;
    gemmlib::hetrd<T>(spectral_device_for<kMemory, T>(order), stored, reduced, result, tau.value,
                      also);
}

template <Scalar T>
void hetrd(Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda, Arg<Real<T>*> d, Arg<Real<T>*> e,
           Arg<T*> tau, Arg<T*> work, Int lwork, magma_int_t& /*info*/) {
    run_hetrd<Memory::host, T>(triangle, n, a, lda, d, e, tau, {}, {}, {work, lwork});
}

template <Scalar T>
void hetrd_gpu(Arg<magma_uplo_t> triangle, Int n, Arg<T*> a, Int lda, Arg<Real<T>*> d,
               Arg<Real<T>*> e, Arg<T*> tau, Arg<T*> host_a, Int host_ld, Arg<T*> work, Int lwork,
               magma_int_t& /*info*/) {
    run_hetrd<Memory::device, T>(triangle, n, a, lda, d, e, tau, host_a, host_ld, {work, lwork});
}

template <Scalar T>
void gebrd(Int m, Int n, Arg<T*> a, Int lda, Arg<Real<T>*> d, Arg<Real<T>*> e, Arg<T*> tau_q,
           Arg<T*> tau_p, Arg<T*> work, Int lwork, magma_int_t& /*info*/) {
    const HostWork<T> unused(work, lwork);
    const auto [rows, cols, use] = std::tuple{size(m), size(n), unused.use()};
    const Index steps = std::min(rows, cols);
    const auto reduced = lapack_matrix<Memory::host>(rows, cols, a, lda, use);
    const Diagonals<T> result{array_unless_query(d, steps, use),
                              array_unless_query(e, steps - 1, use)};
    for (const Arg<T*> tau : {tau_q, tau_p}) array_unless_query(tau, steps, use);
    if (unused.leaves_nothing_to_do(Length(rows + cols) * kBidiagonalBlock, steps == 0)) return;
    gemmlib::gebrd(spectral_device_for<Memory::host, T>(steps), reduced, result, tau_q.value,
                   tau_p.value);
}

template <Scalar T>
void geqlf(Int m, Int n, Arg<T*> a, Int lda, Arg<T*> tau, Arg<T*> work, Int lwork,
           magma_int_t& /*info*/) {
    const HostWork<T> unused(work, lwork);
    const auto factored = reflected<Memory::host>(m, n, a, lda, tau, unused.use());
    if (unused.leaves_nothing_to_do(
            Length(std::max<Index>(n.value, 2 * kMagmaQrBlock)) * kMagmaQrBlock, factored.empty()))
        return;
    gemmlib::geqlf(device_for<Memory::host, T>(m.value, n.value), factored, tau.value);
}

// The arguments that every product with a unitary factor has, apart from its arrays.
template <Scalar T>
struct UnitaryProduct {
    Side side;
    Op op;
    Index rows;
    Index cols;

    [[nodiscard]] Index order() const { return side == Side::left ? rows : cols; }

    // The rows or columns of C that a smaller Q mixes.
    template <Memory kMemory>
    [[nodiscard]] Matrix<T, kMemory> mixed(Matrix<T, kMemory> c, Range range) const {
        return side == Side::left ? c.row_block(range) : c.col_block(range);
    }

    [[nodiscard]] bool leaves_nothing_to_do(const HostWork<T>& unused) const {
        return unused.leaves_nothing_to_do(Length(rows + cols - order()) * kMagmaQrBlock,
                                           rows == 0 || cols == 0);
    }
};

template <Scalar T>
void unmql(Arg<magma_side_t> which, Arg<magma_trans_t> trans, Int m, Int n, Int k, Arg<const T*> a,
           Int lda, Arg<const T*> tau, Arg<T*> c, Int ldc, Arg<T*> work, Int lwork,
           magma_int_t& /*info*/) {
    const HostWork<T> unused(work, lwork);
    const UnitaryProduct<T> p{side(which), unitary_op<T>(trans), size(m), size(n)};
    k.require(size(k) <= p.order(), "be at most ", p.order());
    const auto reflectors = lapack_matrix<Memory::host>(p.order(), k.value, a, lda, unused.use());
    array_unless_query(tau, k.value, unused.use());
    const auto product = lapack_matrix<Memory::host>(p.rows, p.cols, c, ldc, unused.use());
    if (p.leaves_nothing_to_do(unused)) return;
    gemmlib::unmql<T>(device_for<Memory::host, T>(p.rows, p.cols), p.side, p.op, reflectors,
                      tau.value, product);
}

// The reflectors are those of a QR below the first row, or of a QL above the last.
template <Memory kMemory, Scalar T>
void run_unmtr(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans, Int m,
               Int n, Arg<const T*> a, Int lda, Arg<const T*> tau, Arg<T*> c, Int ldc,
               const std::optional<HostWork<T>>& unused) {
    const auto [on, stored] = std::tuple{side(which), uplo(triangle)};
    const UnitaryProduct<T> p{on, unitary_op<T>(trans), size(m), size(n)};
    const Use use = unused ? unused->use() : Use::touched;
    const auto reduced = lapack_matrix<kMemory>(p.order(), p.order(), a, lda, use);
    array_unless_query(tau, p.order() - 1, use);
    const auto product = lapack_matrix<kMemory>(p.rows, p.cols, c, ldc, use);
    if ((unused && p.leaves_nothing_to_do(*unused)) || product.empty()) return;
    const Range first{0, p.order() - 1};
    const Range last = first.moved(1);
    Device& device = device_for<kMemory, T>(p.rows, p.cols);
    if (stored == Uplo::upper)
        return gemmlib::unmql<T>(device, on, p.op, reduced.block(first, last), tau.value,
                                 p.mixed(product, first));
    gemmlib::unmqr<T>(device, on, p.op, Packing::columns, reduced.block(last, first), tau.value,
                      p.mixed(product, last));
}

template <Scalar T>
void unmtr(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans, Int m,
           Int n, Arg<const T*> a, Int lda, Arg<const T*> tau, Arg<T*> c, Int ldc, Arg<T*> work,
           Int lwork, magma_int_t& /*info*/) {
    run_unmtr<Memory::host, T>(which, triangle, trans, m, n, a, lda, tau, c, ldc,
                               HostWork<T>(work, lwork));
}

template <Scalar T>
void unmtr_gpu(Arg<magma_side_t> which, Arg<magma_uplo_t> triangle, Arg<magma_trans_t> trans, Int m,
               Int n, Arg<const T*> a, Int lda, Arg<const T*> tau, Arg<T*> c, Int ldc,
               const T* /*host_a*/, magma_int_t /*ld*/, magma_int_t& /*info*/) {
    run_unmtr<Memory::device, T>(which, triangle, trans, m, n, a, lda, tau, c, ldc, std::nullopt);
}

// Q's reflectors are in gebrd's columns, and P's in its rows.
inline Packing packing_of(Arg<magma_vect_t> vect) {
    vect.require(vect.value == MagmaQ || vect.value == MagmaP, "be MagmaQ or MagmaP");
    return vect.value == MagmaQ ? Packing::columns : Packing::rows;
}

// Whether they start one entry past the diagonal. k is the reduced matrix's other size.
inline bool is_shifted(Packing packing, Index order, Index k) {
    return packing == Packing::columns ? order < k : order <= k;
}

template <Scalar T>
void unmbr(Arg<magma_vect_t> vect, Arg<magma_side_t> which, Arg<magma_trans_t> trans, Int m, Int n,
           Int k, Arg<const T*> a, Int lda, Arg<const T*> tau, Arg<T*> c, Int ldc, Arg<T*> work,
           Int lwork, magma_int_t& /*info*/) {
    const HostWork<T> unused(work, lwork);
    const Packing packing = packing_of(vect);
    const UnitaryProduct<T> p{side(which), unitary_op<T>(trans), size(m), size(n)};
    const Index steps = std::min(p.order(), size(k));
    const bool in_rows = packing == Packing::rows;
    const auto reduced = lapack_matrix<Memory::host>(
        in_rows ? steps : p.order(), in_rows ? p.order() : steps, a, lda, unused.use());
    array_unless_query(tau, steps, unused.use());
    const auto product = lapack_matrix<Memory::host>(p.rows, p.cols, c, ldc, unused.use());
    if (p.leaves_nothing_to_do(unused) || product.empty()) return;
    const Range along{is_shifted(packing, p.order(), k.value) ? 1 : 0, p.order()};
    const Range across{0, std::min(steps, along.size())};
    gemmlib::unmqr<T>(device_for<Memory::host, T>(p.rows, p.cols), p.side, p.op, packing,
                      in_rows ? reduced.block(across, along) : reduced.block(along, across),
                      tau.value, p.mixed(product, along));
}

template <Scalar T>
void ungbr(Arg<magma_vect_t> vect, Int m, Int n, Int k, Arg<T*> a, Int lda, Arg<const T*> tau,
           Arg<T*> work, Int lwork, magma_int_t& /*info*/) {
    const HostWork<T> unused(work, lwork);
    const auto [packing, rows, cols] = std::tuple{packing_of(vect), size(m), size(n)};
    const bool in_rows = packing == Packing::rows;
    const Index order = in_rows ? cols : rows;
    const Index steps = std::min(order, size(k));
    const Int vectors = in_rows ? m : n;
    vectors.require(vectors.value >= steps && vectors.value <= order, "be from ", steps, " to ",
                    order);
    const auto formed = lapack_matrix<Memory::host>(rows, cols, a, lda, unused.use());
    array_unless_query(tau, steps, unused.use());
    if (unused.leaves_nothing_to_do(Length(vectors.value) * kMagmaQrBlock, formed.empty())) return;
    Device& device = device_for<Memory::host, T>(rows, cols);
    if (is_shifted(packing, order, k.value))
        return form_shifted_q(device, packing, formed, {0, order}, tau.value);
    if (in_rows) return gemmlib::unglq(device, formed, steps, tau.value);
    gemmlib::ungqr<T>(device, formed, steps, tau.value);
}

template <Scalar T>
void unghr(Int n, Int first, Int last, Arg<T*> a, Int lda, Arg<const T*> tau, const T* /*dt*/,
           magma_int_t /*nb*/, magma_int_t& /*info*/) {
    const Index order = size(n);
    const Range active = places(order, first, last);
    const auto formed = lapack_matrix<Memory::host>(order, order, a, lda);
    array(tau, std::max<Index>(order - 1, 0));
    form_shifted_q(device_for<Memory::host, T>(order, order), Packing::columns, formed, active,
                   tau.value + active.begin);
}

template <Scalar T>
void unglq(Int m, Int n, Int k, Arg<T*> a, Int lda, Arg<const T*> tau, const T* /*dt*/,
           magma_int_t /*nb*/, magma_int_t& /*info*/) {
    const auto [rows, cols] = std::array{size(m), size(n)};
    n.require(cols >= rows, "be at least ", rows);
    k.require(size(k) <= rows, "be at most ", rows);
    const auto formed = lapack_matrix<Memory::host>(rows, cols, a, lda);
    gemmlib::unglq(device_for<Memory::host, T>(rows, cols), formed, k.value, array(tau, k.value));
}

}  // namespace gemmlib::api
