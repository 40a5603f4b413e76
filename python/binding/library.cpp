#include "python/binding/library.hpp"

#include <dlfcn.h>
#include <nanobind/nanobind.h>

#include <limits>
#include <stdexcept>

namespace gemmlib::python {
namespace {

std::string library_folder;

void* try_to_load(const std::string& name) {
    return dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL);
}

// A machine without NVIDIA's driver need not have CUDA. One with it must never run on the CPU
// unasked.
void* load() {
    if (void* const whole = try_to_load(library_folder + "/" GEMMLIB_FILE)) return whole;
    const std::string cause = dlerror();
    if (try_to_load("libcuda.so.1") == nullptr) {
        if (void* const part = try_to_load(library_folder + "/without_cuda/" GEMMLIB_FILE))
            return part;
    }
    throw nanobind::import_error(
        ("gemmlib cannot be loaded: " + cause + GEMMLIB_CUDA_ADVICE).c_str());
}

struct OutOfMemory : std::bad_alloc {
    explicit OutOfMemory(const char* text) : message(text) {}
    [[nodiscard]] const char* what() const noexcept override { return message.what(); }

    std::runtime_error message;
};

}  // namespace

void set_library_folder(const std::string& folder) {
    library_folder = folder;
}

void* library() {
    static void* const handle = load();
    return handle;
}

const char* library_path() {
    Dl_info object{};
    dladdr(address_of("gemmlib_last_error"), &object);
    return object.dli_fname;
}

void* address_of(const char* name) {
    void* const address = dlsym(library(), name);
    if (address == nullptr) throw nanobind::import_error(dlerror());
    return address;
}

void raise_last_error() {
    const magma_int_t code = ROUTINE(gemmlib_last_error)()();
    if (code == MAGMA_SUCCESS) return;
    const char* const message = ROUTINE(gemmlib_last_error_message)()();
    if (code == MAGMA_ERR_DEVICE_ALLOC || code == MAGMA_ERR_HOST_ALLOC) throw OutOfMemory(message);
    throw std::runtime_error(message);
}

magma_int_t narrowed(Index value) {
    if (value > std::numeric_limits<magma_int_t>::max())
        throw std::invalid_argument("a size, a count or a member of a batch has " +
                                    std::to_string(value) + " entries, and the limit is 2^31 - 1");
    return static_cast<magma_int_t>(value);
}

}  // namespace gemmlib::python
