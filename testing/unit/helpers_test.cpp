// MAGMA's small helpers, and what only its batched and half-precision faces promise.
#include <omp.h>

#include "magma/magma_types.h"
#include "src/core/short_floats.hpp"
#include "testing/unit/contract.hpp"

namespace gemmlib::test {
namespace {

template <class Option>
void expect_letters(Option (*constant)(char), const char* (*word)(Option), std::string_view letters,
                    int first) {
    for (const char letter : letters) {
        EXPECT_EQ(constant(letter), first) << letter;
        EXPECT_EQ(constant(static_cast<char>(std::tolower(letter))), first) << letter;
        EXPECT_EQ(*word(static_cast<Option>(first)), letter);
        EXPECT_EQ(lapacke_const(first++), letter);
    }
}

// Each type's constants follow each other, in the order of these letters.
TEST(Converters, LettersAndConstantsAgree) {
    expect_letters(magma_bool_const, lapack_bool_const, "NY", MagmaFalse);
    expect_letters(magma_order_const, lapack_order_const, "RC", MagmaRowMajor);
    expect_letters(magma_trans_const, lapack_trans_const, "NTC", MagmaNoTrans);
    expect_letters(magma_uplo_const, lapack_uplo_const, "ULG", MagmaUpper);
    expect_letters(magma_diag_const, lapack_diag_const, "NU", MagmaNonUnit);
    expect_letters(magma_side_const, lapack_side_const, "LRB", MagmaLeft);
    expect_letters(magma_norm_const, lapack_norm_const, "2FI", MagmaTwoNorm);
    expect_letters(magma_dist_const, lapack_dist_const, "USN", MagmaDistUniform);
    expect_letters(magma_sym_const, lapack_sym_const, "HPNS", MagmaHermGeev);
    expect_letters(magma_pack_const, lapack_pack_const, "NULCRBQZ", MagmaNoPacking);
    expect_letters(magma_vec_const, lapack_vec_const, "NVIASO", MagmaNoVec);
    expect_letters(magma_range_const, lapack_range_const, "AVI", MagmaRangeAll);
    expect_letters(magma_vect_const, lapack_vect_const, "QP", MagmaQ);
    expect_letters(magma_direct_const, lapack_direct_const, "FB", MagmaForward);
    expect_letters(magma_storev_const, lapack_storev_const, "CR", MagmaColumnwise);
    EXPECT_STREQ(lapack_const_str(MagmaMaxNorm), "Maximum norm");
    expect_bad_argument(1, "magma_const", [] { EXPECT_EQ(lapacke_const(99), 0); });
    expect_bad_argument(1, "lapack_char", [] { magma_vect_const('X'); });
}

TEST(Helpers, NumbersAreClassified) {
    const magmaDoubleComplex mixed = MAGMA_Z_MAKE(1, HUGE_VAL);
    EXPECT_EQ((std::array{magma_z_isnan(mixed), magma_z_isinf(mixed), magma_z_isnan_inf(mixed)}),
              (std::array{0, 1, 1}));
    EXPECT_EQ(magma_s_isnan(MAGMA_S_NAN) + magma_d_isnan(MAGMA_D_NAN) + magma_c_isnan(MAGMA_C_NAN) +
                  magma_z_isnan_inf(MAGMA_Z_NAN),
              4);
    EXPECT_EQ(magma_s_isinf(MAGMA_S_INF) + magma_d_isinf(MAGMA_D_INF) + magma_c_isinf(MAGMA_C_INF) +
                  magma_z_isinf(MAGMA_Z_INF),
              4);
    EXPECT_EQ(magma_s_isnan_inf(3e38F) + magma_d_isinf(MAGMA_D_NAN), 0);
}

TEST(Helpers, AWorkLengthIsNeverRoundedDown) {
    constexpr magma_int_t kExact = 1 << 24;
    EXPECT_EQ(magma_smake_lwork(kExact), kExact);
    EXPECT_EQ(magma_cmake_lwork(kExact + 1).x, kExact + 2);
    EXPECT_EQ(magma_dmake_lwork(kExact + 1), kExact + 1);
}

TEST(Helpers, ThreadCountsAreSetApart) {
    const magma_int_t of_blas = magma_get_lapack_numthreads();
    const magma_int_t of_openmp = magma_get_omp_numthreads();
    magma_set_lapack_numthreads(1);
    magma_set_omp_numthreads(omp_get_num_procs() + 1);
    magma_set_lapack_numthreads(0);
    magma_set_omp_numthreads(-1);
    EXPECT_EQ(magma_get_lapack_numthreads(), 1);
    EXPECT_EQ(omp_get_max_threads(), omp_get_num_procs() + 1);
    EXPECT_EQ(magma_get_parallel_numthreads(), omp_get_num_procs());
    magma_set_lapack_numthreads(of_blas);
    magma_set_omp_numthreads(of_openmp);
    EXPECT_EQ(magma_get_lapack_numthreads(), of_blas);
}

// A tie goes to the even neighbour, and the least subnormal number survives.
TEST(HalfPrecision, RoundsAndWidensAndReportsOverflow) {
    for (const float largest : {65504.0F, 70000.0F}) {
        const std::array given{2049.0F, 2051.0F, -0x1p-24F, 0.1F, 0.0F, -largest};
        const std::array expected{2048.0F,     2052.0F, -0x1p-24F,
                                  0x1.998p-4F, 0.0F,    largest > 65504 ? -HUGE_VALF : -largest};
        Operands operands(Layout::padded);
        const auto a =
            operands.input(Dense<float>(3, 2, [&](Index i, Index j) { return given[i + 3 * j]; }));
        const auto half = operands.output(Dense<Half>(3, 2));
        const auto b = operands.output(Dense<float>(3, 2, 5));
        magma_int_t info = 99;
        Typed{magmablas_slag2h}(3, 2, a.data, a.ld, half.data, half.ld, &info, nullptr);
        Typed{magmablas_hlag2s}(3, 2, half.data, half.ld, b.data, b.ld, nullptr);
        EXPECT_EQ(info, largest > 65504 ? 1 : 0);
        EXPECT_TRUE(std::equal(expected.begin(), expected.end(), download(b).data));
        EXPECT_TRUE(operands.only_outputs_changed());
    }
}

// Each member is upper triangular, so its pivots are its diagonal; some lie past the first panel.
TEST(BatchedLu, TinyPivotsAreReplacedAndCounted) {
    constexpr magma_int_t kOrder = 40;
    const auto entry = [](Index i, Index j) {
        const Index col = j % kOrder;
        return i > col ? 0 : i < col ? 1 : i == 3 ? 0 : i == 20 ? -1e-9 : i == 39 ? 1e-3 : 2;
    };
    const DeviceDense<magma_int_t> sizes(Dense<magma_int_t>(2, 1, kOrder));
    const DeviceDense<double> tolerances(
        Dense<double>(2, 1, [](Index i, Index) { return i == 0 ? 1e-6 : 0.5; }));
    for (const bool has_array : {false, true}) {
        const DeviceDense<double> a(Dense<double>(kOrder, 2 * kOrder, entry));
        const DeviceDense<double*> pointers(2, 1);
        const DeviceDense<magma_int_t> info(2, 1);
        magma_dset_pointer(pointers.data, a.data, kOrder, 0, 0, kOrder * kOrder, 2, nullptr);
        magma_dgetrf_nopiv_expert_vbatched(sizes.data, sizes.data, pointers.data, sizes.data,
                                           has_array ? tolerances.data : nullptr, 1e-6, info.data,
                                           2, nullptr);
        const Dense<double> lu = download(a.view());
        const double second = has_array ? 0.5 : 1e-6;
        EXPECT_EQ((std::array{lu(3, 3), lu(20, 20), lu(39, 39), lu(20, kOrder + 20)}),
                  (std::array{1e-6, -1e-6, 1e-3, -second}));
        EXPECT_EQ(download(info.view())(0, 0), 2);
        EXPECT_EQ(download(info.view())(1, 0), has_array ? 3 : 2);
    }
}

TEST(Reductions, BadArgumentsAreNamed) {
    Operands operands(Layout::exact);
    double* const a = operands.output<Memory::host>(Dense<double>(4, 4, 1)).data;
    double work = 0;
    magma_int_t info = 0;
    const auto expect_bad = [&](int position, const char* name, const std::function<void()>& call) {
        expect_bad_argument(position, name, call, operands);
        EXPECT_EQ(info, -position);
    };
    expect_bad(4, "lda", [&] { magma_dsytrd(MagmaLower, 4, a, 3, a, a, a, &work, 1, &info); });
    expect_bad(8, "taup", [&] { magma_dgebrd(4, 4, a, 4, a, a, a, nullptr, &work, 1, &info); });
    expect_bad(3, "n", [&] { magma_dorgbr(MagmaQ, 4, 2, 3, a, 4, a, &work, 1, &info); });
    expect_bad(2, "m", [&] { magma_dorgbr(MagmaP, 4, 3, 3, a, 4, a, &work, 1, &info); });
    expect_bad(3, "k", [&] { magma_dorglq(2, 4, 3, a, 4, a, nullptr, 0, &info); });
    expect_bad(5, "k", [&] {
        magma_dormql(MagmaRight, MagmaNoTrans, 4, 2, 3, a, 4, a, a, 4, &work, 1, &info);
    });
}

}  // namespace
}  // namespace gemmlib::test
