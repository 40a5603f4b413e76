// On the cpu target, the device's memory is the host's.
#pragma once

#include "src/host/blas.hpp"

namespace gemmlib::cpu {

template <class T>
HostMatrix<T> on_host(DeviceMatrix<T> a) {
    return {a.data, a.rows, a.cols, a.ld};
}

template <class T>
host::HostOperand<T> on_host(const Operand<T>& a) {
    return {on_host(a.stored), a.op};
}

template <class T>
host::HostTriangle<T> on_host(const Triangle<T>& a) {
    return {on_host(a.matrix), a.stored_uplo, a.diag};
}

}  // namespace gemmlib::cpu
