#include "src/lapack/spectral/deflation.hpp"

#include <vector>

#include "src/ops/entries/reductions.hpp"

namespace gemmlib {
namespace {

class Deflation {
public:
    Deflation(Merge& merge, const MergeTables& tables, bool is_singular)
        : merge_(merge), tables_(tables), is_singular_(is_singular) {
        for (Index j = merge.whole.begin; j < merge.whole.end; ++j) {
            columns_.push_back({static_cast<int>(j), tables.values[j], tables.weights[j],
                                j < merge.seam, j >= merge.seam});
        }
    }

    void run(double epsilon) {
        const double size = normalize();
        // The row of the weights comes first, whatever else is zero.
        std::ranges::sort(columns_, {}, [&](const Column& column) {
            return std::pair{holds_weights(column) ? -1.0 : column.value, column.index};
        });
        if (size > 0) sift(2 * epsilon * size);
        publish();
    }

private:
    struct Column {
        int index;
        double value;
        double weight;
        bool is_above;
        bool is_below;
        bool is_kept = false;
        int pole = 0;
    };

    [[nodiscard]] bool holds_weights(const Column& column) const {
        return is_singular_ && column.index == merge_.seam - 1;
    }

    // Scales the problem so that its squares stay in range. Returns its size then.
    double normalize() {
        Squares squares;
        double largest = 0;
        for (const Column& column : columns_) {
            squares.add(column.weight);
            largest = std::max(largest, std::abs(column.value));
        }
        const double norm = squares.root();
        const double size = std::max(largest, is_singular_ ? norm : norm * norm);
        if (size == 0) return 0;
        merge_.exponent = std::ilogb(size) / 2 * 2;
        const int of_weights = is_singular_ ? merge_.exponent : merge_.exponent / 2;
        for (Column& column : columns_) {
            column.value = std::ldexp(column.value, -merge_.exponent);
            column.weight = std::ldexp(column.weight, -of_weights);
        }
        reach_ = is_singular_ ? 1 : std::ldexp(norm, -of_weights);
        return std::ldexp(size, -merge_.exponent);
    }

    // No step changes the matrix by more than the tolerance.
    void sift(double tolerance) {
        Column* last = nullptr;
        for (Column& column : columns_) {
            if (!holds_weights(column) && std::abs(column.weight) * reach_ <= tolerance) continue;
            if (last != nullptr && holds_weights(*last)) {
                if (column.value <= tolerance) {
                    rotate(*last, column);
                    continue;
                }
            } else if (last != nullptr) {
                const double norm = std::hypot(column.weight, last->weight);
                const double sine = last->weight / norm;
                const double gap = column.value - last->value;
                if (std::abs(gap * sine * column.weight / norm) <= tolerance) {
                    rotate(column, *last);
                    last->value += gap * sine * sine;
                    column.value -= gap * sine * sine;
                }
            }
            column.is_kept = true;
            last = &column;
        }
        if (is_singular_ && std::abs(columns_[0].weight) < tolerance)
            columns_[0].weight = tolerance;
    }

    void rotate(Column& kept, Column& dropped) {
        const double norm = std::hypot(kept.weight, dropped.weight);
        tables_.rotations[merge_.whole.begin + rotations_++] = {
            kept.index, dropped.index, kept.weight / norm, dropped.weight / norm,
            holds_weights(kept)};
        kept.weight = norm;
        kept.is_above = kept.is_above || dropped.is_above;
        kept.is_below = kept.is_below || dropped.is_below;
        dropped.is_kept = false;
    }

    void publish() {
        const Index begin = merge_.whole.begin;
        int kept = 0;
        for (Column& column : columns_) {
            if (!column.is_kept) continue;
            tables_.poles[begin + kept] = {column.value, column.weight};
            column.pole = kept++;
            merge_.above.end += column.is_above ? 1 : 0;
            merge_.below.begin += column.is_below ? 0 : 1;
        }
        merge_.below.end = kept;
        // Kept columns are grouped by where they have entries, which lets the products skip zeros.
        std::ranges::sort(columns_, {}, [](const Column& column) {
            const int group = !column.is_kept ? 3 : !column.is_below ? 0 : column.is_above ? 1 : 2;
            return std::pair{group, column.index};
        });
        for (Index j = begin; const Column& column : columns_) {
            tables_.values[j] = std::ldexp(column.value, merge_.exponent);
            tables_.slots[j++] = {static_cast<int>(begin),
                                  static_cast<int>(merge_.whole.size()),
                                  kept,
                                  rotations_,
                                  column.index,
                                  column.pole};
        }
    }

    Merge& merge_;
    const MergeTables& tables_;
    bool is_singular_;
    std::vector<Column> columns_;
    double reach_ = 0;  // how far a unit of weight moves the matrix
    int rotations_ = 0;
};

}  // namespace

void deflate(Merge& merge, const MergeTables& tables, bool is_singular, double epsilon) {
    Deflation(merge, tables, is_singular).run(epsilon);
}

}  // namespace gemmlib
