// Forming and applying each member's Q, from LAPACK's factors, against LAPACK's products.
#include "testing/drivers/batch_operands.hpp"
#include "testing/drivers/householder.hpp"

namespace gemmlib::test {
namespace {

// R's place holds NaN, since nothing here may use it, and so do any columns beyond the reflectors.
template <Scalar T>
struct BatchOfReflectors {
    BatchOfReflectors(Bench& bench, const SharedSizes& sizes, bool is_output,
                      std::array<Index, 2> shape, Index reflectors)
        : count(reflectors),
          taus(count, sizes->count),
          a(
              bench, is_output, sizes, [=](GemmShape) { return shape; },
              [&](Index member, HostMatrix<T> qr) {
                  shaped<T>(bench, Shaped::general)(member, qr);
                  if (count > 0)
                      kLapackGeqrf<T>(LAPACK_COL_MAJOR, qr.rows, count, qr.data, qr.ld,
                                      &taus(0, member));
                  fill_with_nan(qr, DiagonalBand::triangle(Uplo::lower, Diag::unit));
                  fill_with_nan(qr.col_block({count, qr.cols}));
              }),
          tau(
              bench, false, sizes, [=](GemmShape) { return std::array<Index, 2>{reflectors, 1}; },
              [&](Index member, HostMatrix<T> own) {
                  std::copy_n(taus.data + member * count, count, own.data);
              }) {}

    [[nodiscard]] double error(Index member, Side side, bool is_adjoint, const Dense<T>& c,
                               const Dense<T>& result) const {
        if (c.empty()) return 0;
        const Dense<T> qr = a.given(member);
        multiply_by_q(qr, count, tau.given(member).data, side, is_adjoint, c);
        return relative_difference(result, c, qr.rows);
    }

    Index count;
    Dense<T> taus;
    HeldBatch<T> a;
    HeldBatch<T> tau;
};

template <Scalar T>
DriverCase ungqr(Bench& bench) {
    const SharedSizes sizes = member_sizes(bench);
    const Index m = std::max(bench.size.m, bench.size.n);
    const Index n = std::min(bench.size.m, bench.size.n);
    const BatchOfReflectors<T> q(bench, sizes, true, {m, n}, std::min(bench.size.k, n));
    return {{m, n, q.count},
            sizes->total([&](GemmShape) { return qr_flops<T>(m, n); }),
            [=](magma_queue_t queue) {
                return either<kIsComplex<T>>(gemmlib_Xorgqr_batched_strided<T>,
                                             gemmlib_Xungqr_batched_strided<T>)(
                    m, n, q.count, q.a.first, q.a.ld, q.a.stride, q.tau.first, q.tau.stride,
                    sizes->count, queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> formed = q.a.values();
                return each(status, [&](Index i) {
                    return q.error(i, Side::left, false, generate<T>(Kind::identity, m, n, 0),
                                   q.a.copy_in(formed, i));
                });
            }};
}

// 2: MAGMA's form, with pointers.
template <Scalar T>
DriverCase unmqr(Bench& bench) {
    const SharedSizes sizes = member_sizes(bench);
    const Index m = bench.size.m;
    const Index n = bench.size.n;
    const Side side = bench.variant.side;
    const Index order = side == Side::left ? m : n;
    const Index k = std::min(bench.size.k, order);
    const magma_trans_t trans = unitary_trans<T>(bench.variant.op);
    const BatchOfReflectors<T> q(bench, sizes, false, {order, k}, k);
    const HeldBatch<T> c = right_hand_sides<T>(bench, sizes, m, n);
    const Held<magma_int_t> info = infos(bench);
    const bool is_magmas = bench.version == 2;
    return {{m, n, k},
            sizes->total([&](GemmShape) { return flops_of<T>(2 * order - k, k, m + n - order); }),
            [=](magma_queue_t queue) {
                std::int64_t bytes = -1;
                const auto magmas = [&] {
                    return either<kIsComplex<T>>(magma_Xormqr_batched<T>, magma_Xunmqr_batched<T>)(
                        side == Side::left ? MagmaLeft : MagmaRight, trans, m, n, k, q.a.pointers,
                        q.a.ld, q.tau.pointers, c.pointers, c.ld, nullptr, &bytes, info.data,
                        sizes->count, queue);
                };
                if (is_magmas) return magmas() == 0 && bytes >= 0 ? magmas() : MAGMA_ERR_UNKNOWN;
                return either<kIsComplex<T>>(gemmlib_Xormqr_batched_strided<T>,
                                             gemmlib_Xunmqr_batched_strided<T>)(
                    side == Side::left ? MagmaLeft : MagmaRight, trans, m, n, k, q.a.first, q.a.ld,
                    q.a.stride, q.tau.first, q.tau.stride, c.first, c.ld, c.stride, sizes->count,
                    queue);
            },
            [=, each = EachMember(bench)](magma_int_t status) {
                const Dense<T> products = c.values();
                const Dense<magma_int_t> failures = info.values();
                return each(status, [&](Index i) {
                    if (is_magmas && failures(i, 0) != 0) return kWrong;
                    return q.error(i, side, trans != MagmaNoTrans, c.given(i),
                                   c.copy_in(products, i));
                });
            }};
}

}  // namespace

void add_batched_q(Drivers& all) {
    const Traits traits{.asynchronous_from = 1, .zero_column = OnZeroColumn::stays_zero};
    for_each_scalar([&]<class T>(T) {
        all[named<T>("orgqr_batched_strided", "ungqr_batched_strided")] = {ungqr<T>, 1, traits};
        all[named<T>("ormqr_batched_strided", "unmqr_batched_strided")] = {unmqr<T>, 2, traits};
    });
}

}  // namespace gemmlib::test
