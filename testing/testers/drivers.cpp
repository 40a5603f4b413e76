// The testers of the LAPACK drivers. A peer gets a copy of the problem in the memory that it takes.
#include <cstring>

#include "src/core/error.hpp"
#include "testing/cases/timed_stage.hpp"
#include "testing/drivers/batch.hpp"
#include "testing/harness/sweep.hpp"

namespace gemmlib::test {
namespace {

// Operands without padding, each output with a copy to reset it from.
class TimedBench final : public Bench {
public:
    TimedBench(const Sweep& sweep, GemmShape shape, Peer side)
        : side_(side), is_pinned_(sweep.options.pinned) {
        const Options& o = sweep.options;
        size = shape;
        nrhs = o.nrhs;
        variant = {o.side, o.uplo, o.transposes.front()[0], o.transposes.front()[1], o.diag};
        jobs = o.jobs;
        bandwidths = {o.kl, o.ku};
        batch = o.batch;
        alpha = o.alpha;
        beta = o.beta;
        version = o.version;
        if (side == Peer::none) gpus = o.gpus;
        coverage = o.check_all ? Coverage::whole : Coverage::sampled;
        // Each member of the sample is checked whole, which takes about its order cubed.
        const double cube = std::pow(static_cast<double>(std::max(shape.m, shape.n)), 3);
        sampled_members = static_cast<Index>(std::clamp(3e7 / (1 + cube), 2.0, 200.0));
        if (sweep.reads_file()) file = o.matrix;
        kind = sweep.reads_file() ? Kind::uniform : sweep.kind();
        condition = o.condition;
        seed = o.seed;
        if (side == Peer::magma) magma_library = o.magma_library;
        is_for_vendor = side == Peer::vendor;
    }

    void reset() const {
        for (const Copy& each : resets_) each();
    }

    // A GPU peer's call, with the transfers that a routine on host matrices must make too.
    [[nodiscard]] Action with_transfers(const Action& call) const {
        return [this, call] {
            for (const Copy& each : uploads_) each();
            call();
            for (const Copy& each : downloads_) each();
        };
    }

private:
    using Copy = std::function<void()>;

    Held<char> allocate(Memory memory, HostMatrix<const char> like) {
        void* data = nullptr;
        const bool on_device = memory == Memory::device;
        // LAPACK needs a spare column, as in Dense.
        const Index cols = side_ == Peer::cpu ? like.cols + 1 : like.cols;
        (on_device    ? magma_malloc
         : is_pinned_ ? magma_malloc_pinned
                      : magma_malloc_cpu)(&data, like.rows * cols);
        throw_if_failed();
        memory_.emplace_back(data, on_device    ? magma_free
                                   : is_pinned_ ? magma_free_pinned
                                                : magma_free_cpu);
        return {static_cast<char*>(data), like.rows, like.cols, like.ld, memory};
    }

    static Copy copy(const Held<char>& from, const Held<char>& to) {
        if (from.memory == Memory::device || to.memory == Memory::device) {
            return [=] {
                copy_bytes(from.data, to.data, to.rows * to.cols);
                magma_queue_sync(nullptr);
            };
        }
        return [=] {
#pragma omp parallel for if (to.rows * to.cols > 10'000'000)
            for (Index j = 0; j < to.cols; ++j)
                std::memcpy(to.data + j * to.rows, from.data + j * to.rows, to.rows);
        };
    }

    Held<char> place_bytes(std::optional<Memory> wanted, HostMatrix<const char> bytes,
                           Index /*element_bytes*/, Traffic traffic) override {
        const Memory memory = side_ == Peer::cpu ? Memory::host : wanted.value_or(Memory::host);
        const Held<char> placed = allocate(memory, bytes);
        copy({const_cast<char*>(bytes.data), bytes.rows, bytes.cols, bytes.ld, Memory::host},
             placed)();
        if (traffic != Traffic::in) {
            const Held<char> saved = allocate(memory, bytes);
            copy(placed, saved)();
            resets_.push_back(copy(saved, placed));
        }
        if (side_ != Peer::vendor || wanted != Memory::host) return placed;
        const Held<char> on_device = allocate(Memory::device, bytes);
        if (traffic != Traffic::out) uploads_.push_back(copy(placed, on_device));
        if (traffic >= Traffic::in_and_out) downloads_.push_back(copy(on_device, placed));
        return on_device;
    }

    Peer side_;
    bool is_pinned_;
    std::vector<std::shared_ptr<void>> memory_;
    std::vector<Copy> resets_;
    std::vector<Copy> uploads_;
    std::vector<Copy> downloads_;
};

Action fastest_vendor(const DriverCase& theirs, const TimedBench& bench, magma_queue_t queue) {
    Action first = bench.with_transfers(theirs.vendor(queue));
    if (!theirs.other_vendor) return first;
    const Action second = bench.with_transfers(theirs.other_vendor(queue));
    const auto seconds_for = [&](const Action& call) {
        bench.reset();
        call();  // which may load its kernels
        bench.reset();
        const double start = magma_sync_wtime(queue);
        call();
        return magma_sync_wtime(queue) - start;
    };
    return seconds_for(first) <= seconds_for(second) ? first : second;
}

void test_size(Sweep& sweep, const Driver& driver, GemmShape size, Peer peer) {
    TimedBench bench(sweep, size, Peer::none);
    const DriverCase ours = driver.make(bench);
    if (sweep.options.gpus > 1 && !bench.took_gpus)
        throw std::runtime_error("this routine has no form for several GPUs");
    if ((peer == Peer::vendor && !ours.vendor) || (peer == Peer::cpu && !ours.lapack))
        peer = Peer::none;
    if (peer == Peer::vendor) sweep.name_peer(ours.vendor_name);
    TimedBench peer_bench(sweep, size, peer);
    const DriverCase theirs = peer == Peer::none ? DriverCase{} : driver.make(peer_bench);
    if (peer == Peer::magma && !peer_bench.has_magma_peer)
        throw std::runtime_error("this tester has no such peer");

    const DriverCase* latest = &ours;
    magma_int_t info = 0;
    const Action on_gpu =
        peer == Peer::vendor ? fastest_vendor(theirs, peer_bench, sweep.queue) : nullptr;
    const Action run_peer = [&] {
        latest = &theirs;
        info = peer == Peer::cpu     ? theirs.lapack()
               : peer == Peer::magma ? theirs.run(sweep.queue)
                                     : 0;
        if (on_gpu) on_gpu();
    };
    sweep.run({.size = ours.size,
               .work = ours.flops,
               .reset =
                   [&] {
                       bench.reset();
                       peer_bench.reset();
                   },
               .ours =
                   [&] {
                       const WorkspaceLimit limit(sweep.options.workspace_bytes);
                       latest = &ours;
                       info = ours.run(sweep.queue);
                   },
               .peer = peer == Peer::none ? nullptr : run_peer,
               .error = [&] { return latest->error(info); }});
}

const bool added = [] {
    for (const Drivers* all : {&drivers(), &batched_drivers()})
        for (const auto& [name, driver] : *all) {
            testers()["testing_" + name] = [&driver](Sweep& sweep) {
                if (sweep.options.version > driver.versions)
                    throw std::runtime_error(
                        concat("--version goes up to ", driver.versions, " here"));
                if (sweep.options.transposes.size() > 1)
                    throw std::runtime_error("this tester takes one pair of transposes");
                const Peer peer = sweep.begin("cuSOLVER", {Peer::cpu, Peer::magma});
                for (const GemmShape size : sweep.options.sizes) {
                    test_size(sweep, driver, size, peer);
                    if (sweep.reads_file()) break;
                }
            };
        }
    return true;
}();

}  // namespace
}  // namespace gemmlib::test
