"""Counts a prompt's tokens as its server will, and notices when the server has read only a part of it."""

from dataclasses import dataclass

import regex

from verdict_court.models.request import Request

# Tokenizers split text at these points before they merge anything, so a prompt has at least as many tokens.
_PIECE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]{1,2}|[^\w\s]?[\p{L}\p{M}]+|\d{1,3}|[^\w\s]+")
_TOKENS_A_PIECE = 0.85
_MOSTLY_PROSE = 0.05
"""Digits among the characters."""
_LEAST_KEPT = 1_000
"""Half of the smallest window that a trial can use. A server that reports less is not counting."""
_SAME_COUNT = 4


@dataclass(frozen=True)
class _Cut:
    pieces: int
    kept: int


class TokenCounter:
    """Learns from each `prompt_tokens` that one model's server reports."""

    def __init__(self) -> None:
        # Until the server has reported, each digit is taken for a token, as it is for Qwen and Gemma.
        self._for_prose, self._for_a_digit = 0.85, 0.9
        self._for_a_piece = _TOKENS_A_PIECE
        self._only_guesses = True
        self._longest_whole = 0
        self._cut: _Cut | None = None
        self.window: int | None = None
        """What the cuts so far have shown."""

    def count(self, request: Request) -> int:
        """Errs high."""
        return max(request.input_tokens, self._expected(request))

    def _expected(self, request: Request) -> int:
        return round(request.text_tokens * self._for_prose + request.digits * self._for_a_digit)

    def was_cut(self, request: Request, reported: int) -> bool:
        """Takes in the server's count of a prompt that it has answered."""
        if reported == request.input_tokens:
            # It gave no count, and the client put the estimate in its place.
            return False
        characters = len(request.text)
        # Some gateways have no tokenizer, and report a quarter of the characters.
        with_schema = characters + len(request.schema_text)
        self._only_guesses &= characters * 0.245 <= reported <= with_schema * 0.27
        if not self._only_guesses and self._is_short(request, reported):
            return True
        self._longest_whole = max(self._longest_whole, reported)
        if request.digits > characters * _MOSTLY_PROSE:
            self._for_a_digit = max(0, reported - request.text_tokens * self._for_prose) / request.digits
        else:
            prose = max(reported / 2, reported - request.digits * self._for_a_digit)
            self._for_prose = prose / request.text_tokens
        return False

    def _is_short(self, request: Request, reported: int) -> bool:
        pieces, expected = len(_PIECE.findall(request.text)), self._expected(request)
        least, earlier = pieces * self._for_a_piece, self._cut
        if len(request.messages) > 2 and reported < least * 0.6 and expected > 2 * _LEAST_KEPT:
            # Of an overlong conversation, whole messages are dropped, so the count tells nothing of the window.
            self._narrow(int(expected * 0.9))
            return True
        again = earlier is not None and abs(reported - earlier.kept) <= _SAME_COUNT and expected > reported
        # Ollama keeps half of its window, which is a power of two.
        halved = abs(reported - 2 ** (int(reported * 1.5).bit_length() - 1)) <= _SAME_COUNT
        # A cut keeps a fixed amount, and at least half of what has fitted before.
        kept_at_least = max(_LEAST_KEPT, self._longest_whole * 0.45, earlier.kept * 0.85 if earlier else 0)
        if reported >= kept_at_least and (
            reported < least or again or (halved and expected > reported * 1.15)
        ):
            self._cut = _Cut(pieces, reported)
            # The window is twice what was kept, unless a prompt of less than that was cut.
            doubled = 2 * reported - _SAME_COUNT
            self._narrow(doubled if expected > doubled * 0.9 else reported)
            return True
        if reported < least:
            # This server counts in a way of its own, which may also explain what was taken for a cut.
            self._for_a_piece = _TOKENS_A_PIECE * reported / pieces
            if earlier and earlier.kept >= earlier.pieces * self._for_a_piece:
                self._cut = self.window = None
        return False

    def _narrow(self, window: int) -> None:
        self.window = min(window, self.window or window)
