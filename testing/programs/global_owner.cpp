// A program that starts the library in main, and cleans up in a global's destructor.
#include "gemmlib.h"

namespace {

struct Owner {
    ~Owner() {
        magma_queue_sync(queue);
        magma_queue_destroy(queue);
        magma_free(on_device);
        magma_free_pinned(pinned);
        magma_finalize();
    }

    magma_queue_t queue = nullptr;
    double* on_device = nullptr;
    double* pinned = nullptr;
};

Owner owner;

}  // namespace

int main() {
    magma_init();
    magma_queue_create(0, &owner.queue);
    magma_dmalloc(&owner.on_device, 4);
    magma_dmalloc_pinned(&owner.pinned, 4);
    magmablas_dlaset(MagmaFull, 2, 2, 0, 1, owner.on_device, 2, owner.queue);
    return gemmlib_last_error() == MAGMA_SUCCESS ? 0 : 1;
}
