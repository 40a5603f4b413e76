// libblastrampoline accepts a library only after it has learned the suffix, the integer width and
// the way of returning values from these four. They go straight on to the caller's BLAS. With no
// plain name among them, it picks the 64-bit names, which are the ones that Julia calls.
#include "src/dropin/library/route.hpp"

using gemmlib::dropin::Routes;

namespace {

template <class Result, class... Arguments>
Result pass_on(Routes& routes, const void* caller, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(routes.from(caller).function)(arguments...);
}

}  // namespace

extern "C" {
#pragma GCC visibility push(default)

std::int64_t isamax_64_(void* n, void* x, void* incx) {
    static constinit Routes routes(__func__, "isamax_");
    return pass_on<std::int64_t>(routes, __builtin_return_address(0), n, x, incx);
}

float sdot_64_(void* n, void* x, void* incx, void* y, void* incy) {
    static constinit Routes routes(__func__, "sdot_");
    return pass_on<float>(routes, __builtin_return_address(0), n, x, incx, y, incy);
}

// Some libraries take the result's address before the five arguments.
magmaFloatComplex cdotc_64_(void* a, void* b, void* c, void* d, void* e, void* f) {
    static constinit Routes routes(__func__, "cdotc_");
    return pass_on<magmaFloatComplex>(routes, __builtin_return_address(0), a, b, c, d, e, f);
}

magmaDoubleComplex zdotc_64_(void* a, void* b, void* c, void* d, void* e, void* f) {
    static constinit Routes routes(__func__, "zdotc_");
    return pass_on<magmaDoubleComplex>(routes, __builtin_return_address(0), a, b, c, d, e, f);
}

#pragma GCC visibility pop
}
