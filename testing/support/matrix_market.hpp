// Reads NIST's Matrix Market files.
#pragma once

#include <istream>
#include <string>

#include "testing/support/dense.hpp"

namespace gemmlib::test {

// Repeated coordinates add up. Throws "name:line: cause" for a file that is bad or too large.
template <Scalar T>
Dense<T> read_matrix_market(std::istream& stream, const std::string& name);

}  // namespace gemmlib::test
