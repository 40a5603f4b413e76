// Generated from src/api/description by `make api`; do not edit.
#include "gemmlib/lattice.h"

#include "src/api/handlers/lattice.hpp"

using namespace gemmlib;
using namespace gemmlib::api;

magma_int_t gemmlib_gauge_create(gemmlib_lattice_t lattice, gemmlib_storage_t storage,
    magma_int_t numbers, double scale, gemmlib_gauge_t* gauge) {
    return call<void>(api::create_gauge, {__func__, "lattice storage numbers scale gauge"}, lattice,
        storage, numbers, scale, gauge);
}

magma_int_t gemmlib_gauge_load(gemmlib_gauge_t gauge, gemmlib_site_order_t order,
    const magmaDoubleComplex* links, magma_queue_t queue) {
    return call<void>(api::load_field<gemmlib_gauge, ComplexDouble>,
        {__func__, "gauge order links queue"}, gauge, order, links, queue);
}

magma_int_t gemmlib_gauge_read(gemmlib_gauge_t gauge, gemmlib_site_order_t order,
    magmaDoubleComplex* links, magma_queue_t queue) {
    return call<void>(api::read_field<gemmlib_gauge, ComplexDouble>,
        {__func__, "gauge order links queue"}, gauge, order, links, queue);
}

magma_int_t gemmlib_gauge_destroy(gemmlib_gauge_t gauge) {
    return call<void>(api::destroy<gemmlib_gauge>, {__func__, "gauge"}, gauge);
}

magma_int_t gemmlib_clover_create(gemmlib_lattice_t lattice, gemmlib_storage_t storage,
    gemmlib_clover_t* clover) {
    return call<void>(api::create_clover, {__func__, "lattice storage clover"}, lattice, storage,
        clover);
}

magma_int_t gemmlib_clover_load(gemmlib_clover_t clover, gemmlib_site_order_t order,
    const double* blocks, magma_queue_t queue) {
    return call<void>(api::load_field<gemmlib_clover, double>,
        {__func__, "clover order blocks queue"}, clover, order, blocks, queue);
}

magma_int_t gemmlib_clover_read(gemmlib_clover_t clover, gemmlib_site_order_t order, double* blocks,
    magma_queue_t queue) {
    return call<void>(api::read_field<gemmlib_clover, double>,
        {__func__, "clover order blocks queue"}, clover, order, blocks, queue);
}

magma_int_t gemmlib_clover_destroy(gemmlib_clover_t clover) {
    return call<void>(api::destroy<gemmlib_clover>, {__func__, "clover"}, clover);
}

magma_int_t gemmlib_spinor_create(gemmlib_lattice_t lattice, gemmlib_action_t action,
    gemmlib_parity_t parity, gemmlib_storage_t storage, gemmlib_spinor_t* spinor) {
    return call<void>(api::create_spinor, {__func__, "lattice action parity storage spinor"},
        lattice, action, parity, storage, spinor);
}

magma_int_t gemmlib_spinor_load(gemmlib_spinor_t spinor, gemmlib_site_order_t order,
    const magmaDoubleComplex* entries, magma_queue_t queue) {
    return call<void>(api::load_field<gemmlib_spinor, ComplexDouble>,
        {__func__, "spinor order entries queue"}, spinor, order, entries, queue);
}

magma_int_t gemmlib_spinor_read(gemmlib_spinor_t spinor, gemmlib_site_order_t order,
    magmaDoubleComplex* entries, magma_queue_t queue) {
    return call<void>(api::read_field<gemmlib_spinor, ComplexDouble>,
        {__func__, "spinor order entries queue"}, spinor, order, entries, queue);
}

magma_int_t gemmlib_spinor_vector(gemmlib_spinor_t spinor, size_t* n, gemmlib_vector_t* vector) {
    return call<void>(api::vector_of_spinor, {__func__, "spinor n vector"}, spinor, n, vector);
}

magma_int_t gemmlib_spinor_destroy(gemmlib_spinor_t spinor) {
    return call<void>(api::destroy<gemmlib_spinor>, {__func__, "spinor"}, spinor);
}

magma_int_t gemmlib_dslash(gemmlib_dirac_t dirac, magma_bool_t dagger, gemmlib_spinor_t source,
    gemmlib_spinor_t target, magma_queue_t queue) {
    return call<void>(api::dslash, {__func__, "dirac dagger source target queue"}, dirac, dagger,
        source, target, queue);
}

magma_int_t gemmlib_dslash_xpay(gemmlib_dirac_t dirac, magma_bool_t dagger, gemmlib_spinor_t x,
    double a, gemmlib_spinor_t source, gemmlib_spinor_t target, magma_queue_t queue) {
    return call<void>(api::dslash_xpay, {__func__, "dirac dagger x a source target queue"}, dirac,
        dagger, x, a, source, target, queue);
}

magma_int_t gemmlib_dirac_multiply(gemmlib_dirac_t dirac, magma_bool_t dagger,
    gemmlib_spinor_t source, gemmlib_spinor_t target, magma_queue_t queue) {
    return call<void>(api::dirac_multiply, {__func__, "dirac dagger source target queue"}, dirac,
        dagger, source, target, queue);
}

magma_int_t gemmlib_dirac_solve(gemmlib_dirac_t dirac, gemmlib_dirac_t sloppy, gemmlib_spinor_t b,
    gemmlib_spinor_t x, double tolerance, magma_int_t most, magma_int_t* iterations,
    double* residual, magma_queue_t queue, magma_int_t* info) {
    return call<void>(api::dirac_solve,
        {__func__, "dirac sloppy b x tolerance most iterations residual queue info"}, dirac, sloppy,
        b, x, tolerance, most, iterations, residual, queue, Info{info});
}
