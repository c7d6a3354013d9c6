"""Can a 64-bit Pi install every runtime dependency without a compiler? python -m bench.aarch64

It needs uv, and the package index that uv is set up to use.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
SYSTEMS = {"bookworm": ("3.11", "aarch64-manylinux_2_36"), "trixie": ("3.13", "aarch64-manylinux_2_40")}
SOURCE_ONLY = ("font-roboto",)
OS_PACKAGES = {"lgpio": "python3-lgpio", "RPi.GPIO (the rpi-gpio extra)": "python3-rpi.gpio"}


def uv(*words: str) -> str:
    done = subprocess.run(
        ["uv", "--quiet", "pip", *words, "--python", sys.executable], capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"FAILED\n{done.stderr}")
    return done.stdout


def resolve(python: str, platform: str) -> list[str]:
    sources = [f"--no-binary={name}" for name in SOURCE_ONLY]
    options = [f"--python-version={python}", f"--python-platform={platform}", "--only-binary=:all:", *sources]
    return uv("compile", str(PROJECT), "--extra=piper", "--no-header", "--no-annotate", *options).split()


def is_pure(requirement: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        uv("install", "--no-deps", f"--target={folder}", requirement)
        return "-none-any" in next(Path(folder).glob("*.dist-info/WHEEL")).read_text()


def main() -> None:
    print("Method: uv resolves the project and its piper extra for each system, taking wheels only;")
    print("what has no wheel is built here, and must come out as pure Python. Target: all resolve.")
    for system, (python, platform) in SYSTEMS.items():
        pins = resolve(python, platform)
        sources = [pin for pin in pins if pin.partition("==")[0] in SOURCE_ONLY]
        if not all(map(is_pure, sources)):
            sys.exit(f"FAILED: one of {sources} needs a compiler.")
        print(f"\n{system}, Python {python}, {platform}: {len(pins) - len(sources)} wheels")
        print("  " + " ".join(pin for pin in pins if pin not in sources))
        print(f"  pure Python source: {' '.join(sources)}")
    print("\nFrom the system, and not checked here:")
    for name, package in OS_PACKAGES.items():
        print(f"  {name}: {package}")


if __name__ == "__main__":
    main()
