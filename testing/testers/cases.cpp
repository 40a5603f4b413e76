// The testers of the BLAS and auxiliary routines, and testing_fused and testing_multi_vector.
#include "testing/cases/timed_stage.hpp"
#include "testing/harness/sweep.hpp"

namespace gemmlib::test {
namespace {

void run_case(Sweep& sweep, Peer peer, const Routine& routine, GemmShape size, Variant variant,
              const std::string& label) {
    const Options& options = sweep.options;
    TimedStage stage;
    stage.size = size;
    stage.variant = variant;
    stage.alpha = options.alpha;
    stage.beta = options.beta;
    stage.kind = sweep.kind();
    stage.condition = options.condition;
    stage.checks_all = options.check_all;
    stage.seed = options.seed;
    const Case made = routine.make(stage);
    const Action theirs = peer != Peer::vendor ? nullptr
                          : made.cublas        ? made.cublas(sweep.queue)
                                               : device_copy(made.bytes, sweep.queue);
    if (peer == Peer::vendor) sweep.name_peer(made.cublas ? "cuBLAS" : "copy");
    sweep.run({.variant = label,
               .size = size,
               .work = made.flops,
               .bytes = made.bytes,
               .reset = [&] { stage.reset(); },
               .ours = [&] { made.run(sweep.queue); },
               .peer = theirs,
               .error = made.error,
               .repeatable = true});
}

void test_blas(Sweep& sweep, const Routine& routine) {
    const Options& o = sweep.options;
    const Peer peer = sweep.begin("cuBLAS");
    for (const GemmShape size : o.sizes) {
        for (const auto [op, op_b] : o.transposes) {
            run_case(sweep, peer, routine, size, {o.side, o.uplo, op, op_b, o.diag, o.version == 2},
                     letters_of(op, op_b));
        }
    }
}

// Each operation with every vector in one storage, and then with the read vectors in a lower one.
// -n gives the entries, or with --megabytes the first vector's size does.
void test_vectors(Sweep& sweep, bool takes_sets) {
    constexpr std::array kNames{"fp64", "fp32", "fixed"};
    constexpr std::array kRealBytes{8, 4, 2};
    const Options& o = sweep.options;
    const Peer peer = sweep.begin("copy", {});
    for (GemmShape size : o.sizes) {
        if (!takes_sets) size.n = size.k = 1;
        if (size.n < 1 || size.k < 1 || size.n > 20 || size.k > 20)
            throw std::runtime_error("-n ENTRIES,NX,NY needs sets of 1 to 20 vectors");
        for (const auto& [name, routine] : vector_routines()) {
            const bool is_double = name[0] == 'd' || name[0] == 'z';
            for (const auto [main, other] :
                 is_double ? std::vector<std::array<int, 2>>{{0, 0}, {0, 1}, {0, 2}}
                           : std::vector<std::array<int, 2>>{{1, 1}, {2, 2}, {1, 2}}) {
                const std::string label = name + ":" + kNames[main] + "," + kNames[other];
                if ((name.find("multi") == 1) != takes_sets || !sweep.selects(label)) continue;
                GemmShape sized = size;
                const Index entry_bytes =
                    kRealBytes[main] * (name[0] == 'c' || name[0] == 'z' ? 2 : 1);
                if (o.megabytes > 0)
                    sized.m = round_up(o.megabytes * 1'000'000 / entry_bytes, kPeriod);
                const auto storage = [](int place) {
                    return static_cast<gemmlib_storage_t>(GemmlibStoreFp64 + place);
                };
                run_case(sweep, peer, routine, sized,
                         {.storages = {storage(main), storage(other)}, .scalars_on_device = true},
                         label);
            }
        }
    }
}

const bool added = [] {
    for (const auto& [name, routine] : blas_routines())
        testers()["testing_" + name] = [&routine](Sweep& sweep) { test_blas(sweep, routine); };
    testers()["testing_fused"] = [](Sweep& sweep) { test_vectors(sweep, false); };
    testers()["testing_multi_vector"] = [](Sweep& sweep) { test_vectors(sweep, true); };
    return true;
}();

}  // namespace
}  // namespace gemmlib::test
