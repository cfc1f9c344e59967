#include "api/session.hpp"
#include "exchange.hpp"

namespace chuhe::python {
namespace {

void raise_refusal(const std::exception_ptr& thrown, void* error_type) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Refusal& refusal) {
    if (PyErr_CheckSignals() != 0) return;  // Ctrl-C has ended a wait for a pipe, which is no fault of the file
    const Json error = api::error_json(refusal, chosen_language);
    const nb::tuple arguments = nb::make_tuple(str_of(refusal.message), error["kind"].get<std::string>());
    PyErr_SetObject(static_cast<PyObject*>(error_type), arguments.ptr());
  }
}

}  // namespace

NB_MODULE(chuhe, module) {
  nb::set_leak_warnings(false);  // a daemon thread may hold anything at the exit
  nb::object error_type = nb::module_::import_("chuhe._errors").attr("Error");
  nb::register_exception_translator(raise_refusal, error_type.release().ptr());

  module.attr("VERSION") = CHUHE_VERSION;
  module.def("is_chinese", [] { return chosen_language == Language::chinese; });
  module.def("set_language", [](const std::string& name) { chosen_language = api::language_named(name); });
  nb::class_<Signals>(module, "Signals").def(nb::init<>()).def("stop", [](Signals& signals) { signals.stop = true; });

  bind_board(module);
  bind_records(module);
  bind_files(module);
  bind_session(module);
  bind_position_lists(module);
}

}  // namespace chuhe::python
