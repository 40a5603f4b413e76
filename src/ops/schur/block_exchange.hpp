// Exchanges two neighbouring blocks on the diagonal of a Schur form, by the method of Bai and
// Demmel (1993). With A11 X - X A22 = A12, the columns of [-X; I] span the second block's subspace.
#pragma once

#include <array>

#include "src/ops/schur/pair_block.hpp"

namespace gemmlib {

template <Scalar T>
class BlockExchange {
public:
    using Wide = WithReal<T, double>;
    static constexpr int kMost = kIsComplex<T> ? 2 : 4;

    struct Square {
        std::array<std::array<Wide, kMost>, kMost> at = {};

        constexpr Wide& operator()(int i, int j) { return at[i][j]; }
        constexpr Wide operator()(int i, int j) const { return at[i][j]; }
    };

    int order;
    bool is_stable = true;  // or else the blocks must stay

    // A is the two blocks, of which the first has this order.
    GEMMLIB_HOST_DEVICE BlockExchange(DeviceMatrix<T> a, int upper)
        : order(static_cast<int>(a.rows)) {
        const int lower = order - upper;
        double largest = std::numeric_limits<double>::min();
        for_each_entry([&](int i, int j) {
            form_(i, j) = convert<Wide>(a(i, j));
            q_(i, j) = i == j ? 1 : 0;
            largest = std::max(largest, abs1(form_(i, j) * 0.5));
        });
        const double unit = std::ldexp(1.0, std::ilogb(largest));
        for_each_entry([&](int i, int j) { form_(i, j) = form_(i, j) / unit; });

        Square basis = subspace(upper);
        for (int j = 0; j < lower; ++j) {
            for (int i = order - 1; i > j; --i) {
                const double norm = std::hypot(modulus(basis(i - 1, j)), modulus(basis(i, j)));
                if (norm == 0) continue;
                const Rotation g{basis(i - 1, j) / norm, basis(i, j) / norm};
                for (int col = j; col < lower; ++col)
                    g.rotate(basis(i - 1, col), basis(i, col), true);
                transform(g, i - 1);
            }
        }
        for_each_entry([&](int i, int j) {
            if (i < lower || j >= lower) return;
            is_stable &= abs1(std::exchange(form_(i, j), Wide(0))) <=
                         20 * std::numeric_limits<Real<T>>::epsilon() * (largest / unit);
        });
        if (lower == 2) standardize(0);
        if (upper == 2) standardize(lower);
        for_each_entry([&](int i, int j) { form_(i, j) = form_(i, j) * unit; });
        if (lower == 1) form_(0, 0) = convert<Wide>(a(upper, upper));
        if (upper == 1) form_(lower, lower) = convert<Wide>(a(0, 0));
    }

    // Of Q^H A Q. A pair keeps both of its other entries, or else only the upper one.
    [[nodiscard]] GEMMLIB_HOST_DEVICE T entry(int i, int j) const {
        const T rounded = convert<T>(form_(i, j));
        return j > i && convert<T>(form_(j, i)) != T(0) ? T(kept_from_zero(real(rounded)))
                                                        : rounded;
    }

    // x = x Q for a row, or x = Q^H x for a column.
    GEMMLIB_HOST_DEVICE void apply(T* x, Index stride, bool from_left) const {
        std::array<Wide, kMost> sums = {};
        for_each_entry([&](int i, int j) {
            sums[j] += convert<Wide>(x[i * stride]) * conj_if(from_left, q_(i, j));
        });
        for (int j = 0; j < kMost && j < order; ++j) x[j * stride] = convert<T>(sums[j]);
    }

    template <class Visit>
    constexpr void for_each_entry(Visit visit) const {
        for (int i = 0; i < kMost && i < order; ++i) {
            for (int j = 0; j < kMost && j < order; ++j) visit(i, j);
        }
    }

private:
    using Rotation = PlaneRotation<Wide>;

    GEMMLIB_HOST_DEVICE void transform(const Rotation& g, int first) {
        for (int p = 0; p < order; ++p) g.rotate(form_(first, p), form_(first + 1, p), true);
        for (int p = 0; p < order; ++p) {
            g.rotate(form_(p, first), form_(p, first + 1), false);
            g.rotate(q_(p, first), q_(p, first + 1), false);
        }
    }

    GEMMLIB_HOST_DEVICE void standardize(int first) {
        if (kIsComplex<T> || form_(first + 1, first) == Wide(0)) return;
        // The block may be subnormal beside the other.
        Square own;
        double largest = 0;
        const auto for_own = [](auto visit) {
            for (int e = 0; e < 4; ++e) visit(e / 2, e % 2);
        };
        for_own(
            [&](int i, int j) { largest = std::max(largest, abs1(form_(first + i, first + j))); });
        const double unit = std::ldexp(1.0, std::ilogb(largest));
        for_own([&](int i, int j) { own(i, j) = form_(first + i, first + j) / unit; });
        const PairBlock<Wide> block(own, 0);
        transform(block, first);
        block.store(own, 0);
        for_own([&](int i, int j) { form_(first + i, first + j) = own(i, j) * unit; });
    }

    // By Gaussian elimination with complete pivoting. Unknown i + upper j is X(i, j).
    [[nodiscard]] GEMMLIB_HOST_DEVICE Square subspace(int upper) const {
        const int count = upper * (order - upper);
        Square system;
        std::array<Wide, kMost> sides = {};
        double least = std::numeric_limits<double>::min() / std::numeric_limits<double>::epsilon();
        for (int e = 0; e < count; ++e) {
            const int i = e % upper;
            const int j = upper + e / upper;
            sides[e] = form_(i, j);
            for (int p = 0; p < upper; ++p) system(e, e - i + p) += form_(i, p);
            for (int p = upper; p < order; ++p) system(e, i + upper * (p - upper)) -= form_(p, j);
            for (int u = 0; u < count; ++u)
                least =
                    std::max(least, std::numeric_limits<double>::epsilon() * abs1(system(e, u)));
        }
        std::array<int, kMost> unknowns = {};
        for (int e = 0; e < count; ++e) unknowns[e] = e;
        for (int k = 0; k < count; ++k) {
            int row = k;
            int place = k;
            for (int e = k; e < count; ++e) {
                for (int u = k; u < count; ++u) {
                    if (abs1(system(e, unknowns[u])) > abs1(system(row, unknowns[place]))) {
                        row = e;
                        place = u;
                    }
                }
            }
            std::swap(system.at[k], system.at[row]);
            std::swap(sides[k], sides[row]);
            std::swap(unknowns[k], unknowns[place]);
            Wide& pivot = system(k, unknowns[k]);
            if (abs1(pivot) < least) pivot = least;
            for (int e = k + 1; e < count; ++e) {
                const Wide multiplier = system(e, unknowns[k]) / pivot;
                for (int u = 0; u < count; ++u) system(e, u) -= multiplier * system(k, u);
                sides[e] -= multiplier * sides[k];
            }
        }
        Square basis;
        for (int k = count - 1; k >= 0; --k) {
            for (int u = k + 1; u < count; ++u) sides[k] -= system(k, unknowns[u]) * sides[u];
            sides[k] = sides[k] / system(k, unknowns[k]);
            basis(unknowns[k] % upper, unknowns[k] / upper) = -sides[k];
        }
        for (int j = 0; j < kMost / 2 && upper + j < order; ++j) basis(upper + j, j) = 1;
        return basis;
    }

    Square form_;
    Square q_;
};

}  // namespace gemmlib
