// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/fused.h"

#include "src/api/handlers/fused.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

size_t gemmlib_svector_bytes(size_t n, gemmlib_storage_t storage) {
    return call<size_t>(api::vector_bytes<float>, {__func__, "n storage"}, n, storage);
}

size_t gemmlib_dvector_bytes(size_t n, gemmlib_storage_t storage) {
    return call<size_t>(api::vector_bytes<double>, {__func__, "n storage"}, n, storage);
}

size_t gemmlib_cvector_bytes(size_t n, gemmlib_storage_t storage) {
    return call<size_t>(api::vector_bytes<ComplexFloat>, {__func__, "n storage"}, n, storage);
}

size_t gemmlib_zvector_bytes(size_t n, gemmlib_storage_t storage) {
    return call<size_t>(api::vector_bytes<ComplexDouble>, {__func__, "n storage"}, n, storage);
}

magma_int_t gemmlib_scopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Copy, "vv", float>, {__func__, "n x y queue"}, n, x, y,
        queue);
}

magma_int_t gemmlib_dcopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Copy, "vv", double>, {__func__, "n x y queue"}, n, x, y,
        queue);
}

magma_int_t gemmlib_ccopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Copy, "vv", ComplexFloat>, {__func__, "n x y queue"}, n, x,
        y, queue);
}

magma_int_t gemmlib_zcopy(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Copy, "vv", ComplexDouble>, {__func__, "n x y queue"}, n, x,
        y, queue);
}

magma_int_t gemmlib_sax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Ax, "cv", float>, {__func__, "n a x queue"}, n, a, x, queue);
}

magma_int_t gemmlib_dax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Ax, "cv", double>, {__func__, "n a x queue"}, n, a, x,
        queue);
}

magma_int_t gemmlib_cax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Ax, "cv", ComplexFloat>, {__func__, "n a x queue"}, n, a, x,
        queue);
}

magma_int_t gemmlib_zax(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Ax, "cv", ComplexDouble>, {__func__, "n a x queue"}, n, a, x,
        queue);
}

magma_int_t gemmlib_saxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpby, "cvcv", float>, {__func__, "n a x b y queue"}, n, a,
        x, b, y, queue);
}

magma_int_t gemmlib_daxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpby, "cvcv", double>, {__func__, "n a x b y queue"}, n, a,
        x, b, y, queue);
}

magma_int_t gemmlib_caxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpby, "cvcv", ComplexFloat>, {__func__, "n a x b y queue"},
        n, a, x, b, y, queue);
}

magma_int_t gemmlib_zaxpby(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpby, "cvcv", ComplexDouble>, {__func__, "n a x b y queue"},
        n, a, x, b, y, queue);
}

magma_int_t gemmlib_saxpbypcz(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpbypcz, "cvcvcv", float>,
        {__func__, "n a x b y c z queue"}, n, a, x, b, y, c, z, queue);
}

magma_int_t gemmlib_daxpbypcz(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpbypcz, "cvcvcv", double>,
        {__func__, "n a x b y c z queue"}, n, a, x, b, y, c, z, queue);
}

magma_int_t gemmlib_caxpbypcz(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpbypcz, "cvcvcv", ComplexFloat>,
        {__func__, "n a x b y c z queue"}, n, a, x, b, y, c, z, queue);
}

magma_int_t gemmlib_zaxpbypcz(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpbypcz, "cvcvcv", ComplexDouble>,
        {__func__, "n a x b y c z queue"}, n, a, x, b, y, c, z, queue);
}

magma_int_t gemmlib_saxpbypczpw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    gemmlib_vector_t w, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpbypczpw, "cvcvcvv", float>,
        {__func__, "n a x b y c z w queue"}, n, a, x, b, y, c, z, w, queue);
}

magma_int_t gemmlib_daxpbypczpw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    gemmlib_vector_t w, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpbypczpw, "cvcvcvv", double>,
        {__func__, "n a x b y c z w queue"}, n, a, x, b, y, c, z, w, queue);
}

magma_int_t gemmlib_caxpbypczpw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    gemmlib_vector_t w, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpbypczpw, "cvcvcvv", ComplexFloat>,
        {__func__, "n a x b y c z w queue"}, n, a, x, b, y, c, z, w, queue);
}

magma_int_t gemmlib_zaxpbypczpw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_coefficient_t c, gemmlib_vector_t z,
    gemmlib_vector_t w, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Axpbypczpw, "cvcvcvv", ComplexDouble>,
        {__func__, "n a x b y c z w queue"}, n, a, x, b, y, c, z, w, queue);
}

magma_int_t gemmlib_saxpy_bzpcx(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpyBzpcx, "cvvcvc", float>,
        {__func__, "n a x y b z c queue"}, n, a, x, y, b, z, c, queue);
}

magma_int_t gemmlib_daxpy_bzpcx(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpyBzpcx, "cvvcvc", double>,
        {__func__, "n a x y b z c queue"}, n, a, x, y, b, z, c, queue);
}

magma_int_t gemmlib_caxpy_bzpcx(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpyBzpcx, "cvvcvc", ComplexFloat>,
        {__func__, "n a x y b z c queue"}, n, a, x, y, b, z, c, queue);
}

magma_int_t gemmlib_zaxpy_bzpcx(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpyBzpcx, "cvvcvc", ComplexDouble>,
        {__func__, "n a x y b z c queue"}, n, a, x, y, b, z, c, queue);
}

magma_int_t gemmlib_saxpbypz_ymbw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbypzYmbw, "cvcvvv", float>,
        {__func__, "n a x b y z w queue"}, n, a, x, b, y, z, w, queue);
}

magma_int_t gemmlib_daxpbypz_ymbw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbypzYmbw, "cvcvvv", double>,
        {__func__, "n a x b y z w queue"}, n, a, x, b, y, z, w, queue);
}

magma_int_t gemmlib_caxpbypz_ymbw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbypzYmbw, "cvcvvv", ComplexFloat>,
        {__func__, "n a x b y z w queue"}, n, a, x, b, y, z, w, queue);
}

magma_int_t gemmlib_zaxpbypz_ymbw(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbypzYmbw, "cvcvvv", ComplexDouble>,
        {__func__, "n a x b y z w queue"}, n, a, x, b, y, z, w, queue);
}

magma_int_t gemmlib_sax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxBxpy, "cvcv", float>, {__func__, "n a x b y queue"}, n, a,
        x, b, y, queue);
}

magma_int_t gemmlib_dax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxBxpy, "cvcv", double>, {__func__, "n a x b y queue"}, n, a,
        x, b, y, queue);
}

magma_int_t gemmlib_cax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxBxpy, "cvcv", ComplexFloat>, {__func__, "n a x b y queue"},
        n, a, x, b, y, queue);
}

magma_int_t gemmlib_zax_bxpy(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxBxpy, "cvcv", ComplexDouble>,
        {__func__, "n a x b y queue"}, n, a, x, b, y, queue);
}

magma_int_t gemmlib_snorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Norm, "vs", float>, {__func__, "n x sums queue"}, n, x, sums,
        queue);
}

magma_int_t gemmlib_dnorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Norm, "vs", double>, {__func__, "n x sums queue"}, n, x,
        sums, queue);
}

magma_int_t gemmlib_cnorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Norm, "vs", ComplexFloat>, {__func__, "n x sums queue"}, n,
        x, sums, queue);
}

magma_int_t gemmlib_znorm2(size_t n, gemmlib_vector_t x, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::Norm, "vs", ComplexDouble>, {__func__, "n x sums queue"}, n,
        x, sums, queue);
}

magma_int_t gemmlib_sdot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Dot, "vvs", float>, {__func__, "n x y sums queue"}, n, x, y,
        sums, queue);
}

magma_int_t gemmlib_ddot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Dot, "vvs", double>, {__func__, "n x y sums queue"}, n, x, y,
        sums, queue);
}

magma_int_t gemmlib_cdot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Dot, "vvs", ComplexFloat>, {__func__, "n x y sums queue"}, n,
        x, y, sums, queue);
}

magma_int_t gemmlib_zdot(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::Dot, "vvs", ComplexDouble>, {__func__, "n x y sums queue"},
        n, x, y, sums, queue);
}

magma_int_t gemmlib_sdot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::DotNorms, "vvs", float>, {__func__, "n x y sums queue"}, n,
        x, y, sums, queue);
}

magma_int_t gemmlib_ddot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::DotNorms, "vvs", double>, {__func__, "n x y sums queue"}, n,
        x, y, sums, queue);
}

magma_int_t gemmlib_cdot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::DotNorms, "vvs", ComplexFloat>,
        {__func__, "n x y sums queue"}, n, x, y, sums, queue);
}

magma_int_t gemmlib_zdot_norms(size_t n, gemmlib_vector_t x, gemmlib_vector_t y, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::DotNorms, "vvs", ComplexDouble>,
        {__func__, "n x y sums queue"}, n, x, y, sums, queue);
}

magma_int_t gemmlib_saxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbyNorm, "cvcvs", float>,
        {__func__, "n a x b y sums queue"}, n, a, x, b, y, sums, queue);
}

magma_int_t gemmlib_daxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbyNorm, "cvcvs", double>,
        {__func__, "n a x b y sums queue"}, n, a, x, b, y, sums, queue);
}

magma_int_t gemmlib_caxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbyNorm, "cvcvs", ComplexFloat>,
        {__func__, "n a x b y sums queue"}, n, a, x, b, y, sums, queue);
}

magma_int_t gemmlib_zaxpby_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbyNorm, "cvcvs", ComplexDouble>,
        {__func__, "n a x b y sums queue"}, n, a, x, b, y, sums, queue);
}

magma_int_t gemmlib_saxpby_dot(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t u, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbyDot, "cvcvvs", float>,
        {__func__, "n a x b y u sums queue"}, n, a, x, b, y, u, sums, queue);
}

magma_int_t gemmlib_daxpby_dot(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t u, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbyDot, "cvcvvs", double>,
        {__func__, "n a x b y u sums queue"}, n, a, x, b, y, u, sums, queue);
}

magma_int_t gemmlib_caxpby_dot(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t u, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbyDot, "cvcvvs", ComplexFloat>,
        {__func__, "n a x b y u sums queue"}, n, a, x, b, y, u, sums, queue);
}

magma_int_t gemmlib_zaxpby_dot(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t u, void* sums,
    magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbyDot, "cvcvvs", ComplexDouble>,
        {__func__, "n a x b y u sums queue"}, n, a, x, b, y, u, sums, queue);
}

magma_int_t gemmlib_saxpy_bzpcx_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpyBzpcxNorm, "cvvcvcs", float>,
        {__func__, "n a x y b z c sums queue"}, n, a, x, y, b, z, c, sums, queue);
}

magma_int_t gemmlib_daxpy_bzpcx_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpyBzpcxNorm, "cvvcvcs", double>,
        {__func__, "n a x y b z c sums queue"}, n, a, x, y, b, z, c, sums, queue);
}

magma_int_t gemmlib_caxpy_bzpcx_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpyBzpcxNorm, "cvvcvcs", ComplexFloat>,
        {__func__, "n a x y b z c sums queue"}, n, a, x, y, b, z, c, sums, queue);
}

magma_int_t gemmlib_zaxpy_bzpcx_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_vector_t y, gemmlib_coefficient_t b, gemmlib_vector_t z, gemmlib_coefficient_t c,
    void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpyBzpcxNorm, "cvvcvcs", ComplexDouble>,
        {__func__, "n a x y b z c sums queue"}, n, a, x, y, b, z, c, sums, queue);
}

magma_int_t gemmlib_sax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxBxpyNorm, "cvcvs", float>,
        {__func__, "n a x b y sums queue"}, n, a, x, b, y, sums, queue);
}

magma_int_t gemmlib_dax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxBxpyNorm, "cvcvs", double>,
        {__func__, "n a x b y sums queue"}, n, a, x, b, y, sums, queue);
}

magma_int_t gemmlib_cax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxBxpyNorm, "cvcvs", ComplexFloat>,
        {__func__, "n a x b y sums queue"}, n, a, x, b, y, sums, queue);
}

magma_int_t gemmlib_zax_bxpy_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxBxpyNorm, "cvcvs", ComplexDouble>,
        {__func__, "n a x b y sums queue"}, n, a, x, b, y, sums, queue);
}

magma_int_t gemmlib_saxpbypz_ymbw_dot_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    gemmlib_vector_t u, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbypzYmbwDotNorm, "cvcvvvvs", float>,
        {__func__, "n a x b y z w u sums queue"}, n, a, x, b, y, z, w, u, sums, queue);
}

magma_int_t gemmlib_daxpbypz_ymbw_dot_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    gemmlib_vector_t u, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbypzYmbwDotNorm, "cvcvvvvs", double>,
        {__func__, "n a x b y z w u sums queue"}, n, a, x, b, y, z, w, u, sums, queue);
}

magma_int_t gemmlib_caxpbypz_ymbw_dot_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    gemmlib_vector_t u, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbypzYmbwDotNorm, "cvcvvvvs", ComplexFloat>,
        {__func__, "n a x b y z w u sums queue"}, n, a, x, b, y, z, w, u, sums, queue);
}

magma_int_t gemmlib_zaxpbypz_ymbw_dot_norm2(size_t n, gemmlib_coefficient_t a, gemmlib_vector_t x,
    gemmlib_coefficient_t b, gemmlib_vector_t y, gemmlib_vector_t z, gemmlib_vector_t w,
    gemmlib_vector_t u, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::AxpbypzYmbwDotNorm, "cvcvvvvs", ComplexDouble>,
        {__func__, "n a x b y z w u sums queue"}, n, a, x, b, y, z, w, u, sums, queue);
}

magma_int_t gemmlib_cheavy_quark_norm2(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::HeavyQuarkNorm, "vvis", ComplexFloat>,
        {__func__, "n x r site sums queue"}, n, x, r, site, sums, queue);
}

magma_int_t gemmlib_zheavy_quark_norm2(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::HeavyQuarkNorm, "vvis", ComplexDouble>,
        {__func__, "n x r site sums queue"}, n, x, r, site, sums, queue);
}

magma_int_t gemmlib_cheavy_quark_norm2_interleaved(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, magma_int_t group, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::HeavyQuarkNorm, "vviis", ComplexFloat>,
        {__func__, "n x r site group sums queue"}, n, x, r, site, group, sums, queue);
}

magma_int_t gemmlib_zheavy_quark_norm2_interleaved(size_t n, gemmlib_vector_t x, gemmlib_vector_t r,
    magma_int_t site, magma_int_t group, void* sums, magma_queue_t queue) {
    return call<void>(api::fuse<fused::HeavyQuarkNorm, "vviis", ComplexDouble>,
        {__func__, "n x r site group sums queue"}, n, x, r, site, group, sums, queue);
}
