// A ring of shared-memory stages that the copy engine fills and the computing warps drain. Each
// stage has two barriers, "full" and "empty", so no warp ever waits for the whole block.
#pragma once

#include "kernels/common/pack.cuh"
#include "kernels/sm90/hopper_instructions.cuh"

namespace gemmlib::sm90 {

// One thread's place in the ring. The kBlocks of a cluster copy into each other's stages, so a
// stage is empty only when all have read it.
template <int kStages, int kStageBytes, int kBlocks = 1>
class StageRing {
public:
    static constexpr int kSharedBytes = kStages * (kStageBytes + 16);

    // For one thread, ahead of a barrier.
    __device__ void initialize(int reading_warps, int producers = 1) const {
        for (int stage = 0; stage < kStages; ++stage) {
            init_barrier(full(stage), producers);
            init_barrier(empty(stage), kBlocks * reading_warps);
        }
        publish_barriers();
    }

    [[nodiscard]] __device__ int offset() const { return stage_ * kStageBytes; }
    [[nodiscard]] __device__ std::uint32_t full() const { return full(stage_); }
    [[nodiscard]] __device__ std::uint32_t empty() const { return empty(stage_); }

    // A producer's turn. All of them report, so that none falls a lap behind and mistakes the
    // phase. The first one announces the bytes.
    __device__ void begin_filling(int producer = 0) const {
        wait_until_empty();
        producer == 0 ? arrive_expecting(full(), kStageBytes) : arrive(full());
    }

    __device__ void wait_until_full() const { wait_for_phase(full(), parity_); }

    // For a whole warp, with what empty() was at that stage.
    __device__ static void release(std::uint32_t empty_barrier) {
        if constexpr (kBlocks == 1) {
            if (lane_index() == 0) arrive(empty_barrier);
        } else if (lane_index() < kBlocks) {
            arrive_in_block(empty_barrier, lane_index());
        }
    }

    // Keeps the producer, and so its block's barriers, alive until the cluster has finished with
    // them.
    __device__ void wait_until_drained() {
        for (int lap = 0; lap < kStages; ++lap, advance()) wait_until_empty();
    }

    __device__ void advance() {
        if (++stage_ < kStages) return;
        stage_ = 0;
        parity_ ^= 1;
    }

private:
    // A new barrier counts as past the odd phase, so the first lap is free.
    __device__ void wait_until_empty() const { wait_for_phase(empty(), parity_ ^ 1); }

    __device__ static std::uint32_t full(int stage) {
        return shared_address(shared_memory()) + kStages * kStageBytes + 16 * stage;
    }
    __device__ static std::uint32_t empty(int stage) { return full(stage) + 8; }

    int stage_ = 0;
    int parity_ = 0;
};

}  // namespace gemmlib::sm90
