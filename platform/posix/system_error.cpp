#include "platform/system_error.hpp"

#include <cerrno>

namespace chuhe {

std::error_code last_system_error() { return {errno, std::generic_category()}; }

Phrase describe_system_error(std::error_code error) {
  switch (error.value()) {
    case ENOENT: return {"there is no such file or folder", "没有这个文件或文件夹"};
    case ENOTDIR: return {"a part of its path is not a folder", "路径中有一段不是文件夹"};
    case EPERM:
    case EACCES: return {"permission is denied", "没有权限"};
    case EISDIR: return {"it is a folder; name the files in it", "这是文件夹；请指定其中的文件"};
    case ENOSPC: return {"the disk is full", "磁盘已满"};
    case EDQUOT: return {"the disk quota is used up", "磁盘配额已用完"};
    case EFBIG: return {"the file would be larger than the system allows", "文件大小超过了系统的限制"};
    case EROFS: return {"the disk is read-only", "磁盘是只读的"};
    case EIO: return {"the disk could not be read or written", "磁盘读写出错"};
    case EPIPE: return {"the program that was reading it has stopped", "读取它的程序已经退出"};
    case EADDRINUSE: return {"the port is already in use", "端口已被占用"};
    default: return {error.message(), error.message()};
  }
}

}  // namespace chuhe
