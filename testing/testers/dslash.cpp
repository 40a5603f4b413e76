// testing_dslash: every operator, storage, reconstruction, dagger and xpay. M is the sites written,
// N the numbers of a link, and K the bits of a number.
#include "src/core/error.hpp"
#include "testing/cases/timed_stage.hpp"
#include "testing/harness/sweep.hpp"
#include "testing/lattice/dslash_case.hpp"

namespace gemmlib::test::lattice {
namespace {

void test_form(Sweep& sweep, Peer peer, const std::shared_ptr<Background>& background, Form form) {
    constexpr std::array kNames{"wilson", "clover", "twisted", "doublet",
                                "milc",   "tifr",   "improved"};
    constexpr std::array kStorages{"double", "single", "fixed"};
    const int narrowing = form.storage - GemmlibStoreFp64;
    std::optional<DslashCase> made;
    for (const DslashCase::Choices choices :
         {DslashCase::Choices{false, false}, {true, false}, {false, true}, {true, true}}) {
        const std::string label =
            concat(kNames[form.action - GemmlibWilson], ' ', kStorages[narrowing], ' ',
                   form.numbers, choices.dagger ? " dagger" : "",
                   choices.xpay     ? " xpay"
                   : choices.dagger ? ""
                                    : " plain");
        if ((form.action == GemmlibClover && !choices.xpay) || !sweep.selects(label)) continue;
        if (!made) made.emplace(background, form, form.numbers % 4 == 0 ? GemmlibOdd : GemmlibEven);
        const DslashCase& one = *made;
        sweep.run(
            {.variant = label,
             .size = {static_cast<Index>(one.sites()), form.numbers, 64 >> narrowing},
             .work = one.flops(choices),
             .bytes = one.bytes(choices),
             .reset = [] {},
             .ours = [&] { one.run(choices, sweep.queue); },
             .peer = peer == Peer::vendor ? device_copy(one.bytes(choices), sweep.queue) : nullptr,
             .error = [&] { return one.error(choices, sweep.options.check_all); },
             .repeatable = true});
    }
}

void test_dslash(Sweep& sweep) {
    const Peer peer = sweep.begin("copy", {});
    const auto [x, y, z, t] = sweep.options.lattice;
    const gemmlib_lattice_t lattice{{x, y, z, t}, GemmlibAntiperiodic};
    // The library judges the extents before any memory is filled.
    gemmlib_spinor_t probe = nullptr;
    gemmlib_spinor_create(lattice, GemmlibStaggeredMilc, GemmlibEven, GemmlibStoreFixed16, &probe);
    throw_if_failed();
    gemmlib_spinor_destroy(probe);

    const auto background = std::make_shared<Background>(lattice, sweep.options.seed);
    for (const gemmlib_action_t action : kActions) {
        for (const gemmlib_storage_t storage :
             {GemmlibStoreFp64, GemmlibStoreFp32, GemmlibStoreFixed16}) {
            for (const int numbers : {18, 13, 12, 9, 8}) {
                if (numbers % 2 == 0 || action == GemmlibImprovedStaggered)
                    test_form(sweep, peer, background, {action, storage, numbers});
            }
        }
    }
}

const bool added = testers().emplace("testing_dslash", test_dslash).second;

}  // namespace
}  // namespace gemmlib::test::lattice
