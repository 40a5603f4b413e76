// Builds a row's tensor-core kernels from its Engine, which has:
//   multiply<kFormat>(queue, a, b, coverage, output)  a product for each plane
//   multiply_split(queue, a, b, coverage, output)     the three products of FP16 pairs
#pragma once

#include "kernels/common/tensor/outputs.cuh"
#include "kernels/common/tensor/sums.cuh"

namespace gemmlib {

template <class Engine, Format kFormat>
void plain_gemm(Queue& queue, const TensorGemm& p) {
    using Sum = SumOf<kFormat>;
    using Narrow = std::conditional_t<kFormat == Format::fp16, Half,
                                      std::conditional_t<kFormat == Format::bf16, BFloat16, Sum>>;
    const auto scalar = [](double x) {
        return static_cast<Sum>(kFormat == Format::int8 ? AnyMatrix::wrapped(x) : x);
    };
    Engine::template multiply<kFormat>(
        queue, p.a, p.b, {}, PlainOutput<Sum, Narrow>{p.c, scalar(p.alpha), scalar(p.beta)});
}

template <class Engine, Scalar T>
void multiply_encoded(Queue& queue, const EncodedGemm<T>& p) {
    if constexpr (kUsesResidues<T>) {
        const auto magnitudes = [](Lines lines) {
            lines.data = lines.at(0, 0, ozaki::kPlanes<T>);
            return lines;
        };
        if (p.accuracy != Accuracy::of_unitary)
            Engine::template multiply<Format::int8>(
                queue, magnitudes(p.a), magnitudes(p.b), {1, p.part},
                GuardOutput{p.scales_a, p.scales_b, p.part, p.verdicts});
        RemainderOutput output{p.remainders, p.verdicts, {}};
        std::ranges::copy(ozaki::tables<T>().for_sums, output.reducers.begin());
        Engine::template multiply<Format::int8>(queue, p.a, p.b, {ozaki::kPlanes<T>, p.part},
                                                output);
    } else {
        Engine::multiply_split(queue, p.a, p.b,
                               {static_cast<int>(p.members), p.part, kEncoding<T>.lines_of_a},
                               SplitOutput<T>{p});
    }
}

template <class Engine, Format... kFormats>
void install_tensor_kernels(KernelSet& set) {
    ((set.tensor.gemm[static_cast<int>(kFormats)] = plain_gemm<Engine, kFormats>), ...);
    for_each_scalar(
        [&]<class T>(T) { set.of<T>().emulation.multiply = multiply_encoded<Engine, T>; });
}

}  // namespace gemmlib
