// What the handlers of the eigenvalue and singular value drivers share.
#pragma once

#include "src/api/drivers.hpp"
#include "src/dispatch/spectral_planner.hpp"

namespace gemmlib::api {

// Host matrices that LAPACK will take never go to the GPU.
template <Memory kMemory, Scalar T>
Device& spectral_device_for(Index order) {
    Device& device = driver_device(kMemory);
    return device_or_cpu(device,
                         kMemory == Memory::host &&
                             is_below_spectral_crossover(device.target, kPrecision<T>, order));
}

template <Scalar T>
Device& geev_device_for(Index order) {
    Device& device = driver_device(Memory::host);
    return device_or_cpu(device, is_below_geev_crossover(device.target, kPrecision<T>, order));
}

inline bool wants_vectors(Arg<magma_vec_t> job) {
    job.require(job.value == MagmaVec || job.value == MagmaNoVec, "be MagmaVec or MagmaNoVec");
    return job.value == MagmaVec;
}

// From the first and the last of n, counted from 1.
inline Range places(Index n, Int first, Int last) {
    const Index most = std::max<Index>(n, 1);
    first.require(first.value >= 1 && first.value <= most, "be from 1 to ", most);
    const Index least = std::min<Index>(first.value, n);
    last.require(last.value >= least && last.value <= n, "be from ", least, " to ", n);
    return {first.value - 1, last.value};
}

// A host matrix of vectors. If they are not wanted it is empty, and any pointer will do.
template <Scalar T>
HostMatrix<T> vectors_if(bool is_wanted, Index rows, Index cols, Arg<T*> data, Int ld, Use use) {
    return lapack_matrix<Memory::host>(is_wanted ? rows : 0, is_wanted ? cols : 0, data, ld, use);
}

// A family's handlers, with these further arguments in the complex precisions only.
template <template <class, class...> class Handlers, Scalar T, class... Further>
using WithComplex = std::conditional_t<kIsComplex<T>, Handlers<T, Further...>, Handlers<T>>;

}  // namespace gemmlib::api
