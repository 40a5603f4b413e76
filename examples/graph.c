/* Captures a dense solve in a CUDA graph, and replays it on two different systems.
 *
 *   nvcc graph.c $(pkg-config --cflags --libs gemmlib)
 */
#include <cuda_runtime_api.h>
#include <magma_v2.h>
#include <math.h>
#include <stdio.h>

enum { N = 1000 };

static double A[N * N], b[N];

/* A system whose solution is all ones. */
static void make_system(int seed) {
    for (int i = 0; i < N; ++i) {
        b[i] = 0;
        for (int j = 0; j < N; ++j) {
            A[i + j * N] = sin((i + seed) * (j + 1.0)) + ((i + seed) % N == j ? 100 : 0);
            b[i] += A[i + j * N];
        }
    }
}

int main(void) {
    cudaStream_t stream = NULL;
    if (magma_init() != MAGMA_SUCCESS || cudaStreamCreate(&stream) != cudaSuccess) return 1;
    magma_queue_t queue = NULL;
    magma_queue_create_from_cuda(0, stream, NULL, NULL, &queue);
    magmaDouble_ptr dA = NULL;
    magmaDouble_ptr db = NULL;
    magma_int_t* dipiv = NULL;
    magma_int_t* dinfo = NULL;
    magma_dmalloc(&dA, sizeof A / sizeof *A);
    magma_dmalloc(&db, N);
    magma_imalloc(&dipiv, N);
    magma_imalloc(&dinfo, 1);

    /* A batch of one needs no strides. */
    cudaGraph_t graph = NULL;
    cudaGraphExec_t solve = NULL;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    gemmlib_dgesv_batched_strided(N, 1, dA, N, 0, dipiv, 0, db, N, 0, dinfo, 1, queue);
    int ok = cudaStreamEndCapture(stream, &graph) == cudaSuccess &&
             cudaGraphInstantiate(&solve, graph, 0) == cudaSuccess;

    double error = 0;
    for (int seed = 1; ok && seed <= 2; ++seed) {
        make_system(seed);
        magma_dsetmatrix(N, N, A, N, dA, N, queue);
        magma_dsetvector(N, b, 1, db, 1, queue);
        cudaGraphLaunch(solve, stream);
        magma_int_t info = -1;
        magma_igetvector(1, dinfo, 1, &info, 1, queue);
        magma_dgetvector(N, db, 1, b, 1, queue);
        for (int i = 0; i < N; ++i) error = hypot(error, b[i] - 1);
        ok = info == 0 && error < 1e-10;
    }

    cudaGraphExecDestroy(solve);
    cudaGraphDestroy(graph);
    magma_free(dA);
    magma_free(db);
    magma_free(dipiv);
    magma_free(dinfo);
    magma_queue_destroy(queue);
    cudaStreamDestroy(stream);
    magma_finalize();
    printf("graph: solved 2 systems of %d equations, error %.1e: %s\n", N, error,
           ok ? "ok" : "failed");
    return ok ? 0 : 1;
}
