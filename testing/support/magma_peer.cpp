#include <dlfcn.h>

#include <stdexcept>

#include "gemmlib.h"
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

magma_int_t on_magmas_queue(const std::string& library,
                            const std::function<magma_int_t(magma_queue_t)>& call) {
    static auto* const queue = [&] {
        magma_queue_t made = nullptr;
        reinterpret_cast<decltype(&magma_queue_create_internal)>(
            magma_routine(library, "magma_queue_create_internal"))(0, &made, "", "", 0);
        return made;
    }();
    static auto* const sync = reinterpret_cast<decltype(&magma_queue_sync_internal)>(
        magma_routine(library, "magma_queue_sync_internal"));
    const magma_int_t status = call(queue);
    sync(queue, "", "", 0);
    return status;
}

}  // namespace gemmlib::test
