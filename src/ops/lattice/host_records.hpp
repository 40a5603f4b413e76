// Records in host memory, of any storage and length.
#pragma once

#include <cstring>

#include "src/ops/lattice/links.hpp"
#include "src/ops/lattice/wilson.hpp"

namespace gemmlib::lattice {

inline Link<double> matrix_of(const Link<double>& u) {
    return u;
}

template <class Factors>
Link<double> matrix_of(const Factors& u) {
    Link<double> entries;
    for (int j = 0; j < 3; ++j) {
        Colours<double> unit{};
        unit[j] = 1;
        const Colours<double> column = transported<false>(u, unit);
        for (int i = 0; i < 3; ++i) entries[i][j] = column[i];
    }
    return entries;
}

// A Reader, as in wilson.hpp, that chooses at run time what a kernel knows when it is compiled.
struct HostReader {
    using R = double;

    static Link<double> link(const Records& links, Index record) {
        return with_storage(links.storage, [&](auto storage) {
            using Number = Stored<decltype(storage)::value>;
            switch (links.numbers) {
                case 8:
                    return matrix<Number, 8>(links, record);
                case 9:
                    return matrix<Number, 9>(links, record);
                case 12:
                    return matrix<Number, 12>(links, record);
                case 13:
                    return matrix<Number, 13>(links, record);
                default:
                    return matrix<Number, 18>(links, record);
            }
        });
    }

    static std::array<double, kCloverNumbers> clover(const Records& blocks, Index record) {
        return with_storage(blocks.storage, [&](auto storage) {
            using Number = Stored<decltype(storage)::value>;
            const auto block = numbers<Number, kCloverNumbers>(blocks, record);
            std::array<double, kCloverNumbers> values;
            for (int i = 0; i < kCloverNumbers; ++i) values[i] = block[i];
            return values;
        });
    }

    template <int kEntries>
    static std::array<ComplexDouble, kEntries> spinor(const Spinors& field, Index site,
                                                      double lower = 1) {
        std::array<ComplexDouble, kEntries> entries;
        for (int e = 0; e < kEntries; ++e) {
            const Index place = 2 * entry_place(site, kEntries, e);
            entries[e] = ComplexDouble(real_at(field, place), real_at(field, place + 1)) *
                         (e < kChiralEntries ? 1 : lower);
        }
        return entries;
    }

private:
    template <class Number, int kCount>
    static Link<double> matrix(const Records& links, Index record) {
        return matrix_of(decode_link<double>(numbers<Number, kCount>(links, record)));
    }

    template <class Number, int kCount>
    static Record<Number, kCount> numbers(const Records& records, Index record) {
        std::array<std::byte, sizeof(Record<double, kCloverNumbers>)> bytes{};
        for_each_piece(records, record, [&](const std::byte* piece, int first, int size) {
            std::memcpy(&bytes[first], piece, size);
        });
        Record<Number, kCount> all;
        std::memcpy(&all, bytes.data(), sizeof all);
        return all;
    }

    static double real_at(const Spinors& field, Index i) {
        const auto [data, storage] = field.vector;
        if (storage == Storage::fp64) return static_cast<const double*>(data)[i];
        if (storage == Storage::fp32) return static_cast<const float*>(data)[i];
        return static_cast<const std::int16_t*>(data)[fixed_place(i)] *
               double{field.vector.scales(field.reals())[i / kFixedBlock]};
    }
};

}  // namespace gemmlib::lattice
