// Checks that an operator's fields go together, and applies it.
#include "src/api/handlers/lattice.hpp"
#include "src/lattice/dirac.hpp"

namespace gemmlib::api {
namespace {

using namespace lattice;

template <class Value, class... Parts>
void require(const Arg<Value>& argument, bool holds, const Parts&... fault) {
    if (!holds) throw BadArgument(-argument.position, fault...);
}

class CheckedDirac {
public:
    CheckedDirac(const Queue& queue, DiracArg given)
        : queue_(queue),
          given_(given),
          entries_(site_entries(given.value.action, given.position)),
          action(given.value.action),
          dirac{part(given.value.links, "links").geometry,
                Hopping::wilson,
                given.value.links->links,
                {},
                -given.value.kappa,
                {},
                {}} {
        require(given, dirac.links.numbers % 2 == 0, "has links of ", dirac.links.numbers,
                " numbers, which only long links may have");
        if (action == GemmlibClover) add_clover();
        if (is_twisted()) add_twist();
        if (action >= GemmlibStaggeredMilc) make_staggered();
    }

    [[nodiscard]] bool is_twisted() const {
        return action == GemmlibTwisted || action == GemmlibDoublet;
    }

    void require_inverse() const {
        const bool exists = action == GemmlibClover ? given_.value.clover->is_invertible
                                                    : std::isfinite(dirac.inverse.scalar);
        require(given_, exists, "has a site term A that is singular");
    }

    [[nodiscard]] Spinors spinors(SpinorArg given,
                                  std::optional<Parity> parity = std::nullopt) const {
        const gemmlib_spinor& field = field_for(queue_, given);
        require(given, field.geometry == dirac.geometry, "is on another lattice than the links");
        require(given, field.spinors.vector.storage == dirac.storage(),
                "has another storage than the links");
        require(given, field.spinors.entries == entries_, "has ", field.spinors.entries,
                " entries a site, and the action needs ", entries_);
        constexpr std::array kNames{"the even sites", "the odd sites", "both parities"};
        const Parity wanted = parity.value_or(field.spinors.parity);
        require(given, field.spinors.parity == wanted, "must have ",
                kNames[static_cast<int>(wanted)]);
        return field.spinors;
    }

    [[nodiscard]] Application application(Arg<magma_bool_t> dagger, SpinorArg source,
                                          SpinorArg target) const {
        dagger.require(dagger.value == MagmaFalse || dagger.value == MagmaTrue,
                       "be MagmaFalse or MagmaTrue");
        const Spinors from = spinors(source);
        require(target, target.value != source.value, "is also the source");
        return {UseOfA::none, dagger.value == MagmaTrue,
                {},           1,
                from,         spinors(target, opposite(from.parity))};
    }

    void dslash(Queue& queue, Application application) const {
        if (action == GemmlibClover) application.term = UseOfA::on_x;
        if (!is_twisted()) return apply(queue, dirac, application);
        require_inverse();
        apply_twisted(queue, dirac, application);
    }

private:
    template <class Field>
    const Field& part(const Field* field, const char* name) const {
        require(given_, field != nullptr, "has no ", name);
        require(given_, &field->device == &queue_.device, "has ", name,
                " on another device than the queue's");
        require(given_, field->is_loaded, "has ", name, " that have not been loaded");
        return *field;
    }

    void require_match(const Field& field, const Records& records, const char* name) const {
        require(given_, field.geometry == dirac.geometry, "has ", name,
                " on another lattice than its links");
        require(given_, records.storage == dirac.storage(), "has ", name,
                " of another storage than its links");
    }

    void add_clover() {
        const gemmlib_clover& clover = part(given_.value.clover, "clover blocks");
        require_match(clover, clover.blocks, "clover blocks");
        dirac.term.clover = clover.blocks;
        dirac.inverse.clover = clover.inverses;
    }

    // gamma5 tau3 and tau1 anticommute, so turning both their signs gives a multiple of the
    // inverse.
    void add_twist() {
        const gemmlib_dirac_t& given = given_.value;
        const double twist = 2 * given.kappa * given.mu;
        const double mixing = action == GemmlibDoublet ? -2 * given.kappa * given.epsilon : 0;
        const double factor = 1 / (1 + twist * twist - mixing * mixing);
        dirac.term = {1, twist, mixing};
        dirac.inverse = {factor, -twist * factor, -mixing * factor};
    }

    void make_staggered() {
        dirac.hopping = action == GemmlibStaggeredTifr ? Hopping::tifr : Hopping::milc;
        dirac.hop = -1;
        dirac.term = {2 * given_.value.mass};
        dirac.inverse = {1 / dirac.term.scalar};
        if (action != GemmlibImprovedStaggered) return;
        require(given_, dirac.links.numbers == 18, "has fat links of ", dirac.links.numbers,
                " numbers; they need 18");
        const gemmlib_gauge& long_links = part(given_.value.long_links, "long links");
        require_match(long_links, long_links.links, "long links");
        dirac.long_links = long_links.links;
    }

    const Queue& queue_;
    DiracArg given_;
    int entries_;

public:
    const gemmlib_action_t action;
    Dirac dirac;
};

}  // namespace

void dslash(DiracArg dirac, Arg<magma_bool_t> dagger, SpinorArg source, SpinorArg target,
            Queue& queue) {
    const CheckedDirac checked(queue, dirac);
    require(dirac, checked.action != GemmlibClover,
            "is a clover operator, which needs gemmlib_dslash_xpay");
    checked.dslash(queue, checked.application(dagger, source, target));
}

void dslash_xpay(DiracArg dirac, Arg<magma_bool_t> dagger, SpinorArg x, double a, SpinorArg source,
                 SpinorArg target, Queue& queue) {
    const CheckedDirac checked(queue, dirac);
    Application application = checked.application(dagger, source, target);
    application.x = checked.spinors(x, application.target.parity);
    application.a = a;
    checked.dslash(queue, application);
}

void dirac_multiply(DiracArg dirac, Arg<magma_bool_t> dagger, SpinorArg source, SpinorArg target,
                    Queue& queue) {
    const CheckedDirac checked(queue, dirac);
    const Spinors from = checked.spinors(source, Parity::both);
    const Application hops = checked.application(dagger, source, target);
    apply(queue, checked.dirac,
          {UseOfA::on_x, hops.dagger, from, checked.dirac.hop, from, hops.target});
}

void dirac_solve(DiracArg dirac, DiracArg sloppy, SpinorArg b, SpinorArg x, Arg<double> tolerance,
                 Int most, Arg<magma_int_t*> iterations, Arg<double*> residual, Queue& queue,
                 magma_int_t& info) {
    const CheckedDirac precise(queue, dirac);
    require(dirac, precise.dirac.storage() == Storage::fp64, "must be stored in FP64");
    precise.require_inverse();
    const CheckedDirac rough(queue, sloppy);
    require(sloppy, rough.action == precise.action, "has another action");
    require(sloppy, rough.dirac.geometry == precise.dirac.geometry, "is on another lattice");
    rough.require_inverse();
    const Spinors given = precise.spinors(b, Parity::both);
    const Spinors solution = precise.spinors(x, Parity::both);
    require(x, x.value != b.value, "is also b");
    tolerance.require(tolerance.value >= 0, "not be negative");
    const Progress limits{size(most), tolerance.value};
    array(iterations);
    array(residual);
    const Progress reached = solve(queue, precise.dirac, rough.dirac, given, solution, limits);
    *iterations.value = static_cast<magma_int_t>(reached.iterations);
    *residual.value = reached.residual;
    info = reached.residual <= limits.residual ? 0 : 1;
}

}  // namespace gemmlib::api
