"""Fails unless the language server's report has just what the comments of a Lua file ask for.

usage: compare.py FILE.lua REPORT.json
"""
import json
import re
import sys
from pathlib import Path

source, report = (Path(name).read_text(encoding="utf-8") for name in sys.argv[1:])
wanted = {(number, mark[1]) for number, line in enumerate(source.splitlines(), 1)
          if (mark := re.search(r" -- ([a-z-]+)$", line))}
found = {(finding["range"]["start"]["line"] + 1, finding["code"])
         for findings in (json.loads(report) or {}).values() for finding in findings}
for number, code in sorted(wanted ^ found):
    print(f"tests/editor/uses.lua:{number}: {code} is {'missing' if (number, code) in wanted else 'unwanted'}")
sys.exit(not wanted or wanted != found)
