#include "src/dropin/library/route.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <cstdio>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "src/dropin/library/loader.hpp"
#include "src/dropin/library/trampoline.hpp"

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

// The route of every caller to a function that was found under the routes' name.
Route route_to(void* function, const Routes& routes) {
    const std::string name = routes.name;
    Route route{0, std::numeric_limits<std::uintptr_t>::max(), function,
                name.ends_with("64_") ? Width::wide : Width::unknown, nullptr};
    if (function == nullptr) return route;
    if (is_in_trampoline(function)) {
        if (route.width == Width::unknown) route.width = Width::narrow;
        route.function = behind_trampoline(function, routes.standard_name, route.width);
    } else if (route.width == Width::unknown) {
        route.width = width_of(function, name.substr(0, name.find(routes.standard_name)));
    }
    return route;
}

// The loader looks among the program's libraries, and then among the calling module's. A call may
// also seem to come from elsewhere, as the last act of a function does. And a linker drops a BLAS
// whose every routine it has found in us; then ours stands in.
Route find_route(const Routes& routes, std::uintptr_t caller) {
    Route route = route_to(dlsym(RTLD_NEXT, routes.name), routes);
    if (route.function != nullptr) return route;
    std::vector<LoadedObject> objects = loaded_objects();
    const auto calling =
        std::ranges::find_if(objects, [&](const LoadedObject& each) { return each.holds(caller); });
    const bool is_known = calling != objects.end();
    if (is_known) std::rotate(objects.begin(), calling, calling + 1);
    for (const LoadedObject& object : objects) {
        route = route_to(find_from(object.path.c_str(), routes.name), routes);
        if (route.function != nullptr) break;
    }
    if (route.function == nullptr && main_library() != nullptr)
        route = route_to(dlsym(main_library(), routes.name), routes);
    if (route.function == nullptr)
        std::fprintf(stderr, "gemmlib error: no library has %s\n", routes.name);
    route.first_caller = is_known ? objects.front().first : caller;
    route.last_caller = is_known ? objects.front().last : caller;
    return route;
}

}  // namespace

const Route& Routes::from(const void* return_address) {
    if (const Route* const known = known_from(return_address)) return *known;
    const auto caller = reinterpret_cast<std::uintptr_t>(return_address);
    auto* const route = new Route(find_route(*this, caller));
    route->next = first_;
    while (!first_.compare_exchange_weak(route->next, route)) {
    }
    return *route;
}

}  // namespace gemmlib::dropin
