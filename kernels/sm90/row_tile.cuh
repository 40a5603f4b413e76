// Eight columns of some rows, which a warp keeps in registers and multiplies from the right, in
// FP64. Taking k in the order 0, 2, 4, 6, 1, 3, 5, 7 lets a result serve as the next product's left
// operand.
#pragma once

#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/pack.cuh"

namespace gemmlib::sm90 {

// With g = lane / 4 and t = lane % 4, a lane has columns 2 t and 2 t + 1 of rows g and g + 8. A
// complex tile has eight rows, with their imaginary parts in the place of the other eight.
template <Scalar T>
class RowTile {
public:
    using Wide = WithReal<T, double>;
    static constexpr int kRows = 16 / kParts<T>;
    // A lane's entries, as they are in memory.
    using Entries = std::array<T, kRows / 4>;

    RowTile() = default;
    __device__ explicit RowTile(const Entries& entries) {
#pragma unroll
        for (int e = 0; e < kRows / 4; ++e) {
            at_[e] = real(entries[e]);
            if constexpr (kIsComplex<T>) at_[e + 2] = imag(entries[e]);
        }
    }

    // What lies outside the matrix is zero, and is never written.
    __device__ static Entries read(Strided<T> a, Index row, Index col) {
        Entries entries = {};
        for_each_entry(a, row, col, [&](int e, T* entry) { entries[e] = load(entry); });
        return entries;
    }
    __device__ void write(Strided<T> a, Index row, Index col) const {
        for_each_entry(a, row, col, [&](int e, T* entry) { store(entry, rounded(e)); });
    }

    [[nodiscard]] __device__ T rounded(int e) const {
        return convert<T>(make_scalar<Wide>(at_[e], at_[e % 2 + 2]));
    }

    __device__ void add(const RowTile& other) {
#pragma unroll
        for (int e = 0; e < 4; ++e) at_[e] += other.at_[e];
    }

    // Adds A B, where this lane has B(2 t, g) and B(2 t + 1, g).
    __device__ void add_product(const RowTile& a, Wide even, Wide odd) {
        MmaF64Whole::run(at_, {a.at_[0], a.at_[2], a.at_[1], a.at_[3]}, {real(even), real(odd)});
        if constexpr (kIsComplex<T>)
            MmaF64Whole::run(at_, {-a.at_[2], a.at_[0], -a.at_[3], a.at_[1]},
                             {imag(even), imag(odd)});
    }

private:
    // visit(e, where entry e lies), for this lane's entries that the matrix has.
    template <class Visit>
    __device__ static void for_each_entry(Strided<T> a, Index row, Index col, Visit visit) {
#pragma unroll
        for (int e = 0; e < kRows / 4; ++e) {
            const Index i = row + (lane_index() / 4 + e / 2 * 8);
            const Index j = col + (lane_index() % 4 * 2 + e % 2);
            if (i < a.rows && j < a.cols) visit(e, &a(i, j));
        }
    }

    double at_[4] = {};
};

}  // namespace gemmlib::sm90
