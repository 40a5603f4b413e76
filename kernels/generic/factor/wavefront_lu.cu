// LU of a matrix in registers. A message is the pivot's row and the multipliers. Rows never move: a
// pivot row's own multiplier is 1, which leaves it zero once it has gone to U. A second kernel
// takes L from the mail, in the order that the interchanges have given the rows.
#include "kernels/common/each_entry.cuh"
#include "kernels/common/pivot_key.cuh"
#include "kernels/generic/factor/wavefront.cuh"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"

namespace gemmlib::generic {
namespace {

using Row = std::int16_t;

template <Scalar T>
struct WavefrontLu {
    BatchLu<T> lu;
    Index earlier_steps;
    Mail<T> mail;
    Index slots_each;  // a member's messages, and then the row that ends in each position

    [[nodiscard]] constexpr int steps() const {
        return static_cast<int>(std::min(lu.a.rows.most, lu.a.cols.most));
    }
    [[nodiscard]] constexpr Row* final_rows(Index member) const {
        return reinterpret_cast<Row*>(mail.slots + (member + 1) * slots_each) - lu.a.rows.most;
    }
};

template <Scalar T, class Shape>
class LuBlock {
public:
    using Messages = Relay<T, Shape>;

    struct Shared {
        typename Messages::Shared relay;
        Row position_of[Shape::kRows];
        Row row_at[Shape::kRows];
        Row partners[Shape::kRows];
        int info;
        // Only ties need those tables, so the block's own steps wait to be entered.
        int pivots[Shape::kWidth];
        int recorded;
    };

    __device__ LuBlock(const WavefrontLu<T>& p, Index member, int first)
        : p_(p),
          member_(member),
          rows_(static_cast<int>(p.lu.a.rows.most)),
          cols_(static_cast<int>(p.lu.a.cols.most)),
          first_(first),
          mine_(first + me_.warp * kCols),
          end_(std::min(mine_ + kCols, cols_)),
          relay_(shared_.relay, p.mail.from(member * p.slots_each), me_) {
        const DeviceMatrix<T> a = p.lu.a[member];
        ld_ = a.ld;
        of_u_ = &a(0, mine_ + me_.lane);
#pragma unroll
        for (int c = 0; c < kCols; ++c)
            load_column(x_[c], &a(0, mine_ + c), mine_ + c < end_ ? rows_ : 0, me_.lane);
        for (int i = me_.index; i < rows_; i += Shape::kThreads)
            shared_.position_of[i] = shared_.row_at[i] = static_cast<Row>(i);
        if (me_.index == 0) {
            shared_.info = 0;
            shared_.recorded = first_;
        }
        __syncthreads();
    }

    __device__ void factor() {
        const int end = std::min(first_ + Shape::kWidth, p_.steps());
#pragma unroll 1
        for (int j = 0; j < end; ++j) {
            if (j < first_) {
                relay_.template receive<Shape::kPitch>(j);
                if (me_.index == 0) record(j, pivot_of(j));
            } else if (j == mine_ && j < end_) {
                make_multipliers(j);
            }
            __syncthreads();
            if (j >= first_)
                relay_.template for_each_sent<Shape::kPitch>(
                    j, [&](int place, T entry) { relay_.post(j, place, entry); });
            if (mine_ < end_) eliminate(j);
        }
        let_next_kernel_start();
        if (first_ < end && end == p_.steps()) deliver_pivots();
    }

private:
    static constexpr int kSlots = Shape::kSlots;
    static constexpr int kCols = Shape::kCols;

    // A header has a row's number in its first bits, or the complement if its entry is zero.
    [[nodiscard]] __device__ int pivot_of(int j) const {
        return std::bit_cast<std::array<int, sizeof(T) / 4>>(load(relay_.header(j)))[0] -
               2 * Shape::kRows;
    }
    static constexpr int row_of(int pivot) { return pivot < 0 ? ~pivot : pivot; }
    __device__ static T header_for(int pivot) {
        return std::bit_cast<T>(std::array<int, sizeof(T) / 4>{pivot + 2 * Shape::kRows});
    }

    // For one thread.
    __device__ void record(int j, int pivot) const {
        const int row = row_of(pivot);
        const Row partner = shared_.position_of[row];
        const Row displaced = shared_.row_at[j];
        shared_.partners[j] = partner;
        shared_.position_of[displaced] = partner;
        shared_.row_at[partner] = displaced;
        shared_.position_of[row] = static_cast<Row>(j);
        shared_.row_at[j] = static_cast<Row>(row);
        if (pivot < 0 && shared_.info == 0) shared_.info = j + 1;
    }

    __device__ void record_own_steps(int end) const {
        for (int j = shared_.recorded; j < end; ++j) record(j, shared_.pivots[j - first_]);
        shared_.recorded = end;
    }

    // The row whose entry is clearly the largest, or -1. A size's last bits make way for its slot.
    [[nodiscard]] __device__ int clear_winner() const {
        const T(&column)[kSlots] = x_[0];
        constexpr unsigned kOfSlot = 31;
        unsigned best = 0;
        unsigned second = 0;
#pragma unroll
        for (int r = 0; r < kSlots; ++r) {
            const auto bits =
                std::bit_cast<BitsOf<Real<T>>>(kIsComplex<T> ? abs1(column[r]) : real(column[r]));
            const auto high = static_cast<unsigned>(bits >> (8 * sizeof(bits) - 32));
            const unsigned key = (high & 0x7FFFFFFFU & ~kOfSlot) | r;
            second = std::max(second, std::min(best, key));
            best = std::max(best, key);
        }
        const unsigned top = largest_across<32>(best);
        const unsigned leaders = __ballot_sync(~0U, best >= (top & ~kOfSlot));
        const unsigned doubters = __ballot_sync(~0U, second >= (top & ~kOfSlot));
        return ((leaders & (leaders - 1)) | doubters) == 0
                   ? static_cast<int>(32 * (top & kOfSlot)) + 31 - __clz(leaders)
                   : -1;
    }

    // For ties and for pivots near the ends of the range. The column is in the message.
    [[nodiscard]] __device__ int divide_with_care(int j) const {
        T* const column = relay_.column(j);
        if (me_.lane == 0) record_own_steps(j);
        __syncwarp();
        PivotKey<T> key;
#pragma unroll 2
        for (int i = me_.lane; i < rows_; i += 32) {
            const auto next = PivotKey<T>::of(load(column + i), shared_.position_of[i], j, true);
            if (next.beats(key)) key = next;
        }
        const int row = shared_.row_at[shuffle(key.position, 31 - __clz(key.winners()))];
        const PivotDivider<T> divided{load(column + row)};
        __syncwarp();
#pragma unroll 1
        for (int i = me_.lane; i < rows_; i += 32) store(column + i, divided(load(column + i)));
        return divided.pivot == T(0) ? ~row : row;
    }

    __device__ void make_multipliers(int j) const {
        const T(&column)[kSlots] = x_[0];
        T* const target = relay_.column(j);
#pragma unroll
        for (int r = 0; r < kSlots; ++r) store(target + 32 * r + me_.lane, column[r]);
        int pivot = clear_winner();
        __syncwarp();
        const T reciprocal = reciprocal_if_safe(load(target + std::max(pivot, 0)));
        __syncwarp();
        if (__builtin_expect((pivot < 0) | (reciprocal == T(0)), false)) {
            pivot = divide_with_care(j);
        } else {
#pragma unroll
            for (int r = 0; r < kSlots; ++r)
                store(target + 32 * r + me_.lane, column[r] * reciprocal);
        }
        const int row = row_of(pivot);
        if (me_.lane != (row & 31)) return;
        store(target + row, T(1));
        store(relay_.header(j), header_for(pivot));
        shared_.pivots[j - first_] = pivot;
    }

    // Registers cannot be indexed, so this branches to the row's slot.
    template <int kFirst, int kCount>
    __device__ void share_row(int row, T (&u)[kCols]) const {
        if constexpr (kCount == 1) {
#pragma unroll
            for (int c = 0; c < kCols; ++c) u[c] = shuffle(x_[c][kFirst], row & 31);
        } else if (row < 32 * (kFirst + kCount / 2)) {
            share_row<kFirst, kCount / 2>(row, u);
        } else {
            share_row<kFirst + kCount / 2, kCount - kCount / 2>(row, u);
        }
    }

    __device__ void eliminate(int j) {
        const int pivot = pivot_of(j);
        T l[kSlots];
#pragma unroll
        for (int r = 0; r < kSlots; ++r) l[r] = load(relay_.column(j) + 32 * r + me_.lane);
        T u[kCols];
        share_row<0, kSlots>(row_of(pivot), u);
        T of_lane = u[0];
#pragma unroll
        for (int c = 1; c < kCols; ++c) of_lane = me_.lane == c ? T(u[c]) : T(of_lane);
        if (me_.lane < end_ - mine_) store(of_u_ + j, of_lane);
        if (j < mine_) return subtract<0>(l, u);
        subtract<1>(l, u);
        ++mine_;
        of_u_ += ld_;
    }

    // From the columns after those that are done.
    template <int kDone>
    __device__ void subtract(const T (&l)[kSlots], const T (&u)[kCols]) {
#pragma unroll
        for (int c = kDone; c < kCols; ++c) {
#pragma unroll
            for (int r = 0; r < kSlots; ++r) x_[c - kDone][r] = multiply_add(l[r], -u[c], x_[c][r]);
        }
    }

    __device__ void deliver_pivots() const {
        if (me_.index == 0) record_own_steps(p_.steps());
        __syncthreads();
        const Index earlier = p_.earlier_steps;
        magma_int_t* const ipiv = p_.lu.ipiv[member_].data;
        for (int i = me_.index; i < rows_; i += Shape::kThreads) {
            p_.final_rows(member_)[i] = shared_.row_at[i];
            if (i < cols_) ipiv[i] = static_cast<magma_int_t>(earlier + shared_.partners[i] + 1);
        }
        if (me_.index != 0) return;
        if (earlier == 0) {
            p_.lu.info[member_] = shared_.info;
        } else if (shared_.info != 0) {
            FirstFailure{p_.lu.info + member_, earlier}.note(shared_.info - 1);
        }
    }

    const WavefrontLu<T>& p_;
    Shared& shared_ = shared_as<Shared>();
    KeptThread me_;
    Index member_;
    int rows_;
    int cols_;
    int first_;  // of the block's columns
    int mine_;   // and of the warp's unfinished ones
    int end_;
    Messages relay_;
    Index ld_;
    T* of_u_;  // the column in which this lane stores the pivot rows' entries
    T x_[kCols][kSlots];
};

template <Scalar T, class Shape>
__global__ void __launch_bounds__(Shape::kThreads)
    wavefront_lu_kernel(const __grid_constant__ WavefrontLu<T> p, int blocks) {
    using Block = LuBlock<T, Shape>;
    await_earlier_kernel();
    const int ticket = p.mail.take_ticket(in_shared<typename Block::Shared>(0)->relay.ticket);
    Block(p, ticket / blocks, ticket % blocks * Shape::kWidth).factor();
}

// The members' steps are numbered through.
template <Scalar T>
struct GatherMultipliers : WritesOnly {
    WavefrontLu<T> p;
    int pitch;

    [[nodiscard]] constexpr Extent shape() const {
        return {p.lu.a.rows.most, p.steps() * p.lu.members.most};
    }
    __device__ void write(Index i, Index step, Nothing) const {
        const auto member = static_cast<int>(step) / p.steps();
        const auto j = static_cast<int>(step) - member * p.steps();
        const Letter<T>* const column = p.mail.slots + member * p.slots_each + j * pitch + 1;
        if (i > j) store(&p.lu.a[member](i, j), column[p.final_rows(member)[i]].value());
    }
};

template <Scalar T>
bool try_lu(Queue& queue, const BatchLu<T>& lu, Index earlier_steps) {
    const auto [rows, cols] = std::pair{lu.a.rows.most, lu.a.cols.most};
    return with_wavefront_shape<T, 2, 4, 6, 8, 12, 16, 20, 24>(rows, [&]<class Shape>(Shape) {
        const Index slots = Relay<T, Shape>::slots_for(std::min(rows, cols)) + rows;
        const Mailbox<T> box(queue, lu.members.most * slots);
        if (!box) return false;
        log_kernel("generic_wavefront_lu");
        const WavefrontLu<T> p{lu, earlier_steps, box.mail(), slots};
        const Index blocks = Shape::blocks_for(cols);
        const Grid grid{lu.members.most * blocks, Shape::kThreads,
                        sizeof(typename LuBlock<T, Shape>::Shared)};
        launch<wavefront_lu_kernel<T, Shape>>(queue, starting_early(grid), p,
                                              static_cast<int>(blocks));
        for_each_entry(queue, GatherMultipliers<T>{{}, p, Shape::kPitch});
        return true;
    });
}

}  // namespace

void install_wavefront_lu(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().batched.try_wavefront_lu = try_lu<T>; });
}

}  // namespace gemmlib::generic
