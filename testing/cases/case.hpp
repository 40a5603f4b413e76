// One call of a BLAS or vector routine with its reference. The testers time these, and the unit
// tests hold them to the contract.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "testing/generated/typed_names.hpp"
#include "testing/support/device.hpp"
#include "testing/support/generate.hpp"
#include "testing/support/peers.hpp"
#include "testing/support/product_error.hpp"

namespace gemmlib::test {

// The options of a call. A routine ignores those that it does not have.
struct Variant {
    Side side = Side::left;
    Uplo uplo = Uplo::lower;
    Op op = Op::none;
    Op op_b = Op::none;
    Diag diag = Diag::non_unit;
    bool plain_prefix = false;  // magma_ in place of magmablas_
    bool backwards = false;     // negative increments
    // Of the vectors that a fused operation writes, and of those that it only reads.
    std::array<gemmlib_storage_t, 2> storages = {GemmlibStoreFp64, GemmlibStoreFp64};
    bool scalars_on_device = false;
};

// Where a case's operands go.
class Stage {
public:
    virtual ~Stage() = default;

    GemmShape size{};
    Variant variant;
    std::optional<double> alpha;
    std::optional<double> beta;
    Kind kind = Kind::uniform;
    double condition = 0;
    bool checks_all = true;

    template <Scalar T>
    [[nodiscard]] Dense<T> random(Index rows, Index cols) {
        return generate<T>(kind, rows, cols, seed++, condition);
    }

    // A column of `head` entries and then the rest, each of which is there `times` over.
    struct Repetition {
        Index times;
        Index head;
    };

    template <class T>
    DeviceMatrix<T> place(const Dense<T>& values, bool is_output, Repetition repetition = {1, 0}) {
        const auto placed =
            place_bytes({reinterpret_cast<const char*>(values.data), values.rows * Index{sizeof(T)},
                         values.cols, values.ld * Index{sizeof(T)}},
                        sizeof(T), is_output, repetition);
        return {reinterpret_cast<T*>(placed.data), values.rows, values.cols,
                placed.ld / Index{sizeof(T)}};
    }

    std::uint64_t seed = 1;

private:
    virtual DeviceMatrix<char> place_bytes(HostMatrix<const char> bytes, Index element_bytes,
                                           bool is_output, Repetition repetition) = 0;
};

struct Case {
    double flops;
    double bytes;  // that it must move
    std::function<void(magma_queue_t)> run;
    std::function<double()> error;  // under kThreshold if it is right
    std::function<std::function<void()>(magma_queue_t)> cublas =
        {};  // else the peer is a copy of as many bytes
};

struct Routine {
    std::function<Case(Stage&)> make;
    bool waits = false;
};

// By names such as dgemv.
using Routines = std::map<std::string, Routine>;

void add_product_routines(Routines& routines);
void add_entry_routines(Routines& routines);

inline const Routines& blas_routines() {
    static const Routines all = [] {
        Routines routines;
        add_product_routines(routines);
        add_entry_routines(routines);
        return routines;
    }();
    return all;
}

const Routines& vector_routines();

// A vector whose length is a multiple of this repeats one stretch, so it is quick to make and to
// check.
inline constexpr Index kPeriod = Index{1536} * 64;

}  // namespace gemmlib::test
