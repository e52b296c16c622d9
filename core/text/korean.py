"""Korean particles, which depend on how the word before them ends."""

import unicodedata

_AFTER_A_VOWEL = {"을": "를", "이": "가", "은": "는", "과": "와", "으로": "로", "의": "의"}
_CONTRACTED = {"나가": "내가", "나의": "내"}
_RIEUL = 8
# Digits and letters as they are read aloud: 칠, 엘; 삼, 십, 엔.
_READ_WITH_RIEUL = "178lL"
_READ_WITH_CONSONANT = "036mnMN"


def _final_consonant(word: str) -> int:
    """The index of the word's last 받침; 0 if it ends in a vowel."""
    last = next((c for c in reversed(unicodedata.normalize("NFC", word)) if c.isalnum()), "a")
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    return _RIEUL if last in _READ_WITH_RIEUL else int(last in _READ_WITH_CONSONANT)


def with_particle(word: str, particle: str) -> str:
    """Attach a particle, given in the form that follows a consonant.

    >>> with_particle("소", "을"), with_particle("말", "을"), with_particle("말", "으로")
    ('소를', '말을', '말로')
    >>> with_particle("나", "이"), with_particle("나", "의"), with_particle("민수님", "의")
    ('내가', '내', '민수님의')
    """
    final = _final_consonant(word)
    soft = not final or (final == _RIEUL and particle == "으로")
    joined = word + (_AFTER_A_VOWEL[particle] if soft else particle)
    return _CONTRACTED.get(joined, joined)
