// The parts of the generic set, one for each source file.
#pragma once

#include "src/ops/kernel_set.hpp"

namespace gemmlib::generic {

void install_gemm(KernelSet& set);
void install_dgemm(KernelSet& set);
void install_shallow_gemm(KernelSet& set);
void install_elementwise(KernelSet& set);
void install_swap_rows(KernelSet& set);
void install_trsm(KernelSet& set);
void install_symm(KernelSet& set);
void install_reductions(KernelSet& set);
void install_matvec(KernelSet& set);
void install_trsv(KernelSet& set);
void install_fused(KernelSet& set);
void install_multi_vector(KernelSet& set);
void install_repack(KernelSet& set);
void install_measure_rows(KernelSet& set);
void install_encode(KernelSet& set);
void install_reconstruct(KernelSet& set);
void install_team(KernelSet& set);
void install_cholesky(KernelSet& set);
void install_gram_qr(KernelSet& set);
void install_wavefront_lu(KernelSet& set);
void install_wavefront_qr(KernelSet& set);
void install_factor_ops(KernelSet& set);
void install_batch_ops(KernelSet& set);
void install_batch_team(KernelSet& set);
void install_batch_gemm(KernelSet& set);
void install_batch_triangle(KernelSet& set);
void install_batch_inverse(KernelSet& set);
void install_block_lu(KernelSet& set);
void install_batch_cholesky(KernelSet& set);
void install_block_qr(KernelSet& set);
void install_shared_qr(KernelSet& set);
void install_batch_apply_q(KernelSet& set);
void install_block_heev(KernelSet& set);
void install_chase(KernelSet& set);
void install_one_stage(KernelSet& set);
void install_spectral_ops(KernelSet& set);
void install_schur(KernelSet& set);
void install_band(KernelSet& set);
void install_rank(KernelSet& set);

}  // namespace gemmlib::generic
