// run(team, work, member, scratch), for every kind of RankJob.
#pragma once

#include "kernels/common/team/pivoted_qr.hpp"
#include "src/ops/rank/rank_jobs.hpp"

namespace gemmlib::team {

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const PivotPanels<T>& job, Index member, std::byte* scratch) {
    run(team, job[member], 0, scratch);
}

// A step of incremental condition estimation (Bischof, 1990). A unit vector x has |x^H R| = size. R
// gains a column, whose product with x and whose last entry have these moduli. The next x is
// (kept x, added), but for their phases.
struct GrownEstimate {
    double size;
    double kept;
    double added;

    GEMMLIB_TEAM GrownEstimate(double before, double product, double last, bool is_largest) {
        const double largest =
            (std::hypot(before + last, product) + std::hypot(before - last, product)) / 2;
        const double f = before / largest;
        const double g = product / largest;
        const double h = last / largest;
        // Jacobi's rotation of the 2 x 2 Gram matrix.
        const double gap = (f - h) * (f + h) + g * g;
        const double tangent =
            g * h == 0 ? 0 : 2 * g * h / (std::abs(gap) + std::hypot(gap, 2 * g * h));
        const double major = 1 / std::hypot(1.0, tangent);
        const double cosine = gap >= 0 ? major : major * tangent;
        const double sine = gap >= 0 ? major * tangent : major;
        size = is_largest ? largest : f * last;
        kept = is_largest ? cosine : -sine;
        added = is_largest ? sine : cosine;
    }
};

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const EstimateRank<T>& job, Index member,
                      std::byte* /*scratch*/) {
    const DeviceMatrix<const T> r = job.r[member];
    const DeviceMatrix<T> x = job.vectors[member];  // for the least and the largest singular value
    const auto turned = [](T like, double size) {
        return (like == T(0) ? T(1) : like / modulus(like)) * static_cast<Real<T>>(size);
    };
    std::array<double, 2> sizes{modulus(r(0, 0)), modulus(r(0, 0))};
    if (team.threads.leads()) x(0, 0) = x(0, 1) = 1;
    Index rank = sizes[0] > 0 ? 1 : 0;
    for (; rank > 0 && rank < x.rows; ++rank) {
        Sums<T, 2> products;
        for (const Index i : team.threads.share({0, rank}))
            products.merge({{conj(x(i, 0)) * r(i, rank), conj(x(i, 1)) * r(i, rank)}});
        products = team.all_merged(products);
        const T last = r(rank, rank);
        const GrownEstimate least(sizes[0], modulus(products.at[0]), modulus(last), false);
        const GrownEstimate most(sizes[1], modulus(products.at[1]), modulus(last), true);
        if (!(least.size > 0 && least.size >= most.size * job.rcond)) break;
        sizes = {least.size, most.size};
        for (const Index i : team.threads.share({0, rank + 1})) {
            x(i, 0) = i == rank ? turned(last, least.added)
                                : x(i, 0) * turned(products.at[0], least.kept);
            x(i, 1) =
                i == rank ? turned(last, most.added) : x(i, 1) * turned(products.at[1], most.kept);
        }
    }
    if (team.threads.leads()) job.rank[member] = static_cast<magma_int_t>(rank);
}

}  // namespace gemmlib::team
