// Matrix-vector products in one launch. A block owns a strip of y, and its threads share the sums
// of each entry. Only a few long sums are cut into slices, which a second kernel adds in order.
#include "kernels/common/reduce.cuh"
#include "kernels/generic/blas/matvec.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kMostThreads = 512;

// Loads that a thread has in flight.
template <class T>
constexpr int kBatch = std::max<int>(64 / sizeof(T), 4);

template <class T>
struct Strips {
    MatVec<T> p;
    int height;   // entries of y in a strip
    int sharers;  // threads for each of them; both are powers of two
    unsigned count;
    Index slice_length;
    T* partials;  // y's length for each slice; null if there is one slice and y is not x
};

// Of entry(k) x[k], for every `step`th k of the range.
template <class T, class Entry>
__device__ T sum_of_products(Range range, int step, Strided<const T> x, Entry entry) {
    T sums[2] = {};
    Index k = range.begin;
#pragma unroll 1
    for (; k + Index{kBatch<T> - 1} * step < range.end; k += Index{kBatch<T>} * step) {
        T entries[kBatch<T>];
#pragma unroll
        for (int e = 0; e < kBatch<T>; ++e) entries[e] = entry(k + Index{e} * step);
#pragma unroll
        for (int e = 0; e < kBatch<T>; ++e)
            sums[e % 2] = multiply_add(entries[e], x.get(k + Index{e} * step, 0), sums[e % 2]);
    }
#pragma unroll 4
    for (; k < range.end; k += step) sums[0] = multiply_add(entry(k), x.get(k, 0), sums[0]);
    return sums[0] + sums[1];
}

// Neighbouring threads take neighbours in memory: rows of the plain part, and then the entries of
// one column of the transposed part.
template <class T>
__global__ void __launch_bounds__(kMostThreads, 2)
    strip_kernel(const __grid_constant__ Strips<T> job) {
    const MatVec<T>& p = job.p;
    const Index first = Index{blockIdx.x % job.count} * job.height;
    const Index slice = blockIdx.x / job.count;
    const auto share_of = [&](DiagonalBand part, Index i, Index length, int sharer) {
        const Range all = part.rows_of({i, i + 1}, length);
        if (i >= p.y.rows) return Range{};
        return Range{std::max(all.begin, slice * job.slice_length) + sharer,
                     std::min(all.end, (slice + 1) * job.slice_length)};
    };
    T* const shared = in_shared<T>(0);
    const int place = thread_index() / job.sharers;
    const int sharer = thread_index() % job.sharers;
    await_earlier_kernel();
    let_next_kernel_start();

    Sums<T, 1> sum;
    if (!p.plain.is_none()) {
        const int row = thread_index() % job.height;
        const int column = thread_index() / job.height;
        const Index i = first + row;
        const bool has_real_diagonal = p.has_real_diagonal();
        store(shared + row * (job.sharers + 1) + column,
              sum_of_products(share_of(p.plain.transposed(), i, p.a.cols, column), job.sharers, p.x,
                              [&](Index j) {
                                  const T entry = load(&p.a(i, j));
                                  return has_real_diagonal && j == i ? T(real(entry)) : entry;
                              }));
        __syncthreads();
        sum.at[0] = load(shared + place * (job.sharers + 1) + sharer);
    }
    const Index i = first + place;
    if (!p.transposed.is_none())
        sum.at[0] +=
            sum_of_products(share_of(p.transposed, i, p.a.rows, sharer), job.sharers, p.x,
                            [&](Index k) { return conj_if(p.conjugates, load(&p.a(k, i))); });
    T total = merged_across_lanes(sum, std::min(job.sharers, 32)).at[0];
    if (job.sharers > 32) {
        __syncthreads();
        if (lane_index() == 0) store(shared + warp_index(), total);
        __syncthreads();
        for (int warp = 1; sharer == 0 && warp < job.sharers / 32; ++warp)
            total += load(shared + warp_index() + warp);
    }
    if (sharer != 0 || i >= p.y.rows) return;
    if (job.partials == nullptr) return p.finish(i, total);
    store(job.partials + slice * p.y.rows + i, total);
}

constexpr int kAddingThreads = 256;

template <class T>
__global__ void __launch_bounds__(kAddingThreads)
    add_slices_kernel(const __grid_constant__ Strips<T> job, Index slices, int sharers) {
    const Index i = (Index{blockIdx.x} * kAddingThreads + thread_index()) / sharers;
    await_earlier_kernel();
    let_next_kernel_start();
    Sums<T, 1> sum;
#pragma unroll 4
    for (Index slice = thread_index() % sharers; i < job.p.y.rows && slice < slices;
         slice += sharers)
        sum.at[0] += load(job.partials + slice * job.p.y.rows + i);
    sum = merged_across_lanes(sum, sharers);
    if (i < job.p.y.rows && thread_index() % sharers == 0) job.p.finish(i, sum.at[0]);
}

int power_of_two_from(Index least, int most) {
    return static_cast<int>(std::bit_ceil<std::uint64_t>(std::clamp<Index>(least, 1, most)));
}

}  // namespace

template <Scalar T>
bool try_strip_matvec(Queue& queue, const MatVec<T>& p) {
    constexpr int kSector = 32 / sizeof(T);
    const Index entries = p.y.rows;
    const Index length = p.x.rows;
    const Index processors = queue.info.multiprocessors;
    // A thread gets one batch, or fewer loads if that leaves the card idle. Down long columns it
    // gets several, since adding the threads' sums would cost as much as one.
    const Index available = entries * length / (processors * kMostThreads);
    const Index down_columns =
        p.plain.is_none() ? std::min({available / 2, length / 32, Index{4} * kBatch<T>}) : 0;
    const Index each = std::max(std::clamp<Index>(available, 2, kBatch<T>), down_columns);
    const int threads = entries * length < processors * kMostThreads ? 128 : kMostThreads;
    int height = threads / power_of_two_from(length / each, threads);
    if (!p.plain.is_none()) {
        // Rows are read in runs of 32 to 256 bytes, as long as leave a strip for each
        // multiprocessor.
        const int run =
            std::max(kSector, power_of_two_from(entries / processors + 1, 16 * kSector) / 2);
        height = std::max(height, std::min(run, power_of_two_from(entries, threads)));
    }
    const int sharers = threads / height;
    const Index count = ceil_div(entries, height);
    const Index most_slices = length / (Index{sharers} * 2 * kBatch<T>);
    const Index slices =
        most_slices < 4 || count >= processors ? 1 : std::min(most_slices, 2 * processors / count);

    Strips<T> job{p,      height, sharers, static_cast<unsigned>(count), ceil_div(length, slices),
                  nullptr};
    const Grid grid =
        starting_early({count * slices, threads, static_cast<int>((threads + height) * sizeof(T))});
    if (slices == 1 && p.x.data != p.y.data) {
        log_kernel("generic_strip_matvec");
        launch<strip_kernel<T>>(queue, grid, job);
        return true;
    }
    const Workspace partials = Workspace::if_granted(queue, bytes_of<T>(entries, slices));
    if (!partials) return false;
    log_kernel("generic_sliced_matvec");
    job.partials = partials.as<T>();
    launch<strip_kernel<T>>(queue, grid, job);
    const int adders = power_of_two_from(slices / 2, 32);
    launch<add_slices_kernel<T>>(
        queue, starting_early({ceil_div(entries * adders, kAddingThreads), kAddingThreads}), job,
        slices, adders);
    return true;
}

#define INSTANTIATE(T) template bool try_strip_matvec(Queue&, const MatVec<T>&);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib::generic
