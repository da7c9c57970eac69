"""Finding Pango, the system library that WeasyPrint needs, and saying how to get it."""

import os
import platform
import shutil
import sys

# Homebrew on Apple Silicon and on Intel, and MacPorts. The last is macOS's own default.
_MAC_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib")
_LINUX_COMMANDS = {
    "apt-get": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "zypper": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango harfbuzz-subset",
}


def look_in_homebrew() -> None:
    """Let Python find Homebrew's libraries, which macOS doesn't look for on Apple Silicon."""
    if sys.platform == "darwin":
        # ctypes reads this each time that it searches, and worker processes inherit it.
        setting = "DYLD_FALLBACK_LIBRARY_PATH"
        folders = [*filter(None, os.environ.get(setting, "").split(":")), *_MAC_FOLDERS]
        os.environ[setting] = ":".join(dict.fromkeys(folders))


def how_to_install() -> str:
    """Return the end of a sentence that starts "To get Pango,"."""
    if sys.platform == "darwin":
        homebrew = "/opt/homebrew" if platform.machine() == "arm64" else "/usr/local"
        return f"install Homebrew and run: {homebrew}/bin/brew install pango"
    if sys.platform == "win32":
        return "install MSYS2 and run this in it: pacman -S mingw-w64-ucrt-x86_64-pango"
    commands = (command for tool, command in _LINUX_COMMANDS.items() if shutil.which(tool))
    return next((f"run: {command}" for command in commands), "install your system's pango package")
