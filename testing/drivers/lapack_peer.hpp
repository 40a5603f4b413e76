// LAPACK as the peer of a batched routine.
#pragma once

#include <cblas.h>
#include <omp.h>

#include "testing/drivers/driver.hpp"

namespace gemmlib::test {

// Calls solve(member) on all the host's cores, a member to a core. One member has all the BLAS's
// threads.
inline magma_int_t on_all_cores(Index count, const std::function<void(Index)>& solve) {
    const int threads = openblas_get_num_threads();
    if (count > 1) openblas_set_num_threads(1);
#pragma omp parallel for schedule(guided) num_threads(omp_get_num_procs()) if (count > 1)
    for (Index member = 0; member < count; ++member) solve(member);
    openblas_set_num_threads(threads);
    return 0;
}

}  // namespace gemmlib::test
