// A job of a batched GEMM is one tile of one member.
#pragma once

#include "kernels/common/batch_grid.cuh"
#include "kernels/common/gemm/tiling.cuh"
#include "src/ops/gemm/gemm.hpp"

namespace gemmlib {

template <class T>
struct MemberTile {
    GemmOperand<T> a;
    GemmOperand<T> b;
    DeviceMatrix<T> c;
    Index depth;
    Index row;
    Index col;
};

template <class T, int kM, int kN>
struct BatchJobs : BatchGemm<T> {
    unsigned down;
    unsigned tiles;  // of the largest member
    bool is_uniform;

    explicit BatchJobs(const BatchGemm<T>& p)
        : BatchGemm<T>(p),
          down(ceil_div(p.c.rows.most, kM)),
          tiles(down * ceil_div(p.c.cols.most, kN)),
          is_uniform(has_one_size(p.a.stored) && has_one_size(p.b.stored) && has_one_size(p.c)) {}

    [[nodiscard]] __device__ Index count() const { return this->members.count() * tiles; }

    [[nodiscard]] Index blocks(const Queue& queue, Index jobs_each = 1) const {
        return batch_blocks(queue, this->members, ceil_div(this->members.most * tiles, jobs_each));
    }

    // Calls work(the MemberTile), unless the job has nothing to write.
    template <class Work>
    __device__ void run(Index job, Work work) const {
        const Index slot = job / tiles;
        const auto tile = static_cast<unsigned>(job - slot * tiles);
        const Index member = this->members[slot];
        const Index row = Index{tile % down} * kM;
        const Index col = Index{tile / down} * kN;
        if (TilePart(this->part, row, col).misses(kM, kN)) return;
        if (!is_uniform && ((row >= this->c.rows[member]) | (col >= this->c.cols[member]))) return;

        // A short product would spend much of its time on sizes that need no looking up.
        const auto matrices = [&](auto look_up) {
            return std::tuple{look_up(this->a.stored), look_up(this->b.stored), look_up(this->c)};
        };
        const auto [stored_a, stored_b, c] =
            is_uniform ? matrices([=](const auto& x) { return of_one_size(x)[member]; })
                       : matrices([=](const auto& x) { return x[member]; });
        const Operand<T> a{stored_a, this->a.op};
        const Operand<T> b{stored_b, this->b.op};
        work(MemberTile<T>{left_operand(a), right_operand(b), c, a.cols(), row, col});
    }

private:
    template <class U>
    static bool has_one_size(const Batch<U>& x) {
        return x.rows.each == nullptr && x.rows.zero_if == nullptr && x.cols.each == nullptr &&
               x.cols.zero_if == nullptr && x.ld.each == nullptr;
    }

    // The same batch, in a form in which the compiler sees that.
    template <class U>
    __device__ static Batch<U> of_one_size(Batch<U> x) {
        x.rows.each = x.rows.zero_if = x.cols.each = x.cols.zero_if = x.ld.each = nullptr;
        return x;
    }
};

}  // namespace gemmlib
