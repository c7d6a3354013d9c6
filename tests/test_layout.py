"""What import-linter cannot check: that all that is written is also listed, and that no files form a circle."""

import importlib
import re
from graphlib import TopologicalSorter

import grimp
import pytest

from engine.night.base import Command, Event
from engine.night.rules import EVENTS
from kiosk.core.listings import Listing
from kiosk.core.sentences import Sentences
from kiosk.features.catalogue import COMMANDS, FEATURES, LISTINGS, SENTENCES
from kiosk.web.site import NAMES, PAGES, UNDER_MORE
from tests.support.needs import ROOT


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("drivers", "engine", "kiosk", cache_dir=None)


@pytest.fixture(scope="module")
def written(graph):
    """Everything that is defined where a command, an event, a listing or a sentence may be."""
    modules = graph.find_descendants("engine") | graph.find_descendants("kiosk.features")
    return [each for name in modules for each in vars(importlib.import_module(name)).values()]


def kinds_of(base, written):
    return {
        each for each in written if isinstance(each, type) and issubclass(each, base) and "type" in vars(each)
    }


def test_no_files_import_each_other_in_a_circle(graph):
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_every_command_and_event_is_listed_under_a_name_of_its_own(written):
    assert {cls for cls in kinds_of(Command, written) if cls.role} == set(COMMANDS.values())
    assert kinds_of(Event, written) == set(EVENTS.values())


def test_every_listing_and_sentence_is_listed_once(written):
    assert {each for each in written if isinstance(each, Listing)} == set(LISTINGS.values())
    assert {kind for each in written if isinstance(each, Sentences) for kind in each} == set(SENTENCES)
    assert sum(len(each) for feature in FEATURES for each in feature.sentences) == len(SENTENCES)


def test_every_page_is_listed():
    assert {page.stem for page in PAGES.glob("*.html")} == set(NAMES)
    assert {page.stem for page in PAGES.glob("director/more/[!_]*.js")} == set(UNDER_MORE)


def test_no_test_needs_a_bench():
    uses = re.compile(r"\bbench\.\w+ import|(import|from) bench\b")
    assert [path.name for path in ROOT.glob("tests/**/*.py") if uses.search(path.read_text())] == []
