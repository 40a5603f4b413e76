// Handlers for the fused vector operations. A routine's arguments are n, then its coefficients and
// vectors in the order of its formula, then any results; one handler takes them as they come.
#pragma once

#include "src/api/call.hpp"
#include "src/blas/multi_vector.hpp"

namespace gemmlib::api {

using VectorArg = Arg<gemmlib_vector_t>;
using CoefficientArg = Arg<gemmlib_coefficient_t>;

template <Scalar T>
fused::Vectors space_of(Arg<std::size_t> n) {
    n.require(n.value < std::size_t{1} << 40, "be under 2^40");
    return {static_cast<Index>(n.value) * (kIsComplex<T> ? 2 : 1), kIsComplex<T>,
            sizeof(Real<T>) == 8};
}

StoredVector stored_vector(VectorArg vector, fused::Vectors space);
Coefficient coefficient(CoefficientArg given, fused::Vectors space);

template <class Double>
fused::Numbers<Double> numbers(const Queue& queue, Double* data, Index ld) {
    return {data, ld, queue.backend().is_device_pointer(data)};
}

Storage storage_of(Arg<gemmlib_storage_t> storage);

template <Scalar T>
std::size_t vector_bytes(Arg<std::size_t> n, Arg<gemmlib_storage_t> storage) {
    const Index reals = space_of<T>(n).reals;
    return storage_bytes(storage_of(storage), reals);
}

// Gathers a call from its arguments.
class FusedArguments {
public:
    FusedArguments(fused::Op op, fused::Vectors space) : call_{op, space} {}

    void take(VectorArg vector) { call_.vectors[vectors_++] = stored_vector(vector, call_.space); }
    void take(CoefficientArg given) {
        call_.coefficients[coefficients_++] = coefficient(given, call_.space);
    }
    void take(Arg<void*> sums) { sums_ = static_cast<double*>(array(sums)); }
    // A site's size, and then any number of interleaved sites.
    void take(Int count);
    void take(Queue& queue) const {
        fused::run(queue, call_,
                   sums_ == nullptr ? fused::Numbers<double>{} : numbers(queue, sums_, 3));
    }

private:
    fused::Call call_;
    int vectors_ = 0;
    int coefficients_ = 0;
    double* sums_ = nullptr;
};

template <class Op, Scalar T, class... Parameters>
void run_fused(Arg<std::size_t> n, Parameters... parameters) {
    FusedArguments arguments(Op{}, space_of<T>(n));
    (arguments.take(parameters), ...);
}

// The handler whose parameters `kSignature` spells: c for a coefficient, v for a vector, i for a
// count of entries or sites, and s for the sums.
template <std::size_t kLength>
struct Signature {
    char letters[kLength];

    constexpr Signature(const char (&text)[kLength]) { std::copy_n(text, kLength, letters); }
};

template <char kLetter>
using ParameterFor =
    std::tuple_element_t<std::string_view("cvis").find(kLetter),
                         std::tuple<CoefficientArg, VectorArg, Int, Arg<void*>, Queue&>>;

template <class Op, Signature kSignature, Scalar T>
inline constexpr auto fuse = []<std::size_t... kPlaces>(std::index_sequence<kPlaces...>) {
    return run_fused<Op, T, ParameterFor<kSignature.letters[kPlaces]>..., Queue&>;
}(std::make_index_sequence<sizeof kSignature.letters - 1>{});

}  // namespace gemmlib::api
