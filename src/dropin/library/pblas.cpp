#include <cstdint>

// PBLAS cuts every product to this depth, whatever the matrices' block size. Its own 32 would keep
// them all under the crossover. Every rank must answer alike, so it depends on nothing.
extern "C" [[gnu::visibility("default")]] std::int64_t pilaenv_(const void* /*context*/,
                                                                const char* /*precision*/) {
    return 1024;
}
