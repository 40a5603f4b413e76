#include <gtest/gtest.h>

#include "gemmlib.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (magma_init() != MAGMA_SUCCESS) return 1;
    const int status = RUN_ALL_TESTS();
    return magma_finalize() == MAGMA_SUCCESS ? status : 1;
}
