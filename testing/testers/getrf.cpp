// testing_Xgetrf and testing_Xgetrf_gpu.
#include "testing/harness/overwritten.hpp"
#include "testing/harness/sweep.hpp"
#include "testing/support/lapacke.hpp"
#include "testing/support/peers.hpp"
#include "testing/support/residuals.hpp"

namespace gemmlib::test {
namespace {

template <Memory kMemory, Scalar T>
void test_size(Sweep& sweep, Peer peer, const Dense<T>& original) {
    const Index m = original.rows;
    const Index n = original.cols;
    const Overwritten<kMemory, T> a(original);
    std::vector<magma_int_t> ipiv(std::min(m, n));
    magma_int_t info = 0;

    auto routine = kMemory == Memory::host ? magma_Xgetrf<T> : magma_Xgetrf_gpu<T>;
    const auto calling = [&](auto getrf) {
        return [&, getrf] { getrf(m, n, a.data(), a.ld(), ipiv.data(), &info); };
    };
    const Action ours = calling(routine);
    Action theirs;
    if (peer == Peer::vendor) {
        theirs = a.around(cusolver_gesv<T>(sweep.queue, a.device(), ipiv.data(), {}));
    } else if (peer == Peer::cpu) {
        const Typed getrf{for_type<T>(LAPACKE_sgetrf_work, LAPACKE_dgetrf_work, LAPACKE_cgetrf_work,
                                      LAPACKE_zgetrf_work)};
        theirs = [&, getrf] { getrf(LAPACK_COL_MAJOR, m, n, a.host().data, a.ld(), ipiv.data()); };
    } else if (peer == Peer::magma) {
        const std::string name =
            std::string("magma_") + kLetter<T> + (kMemory == Memory::host ? "getrf" : "getrf_gpu");
        routine.function = reinterpret_cast<decltype(routine.function)>(
            magma_routine(sweep.options.magma_library, name));
        theirs = calling(routine);
    }

    const auto steps = static_cast<double>(std::min(m, n));
    sweep.run({
        .size = {m, n, std::min(m, n)},
        .work =
            multiply_adds<T>(steps * steps * (static_cast<double>(std::max(m, n)) - steps / 3) / 2),
        .reset = [&] { a.reset(peer == Peer::cpu); },
        .ours = ours,
        .peer = theirs,
        .error =
            [&] {
                return lu_residual<T>(
                    original, a.result(), ipiv.data(),
                    sweep.options.check_all ? Coverage::whole : Coverage::sampled);
            },
    });
}

template <Memory kMemory>
constexpr auto kSweep = []<class T>(T, Sweep& sweep) {
    const Peer peer = sweep.begin("cuSOLVER", {Peer::cpu, Peer::magma});
    sweep.for_each_matrix<T>(
        [](GemmShape size) { return std::array{size.m, size.n}; },
        [&](GemmShape, const Dense<T>& a) { test_size<kMemory>(sweep, peer, a); });
};

const bool added =
    add_testers("getrf", kSweep<Memory::host>) && add_testers("getrf_gpu", kSweep<Memory::device>);

}  // namespace
}  // namespace gemmlib::test
