/* Runtime: starting the library, errors, devices, clocks and option letters.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_RUNTIME_H
#define GEMMLIB_RUNTIME_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Starts the library, and checks the GEMMLIB_ variables and the current device. Calls are
 * counted. Returns a status code. */
magma_int_t magma_init(void);

/* Undoes one magma_init. The last one waits for the devices and frees the pooled memory and
 * streams, after which cudaDeviceReset may be called. Returns a status code. */
magma_int_t magma_finalize(void);

/* The level of MAGMA's API that the library offers.
 *   major  out    2
 *   minor  out    9
 *   micro  out    0 */
void magma_version(magma_int_t* major, magma_int_t* minor, magma_int_t* micro);

/* Prints the version, the CPU BLAS, and each device with its row of the capability table. */
void magma_print_environment(void);

/* Describes a status code.
 *   error  in     a status code or an info */
const char* magma_strerror(magma_int_t error);

/* Reports a failure of the caller's own routine through the error handler.
 *   name  in     the routine
 *   info  in     the position of its bad argument, or a status code */
void magma_xerbla(const char* name, magma_int_t info);

/* Sends the failures of every thread to a function. Without one they are printed on stderr.
 *   handler  in     the function, or null
 *   context  in     passed on to it */
void gemmlib_set_error_handler(gemmlib_error_handler_t handler, void* context);

/* Returns and clears the status code of this thread's latest failure; 0 if there was none. It
 * serves the routines that return nothing. */
magma_int_t gemmlib_last_error(void);

/* The message of this thread's latest failure. It lasts until the next one. */
const char* gemmlib_last_error_message(void);

/* Has this thread's drivers report when each of their stages ran, as they return.
 *   handler  in     the function, or null to stop
 *   context  in     passed on to it */
void gemmlib_set_trace_handler(gemmlib_trace_handler_t handler, void* context);

/* Caps the device workspace of any one call, and returns the previous cap. A call that is
 * refused workspace takes a path that needs none, or else fails with MAGMA_ERR_DEVICE_ALLOC.
 *   bytes  in     the cap; SIZE_MAX for none */
size_t gemmlib_set_workspace_limit(size_t bytes);

/* The number of GPUs to use: MAGMA_NUM_GPUS, at most those present, and 1 if it is unset. */
magma_int_t magma_num_gpus(void);

/* Lists the devices. The cpu target has one.
 *   devices  out    their numbers
 *   size     in     the room in devices
 *   num_dev  out    how many were listed */
void magma_getdevices(magma_device_t* devices, magma_int_t size, magma_int_t* num_dev);

/* Gets this thread's current device.
 *   device  out    its number */
void magma_getdevice(magma_device_t* device);

/* Sets this thread's current device.
 *   device  in     its number */
void magma_setdevice(magma_device_t device);

/* The current device's compute capability, as 900 for 9.0; 0 on the cpu target. */
magma_int_t magma_getdevice_arch(void);

/* The current device's multiprocessors; 1 on the cpu target. */
magma_int_t magma_getdevice_multiprocessor_count(void);

/* The name of the current device's row of the capability table. */
const char* gemmlib_get_row(void);

/* Names the rows that GEMMLIB_TARGET can force on the current device; null after the last.
 *   index  in     from 0 */
const char* gemmlib_get_runnable_row(magma_int_t index);

/* The current device's model, by which a tuning file knows it. */
const char* gemmlib_get_device_name(void);

/* Names the numbers of the current device's row that can be tuned; null after the last. A name
 * lasts until this thread asks for another.
 *   index  in     from 0 */
const char* gemmlib_get_tunable_name(magma_int_t index);

/* Returns a tunable number of the current device.
 *   name  in     which */
double gemmlib_get_tunable(const char* name);

/* Changes a tunable number of the current device, while no other thread is using the library.
 * Returns a status code.
 *   name   in     which
 *   value  in     its new value */
magma_int_t gemmlib_set_tunable(const char* name, double value);

/* Seconds on a steady clock. */
double magma_wtime(void);

/* magma_wtime, once a queue's work has finished.
 *   queue  in     the queue */
double magma_sync_wtime(magma_queue_t queue);

/* The constant for one of LAPACK's option letters. An unknown letter is a bad argument and gives
 * 0, except that magma_uplo_const gives MagmaFull.
 *   lapack_char  in     the letter, in either case */
magma_trans_t magma_trans_const(char lapack_char);
magma_uplo_t magma_uplo_const(char lapack_char);
magma_diag_t magma_diag_const(char lapack_char);
magma_side_t magma_side_const(char lapack_char);
magma_norm_t magma_norm_const(char lapack_char);
magma_vec_t magma_vec_const(char lapack_char);
magma_range_t magma_range_const(char lapack_char);

/* Prints a host matrix as Matlab reads it.
 *   m    in     rows
 *   n    in     columns
 *   A    in     the matrix
 *   lda  in     its leading dimension */
void magma_sprint(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda);
void magma_dprint(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda);
void magma_cprint(magma_int_t m, magma_int_t n, const magmaFloatComplex* A, magma_int_t lda);
void magma_zprint(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A, magma_int_t lda);

/* Prints a device matrix as Matlab reads it, after the queue's work.
 *   m      in     rows
 *   n      in     columns
 *   dA     in     the matrix, on the device
 *   ldda   in     its leading dimension
 *   queue  in     the queue */
void magma_sprint_gpu(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda,
    magma_queue_t queue);
void magma_dprint_gpu(magma_int_t m, magma_int_t n, const double* dA, magma_int_t ldda,
    magma_queue_t queue);
void magma_cprint_gpu(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
    magma_queue_t queue);
void magma_zprint_gpu(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
    magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
