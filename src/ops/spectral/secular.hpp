// The secular equation of divide and conquer: 1 + sum of weight^2 / (pole - x) = 0. For singular
// values the poles and x are squared. It is solved in FP64 for every precision.
#pragma once

#include <algorithm>

#include "src/core/reciprocal.hpp"
#include "src/ops/entries/lanes.hpp"

namespace gemmlib {

struct alignas(16) Pole {
    double at;
    double weight;
};

// Held as its offset from the nearer pole, so that its distance from every pole is known to full
// relative accuracy.
struct Root {
    double offset;
    int origin;
};

// The poles rise strictly, no weight is zero, and the largest of them all is near 1. Root j lies
// after pole j, and before any next one.
struct Secular {
    const Pole* poles;
    int count;
    bool is_squared;

    // From pole j to pole i.
    [[nodiscard]] constexpr double gap(int i, int j) const {
        const double difference = poles[i].at - poles[j].at;
        return is_squared ? difference * (poles[i].at + poles[j].at) : difference;
    }
    [[nodiscard]] constexpr double distance(int i, Root root) const {
        return gap(i, root.origin) - root.offset;
    }
    [[nodiscard]] GEMMLIB_HOST_DEVICE double value(Root root) const {
        const double origin = poles[root.origin].at;
        return is_squared ? std::sqrt(origin * origin + root.offset) : origin + root.offset;
    }

    // The weight for which the computed roots are exact (Gu and Eisenstat, 1995). Vectors that are
    // made from it are orthogonal however close the roots are.
    template <class Lanes = OneLane>
    [[nodiscard]] GEMMLIB_HOST_DEVICE double exact_weight(int i, const Root* roots,
                                                          Lanes lanes = {}) const {
        LaneProduct square;
        for (int j = lanes.rank(); j < count; j += lanes.kSize)
            square.product *= distance(i, roots[j]) * quick_reciprocal(j == i ? -1 : gap(i, j));
        return std::copysign(std::sqrt(lanes.merged(square).product), poles[i].weight);
    }

    template <class Lanes = OneLane>
    [[nodiscard]] GEMMLIB_HOST_DEVICE Root root(int j, Lanes lanes = {}) const {
        if (j == count - 1) {
            Sums<double, 1> bound;
            for (int i = lanes.rank(); i < count; i += lanes.kSize)
                bound.at[0] += square_of_weight(i);
            return search(j, 1, 2 * lanes.merged(bound).at[0], lanes);
        }
        const double width = gap(j + 1, j);
        const bool is_nearer_to_j =
            sums_at({width / 2, j}, lanes).value >= square_of_weight(j) * 2 / width;
        return search(is_nearer_to_j ? j : j + 1, is_nearer_to_j ? 1 : -1, width, lanes);
    }

private:
    // Sums of the 1 and the terms of all the poles but the origin.
    struct Terms {
        double value;
        double size;
        double slope_before = 0;
        double slope_after = 0;

        constexpr void merge(const Terms& other) {
            value += other.value;
            size += other.size;
            slope_before += other.slope_before;
            slope_after += other.slope_after;
        }
    };

    [[nodiscard]] constexpr double square_of_weight(int i) const {
        return poles[i].weight * poles[i].weight;
    }

    template <class Lanes>
    [[nodiscard]] GEMMLIB_HOST_DEVICE Terms sums_at(Root x, Lanes lanes) const {
        const double one = lanes.rank() == 0 ? 1 : 0;
        Terms sums{one, one};
        // The far terms are the small ones, so they go first on each side.
#ifdef __CUDA_ARCH__
#pragma unroll 4
#endif
        for (int turn = lanes.rank(); turn < count - 1; turn += lanes.kSize) {
            const bool is_before = turn < x.origin;
            const int i = is_before ? turn : count - 1 - (turn - x.origin);
            const double ratio = poles[i].weight * quick_reciprocal(distance(i, x));
            const double term = ratio * poles[i].weight;
            sums.merge({term, std::abs(term), is_before ? ratio * ratio : 0,
                        is_before ? 0 : ratio * ratio});
        }
        return lanes.merged(sums);
    }

    // The t in (0, width) at which constant - near / t + far / (width - t) is zero.
    GEMMLIB_HOST_DEVICE static double root_of_model(double constant, double near, double far,
                                                    double width) {
        const double linear = constant * width + near + far;
        const double root = std::sqrt(std::abs(linear * linear - 4 * constant * near * width));
        return linear > 0 ? 2 * near * width / (linear + root) : (linear - root) / (2 * constant);
    }

    // The root is origin + side t, for a t up to width / 2. Each round fits two poles to the value
    // and slope. The poles behind the origin count with it (Li's middle way) or with the far pole
    // (his fixed weight), and change sides when progress is slow. Bisection backs both up.
    template <class Lanes>
    [[nodiscard]] GEMMLIB_HOST_DEVICE Root search(int origin, double side, double width,
                                                  Lanes lanes) const {
        constexpr double kEpsilon = std::numeric_limits<double>::epsilon();
        constexpr int kPatience = 24;
        constexpr int kMostRounds = kPatience + 2 * 80;
        const double square = square_of_weight(origin);
        const double noise = kEpsilon * (2 + std::sqrt(static_cast<double>(count)) / 2);
        double low = 0;
        double high = width / 2;
        double t = high;
        double last_miss = std::numeric_limits<double>::infinity();
        bool fixes_weight = false;
        for (int round = 0; round < kMostRounds && high - low > kEpsilon * high; ++round) {
            const Terms sums = sums_at({side * t, origin}, lanes);
            const double miss = side * sums.value - square / t;
            (miss > 0 ? high : low) = t;
            if (std::abs(miss) > last_miss / 10) fixes_weight = !fixes_weight;
            last_miss = std::abs(miss);

            const double behind = side > 0 ? sums.slope_before : sums.slope_after;
            const double ahead = side > 0 ? sums.slope_after : sums.slope_before;
            const double near_slope = fixes_weight ? 0 : behind;
            const double far_slope = fixes_weight ? ahead + behind : ahead;
            const double rest = width - t;
            const double next =
                root_of_model(side * sums.value + near_slope * t - far_slope * rest,
                              square + near_slope * t * t, far_slope * rest * rest, width);
            const bool is_inside = low < next && next < high;
            if (last_miss <= noise * (sums.size + square / t))
                return {side * (is_inside && !fixes_weight ? next : t), origin};
            const bool bisects = !is_inside || (round >= kPatience && round % 2 == 1);
            t = !bisects   ? next
                : low == 0 ? high / 256
                           : low + (high - low) / (1 + std::sqrt(high / low));
        }
        return {side * t, origin};
    }
};

}  // namespace gemmlib
