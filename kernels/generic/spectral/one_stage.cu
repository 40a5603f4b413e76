// Householder reduction to a tridiagonal or bidiagonal matrix, with the matrix on chip.
//
// Every block of a team has the vectors, and makes each reflector for itself. A step is one pass
// over the block's columns, which applies the reflectors before and multiplies by the new one, and
// one exchange, in which each column gives its product and its first entry. Those entries are the
// next column to reflect, since the matrix is Hermitian or is also kept as its adjoint.
#include "kernels/common/block_channel.cuh"
#include "kernels/common/quick_reflector.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/generic/parts.hpp"
#include "kernels/generic/spectral/column_mail.cuh"
#include "kernels/generic/spectral/column_pass.cuh"
#include "kernels/generic/spectral/register_reduction.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"
#include "src/ops/spectral/one_stage.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kMostWarps = TeamLayout::kMostThreads / 32;
constexpr int kMostSlices = 48;  // of a column, whose sums one thread adds

template <class T>
struct Scratch {
    ColumnSlot<T>* mail;  // two for each column of each member
    std::byte* spilt;
};

// At the start of shared memory.
template <Scalar T>
struct Scalars {
    std::array<T, kMostWarps> squares;  // each warp's part of a sum
    std::array<T, kMostWarps> dots;
    T to_vector;
    T of_product;  // a column's share of the update is these times its message
    T of_first;
    T tau;
    T leading_share;
};

template <Scalar T, int kSides>
class Reduction {
public:
    __device__ Reduction(const OneStage<T>& p, Scratch<T> scratch, Index member)
        : p_(p),
          layout_(p.plan.layout),
          member_(member),
          n_(layout_.order),
          rank_(block_index() % layout_.blocks),
          packs_(layout_.packs()),
          last_(std::min(column(ceil_div(ceil_div(n_, kWide) - rank_, layout_.blocks) * kWide - 1),
                         n_ - 1)),
          mail_(scratch.mail + (layout_.blocks > 1 ? 2 * member * n_ : 0)),
          spilt_(reinterpret_cast<Entries*>(scratch.spilt) +
                 Index{block_index()} * layout_.spilt_rows * kSides * packs_),
          resident_(in_shared<Entries>(layout_.bytes_before_rows())),
          vectors_(Strided<T>::aligned(in_shared<T>(layout_.bytes_before_vectors()))) {}

    __device__ void run() const {
        load_member();
        Share share = share_from(0);
        for (int step = 0; step < (kIsHermitian ? n_ - 1 : 2 * n_ - 1); ++step) {
            if (column(share.finished * kWide + kWide - 1) < first_column(step) &&
                share.finished + 1 < packs_)
                share = share_from(share.finished + 1);
            __syncthreads();
            // The last warp has no share, and makes the reflector meanwhile.
            if (share.slice < share.slices) sums()[thread_index()] = pass(step, share);
            if (thread_index() == layout_.threads - 1) make_reflector(step);
            __syncthreads();
            const ColumnMessage<T> own = post(step, share);
            // A block with no more to say must not listen, or it could miss its messages.
            if (!keeps_results() && last_ < first_column(step + 1)) break;
            advance(step, own);
        }
    }

private:
    using R = Real<T>;
    static constexpr bool kIsHermitian = kSides == 1;
    static constexpr int kWide = kWidest<T>;
    using Entries = Pack<T, kWide>;
    static_assert(sizeof(Scalars<T>) <= TeamLayout::kScalars * sizeof(T));

    // This thread's part of a pass.
    struct Share {
        int finished;  // packs of the block
        int slices;
        int pack;
        int slice;
    };

    [[nodiscard]] __device__ Share share_from(int finished) const {
        const int packs = packs_ - finished;
        // Integer division would be a large part of a small member's step.
        const float inverse = 1 / static_cast<float>(packs);
        const auto over_packs = [=](int x) {
            return static_cast<int>((static_cast<float>(x) + 0.5F) * inverse);
        };
        const int rows = packs * kWide * layout_.blocks;
        const int slice = over_packs(thread_index());
        return {finished,
                std::min({over_packs(layout_.threads - 32), +kMostSlices, ceil_div(rows, 4)}),
                finished + thread_index() - slice * packs, slice};
    }

    // Bidiagonal steps alternate between A and A^H.
    __device__ static int first_column(int step) { return unsigned(step) / kSides + 1; }
    __device__ static int first_row(int step) { return unsigned(step + 1) / kSides; }
    __device__ static int side_of(int step) { return unsigned(step) % kSides; }
    // The blocks take packs in turn.
    [[nodiscard]] __device__ int column(unsigned own) const {
        return (own / kWide * layout_.blocks + rank_) * kWide + own % kWide;
    }
    [[nodiscard]] __device__ bool keeps_results() const { return last_ == n_ - 1; }

    __device__ static Scalars<T>& scalars() { return *in_shared<Scalars<T>>(0); }
    [[nodiscard]] __device__ Entries* sums() const {
        return in_shared<Entries>(layout_.bytes_before_sums());
    }
    // Until its own step's exchange a reflector is the column that it is made from.
    [[nodiscard]] __device__ T* reflector(int step) const {
        return vectors_ + unsigned(step + kSides + 1) % (kSides + 1) * n_;
    }
    // A step takes reflector product^H from A.
    [[nodiscard]] __device__ T* product(int step) const {
        return vectors_ + (kSides + 1 + side_of(step + kSides)) * n_;
    }
    [[nodiscard]] __device__ Entries* spilt_row(int side, int i) const {
        return spilt_ + (side * layout_.spilt_rows + i) * packs_;
    }
    [[nodiscard]] __device__ Entries* resident_row(int side, int i) const {
        return resident_ + (side * (n_ - layout_.spilt_rows) + i - layout_.spilt_rows) * packs_;
    }
    [[nodiscard]] __device__ T& entry(int side, int i, unsigned own) const {
        Entries* const row = i < layout_.spilt_rows ? spilt_row(side, i) : resident_row(side, i);
        return row[own / kWide].at[own % kWide];
    }

    // A sum over the block has a barrier between these two.
    template <class Value>
    __device__ static void contribute(std::array<T, kMostWarps>& parts, Value value,
                                      bool has_rows) {
        if (has_rows) value = merged_across_lanes(Sums<Value, 1>{{value}}).at[0];
        if (lane_index() == 0) parts[warp_index()] = value;
    }
    __device__ static T total(const std::array<T, kMostWarps>& parts) {
        std::array<T, 4> sums = {};
#pragma unroll
        for (int first = 0; first < kMostWarps; first += kWide) {
            const Entries pack = load_pack<kWide>(&parts[first]);
#pragma unroll
            for (int c = 0; c < kWide; ++c) sums[(first + c) % 4] += pack.at[c];
        }
        return (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }

    __device__ void load_member() const {
        const Strided<T> a = strided(p_.reflectors[0][member_]);
        const int width = packs_ * kWide;
#pragma unroll 4
        for (int place = thread_index(); place < n_ * width; place += layout_.threads) {
            const int i = place / width;
            const int own = place % width;
            const int j = column(own);
            // Neighbours read a row better than a column.
            entry(kSides - 1, i, own) = j < n_ ? conj(a.get(j, i)) : T(0);
            if (!kIsHermitian) entry(0, i, own) = j < n_ ? a.get(i, j) : T(0);
        }
        R squares = 0;
        for (int i = thread_index(); i < n_; i += layout_.threads) {
            for (int which = 1; which < layout_.vectors(); ++which) vectors_[which * n_ + i] = 0;
            const T first = reflector(0)[i] = a.get(i, 0);
            if (i > first_row(0)) squares += squared_modulus(first);
        }
        contribute(scalars().squares, squares, true);
        if (thread_index() < kMostWarps && 32 * thread_index() >= layout_.threads)
            scalars().squares[thread_index()] = scalars().dots[thread_index()] = 0;
        if (!keeps_results() || thread_index() != 0) return;
        p_.condensed.member(member_).diagonal[0] = real(a.get(0, 0));
        p_.condensed.member(member_).off_diagonal[n_ - 1] = 0;
    }

    __device__ void make_reflector(int step) const {
        const T first = reflector(step)[first_row(step)];
        const R squares = real(total(scalars().squares));
        // The largest entry was near 1, so a column whose squares underflow is negligible.
        const QuickReflector<T> h(first, squares);
        // The products are with the column, whose first entry has yet to become 1.
        scalars().to_vector = h.to_vector;
        scalars().of_product = h.tau * h.to_vector;
        scalars().of_first = h.tau * (T(1) - h.to_vector * first);
        scalars().tau = h.tau;
        if (!keeps_results()) return;
        const Condensed condensed = p_.condensed.member(member_);
        double* const target =
            !kIsHermitian && side_of(step) == 0 ? condensed.diagonal : condensed.off_diagonal;
        target[first_column(step) - 1] = h.beta;
        result(p_.tau[side_of(step)], 0)[first_column(step) - 1] = h.tau;
    }

    // A column of a strided batch, in fewer instructions than any batch would take.
    [[nodiscard]] __device__ T* result(const Batch<T>& work, int j) const {
        return work.first + member_ * work.stride + (work.cols.skipped + j) * work.ld.all;
    }

    // Applies this side's last reflector and the one of the step before.
    [[nodiscard]] __device__ Entries pass(int step, const Share& share) const {
        ColumnPass<T> pass{{reflector(step - kSides), product(step - 1)},
                           {},
                           reflector(step),
                           share.slices,
                           packs_};
#pragma unroll
        for (int c = 0; c < kWide; ++c) {
            const int j = column(share.pack * kWide) + c;
            if (j < first_column(step) || j >= n_) continue;
            pass.across[0].at[c] = -conj(product(step - kSides)[j]);
            pass.across[1].at[c] = -conj(reflector(step - 1)[j]);
        }
        // Apart, so that the compiler knows each address space.
        int i = first_row(step) + share.slice;
        if (i < layout_.spilt_rows)
            pass.run(spilt_row(side_of(step), i) + share.pack, i, layout_.spilt_rows);
        if (i < n_) pass.run(resident_row(side_of(step), i) + share.pack, i, n_);
        return pass.sums;
    }

    // Thread k gets the message of the kth column in the block's unfinished packs.
    [[nodiscard]] __device__ ColumnMessage<T> post(int step, const Share& share) const {
        const int own = share.finished * kWide + thread_index();
        const int j = column(own);
        if (j < first_column(step) || j > last_) return {};
        const T* const parts = reinterpret_cast<const T*>(sums()) + thread_index();
        const int pitch = (packs_ - share.finished) * kWide;
        const T first = conj(entry(side_of(step), first_row(step), own));
        std::array<T, 4> sum = {};
#pragma unroll 2
        for (int slice = 0; slice < share.slices; slice += 4) {
#pragma unroll
            for (int k = 0; k < 4; ++k) {
                if (slice + k < share.slices) sum[k] += load(parts + (slice + k) * pitch);
            }
        }
        const ColumnMessage<T> message{(sum[0] + sum[1]) + (sum[2] + sum[3]), first};
        if (layout_.blocks > 1) mail_[step % 2 * n_ + j].post(message, step / 2 + 1);
        return message;
    }

    // This thread's first column, which in a team of one is that of its own message.
    [[nodiscard]] __device__ int first_of_mine(int step) const {
        return std::min(first_column(step), n_ - 1) / kWide * kWide + thread_index();
    }

    // Calls visit(j, message) for this thread's unfinished columns.
    template <class Visit>
    __device__ void for_each_message(int step, ColumnMessage<T> own, Visit visit) const {
        constexpr int kInFlight = 2;
        const auto is_unfinished = [&](int j) { return j >= first_column(step) && j < n_; };
        if (layout_.blocks == 1) {
            if (is_unfinished(first_of_mine(step))) visit(first_of_mine(step), own);
            return;
        }
        const int threads = layout_.threads;
        for (int j = first_of_mine(step); j - lane_index() < n_; j += kInFlight * threads) {
            ColumnMessage<T> messages[kInFlight] = {};
            await_slots([&] {
                bool has_all = true;
#pragma unroll
                for (int k = 0; k < kInFlight; ++k) {
                    if (is_unfinished(j + k * threads))
                        has_all &=
                            mail_[step % 2 * n_ + j + k * threads].take(messages[k], step / 2 + 1);
                }
                return has_all;
            });
#pragma unroll
            for (int k = 0; k < kInFlight; ++k) {
                if (is_unfinished(j + k * threads)) visit(j + k * threads, messages[k]);
            }
        }
    }

    // Finishes this step's vectors, and starts the next reflector.
    __device__ void advance(int step, ColumnMessage<T> own) const {
        T* const v = reflector(step);
        T* const z = product(step);
        T* const next = reflector(step + 1);
        Scalars<T>& h = scalars();
        const bool has_rows = first_of_mine(step) - lane_index() < n_;
        T dot = 0;
        for_each_message(step, own, [&](int j, ColumnMessage<T> message) {
            const T v_j = j == first_row(step) ? T(1) : v[j] * h.to_vector;
            const T z_j = h.of_product * message.product + h.of_first * message.first;
            v[j] = v_j;
            z[j] = z_j;
            next[j] = message.first - z_j;
            dot = multiply_add(conj(z_j), v_j, dot);
            if (kIsHermitian && j == first_row(step)) h.leading_share = z_j;
        });
        if (kIsHermitian) contribute(h.dots, dot, has_rows);
        // Only after the first messages have all blocks loaded the column that is now overwritten.
        if (kIsHermitian || step == 0) __syncthreads();

        R squares = 0;
        if (has_rows) {
            // z -= (tau / 2) (z^H v) v, so that H^H A H = A - v z^H - z v^H.
            const R shift = kIsHermitian ? real(h.tau * total(h.dots)) / -2 : 0;
            T* const stored = result(p_.reflectors[side_of(step)], first_column(step) - 1);
            for (int j = first_of_mine(step); j < n_; j += layout_.threads) {
                if (j < first_column(step)) continue;
                const T v_j = v[j];
                T next_j = next[j];
                if constexpr (kIsHermitian) {
                    next[j] = next_j -= v_j * (conj(h.leading_share) + T(2 * shift));
                    z[j] += v_j * shift;
                }
                if (j > first_row(step + 1)) squares += squared_modulus(next_j);
                if (!keeps_results()) continue;
                if (j > first_row(step)) store(stored + j, v_j);
                if (kIsHermitian && j == first_row(step))
                    p_.condensed.member(member_).diagonal[j] = real(next_j);
            }
        }
        contribute(h.squares, squares, has_rows);
    }

    const OneStage<T>& p_;
    const TeamLayout& layout_;
    Index member_;
    int n_;
    int rank_;
    int packs_;
    int last_;  // of the block's columns
    ColumnSlot<T>* mail_;
    Entries* spilt_;
    Entries* resident_;
    T* vectors_;
};

template <Scalar T, int kSides>
__global__ void __launch_bounds__(TeamLayout::kMostThreads)
    one_stage_kernel(const __grid_constant__ OneStage<T> p, const Scratch<T> scratch) {
    for (Index member = block_index() / p.plan.layout.blocks; member < p.condensed.count;
         member += p.plan.teams) {
        Reduction<T, kSides>(p, scratch, member).run();
        __syncthreads();
    }
}

template <Scalar T>
void one_stage(Queue& queue, const OneStage<T>& p) {
    const TeamLayout& layout = p.plan.layout;
    // Small blocks leave the other kernel to sizes that tests can afford.
    if (layout.sides == 1 && !settings().block_size && try_register_reduction(queue, p)) return;
    log_kernel("generic_one_stage_", layout.blocks);
    const bool is_shared = layout.blocks > 1;
    const Grid grid{p.plan.teams * layout.blocks, layout.threads, layout.shared_bytes(),
                    is_shared ? Blocks::cooperative : Blocks::independent};
    using Slot = ColumnSlot<T>;
    const Index mail_bytes = is_shared ? bytes_of<Slot>(2 * p.condensed.columns()) : 0;
    const Workspace mail(queue, mail_bytes);
    const Workspace spilt(queue, grid.blocks * layout.spilt_rows * layout.row_bytes());
    if (is_shared) queue.backend().fill(mail.as<void>(), 0, mail_bytes, queue.stream());
    const Scratch<T> scratch{mail.as<Slot>(), spilt.as<std::byte>()};
    if (layout.sides == 1) return launch<one_stage_kernel<T, 1>>(queue, grid, p, scratch);
    launch<one_stage_kernel<T, 2>>(queue, grid, p, scratch);
}

}  // namespace

void install_one_stage(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().spectral.one_stage = one_stage<T>; });
}

}  // namespace gemmlib::generic
