// The promises that hold for every routine, as tests. Describe one call as a Scenario, and
// add_contract tries it in every layout, twice, without workspace, from threads and in a graph.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "testing/generated/typed_names.hpp"
#include "testing/support/generate.hpp"
#include "testing/unit/operands.hpp"

namespace gemmlib::test {

struct Invocation {
    std::function<void(magma_queue_t)> run;
    std::function<void()> check;  // with EXPECT, after the work has finished
};

using Scenario = std::function<Invocation(Operands&)>;

// A scenario with its operands in place and a queue of its own.
struct Prepared {
    explicit Prepared(const Scenario& scenario, Layout layout = Layout::padded)
        : operands(layout), invocation(scenario(operands)) {}

    void run() const {
        invocation.run(queue);
        magma_queue_sync(queue);
    }

    void expect_right_result() const {
        ASSERT_EQ(gemmlib_last_error(), MAGMA_SUCCESS) << gemmlib_last_error_message();
        invocation.check();
        EXPECT_TRUE(operands.only_outputs_changed());
    }

    Operands operands;
    Invocation invocation;
    OwnedQueue queue;
};

// Runs a scenario once, and checks its result and what it must have left alone.
void expect_correct(const Scenario& scenario, Layout layout = Layout::padded);

void add_test(const std::string& suite, const char* name, const std::function<void()>& body);

enum class Timing { asynchronous, waits };

// BLAS returns no status, and so must give its result without.
enum class WorkspaceIs { optional, required };

struct Contract {
    std::string name;
    Scenario scenario;
    WorkspaceIs workspace;
};

// Registers the tests Contract/<name>.*.
void add_contract(const std::string& name, Timing timing, const Scenario& scenario,
                  WorkspaceIs workspace = WorkspaceIs::optional);
std::vector<Contract>& contracts();

// Adds the contract of s<name> to z<name>; make(T{}) gives each one's scenario.
template <class Make>
bool add_contracts(const std::string& name, Timing timing, Make make) {
    for_each_scalar([&]<class T>(T) { add_contract(kLetter<T> + name, timing, make(T{})); });
    return true;
}

// Collects the library's failure messages while it lives.
class CaughtErrors {
public:
    CaughtErrors();
    CaughtErrors(const CaughtErrors&) = delete;
    CaughtErrors& operator=(const CaughtErrors&) = delete;
    ~CaughtErrors();

    std::vector<std::string> messages;
};

// Expects `call` to report just this argument, and to change none of the operands.
void expect_bad_argument(int position, const std::string& name, const std::function<void()>& call,
                         const Operands& operands = Operands(Layout::exact));

using Scalars = testing::Types<float, double, ComplexFloat, ComplexDouble>;

inline constexpr std::array kOps{Op::none, Op::transpose, Op::adjoint};
inline constexpr std::array kLayouts{Layout::exact, Layout::padded, Layout::unaligned};

}  // namespace gemmlib::test
