// Compresses links into the forms of links.hpp.
#include "src/host/threads.hpp"
#include "src/lattice/fields.hpp"
#include "src/lattice/host_copy.hpp"

namespace gemmlib::lattice {
namespace {

constexpr int kLinkEntries = 9;

// How far from unitary a link may be: some roundings of its storage, or of FP32 links.
constexpr std::array kTolerances{1e-12, 1e-5, 1e-4};

// x^H y
ComplexDouble dot(const Colours<double>& x, const Colours<double>& y) {
    return conj(x[0]) * y[0] + conj(x[1]) * y[1] + conj(x[2]) * y[2];
}

ComplexDouble determinant(const Link<double>& u) {
    return dot(third_row(u[0], u[1]), u[2]);
}

bool is_compressible(const Link<double>& u, const Records& form) {
    Largest distance;
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j <= i; ++j) distance.merge({abs1(dot(u[i], u[j]) - (i == j ? 1.0 : 0.0))});
    }
    if (form.numbers % 2 == 0) distance.merge({abs1(determinant(u) - 1.0)});
    return distance.size <= kTolerances[static_cast<int>(form.storage)];
}

// Each rotation is found from what the ones before it leave, as in a QR factorization. So one that
// is ill-determined costs no accuracy.
Rotations<double> rotations_of(const Link<double>& u) {
    const double second = modulus(u[1][2]);
    const double length = std::hypot(modulus(u[0][2]), second);
    constexpr double kNegligible = 0x1p-60;
    const ComplexDouble phase = second < kNegligible ? 1 : u[1][2] / second;
    Rotations<double> found{
        .right = {1, 0}, .middle = {conj(u[2][2]), phase * length}, .left = {1, 0}};
    if (length >= kNegligible) found.left = {second / length, u[0][2] * conj(phase) / length};
    const Colours<double> rest =
        transported<true>(found, Colours<double>{u[0][0], u[1][0], u[2][0]});
    found.right = {rest[0], -conj(rest[1])};
    return found;
}

// Undoes on_sphere, but for the sign of the first part.
template <int kFirst, class Cosine>
double* project(const Rotation<kFirst, Cosine>& rotation, double* projected) {
    const double divisor = 1 + std::abs(real(rotation.c));
    if constexpr (kIsComplex<Cosine>) *projected++ = rotation.c.im / divisor;
    *projected++ = rotation.s.re / divisor;
    *projected++ = rotation.s.im / divisor;
    return projected;
}

template <class Number>
std::array<Number, 18> encode_link(Link<double> u, int numbers) {
    std::array<double, 18> x{};
    if (numbers % 2 == 1) {
        const ComplexDouble det = determinant(u);
        const double angle = std::atan2(det.im, det.re) / 3;
        x[numbers - 1] = std::tan(angle / 2);
        for (Colours<double>& row : u)
            row = scaled(ComplexDouble(std::cos(angle), -std::sin(angle)), row);
    }
    std::array<bool, 2> poles{};
    if (numbers >= 12) {
        std::memcpy(x.data(), u.data(), numbers / 2 * sizeof(ComplexDouble));
    } else {
        const auto [right, middle, left] = rotations_of(u);
        project(left, project(middle, project(right, x.data())));
        poles = {right.c.re < 0, middle.c.re < 0};
    }
    std::array<Number, 18> stored;
    std::ranges::transform(x, stored.begin(), stored_as<Number>);
    for (int i = 0; numbers < 12 && i < 2; ++i) {
        using Bits = NumberBits<Number>;
        Number& number = stored[Rotations<double>::kSignNumbers[i]];
        number =
            std::bit_cast<Number>(Bits(std::bit_cast<Bits>(number) / 2 * 2 + (poles[i] ? 1 : 0)));
    }
    return stored;
}

// The record of a site's link, as in Stencil::link_record.
Index record_of(const Geometry& geometry, int number, int mu) {
    return number + Index{number < geometry.half_volume ? mu : 3 + mu} * geometry.half_volume;
}

}  // namespace

void load(Queue& queue, gemmlib_gauge& gauge, HostField<const ComplexDouble> given) {
    const Geometry& geometry = gauge.geometry;
    const int sites = geometry.sites_of(Parity::both);
    HostCopy staged(gauge.links);
    Records& form = staged.records;
    const bool is_whole = form.numbers == 18;
    form.unit = is_whole ? unit_for(form.storage, {&given.data->re, std::size_t(form.count) * 18})
                         : gauge.scale;

    Index first_bad = form.count;
#pragma omp parallel for reduction(min : first_bad) if (host::in_parallel_if(sites >= 4096))
    for (int number = 0; number < sites; ++number) {
        for (int mu = 0; mu < 4; ++mu) {
            const ComplexDouble* entries =
                given.of_site(geometry, number, 4 * kLinkEntries) + mu * kLinkEntries;
            Link<double> u;
            for (int i = 0; i < kLinkEntries; ++i) u[i / 3][i % 3] = entries[i] / form.unit;
            if (!is_whole && !is_compressible(u, form))
                first_bad = std::min(first_bad, (entries - given.data) / kLinkEntries);
            with_storage(form.storage, [&](auto storage) {
                staged.write(record_of(geometry, number, mu),
                             encode_link<Stored<decltype(storage)::value>>(u, form.numbers).data());
            });
        }
    }
    if (first_bad < form.count)
        throw Error(MAGMA_ERR_ILLEGAL_VALUE, "link ", first_bad % 4, " of site ", first_bad / 4,
                    " is not ", gauge.scale, " times a unitary matrix",
                    form.numbers % 2 == 0 ? " of determinant 1" : "", ", so ", form.numbers,
                    " numbers cannot hold it");
    gauge.links = staged.upload(queue);
    gauge.is_loaded = true;
}

void read(Queue& queue, const gemmlib_gauge& gauge, HostField<ComplexDouble> wanted) {
    const Geometry& geometry = gauge.geometry;
    const int sites = geometry.sites_of(Parity::both);
    const HostCopy staged(gauge.links);
    staged.download(queue);
#pragma omp parallel for if (host::in_parallel_if(sites >= 4096))
    for (int number = 0; number < sites; ++number) {
        ComplexDouble* entry = wanted.of_site(geometry, number, 4 * kLinkEntries);
        for (int mu = 0; mu < 4; ++mu) {
            for (const Colours<double>& row :
                 HostReader::link(staged.records, record_of(geometry, number, mu)))
                entry = std::ranges::copy(scaled(gauge.links.unit, row), entry).out;
        }
    }
}

}  // namespace gemmlib::lattice
