/* Types and constants. Names and values are those of MAGMA 2.9. */
#ifndef GEMMLIB_TYPES_H
#define GEMMLIB_TYPES_H

#include <stddef.h>
#include <stdint.h>

#include "scalars.h"

#define GEMMLIB_VERSION "0.1.0"

/* The level of MAGMA's API that this library offers. */
#define MAGMA_API 2
#define MAGMA_VERSION_MAJOR 2
#define MAGMA_VERSION_MINOR 9
#define MAGMA_VERSION_MICRO 0
#define MAGMA_VERSION_STAGE ""
#define MagmaMaxGPUs 8
#define MagmaMaxAccelerators 8

/* Status codes. -1 to -99 are the position of a bad argument. */
#define MAGMA_SUCCESS 0
#define MAGMA_ERR (-100)
#define MAGMA_ERR_NOT_INITIALIZED (-101)
#define MAGMA_ERR_REINITIALIZED (-102)
#define MAGMA_ERR_NOT_SUPPORTED (-103)
#define MAGMA_ERR_ILLEGAL_VALUE (-104)
#define MAGMA_ERR_NOT_FOUND (-105)
#define MAGMA_ERR_ALLOCATION (-106)
#define MAGMA_ERR_INTERNAL_LIMIT (-107)
#define MAGMA_ERR_UNALLOCATED (-108)
#define MAGMA_ERR_FILESYSTEM (-109)
#define MAGMA_ERR_UNEXPECTED (-110)
#define MAGMA_ERR_SEQUENCE_FLUSHED (-111)
#define MAGMA_ERR_HOST_ALLOC (-112)
#define MAGMA_ERR_DEVICE_ALLOC (-113)
#define MAGMA_ERR_CUDASTREAM (-114)
#define MAGMA_ERR_INVALID_PTR (-115)
#define MAGMA_ERR_UNKNOWN (-116)
#define MAGMA_ERR_NOT_IMPLEMENTED (-117)
#define MAGMA_ERR_NAN (-118)

/* MAGMA_ILP64 goes with libgemmlib64. */
#ifdef MAGMA_ILP64
typedef long long magma_int_t;
#else
typedef int magma_int_t;
#endif
typedef int magma_index_t;
typedef unsigned int magma_uindex_t;
typedef double real_Double_t;
typedef magma_int_t magma_device_t;

/* CUDA's handle types, named by their tags so that no CUDA header is needed. */
struct CUstream_st;
struct CUevent_st;
struct cublasContext;
struct cusparseContext;

typedef struct magma_queue* magma_queue_t;
typedef struct CUevent_st* magma_event_t;

/* Pointers to device memory. */
typedef void* magma_ptr;
typedef magma_int_t* magmaInt_ptr;
typedef magma_index_t* magmaIndex_ptr;
typedef magma_uindex_t* magmaUIndex_ptr;
typedef magmaHalf* magmaHalf_ptr;
typedef float* magmaFloat_ptr;
typedef double* magmaDouble_ptr;
typedef magmaFloatComplex* magmaFloatComplex_ptr;
typedef magmaDoubleComplex* magmaDoubleComplex_ptr;
typedef const void* magma_const_ptr;
typedef const magma_int_t* magmaInt_const_ptr;
typedef const magma_index_t* magmaIndex_const_ptr;
typedef const magma_uindex_t* magmaUIndex_const_ptr;
typedef const magmaHalf* magmaHalf_const_ptr;
typedef const float* magmaFloat_const_ptr;
typedef const double* magmaDouble_const_ptr;
typedef const magmaFloatComplex* magmaFloatComplex_const_ptr;
typedef const magmaDoubleComplex* magmaDoubleComplex_const_ptr;

typedef enum { MagmaFalse = 0, MagmaTrue = 1 } magma_bool_t;
typedef enum { MagmaRowMajor = 101, MagmaColMajor = 102 } magma_order_t;
typedef enum {
    MagmaNoTrans = 111,
    MagmaTrans = 112,
    MagmaConjTrans = 113,
    Magma_ConjTrans = 113
} magma_trans_t;
typedef enum {
    MagmaUpper = 121,
    MagmaLower = 122,
    MagmaFull = 123,
    MagmaHessenberg = 124
} magma_uplo_t;
typedef magma_uplo_t magma_type_t;
typedef enum { MagmaNonUnit = 131, MagmaUnit = 132 } magma_diag_t;
typedef enum { MagmaLeft = 141, MagmaRight = 142, MagmaBothSides = 143 } magma_side_t;
typedef enum {
    MagmaOneNorm = 171,
    MagmaRealOneNorm = 172,
    MagmaTwoNorm = 173,
    MagmaFrobeniusNorm = 174,
    MagmaInfNorm = 175,
    MagmaRealInfNorm = 176,
    MagmaMaxNorm = 177,
    MagmaRealMaxNorm = 178
} magma_norm_t;
typedef enum {
    MagmaDistUniform = 201,
    MagmaDistSymmetric = 202,
    MagmaDistNormal = 203
} magma_dist_t;
typedef enum {
    MagmaHermGeev = 241,
    MagmaHermPoev = 242,
    MagmaNonsymPosv = 243,
    MagmaSymPosv = 244
} magma_sym_t;
typedef enum {
    MagmaNoPacking = 291,
    MagmaPackSubdiag = 292,
    MagmaPackSupdiag = 293,
    MagmaPackColumn = 294,
    MagmaPackRow = 295,
    MagmaPackLowerBand = 296,
    MagmaPackUpeprBand = 297, /* as MAGMA spells it */
    MagmaPackAll = 298
} magma_pack_t;
typedef enum {
    MagmaNoVec = 301,
    MagmaVec = 302,
    MagmaIVec = 303,
    MagmaAllVec = 304,
    MagmaSomeVec = 305,
    MagmaOverwriteVec = 306,
    MagmaBacktransVec = 307
} magma_vec_t;
typedef enum { MagmaRangeAll = 311, MagmaRangeV = 312, MagmaRangeI = 313 } magma_range_t;
typedef enum { MagmaQ = 322, MagmaP = 323 } magma_vect_t;
typedef enum { MagmaForward = 391, MagmaBackward = 392 } magma_direct_t;
typedef enum { MagmaColumnwise = 401, MagmaRowwise = 402 } magma_storev_t;
typedef enum { MagmaHybrid = 701, MagmaNative = 702 } magma_mode_t;

/* The number formats and storage orders of tensor-core products. */
typedef enum {
    GemmlibFp16 = 1001,
    GemmlibBf16 = 1002,
    GemmlibTf32 = 1003,
    GemmlibInt8 = 1004,
    GemmlibFp32 = 1005,
    GemmlibInt32 = 1006
} gemmlib_type_t;
typedef enum {
    GemmlibRowMajor = 101,
    GemmlibColMajor = 102,
    GemmlibRowInterleaved = 103,
    GemmlibColInterleaved = 104
} gemmlib_layout_t;

/* The arithmetic of s, d, c and z products. */
typedef enum {
    GemmlibMathAuto = 1101,
    GemmlibMathNative = 1102,
    GemmlibMathEmulated = 1103
} gemmlib_math_t;

/* A vector of the fused operations: device memory, and how its numbers are stored. */
typedef enum {
    GemmlibStoreFp64 = 1201,
    GemmlibStoreFp32 = 1202,
    GemmlibStoreFixed16 = 1203
} gemmlib_storage_t;
typedef struct {
    void* data;
    gemmlib_storage_t storage;
} gemmlib_vector_t;

/* (re + i im) * numerator / denominator. The pointers are null, or name doubles on the device
   (double complex for the c and z routines), which are read when the operation runs. 0 / 0 counts
   as 0. */
typedef struct {
    double re, im;
    const void* numerator;
    const void* denominator;
} gemmlib_coefficient_t;

GEMMLIB_INLINE gemmlib_coefficient_t gemmlib_constant(double re) {
    gemmlib_coefficient_t coefficient = {re, 0, NULL, NULL};
    return coefficient;
}

GEMMLIB_INLINE gemmlib_coefficient_t gemmlib_ratio(double re, const void* numerator,
                                                   const void* denominator) {
    gemmlib_coefficient_t coefficient = {re, 0, numerator, denominator};
    return coefficient;
}

/* The same choices as LAPACK spells them. */
#define MagmaRowMajorStr "Row"
#define MagmaColMajorStr "Col"
#define MagmaNoTransStr "NoTrans"
#define MagmaTransStr "Trans"
#define MagmaConjTransStr "ConjTrans"
#define Magma_ConjTransStr "ConjTrans"
#define MagmaUpperStr "Upper"
#define MagmaLowerStr "Lower"
#define MagmaFullStr "Full"
#define MagmaNonUnitStr "NonUnit"
#define MagmaUnitStr "Unit"
#define MagmaLeftStr "Left"
#define MagmaRightStr "Right"
#define MagmaBothSidesStr "Both"
#define MagmaOneNormStr "1"
#define MagmaTwoNormStr "2"
#define MagmaFrobeniusNormStr "Fro"
#define MagmaInfNormStr "Inf"
#define MagmaMaxNormStr "Max"
#define MagmaForwardStr "Forward"
#define MagmaBackwardStr "Backward"
#define MagmaColumnwiseStr "Columnwise"
#define MagmaRowwiseStr "Rowwise"
#define MagmaNoVecStr "NoVec"
#define MagmaVecStr "Vec"
#define MagmaIVecStr "IVec"
#define MagmaAllVecStr "All"
#define MagmaSomeVecStr "Some"
#define MagmaOverwriteVecStr "Overwrite"

/* Receives each failure: its status code, and a line that names the routine and the cause. */
typedef void (*gemmlib_error_handler_t)(magma_int_t code, const char* message, void* context);

/* Receives one stage of a driver. Times are seconds on magma_wtime's clock. */
typedef void (*gemmlib_trace_handler_t)(const char* stage, magma_bool_t on_device, double start,
                                        double end, void* context);

/* x / y rounded up, for x >= 0 and y > 0. */
GEMMLIB_INLINE magma_int_t magma_ceildiv(magma_int_t x, magma_int_t y) {
    return x / y + (x % y > 0 ? 1 : 0);
}

/* The least multiple of y that is at least x. */
GEMMLIB_INLINE magma_int_t magma_roundup(magma_int_t x, magma_int_t y) {
    return magma_ceildiv(x, y) * y;
}

#endif
