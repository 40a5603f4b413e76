// What LU, Cholesky and QR each supply: how to factor a panel, and how to apply it.
#pragma once

#include <memory>

#include "src/dispatch/factor_planner.hpp"
#include "src/lapack/column_block.hpp"

namespace gemmlib {

// A matrix as the algorithms see it: by columns, and with any triangle a lower one. It is not
// empty.
struct FactorShape {
    Index rows;
    Index cols;
    bool is_transposed = false;  // in storage
    bool is_triangular = false;

    [[nodiscard]] Index steps() const { return std::min(rows, cols); }
    // The rows that hold data in these columns.
    [[nodiscard]] Range rows_of(Range columns) const {
        return {is_triangular ? columns.begin : 0, rows};
    }
    [[nodiscard]] DiagonalBand stored_part() const {
        return is_triangular ? DiagonalBand::triangle(is_transposed ? Uplo::upper : Uplo::lower)
                             : DiagonalBand{};
    }
};

// What a factorization gives beside its factors. Those that it lacks are null, and an LU without
// ipiv does not pivot.
template <Scalar T, Memory kMemory = Memory::device>
struct FactorResults {
    magma_int_t* info = nullptr;
    magma_int_t* ipiv = nullptr;
    T* tau = nullptr;
};

// A method takes all its memory on construction. Only with host panels, or a plan that allows it,
// does it wait.
template <Scalar T>
class PanelMethod {
public:
    virtual ~PanelMethod() = default;

    // Comes before any work on these columns.
    virtual void prepare(ColumnBlock<T> /*a*/, Range /*cols*/) {}
    // Factors these columns, from their diagonal down. Rows are exchanged only within them.
    virtual void factor_panel(ColumnBlock<T> a, Range panel, const FactorResults<T>& results) = 0;
    // The same for all the columns that are left, if one kernel can do that.
    virtual bool try_finish(ColumnBlock<T> /*a*/, Range /*cols*/,
                            const FactorResults<T>& /*results*/) {
        return false;
    }
    // Makes a panel that was factored earlier, or on another device, the current one.
    virtual void load_panel(ColumnBlock<T> /*factored*/, Range /*panel*/,
                            const FactorResults<T>& /*results*/) {}
    // Applies the current panel to some columns further right. Only this may run on a second queue.
    virtual void apply(Queue& queue, ColumnBlock<T> factored, Range panel, ColumnBlock<T> a,
                       Range cols) = 0;
    // The most columns that can be loaded as one panel.
    [[nodiscard]] virtual Index widest_panel() const { return kAlways; }
};

template <Scalar T>
class HostPanels;

template <Scalar T>
struct PanelContext {
    Queue& queue;
    FactorShape shape;
    FactorPlan plan;
    HostPanels<T>* host;  // null if the device factors the panels
};

// A factorization to be done.
template <Scalar T>
struct Factorization {
    const char* name;
    FactorShape shape;
    std::unique_ptr<PanelMethod<T>> (*make_method)(const PanelContext<T>&);
    // A batched kernel on a batch of one, if that is faster than leaves and products. It also
    // solves for B's columns. info starts as 0.
    bool (*try_one_kernel)(Queue&, const FactorShape&, DeviceMatrix<T> a, const FactorResults<T>&,
                           DeviceMatrix<T> b);

    [[nodiscard]] FactorProblem problem(PanelSite site) const {
        return {kPrecision<T>, shape.rows, shape.cols, site, shape.is_triangular};
    }
};

template <class Method, Scalar T>
std::unique_ptr<PanelMethod<T>> make_method(const PanelContext<T>& context) {
    return std::make_unique<Method>(context);
}

}  // namespace gemmlib
