#include "src/lapack/schur/early_deflation.hpp"

#include <optional>

#include "kernels/common/team/francis.hpp"
#include "src/host/spectral.hpp"
#include "src/host/vectorized.hpp"

namespace gemmlib {
namespace {

template <Scalar T>
GEMMLIB_VECTORIZED [[gnu::flatten]] Index find_form(HostMatrix<T> h, HostMatrix<T> v, Index first) {
    team::Solo solo;
    return team::Francis(solo, SmallMatrix<T>(h), SmallMatrix<T>(v)).run({first, h.rows});
}

template <Scalar T>
GEMMLIB_VECTORIZED [[gnu::flatten]] void restore_hessenberg(HostMatrix<T> h, HostMatrix<T> v,
                                                            Index end) {
    team::Solo solo;
    team::reduce_to_hessenberg(solo, SmallMatrix<T>(h), SmallMatrix<T>(v), {0, end});
}

// The diagonal block that ends here.
template <Scalar T>
Range block_before(HostMatrix<T> t, Index first, Index end) {
    return {end - (end - 2 >= first && starts_pair(t, end - 2) ? 2 : 1), end};
}

template <Scalar T>
Complex<Real<T>> value_of(HostMatrix<T> t, Range block) {
    const Index i = block.begin;
    if (block.size() == 1) return as_complex(t(i, i));
    return {real(t(i, i)), geometric_mean(t(i, i + 1), t(i + 1, i))};
}

template <Scalar T>
std::vector<ShiftPair<Real<T>>> shifts_from(HostMatrix<T> t, Range rows) {
    std::vector<ShiftPair<Real<T>>> shifts;
    std::optional<Complex<Real<T>>> single;
    while (rows.size() > 0) {
        const Range block = block_before(t, rows.begin, rows.end);
        const auto value = value_of(t, block);
        if (block.size() == 2) {
            shifts.push_back({value, conj(value)});
        } else if (single) {
            shifts.push_back({*single, value});
            single.reset();
        } else {
            single = value;
        }
        rows.end = block.begin;
    }
    return shifts;
}

}  // namespace

template <Scalar T>
Deflation<T> deflate_early(HostMatrix<T> h, bool is_coupled, HostMatrix<T> v) {
    using R = Real<T>;
    const Index order = h.rows;
    for (Index j = 0; j < order; ++j) {
        for (Index i = 0; i < order; ++i) v(i, j) = i == j ? 1 : 0;
    }
    const Index first = is_coupled ? 1 : 0;
    const T coupling = is_coupled ? std::exchange(h(1, 0), T(0)) : T(0);
    const Index converged = std::max(find_form(h, v, first), first);
    // In the window's Schur form, the one entry that coupled it has become this column.
    const auto spike = [&](Index i) { return coupling * conj(v(first, i)); };
    const auto is_free = [&](Range block) {
        const R size = abs1(value_of(h, block));
        return std::max(abs1(spike(block.begin)), abs1(spike(block.end - 1))) <=
               std::max(kNegligible<R>,
                        std::numeric_limits<R>::epsilon() * (size == 0 ? abs1(coupling) : size));
    };

    // The converged values are mostly the last ones. So each candidate moves down past those that
    // have failed, and the search ends when they are many.
    Range failed{order, order};
    while (failed.begin > converged && failed.size() <= order / 6) {
        const Range candidate = block_before(h, converged, failed.begin);
        if (failed.size() > 0 && !host::move_block_down(h, v, candidate.begin, failed.end)) break;
        failed.begin = candidate.begin;
        if (const Range last = block_before(h, failed.begin, failed.end); is_free(last))
            failed.end = last.begin;
    }

    Deflation<T> result{order - failed.end, shifts_from(h, {converged, failed.end})};
    if (result.found > 0 && is_coupled) {
        for (Index i = first; i < failed.end; ++i) h(i, 0) = spike(i);
        restore_hessenberg(h, v, failed.end);
    }
    return result;
}

#define INSTANTIATE(T) template Deflation<T> deflate_early(HostMatrix<T>, bool, HostMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
