// trsm_m, and the host drivers under their _m names.
#include "testing/drivers/factor_checks.hpp"

namespace gemmlib::test {
namespace {

constexpr int kGpusUnlessTold = 3;

template <Scalar T>
DriverCase trsm(Bench& bench) {
    const Variant v = bench.variant;
    const auto [m, n] = std::pair{bench.size.m, bench.size.n};
    const Index order = v.side == Side::left ? m : n;
    const T alpha = convert<T>(bench.alpha.value_or(-0.75));
    const Dense<T> random = generate<T>(Kind::uniform, order, order, bench.seed);
    const Shared<T> a = shared(Dense<T>(order, order, [&](Index i, Index j) {
        return i == j ? random(i, i) + T(3) : random(i, j) / static_cast<Real<T>>(order);
    }));
    const Shared<T> b = bench.right_hand_sides<T>(m, n);
    const Held<T> triangle = bench.input(Memory::host, triangle_of(*a, v.uplo));
    const Held<T> x = bench.output(Memory::host, *b);
    bench.took_gpus = true;
    return {{m, n, order},
            flops_of<T>(m, n, order) / 2,
            [=, gpus = bench.gpus, uplo = bench.uplo()](magma_queue_t) {
                return magma_Xtrsm_m<T>(gpus, v.side == Side::left ? MagmaLeft : MagmaRight, uplo,
                                        trans_of(v.op),
                                        v.diag == Diag::unit ? MagmaUnit : MagmaNonUnit, m, n,
                                        alpha, triangle.data, triangle.ld, x.data, x.ld);
            },
            [=](magma_int_t info) {
                if (info != 0) return kWrong;
                Dense<T> product = x.values();
                if (product.empty()) return 0.0;
                host::trmm(v.side, {{a->view(), v.op}, v.uplo, v.diag}, product.view());
                const Dense<T> wanted(m, n, [&](Index i, Index j) { return alpha * (*b)(i, j); });
                return relative_difference(product, wanted, order);
            }};
}

Traits& add_several(Drivers& all, const std::string& name, const Driver& driver, int version = 1) {
    Driver& several = all[name + "_m"] = {[version, make = driver.make](Bench& bench) {
                                              if (bench.gpus == 0) bench.gpus = kGpusUnlessTold;
                                              bench.version = version;
                                              return make(bench);
                                          },
                                          1, driver.traits};
    return several.traits;
}

}  // namespace

void add_several_gpus_drivers(Drivers& all) {
    for_each_scalar([&]<class T>(T) {
        const std::string start = named<T>("sy", "he");
        for (const std::string& name : {named<T>("getrf"), named<T>("potrf"), named<T>("geqrf"),
                                        start + "evd", start + "gvd"})
            add_several(all, name, all.at(name));
        for (const std::string& name :
             {start + "evdx_2stage", start + "gvdx", start + "gvdx_2stage"})
            add_several(all, name, all.at(name)).adds_only_a_range = true;
        Traits& with_range = add_several(all, start + "evdx", all.at(start + "evd"), 2);
        with_range.is_slow = with_range.adds_only_a_range = true;
        add_several(all, named<T>("trsm"), {trsm<T>});
    });
}

}  // namespace gemmlib::test
