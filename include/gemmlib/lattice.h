/* These routines hold the fields of lattice QCD on a device, and apply and invert its Dirac
 * operators. They are in libgemmlib_lattice.so, and gemmlib_lattice.h declares them.
 * docs/lattice.md defines the operators and the host orders.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_LATTICE_H
#define GEMMLIB_LATTICE_H

#include "lattice_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Makes a gauge field, which has a 3 x 3 link for each site and direction, on the current
 * device. Returns 0 on success, -i if argument i is bad, or an error code.
 *   lattice  in     the extents and the boundary
 *   storage  in     how each number is stored: GemmlibStoreFp64, GemmlibStoreFp32 or
 *                   GemmlibStoreFixed16
 *   numbers  in     the reals that are kept of each link: 18, 12 or 8, and for long links also
 *                   13 or 9
 *   scale    in     with fewer than 18 numbers, each link must be this times a unitary matrix;
 *                   it is finite and not 0
 *   gauge    out    the new field; null on failure */
magma_int_t gemmlib_gauge_create(gemmlib_lattice_t lattice, gemmlib_storage_t storage,
    magma_int_t numbers, double scale, gemmlib_gauge_t* gauge);

/* Sets a gauge field's links from a host array. If any link cannot be compressed, the field
 * stays as it was, and the result is MAGMA_ERR_ILLEGAL_VALUE. Returns 0 on success, -i if
 * argument i is bad, or an error code.
 *   gauge  in     the field
 *   order  in     the order of the sites in the host array: GemmlibLexicographic or
 *                 GemmlibEvenFirst
 *   links  in     sites x 4 x 3 x 3 entries, as [site][direction][row][column], without
 *                 staggered phases or boundary signs
 *   queue  in     the queue; the call waits for it */
magma_int_t gemmlib_gauge_load(gemmlib_gauge_t gauge, gemmlib_site_order_t order,
    const magmaDoubleComplex* links, magma_queue_t queue);

/* Copies a gauge field's links to a host array, as the operators see them after compression and
 * rounding. Returns 0 on success, -i if argument i is bad, or an error code.
 *   gauge  in     the field, which must have been loaded
 *   order  in     the order of the sites in the host array: GemmlibLexicographic or
 *                 GemmlibEvenFirst
 *   links  out    sites x 4 x 3 x 3 entries, as [site][direction][row][column]
 *   queue  in     the queue; the call waits for it */
magma_int_t gemmlib_gauge_read(gemmlib_gauge_t gauge, gemmlib_site_order_t order,
    magmaDoubleComplex* links, magma_queue_t queue);

/* Frees a gauge field. Returns 0 on success, -i if argument i is bad, or an error code.
 *   gauge  in     the field, or null */
magma_int_t gemmlib_gauge_destroy(gemmlib_gauge_t gauge);

/* Makes a clover field, which has two Hermitian 6 x 6 blocks for each site, on the current
 * device. It has room for their inverses too. Returns 0 on success, -i if argument i is bad, or
 * an error code.
 *   lattice  in     the extents and the boundary
 *   storage  in     how each number is stored: GemmlibStoreFp64, GemmlibStoreFp32 or
 *                   GemmlibStoreFixed16
 *   clover   out    the new field; null on failure */
magma_int_t gemmlib_clover_create(gemmlib_lattice_t lattice, gemmlib_storage_t storage,
    gemmlib_clover_t* clover);

/* Sets a clover field's blocks from a host array, and inverts them. Returns 0 on success, -i if
 * argument i is bad, or an error code.
 *   clover  in     the field
 *   order   in     the order of the sites in the host array: GemmlibLexicographic or
 *                  GemmlibEvenFirst
 *   blocks  in     sites x 2 x 36 numbers, as [site][chirality][36]: a block's 6 diagonal
 *                  entries, then its complex columns below the diagonal
 *   queue   in     the queue; the call waits for it */
magma_int_t gemmlib_clover_load(gemmlib_clover_t clover, gemmlib_site_order_t order,
    const double* blocks, magma_queue_t queue);

/* Copies a clover field's blocks to a host array, as the operator sees them after rounding.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   clover  in     the field, which must have been loaded
 *   order   in     the order of the sites in the host array: GemmlibLexicographic or
 *                  GemmlibEvenFirst
 *   blocks  out    sites x 2 x 36 numbers, as [site][chirality][36]: a block's 6 diagonal
 *                  entries, then its complex columns below the diagonal
 *   queue   in     the queue; the call waits for it */
magma_int_t gemmlib_clover_read(gemmlib_clover_t clover, gemmlib_site_order_t order, double* blocks,
    magma_queue_t queue);

/* Frees a clover field. Returns 0 on success, -i if argument i is bad, or an error code.
 *   clover  in     the field, or null */
magma_int_t gemmlib_clover_destroy(gemmlib_clover_t clover);

/* Makes a spinor field, which is what an operator acts on, on the current device. It starts as
 * zero. Returns 0 on success, -i if argument i is bad, or an error code.
 *   lattice  in     the extents and the boundary
 *   action   in     the operator that it is for, which decides the entries of a site: 12, 24 for
 *                   the doublet, or 3 if staggered
 *   parity   in     the sites that it has: GemmlibEven, GemmlibOdd or GemmlibEvenAndOdd
 *   storage  in     how each number is stored: GemmlibStoreFp64, GemmlibStoreFp32 or
 *                   GemmlibStoreFixed16
 *   spinor   out    the new field; null on failure */
magma_int_t gemmlib_spinor_create(gemmlib_lattice_t lattice, gemmlib_action_t action,
    gemmlib_parity_t parity, gemmlib_storage_t storage, gemmlib_spinor_t* spinor);

/* Sets a spinor field's entries from a host array. Returns 0 on success, -i if argument i is
 * bad, or an error code.
 *   spinor   in     the field
 *   order    in     the order of the sites in the host array: GemmlibLexicographic or
 *                   GemmlibEvenFirst; with one parity they are alike
 *   entries  in     12, 24 or 3 entries for each of the field's sites, as
 *                   [site][flavour][spin][colour]
 *   queue    in     the queue; the call waits for it */
magma_int_t gemmlib_spinor_load(gemmlib_spinor_t spinor, gemmlib_site_order_t order,
    const magmaDoubleComplex* entries, magma_queue_t queue);

/* Copies a spinor field's entries to a host array. Returns 0 on success, -i if argument i is
 * bad, or an error code.
 *   spinor   in     the field
 *   order    in     the order of the sites in the host array: GemmlibLexicographic or
 *                   GemmlibEvenFirst; with one parity they are alike
 *   entries  out    12, 24 or 3 entries for each of the field's sites, as
 *                   [site][flavour][spin][colour]
 *   queue    in     the queue; the call waits for it */
magma_int_t gemmlib_spinor_read(gemmlib_spinor_t spinor, gemmlib_site_order_t order,
    magmaDoubleComplex* entries, magma_queue_t queue);

/* Gives a spinor field's own memory as a vector, for the c and z forms of the fused and multi-
 * vector operations. Returns 0 on success, -i if argument i is bad, or an error code.
 *   spinor  in     the field
 *   n       out    the number of its complex entries
 *   vector  out    its device memory and its storage */
magma_int_t gemmlib_spinor_vector(gemmlib_spinor_t spinor, size_t* n, gemmlib_vector_t* vector);

/* Frees a spinor field. Returns 0 on success, -i if argument i is bad, or an error code.
 *   spinor  in     the field, or null */
magma_int_t gemmlib_spinor_destroy(gemmlib_spinor_t spinor);

/* Applies the operator's hopping term D to a spinor field: target = D source. The clover action
 * is refused, and needs gemmlib_dslash_xpay. Returns 0 on success, -i if argument i is bad, or
 * an error code.
 *   dirac   in     the operator
 *   dagger  in     MagmaTrue to apply D's adjoint, or MagmaFalse
 *   source  in     the field that D acts on, of one parity or of both
 *   target  in     the field that gets the result: of the other parity, or of both if source has
 *                  both; not source itself
 *   queue   in     the queue; the call does not wait for it */
magma_int_t gemmlib_dslash(gemmlib_dirac_t dirac, magma_bool_t dagger, gemmlib_spinor_t source,
    gemmlib_spinor_t target, magma_queue_t queue);

/* Applies the operator's hopping term D to a spinor field, and adds another field: target = x +
 * a D source. For the clover action it is target = A x + a D source, where A is the clover term.
 * Returns 0 on success, -i if argument i is bad, or an error code.
 *   dirac   in     the operator
 *   dagger  in     MagmaTrue to apply D's adjoint, or MagmaFalse
 *   x       in     the field to add, with target's parity; it may be target
 *   a       in     a scalar
 *   source  in     the field that D acts on, of one parity or of both
 *   target  in     the field that gets the result: of the other parity, or of both if source has
 *                  both; not source itself
 *   queue   in     the queue; the call does not wait for it */
magma_int_t gemmlib_dslash_xpay(gemmlib_dirac_t dirac, magma_bool_t dagger, gemmlib_spinor_t x,
    double a, gemmlib_spinor_t source, gemmlib_spinor_t target, magma_queue_t queue);

/* Applies the whole Dirac matrix M to a spinor field: target = M source. Returns 0 on success,
 * -i if argument i is bad, or an error code.
 *   dirac   in     the operator
 *   dagger  in     MagmaTrue to apply M's adjoint, or MagmaFalse
 *   source  in     the field that M acts on, of both parities
 *   target  in     the field that gets the result, of both parities; not source itself
 *   queue   in     the queue; the call does not wait for it */
magma_int_t gemmlib_dirac_multiply(gemmlib_dirac_t dirac, magma_bool_t dagger,
    gemmlib_spinor_t source, gemmlib_spinor_t target, magma_queue_t queue);

/* Solves M x = b for the Dirac matrix M, by even-odd conjugate gradients with reliable updates.
 * Returns info.
 *   dirac       in     the operator M, stored in FP64
 *   sloppy      in     the operator that the iterations use: dirac's action and lattice, in any
 *                      storage
 *   b           in     the right-hand side, of both parities, in FP64
 *   x           in     a field of both parities, in FP64, and not b. Its even sites are the
 *                      first guess, and it gets the solution
 *   tolerance   in     the largest |b - M x| / |b| to accept, in the 2-norm; not negative
 *   most        in     the most iterations to take
 *   iterations  out    the number of iterations taken
 *   residual    out    the |b - M x| / |b| that was reached, computed in FP64
 *   queue       in     the queue; the call waits for it
 *   info        out    0 on success; 1 if the residual is still above the tolerance, or is NaN;
 *                      -i if argument i is bad; or an error code */
magma_int_t gemmlib_dirac_solve(gemmlib_dirac_t dirac, gemmlib_dirac_t sloppy, gemmlib_spinor_t b,
    gemmlib_spinor_t x, double tolerance, magma_int_t most, magma_int_t* iterations,
    double* residual, magma_queue_t queue, magma_int_t* info);

#ifdef __cplusplus
}
#endif

#endif
