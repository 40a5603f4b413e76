#include "src/ops/gemm/residues.hpp"

#include <span>

namespace gemmlib::ozaki {
namespace {

// The x with test(x), which the moduli are chosen to have.
template <class Test>
std::uint32_t solution(Test test) {
    std::uint32_t x = 1;
    while (!test(x)) ++x;
    return x;
}

template <int kPartCount>
Reducer<kPartCount> reducer(std::uint32_t modulus, std::array<std::uint32_t, 2> factors) {
    Reducer<kPartCount> result{{}, modulus / 2, modulus, ~0U / modulus + 1};
    for (int part = 0; part < kPartCount; ++part) {
        std::uint32_t weight = factors[part] % modulus;
        result.start += (modulus - kBias % modulus) * weight % modulus;
        for (int byte = 0; byte < 8; ++byte, weight = weight * 256 % modulus) {
            result.weights[2 * part + byte / 4] |= weight << byte % 4 * 8;
        }
    }
    return result;
}

template <class T>
Tables<T> make_tables() {
    const std::span<const int> moduli =
        kIsComplex<T> ? std::span<const int>(kComplexModuli) : kRealModuli;
    Wide product = 1;
    for (const int modulus : moduli) product *= modulus;

    Tables<T> made{};
    for (int t = 0; const std::uint32_t modulus : moduli) {
        const Wide others = product / modulus;
        // Re = (U + V) / 2 and Im = (U - V) / (2 s), for the two planes U and V; and 1 / s = -s.
        const std::uint32_t inverse =
            solution([&](std::uint32_t x) { return others * kParts<T> * x % modulus == 1; });
        const std::uint32_t root =
            kIsComplex<T> ? solution([&](std::uint32_t x) { return (x * x + 1) % modulus == 0; })
                          : 0;
        for (int part = 0; part < kParts<T>; ++part) {
            const int plane = t * kParts<T> + part;
            const std::uint32_t of_im = part == 0 ? root : modulus - root;
            made.for_a[plane] = reducer<kParts<T>>(modulus, {inverse, inverse * of_im});
            made.for_b[plane] = reducer<kParts<T>>(modulus, {1, of_im});
            made.for_sums[plane] = {modulus, ~0U / modulus, round_up(1U << 30, modulus)};

            const std::uint32_t factor = part == 0 ? 1 : modulus - root;
            Joiner<kModuli<T>>& joiner = made.joiners[part];
            for (int word = 0; word < 4; ++word)
                joiner.weights[t][word] = static_cast<std::uint32_t>(others * factor >> 32 * word);
            joiner.shares[t] = ((factor << Joiner<kModuli<T>>::kShareBits) + modulus / 2) / modulus;
            joiner.moduli[t] = modulus;
            joiner.product = product;
        }
        ++t;
    }
    return made;
}

}  // namespace

template <class T>
const Tables<T>& tables() {
    static const Tables<T> made = make_tables<T>();
    return made;
}

template const Tables<double>& tables();
template const Tables<ComplexDouble>& tables();

}  // namespace gemmlib::ozaki
