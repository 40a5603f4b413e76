"""Usage:
python -m gemmlib SCRIPT [ARGUMENTS]   runs a NumPy or SciPy program on the drop-in library
python -m gemmlib -m MODULE | -c CODE  the same, as Python takes them
python -m gemmlib --bench              compares gemmlib.linalg with the installed framework"""

import os
import sys

from . import _LIBRARY_FOLDER, _bench, _core


def in_front(variable: str, entry: str) -> dict[str, str]:
    return {variable: ":".join(filter(None, (entry, os.environ.get(variable))))}


def main(arguments: list[str]) -> None:
    if not arguments:
        sys.exit(__doc__)
    if arguments[0] in ("-h", "--help"):
        return print(__doc__)
    if arguments[0] == "--bench":
        return _bench.main()
    # Of the package's builds, the drop-in library must find the one that loads on this machine.
    folders = f"{os.path.dirname(_core.library_path())}:{_LIBRARY_FOLDER}"
    # A path in LD_PRELOAD may have no blanks.
    settings = in_front("LD_PRELOAD", _core.drop_in_file)
    settings |= in_front("LD_LIBRARY_PATH", folders)
    os.execve(sys.executable, [sys.executable, *arguments], os.environ | settings)


if __name__ == "__main__":
    main(sys.argv[1:])
