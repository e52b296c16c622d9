## A lesson

command-learn = Learn a game in five minutes
button-learn = 🎓 Learn in five minutes
button-learn-game = 🎓 New to it? Learn in five minutes
button-lesson-leave = Stop the lesson
button-lesson-game = Play a real game, with hints
button-lesson-again = Repeat the lesson
lesson-which = Which game would you like to learn? I will tell you what to do at each step, and you can stop at any time.
lesson-in-private = A lesson takes about five minutes, in a private chat with me. Which game?
lesson-none = This game has no lesson. /rules explains it.
lesson-no-presets = In a lesson you make each move yourself, when its turn comes.
lesson-name = Lesson
lesson-step = 🎓 { $number }/{ $steps }
lesson-watch = Watch what the others do…
lesson-done = 🎓 You have finished the lesson!
lesson-what-next = Whenever you are unsure, 💡 suggests a move.
lesson-left = The lesson has stopped. /learn starts it again.

## Trying a decision again

button-again = ↩️ Try it again
button-again-numbered = ↩️ Try decision { $number } again
button-again-more = ↩️ Try once more
button-again-leave = Stop practising
again-name = Practice
again-note = ↩️ The same cards, against computers, until this round ends. It counts for nothing.
again-done = The practice round is over.
again-left = The practice has stopped.
again-now = This time: your side { $own }, the other { $other }
again-then = In the game: your side { $own }, the other { $other }
again-secret = That round's cards are still secret, so it cannot be tried again.
again-no-decision = No player made a decision there.
practice-no-review = A lesson or a practice round has no review. Its hints say what is best.
