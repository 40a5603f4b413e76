// Matrix-vector products in one launch. A block owns a strip of y, and its threads share the sums
// of each entry. Only a few long sums are cut into slices, which a second kernel adds in order.
#include "kernels/common/arch/instructions.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/generic/blas/matvec.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kLeastThreads = 128;
constexpr int kMostThreads = 512;

// Loads that a thread has in flight.
template <class T>
constexpr int kBatch = std::max<int>(64 / sizeof(T), 4);

template <class T>
struct Strips {
    MatVec<T> p;
    int height_log;   // of the entries of y in a strip
    int sharers_log;  // of the threads for each of them
    unsigned count;
    Index slice_length;
    T* partials;  // y's length for each slice; null if there is one slice and y is not x
};

// Every `step`th entry of a vector.
template <class T>
class Walk {
public:
    __device__ Walk(Strided<const T> vector, Index first, int step)
        : at_(reinterpret_cast<const std::byte*>(&vector(first, 0))),
          step_(step * vector.row_stride * Index{sizeof(T)}) {}

    __device__ T next(bool exists) {
        const T entry = exists ? load_global_pack<1>(reinterpret_cast<const T*>(at_)).at[0] : T(0);
        at_ += step_;
        // Otherwise the compiler multiplies out each address.
        keep_as_one_value(at_);
        return entry;
    }

private:
    const std::byte* at_;
    Index step_;
};

// Of seen(a[k], k) x[k], for every 2^step_log-th k of the range.
template <class T, class Seen>
__device__ T sum_of_products(Range range, int step_log, Strided<const T> a, Strided<const T> x,
                             Seen seen) {
    const int step = 1 << step_log;
    Walk<T> of_a(a, range.begin, step);
    Walk<T> of_x(x, range.begin, step);
    T sums[2] = {};
    Index k = range.begin;
    const auto add = [&]<int kMost>(std::integral_constant<int, kMost>, int count) {
        T entries[kMost];
#pragma unroll
        for (int e = 0; e < kMost; ++e) entries[e] = of_a.next(e < count);
#pragma unroll
        for (int e = 0; e < kMost; ++e, k += step)
            sums[e % 2] = multiply_add(seen(entries[e], k), of_x.next(e < count), sums[e % 2]);
    };
    constexpr std::integral_constant<int, kBatch<T>> kWhole;
    Index left = (range.size() + step - 1) >> step_log;
#pragma unroll 1
    for (; left >= kBatch<T>; left -= kBatch<T>) add(kWhole, kBatch<T>);
    if (left > kBatch<T> / 4) {
        add(kWhole, static_cast<int>(left));
    } else if (left > 0) {
        add(std::integral_constant<int, kBatch<T> / 4>{}, static_cast<int>(left));
    }
    return sums[0] + sums[1];
}

// Neighbouring threads take neighbours in memory: rows of the plain part, and then the entries of
// one column of the transposed part.
template <class T>
__global__ void __launch_bounds__(kMostThreads, 2)
    strip_kernel(const __grid_constant__ Strips<T> job) {
    const MatVec<T>& p = job.p;
    const int sharers = 1 << job.sharers_log;
    const unsigned slice = gridDim.x == job.count ? 0 : blockIdx.x / job.count;
    const Index first = Index{blockIdx.x - slice * job.count} << job.height_log;
    const auto share_of = [&](DiagonalBand part, Index i, Index length, int sharer) {
        const Range all = part.rows_of({i, i + 1}, length);
        if (i >= p.y.rows) return Range{};
        return Range{std::max(all.begin, slice * job.slice_length) + sharer,
                     std::min(all.end, (slice + 1) * job.slice_length)};
    };
    T* const shared = in_shared<T>(0);
    const int place = thread_index() >> job.sharers_log;
    const int sharer = thread_index() & (sharers - 1);
    await_earlier_kernel();
    let_next_kernel_start();

    const bool finishes = sharer == 0 && first + place < p.y.rows;
    const T old = finishes && job.partials == nullptr ? p.old(first + place) : T(0);
    Sums<T, 1> sum;
    if (!p.plain.is_none()) {
        const int row = thread_index() & ((1 << job.height_log) - 1);
        const int column = thread_index() >> job.height_log;
        const Index i = first + row;
        const bool has_real_diagonal = p.has_real_diagonal();
        sum.at[0] = sum_of_products(
            share_of(p.plain.transposed(), i, p.a.cols, column), job.sharers_log,
            strided(p.a.row_block({i, i + 1})).transposed(), p.x,
            [&](T entry, Index j) { return has_real_diagonal && j == i ? T(real(entry)) : entry; });
        if (sharers > 1) {
            store(shared + row * (sharers + 1) + column, sum.at[0]);
            __syncthreads();
            sum.at[0] = load(shared + place * (sharers + 1) + sharer);
        }
    }
    const Index i = first + place;
    if (!p.transposed.is_none())
        sum.at[0] += sum_of_products(share_of(p.transposed, i, p.a.rows, sharer), job.sharers_log,
                                     strided(p.a.col_block({i, i + 1})), p.x,
                                     [&](T entry, Index) { return conj_if(p.conjugates, entry); });
    T total = merged_across_lanes(sum, std::min(sharers, 32)).at[0];
    if (sharers > 32) {
        __syncthreads();
        if (lane_index() == 0) store(shared + warp_index(), total);
        __syncthreads();
        for (int warp = 1; sharer == 0 && warp < sharers / 32; ++warp)
            total += load(shared + warp_index() + warp);
    }
    if (!finishes) return;
    if (job.partials == nullptr) return p.finish(i, total, old);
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

int power_of_two_up_to(Index most) {
    return static_cast<int>(
        std::bit_floor<std::uint64_t>(std::clamp<Index>(most, 1, kMostThreads)));
}

struct StripShape {
    int height;
    int sharers;
    Index slices = 0;  // or as many as fill the card, if any are needed
};

// A thread gets some batches of a column, unless that leaves the card less than half full. `wave`
// threads fill it. Beyond that, small strips even out the last wave.
template <class T>
StripShape down_columns(Index entries, Index length, Index wave) {
    constexpr int kEach = sizeof(T) == 4 ? 20 : sizeof(T) == 8 ? 16 : 10;
    const int sharers =
        std::max(power_of_two_from(length / kEach, entries * 32 <= wave ? 32 : kLeastThreads),
                 power_of_two_up_to(std::min(wave / 2 / entries, length / 4)));
    return {std::max(kLeastThreads / sharers, 1), sharers};
}

// Rows are read in runs of 256 bytes, or of 64 where they are too few for that.
template <class T>
StripShape along_rows(Index entries, Index length, Index wave, bool is_large) {
    constexpr int kRun = 256 / sizeof(T);
    // Where slices cannot fill the card evenly, the threads make several waves.
    const int sharers = power_of_two_up_to(
        2 * entries > wave ? std::min(4 * wave / entries, length / Index{192 / sizeof(T)})
                           : std::min(wave / 2 / entries, length / 12));
    const int threads = std::clamp(sharers * kRun, +kLeastThreads, +kMostThreads);
    const int height = std::max({threads / sharers, kRun / 4, is_large ? 32 : 1});
    const int useful = power_of_two_from(entries, height);
    return {useful, threads / useful};
}

// The large matrices that do better in other strips than those, as measured on an H100 and an H200.
template <class T>
std::optional<StripShape> along_few_rows(Index entries, Index length, int multiprocessors) {
    const Index bytes = bytes_of<T>(entries, length);
    if (length <= 250 && entries >= 225 * multiprocessors) return StripShape{32, 4, 1};
    // Strips that nearly fill the card save the second kernel, which shows in a short product.
    for (const int height : {128, 64, 32}) {
        const Index count = ceil_div(entries, height);
        if (bytes < 150'000'000 && count <= 2 * multiprocessors &&
            5 * count >= 4 * round_up(count, (sizeof(T) == 4 ? 1 : 2) * multiprocessors))
            return StripShape{height, kMostThreads / height, 1};
    }
    // Floats that overflow the cache are read fastest by half of the threads that the card holds.
    if (sizeof(T) > 4 || bytes < 50'000'000 || entries > 128 * multiprocessors) return std::nullopt;
    const int height = power_of_two_from(entries, 64);
    return StripShape{height, kLeastThreads / height,
                      ceil_div(4 * multiprocessors, ceil_div(entries, height))};
}

template <class T>
StripShape shape_for(const MatVec<T>& p, int multiprocessors, Index wave, bool is_large) {
    const auto [entries, length] = std::pair{p.y.rows, p.x.rows};
    if (p.plain.is_none()) return down_columns<T>(entries, length, wave);
    if (is_large && p.plain.is_whole() && 2 * entries <= wave) {
        if (const auto shape = along_few_rows<T>(entries, length, multiprocessors)) return *shape;
    }
    return along_rows<T>(entries, length, wave, is_large);
}

}  // namespace

template <Scalar T>
bool try_strip_matvec(Queue& queue, const MatVec<T>& p) {
    const Index entries = p.y.rows;
    const Index length = p.x.rows;
    const Index wave = Index{2} * kMostThreads * queue.info.multiprocessors;
    // Then it is worth a second kernel to give all multiprocessors the same share.
    const bool is_large = bytes_of<T>(entries, length) > 30'000'000;
    const auto [height, sharers, given_slices] =
        shape_for(p, queue.info.multiprocessors, wave, is_large);
    const int threads = height * sharers;
    const Index count = ceil_div(entries, height);
    const Index each = length / sharers;
    const bool is_nearly_large = p.plain.is_whole() && bytes_of<T>(entries, length) > 24'000'000;
    const bool are_few_and_long =
        (is_nearly_large ? 2 : 4) * count < queue.info.multiprocessors && each >= 8 * kBatch<T>;
    const Index wanted = given_slices > 0               ? given_slices
                         : is_large || are_few_and_long ? wave / (count * threads)
                                                        : 1;
    const Index slices = std::max<Index>(std::min(wanted, each / kBatch<T>), 1);

    Strips<T> job{p,
                  std::countr_zero<unsigned>(height),
                  std::countr_zero<unsigned>(sharers),
                  static_cast<unsigned>(count),
                  ceil_div(length, slices),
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
