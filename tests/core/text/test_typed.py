from core.text.typed import ANSWERS, answer_in


def test_no_everyday_answer_is_lost_to_the_trimming_of_politeness():
    for word, answer in ANSWERS.items():
        assert {answer_in(word + tail) for tail in ("", "!", "~", "ㅋㅋ")} == {answer}, word
