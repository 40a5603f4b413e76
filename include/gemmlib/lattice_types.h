/* The types of libgemmlib_lattice.so. docs/lattice.md defines the operators and the host orders. */
#ifndef GEMMLIB_LATTICE_TYPES_H
#define GEMMLIB_LATTICE_TYPES_H

#include "types.h"

typedef enum {
    GemmlibWilson = 1301,
    GemmlibClover = 1302,
    GemmlibTwisted = 1303,
    GemmlibDoublet = 1304,
    GemmlibStaggeredMilc = 1305,
    GemmlibStaggeredTifr = 1306,
    GemmlibImprovedStaggered = 1307
} gemmlib_action_t;

typedef enum { GemmlibEven = 1311, GemmlibOdd = 1312, GemmlibEvenAndOdd = 1313 } gemmlib_parity_t;

typedef enum { GemmlibPeriodic = 1321, GemmlibAntiperiodic = 1322 } gemmlib_boundary_t;

/* Of the sites in a host array. */
typedef enum { GemmlibLexicographic = 1331, GemmlibEvenFirst = 1332 } gemmlib_site_order_t;

typedef struct {
    int extents[4]; /* x, y, z and t, all even */
    gemmlib_boundary_t time_boundary;
} gemmlib_lattice_t;

typedef struct gemmlib_gauge* gemmlib_gauge_t;
typedef struct gemmlib_clover* gemmlib_clover_t;
typedef struct gemmlib_spinor* gemmlib_spinor_t;

/* An operator. Members that its action does not use are not read. */
typedef struct {
    gemmlib_action_t action;
    gemmlib_gauge_t links;      /* the fat ones, if it is improved */
    gemmlib_gauge_t long_links; /* improved staggered */
    gemmlib_clover_t clover;
    double kappa;   /* all but staggered */
    double mu;      /* twisted and doublet */
    double epsilon; /* doublet */
    double mass;    /* staggered */
} gemmlib_dirac_t;

#endif
