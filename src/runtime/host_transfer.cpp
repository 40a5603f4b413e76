#include "src/runtime/host_transfer.hpp"

#include <cstring>

#include "src/core/blocks.hpp"
#include "src/host/blas.hpp"
#include "src/host/threads.hpp"

namespace gemmlib {
namespace {

thread_local Overwrites* watcher = nullptr;

// Of the runs' entries, only those in the part.
void copy_on_host(const Copy2D& block, DiagonalBand part = {}, Index entry_bytes = 1) {
    constexpr Index kShare = 64 << 10;
    const Index shares = ceil_div(block.width, kShare);
    const int threads = std::min(host::blas_threads(), 16);
#pragma omp parallel for if (host::in_parallel_if(threads > 1)) num_threads(threads)
    for (Index job = 0; job < block.count * shares; ++job) {
        const Index run = job / shares;
        const Range stored = part.rows_of({run, run + 1}, block.width / entry_bytes);
        const Index first = std::max(job % shares * kShare, stored.begin * entry_bytes);
        const Index end = std::min((job % shares + 1) * kShare, stored.end * entry_bytes);
        if (first >= end) continue;
        std::memcpy(static_cast<std::byte*>(block.target_run(run)) + first,
                    static_cast<const std::byte*>(block.source_run(run)) + first, end - first);
    }
}

Copy2D into(std::byte* buffer, const Copy2D& block) {
    return {block.source, block.source_pitch, buffer, block.width, block.width, block.count};
}

Copy2D out_of(const std::byte* buffer, const Copy2D& block) {
    return {buffer, block.width, block.target, block.target_pitch, block.width, block.count};
}

}  // namespace

void HostBytes::for_each_run(const std::function<void(Index col, Range bytes)>& visit) const {
    for (Index j = 0; j < cols; ++j) {
        const Range stored = part.rows_of({j, j + 1}, rows);
        if (stored.size() > 0) visit(j, {stored.begin * entry_bytes, stored.end * entry_bytes});
    }
}

Overwrites::Overwrites() {
    watcher = this;
}

Overwrites::~Overwrites() {
    watcher = nullptr;
}

void CopyChannel::note_write() const {
    if (watcher != nullptr &&
        std::ranges::count(watcher->matrices, matrix_.data, &HostBytes::data) == 0)
        watcher->matrices.push_back(matrix_);
}

CopyChannel::CopyChannel(Device& device, const HostBytes& matrix)
    : matrix_(matrix),
      is_staged_(matrix.rows * matrix.cols * matrix.entry_bytes >= kLeastStaged &&
                 !device.backend.device_memory_is_host_memory() &&
                 !device.backend.is_pinned(matrix.data)),
      queue_(device) {
    if (is_staged_ || !matrix.part.is_whole())
        buffers_ = std::make_unique<PinnedWorkMatrix<std::byte>>(device, kBufferBytes, 2);
}

std::vector<Copy2D> CopyChannel::pieces_of(const Copy2D& block) const {
    std::vector<Copy2D> pieces;
    for (const Range bytes : blocks_of({0, block.width}, kBufferBytes)) {
        for (const Range some : blocks_of({0, block.count}, kBufferBytes / bytes.size())) {
            pieces.push_back(
                {static_cast<const std::byte*>(block.source_run(some.begin)) + bytes.begin,
                 block.source_pitch,
                 static_cast<std::byte*>(block.target_run(some.begin)) + bytes.begin,
                 block.target_pitch, bytes.size(), some.size()});
        }
    }
    return pieces;
}

std::byte* CopyChannel::buffer(std::size_t turn) const {
    return &buffers_->view()(0, static_cast<Index>(turn % 2));
}

void CopyChannel::upload(const Copy2D& block) {
    if (!is_staged_) return queue_->backend().copy(block, queue_->stream());
    for (const Copy2D& piece : pieces_of(block)) {
        const Event& copied = copied_[++turn_ % 2];
        copied.synchronize();
        copy_on_host(into(buffer(turn_), piece));
        queue_->backend().copy(out_of(buffer(turn_), piece), queue_->stream());
        copied.record();
    }
}

void CopyChannel::download(const Copy2D& block, DiagonalBand part) {
    if (!is_staged_ && part.is_whole()) {
        queue_->backend().copy(block, queue_->stream());
        return note_write();
    }
    const std::vector<Copy2D> pieces = pieces_of(block);
    for (std::size_t turn = 0; turn <= pieces.size(); ++turn) {
        if (turn < pieces.size()) {
            queue_->backend().copy(into(buffer(turn), pieces[turn]), queue_->stream());
            copied_[turn % 2].record();
        }
        if (turn == 0) continue;
        const Copy2D& piece = pieces[turn - 1];
        const Index offset =
            static_cast<std::byte*>(piece.target) - static_cast<std::byte*>(block.target);
        copied_[(turn - 1) % 2].synchronize();
        note_write();
        copy_on_host(out_of(buffer(turn - 1), piece),
                     part.shifted(offset % block.target_pitch / matrix_.entry_bytes,
                                  offset / block.target_pitch),
                     matrix_.entry_bytes);
    }
}

}  // namespace gemmlib
