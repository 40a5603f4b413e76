// Generated from src/api/description by `make api`; do not edit.
#pragma once

#include "testing/support/typed.hpp"

namespace gemmlib::test {

template <class T> inline constexpr Typed magmablas_Xgeadd{for_type<T>(magmablas_sgeadd,
    magmablas_dgeadd, magmablas_cgeadd, magmablas_zgeadd)};
template <class T> inline constexpr Typed magmablas_Xgeadd2{for_type<T>(magmablas_sgeadd2,
    magmablas_dgeadd2, magmablas_cgeadd2, magmablas_zgeadd2)};
template <class T> inline constexpr Typed magmablas_Xgeam{for_type<T>(magmablas_sgeam,
    magmablas_dgeam, magmablas_cgeam, magmablas_zgeam)};
template <class T> inline constexpr Typed magmablas_Xlacpy{for_type<T>(magmablas_slacpy,
    magmablas_dlacpy, magmablas_clacpy, magmablas_zlacpy)};
template <class T> inline constexpr Typed magmablas_Xlaset{for_type<T>(magmablas_slaset,
    magmablas_dlaset, magmablas_claset, magmablas_zlaset)};
template <class T> inline constexpr Typed magmablas_Xlascl{for_type<T>(magmablas_slascl,
    magmablas_dlascl, magmablas_clascl, magmablas_zlascl)};
template <class T> inline constexpr Typed magmablas_Xlange{for_type<T>(magmablas_slange,
    magmablas_dlange, magmablas_clange, magmablas_zlange)};
template <class T> inline constexpr Typed magmablas_Xlansy{for_type<T>(magmablas_slansy,
    magmablas_dlansy, nullptr, nullptr)};
template <class T> inline constexpr Typed magmablas_Xlanhe{for_type<T>(nullptr, nullptr,
    magmablas_clanhe, magmablas_zlanhe)};
template <class T> inline constexpr Typed magmablas_Xlaswp{for_type<T>(magmablas_slaswp,
    magmablas_dlaswp, magmablas_claswp, magmablas_zlaswp)};
template <class T> inline constexpr Typed magmablas_Xsymmetrize{for_type<T>(magmablas_ssymmetrize,
    magmablas_dsymmetrize, magmablas_csymmetrize, magmablas_zsymmetrize)};
template <class T> inline constexpr Typed magmablas_Xtranspose{for_type<T>(magmablas_stranspose,
    magmablas_dtranspose, magmablas_ctranspose, magmablas_ztranspose)};
template <class T> inline constexpr Typed magmablas_Xtranspose_conj{for_type<T>(nullptr, nullptr,
    magmablas_ctranspose_conj, magmablas_ztranspose_conj)};
template <class T> inline constexpr Typed magmablas_Xtranspose_inplace{for_type<T>(
    magmablas_stranspose_inplace, magmablas_dtranspose_inplace, magmablas_ctranspose_inplace,
    magmablas_ztranspose_inplace)};
template <class T> inline constexpr Typed magmablas_Xtranspose_conj_inplace{for_type<T>(nullptr,
    nullptr, magmablas_ctranspose_conj_inplace, magmablas_ztranspose_conj_inplace)};
template <class T> inline constexpr Typed magma_iXamax{for_type<T>(magma_isamax, magma_idamax,
    magma_icamax, magma_izamax)};
template <class T> inline constexpr Typed magma_iXamin{for_type<T>(magma_isamin, magma_idamin,
    magma_icamin, magma_izamin)};
template <class T> inline constexpr Typed magma_Xasum{for_type<T>(magma_sasum, magma_dasum,
    magma_scasum, magma_dzasum)};
template <class T> inline constexpr Typed magma_Xnrm2{for_type<T>(magma_snrm2, magma_dnrm2,
    magma_scnrm2, magma_dznrm2)};
template <class T> inline constexpr Typed magma_Xdot{for_type<T>(magma_sdot, magma_ddot, nullptr,
    nullptr)};
template <class T> inline constexpr Typed magma_Xdotu{for_type<T>(nullptr, nullptr, magma_cdotu,
    magma_zdotu)};
template <class T> inline constexpr Typed magma_Xdotc{for_type<T>(nullptr, nullptr, magma_cdotc,
    magma_zdotc)};
template <class T> inline constexpr Typed magma_Xaxpy{for_type<T>(magma_saxpy, magma_daxpy,
    magma_caxpy, magma_zaxpy)};
template <class T> inline constexpr Typed magma_Xcopy{for_type<T>(magma_scopy, magma_dcopy,
    magma_ccopy, magma_zcopy)};
template <class T> inline constexpr Typed magma_Xscal{for_type<T>(magma_sscal, magma_dscal,
    magma_cscal, magma_zscal)};
template <class T> inline constexpr Typed magma_Xswap{for_type<T>(magma_sswap, magma_dswap,
    magma_cswap, magma_zswap)};
template <class T> inline constexpr Typed magmablas_Xswap{for_type<T>(magmablas_sswap,
    magmablas_dswap, magmablas_cswap, magmablas_zswap)};
template <class T> inline constexpr Typed magma_Xrot{for_type<T>(magma_srot, magma_drot, magma_crot,
    magma_zrot)};
template <class T> inline constexpr Typed magma_Xrotg{for_type<T>(magma_srotg, magma_drotg,
    magma_crotg, magma_zrotg)};
template <class T> inline constexpr Typed magma_Xrotm{for_type<T>(magma_srotm, magma_drotm, nullptr,
    nullptr)};
template <class T> inline constexpr Typed magma_Xrotmg{for_type<T>(magma_srotmg, magma_drotmg,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xgemv{for_type<T>(magma_sgemv, magma_dgemv,
    magma_cgemv, magma_zgemv)};
template <class T> inline constexpr Typed magmablas_Xgemv{for_type<T>(magmablas_sgemv,
    magmablas_dgemv, magmablas_cgemv, magmablas_zgemv)};
template <class T> inline constexpr Typed magma_Xsymv{for_type<T>(magma_ssymv, magma_dsymv,
    magma_csymv, magma_zsymv)};
template <class T> inline constexpr Typed magmablas_Xsymv{for_type<T>(magmablas_ssymv,
    magmablas_dsymv, magmablas_csymv, magmablas_zsymv)};
template <class T> inline constexpr Typed magma_Xhemv{for_type<T>(nullptr, nullptr, magma_chemv,
    magma_zhemv)};
template <class T> inline constexpr Typed magmablas_Xhemv{for_type<T>(nullptr, nullptr,
    magmablas_chemv, magmablas_zhemv)};
template <class T> inline constexpr Typed magma_Xtrmv{for_type<T>(magma_strmv, magma_dtrmv,
    magma_ctrmv, magma_ztrmv)};
template <class T> inline constexpr Typed magmablas_Xtrmv{for_type<T>(magmablas_strmv,
    magmablas_dtrmv, magmablas_ctrmv, magmablas_ztrmv)};
template <class T> inline constexpr Typed magma_Xtrsv{for_type<T>(magma_strsv, magma_dtrsv,
    magma_ctrsv, magma_ztrsv)};
template <class T> inline constexpr Typed magmablas_Xtrsv{for_type<T>(magmablas_strsv,
    magmablas_dtrsv, magmablas_ctrsv, magmablas_ztrsv)};
template <class T> inline constexpr Typed magma_Xger{for_type<T>(magma_sger, magma_dger, nullptr,
    nullptr)};
template <class T> inline constexpr Typed magma_Xgeru{for_type<T>(nullptr, nullptr, magma_cgeru,
    magma_zgeru)};
template <class T> inline constexpr Typed magma_Xgerc{for_type<T>(nullptr, nullptr, magma_cgerc,
    magma_zgerc)};
template <class T> inline constexpr Typed magma_Xsyr{for_type<T>(magma_ssyr, magma_dsyr, magma_csyr,
    magma_zsyr)};
template <class T> inline constexpr Typed magma_Xher{for_type<T>(nullptr, nullptr, magma_cher,
    magma_zher)};
template <class T> inline constexpr Typed magma_Xsyr2{for_type<T>(magma_ssyr2, magma_dsyr2,
    magma_csyr2, magma_zsyr2)};
template <class T> inline constexpr Typed magma_Xher2{for_type<T>(nullptr, nullptr, magma_cher2,
    magma_zher2)};
template <class T> inline constexpr Typed magma_Xsymm{for_type<T>(magma_ssymm, magma_dsymm,
    magma_csymm, magma_zsymm)};
template <class T> inline constexpr Typed magmablas_Xsymm{for_type<T>(magmablas_ssymm,
    magmablas_dsymm, magmablas_csymm, magmablas_zsymm)};
template <class T> inline constexpr Typed magma_Xhemm{for_type<T>(nullptr, nullptr, magma_chemm,
    magma_zhemm)};
template <class T> inline constexpr Typed magmablas_Xhemm{for_type<T>(nullptr, nullptr,
    magmablas_chemm, magmablas_zhemm)};
template <class T> inline constexpr Typed magma_Xsyrk{for_type<T>(magma_ssyrk, magma_dsyrk,
    magma_csyrk, magma_zsyrk)};
template <class T> inline constexpr Typed magmablas_Xsyrk{for_type<T>(magmablas_ssyrk,
    magmablas_dsyrk, magmablas_csyrk, magmablas_zsyrk)};
template <class T> inline constexpr Typed magma_Xherk{for_type<T>(nullptr, nullptr, magma_cherk,
    magma_zherk)};
template <class T> inline constexpr Typed magmablas_Xherk{for_type<T>(nullptr, nullptr,
    magmablas_cherk, magmablas_zherk)};
template <class T> inline constexpr Typed magma_Xsyr2k{for_type<T>(magma_ssyr2k, magma_dsyr2k,
    magma_csyr2k, magma_zsyr2k)};
template <class T> inline constexpr Typed magmablas_Xsyr2k{for_type<T>(magmablas_ssyr2k,
    magmablas_dsyr2k, magmablas_csyr2k, magmablas_zsyr2k)};
template <class T> inline constexpr Typed magma_Xher2k{for_type<T>(nullptr, nullptr, magma_cher2k,
    magma_zher2k)};
template <class T> inline constexpr Typed magmablas_Xher2k{for_type<T>(nullptr, nullptr,
    magmablas_cher2k, magmablas_zher2k)};
template <class T> inline constexpr Typed magma_Xtrmm{for_type<T>(magma_strmm, magma_dtrmm,
    magma_ctrmm, magma_ztrmm)};
template <class T> inline constexpr Typed magmablas_Xtrmm{for_type<T>(magmablas_strmm,
    magmablas_dtrmm, magmablas_ctrmm, magmablas_ztrmm)};
template <class T> inline constexpr Typed magma_Xtrsm{for_type<T>(magma_strsm, magma_dtrsm,
    magma_ctrsm, magma_ztrsm)};
template <class T> inline constexpr Typed magmablas_Xtrsm{for_type<T>(magmablas_strsm,
    magmablas_dtrsm, magmablas_ctrsm, magmablas_ztrsm)};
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
template <class T> inline constexpr Typed gemmlib_Xvector_bytes{for_type<T>(gemmlib_svector_bytes,
    gemmlib_dvector_bytes, gemmlib_cvector_bytes, gemmlib_zvector_bytes)};
template <class T> inline constexpr Typed gemmlib_Xcopy{for_type<T>(gemmlib_scopy, gemmlib_dcopy,
    gemmlib_ccopy, gemmlib_zcopy)};
template <class T> inline constexpr Typed gemmlib_Xax{for_type<T>(gemmlib_sax, gemmlib_dax,
    gemmlib_cax, gemmlib_zax)};
template <class T> inline constexpr Typed gemmlib_Xaxpby{for_type<T>(gemmlib_saxpby, gemmlib_daxpby,
    gemmlib_caxpby, gemmlib_zaxpby)};
template <class T> inline constexpr Typed gemmlib_Xaxpbypcz{for_type<T>(gemmlib_saxpbypcz,
    gemmlib_daxpbypcz, gemmlib_caxpbypcz, gemmlib_zaxpbypcz)};
template <class T> inline constexpr Typed gemmlib_Xaxpbypczpw{for_type<T>(gemmlib_saxpbypczpw,
    gemmlib_daxpbypczpw, gemmlib_caxpbypczpw, gemmlib_zaxpbypczpw)};
template <class T> inline constexpr Typed gemmlib_Xaxpy_bzpcx{for_type<T>(gemmlib_saxpy_bzpcx,
    gemmlib_daxpy_bzpcx, gemmlib_caxpy_bzpcx, gemmlib_zaxpy_bzpcx)};
template <class T> inline constexpr Typed gemmlib_Xaxpbypz_ymbw{for_type<T>(gemmlib_saxpbypz_ymbw,
    gemmlib_daxpbypz_ymbw, gemmlib_caxpbypz_ymbw, gemmlib_zaxpbypz_ymbw)};
template <class T> inline constexpr Typed gemmlib_Xax_bxpy{for_type<T>(gemmlib_sax_bxpy,
    gemmlib_dax_bxpy, gemmlib_cax_bxpy, gemmlib_zax_bxpy)};
template <class T> inline constexpr Typed gemmlib_Xnorm2{for_type<T>(gemmlib_snorm2, gemmlib_dnorm2,
    gemmlib_cnorm2, gemmlib_znorm2)};
template <class T> inline constexpr Typed gemmlib_Xdot{for_type<T>(gemmlib_sdot, gemmlib_ddot,
    gemmlib_cdot, gemmlib_zdot)};
template <class T> inline constexpr Typed gemmlib_Xdot_norms{for_type<T>(gemmlib_sdot_norms,
    gemmlib_ddot_norms, gemmlib_cdot_norms, gemmlib_zdot_norms)};
template <class T> inline constexpr Typed gemmlib_Xaxpby_norm2{for_type<T>(gemmlib_saxpby_norm2,
    gemmlib_daxpby_norm2, gemmlib_caxpby_norm2, gemmlib_zaxpby_norm2)};
template <class T> inline constexpr Typed gemmlib_Xaxpby_dot{for_type<T>(gemmlib_saxpby_dot,
    gemmlib_daxpby_dot, gemmlib_caxpby_dot, gemmlib_zaxpby_dot)};
template <class T> inline constexpr Typed gemmlib_Xaxpy_bzpcx_norm2{for_type<T>(
    gemmlib_saxpy_bzpcx_norm2, gemmlib_daxpy_bzpcx_norm2, gemmlib_caxpy_bzpcx_norm2,
    gemmlib_zaxpy_bzpcx_norm2)};
template <class T> inline constexpr Typed gemmlib_Xax_bxpy_norm2{for_type<T>(gemmlib_sax_bxpy_norm2,
    gemmlib_dax_bxpy_norm2, gemmlib_cax_bxpy_norm2, gemmlib_zax_bxpy_norm2)};
template <class T> inline constexpr Typed gemmlib_Xaxpbypz_ymbw_dot_norm2{for_type<T>(
    gemmlib_saxpbypz_ymbw_dot_norm2, gemmlib_daxpbypz_ymbw_dot_norm2,
    gemmlib_caxpbypz_ymbw_dot_norm2, gemmlib_zaxpbypz_ymbw_dot_norm2)};
template <class T> inline constexpr Typed gemmlib_Xheavy_quark_norm2{for_type<T>(nullptr, nullptr,
    gemmlib_cheavy_quark_norm2, gemmlib_zheavy_quark_norm2)};
template <class T> inline constexpr Typed magmablas_Xgemm{for_type<T>(magmablas_sgemm,
    magmablas_dgemm, magmablas_cgemm, magmablas_zgemm)};
template <class T> inline constexpr Typed magma_Xgemm{for_type<T>(magma_sgemm, magma_dgemm,
    magma_cgemm, magma_zgemm)};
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
template <class T> inline constexpr Typed gemmlib_Xmulti_axpy{for_type<T>(gemmlib_smulti_axpy,
    gemmlib_dmulti_axpy, gemmlib_cmulti_axpy, gemmlib_zmulti_axpy)};
template <class T> inline constexpr Typed gemmlib_Xmulti_axpyw{for_type<T>(gemmlib_smulti_axpyw,
    gemmlib_dmulti_axpyw, gemmlib_cmulti_axpyw, gemmlib_zmulti_axpyw)};
template <class T> inline constexpr Typed gemmlib_Xmulti_axpy_bxpw{for_type<T>(
    gemmlib_smulti_axpy_bxpw, gemmlib_dmulti_axpy_bxpw, gemmlib_cmulti_axpy_bxpw,
    gemmlib_zmulti_axpy_bxpw)};
template <class T> inline constexpr Typed gemmlib_Xmulti_shift{for_type<T>(gemmlib_smulti_shift,
    gemmlib_dmulti_shift, gemmlib_cmulti_shift, gemmlib_zmulti_shift)};
template <class T> inline constexpr Typed gemmlib_Xmulti_dot{for_type<T>(gemmlib_smulti_dot,
    gemmlib_dmulti_dot, gemmlib_cmulti_dot, gemmlib_zmulti_dot)};
template <class T> inline constexpr Typed magma_Xprint{for_type<T>(magma_sprint, magma_dprint,
    magma_cprint, magma_zprint)};
template <class T> inline constexpr Typed magma_Xprint_gpu{for_type<T>(magma_sprint_gpu,
    magma_dprint_gpu, magma_cprint_gpu, magma_zprint_gpu)};

}  // namespace gemmlib::test
