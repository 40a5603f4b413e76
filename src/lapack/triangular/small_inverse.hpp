// The inverse of a small device matrix from its factors, in one launch and one wait.
#pragma once

#include "src/ops/batched/batch_work.hpp"
#include "src/runtime/staged.hpp"

namespace gemmlib {

// Returns info, or nothing if the kernel does not take the matrix. The pivots are on the host.
template <Scalar T>
std::optional<Index> invert_in_one_kernel(Queue& queue, Factored kind, HostOrDeviceMatrix<T> a,
                                          Uplo uplo, Diag diag, const magma_int_t* ipiv = nullptr) {
    const auto try_invert = queue.kernels<T>().batched.try_invert;
    if (try_invert == nullptr || a.memory == Memory::host ||
        a.rows > std::min<Index>(settings().block_size.value_or(kTriangleLeaf), kTriangleLeaf))
        return std::nullopt;
    const PinnedWorkMatrix<magma_int_t> integers(queue.device, a.rows + 1, 1);
    magma_int_t* const info = &integers.view()(a.rows, 0);
    if (ipiv != nullptr) std::copy_n(ipiv, a.rows, integers.view().data);
    const Batch<T> matrix = batch_of_one(a.template in<Memory::device>());
    if (!try_invert(queue, {kind,
                            matrix.as_const(),
                            matrix,
                            info,
                            {1},
                            batch_of_one(integers.from_device()).as_const(),
                            uplo,
                            diag}))
        return std::nullopt;
    queue.synchronize();
    return *info;
}

}  // namespace gemmlib
