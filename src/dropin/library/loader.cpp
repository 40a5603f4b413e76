#include "src/dropin/library/loader.hpp"

#include <dlfcn.h>

#include <array>
#include <cstdio>

#include "src/dropin/library/trampoline.hpp"

namespace gemmlib::dropin {
namespace {

constexpr auto kOurWidth = static_cast<Width>(sizeof(magma_int_t));

// The program's own libraries come first for every module, ours included.
bool program_has_unfit_blas() {
    for (const char* name : {"isamax_", "cblas_isamax"}) {
        if (const void* const function = dlsym(RTLD_DEFAULT, name))
            return is_in_trampoline(function) || width_of(function) != kOurWidth;
    }
    return false;
}

void* load_main_library() {
    const int binding = program_has_unfit_blas() ? RTLD_DEEPBIND : 0;
    void* const library = dlopen(GEMMLIB_SONAME, RTLD_LAZY | RTLD_LOCAL | binding);
    if (library == nullptr) {
        std::fprintf(stderr, "gemmlib error: %s\n", dlerror());
        return nullptr;
    }
    // The loader gives it any library that the process already has under its BLAS's file name.
    const void* const blas = dlsym(library, "isamax_");
    if (blas == nullptr || width_of(blas) == kOurWidth) return library;
    std::fprintf(stderr, "gemmlib error: %s needs a BLAS with %zu-bit integers, and %s is none\n",
                 GEMMLIB_SONAME, 8 * sizeof(magma_int_t), path_of(blas));
    return nullptr;
}

}  // namespace

const char* path_of(const void* address) {
    Dl_info object{};
    dladdr(address, &object);
    return object.dli_fname;
}

void* find_from(const char* path, const std::string& name) {
    static const char kOurs = 0;
    void* const library = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
    if (library == nullptr) return nullptr;
    void* const function = dlsym(library, name.c_str());
    if (function != nullptr && path_of(function) != path_of(&kOurs)) return function;
    dlclose(library);
    return nullptr;
}

// Asks for the largest of a count of entries that is 3 in 32 bits, and negative in 64.
Width width_of(const void* function, const std::string& prefix) {
    constexpr std::int64_t kCount = -(std::int64_t{1} << 32) + 3;
    constexpr std::int64_t kStep = 1;
    constexpr std::array<float, 3> kEntries{1, 2, 1};
    int place = 0;
    if (void* const in_fortran = find_from(path_of(function), prefix + "isamax_")) {
        place = reinterpret_cast<int (*)(const void*, const void*, const void*)>(in_fortran)(
            &kCount, kEntries.data(), &kStep);
    } else if (void* const in_c = find_from(path_of(function), prefix + "cblas_isamax")) {
        place = reinterpret_cast<int (*)(std::int64_t, const void*, std::int64_t)>(in_c)(
            kCount, kEntries.data(), kStep);
    } else {
        return Width::unknown;
    }
    return place == 0 ? Width::wide : Width::narrow;
}

void* main_library() {
    static void* const library = load_main_library();
    return library;
}

}  // namespace gemmlib::dropin
