// Forming and applying Q, from LAPACK's factors, against LAPACK's products.
#include "testing/drivers/householder.hpp"

namespace gemmlib::test {
namespace {

// R's place holds NaN, since nothing here may use it.
template <Scalar T>
struct Reflectors {
    Shared<T> qr;
    Shared<T> tau;

    Reflectors(const Bench& bench, Index rows, Index cols) : tau(shared(Dense<T>(cols, 1))) {
        const Dense<T> a = bench.formula
                               ? *bench.general<T>(rows, cols)
                               : generate<T>(bench.kind, rows, cols, bench.seed, bench.condition);
        kLapackGeqrf<T>(LAPACK_COL_MAJOR, rows, cols, a.data, a.ld, tau->data);
        qr = shared(with_nan_outside(DiagonalBand::triangle(Uplo::lower, Diag::unit), a));
    }
};

// On the host, 2: ungqr2.
template <Scalar T>
DriverCase ungqr(Bench& bench, Memory memory) {
    const Index m = std::max(bench.size.m, bench.size.n);
    const Index n = std::min(bench.size.m, bench.size.n);
    const Index k = std::min(bench.size.k, n);
    const Reflectors<T> given(bench, m, n);
    const Held<T> q = bench.output(memory, *given.qr);
    T* const tau = given.tau->data;
    DriverCase made{
        {m, n, k},
        2 * flops_of<T>(m, n, k) - flops_of<T>(m + n, k, k) + cubic_flops<T>(k, 2.0 / 3),
        [=, version = bench.version](magma_queue_t) {
            constexpr bool kComplex = kIsComplex<T>;
            if (version == 2)
                return info_of(either<kComplex>(magma_Xorgqr2<T>, magma_Xungqr2<T>), m, n, k,
                               q.data, q.ld, tau);
            return info_of(memory == Memory::host
                               ? either<kComplex>(magma_Xorgqr<T>, magma_Xungqr<T>)
                               : either<kComplex>(magma_Xorgqr_gpu<T>, magma_Xungqr_gpu<T>),
                           m, n, k, q.data, q.ld, tau, nullptr, magma_get_Xgeqrf_nb<T>(m, n));
        },
        [=](magma_int_t info) {
            const Dense<T> expected = generate<T>(Kind::identity, m, n, 0);
            multiply_by_q(*given.qr, k, tau, Side::left, false, expected);
            return info == 0 ? relative_difference(q.values(), expected, m) : kWrong;
        },
        [=] {
            return with_work<T>([&](T* work, Index lwork) {
                return Typed{for_type<T>(LAPACKE_sorgqr_work, LAPACKE_dorgqr_work,
                                         LAPACKE_cungqr_work, LAPACKE_zungqr_work)}(
                    LAPACK_COL_MAJOR, m, n, k, q.data, q.ld, tau, work, lwork);
            });
        }};
    made.vendor = [=](magma_queue_t queue) { return cusolver_ungqr(queue, q.on_device(), k, tau); };
    return made;
}

// C, and reflectors of the order that its side needs.
template <Scalar T>
struct QProduct {
    Side side;
    magma_side_t magma_side;
    magma_trans_t trans;
    Index order;
    Index count;
    Reflectors<T> given;
    Shared<T> before;
    Held<T> c;

    QProduct(Bench& bench, Memory memory)
        : side(bench.variant.side),
          magma_side(side == Side::left ? MagmaLeft : MagmaRight),
          trans(unitary_trans<T>(bench.variant.op)),
          order(side == Side::left ? bench.size.m : bench.size.n),
          count(std::min(bench.size.k, order)),
          given(bench, order, count),
          before(bench.right_hand_sides<T>(bench.size.m, bench.size.n)),
          c(bench.output(memory, *before)) {}

    [[nodiscard]] DriverCase with(std::function<magma_int_t(magma_queue_t)> run,
                                  bool flips_op) const {
        return {{c.rows, c.cols, count},
                flops_of<T>(c.rows + c.cols - order, count, 2 * order - count),
                std::move(run),
                [*this, flips_op](magma_int_t info) {
                    const Dense<T> expected(*before);
                    multiply_by_q(*given.qr, count, given.tau->data, side,
                                  (trans != MagmaNoTrans) != flips_op, expected);
                    return info == 0 ? relative_difference(c.values(), expected, order) : kWrong;
                }};
    }
};

// On the device, 2: unmqr2.
template <Scalar T>
DriverCase unmqr(Bench& bench, Memory memory) {
    const QProduct<T> p(bench, memory);
    const Held<T> a = bench.input(memory, *p.given.qr);
    return p.with(
        [=, version = bench.version](magma_queue_t) {
            constexpr bool kComplex = kIsComplex<T>;
            const auto call = [&](auto routine, auto... rest) {
                return info_of(routine, p.magma_side, p.trans, p.c.rows, p.c.cols, p.count, a.data,
                               a.ld, p.given.tau->data, p.c.data, p.c.ld, rest...);
            };
            if (version == 2)
                return call(either<kComplex>(magma_Xormqr2_gpu<T>, magma_Xunmqr2_gpu<T>),
                            p.given.qr->data, p.given.qr->ld);
            return with_work<T>([&](T* work, Index lwork) {
                return memory == Memory::host
                           ? call(either<kComplex>(magma_Xormqr<T>, magma_Xunmqr<T>), work, lwork)
                           : call(either<kComplex>(magma_Xormqr_gpu<T>, magma_Xunmqr_gpu<T>), work,
                                  lwork, nullptr, 64);
            });
        },
        false);
}

// The LQ of A^H is the adjoint of the QR of A.
template <Scalar T>
DriverCase unmlq(Bench& bench) {
    const QProduct<T> p(bench, Memory::host);
    const Held<T> a = bench.input(Memory::host, adjoint_of(*p.given.qr));
    return p.with(
        [=](magma_queue_t) {
            return with_work<T>([&](T* work, Index lwork) {
                return info_of(either<kIsComplex<T>>(magma_Xormlq<T>, magma_Xunmlq<T>),
                               p.magma_side, p.trans, p.c.rows, p.c.cols, p.count, a.data, a.ld,
                               p.given.tau->data, p.c.data, p.c.ld, work, lwork);
            });
        },
        true);
}

// 2: by rows; 3 and 4: the same backward, which lists the reflectors in the opposite order.
template <Scalar T>
DriverCase larfb(Bench& bench) {
    const bool by_rows = bench.version % 2 == 0;
    const bool is_backward = bench.version > 2;
    const QProduct<T> p(bench, Memory::device);
    const Index k = p.count;
    const Dense<T> forward(k, k, kNaN<T>);
    if (k > 0) {
        Typed{for_type<T>(LAPACKE_slarft_work, LAPACKE_dlarft_work, LAPACKE_clarft_work,
                          LAPACKE_zlarft_work)}(LAPACK_COL_MAJOR, 'F', 'C', p.order, k,
                                                p.given.qr->data, p.given.qr->ld, p.given.tau->data,
                                                forward.data, forward.ld);
    }
    const auto place = [&](Index j) { return is_backward ? k - 1 - j : j; };
    const Dense<T> columns(p.order, k, [&](Index i, Index j) {
        return i > place(j) ? (*p.given.qr)(i, place(j)) : T(i == place(j) ? 1 : 0);
    });
    const Held<T> v =
        bench.input(Memory::device, by_rows ? adjoint_of(columns) : Dense<T>(columns));
    const Held<T> t =
        bench.input(Memory::device,
                    Dense<T>(k, k, [&](Index i, Index j) { return forward(place(i), place(j)); }));
    const Held<T> work =
        bench.output(Memory::device, Dense<T>(p.c.rows + p.c.cols - p.order, k, kNaN<T>));
    return p.with(
        [=](magma_queue_t queue) {
            return magma_Xlarfb_gpu<T>(
                p.magma_side, p.trans, is_backward ? MagmaBackward : MagmaForward,
                by_rows ? MagmaRowwise : MagmaColumnwise, p.c.rows, p.c.cols, k, v.data, v.ld,
                t.data, t.ld, p.c.data, p.c.ld, work.data, work.ld, queue);
        },
        false);
}

}  // namespace

void add_q_drivers(Drivers& all) {
    for_each_scalar([&]<class T>(T) {
        add_both(all, named<T>("orgqr", "ungqr"), ungqr<T>, {}, 2);
        add_both(all, named<T>("ormqr", "unmqr"), unmqr<T>, {}, 1, 2);
        all[named<T>("ormlq", "unmlq")] = {unmlq<T>};
        all[named<T>("larfb_gpu")] = {larfb<T>, 4, {.asynchronous_from = 1}};
    });
}

}  // namespace gemmlib::test
