"""The `sentiart_spans` component."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from spacy.vocab import Vocab
from spacy_transformers.architectures import transformer_tok2vec_v3
from spacy_transformers.span_getters import configure_strided_spans
from thinc.api import Linear, chain, glorot_uniform_init, reduce_mean, to_numpy, with_array

from ..aspects.model import TASKS
from ..aspects.parse import Range
from ..aspects.tagging import likely_spans, span_tags
from ..errors import SentiArtError
from ..files.model_files import check_format
from ..transformer.encoder import load_weights

FORMAT_VERSION = 1
TAGS = 3
MIN_PROBABILITY = {"aspects": 0.35, "opinions": 0.25}
BATCH_WORDS = 800


def _sentences(doc: Doc) -> Iterator[tuple[list[int], Doc]]:
    """Each sentence's token numbers, and its words alone, however the text was wrapped."""
    for sentence in doc.sents if doc.has_annotation("SENT_START") else [doc[:]]:
        if tokens := [token for token in sentence if not token.is_space]:
            spaces = [bool(t.whitespace_) or doc[t.i + 1 : t.i + 2].text.isspace() for t in tokens]
            yield [t.i for t in tokens], Doc(doc.vocab, [t.text for t in tokens], spaces)


def _size(sentence: Any) -> int:
    return len(sentence[0])


def _probabilities(logits: Any) -> np.ndarray:
    """Per token and task, the probability of each tag."""
    grouped = to_numpy(logits).reshape(-1, len(TASKS), TAGS)
    powers = np.exp(grouped - grouped.max(2, keepdims=True))
    return powers / powers.sum(2, keepdims=True)


class SpanTagger(TrainablePipe):
    """Aspect and opinion spans from a transformer that is fine-tuned on a user's own."""

    def __init__(
        self, vocab: Vocab, name: str, *, encoder: str, scorer: Callable[..., Any] | None
    ) -> None:
        self.vocab, self.name, self.scorer = vocab, name, scorer
        self.cfg: dict[str, Any] = {"format": FORMAT_VERSION, "tasks": []}
        tokens = transformer_tok2vec_v3(
            encoder, configure_strided_spans(128, 96), {}, reduce_mean()
        )
        self.model: Any = chain(
            tokens, with_array(Linear(len(TASKS) * TAGS, init_W=glorot_uniform_init))
        )

    def initialize(self, get_examples: Callable[[], Iterable[Example]], *, nlp: Any = None) -> None:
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
        batches: Any = minibatch_by_words(_sentences(doc), BATCH_WORDS, get_length=_size)
        for batch in batches:
            outputs = self.model.predict([words for _, words in batch])
            for (numbers, _), logits in zip(batch, outputs, strict=True):
                for task, spans in found.items():
                    tags = _probabilities(logits)[:, TASKS.index(task)]
                    own = likely_spans(tags, np.zeros(len(tags)), MIN_PROBABILITY[task])
                    spans += [(numbers[start], numbers[end - 1] + 1) for start, end in own]
        return found

    def predict(self, docs: Sequence[Doc]) -> list[dict[str, list[Range]]]:
        check_format(self.cfg["format"], FORMAT_VERSION, "The saved component")
        if not self.cfg["tasks"]:
            raise SentiArtError("sentiart_spans must be trained first, with: sentiart train spans")
        return list(map(self._find, docs))

    def set_annotations(self, docs: Sequence[Doc], found: Sequence[dict[str, list[Range]]]) -> None:
        for doc, tasks in zip(docs, found, strict=True):
            for task, spans in tasks.items():
                doc.spans[task] = [Span(doc, *span, task[:-1].upper()) for span in spans]

    def get_loss(self, examples: Sequence[Example], scores: Sequence[Any]) -> tuple[float, list]:
        """A task for which a text was not annotated teaches nothing."""
        gradients, tokens = [], sum(map(len, scores))
        for example, logits in zip(examples, scores, strict=True):
            errors = _probabilities(logits)
            for i, task in enumerate(TASKS):
                gold = example.get_aligned_spans_y2x(example.reference.spans.get(task, []))
                tags = span_tags([(span.start, span.end) for span in gold], len(errors))
                errors[:, i] -= np.eye(TAGS)[tags]
                errors[:, i] *= task in example.reference.spans
            gradients.append(self.model.ops.asarray(errors.reshape(len(errors), -1) / tokens))
        return sum(float((own**2).sum()) for own in gradients) * tokens, gradients
