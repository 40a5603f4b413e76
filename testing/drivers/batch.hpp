// The operands of a batched routine's case.
#pragma once

#include "testing/drivers/driver.hpp"

namespace gemmlib::test {

// Each member's m, n and k: the bench's, or for a vbatched routine any up to those. If the bench's
// m and n are equal, each member's are too.
class MemberSizes {
public:
    MemberSizes(Bench& bench, bool varies)
        : count(bench.batch), most(bench.size), sizes_(count, 3) {
        const Dense<double> draws = generate<double>(Kind::positive, count, 3, bench.seed + 9);
        for_each_index(count, 3, [&](Index b, Index d) {
            const Index largest = std::array{most.m, most.n, most.k}[d];
            const Index least = std::min(bench.least_size, largest);
            const double draw = draws(b, d == 1 && most.m == most.n ? 0 : d);
            sizes_(b, d) = static_cast<magma_int_t>(
                varies ? least + static_cast<Index>(draw * static_cast<double>(largest - least + 1))
                       : largest);
        });
        for (int d = 0; varies && d < 3; ++d)
            on_device[d] =
                bench.input(Memory::device, Dense<magma_int_t>(sizes_.col_block({d, d + 1}))).data;
    }
    MemberSizes(const MemberSizes&) = delete;

    [[nodiscard]] GemmShape operator[](Index b) const {
        return {sizes_(b, 0), sizes_(b, 1), sizes_(b, 2)};
    }

    template <class Flops>
    [[nodiscard]] double total(Flops flops) const {
        double sum = 0;
        for (Index b = 0; b < count; ++b) sum += flops((*this)[b]);
        return sum;
    }

    Index count;
    GemmShape most;
    std::array<magma_int_t*, 3> on_device = {};

private:
    Dense<magma_int_t> sizes_;
};

using SharedSizes = std::shared_ptr<const MemberSizes>;

inline SharedSizes member_sizes(Bench& bench, bool varies = false) {
    return std::make_shared<const MemberSizes>(bench, varies);
}

using ShapeOf = std::function<std::array<Index, 2>(GemmShape)>;

// Members side by side, each in a place with room for the largest. One that is narrow enough takes
// every other column, so that leading dimensions differ too.
template <class T>
class HeldBatch {
public:
    using Change = std::function<void(Index member, HostMatrix<T>)>;

    // Random members, then change()d.
    HeldBatch(Bench& bench, bool is_output, SharedSizes sizes, ShapeOf shape_of,
              const Change& change = {})
        : sizes_(std::move(sizes)), shape_of_(std::move(shape_of)), most_(shape_of_(sizes_->most)) {
        const Index count = sizes_->count;
        if constexpr (Scalar<T>) {
            before_ = shared(generate<T>(Kind::uniform, most_[0], most_[1] * count, bench.seed++));
        } else {
            before_ = shared(Dense<T>(most_[0], most_[1] * count));
        }
        const Index changed = change ? count : 0;
#pragma omp parallel for if (count >= 8 && before_->rows * before_->cols > 1'000'000)
        for (Index b = 0; b < changed; ++b) change(b, in(*before_, b));
        held_ = is_output ? bench.output(Memory::device, *before_)
                          : bench.input(Memory::device, *before_);
        first = held_.data;
        ld = held_.ld;
        stride = std::max<Index>(ld * most_[1], 1);
        pointers = bench
                       .input(Memory::device,
                              Dense<T*>(count, 1,
                                        [&](Index b, Index) { return first + b * ld * most_[1]; }))
                       .data;
        if (sizes_->on_device[0] == nullptr) return;
        lds = bench
                  .input(Memory::device,
                         Dense<magma_int_t>(count, 1,
                                            [&](Index b, Index) {
                                                return static_cast<magma_int_t>(ld * spread(b));
                                            }))
                  .data;
    }

    [[nodiscard]] HostMatrix<T> in(const Dense<T>& all, Index b) const {
        const auto [rows, cols] = shape_of_((*sizes_)[b]);
        return {all.data + b * all.rows * most_[1], rows, cols, all.ld * spread(b)};
    }
    [[nodiscard]] Dense<T> copy_in(const Dense<T>& all, Index b) const {
        return Dense<T>(in(all, b).as_const());
    }
    [[nodiscard]] Dense<T> given(Index b) const { return copy_in(*before_, b); }
    [[nodiscard]] Dense<T> all_given() const { return *before_; }
    [[nodiscard]] Dense<T> values() const { return held_.values(); }

    // Infinite if anything between the members has changed.
    [[nodiscard]] double outside_error(const Dense<T>& all) const {
        if (lds == nullptr) return 0;
        const Dense<T> restored(all);
        for (Index b = 0; b < sizes_->count; ++b) {
            const HostMatrix<T> member = in(restored, b);
            const HostMatrix<T> original = in(*before_, b);
            for (Index j = 0; j < member.cols && member.rows > 0; ++j)
                std::copy_n(&original(0, j), member.rows, &member(0, j));
        }
        return difference(restored, *before_);
    }

    T** pointers = nullptr;
    T* first = nullptr;
    Index ld = 0;
    Index stride = 0;
    magma_int_t* lds = nullptr;

private:
    [[nodiscard]] Index spread(Index b) const {
        return 2 * shape_of_((*sizes_)[b])[1] <= most_[1] ? 2 : 1;
    }

    SharedSizes sizes_;
    ShapeOf shape_of_;
    std::array<Index, 2> most_;
    Shared<T> before_;
    Held<T> held_ = {};
};

inline std::array<Index, 2> m_by_n(GemmShape size) {
    return {size.m, size.n};
}
inline std::array<Index, 2> n_by_n(GemmShape size) {
    return {size.n, size.n};
}
inline std::array<Index, 2> one_a_step(GemmShape size) {
    return {std::min(size.m, size.n), 1};
}

inline SharedSizes square_sizes(Bench& bench) {
    bench.size.m = bench.size.n;
    return member_sizes(bench);
}

inline ShapeOf stored_shape(Op op, Index GemmShape::* rows, Index GemmShape::* cols) {
    return [=](GemmShape size) {
        return op == Op::none ? std::array{size.*rows, size.*cols}
                              : std::array{size.*cols, size.*rows};
    };
}

// Returns the status of a routine that has none.
template <class Routine, class... Arguments>
magma_int_t status_of(Routine routine, Arguments... arguments) {
    routine(arguments...);
    return 0;
}

// The worst of error(member): of all, or with sampled coverage of about 200 that include the last.
// The bench's NaN member is left out.
class EachMember {
public:
    explicit EachMember(const Bench& bench)
        : count_(bench.batch),
          step_(bench.coverage == Coverage::whole ? 1 : 1 + count_ / bench.sampled_members),
          skipped_(bench.nan_member) {}

    double operator()(magma_int_t status, const std::function<double(Index)>& error) const {
        double worst = status == 0 ? 0 : kWrong;
        for (Index b = count_ - 1; b >= 0; b -= step_)
            worst = b == skipped_ ? worst : worse(worst, error(b));
        return worst;
    }

private:
    Index count_;
    Index step_;
    std::optional<Index> skipped_;
};

template <Scalar T>
void fill_with_nan(HostMatrix<T> a, DiagonalBand kept = DiagonalBand::none()) {
    for (Index j = 0; j < a.cols; ++j) {
        for (Index i = 0; i < a.rows; ++i) a(i, j) = kept.contains(i, j) ? a(i, j) : kNaN<T>;
    }
}

const Drivers& batched_drivers();

void add_batched_blas(Drivers& all);
void add_batched_auxiliary(Drivers& all);
void add_batched_lapack(Drivers& all);
void add_batched_from_factors(Drivers& all);
void add_batched_q(Drivers& all);
void add_batched_spectral(Drivers& all);
void add_batched_schur(Drivers& all);
void add_batched_rank(Drivers& all);
void add_band(Drivers& all);

}  // namespace gemmlib::test
