! gemmlib for Fortran. Queues, events and device arrays are type(c_ptr). A routine with
! an info argument is a subroutine, and so is a batched one.
! Generated from src/api/description by `make api`; do not edit.
module gemmlib
    use, intrinsic :: iso_c_binding
    implicit none

#ifdef MAGMA_ILP64
    integer, parameter :: magma_int_t = c_long_long
#else
    integer, parameter :: magma_int_t = c_int
#endif
    integer(c_int), parameter :: MagmaFalse = 0
    integer(c_int), parameter :: MagmaTrue = 1
    integer(c_int), parameter :: MagmaRowMajor = 101
    integer(c_int), parameter :: MagmaColMajor = 102
    integer(c_int), parameter :: MagmaNoTrans = 111
    integer(c_int), parameter :: MagmaTrans = 112
    integer(c_int), parameter :: MagmaConjTrans = 113
    integer(c_int), parameter :: Magma_ConjTrans = 113
    integer(c_int), parameter :: MagmaUpper = 121
    integer(c_int), parameter :: MagmaLower = 122
    integer(c_int), parameter :: MagmaFull = 123
    integer(c_int), parameter :: MagmaHessenberg = 124
    integer(c_int), parameter :: MagmaNonUnit = 131
    integer(c_int), parameter :: MagmaUnit = 132
    integer(c_int), parameter :: MagmaLeft = 141
    integer(c_int), parameter :: MagmaRight = 142
    integer(c_int), parameter :: MagmaBothSides = 143
    integer(c_int), parameter :: MagmaOneNorm = 171
    integer(c_int), parameter :: MagmaRealOneNorm = 172
    integer(c_int), parameter :: MagmaTwoNorm = 173
    integer(c_int), parameter :: MagmaFrobeniusNorm = 174
    integer(c_int), parameter :: MagmaInfNorm = 175
    integer(c_int), parameter :: MagmaRealInfNorm = 176
    integer(c_int), parameter :: MagmaMaxNorm = 177
    integer(c_int), parameter :: MagmaRealMaxNorm = 178
    integer(c_int), parameter :: MagmaDistUniform = 201
    integer(c_int), parameter :: MagmaDistSymmetric = 202
    integer(c_int), parameter :: MagmaDistNormal = 203
    integer(c_int), parameter :: MagmaHermGeev = 241
    integer(c_int), parameter :: MagmaHermPoev = 242
    integer(c_int), parameter :: MagmaNonsymPosv = 243
    integer(c_int), parameter :: MagmaSymPosv = 244
    integer(c_int), parameter :: MagmaNoPacking = 291
    integer(c_int), parameter :: MagmaPackSubdiag = 292
    integer(c_int), parameter :: MagmaPackSupdiag = 293
    integer(c_int), parameter :: MagmaPackColumn = 294
    integer(c_int), parameter :: MagmaPackRow = 295
    integer(c_int), parameter :: MagmaPackLowerBand = 296
    integer(c_int), parameter :: MagmaPackUpeprBand = 297
    integer(c_int), parameter :: MagmaPackAll = 298
    integer(c_int), parameter :: MagmaNoVec = 301
    integer(c_int), parameter :: MagmaVec = 302
    integer(c_int), parameter :: MagmaIVec = 303
    integer(c_int), parameter :: MagmaAllVec = 304
    integer(c_int), parameter :: MagmaSomeVec = 305
    integer(c_int), parameter :: MagmaOverwriteVec = 306
    integer(c_int), parameter :: MagmaBacktransVec = 307
    integer(c_int), parameter :: MagmaRangeAll = 311
    integer(c_int), parameter :: MagmaRangeV = 312
    integer(c_int), parameter :: MagmaRangeI = 313
    integer(c_int), parameter :: MagmaQ = 322
    integer(c_int), parameter :: MagmaP = 323
    integer(c_int), parameter :: MagmaForward = 391
    integer(c_int), parameter :: MagmaBackward = 392
    integer(c_int), parameter :: MagmaColumnwise = 401
    integer(c_int), parameter :: MagmaRowwise = 402
    integer(c_int), parameter :: MagmaHybrid = 701
    integer(c_int), parameter :: MagmaNative = 702
    integer(c_int), parameter :: GemmlibFp16 = 1001
    integer(c_int), parameter :: GemmlibBf16 = 1002
    integer(c_int), parameter :: GemmlibTf32 = 1003
    integer(c_int), parameter :: GemmlibInt8 = 1004
    integer(c_int), parameter :: GemmlibFp32 = 1005
    integer(c_int), parameter :: GemmlibInt32 = 1006
    integer(c_int), parameter :: GemmlibRowMajor = 101
    integer(c_int), parameter :: GemmlibColMajor = 102
    integer(c_int), parameter :: GemmlibRowInterleaved = 103
    integer(c_int), parameter :: GemmlibColInterleaved = 104
    integer(c_int), parameter :: GemmlibMathAuto = 1101
    integer(c_int), parameter :: GemmlibMathNative = 1102
    integer(c_int), parameter :: GemmlibMathEmulated = 1103
    integer(c_int), parameter :: GemmlibStoreFp64 = 1201
    integer(c_int), parameter :: GemmlibStoreFp32 = 1202
    integer(c_int), parameter :: GemmlibStoreFixed16 = 1203
    integer(c_int), parameter :: MAGMA_SUCCESS = 0
    integer(c_int), parameter :: MAGMA_ERR = -100
    integer(c_int), parameter :: MAGMA_ERR_NOT_INITIALIZED = -101
    integer(c_int), parameter :: MAGMA_ERR_REINITIALIZED = -102
    integer(c_int), parameter :: MAGMA_ERR_NOT_SUPPORTED = -103
    integer(c_int), parameter :: MAGMA_ERR_ILLEGAL_VALUE = -104
    integer(c_int), parameter :: MAGMA_ERR_NOT_FOUND = -105
    integer(c_int), parameter :: MAGMA_ERR_ALLOCATION = -106
    integer(c_int), parameter :: MAGMA_ERR_INTERNAL_LIMIT = -107
    integer(c_int), parameter :: MAGMA_ERR_UNALLOCATED = -108
    integer(c_int), parameter :: MAGMA_ERR_FILESYSTEM = -109
    integer(c_int), parameter :: MAGMA_ERR_UNEXPECTED = -110
    integer(c_int), parameter :: MAGMA_ERR_SEQUENCE_FLUSHED = -111
    integer(c_int), parameter :: MAGMA_ERR_HOST_ALLOC = -112
    integer(c_int), parameter :: MAGMA_ERR_DEVICE_ALLOC = -113
    integer(c_int), parameter :: MAGMA_ERR_CUDASTREAM = -114
    integer(c_int), parameter :: MAGMA_ERR_INVALID_PTR = -115
    integer(c_int), parameter :: MAGMA_ERR_UNKNOWN = -116
    integer(c_int), parameter :: MAGMA_ERR_NOT_IMPLEMENTED = -117
    integer(c_int), parameter :: MAGMA_ERR_NAN = -118

    type, bind(c) :: gemmlib_vector_t
        type(c_ptr) :: data
        integer(c_int) :: storage
    end type
    type, bind(c) :: gemmlib_coefficient_t
        real(c_double) :: re = 0, im = 0
        type(c_ptr) :: numerator = c_null_ptr, denominator = c_null_ptr
    end type

    interface
        include 'auxiliary.inc'
        include 'band.inc'
        include 'batched_blas.inc'
        include 'batched_lapack.inc'
        include 'batched_schur.inc'
        include 'batched_spectral.inc'
        include 'blas1.inc'
        include 'blas2.inc'
        include 'blas3.inc'
        include 'cholesky.inc'
        include 'copies.inc'
        include 'fused.inc'
        include 'gemm.inc'
        include 'helpers.inc'
        include 'hermitian.inc'
        include 'indefinite.inc'
        include 'lu.inc'
        include 'memory.inc'
        include 'mixed.inc'
        include 'multi_vector.inc'
        include 'nonsymmetric.inc'
        include 'pointers.inc'
        include 'qr.inc'
        include 'queues.inc'
        include 'rank.inc'
        include 'reductions.inc'
        include 'runtime.inc'
        include 'several_gpus.inc'
        include 'svd.inc'
        include 'tensor.inc'
        include 'vbatched.inc'
    end interface
end module
