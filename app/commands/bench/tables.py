"""The figures, as tables."""

from app.commands.bench.lab import Figures
from app.commands.terminal import print_table, said, say

# For each table: its title, and for each column, its heading and how a row's figures fill it.
TABLES = {
    "frames": (
        "One frame at the busiest moment, in ms. Python is rules + drawing + sound.",
        {
            "CPU": "{cpu_ms:.1f}",
            "ratio": "{cpu_ratio:.2f}x",
            "median": "{median_ms:.1f}",
            "99th": "{p99_ms:.1f}",
            "Python": "{python_ms:.2f}",
            "rules": "{rules_ms:.2f}",
            "drawing": "{drawing_ms:.2f}",
            "sound": "{sound_ms:.2f}",
            "entities": "{entities}",
            "memory": "{peak_mb:.0f} MB",
        },
    ),
    "scenes": (
        "Start-up, rules with no window, ms from a save to its frame, and the use of one core.",
        {
            "start": "{start_s:.2f} s",
            "ratio": "{start_ratio:.2f}x",
            "ticks/s": "{ticks_per_second:.0f}",
            "real time": "{sim_ratio:.0f}x",
            "tuning": "{save_tuning_ms:.0f}",
            "level": "{save_level_ms:.0f}",
            "entity": "{save_entity_ms:.0f}",
            "untouched": "{untouched_cpu:.0%}",
            "paused": "{paused_cpu:.0%}",
        },
    ),
    "crowd": (
        "A crowd, in ms. In a busy one, each actor asks what it touches, and 1% are replaced.",
        {
            "entities": "{entities}",
            "frame": "{cpu_ms:.1f}",
            "Python": "{python_ms:.1f}",
            "rewind": "{rewind_ms:.0f}",
            "edit": "{edit_ms:.0f}",
            "save": "{save_ms:.0f}",
            "memory": "{peak_mb:.0f} MB",
        },
    ),
    "scaling": (
        "With more of one thing. Times are ms of CPU, and memory is what the game adds.",
        {
            "times": "{times}",
            "entities": "{entities}",
            "loading": "{load_ms:.0f}",
            "frame": "{cpu_ms:.1f}",
            "ratio": "{cpu_ratio:.2f}x",
            "Python": "{python_ms:.2f}",
            "memory": "{added_mb:.0f} MB",
        },
    ),
}


def print_report(report: Figures) -> None:
    where = "off screen" if report["offscreen"] else "in a window"
    say(f"Lanterne {report['version']} on {report['system']}, {report['cores']} cores")
    say(f"Drawn by {report['renderer'] or 'an unknown renderer'}, at 1280x720, {where}")
    say(f"The yardstick takes {report['yardstick']['cpu_ms']:.1f} ms of CPU a frame")
    for table, (title, columns) in TABLES.items():
        if report[table]:
            say(title, "\n")
            rows = [
                [name_of(row), *(cell(form, row) for form in columns.values())]
                for row in report[table]
            ]
            print_table([said("scene", *columns), *rows])
    print()
    for row in report["scenes"]:
        if "peak_mb" in row:
            say(f"Peak memory after a visit to each game: {row['peak_mb']:.0f} MB")
        if "switch_ms" in row:
            say(f"Switching the looks of {row['scene']} takes {row['switch_ms']:.0f} ms")
    for failure in report["failures"]:
        say(f"Not measured: {failure}")


def name_of(row: Figures) -> str:
    detail = ", ".join(filter(None, map(row.get, ("mode", "quality", "with", "thing"))))
    return f"{row['scene']} ({detail})" if detail else row["scene"]


def cell(form: str, row: Figures) -> str:
    try:
        return form.format(**row)
    except (KeyError, TypeError):  # it was not measured
        return "-"
