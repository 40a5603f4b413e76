// Gives large members to the algorithms for one matrix, several at a time if that helps to fill the
// card. Each function returns false, and does nothing, if the batched kernels are the better choice
// or if it cannot have its workspace. None waits.
#pragma once

#include <functional>

#include "src/batched/batched.hpp"
#include "src/dispatch/batch_planner.hpp"
#include "src/lapack/factor/panel_method.hpp"

namespace gemmlib::batched {

// The factors of each member. The arrays that they lack do not exist.
template <class T, class Pivot = magma_int_t>
struct Factors {
    Batch<T> a;
    Batch<Pivot> ipiv = {};
    Batch<T> tau = {};
};

template <Scalar T>
bool factor_large_members(Queue& queue, MemberWork work, const Factorization<T>& what,
                          const Factors<T>& factors, magma_int_t* info, Members members);

// Overwrites one member's B, given its factors.
template <Scalar T>
using MemberSolver = std::function<void(DeviceMatrix<const T> a, const magma_int_t* ipiv,
                                        const T* tau, DeviceMatrix<T> b)>;

// make_solver(queue) takes the memory that the solver will need on that queue.
template <Scalar T>
bool solve_large_members(Queue& queue, MemberWork work,
                         const Factors<const T, const magma_int_t>& factors, DiagonalBand stored,
                         Batch<T> b, Members members,
                         const std::function<MemberSolver<T>(Queue&)>& make_solver);

template <Scalar T>
bool suits_wavefront(const Queue& queue, MemberWork work, const Batch<T>& a,
                     const Members& members) {
    return a.is_of_one_size() && a.cols.zero_if == nullptr && members.list == nullptr &&
           factors_by_wavefront(queue.info,
                                {work, kPrecision<T>, a.rows.most, a.cols.most, members.most});
}

}  // namespace gemmlib::batched
