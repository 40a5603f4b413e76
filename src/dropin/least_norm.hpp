// Least squares of any rank. The least workspace depends on the system's block sizes, so only what
// it asks for will do.
#pragma once

#include "src/dropin/svd.hpp"
#include "src/lapack/rank/rank.hpp"
#include "src/runtime/work_copy.hpp"

namespace gemmlib::dropin {

// A caller's problem on the device. Nothing of the caller's changes before deliver().
template <Scalar T>
class LeastNormCall {
public:
    using R = Real<T>;

    LeastNormCall(Int m, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<T*> b, Int ldb)
        : given_(api::lapack_matrix<Memory::host>(m.value, n.value, a, lda)),
          solved_(
              api::lapack_matrix<Memory::host>(std::max(m.value, n.value), nrhs.value, b, ldb)) {
        decline_if(nrhs.value == 0, "there is no right-hand side");
        load<T>(*queue_, given_, a_.view());
        load<T>(*queue_, solved_.row_block({0, given_.rows}),
                x_.view().row_block({0, given_.rows}));
    }

    void by_svd(R rcond, R* values, bool gives_vectors) {
        MirroredArray<R> found(*queue_, steps_);
        LeastNormBatch<T> p = problem(rcond, gives_vectors);
        p.values = batch_of_one(column<Memory::device>(found.on_device(), steps_));
        gemmlib::gelsd(*queue_, p);
        found.download();
        if (const Index count = rank(); count > 0)
            require_clear_rank(found.on_host[count - 1], found.on_host[0]);
        if (gives_vectors) store<T>(*queue_, factor(), given_.row_block({0, steps_}));
        std::ranges::copy(found.on_host, values);
    }

    void by_pivoted_qr(R rcond, Integers jpvt) {
        for (Index j = 0; j < given_.cols; ++j) decline_if(jpvt.get(j) != 0, "a column is fixed");
        MirroredArray<magma_int_t> pivots(*queue_, given_.cols);
        LeastNormBatch<T> p = problem(rcond, true);
        p.jpvt = batch_of_one(column<Memory::device>(pivots.on_device(), given_.cols));
        gemmlib::gelsy(*queue_, p);
        pivots.download();
        const Range kept{0, rank()};
        const DeviceMatrix<T> triangle = factor().block(kept, kept);
        if (kept.size() > 0) {
            const HostMirror<T> diagonal(*queue_, {triangle.data, 1, kept.size(), triangle.ld + 1});
            require_clear_rank(modulus(diagonal.view()(0, kept.end - 1)),
                               modulus(diagonal.view()(0, 0)));
            store<T>(*queue_, triangle, given_.block(kept, kept));
        }
        for (Index j = 0; j < given_.cols; ++j) jpvt.set(pivots.on_host[j], j);
    }

    void deliver(Integers found_rank) {
        store<T>(*queue_, x_.view(), solved_);
        found_rank.set(rank());
    }

private:
    [[nodiscard]] DeviceMatrix<T> factor() const { return a_.view().row_block({0, steps_}); }

    [[nodiscard]] LeastNormBatch<T> problem(R rcond, bool gives_factor) const {
        return {.a = batch_of_one(a_.view().as_const()),
                .b = batch_of_one(x_.view()),
                .rcond = rcond,
                .rank = &verdict_.from_device()(0, 0),
                .info = &verdict_.from_device()(1, 0),
                .count = 1,
                .factor = gives_factor ? batch_of_one(factor()) : Batch<T>{}};
    }

    // Once the queue has finished.
    [[nodiscard]] Index rank() const {
        decline_if(verdict_.view()(1, 0) != 0, "the matrix is not finite, or did not converge");
        return verdict_.view()(0, 0);
    }

    // Such a value may be an exact zero to LAPACK, and dividing by it would swamp the solution.
    void require_clear_rank(R least, R largest) const {
        decline_if(
            least <= std::sqrt(R(solved_.rows)) * std::numeric_limits<R>::epsilon() * largest,
            "rcond keeps a singular value that may be rounding error");
    }

    HostMatrix<T> given_;
    HostMatrix<T> solved_;
    Index steps_ = std::min(given_.rows, given_.cols);
    PinnedWorkMatrix<magma_int_t> verdict_{api::current_device(), 2, 1};
    BorrowedQueue queue_{api::current_device()};
    DeviceWorkMatrix<T> a_{*queue_, given_.rows, given_.cols};
    DeviceWorkMatrix<T> x_{*queue_, solved_.rows, solved_.cols};
};

template <Scalar T, class... RealWork>
struct LeastNormHandlers {
    using R = Real<T>;

    static void gelsd(Int m, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<T*> b, Int ldb, R* s, R rcond,
                      Integers rank, T* /*work*/, Int lwork, RealWork... /*rwork*/, void* /*iwork*/,
                      magma_int_t& /*info*/) {
        require_length(lwork, kPlenty);
        LeastNormCall<T> call(m, n, nrhs, a, lda, b, ldb);
        call.by_svd(rcond, s, false);
        call.deliver(rank);
    }

    static void gelss(Int m, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<T*> b, Int ldb, R* s, R rcond,
                      Integers rank, T* /*work*/, Int lwork, RealWork... /*rwork*/,
                      magma_int_t& /*info*/) {
        require_length(lwork, kPlenty);
        decline_if(rcond == 0 || rcond >= 1, "gelsd would read this rcond differently");
        LeastNormCall<T> call(m, n, nrhs, a, lda, b, ldb);
        call.by_svd(rcond < 0 ? std::numeric_limits<R>::epsilon() : rcond, s, true);
        call.deliver(rank);
    }

    static void gelsy(Int m, Int n, Int nrhs, Arg<T*> a, Int lda, Arg<T*> b, Int ldb, Integers jpvt,
                      R rcond, Integers rank, T* /*work*/, Int lwork, RealWork... /*rwork*/,
                      magma_int_t& /*info*/) {
        require_length(lwork, kPlenty);
        LeastNormCall<T> call(m, n, nrhs, a, lda, b, ldb);
        call.by_pivoted_qr(rcond, jpvt);
        call.deliver(rank);
    }
};

template <Scalar T>
using LeastNorm = api::WithComplex<LeastNormHandlers, T, void*>;

}  // namespace gemmlib::dropin
