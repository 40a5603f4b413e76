// A long matrix times a tiny one. A warp takes 32 rows, and a lane one of them. With no pipeline to
// fill and few registers, enough warps fit on the card to keep the memory busy.
#include "kernels/common/by_lanes.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/gemm/gemm.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kSide = kLongProductSide;
constexpr int kWarps = 4;

// C = alpha A B + beta C, where C is tall.
template <class T>
struct TallProduct {
    T alpha;
    Strided<const T> a;
    Strided<const T> b;
    T beta;
    Strided<T> c;
    bool conjugates_a;
    bool conjugates_b;
};

template <class T>
struct alignas(16) Shared {
    T b[kSide][kSide];
    T columns[kWarps][kSide][32 + 1];  // of A, and then of the sums
};

template <class T>
__global__ void __launch_bounds__(32 * kWarps) long_product_kernel(const TallProduct<T> p) {
    constexpr int kStretch = 4;
    auto& shared = *in_shared<Shared<T>>(0);
    auto& columns = shared.columns[warp_index()];
    const Index first = (Index{blockIdx.x} * kWarps + warp_index()) * 32;
    const auto my_rows = [&]<class Entry>(Strided<Entry> x) {
        return Strided<Entry>{&x(first, 0), std::clamp<Index>(x.rows - first, 0, 32), x.cols,
                              x.row_stride, x.col_stride};
    };
    const auto [depth, width] = std::pair{static_cast<int>(p.b.rows), static_cast<int>(p.b.cols)};
    await_earlier_kernel();
    let_next_kernel_start();

    T of_b[kSide / kWarps];
#pragma unroll
    for (int turn = 0; turn < kSide / kWarps; ++turn) {
        const int k = turn * kWarps + warp_index();
        of_b[turn] = k < depth && lane_index() < width ? p.b.get(k, lane_index()) : T(0);
    }
    read_by_lanes<32>(my_rows(p.a), {}, [&](int i, int k, T entry) {
        store(&columns[k][i], conj_if(p.conjugates_a, entry));
    });
#pragma unroll
    for (int turn = 0; turn < kSide / kWarps; ++turn)
        store(&shared.b[turn * kWarps + warp_index()][lane_index()],
              conj_if(p.conjugates_b, of_b[turn]));
    __syncthreads();

    T sums[kSide] = {};
    const auto multiply = [&]<int kWidth>(std::integral_constant<int, kWidth>) {
#pragma unroll 2
        for (int k = 0; k < depth; ++k) {
            const T entry = load(&columns[k][lane_index()]);
#pragma unroll
            for (int j = 0; j < kWidth; j += kStretch) {
                const auto factors = load_pack<kStretch>(&shared.b[k][j]);
#pragma unroll
                for (int e = 0; e < kStretch; ++e)
                    sums[j + e] = multiply_add(entry, factors.at[e], sums[j + e]);
            }
        }
    };
    width <= 24 ? multiply(std::integral_constant<int, 24>{})
                : multiply(std::integral_constant<int, kSide>{});
#pragma unroll
    for (int j = 0; j < kSide; ++j) store(&columns[j][lane_index()], times(p.alpha, sums[j]));
    __syncwarp();

    const Strided<T> c = my_rows(p.c);
    if (p.beta == T(0))
        return write_by_lanes<32>(c, [&](int i, int j) { return load(&columns[j][i]); });
    read_by_lanes<32, T>(c, {}, [&](int i, int j, T old) {
        c.set(i, j, load(&columns[j][i]) + times(p.beta, old));
    });
}

template <Scalar T>
void long_product(Queue& queue, const Gemm<T>& p) {
    log_kernel("generic_long_product");
    const auto [a, b, c] = std::tuple{strided(p.a), strided(p.b), strided(p.c)};
    // C^T = B^T A^T
    const TallProduct<T> tall =
        c.rows >= c.cols
            ? TallProduct<T>{p.alpha, a, b, p.beta, c, p.a.conjugated(), p.b.conjugated()}
            : TallProduct<T>{p.alpha,        b.transposed(),   a.transposed(),  p.beta,
                             c.transposed(), p.b.conjugated(), p.a.conjugated()};
    const Grid grid{ceil_div(tall.c.rows, 32 * kWarps), 32 * kWarps, sizeof(Shared<T>)};
    launch<long_product_kernel<T>>(queue, starting_early(grid), tall);
}

}  // namespace

// In double precision the tiles are faster.
void install_long_product(KernelSet& set) {
    set.of<float>().long_product = long_product<float>;
    set.of<ComplexFloat>().long_product = long_product<ComplexFloat>;
}

}  // namespace gemmlib::generic
