#include <algorithm>

#include "life/version.hpp"
#include "python/call.hpp"

namespace life::python {
namespace {

/// Such as `topology="wrap"`.
std::string as_keyword(const Setting& setting) {
  static const std::map<std::string, std::string> renamed{{"generations", "n"},
                                                          {"from", "format"},
                                                          {"in_glyphs", "glyphs"},
                                                          {"timeout_each", "timeout"}};
  static const std::map<std::string, std::string> tuples{
      {"WxH", "(width, height)"}, {"X,Y,W,H", "(x, y, width, height)"}, {"0,0", "(0, 0)"}};
  const auto name = renamed.find(setting.name);
  const std::string keyword = (name == renamed.end() ? setting.name : name->second) + '=';
  const std::string& value = setting.value;
  if (const auto tuple = tuples.find(value); tuple != tuples.end()) return keyword + tuple->second;
  const bool is_literal =
      value.starts_with('\'') || value.find_first_not_of("0123456789") == std::string::npos;
  return keyword + (is_literal ? value : '"' + value + '"');
}

void raise_error(const std::exception_ptr& failure, void* /*payload*/) {
  try {
    std::rethrow_exception(failure);
  } catch (const Error& error) {
    const char* const name = error.kind() == Error::Kind::limit ? "LimitError" : "Error";
    PyErr_SetString(nb::module_::import_("life._errors").attr(name).ptr(), error.what());
  }
}

}  // namespace
}  // namespace life::python

NB_MODULE(_core, module) {
  using namespace life::python;
  life::set_wording(as_keyword);
  nb::register_exception_translator(raise_error);
  // A daemon thread may still hold objects when the interpreter exits.
  nb::set_leak_warnings(false);
  Py_AtExit(Call::stop_all);
  module.def("version", life::version);
  bind_frames(module);
  bind_arrays(module);
  bind_verbs(module);
}
