// Ampere's tensor cores, fed by cp.async. Four stages are what 99 KiB of shared memory hold.
#include "kernels/common/tensor/batch_hgemm.cuh"
#include "kernels/common/tensor/mma_engine.cuh"
#include "kernels/sm80/parts.hpp"

namespace gemmlib::sm80 {

struct Ampere {
    static constexpr auto kName = "sm80_tensor";
    static constexpr int kStages = 4;
    template <class T, class Layout, int kStageCount>
    using Mover = AsyncMover<T, Layout, kStageCount>;
    template <Format kFormat>
    using Mma = MmaWhole<kFormat>;
};

void install_tensor(KernelSet& set) {
    install_tensor_kernels<MmaEngine<Ampere>, Format::fp16, Format::bf16, Format::tf32,
                           Format::int8>(set);
    set.batch_hgemm = {batch_hgemm<MmaWhole<Format::fp16>>, kBatchHalf};
}

}  // namespace gemmlib::sm80
