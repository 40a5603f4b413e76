#include "src/api/options.hpp"

#include <array>
#include <cctype>
#include <string_view>

namespace gemmlib::api {
namespace {

// Each letter stands for the constant in the same place.
struct Spelling {
    std::string_view letters;
    std::array<int, 8> constants;
};

constexpr Spelling kTrans{"NTC", {MagmaNoTrans, MagmaTrans, MagmaConjTrans}};
constexpr Spelling kUplo{"UL", {MagmaUpper, MagmaLower}};
constexpr Spelling kDiag{"NU", {MagmaNonUnit, MagmaUnit}};
constexpr Spelling kSide{"LRB", {MagmaLeft, MagmaRight, MagmaBothSides}};
constexpr Spelling kNorm{"1O2FEIM",
                         {MagmaOneNorm, MagmaOneNorm, MagmaTwoNorm, MagmaFrobeniusNorm,
                          MagmaFrobeniusNorm, MagmaInfNorm, MagmaMaxNorm}};
constexpr Spelling kVec{
    "NVIASO", {MagmaNoVec, MagmaVec, MagmaIVec, MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec}};
constexpr Spelling kRange{"AVI", {MagmaRangeAll, MagmaRangeV, MagmaRangeI}};
constexpr Spelling kDirect{"FB", {MagmaForward, MagmaBackward}};
constexpr Spelling kStorev{"CR", {MagmaColumnwise, MagmaRowwise}};
constexpr Spelling kVect{"QP", {MagmaQ, MagmaP}};
constexpr Spelling kBool{"NY", {MagmaFalse, MagmaTrue}};
constexpr Spelling kOrder{"RC", {MagmaRowMajor, MagmaColMajor}};
constexpr Spelling kDist{"USN", {MagmaDistUniform, MagmaDistSymmetric, MagmaDistNormal}};
constexpr Spelling kSym{"HPNS", {MagmaHermGeev, MagmaHermPoev, MagmaNonsymPosv, MagmaSymPosv}};
constexpr Spelling kPack{"NULCRBQZ",
                         {MagmaNoPacking, MagmaPackSubdiag, MagmaPackSupdiag, MagmaPackColumn,
                          MagmaPackRow, MagmaPackLowerBand, MagmaPackUpeprBand, MagmaPackAll}};

std::size_t place_of(char letter, const Spelling& spelling) {
    return spelling.letters.find(
        static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
}

template <class Option>
Option constant_of(Arg<char> letter, const Spelling& spelling) {
    const std::size_t place = place_of(letter.value, spelling);
    letter.require(place != std::string_view::npos, "be one of the letters ", spelling.letters);
    return static_cast<Option>(spelling.constants[place]);
}

}  // namespace

magma_trans_t trans_const(Arg<char> letter) {
    return constant_of<magma_trans_t>(letter, kTrans);
}

magma_uplo_t uplo_const(char letter) {
    const std::size_t place = place_of(letter, kUplo);
    return place == std::string_view::npos ? MagmaFull
                                           : static_cast<magma_uplo_t>(kUplo.constants[place]);
}

magma_diag_t diag_const(Arg<char> letter) {
    return constant_of<magma_diag_t>(letter, kDiag);
}

magma_side_t side_const(Arg<char> letter) {
    return constant_of<magma_side_t>(letter, kSide);
}

magma_norm_t norm_const(Arg<char> letter) {
    return constant_of<magma_norm_t>(letter, kNorm);
}

magma_vec_t vec_const(Arg<char> letter) {
    return constant_of<magma_vec_t>(letter, kVec);
}

magma_range_t range_const(Arg<char> letter) {
    return constant_of<magma_range_t>(letter, kRange);
}

magma_direct_t direct_const(Arg<char> letter) {
    return constant_of<magma_direct_t>(letter, kDirect);
}

magma_storev_t storev_const(Arg<char> letter) {
    return constant_of<magma_storev_t>(letter, kStorev);
}

magma_vect_t vect_const(Arg<char> letter) {
    return constant_of<magma_vect_t>(letter, kVect);
}

magma_bool_t bool_const(Arg<char> letter) {
    return constant_of<magma_bool_t>(letter, kBool);
}

magma_order_t order_const(Arg<char> letter) {
    return constant_of<magma_order_t>(letter, kOrder);
}

magma_dist_t dist_const(Arg<char> letter) {
    return constant_of<magma_dist_t>(letter, kDist);
}

magma_sym_t sym_const(Arg<char> letter) {
    return constant_of<magma_sym_t>(letter, kSym);
}

magma_pack_t pack_const(Arg<char> letter) {
    return constant_of<magma_pack_t>(letter, kPack);
}

std::string option_text(Index constant) {
    for (const auto& [letters, constants] :
         {kTrans, kUplo, kDiag, kSide, kNorm, kVec, kRange, kVect}) {
        for (std::size_t place = 0; place < letters.size(); ++place) {
            if (constants[place] == constant) return concat(letters[place]);
        }
    }
    return concat(constant);
}

}  // namespace gemmlib::api
