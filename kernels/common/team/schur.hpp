// Solves small members whole: their eigenvalues, their Schur forms and their vectors.
#pragma once

#include "kernels/common/team/balance.hpp"
#include "kernels/common/team/francis.hpp"
#include "src/ops/schur/schur_ops.hpp"

namespace gemmlib::team {

template <class Team, Scalar T>
class SchurMember {
public:
    GEMMLIB_TEAM SchurMember(Team& team, const SolveMembers<T>& job, Index which,
                             std::byte* scratch)
        : team_(team),
          problem_(job.problem),
          order_(static_cast<int>(job.problem.order())),
          balancing_(reinterpret_cast<int*>(scratch + job.on_chip * job.entries() * sizeof(T)),
                     order_) {
        const auto matrix = [&](int number) {
            T* const first = number < job.on_chip ? reinterpret_cast<T*>(scratch)
                                                  : job.spilt + which * job.spilt_entries();
            const int before = number < job.on_chip ? number : number - job.on_chip;
            return SmallMatrix<T>(first + before * job.entries(), order_,
                                  static_cast<int>(job.ld()));
        };
        h_ = matrix(0);
        if (problem_.needs_z()) z_ = matrix(1);
    }

    // False if scaling has spoilt the vectors.
    GEMMLIB_TEAM bool solve(Index member, bool may_scale) {
        const Balanced balanced =
            Balancer(team_, h_.view(), balancing_).run(problem_, member, may_scale);
        const int unknown = balanced.is_finite ? find_form(balanced.active) : order_;
        deliver_schur_form(problem_, member, balanced, unknown, h_.view(), z_.view(),
                           balancing_.origins, [this](const auto& op) { apply(op); });
        if (unknown != 0) return true;
        for_each_side(member, [&](Side side, DeviceMatrix<T> target) { substitute(side, target); });
        for_each_side(member, [&](Side side, DeviceMatrix<T> target) {
            multiply_by_z(side, target);
            const DeliverEigenvectors<T> delivery{
                {}, h_.view(), side, problem_.imaginary_parts_of(member), balancing_, target};
            in_turns(team_.threads, 0, order_, [&](int j) { delivery.write(j, OneLane{}); });
            team_.sync();
        });
        return !balanced.is_scaled ||
               has_small_residuals(
                   team_, CheckVectors<T>{problem_, member, balanced.exponent, h_.data, nullptr});
    }

private:
    template <class Visit>
    GEMMLIB_TEAM void for_each_index(Extent shape, Visit visit) {
        const auto rows = static_cast<int>(shape.rows);
        in_turns(team_.threads, 0, rows * static_cast<int>(shape.cols),
                 [&](int entry) { visit(entry % rows, entry / rows); });
        team_.sync();
    }

    template <class Op>
    GEMMLIB_TEAM void apply(const Op& op) {
        for_each_index(op.shape(), [&](int i, int j) { op.write(i, j, {}); });
    }

    template <class Visit>
    GEMMLIB_TEAM void for_each_side(Index member, Visit visit) {
        GEMMLIB_ROLLED
        for (int turn = 0; turn < 2; ++turn) {
            const Batch<T>& vectors = turn == 0 ? problem_.left : problem_.right;
            if (vectors.exists()) visit(turn == 0 ? Side::left : Side::right, vectors[member]);
        }
    }

    GEMMLIB_TEAM int find_form(Range active) {
        apply(Fill<T>{{}, strided(z_.view()), {}, 0, 1});
        reduce_to_hessenberg(team_, h_, z_, active);
        const int unknown = Francis(team_, h_, z_).run(active);
        team_.sync();
        return unknown;
    }

    // T's own vectors X go to the target, transposed so that neighbouring threads are neighbours in
    // memory. The left ones are the right ones of T's transpose, reversed and conjugated.
    GEMMLIB_TEAM void substitute(Side side, DeviceMatrix<T> target) {
        apply(Fill<T>{{}, strided(target), {}, 0, 0});
        Strided<T> t = strided(h_.view());
        Strided<T> x = strided(target).transposed();
        if (side == Side::left) {
            t = t.transposed().rows_reversed().cols_reversed();
            x = x.rows_reversed().cols_reversed();
        }
        apply(SolveShiftedRows<T>{{}, t, x, {0, order_}});
    }

    // Z X takes T's place.
    GEMMLIB_TEAM void multiply_by_z(Side side, DeviceMatrix<T> x_transposed) {
        const bool is_left = side == Side::left;
        for_each_index({order_, order_}, [&](int i, int j) {
            const int end = is_left ? order_ : std::min(j + 2, order_);
            T sum = 0;
            for (int p = is_left ? std::max(j - 1, 0) : 0; p < end; ++p)
                sum = multiply_add(z_(i, p), conj_if(is_left, x_transposed(j, p)), sum);
            h_(i, j) = sum;
        });
    }

    Team& team_;
    const SchurProblem<T>& problem_;
    int order_;
    Balancing balancing_;
    SmallMatrix<T> h_;
    SmallMatrix<T> z_;
};

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const SolveMembers<T>& job, Index which, std::byte* scratch) {
    SchurMember solver(team, job, which, scratch);
    for (Index member = which; member < job.count; member += job.teams) {
        GEMMLIB_ROLLED
        for (bool may_scale = true; !solver.solve(member, may_scale);) may_scale = false;
    }
}

}  // namespace gemmlib::team
