// The generic set: a complete one, which needs nothing that any supported GPU lacks.
#include "kernels/common/launch.cuh"
#include "kernels/generic/parts.hpp"
#include "kernels/sets.hpp"

namespace gemmlib::generic {

void install(KernelSet& set) {
    set.probe = require_code_of<0>;
    install_gemm(set);
    install_dgemm(set);
    install_shallow_gemm(set);
    install_elementwise(set);
    install_swap_rows(set);
    install_trsm(set);
    install_symm(set);
    install_reductions(set);
    install_matvec(set);
    install_trsv(set);
    install_fused(set);
    install_multi_vector(set);
    install_repack(set);
    install_measure_rows(set);
    install_encode(set);
    install_reconstruct(set);
    install_team(set);
    install_cholesky(set);
    install_gram_qr(set);
    install_wavefront_lu(set);
    install_wavefront_qr(set);
    install_factor_ops(set);
    install_batch_ops(set);
    install_batch_team(set);
    install_batch_gemm(set);
    install_batch_triangle(set);
    install_batch_inverse(set);
    install_block_lu(set);
    install_batch_cholesky(set);
    install_block_qr(set);
    install_shared_qr(set);
    install_batch_apply_q(set);
    install_block_heev(set);
    install_chase(set);
    install_one_stage(set);
    install_spectral_ops(set);
    install_schur(set);
    install_band(set);
    install_rank(set);
}

}  // namespace gemmlib::generic
