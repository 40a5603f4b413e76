// A caller's integers, whose width may differ from magma_int_t's.
#pragma once

#include <utility>
#include <vector>

#include "src/api/arguments.hpp"
#include "src/dropin/declined.hpp"
#include "src/dropin/intercept.hpp"

namespace gemmlib::dropin {

// One integer or an array, where the caller has it.
struct Integers {
    void* data;
    Width width;

    [[nodiscard]] magma_int_t get(Index place = 0) const {
        const std::int64_t value = integer_at(data, width, place);
        decline_if(!std::in_range<magma_int_t>(value), "an integer needs libgemmlib64_lapack.so");
        return static_cast<magma_int_t>(value);
    }

    void set(Index value, Index place = 0) const {
        if (width == Width::wide) {
            static_cast<std::int64_t*>(data)[place] = value;
        } else {
            static_cast<std::int32_t*>(data)[place] = static_cast<std::int32_t>(value);
        }
    }
};

// The API's handlers work on a copy of the pivots, which deliver() writes back.
class Pivots {
public:
    Pivots(Integers given, int position) : given_(given), position_(position) {}

    api::Arg<magma_int_t*> output(Index count) {
        copy_.resize(count);
        return {copy_.data(), position_};
    }
    api::Arg<const magma_int_t*> input(Index count) {
        for (Index i = 0; i < count; ++i) copy_.push_back(given_.get(i));
        return {copy_.data(), position_};
    }
    api::Arg<magma_int_t*> input_and_output(Index count) {
        input(count);
        return output(count);
    }

    void deliver() const {
        for (Index i = 0; const magma_int_t value : copy_) given_.set(value, i++);
    }

private:
    Integers given_;
    int position_;
    std::vector<magma_int_t> copy_;
};

}  // namespace gemmlib::dropin
