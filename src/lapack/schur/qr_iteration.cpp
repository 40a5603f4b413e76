// The multishift QR algorithm. The CPU deflates a small window at the bottom, whose other
// eigenvalues are the next shifts. The GPU chases those through windows on the diagonal, and
// applies each window's transformation to the rest. It updates Z while the CPU works.
#include "src/core/blocks.hpp"
#include "src/dispatch/schur_planner.hpp"
#include "src/lapack/schur/early_deflation.hpp"
#include "src/lapack/schur/stages.hpp"
#include "src/lapack/schur/window_products.hpp"
#include "src/runtime/trace.hpp"
#include "src/runtime/transfer.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
class QrIteration {
public:
    QrIteration(Queue& queue, DeviceMatrix<T> h, DeviceMatrix<T> z) : queue_(queue), h_(h), z_(z) {}
    QrIteration(const QrIteration&) = delete;
    QrIteration& operator=(const QrIteration&) = delete;
    // The pinned memory is in use until then.
    ~QrIteration() {
        ignoring_errors([&] { queue_.synchronize(); });
    }

    Index run(Range active) {
        for (int fruitless = 0; active.size() > 0 && fruitless < kPatience;) {
            const IterationPlan plan = plan_for(active.size());
            const Range window{std::max(active.end - plan.window - 1, active.begin), active.end};
            const Index top = fetch(active, window, fruitless > 3 * kExceptionalPeriod);
            const bool is_exceptional = fruitless % kExceptionalPeriod == kExceptionalPeriod - 1;
            std::vector<Shifts> shifts;
            for (Index row = window.size() - 1; is_exceptional && row >= 2; row -= 2)
                shifts.push_back(exceptional_shifts(on_host(window), static_cast<int>(row)));

            Deflation<T> deflation = deflate(window, window.begin > active.begin);
            active.end -= deflation.found;
            fruitless = deflation.found > 0 ? 0 : fruitless + 1;
            if (deflation.found > 0 || !is_exceptional) shifts = std::move(deflation.shifts);
            if (deflation.found < plan.enough && active.end - top > 2 && !shifts.empty())
                sweep({top, active.end}, plan, shifts);
        }
        update_z();
        return active.size() > 0 ? active.end : 0;
    }

private:
    using Shifts = ShiftPair<Real<T>>;
    static constexpr int kPatience = 300;
    static constexpr int kExceptionalPeriod = 6;

    // A window's rows and columns became U^H H U.
    struct Transformation {
        Range rows;
        DeviceMatrix<T> u;
    };
    using Transformations = std::vector<Transformation>;  // of rows that do not overlap

    [[nodiscard]] IterationPlan plan_for(Index order) const {
        return plan_qr_iteration(queue_.info, kPrecision<T>, order);
    }

    [[nodiscard]] HostMatrix<T> on_host(Range window) const {
        return window_.view().block({0, window.size()}, {0, window.size()});
    }

    // Brings the window to the host. Returns where the last unreduced block starts.
    Index fetch(Range active, Range window, bool is_lenient) {
        queue_.kernels<T>().schur.run(
            queue_, {FindSplit<T>{h_, active, is_lenient, top_.from_device().data}});
        copy(queue_, h_.block(window, window), on_host(window));
        fetched_.record();
        update_z();
        fetched_.synchronize();
        return top_.view()(0, 0);
    }

    Deflation<T> deflate(Range window, bool is_coupled) {
        const Range local{0, window.size()};
        const HostMatrix<T> v = host_v_.view().block(local, local);
        Deflation<T> deflation = [&] {
            const TraceScope stage("early deflation");
            return deflate_early(on_host(window), is_coupled, v);
        }();
        if (deflation.found == 0) return deflation;
        copy(queue_, on_host(window), h_.block(window, window));
        copy(queue_, v, v_.view().block(local, local));
        update_h({{window, v_.view().block(local, local)}});
        return deflation;
    }

    // In each round, every chain that is under way goes through one window.
    void sweep(Range block, const IterationPlan& plan, const std::vector<Shifts>& shifts) {
        const Index bulges = std::min<Index>(std::ssize(shifts), plan.chains * plan.chain.bulges);
        std::copy_n(shifts.data(), bulges, host_shifts_.view().data);
        copy(queue_, host_shifts_.view().row_block({0, bulges}),
             shifts_.view().row_block({0, bulges}));
        const std::vector<Range> chains =
            blocks_of({0, bulges}, ceil_div(bulges, ceil_div(bulges, plan.chain.bulges)));
        const Index stride = plan.chain.steps_in_window();
        Index used = 0;
        for (Index round = 0;; ++round) {
            ChaseChains<T> job{h_, block};
            Index count = 0;
            for (Index first = round * stride; const Range chain : chains) {
                const Index length = 3 * (chain.size() - 1);
                const Range steps{first, std::min(first + stride, block.size() - 1 + length)};
                first -= 2 * stride;
                if (steps.begin < 0 || steps.size() <= 0) continue;
                const Range rows = Range{std::max<Index>(steps.begin - length - 1, 0),
                                         std::min(steps.end + 3, block.size())}
                                       .moved(block.begin);
                job.windows[count++] = {
                    rows, steps, static_cast<int>(chain.size()), &shifts_.view()(chain.begin, 0),
                    u_.view().block({0, rows.size()}, {used, used + rows.size()})};
                used += rows.size();
            }
            if (count == 0 && round >= 2 * std::ssize(chains)) return;
            if (count == 0) continue;
            queue_.kernels<T>().schur.run(queue_,
                                          {job, plan.chain.scratch_bytes(sizeof(T)), count});
            Transformations done;
            for (Index i = 0; i < count; ++i)
                done.push_back({job.windows[i].rows, job.windows[i].u});
            update_h(done);
        }
    }

    void update_h(const Transformations& done) {
        for (const auto& [rows, u] : done)
            products_.add(Side::left, u, h_.block(rows, {rows.end, h_.cols}));
        // One window's rows cross another's columns.
        if (done.size() > 1) products_.start();
        for (const auto& [cols, u] : done)
            products_.add(Side::right, u, h_.block({0, cols.begin}, cols));
        products_.start();
        if (z_.rows > 0) owed_to_z_.push_back(done);
    }

    void update_z() {
        for (const Transformations& done : std::exchange(owed_to_z_, {})) {
            for (const auto& [cols, u] : done) products_.add(Side::right, u, z_.col_block(cols));
            products_.start();
        }
    }

    Queue& queue_;
    DeviceMatrix<T> h_;
    DeviceMatrix<T> z_;
    IterationPlan most_ = plan_for(h_.rows);
    Index order_ = std::min(most_.window + 1, h_.rows);
    Index span_ = std::min<Index>(most_.chain.window(), h_.rows);
    PinnedWorkMatrix<Index> top_{queue_.device, 1, 1};
    // The spare columns are for OpenBLAS, as in host::WorkMatrix.
    PinnedWorkMatrix<T> window_{queue_.device, order_, order_ + 1};
    PinnedWorkMatrix<T> host_v_{queue_.device, order_, order_ + 1};
    PinnedWorkMatrix<Shifts> host_shifts_{queue_.device, order_, 1};
    DeviceWorkMatrix<Shifts> shifts_{queue_, order_, 1};
    DeviceWorkMatrix<T> v_{queue_, order_, order_};
    // The windows of a sweep, side by side. Those of one chain cover each row twice.
    DeviceWorkMatrix<T> u_{queue_, span_, most_.chains * 2 * (h_.rows + most_.chain.window())};
    WindowProducts<T> products_{queue_, h_.rows, std::max(order_, span_)};
    Event fetched_{queue_};
    std::vector<Transformations> owed_to_z_;
};

}  // namespace

template <Scalar T>
Index iterate_to_schur_form(Queue& queue, DeviceMatrix<T> h, Range active, DeviceMatrix<T> z) {
    const TraceScope stage("qr iteration", queue);
    return QrIteration<T>(queue, h, z).run(active);
}

#define INSTANTIATE(T) \
    template Index iterate_to_schur_form(Queue&, DeviceMatrix<T>, Range, DeviceMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
