"""Speed and memory, each beside its reference in the same run.

Each part of `benchmark` is a module with a function `figures()`, which yields Measurements.
"""

PARTS = ("python", "startup", "scaling", "commands", "corpus", "pages", "transformer")
