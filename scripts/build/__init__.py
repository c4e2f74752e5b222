"""The recipe from public data to the bundled models. Begin with `recipe.py`."""
