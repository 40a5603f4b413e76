// The fused and multi-vector operations on the host, a block of each vector at a time, in FP64.
#include "kernels/cpu/fused.hpp"

#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"

namespace gemmlib::cpu {
namespace {

using namespace fused;

using Block = std::array<ComplexDouble, kFixedBlock / 2>;
using Reals = std::array<double, kFixedBlock>;

Block read(StoredVector v, Index reals, Index first) {
    Reals values{};
    for (Index i = first; i < std::min(reals, first + kFixedBlock); ++i) {
        values[i - first] =
            v.storage == Storage::fp64 ? static_cast<const double*>(v.data)[i]
            : v.storage == Storage::fp32
                ? static_cast<const float*>(v.data)[i]
                : static_cast<float>(static_cast<const std::int16_t*>(v.data)[fixed_place(i)]) *
                      v.scales(reals)[i / kFixedBlock];
    }
    return std::bit_cast<Block>(values);
}

void write(StoredVector v, Index reals, Index first, const Block& block) {
    const auto values = std::bit_cast<Reals>(block);
    const Index count = std::min<Index>(reals - first, kFixedBlock);
    if (v.storage == Storage::fp64) {
        std::copy_n(values.begin(), count, static_cast<double*>(v.data) + first);
    } else if (v.storage == Storage::fp32) {
        std::copy_n(values.begin(), count, static_cast<float*>(v.data) + first);
    } else {
        std::uint32_t largest = 0;
        for (const double x : values)
            largest = std::max(largest, magnitude_bits(static_cast<float>(x)));
        const FixedScale scale(largest);
        for (Index i = 0; i < kFixedBlock; ++i)
            static_cast<std::uint16_t*>(v.data)[fixed_place(first + i)] =
                scale.encode(static_cast<float>(values[i]));
        v.scales(reals)[first / kFixedBlock] = scale.step;
    }
}

template <class Op>
void run(const Call& call) {
    const auto [reals, is_complex, in_fp64] = call.space;
    std::array<Factor<double>, 3> factors{};
    for (int i = 0; i < Op::kCoefficients; ++i)
        factors[i] = {call.coefficients[i].resolved(is_complex)};
    std::vector<std::array<ComplexDouble, 2>> sites;
    if (std::is_same_v<Op, HeavyQuarkNorm>) sites.resize(call.interleave);
    const auto run_block = [&](Index number) {
        const Index first = number * kFixedBlock;
        Sums<ComplexDouble, 3> sums;
        std::array<Block, Op::kVectors> blocks{};
        for (int v = 0; v < Op::kVectors; ++v) {
            if ((Op::kReads >> v & 1) != 0) blocks[v] = read(call.vectors[v], reals, first);
        }
        for (Index i = 0; i < kFixedBlock / 2 && first + 2 * i < reals; ++i) {
            std::array<ComplexDouble, Op::kVectors> pairs{};
            for (int v = 0; v < Op::kVectors; ++v) pairs[v] = blocks[v][i];
            Op::update(factors.data(), pairs.data());
            Op::add(pairs.data(), sums.at.data());
            for (int v = 0; v < Op::kVectors; ++v) blocks[v][i] = pairs[v];
            if constexpr (std::is_same_v<Op, HeavyQuarkNorm>) {
                const Index entry = (first / 2 + i) / call.interleave;
                auto& site = sites[(first / 2 + i) % call.interleave];
                for (const int v : {0, 1}) add_norm(site[v], pairs[v]);
                if ((entry + 1) % call.site_pairs != 0) continue;
                Op::add_site(site[0].re, site[1].re, call.site_share, sums.at.data());
                site = {};
            }
        }
        for (int v = 0; v < Op::kVectors; ++v) {
            if ((Op::kWrites >> v & 1) != 0) write(call.vectors[v], reals, first, blocks[v]);
        }
        return sums;
    };
    const auto sums = merged_in_tree({0, ceil_div(reals, kFixedBlock)}, run_block);
    for (int i = 0; i < Op::kSums; ++i) deliver(sums.at[i], call.sums, i, is_complex);
}

void run(const MultiAxpy& op) {
    for (Index first = 0; first < op.space.reals; first += kFixedBlock) {
        for (const Accumulation& output : std::span(op.outputs.data(), op.output_count)) {
            Block sum = read(output.source, op.space.reals, first);
            for (int i = 0; i < op.input_count; ++i) {
                const ComplexDouble factor =
                    output.coefficient(i, op.space.is_complex).resolved(op.space.is_complex);
                std::ranges::transform(
                    sum, read(op.inputs[i], op.space.reals, first), sum.begin(),
                    [&](ComplexDouble old, ComplexDouble x) { return old + times(factor, x); });
            }
            write(output.target, op.space.reals, first, sum);
        }
    }
}

void run(const MultiShift& op) {
    for (const auto& [x, y, coefficients] : std::span(op.shifts.data(), op.count))
        run<AxpyBzpcx>({{}, op.space, {x, y, op.z}, coefficients});
}

void run(const MultiDot& op) {
    for (int j = 0; j < op.cols; ++j) {
        for (int i = 0; i < op.rows; ++i) {
            run<fused::Dot>({.op = {},
                             .space = op.space,
                             .vectors = {op.x[i], op.y[j]},
                             .sums = op.sums + (i + j * op.ld) * (op.space.is_complex ? 2 : 1)});
        }
    }
}

}  // namespace

void run_fused(Queue& /*queue*/, const Call& call) {
    log_kernel("host_fused");
    std::visit([&]<class Op>(Op) { run<Op>(call); }, call.op);
}

void run_multi_vector(Queue& /*queue*/, const MultiOp& op) {
    log_kernel("host_multi_vector");
    std::visit([](const auto& chosen) { run(chosen); }, op);
}

}  // namespace gemmlib::cpu
