// What libarchive's configure script would find out, starting from the answers that it keeps for Android's tools.
//
// It gives names in the encoding of the locale or the code page, and drops those that do not fit. So it is told here
// that this is always UTF-8.

#pragma once

#ifdef _WIN32
#include "windows_host.h"
#undef WINVER
#undef _WIN32_WINNT
#define WIN32_LEAN_AND_MEAN
#include <locale.h>
#include <windows.h>
#include <winioctl.h>
#define GetACP() CP_UTF8
#define GetOEMCP() CP_UTF8
#define setlocale(category, name) NULL
#else
#include "linux_host.h"
#undef HAVE_ICONV
#undef HAVE_ICONV_H
#undef HAVE_LANGINFO_H
#define nl_langinfo(item) "UTF-8"
#define HAVE_ARC4RANDOM_BUF 1
#endif

#ifdef __EMSCRIPTEN__
#undef HAVE_ARC4RANDOM_BUF
#undef HAVE_LINUX_FS_H
#undef HAVE_PTHREAD_H
#undef HAVE_SYS_CDEFS_H
#endif

#define __LIBARCHIVE_CONFIG_H_INCLUDED 1
#define HAVE_BZLIB_H 1
#define HAVE_LIBLZMA 1
#define HAVE_LIBZSTD 1
#define HAVE_LIBZSTD_COMPRESSOR 1
#define HAVE_LZMA_H 1
#define HAVE_ZLIB_H 1
#define HAVE_ZSTD_H 1
