// The parts of the sm90 set that have their own source files.
#pragma once

#include "src/ops/kernel_set.hpp"

namespace gemmlib::sm90 {

void install_tensor(KernelSet& set);
void install_widened_gemm(KernelSet& set);
void install_mirrored_gemm(KernelSet& set);
void install_batch_gemm(KernelSet& set);
void install_cholesky(KernelSet& set);
void install_register_lu(KernelSet& set);
void install_register_qr(KernelSet& set);
void install_chase_product(KernelSet& set);
void install_in_place_products(KernelSet& set);

}  // namespace gemmlib::sm90
