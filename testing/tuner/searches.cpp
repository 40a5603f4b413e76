#include "testing/tuner/searches.hpp"

#include "testing/cases/timed_stage.hpp"
#include "testing/drivers/spectral_checks.hpp"
#include "testing/lattice/dslash_case.hpp"

namespace gemmlib::test {
namespace {

// A call that can be timed and checked.
struct Workload {
    std::function<void()> reset;
    std::function<void(magma_queue_t)> run;
    std::function<double()> error;

    // The least of a few runs, the first of which warms up.
    [[nodiscard]] double seconds() const {
        const OwnedQueue queue;
        gemmlib_queue_set_math(queue, GemmlibMathNative);
        double least = HUGE_VAL;
        for (int repeat = 0; repeat < 4; ++repeat) {
            reset();
            const double start = magma_sync_wtime(queue);
            run(queue);
            least = std::min(least, magma_sync_wtime(queue) - start);
        }
        throw_if_failed();
        return least;
    }

    void check(const std::string& name) const {
        std::ignore = seconds();
        const bool is_right = error() < kThreshold;
        if (!is_right)
            throw std::runtime_error("the result with the best " + name +
                                     " is wrong; nothing was written");
    }
};

Workload workload_of(const Routine& routine, GemmShape size) {
    const auto stage = std::make_shared<TimedStage>();
    stage->size = size;
    stage->variant.scalars_on_device = true;
    const Case made = routine.make(*stage);
    return {[=] { stage->reset(); }, made.run, made.error};
}

template <Scalar T>
Workload factoring(Index n) {
    const auto a = std::make_shared<const Dense<T>>(generate<T>(Kind::uniform, n, n, 1));
    const auto stage = std::make_shared<TimedStage>();
    const DeviceMatrix<T> lu = stage->place(*a, true);
    const auto ipiv = std::make_shared<std::vector<magma_int_t>>(n);
    return {[=] { stage->reset(); },
            [=](magma_queue_t) {
                magma_int_t info = 0;
                magma_Xgetrf_gpu<T>(n, n, lu.data, lu.ld, ipiv->data(), &info);
            },
            [=] { return lu_residual<T>(*a, download(lu), ipiv->data(), Coverage::sampled); }};
}

// Only host matrices cross over to the CPU.
template <Scalar T>
Workload factoring_on_host(Index n) {
    const Shared<T> a = shared(generate<T>(Kind::uniform, n, n, 1));
    const Shared<T> lu = shared(Dense<T>(n, n));
    const auto ipiv = std::make_shared<std::vector<magma_int_t>>(n);
    return {[=] { std::copy_n(a->data, n * n, lu->data); },
            [=](magma_queue_t) { info_of(magma_Xgetrf<T>, n, n, lu->data, lu->ld, ipiv->data()); },
            [=] { return lu_residual<T>(*a, *lu, ipiv->data(), Coverage::sampled); }};
}

template <Scalar T>
Workload diagonalizing(Index n) {
    const Dense<T> lower = generate<T>(Kind::uniform, n, n, 1);
    const Shared<T> a =
        shared(Dense<T>(n, n, [&](Index i, Index j) { return lower(i, j) + conj(lower(j, i)); }));
    const auto stage = std::make_shared<TimedStage>();
    const DeviceMatrix<T> z = stage->place(*a, true);
    const Shared<Real<T>> w = shared(Dense<Real<T>>(n, 1));
    return {[=] { stage->reset(); },
            [=](magma_queue_t) {
                WorkArrays<T>().with_lengths([&](auto... work) {
                    return info_of(magma_Xevd_gpu<T>, MagmaVec, MagmaLower, n, z.data, z.ld,
                                   w->data, nullptr, n, work...);
                });
            },
            [=] {
                return worse(error_of_squares(*a, *w),
                             orthogonality(download(z), Coverage::sampled));
            }};
}

void set(const std::string& name, double value) {
    gemmlib_set_tunable(name.c_str(), value);
    throw_if_failed();
}

Values fastest_of(const std::string& name, const std::vector<double>& candidates,
                  const std::vector<Workload>& workloads) {
    std::map<double, double> by_time;
    for (const double candidate : candidates) {
        set(name, candidate);
        double product = 1;  // so that each workload counts alike
        for (const Workload& workload : workloads) product *= workload.seconds();
        by_time[product] = candidate;
    }
    set(name, by_time.begin()->second);
    for (const Workload& workload : workloads) workload.check(name);
    return {{name, by_time.begin()->second}};
}

Workload hopping(gemmlib_action_t action, gemmlib_storage_t storage, Index order) {
    const int extent = order >= 2048 ? 24 : 4;
    const auto made = std::make_shared<lattice::DslashCase>(
        std::make_shared<lattice::Background>(
            gemmlib_lattice_t{{extent, extent, extent, extent}, GemmlibPeriodic}, 1),
        lattice::Form{action, storage, 12}, GemmlibEven);
    return {[] {}, [=](magma_queue_t queue) { made->run({}, queue); },
            [=] { return made->error({}, false); }};
}

constexpr double kHybrid = 0x1p50;  // a native_from that no matrix reaches

Values with_panels(double native_from, const std::function<Values()>& search) {
    const double before = gemmlib_get_tunable("native_from");
    set("native_from", native_from);
    Values found = search();
    set("native_from", before);
    return found;
}

// The least order from which the GPU wins: over the CPU alone, or over the CPU's panels.
Values crossover(const std::string& name, Index largest, Workload (*of_order)(Index)) {
    Index order = 64;
    for (; order < largest; order += order / 2) {
        const Workload workload = of_order(order);
        if (fastest_of(name, {0, 1e6}, {workload}).at(name) == 0) break;
    }
    set(name, static_cast<double>(order));
    return {{name, order}};
}

// Each tile is timed alone, by making the others look slow. The planner compares tiles with each
// other and with emulation, so the first keeps its speed and the others are scaled to it.
template <Scalar T>
Values tile_speeds(const std::vector<std::string>& tiles, Index order) {
    const Index k = order / 2;
    const auto a = std::make_shared<const Dense<T>>(generate<T>(Kind::uniform, order, k, 1));
    const DeviceDense<T> da(*a);
    const DeviceDense<T> dc(order, order);
    const Workload product{
        [] {},
        [&](magma_queue_t queue) {
            magmablas_Xgemm<T>(MagmaNoTrans, MagmaTrans, order, order, k, 1, da.data, order,
                               da.data, order, 0, dc.data, order, queue);
        },
        [&] {
            const Dense<T> unread(order, order);
            return sampled_product_error<T>({1, a->view(), {a->view(), Op::transpose}, 0, unread},
                                            [&](Range j) { return download(dc.col_block(j)); }) /
                   std::sqrt(k + 2);
        }};
    const double first_speed = gemmlib_get_tunable(tiles[0].c_str());
    double first_seconds = 0;
    Values speeds;
    for (const std::string& tile : tiles) {
        for (const std::string& other : tiles) set(other, other == tile ? first_speed : 1e-6);
        const double seconds = product.seconds();
        product.check(tile);
        if (tile == tiles[0]) first_seconds = seconds;
        speeds[tile] = std::ceil(100 * first_speed * first_seconds / seconds) / 100;
    }
    for (const auto& [tile, speed] : speeds) set(tile, speed);
    return speeds;
}

std::vector<std::string> tunables_from(const std::string& prefix) {
    std::vector<std::string> names;
    for (int i = 0; const char* name = gemmlib_get_tunable_name(i); ++i) {
        if (std::string_view(name).starts_with(prefix)) names.emplace_back(name);
    }
    return names;
}

}  // namespace

std::vector<Search> searches(Index order) {
    std::vector<Search> all;
    const auto add = [&](const std::string& name,
                         const std::function<Values(const std::string&)>& search) {
        if (!tunables_from(name).empty()) all.push_back({name, [=] { return search(name); }});
    };
    add("matvec_width", [=](const std::string& name) {
        const GemmShape size{2 * order, 2 * order, 1};
        return fastest_of(name, {64, 128, 256, 512, 1024},
                          {workload_of(blas_routines().at("dsymv"), size)});
    });
    add("reduction_waves", [=](const std::string& name) {
        const GemmShape size{round_up(order * order, kPeriod), 1, 1};
        return fastest_of(name, {4, 8, 12, 16, 24, 40, 64},
                          {workload_of(vector_routines().at("dnorm2"), size),
                           workload_of(vector_routines().at("saxpby_norm2"), size)});
    });
    add("dslash_warps", [=](const std::string& name) {
        return fastest_of(name, {1, 2, 4, 8},
                          {hopping(GemmlibWilson, GemmlibStoreFp32, order),
                           hopping(GemmlibImprovedStaggered, GemmlibStoreFp32, order)});
    });
    add("native_from",
        [=](const std::string& name) { return crossover(name, order, factoring<double>); });
    for_each_scalar([&]<class T>(T) {
        const std::string letter(1, kLetter<T>);
        add(letter + "gemm_speed",
            [=](const std::string& name) { return tile_speeds<T>(tunables_from(name), order); });
        add(letter + "getrf_block", [=](const std::string& name) {
            return with_panels(kHybrid, [&] {
                return fastest_of(name, {32, 64, 128, 256}, {factoring<T>(order)});
            });
        });
        add(letter + "native_block", [=](const std::string& name) {
            return with_panels(0, [&] {
                return fastest_of(name, {256, 512, 1024, 2048}, {factoring<T>(2 * order)});
            });
        });
        add(letter + "getrf_crossover",
            [=](const std::string& name) { return crossover(name, order, factoring_on_host<T>); });
        // Without a GPU those problems stay with LAPACK.
        if (!on_gpu()) return;
        add(letter + "spectral_crossover",
            [=](const std::string& name) { return crossover(name, order, diagonalizing<T>); });
    });
    return all;
}

}  // namespace gemmlib::test
