// Householder reduction to a tridiagonal or bidiagonal matrix, with the matrix on chip.
//
// Every block of a team has the vectors, and makes each reflector for itself. A step is one pass
// over the block's columns, which applies the reflectors before and multiplies by the new one, and
// one exchange, in which each column gives its product and its first entry. Those entries are the
// next column to reflect, since the matrix is Hermitian or is also kept as its adjoint.
#include "kernels/common/block_channel.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/entries/reductions.hpp"
#include "src/ops/factor/reflector.hpp"
#include "src/ops/spectral/one_stage.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kMostWarps = TeamLayout::kMostThreads / 32;
constexpr int kMostSlices = 48;  // of a column, whose sums one thread adds
constexpr int kInFlight = 4;     // rows or messages that a thread loads together

template <class T>
struct Message {
    T product;
    T first;
};

template <class T>
struct Scratch {
    StampedSlot<Message<T>>* mail;  // two for each column of each member
    std::byte* spilt;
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
          owned_(ceil_div(n_ - rank_, layout_.blocks)),
          packs_(layout_.packs()),
          mail_(scratch.mail + (layout_.blocks > 1 ? 2 * member * n_ : 0)),
          spilt_(reinterpret_cast<Entries*>(scratch.spilt) +
                 Index{block_index()} * layout_.spilt_rows * kSides * packs_),
          condensed_(p.condensed.member(member)) {}

    __device__ void run() const {
        load();
        const int steps = kIsHermitian ? n_ - 1 : 2 * n_ - 1;
        for (int step = 0; step < steps; ++step) {
            __syncthreads();
            const T first = reflector(step)[first_row(step)];
            const R squares = real(total(0));
            if (keeps_results() && step > 0) store_reflector(step - 1);
            const Message<T> own = multiply(step);
            // A block with no more to say must not listen, or it could miss its messages.
            if (!keeps_results() && finished(step + 1) >= owned_) break;
            const Reflector<T> h = reflector_of(first, squares);
            if (keeps_results() && thread_index() == 0) store_scalars(step, h);
            advance(step, own, h, first);
        }
    }

private:
    using R = Real<T>;
    static constexpr bool kIsHermitian = kSides == 1;
    static constexpr int kWide = kWidest<T>;
    using Entries = Pack<T, kWide>;

    // Bidiagonal steps alternate between A and A^H.
    __device__ static int first_column(int step) { return step / kSides + 1; }
    __device__ static int first_row(int step) { return (step + 1) / kSides; }
    [[nodiscard]] __device__ int column(int own) const { return own * layout_.blocks + rank_; }
    [[nodiscard]] __device__ int finished(int step) const {
        return ceil_div(first_column(step) - rank_ + layout_.blocks, layout_.blocks) - 1;
    }
    [[nodiscard]] __device__ bool keeps_results() const { return column(owned_ - 1) == n_ - 1; }

    [[nodiscard]] __device__ T* scalars() const {
        return in_shared<T>(layout_.threads * TeamLayout::kPackBytes);
    }
    // Until its own step's exchange a reflector is the column that it is made from.
    [[nodiscard]] __device__ T* reflector(int step) const {
        return vector((step + kSides + 1) % (kSides + 1));
    }
    // A step takes reflector product^H from A.
    [[nodiscard]] __device__ T* product(int step) const {
        return vector(kSides + 1 + (step + kSides) % kSides);
    }
    [[nodiscard]] __device__ T* vector(int which) const {
        return Strided<T>::aligned(scalars() + TeamLayout::kScalars + which * n_);
    }
    [[nodiscard]] __device__ Entries* resident() const {
        return in_shared<Entries>(layout_.bytes_before_rows());
    }
    [[nodiscard]] __device__ Entries* row(int side, int i) const {
        const int spilt = layout_.spilt_rows;
        return i < spilt ? spilt_ + (side * spilt + i) * packs_
                         : resident() + (side * (n_ - spilt) + i - spilt) * packs_;
    }

    // A sum over the block has a barrier between these two.
    __device__ void contribute(int which, T value) const {
        value = merged_across_lanes(Sums<T, 1>{{value}}).at[0];
        if (lane_index() == 0) scalars()[which * kMostWarps + warp_index()] = value;
    }
    [[nodiscard]] __device__ T total(int which) const {
        T sums[2] = {};
#pragma unroll
        for (int warp = 0; warp < kMostWarps; ++warp) {
            if (32 * warp < layout_.threads) sums[warp % 2] += scalars()[which * kMostWarps + warp];
        }
        return sums[0] + sums[1];
    }

    __device__ void load() const {
        const Strided<T> a = strided(p_.reflectors[0][member_]);
        const int width = packs_ * kWide;
        for (int entry = thread_index(); entry < n_ * width; entry += layout_.threads) {
            const int i = entry / width;
            const int own = entry % width;
            for (int side = 0; side < kSides; ++side) {
                const bool is_adjoint = side == kSides - 1;  // which neighbours read better
                row(side, i)[own / kWide].at[own % kWide] = own >= owned_ ? T(0)
                                                            : is_adjoint
                                                                ? conj(a.get(column(own), i))
                                                                : a.get(i, column(own));
            }
        }
        R squares = 0;
        for (int i = thread_index(); i < n_; i += layout_.threads) {
            for (int which = 1; which < layout_.vectors(); ++which) vector(which)[i] = 0;
            const T entry = reflector(0)[i] = a.get(i, 0);
            if (i > first_row(0)) squares += squared_modulus(entry);
        }
        contribute(0, squares);
        if (!keeps_results() || thread_index() != 0) return;
        condensed_.diagonal[0] = real(a.get(0, 0));
        condensed_.off_diagonal[n_ - 1] = 0;
    }

    // The largest entry was near 1, so a column whose squares underflow is negligible.
    __device__ static Reflector<T> reflector_of(T first, R squares) {
        constexpr R kLeast = std::numeric_limits<R>::min() / std::numeric_limits<R>::epsilon();
        const bool counts = squared_modulus(first) + squares > kLeast;
        return {counts ? first : T(real(first)), counts ? squares : 0, {}};
    }

    __device__ void store_scalars(int step, const Reflector<T>& h) const {
        const bool is_diagonal = !kIsHermitian && step % 2 == 0;
        double* const target = is_diagonal ? condensed_.diagonal : condensed_.off_diagonal;
        target[step / kSides] = h.beta;
        p_.tau[step % kSides][member_](step / kSides, 0) = h.tau;
    }

    // Every block has loaded its part of A by now.
    __device__ void store_reflector(int step) const {
        T* const target = &p_.reflectors[step % kSides][member_](0, step / kSides);
        for (int i = first_row(step) + 1 + thread_index(); i < n_; i += layout_.threads)
            store(target + i, reflector(step)[i]);
    }

    // A thread takes one pack of columns through every `stride`th row from i on.
    struct Pass {
        const T* own_reflector;  // the last of this side
        const T* other_product;  // of the step before
        const T* next;
        Entries own_product;
        Entries other_reflector;
        int stride;
        int pitch;
        Entries sums = {};

        __device__ void run(Entries* at, int& i, int end) {
            for (; i + (kInFlight - 1) * stride < end; i += kInFlight * stride) {
                rows<kInFlight>(at, i);
                at += kInFlight * stride * pitch;
            }
            for (; i < end; i += stride, at += stride * pitch) rows<1>(at, i);
        }

        template <int kRows>
        __device__ void rows(Entries* at, int first) {
            Entries a[kRows];
#pragma unroll
            for (int r = 0; r < kRows; ++r) {
                const int i = first + r * stride;
                a[r] = at[r * stride * pitch];
                const T h = gemmlib::load(own_reflector + i);
                const T z = gemmlib::load(other_product + i);
                const T x = gemmlib::load(next + i);
#pragma unroll
                for (int c = 0; c < kWide; ++c) {
                    a[r].at[c] = multiply_add(z, other_reflector.at[c],
                                              multiply_add(h, own_product.at[c], a[r].at[c]));
                    sums.at[c] = multiply_add(conj(a[r].at[c]), x, sums.at[c]);
                }
            }
#pragma unroll
            for (int r = 0; r < kRows; ++r) at[r * stride * pitch] = a[r];
        }
    };

    [[nodiscard]] __device__ Entries pass(int step, int pack, int slice, int slices) const {
        Pass pass{
            reflector(step - kSides), product(step - 1), reflector(step), {}, {}, slices, packs_};
#pragma unroll
        for (int c = 0; c < kWide; ++c) {
            const int j = column(pack * kWide + c);
            if (j < first_column(step) || j >= n_) continue;
            pass.own_product.at[c] = -conj(product(step - kSides)[j]);
            pass.other_reflector.at[c] = -conj(reflector(step - 1)[j]);
        }
        // Apart, so that the compiler knows each address space.
        const int side = step % kSides;
        const int spilt = layout_.spilt_rows;
        int i = first_row(step) + slice;
        if (i < spilt) pass.run(spilt_ + (side * spilt + i) * packs_ + pack, i, spilt);
        if (i < n_) pass.run(resident() + (side * (n_ - spilt) + i - spilt) * packs_ + pack, i, n_);
        return pass.sums;
    }

    // Thread k gets the message of the block's kth unfinished column, and posts it.
    [[nodiscard]] __device__ Message<T> multiply(int step) const {
        const int done = finished(step);
        const int first_pack = std::min(done / kWide, packs_ - 1);
        const int packs = packs_ - first_pack;
        const int slices = std::min(
            {layout_.threads / packs, +kMostSlices, ceil_div(n_ - first_row(step), kInFlight)});
        auto* const sums = in_shared<Entries>(0);
        if (thread_index() < slices * packs)
            sums[thread_index()] =
                pass(step, first_pack + thread_index() % packs, thread_index() / packs, slices);
        __syncthreads();

        const int own = done + thread_index();
        if (own >= owned_) return {};
        const T* const parts = in_shared<T>(0) + own - first_pack * kWide;
        T sum = 0;
#pragma unroll 8
        for (int slice = 0; slice < slices; ++slice)
            sum += gemmlib::load(parts + slice * packs * kWide);
        const Message<T> message{
            sum, conj(row(step % kSides, first_row(step))[own / kWide].at[own % kWide])};
        if (layout_.blocks > 1) mail_[step % 2 * n_ + column(own)].post(message, step + 1);
        return message;
    }

    // Calls visit(j, message) for this thread's share of the unfinished columns.
    template <class Visit>
    __device__ void for_each_message(int step, Message<T> own, Visit visit) const {
        const int threads = layout_.threads;
        for (int first = first_column(step) + thread_index(); first - lane_index() < n_;
             first += kInFlight * threads) {
            Message<T> messages[kInFlight] = {own};
            if (layout_.blocks > 1)
                await_slots([&] {
                    bool has_all = true;
#pragma unroll
                    for (int k = 0; k < kInFlight; ++k) {
                        const int j = first + k * threads;
                        if (j < n_) has_all &= mail_[step % 2 * n_ + j].take(messages[k], step + 1);
                    }
                    return has_all;
                });
#pragma unroll
            for (int k = 0; k < kInFlight; ++k) {
                if (first + k * threads < n_) visit(first + k * threads, messages[k]);
            }
        }
    }

    // Finishes this step's vectors, and starts the next reflector.
    __device__ void advance(int step, Message<T> own, const Reflector<T>& h, T first) const {
        T* const v = reflector(step);
        T* const z = product(step);
        T* const next = reflector(step + 1);
        T& leading = scalars()[2 * kMostWarps];
        // The products were with the column, whose first entry becomes 1.
        const T for_first = T(1) - h.to_vector * first;
        T dot = 0;
        R squares = 0;
        const auto set_next = [&](int j, T entry) {
            next[j] = entry;
            if (j > first_row(step + 1)) squares += squared_modulus(entry);
        };
        for_each_message(step, own, [&](int j, Message<T> message) {
            const T v_j = v[j] = j == first_row(step) ? T(1) : v[j] * h.to_vector;
            const T z_j = z[j] =
                h.tau * (h.to_vector * message.product + for_first * message.first);
            if constexpr (kIsHermitian) {
                next[j] = message.first;
                dot = multiply_add(conj(z_j), v_j, dot);
                if (j == step + 1) leading = z_j;
            } else {
                set_next(j, message.first - z_j);
            }
        });
        if constexpr (kIsHermitian) {
            // z -= (tau / 2) (z^H v) v, so that H^H A H = A - v z^H - z v^H.
            contribute(1, dot);
            __syncthreads();
            const R shift = real(h.tau * total(1)) / -2;
            const T across = conj(leading + T(shift));
            for (int j = step + 1 + thread_index(); j < n_; j += layout_.threads) {
                z[j] += v[j] * shift;
                set_next(j, next[j] - z[j] - v[j] * across);
                if (j == step + 1 && keeps_results()) condensed_.diagonal[j] = real(next[j]);
            }
        }
        contribute(0, squares);
    }

    const OneStage<T>& p_;
    const TeamLayout& layout_;
    Index member_;
    int n_;
    int rank_;
    int owned_;
    int packs_;
    StampedSlot<Message<T>>* mail_;
    Entries* spilt_;
    Condensed condensed_;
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
    log_kernel("generic_one_stage_", layout.blocks);
    const bool is_shared = layout.blocks > 1;
    const Grid grid{p.plan.teams * layout.blocks, layout.threads, layout.shared_bytes(),
                    is_shared ? Blocks::cooperative : Blocks::independent};
    using Slot = StampedSlot<Message<T>>;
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
