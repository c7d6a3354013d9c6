"""What the wall says, in words."""


def face(night):
    return night.listing("wall").face


def figures(night):
    return {stat.label: stat.value[0] for stat in night.listing("wall").stats}


def panels(night):
    """By title: each row as one line, then any note."""
    return {
        panel.title: [" ".join(filter(None, [row.rank, row.name, row.figure[0]])) for row in panel.rows]
        + [panel.note] * bool(panel.note)
        for panel in night.listing("wall").lists
    }


def set_levels(night, *rows):
    """Each is a level's extra settings, or a break's. The blinds double from 25 / 50."""
    levels = [
        row if row.get("break") else {"small_blind": 25 << at, "big_blind": 50 << at, **row}
        for at, row in enumerate(rows)
    ]
    night.do("edit_rules", changes={"levels": levels}, allow_anyway=True)
