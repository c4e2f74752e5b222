"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Books = Annotated[list[str], typer.Argument(help="Books, folders, globs or archives.")]
Output = Annotated[Path, typer.Option("--output", "-o", help="The folder for the results.")]
_LANGUAGES = "en, da, de, es, fr, it, nl, or the language of your own model."
Lang = Annotated[str, typer.Option(help=_LANGUAGES)]
DetectedLang = Annotated[str | None, typer.Option(help=f"{_LANGUAGES} Detected by default.")]
Model = Annotated[str, typer.Option(help="default, jacobs2019, a model file or a word list.")]
OverridesOption = Annotated[
    str | None, typer.Option(help="A table of words with your own values, on top of the model.")
]
Column = Annotated[str, typer.Option(help="A table's text column.")]
EmotionLexiconOption = Annotated[
    str | None, typer.Option(help="A folder of word lists, such as WordNet-Affect's.")
]
Preset = Annotated[str, typer.Option(help="default, samothrakis2015, syuzhet or reagan2016.")]
Steps = Annotated[int | None, typer.Option(help="The arc's steps (50).")]
Window = Annotated[
    float | None, typer.Option(help="The arc's window, as a share of the text (0.2).")
]
ArcEmotions = Annotated[
    str | None,
    typer.Option(help="What the emotions' arcs show: graded (usually) or counts of emotion words."),
]
Parser = Annotated[
    str, typer.Option(help="The spaCy pipeline that parses for the aspect rules, or your model.")
]
Transformer = Annotated[
    bool, typer.Option("--transformer", help="Score sentences with a transformer: better, slower.")
]
EncoderOption = Annotated[
    str | None,
    typer.Option(help="For the transformer: a copy of its encoder, or a pipeline that you tuned."),
]


Keep = Annotated[
    str, typer.Option(help="What is scored: story, all, or also kinds such as note,front_matter.")
]
Headings = Annotated[
    str | None, typer.Option(help="A regular expression for the lines that open a chapter.")
]
