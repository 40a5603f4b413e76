#include "src/host/getrf.hpp"

#include "src/lapack/lu/lu.hpp"
#include "src/lapack/multi_gpu/cyclic_factorization.hpp"

namespace gemmlib {
namespace {

constexpr Index kTeamLeaf = 16;

template <Scalar T>
class Lu final : public Factorization<T> {
public:
    // The CPU's panel always pivots.
    Lu(const Seat& seat, Placed<T> a, magma_int_t* ipiv, Panels panels)
        : Factorization<T>(seat, "getrf", a, false, ipiv == nullptr ? Panels::native : panels),
          ipiv_(ipiv),
          pivots_(*this->urgent_, bytes_of<magma_int_t>(this->steps_)) {}

private:
    void factor_panel(Slab<T> a, Range panel) override {
        if (this->is_native()) return factor_on_device(a, panel);
        magma_int_t* const ipiv = ipiv_ + panel.begin;
        this->factor_on_host(a.block({panel.begin, a.rows()}, panel), panel.begin,
                             [&](HostMatrix<T> block) { return host::getrf(block, ipiv); });
        for (Index j = 0; j < panel.size(); ++j) ipiv[j] += static_cast<magma_int_t>(panel.begin);
        copy(*this->urgent_, column<Memory::host>(ipiv, panel.size()),
             column<Memory::device>(pivots_.as<magma_int_t>() + panel.begin, panel.size()));
    }

    void factor_on_device(Slab<T> a, Range panel) {
        Queue& queue = *this->urgent_;
        const PanelKernels<T>& kernels = queue.kernels<T>().panels;
        const Index in_registers = kernels.widest_in_registers(queue.info, a.rows() - panel.begin);
        const auto factor_leaf = [&](Range cols) {
            const LuLeaf<T> leaf{a.block({cols.begin, a.rows()}, panel), cols.moved(-panel.begin),
                                 ipiv_ != nullptr, pivots_.as<magma_int_t>(),
                                 this->failure_from(cols.begin)};
            if (in_registers > 0) return kernels.register_lu(queue, leaf);
            kernels.run(queue, {leaf, leaf.panel.rows});
        };
        recurse(panel, in_registers > 0 ? in_registers : kTeamLeaf, factor_leaf,
                [&](Range first, Range second) { apply(queue, a, first, a, second); });
    }

    void apply(Queue& queue, Slab<T> lu, Range panel, Slab<T> a, Range cols) override {
        const Range below{panel.end, a.rows()};
        const auto a12 = a.block(panel, cols);
        // U12 = inv(L11) A12, and A22 -= L21 U12
        trsm(queue, Side::left, {lu.block(panel, panel), Uplo::lower, Diag::unit}, a12);
        gemm(queue, -1, lu.block(below, panel), a12, 1, a.block(below, cols));
    }

    [[nodiscard]] DeviceMatrix<std::byte> record_of(Range steps) const override {
        return bytes_in<magma_int_t>(pivots_, steps);
    }

    void interchange(Queue& queue, Range steps, Slab<T> a, Range cols) override {
        if (ipiv_ == nullptr || steps.size() <= 0 || cols.size() == 0) return;
        queue.kernels<T>().swap_rows(queue, {pivots_for(queue), steps},
                                     a.block({0, a.rows()}, cols));
    }

    void collect() override {
        if (ipiv_ == nullptr || !this->is_native()) return;
        copy(*this->urgent_, column<Memory::device>(pivots_.as<magma_int_t>(), this->steps_),
             column<Memory::host>(ipiv_, this->steps_));
    }

    void solve(Queue& queue, DeviceMatrix<const T> lu, DeviceMatrix<T> b) override {
        solve_with_lu(queue, Op::none, lu, ipiv_ == nullptr ? nullptr : pivots_for(queue), b);
    }

    [[nodiscard]] const magma_int_t* pivots_for(const Queue& queue) const {
        return &queue.device == &this->device_ ? pivots_.as<magma_int_t>() : ipiv_;
    }

    magma_int_t* ipiv_;
    const Workspace pivots_;
};

}  // namespace

template <Scalar T>
Index getrf(const Crew& crew, Placed<T> a, magma_int_t* ipiv, Panels panels) {
    if (a.empty()) return 0;
    return factor_with<T>(
        crew, [&](const Seat& seat) { return std::make_unique<Lu<T>>(seat, a, ipiv, panels); });
}

template <Scalar T>
Index gesv(Device& device, Placed<T> a, magma_int_t* ipiv, Placed<T> b) {
    return a.empty() ? 0 : Lu<T>({device, 0}, a, ipiv, Panels::by_table).run_and_solve(b);
}

#define INSTANTIATE(T)                                                  \
    template Index getrf(const Crew&, Placed<T>, magma_int_t*, Panels); \
    template Index gesv(Device&, Placed<T>, magma_int_t*, Placed<T>);
GEMMLIB_FOR_SCALARS(INSTANTIATE)

}  // namespace gemmlib
