// Makes the lattice's fields.
#include "src/api/handlers/fused.hpp"
#include "src/api/handlers/lattice.hpp"
#include "src/api/handlers/memory.hpp"
#include "src/ops/lattice/wilson.hpp"

namespace gemmlib::api {
namespace {

using namespace lattice;

// Kernels count sites, and a doublet's flavours, in 32 bits.
constexpr double kMostSites = 0x1p29;

Geometry geometry_of(LatticeArg given) {
    const auto& [extents, boundary] = given.value;
    double sites = 1;
    for (const int extent : extents) {
        if (extent < 2 || extent % 2 != 0)
            throw BadArgument(-given.position, "has an extent of ", extent,
                              "; each must be even and positive");
        sites *= extent;
    }
    if (sites > kMostSites)
        throw BadArgument(-given.position, "has ", sites, " sites; it may have 2^29");
    if (boundary != GemmlibPeriodic && boundary != GemmlibAntiperiodic)
        throw BadArgument(-given.position, "has the boundary ", boundary,
                          "; it must be GemmlibPeriodic or GemmlibAntiperiodic");
    return {std::to_array(extents), boundary == GemmlibAntiperiodic};
}

Field allocated(const Geometry& geometry, Index bytes) {
    Device& device = current_device();
    return {device, geometry, {allocate_array(Heap::device, bytes, 1), [&device](void* memory) {
                                   ignoring_errors([&] {
                                       const DeviceScope scope(device);
                                       device.backend.release(Allocation::device, memory);
                                   });
                               }}};
}

}  // namespace

void create_gauge(LatticeArg lattice, StorageArg storage, Int numbers, Arg<double> scale,
                  Arg<gemmlib_gauge_t*> gauge) {
    *array(gauge) = nullptr;
    const Geometry geometry = geometry_of(lattice);
    Records links{nullptr, Index{8} * geometry.half_volume, storage_of(storage),
                  static_cast<int>(numbers.value)};
    numbers.require(std::ranges::count(std::array{18, 13, 12, 9, 8}, numbers.value) == 1,
                    "be 18, 13, 12, 9 or 8");
    scale.require(numbers.value == 18 || std::isnormal(scale.value), "be finite and not zero");
    const Field field = allocated(geometry, links.bytes());
    links.data = static_cast<std::byte*>(field.memory.get());
    *gauge.value = new gemmlib_gauge{field, links, scale.value};
}

void create_clover(LatticeArg lattice, StorageArg storage, Arg<gemmlib_clover_t*> clover) {
    *array(clover) = nullptr;
    const Geometry geometry = geometry_of(lattice);
    Records blocks{nullptr, Index{4} * geometry.half_volume, storage_of(storage), kCloverNumbers};
    const Field field = allocated(geometry, 2 * blocks.bytes());
    blocks.data = static_cast<std::byte*>(field.memory.get());
    Records inverses = blocks;
    inverses.data += blocks.bytes();
    *clover.value = new gemmlib_clover{field, blocks, inverses};
}

int site_entries(gemmlib_action_t action, int position) {
    if (action < GemmlibWilson || action > GemmlibImprovedStaggered)
        throw BadArgument(-position, "names the action ", action,
                          "; it must be one from GemmlibWilson to GemmlibImprovedStaggered");
    return action == GemmlibDoublet ? 24 : action < GemmlibDoublet ? 12 : 3;
}

void create_spinor(LatticeArg lattice, Arg<gemmlib_action_t> action, Arg<gemmlib_parity_t> parity,
                   StorageArg storage, Arg<gemmlib_spinor_t*> spinor) {
    *array(spinor) = nullptr;
    const Geometry geometry = geometry_of(lattice);
    const int entries = site_entries(action.value, action.position);
    parity.require(parity.value >= GemmlibEven && parity.value <= GemmlibEvenAndOdd,
                   "be GemmlibEven, GemmlibOdd or GemmlibEvenAndOdd");
    const auto sites = static_cast<Parity>(parity.value - GemmlibEven);
    Spinors spinors{{nullptr, storage_of(storage)}, sites, geometry.sites_of(sites), entries};
    const Index bytes = storage_bytes(spinors.vector.storage, spinors.reals());
    Field field = allocated(geometry, bytes);
    spinors.vector.data = field.memory.get();
    const Queue& queue = field.device.default_queue();
    queue.backend().fill(spinors.vector.data, 0, bytes, queue.stream());
    queue.synchronize();
    field.is_loaded = true;
    *spinor.value = new gemmlib_spinor{field, spinors};
}

void vector_of_spinor(SpinorArg spinor, Arg<std::size_t*> n, Arg<gemmlib_vector_t*> vector) {
    const Spinors& field = array(spinor)->spinors;
    array(n);
    *array(vector) = {
        field.vector.data,
        static_cast<gemmlib_storage_t>(GemmlibStoreFp64 + static_cast<int>(field.vector.storage))};
    *n.value = field.reals() / 2;
}

}  // namespace gemmlib::api
