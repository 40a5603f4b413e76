// Cuppen's method for eigenvalues, and Gu and Eisenstat's for singular values. The tree is
// balanced, and each kernel serves a whole level of all the members.
#include "src/batched/batched.hpp"
#include "src/core/settings.hpp"
#include "src/lapack/spectral/condensed.hpp"
#include "src/lapack/spectral/steps.hpp"

namespace gemmlib {
namespace {

using batched::owned_batch;
using batched::OwnedBatch;

// From here on a half's product is worth a call of its own.
constexpr Index kLargeHalf = 400;

Level tables_of(const Condensed& matrix, WorkspaceLayout& layout) {
    const Index n = matrix.columns();
    return {matrix,
            Partition::into_leaves(matrix.order),
            layout.take<double>(n),
            layout.take<MergedColumn>(n),
            layout.take<WeightedColumn>(n),
            layout.take<MergeSummary>(n),
            layout.take<WeightRotation>(n),
            layout.take<Pole>(n),
            layout.take<Root>(n),
            layout.take<double>(n),
            layout.take<double>(n)};
}

Index bytes_of_tables(const Condensed& matrix) {
    WorkspaceLayout layout;
    tables_of(matrix, layout);
    return layout.used();
}

template <std::floating_point R>
class DivideAndConquer {
public:
    DivideAndConquer(Queue& queue, const DeviceGroup& group, const Condensed& matrix)
        : queue_(queue),
          group_(group),
          memory_(queue, bytes_of_tables(matrix)),
          layout_(memory_),
          level_(tables_of(matrix, layout_)) {}

    CondensedVectors<R> run(bool wants_left, R* values, magma_int_t* info) {
        const Condensed& matrix = level_.matrix;
        CondensedVectors<R> all{owned_batch<int>(queue_, 1, matrix.order, matrix.count),
                                room_for(level_.halves),
                                wants_left ? room_for(level_.halves) : nullptr};
        {
            const TraceScope stage("leaves", queue_);
            run(SolveLeaves<R>{{},
                               matrix,
                               level_.halves,
                               level_.values,
                               all.right->side_by_side(),
                               wants_left ? all.left->side_by_side() : DeviceMatrix<R>{},
                               info});
        }
        const TraceScope stage("merges", queue_);
        for (; level_.halves.parts > 1; level_.halves = level_.halves.merged()) {
            run_sums<SortColumns<R, 1>, SortColumns<R, 32>>(level_, all.right->side_by_side());
            run(Deflate{{}, level_, std::numeric_limits<R>::epsilon()});
            run_sums<FindRoots<1>, FindRoots<32>>(level_);
            run_sums<FindExactWeights<1>, FindExactWeights<32>>(level_);
            all.right = merged(Side::right, *all.right);
            if (wants_left) all.left = merged(Side::left, *all.left);
        }
        run_sums<SortValues<R, 1>, SortValues<R, 32>>(matrix, level_.values, values,
                                                      all.columns->view().first);
        return all;
    }

private:
    [[nodiscard]] OwnedBatch<R> room_for(Partition parts) const {
        return owned_batch<R>(queue_, parts.largest(), level_.matrix.order, level_.matrix.count);
    }

    [[nodiscard]] OwnedBatch<R> merged(Side side, const batched::WorkBatch<R>& vectors) const {
        OwnedBatch<R> result = room_for(level_.halves.merged());
        const OwnedBatch<R> mixer = room_for(level_.halves.merged());
        run_sums<MeasureMixer<1>, MeasureMixer<32>>(level_, side);
        run(WriteMixer<R>{{}, level_, side, mixer->side_by_side()});
        run(RotateMixer<R>{{}, level_, side, mixer->side_by_side()});
        const MergeProduct<R> all{vectors.side_by_side(), mixer->side_by_side(),
                                  result->side_by_side()};
        if (level_.halves.largest() < settings().block_size.value_or(kLargeHalf)) {
            multiply_small_halves(all);
        } else {
            for (int half = 0; half < level_.halves.parts; ++half)
                multiply_large_half(all.of_half(level_.halves, half));
        }
        return result;
    }

    void multiply_small_halves(const MergeProduct<R>& all) const {
        const Index count = level_.matrix.count * level_.halves.parts;
        const Workspace lists(queue_, bytes_of<R*>(count, 3) + bytes_of<magma_int_t>(count, 2));
        R** const pointers = lists.as<R*>();
        auto* const sizes = reinterpret_cast<magma_int_t*>(pointers + 3 * count);
        run(ListMergeProducts<R>{{}, all, level_.halves, count, pointers, sizes});
        const Sizes half{all.vectors.rows, sizes};
        const Sizes whole{all.merged.rows, sizes + count};
        const Batch<R> vectors{pointers, nullptr, 0, half, half, {all.vectors.ld}};
        const Batch<R> mixer{pointers + count, nullptr, 0, whole, half, {all.mixer.ld}};
        const Batch<R> merged{pointers + 2 * count, nullptr, 0, half, whole, {all.merged.ld}};
        batched::gemm<R>(
            queue_,
            {1, vectors, {mixer, Op::transpose}, 0, merged, {.most = count, .is_one_class = true}});
    }

    // Given that of the first member.
    void multiply_large_half(const MergeProduct<R>& p) const {
        const Operand<R> mixer{p.mixer, Op::transpose};
        if (level_.matrix.count == 1)
            return split_across_devices(
                queue_, group_, p.merged.cols, [&](PeerCopies& copies, Range cols) {
                    unitary_product<R>(copies.queue, copies.read(p.vectors),
                                       copies.read(mixer.block({0, mixer.rows()}, cols)),
                                       copies.change(p.merged.col_block(cols)));
                });
        const auto in_each = [&](DeviceMatrix<R> a) {
            return Batch<R>{nullptr,  a.data,   a.ld * level_.matrix.order,
                            {a.rows}, {a.cols}, {a.ld}};
        };
        batched::gemm<R>(queue_, {1,
                                  in_each(p.vectors),
                                  {in_each(p.mixer), Op::transpose},
                                  0,
                                  in_each(p.merged),
                                  {level_.matrix.count}});
    }

    template <class Op>
    void run(const Op& op) const {
        apply_spectral<R>(queue_, op);
    }
    template <class Alone, class Shared>
    void run_sums(const auto&... arguments) const {
        apply_to_sums<R, Alone, Shared>(queue_, 2 * level_.halves.largest(), arguments...);
    }

    Queue& queue_;
    const DeviceGroup& group_;
    Workspace memory_;
    WorkspaceLayout layout_;
    Level level_;
};

}  // namespace

template <std::floating_point R>
CondensedVectors<R> divide_and_conquer(Queue& queue, const DeviceGroup& group,
                                       const Condensed& matrix, bool wants_left, R* values,
                                       magma_int_t* info) {
    return DivideAndConquer<R>(queue, group, matrix).run(wants_left, values, info);
}

template CondensedVectors<float> divide_and_conquer(Queue&, const DeviceGroup&, const Condensed&,
                                                    bool, float*, magma_int_t*);
template CondensedVectors<double> divide_and_conquer(Queue&, const DeviceGroup&, const Condensed&,
                                                     bool, double*, magma_int_t*);

}  // namespace gemmlib
