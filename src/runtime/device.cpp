#include "src/runtime/device.hpp"

#include <bit>
#include <utility>

#include "src/core/error.hpp"
#include "src/runtime/queue.hpp"

namespace gemmlib {

Device::Device(Backend& backend, int index, DeviceInfo info, const Target& target,
               KernelSet kernels)
    : backend(backend),
      index(index),
      info(std::move(info)),
      target(target),
      kernels(std::move(kernels)) {}

Device::~Device() = default;

bool Device::forget_if_reset() {
    const std::uint64_t context = backend.context();
    if (std::exchange(context_, context) == context && context != 0) return false;
    for (std::unique_ptr<Queue>& queue : std::exchange(idle_queues_, {}))
        std::ignore = queue.release();
    std::ignore = default_queue_.release();
    idle_pinned_.clear();
    idle_arenas_.clear();
    arenas_ = nullptr;
    backlog.clear(true);
    start_number_ = 0;
    return true;
}

void Device::start() {
    static std::atomic<std::uint64_t> starts = 0;
    if (is_ready_) return;
    const std::scoped_lock lock(mutex_);
    const DeviceScope scope(*this);
    forget_if_reset();
    if (start_number_ == 0 && context_ != 0) {
        backend.start_device();
        if (kernels.probe != nullptr) kernels.probe(info);
        start_number_ = ++starts;
        if (backend.wants_arenas()) make_arenas();
        // Setting multiprocessors aside waits for every running kernel, so a driver must not do it.
        if (target.panel_multiprocessors > 0)
            ignoring_errors(
                [&] { idle_queues_.push_back(std::make_unique<Queue>(*this, Role::update)); });
    }
    is_ready_ = true;
}

void Device::stop() {
    const std::scoped_lock lock(mutex_);
    is_ready_ = false;
    if (start_number_ == 0) return;
    const DeviceScope scope(*this);
    if (forget_if_reset()) return;
    start_number_ = 0;
    idle_queues_.clear();
    default_queue_.reset();
    backlog.clear(false);
    backend.stop_device();
    release_idle_pinned();
    idle_arenas_.clear();
    if (arenas_ != nullptr) backend.release(Allocation::device, std::exchange(arenas_, nullptr));
}

void Device::make_arenas() {
    constexpr std::size_t kCount = 4;
    constexpr std::size_t kBytes = 4 << 20;
    arenas_ = static_cast<std::byte*>(backend.allocate(Allocation::device, kCount * kBytes));
    for (std::size_t i = 0; arenas_ != nullptr && i < kCount; ++i)
        idle_arenas_.emplace_back(std::span(arenas_ + i * kBytes, kBytes));
}

Arena Device::take_arena() {
    const std::scoped_lock lock(mutex_);
    if (idle_arenas_.empty()) return {};
    Arena arena = std::move(idle_arenas_.back());
    idle_arenas_.pop_back();
    return arena;
}

void Device::return_arena(const Arena& arena) {
    const std::scoped_lock lock(mutex_);
    if (!arena.memory().empty()) idle_arenas_.push_back(arena);
}

std::unique_ptr<Queue> Device::take_if(Role role, const std::function<bool(const Queue&)>& suits) {
    const std::scoped_lock lock(mutex_);
    const auto idle = std::ranges::find_if(
        idle_queues_, [&](const auto& queue) { return queue->role == role && suits(*queue); });
    if (idle == idle_queues_.end()) return nullptr;
    std::unique_ptr<Queue> queue = std::move(*idle);
    idle_queues_.erase(idle);
    return queue;
}

std::unique_ptr<Queue> Device::take_queue() {
    std::unique_ptr<Queue> queue = take_if(Role::ordinary, [](const Queue&) { return true; });
    return queue ? std::move(queue) : std::make_unique<Queue>(*this);
}

std::unique_ptr<Queue> Device::take_fork(const Queue& parent, Role role) {
    const Queue::Origin origin{parent.stream(), std::this_thread::get_id()};
    std::unique_ptr<Queue> queue =
        take_if(role, [&](const Queue& idle) { return idle.origin == origin; });
    if (!queue)
        queue = take_if(role, [&](const Queue& idle) { return backend.is_idle(idle.stream()); });
    if (!queue) queue = std::make_unique<Queue>(*this, role);
    queue->origin = origin;
    return queue;
}

void Device::return_queue(std::unique_ptr<Queue> queue) {
    queue->reset();
    const std::scoped_lock lock(mutex_);
    idle_queues_.push_back(std::move(queue));
}

Queue& Device::default_queue() {
    const std::scoped_lock lock(mutex_);
    if (!default_queue_) {
        default_queue_ = std::make_unique<Queue>(*this);
        default_queue_->adopt({});
    }
    return *default_queue_;
}

void* Device::take_pinned(std::size_t bytes) {
    const std::size_t size = std::bit_ceil(bytes);
    const std::scoped_lock lock(mutex_);
    if (auto idle = idle_pinned_.extract(size)) return idle.mapped();
    void* block = backend.allocate(Allocation::pinned, size);
    if (block == nullptr) throw Error(MAGMA_ERR_HOST_ALLOC, "cannot pin ", size, " bytes");
    return block;
}

void Device::return_pinned(void* block, std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    idle_pinned_.emplace(std::bit_ceil(bytes), block);
}

void Device::release_idle_pinned() {
    for (const auto& [size, block] : std::exchange(idle_pinned_, {})) {
        backend.release(Allocation::pinned, block);
    }
}

void Device::trim_memory() {
    const std::scoped_lock lock(mutex_);
    const DeviceScope scope(*this);
    release_idle_pinned();
    backend.trim_workspace();
}

DeviceScope::DeviceScope(const Device& device)
    : device_(device), previous_(device.backend.current_device()) {
    if (previous_ != device.index) device.backend.set_device(device.index);
}

DeviceScope::~DeviceScope() {
    if (previous_ != device_.index) ignoring_errors([&] { device_.backend.set_device(previous_); });
}

}  // namespace gemmlib
