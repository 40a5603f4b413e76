// The CPU balances the matrix and runs the QR iteration. The device reduces it, and finds the
// eigenvectors from the Schur form.
#include "src/core/log.hpp"
#include "src/dispatch/spectral_planner.hpp"
#include "src/host/blas.hpp"
#include "src/host/threads.hpp"
#include "src/lapack/spectral/general.hpp"
#include "src/lapack/spectral/steps.hpp"

namespace gemmlib {
namespace {

constexpr Index kSolvedRows = 64;  // by a thread for each vector, between products

template <Scalar T>
void copy_on_host(HostMatrix<T> source, HostMatrix<T> target) {
    for (Index j = 0; j < source.cols; ++j) std::copy_n(&source(0, j), source.rows, &target(0, j));
}

// Returns the power of two by which it divides A, if that is too large or too small for the QR
// iteration. It goes no further than it must, since balancing may yet need the least entries.
template <Scalar T>
int bring_into_range(HostMatrix<T> a) {
    using Limits = std::numeric_limits<Real<T>>;
    constexpr int kBound = Limits::max_exponent / 2 - Limits::digits;
    Largest largest;
    for (Index j = 0; j < a.cols; ++j) {
        for (Index i = 0; i < a.rows; ++i) {
            largest.merge({std::abs(real(a(i, j)))});
            largest.merge({std::abs(imag(a(i, j)))});
        }
    }
    if (!std::isfinite(largest.size)) throw Unsolvable();
    const int size = largest.size == 0 ? 0 : std::ilogb(largest.size);
    const int exponent = size - std::clamp(size, -kBound, +kBound);
    const Real<T> factor = std::ldexp(Real<T>(1), -exponent);
    for (Index j = 0; exponent != 0 && j < a.cols; ++j) {
        for (Index i = 0; i < a.rows; ++i) a(i, j) = a(i, j) * factor;
    }
    return exponent;
}

// To a norm of 1, with the largest entry real.
template <Scalar T>
void normalize_as_lapack_does(Eigenvector<T> x) {
    Squares squares;
    Best largest;
    for (Index i = 0; i < x.columns.rows; ++i) {
        squares.add(x.get(i).re);
        squares.add(x.get(i).im);
        largest.merge({modulus(x.get(i)), i});
    }
    const bool is_complex = kIsComplex<T> || x.is_pair;
    const auto norm = static_cast<Real<T>>(squares.root());
    const Index k = std::min(largest.index, x.columns.rows - 1);
    const Complex<Real<T>> phase = is_complex ? conj(x.get(k)) / modulus(x.get(k)) : 1;
    for (Index i = 0; i < x.columns.rows; ++i) x.set(i, x.get(i) / norm * phase);
    x.set(k, x.get(k).re);
}

template <Scalar T>
class SchurProblem {
public:
    // A is overwritten.
    SchurProblem(Queue& queue, HostMatrix<T> a)
        : queue_(queue), t_(a), balance_(a), reflectors_(uploaded(queue, a)) {
        host::WorkMatrix<T> unused(kHessenbergBlock, a.cols);
        reduce_to_hessenberg(queue, reflectors_->view(), balance_.active, tau_.data(),
                             unused.view());
        store<T>(queue, reflectors_->view(), t_);
        for (Index j = 0; j + 2 < a.cols; ++j) std::fill_n(&t_(j + 2, j), a.rows - j - 2, T(0));
    }

    Index iterate(host::Eigenvalues<T> values, bool wants_vectors) {
        const TraceScope stage("qr iteration");
        host::WorkMatrix<T> z(t_.rows, wants_vectors ? t_.cols : 0);
        const Index info = host::hseqr(t_, balance_.active, values, z.view());
        if (wants_vectors) z_ = uploaded(queue_, z.view());
        return info;
    }

    // Q Z X, where X has the Schur form's vectors.
    [[nodiscard]] OwnedMatrix<T> vectors(Side side) const {
        OwnedMatrix<T> x = side == Side::right ? right_vectors(*uploaded(queue_, t_), side)
                                               : reversed(*right_vectors(*turned_form(), side));
        OwnedMatrix<T> v = owned_matrix<T>(queue_, t_.rows, t_.cols);
        gemm(queue_, 1, z_->view(), x->view(), 0, v->view());
        const auto [first, end] = balance_.active;
        const OwnedMatrix<T> tau =
            uploaded(queue_, column<Memory::host>(tau_.data(), std::ssize(tau_)));
        apply_q<T>(queue_, queue_.device,
                   {reflectors_->view().block({first + 1, end}, {first, end - 1})}, tau->view(),
                   v->view().row_block({first + 1, end}));
        return v;
    }

    void deliver(Side side, DeviceMatrix<T> vectors, HostMatrix<T> target) const {
        store<T>(queue_, vectors, target);
        const TraceScope stage("normalization");
#pragma omp parallel for if (host::in_parallel_if(target.cols >= 512)) \
    num_threads(host::blas_threads())
        for (Index j = 0; j < target.cols; ++j) {
            if (starts_pair(t_, j - 1)) continue;
            const bool is_pair = starts_pair(t_, j);
            balance_.undo(side, target.col_block({j, j + (is_pair ? 2 : 1)}));
            normalize_as_lapack_does<T>({strided(target), j, is_pair});
        }
    }

private:
    // With its rows and its columns in the opposite order.
    [[nodiscard]] OwnedMatrix<T> reversed(const DeviceWorkMatrix<T>& a) const {
        OwnedMatrix<T> result = owned_matrix<T>(queue_, t_.rows, t_.cols);
        apply(queue_, Combine<T>{strided(result->view()),
                                 {strided(a.view()).rows_reversed().cols_reversed()}});
        return result;
    }

    // The adjoint, reversed, is a Schur form too. Its right vectors are the left ones, reversed.
    [[nodiscard]] OwnedMatrix<T> turned_form() const {
        const OwnedMatrix<T> adjoint = adjoint_of(queue_, uploaded(queue_, t_)->view());
        return reversed(*adjoint);
    }

    // Back substitution for all the vectors at once.
    [[nodiscard]] OwnedMatrix<T> right_vectors(const DeviceWorkMatrix<T>& form, Side side) const {
        const TraceScope stage("vectors: substitution", queue_);
        const Index n = t_.rows;
        const DeviceMatrix<T> t = form.view();
        OwnedMatrix<T> result = owned_matrix<T>(queue_, n, n);
        const DeviceMatrix<T> x = result->view();
        scale(queue_, 0, strided(x));
        for (Range solved{n, n}; solved.begin > 0;) {
            Range rows{
                solved.begin - std::min(solved.begin, settings().block_size.value_or(kSolvedRows)),
                solved.begin};
            if (starts_pair(t_, side == Side::right ? rows.begin - 1 : n - 1 - rows.begin))
                --rows.begin;
            gemm(queue_, -1, t.block(rows, solved), x.block(solved, solved), 0,
                 x.block(rows, solved));
            apply_spectral<T>(queue_, SolveShiftedRows<T>{{}, strided(t), strided(x), rows});
            solved.begin = rows.begin;
        }
        return result;
    }

    Queue& queue_;
    HostMatrix<T> t_;
    host::Balance<T> balance_;
    std::vector<T> tau_ = std::vector<T>(balance_.active.size() - 1);
    OwnedMatrix<T> reflectors_;
    OwnedMatrix<T> z_;
};

template <Scalar T>
Index solve_with_lapack(HostMatrix<T> a, host::Eigenvalues<T> values, HostMatrix<T> left,
                        HostMatrix<T> right) {
    log_kernel("lapack_geev");
    host::WorkMatrix<T> spacious_left(left.rows, left.cols);
    host::WorkMatrix<T> spacious_right(right.rows, right.cols);
    const Index info = host::geev(a, values, spacious_left.view(), spacious_right.view());
    copy_on_host(spacious_left.view(), left);
    copy_on_host(spacious_right.view(), right);
    return info;
}

template <Scalar T>
Index solve(Device& device, HostMatrix<T> a, host::Eigenvalues<T> values, HostMatrix<T> left,
            HostMatrix<T> right) {
    if (is_below_geev_crossover(device.target, kPrecision<T>, a.rows))
        return solve_with_lapack(a, values, left, right);
    const BorrowedQueue queue(device);
    SchurProblem<T> problem(*queue, a);
    if (const Index info = problem.iterate(values, !left.empty() || !right.empty())) return info;
    const OwnedMatrix<T> of_left = left.empty() ? nullptr : problem.vectors(Side::left);
    const OwnedMatrix<T> of_right = right.empty() ? nullptr : problem.vectors(Side::right);
    if (of_left) problem.deliver(Side::left, of_left->view(), left);
    if (of_right) problem.deliver(Side::right, of_right->view(), right);
    return 0;
}

}  // namespace

template <Scalar T>
Index geev(Device& device, HostMatrix<T> a, host::Eigenvalues<T> values, HostMatrix<T> left,
           HostMatrix<T> right) {
    if (a.empty()) return 0;
    const Index n = a.rows;
    host::WorkMatrix<T> work(n, n);
    copy_on_host(a, work.view());
    std::vector<T> found(n);
    std::vector<Real<T>> imaginary_parts(n);
    int exponent = 0;
    const Index info = solved_or_nan(found.data(), n, [&] {
        exponent = bring_into_range(work.view());
        return solve<T>(device, work.view(), {found.data(), imaginary_parts.data()}, left, right);
    });
    const Real<T> factor = std::ldexp(Real<T>(1), exponent);
    for (Index j = 0; j < n; ++j) {
        values.values[j] = found[j] * factor;
        if (!kIsComplex<T>) values.imaginary_parts[j] = imaginary_parts[j] * factor;
    }
    return info;
}

#define INSTANTIATE(T) \
    template Index geev(Device&, HostMatrix<T>, host::Eigenvalues<T>, HostMatrix<T>, HostMatrix<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
