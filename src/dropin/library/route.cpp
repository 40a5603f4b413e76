#include "src/dropin/library/route.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "gemmlib/types.h"

namespace gemmlib::dropin {
namespace {

struct LoadedObject {
    std::string path;
    std::uintptr_t first = std::numeric_limits<std::uintptr_t>::max();
    std::uintptr_t last = 0;

    [[nodiscard]] bool holds(std::uintptr_t address) const {
        return first <= address && address <= last;
    }
};

std::vector<LoadedObject> loaded_objects() {
    std::vector<LoadedObject> objects;
    const auto add = [](dl_phdr_info* info, std::size_t /*size*/, void* list) {
        LoadedObject object{info->dlpi_name};
        for (const auto& segment : std::span(info->dlpi_phdr, info->dlpi_phnum)) {
            if (segment.p_type != PT_LOAD) continue;
            const std::uintptr_t start = info->dlpi_addr + segment.p_vaddr;
            object.first = std::min(object.first, start);
            object.last = std::max<std::uintptr_t>(object.last, start + segment.p_memsz);
        }
        static_cast<std::vector<LoadedObject>*>(list)->push_back(object);
        return 0;
    };
    dl_iterate_phdr(add, &objects);
    return objects;
}

Dl_info object_with(const void* address) {
    Dl_info object{};
    dladdr(address, &object);
    return object;
}

// In a loaded library or those that it needs, unless it is ours. A library that has it stays
// loaded, since the route will be kept.
void* find_from(const char* path, const char* name) {
    static const char kOurs = 0;
    void* const library = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
    if (library == nullptr) return nullptr;
    void* const function = dlsym(library, name);
    if (function != nullptr && object_with(function).dli_fbase != object_with(&kOurs).dli_fbase)
        return function;
    dlclose(library);
    return nullptr;
}

// Asks for the largest of a count of entries that is 3 in 32 bits, and negative in 64.
bool has_our_integers(void* function) {
    constexpr std::int64_t kCount = -(std::int64_t{1} << 32) + 3;
    constexpr std::int64_t kStep = 1;
    constexpr std::array<float, 3> kEntries{1, 2, 1};
    const char* const path = object_with(function).dli_fname;
    int place = 0;
    if (void* const in_fortran = find_from(path, "isamax_")) {
        place = reinterpret_cast<int (*)(const void*, const void*, const void*)>(in_fortran)(
            &kCount, kEntries.data(), &kStep);
    } else if (void* const in_c = find_from(path, "cblas_isamax")) {
        place = reinterpret_cast<int (*)(std::int64_t, const void*, std::int64_t)>(in_c)(
            kCount, kEntries.data(), kStep);
    } else {
        return false;
    }
    return (place == 0) == (sizeof(magma_int_t) == 8);
}

// The loader looks among the program's libraries, and then among the calling module's. A call may
// also seem to come from elsewhere, as the last act of a function does. And a linker drops a BLAS
// whose every routine it has found in us; then ours stands in.
Route find_route(const char* name, std::uintptr_t caller) {
    Route route{0, std::numeric_limits<std::uintptr_t>::max(), dlsym(RTLD_NEXT, name), false,
                nullptr};
    if (route.function != nullptr) return route;
    std::vector<LoadedObject> objects = loaded_objects();
    const auto calling =
        std::ranges::find_if(objects, [&](const LoadedObject& each) { return each.holds(caller); });
    const bool is_known = calling != objects.end();
    if (is_known) std::rotate(objects.begin(), calling, calling + 1);
    route.first_caller = is_known ? objects.front().first : caller;
    route.last_caller = is_known ? objects.front().last : caller;
    for (const LoadedObject& object : objects) {
        route.function = find_from(object.path.c_str(), name);
        if (route.function != nullptr) return route;
    }
    if (main_library() != nullptr) route.function = dlsym(main_library(), name);
    if (route.function == nullptr) std::fprintf(stderr, "gemmlib error: no library has %s\n", name);
    return route;
}

}  // namespace

const Route& Routes::add(std::uintptr_t caller) {
    auto* const route = new Route(find_route(name, caller));
    route->has_our_integers = route->function != nullptr && has_our_integers(route->function);
    route->next = first_;
    while (!first_.compare_exchange_weak(route->next, route)) {
    }
    return *route;
}

void* main_library() {
    static void* const library = [] {
        void* const loaded = dlopen(GEMMLIB_SONAME, RTLD_LAZY | RTLD_LOCAL);
        if (loaded == nullptr) std::fprintf(stderr, "gemmlib error: %s\n", dlerror());
        return loaded;
    }();
    return library;
}

}  // namespace gemmlib::dropin
