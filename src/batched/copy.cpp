#include "src/batched/entries.hpp"
#include "src/blas/entries.hpp"

namespace gemmlib::batched {

// The kernel for one matrix transposes through shared memory, which repays a launch for each member
// once that has this many entries.
constexpr Index kLeastAreaAlone = 768 * 768;

template <Scalar T>
void copy(Queue& queue, const BatchCopy<T>& what, Index count) {
    if (count > 1 && what.parts() < kLeastAreaAlone) return apply(queue, what, {count});
    for (Index member = 0; member < count; ++member) {
        const Term<T> source{strided(what.source[member]), what.factor,
                             what.source.op == Op::adjoint};
        gemmlib::apply(queue, Combine<T>{strided(what.target[member]), source, {}, what.part});
    }
}

#define INSTANTIATE(T) template void copy(Queue&, const BatchCopy<T>&, Index);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::batched
