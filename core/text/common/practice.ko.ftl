## A lesson

command-learn = 5분 만에 게임 배우기
button-learn = 🎓 5분 만에 배우기
button-learn-game = 🎓 처음이라면 5분 만에 배우기
button-lesson-leave = 그만 배우기
button-lesson-game = 힌트 켜고 진짜 한 판
button-lesson-again = 처음부터 다시 배우기
lesson-which = 어떤 게임을 배워 볼까요? 한 수씩 알려 드리고, 언제든 그만둘 수 있어요.
lesson-in-private = 개인 대화에서 5분이면 배워요. 어떤 게임을 배워 볼까요?
lesson-none = 이 게임은 튜토리얼이 없어요. /rules 에서 규칙을 볼 수 있어요.
lesson-no-presets = 튜토리얼에서는 차례가 올 때마다 직접 해 봐요.
lesson-name = 튜토리얼
lesson-step = 🎓 { $number }/{ $steps }
lesson-watch = 다른 사람들이 어떻게 하는지 보세요…
lesson-done = 🎓 다 배웠어요!
lesson-what-next = 모르겠을 때는 💡 힌트를 눌러 보세요.
lesson-left = 튜토리얼을 그만뒀어요. /learn 으로 언제든 다시 할 수 있어요.

## Trying a decision again

button-again = ↩️ 다시 해 보기
button-again-numbered = ↩️ { $number }번 다시 해 보기
button-again-more = ↩️ 한 번 더 해 보기
button-again-leave = 연습 그만하기
again-name = 연습
again-note = ↩️ 같은 패로 이 라운드가 끝날 때까지 컴퓨터와 해요. 기록에는 남지 않아요.
again-done = 연습 라운드가 끝났어요.
again-left = 연습을 그만뒀어요.
again-now = 이번에는 우리 { $own }, 상대 { $other }
again-then = 실전에서는 우리 { $own }, 상대 { $other }
again-secret = 아직 패가 공개되지 않은 라운드라 다시 해 볼 수 없어요.
again-no-decision = 거기는 누가 고른 수가 아니에요.
practice-no-review = 튜토리얼과 연습은 복기하지 않아요. 좋은 수는 힌트로 볼 수 있어요.
