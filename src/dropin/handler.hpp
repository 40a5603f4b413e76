// Runs a handler on the arguments of a BLAS or LAPACK call.
#pragma once

#include "src/api/drivers.hpp"
#include "src/api/options.hpp"
#include "src/dropin/integers.hpp"

namespace gemmlib::dropin {

using api::Arg;
using api::Int;

// No work array is used, but LAPACK's rule for its length holds.
inline void require_length(Int length, Index least) {
    length.require(length.value == kPlenty || length.value >= least, "be at least ", least);
}

// Turns a call's arguments into its handler's parameters.
class Arguments {
public:
    Arguments(const InterceptedCall& intercepted, api::Call& call)
        : intercepted_(intercepted), call_(call) {}

    template <class Parameter>
    Parameter at(int position) {
        void* const address = intercepted_.arguments[position - 1];
        if constexpr (std::is_same_v<Parameter, magma_int_t&>) {
            callers_info_ = at<Integers>(position);
            return call_.convert<Parameter>(api::Info{&info_});
        } else if constexpr (std::is_same_v<Parameter, Integers>) {
            return {address, intercepted_.width};
        } else if constexpr (std::is_same_v<Parameter, Pivots>) {
            return {at<Integers>(position), position};
        } else if constexpr (requires(Parameter checked) { checked.position; }) {
            return {at<decltype(Parameter::value)>(position), position};
        } else if constexpr (std::is_pointer_v<Parameter>) {
            static_assert(!std::is_integral_v<std::remove_pointer_t<Parameter>>,
                          "take Integers or Pivots");
            return static_cast<Parameter>(address);
        } else if constexpr (std::is_enum_v<Parameter>) {
            if (intercepted_.has_letters)
                return api::option_of<Parameter>({*static_cast<char*>(address), position});
            return static_cast<Parameter>(*static_cast<int*>(address));
        } else if (address == nullptr) {
            return {};  // as C programs pass for the bounds that a range does not use
        } else if constexpr (std::is_integral_v<Parameter>) {
            return at<Integers>(position).get();
        } else {
            return *static_cast<Parameter*>(address);
        }
    }

    void deliver_info() const {
        if (callers_info_) callers_info_->set(info_);
    }

private:
    const InterceptedCall& intercepted_;
    api::Call& call_;
    magma_int_t info_ = 0;
    std::optional<Integers> callers_info_;
};

template <class... Parameters>
void run_handler(void (*handler)(Parameters...), Arguments& arguments) {
    [&]<int... kPlace>(std::integer_sequence<int, kPlace...>) {
        handler(arguments.at<Parameters>(kPlace + 1)...);
    }(std::make_integer_sequence<int, sizeof...(Parameters)>());
}

template <auto kHandler>
void invoke(Arguments& arguments) {
    run_handler(kHandler, arguments);
}

using Handler = void (*)(Arguments&);

Handler handler_of(std::string_view standard_name);

}  // namespace gemmlib::dropin
