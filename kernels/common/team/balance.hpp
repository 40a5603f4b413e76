// Scales and balances a general matrix, as geev and gebal do, with powers of two, and checks that
// this did no harm.
#pragma once

#include "kernels/common/team/team.hpp"
#include "src/ops/schur/schur_jobs.hpp"

namespace gemmlib::team {

template <class Team, Scalar T>
class Balancer {
public:
    GEMMLIB_TEAM Balancer(Team& team, DeviceMatrix<T> h, Balancing balancing)
        : team_(team), h_(h), balancing_(balancing), all_{0, h.rows}, active_(all_) {}

    // H becomes the balanced member. Only a Schur form's rows are not scaled, since its Z is
    // unitary.
    GEMMLIB_TEAM Balanced run(const SchurProblem<T>& problem, Index member, bool may_scale) {
        const Strided<const T> a = strided(problem.a[member]);
        const double largest = largest_part(a);
        if (!std::isfinite(largest)) return {false, 0, active_};
        // It goes no further than it must, since balancing may yet need the least entries.
        constexpr int kBound = Limits::max_exponent / 2 - Limits::digits;
        const int size = largest == 0 ? 0 : std::ilogb(largest);
        const int exponent = size - std::clamp(size, -kBound, +kBound);

        permute(a, !problem.is_hessenberg);
        const R factor = std::ldexp(R(1), -exponent);
        for (const Index j : team_.warps.share(all_)) {
            for (const Index i : team_.lanes.share(all_))
                h_(i, j) = a.get(balancing_.origins[i], balancing_.origins[j]) * factor;
        }
        team_.sync();
        bool is_scaled = false;
        for (bool has_changed = may_scale && !problem.form.exists(); has_changed;
             is_scaled |= has_changed) {
            has_changed = false;
            for (Index i = first_unequal(); i < active_.end; ++i) has_changed |= equalize(i);
        }
        return {true, exponent, active_, is_scaled};
    }

private:
    using R = Real<T>;
    using Limits = std::numeric_limits<R>;
    static constexpr int kActive = -1;

    // Of a row and its column.
    struct Cross {
        std::array<Squares, 2> active;
        std::array<Largest, 2> outside;

        GEMMLIB_TEAM void merge(const Cross& other) {
            for (int line = 0; line < 2; ++line) {
                active[line].merge(other.active[line]);
                outside[line].merge(other.outside[line]);
            }
        }
    };

    GEMMLIB_TEAM double largest_part(Strided<const T> a) {
        Largest largest;
        for (const Index j : team_.warps.share(all_)) {
            for (const Index i : team_.lanes.share(all_)) {
                largest.merge({std::abs(real(a.get(i, j)))});
                if (kIsComplex<T>) largest.merge({std::abs(imag(a.get(i, j)))});
            }
        }
        return team_.all_merged(largest).size;
    }

    GEMMLIB_TEAM void permute(Strided<const T> a, bool may_move) {
        for (const Index i : team_.threads.share(all_)) {
            balancing_.places[i] = kActive;
            balancing_.exponents[i] = 0;
        }
        team_.sync();
        for (int phase = 0; may_move && phase < 2; ++phase)
            isolate(phase == 0 ? a : a.transposed(), phase == 0);
        for (Index i = 0, next = active_.begin; team_.threads.leads() && i < a.rows; ++i) {
            const int place = balancing_.places[i];
            balancing_.origins[place == kActive ? next++ : place] = static_cast<int>(i);
        }
        team_.sync();
    }

    // Takes out, one after another, the rows that have only their diagonal entry in the active
    // columns. Each is an eigenvalue.
    GEMMLIB_TEAM void isolate(Strided<const T> a, bool go_last) {
        for (const Index i : team_.threads.share(all_)) {
            int count = 0;
            for (Index j = 0; j < a.cols; ++j)
                count += (j != i) & (balancing_.places[j] == kActive) & (a.get(i, j) != T(0));
            balancing_.counts[i] = count;
        }
        for (;;) {
            Best next;
            for (const Index i : team_.threads.share(all_)) {
                if (balancing_.places[i] == kActive && balancing_.counts[i] == 0)
                    next.merge({static_cast<double>(go_last ? i : -i), i});
            }
            const Index row = team_.all_merged(next).index;
            if (row >= a.rows) return;
            const auto place = static_cast<int>(go_last ? --active_.end : active_.begin++);
            for (const Index i : team_.threads.share(all_)) {
                if (i == row) balancing_.places[i] = place;
                if (a.get(i, row) != T(0)) --balancing_.counts[i];
            }
        }
    }

    // This thread's share of it.
    [[nodiscard]] GEMMLIB_TEAM Cross cross_of(Index i, ThreadGroup threads) const {
        Cross cross;
        for (const Index p : threads.share(all_)) {
            const std::array<T, 2> entries{h_(i, p), h_(p, i)};
            for (int line = 0; line < 2; ++line) {
                if (active_.contains(p)) {
                    cross.active[line].add(real(entries[line]));
                    if (kIsComplex<T>) cross.active[line].add(imag(entries[line]));
                } else {
                    cross.outside[line].merge({abs1(entries[line])});
                }
            }
        }
        return cross;
    }

    // The doublings of the column that bring the two norms together; 0 if that gains little.
    GEMMLIB_TEAM static int step_for(const Cross& cross) {
        const double row = cross.active[0].root();
        const double col = cross.active[1].root();
        if (row == 0 || col == 0) return 0;
        const int step = std::clamp((std::ilogb(row) - std::ilogb(col)) / 2,
                                    -room_above(cross.outside[0]), room_above(cross.outside[1]));
        return std::ldexp(col, step) + std::ldexp(row, -step) >= 0.95 * (col + row) ? 0 : step;
    }

    // Until a row changes, each is independent of the others. Most sweeps change none.
    GEMMLIB_TEAM Index first_unequal() {
        Best first;
        for (const Index i : team_.warps.share(active_)) {
            if (step_for(team_.merged_in_warp(cross_of(i, team_.lanes))) == 0) continue;
            first = {-static_cast<double>(i), i};
            break;
        }
        return team_.all_merged(first).index;
    }

    // Returns whether it changed the row and its column.
    GEMMLIB_TEAM bool equalize(Index i) {
        const int step = step_for(team_.all_merged(cross_of(i, team_.threads)));
        if (step == 0) return false;
        const R factor = std::ldexp(R(1), step);
        for (const Index p : team_.threads.share(all_)) {
            if (p == i) {
                balancing_.exponents[i] += step;
            } else {
                h_(p, i) = h_(p, i) * factor;
                h_(i, p) = h_(i, p) / factor;
            }
        }
        team_.sync();
        return true;
    }

    // The doublings that leave the search for eigenvectors far from overflow.
    GEMMLIB_TEAM static int room_above(Largest entry) {
        constexpr int kHighest = Limits::max_exponent - 2 * Limits::digits;
        return std::max(kHighest - std::ilogb(std::max(entry.size, 1.0)), 0);
    }

    Team& team_;
    DeviceMatrix<T> h_;
    Balancing balancing_;
    Range all_;
    Range active_;
};

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const BalanceMember<T>& job, Index /*which*/,
                      std::byte* /*scratch*/) {
    const Balanced result =
        Balancer(team, job.h, job.balancing).run(job.problem, job.member, job.may_scale);
    if (team.threads.leads()) *job.result = result;
}

// It takes a sum of the vectors with irregular weights, and so costs only n^2.
template <class Team, Scalar T>
GEMMLIB_TEAM bool has_small_residual(Team& team, const CheckVectors<T>& job, Side side) {
    using Wide = WithReal<T, double>;
    const Batch<T>& wanted = side == Side::left ? job.problem.left : job.problem.right;
    if (!wanted.exists()) return true;
    const DeviceMatrix<T> v = wanted[job.member];
    const Operand<T> a(job.problem.a[job.member], side == Side::left ? Op::adjoint : Op::none);
    const T* const values = job.problem.values[job.member].data;
    const Real<T>* const imaginary_parts = job.problem.imaginary_parts_of(job.member);
    const auto weight = [](Index j) { return 1 + static_cast<double>(j * 37 % 64) / 64; };
    const double factor = std::ldexp(1.0, -job.exponent);
    for (const Index i : team.threads.share({0, v.rows})) {
        Wide sum = 0;
        for (Index j = 0; j < v.cols; ++j) sum += convert<Wide>(v(i, j)) * weight(j);
        job.column[i] = convert<T>(sum);
    }
    team.sync();
    Sums<double, 1> residual;
    Largest norm;
    for (const Index i : team.threads.share({0, v.rows})) {
        Wide sum = 0;
        double sizes = 0;
        for (Index j = 0; j < v.cols; ++j) {
            const Wide entry = convert<Wide>(a(i, j)) * factor;
            Wide image = convert<Wide>(conj_if(side == Side::left, values[j])) * factor *
                         convert<Wide>(v(i, j));
            if (const double part = kIsComplex<T> ? 0 : imaginary_parts[j] * factor; part != 0)
                image += (side == Side::left ? part : -part) *
                         convert<Wide>(v(i, part > 0 ? j + 1 : j - 1));
            sum += entry * convert<Wide>(job.column[j]) - image * weight(j);
            sizes += abs1(entry);
        }
        residual.at[0] += abs1(sum);
        norm.merge({sizes});
    }
    using Limits = std::numeric_limits<Real<T>>;
    const double size = team.all_merged(norm).size + Limits::min() * factor;
    return team.all_merged(residual).at[0] <=
           20 * static_cast<double>(v.rows) * Limits::epsilon() * size;
}

template <class Team, Scalar T>
GEMMLIB_TEAM bool has_small_residuals(Team& team, const CheckVectors<T>& job) {
    bool is_small = true;
    GEMMLIB_ROLLED
    for (int turn = 0; turn < 2; ++turn)
        is_small &= has_small_residual(team, job, static_cast<Side>(turn));
    return is_small;
}

template <class Team, Scalar T>
GEMMLIB_TEAM void run(Team& team, const CheckVectors<T>& job, Index /*which*/,
                      std::byte* /*scratch*/) {
    const bool is_small = has_small_residuals(team, job);
    if (team.threads.leads()) *job.result = is_small;
}

}  // namespace gemmlib::team
