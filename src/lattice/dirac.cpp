#include "src/lattice/dirac.hpp"

#include "kernels/lattice/stencils.hpp"
#include "src/lattice/vectors.hpp"

namespace gemmlib::lattice {
namespace {

void run(Queue& queue, const Stencil& stencil) {
    if (queue.info.capability != 0)
        return (stencil.hopping == Hopping::wilson ? start_wilson : start_staggered)(queue,
                                                                                     stencil);
    const WorkSpinors result(queue, stencil.target, Storage::fp64);
    run_on_host(stencil, static_cast<ComplexDouble*>(result.vector.data));
    fuse<fused::Copy>(queue, {}, {result, stencil.target});
}

}  // namespace

void apply(Queue& queue, const Dirac& dirac, const Application& application) {
    const auto& [which, dagger, x, a, source, target] = application;
    SiteTerm term = which == UseOfA::on_x ? dirac.term : dirac.inverse;
    if (dagger) term.twist = -term.twist;
    const bool is_one =
        term.scalar == 1 && term.twist == 0 && term.mixing == 0 && term.clover.data == nullptr;
    const TermOn on = which == UseOfA::none || is_one    ? TermOn::nothing
                      : which == UseOfA::inverse_on_hops ? TermOn::hops
                                                         : TermOn::x;
    run(queue, {dirac.geometry, dirac.hopping, dirac.links, dirac.long_links, dagger, x, a, source,
                target, term, on});
}

void apply_twisted(Queue& queue, const Dirac& dirac, Application application) {
    application.term = application.dagger ? UseOfA::none : UseOfA::inverse_on_hops;
    if (!application.dagger) return apply(queue, dirac, application);
    // The adjoint twists first.
    const WorkSpinors twisted(queue, application.source, dirac.storage());
    apply(queue, dirac, {UseOfA::inverse_on_x, true, application.source, 0, {}, twisted});
    application.source = twisted;
    apply(queue, dirac, application);
}

}  // namespace gemmlib::lattice
