#include "src/blas/tensor_gemm.hpp"

#include "src/blas/gemm.hpp"
#include "src/core/log.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib {
namespace {

// A, or B transposed, as lines: in place if the tensor kernel can take it so, or else a copy.
class TensorOperand {
public:
    TensorOperand(Queue& queue, AnyMatrix operand) {
        const TensorKernels& kernels = queue.device.kernels.tensor;
        const int size = element_bytes(operand.format);
        const bool k_major = operand.order == Order::row_major;
        lines = {static_cast<std::byte*>(operand.data),
                 operand.rows,
                 operand.cols * size,
                 operand.ld * size,
                 0,
                 k_major};

        const bool aligned =
            (reinterpret_cast<std::uintptr_t>(operand.data) | lines.pitch) % 16 == 0;
        const bool readable =
            kernels.has_copy_engine ? k_major || size == 2 : k_major && lines.bytes % 16 == 0;
        // Tensor cores would truncate floats to TF32, so those are always copied, and rounded.
        if (aligned && readable && operand.format != Format::tf32) return;

        const Index pitch = round_up(operand.cols, kLineGranule) * size;
        lines = {copy_.emplace(queue, bytes_of<std::byte>(operand.rows, pitch)).as<std::byte>(),
                 operand.rows, lines.bytes, pitch};
        kernels.repack(queue, operand, lines);
    }

    Lines lines{};

private:
    std::optional<Workspace> copy_;
};

// For a format that the target's hardware lacks. Its products are exact in the wider one.
template <Scalar Wide>
void widened_gemm(Queue& queue, double alpha, AnyMatrix a, AnyMatrix b, double beta, AnyMatrix c) {
    log_kernel("widened");
    const auto as_any = [](DeviceMatrix<Wide> x) {
        return AnyMatrix{x.data, sizeof(Wide) == 4 ? Format::fp32 : Format::fp64, x.rows, x.cols,
                         x.ld};
    };
    const DeviceWorkMatrix<Wide> wide_a(queue, a.rows, a.cols);
    const DeviceWorkMatrix<Wide> wide_b(queue, b.rows, b.cols);
    const DeviceWorkMatrix<Wide> sums(queue, c.rows, c.cols);
    convert(queue, {a, as_any(wide_a.view())});
    convert(queue, {b, as_any(wide_b.view())});
    gemm(queue, 1, wide_a.view(), wide_b.view(), 0, sums.view(), Provider::own);
    convert(queue, {as_any(sums.view()), c, alpha, beta});
}

// It takes all its workspace before it writes C.
void multiply_with_workspace(Queue& queue, double alpha, AnyMatrix a, AnyMatrix b, double beta,
                             AnyMatrix c) {
    const auto kernel = queue.device.kernels.tensor.gemm[static_cast<int>(a.format)];
    if (kernel == nullptr) {
        return (a.format == Format::int8 ? widened_gemm<double>
                                         : widened_gemm<float>)(queue, alpha, a, b, beta, c);
    }
    const TensorOperand left(queue, a);
    const TensorOperand right(queue, b.transposed());
    kernel(queue, {alpha, left.lines, right.lines, beta, c});
}

}  // namespace

void tensor_gemm(Queue& queue, double alpha, AnyMatrix a, AnyMatrix b, double beta, AnyMatrix c) {
    if (c.order == Order::row_major)
        return tensor_gemm(queue, alpha, b.transposed(), a.transposed(), beta, c.transposed());
    if (c.rows == 0 || c.cols == 0) return;
    if (alpha == 0 || a.cols == 0) {
        if (beta != 1) convert(queue, {c, c, 0, beta});
        return;
    }
    try {
        multiply_with_workspace(queue, alpha, a, b, beta, c);
    } catch (const Error& error) {
        if (error.code() != MAGMA_ERR_DEVICE_ALLOC) throw;
        log_kernel("workspace_refused");
        queue.device.kernels.tensor.direct_gemm(queue, {{}, a, b, {c, c, alpha, beta}});
    }
}

void convert(Queue& queue, const Conversion& conversion) {
    if (conversion.target.rows > 0 && conversion.target.cols > 0)
        queue.device.kernels.tensor.convert(queue, conversion);
}

}  // namespace gemmlib
