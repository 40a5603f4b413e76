// Runs a handler on the arguments of a BLAS or LAPACK call.
#pragma once

#include "src/api/drivers.hpp"
#include "src/api/options.hpp"
#include "src/dropin/intercept.hpp"

namespace gemmlib::dropin {

using api::Arg;
using api::Int;

// Leaves the call to the system. Nothing may have been changed yet.
class Declined : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void decline_if(bool applies, const char* reason) {
    if (applies) throw Declined(reason);
}

// No work array is used, but LAPACK's rule for its length holds.
inline void require_length(Int length, Index least) {
    length.require(length.value == kPlenty || length.value >= least, "be at least ", least);
}

template <class Parameter>
Parameter parameter(const InterceptedCall& intercepted, api::Call& call, int position) {
    void* const address = intercepted.arguments[position - 1];
    if constexpr (std::is_same_v<Parameter, magma_int_t&>) {
        return call.convert<Parameter>(api::Info{static_cast<magma_int_t*>(address)});
    } else if constexpr (requires(Parameter checked) { checked.position; }) {
        return {parameter<decltype(Parameter::value)>(intercepted, call, position), position};
    } else if constexpr (std::is_pointer_v<Parameter>) {
        return static_cast<Parameter>(address);
    } else if constexpr (std::is_enum_v<Parameter>) {
        if (intercepted.has_letters)
            return api::option_of<Parameter>({*static_cast<char*>(address), position});
        return static_cast<Parameter>(*static_cast<int*>(address));
    } else {
        return *static_cast<Parameter*>(address);
    }
}

template <class... Parameters>
void run_handler(void (*handler)(Parameters...), const InterceptedCall& intercepted,
                 api::Call& call) {
    [&]<int... kPlace>(std::integer_sequence<int, kPlace...>) {
        handler(parameter<Parameters>(intercepted, call, kPlace + 1)...);
    }(std::make_integer_sequence<int, sizeof...(Parameters)>());
}

template <auto kHandler>
void invoke(const InterceptedCall& intercepted, api::Call& call) {
    run_handler(kHandler, intercepted, call);
}

using Handler = void (*)(const InterceptedCall&, api::Call&);

Handler handler_of(std::string_view name);

}  // namespace gemmlib::dropin
