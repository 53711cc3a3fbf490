"""The `bench` command: measures the hub and each game, against an everyday Ursina scene."""

from argparse import Namespace

from . import session, web


def main(options: Namespace) -> int:
    return web.main(options) if options.web else session.main(options)
