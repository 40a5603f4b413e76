// The host puts the entries in the field's order, and the device converts their storage.
#include "src/host/threads.hpp"
#include "src/lattice/fields.hpp"
#include "src/lattice/vectors.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib::lattice {
namespace {

// Calls visit(an entry's place in the field, that entry of the caller's array).
template <class Value, class Visit>
void for_each_entry(const gemmlib_spinor& spinor, HostField<Value> field, Visit visit) {
    const Spinors& form = spinor.spinors;
    field.is_lexicographic &= form.parity == Parity::both;
#pragma omp parallel for if (host::in_parallel_if(form.sites >= 4096))
    for (int number = 0; number < form.sites; ++number) {
        Value* const entries = field.of_site(spinor.geometry, number, form.entries);
        for (int e = 0; e < form.entries; ++e)
            visit(entry_place(number, form.entries, e), entries[e]);
    }
}

Spinors in_fp64(Spinors form, const MirroredArray<ComplexDouble>& staged) {
    form.vector = {staged.on_device(), Storage::fp64};
    return form;
}

}  // namespace

void load(Queue& queue, const gemmlib_spinor& spinor, HostField<const ComplexDouble> given) {
    MirroredArray<ComplexDouble> staged(queue, spinor.spinors.reals() / 2);
    for_each_entry(spinor, given,
                   [&](Index place, ComplexDouble entry) { staged.on_host[place] = entry; });
    staged.upload();
    fuse<fused::Copy>(queue, {}, {in_fp64(spinor.spinors, staged), spinor.spinors});
    queue.synchronize();
}

void read(Queue& queue, const gemmlib_spinor& spinor, HostField<ComplexDouble> wanted) {
    MirroredArray<ComplexDouble> staged(queue, spinor.spinors.reals() / 2);
    fuse<fused::Copy>(queue, {}, {spinor.spinors, in_fp64(spinor.spinors, staged)});
    staged.download();
    for_each_entry(spinor, wanted,
                   [&](Index place, ComplexDouble& entry) { entry = staged.on_host[place]; });
}

}  // namespace gemmlib::lattice
