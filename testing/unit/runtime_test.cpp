// Start-up, errors, devices, memory, copies, queues and events.
#include <malloc.h>

#include <numeric>
#include <thread>

#include "testing/unit/contract.hpp"

namespace gemmlib::test {
namespace {

TEST(Runtime, InitIsCounted) {
    const CaughtErrors errors;
    EXPECT_EQ(magma_init(), MAGMA_SUCCESS);
    EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);
    EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);  // main's
    EXPECT_EQ(magma_finalize(), MAGMA_ERR_NOT_INITIALIZED);
    EXPECT_EQ(magma_init(), MAGMA_SUCCESS);
    EXPECT_EQ(errors.messages.size(), 1U);
}

TEST(Runtime, VersionAndDevices) {
    std::array<magma_int_t, 3> version{};
    magma_version(version.data(), &version[1], &version[2]);
    EXPECT_EQ(version, (decltype(version){2, 9, 0}));
    std::array<magma_device_t, 2> devices{-1, -1};
    magma_int_t count = 0;
    magma_getdevices(devices.data(), 1, &count);
    EXPECT_EQ(count, 1);
    EXPECT_EQ(devices, (decltype(devices){0, -1}));
    EXPECT_EQ(magma_num_gpus(), 1);
    EXPECT_EQ(magma_getdevice_arch() >= 750, gemmlib_get_row() != std::string_view("cpu"));
    EXPECT_GE(magma_getdevice_multiprocessor_count(), 1);
    EXPECT_STREQ(gemmlib_get_runnable_row(0), "cpu");
    EXPECT_EQ(magma_queue_get_device(OwnedQueue()), 0);
    expect_bad_argument(1, "device", [] { magma_setdevice(99); });
}

TEST(Runtime, PublicBlockSizesAreEqualAcrossPrecisions) {
    for (const auto other : {magma_get_dgetrf_nb, magma_get_cgetrf_nb, magma_get_zgetrf_nb}) {
        EXPECT_EQ(other(5000, 4000), magma_get_sgetrf_nb(5000, 4000));
    }
    EXPECT_GT(magma_get_sgetrf_nb(0, 0), 0);
}

TEST(Runtime, OptionLetters) {
    EXPECT_EQ(magma_trans_const('c'), MagmaConjTrans);
    EXPECT_EQ(magma_uplo_const('U'), MagmaUpper);
    EXPECT_EQ(magma_uplo_const('G'), MagmaFull);
    EXPECT_EQ(magma_diag_const('n'), MagmaNonUnit);
    EXPECT_EQ(magma_side_const('R'), MagmaRight);
    EXPECT_EQ(magma_norm_const('O'), MagmaOneNorm);
    EXPECT_EQ(magma_norm_const('e'), MagmaFrobeniusNorm);
    EXPECT_EQ(magma_vec_const('O'), MagmaOverwriteVec);
    EXPECT_EQ(magma_range_const('V'), MagmaRangeV);
    expect_bad_argument(1, "lapack_char", [] { magma_trans_const('x'); });
}

TEST(Runtime, PrintsAsMatlabReads) {
    const Dense<ComplexDouble> a(
        2, 1, [](Index i, Index) { return ComplexDouble(1.5, i == 0 ? -2 : 0); });
    const DeviceDense<float> b(Dense<float>(1, 2, 3.0F));
    testing::internal::CaptureStdout();
    magma_Xprint<ComplexDouble>(2, 1, a.data, 2);
    magma_sprint_gpu(1, 2, b.data, 1, nullptr);
    EXPECT_EQ(testing::internal::GetCapturedStdout(),
              "[\n   1.5000-2.0000i\n   1.5000+0.0000i\n];\n[\n   3.0000   3.0000\n];\n");
}

TEST(Errors, NameTheRoutineTheArgumentItsValueAndTheCaller) {
    const CaughtErrors errors;
    magma_setvector_internal(-3, 8, nullptr, 1, nullptr, 1, nullptr, "main", "a.c", 7);
    magma_xerbla("mine", 4);
    magma_xerbla("mine", -MAGMA_ERR_HOST_ALLOC);
    EXPECT_EQ(errors.messages,
              (std::vector<std::string>{"magma_setvector_internal: argument 1 (n) is -3; it must "
                                        "not be negative (called from main at a.c:7)",
                                        "mine: argument 4 is bad", "mine: out of host memory"}));
    EXPECT_STREQ(magma_strerror(MAGMA_ERR_NAN), "NaN was found");
    EXPECT_STREQ(magma_strerror(-7777), "unknown status code");
}

TEST(Errors, TheLastOneBelongsToItsThreadAndLastsUntilRead) {
    const CaughtErrors errors;
    magma_setdevice(-1);
    magma_setdevice(0);
    std::jthread([] { EXPECT_EQ(gemmlib_last_error(), MAGMA_SUCCESS); }).join();
    EXPECT_EQ(gemmlib_last_error(), -1);
    EXPECT_EQ(gemmlib_last_error(), MAGMA_SUCCESS);
}

TEST(Memory, AFailedAllocationLeavesTheLibraryWorking) {
    const CaughtErrors errors;
    double value = 0;
    double* pointer = &value;
    EXPECT_EQ(magma_dmalloc(&pointer, std::size_t{1} << 55), MAGMA_ERR_DEVICE_ALLOC);
    EXPECT_EQ(pointer, nullptr);
    // Its bytes would wrap around to 8.
    EXPECT_EQ(magma_dmalloc_cpu(&pointer, (std::size_t{1} << 61) + 1), MAGMA_ERR_HOST_ALLOC);
    EXPECT_EQ(magma_dmalloc(&pointer, 0), MAGMA_SUCCESS);
    EXPECT_NE(pointer, nullptr);
    EXPECT_EQ(magma_free(pointer), MAGMA_SUCCESS);
    EXPECT_EQ(magma_free(&value), MAGMA_ERR_INVALID_PTR);
    EXPECT_EQ(magma_free(nullptr), MAGMA_SUCCESS);
}

TEST(Memory, InTheOrderOfAQueue) {
    const CaughtErrors errors;
    const OwnedQueue queue;
    void* pointer = nullptr;
    for (const std::size_t bytes : {std::size_t{1} << 55, SIZE_MAX}) {
        EXPECT_EQ(gemmlib_malloc_async(&pointer, bytes, queue), MAGMA_ERR_DEVICE_ALLOC);
        EXPECT_EQ(pointer, nullptr);
    }
    for (const magma_int_t bytes : {0, 5}) {
        ASSERT_EQ(gemmlib_malloc_async(&pointer, bytes, queue), MAGMA_SUCCESS);
        ASSERT_NE(pointer, nullptr);
        std::string text(bytes, ' ');
        magma_memset_async(pointer, 'x', bytes, queue);
        magma_getvector(bytes, 1, pointer, 1, text.data(), 1, queue);
        EXPECT_EQ(gemmlib_free_async(pointer, bytes, queue), MAGMA_SUCCESS);
        EXPECT_EQ(text, std::string(bytes, 'x'));
    }
    EXPECT_EQ(gemmlib_free_async(nullptr, 0, queue), MAGMA_SUCCESS);
}

TEST(Memory, KindsFillsAndSizes) {
    const DeviceDense<magma_int_t> device(3, 1);
    magma_int_t* pinned = nullptr;
    ASSERT_EQ(magma_imalloc_pinned(&pinned, 3), MAGMA_SUCCESS);
    EXPECT_EQ(magma_is_devptr(device.data + 2), 1);
    EXPECT_EQ(magma_is_devptr(pinned), 0);

    const OwnedQueue queue;
    magma_memset(device.data, 0xFF, 3 * sizeof(magma_int_t));
    magma_memset_async(device.data + 1, 0, sizeof(magma_int_t), queue);
    magma_igetvector(3, device.data, 1, pinned, 1, queue);
    EXPECT_EQ(std::vector(pinned, pinned + 3), (std::vector<magma_int_t>{-1, 0, -1}));
    EXPECT_EQ(magma_free_pinned(pinned), MAGMA_SUCCESS);

    std::size_t free = 0;
    std::size_t total = 0;
    magma_mem_info(&free, &total);
    EXPECT_TRUE(free > 0 && free <= total && magma_mem_size(queue) <= total);
}

// A leak of even 16 bytes a call would show. The pools are warm after the first round.
TEST(Memory, NothingAccumulatesOverTenThousandCalls) {
    const DeviceDense<double> a(generate<double>(Kind::identity, 4, 2048, 1));
    const DeviceDense<double> c(4, 4);
    const auto run = [&] {
        std::array<magma_int_t, 4> ipiv{};
        magma_int_t info = 0;
        for (int i = 0; i < 2500; ++i) {
            const OwnedQueue queue;
            magmablas_dgemm(MagmaNoTrans, MagmaTrans, 4, 4, 2048, 1, a.data, 4, a.data, 4, 0,
                            c.data, 4, queue);
            magma_queue_sync(queue);
            magma_dgetrf_gpu(4, 4, c.data, 4, ipiv.data(), &info);
        }
        return mallinfo2().uordblks;
    };
    const std::size_t warm = run();
    EXPECT_LT(run(), warm + 32'768);
}

TEST(Copies, VectorsWithAnyIncrements) {
    const OwnedQueue queue;
    const std::array<float, 5> x{1, 2, 3, 4, 5};
    const auto copied = [&](int incx, int incy) {
        const DeviceDense<float> first(Dense<float>(5, 1));
        const DeviceDense<float> second(5, 1);
        std::array<float, 5> y{};
        magma_ssetvector(3, x.data(), incx, first.data, incy, queue);
        magma_scopyvector_async(5, first.data, 1, second.data, 1, queue);
        magma_sgetvector(5, second.data, 1, y.data(), 1, queue);
        return y;
    };
    EXPECT_EQ(copied(2, 1), (std::array<float, 5>{1, 3, 5, 0, 0}));
    EXPECT_EQ(copied(-2, 1), (std::array<float, 5>{5, 3, 1, 0, 0}));
    EXPECT_EQ(copied(1, -2), (std::array<float, 5>{3, 0, 2, 0, 1}));
    EXPECT_EQ(copied(-1, -2), (std::array<float, 5>{1, 0, 2, 0, 3}));
    expect_bad_argument(3, "incx", [&] { magma_ssetvector(3, x.data(), 0, nullptr, 1, queue); });
    expect_bad_argument(5, "lda",
                        [&] { magma_setmatrix(3, 1, 4, x.data(), 2, nullptr, 3, queue); });
}

const bool added = add_contracts("copymatrix_async", Timing::asynchronous, []<class T>(T) {
    return [a = generate<T>(Kind::uniform, 13, 7, 1)](Operands& operands) {
        const auto from = operands.input(a);
        const auto to = operands.output(Dense<T>(13, 7));
        return Invocation{
            [=](magma_queue_t queue) {
                magma_Xcopymatrix_async<T>(13, 7, from.data, from.ld, to.data, to.ld, queue);
            },
            [=] { EXPECT_TRUE(std::equal(a.data, a.data + a.rows * a.cols, download(to).data)); }};
    };
});

TEST(Events, OrderOneQueueAfterAnother) {
    constexpr int kOrder = 1024;
    const OwnedQueue first;
    const OwnedQueue second;
    const DeviceDense<float> ones(Dense<float>(kOrder, kOrder, 1.0F));
    const DeviceDense<float> product(Dense<float>(kOrder, kOrder));
    for (const auto create : {magma_event_create, magma_event_create_untimed}) {
        magma_event_t event = nullptr;
        create(&event);
        magmablas_sgemm(MagmaNoTrans, MagmaNoTrans, kOrder, kOrder, kOrder, 1, ones.data, kOrder,
                        ones.data, kOrder, 0, product.data, kOrder, first);
        magma_event_record(event, first);
        magma_event_query(event);
        magma_queue_wait_event(second, event);
        float corner = 0;
        magma_sgetvector(1, &product(kOrder - 1, kOrder - 1), 1, &corner, 1, second);
        EXPECT_EQ(corner, kOrder);
        magma_event_sync(event);
        magma_event_destroy(event);
    }
    EXPECT_EQ(gemmlib_last_error(), MAGMA_SUCCESS);
}

}  // namespace
}  // namespace gemmlib::test
