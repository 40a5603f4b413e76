// The sm75 set: Turing's tensor cores, fed through registers into two stages.
#include "kernels/common/tensor/batch_hgemm.cuh"
#include "kernels/common/tensor/mma_engine.cuh"
#include "kernels/sets.hpp"

namespace gemmlib::sm75 {

struct Turing {
    static constexpr auto kName = "sm75_tensor";
    static constexpr int kStages = 2;
    template <class T, class Layout, int kStageCount>
    using Mover = EarlyRegisterMover<T, Layout, kStageCount>;
    template <Format kFormat>
    using Mma = MmaHalved<kFormat>;
};

void install(KernelSet& set) {
    install_tensor_kernels<MmaEngine<Turing>, Format::fp16, Format::int8>(set);
    set.batch_hgemm = {batch_hgemm<MmaHalved<Format::fp16>>, kBatchHalf};
}

}  // namespace gemmlib::sm75
