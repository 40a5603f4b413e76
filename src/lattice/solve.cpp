// Conjugate gradients on the even sites' Schur complement S = A - hop^2 H inv(A) H: directly if it
// is Hermitian, as a staggered one is, and otherwise on S^H S. The iterations are sloppy. Whenever
// their residual has fallen tenfold, the true one replaces it, and the search goes on in the same
// direction (the reliable updates of Sleijpen and van der Vorst).
#include "src/lattice/dirac.hpp"
#include "src/lattice/vectors.hpp"

namespace gemmlib::lattice {
namespace {

constexpr double kSquaredFall = 0.01;

// Of an FP64 field.
Spinors half_of(Spinors field, Parity parity) {
    field.parity = parity;
    field.sites /= 2;
    if (parity == Parity::odd)
        field.vector.data = static_cast<double*>(field.vector.data) + field.reals();
    return field;
}

class Solver {
public:
    Solver(Queue& queue, const Dirac& dirac, const Dirac& sloppy, Spinors b, Spinors x)
        : queue_(queue), dirac_(dirac), sloppy_(sloppy), b_(b), x_(x) {}

    Progress run(Progress limits) {
        if (!std::isfinite(b_norm_)) return {0, NAN};
        if (b_norm_ == 0) {
            fuse<fused::Copy>(queue_, {}, {b_, x_});
            return {};
        }
        double rr = replace_residual();
        fuse<fused::Copy>(queue_, {}, {r_, p_});
        const auto goes_on = [&] {
            return progress_.residual > limits.residual && progress_.iterations < limits.iterations;
        };
        for (double peak = rr, replaced = rr; goes_on();) {
            const double alpha = rr / multiply_direction();
            if (!std::isfinite(alpha)) break;
            double next = fuse<fused::AxpbyNorm>(queue_, {-alpha, 1}, {sp_, r_}).re;
            ++progress_.iterations;
            peak = std::max(peak, next);
            const bool may_be_done =
                progress_.residual * std::sqrt(next / replaced) <= limits.residual;
            if (next > kSquaredFall * peak && !may_be_done && goes_on()) {
                fuse<fused::AxpyBzpcx>(queue_, {alpha * b_norm_, 1, next / rr}, {p_, x_even_, r_});
            } else {
                fuse<fused::Axpby>(queue_, {alpha * b_norm_, 1}, {p_, x_even_});
                next = peak = replaced = replace_residual();
                // The old direction is made orthogonal to the new residual, as it would have been.
                const ComplexDouble overlap = fuse<fused::Dot>(queue_, {}, {r_, p_});
                fuse<fused::Axpby>(queue_, {1.0 - overlap / rr, next / rr}, {r_, p_});
            }
            rr = next;
        }
        if (goes_on()) replace_residual();
        return progress_;
    }

private:
    [[nodiscard]] bool is_hermitian() const { return dirac_.hopping != Hopping::wilson; }

    // Scaled first if its squares are out of range.
    [[nodiscard]] double norm_of_b() const {
        const double squares = fuse<fused::Norm>(queue_, {}, {b_}).re;
        if (squares > 0x1p-800 && squares < 0x1p800) return std::sqrt(squares);
        const double scale = squares < 1 ? 0x1p600 : 0x1p-600;
        double scaled = 0;
        for (const Parity parity : {Parity::even, Parity::odd})
            scaled += fuse<fused::AxpbyNorm>(queue_, {scale, 0}, {half_of(b_, parity), even_}).re;
        return std::sqrt(scaled) / scale;
    }

    void multiply(const Dirac& m, bool dagger, const Spinors& v, const Spinors& odd,
                  const Spinors& product) const {
        apply(queue_, m, {UseOfA::inverse_on_hops, dagger, {}, 1, v, odd});
        apply(queue_, m, {UseOfA::on_x, dagger, v, -m.hop * m.hop, odd, product});
    }

    // Returns p^H times that product.
    [[nodiscard]] double multiply_direction() const {
        multiply(sloppy_, false, p_, sloppy_odd_, sp_);
        if (is_hermitian()) return fuse<fused::Dot>(queue_, {}, {p_, sp_}).re;
        const double squares = fuse<fused::Norm>(queue_, {}, {sp_}).re;
        multiply(sloppy_, true, sp_, sloppy_odd_, sp_);
        return squares;
    }

    // b - M x on one parity, over the norm of b, which keeps it in any storage's range.
    [[nodiscard]] double find_residual(const Spinors& residual) const {
        const Parity parity = residual.parity;
        apply(queue_, dirac_,
              {UseOfA::on_x, false, half_of(x_, parity), dirac_.hop, half_of(x_, opposite(parity)),
               residual});
        return fuse<fused::AxpbyNorm>(queue_, {1 / b_norm_, -1 / b_norm_},
                                      {half_of(b_, parity), residual})
            .re;
    }

    // Completes x, and measures it. Returns the squared norm of the iterations' new residual.
    double replace_residual() {
        apply(queue_, dirac_,
              {UseOfA::none, false, half_of(b_, Parity::odd), -dirac_.hop, x_even_, odd_});
        apply(queue_, dirac_, {UseOfA::inverse_on_x, false, odd_, 0, {}, half_of(x_, Parity::odd)});
        progress_.residual = std::sqrt(find_residual(odd_) + find_residual(even_));
        if (!is_hermitian()) multiply(dirac_, true, even_, odd_, even_);
        fuse<fused::Copy>(queue_, {}, {even_, r_});
        return fuse<fused::Norm>(queue_, {}, {r_}).re;
    }

    Queue& queue_;
    const Dirac& dirac_;
    const Dirac& sloppy_;
    Spinors b_;
    Spinors x_;
    Spinors x_even_ = half_of(x_, Parity::even);
    WorkSpinors even_{queue_, x_even_, Storage::fp64};
    WorkSpinors odd_{queue_, half_of(x_, Parity::odd), Storage::fp64};
    WorkSpinors r_{queue_, even_, sloppy_.storage()};
    WorkSpinors p_{queue_, even_, sloppy_.storage()};
    WorkSpinors sp_{queue_, even_, sloppy_.storage()};
    WorkSpinors sloppy_odd_{queue_, odd_, sloppy_.storage()};
    double b_norm_ = norm_of_b();
    Progress progress_;
};

}  // namespace

Progress solve(Queue& queue, const Dirac& dirac, const Dirac& sloppy, Spinors b, Spinors x,
               Progress limits) {
    const Progress reached = Solver(queue, dirac, sloppy, b, x).run(limits);
    queue.synchronize();
    return reached;
}

}  // namespace gemmlib::lattice
