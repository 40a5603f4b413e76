// One line of a transposition. Each entry misses the cache, and more threads can wait for more of
// them.
#include <cstring>

#include "src/dropin/declined.hpp"
#include "src/dropin/intercept.hpp"
#include "src/host/blas.hpp"
#include "src/host/threads.hpp"

namespace gemmlib::dropin {
namespace {

constexpr Index kEntriesForEachThread = 256;

template <Index kBytes>
void copy_line(const LineCopy& line, [[maybe_unused]] int threads) {
#pragma omp parallel for num_threads(threads) schedule(static)
    for (Index i = 0; i < line.count; ++i)
        std::memcpy(line.target + i * line.target_step * kBytes,
                    line.source + i * line.source_step * kBytes, kBytes);
}

}  // namespace
}  // namespace gemmlib::dropin

bool gemmlib_private_copy(const gemmlib::dropin::LineCopy& line) noexcept {
    using namespace gemmlib;
    using namespace gemmlib::dropin;
    const auto threads =
        static_cast<int>(std::min<Index>(host::blas_threads(), line.count / kEntriesForEachThread));
    if (!host::in_parallel_if(threads > 1 && !was_last_call_left)) return false;
    (line.entry_bytes == 4   ? copy_line<4>
     : line.entry_bytes == 8 ? copy_line<8>
                             : copy_line<16>)(line, threads);
    return true;
}
