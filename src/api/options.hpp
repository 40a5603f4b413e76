// LAPACK's letters for MAGMA's option constants.
#pragma once

#include "src/api/arguments.hpp"

namespace gemmlib::api {

magma_trans_t trans_const(Arg<char> letter);
magma_uplo_t uplo_const(char letter);
magma_diag_t diag_const(Arg<char> letter);
magma_side_t side_const(Arg<char> letter);
magma_norm_t norm_const(Arg<char> letter);
magma_vec_t vec_const(Arg<char> letter);
magma_range_t range_const(Arg<char> letter);

// A constant's letter, or its number if it has none.
std::string option_text(Index constant);

}  // namespace gemmlib::api
