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
template <class T> inline constexpr Typed magma_Xgbtrf_native{for_type<T>(magma_sgbtrf_native,
    magma_dgbtrf_native, magma_cgbtrf_native, magma_zgbtrf_native)};
template <class T> inline constexpr Typed magma_Xgbsv_native{for_type<T>(magma_sgbsv_native,
    magma_dgbsv_native, magma_cgbsv_native, magma_zgbsv_native)};
template <class T> inline constexpr Typed magma_Xgbtrf_batched{for_type<T>(magma_sgbtrf_batched,
    magma_dgbtrf_batched, magma_cgbtrf_batched, magma_zgbtrf_batched)};
template <class T> inline constexpr Typed magma_Xgbsv_batched{for_type<T>(magma_sgbsv_batched,
    magma_dgbsv_batched, magma_cgbsv_batched, magma_zgbsv_batched)};
template <class T> inline constexpr Typed magma_Xgbtrf_batched_strided{for_type<T>(
    magma_sgbtrf_batched_strided, magma_dgbtrf_batched_strided, magma_cgbtrf_batched_strided,
    magma_zgbtrf_batched_strided)};
template <class T> inline constexpr Typed magma_Xgbsv_batched_strided{for_type<T>(
    magma_sgbsv_batched_strided, magma_dgbsv_batched_strided, magma_cgbsv_batched_strided,
    magma_zgbsv_batched_strided)};
template <class T> inline constexpr Typed magma_Xgbtrs_batched{for_type<T>(magma_sgbtrs_batched,
    magma_dgbtrs_batched, magma_cgbtrs_batched, magma_zgbtrs_batched)};
template <class T> inline constexpr Typed gemmlib_Xpbsv_batched_strided{for_type<T>(
    gemmlib_spbsv_batched_strided, gemmlib_dpbsv_batched_strided, gemmlib_cpbsv_batched_strided,
    gemmlib_zpbsv_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xgtsv_batched_strided{for_type<T>(
    gemmlib_sgtsv_batched_strided, gemmlib_dgtsv_batched_strided, gemmlib_cgtsv_batched_strided,
    gemmlib_zgtsv_batched_strided)};
template <class T> inline constexpr Typed magma_Xset_pointer{for_type<T>(magma_sset_pointer,
    magma_dset_pointer, magma_cset_pointer, magma_zset_pointer)};
template <class T> inline constexpr Typed magma_Xdisplace_pointers{for_type<T>(
    magma_sdisplace_pointers, magma_ddisplace_pointers, magma_cdisplace_pointers,
    magma_zdisplace_pointers)};
template <class T> inline constexpr Typed magma_Xgemm_batched{for_type<T>(magma_sgemm_batched,
    magma_dgemm_batched, magma_cgemm_batched, magma_zgemm_batched)};
template <class T> inline constexpr Typed magmablas_Xgemm_batched{for_type<T>(
    magmablas_sgemm_batched, magmablas_dgemm_batched, magmablas_cgemm_batched,
    magmablas_zgemm_batched)};
template <class T> inline constexpr Typed magmablas_Xgemm_batched_strided{for_type<T>(
    magmablas_sgemm_batched_strided, magmablas_dgemm_batched_strided,
    magmablas_cgemm_batched_strided, magmablas_zgemm_batched_strided)};
template <class T> inline constexpr Typed magmablas_Xgemv_batched{for_type<T>(
    magmablas_sgemv_batched, magmablas_dgemv_batched, magmablas_cgemv_batched,
    magmablas_zgemv_batched)};
template <class T> inline constexpr Typed magmablas_Xgemv_batched_strided{for_type<T>(
    magmablas_sgemv_batched_strided, magmablas_dgemv_batched_strided,
    magmablas_cgemv_batched_strided, magmablas_zgemv_batched_strided)};
template <class T> inline constexpr Typed magmablas_Xtrsm_batched{for_type<T>(
    magmablas_strsm_batched, magmablas_dtrsm_batched, magmablas_ctrsm_batched,
    magmablas_ztrsm_batched)};
template <class T> inline constexpr Typed magmablas_Xtrmm_batched{for_type<T>(
    magmablas_strmm_batched, magmablas_dtrmm_batched, magmablas_ctrmm_batched,
    magmablas_ztrmm_batched)};
template <class T> inline constexpr Typed gemmlib_Xtrsm_batched_strided{for_type<T>(
    gemmlib_strsm_batched_strided, gemmlib_dtrsm_batched_strided, gemmlib_ctrsm_batched_strided,
    gemmlib_ztrsm_batched_strided)};
template <class T> inline constexpr Typed magmablas_Xsyrk_batched{for_type<T>(
    magmablas_ssyrk_batched, magmablas_dsyrk_batched, magmablas_csyrk_batched,
    magmablas_zsyrk_batched)};
template <class T> inline constexpr Typed magmablas_Xherk_batched{for_type<T>(nullptr, nullptr,
    magmablas_cherk_batched, magmablas_zherk_batched)};
template <class T> inline constexpr Typed magmablas_Xlacpy_batched{for_type<T>(
    magmablas_slacpy_batched, magmablas_dlacpy_batched, magmablas_clacpy_batched,
    magmablas_zlacpy_batched)};
template <class T> inline constexpr Typed gemmlib_Xlacpy_batched_strided{for_type<T>(
    gemmlib_slacpy_batched_strided, gemmlib_dlacpy_batched_strided, gemmlib_clacpy_batched_strided,
    gemmlib_zlacpy_batched_strided)};
template <class T> inline constexpr Typed magmablas_Xlaset_batched{for_type<T>(
    magmablas_slaset_batched, magmablas_dlaset_batched, magmablas_claset_batched,
    magmablas_zlaset_batched)};
template <class T> inline constexpr Typed gemmlib_Xlaset_batched_strided{for_type<T>(
    gemmlib_slaset_batched_strided, gemmlib_dlaset_batched_strided, gemmlib_claset_batched_strided,
    gemmlib_zlaset_batched_strided)};
template <class T> inline constexpr Typed magmablas_Xtranspose_batched{for_type<T>(
    magmablas_stranspose_batched, magmablas_dtranspose_batched, magmablas_ctranspose_batched,
    magmablas_ztranspose_batched)};
template <class T> inline constexpr Typed magmablas_Xsymm_batched{for_type<T>(
    magmablas_ssymm_batched, magmablas_dsymm_batched, nullptr, nullptr)};
template <class T> inline constexpr Typed magmablas_Xhemm_batched{for_type<T>(nullptr, nullptr,
    magmablas_chemm_batched, magmablas_zhemm_batched)};
template <class T> inline constexpr Typed magmablas_Xsyr2k_batched{for_type<T>(
    magmablas_ssyr2k_batched, magmablas_dsyr2k_batched, nullptr, nullptr)};
template <class T> inline constexpr Typed magmablas_Xher2k_batched{for_type<T>(nullptr, nullptr,
    magmablas_cher2k_batched, magmablas_zher2k_batched)};
template <class T> inline constexpr Typed magmablas_Xsymv_batched{for_type<T>(
    magmablas_ssymv_batched, magmablas_dsymv_batched, nullptr, nullptr)};
template <class T> inline constexpr Typed magmablas_Xhemv_batched{for_type<T>(nullptr, nullptr,
    magmablas_chemv_batched, magmablas_zhemv_batched)};
template <class T> inline constexpr Typed magmablas_Xtrsv_batched{for_type<T>(
    magmablas_strsv_batched, magmablas_dtrsv_batched, magmablas_ctrsv_batched,
    magmablas_ztrsv_batched)};
template <class T> inline constexpr Typed magmablas_Xgeadd_batched{for_type<T>(
    magmablas_sgeadd_batched, magmablas_dgeadd_batched, magmablas_cgeadd_batched,
    magmablas_zgeadd_batched)};
template <class T> inline constexpr Typed magma_Xgetrf_batched{for_type<T>(magma_sgetrf_batched,
    magma_dgetrf_batched, magma_cgetrf_batched, magma_zgetrf_batched)};
template <class T> inline constexpr Typed gemmlib_Xgetrf_batched_strided{for_type<T>(
    gemmlib_sgetrf_batched_strided, gemmlib_dgetrf_batched_strided, gemmlib_cgetrf_batched_strided,
    gemmlib_zgetrf_batched_strided)};
template <class T> inline constexpr Typed magma_Xgetrf_nopiv_batched{for_type<T>(
    magma_sgetrf_nopiv_batched, magma_dgetrf_nopiv_batched, magma_cgetrf_nopiv_batched,
    magma_zgetrf_nopiv_batched)};
template <class T> inline constexpr Typed magma_Xgetrs_batched{for_type<T>(magma_sgetrs_batched,
    magma_dgetrs_batched, magma_cgetrs_batched, magma_zgetrs_batched)};
template <class T> inline constexpr Typed gemmlib_Xgetrs_batched_strided{for_type<T>(
    gemmlib_sgetrs_batched_strided, gemmlib_dgetrs_batched_strided, gemmlib_cgetrs_batched_strided,
    gemmlib_zgetrs_batched_strided)};
template <class T> inline constexpr Typed magma_Xgetrs_nopiv_batched{for_type<T>(
    magma_sgetrs_nopiv_batched, magma_dgetrs_nopiv_batched, magma_cgetrs_nopiv_batched,
    magma_zgetrs_nopiv_batched)};
template <class T> inline constexpr Typed magma_Xgesv_batched{for_type<T>(magma_sgesv_batched,
    magma_dgesv_batched, magma_cgesv_batched, magma_zgesv_batched)};
template <class T> inline constexpr Typed gemmlib_Xgesv_batched_strided{for_type<T>(
    gemmlib_sgesv_batched_strided, gemmlib_dgesv_batched_strided, gemmlib_cgesv_batched_strided,
    gemmlib_zgesv_batched_strided)};
template <class T> inline constexpr Typed magma_Xgetri_outofplace_batched{for_type<T>(
    magma_sgetri_outofplace_batched, magma_dgetri_outofplace_batched,
    magma_cgetri_outofplace_batched, magma_zgetri_outofplace_batched)};
template <class T> inline constexpr Typed gemmlib_Xgetri_outofplace_batched_strided{for_type<T>(
    gemmlib_sgetri_outofplace_batched_strided, gemmlib_dgetri_outofplace_batched_strided,
    gemmlib_cgetri_outofplace_batched_strided, gemmlib_zgetri_outofplace_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xlogdet_batched_strided{for_type<T>(
    gemmlib_slogdet_batched_strided, gemmlib_dlogdet_batched_strided,
    gemmlib_clogdet_batched_strided, gemmlib_zlogdet_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xtrtrs_batched_strided{for_type<T>(
    gemmlib_strtrs_batched_strided, gemmlib_dtrtrs_batched_strided, gemmlib_ctrtrs_batched_strided,
    gemmlib_ztrtrs_batched_strided)};
template <class T> inline constexpr Typed magma_Xpotrf_batched{for_type<T>(magma_spotrf_batched,
    magma_dpotrf_batched, magma_cpotrf_batched, magma_zpotrf_batched)};
template <class T> inline constexpr Typed gemmlib_Xpotrf_batched_strided{for_type<T>(
    gemmlib_spotrf_batched_strided, gemmlib_dpotrf_batched_strided, gemmlib_cpotrf_batched_strided,
    gemmlib_zpotrf_batched_strided)};
template <class T> inline constexpr Typed magma_Xpotrs_batched{for_type<T>(magma_spotrs_batched,
    magma_dpotrs_batched, magma_cpotrs_batched, magma_zpotrs_batched)};
template <class T> inline constexpr Typed gemmlib_Xpotrs_batched_strided{for_type<T>(
    gemmlib_spotrs_batched_strided, gemmlib_dpotrs_batched_strided, gemmlib_cpotrs_batched_strided,
    gemmlib_zpotrs_batched_strided)};
template <class T> inline constexpr Typed magma_Xposv_batched{for_type<T>(magma_sposv_batched,
    magma_dposv_batched, magma_cposv_batched, magma_zposv_batched)};
template <class T> inline constexpr Typed gemmlib_Xposv_batched_strided{for_type<T>(
    gemmlib_sposv_batched_strided, gemmlib_dposv_batched_strided, gemmlib_cposv_batched_strided,
    gemmlib_zposv_batched_strided)};
template <class T> inline constexpr Typed magma_Xgeqrf_batched{for_type<T>(magma_sgeqrf_batched,
    magma_dgeqrf_batched, magma_cgeqrf_batched, magma_zgeqrf_batched)};
template <class T> inline constexpr Typed gemmlib_Xgeqrf_batched_strided{for_type<T>(
    gemmlib_sgeqrf_batched_strided, gemmlib_dgeqrf_batched_strided, gemmlib_cgeqrf_batched_strided,
    gemmlib_zgeqrf_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xorgqr_batched_strided{for_type<T>(
    gemmlib_sorgqr_batched_strided, gemmlib_dorgqr_batched_strided, nullptr, nullptr)};
template <class T> inline constexpr Typed gemmlib_Xungqr_batched_strided{for_type<T>(nullptr,
    nullptr, gemmlib_cungqr_batched_strided, gemmlib_zungqr_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xormqr_batched_strided{for_type<T>(
    gemmlib_sormqr_batched_strided, gemmlib_dormqr_batched_strided, nullptr, nullptr)};
template <class T> inline constexpr Typed gemmlib_Xunmqr_batched_strided{for_type<T>(nullptr,
    nullptr, gemmlib_cunmqr_batched_strided, gemmlib_zunmqr_batched_strided)};
template <class T> inline constexpr Typed magma_Xgels_batched{for_type<T>(magma_sgels_batched,
    magma_dgels_batched, magma_cgels_batched, magma_zgels_batched)};
template <class T> inline constexpr Typed gemmlib_Xgels_batched_strided{for_type<T>(
    gemmlib_sgels_batched_strided, gemmlib_dgels_batched_strided, gemmlib_cgels_batched_strided,
    gemmlib_zgels_batched_strided)};
template <class T> inline constexpr Typed magma_Xgesv_nopiv_batched{for_type<T>(
    magma_sgesv_nopiv_batched, magma_dgesv_nopiv_batched, magma_cgesv_nopiv_batched,
    magma_zgesv_nopiv_batched)};
template <class T> inline constexpr Typed magma_Xormqr_batched{for_type<T>(magma_sormqr_batched,
    magma_dormqr_batched, nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunmqr_batched{for_type<T>(nullptr, nullptr,
    magma_cunmqr_batched, magma_zunmqr_batched)};
template <class T> inline constexpr Typed gemmlib_Xgeev_batched_strided{for_type<T>(
    gemmlib_sgeev_batched_strided, gemmlib_dgeev_batched_strided, gemmlib_cgeev_batched_strided,
    gemmlib_zgeev_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xunpack_geev_batched_strided{for_type<T>(nullptr,
    nullptr, gemmlib_cunpack_geev_batched_strided, gemmlib_zunpack_geev_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xgees_batched_strided{for_type<T>(
    gemmlib_sgees_batched_strided, gemmlib_dgees_batched_strided, gemmlib_cgees_batched_strided,
    gemmlib_zgees_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xtrsen_batched_strided{for_type<T>(
    gemmlib_strsen_batched_strided, gemmlib_dtrsen_batched_strided, gemmlib_ctrsen_batched_strided,
    gemmlib_ztrsen_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xsyev_batched{for_type<T>(gemmlib_ssyev_batched,
    gemmlib_dsyev_batched, nullptr, nullptr)};
template <class T> inline constexpr Typed gemmlib_Xheev_batched{for_type<T>(nullptr, nullptr,
    gemmlib_cheev_batched, gemmlib_zheev_batched)};
template <class T> inline constexpr Typed gemmlib_Xsyev_batched_strided{for_type<T>(
    gemmlib_ssyev_batched_strided, gemmlib_dsyev_batched_strided, nullptr, nullptr)};
template <class T> inline constexpr Typed gemmlib_Xheev_batched_strided{for_type<T>(nullptr,
    nullptr, gemmlib_cheev_batched_strided, gemmlib_zheev_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xsygv_batched_strided{for_type<T>(
    gemmlib_ssygv_batched_strided, gemmlib_dsygv_batched_strided, nullptr, nullptr)};
template <class T> inline constexpr Typed gemmlib_Xhegv_batched_strided{for_type<T>(nullptr,
    nullptr, gemmlib_chegv_batched_strided, gemmlib_zhegv_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xgesvd_batched{for_type<T>(gemmlib_sgesvd_batched,
    gemmlib_dgesvd_batched, gemmlib_cgesvd_batched, gemmlib_zgesvd_batched)};
template <class T> inline constexpr Typed gemmlib_Xgesvd_batched_strided{for_type<T>(
    gemmlib_sgesvd_batched_strided, gemmlib_dgesvd_batched_strided, gemmlib_cgesvd_batched_strided,
    gemmlib_zgesvd_batched_strided)};
template <class T> inline constexpr Typed magma_Xgesvj_batched{for_type<T>(magma_sgesvj_batched,
    magma_dgesvj_batched, magma_cgesvj_batched, magma_zgesvj_batched)};
template <class T> inline constexpr Typed magma_Xgesvj_batched_strided{for_type<T>(
    magma_sgesvj_batched_strided, magma_dgesvj_batched_strided, magma_cgesvj_batched_strided,
    magma_zgesvj_batched_strided)};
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
template <class T> inline constexpr Typed magma_Xpotrf{for_type<T>(magma_spotrf, magma_dpotrf,
    magma_cpotrf, magma_zpotrf)};
template <class T> inline constexpr Typed magma_Xpotrf_gpu{for_type<T>(magma_spotrf_gpu,
    magma_dpotrf_gpu, magma_cpotrf_gpu, magma_zpotrf_gpu)};
template <class T> inline constexpr Typed magma_Xpotrf_native{for_type<T>(magma_spotrf_native,
    magma_dpotrf_native, magma_cpotrf_native, magma_zpotrf_native)};
template <class T> inline constexpr Typed magma_Xpotrf_expert_gpu_work{for_type<T>(
    magma_spotrf_expert_gpu_work, magma_dpotrf_expert_gpu_work, magma_cpotrf_expert_gpu_work,
    magma_zpotrf_expert_gpu_work)};
template <class T> inline constexpr Typed magma_Xpotrs_gpu{for_type<T>(magma_spotrs_gpu,
    magma_dpotrs_gpu, magma_cpotrs_gpu, magma_zpotrs_gpu)};
template <class T> inline constexpr Typed magma_Xpotrs_expert_gpu_work{for_type<T>(
    magma_spotrs_expert_gpu_work, magma_dpotrs_expert_gpu_work, magma_cpotrs_expert_gpu_work,
    magma_zpotrs_expert_gpu_work)};
template <class T> inline constexpr Typed magma_Xposv{for_type<T>(magma_sposv, magma_dposv,
    magma_cposv, magma_zposv)};
template <class T> inline constexpr Typed magma_Xposv_gpu{for_type<T>(magma_sposv_gpu,
    magma_dposv_gpu, magma_cposv_gpu, magma_zposv_gpu)};
template <class T> inline constexpr Typed magma_Xpotri{for_type<T>(magma_spotri, magma_dpotri,
    magma_cpotri, magma_zpotri)};
template <class T> inline constexpr Typed magma_Xpotri_gpu{for_type<T>(magma_spotri_gpu,
    magma_dpotri_gpu, magma_cpotri_gpu, magma_zpotri_gpu)};
template <class T> inline constexpr Typed magma_Xtrtri{for_type<T>(magma_strtri, magma_dtrtri,
    magma_ctrtri, magma_ztrtri)};
template <class T> inline constexpr Typed magma_Xtrtri_gpu{for_type<T>(magma_strtri_gpu,
    magma_dtrtri_gpu, magma_ctrtri_gpu, magma_ztrtri_gpu)};
template <class T> inline constexpr Typed magma_Xlauum{for_type<T>(magma_slauum, magma_dlauum,
    magma_clauum, magma_zlauum)};
template <class T> inline constexpr Typed magma_Xlauum_gpu{for_type<T>(magma_slauum_gpu,
    magma_dlauum_gpu, magma_clauum_gpu, magma_zlauum_gpu)};
template <class T> inline constexpr Typed magma_get_Xpotrf_nb{for_type<T>(magma_get_spotrf_nb,
    magma_get_dpotrf_nb, magma_get_cpotrf_nb, magma_get_zpotrf_nb)};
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
template <class T> inline constexpr Typed gemmlib_Xheavy_quark_norm2_interleaved{for_type<T>(
    nullptr, nullptr, gemmlib_cheavy_quark_norm2_interleaved,
    gemmlib_zheavy_quark_norm2_interleaved)};
template <class T> inline constexpr Typed magmablas_Xgemm{for_type<T>(magmablas_sgemm,
    magmablas_dgemm, magmablas_cgemm, magmablas_zgemm)};
template <class T> inline constexpr Typed magma_Xgemm{for_type<T>(magma_sgemm, magma_dgemm,
    magma_cgemm, magma_zgemm)};
template <class T> inline constexpr Typed magma_Xmake_lwork{for_type<T>(magma_smake_lwork,
    magma_dmake_lwork, magma_cmake_lwork, magma_zmake_lwork)};
template <class T> inline constexpr Typed magma_X_isnan{for_type<T>(magma_s_isnan, magma_d_isnan,
    magma_c_isnan, magma_z_isnan)};
template <class T> inline constexpr Typed magma_X_isinf{for_type<T>(magma_s_isinf, magma_d_isinf,
    magma_c_isinf, magma_z_isinf)};
template <class T> inline constexpr Typed magma_X_isnan_inf{for_type<T>(magma_s_isnan_inf,
    magma_d_isnan_inf, magma_c_isnan_inf, magma_z_isnan_inf)};
template <class T> inline constexpr Typed magma_Xevd{for_type<T>(magma_ssyevd, magma_dsyevd,
    magma_cheevd, magma_zheevd)};
template <class T> inline constexpr Typed magma_Xevd_gpu{for_type<T>(magma_ssyevd_gpu,
    magma_dsyevd_gpu, magma_cheevd_gpu, magma_zheevd_gpu)};
template <class T> inline constexpr Typed magma_Xevdx{for_type<T>(magma_ssyevdx, magma_dsyevdx,
    magma_cheevdx, magma_zheevdx)};
template <class T> inline constexpr Typed magma_Xevdx_2stage{for_type<T>(magma_ssyevdx_2stage,
    magma_dsyevdx_2stage, magma_cheevdx_2stage, magma_zheevdx_2stage)};
template <class T> inline constexpr Typed magma_Xevdx_gpu{for_type<T>(magma_ssyevdx_gpu,
    magma_dsyevdx_gpu, magma_cheevdx_gpu, magma_zheevdx_gpu)};
template <class T> inline constexpr Typed magma_Xevdx_getworksize{for_type<T>(
    magma_ssyevdx_getworksize, magma_dsyevdx_getworksize, magma_cheevdx_getworksize,
    magma_zheevdx_getworksize)};
template <class T> inline constexpr Typed magma_Xgvd{for_type<T>(magma_ssygvd, magma_dsygvd,
    magma_chegvd, magma_zhegvd)};
template <class T> inline constexpr Typed magma_Xgvdx{for_type<T>(magma_ssygvdx, magma_dsygvdx,
    magma_chegvdx, magma_zhegvdx)};
template <class T> inline constexpr Typed magma_Xgvdx_2stage{for_type<T>(magma_ssygvdx_2stage,
    magma_dsygvdx_2stage, magma_chegvdx_2stage, magma_zhegvdx_2stage)};
template <class T> inline constexpr Typed magma_Xgst{for_type<T>(magma_ssygst, magma_dsygst,
    magma_chegst, magma_zhegst)};
template <class T> inline constexpr Typed magma_Xgst_gpu{for_type<T>(magma_ssygst_gpu,
    magma_dsygst_gpu, magma_chegst_gpu, magma_zhegst_gpu)};
template <class T> inline constexpr Typed magma_get_Xtrd_nb{for_type<T>(magma_get_ssytrd_nb,
    magma_get_dsytrd_nb, magma_get_chetrd_nb, magma_get_zhetrd_nb)};
template <class T> inline constexpr Typed magma_Xsytrf{for_type<T>(magma_ssytrf, magma_dsytrf,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xhetrf{for_type<T>(nullptr, nullptr, magma_chetrf,
    magma_zhetrf)};
template <class T> inline constexpr Typed magma_Xsytrf_gpu{for_type<T>(magma_ssytrf_gpu,
    magma_dsytrf_gpu, nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xhetrf_gpu{for_type<T>(nullptr, nullptr,
    magma_chetrf_gpu, magma_zhetrf_gpu)};
template <class T> inline constexpr Typed magma_Xsytrs_gpu{for_type<T>(magma_ssytrs_gpu,
    magma_dsytrs_gpu, nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xhetrs_gpu{for_type<T>(nullptr, nullptr,
    magma_chetrs_gpu, magma_zhetrs_gpu)};
template <class T> inline constexpr Typed magma_Xsysv{for_type<T>(magma_ssysv, magma_dsysv, nullptr,
    nullptr)};
template <class T> inline constexpr Typed magma_Xhesv{for_type<T>(nullptr, nullptr, magma_chesv,
    magma_zhesv)};
template <class T> inline constexpr Typed magma_Xsytrf_nopiv_gpu{for_type<T>(magma_ssytrf_nopiv_gpu,
    magma_dsytrf_nopiv_gpu, magma_csytrf_nopiv_gpu, magma_zsytrf_nopiv_gpu)};
template <class T> inline constexpr Typed magma_Xhetrf_nopiv_gpu{for_type<T>(nullptr, nullptr,
    magma_chetrf_nopiv_gpu, magma_zhetrf_nopiv_gpu)};
template <class T> inline constexpr Typed magma_Xsytrs_nopiv_gpu{for_type<T>(magma_ssytrs_nopiv_gpu,
    magma_dsytrs_nopiv_gpu, magma_csytrs_nopiv_gpu, magma_zsytrs_nopiv_gpu)};
template <class T> inline constexpr Typed magma_Xhetrs_nopiv_gpu{for_type<T>(nullptr, nullptr,
    magma_chetrs_nopiv_gpu, magma_zhetrs_nopiv_gpu)};
template <class T> inline constexpr Typed magmablas_Xsiinertia{for_type<T>(magmablas_ssiinertia,
    magmablas_dsiinertia, nullptr, nullptr)};
template <class T> inline constexpr Typed magmablas_Xheinertia{for_type<T>(nullptr, nullptr,
    magmablas_cheinertia, magmablas_zheinertia)};
template <class T> inline constexpr Typed magmablas_Xdiinertia{for_type<T>(magmablas_sdiinertia,
    magmablas_ddiinertia, magmablas_cdiinertia, magmablas_zdiinertia)};
template <class T> inline constexpr Typed magma_get_Xsytrf_nb{for_type<T>(magma_get_ssytrf_nb,
    magma_get_dsytrf_nb, nullptr, nullptr)};
template <class T> inline constexpr Typed magma_get_Xhetrf_nb{for_type<T>(nullptr, nullptr,
    magma_get_chetrf_nb, magma_get_zhetrf_nb)};
template <class T> inline constexpr Typed magma_Xgetrf{for_type<T>(magma_sgetrf, magma_dgetrf,
    magma_cgetrf, magma_zgetrf)};
template <class T> inline constexpr Typed magma_Xgetrf_gpu{for_type<T>(magma_sgetrf_gpu,
    magma_dgetrf_gpu, magma_cgetrf_gpu, magma_zgetrf_gpu)};
template <class T> inline constexpr Typed magma_Xgetrf_native{for_type<T>(magma_sgetrf_native,
    magma_dgetrf_native, magma_cgetrf_native, magma_zgetrf_native)};
template <class T> inline constexpr Typed magma_Xgetrf_expert_gpu_work{for_type<T>(
    magma_sgetrf_expert_gpu_work, magma_dgetrf_expert_gpu_work, magma_cgetrf_expert_gpu_work,
    magma_zgetrf_expert_gpu_work)};
template <class T> inline constexpr Typed magma_Xgetrf_nopiv{for_type<T>(magma_sgetrf_nopiv,
    magma_dgetrf_nopiv, magma_cgetrf_nopiv, magma_zgetrf_nopiv)};
template <class T> inline constexpr Typed magma_Xgetrf_nopiv_gpu{for_type<T>(magma_sgetrf_nopiv_gpu,
    magma_dgetrf_nopiv_gpu, magma_cgetrf_nopiv_gpu, magma_zgetrf_nopiv_gpu)};
template <class T> inline constexpr Typed magma_Xgetrs_gpu{for_type<T>(magma_sgetrs_gpu,
    magma_dgetrs_gpu, magma_cgetrs_gpu, magma_zgetrs_gpu)};
template <class T> inline constexpr Typed magma_Xgetrs_expert_gpu_work{for_type<T>(
    magma_sgetrs_expert_gpu_work, magma_dgetrs_expert_gpu_work, magma_cgetrs_expert_gpu_work,
    magma_zgetrs_expert_gpu_work)};
template <class T> inline constexpr Typed magma_Xgetrs_nopiv_gpu{for_type<T>(magma_sgetrs_nopiv_gpu,
    magma_dgetrs_nopiv_gpu, magma_cgetrs_nopiv_gpu, magma_zgetrs_nopiv_gpu)};
template <class T> inline constexpr Typed magma_Xgesv{for_type<T>(magma_sgesv, magma_dgesv,
    magma_cgesv, magma_zgesv)};
template <class T> inline constexpr Typed magma_Xgesv_gpu{for_type<T>(magma_sgesv_gpu,
    magma_dgesv_gpu, magma_cgesv_gpu, magma_zgesv_gpu)};
template <class T> inline constexpr Typed magma_Xgesv_nopiv_gpu{for_type<T>(magma_sgesv_nopiv_gpu,
    magma_dgesv_nopiv_gpu, magma_cgesv_nopiv_gpu, magma_zgesv_nopiv_gpu)};
template <class T> inline constexpr Typed magma_Xgetri_gpu{for_type<T>(magma_sgetri_gpu,
    magma_dgetri_gpu, magma_cgetri_gpu, magma_zgetri_gpu)};
template <class T> inline constexpr Typed magma_get_Xgetrf_nb{for_type<T>(magma_get_sgetrf_nb,
    magma_get_dgetrf_nb, magma_get_cgetrf_nb, magma_get_zgetrf_nb)};
template <class T> inline constexpr Typed magma_get_Xgetri_nb{for_type<T>(magma_get_sgetri_nb,
    magma_get_dgetri_nb, magma_get_cgetri_nb, magma_get_zgetri_nb)};
template <class T> inline constexpr Typed magma_Xmalloc{for_type<T>(magma_smalloc, magma_dmalloc,
    magma_cmalloc, magma_zmalloc)};
template <class T> inline constexpr Typed magma_Xmalloc_cpu{for_type<T>(magma_smalloc_cpu,
    magma_dmalloc_cpu, magma_cmalloc_cpu, magma_zmalloc_cpu)};
template <class T> inline constexpr Typed magma_Xmalloc_pinned{for_type<T>(magma_smalloc_pinned,
    magma_dmalloc_pinned, magma_cmalloc_pinned, magma_zmalloc_pinned)};
template <class T> inline constexpr Typed magma_Xgesv_iteref_gpu{for_type<T>(nullptr,
    magma_dhgesv_iteref_gpu, nullptr, nullptr)};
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
template <class T> inline constexpr Typed magma_Xgeev{for_type<T>(magma_sgeev, magma_dgeev,
    magma_cgeev, magma_zgeev)};
template <class T> inline constexpr Typed magma_Xgehrd{for_type<T>(magma_sgehrd, magma_dgehrd,
    magma_cgehrd, magma_zgehrd)};
template <class T> inline constexpr Typed magma_get_Xgehrd_nb{for_type<T>(magma_get_sgehrd_nb,
    magma_get_dgehrd_nb, magma_get_cgehrd_nb, magma_get_zgehrd_nb)};
template <class T> inline constexpr Typed magma_Xoffset_1d{for_type<T>(magma_soffset_1d,
    magma_doffset_1d, magma_coffset_1d, magma_zoffset_1d)};
template <class T> inline constexpr Typed magma_Xoffset_2d{for_type<T>(magma_soffset_2d,
    magma_doffset_2d, magma_coffset_2d, magma_zoffset_2d)};
template <class T> inline constexpr Typed magma_Xgeqrf{for_type<T>(magma_sgeqrf, magma_dgeqrf,
    magma_cgeqrf, magma_zgeqrf)};
template <class T> inline constexpr Typed magma_Xgeqrf_ooc{for_type<T>(magma_sgeqrf_ooc,
    magma_dgeqrf_ooc, magma_cgeqrf_ooc, magma_zgeqrf_ooc)};
template <class T> inline constexpr Typed magma_Xgeqrf2_gpu{for_type<T>(magma_sgeqrf2_gpu,
    magma_dgeqrf2_gpu, magma_cgeqrf2_gpu, magma_zgeqrf2_gpu)};
template <class T> inline constexpr Typed magma_Xgeqrf_gpu{for_type<T>(magma_sgeqrf_gpu,
    magma_dgeqrf_gpu, magma_cgeqrf_gpu, magma_zgeqrf_gpu)};
template <class T> inline constexpr Typed magma_Xgeqrf3_gpu{for_type<T>(magma_sgeqrf3_gpu,
    magma_dgeqrf3_gpu, magma_cgeqrf3_gpu, magma_zgeqrf3_gpu)};
template <class T> inline constexpr Typed magma_Xgeqrs_gpu{for_type<T>(magma_sgeqrs_gpu,
    magma_dgeqrs_gpu, magma_cgeqrs_gpu, magma_zgeqrs_gpu)};
template <class T> inline constexpr Typed magma_Xgels{for_type<T>(magma_sgels, magma_dgels,
    magma_cgels, magma_zgels)};
template <class T> inline constexpr Typed magma_Xgels_gpu{for_type<T>(magma_sgels_gpu,
    magma_dgels_gpu, magma_cgels_gpu, magma_zgels_gpu)};
template <class T> inline constexpr Typed magma_Xgelqf{for_type<T>(magma_sgelqf, magma_dgelqf,
    magma_cgelqf, magma_zgelqf)};
template <class T> inline constexpr Typed magma_Xgelqf_gpu{for_type<T>(magma_sgelqf_gpu,
    magma_dgelqf_gpu, magma_cgelqf_gpu, magma_zgelqf_gpu)};
template <class T> inline constexpr Typed magma_Xgeqp3{for_type<T>(magma_sgeqp3, magma_dgeqp3,
    magma_cgeqp3, magma_zgeqp3)};
template <class T> inline constexpr Typed magma_Xgeqp3_gpu{for_type<T>(magma_sgeqp3_gpu,
    magma_dgeqp3_gpu, magma_cgeqp3_gpu, magma_zgeqp3_gpu)};
template <class T> inline constexpr Typed magma_Xgeqp3_expert_gpu_work{for_type<T>(
    magma_sgeqp3_expert_gpu_work, magma_dgeqp3_expert_gpu_work, magma_cgeqp3_expert_gpu_work,
    magma_zgeqp3_expert_gpu_work)};
template <class T> inline constexpr Typed magma_Xorgqr2{for_type<T>(magma_sorgqr2, magma_dorgqr2,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xungqr2{for_type<T>(nullptr, nullptr, magma_cungqr2,
    magma_zungqr2)};
template <class T> inline constexpr Typed magma_Xorgqr{for_type<T>(magma_sorgqr, magma_dorgqr,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xungqr{for_type<T>(nullptr, nullptr, magma_cungqr,
    magma_zungqr)};
template <class T> inline constexpr Typed magma_Xorgqr_gpu{for_type<T>(magma_sorgqr_gpu,
    magma_dorgqr_gpu, nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xungqr_gpu{for_type<T>(nullptr, nullptr,
    magma_cungqr_gpu, magma_zungqr_gpu)};
template <class T> inline constexpr Typed magma_Xormqr{for_type<T>(magma_sormqr, magma_dormqr,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunmqr{for_type<T>(nullptr, nullptr, magma_cunmqr,
    magma_zunmqr)};
template <class T> inline constexpr Typed magma_Xormlq{for_type<T>(magma_sormlq, magma_dormlq,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunmlq{for_type<T>(nullptr, nullptr, magma_cunmlq,
    magma_zunmlq)};
template <class T> inline constexpr Typed magma_Xormqr_gpu{for_type<T>(magma_sormqr_gpu,
    magma_dormqr_gpu, nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunmqr_gpu{for_type<T>(nullptr, nullptr,
    magma_cunmqr_gpu, magma_zunmqr_gpu)};
template <class T> inline constexpr Typed magma_Xormqr2_gpu{for_type<T>(magma_sormqr2_gpu,
    magma_dormqr2_gpu, nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunmqr2_gpu{for_type<T>(nullptr, nullptr,
    magma_cunmqr2_gpu, magma_zunmqr2_gpu)};
template <class T> inline constexpr Typed magma_Xlarfb_gpu{for_type<T>(magma_slarfb_gpu,
    magma_dlarfb_gpu, magma_clarfb_gpu, magma_zlarfb_gpu)};
template <class T> inline constexpr Typed magma_get_Xgeqrf_nb{for_type<T>(magma_get_sgeqrf_nb,
    magma_get_dgeqrf_nb, magma_get_cgeqrf_nb, magma_get_zgeqrf_nb)};
template <class T> inline constexpr Typed magma_get_Xgelqf_nb{for_type<T>(magma_get_sgelqf_nb,
    magma_get_dgelqf_nb, magma_get_cgelqf_nb, magma_get_zgelqf_nb)};
template <class T> inline constexpr Typed magma_get_Xgeqp3_nb{for_type<T>(magma_get_sgeqp3_nb,
    magma_get_dgeqp3_nb, magma_get_cgeqp3_nb, magma_get_zgeqp3_nb)};
template <class T> inline constexpr Typed gemmlib_Xgeqp3_batched_strided{for_type<T>(
    gemmlib_sgeqp3_batched_strided, gemmlib_dgeqp3_batched_strided, gemmlib_cgeqp3_batched_strided,
    gemmlib_zgeqp3_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xgeqrr_batched_strided{for_type<T>(
    gemmlib_sgeqrr_batched_strided, gemmlib_dgeqrr_batched_strided, gemmlib_cgeqrr_batched_strided,
    gemmlib_zgeqrr_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xgelsy_batched_strided{for_type<T>(
    gemmlib_sgelsy_batched_strided, gemmlib_dgelsy_batched_strided, gemmlib_cgelsy_batched_strided,
    gemmlib_zgelsy_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xgelsd_batched_strided{for_type<T>(
    gemmlib_sgelsd_batched_strided, gemmlib_dgelsd_batched_strided, gemmlib_cgelsd_batched_strided,
    gemmlib_zgelsd_batched_strided)};
template <class T> inline constexpr Typed gemmlib_Xpinv_batched_strided{for_type<T>(
    gemmlib_spinv_batched_strided, gemmlib_dpinv_batched_strided, gemmlib_cpinv_batched_strided,
    gemmlib_zpinv_batched_strided)};
template <class T> inline constexpr Typed magma_Xsytrd{for_type<T>(magma_ssytrd, magma_dsytrd,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xhetrd{for_type<T>(nullptr, nullptr, magma_chetrd,
    magma_zhetrd)};
template <class T> inline constexpr Typed magma_Xsytrd_gpu{for_type<T>(magma_ssytrd_gpu,
    magma_dsytrd_gpu, nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xhetrd_gpu{for_type<T>(nullptr, nullptr,
    magma_chetrd_gpu, magma_zhetrd_gpu)};
template <class T> inline constexpr Typed magma_Xormtr{for_type<T>(magma_sormtr, magma_dormtr,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunmtr{for_type<T>(nullptr, nullptr, magma_cunmtr,
    magma_zunmtr)};
template <class T> inline constexpr Typed magma_Xormtr_gpu{for_type<T>(magma_sormtr_gpu,
    magma_dormtr_gpu, nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunmtr_gpu{for_type<T>(nullptr, nullptr,
    magma_cunmtr_gpu, magma_zunmtr_gpu)};
template <class T> inline constexpr Typed magma_Xgebrd{for_type<T>(magma_sgebrd, magma_dgebrd,
    magma_cgebrd, magma_zgebrd)};
template <class T> inline constexpr Typed magma_Xorgbr{for_type<T>(magma_sorgbr, magma_dorgbr,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xungbr{for_type<T>(nullptr, nullptr, magma_cungbr,
    magma_zungbr)};
template <class T> inline constexpr Typed magma_Xormbr{for_type<T>(magma_sormbr, magma_dormbr,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunmbr{for_type<T>(nullptr, nullptr, magma_cunmbr,
    magma_zunmbr)};
template <class T> inline constexpr Typed magma_Xorghr{for_type<T>(magma_sorghr, magma_dorghr,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunghr{for_type<T>(nullptr, nullptr, magma_cunghr,
    magma_zunghr)};
template <class T> inline constexpr Typed magma_Xorglq{for_type<T>(magma_sorglq, magma_dorglq,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunglq{for_type<T>(nullptr, nullptr, magma_cunglq,
    magma_zunglq)};
template <class T> inline constexpr Typed magma_Xgeqlf{for_type<T>(magma_sgeqlf, magma_dgeqlf,
    magma_cgeqlf, magma_zgeqlf)};
template <class T> inline constexpr Typed magma_Xormql{for_type<T>(magma_sormql, magma_dormql,
    nullptr, nullptr)};
template <class T> inline constexpr Typed magma_Xunmql{for_type<T>(nullptr, nullptr, magma_cunmql,
    magma_zunmql)};
template <class T> inline constexpr Typed magma_get_Xgeqlf_nb{for_type<T>(magma_get_sgeqlf_nb,
    magma_get_dgeqlf_nb, magma_get_cgeqlf_nb, magma_get_zgeqlf_nb)};
template <class T> inline constexpr Typed magma_Xprint{for_type<T>(magma_sprint, magma_dprint,
    magma_cprint, magma_zprint)};
template <class T> inline constexpr Typed magma_Xprint_gpu{for_type<T>(magma_sprint_gpu,
    magma_dprint_gpu, magma_cprint_gpu, magma_zprint_gpu)};
template <class T> inline constexpr Typed magma_Xgetrf_m{for_type<T>(magma_sgetrf_m, magma_dgetrf_m,
    magma_cgetrf_m, magma_zgetrf_m)};
template <class T> inline constexpr Typed magma_Xpotrf_m{for_type<T>(magma_spotrf_m, magma_dpotrf_m,
    magma_cpotrf_m, magma_zpotrf_m)};
template <class T> inline constexpr Typed magma_Xgeqrf_m{for_type<T>(magma_sgeqrf_m, magma_dgeqrf_m,
    magma_cgeqrf_m, magma_zgeqrf_m)};
template <class T> inline constexpr Typed magma_Xtrsm_m{for_type<T>(magma_strsm_m, magma_dtrsm_m,
    magma_ctrsm_m, magma_ztrsm_m)};
template <class T> inline constexpr Typed magma_Xevd_m{for_type<T>(magma_ssyevd_m, magma_dsyevd_m,
    magma_cheevd_m, magma_zheevd_m)};
template <class T> inline constexpr Typed magma_Xevdx_m{for_type<T>(magma_ssyevdx_m,
    magma_dsyevdx_m, magma_cheevdx_m, magma_zheevdx_m)};
template <class T> inline constexpr Typed magma_Xevdx_2stage_m{for_type<T>(magma_ssyevdx_2stage_m,
    magma_dsyevdx_2stage_m, magma_cheevdx_2stage_m, magma_zheevdx_2stage_m)};
template <class T> inline constexpr Typed magma_Xgvd_m{for_type<T>(magma_ssygvd_m, magma_dsygvd_m,
    magma_chegvd_m, magma_zhegvd_m)};
template <class T> inline constexpr Typed magma_Xgvdx_m{for_type<T>(magma_ssygvdx_m,
    magma_dsygvdx_m, magma_chegvdx_m, magma_zhegvdx_m)};
template <class T> inline constexpr Typed magma_Xgvdx_2stage_m{for_type<T>(magma_ssygvdx_2stage_m,
    magma_dsygvdx_2stage_m, magma_chegvdx_2stage_m, magma_zhegvdx_2stage_m)};
template <class T> inline constexpr Typed magma_Xgesvd{for_type<T>(magma_sgesvd, magma_dgesvd,
    magma_cgesvd, magma_zgesvd)};
template <class T> inline constexpr Typed magma_Xgesdd{for_type<T>(magma_sgesdd, magma_dgesdd,
    magma_cgesdd, magma_zgesdd)};
template <class T> inline constexpr Typed magma_get_Xgesvd_nb{for_type<T>(magma_get_sgesvd_nb,
    magma_get_dgesvd_nb, magma_get_cgesvd_nb, magma_get_zgesvd_nb)};
template <class T> inline constexpr Typed magma_get_Xgebrd_nb{for_type<T>(magma_get_sgebrd_nb,
    magma_get_dgebrd_nb, magma_get_cgebrd_nb, magma_get_zgebrd_nb)};
template <class T> inline constexpr Typed magmablas_Xgemm_vbatched{for_type<T>(
    magmablas_sgemm_vbatched, magmablas_dgemm_vbatched, magmablas_cgemm_vbatched,
    magmablas_zgemm_vbatched)};
template <class T> inline constexpr Typed magmablas_Xgemm_vbatched_nocheck{for_type<T>(
    magmablas_sgemm_vbatched_nocheck, magmablas_dgemm_vbatched_nocheck,
    magmablas_cgemm_vbatched_nocheck, magmablas_zgemm_vbatched_nocheck)};
template <class T> inline constexpr Typed magmablas_Xgemm_vbatched_max{for_type<T>(
    magmablas_sgemm_vbatched_max, magmablas_dgemm_vbatched_max, magmablas_cgemm_vbatched_max,
    magmablas_zgemm_vbatched_max)};
template <class T> inline constexpr Typed magmablas_Xgemm_vbatched_max_nocheck{for_type<T>(
    magmablas_sgemm_vbatched_max_nocheck, magmablas_dgemm_vbatched_max_nocheck,
    magmablas_cgemm_vbatched_max_nocheck, magmablas_zgemm_vbatched_max_nocheck)};
template <class T> inline constexpr Typed magmablas_Xgemv_vbatched{for_type<T>(
    magmablas_sgemv_vbatched, magmablas_dgemv_vbatched, magmablas_cgemv_vbatched,
    magmablas_zgemv_vbatched)};
template <class T> inline constexpr Typed magmablas_Xgemv_vbatched_nocheck{for_type<T>(
    magmablas_sgemv_vbatched_nocheck, magmablas_dgemv_vbatched_nocheck,
    magmablas_cgemv_vbatched_nocheck, magmablas_zgemv_vbatched_nocheck)};
template <class T> inline constexpr Typed magmablas_Xgemv_vbatched_max_nocheck{for_type<T>(
    magmablas_sgemv_vbatched_max_nocheck, magmablas_dgemv_vbatched_max_nocheck,
    magmablas_cgemv_vbatched_max_nocheck, magmablas_zgemv_vbatched_max_nocheck)};
template <class T> inline constexpr Typed magmablas_Xtrsm_vbatched{for_type<T>(
    magmablas_strsm_vbatched, magmablas_dtrsm_vbatched, magmablas_ctrsm_vbatched,
    magmablas_ztrsm_vbatched)};
template <class T> inline constexpr Typed magmablas_Xtrsm_vbatched_nocheck{for_type<T>(
    magmablas_strsm_vbatched_nocheck, magmablas_dtrsm_vbatched_nocheck,
    magmablas_ctrsm_vbatched_nocheck, magmablas_ztrsm_vbatched_nocheck)};
template <class T> inline constexpr Typed magmablas_Xtrsm_vbatched_max_nocheck{for_type<T>(
    magmablas_strsm_vbatched_max_nocheck, magmablas_dtrsm_vbatched_max_nocheck,
    magmablas_ctrsm_vbatched_max_nocheck, magmablas_ztrsm_vbatched_max_nocheck)};
template <class T> inline constexpr Typed magmablas_Xtrmm_vbatched{for_type<T>(
    magmablas_strmm_vbatched, magmablas_dtrmm_vbatched, magmablas_ctrmm_vbatched,
    magmablas_ztrmm_vbatched)};
template <class T> inline constexpr Typed magmablas_Xsymm_vbatched{for_type<T>(
    magmablas_ssymm_vbatched, magmablas_dsymm_vbatched, nullptr, nullptr)};
template <class T> inline constexpr Typed magmablas_Xhemm_vbatched{for_type<T>(nullptr, nullptr,
    magmablas_chemm_vbatched, magmablas_zhemm_vbatched)};
template <class T> inline constexpr Typed magmablas_Xsyrk_vbatched{for_type<T>(
    magmablas_ssyrk_vbatched, magmablas_dsyrk_vbatched, nullptr, nullptr)};
template <class T> inline constexpr Typed magmablas_Xherk_vbatched{for_type<T>(nullptr, nullptr,
    magmablas_cherk_vbatched, magmablas_zherk_vbatched)};
template <class T> inline constexpr Typed magmablas_Xsyr2k_vbatched{for_type<T>(
    magmablas_ssyr2k_vbatched, magmablas_dsyr2k_vbatched, nullptr, nullptr)};
template <class T> inline constexpr Typed magmablas_Xher2k_vbatched{for_type<T>(nullptr, nullptr,
    magmablas_cher2k_vbatched, magmablas_zher2k_vbatched)};
template <class T> inline constexpr Typed magma_Xgetrf_vbatched{for_type<T>(magma_sgetrf_vbatched,
    magma_dgetrf_vbatched, magma_cgetrf_vbatched, magma_zgetrf_vbatched)};
template <class T> inline constexpr Typed magma_Xgetrf_vbatched_max_nocheck_work{for_type<T>(
    magma_sgetrf_vbatched_max_nocheck_work, magma_dgetrf_vbatched_max_nocheck_work,
    magma_cgetrf_vbatched_max_nocheck_work, magma_zgetrf_vbatched_max_nocheck_work)};
template <class T> inline constexpr Typed magma_Xpotrf_vbatched{for_type<T>(magma_spotrf_vbatched,
    magma_dpotrf_vbatched, magma_cpotrf_vbatched, magma_zpotrf_vbatched)};
template <class T> inline constexpr Typed magma_Xgetrf_nopiv_vbatched{for_type<T>(
    magma_sgetrf_nopiv_vbatched, magma_dgetrf_nopiv_vbatched, magma_cgetrf_nopiv_vbatched,
    magma_zgetrf_nopiv_vbatched)};
template <class T> inline constexpr Typed magma_Xgetrf_nopiv_expert_vbatched{for_type<T>(
    magma_sgetrf_nopiv_expert_vbatched, magma_dgetrf_nopiv_expert_vbatched,
    magma_cgetrf_nopiv_expert_vbatched, magma_zgetrf_nopiv_expert_vbatched)};

}  // namespace gemmlib::test
