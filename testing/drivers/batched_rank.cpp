// Pivoted QR, and least squares of any rank.
#include "testing/drivers/batch_operands.hpp"
#include "testing/drivers/householder.hpp"
#include "testing/drivers/spectral_checks.hpp"

namespace gemmlib::test {
namespace {

bool is_permutation(const Dense<magma_int_t>& jpvt) {
    std::vector<magma_int_t> sorted(jpvt.data, jpvt.data + jpvt.rows);
    std::ranges::sort(sorted);
    for (magma_int_t place = 1; const magma_int_t pivot : sorted) {
        if (pivot != place++) return false;
    }
    return true;
}

// The peer is cuSOLVER's QR without pivots.
template <Scalar T>
DriverCase pivoted_qr(Bench& bench, bool is_sketched) {
    const SharedSizes sizes = member_sizes(bench);
    const auto [m, n] = std::array{bench.size.m, bench.size.n};
    const HeldBatch<T> a(bench, true, sizes, m_by_n, shaped<T>(bench, Shaped::general));
    const HeldBatch<T> tau(bench, true, sizes, one_a_step);
    const HeldBatch<magma_int_t> jpvt(
        bench, true, sizes, [](GemmShape size) { return std::array<Index, 2>{size.n, 1}; });
    const Held<magma_int_t> info = infos(bench);
    T* const peers_tau = bench.host_output<T>(std::min(m, n));
    const bool is_ours = !bench.is_for_vendor;
    DriverCase made{
        {m, n, std::min(m, n)},
        sizes->total([&](GemmShape) { return qr_flops<T>(m, n); }),
        [=](magma_queue_t queue) {
            return (is_sketched ? gemmlib_Xgeqrr_batched_strided<T>
                                : gemmlib_Xgeqp3_batched_strided<T>)(m, n, a.first, a.ld, a.stride,
                                                                     jpvt.first, jpvt.stride,
                                                                     tau.first, tau.stride,
                                                                     info.data, sizes->count,
                                                                     queue);
        },
        [=, each = EachMember(bench), coverage = bench.coverage](magma_int_t status) {
            const Dense<T> factors = a.values();
            if (!is_ours)
                return qr_residual(a.given(0), a.copy_in(factors, 0), peers_tau, coverage);
            const Dense<T> taus = tau.values();
            const Dense<magma_int_t> pivots = jpvt.values();
            const Dense<magma_int_t> failures = info.values();
            return each(status, [&](Index i) {
                const Dense<T> qr = a.copy_in(factors, i);
                if (failures(i, 0) != 0 || !is_permutation(jpvt.copy_in(pivots, i)) ||
                    (!is_sketched && !is_pivoted(qr)))
                    return kWrong;
                const Dense<T> given = a.given(i);
                const Dense<T> permuted(
                    m, n, [&](Index row, Index j) { return given(row, pivots(j, i) - 1); });
                return qr_residual(permuted, qr, tau.in(taus, i).data, coverage);
            });
        }};
    if (sizes->count == 1)
        made.vendor = [=](magma_queue_t queue) {
            return cusolver_geqrf<T>(queue, {a.first, m, n, a.ld}, peers_tau);
        };
    return made;
}

// Against LAPACK's gelsd at the same rank, over the bound of perturbation theory. The rank must
// agree with rcond, within a factor where it was only estimated. Values may have no rows,
// and X may end before the rows that hold the residuals.
template <Scalar T>
double least_norm_error(const Dense<T>& given, const Dense<T>& b, const Dense<T>& x,
                        const Dense<Real<T>>& values, Index rank, double rcond) {
    const auto [m, n] = std::array{given.rows, given.cols};
    const Index steps = std::min(m, n);
    if (rank < 0 || rank > steps) return kWrong;
    const Normalized<T> of(given);
    const Dense<Real<T>> s = lapack_values(of.a, false);
    const auto value = [&](Index i) -> double { return i < steps ? s(i, 0) : 0; };
    const double noise = static_cast<double>(std::max(m, n)) * kUnitRoundoff<T> * value(0);
    const double slack = values.rows > 0 ? 1 : 10 + static_cast<double>(steps);
    if (value(rank) > slack * rcond * value(0) + noise) return kWrong;
    if (rank == 0) return one_norm<T>(x.row_block({0, n})) == 0 ? 0 : kWrong;
    if (value(rank - 1) + noise < rcond * value(0) / slack) return kWrong;
    double worst = value_error(of.of(values), s.data, value(0), std::max(m, n));
    if (x.cols == 0) return worst;

    const Dense<T> right_side = of.of(Dense<T>(b.row_block({0, m})));
    const Dense<T> expected(std::max(m, n), x.cols,
                            [&](Index i, Index j) { return i < m ? right_side(i, j) : T(0); });
    const Dense<T> spent(of.a);
    magma_int_t lapacks_rank = 0;
    Typed{for_type<T>(LAPACKE_sgelsd, LAPACKE_dgelsd, LAPACKE_cgelsd, LAPACKE_zgelsd)}(
        LAPACK_COL_MAJOR, m, n, x.cols, spent.data, m, expected.data, expected.ld,
        Dense<Real<T>>(s).data,
        static_cast<Real<T>>((value(rank - 1) + value(rank)) / 2 / value(0)), &lapacks_rank);
    const Dense<T> solution(expected.block({0, n}, {0, x.cols}));
    const Dense<T> residual(right_side);
    host::gemm(-1, of.a.view(), solution.view(), 1, residual.view());
    // What a pivoted QR leaves out is a perturbation too.
    const double change = noise + (values.rows > 0 ? 0 : value(rank));
    const double bound =
        change / (value(rank - 1) - value(rank)) *
        (one_norm<T>(solution.view()) + one_norm<T>(residual.view()) / value(rank - 1));
    const Dense<T> apart(n, x.cols, [&](Index i, Index j) { return x(i, j) - solution(i, j); });
    worst = worse(worst, one_norm<T>(apart.view()) / bound);

    const Dense<T> tails = of.of(Dense<T>(x.row_block({n, x.rows})));
    for (Index j = 0; rank == n && x.rows >= m && j < x.cols; ++j) {
        Squares ours;
        Squares theirs;
        for (Index i = 0; i < m; ++i) theirs.add(modulus(residual(i, j)));
        for (Index i = 0; i < tails.rows; ++i) ours.add(modulus(tails(i, j)));
        worst = worse(worst, std::abs(ours.root() - theirs.root()) / (bound * value(0)));
    }
    return worst;
}

// The peer is cuSOLVER's solve for a full rank.
template <Scalar T>
DriverCase least_norm(Bench& bench, bool takes_svd) {
    const SharedSizes sizes = member_sizes(bench);
    const auto [m, n, nrhs, count] =
        std::array{bench.size.m, bench.size.n, bench.nrhs, sizes->count};
    const Real<T> rcond = sizeof(Real<T>) == 4 ? 1e-4F : 1e-10F;
    // The peer overwrites A.
    const HeldBatch<T> a(bench, count == 1, sizes, m_by_n, shaped<T>(bench, Shaped::general));
    const HeldBatch<T> b = right_hand_sides<T>(bench, sizes, std::max(m, n), nrhs);
    const HeldBatch<Real<T>> s(bench, true, sizes, [=](GemmShape) {
        return std::array<Index, 2>{takes_svd ? std::min(m, n) : 0, 1};
    });
    const Held<magma_int_t> rank = infos(bench);
    const Held<magma_int_t> info = infos(bench);
    const bool is_ours = !bench.is_for_vendor;
    DriverCase made{
        {m, n, nrhs},
        sizes->total([&](GemmShape) { return qr_flops<T>(m, n); }),
        [=](magma_queue_t queue) {
            if (takes_svd)
                return gemmlib_Xgelsd_batched_strided<T>(m, n, nrhs, a.first, a.ld, a.stride,
                                                         b.first, b.ld, b.stride, s.first, s.stride,
                                                         rcond, rank.data, info.data, count, queue);
            return gemmlib_Xgelsy_batched_strided<T>(m, n, nrhs, a.first, a.ld, a.stride, b.first,
                                                     b.ld, b.stride, rcond, rank.data, info.data,
                                                     count, queue);
        },
        [=, each = EachMember(bench), nan_member = bench.nan_member](magma_int_t status) {
            const Dense<T> x = b.values();
            if (!is_ours)
                return checked_least_squares(a.given(0), MagmaNoTrans, b.copy_in(x, 0), b.given(0),
                                             0, 0);
            const Dense<Real<T>> values = s.values();
            const Dense<magma_int_t> ranks = rank.values();
            const Dense<magma_int_t> failures = info.values();
            if (nan_member && !(failures(*nan_member, 0) == 1 && ranks(*nan_member, 0) == 0 &&
                                std::isnan(real(b.in(x, *nan_member)(0, 0)))))
                return kWrong;
            return each(status, [&](Index i) {
                if (failures(i, 0) != 0) return kWrong;
                return least_norm_error(a.given(i), b.given(i), b.copy_in(x, i),
                                        s.copy_in(values, i), ranks(i, 0), rcond);
            });
        }};
    if (count == 1 && m >= n)
        made.vendor = [=](magma_queue_t queue) {
            return cusolver_gels<T>(queue, {a.first, m, n, a.ld}, {b.first, m, nrhs, b.ld});
        };
    return made;
}

// It is the solution of least norm for the identity.
template <Scalar T>
DriverCase pinv(Bench& bench) {
    const SharedSizes sizes = member_sizes(bench);
    const auto [m, n] = std::array{bench.size.m, bench.size.n};
    const Real<T> rcond = sizeof(Real<T>) == 4 ? 1e-4F : 1e-10F;
    const HeldBatch<T> a(bench, false, sizes, m_by_n, shaped<T>(bench, Shaped::general));
    const HeldBatch<T> x = right_hand_sides<T>(bench, sizes, n, m);
    const Held<magma_int_t> rank = infos(bench);
    const Held<magma_int_t> info = infos(bench);
    // Of several members, every other one has a cutoff that leaves nothing.
    const auto cutoff_of = [=](Index i, Index /*j*/ = 0) {
        return i % 2 == 0 ? rcond : Real<T>(1);
    };
    const Real<T>* const cutoffs =
        sizes->count > 1
            ? bench.input(Memory::device, Dense<Real<T>>(sizes->count, 1, cutoff_of)).data
            : nullptr;
    return {{m, n, std::min(m, n)},
            sizes->total([&](GemmShape) { return 5 * flops_of<T>(m, n, std::min(m, n)); }),
            [=](magma_queue_t queue) {
                return gemmlib_Xpinv_batched_strided<T>(m, n, a.first, a.ld, a.stride, x.first,
                                                        x.ld, x.stride, rcond, cutoffs, 1,
                                                        rank.data, info.data, sizes->count, queue);
            },
            [=, each = EachMember(bench), nan_member = bench.nan_member](magma_int_t status) {
                const Dense<T> inverses = x.values();
                const Dense<magma_int_t> ranks = rank.values();
                const Dense<magma_int_t> failures = info.values();
                if (nan_member && !(failures(*nan_member, 0) == 1 && ranks(*nan_member, 0) == 0 &&
                                    std::isnan(real(x.in(inverses, *nan_member)(0, 0)))))
                    return kWrong;
                return each(status, [&](Index i) {
                    if (failures(i, 0) != 0) return kWrong;
                    return least_norm_error(
                        a.given(i), generate<T>(Kind::identity, m, m, 0), x.copy_in(inverses, i),
                        lapack_values(a.given(i), false), ranks(i, 0), cutoff_of(i));
                });
            }};
}

}  // namespace

void add_batched_rank(Drivers& all) {
    const Traits traits{.asynchronous_from = 1, .zero_column = OnZeroColumn::stays_zero};
    for_each_scalar([&]<class T>(T) {
        const auto add = [&](const char* name, DriverCase (*make)(Bench&, bool), bool choice) {
            all[named<T>(name)] = {[=](Bench& bench) { return make(bench, choice); }, 1, traits};
        };
        add("geqp3_batched_strided", pivoted_qr<T>, false);
        add("geqrr_batched_strided", pivoted_qr<T>, true);
        add("gelsy_batched_strided", least_norm<T>, false);
        add("gelsd_batched_strided", least_norm<T>, true);
        Traits slow = traits;
        slow.is_slow = true;
        all[named<T>("pinv_batched_strided")] = {pinv<T>, 1, slow};
    });
}

}  // namespace gemmlib::test
