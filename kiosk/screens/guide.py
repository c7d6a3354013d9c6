"""The Wi-Fi's guide, beside the clock: a question, or the codes that lead a phone to the kiosk."""

from kiosk.screens import images
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import BODY, LABEL
from kiosk.station.wifi import Guide, Step

_WORDS = 24
_LINE = 30


def draw_guide(sheet: Sheet, area: Area, guide: Guide) -> None:
    palette = sheet.palette
    sheet.box(area, palette.panel)
    title, rest = area.inset(24, 10).top(48, 4)
    sheet.paragraph(title, guide.title, 38, palette.accent)
    hint, rest = rest.bottom(sheet.height(guide.hint, _WORDS, rest.w, bold=False), 4)
    sheet.paragraph(hint, guide.hint, _WORDS, palette.quiet, bold=False)
    if guide.trouble:
        size = 22 if guide.steps else BODY
        trouble, rest = rest.top(min(rest.h * 0.3, sheet.height(guide.trouble, size, rest.w)), 6)
        sheet.paragraph(trouble, guide.trouble, size, palette.alert)
    if not guide.steps:
        sheet.paragraph(rest, guide.text, 36, palette.ink, bold=False)
        return
    size = LABEL if guide.trouble else _WORDS
    text, rest = rest.bottom(sheet.height(guide.text, size, rest.w, bold=False), 6)
    sheet.paragraph(text, guide.text, size, palette.ink, "centre", bold=False)
    for number, (column, step) in enumerate(
        zip(rest.columns(len(guide.steps), 20), guide.steps, strict=True), 1
    ):
        _step(sheet, column, step, f"{number}. " if len(guide.steps) > 1 else "")


def _step(sheet: Sheet, area: Area, step: Step, number: str) -> None:
    title, rest = area.centred(height=area.w + 4 * _LINE).top(_LINE + 4, 2)
    sheet.text(title, number + step.title, BODY, sheet.palette.gold, "centre")
    words, place = rest.bottom(2 * _LINE, 4)
    for row, line in zip(words.rows(len(step.lines), most=_LINE), step.lines, strict=True):
        sheet.text(row, line, _WORDS, sheet.palette.ink, "centre")
    if code := images.code_of(step.code):
        sheet.code(place, code)
