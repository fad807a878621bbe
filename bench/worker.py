"""Runs one contender on one case, and prints a line of JSON for each record. `race` starts it."""

import importlib
import json
import os
import sys

job, name, case, limit = sys.argv[1:]
contender = next(c for c in importlib.import_module(job).contenders(case) if c.name == name)
for record in contender.run(case, float(limit)):
    # Every MPI rank has the same record.
    if os.environ.get("PMI_RANK", os.environ.get("OMPI_COMM_WORLD_RANK", "0")) == "0":
        print(json.dumps(record), flush=True)
