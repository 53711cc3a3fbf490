"""The `bench` command: measures the hub and each game, against an everyday Ursina scene."""

from argparse import Namespace


def main(options: Namespace) -> int:
    from . import session, web  # not above: each probe imports this file, and its memory counts

    return web.main(options) if options.web else session.main(options)
