"""Does the work of `torchbridge batch` with the Python package, one answer at a time."""

import json
import sys

import torchbridge

with open(sys.argv[1], encoding="utf-8") as lines:
    for line in lines:
        item = json.loads(line)
        print(torchbridge.check(item["puzzle"], item["answer"]).to_json())
