// Handlers for the Hermitian eigenvalue problems.
#pragma once

#include <functional>

#include "src/api/spectral.hpp"
#include "src/lapack/spectral/hermitian.hpp"

namespace gemmlib::api {

// The library has pools of its own, so each work array needs just the entry for its answer.
class EigenWork {
public:
    template <class... Rest>
    explicit EigenWork(Rest... arrays_and_lengths) {
        add(arrays_and_lengths...);
    }

    [[nodiscard]] Use use() const { return use_unless(is_query_); }

    // Checks the arrays, and reports their lengths. True if that was all the caller asked.
    [[nodiscard]] bool answers_query(const EigenLengths& lengths) const {
        for (const auto& step : checks_) step();
        for (const auto& step : answers_) step(lengths);
        return is_query_;
    }

private:
    void add() {}

    template <class Entry, class... Rest>
    void add(Arg<Entry*> work, Int length, Rest... rest) {
        is_query_ = is_query_ || length.value == -1;
        checks_.emplace_back([this, work, length] {
            array(work);
            length.require(length.value >= 1 || is_query_, "be at least 1, or -1 for a query");
        });
        answers_.emplace_back([work, is_first = answers_.empty()](const EigenLengths& lengths) {
            *work.value = as_answer<Entry>(is_first                    ? lengths.work
                                           : std::is_integral_v<Entry> ? lengths.iwork
                                                                       : lengths.rwork);
        });
        add(rest...);
    }

    bool is_query_ = false;
    std::vector<std::function<void()>> checks_;
    std::vector<std::function<void(const EigenLengths&)>> answers_;
};

inline Pencil pencil(Int type) {
    type.require(type.value >= 1 && type.value <= 3, "be 1, 2 or 3");
    return static_cast<Pencil>(type.value);
}

// The arguments that select eigenvalues. By default they select all.
template <class R>
struct RangeArguments {
    Arg<magma_range_t> range = {MagmaRangeAll, 0};
    Arg<R> above = {};
    Arg<R> up_to = {};
    Int first = {};
    Int last = {};
    std::optional<Arg<magma_int_t*>> count = {};

    void check_kind() const {
        range.require(range.value >= MagmaRangeAll && range.value <= MagmaRangeI,
                      "be MagmaRangeAll, MagmaRangeV or MagmaRangeI");
    }

    [[nodiscard]] Selection selection(Index n, bool has_vectors, Use use) const {
        Selection chosen{.places = {0, n}, .wants_vectors = has_vectors};
        if (range.value == MagmaRangeV) {
            up_to.require(n == 0 || up_to.value > above.value, "be above ", above.value);
            chosen.above = above.value;
            chosen.up_to = up_to.value;
        } else if (range.value == MagmaRangeI) {
            chosen.places = places(n, first, last);
        }
        if (count) array(*count, use == Use::touched ? 1 : 0);
        return chosen;
    }

    [[nodiscard]] magma_int_t report(Found found) const {
        if (count) *count->value = status(found.count);
        return status(found.info);
    }
};

template <Scalar T, class... RealWork>
struct HermitianHandlers {
    using R = Real<T>;
    using Job = Arg<magma_vec_t>;
    using Kind = Arg<magma_range_t>;
    using UploArg = Arg<magma_uplo_t>;
    using Ints = Arg<magma_int_t*>;

    static void heevd_m(Int gpus, Job job, UploArg half, Int n, Arg<T*> a, Int lda, Arg<R*> w,
                        Arg<T*> work, Int lwork, RealWork... rwork, Ints iwork, Int liwork,
                        magma_int_t& info) {
        info = standard<Memory::host>(device_count(gpus), job, {}, half, n, a, lda, w,
                                      EigenWork(work, lwork, rwork..., iwork, liwork));
    }

    static void heevd_gpu(Job job, UploArg half, Int n, Arg<T*> a, Int lda, Arg<R*> w, T* /*wa*/,
                          magma_int_t /*ldwa*/, Arg<T*> work, Int lwork, RealWork... rwork,
                          Ints iwork, Int liwork, magma_int_t& info) {
        info = standard<Memory::device>(1, job, {}, half, n, a, lda, w,
                                        EigenWork(work, lwork, rwork..., iwork, liwork));
    }

    static void heevdx_m(Int gpus, Job job, Kind range, UploArg half, Int n, Arg<T*> a, Int lda,
                         Arg<R> vl, Arg<R> vu, Int il, Int iu, Ints count, Arg<R*> w, Arg<T*> work,
                         Int lwork, RealWork... rwork, Ints iwork, Int liwork, magma_int_t& info) {
        info =
            standard<Memory::host>(device_count(gpus), job, {range, vl, vu, il, iu, count}, half, n,
                                   a, lda, w, EigenWork(work, lwork, rwork..., iwork, liwork));
    }

    static void heevdx_gpu(Job job, Kind range, UploArg half, Int n, Arg<T*> a, Int lda, Arg<R> vl,
                           Arg<R> vu, Int il, Int iu, Ints count, Arg<R*> w, T* /*wa*/,
                           magma_int_t /*ldwa*/, Arg<T*> work, Int lwork, RealWork... rwork,
                           Ints iwork, Int liwork, magma_int_t& info) {
        info = standard<Memory::device>(1, job, {range, vl, vu, il, iu, count}, half, n, a, lda, w,
                                        EigenWork(work, lwork, rwork..., iwork, liwork));
    }

    static void hegvd_m(Int gpus, Int type, Job job, UploArg half, Int n, Arg<T*> a, Int lda,
                        Arg<T*> b, Int ldb, Arg<R*> w, Arg<T*> work, Int lwork, RealWork... rwork,
                        Ints iwork, Int liwork, magma_int_t& info) {
        info = generalized(device_count(gpus), type, job, {}, half, n, a, lda, b, ldb, w,
                           EigenWork(work, lwork, rwork..., iwork, liwork));
    }

    static void hegvdx_m(Int gpus, Int type, Job job, Kind range, UploArg half, Int n, Arg<T*> a,
                         Int lda, Arg<T*> b, Int ldb, Arg<R> vl, Arg<R> vu, Int il, Int iu,
                         Ints count, Arg<R*> w, Arg<T*> work, Int lwork, RealWork... rwork,
                         Ints iwork, Int liwork, magma_int_t& info) {
        info = generalized(device_count(gpus), type, job, {range, vl, vu, il, iu, count}, half, n,
                           a, lda, b, ldb, w, EigenWork(work, lwork, rwork..., iwork, liwork));
    }

    static constexpr auto heevd = OnOneDevice<heevd_m>::run;
    static constexpr auto heevdx = OnOneDevice<heevdx_m>::run;
    static constexpr auto hegvd = OnOneDevice<hegvd_m>::run;
    static constexpr auto hegvdx = OnOneDevice<hegvdx_m>::run;

private:
    template <Memory kMemory>
    static magma_int_t standard(Index devices, Job job, const RangeArguments<R>& range,
                                UploArg half, Int n, Arg<T*> a, Int lda, Arg<R*> w,
                                const EigenWork& work) {
        const bool has_vectors = wants_vectors(job);
        range.check_kind();
        const auto [stored, order] = std::tuple{uplo(half), size(n)};
        const auto given = lapack_matrix<kMemory>(order, order, a, lda, work.use());
        const Selection selection = range.selection(order, has_vectors, work.use());
        array(w, work.use() == Use::touched ? order : 0);
        if (work.answers_query(heevd_lengths<T>(order, has_vectors))) return 0;
        return range.report(
            gemmlib::heevd<T>(group_led_by(spectral_device_for<kMemory, T>(order), devices), stored,
                              given, selection, w.value));
    }

    static magma_int_t generalized(Index devices, Int type, Job job, const RangeArguments<R>& range,
                                   UploArg half, Int n, Arg<T*> a, Int lda, Arg<T*> b, Int ldb,
                                   Arg<R*> w, const EigenWork& work) {
        const auto [kind, has_vectors] = std::tuple{pencil(type), wants_vectors(job)};
        range.check_kind();
        const auto [stored, order] = std::tuple{uplo(half), size(n)};
        const auto given_a = lapack_matrix<Memory::host>(order, order, a, lda, work.use());
        const auto given_b = lapack_matrix<Memory::host>(order, order, b, ldb, work.use());
        const Selection selection = range.selection(order, has_vectors, work.use());
        array(w, work.use() == Use::touched ? order : 0);
        if (work.answers_query(heevd_lengths<T>(order, has_vectors))) return 0;
        return range.report(
            gemmlib::hegvd<T>(group_led_by(spectral_device_for<Memory::host, T>(order), devices),
                              kind, stored, given_a, given_b, selection, w.value));
    }
};

template <Scalar T>
using Hermitian = WithComplex<HermitianHandlers, T, Arg<Real<T>*>, Int>;

template <Scalar T, class... RealLength>
struct WorkSizeHandlers {
    static void get(magma_int_t n, magma_int_t /*threads*/, magma_int_t wants_vectors,
                    Arg<magma_int_t*> length, RealLength... real_length,
                    Arg<magma_int_t*> integer_length) {
        const EigenLengths lengths = heevd_lengths<T>(n, wants_vectors != 0);
        *array(length) = as_answer<magma_int_t>(lengths.work);
        ((*array(real_length) = as_answer<magma_int_t>(lengths.rwork)), ...);
        *array(integer_length) = as_answer<magma_int_t>(lengths.iwork);
    }
};

template <Scalar T>
using WorkSizes = WithComplex<WorkSizeHandlers, T, Arg<magma_int_t*>>;

template <Memory kMemory, Scalar T>
void hegst(Int type, Arg<magma_uplo_t> half, Int n, Arg<T*> a, Int lda, Arg<const T*> b, Int ldb,
           magma_int_t& /*info*/) {
    const auto [kind, stored, reduced, factor] = std::tuple{
        pencil(type), uplo(half), square<kMemory>(n, a, lda), square<kMemory>(n, b, ldb)};
    gemmlib::hegst<T>(device_for<kMemory, T>(n.value, 0), kind, stored, reduced, factor);
}

}  // namespace gemmlib::api
