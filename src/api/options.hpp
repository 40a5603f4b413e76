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
magma_direct_t direct_const(Arg<char> letter);
magma_storev_t storev_const(Arg<char> letter);
magma_vect_t vect_const(Arg<char> letter);
magma_bool_t bool_const(Arg<char> letter);
magma_order_t order_const(Arg<char> letter);
magma_dist_t dist_const(Arg<char> letter);
magma_sym_t sym_const(Arg<char> letter);
magma_pack_t pack_const(Arg<char> letter);

// The one of these that gives an Option.
template <class Option>
Option option_of(Arg<char> letter) {
    if constexpr (std::is_same_v<Option, magma_trans_t>) return trans_const(letter);
    if constexpr (std::is_same_v<Option, magma_uplo_t>) return uplo_const(letter.value);
    if constexpr (std::is_same_v<Option, magma_diag_t>) return diag_const(letter);
    if constexpr (std::is_same_v<Option, magma_side_t>) return side_const(letter);
    if constexpr (std::is_same_v<Option, magma_norm_t>) return norm_const(letter);
    if constexpr (std::is_same_v<Option, magma_vec_t>) return vec_const(letter);
    if constexpr (std::is_same_v<Option, magma_range_t>) return range_const(letter);
    if constexpr (std::is_same_v<Option, magma_direct_t>) return direct_const(letter);
    if constexpr (std::is_same_v<Option, magma_storev_t>) return storev_const(letter);
    if constexpr (std::is_same_v<Option, magma_vect_t>) return vect_const(letter);
    throw BadArgument(-letter.position, "has no letters");
}

// A constant's letter, or its number if it has none.
std::string option_text(Index constant);

}  // namespace gemmlib::api
