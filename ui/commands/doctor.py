"""`tableref doctor`: checks the install and the cameras, and says how to mend what is wrong."""

import argparse
import json
from dataclasses import asdict

from ui.commands import Subparsers


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "doctor",
        help="check the install and the cameras",
        description="Checks the install, the models, the decks, Qt's libraries and each camera's real rate, "
        "and says how to mend what is wrong. Exits 1 if something is broken.",
    )
    parser.add_argument(
        "sources", nargs="*", metavar="SOURCE", help="a camera or a stream to try (default: every camera)"
    )
    parser.add_argument("--json", action="store_true", help="print a JSON object for each check")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.checkup import Verdict, check_everything

    broken = False
    for finding in check_everything(args.sources):
        broken |= finding.verdict is Verdict.BROKEN
        if args.json:
            print(json.dumps(asdict(finding), ensure_ascii=False), flush=True)
            continue
        print(f"{finding.verdict:8}{finding.check:10}{finding.found}", flush=True)
        if finding.mend:
            print(f"{'':18}{finding.mend}")
    return int(broken)
