// Chases bulges through a line of stations, one for each step of a sweep. A station keeps its bulge
// and its diagonal block, which slide down the band by a row and a column with each sweep. It takes
// a reflector from the station before, and the row that slides in from the one after. So the time
// is that of 2 n messages, and the band never passes through memory.
#include "kernels/common/block_channel.cuh"
#include "kernels/common/quick_reflector.cuh"
#include "kernels/common/reduce.cuh"
#include "kernels/common/team/team.hpp"
#include "kernels/generic/parts.hpp"
#include "src/core/log.hpp"
#include "src/ops/spectral/chase.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::generic {
namespace {

constexpr int kSide = kWidestBand;
constexpr int kThreads = 64;  // one warp has the bulge, and one the diagonal block

template <class T>
constexpr int kResident = sizeof(T) == 16 ? 4 : 8;

// With a row and a column before the first, for those that slide out. The odd length lets a warp
// read along both without bank conflicts.
template <class T>
struct Square {
    static constexpr int kLd = kSide + 1;
    Pack<T, 1> entries[kLd * kLd];

    __device__ T* at(int i, int j) { return entries[(j + 1) * kLd + i + 1].at; }
};

template <class T>
struct Window {
    Square<T> bulge;
    Square<T> diagonal;
};

template <class T>
struct Shared {
    Window<T> window;
    ChaseReflector<T> g;
    ChaseReflector<T> h;
};

// What a station sends in one sweep. Two of these alternate.
template <class T>
struct Outbox {
    StampedSlot<T> reflector[kSide];
    StampedSlot<T> row[kSide + 1];  // the bulge's first, and the diagonal entry beside it
};

template <class T>
struct Line {
    BulgeChase<T> chase;
    Outbox<T>* outboxes;
    Window<T>* more_windows;  // for stations beyond one to a block
};

// For the vector that a warp holds. Returns that vector's image.
template <Scalar T>
__device__ T make_reflector(T x, ChaseReflector<T>& target) {
    const bool leads = lane_index() == 0;
    const T first = shuffle(x, 0);
    ColumnScale<Real<T>> scale;
    Sums<Real<T>, 1> squares;
    do {
        squares.at[0] = leads ? 0 : squared_modulus(x * scale.factor);
        squares = merged_across_lanes(squares);
    } while (scale.adjust(squared_modulus(first * scale.factor) + squares.at[0]));
    const QuickReflector<T> made(first * scale.factor, squares.at[0], scale);
    store(&target.at[lane_index()], leads ? made.tau : x * scale.factor * made.to_vector);
    __syncwarp();
    return made.beta;
}

enum class Slides { no, yes };

// A = H^H A or A H, with a column or a row in each lane. Returns that line's first entry.
template <Side kFrom, Slides kSlides, class T>
__device__ T reflect(Square<T>& a, const ChaseReflector<T>& h) {
    constexpr bool kIsLeft = kFrom == Side::left;
    constexpr int kAlong = kIsLeft ? 1 : Square<T>::kLd;
    const auto v = [&](int i) { return conj_if(kIsLeft, load(&h.at[i])); };
    T* const line = kIsLeft ? a.at(0, lane_index()) : a.at(lane_index(), 0);
    T x[kSide];
#pragma unroll
    for (int i = 0; i < kSide; ++i) x[i] = load(line + i * kAlong);
    T sums[4] = {x[0]};
#pragma unroll
    for (int i = 1; i < kSide; ++i) sums[i % 4] = multiply_add(x[i], v(i), sums[i % 4]);
    const T factor = -v(0) * ((sums[0] + sums[1]) + (sums[2] + sums[3]));
    x[0] += factor;
    __syncwarp();  // also keeps v from being held in registers
#pragma unroll
    for (int i = 1; i < kSide; ++i) x[i] = multiply_add(factor, conj(v(i)), x[i]);
    T* const target = kSlides == Slides::yes ? line - Square<T>::kLd - 1 : line;
#pragma unroll
    for (int i = 0; i < kSide; ++i) store(target + i * kAlong, x[i]);
    __syncwarp();
    return x[0];
}

template <Scalar T>
class Step {
public:
    __device__ Step(const Line<T>& line, int sweep, int station, Window<T>& window)
        : p_(line.chase),
          outboxes_(line.outboxes),
          window_(window),
          sweep_(sweep),
          station_(station) {}

    __device__ void take() const {
        const bool has_bulge = warp_index() == 0;
        has_bulge ? find_reflector() : complete_diagonal();
        __syncthreads();
        has_bulge ? finish_bulge() : finish_diagonal();
        __syncthreads();
    }

private:
    __device__ void find_reflector() const {
        Square<T>& bulge = window_.bulge;
        if (sweep_ == 0) read(p_.sweeps.cols_of(0, station_), bulge);
        T entering = 0;
        T h = 0;
        await_slots([&] {
            return (station_ == 0 || outbox(-1, 0).reflector[lane_].take(h, stamp(0))) &
                   (!row_enters() || outbox(1, -1).row[0].take(entering, stamp(-1)));
        });
        store(&shared_.h.at[lane_], h);
        if (sweep_ > 0 && lane_ <= last_) {
            // The first station's bulge is this column alone.
            store(bulge.at(lane_, station_ == 0 ? 0 : last_),
                  lane_ == last_ ? entering : load(window_.diagonal.at(lane_, -1)));
            if (lane_ < last_ && station_ > 0) store(bulge.at(last_, lane_), T(0));
        }
        __syncwarp();
        const T image =
            make_reflector(reflect<Side::right, Slides::no>(bulge, shared_.h), shared_.g);
        if (p_.is_hermitian) pass_on(shared_.g);
        if (lane_ == 0) send_back(0, image);
    }

    __device__ void finish_bulge() const {
        const T first_row = reflect<Side::left, Slides::yes>(window_.bulge, shared_.g);
        if (lane_ > 0 && lane_ <= last_) send_back(lane_, first_row);
        save(shared_.g, p_.g);
    }

    __device__ void complete_diagonal() const {
        Square<T>& diagonal = window_.diagonal;
        if (sweep_ == 0) return read(p_.sweeps.rows_of(0, station_), diagonal);
        T entering = 0;
        await_slots([&] {
            return !row_enters() || lane_ > last_ ||
                   outbox(1, -1).row[1 + lane_].take(entering, stamp(-1));
        });
        if (lane_ <= last_) store(diagonal.at(last_, lane_), entering);
        if (lane_ < last_)
            store(diagonal.at(lane_, last_), p_.is_hermitian ? conj(entering) : T(0));
    }

    __device__ void finish_diagonal() const {
        const T first_row = reflect<Side::left, Slides::no>(window_.diagonal, shared_.g);
        T image = 0;
        if (!p_.is_hermitian) {
            image = make_reflector(conj(first_row), shared_.h);
            pass_on(shared_.h);
            save(shared_.h, p_.h);
        }
        const T corner = reflect<Side::right, Slides::yes>(window_.diagonal,
                                                           p_.is_hermitian ? shared_.g : shared_.h);
        if (lane_ == 0) send_back(last_ + 1, p_.is_hermitian ? T(real(corner)) : image);
    }

    __device__ void read(Range cols, Square<T>& square) const {
        const Range rows = p_.sweeps.rows_of(0, station_);
        for (int j = 0; j < kSide; ++j) {
            const bool is_inside = lane_ < rows.size() && j < cols.size();
            store(square.at(lane_, j),
                  is_inside ? p_.entry(rows.begin + lane_, cols.begin + j) : T(0));
        }
    }

    __device__ void pass_on(const ChaseReflector<T>& h) const {
        outbox(0, 0).reflector[lane_].post(load(&h.at[lane_]), stamp(0));
    }

    // What leaves the first station is the result.
    __device__ void send_back(int place, T entry) const {
        if (station_ > 0) return outbox(0, 0).row[place].post(entry, stamp(0));
        if (place == 0) store(&p_.a(sweep_ + 1, sweep_), entry);
        if (place > last_) store(&p_.a(sweep_ + 1, sweep_ + 1), entry);
    }

    __device__ void save(const ChaseReflector<T>& h, ChaseReflector<T>* all) const {
        if (all != nullptr)
            store(&all[p_.sweeps.number_of(sweep_, station_)].at[lane_], load(&h.at[lane_]));
    }

    [[nodiscard]] __device__ bool row_enters() const {
        return sweep_ > 0 && sweep_ <= p_.sweeps.first_without(station_ + 1);
    }
    // These count stations and sweeps from this step's.
    [[nodiscard]] __device__ Outbox<T>& outbox(int station, int sweep) const {
        return outboxes_[2 * (station_ + station) + (sweep_ + sweep) % 2];
    }
    [[nodiscard]] __device__ unsigned stamp(int sweep) const { return sweep_ + sweep + 1; }

    const BulgeChase<T>& p_;
    Outbox<T>* outboxes_;
    Window<T>& window_;
    Shared<T>& shared_ = *in_shared<Shared<T>>(0);
    int sweep_;
    int station_;
    int lane_ = lane_index();
    int last_ = static_cast<int>(p_.sweeps.band) - 1;
};

// A step needs only steps whose 2 sweep + station is less, so in that order none waits forever.
template <class T>
__global__ void __launch_bounds__(kThreads, kResident<T>)
    chase_kernel(const __grid_constant__ Line<T> line) {
    const Sweeps sweeps = line.chase.sweeps;
    for (int time = 0; time < 2 * sweeps.count(); ++time) {
        for (int station = block_index(); station <= time; station += block_count()) {
            const int sweep = (time - station) / 2;
            if (sweep >= sweeps.first_without(station)) break;
            if ((time - station) % 2 != 0) continue;
            Window<T>& window = station < block_count()
                                    ? in_shared<Shared<T>>(0)->window
                                    : line.more_windows[station - block_count()];
            Step<T>(line, sweep, station, window).take();
        }
    }
}

template <Scalar T>
void chase(Queue& queue, const BulgeChase<T>& p) {
    log_kernel("generic_chase");
    constexpr int kReservedBytes = 1024;  // of shared memory, for each block
    const Index stations = p.sweeps.steps_of(0);
    if (stations == 0) return;
    const Index resident = std::min<Index>(
        kResident<T>, queue.info.shared_bytes / (sizeof(Shared<T>) + kReservedBytes));
    // All must start together, so they count on only half of the card being free.
    const Index blocks = std::min(stations, ceil_div(resident * queue.info.multiprocessors, 2));
    const Index mail_bytes = bytes_of<Outbox<T>>(2 * stations);
    const Workspace outboxes(queue, mail_bytes);
    const Workspace more_windows(queue, bytes_of<Window<T>>(stations - blocks));
    queue.backend().fill(outboxes.as<void>(), 0, mail_bytes, queue.stream());
    launch<chase_kernel<T>>(queue, {blocks, kThreads, sizeof(Shared<T>), Blocks::cooperative},
                            Line<T>{p, outboxes.as<Outbox<T>>(), more_windows.as<Window<T>>()});
}

}  // namespace

void install_chase(KernelSet& set) {
    for_each_scalar([&]<class T>(T) { set.of<T>().spectral.chase = chase<T>; });
}

}  // namespace gemmlib::generic
