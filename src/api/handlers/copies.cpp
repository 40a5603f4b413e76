#include "src/api/handlers/copies.hpp"

namespace gemmlib::api {
namespace {

Index checked_width(Int element_bytes) {
    element_bytes.require(element_bytes.value > 0, "be positive");
    return element_bytes.value;
}

void run_copy(Wait wait, const Copy2D& block, Queue& queue) {
    if (block.count == 0 || block.width == 0) return;
    queue.backend().copy(block, queue.stream());
    if (wait == Wait::yes) queue.synchronize();
}

}  // namespace

void copy_strided(Wait wait, Int n, Int element_bytes, Arg<const void*> x, Int incx, Arg<void*> y,
                  Int incy, Queue& queue) {
    const Index count = size(n);
    const Index width = checked_width(element_bytes);
    array(x, count);
    incx.require(incx.value != 0, "not be zero");
    array(y, count);
    incy.require(incy.value != 0, "not be zero");
    if (count == 0) return;

    // As in BLAS, a negative increment starts at the far end. Two of them cancel.
    const Index sign = incx.value < 0 && incy.value < 0 ? -1 : 1;
    Copy2D block{x.value, sign * incx.value * width, y.value, sign * incy.value * width, width,
                 count};
    if (block.source_pitch < 0) block.source = block.source_run(1 - count);
    if (block.target_pitch < 0) block.target = block.target_run(1 - count);
    run_copy(wait, block, queue);
}

void copy_columns(Wait wait, Int m, Int n, Int element_bytes, Arg<const void*> a, Int lda,
                  Arg<void*> b, Int ldb, Queue& queue) {
    const Index rows = size(m);
    const Index cols = size(n);
    const Index width = checked_width(element_bytes);
    array(a, rows * cols);
    lda.require(lda.value >= rows, "be at least ", rows);
    array(b, rows * cols);
    ldb.require(ldb.value >= rows, "be at least ", rows);
    run_copy(wait, {a.value, lda.value * width, b.value, ldb.value * width, rows * width, cols},
             queue);
}

}  // namespace gemmlib::api
