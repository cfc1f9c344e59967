// As the program does, the module holds a twin of itself for newer processors: see cmake/fast_twin.cmake.

#include <Python.h>

#include <mutex>

#include "platform/fast_twin.hpp"

// The linker defines these only if the twin has a static initialiser.
#pragma weak __start_twin
#pragma weak __stop_twin

extern "C" PyObject* PyInit_chuhe();
extern "C" PyObject* chuhe_twin_PyInit_chuhe();

// The linker sends static objects here to have their destructors registered. None is, since a daemon thread may be
// using them for as long as the process lives.
extern "C" int __wrap___cxa_atexit(void (* /*destructor*/)(void*), void* /*object*/, void* /*module*/) { return 0; }

PyMODINIT_FUNC PyInit__native() {
#ifdef CHUHE_FAST_TWIN
  if (chuhe::wants_twin()) {
    static std::once_flag once;
    std::call_once(once, chuhe::initialise_twin);
    return chuhe_twin_PyInit_chuhe();
  }
#endif
  return PyInit_chuhe();
}
