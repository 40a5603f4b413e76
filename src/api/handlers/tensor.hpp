// Handlers for tensor-core products, and for a queue's choice of arithmetic.
#pragma once

#include "src/api/call.hpp"
#include "src/core/short_floats.hpp"

namespace gemmlib::api {

using TypeArg = Arg<gemmlib_type_t>;
using LayoutArg = Arg<gemmlib_layout_t>;

void hgemm(Arg<magma_trans_t> trans_a, Arg<magma_trans_t> trans_b, Int m, Int n, Int k, Half alpha,
           Arg<const void*> a, Int lda, Arg<const void*> b, Int ldb, Half beta, Arg<const void*> c,
           Int ldc, Queue& queue);

void gemm_ex(TypeArg input, TypeArg output, LayoutArg layout_a, LayoutArg layout_b,
             LayoutArg layout_c, Int m, Int n, Int k, Arg<double> alpha, Arg<const void*> a,
             Int lda, Arg<const void*> b, Int ldb, Arg<double> beta, Arg<const void*> c, Int ldc,
             Queue& queue);

void convert_layout(LayoutArg from, LayoutArg to, Int m, Int n, Arg<const void*> a, Int lda,
                    Arg<const void*> b, Int ldb, Queue& queue);

void set_math(Queue& queue, Arg<gemmlib_math_t> math);
gemmlib_math_t get_math(Queue& queue);
void set_path_counters(Queue& queue, std::size_t* counters);

}  // namespace gemmlib::api
