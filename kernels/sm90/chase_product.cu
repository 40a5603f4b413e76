// Multiplies a matrix by a chase's reflectors, with 11/8 of their own flops. A warp keeps 64
// columns of its rows in registers. That window slides from the last column to the first, and at
// each place it meets one step of 32 sweeps, in groups of eight: Q -= (Q V) T V^H, where V has 40
// rows.
//
// The columns that leave a window enter that of the next warp, which has the next sweeps. So the
// matrix passes through memory once for 128 sweeps, and there are enough warps to hide each other's
// waits.
#include "kernels/sm90/parts.hpp"
#include "kernels/sm90/row_tile.cuh"
#include "kernels/sm90/stage_ring.cuh"
#include "src/core/log.hpp"
#include "src/ops/spectral/chase.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::sm90 {
namespace {

constexpr int kStride = kWidestBand / 8;  // in tiles, from step to step; also a warp's groups
constexpr int kTilesOfV = kStride + 1;
constexpr int kStages = 4;  // warps in a line
constexpr int kMostLines = 4;
constexpr int kGroups = kStages * kStride;
constexpr int kSweeps = 8 * kGroups;

// The 8 x 8 tiles of V and then that of -T, as the lanes read them, and each part apart.
template <Scalar T>
struct alignas(16) Group {
    using Wide = WithReal<T, double>;

    double at[kParts<T>][kTilesOfV + 1][64];

    // V is read along its rows and its columns, and neither meets a bank twice.
    __device__ static int place_of(int row, int sweep) {
        return 8 * sweep + (row ^ (sweep & 2) * 2);
    }

    __device__ void set(int tile, int place, Wide value) {
        at[0][tile][place] = real(value);
        if constexpr (kIsComplex<T>) at[1][tile][place] = imag(value);
    }
    [[nodiscard]] __device__ Wide get(int tile, int place) const {
        return make_scalar<Wide>(at[0][tile][place], at[kParts<T> - 1][tile][place]);
    }
    __device__ void add_product(RowTile<T>& sum, const RowTile<T>& a, int tile, int place) const {
        const Pack<double, 2> re = load_pack<2>(&at[0][tile][place]);
        const Pack<double, 2> im = load_pack<2>(&at[kParts<T> - 1][tile][place]);
        sum.add_product(a, make_scalar<Wide>(re.at[0], im.at[0]),
                        make_scalar<Wide>(re.at[1], im.at[1]));
    }
};

template <Scalar T>
struct Pass {
    ChaseProduct<T> p;
    Index first_sweep;
    int steps;
    Group<T>* groups;  // in the order of their use: by time, by the turn in a window, and by stage

    // Each stage is a step behind the one before.
    [[nodiscard]] constexpr int times() const { return steps + kStages - 1; }
    [[nodiscard]] constexpr int step_at(int time, int stage) const {
        return steps - 1 - time + stage;
    }
};

// A warp for each group.
template <Scalar T>
__global__ void __launch_bounds__(32) form_groups_kernel(const __grid_constant__ Pass<T> pass) {
    using Wide = typename Group<T>::Wide;
    const int lane = lane_index();
    const int stage = block_index() % kStages;
    const int step = pass.step_at(block_index() / kGroups, stage);
    const Index first =
        pass.first_sweep + Index{8} * (kStride * stage + block_index() / kStages % kStride);
    Group<T>& group = *in_shared<Group<T>>(0);
    auto* const gram = in_shared<Wide>(sizeof(Group<T>));

    std::array<Wide, 8> tau;
#pragma unroll
    for (int s = 0; s < 8; ++s) {
        const bool exists = step >= 0 && first + s < pass.p.sweeps.first_without(step);
        const Wide entry = convert<Wide>(
            exists ? load(&pass.p.reflectors[pass.p.sweeps.number_of(first + s, step)].at[lane])
                   : T(0));
        tau[s] = shuffle(entry, 0);
        group.set((s + lane) / 8, Group<T>::place_of((s + lane) % 8, s),
                  lane == 0 ? Wide(1) : entry);
        if (lane < 8) group.set(lane < s ? 0 : kStride, Group<T>::place_of(lane, s), 0);
    }
    __syncwarp();
    for (int e = lane; e < 64; e += 32) {
        Wide sum = 0;
#pragma unroll
        for (int i = 0; i < 8 * kTilesOfV; ++i)
            sum = multiply_add(conj(group.get(i / 8, Group<T>::place_of(i % 8, e % 8))),
                               group.get(i / 8, Group<T>::place_of(i % 8, e / 8)), sum);
        gram[e] = sum;
    }
    __syncwarp();
    // A lane makes a row of T. Its columns are stored in the order in which a RowTile takes k.
    std::array<Wide, 8> row;
#pragma unroll
    for (int j = 0; j < 8; ++j) {
        Wide sum = lane == j ? -1 : 0;
#pragma unroll
        for (int q = 0; q < j; ++q) sum = multiply_add(row[q], gram[q + 8 * j], sum);
        row[j] = -tau[j] * sum;
        if (lane < 8) group.set(kTilesOfV, 8 * (j % 4 * 2 + j / 4) + lane, -row[j]);
    }
    __syncwarp();
    using Words = Pack<double, 2>;
    for (int i = lane; i < int{sizeof(Group<T>) / sizeof(Words)}; i += 32)
        reinterpret_cast<Words*>(pass.groups + block_index())[i] = in_shared<Words>(0)[i];
}

template <Scalar T>
__device__ void apply_group(const Group<T>& group, RowTile<T>* q) {
    const int g = lane_index() / 4;
    const int t = lane_index() % 4;
    // A real tile's one long sum would be bound by the latency of its products.
    constexpr int kSums = kIsComplex<T> ? 1 : 2;
    std::array<RowTile<T>, kSums> sums;
#pragma unroll
    for (int tile = 0; tile < kTilesOfV; ++tile)
        group.add_product(sums[tile % kSums], q[tile], tile, Group<T>::place_of(2 * t, g));
    if constexpr (kSums > 1) sums[0].add(sums[1]);
    RowTile<T> weights;
    group.add_product(weights, sums[0], kTilesOfV, 2 * lane_index());
    // The next group starts with the second tile.
#pragma unroll
    for (int turn = 1; turn <= kTilesOfV; ++turn) {
        const int tile = turn % kTilesOfV;
        q[tile].add_product(weights, conj(group.get(tile, Group<T>::place_of(g, t))),
                            conj(group.get(tile, Group<T>::place_of(g, t + 4))));
    }
}

// The columns that are about to enter a warp's window.
template <Scalar T>
struct Inbox {
    Pack<T, 1> at[kStride][RowTile<T>::kRows / 4][32];
};

// A slot has the groups that the stages need for one turn.
constexpr int kSlots = 6;
template <Scalar T>
using GroupRing = StageRing<kSlots, kStages * sizeof(Group<T>)>;

// A lane's place in the matrix. It counts columns from the pass's first.
template <Scalar T>
class LaneRows {
public:
    __device__ LaneRows(const Pass<T>& pass, Index first_row)
        : ld_(pass.p.q.ld),
          rows_(static_cast<int>(pass.p.q.rows - first_row) - lane_index() / 4),
          cols_(static_cast<int>(pass.p.q.cols - pass.first_sweep) - 1 - lane_index() % 4 * 2),
          first_(&pass.p.q(pass.p.q.rows - rows_, pass.p.q.cols - cols_)) {}

    // visit(tile, e, where entry e lies, whether it exists), for the tiles of one step.
    template <class Visit>
    __device__ void for_each_entry(int step, Visit visit) const {
        const int first_col = kWidestBand * step;
        T* column = first_ + first_col * ld_;
#pragma unroll
        for (int j = 0; j < 2 * kStride; ++j) {
#pragma unroll
            for (int i = 0; i < RowTile<T>::kRows / 8; ++i)
                visit(j / 2, 2 * i + j % 2, column + 8 * i,
                      8 * i < rows_ && j / 2 * 8 + j % 2 < cols_ - first_col);
            column += (j % 2 == 0 ? 1 : 7) * ld_;
        }
    }

private:
    Index ld_;
    int rows_;  // from its first entry on
    int cols_;
    T* first_;
};

// A line waits only for its own warps, so that one computes while another moves its windows.
template <Scalar T>
__global__ void __launch_bounds__(32 * kStages * kMostLines)
    chase_product_kernel(const __grid_constant__ Pass<T> pass) {
    using Tile = RowTile<T>;
    const int line = warp_index() / kStages;
    const int lines = static_cast<int>(blockDim.x) / (32 * kStages);
    // So that each scheduler has each stage.
    const int stage = (warp_index() + line) % kStages;
    const LaneRows<T> rows(pass, (Index{block_index()} * lines + line) * Tile::kRows);
    Inbox<T>* const inbox =
        in_shared<Inbox<T>>(GroupRing<T>::kSharedBytes) + line * kStages + stage;
    const auto fetch_columns = [&](int step) {
        rows.for_each_entry(step + stage, [&](int tile, int e, const T* entry, bool exists) {
            copy_async<sizeof(T)>(&inbox->at[tile][e][lane_index()], exists ? entry : pass.p.q.data,
                                  !exists);
        });
        commit_copies();
    };
    // One thread of a middle stage keeps the ring half full.
    GroupRing<T> ring;
    const bool fills = thread_index() == 32;
    const auto fetch_groups = [&](GroupRing<T> slot, int turn) {
        if (turn >= kStride * pass.times()) return;
        slot.begin_filling();
        copy_bytes(shared_address(in_shared<std::byte>(slot.offset())),
                   pass.groups + Index{turn} * kStages, kStages * sizeof(Group<T>), slot.full());
    };
    GroupRing<T> ahead;
    if (fills) ring.initialize(kStages * lines);
    __syncthreads();
    for (int turn = 0; turn < kSlots / 2; ++turn, ahead.advance()) {
        if (fills) fetch_groups(ahead, turn);
    }
    fetch_columns(pass.step_at(0, stage));

    // After its last step, a stage passes on what it has and what the stages before it still send.
    std::array<Tile, 2 * kStride> window;
#pragma unroll 1
    for (int time = 0; time < pass.times() + kStages; ++time) {
        const int step = pass.step_at(time, stage);
        wait_for_copies<0>();
        sync_threads(1 + line, 32 * kStages);
#pragma unroll
        for (int tile = 0; tile < kStride; ++tile) {
            typename Tile::Entries entries;
#pragma unroll
            for (int e = 0; e < int{entries.size()}; ++e)
                entries[e] = load(inbox->at[tile][e][lane_index()].at);
            window[kStride + tile] = std::exchange(window[tile], Tile(entries));
        }
        sync_threads(1 + line, 32 * kStages);
        if (stage == 0 && step > 0) fetch_columns(step - 1);
        if (time < pass.times()) {
#pragma unroll
            for (int turn = 0; turn < kStride; ++turn, ring.advance(), ahead.advance()) {
                if (fills) fetch_groups(ahead, kStride * time + turn + kSlots / 2);
                ring.wait_until_full();
                __syncwarp();
                if (step >= 0)
                    apply_group(in_shared<Group<T>>(ring.offset())[stage], &window[turn]);
                __syncwarp();
                GroupRing<T>::release(ring.empty());
            }
        }
        if (stage == kStages - 1) {
            rows.for_each_entry(step + kStages, [&](int tile, int e, T* entry, bool exists) {
                if (exists) store(entry, window[kStride + tile].rounded(e));
            });
            continue;
        }
#pragma unroll
        for (int tile = 0; tile < kStride; ++tile) {
#pragma unroll
            for (int e = 0; e < Tile::kRows / 4; ++e)
                store(inbox[1].at[tile][e][lane_index()].at, window[kStride + tile].rounded(e));
        }
    }
}

template <Scalar T>
void multiply_by_chase(Queue& queue, const ChaseProduct<T>& p) {
    log_kernel("sm90_chase_product");
    // As many lines in a block as make the waves equal.
    const Index all_lines = ceil_div(p.q.rows, RowTile<T>::kRows);
    const Index places =
        round_up<Index>(ceil_div(all_lines, kMostLines), queue.info.multiprocessors);
    const auto lines = static_cast<int>(ceil_div(all_lines, places));
    const Grid grid{
        ceil_div(all_lines, lines), 32 * kStages * lines,
        static_cast<int>(GroupRing<T>::kSharedBytes + sizeof(Inbox<T>) * kStages * lines)};
    const Workspace groups(queue, bytes_of<Group<T>>(kGroups, p.sweeps.steps_of(0) + kStages));
    for (Index first = 0; first < p.sweeps.count(); first += kSweeps) {
        const Pass<T> pass{p, first, static_cast<int>(p.sweeps.steps_of(first)),
                           groups.as<Group<T>>()};
        launch<form_groups_kernel<T>>(queue,
                                      {Index{pass.times()} * kGroups, 32,
                                       sizeof(Group<T>) + 64 * sizeof(typename Group<T>::Wide)},
                                      pass);
        launch<chase_product_kernel<T>>(queue, grid, pass);
    }
}

}  // namespace

void install_chase_product(KernelSet& set) {
    // For single-precision complex matrices, emulated products with whole tiles are as fast.
    set.of<float>().spectral.multiply_by_chase = multiply_by_chase<float>;
    set.of<double>().spectral.multiply_by_chase = multiply_by_chase<double>;
    set.of<ComplexDouble>().spectral.multiply_by_chase = multiply_by_chase<ComplexDouble>;
}

}  // namespace gemmlib::sm90
