// The fused vector operations. Each is what happens to one pair of reals of each vector; skeletons
// do all the memory access. v holds the vectors and c the coefficients, in the C routine's order.
#pragma once

#include <variant>

#include "src/ops/vectors/stored_vector.hpp"

namespace gemmlib::fused {

// kReads and kWrites have bit i for vector i. kFlops is for one real entry; a complex one takes
// about four times that.
template <int kVectorCount, int kCoefficientCount, unsigned kReadMask, unsigned kWriteMask,
          int kFlopCount, int kSumCount = 0>
struct Declares {
    static constexpr int kVectors = kVectorCount;
    static constexpr int kCoefficients = kCoefficientCount;
    static constexpr unsigned kReads = kReadMask;
    static constexpr unsigned kWrites = kWriteMask;
    static constexpr int kFlops = kFlopCount;
    static constexpr int kSums = kSumCount;

    static constexpr void update(const auto* /*c*/, auto* /*v*/) {}
    static constexpr void add(const auto* /*v*/, ComplexDouble* /*sums*/) {}
};

template <class T>
constexpr void add_dot(ComplexDouble& sum, T x, T y) {
    sum = multiply_add(conj(convert<ComplexDouble>(x)), convert<ComplexDouble>(y), sum);
}

template <class T>
constexpr void add_norm(ComplexDouble& sum, T x) {
    sum.re = (sum.re + double{x.re} * x.re) + double{x.im} * x.im;
}

// y = x
struct Copy : Declares<2, 0, 0b01, 0b10, 0> {
    static constexpr void update(const auto* /*c*/, auto* v) { v[1] = v[0]; }
};

// x = a x
struct Ax : Declares<1, 1, 0b1, 0b1, 1> {
    static constexpr void update(const auto* c, auto* v) { v[0] = c[0] * v[0]; }
};

// y = a x + b y
struct Axpby : Declares<2, 2, 0b11, 0b10, 3> {
    static constexpr void update(const auto* c, auto* v) { v[1] = c[0] * v[0] + c[1] * v[1]; }
};

// z = a x + b y + c z
struct Axpbypcz : Declares<3, 3, 0b111, 0b100, 5> {
    static constexpr void update(const auto* c, auto* v) {
        v[2] = c[0] * v[0] + c[1] * v[1] + c[2] * v[2];
    }
};

// w += a x + b y + c z
struct Axpbypczpw : Declares<4, 3, 0b1111, 0b1000, 6> {
    static constexpr void update(const auto* c, auto* v) {
        v[3] += c[0] * v[0] + c[1] * v[1] + c[2] * v[2];
    }
};

// y += a x, then x = b z + c x
struct AxpyBzpcx : Declares<3, 3, 0b111, 0b011, 5> {
    static constexpr void update(const auto* c, auto* v) {
        v[1] += c[0] * v[0];
        v[0] = c[1] * v[2] + c[2] * v[0];
    }
};

// z += a x + b y, then y -= b w
struct AxpbypzYmbw : Declares<4, 2, 0b1111, 0b0110, 6> {
    static constexpr void update(const auto* c, auto* v) {
        v[2] += c[0] * v[0] + c[1] * v[1];
        v[1] -= c[1] * v[3];
    }
};

// x = a x, then y += b x
struct AxBxpy : Declares<2, 2, 0b11, 0b11, 3> {
    static constexpr void update(const auto* c, auto* v) {
        v[0] = c[0] * v[0];
        v[1] += c[1] * v[0];
    }
};

// An update, and then the squared norm of its vector kOf.
template <class Update, int kOf>
struct ThenNorm : Update {
    static constexpr int kFlops = Update::kFlops + 2;
    static constexpr int kSums = Update::kSums + 1;

    static constexpr void add(const auto* v, ComplexDouble* sums) {
        Update::add(v, sums);
        add_norm(sums[kSums - 1], v[kOf]);
    }
};

// An update, and then u^H times its vector kOf, for one more vector u.
template <class Update, int kOf>
struct ThenDot : Update {
    static constexpr int kVectors = Update::kVectors + 1;
    static constexpr unsigned kReads = Update::kReads | 1U << Update::kVectors;
    static constexpr int kFlops = Update::kFlops + 2;
    static constexpr int kSums = 1;

    static constexpr void add(const auto* v, ComplexDouble* sums) {
        add_dot(sums[0], v[kVectors - 1], v[kOf]);
    }
};

// x^H y
struct Dot : Declares<2, 0, 0b11, 0, 2, 1> {
    static constexpr void add(const auto* v, ComplexDouble* sums) { add_dot(sums[0], v[0], v[1]); }
};

using Norm = ThenNorm<Declares<1, 0, 0b1, 0, 0>, 0>;
using DotNorms = ThenNorm<ThenNorm<Dot, 0>, 1>;
using AxpbyNorm = ThenNorm<Axpby, 1>;
using AxpbyDot = ThenDot<Axpby, 1>;
using AxpyBzpcxNorm = ThenNorm<AxpyBzpcx, 0>;
using AxBxpyNorm = ThenNorm<AxBxpy, 1>;
using AxpbypzYmbwDotNorm = ThenNorm<ThenDot<AxpbypzYmbw, 1>, 1>;

// |x|^2, |r|^2, and the mean over the sites of |r|^2 / |x|^2, where a site with x = 0 counts as 1.
// Its sums span several pairs, so the skeletons have a step of their own for it.
struct HeavyQuarkNorm : Declares<2, 0, 0b11, 0, 4, 3> {
    // A site's pairs must divide this.
    static constexpr int kSpan = 768;

    template <class R>
    static constexpr void add_site(R x_squared, R r_squared, double share, ComplexDouble* sums) {
        sums[0].re += x_squared;
        sums[1].re += r_squared;
        sums[2].re += share * (x_squared == 0 ? 1 : r_squared / x_squared);
    }
};

using Op = std::variant<Copy, Ax, Axpby, Axpbypcz, Axpbypczpw, AxpyBzpcx, AxpbypzYmbw, AxBxpy, Norm,
                        Dot, DotNorms, AxpbyNorm, AxpbyDot, AxpyBzpcxNorm, AxBxpyNorm,
                        AxpbypzYmbwDotNorm, HeavyQuarkNorm>;

// A coefficient in the working precision. A real one never mixes the two reals of a pair, unless
// kMayMix: in fixed point Inf spoils its whole block anyway, and the choice would cost time.
template <class R, bool kMayMix = false>
struct Factor {
    Complex<R> value;

    friend constexpr Complex<R> operator*(Factor a, Complex<R> x) {
        return kMayMix ? a.value * x : times(a.value, x);
    }
};

// How to read the vectors of one call.
struct Vectors {
    Index reals;
    bool is_complex;
    bool in_fp64;  // the working precision
};

struct Call {
    Op op;
    Vectors space;
    std::array<StoredVector, 5> vectors = {};
    std::array<Coefficient, 3> coefficients = {};
    int site_pairs = 0;
    int interleave = 1;      // sites whose entries alternate
    double site_share = 0;   // one over the number of sites
    double* sums = nullptr;  // on the device; complex if the vectors are
};

// The multi-vector operations take their sets in tiles of these sizes.
inline constexpr int kTileInputs = 16;
inline constexpr int kTileOutputs = 8;

// target = source + the inputs times a column of coefficients.
struct Accumulation {
    StoredVector source;
    StoredVector target;
    std::array<ComplexDouble, kTileInputs> coefficients;
    const double* device_coefficients;  // in their place, if not null

    [[nodiscard]] constexpr Coefficient coefficient(int input, bool is_complex) const {
        if (device_coefficients == nullptr) return {coefficients[input]};
        return {1, device_coefficients + (is_complex ? 2 * input : input)};
    }
};

struct MultiAxpy {
    Vectors space;
    int input_count;
    int output_count;
    std::array<StoredVector, kTileInputs> inputs;
    std::array<Accumulation, kTileOutputs> outputs;
};

// AxpyBzpcx for several x and y with one z.
struct MultiShift {
    struct Shift {
        StoredVector x;
        StoredVector y;
        std::array<Coefficient, 3> coefficients;
    };

    Vectors space;
    StoredVector z;
    int count;
    std::array<Shift, kTileInputs> shifts;
};

// sums(i, j) = x[i]^H y[j]
struct MultiDot {
    Vectors space;
    int rows;
    int cols;
    std::array<StoredVector, kTileOutputs> x;
    std::array<StoredVector, kTileOutputs> y;
    double* sums;  // on the device
    Index ld;
    ComplexDouble* partials;  // a tile of sums for each block of a reduction; null if refused
};

struct MultiOp : std::variant<MultiAxpy, MultiShift, MultiDot> {
    using variant::variant;
};

constexpr void deliver(ComplexDouble sum, double* sums, Index place, bool is_complex) {
    sums[is_complex ? 2 * place : place] = sum.re;
    if (is_complex) sums[2 * place + 1] = sum.im;
}

}  // namespace gemmlib::fused
