#include <dlfcn.h>

#include <stdexcept>

#include "testing/support/peers.hpp"

namespace gemmlib::test {

void* magma_routine(const std::string& library, const std::string& name) {
    const auto loaded = [](void* result) {
        if (result == nullptr)
            throw std::runtime_error(dlerror());  // NOLINT(concurrency-mt-unsafe)
        return result;
    };
    void* const handle = loaded(dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL | RTLD_DEEPBIND));
    reinterpret_cast<magma_int_t (*)()>(loaded(dlsym(handle, "magma_init")))();
    return loaded(dlsym(handle, name.c_str()));
}

}  // namespace gemmlib::test
