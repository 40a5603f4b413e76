// Loads all the kernels when a device starts. Left to itself CUDA loads each at its first launch,
// which waits for every other kernel on the card, and fails for good if the card is full.
#pragma once

namespace gemmlib {

// Called for each kernel as its library is loaded. Returns true.
bool list_kernel(const void* kernel);

// On the current device. It passes over those that were built for other cards.
void load_kernels();

}  // namespace gemmlib
