// Records in host memory, of any storage and length.
#pragma once

#include <cstring>
#include <utility>

#include "src/core/lattice/links.hpp"
#include "src/core/lattice/wilson.hpp"

namespace gemmlib::lattice {

// Calls visit(the piece, its first byte in the record, its size).
template <class Visit>
void for_each_piece(const Records& records, Index record, Visit visit) {
    for (int first = 0, size = 0; first < records.record_bytes(); first += size) {
        size = piece_bytes(records.record_bytes() - first);
        visit(records.piece(record, first, size), first, size);
    }
}

// A Reader, as in wilson.hpp, that chooses at run time what a kernel knows when it is compiled.
struct HostReader {
    using R = double;

    static Link<double> link(const Records& links, Index record) {
        return with_storage(links.storage, [&](auto storage) {
            using Number = Stored<decltype(storage)::value>;
            switch (links.numbers) {
                case 8:
                    return decode_link<double>(numbers<Number, 8>(links, record));
                case 9:
                    return decode_link<double>(numbers<Number, 9>(links, record));
                case 12:
                    return decode_link<double>(numbers<Number, 12>(links, record));
                case 13:
                    return decode_link<double>(numbers<Number, 13>(links, record));
                default:
                    return decode_link<double>(numbers<Number, 18>(links, record));
            }
        });
    }

    static std::array<double, kCloverNumbers> clover(const Records& blocks, Index record) {
        return with_storage(blocks.storage, [&](auto storage) {
            using Number = Stored<decltype(storage)::value>;
            std::array<double, kCloverNumbers> values;
            std::ranges::transform(numbers<Number, kCloverNumbers>(blocks, record), values.begin(),
                                   value_of<Number>);
            return values;
        });
    }

    template <int kEntries>
    static std::array<ComplexDouble, kEntries> spinor(const Spinors& field, Index site) {
        std::array<ComplexDouble, kEntries> entries;
        for (int e = 0; e < kEntries; ++e) {
            const Index place = 2 * entry_place(site, kEntries, e);
            entries[e] = {real_at(field, place), real_at(field, place + 1)};
        }
        return entries;
    }

private:
    template <class Number, int kCount>
    static std::array<Number, kCount> numbers(const Records& records, Index record) {
        std::array<Number, kCount> all{};
        for_each_piece(records, record, [&](const std::byte* piece, int first, int size) {
            for (int i = first / sizeof(Number); size > 0 && i < kCount;
                 ++i, size -= sizeof(Number))
                std::memcpy(&all[i], std::exchange(piece, piece + sizeof(Number)), sizeof(Number));
        });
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
