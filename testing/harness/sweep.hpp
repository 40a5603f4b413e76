// What a tester is given: its options, matrices, a stopwatch and the table.
#pragma once

#include <functional>
#include <map>

#include "testing/generated/typed_names.hpp"
#include "testing/harness/table.hpp"
#include "testing/support/device.hpp"
#include "testing/support/generate.hpp"

namespace gemmlib::test {

using Action = std::function<void()>;

// One case. An empty `peer` is left out.
struct Trial {
    std::string variant = {};
    GemmShape size;
    double work;       // flops
    double bytes = 0;  // for a routine that memory limits
    Action reset;      // restores the inputs that a run overwrites
    Action ours;
    Action peer;
    std::function<double()> error;  // of the latest run
    bool repeatable = false;        // may run many times without a reset, to time a short call
};

class Sweep {
public:
    Sweep(const std::string& tester, Options options);

    const Options options;
    const OwnedQueue queue;

    // Names the tester's vendor library, and returns the peer to use. Throws for one that the
    // tester lacks.
    Peer begin(const char* vendor, std::initializer_list<Peer> others = {Peer::cpu});

    // Calls visit(size, A) for each size. stored_shape(size) gives A's rows and columns. A matrix
    // from a file is visited once, with the first size.
    template <Scalar T>
    void for_each_matrix(const std::function<std::array<Index, 2>(GemmShape)>& stored_shape,
                         const std::function<void(GemmShape, const Dense<T>&)>& visit) const;

    // Operand 0 is A. The others are of its partner's kind, or random beside a file.
    template <Scalar T>
    [[nodiscard]] Dense<T> companion(Index rows, Index cols, int number) const {
        const Kind kind = kind_.value_or(Kind::uniform);
        return generate<T>(number == 0 ? kind : partner_of(kind), rows, cols, options.seed + number,
                           options.condition);
    }

    [[nodiscard]] bool reads_file() const { return !kind_; }
    // Throws if --matrix names a file.
    [[nodiscard]] Kind kind() const;
    [[nodiscard]] bool selects(const std::string& label) const;
    void name_peer(const char* name) { table_.name_peer(name); }

    // Times a case, checks it, and prints its rows.
    void run(const Trial& trial);

    [[nodiscard]] int failures() const { return table_.failures(); }

private:
    std::optional<Kind> kind_;
    Table table_;
};

using Tester = std::function<void(Sweep&)>;

std::map<std::string, Tester>& testers();

// Adds testing_s<name> to testing_z<name>, which call sweep(T{}, Sweep&).
template <class Generic>
bool add_testers(const std::string& name, Generic sweep) {
    for_each_scalar([&]<class T>(T) {
        testers()[std::string("testing_") + kLetter<T> + name] = [=](Sweep& given) {
            sweep(T{}, given);
        };
    });
    return true;
}

// op(X) with the shape of x. It reads the same memory, so all transposes share one upload.
template <class T, Memory kMemory>
Operand<T, kMemory> as_operand(Matrix<T, kMemory> x, Op op) {
    if (op == Op::none) return x;
    return {Matrix<T, kMemory>{x.data, x.cols, x.rows, std::max<Index>(x.cols, 1)}, op};
}

inline std::string letters_of(Op first, Op second) {
    return {"NTC"[static_cast<int>(first)], "NTC"[static_cast<int>(second)]};
}

// The flops of `count` multiplications and as many additions.
template <Scalar T>
constexpr double multiply_adds(double count) {
    return count * (kIsComplex<T> ? 8 : 2);
}

}  // namespace gemmlib::test
