#include "src/blas/entries.hpp"
#include "src/lapack/rank/rank.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib {
namespace {

// Numbers the columns, with the fixed ones first. Returns the exchanges that put them there.
std::vector<std::array<Index, 2>> move_fixed_columns(std::vector<magma_int_t>& order) {
    std::vector<std::array<Index, 2>> exchanges;
    for (Index j = 0; j < std::ssize(order); ++j) {
        if (std::exchange(order[j], static_cast<magma_int_t>(j + 1)) == 0) continue;
        std::swap(order[j], order[exchanges.size()]);
        exchanges.push_back({j, std::ssize(exchanges)});
    }
    return exchanges;
}

}  // namespace

template <Scalar T>
void geqp3(Queue& queue, HostOrDeviceMatrix<T> given, magma_int_t* jpvt,
           HostOrDeviceMatrix<T> tau) {
    std::vector<magma_int_t> order(jpvt, jpvt + given.cols);
    const auto exchanges = move_fixed_columns(order);
    if (given.empty()) return void(std::ranges::copy(order, jpvt));

    MirroredArray<magma_int_t> pivots(queue, given.cols);
    Staged<T> staged_tau(queue, tau);
    Staged<T> staged(queue, given);
    const DeviceMatrix<T> a = staged.fetch_all();
    const Index fixed = std::ssize(exchanges);
    swap_columns(queue, strided(a), fixed, [&](Index i) { return exchanges[i]; });
    try {
        factor_with_pivots<T>(
            queue, Pivoting::classical,
            {batch_of_one(a), batch_of_one(column<Memory::device>(pivots.on_device(), a.cols)),
             batch_of_one(staged_tau.view()), 1, fixed});
    } catch (const Error&) {
        swap_columns(queue, strided(a), fixed, [&](Index i) { return exchanges[fixed - 1 - i]; });
        throw;
    }
    staged.deliver_all();
    staged_tau.deliver_all();
    pivots.download();
    for (const magma_int_t pivot : pivots.on_host) *jpvt++ = order[pivot - 1];
    staged_tau.finish();
    staged.finish();
}

#define INSTANTIATE(T) \
    template void geqp3(Queue&, HostOrDeviceMatrix<T>, magma_int_t*, HostOrDeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
