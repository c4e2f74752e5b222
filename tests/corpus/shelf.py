"""A made-up corpus with known effects, and with the mess of a real folder."""

import shutil

import numpy as np

from spacy_sentiart import analyze_corpus

FEAR = [
    "Ann was terrified.",
    "Ann trembled with fear.",
    "Ann was afraid.",
    "It was a dreadful night.",
]
ANGER = ["Tom was furious.", "Tom was angry.", "Tom was very angry indeed."]
JOY = ["Ann was happy.", "Tom laughed for joy.", "The day was lovely."]
PLAIN = [
    "“Come in,” said Ann.",
    "“I will,” said Tom.",
    "The road ran past the mill.",
    "It was noon.",
]
SMALL_GENRES = ["comic", "gothic", "idyll", "legend", "mystery", "=saga <b>"]


def book(rng, genre, year):
    """Horror has more fear, and more still at its end. Joy grows with the years."""
    count, sentences = rng.integers(250, 450), []
    for place in np.linspace(0, 1, count):
        fear = 0.12 + (genre == "horror") * (0.15 + 0.3 * (place > 0.8))
        shares = np.array([fear, 0.12, 0.05 + (year - 1800) / 600])
        pool = [FEAR, ANGER, JOY, PLAIN][rng.choice(4, p=[*shares, 1 - shares.sum()])]
        sentences.append(rng.choice(pool))
    return "\n\n".join(sentences)


def analyzed_shelf(folder, **options):
    """The folder of its results."""
    rng, books, rows = np.random.default_rng(0), folder / "books", ["file,genre,author,year,shelf"]
    books.mkdir()
    genres = ["horror"] * 10 + ["western"] * 10 + SMALL_GENRES
    for number, genre in enumerate(genres):
        year, author = 1800 + number * 37 % 100, number // 2 if number < 20 else number
        name = f"Writer {author}, A." if number % 2 else f"A. Writer {author}"
        (books / f"{number:02}.txt").write_text(book(rng, genre, year), "utf-8")
        rows.append(f'{number:02},{genre},"{name}",{year},s{number}')
    (books / "unlisted.txt").write_text(book(rng, "western", 1850), "utf-8")
    (books / "stray.txt").write_text("Terror, fear and dreadful horror.")
    (books / "broken.pdf").write_text("%PDF-1.4")
    (books / "broken.epub").write_text("PK")
    shutil.copy(books / "00.txt", books / "00 copy.txt")
    (folder / "facts.csv").write_text(
        "\n".join([*rows, "stray,western,Nobody,1850,s", "lost,x,y,1900,t"])
    )
    options = {"tables": ["feelings"], "group_by": ["genre", "author", "shelf"], **options}
    analyze_corpus(books, folder / "results", metadata=folder / "facts.csv", workers=1, **options)
    return folder / "results"
