#include "src/dropin/library/trampoline.hpp"

#include <dlfcn.h>

#include "src/dropin/library/loader.hpp"

namespace gemmlib::dropin {
namespace {

// The first members of version 5's lbt_library_info_t and lbt_config_t.
struct Backend {
    const char* path;
    void* handle;
    const char* suffix;
    const std::uint8_t* active_forwards;
    std::int32_t integer_bits;
};

struct Configuration {
    const Backend* const* backends;  // ends with null
};

void* configuration_getter(const void* function) {
    void* const getter = find_from(path_of(function), "lbt_get_config");
    return getter != nullptr && path_of(getter) == path_of(function) ? getter : nullptr;
}

}  // namespace

bool is_in_trampoline(const void* function) {
    return configuration_getter(function) != nullptr;
}

void* behind_trampoline(const void* function, const char* standard_name, Width width) {
    const auto get = reinterpret_cast<const Configuration* (*)()>(configuration_getter(function));
    void* last = nullptr;
    for (const Backend* const* each = get()->backends; *each != nullptr; ++each) {
        if ((*each)->integer_bits != 8 * static_cast<int>(width)) continue;
        const std::string name = std::string(standard_name) + (*each)->suffix;
        const void* const candidate = dlsym((*each)->handle, name.c_str());
        if (candidate == nullptr || is_in_trampoline(candidate)) continue;
        if (void* const kept = find_from(path_of(candidate), name)) last = kept;
    }
    return last;
}

}  // namespace gemmlib::dropin
