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
