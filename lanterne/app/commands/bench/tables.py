"""The figures, as tables."""

from lanterne.app.commands.bench.lab import Figures
from lanterne.app.commands.terminal import said, say
from lanterne.errors import phrase

NARROWEST = 6  # letters in a column
# For each table: its title, and for each column, its heading and how a row's figures fill it.
TABLES = {
    "frames": (
        phrase("One frame at the busiest moment, in ms. Python is rules + drawing + sound."),
        {
            "CPU": "{cpu_ms:.1f}",
            "ratio": "{cpu_ratio:.2f}x",
            phrase("median"): "{median_ms:.1f}",
            phrase("99th"): "{p99_ms:.1f}",
            "Python": "{python_ms:.2f}",
            phrase("rules"): "{rules_ms:.2f}",
            phrase("drawing"): "{drawing_ms:.2f}",
            phrase("sound"): "{sound_ms:.2f}",
            phrase("entities"): "{entities}",
            phrase("memory"): "{peak_mb:.0f} MB",
        },
    ),
    "scenes": (
        phrase(
            "Start-up, rules with no window, ms from a save to its frame, and the use of one core."
        ),
        {
            phrase("start"): "{start_s:.2f} s",
            "ratio": "{start_ratio:.2f}x",
            phrase("ticks/s"): "{ticks_per_second:.0f}",
            phrase("real time"): "{sim_ratio:.0f}x",
            phrase("tuning"): "{save_tuning_ms:.0f}",
            phrase("level"): "{save_level_ms:.0f}",
            phrase("entity"): "{save_entity_ms:.0f}",
            phrase("untouched"): "{untouched_cpu:.0%}",
            phrase("paused"): "{paused_cpu:.0%}",
        },
    ),
    "crowd": (
        phrase(
            "A crowd, in ms. In a busy one, each actor asks what it touches, and 1% are replaced."
        ),
        {
            phrase("entities"): "{entities}",
            phrase("frame"): "{cpu_ms:.1f}",
            "Python": "{python_ms:.1f}",
            phrase("99th"): "{p99_ms:.1f}",
            "rewind": "{rewind_ms:.0f}",
            "edit": "{edit_ms:.0f}",
            "save": "{save_ms:.0f}",
            phrase("memory"): "{full_mb:.0f} MB",
        },
    ),
    "words": (
        phrase("Keeping apart, tweens and lights, in ms of CPU a frame."),
        {
            phrase("entities"): "{entities}",
            phrase("frame"): "{cpu_ms:.1f}",
            "Python": "{python_ms:.2f}",
            phrase("rules"): "{rules_ms:.2f}",
        },
    ),
    "assets": (
        phrase("A game's own files, in ms. An edit lasts from the file's save to its frame."),
        {
            phrase("loading"): "{load_ms:.0f}",
            phrase("frame"): "{cpu_ms:.1f}",
            "edit": "{edit_ms:.0f}",
        },
    ),
    "scaling": (
        phrase("With more of one thing. Times are ms of CPU, and memory is what the game adds."),
        {
            phrase("times"): "{times}",
            phrase("entities"): "{entities}",
            phrase("loading"): "{load_ms:.0f}",
            phrase("frame"): "{cpu_ms:.1f}",
            "ratio": "{cpu_ratio:.2f}x",
            "Python": "{python_ms:.2f}",
            phrase("memory"): "{added_mb:.0f} MB",
        },
    ),
}


def print_row(table: str, row: Figures, rows: list[Figures]) -> None:
    """It is one of these `rows`, and the first of them brings the title and the headings."""
    title, columns = TABLES[table]
    headings = said("scene", *columns)
    widths = [max(len(heading), NARROWEST) for heading in headings]
    widths[0] = max(widths[0], *(len(name_of(each)) for each in rows))
    if row is rows[0]:
        say(title, "\n")
        print("  ".join(map(str.ljust, headings, widths)).rstrip())
    cells = [name_of(row), *(cell(form, row) for form in columns.values())]
    print("  ".join(map(str.ljust, cells, widths)).rstrip(), flush=True)


def print_notes(report: Figures) -> None:
    print()
    where = phrase("off screen") if report["offscreen"] else phrase("in a window")
    say(
        phrase(
            "Lanterne {version} on {system}, {count} cores",
            report["version"],
            report["system"],
            report["cores"],
        )
    )
    say(phrase("Drawn by {name}, at 1280x720, {where}", report["renderer"] or "?", where))
    say(
        phrase("The yardstick takes {ms} ms of CPU a frame", f"{report['yardstick']['cpu_ms']:.1f}")
    )
    for row in report["scenes"]:
        if "peak_mb" in row:
            say(
                phrase("Peak memory after a visit to each game: {size} MB", f"{row['peak_mb']:.0f}")
            )
        if "switch_ms" in row:
            say(
                phrase(
                    "Switching the looks of {name} takes {ms} ms",
                    row["scene"],
                    f"{row['switch_ms']:.0f}",
                )
            )
    for failure in report["failures"]:
        say(phrase("Not measured: {cause}", failure))


def name_of(row: Figures) -> str:
    detail = ", ".join(filter(None, map(row.get, ("mode", "quality", "with", "thing"))))
    return f"{row['scene']} ({detail})" if detail else row["scene"]


def cell(form: str, row: Figures) -> str:
    try:
        return form.format(**row)
    except (KeyError, TypeError):  # it was not measured
        return "-"
