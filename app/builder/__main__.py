"""`python3 run.py app`."""

import argparse
import sys
import webbrowser
from pathlib import Path

from app.builder.site import SINGLE_FILE, SITE, build
from app.builder.tools import BuildError, find_node


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("run.py app", description="Build the web page, and open it.")
    parser.add_argument("--out", type=Path, default=Path("output"), help="default: output")
    parser.add_argument("--no-open", action="store_true", help="only build it")
    options = parser.parse_args(arguments)
    try:
        find_node()
        print("Building the web page (about a minute the first time)...", file=sys.stderr)
        build(options.out)
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}; mend that, and run this again.")
    single = options.out / SINGLE_FILE
    print(f"{single}: the page as one file, to open or pass round")
    print(f"{options.out / SITE}: the same as a site, for any static host")
    if not options.no_open:
        webbrowser.open(single.resolve().as_uri())


if __name__ == "__main__":
    main(sys.argv[1:])
