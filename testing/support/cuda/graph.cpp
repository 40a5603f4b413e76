#include "testing/support/graph.hpp"

#include <memory>

#include "gemmlib.h"
#include "src/runtime/cuda/check.hpp"

namespace gemmlib::test {

std::function<void()> capture(magma_queue_t queue, const std::function<void()>& work) {
    cudaStream_t stream = magma_queue_get_cuda_stream(queue);
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t instance = nullptr;
    check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), "begin capture");
    work();
    check(cudaStreamEndCapture(stream, &graph), "end capture");
    check(cudaGraphInstantiate(&instance, graph), "instantiate the graph");
    check(cudaGraphDestroy(graph), "destroy the graph");
    return [stream, owned = std::shared_ptr<CUgraphExec_st>(instance, cudaGraphExecDestroy)] {
        check(cudaGraphLaunch(owned.get(), stream), "replay the graph");
    };
}

}  // namespace gemmlib::test
