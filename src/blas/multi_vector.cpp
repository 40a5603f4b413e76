#include "src/blas/multi_vector.hpp"

#include "src/ops/entries/entry_ops.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib::fused {
namespace {

// Calls compute(sums, ld) with a place that the device can write, and gets the sums to where the
// caller wants them.
template <class Compute>
void with_device_sums(Queue& queue, Vectors space, Numbers<double> sums, Extent shape,
                      Compute compute) {
    const Index parts = space.is_complex ? 2 : 1;
    const Index rows = shape.rows * parts;
    std::optional<PinnedWorkMatrix<double>> staged;
    const DeviceMatrix<double> target =
        sums.on_device ? DeviceMatrix<double>{sums.data, rows, shape.cols, sums.ld * parts}
                       : staged.emplace(queue.device, rows, shape.cols).from_device();
    if (space.reals > 0) {
        compute(target.data, target.ld / parts);
    } else {
        queue.kernels<double>().apply(queue, Combine<double>{strided(target), {}});
    }
    if (!staged) return;
    queue.synchronize();
    for (Index j = 0; j < shape.cols; ++j)
        std::copy_n(&staged->view()(0, j), rows, sums.data + j * sums.ld * parts);
}

// Copies the part of a set from `first` on that fits a tile, and returns its size.
template <class T, std::size_t kSize>
int fill_tile(std::array<T, kSize>& tile, std::span<const T> set, std::size_t first) {
    const std::size_t count = std::min(kSize, set.size() - first);
    std::copy_n(set.begin() + first, count, tile.begin());
    return static_cast<int>(count);
}

}  // namespace

void run(Queue& queue, Call call, Numbers<double> sums) {
    const int count = std::visit([](auto op) { return op.kSums; }, call.op);
    if (count == 0) return call.space.reals > 0 ? queue.device.kernels.fused(queue, call) : void();
    with_device_sums(queue, call.space, sums, {count, 1}, [&](double* target, Index /*ld*/) {
        call.sums = target;
        queue.device.kernels.fused(queue, call);
    });
}

void multi_axpy(Queue& queue, Vectors space, Set x, std::span<const Output> outputs) {
    const std::size_t parts = space.is_complex ? 2 : 1;
    for (std::size_t j = 0; j < outputs.size() && space.reals > 0; j += kTileOutputs) {
        // With no inputs there is still one pass, which copies.
        for (std::size_t i = 0; i < std::max<std::size_t>(x.size(), 1); i += kTileInputs) {
            MultiAxpy tile{space, 0, 0, {}, {}};
            tile.input_count = fill_tile(tile.inputs, x, i);
            for (const auto& [source, target, column] :
                 outputs.subspan(j, std::min<std::size_t>(kTileOutputs, outputs.size() - j))) {
                const double* numbers = column.data + i * parts;
                Accumulation& output = tile.outputs[tile.output_count++];
                output = {
                    i == 0 ? source : target, target, {}, column.on_device ? numbers : nullptr};
                for (int e = 0; e < tile.input_count && !column.on_device; ++e) {
                    output.coefficients[e] = {numbers[e * parts],
                                              space.is_complex ? numbers[e * parts + 1] : 0};
                }
            }
            queue.device.kernels.multi_vector(queue, tile);
        }
    }
}

void multi_shift(Queue& queue, Vectors space, StoredVector z,
                 std::span<const MultiShift::Shift> shifts) {
    for (std::size_t i = 0; i < shifts.size() && space.reals > 0; i += kTileInputs) {
        MultiShift tile{space, z, 0, {}};
        tile.count = fill_tile(tile.shifts, shifts, i);
        queue.device.kernels.multi_vector(queue, tile);
    }
}

void multi_dot(Queue& queue, Vectors space, Set x, Set y, Numbers<double> sums) {
    if (x.empty() || y.empty()) return;
    with_device_sums(
        queue, space, sums, {std::ssize(x), std::ssize(y)}, [&](double* target, Index ld) {
            const Index room = queue.device.reduction_blocks() * kTileOutputs * kTileOutputs;
            const Workspace partials = Workspace::if_granted(queue, bytes_of<ComplexDouble>(room));
            for (std::size_t j = 0; j < y.size(); j += kTileOutputs) {
                for (std::size_t i = 0; i < x.size(); i += kTileOutputs) {
                    MultiDot tile{space, 0,
                                  0,     {},
                                  {},    target + (i + j * ld) * (space.is_complex ? 2 : 1),
                                  ld,    partials.as<ComplexDouble>()};
                    tile.rows = fill_tile(tile.x, x, i);
                    tile.cols = fill_tile(tile.y, y, j);
                    queue.device.kernels.multi_vector(queue, tile);
                }
            }
        });
}

}  // namespace gemmlib::fused
