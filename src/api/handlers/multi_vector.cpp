#include "src/api/handlers/multi_vector.hpp"

namespace gemmlib::api {

std::vector<StoredVector> vector_set(Index count, SetArg set, fused::Vectors space) {
    std::vector<StoredVector> vectors;
    for (const gemmlib_vector_t vector : std::span(array(set, count), count))
        vectors.push_back(stored_vector({vector, set.position}, space));
    return vectors;
}

void add_outputs(std::vector<fused::Output>& outputs, const Queue& queue, fused::Vectors space,
                 Index rows, Int count, NumbersArg a, Int lda, SetArg source, SetArg target) {
    const Index cols = size(count);
    auto column = numbers(queue, static_cast<const double*>(array(a, rows * cols)), lda.value);
    lda.require(lda.value >= rows, "be at least ", rows);
    const std::array sets{vector_set(cols, source, space), vector_set(cols, target, space)};
    for (Index j = 0; j < cols; ++j) {
        outputs.push_back({sets[0][j], sets[1][j], column});
        if (rows > 0) column.data += column.ld * (space.is_complex ? 2 : 1);
    }
}

void run_multi_shift(fused::Vectors space, Int count, CoefficientsArg a, SetArg x, SetArg y,
                     CoefficientsArg b, VectorArg z, CoefficientsArg c, Queue& queue) {
    const Index shift_count = size(count);
    const auto at = [&](CoefficientsArg given, Index i) {
        return coefficient({array(given)[i], given.position}, space);
    };
    const std::array sets{vector_set(shift_count, x, space), vector_set(shift_count, y, space)};
    std::vector<fused::MultiShift::Shift> shifts(shift_count);
    for (Index i = 0; i < shift_count; ++i)
        shifts[i] = {sets[0][i], sets[1][i], {at(a, i), at(b, i), at(c, i)}};
    fused::multi_shift(queue, space, stored_vector(z, space), shifts);
}

}  // namespace gemmlib::api
