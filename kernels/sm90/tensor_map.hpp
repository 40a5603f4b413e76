// Describes an array to the tensor copy engine.
#pragma once

#include <cuda.h>

#include "src/core/scalar.hpp"

namespace gemmlib::sm90 {

// `planes` matrices of `lines` contiguous lines. The address and both pitches, which are in bytes,
// must be multiples of 16.
struct Tensor {
    const void* data;
    int word_bytes;  // 1, 2, 4 or 8: the unit of `line_words` and of a box's x
    Index line_words;
    Index lines;
    Index line_pitch;
    Index planes = 1;
    Index plane_pitch = 0;
};

// For boxes of `box_lines` lines of 128 bytes. They arrive with the 16-byte pieces of line i
// exchanged by i % 8 places.
CUtensorMap tensor_map(const Tensor& tensor, int box_lines);

}  // namespace gemmlib::sm90
