#include "src/api/handlers/helpers.hpp"

#include <cblas.h>
#include <omp.h>

#include "src/host/blas.hpp"

namespace gemmlib::api {
namespace {

// Each starts with LAPACK's letter.
constexpr std::pair<int, const char*> kWords[]{
    {MagmaFalse, "No"},
    {MagmaTrue, "Yes"},
    {MagmaRowMajor, "Row"},
    {MagmaColMajor, "Column"},
    {MagmaNoTrans, "No transpose"},
    {MagmaTrans, "Transpose"},
    {MagmaConjTrans, "Conjugate transpose"},
    {MagmaUpper, "Upper"},
    {MagmaLower, "Lower"},
    {MagmaFull, "General"},
    {MagmaHessenberg, "Hessenberg"},
    {MagmaNonUnit, "Non-unit"},
    {MagmaUnit, "Unit"},
    {MagmaLeft, "Left"},
    {MagmaRight, "Right"},
    {MagmaBothSides, "Both"},
    {MagmaOneNorm, "1 norm"},
    {MagmaTwoNorm, "2 norm"},
    {MagmaFrobeniusNorm, "Frobenius norm"},
    {MagmaInfNorm, "Infinity norm"},
    {MagmaMaxNorm, "Maximum norm"},
    {MagmaDistUniform, "Uniform"},
    {MagmaDistSymmetric, "Symmetric"},
    {MagmaDistNormal, "Normal"},
    {MagmaHermGeev, "Hermitian"},
    {MagmaHermPoev, "Positive semidefinite"},
    {MagmaNonsymPosv, "Nonsymmetric"},
    {MagmaSymPosv, "Symmetric"},
    {MagmaNoPacking, "No packing"},
    {MagmaPackSubdiag, "Upper"},
    {MagmaPackSupdiag, "Lower"},
    {MagmaPackColumn, "Columns"},
    {MagmaPackRow, "Rows"},
    {MagmaPackLowerBand, "B"},
    {MagmaPackUpeprBand, "Q"},
    {MagmaPackAll, "Z"},
    {MagmaNoVec, "No vectors"},
    {MagmaVec, "Vectors"},
    {MagmaIVec, "Identity"},
    {MagmaAllVec, "All"},
    {MagmaSomeVec, "Some"},
    {MagmaOverwriteVec, "Overwrite"},
    {MagmaBacktransVec, "Backtransform"},
    {MagmaRangeAll, "All"},
    {MagmaRangeV, "Values"},
    {MagmaRangeI, "Indices"},
    {MagmaQ, "Q"},
    {MagmaP, "P"},
    {MagmaForward, "Forward"},
    {MagmaBackward, "Backward"},
    {MagmaColumnwise, "Columnwise"},
    {MagmaRowwise, "Rowwise"},
};

int as_thread_count(magma_int_t threads) {
    return static_cast<int>(std::min<Index>(threads, std::numeric_limits<int>::max()));
}

}  // namespace

const char* word_of_constant(Arg<int> constant) {
    const auto* const found =
        std::ranges::find(kWords, constant.value, &std::pair<int, const char*>::first);
    constant.require(found != std::end(kWords), "be a constant that LAPACK has a letter for");
    return found->second;
}

magma_int_t parallel_threads() {
    return std::min(omp_get_max_threads(), omp_get_num_procs());
}

magma_int_t openmp_threads() {
    return omp_get_max_threads();
}

magma_int_t lapack_threads() {
    return host::blas_threads();
}

void set_openmp_threads(magma_int_t threads) {
    if (threads > 0) omp_set_num_threads(as_thread_count(threads));
}

void set_lapack_threads(magma_int_t threads) {
    if (threads > 0) openblas_set_num_threads(as_thread_count(threads));
}

}  // namespace gemmlib::api
