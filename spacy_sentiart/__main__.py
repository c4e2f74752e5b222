"""`python -m spacy_sentiart` is the `sentiart` command."""

from .cli import main

main()
