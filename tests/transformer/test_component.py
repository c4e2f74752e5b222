import pickle

import numpy as np
import pandas as pd
import pytest
import spacy
from spacy.tokens import DocBin
from transformers import AutoModel, AutoTokenizer

import spacy_sentiart
from spacy_sentiart import SentiArtError
from spacy_sentiart.cli import app
from spacy_sentiart.transformer.encoder import REVISIONS, load_transformer
from spacy_sentiart.transformer.heads import bundled_heads

TEXT = "I can't thank you enough. She would never see her son again. 1234. The door was brown."


def valences(doc):
    return [sentence._.valence for sentence in doc.sents]


def test_it_reads_what_single_words_do_not_tell(contextual):
    thanks, loss = contextual.pipe(
        ["I can't thank you enough.", "Her heart was in her boots no more."]
    )
    assert thanks._.valence > 0.1 and 0 <= loss._.arousal <= 1
    assert contextual("Elle était folle de joie, and so was I.")._.valence > 0.2
    emotions = contextual("His blood ran cold, and he dared not move.")._.emotions
    assert max(emotions, key=emotions.get) == "fear"


def test_words_keep_the_tables_values_and_contributions_sum(contextual, literary):
    doc, plain = contextual(TEXT), literary(TEXT)
    assert [t._.valence for t in doc] == [t._.valence for t in plain]
    assert doc._.emotion_counts == plain._.emotion_counts
    assert valences(doc)[2] is None and valences(doc)[0] != valences(plain)[0]
    for sentence in doc.sents:
        assert sum(t._.contribution for t in sentence) == pytest.approx(
            sentence._.valence or 0, abs=1e-6
        )
    shares = spacy_sentiart.to_frame(doc, "tokens")["contribution"]
    assert shares.tolist() == pytest.approx([token._.contribution for token in doc], abs=1e-6)
    assert doc[:-1]._.valence == pytest.approx(doc._.valence, abs=0.06)


def test_batching_wrapping_and_a_second_run_change_nothing(contextual):
    alone = valences(contextual(TEXT))
    wrapped = TEXT.replace(" you ", "\r\nyou ").replace("'", "’")
    batched = list(contextual.pipe(["", "Murder! " * 9, wrapped, "?"]))[2]
    again = contextual.get_pipe("sentiart_transformer")(contextual(TEXT))
    assert valences(batched) == pytest.approx(alone, abs=0.005)
    assert valences(again) == alone


def test_neighbours_count_unless_they_are_turned_off(contextual):
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_transformer", config={"neighbours": False})
    texts = [f"{first} He sat down." for first in ("The child was dead.", "What a happy day!")]
    assert np.diff([valences(contextual(text))[1] for text in texts]) > 0.1
    assert np.diff([valences(nlp(text))[1] for text in texts]) == pytest.approx(0, abs=0.005)


def test_the_end_of_a_long_sentence_is_read(contextual):
    encoder = contextual.get_pipe("sentiart_transformer").encoder
    start = "and the road went on " * 130
    sad, glad = encoder.embed([start + "to misery and death " * 9, start + "to joy and love " * 9])
    assert np.abs(sad - glad).max() > 0.02


def test_scores_and_the_pipeline_can_be_stored(contextual, tmp_path):
    doc = contextual(TEXT)
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    (stored,) = DocBin().from_bytes(data).get_docs(contextual.vocab)
    contextual.to_disk(tmp_path)
    component = pickle.loads(pickle.dumps(contextual.get_pipe("sentiart_transformer")))
    assert valences(stored) == valences(doc) == valences(spacy.load(tmp_path)(TEXT))
    assert component.digest == contextual.get_pipe("sentiart_transformer").digest


def test_commands_use_it_and_say_so(contextual, tmp_path):
    (book := tmp_path / "book.txt").write_text(TEXT)
    app(["analyze", str(book), "--transformer", "-o", str(tmp_path / "a")], standalone_mode=False)
    assert "come from the encoder" in (tmp_path / "a/report.html").read_text("utf-8")
    first = pd.read_csv(tmp_path / "a/sentences.csv")["valence"][0]
    assert first == pytest.approx(valences(contextual(TEXT))[0], abs=1e-4)
    for transformer in (False, True):
        run = spacy_sentiart.analyze_corpus(
            book, tmp_path / "c", workers=1, transformer=transformer
        )
    assert run.reused == 0
    assert pd.read_parquet(tmp_path / "c/books.parquet")["valence"][0] == contextual(TEXT)._.valence


def test_the_heads_refuse_another_encoder(small_encoder, tmp_path):
    for encoder, message in ((small_encoder, "other weights"), (str(tmp_path), "Cannot load")):
        nlp = spacy_sentiart.load()
        nlp.add_pipe("sentiart_transformer", config={"encoder": encoder})
        with pytest.raises(SentiArtError, match=message):
            nlp(TEXT)


def test_the_default_encoders_are_pinned():
    spans = spacy.Language.get_factory_meta("sentiart_spans").default_config["encoder"]
    assert {spans, bundled_heads().meta["encoder"]} == set(REVISIONS)


def test_the_weights_and_the_tokenizer_are_of_the_revision(small_encoder, monkeypatch):
    revision, asked = "4ca70771034acceecb2e72475f72050fcdde4ddc", []

    def recorded(load):
        def record(name, **settings):
            asked.append(settings["revision"])
            return load(name, **settings)

        return record

    for loader in (AutoModel, AutoTokenizer):
        monkeypatch.setattr(loader, "from_pretrained", recorded(loader.from_pretrained))
    assert len(load_transformer(small_encoder, 2, revision).transformer.encoder.layer) == 2
    monkeypatch.setitem(REVISIONS, small_encoder, revision)
    spacy.blank("en").add_pipe("sentiart_spans", config={"encoder": small_encoder}).initialize(list)
    assert asked == [revision] * 4
