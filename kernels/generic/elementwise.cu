// Kernels that treat each entry of a matrix alone.
#include "kernels/common/each_entry.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

template <class T>
struct Scale {
    T beta;
    DeviceMatrix<T> a;

    __device__ void operator()(Index i, Index j) const {
        a(i, j) = beta == T(0) ? T(0) : beta * a(i, j);
    }
};

template <Scalar T>
void scale(Queue& queue, T beta, DeviceMatrix<T> a) {
    log_kernel("generic_scale");
    for_each_entry(queue, a.rows, a.cols, Scale<T>{beta, a});
}

void convert(Queue& queue, const Conversion& conversion) {
    log_kernel("generic_convert");
    for_each_entry(queue, conversion.target.rows, conversion.target.cols, conversion);
}

}  // namespace

void install_elementwise(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().scale = scale<T>; });
    set.tensor.convert = convert;
}

}  // namespace gemmlib::generic
