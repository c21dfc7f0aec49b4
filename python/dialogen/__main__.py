"""The `dialogen` command."""

import sys

from . import _native


def main() -> int:
    """Run the command that the arguments of the process name, and return its exit status."""
    return _native.main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
