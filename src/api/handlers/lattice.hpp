// Handlers of libgemmlib_lattice.so.
#pragma once

#include "gemmlib/lattice_types.h"
#include "src/api/call.hpp"
#include "src/lattice/fields.hpp"

namespace gemmlib::api {

using LatticeArg = Arg<gemmlib_lattice_t>;
using StorageArg = Arg<gemmlib_storage_t>;
using OrderArg = Arg<gemmlib_site_order_t>;
using DiracArg = Arg<gemmlib_dirac_t>;
using SpinorArg = Arg<gemmlib_spinor_t>;

void create_gauge(LatticeArg lattice, StorageArg storage, Int numbers, Arg<double> scale,
                  Arg<gemmlib_gauge_t*> gauge);
void create_clover(LatticeArg lattice, StorageArg storage, Arg<gemmlib_clover_t*> clover);
void create_spinor(LatticeArg lattice, Arg<gemmlib_action_t> action, Arg<gemmlib_parity_t> parity,
                   StorageArg storage, Arg<gemmlib_spinor_t*> spinor);

template <class Field>
void destroy(Field* field) {
    delete field;
}

// A field that work on this queue may use.
template <class Field>
Field& field_for(const Queue& queue, Arg<Field*> given) {
    Field& field = *array(given);
    if (&field.device != &queue.device)
        throw BadArgument(-given.position, "is not on the queue's device");
    return field;
}

template <class Value>
lattice::HostField<Value> host_field(OrderArg order, Arg<Value*> values) {
    order.require(order.value == GemmlibLexicographic || order.value == GemmlibEvenFirst,
                  "be GemmlibLexicographic or GemmlibEvenFirst");
    return {array(values), order.value == GemmlibLexicographic};
}

template <class Field, class Value>
void load_field(Arg<Field*> given, OrderArg order, Arg<const Value*> values, Queue& queue) {
    Field& field = field_for(queue, given);
    lattice::load(queue, field, host_field(order, values));
}

template <class Field, class Value>
void read_field(Arg<Field*> given, OrderArg order, Arg<Value*> values, Queue& queue) {
    const Field& field = field_for(queue, given);
    if (!field.is_loaded) throw BadArgument(-given.position, "has not been loaded");
    lattice::read(queue, field, host_field(order, values));
}

void vector_of_spinor(SpinorArg spinor, Arg<std::size_t*> n, Arg<gemmlib_vector_t*> vector);

// The entries of a site. Throws, for the argument at `position`, if it is no action.
int site_entries(gemmlib_action_t action, int position);

void dslash(DiracArg dirac, Arg<magma_bool_t> dagger, SpinorArg source, SpinorArg target,
            Queue& queue);
void dslash_xpay(DiracArg dirac, Arg<magma_bool_t> dagger, SpinorArg x, double a, SpinorArg source,
                 SpinorArg target, Queue& queue);
void dirac_multiply(DiracArg dirac, Arg<magma_bool_t> dagger, SpinorArg source, SpinorArg target,
                    Queue& queue);
void dirac_solve(DiracArg dirac, DiracArg sloppy, SpinorArg b, SpinorArg x, Arg<double> tolerance,
                 Int most, Arg<magma_int_t*> iterations, Arg<double*> residual, Queue& queue,
                 magma_int_t& info);

}  // namespace gemmlib::api
