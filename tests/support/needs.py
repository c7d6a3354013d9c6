"""What some tests need from the machine. Where it is missing they skip, except in CI, where they fail."""

import importlib
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(f"{reason}, and CI must run this test")
    pytest.skip(reason)


def shared(path):
    """A file in ../shared, which holds test data that is not ours to ship."""
    found = ROOT.parent / "shared" / path
    if not found.exists():
        missing(f"../shared/{path} is not here")
    return found


def program(*names):
    for name in names:
        if found := shutil.which(name):
            return found
    return missing(f"{names[0]} is not installed")


def module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        return missing(f"{name} is not installed")
