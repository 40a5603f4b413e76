#include "src/api/handlers/auxiliary.hpp"

#include "src/ops/batched/batch_support.hpp"

namespace gemmlib::api {
namespace {

template <class From, class To>
BatchConvert<From, To> conversion(Int m, Int n, Arg<const From*> a, Int lda, Arg<To*> b, Int ldb) {
    const auto [rows, cols] = std::array{size(m), size(n)};
    const auto source = matrix<Memory::device>(rows, cols, a, lda);
    return {batch_of_one(matrix<Memory::device>(rows, cols, b, ldb)), batch_of_one(source)};
}

}  // namespace

void round_to_half(Int m, Int n, Arg<const float*> a, Int lda, Arg<Half*> b, Int ldb,
                   magma_int_t& info, Queue& queue) {
    auto op = conversion(m, n, a, lda, b, ldb);
    if (op.parts() == 0) return;
    const PinnedWorkMatrix<magma_int_t> overflowed(queue.device, 1, 1);
    overflowed.view()(0, 0) = 0;
    op.overflowed = overflowed.from_device().data;
    queue.device.kernels.batch_support(queue, {op, {1}});
    queue.synchronize();
    info = overflowed.view()(0, 0);
}

void widen_half(Int m, Int n, Arg<const Half*> a, Int lda, Arg<float*> b, Int ldb, Queue& queue) {
    const auto op = conversion(m, n, a, lda, b, ldb);
    if (op.parts() > 0) queue.device.kernels.batch_support(queue, {op, {1}});
}

}  // namespace gemmlib::api
