// What stands between a C shim and its handler: it converts the arguments, selects the device,
// opens a profiler range, logs, and turns every exception into a reported status.
#pragma once

#include <span>

#include "src/api/arguments.hpp"
#include "src/api/c_types.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib::api {

struct Routine {
    const char* name;
    const char* argument_names;  // separated by spaces
    // The caller's place in its source, which MAGMA's _internal routines are told.
    const char* function = nullptr;
    const char* file = nullptr;
    int line = 0;
};

// Marks LAPACK's `info`. The handler gets it zeroed, a failure overwrites it, and the call returns
// it.
struct Info {
    magma_int_t* target;
};

// An argument as the log shows it: sizes and options, but no pointers or scalars.
struct Logged {
    enum class Kind { hidden, number, option };
    Kind kind;
    Index value;
};

class Call {
public:
    Call(const Routine& routine, std::span<const Logged> arguments) noexcept;
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call();

    // The handler's next parameter, from the shim's argument.
    template <class Parameter, class C>
    Parameter convert(C argument) {
        ++position_;
        if constexpr (std::is_same_v<Parameter, Queue&>) {
            return select(argument);
        } else if constexpr (std::is_same_v<C, Info>) {
            info_ = array(Arg<magma_int_t*>{argument.target, position_});
            return *info_ = 0;
        } else if constexpr (requires(Parameter checked) { checked.position; }) {
            return {c_cast<decltype(Parameter::value)>(argument), position_};
        } else {
            return c_cast<Parameter>(argument);
        }
    }

    magma_int_t succeed();
    // For a catch block.
    magma_int_t fail() noexcept;
    // For a call that another library will make instead. It is not logged.
    void withdraw() { is_withdrawn_ = true; }

private:
    Queue& select(magma_queue_t queue);
    void log() const;

    const Routine& routine_;
    std::span<const Logged> arguments_;
    int position_ = 0;
    bool is_withdrawn_ = false;
    magma_int_t* info_ = nullptr;
    Queue* queue_ = nullptr;
    std::optional<DeviceScope> device_;
};

// The calling thread's device, for a handler without a queue.
Device& current_device();
// The same for a driver with matrices in this memory, once the work that the thread has queued is
// finished.
Device& driver_device(Memory memory = Memory::device);

template <class C>
Logged logged([[maybe_unused]] C argument) {
    if constexpr (std::is_enum_v<C> || std::is_integral_v<C>) {
        return {std::is_enum_v<C> ? Logged::Kind::option : Logged::Kind::number,
                static_cast<Index>(argument)};
    } else {
        return {Logged::Kind::hidden, 0};
    }
}

// A shim names the Result that its description promises, so a handler with another does not
// compile. It is void for a status. A value has no room for one, and is NaN or 0 after a failure.
template <class Result, class... Parameters, class... Cs>
auto call(Result (*handler)(Parameters...), const Routine& routine, Cs... arguments) noexcept {
    const std::array<Logged, sizeof...(Cs)> shown{logged(arguments)...};
    Call scope(routine, shown);
    try {
        const std::tuple<Parameters...> converted{scope.convert<Parameters>(arguments)...};
        if constexpr (std::is_void_v<Result>) {
            std::apply(handler, converted);
            return scope.succeed();
        } else {
            const Result result = std::apply(handler, converted);
            scope.succeed();
            return result;
        }
    } catch (...) {
        [[maybe_unused]] const magma_int_t status = scope.fail();
        if constexpr (std::is_void_v<Result>) {
            return status;
        } else if constexpr (Scalar<Result>) {
            return Result(std::numeric_limits<Real<Result>>::quiet_NaN());
        } else {
            return Result{};
        }
    }
}

}  // namespace gemmlib::api
