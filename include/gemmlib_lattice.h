/* Lattice Dirac operators, in libgemmlib_lattice.so. */
#ifndef GEMMLIB_WITH_LATTICE_H
#define GEMMLIB_WITH_LATTICE_H

#include "gemmlib.h"
#include "gemmlib/lattice.h"

#endif
