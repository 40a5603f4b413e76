// Handlers for starting the library and asking about its devices.
#pragma once

#include "src/api/call.hpp"
#include "src/api/errors.hpp"
#include "src/api/handlers/print.hpp"
#include "src/api/options.hpp"
#include "src/runtime/trace.hpp"
#include "src/runtime/workspace.hpp"

namespace gemmlib::api {

using gemmlib::set_trace_handler;
using gemmlib::set_workspace_limit;
using gemmlib::wall_time;

void initialize();
void finalize();
void version(magma_int_t* major, magma_int_t* minor, magma_int_t* micro);
void print_environment();

magma_int_t num_gpus();
void get_devices(Arg<magma_device_t*> devices, Int room, Arg<magma_int_t*> count);
void get_device(Arg<magma_device_t*> device);
void set_device(Int device);
magma_int_t device_arch();
magma_int_t multiprocessor_count();
const char* row_name();
const char* runnable_row(Int index);

const char* device_name();
const char* tunable_name(Int index);
double get_tunable(Arg<const char*> name);
void set_tunable(Arg<const char*> name, double value);

double sync_wall_time(Queue& queue);

// Checks that the argument names a device.
Device& device_at(Int index);

}  // namespace gemmlib::api
