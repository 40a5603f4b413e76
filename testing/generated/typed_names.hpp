// Generated from src/api/description by `make api`; do not edit.
#pragma once

#include "testing/support/typed.hpp"

namespace gemmlib::test {

template <class T> inline constexpr Typed magmablas_Xgemm{for_type<T>(magmablas_sgemm,
    magmablas_dgemm, magmablas_cgemm, magmablas_zgemm)};
template <class T> inline constexpr Typed magma_Xgemm{for_type<T>(magma_sgemm, magma_dgemm,
    magma_cgemm, magma_zgemm)};
template <class T> inline constexpr Typed magma_Xsetvector{for_type<T>(magma_ssetvector,
    magma_dsetvector, magma_csetvector, magma_zsetvector)};
template <class T> inline constexpr Typed magma_Xsetvector_async{for_type<T>(magma_ssetvector_async,
    magma_dsetvector_async, magma_csetvector_async, magma_zsetvector_async)};
template <class T> inline constexpr Typed magma_Xgetvector{for_type<T>(magma_sgetvector,
    magma_dgetvector, magma_cgetvector, magma_zgetvector)};
template <class T> inline constexpr Typed magma_Xgetvector_async{for_type<T>(magma_sgetvector_async,
    magma_dgetvector_async, magma_cgetvector_async, magma_zgetvector_async)};
template <class T> inline constexpr Typed magma_Xcopyvector{for_type<T>(magma_scopyvector,
    magma_dcopyvector, magma_ccopyvector, magma_zcopyvector)};
template <class T> inline constexpr Typed magma_Xcopyvector_async{for_type<T>(
    magma_scopyvector_async, magma_dcopyvector_async, magma_ccopyvector_async,
    magma_zcopyvector_async)};
template <class T> inline constexpr Typed magma_Xsetmatrix{for_type<T>(magma_ssetmatrix,
    magma_dsetmatrix, magma_csetmatrix, magma_zsetmatrix)};
template <class T> inline constexpr Typed magma_Xsetmatrix_async{for_type<T>(magma_ssetmatrix_async,
    magma_dsetmatrix_async, magma_csetmatrix_async, magma_zsetmatrix_async)};
template <class T> inline constexpr Typed magma_Xgetmatrix{for_type<T>(magma_sgetmatrix,
    magma_dgetmatrix, magma_cgetmatrix, magma_zgetmatrix)};
template <class T> inline constexpr Typed magma_Xgetmatrix_async{for_type<T>(magma_sgetmatrix_async,
    magma_dgetmatrix_async, magma_cgetmatrix_async, magma_zgetmatrix_async)};
template <class T> inline constexpr Typed magma_Xcopymatrix{for_type<T>(magma_scopymatrix,
    magma_dcopymatrix, magma_ccopymatrix, magma_zcopymatrix)};
template <class T> inline constexpr Typed magma_Xcopymatrix_async{for_type<T>(
    magma_scopymatrix_async, magma_dcopymatrix_async, magma_ccopymatrix_async,
    magma_zcopymatrix_async)};
template <class T> inline constexpr Typed magma_Xgetrf{for_type<T>(magma_sgetrf, magma_dgetrf,
    magma_cgetrf, magma_zgetrf)};
template <class T> inline constexpr Typed magma_Xgetrf_gpu{for_type<T>(magma_sgetrf_gpu,
    magma_dgetrf_gpu, magma_cgetrf_gpu, magma_zgetrf_gpu)};
template <class T> inline constexpr Typed magma_Xgetrs_gpu{for_type<T>(magma_sgetrs_gpu,
    magma_dgetrs_gpu, magma_cgetrs_gpu, magma_zgetrs_gpu)};
template <class T> inline constexpr Typed magma_Xgesv{for_type<T>(magma_sgesv, magma_dgesv,
    magma_cgesv, magma_zgesv)};
template <class T> inline constexpr Typed magma_Xgesv_gpu{for_type<T>(magma_sgesv_gpu,
    magma_dgesv_gpu, magma_cgesv_gpu, magma_zgesv_gpu)};
template <class T> inline constexpr Typed magma_get_Xgetrf_nb{for_type<T>(magma_get_sgetrf_nb,
    magma_get_dgetrf_nb, magma_get_cgetrf_nb, magma_get_zgetrf_nb)};
template <class T> inline constexpr Typed magma_Xmalloc{for_type<T>(magma_smalloc, magma_dmalloc,
    magma_cmalloc, magma_zmalloc)};
template <class T> inline constexpr Typed magma_Xmalloc_cpu{for_type<T>(magma_smalloc_cpu,
    magma_dmalloc_cpu, magma_cmalloc_cpu, magma_zmalloc_cpu)};
template <class T> inline constexpr Typed magma_Xmalloc_pinned{for_type<T>(magma_smalloc_pinned,
    magma_dmalloc_pinned, magma_cmalloc_pinned, magma_zmalloc_pinned)};
template <class T> inline constexpr Typed magma_Xprint{for_type<T>(magma_sprint, magma_dprint,
    magma_cprint, magma_zprint)};
template <class T> inline constexpr Typed magma_Xprint_gpu{for_type<T>(magma_sprint_gpu,
    magma_dprint_gpu, magma_cprint_gpu, magma_zprint_gpu)};

}  // namespace gemmlib::test
