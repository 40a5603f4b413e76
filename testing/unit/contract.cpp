#include "testing/unit/contract.hpp"

#include <latch>
#include <thread>

#include "testing/support/graph.hpp"

namespace gemmlib::test {
namespace {

void any_layout(const Scenario& scenario) {
    for (const Layout layout : kLayouts) expect_correct(scenario, layout);
}

void same_bits_every_run(const Scenario& scenario) {
    const Prepared call(scenario);
    call.run();
    const auto first = call.operands.snapshot();
    for (int repeat = 0; repeat < 3; ++repeat) {
        call.operands.restore();
        call.run();
        EXPECT_TRUE(call.operands.snapshot() == first);
    }
}

// Each limit refuses a later allocation than the one before.
void refused_workspace(const Scenario& scenario, WorkspaceIs workspace) {
    const Prepared call(scenario);
    for (const std::size_t limit :
         {std::size_t{0}, std::size_t{1} << 10, std::size_t{1} << 18, SIZE_MAX}) {
        const CaughtErrors errors;
        call.operands.restore();
        const std::size_t previous = gemmlib_set_workspace_limit(limit);
        call.run();
        gemmlib_set_workspace_limit(previous);
        if (errors.messages.empty() || limit == SIZE_MAX || workspace == WorkspaceIs::optional) {
            call.expect_right_result();
        } else {
            EXPECT_EQ(gemmlib_last_error(), MAGMA_ERR_DEVICE_ALLOC);
            EXPECT_TRUE(call.operands.nothing_changed());
        }
    }
}

void from_many_threads(const Scenario& scenario) {
    constexpr int kThreads = 4;
    std::latch ready(kThreads);
    std::array<std::jthread, kThreads> threads;
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            const Prepared call(scenario);
            ready.arrive_and_wait();
            call.run();
            call.expect_right_result();
        });
    }
}

void replayed_from_a_graph(const Scenario& scenario) {
    if (!on_gpu()) GTEST_SKIP() << "needs a GPU";
    const Prepared call(scenario);
    const auto replay = capture(call.queue, [&] { call.invocation.run(call.queue); });
    EXPECT_TRUE(call.operands.nothing_changed());
    for (int repeat = 0; repeat < 2; ++repeat) {
        replay();
        magma_queue_sync(call.queue);
        call.expect_right_result();
        // An ordinary call in between must not take the graph's workspace.
        call.run();
        call.operands.restore();
    }
}

class Aspect : public testing::Test {
public:
    explicit Aspect(std::function<void()> body) : body_(std::move(body)) {}

private:
    void TestBody() override { body_(); }

    std::function<void()> body_;
};

}  // namespace

void expect_correct(const Scenario& scenario, Layout layout) {
    SCOPED_TRACE(testing::Message() << "layout " << static_cast<int>(layout));
    const Prepared call(scenario, layout);
    call.run();
    call.expect_right_result();
}

void add_test(const std::string& suite, const char* name, const std::function<void()>& body) {
    testing::RegisterTest(suite.c_str(), name, nullptr, nullptr, __FILE__, __LINE__,
                          [=] { return new Aspect(body); });
}

std::vector<Contract>& contracts() {
    static std::vector<Contract> all;
    return all;
}

void add_contract(const std::string& name, Timing timing, const Scenario& scenario,
                  WorkspaceIs workspace) {
    contracts().push_back({name, scenario, workspace});
    const auto add = [&](const char* aspect, void (*test)(const Scenario&)) {
        add_test("Contract/" + name, aspect, [=] { test(scenario); });
    };
    add("AnyLayout", any_layout);
    add("SameBitsEveryRun", same_bits_every_run);
    add_test("Contract/" + name, "RefusedWorkspace",
             [=] { refused_workspace(scenario, workspace); });
    add("FromManyThreads", from_many_threads);
    if (timing == Timing::asynchronous) add("ReplayedFromAGraph", replayed_from_a_graph);
}

CaughtErrors::CaughtErrors() {
    gemmlib_set_error_handler(
        [](magma_int_t, const char* message, void* self) {
            static_cast<CaughtErrors*>(self)->messages.emplace_back(message);
        },
        this);
}

CaughtErrors::~CaughtErrors() {
    gemmlib_set_error_handler(nullptr, nullptr);
    gemmlib_last_error();
}

void expect_bad_argument(int position, const std::string& name, const std::function<void()>& call,
                         const Operands& operands) {
    const CaughtErrors errors;
    call();
    EXPECT_EQ(gemmlib_last_error(), -position) << name;
    ASSERT_EQ(errors.messages.size(), 1U) << name;
    const std::string expected = "argument " + std::to_string(position) + " (" + name + ") is ";
    EXPECT_NE(errors.messages[0].find(expected), std::string::npos) << errors.messages[0];
    EXPECT_TRUE(operands.nothing_changed()) << name;
}

}  // namespace gemmlib::test
