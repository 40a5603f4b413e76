// gemmlib._core, which _core.pyi describes.
#include <nanobind/stl/string.h>

#include "python/binding/call.hpp"

NB_MODULE(_core, module) {
    using namespace gemmlib::python;
    const nb::object numpys_error = nb::module_::import_("numpy.linalg").attr("LinAlgError");
    const nb::exception<LinAlgError> error(module, "LinAlgError", numpys_error);
    error.attr("__doc__") = "A matrix has the wrong shape, or a member of a batch has failed.";

    module.attr("version") = GEMMLIB_VERSION;
    module.attr("drop_in_file") = GEMMLIB_DROP_IN_FILE;
    module.def("set_library_folder", set_library_folder);
    module.def("library_path", library_path);
    module.def("target", target_name, nb::call_guard<nb::gil_scoped_release>());
    module.def("stage_always", [](bool stages) { always_stages = stages; });
    bind_products(module);
    bind_solvers(module);
    bind_factorizations(module);
    bind_spectra(module);
}
