// One step of a sparse direct solver: a batch of fronts [2 4; 6 15], of which the first row and
// column are eliminated. Such solvers declare some of MAGMA's routines themselves.
#include <magma_dvbatched.h>
#include <magma_v2.h>

#include <cstdio>
#include <vector>

extern "C" void magmablas_dtrsm_vbatched_nocheck(magma_side_t, magma_uplo_t, magma_trans_t,
                                                 magma_diag_t, magma_int_t*, magma_int_t*, double,
                                                 double**, magma_int_t*, double**, magma_int_t*,
                                                 magma_int_t, magma_queue_t);

template <class T>
T* on_device(const std::vector<T>& values) {
    void* data = nullptr;
    magma_malloc(&data, values.size() * sizeof(T));
    magma_setvector(values.size(), sizeof(T), values.data(), 1, data, 1, nullptr);
    return static_cast<T*>(data);
}

int main() {
    magma_init();
    std::vector<double> front{2, 6, 4, 15};
    double* const a = on_device(front);
    // The second member is empty, and has neither memory nor a leading dimension.
    const auto at = [&](int entry) { return on_device<double*>({a + entry, nullptr}); };
    magma_int_t* const size = on_device<magma_int_t>({1, 0, 0});
    magma_int_t* const ld = on_device<magma_int_t>({2, 0, 0});
    magma_dgetrf_nopiv_expert_vbatched(size, size, at(0), ld, on_device<double>({1e-8, 1e-8}), 0,
                                       on_device<magma_int_t>({9, 9}), 2, nullptr);
    magmablas_dtrsm_vbatched_nocheck(MagmaRight, MagmaUpper, MagmaNoTrans, MagmaNonUnit, size, size,
                                     1, at(0), ld, at(1), ld, 2, nullptr);
    magmablas_dgemm_vbatched_max(MagmaNoTrans, MagmaNoTrans, size, size, size, -1, at(1), ld, at(2),
                                 ld, 1, at(3), ld, 2, 1, 1, 1, nullptr);
    magma_dgetvector(4, a, 1, front.data(), 1, nullptr);
    const bool is_right = gemmlib_last_error() == 0 && front == std::vector<double>{2, 3, 4, 3};
    magma_finalize();
    std::printf("fronts.cpp: %s\n", is_right ? "ok" : "failed");
    return is_right ? 0 : 1;
}
