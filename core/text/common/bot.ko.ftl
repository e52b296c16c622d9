## Getting started

welcome = 한판은 친구들과 하는 카드 게임의 딜러이자 심판이에요.
welcome-private = 컴퓨터와 할 게임을 골라 주세요. 친구들과 하려면 저를 그룹에 초대해 주세요. 패는 이 대화로 보내 드려요.
welcome-group = 게임을 고르면 테이블이 열려요. 패는 각자 개인 대화로 보내 드려요.
help-words = 게임 명령어 뒤에 짧게, 공개, 느긋하게, 무제한, 어려움, 500 같은 옵션을 붙일 수 있어요. 개인 대화에서는 낼 카드나 금액을 직접 입력해도 돼요.
help-in-private = 개인 대화에서만: { $commands }
help-in-group = 그룹에서만: { $commands }
rules-which = 어느 게임의 규칙을 볼까요?
language-name = 한국어
language-which = 여기서는 어느 언어로 말할까요?
language-set = 이제 여기서는 한국어로 말할게요.
command-join = 자리에 앉기
command-addbot = 컴퓨터 앉히기
command-kick = 번호로 대기실 자리 비우기 (방장)
command-begin = 게임 시작
command-status = 테이블을 맨 아래로 불러오기
command-log = 지금까지의 기록
command-watch = 브라우저로 구경하기
command-nudge = 차례인 사람 재촉하기
command-menu = 옵션, 투표 등 테이블 메뉴
command-pause = 잠시 멈추기
command-resume = 계속하기
command-back = 컴퓨터에게서 내 자리 돌려받기
command-concede = 기권하기
command-withdraw = 끝내기·기권 투표 철회하기
command-rematch = 지난 게임 한 판 더
command-start = 처음 화면에서 게임 고르기
command-hint = 컴퓨터라면 어떻게 할지 보기
command-leave = 자리에서 나가기
command-end = 게임 중간에 끝내기
command-stats = 전적과 순위
command-tv = TV에 띄울 주소
command-renew = 그룹 링크 새로 만들기 (관리자)
command-tables = 내 테이블과 누구 차례인지 보기
command-rules = 규칙 배우기
command-language = English 또는 한국어
command-forget = 내 이름과 ID 지우기
command-help = 명령어 모두 보기

## The lobby

lobby-players =
    { $spread ->
        [1] { $least }명
       *[other] { $least }–{ $most }명
    }
lobby-length-live = 약 { $minutes }분
lobby-length-slow = 한 차례에 하루
lobby-length-untimed = 약 { $minutes }분, 시간 제한 없음
lobby-host = 방장
lobby-team = { $team }팀
lobby-unreached = ✉️ 개인 대화 필요
lobby-waiting = { $names }님이 개인 대화를 열면 바로 시작해요.
lobby-crowded = { $seated }명이 모였어요. 방장이 인원에 맞는 규칙을 골라 주세요.
lobby-short = { $missing }명을 더 기다리고 있어요.
lobby-ready = { $host }님이 시작을 누르면 시작해요.
lobby-open = 이미 열려 있는 대기실을 맨 아래로 불러왔어요.
options-host = ⚙️ { $name }님의 옵션이에요. 눌러서 바꿔 주세요.
options-guest = ⚙️ { $name }님의 옵션이에요. 나머지는 방장이 정해요.
kicked = 방장이 대기실에서 내보냈어요.
joined = 자리에 앉았어요.
joined-unreached = { $name }님이 앉았어요. 패를 받을 수 있게 개인 대화를 열어 주세요.
rematch-opened = 한 판 더! 새 테이블을 열었어요.
rematch-open = 다음 판은 이미 #{ $table } 테이블로 열렸어요.
rematch-none = 여기서 했던 게임이 아직 없어요.

## At the table

clock = ⏱ 마감
clock-warned = ⏰ 서두르세요! 마감
paused-asked = ⏸ 잠시 멈췄어요.
paused-deserted = ⏸ 아무도 답이 없어서 멈췄어요.
paused-outage = ⏸ 봇이 한동안 꺼져 있어서 멈췄어요.
paused-fault = ⏸ 봇 오류로 멈췄어요. 지금까지 둔 수는 모두 저장돼 있어요.
away-you = 🤖 컴퓨터가 대신 하고 있어요.
welcome-back = 자리를 돌려받았어요.
not-away = 이미 자리에 있어요.
resumed = ▶️ 게임을 계속해요.
not-paused = 게임은 이미 진행 중이에요.
note-away = 🤖 컴퓨터가 대신 하는 중: { $names }
note-left = 🚪 나간 자리 (이어받으려면 { $join }): { $names }
note-unreached = ✉️ { $names }님께 메시지를 보낼 수 없어요. 차단을 풀고 플레이를 눌러 주세요.
note-end-votes = ✋ 그만하자는 사람: { $names }
note-concede-votes = 🏳 기권하자는 사람: { $names } (같은 팀은 메뉴에서 동의할 수 있어요)
note-conceded = 🏳 기권: { $names }
note-held = ⏳ 텔레그램이 메시지를 늦게 보내고 있어서, 그 사람의 시계를 멈춰 뒀어요.
note-claim = 🙋 { $name }님이 { $seat } 자리를 이어받고 싶어 해요. 메뉴에서 답해 주세요.
end-winners =
    🏆 { $names } { $count ->
        [1] 승리!
       *[other] 함께 승리!
    }
result-handed = { $name } → { $last }: 도중에 주인이 바뀐 자리예요. 결과는 가장 많이 플레이한 { $name }의 기록으로 남아요.
end-early = 게임을 중간에 끝냈어요. 지금까지의 점수예요.
menu = 옵션은 방장이 정해요. 나머지는 누구나 할 수 있어요.
nudged = 🔔 모두 기다리고 있어요
stand-in-votes =
    { $needed ->
        [0] 이제 컴퓨터가 { $name }님 대신 해요.
       *[other] { $needed }명이 더 찬성하면 컴퓨터가 { $name }님 대신 해요.
    }
end-votes = { $needed }명이 더 찬성하면 게임을 끝내요. 메뉴에서 철회할 수 있어요.
concede-votes = 같은 팀 { $needed }명이 더 동의하면 기권해요. 메뉴에서 철회할 수 있어요.
vote-withdrawn = 투표를 철회했어요.
left = { $name }님이 나갔어요.
confirm-leave = { $name }님, 자리에서 나갈까요? 누군가 이어받을 때까지 컴퓨터가 대신 해요.
confirm-leave-empty = { $name }님, 자리에서 나갈까요? 누군가 이어받을 때까지 빈자리로 남아요.
confirm-leave-last = { $name }님이 마지막 사람이라, 나가면 게임이 끝나요. 나갈까요?
confirm-concede = 기권할까요? 게임이 끝나고 패배로 기록돼요.
confirm-concede-others = 기권할까요? 꼴찌로 기록되고, 내 자리는 컴퓨터가 맡은 채 게임이 계속돼요.
concede-mates = { $names }님도 동의해야 해요.
confirm-end-anonymous = 게임을 정말 끝내려면 이렇게 보내 주세요: { $command }
confirm-end = 게임을 여기서 끝낼까요? 방장이나 관리자가 누르거나, 과반이 찬성하면 끝나요.
confirm-end-alone = 게임을 여기서 끝낼까요?
confirm-end-by-vote = 게임을 여기서 끝낼까요? 과반이 찬성하거나 관리자가 누르면 끝나요.
confirm-kick = { $name }님을 명단에서 뺄까요?
which-table = 어느 테이블인가요?
which-empty-seat = 게임이 이미 시작됐어요. 어느 빈자리를 이어받을까요? 원래 내 자리가 아니면 참가자의 동의가 필요해요.
which-seat = 게임이 이미 시작됐어요. 컴퓨터가 맡고 있는 어느 자리를 이어받을까요? 원래 내 자리가 아니면 참가자의 동의가 필요해요.
claim-made = 그룹에서 참가자들에게 물어봤어요.
claim-question = 🙋 { $name }님이 { $seat } 자리를 이어받고 싶어 해요. 그 자리의 패를 보게 돼요. 참가자 { $needed }명이 동의해야 해요.
claim-votes = { $needed }명이 더 동의하면 자리를 넘겨요.
claim-declined = 참가자가 거절해서 { $name }님은 자리를 이어받지 못했어요.
seat-handed-over = 🔁 { $name }님이 { $seat } 자리를 이어받았어요.
seat-lost = 자리를 비운 사이에, 다른 참가자 과반의 동의로 { $name }님이 자리를 이어받았어요.
typed-confirm = 이렇게 할까요?
tables-you = 👉 내 차례
tables-awaited = { $names } 차례
tables-lobby = 대기실
tables-playing = { page-stage-playing }
tables-paused = 멈춤
tables-none = 앉아 있는 테이블이 없어요.

## Links, groups and people

reach-computer = 이 링크는 봇을 켜 둔 컴퓨터에서만 열려요. 봇 주인이 HANPAN_PUBLIC_URL을 설정하면 함께 볼 수 있어요.
reach-network = 이 링크는 봇을 켜 둔 컴퓨터와 같은 와이파이에서만 열려요.
reach-world = 링크가 있으면 누구나 구경할 수 있어요.
television = 📺 이 주소는 그룹이 지금 하고 있는 테이블을 보여 줘요
stats-none = 아직 레이팅에 반영된 게임이 없어요. 힌트 없이 사람끼리 맞붙은 게임만 반영돼요.
stats-games = { $games }판
stats-wins = { $games }판 { $wins }승
stats-computers = 🤖 컴퓨터와 함께 한 판이 있어요.
stats-own-none = 아직 끝까지 한 게임이 없어요.
stats-own-computers = 🤖 컴퓨터와 함께 한 게임: { $games }판
stats-own-rating = 📊 { $group }: 레이팅 { $rating }, { $of }명 중 { $place }위
stats-page = 📊 그룹의 모든 게임과 순위
renewed = 그룹의 예전 링크는 이제 열리지 않아요. 새 링크는 다시 요청해 주세요.
confirm-forget = 저장된 이름과 텔레그램 ID를 모두 지울까요? 앉아 있는 테이블에서 나가고, 지난 게임의 자리는 이름 없이 남아요. 되돌릴 수 없어요.
forgotten = 이름과 ID를 지웠어요. 다시 말을 걸면 처음 만난 것처럼 시작해요.
anonymous = 익명으로 보내셨어요. 누구인지 알 수 있게 아래 버튼을 눌러 주세요.

## Why not

no-table = 열려 있는 테이블이 없어요. 새로 열려면: { $commands }
not-a-number = “{ $word }”: 여기에 쓸 수 있는 숫자가 아니에요.
command-unknown = 모르는 명령어예요. /help 를 봐 주세요.
button-unknown = 이제 쓸 수 없는 버튼이에요. 바뀐 것은 없어요.
button-not-yours = 다른 사람의 버튼이에요. 명령어를 직접 보내 주세요.
forwarded = 전달된 메시지는 따르지 않아요. 직접 입력해 주세요.
button-stale = 이미 지나간 질문이에요. 바뀐 것은 없어요.
button-changed = 방금 바뀐 버튼이라 그냥 뒀어요. 이게 맞으면 다시 눌러 주세요.
button-repeated = 이미 받은 입력이에요.
typed-confirm-late = “{ $text }” 입력 뒤에 상황이 바뀌었을 수 있어요. 이렇게 할까요?
typed-refused = “{ $text }”: { $why }
typed-read-as = [{ $reading }] 뜻으로 읽었어요. { $why }
typed-no-game = 지금 내 차례인 게임이 없어요. /tables 나 /help 를 봐 주세요.
private-only = 개인 대화에서만 할 수 있어요.
group-only = 그룹에서만 할 수 있어요.
admin-only = 그룹 관리자만 할 수 있어요.
admin-unknown = 관리자인지 확인하지 못했어요. 다시 해 주세요.
end-not-allowed = 게임은 참가자와 그룹 관리자만 끝낼 수 있어요.
hints-off = 이 테이블에서는 힌트가 꺼져 있어요.
hint-not-asked = 내 차례가 아니라서 드릴 힌트가 없어요.
too-fast = 너무 빨라요. 몇 초만 기다려 주세요.
try-again = 저장하지 못했어요. 잠시 뒤에 다시 해 주세요.
try-again-if = 저장되지 않았을 수도 있어요. 다시 하기 전에 /status 로 확인해 주세요.
comes-again = 아직 저장하지 못했어요. 텔레그램이 다시 전해 주니까 또 보내지 않아도 돼요.
overtaken = 나중에 보낸 것보다 늦게 도착해서 반영하지 않았어요.
our-fault = 봇에 오류가 났어요. 기록해 두었고, 게임은 저장돼 있어요.

## Buttons

button-join = 참가
button-options = ⚙️ 옵션
button-done = 완료
button-kick = ✕ { $name } 내보내기
button-kick-yes = 네, 내보내기
button-play-game = { $game } 시작하기
button-concede = 🏳 기권
button-withdraw = 내 투표 철회
button-agree = { $name }님 수락
button-decline = { $name }님 거절
button-leave = 나가기
button-add-computer = + 🤖 컴퓨터
button-remove-computer = − 🤖 컴퓨터
button-any-team = 아무 팀
button-open-bot = ✉️ 개인 대화 열기
button-start = 시작
button-start-filled = 🤖 { $missing }명 채워서 시작
button-variant =
    { $missing ->
        [0] { $name } 하기
       *[other] { $missing }명 더 모아 { $name } 하기
    }
button-play = 💬 플레이
button-peek = 👀 내 패
button-watch = 📺 구경
button-menu = ⚙️ 메뉴
button-hint = 💡 힌트
button-back = 돌아왔어요
button-rematch = 🔁 한 판 더
button-rules = 📖 규칙
button-nudge = 🔔 재촉
button-pause = ⏸ 멈추기
button-resume = ▶️ 계속하기
button-end = 게임 끝내기
button-skip = 🤖 { $name }님 대타 쓰기
button-cancel = 취소
button-close = 닫기
button-forget = 지우기
button-as-myself = 저예요
