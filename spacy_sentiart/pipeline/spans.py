"""The `sentiart_spans` component."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from spacy.vocab import Vocab
from spacy_transformers.architectures import transformer_tok2vec_v3
from spacy_transformers.span_getters import configure_strided_spans
from thinc.api import (
    Linear,
    NumpyOps,
    chain,
    glorot_uniform_init,
    reduce_mean,
    to_numpy,
    with_array,
)

from ..aspects.extensions import LABELS
from ..aspects.model import TASKS
from ..aspects.network import TAGS
from ..aspects.parse import Range
from ..aspects.tagging import likely_spans, span_tags
from ..errors import SentiArtError
from ..files.model_files import check_format
from ..transformer.encoder import load_weights

FORMAT_VERSION = 1
MIN_PROBABILITY = {"aspects": 0.35, "opinions": 0.25}
BATCH_WORDS = 800
WINDOW_WORDS, STRIDE_WORDS = 128, 96


class _Sentence(NamedTuple):
    tokens: list[int]
    """The indices of its words in the whole Doc."""
    words: Doc


def _sentences(doc: Doc) -> Iterator[_Sentence]:
    """Each sentence's words alone, however the text was wrapped."""
    for sentence in doc.sents if doc.has_annotation("SENT_START") else [doc[:]]:
        if tokens := [token for token in sentence if not token.is_space]:
            spaces = [bool(t.whitespace_) or doc[t.i + 1 : t.i + 2].text.isspace() for t in tokens]
            words = Doc(doc.vocab, [t.text for t in tokens], spaces)
            yield _Sentence([t.i for t in tokens], words)


def _word_count(sentence: Any) -> int:
    return len(sentence.tokens)


def _probabilities(logits: Any) -> np.ndarray:
    """Per token and task, the probability of each tag."""
    return NumpyOps().softmax(to_numpy(logits).reshape(-1, len(TASKS), TAGS))


class SpanTagger(TrainablePipe):
    """Aspect and opinion spans from a transformer that is fine-tuned on a user's own.

    Args:
        vocab: The pipeline's vocabulary.
        name: The component's name in its pipeline.
        encoder: The model to start from: its name on the Hugging Face hub, or a folder.
        scorer: What `spacy evaluate` calls.
    """

    def __init__(
        self, vocab: Vocab, name: str, *, encoder: str, scorer: Callable[..., Any] | None
    ) -> None:
        self.vocab, self.name, self.scorer = vocab, name, scorer
        self.cfg: dict[str, Any] = {"format": FORMAT_VERSION, "tasks": []}
        tokens = transformer_tok2vec_v3(
            encoder, configure_strided_spans(WINDOW_WORDS, STRIDE_WORDS), {}, reduce_mean()
        )
        self.model: Any = chain(
            tokens, with_array(Linear(len(TASKS) * TAGS, init_W=glorot_uniform_init))
        )

    @property
    def labels(self) -> tuple[str, ...]:
        """The labels of the spans that it was trained to find."""
        return tuple(LABELS[task] for task in self.cfg["tasks"])

    def initialize(self, get_examples: Callable[[], Iterable[Example]], *, nlp: Any = None) -> None:
        """Load the encoder, and note which kinds of span the examples have."""
        annotated = {task for example in get_examples() for task in example.reference.spans}
        self.cfg["tasks"] = [task for task in TASKS if task in annotated]
        (encoder,) = (node for node in self.model.walk() if node.name == "transformer")
        if encoder.transformer is None:
            load_weights(encoder)
        # The largest table of weights, and the one that a few texts can teach least.
        encoder.transformer.get_input_embeddings().requires_grad_(False)
        self.model.initialize(X=[Doc(self.vocab, ["Sample", "text"])])

    def _find(self, doc: Doc) -> dict[str, list[Range]]:
        found: dict[str, list[Range]] = {task: [] for task in self.cfg["tasks"]}
        batches: Any = minibatch_by_words(_sentences(doc), BATCH_WORDS, get_length=_word_count)
        for batch in batches:
            outputs = self.model.predict([sentence.words for sentence in batch])
            for (tokens, _), logits in zip(batch, outputs, strict=True):
                probabilities, one_sentence = _probabilities(logits), np.zeros(len(tokens))
                for task, spans in found.items():
                    tags = probabilities[:, TASKS.index(task)]
                    likely = likely_spans(tags, one_sentence, MIN_PROBABILITY[task])
                    spans += [(tokens[start], tokens[end - 1] + 1) for start, end in likely]
        return found

    def predict(self, docs: Sequence[Doc]) -> list[dict[str, list[Range]]]:
        """Each Doc's token ranges by span group, without changing the Docs."""
        check_format(self.cfg["format"], FORMAT_VERSION, "The saved component")
        if not self.cfg["tasks"]:
            raise SentiArtError("sentiart_spans must be trained first, with: sentiart train spans")
        return list(map(self._find, docs))

    def set_annotations(self, docs: Sequence[Doc], found: Sequence[dict[str, list[Range]]]) -> None:
        """Set `doc.spans["aspects"]` and `doc.spans["opinions"]`, as far as it was trained."""
        for doc, tasks in zip(docs, found, strict=True):
            for task, spans in tasks.items():
                doc.spans[task] = [Span(doc, *span, LABELS[task]) for span in spans]

    def get_loss(self, examples: Sequence[Example], scores: Sequence[Any]) -> tuple[float, list]:
        """The loss and its gradients. A task for which a text was not annotated teaches nothing."""
        gradients, tokens = [], sum(map(len, scores))
        for example, logits in zip(examples, scores, strict=True):
            errors = _probabilities(logits)
            for i, task in enumerate(TASKS):
                if task not in example.reference.spans:
                    errors[:, i] = 0
                    continue
                gold = example.get_aligned_spans_y2x(example.reference.spans[task])
                tags = span_tags([(span.start, span.end) for span in gold], len(errors))
                errors[:, i] -= np.eye(TAGS)[tags]
            gradients.append(self.model.ops.asarray(errors.reshape(len(errors), -1) / tokens))
        return sum(float((gradient**2).sum()) for gradient in gradients) * tokens, gradients
