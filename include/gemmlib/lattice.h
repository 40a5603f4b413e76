/* Lattice Dirac operators, in libgemmlib_lattice.so. Each routine returns a status code.
 * docs/lattice.md defines the operators and the host orders.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_LATTICE_H
#define GEMMLIB_LATTICE_H

#include "lattice_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Makes a field of links on the current device.
 *   lattice  in     its extents and boundary
 *   storage  in     of each number
 *   numbers  in     kept of each link: 18, 12 or 8, and for long links also 13 or 9
 *   scale    in     with fewer than 18 numbers, each link is this times a unitary one
 *   gauge    out    the field */
magma_int_t gemmlib_gauge_create(gemmlib_lattice_t lattice, gemmlib_storage_t storage,
    magma_int_t numbers, double scale, gemmlib_gauge_t* gauge);

/* Sets the links, and waits. If any cannot be compressed, the field stays as it was.
 *   gauge  in     the field
 *   order  in     of the sites
 *   links  in     [site][direction][row][column], without phases or boundary signs
 *   queue  in     where it runs */
magma_int_t gemmlib_gauge_load(gemmlib_gauge_t gauge, gemmlib_site_order_t order,
    const magmaDoubleComplex* links, magma_queue_t queue);

/* Gets the links as the operators see them, and waits.
 *   gauge  in     the field
 *   order  in     of the sites
 *   links  out    [site][direction][row][column]
 *   queue  in     where it runs */
magma_int_t gemmlib_gauge_read(gemmlib_gauge_t gauge, gemmlib_site_order_t order,
    magmaDoubleComplex* links, magma_queue_t queue);

/* Frees a field of links.
 *   gauge  in     the field, or null */
magma_int_t gemmlib_gauge_destroy(gemmlib_gauge_t gauge);

/* Makes a clover field on the current device, with room for its inverse.
 *   lattice  in     its extents and boundary
 *   storage  in     of each number
 *   clover   out    the field */
magma_int_t gemmlib_clover_create(gemmlib_lattice_t lattice, gemmlib_storage_t storage,
    gemmlib_clover_t* clover);

/* Sets each site's two Hermitian blocks, inverts them, and waits.
 *   clover  in     the field
 *   order   in     of the sites
 *   blocks  in     [site][chirality][36], in QUDA's packed order
 *   queue   in     where it runs */
magma_int_t gemmlib_clover_load(gemmlib_clover_t clover, gemmlib_site_order_t order,
    const double* blocks, magma_queue_t queue);

/* Gets the blocks as the operator sees them, and waits.
 *   clover  in     the field
 *   order   in     of the sites
 *   blocks  out    [site][chirality][36]
 *   queue   in     where it runs */
magma_int_t gemmlib_clover_read(gemmlib_clover_t clover, gemmlib_site_order_t order, double* blocks,
    magma_queue_t queue);

/* Frees a clover field.
 *   clover  in     the field, or null */
magma_int_t gemmlib_clover_destroy(gemmlib_clover_t clover);

/* Makes a spinor field of zeros on the current device.
 *   lattice  in     its extents and boundary
 *   action   in     decides the entries of a site: 12, 24 for the doublet, or 3 if staggered
 *   parity   in     the sites that it has
 *   storage  in     of each number
 *   spinor   out    the field */
magma_int_t gemmlib_spinor_create(gemmlib_lattice_t lattice, gemmlib_action_t action,
    gemmlib_parity_t parity, gemmlib_storage_t storage, gemmlib_spinor_t* spinor);

/* Sets the entries, and waits.
 *   spinor   in     the field
 *   order    in     of the sites; with one parity both orders are the same
 *   entries  in     [site][flavour][spin][colour]
 *   queue    in     where it runs */
magma_int_t gemmlib_spinor_load(gemmlib_spinor_t spinor, gemmlib_site_order_t order,
    const magmaDoubleComplex* entries, magma_queue_t queue);

/* Gets the entries, and waits.
 *   spinor   in     the field
 *   order    in     of the sites
 *   entries  out    [site][flavour][spin][colour]
 *   queue    in     where it runs */
magma_int_t gemmlib_spinor_read(gemmlib_spinor_t spinor, gemmlib_site_order_t order,
    magmaDoubleComplex* entries, magma_queue_t queue);

/* Gives the field's own memory as a vector for the c and z fused and multi-vector operations.
 *   spinor  in     the field
 *   n       out    its complex entries
 *   vector  out    its data and storage */
magma_int_t gemmlib_spinor_vector(gemmlib_spinor_t spinor, size_t* n, gemmlib_vector_t* vector);

/* Frees a spinor field.
 *   spinor  in     the field, or null */
magma_int_t gemmlib_spinor_destroy(gemmlib_spinor_t spinor);

/* target = D source. The clover action has only the xpay form.
 *   dirac   in     the operator
 *   dagger  in     whether D's adjoint is applied
 *   source  in     of the other parity than the target, or like it of both
 *   target  in     written; not the source
 *   queue   in     where it runs */
magma_int_t gemmlib_dslash(gemmlib_dirac_t dirac, magma_bool_t dagger, gemmlib_spinor_t source,
    gemmlib_spinor_t target, magma_queue_t queue);

/* target = x + a D source, or for the clover action A x + a D source.
 *   dirac   in     the operator
 *   dagger  in     whether D's adjoint is applied
 *   x       in     of the target's parity; it may be the target
 *   a       in     a factor
 *   source  in     of the other parity than the target, or like it of both
 *   target  in     written; not the source
 *   queue   in     where it runs */
magma_int_t gemmlib_dslash_xpay(gemmlib_dirac_t dirac, magma_bool_t dagger, gemmlib_spinor_t x,
    double a, gemmlib_spinor_t source, gemmlib_spinor_t target, magma_queue_t queue);

/* target = M source, with the whole Dirac matrix.
 *   dirac   in     the operator
 *   dagger  in     whether M's adjoint is applied
 *   source  in     of both parities
 *   target  in     of both parities; not the source
 *   queue   in     where it runs */
magma_int_t gemmlib_dirac_multiply(gemmlib_dirac_t dirac, magma_bool_t dagger,
    gemmlib_spinor_t source, gemmlib_spinor_t target, magma_queue_t queue);

/* Solves M x = b by even-odd conjugate gradients with reliable updates, and waits.
 *   dirac       in     the operator, in FP64
 *   sloppy      in     the same action in any storage, which the iterations use
 *   b           in     of both parities, in FP64
 *   x           in     likewise; its even sites are the first guess, and it gets the solution
 *   tolerance   in     on the norm of b - M x, relative to b's
 *   most        in     iterations
 *   iterations  out    that were taken
 *   residual    out    the true relative one, in FP64
 *   queue       in     where it runs
 *   info        out    0; 1 if the residual is still above the tolerance; or a negative status */
magma_int_t gemmlib_dirac_solve(gemmlib_dirac_t dirac, gemmlib_dirac_t sloppy, gemmlib_spinor_t b,
    gemmlib_spinor_t x, double tolerance, magma_int_t most, magma_int_t* iterations,
    double* residual, magma_queue_t queue, magma_int_t* info);

#ifdef __cplusplus
}
#endif

#endif
