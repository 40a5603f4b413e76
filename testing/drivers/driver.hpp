// One call of a LAPACK driver, with its residual and its peers. The testers time these, and the
// unit tests hold them to the contract.
#pragma once

#include <atomic>

#include "testing/cases/arguments.hpp"
#include "testing/drivers/spectral_jobs.hpp"
#include "testing/support/lapacke.hpp"
#include "testing/support/residuals.hpp"

namespace gemmlib::test {

// An operand in either memory.
template <class T>
struct Held {
    T* data;
    Index rows;
    Index cols;
    Index ld;
    Memory memory;

    [[nodiscard]] DeviceMatrix<T> on_device() const { return {data, rows, cols, ld}; }
    [[nodiscard]] Dense<T> values() const {
        if (memory == Memory::device) return download(on_device());
        return Dense<T>(HostMatrix<const T>{data, rows, cols, ld});
    }
};

// Which way an operand's values go. We leave a spent one as it is, but a peer may destroy it.
enum class Traffic { in, spent, in_and_out, out };

// A driver's problem, and where its operands go.
class Bench {
public:
    virtual ~Bench() = default;

    GemmShape size{};
    Index nrhs = 1;
    Variant variant;
    int version = 1;
    int gpus = 0;  // any other number calls the _m form
    Coverage coverage = Coverage::whole;
    Index sampled_members = 200;  // of a batch

    SpectralJobs jobs;
    // Diagonals below and above the main one. Without them a band routine draws them from the seed.
    std::optional<std::array<Index, 2>> bandwidths;

    // For batched routines.
    Index batch = 1;
    Index least_size = 1;  // of a member, where they vary
    std::optional<Index> nan_member;
    std::optional<double> alpha;
    std::optional<double> beta;

    // What A is made from.
    Kind kind = Kind::uniform;
    double condition = 0;
    std::uint64_t seed = 1;
    std::string file;
    std::function<double(Index, Index)> formula;
    int exponent = 0;                  // A and B are scaled by 2 to this power
    std::optional<Index> zero_column;  // and row, if A is symmetric

    std::string magma_library;  // whose routines stand in for ours
    bool is_for_vendor = false;

    template <Scalar T>
    [[nodiscard]] Shared<T> general(Index rows, Index cols) const;
    // Of order size.n. A dominant diagonal makes it safe without pivots.
    template <Scalar T>
    [[nodiscard]] Shared<T> square(bool is_dominant = false) const;
    template <Scalar T>
    [[nodiscard]] Shared<T> symmetric(bool is_hermitian, bool is_dominant = false) const;
    template <Scalar T>
    [[nodiscard]] Shared<T> definite() const;
    template <Scalar T>
    [[nodiscard]] Shared<T> right_hand_sides(Index rows, Index cols) const;

    template <class T>
    Held<T> operand(std::optional<Memory> memory, const Dense<T>& values, Traffic traffic) {
        constexpr Index kSize = sizeof(T);
        const Held<char> bytes = place_bytes(memory,
                                             {reinterpret_cast<const char*>(values.data),
                                              values.rows * kSize, values.cols, values.ld * kSize},
                                             kSize, traffic);
        return {reinterpret_cast<T*>(bytes.data), values.rows, values.cols, bytes.ld / kSize,
                bytes.memory};
    }
    template <class T>
    Held<T> input(Memory memory, const Dense<T>& values) {
        return operand(memory, values, Traffic::in);
    }
    template <class T>
    Held<T> output(Memory memory, const Dense<T>& values) {
        return operand(memory, values, Traffic::in_and_out);
    }
    // For pivots and tau, which even a peer on the GPU leaves on the host.
    template <class T>
    T* host_output(Index count) {
        return operand(std::nullopt, Dense<T>(count, 1), Traffic::out).data;
    }

    [[nodiscard]] magma_uplo_t uplo() const {
        return variant.uplo == Uplo::lower ? MagmaLower : MagmaUpper;
    }
    [[nodiscard]] char uplo_letter() const { return variant.uplo == Uplo::lower ? 'L' : 'U'; }

    // Ours, or the routine of this name in another build of MAGMA.
    template <Scalar T, class Routine>
    Routine ours_or_magmas(Routine ours, const std::string& name) {
        if (magma_library.empty()) return ours;
        has_magma_peer = true;
        return {reinterpret_cast<decltype(ours.function)>(
            magma_routine(magma_library, std::string("magma_") + kLetter<T> + name))};
    }
    bool has_magma_peer = false;

    // A call of `plain`, or of its _m form if the bench has a number of GPUs.
    template <class Plain, class Several>
    auto on_gpus(Plain plain, Several several) {
        took_gpus = gpus > 0;
        return [=, count = gpus](auto... arguments) {
            return count > 0 ? several(count, arguments...) : plain(arguments...);
        };
    }
    bool took_gpus = false;

private:
    virtual Held<char> place_bytes(std::optional<Memory> memory, HostMatrix<const char> bytes,
                                   Index element_bytes, Traffic traffic) = 0;
};

struct DriverCase {
    GemmShape size;
    double flops;
    std::function<magma_int_t(magma_queue_t)> run;  // returns info
    std::function<double(magma_int_t info)> error;  // under kThreshold if it is right
    std::function<magma_int_t()> lapack = {};       // for operands on the host
    std::function<std::function<void()>(magma_queue_t)> vendor = {};
    const char* vendor_name = "cuSOLVER";
    // A second routine of the vendor's for the same job. The faster of the two is the peer.
    std::function<std::function<void()>(magma_queue_t)> other_vendor = {};
};

// What a zero column in A does to info.
enum class OnZeroColumn {
    not_tried,  // A is a factor, or no square system
    stays_zero,
    names_it,
    names_it_after_the_order,  // it is in a pencil's B
    names_where_it_moved,      // by symmetric interchanges, which the case follows
};

// What the unit tests need to know of a routine.
struct Traits {
    // The versions from this one on do not wait, and can be captured in a graph.
    int asynchronous_from = std::numeric_limits<int>::max();
    bool can_fail = true;  // for want of workspace; BLAS may not
    OnZeroColumn zero_column = OnZeroColumn::not_tried;
    bool only_first_version_fails = false;
    bool is_slow = false;            // so the largest sizes are left out
    bool adds_only_a_range = false;  // to a routine that gets the hard matrices
    bool has_varied_sizes = false;
};

inline constexpr Traits kNamesZeroColumn{.zero_column = OnZeroColumn::names_it};
inline constexpr Traits kTakesZeroColumn{.zero_column = OnZeroColumn::stays_zero};

struct Driver {
    std::function<DriverCase(Bench&)> make;
    int versions = 1;
    Traits traits = {};
};

// By names such as dgetrf_gpu.
using Drivers = std::map<std::string, Driver>;

const Drivers& drivers();

void add_lu_drivers(Drivers& all);
void add_cholesky_drivers(Drivers& all);
void add_indefinite_drivers(Drivers& all);
void add_qr_drivers(Drivers& all);
void add_mixed_drivers(Drivers& all);
void add_hermitian_drivers(Drivers& all);
void add_svd_drivers(Drivers& all);
void add_nonsymmetric_drivers(Drivers& all);
void add_reduction_drivers(Drivers& all);
void add_several_gpus_drivers(Drivers& all);  // after the others

// Adds `name` for host matrices and name_gpu for device ones.
inline void add_both(Drivers& all, const std::string& name, DriverCase (*make)(Bench&, Memory),
                     Traits traits, int host_versions = 1, int device_versions = 1) {
    all[name] = {[=](Bench& bench) { return make(bench, Memory::host); }, host_versions, traits};
    all[name + "_gpu"] = {[=](Bench& bench) { return make(bench, Memory::device); },
                          device_versions, traits};
}

template <Scalar T>
std::string named(const char* real_name, const char* complex_name = nullptr) {
    return kLetter<T> +
           std::string(kIsComplex<T> && complex_name != nullptr ? complex_name : real_name);
}

// Calls a routine whose last argument is info, and returns that.
template <class Routine, class... Arguments>
magma_int_t info_of(Routine routine, Arguments... arguments) {
    magma_int_t info = 99;
    routine(arguments..., &info);
    return info;
}

// The same with the work array that the routine's own query asks for.
template <Scalar T, class Call>
magma_int_t with_work(Call call) {
    T wanted = 0;
    if (const magma_int_t info = call(&wanted, -1)) return info;
    // It is kept, as a peer's is, and left untouched. Mapping or clearing it could take longer than
    // the call that is timed.
    thread_local std::unique_ptr<T, decltype(&std::free)> work(nullptr, std::free);
    thread_local Index kept = 0;
    const auto length = static_cast<Index>(real(wanted));
    if (length > kept) work.reset(static_cast<T*>(std::malloc((kept = length) * sizeof(T))));
    return call(work.get(), length);
}

// call(host bytes, device bytes) of an _expert_gpu_work routine, after its query.
inline magma_int_t with_expert_work(
    const std::function<magma_int_t(magma_int_t*, magma_int_t*)>& call) {
    magma_int_t host_bytes = -1;
    magma_int_t device_bytes = -1;
    if (const magma_int_t info = call(&host_bytes, &device_bytes)) return info;
    return host_bytes >= 0 && device_bytes >= 0 ? call(&host_bytes, &device_bytes)
                                                : MAGMA_ERR_UNKNOWN;
}

template <Scalar T>
double cubic_flops(Index n, double share) {
    return flops_of<T>(n, n, n) * share;
}

inline constexpr double kWrong = std::numeric_limits<double>::infinity();

// The stored triangle, with NaN in the other, and in the imaginary parts of a Hermitian diagonal.
template <Scalar T>
Dense<T> triangle_of(const Dense<T>& a, Uplo uplo, bool is_hermitian = false) {
    return with_nan_outside(DiagonalBand::triangle(uplo), a, is_hermitian);
}

template <Scalar T>
bool is_nan_outside(DiagonalBand part, const Dense<T>& a) {
    std::atomic<bool> holds = true;
    for_each_index(a.rows, a.cols, [&](Index i, Index j) {
        if (!part.contains(i, j) && !std::isnan(real(a(i, j)))) holds = false;
    });
    return holds;
}

}  // namespace gemmlib::test
