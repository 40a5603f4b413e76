#include "kernels/lattice/stencils.hpp"
#include "src/core/log.hpp"
#include "src/host/threads.hpp"
#include "src/ops/lattice/host_records.hpp"
#include "src/ops/lattice/staggered.hpp"

namespace gemmlib::lattice {
namespace {

using Wilson = WilsonSite<HostReader>;

template <std::size_t kEntries>
void write(const std::array<ComplexDouble, kEntries>& entries, Index site, ComplexDouble* target) {
    for (int e = 0; const ComplexDouble entry : entries)
        target[entry_place(site, kEntries, e++)] = entry;
}

Wilson::Spinor wilson_site(const Stencil& p, int thread) {
    Wilson::Spinor other{};
    if (p.flavours() == 2) {
        const Wilson partner(p, thread ^ kGroup);
        other = p.term_on == TermOn::x ? partner.x() : partner.hopped();
    }
    return Wilson(p, thread).result([&](int i, ComplexDouble /*own*/) { return other[i]; });
}

}  // namespace

void run_on_host(const Stencil& p, ComplexDouble* target) {
    log_kernel("host_dslash");
#pragma omp parallel for if (host::in_parallel_if(p.threads() >= 4096))
    for (int i = 0; i < p.threads(); ++i) {
        if (p.hopping == Hopping::wilson) {
            write(wilson_site(p, i), i, target);
        } else if (p.long_links.data == nullptr) {
            write(staggered_site<HostReader, void>(p, i), i, target);
        } else {
            write(staggered_site<HostReader, HostReader>(p, i), i, target);
        }
    }
}

}  // namespace gemmlib::lattice
