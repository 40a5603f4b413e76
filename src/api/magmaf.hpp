// What the magmaf_ wrappers need.
#pragma once

#include "gemmlib.h"
#include "src/api/options.hpp"

namespace gemmlib::api {

// An unknown letter gives 0, which the routine then refuses by its name and position.
template <class Option>
Option from_letter(const char* letter) noexcept {
    try {
        return option_of<Option>({*letter, 1});
    } catch (const BadArgument&) {
        return {};
    }
}

}  // namespace gemmlib::api
