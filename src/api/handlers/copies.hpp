// Handlers that copy vectors and matrices. The backend tells host pointers from device pointers,
// so set, get and copy share them.
#pragma once

#include "src/api/call.hpp"

namespace gemmlib::api {

enum class Wait { no, yes };

void copy_strided(Wait wait, Int n, Int element_bytes, Arg<const void*> x, Int incx, Arg<void*> y,
                  Int incy, Queue& queue);
void copy_columns(Wait wait, Int m, Int n, Int element_bytes, Arg<const void*> a, Int lda,
                  Arg<void*> b, Int ldb, Queue& queue);

template <Wait kWait>
void copy_any_vector(Int n, Int element_bytes, Arg<const void*> x, Int incx, Arg<void*> y, Int incy,
                     Queue& queue) {
    copy_strided(kWait, n, element_bytes, x, incx, y, incy, queue);
}

template <Wait kWait, class T>
void copy_vector(Int n, Arg<const void*> x, Int incx, Arg<void*> y, Int incy, Queue& queue) {
    copy_strided(kWait, n, {sizeof(T), 0}, x, incx, y, incy, queue);
}

template <Wait kWait>
void copy_any_matrix(Int m, Int n, Int element_bytes, Arg<const void*> a, Int lda, Arg<void*> b,
                     Int ldb, Queue& queue) {
    copy_columns(kWait, m, n, element_bytes, a, lda, b, ldb, queue);
}

template <Wait kWait, class T>
void copy_matrix(Int m, Int n, Arg<const void*> a, Int lda, Arg<void*> b, Int ldb, Queue& queue) {
    copy_columns(kWait, m, n, {sizeof(T), 0}, a, lda, b, ldb, queue);
}

}  // namespace gemmlib::api
