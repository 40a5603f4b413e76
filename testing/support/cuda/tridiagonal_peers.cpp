// cuSPARSE's tridiagonal solvers.
#include <cusparse.h>

#include "testing/support/cuda/solver.hpp"
#include "testing/support/typed.hpp"

namespace gemmlib::test {
namespace {

void require(cusparseStatus_t status) {
    if (status != CUSPARSE_STATUS_SUCCESS)
        throw std::runtime_error(concat("cuSPARSE failed with status ", status));
}

}  // namespace

template <Scalar T>
std::function<void()> cusparse_gtsv(magma_queue_t queue, std::array<const T*, 3> diagonals,
                                    DeviceMatrix<T> b, Index count) {
    static cusparseHandle_t handle = nullptr;
    if (handle == nullptr) require(cusparseCreate(&handle));
    require(cusparseSetStream(handle, magma_queue_get_cuda_stream(queue)));
    const auto call = [=](auto of_one, auto of_several, auto last) {
        const auto [below, middle, above] = diagonals;
        require(count == 1 ? Typed{of_one}(handle, b.rows, b.cols, below, middle, above, b.data,
                                           b.ld, last)
                           : Typed{of_several}(handle, b.rows, below, middle, above, b.data, count,
                                               b.rows, last));
    };
    const auto work = Work::as_asked([&](std::size_t* bytes, std::size_t* /*on_host*/) {
        call(for_type<T>(cusparseSgtsv2_bufferSizeExt, cusparseDgtsv2_bufferSizeExt,
                         cusparseCgtsv2_bufferSizeExt, cusparseZgtsv2_bufferSizeExt),
             for_type<T>(cusparseSgtsv2StridedBatch_bufferSizeExt,
                         cusparseDgtsv2StridedBatch_bufferSizeExt,
                         cusparseCgtsv2StridedBatch_bufferSizeExt,
                         cusparseZgtsv2StridedBatch_bufferSizeExt),
             bytes);
        return CUSOLVER_STATUS_SUCCESS;
    });
    return [=] {
        call(for_type<T>(cusparseSgtsv2, cusparseDgtsv2, cusparseCgtsv2, cusparseZgtsv2),
             for_type<T>(cusparseSgtsv2StridedBatch, cusparseDgtsv2StridedBatch,
                         cusparseCgtsv2StridedBatch, cusparseZgtsv2StridedBatch),
             work->device.data);
    };
}

#define INSTANTIATE(T)                                                                   \
    template std::function<void()> cusparse_gtsv(magma_queue_t, std::array<const T*, 3>, \
                                                 DeviceMatrix<T>, Index);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::test
