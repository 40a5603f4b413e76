// Each form of each copy. A round trip goes to the device, across it, and back.
#include "testing/unit/contract.hpp"

namespace gemmlib::test {
namespace {

// The forms that take an element size, as those that do not.
template <class T, class Copy>
auto with_size_of(Copy copy) {
    return [=](magma_int_t first, auto... rest) {
        if constexpr (sizeof...(rest) == 5) {
            copy(first, sizeof(T), rest...);
        } else {
            [&](magma_int_t second, auto... others) {
                copy(first, second, sizeof(T), others...);
            }(rest...);
        }
    };
}

template <class T>
Dense<T> counting(Index rows, Index cols) {
    return {rows, cols,
            [=](Index i, Index j) { return T(static_cast<std::uint8_t>(1 + i + j * rows)); }};
}

// Three entries, with increments of 2, 3, 1 and 4.
template <class T>
void expect_vector_round_trip(auto set, auto copy, auto get) {
    const OwnedQueue queue;
    const Dense<T> x = counting<T>(5, 1);
    const Dense<T> y(9, 1);
    const DeviceDense<T> first(7, 1);
    const DeviceDense<T> second(3, 1);
    set(3, x.data, 2, first.data, 3, magma_queue_t{queue});
    copy(3, first.data, 3, second.data, 1, magma_queue_t{queue});
    get(3, second.data, 1, y.data, 4, magma_queue_t{queue});
    magma_queue_sync(queue);
    for (Index i = 0; i < y.rows; ++i)
        EXPECT_TRUE(y(i, 0) == (i % 4 == 0 ? x(i / 2, 0) : T(0))) << i;
}

// 3 x 2, with leading dimensions of 4, 6, 3 and 5.
template <class T>
void expect_matrix_round_trip(auto set, auto copy, auto get) {
    const OwnedQueue queue;
    const Dense<T> a = counting<T>(4, 2);
    const Dense<T> b(5, 2);
    const DeviceDense<T> first(6, 2);
    const DeviceDense<T> second(3, 2);
    set(3, 2, a.data, 4, first.data, 6, magma_queue_t{queue});
    copy(3, 2, first.data, 6, second.data, 3, magma_queue_t{queue});
    get(3, 2, second.data, 3, b.data, 5, magma_queue_t{queue});
    magma_queue_sync(queue);
    for (Index j = 0; j < b.cols; ++j) {
        for (Index i = 0; i < b.rows; ++i)
            EXPECT_TRUE(b(i, j) == (i < 3 ? a(i, j) : T(0))) << i << ", " << j;
    }
}

TEST(Copies, OfScalars) {
    for_each_scalar([]<class T>(T) {
        expect_vector_round_trip<T>(magma_Xsetvector<T>, magma_Xcopyvector<T>, magma_Xgetvector<T>);
        expect_vector_round_trip<T>(magma_Xsetvector_async<T>, magma_Xcopyvector_async<T>,
                                    magma_Xgetvector_async<T>);
        expect_matrix_round_trip<T>(magma_Xsetmatrix<T>, magma_Xcopymatrix<T>, magma_Xgetmatrix<T>);
        expect_matrix_round_trip<T>(magma_Xsetmatrix_async<T>, magma_Xcopymatrix_async<T>,
                                    magma_Xgetmatrix_async<T>);
    });
}

TEST(Copies, OfIntegers) {
    expect_vector_round_trip<magma_int_t>(magma_isetvector, magma_icopyvector, magma_igetvector);
    expect_vector_round_trip<magma_int_t>(magma_isetvector_async, magma_icopyvector_async,
                                          magma_igetvector_async);
    expect_matrix_round_trip<magma_int_t>(magma_isetmatrix, magma_icopymatrix, magma_igetmatrix);
    expect_matrix_round_trip<magma_int_t>(magma_isetmatrix_async, magma_icopymatrix_async,
                                          magma_igetmatrix_async);
    expect_vector_round_trip<magma_index_t>(magma_index_setvector, magma_index_copyvector,
                                            magma_index_getvector);
    expect_vector_round_trip<magma_index_t>(
        magma_index_setvector_async, magma_index_copyvector_async, magma_index_getvector_async);
    expect_matrix_round_trip<magma_index_t>(magma_index_setmatrix, magma_index_copymatrix,
                                            magma_index_getmatrix);
    expect_matrix_round_trip<magma_index_t>(
        magma_index_setmatrix_async, magma_index_copymatrix_async, magma_index_getmatrix_async);
    expect_vector_round_trip<magma_uindex_t>(magma_uindex_setvector, magma_uindex_copyvector,
                                             magma_uindex_getvector);
    expect_vector_round_trip<magma_uindex_t>(
        magma_uindex_setvector_async, magma_uindex_copyvector_async, magma_uindex_getvector_async);
}

TEST(Copies, OfAnyElementSize) {
    using T = std::int16_t;
    expect_vector_round_trip<T>(with_size_of<T>(magma_setvector), with_size_of<T>(magma_copyvector),
                                with_size_of<T>(magma_getvector));
    expect_vector_round_trip<T>(with_size_of<T>(magma_setvector_async),
                                with_size_of<T>(magma_copyvector_async),
                                with_size_of<T>(magma_getvector_async));
    expect_matrix_round_trip<T>(with_size_of<T>(magma_setmatrix), with_size_of<T>(magma_copymatrix),
                                with_size_of<T>(magma_getmatrix));
    expect_matrix_round_trip<T>(with_size_of<T>(magma_setmatrix_async),
                                with_size_of<T>(magma_copymatrix_async),
                                with_size_of<T>(magma_getmatrix_async));
}

}  // namespace
}  // namespace gemmlib::test
