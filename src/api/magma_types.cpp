// What include/magma/magma_types.h declares. A description has neither data nor cuBLAS's types.
#include "magma/magma_types.h"

#include "src/api/call.hpp"

namespace {

using namespace gemmlib;
using namespace gemmlib::api;

// cuBLAS numbers each of these from 0, in the order of the library's own enumeration.
template <auto kRead, class Option>
int number_of(Arg<Option> option) {
    return static_cast<int>(kRead(option));
}

int fill_mode(Arg<magma_uplo_t> triangle) {
    constexpr int kFull = 2;
    return triangle.value == MagmaFull ? kFull : number_of<uplo>(triangle);
}

}  // namespace

extern "C" {

const float MAGMA_S_NAN = NAN;
const float MAGMA_S_INF = INFINITY;
const double MAGMA_D_NAN = NAN;
const double MAGMA_D_INF = INFINITY;
const magmaFloatComplex MAGMA_C_NAN{NAN, NAN};
const magmaFloatComplex MAGMA_C_INF{INFINITY, INFINITY};
const magmaDoubleComplex MAGMA_Z_NAN{NAN, NAN};
const magmaDoubleComplex MAGMA_Z_INF{INFINITY, INFINITY};

int cublas_trans_const(magma_trans_t trans) {
    return call<int>(number_of<op, magma_trans_t>, {__func__, "trans"}, trans);
}

int cublas_uplo_const(magma_uplo_t uplo) {
    return call<int>(fill_mode, {__func__, "uplo"}, uplo);
}

int cublas_diag_const(magma_diag_t diag) {
    return call<int>(number_of<api::diag, magma_diag_t>, {__func__, "diag"}, diag);
}

int cublas_side_const(magma_side_t side) {
    return call<int>(number_of<api::side, magma_side_t>, {__func__, "side"}, side);
}
}
