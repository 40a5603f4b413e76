// Calls of the system's BLAS and LAPACK, which libgemmlib_lapack.so may stand in front of.
#pragma once

#include <utility>

#include "src/core/scalar.hpp"

namespace gemmlib::host {

// While this is set, the drop-in library passes the thread's calls straight on.
inline thread_local bool is_in_system_call = false;

// T's own of the s, d, c and z routines.
template <Scalar T>
auto system_routine(auto... routines) {
    return [routine = for_type<T>(routines...)](auto... arguments) {
        struct Mark {
            bool before = std::exchange(is_in_system_call, true);
            ~Mark() { is_in_system_call = before; }
        } const mark;
        return routine(arguments...);
    };
}

}  // namespace gemmlib::host
