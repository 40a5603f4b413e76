/* These routines start and stop the library, report errors, choose devices, tune, tell the time,
 * and convert option letters. A target is one entry of the capability table: the kernels and the
 * tuning for one kind of device, which GEMMLIB_TARGET can force.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_RUNTIME_H
#define GEMMLIB_RUNTIME_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Starts the library, and checks the GEMMLIB_ environment variables and the current device.
 * Calls are counted, so each can have its own magma_finalize. Returns 0 on success, -i if
 * argument i is bad, or an error code. */
magma_int_t magma_init(void);

/* Undoes one magma_init. The last one waits for the devices and frees the pooled memory and
 * streams, after which cudaDeviceReset may be called. One too many gives
 * MAGMA_ERR_NOT_INITIALIZED. Returns 0 on success, -i if argument i is bad, or an error code. */
magma_int_t magma_finalize(void);

/* Gives the version of MAGMA's API that the library offers. Any of the pointers may be null.
 * Returns nothing; gemmlib_last_error reports a failure.
 *   major  out    gets 2
 *   minor  out    gets 9
 *   micro  out    gets 0 */
void magma_version(magma_int_t* major, magma_int_t* minor, magma_int_t* micro);

/* Prints the library's version, the CPU BLAS, and each device with its target, on stdout.
 * Returns nothing; gemmlib_last_error reports a failure. */
void magma_print_environment(void);

/* Returns a constant string that describes a status code. On failure the result is null.
 *   error  in     a status code or an info */
const char* magma_strerror(magma_int_t error);

/* Reports a failure of the caller's own routine through the error handler. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   name  in     the routine's name
 *   info  in     the position of its bad argument, or a status code; 0 reports nothing */
void magma_xerbla(const char* name, magma_int_t info);

/* Sends the failures of every thread to a function. Without one they are printed on stderr.
 * Returns nothing; gemmlib_last_error reports a failure.
 *   handler  in     the function, or null to print again
 *   context  in     any pointer, which is passed on to the function */
void gemmlib_set_error_handler(gemmlib_error_handler_t handler, void* context);

/* Returns the status code of this thread's latest failure, or 0 if there was none, and clears
 * it. It serves the routines that return no status. On failure the result is 0. */
magma_int_t gemmlib_last_error(void);

/* Returns the message of this thread's latest failure. The string lasts until the thread's next
 * failure. On failure the result is null. */
const char* gemmlib_last_error_message(void);

/* Has this thread's drivers, such as getrf, report to a function when each of their stages ran.
 * They do so as they return. Returns nothing; gemmlib_last_error reports a failure.
 *   handler  in     the function, or null to stop
 *   context  in     any pointer, which is passed on to the function */
void gemmlib_set_trace_handler(gemmlib_trace_handler_t handler, void* context);

/* Caps the device workspace of any one call, and returns the previous cap. A call that is
 * refused workspace takes a path that needs none, or else fails with MAGMA_ERR_DEVICE_ALLOC. On
 * failure the result is 0.
 *   bytes  in     the cap in bytes, or SIZE_MAX for none */
size_t gemmlib_set_workspace_limit(size_t bytes);

/* Returns the number of GPUs that the environment variable MAGMA_NUM_GPUS asks for, but no more
 * than are present. It is 1 if that is not set. On failure the result is 0. */
magma_int_t magma_num_gpus(void);

/* Lists the devices. The cpu target has one. Returns nothing; gemmlib_last_error reports a
 * failure.
 *   devices  out    size entries; the first num_dev get the devices' numbers
 *   size     in     the most devices to list
 *   num_dev  out    the number of devices listed */
void magma_getdevices(magma_device_t* devices, magma_int_t size, magma_int_t* num_dev);

/* Gets this thread's current device. Returns nothing; gemmlib_last_error reports a failure.
 *   device  out    the device's number, from 0 */
void magma_getdevice(magma_device_t* device);

/* Sets this thread's current device. Returns nothing; gemmlib_last_error reports a failure.
 *   device  in     the device's number, from 0 */
void magma_setdevice(magma_device_t device);

/* Returns the current device's compute capability, as 900 for 9.0. It is 0 on the cpu target. On
 * failure the result is 0. */
magma_int_t magma_getdevice_arch(void);

/* Returns the number of the current device's multiprocessors. It is 1 on the cpu target. On
 * failure the result is 0. */
magma_int_t magma_getdevice_multiprocessor_count(void);

/* Returns the name of the current device's target, such as sm90 or cpu. On failure the result is
 * null. */
const char* gemmlib_get_row(void);

/* Returns the name of one of the targets that GEMMLIB_TARGET can force on the current device, or
 * null if index is past the last. On failure the result is null.
 *   index  in     which target, counted from 0 */
const char* gemmlib_get_runnable_row(magma_int_t index);

/* Returns the current device's model name, by which a tuning file knows it. On failure the
 * result is null. */
const char* gemmlib_get_device_name(void);

/* Returns the name of one of the tunable numbers of the current device's target, or null if
 * index is past the last. The string lasts until this thread asks for another. On failure the
 * result is null.
 *   index  in     which number, counted from 0 */
const char* gemmlib_get_tunable_name(magma_int_t index);

/* Returns a tunable number of the current device; see docs/tuning.md. On failure the result is
 * NaN.
 *   name  in     its name, from gemmlib_get_tunable_name; an unknown one gives
 *                MAGMA_ERR_NOT_FOUND */
double gemmlib_get_tunable(const char* name);

/* Changes a tunable number of the current device; see docs/tuning.md. No other thread may be
 * using the library meanwhile. Returns 0 on success, -i if argument i is bad, or an error code.
 *   name   in     its name, from gemmlib_get_tunable_name; an unknown one gives
 *                 MAGMA_ERR_NOT_FOUND
 *   value  in     its new value; one outside its range gives MAGMA_ERR_ILLEGAL_VALUE */
magma_int_t gemmlib_set_tunable(const char* name, double value);

/* Returns the time in seconds on a steady clock. Only differences between times have a meaning.
 * On failure the result is NaN. */
double magma_wtime(void);

/* Waits for a queue's work, and then returns the time in seconds on magma_wtime's clock. On
 * failure the result is NaN.
 *   queue  in     the queue; the call waits for it */
double magma_sync_wtime(magma_queue_t queue);

/* Returns the option constant for one of LAPACK's letters, such as MagmaNoTrans for N. An
 * unknown letter is a bad argument, except that magma_uplo_const gives MagmaFull for it. On
 * failure the result is 0.
 *   lapack_char  in     the letter, in either case */
magma_trans_t magma_trans_const(char lapack_char);
magma_uplo_t magma_uplo_const(char lapack_char);
magma_diag_t magma_diag_const(char lapack_char);
magma_side_t magma_side_const(char lapack_char);
magma_norm_t magma_norm_const(char lapack_char);
magma_vec_t magma_vec_const(char lapack_char);
magma_range_t magma_range_const(char lapack_char);
magma_bool_t magma_bool_const(char lapack_char);
magma_order_t magma_order_const(char lapack_char);
magma_dist_t magma_dist_const(char lapack_char);
magma_sym_t magma_sym_const(char lapack_char);
magma_pack_t magma_pack_const(char lapack_char);
magma_vect_t magma_vect_const(char lapack_char);
magma_direct_t magma_direct_const(char lapack_char);
magma_storev_t magma_storev_const(char lapack_char);

/* Prints a host matrix on stdout, in a form that Matlab reads. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   m    in     rows of A
 *   n    in     columns of A
 *   A    in     the m x n matrix A
 *   lda  in     the leading dimension of A: at least max(1, m) */
void magma_sprint(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda);
void magma_dprint(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda);
void magma_cprint(magma_int_t m, magma_int_t n, const magmaFloatComplex* A, magma_int_t lda);
void magma_zprint(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A, magma_int_t lda);

/* Prints a device matrix on stdout, in a form that Matlab reads. Returns nothing;
 * gemmlib_last_error reports a failure.
 *   m      in     rows of A
 *   n      in     columns of A
 *   dA     in     the m x n matrix A (on the device)
 *   ldda   in     the leading dimension of dA: at least max(1, m)
 *   queue  in     the queue; the call waits for it */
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
