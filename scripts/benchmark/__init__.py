"""Speed and memory, each beside its reference in the same run. One module per part."""
