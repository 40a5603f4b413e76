// One-sided Jacobi: rotates pairs of columns until all are orthogonal. Their norms are then the
// singular values.
#pragma once

#include "kernels/common/team/team.hpp"
#include "src/core/float_bits.hpp"
#include "src/core/unroll.hpp"
#include "src/ops/batched/batch_work.hpp"
#include "src/ops/factor/reflector.hpp"

namespace gemmlib::team {

template <class Team, Scalar T>
class Jacobi {
public:
    GEMMLIB_TEAM Jacobi(Team& team, const BatchSpectrum<T>& job, Index member, std::byte* scratch)
        : team_(team),
          job_(job),
          member_(member),
          a_(strided(job.a[member])),
          is_wide_(a_.rows < a_.cols),
          rows_(static_cast<int>(job.longer())),
          cols_(static_cast<int>(job.shorter())),
          height_(static_cast<int>(job.height())),
          pitch_(job.pitch()),
          work_(Strided<T>::aligned(reinterpret_cast<T*>(scratch))),
          places_(reinterpret_cast<int*>(work_ + pitch_ * cols_)),
          values_(reinterpret_cast<double*>(work_ + pitch_ * cols_) + cols_) {}

    GEMMLIB_TEAM void run() {
        const bool is_finite = load();
        bool has_converged = false;
        for (int sweep = 0; is_finite && sweep < kMostSweeps && !has_converged; ++sweep)
            has_converged = !rotate_all();
        if (team_.threads.leads()) job_.info[member_] = has_converged ? 0 : 1;
        if (!is_finite) {
            for (const Index j : team_.threads.share({0, cols_}))
                job_.values[member_](j, 0) = std::numeric_limits<R>::quiet_NaN();
            return;
        }
        normalize();
        if (job_.u.exists()) complete_basis();
        write_in_order();
    }

private:
    using R = Real<T>;
    using Wide = WithReal<T, double>;
    static constexpr int kMostSweeps = 60;
    static constexpr double kRoundoff = std::numeric_limits<R>::epsilon() / 2;
    // A column with no greater norm counts as zero. The largest entry of A is about 1.
    static constexpr double kNegligible = kRoundoff * kRoundoff;

    [[nodiscard]] GEMMLIB_TEAM T* column(Index j) const { return work_ + j * pitch_; }

    // A, or the adjoint of a wide one.
    [[nodiscard]] GEMMLIB_TEAM T given(Index i, Index j) const {
        return is_wide_ ? conj(a_.get(j, i)) : a_.get(i, j);
    }

    // Every lane of a warp must take part in a merge, so groups with no column visit the last
    // again.
    template <class Visit>
    GEMMLIB_TEAM void for_each_column(Visit visit) const {
        for (const Index j : team_.warps.share({0, round_up<Index>(cols_, team_.warps.size)}))
            visit(std::min<Index>(j, cols_ - 1), j < cols_);
        team_.sync();
    }

    GEMMLIB_TEAM bool load() {
        Largest largest;
        for_each_column([&](Index j, bool is_mine) {
            for (const Index i : team_.lanes.share({0, is_mine ? height_ : 0})) {
                const T entry = column(j)[i] = i < rows_ ? given(i, j) : T(i - rows_ == j ? 1 : 0);
                if (i < rows_) largest.merge({abs1(entry * R(0.5))});
            }
        });
        const double size = team_.all_merged(largest).size;
        if (!std::isfinite(size)) return false;
        scale_ = scale_to_one(static_cast<R>(size));
        for_each_column([&](Index j, bool is_mine) {
            for (const Index i : team_.lanes.share({0, is_mine ? rows_ : 0}))
                column(j)[i] = column(j)[i] * scale_;
        });
        return true;
    }

    // One sweep, as the rounds of a tournament. Returns whether it rotated any pair.
    GEMMLIB_TEAM bool rotate_all() {
        const int rounds = (cols_ - 1) | 1;
        const double tolerance = kRoundoff * (4 + std::sqrt(static_cast<double>(rows_)) / 2);
        const auto groups = static_cast<int>(team_.warps.size);
        Sums<int, 1> rotations;
        for (int round = 0; round < rounds; ++round) {
            for (int first = 0; first <= rounds / 2; first += groups) {
                const int pair = first + static_cast<int>(team_.warps.rank);
                const int p = round + pair - (round + pair < rounds ? 0 : rounds);
                const int q = pair == 0 ? rounds : round - pair + (round < pair ? rounds : 0);
                const bool exists = pair <= rounds / 2 && q < cols_;
                rotations.at[0] |=
                    rotate(exists ? p : 0, exists ? q : 0, exists ? rows_ : 0, tolerance) ? 1 : 0;
            }
            team_.sync();
        }
        return team_.all_merged(rotations).at[0] != 0;
    }

    // A GPU has it several times sooner than a root and a quotient.
    GEMMLIB_TEAM static double one_over_root(double x) {
#ifdef __CUDA_ARCH__
        return rsqrt(x);
#else
        return 1 / std::sqrt(x);
#endif
    }

    GEMMLIB_TEAM bool rotate(int p, int q, int rows, double tolerance) const {
        T* const x = column(p);
        T* const y = column(q);
        const auto lane = static_cast<int>(team_.lanes.rank);
        const auto lanes = static_cast<int>(team_.lanes.size);
        // A lane's first entries stay in its registers.
        constexpr int kKept = sizeof(T) < 16 ? 4 : 2;
        std::array<std::array<T, 2>, kKept> kept;
        Sums<R, kIsComplex<T> ? 4 : 3> sums;
        const auto measure = [&](std::array<T, 2> pair) {
            const T product = conj(pair[0]) * pair[1];
            sums.at[0] += squared_modulus(pair[0]);
            sums.at[1] += squared_modulus(pair[1]);
            sums.at[2] += real(product);
            if constexpr (kIsComplex<T>) sums.at[3] += imag(product);
        };
        GEMMLIB_UNROLL
        for (int turn = 0; turn < kKept; ++turn) {
            const int i = lane + turn * lanes;
            kept[turn] = {i < rows ? x[i] : T(0), i < rows ? y[i] : T(0)};
            measure(kept[turn]);
        }
        const int others = lane + kKept * lanes;
        for (int i = others; i < rows; i += lanes) measure({x[i], y[i]});
        sums = team_.merged_in_warp(sums);
        const double xx = sums.at[0];
        const double yy = sums.at[1];
        const auto xy = make_scalar<Wide>(sums.at[2], sums.at.back());
        if (std::min(xx, yy) <= kNegligible * kNegligible ||
            squared_modulus(xy) <= tolerance * tolerance * xx * yy)
            return false;

        // The smaller of the two angles that make them orthogonal, from the cosine of its double.
        const double gap = (yy - xx) / 2;
        const double over_radius = one_over_root(gap * gap + squared_modulus(xy));
        const double square = 0.5 + 0.5 * std::abs(gap) * over_radius;
        const double secant = one_over_root(square);
        const auto cosine = static_cast<R>(square * secant);
        const T sine = convert<T>(xy * (std::copysign(0.5 * over_radius, gap) * secant));
        const auto mix = [&](int i, std::array<T, 2> pair) {
            x[i] = pair[0] * cosine - conj(sine) * pair[1];
            y[i] = pair[1] * cosine + sine * pair[0];
        };
        GEMMLIB_UNROLL
        for (int turn = 0; turn < kKept; ++turn) {
            if (lane + turn * lanes < rows) mix(lane + turn * lanes, kept[turn]);
        }
        for (int i = others; i < rows; i += lanes) mix(i, {x[i], y[i]});
        for (int i = rows + lane; i < height_; i += lanes) mix(i, {x[i], y[i]});
        return true;
    }

    // The right vectors' norms carry the same drift from rounded rotations, so dividing by them
    // removes it from the values.
    GEMMLIB_TEAM void normalize() const {
        for_each_column([&](Index j, bool is_mine) {
            Sums<double, 2> squares;
            for (const Index i : team_.lanes.share({0, is_mine ? height_ : 0})) {
                const double square = squared_modulus(convert<Wide>(column(j)[i]));
                squares.merge({{i < rows_ ? square : 0, i < rows_ ? 0 : square}});
            }
            squares = team_.merged_in_warp(squares);
            const double norm = std::sqrt(squares.at[0]);
            const double drift = height_ > rows_ ? std::sqrt(squares.at[1]) : 1;
            for (const Index i : team_.lanes.share({0, is_mine ? height_ : 0}))
                column(j)[i] =
                    column(j)[i] / static_cast<R>(i < rows_ ? std::max(norm, +kNegligible) : drift);
            if (is_mine && team_.lanes.leads()) values_[j] = norm / drift;
        });
    }

    // Each zero column becomes what the others leave of the unit vector that they cover least.
    GEMMLIB_TEAM void complete_basis() const {
        const auto is_zero = [&](Index j) { return values_[j] <= 2 * kNegligible; };
        for (Index j = 0; j < cols_; ++j) {
            if (!is_zero(j)) continue;
            const auto is_known = [&](Index k) { return k < j || !is_zero(k); };
            const auto dot_with = [&](Index k) {
                Sums<T, 1> dot;
                for (const Index i : team_.threads.share({0, rows_}))
                    dot.at[0] += conj(column(k)[i]) * column(j)[i];
                return team_.all_merged(dot).at[0];
            };
            Best least_covered;
            for (const Index i : team_.threads.share({0, rows_})) {
                double covered = 0;
                for (Index k = 0; k < cols_; ++k)
                    covered += is_known(k) ? squared_modulus(column(k)[i]) : 0;
                least_covered.merge({-covered, i});
            }
            const Index unit = team_.all_merged(least_covered).index;
            for (const Index i : team_.threads.share({0, rows_}))
                column(j)[i] = T(i == unit ? 1 : 0);
            for (Index turn = 0; turn < 2 * Index{cols_}; ++turn) {
                const Index k = turn % cols_;
                if (!is_known(k)) continue;
                const T dot = dot_with(k);
                for (const Index i : team_.threads.share({0, rows_}))
                    column(j)[i] -= column(k)[i] * dot;
            }
            const R norm = std::sqrt(real(dot_with(j)));
            for (const Index i : team_.threads.share({0, rows_}))
                column(j)[i] = column(j)[i] / norm;
        }
    }

    GEMMLIB_TEAM void write_in_order() const {
        for (const Index j : team_.threads.share({0, cols_})) {
            int place = 0;
            for (Index k = 0; k < cols_; ++k)
                place += values_[k] > values_[j] || (values_[k] == values_[j] && k < j) ? 1 : 0;
            places_[j] = place;
            job_.values[member_](place, 0) = static_cast<R>(values_[j] / scale_);
        }
        team_.sync();
        if (!job_.u.exists()) return;
        const Strided<T> u = strided(job_.u[member_]);
        const Strided<T> v = strided(job_.vt[member_]).transposed();
        for_each_column([&](Index j, bool is_mine) {
            for (const Index i : team_.lanes.share({0, is_mine ? height_ : 0})) {
                const bool is_of_u = (i < rows_) != is_wide_;
                (is_of_u ? u : v)
                    .set(i < rows_ ? i : i - rows_, places_[j], conj_if(!is_of_u, column(j)[i]));
            }
        });
    }

    Team& team_;
    const BatchSpectrum<T>& job_;
    Index member_;
    Strided<const T> a_;
    bool is_wide_;
    int rows_;
    int cols_;
    int height_;
    Index pitch_;
    T* work_;
    int* places_;
    double* values_;  // last, since its loads may be widened past its end
    R scale_ = 1;
};

}  // namespace gemmlib::team
