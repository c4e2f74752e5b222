"""The names of the scores, in the order in which arrays hold them."""

EMOTIONS = ("anger", "disgust", "fear", "joy", "sadness", "surprise")
# What a word means by itself.
NORMS = ("valence", "arousal", "aesthetic_potential")
# The scores that a passage, an arc and a character's profile all have.
AFFECT = ("valence", "arousal", "emotion_potential")
# What a word adds to its sentence.
EVIDENCE = ("valence", "arousal", *EMOTIONS)
# The pseudo-big5 of a character.
TRAITS = ("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism")
# Sums of larger values on a user's own dimension could overflow.
MAX_VALUE = 1e30
