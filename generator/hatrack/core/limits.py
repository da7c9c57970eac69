"""The largest input that we accept. Anything above is refused at once, by name."""

FILE_BYTES = 1024 * 1024
NESTING = 32
HATS_OR_TRAITS = 30
RANK = 50
DICE = 12
EFFECT = 20
NUMBER = 9_999
LOG_ENTRIES = 5_000
SHORT_NAME = 100  # one that we put into sentences
TEXT = 2_000
LONG_TEXT = 20_000
LINKS = 100  # in one paragraph
CHARACTER_FILES = 2_000
IMAGE_BYTES = 40 * 1024 * 1024
IMAGE_PIXELS = 52_000_000
