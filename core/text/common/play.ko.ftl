## People in a sentence. The reader is 나, which JOSA() turns into 내가.

who-you = 나
who-person = { $name }님
who-stand-in = { $name }님 대타🤖
who-your-stand-in = 내 대타🤖

## Looking back

button-log = 📜 기록
button-earlier = ‹ 이전
button-later = 다음 ›
log-empty = 아직 기록이 없어요.
link-replay = ▶️ 다시 보기

## A tap that makes no move

turn-yours = 지금은 내 차례예요.
turn-theirs = 기다리는 중: { $names }
turn-nobody = 지금은 기다리는 사람이 없어요.
closed = { $why }
closed-by-you = 먼저 누른 것만 반영됐어요.
closed-by-stand-in = 컴퓨터가 대신 했어요.
table-restored = ⏪ 봇을 백업에서 복원했어요. 이 테이블은 백업한 때로 돌아갔고, 그 뒤에 낸 수가 있다면 사라졌어요.
tables-lost = ⏪ 봇을 백업에서 복원했어요. 백업한 뒤에 연 테이블과 그 결과는 사라졌어요.
typed-before-restore = 복원을 알리기 전에 보낸 명령어라 실행하지 않았어요. 지금도 필요하면 다시 보내 주세요: { $command }
closed-by-restore = 봇을 복원하기 전의 버튼이라 아무 일도 일어나지 않았어요.
closed-not-yours = 다른 사람의 버튼이에요.
step-back = ‹ 뒤로
button-ok = 확인
