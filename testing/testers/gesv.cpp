// testing_Xgesv and testing_Xgesv_gpu. A singular matrix has no solution, so its factors are
// checked.
#include "src/core/error.hpp"
#include "testing/harness/overwritten.hpp"
#include "testing/harness/sweep.hpp"
#include "testing/support/lapacke.hpp"
#include "testing/support/peers.hpp"
#include "testing/support/residuals.hpp"

namespace gemmlib::test {
namespace {

template <Memory kMemory, Scalar T>
void test_size(Sweep& sweep, Peer peer, const Dense<T>& original) {
    const Index n = original.rows;
    const Index nrhs = sweep.options.nrhs;
    if (original.cols != n)
        throw std::runtime_error(concat("the matrix is ", n, " x ", original.cols, ", not square"));
    const Dense<T> rhs = generate<T>(Kind::uniform, n, nrhs, sweep.options.seed + 1);
    const Overwritten<kMemory, T> a(original);
    const Overwritten<kMemory, T> b(rhs);
    std::vector<magma_int_t> ipiv(n);
    magma_int_t info = 0;

    const auto routine = kMemory == Memory::host ? magma_Xgesv<T> : magma_Xgesv_gpu<T>;
    const Typed gesv{for_type<T>(LAPACKE_sgesv_work, LAPACKE_dgesv_work, LAPACKE_cgesv_work,
                                 LAPACKE_zgesv_work)};
    const Action on_cpu = [&] {
        gesv(LAPACK_COL_MAJOR, n, nrhs, a.host().data, a.ld(), ipiv.data(), b.host().data, b.ld());
    };

    const auto order = static_cast<double>(n);
    sweep.run({
        .size = {n, n, nrhs},
        .work = multiply_adds<T>(order * order * (order / 3 + static_cast<double>(nrhs))),
        .reset =
            [&] {
                a.reset(peer == Peer::cpu);
                b.reset(peer == Peer::cpu);
            },
        .ours = [&] { routine(n, nrhs, a.data(), a.ld(), ipiv.data(), b.data(), b.ld(), &info); },
        .peer = peer == Peer::vendor ? a.around(b.around(cusolver_gesv(sweep.queue, a.device(),
                                                                       ipiv.data(), b.device())))
                : peer == Peer::cpu  ? on_cpu
                                     : nullptr,
        .error =
            [&] {
                if (info == 0) return solve_residual<T>(original.view(), b.result(), rhs);
                const auto lu = a.result();
                return lu(info - 1, info - 1) == T(0) ? lu_residual<T>(original, lu, ipiv.data())
                                                      : kNaN<double>;
            },
    });
}

template <Memory kMemory>
constexpr auto kSweep = []<class T>(T, Sweep& sweep) {
    const Peer peer = sweep.begin("cuSOLVER");
    sweep.for_each_matrix<T>(
        [](GemmShape size) { return std::array{size.n, size.n}; },
        [&](GemmShape, const Dense<T>& a) { test_size<kMemory>(sweep, peer, a); });
};

const bool added =
    add_testers("gesv", kSweep<Memory::host>) && add_testers("gesv_gpu", kSweep<Memory::device>);

}  // namespace
}  // namespace gemmlib::test
