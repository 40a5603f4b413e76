// Calls a C routine with the library's own scalar types, so one template tests all precisions.
#pragma once

#include "gemmlib.h"
#include "src/api/c_types.hpp"

namespace gemmlib::test {

template <class Function>
struct Typed {
    Function function;

    template <class... Arguments>
    auto operator()(Arguments... arguments) const {
        return [&]<class Result, class... Parameters>(Result (*routine)(Parameters...)) {
            return routine(c_cast<Parameters>(arguments)...);
        }(function);
    }
};

template <class Function>
Typed(Function) -> Typed<Function>;

}  // namespace gemmlib::test
