#include "testing/lattice/dslash_case.hpp"

namespace gemmlib::test::lattice {
namespace {

constexpr double kFactor = -0.3;

gemmlib_parity_t opposite(gemmlib_parity_t parity) {
    return parity == GemmlibEven ? GemmlibOdd : parity == GemmlibOdd ? GemmlibEven : parity;
}

}  // namespace

DslashCase::DslashCase(const std::shared_ptr<Background>& background, Form form,
                       gemmlib_parity_t target)
    : background_(background),
      form_(form),
      parity_(target),
      operator_(*background, form),
      values_(
          random_values(background->grid.sites() * entries_of(form.action), background->seed + 4)),
      x_(operator_, target, values_),
      source_(operator_, opposite(target), values_),
      target_(operator_, target) {}

void DslashCase::run(Choices choices, magma_queue_t queue) const {
    const magma_bool_t dagger = choices.dagger ? MagmaTrue : MagmaFalse;
    if (choices.xpay) {
        gemmlib_dslash_xpay(operator_.dirac, dagger, x_, kFactor, source_, target_, queue);
    } else {
        gemmlib_dslash(operator_.dirac, dagger, source_, target_, queue);
    }
}

double DslashCase::error(Choices choices, bool checks_all) const {
    const Grid& grid = background_->grid;
    const Values result = target_.values();
    const std::size_t step = checks_all ? 1 : grid.sites() / 4099 | 1;
    Values found;
    Values expected;
    for (std::size_t site = 0; site < grid.sites(); site += step) {
        if (!grid.has(parity_, site)) continue;
        const Values hopped = operator_.reference.times_d(values_, site, choices.dagger);
        const Values a_x = operator_.reference.times_a(values_, site, choices.dagger);
        for (std::size_t e = 0, at = site * hopped.size(); e < hopped.size(); ++e, ++at) {
            const Z added = form_.action == GemmlibClover ? a_x[e] : values_[at];
            expected.push_back(choices.xpay ? added + kFactor * hopped[e] : hopped[e]);
            found.push_back(result[at]);
        }
    }
    return distance(found, expected) / roundoff_of(form_.storage);
}

std::size_t DslashCase::sites() const {
    return background_->grid.sites() / (parity_ == GemmlibEvenAndOdd ? 1 : 2);
}

double DslashCase::flops(Choices choices) const {
    constexpr std::array kOfAction{1320, 1320 + 504, 1320 + 72, 2 * (1320 + 120), 570, 570, 1146};
    return static_cast<double>(sites()) * (kOfAction[form_.action - GemmlibWilson] +
                                           (choices.xpay ? 4 * entries_of(form_.action) : 0));
}

double DslashCase::bytes(Choices choices) const {
    const int numbers = 8 * form_.numbers +
                        (form_.action == GemmlibImprovedStaggered ? 8 * 18 : 0) +
                        (form_.action == GemmlibClover ? 72 : 0);
    const std::size_t spinor =
        gemmlib_zvector_bytes(sites() * entries_of(form_.action), form_.storage);
    return static_cast<double>(sites() * numbers * (8 >> (form_.storage - GemmlibStoreFp64)) +
                               (choices.xpay ? 3 : 2) * spinor);
}

}  // namespace gemmlib::test::lattice
