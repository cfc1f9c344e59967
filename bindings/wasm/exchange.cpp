#include "bindings/wasm/exchange.hpp"

#include "platform/script_host.hpp"

namespace chuhe::wasm {
namespace {

Json fields_of_call() {
  using script_host::Argument;
  Json fields = or_refuse(parse_item(script_host::argument(Argument::fields).value()));
  if (const auto bytes = script_host::argument(Argument::bytes)) {
    fields["bytes"] = Json::binary({bytes->begin(), bytes->end()});
  }
  return fields;
}

Refusal shortage_of_memory() {
  return {Refusal::Kind::too_large,
          {"this takes more memory than chuhe has here; use the chuhe program for it",
           "这里的内存不够用；请改用电脑上的楚河程序"}};
}

}  // namespace

bool answer(const std::function<Json(const api::Request&)>& work) {
  Language language = Language::english;
  const auto refuse = [&language](const Refusal& refusal) {
    script_host::give_answer(to_line(api::error_json(refusal, language)));
    return false;
  };
  try {
    const api::Request request(fields_of_call());
    language = request.language();
    script_host::give_answer(to_line(work(request)));
    return true;
  } catch (const std::bad_alloc&) {
    return refuse(shortage_of_memory());
  } catch (const std::exception& error) {
    return refuse(api::refusal_of(error));
  }
}

}  // namespace chuhe::wasm
