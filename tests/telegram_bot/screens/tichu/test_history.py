"""A player misses nothing."""

from telegram_bot.screens.tichu import SCREENS
from tests.core.games.tichu.positions import new, seigneur, tichu
from tests.telegram_bot.screens.tichu.chat import Chat


def three_tricks(**how):
    chat = Chat(tichu("2g 3g 3k 9g", "Ag Kg 4k", "PHX 5g 5k DOG", "DRG 6g 6k"), **how)
    chat.tap(0, "2")
    chat.game.after("1 play Kg", "2 play PHX", "3 play DRG").unanswered().after("3 gift 2")
    chat.game.after("3 play 6g", "0 pass", "1 play Ag").unanswered().after("1 play 4k", "2 pass")
    return chat


def test_a_prompt_tells_every_trick_since_the_readers_last_move():
    chat = three_tricks()
    chat.game.after("3 pass")
    assert (
        "• You 2 › Bo K › Cy 🔥Phoenix K½ › Di 🐉Dragon › Di gave it to Cy (+10)\n"
        "• Di 6 › Bo A (wins)\n"
        "• Bo 4 🏁 out 1st\n"
    ) in chat.text(0).replace("\n›", " ›")


def test_the_log_has_the_whole_round_and_the_one_before():
    chat = three_tricks(language="ko")
    assert [entry.striptags() for entry in SCREENS.log(chat.ctx(0))][1:3] == [
        "1. 나 2 › Bo K › Cy 🔥봉황 K½ › Di 🐉용 › Di님이 Cy님에게 줌 (+10)",
        "2. Di 6 › Bo A (가져감)",
    ]
    chat.game.after("3 play 6k").dealt()
    assert "3. Bo 4 🏁 1등 › Di 6 🏁 2등" in [e.striptags() for e in SCREENS.log(chat.ctx(0))]


def test_a_rounds_sum_tells_its_last_plays_though_the_next_is_dealt():
    chat = three_tricks()
    (scored,) = chat.game.after("3 play 6k").dealt().sheet
    mine, public = (SCREENS.news(chat.ctx(reader), scored).striptags() for reader in (0, None))
    assert public.startswith("• Bo 4 🏁 out 1st › Di 6 🏁 out 2nd Round 1 is over")
    assert mine.startswith("• You 2 › Bo K › Cy 🔥Phoenix") and "Di 6 🏁 out 2nd" in mine


def test_what_is_still_out_shows_only_where_the_table_counts():
    assert "Others hold" not in three_tricks().text(2)
    chat = three_tricks(display={"counting": True})
    assert "Others hold: 🐦 A×3 K×3 Q×4\n" in chat.text(2)
    assert "Still out: 🐦 🐶 A×3 K×3 Q×4\n" in chat.text(None)


def test_a_stand_ins_moves_say_so_to_their_player_and_to_the_table():
    chat = Chat(new().dealt().drawn().exchanged())
    chat.stand_in_moves = {2: 0, 6: 0}
    assert "stood in for you: no Grand Tichu, the exchange" in chat.text(0)
    assert "stood in for Ann: no Grand Tichu, the exchange" in chat.text(None)
    chat = three_tricks()
    chat.stand_in_moves = {10: 3, 11: 0}
    assert "Di’s stand-in 🤖 6" in chat.text(None)
    assert "stood in for you: passed" in chat.text(0)


def test_the_exchange_is_told_until_the_reader_has_played_and_not_their_stand_in():
    chat = Chat(new().dealt().drawn().exchanged())
    leader = chat.game.turn
    chat.game.apply(chat.game.view(leader).choices()[0])
    assert "Gave " in chat.text(leader)
    chat.last_moves[leader] = chat.game.moves
    assert "Gave " not in chat.text(leader)


def test_a_tribute_is_called_one():
    game = new(5, variant="seigneur")
    game.round = seigneur().round
    game.round.tricks.out += 0, 1, 2, 3
    game.round.tricks.lead(4)
    chat = Chat(game.dealt())
    assert "from Ed as tribute\n" in chat.text(0) and "Paid Ann " in chat.text(4)
    assert "Ed paid Ann a tribute of 2 cards" in chat.text(None)


def test_the_board_offers_nothing_for_a_computer_and_points_people_to_the_private_chat():
    game = tichu("2g 3g", "4g", "5g", "6g").after("0 play 2g")
    person, computer = Chat(game), Chat(game, computers=frozenset({1}))
    assert (person.rows(None), computer.rows(None)) == ([["Pass (Bo)"]], [])
    assert "private chat" in person.text(None) and "private chat" not in computer.text(None)


def test_the_offer_to_pass_admits_that_it_shows_at_a_slow_table():
    game = tichu("Ag 3g", "4g", "5g", "6g").after("0 play Ag")
    assert "nobody can tell" in Chat(game).text(1)
    assert "may guess" in Chat(game, slow=True).text(1)


def test_the_standings_follow_the_tables_places():
    standings = SCREENS.standings(Chat(new().dealt(), places=(1, 0)).ctx(None))
    assert standings.striptags() == "1. Bo & Di 0 2. Ann & Cy 0"
