// The guard's work before anything is encoded, on the host or the device. The rows' summaries
// settle most tiles. A few of the operands' own entries settle nearly all the rest, so a refusal
// costs little more than the measuring.
#pragma once

#include "src/core/reciprocal.hpp"
#include "src/core/unroll.hpp"
#include "src/ops/entries/lanes.hpp"
#include "src/ops/gemm/emulation.hpp"

namespace gemmlib {

// A doubted tile is accepted if each of its entries has a witness.
enum class Ruling { accept, doubt, refuse };

// Shallower products take too little time for each entry of C to be looked at.
inline constexpr Index kLeastDoubtedDepth = 512;

inline constexpr int kTermsOfLane = 8;  // whose loads are in flight together

// The sum of term(read(p)) over as many of the range's first places as the lanes take at once.
template <class Lanes, class Read, class Term>
GEMMLIB_HOST_DEVICE int sum_of_some(Lanes lanes, Range range, Read read, Term term) {
    const auto place = [&](int turn) { return range.begin + turn * Lanes::kSize + lanes.rank(); };
    std::array<decltype(read(0)), kTermsOfLane> entries;
    GEMMLIB_UNROLL
    for (int turn = 0; turn < kTermsOfLane; ++turn)
        entries[turn] = read(std::min(place(turn), range.end - 1));
    Sums<int, 1> mine;
    GEMMLIB_UNROLL
    for (int turn = 0; turn < kTermsOfLane; ++turn)
        mine.at[0] += place(turn) < range.end ? term(entries[turn]) : 0;
    return lanes.merged(mine).at[0];
}

// The row of a tile whose mean is the least beside its norm, and which is so the hardest to
// certify.
template <Scalar T, class Lanes>
GEMMLIB_HOST_DEVICE Index most_uneven_row(const MeasuredOperand<T>& x, Index first, Lanes lanes) {
    Best most;
    GEMMLIB_UNROLL
    for (int turn = 0; turn < kGuardTile / Lanes::kSize; ++turn) {
        const Index i = first + turn * Lanes::kSize + lanes.rank();
        // A division's branch would hold up the next loads.
        most.merge({x.scales[i].norm * quick_reciprocal(x.scales[i].quantum), i});
    }
    return lanes.merged(most).index;
}

// Whether Ozaki's guard may certify one entry. Its terms are taken in a scattered order, until they
// are enough or are on course to fall far short.
template <Scalar T, class Lanes>
GEMMLIB_HOST_DEVICE bool may_certify(const MeasuredOperand<T>& a, const MeasuredOperand<T>& b,
                                     Index i, Index j, Lanes lanes) {
    constexpr int kFairSample = 512;
    constexpr unsigned kPrime = 2'654'435'761;  // 2^32 over the golden ratio
    const ozaki::RowScale row = a.scales[i];
    const ozaki::RowScale col = b.scales[j];
    if (ozaki::certifies(row, col, 0)) return true;
    const int first = std::max(row.nonzero.first, col.nonzero.first);
    const int terms = std::min(row.nonzero.last, col.nonzero.last) + 1 - first;
    const auto read = [&, step = kPrime % terms](Index turn) {
        const Index k = first + static_cast<unsigned>(turn) * step % terms;
        return std::array{*a.operand.at(i, k), *b.operand.at(j, k)};
    };
    const auto term = [&](std::array<T, 2> factors) {
        return ozaki::rounded(factors[0], row).magnitude *
               ozaki::rounded(factors[1], col).magnitude;
    };
    for (int taken = 0, sum = 0; taken < terms;) {
        sum += sum_of_some(lanes, {taken, terms}, read, term);
        taken += kTermsOfLane * Lanes::kSize;
        if (ozaki::certifies(row, col, sum)) return true;
        if (taken >= kFairSample &&
            !ozaki::certifies(row, col, static_cast<int>(Index{sum} * 3 * terms / taken)))
            break;
    }
    return false;
}

// Tiny entries count as nonzeros, but a native sum does not round for them. This looks in a tile's
// rows for one where it would still round several times after the largest entry.
template <Scalar T, class Lanes>
GEMMLIB_HOST_DEVICE bool has_later_terms(const MeasuredOperand<T>& x, Index first, Index k,
                                         Lanes lanes) {
    constexpr int kSampled = 4;
    constexpr int kEnough = 4;
    constexpr Index kReach = 2048;
    if (x.summaries[first / kGuardTile].lost_bits == 0) return true;
    const Index rows = std::min<Index>(x.operand.rows - first, +kGuardTile);
    for (int sample = 0; sample < kSampled; ++sample) {
        const Index i = first + sample * rows / kSampled;
        const Index peak = x.terms[i].peak;
        const float least = abs1(*x.operand.at(i, peak)) * 0x1p-22F;
        const auto read = [&](Index p) { return *x.operand.at(i, p); };
        const auto matters = [&](T entry) { return abs1(entry) > least ? 1 : 0; };
        int terms = 0;
        for (Range left{peak + 1, std::min(peak + kReach, k)}; left.size() > 0;
             left.begin += kTermsOfLane * Lanes::kSize) {
            terms += sum_of_some(lanes, left, read, matters);
            if (terms >= kEnough) return true;
        }
    }
    return false;
}

// For the tile whose corner is (row, col).
template <Scalar T, class Lanes>
GEMMLIB_HOST_DEVICE Ruling judge_tile(const MeasuredOperand<T>& a, const MeasuredOperand<T>& b,
                                      Index row, Index col, Index k, Accuracy accuracy,
                                      Lanes lanes) {
    const RowSummary rows = a.summaries[row / kGuardTile];
    const RowSummary cols = b.summaries[col / kGuardTile];
    const bool is_allowed = rows_allow(rows, cols, k, accuracy);
    if constexpr (kUsesResidues<T>) {
        // Rounding the rows errs by far less than u of their norms.
        return is_allowed && (accuracy == Accuracy::of_unitary ||
                              may_certify(a, b, most_uneven_row(a, row, lanes),
                                          most_uneven_row(b, col, lanes), lanes))
                   ? Ruling::accept
                   : Ruling::refuse;
    } else {
        if (is_allowed) return Ruling::accept;
        if (!rows_allow(rows.without_losses(), cols.without_losses(), k, accuracy))
            return Ruling::refuse;
        if (accuracy == Accuracy::of_unitary) return Ruling::accept;
        // Reflectors seldom have witnesses, so looking for them would only cost time.
        const bool is_doubted = accuracy == Accuracy::entrywise && k >= kLeastDoubtedDepth &&
                                has_later_terms(a, row, k, lanes) &&
                                has_later_terms(b, col, k, lanes);
        return is_doubted ? Ruling::doubt : Ruling::refuse;
    }
}

// The rows' least entries may already show that the tiny ones do no harm.
GEMMLIB_HOST_DEVICE inline bool needs_witness(const split::RowTerms& a, const split::RowTerms& b) {
    return split::least_harmless_sum(a, b) > std::max(a.least * b.norm, b.least * a.norm);
}

// A witness is a term of entry (i, j) that alone hides the tiny entries' errors; a complex entry
// needs one for each part. It is looked for at the rows' peaks, and at places spread along k.
template <Scalar T>
GEMMLIB_HOST_DEVICE bool has_witness(const MeasuredOperand<T>& a, const MeasuredOperand<T>& b,
                                     Index i, Index j, Index k) {
    const split::RowTerms row = a.terms[i];
    const split::RowTerms col = b.terms[j];
    const float needed = split::least_harmless_sum(row, col);
    const float to_a = 1 / a.scales[i].unit;
    const float to_b = 1 / b.scales[j].unit;
    std::array<float, 2> largest = {};
    const auto probe = [&](Index p) {
        const T x = *a.operand.at(i, p) * to_a;
        const T y = *b.operand.at(j, p) * to_b;
        largest = {std::max(largest[0], std::abs(real(x) * real(y)) + std::abs(imag(x) * imag(y))),
                   std::max(largest[1], std::abs(real(x) * imag(y)) + std::abs(imag(x) * real(y)))};
    };
    const auto is_found = [&] { return largest[0] >= needed && largest[kParts<T> - 1] >= needed; };
    probe(row.peak);
    probe(col.peak);
    const auto parts = static_cast<unsigned>(ceil_div(k, kMeasuredDepth));
    for (unsigned round = 0; round < std::clamp(parts, 12U, 32U) && !is_found(); ++round) {
        probe(a.parts[round % parts * a.padded_rows() + i].peak());
        probe(b.parts[round % parts * b.padded_rows() + j].peak());
        probe(std::min<Index>(row.peak + round + 1, k - 1));
        probe(ozaki::high_word(round * 0x9e3779b9U, static_cast<std::uint32_t>(k)));
    }
    return is_found();
}

}  // namespace gemmlib
