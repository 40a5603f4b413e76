#include "src/runtime/courier.hpp"

#include <cstring>

#include "src/core/blocks.hpp"
#include "src/host/blas.hpp"

namespace gemmlib {
namespace {

void copy_on_host(const Runs& runs) {
    constexpr Index kShare = 64 << 10;
    const Index shares = ceil_div(runs.width, kShare);
#pragma omp parallel for num_threads(std::min(host::blas_threads(), 16))
    for (Index job = 0; job < runs.count * shares; ++job) {
        const Index offset = job % shares * kShare;
        std::memcpy(static_cast<std::byte*>(runs.target_run(job / shares)) + offset,
                    static_cast<const std::byte*>(runs.source_run(job / shares)) + offset,
                    std::min(kShare, runs.width - offset));
    }
}

Runs into(std::byte* buffer, const Runs& runs) {
    return {runs.source, runs.source_pitch, buffer, runs.width, runs.width, runs.count};
}

Runs out_of(const std::byte* buffer, const Runs& runs) {
    return {buffer, runs.width, runs.target, runs.target_pitch, runs.width, runs.count};
}

}  // namespace

Lane::Lane(Device& device, bool is_staged) : queue_(device) {
    if (is_staged)
        buffers_ = std::make_unique<PinnedWorkMatrix<std::byte>>(device, kBufferBytes, 2);
}

std::vector<Runs> Lane::pieces_of(const Runs& runs) const {
    std::vector<Runs> pieces;
    for (const Range bytes : blocks_of({0, runs.width}, kBufferBytes)) {
        for (const Range some : blocks_of({0, runs.count}, kBufferBytes / bytes.size())) {
            pieces.push_back(
                {static_cast<const std::byte*>(runs.source_run(some.begin)) + bytes.begin,
                 runs.source_pitch,
                 static_cast<std::byte*>(runs.target_run(some.begin)) + bytes.begin,
                 runs.target_pitch, bytes.size(), some.size()});
        }
    }
    return pieces;
}

std::byte* Lane::buffer(std::size_t turn) const {
    return &buffers_->view()(0, static_cast<Index>(turn % 2));
}

void Lane::upload(const Runs& runs) {
    if (!buffers_) return queue_->backend().copy(runs, queue_->stream());
    for (const Runs& piece : pieces_of(runs)) {
        const Event& copied = copied_[++turn_ % 2];
        copied.synchronize();
        copy_on_host(into(buffer(turn_), piece));
        queue_->backend().copy(out_of(buffer(turn_), piece), queue_->stream());
        copied.record();
    }
}

void Lane::download(const Runs& runs) {
    if (!buffers_) return queue_->backend().copy(runs, queue_->stream());
    const std::vector<Runs> pieces = pieces_of(runs);
    for (std::size_t turn = 0; turn <= pieces.size(); ++turn) {
        if (turn < pieces.size()) {
            queue_->backend().copy(into(buffer(turn), pieces[turn]), queue_->stream());
            copied_[turn % 2].record();
        }
        if (turn == 0) continue;
        copied_[(turn - 1) % 2].synchronize();
        copy_on_host(out_of(buffer(turn - 1), pieces[turn - 1]));
    }
}

}  // namespace gemmlib
