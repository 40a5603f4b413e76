#include "src/api/handlers/fused.hpp"

namespace gemmlib::api {
namespace {

// Structures have no value to print, so their checks say what is wrong.
template <class Value>
void require(Arg<Value> argument, bool holds, const char* fault) {
    if (!holds) throw BadArgument(-argument.position, "is ", fault);
}

constexpr auto kStorages = "GemmlibStoreFp64, GemmlibStoreFp32 or GemmlibStoreFixed16";

std::optional<Storage> named_by(gemmlib_storage_t storage) {
    if (storage < GemmlibStoreFp64 || storage > GemmlibStoreFixed16) return std::nullopt;
    return static_cast<Storage>(storage - GemmlibStoreFp64);
}

}  // namespace

StoredVector stored_vector(VectorArg vector, fused::Vectors space) {
    const auto [data, given] = vector.value;
    const std::optional<Storage> storage = named_by(given);
    if (!storage)
        throw BadArgument(-vector.position, "is of storage ", given, "; it must be ", kStorages);
    require(vector, data != nullptr || space.reals == 0, "a null pointer");
    require(vector, space.in_fp64 || storage != Storage::fp64,
            "stored in FP64, which needs the d or z routine");
    require(vector, storage != Storage::fixed16 || reinterpret_cast<std::uintptr_t>(data) % 16 == 0,
            "in fixed point, but not aligned to 16 bytes");
    return {data, *storage};
}

Coefficient coefficient(CoefficientArg given, fused::Vectors space) {
    const auto [re, im, numerator, denominator] = given.value;
    require(given, space.is_complex || im == 0, "complex, which needs the c or z routine");
    return {
        {re, im}, static_cast<const double*>(numerator), static_cast<const double*>(denominator)};
}

Storage storage_of(Arg<gemmlib_storage_t> storage) {
    const std::optional<Storage> named = named_by(storage.value);
    if (!named)
        throw BadArgument(-storage.position, "is ", storage.value, "; it must be ", kStorages);
    return *named;
}

void FusedArguments::take(Int count) {
    const Index pairs = call_.space.reals / 2;
    const bool is_size = call_.site_pairs == 0;
    const Index together = std::min<Index>(count.value, 1 << 20) * (is_size ? 1 : call_.site_pairs);
    count.require(
        together > 0 && fused::HeavyQuarkNorm::kSpan % together == 0 && pairs % together == 0,
        "divide both n and ", fused::HeavyQuarkNorm::kSpan,
        is_size ? "" : " when multiplied by site");
    (is_size ? call_.site_pairs : call_.interleave) = static_cast<int>(count.value);
    call_.site_share = call_.site_pairs / static_cast<double>(std::max<Index>(pairs, 1));
}

}  // namespace gemmlib::api
