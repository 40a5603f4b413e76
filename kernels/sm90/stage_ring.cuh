// A ring of shared-memory stages that the copy engine fills and the computing warps drain. Each
// stage has two barriers, "full" and "empty", so no warp ever waits for the whole block.
#pragma once

#include "kernels/common/hopper_instructions.cuh"
#include "kernels/common/pack.cuh"

namespace gemmlib::sm90 {

// One thread's place in the ring.
template <int kStages, int kStageBytes>
class StageRing {
public:
    static constexpr int kSharedBytes = kStages * (kStageBytes + 16);

    // For one thread, ahead of a barrier.
    __device__ void initialize(int readers) const {
        for (int stage = 0; stage < kStages; ++stage) {
            init_barrier(full(stage), 1);
            init_barrier(empty(stage), readers);
        }
        publish_barriers();
    }

    [[nodiscard]] __device__ int offset() const { return stage_ * kStageBytes; }
    [[nodiscard]] __device__ std::uint32_t full() const { return full(stage_); }
    [[nodiscard]] __device__ std::uint32_t empty() const { return empty(stage_); }

    // The producer's turn. A new barrier counts as past the odd phase, so the first lap is free.
    __device__ void begin_filling() const {
        wait_for_phase(empty(), parity_ ^ 1);
        arrive_expecting(full(), kStageBytes);
    }

    __device__ void wait_until_full() const { wait_for_phase(full(), parity_); }

    __device__ void advance() {
        if (++stage_ < kStages) return;
        stage_ = 0;
        parity_ ^= 1;
    }

private:
    __device__ static std::uint32_t full(int stage) {
        return shared_address(shared_memory()) + kStages * kStageBytes + 16 * stage;
    }
    __device__ static std::uint32_t empty(int stage) { return full(stage) + 8; }

    int stage_ = 0;
    int parity_ = 0;
};

}  // namespace gemmlib::sm90
