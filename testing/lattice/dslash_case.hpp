// An operator on random spinors, to be run, timed and checked.
#pragma once

#include "testing/lattice/fields.hpp"

namespace gemmlib::test::lattice {

class DslashCase {
public:
    struct Choices {
        bool dagger = false;
        bool xpay = false;
    };

    DslashCase(const std::shared_ptr<Background>& background, Form form, gemmlib_parity_t target);

    void run(Choices choices, magma_queue_t queue) const;
    // Of the latest run, in units of the storage's roundoff; on every site or on a sample.
    [[nodiscard]] double error(Choices choices, bool checks_all) const;

    [[nodiscard]] std::size_t sites() const;
    // By the usual counts, with each link, clover block and spinor once.
    [[nodiscard]] double flops(Choices choices) const;
    [[nodiscard]] double bytes(Choices choices) const;

private:
    std::shared_ptr<Background> background_;
    Form form_;
    gemmlib_parity_t parity_;
    Operator operator_;
    Values values_;  // of x and of the source
    Spinor x_;
    Spinor source_;
    Spinor target_;
};

}  // namespace gemmlib::test::lattice
