// The fused vector operations, on spinor fields.
#pragma once

#include "src/blas/multi_vector.hpp"
#include "src/ops/lattice/stencil.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::lattice {

// Works in the widest of the fields' precisions. With a sum, it waits and returns that.
template <class Op>
ComplexDouble fuse(Queue& queue, std::initializer_list<ComplexDouble> coefficients,
                   std::initializer_list<Spinors> fields) {
    fused::Call call{Op{}, {fields.begin()->reals(), true, false}};
    for (int i = 0; const ComplexDouble value : coefficients) call.coefficients[i++] = {value};
    for (int i = 0; const Spinors& field : fields) {
        call.vectors[i++] = field.vector;
        call.space.in_fp64 |= field.vector.storage == Storage::fp64;
    }
    ComplexDouble sum = 0;
    fused::run(queue, call, {Op::kSums > 0 ? &sum.re : nullptr, 1, false});
    return sum;
}

// A field of zeros for one call, with the sites and entries of another.
class WorkSpinors : public Spinors {
public:
    WorkSpinors(Queue& queue, const Spinors& like, Storage storage)
        : Spinors(like), memory_(queue, storage_bytes(storage, like.reals())) {
        vector = {memory_.as<void>(), storage};
        queue.backend().fill(vector.data, 0, storage_bytes(storage, reals()), queue.stream());
    }

private:
    Workspace memory_;
};

}  // namespace gemmlib::lattice
