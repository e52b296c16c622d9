## The Mini App

app-open = 🎴 테이블에서 플레이
app-no-script = 이 테이블은 자바스크립트가 필요해요. 대화방의 버튼으로도 끝까지 플레이할 수 있어요.
app-hint = 힌트
app-react = 반응 보내기
app-panel = 진행 기록과 점수
app-controls = 내 카드와 버튼
app-close = { button-close }
app-cancel = { button-cancel }
app-back = { button-back }
app-resume = 계속하기
app-waiting = { $names } 기다리는 중…
app-unsent = 응답이 없어요. 게임이 넘어가지 않으면 다시 눌러 주세요.

## Around the table

app-menu = 메뉴
app-rules = 규칙
app-options = 옵션
app-hosts-options = 방장이 고른 옵션
app-stand-ins = 응답이 없나요?
app-stopping = 그만하기
app-other-tables = 내 다른 테이블
app-home = 내 테이블
app-home-button = 🏠 내 테이블
app-home-alone = 컴퓨터와 한 판
app-home-start = 새 게임
app-home-last = 지난 게임
app-home-groups = 내 그룹의 테이블
app-ask-seat = { $name } 자리 이어받기
app-home-friends = 친구와 하려면 그룹에 봇을 초대하고 게임을 고르세요. 그 테이블이 여기에 나타나요.
app-claim = 🙋 { $name }님이 { $seat } 자리를 이어받고 싶어 해요.
app-concede-votes = 🏳 기권을 원해요: { $names }
app-failed = 여기서는 테이블을 열 수 없어요.
app-failed-chat = 연결이 불안정하거나 기기의 브라우저가 너무 오래됐어요. 대화방의 버튼으로도 끝까지 플레이할 수 있어요.
app-again = 다시 시도

## Why it says no

app-unsigned = 이 창은 만료됐어요. 닫은 뒤 봇과의 개인 대화에서 다시 열어 주세요.
app-stranger = 먼저 봇과의 개인 대화에서 /start 를 보내 주세요.
app-not-offered = 지금은 할 수 없어요. 바뀐 것은 없어요.
app-not-for-game = 이 게임은 앱에서 할 수 없어요. 채팅의 버튼으로 해 주세요.
app-other-seat = 다른 자리의 수예요.
app-prompt-unreadable = “{ $text }”: 없는 질문이에요. 선택지와 함께 받은 값을 보내 주세요.
app-request-unreadable = 요청을 읽을 수 없어요: { $why }
app-request-cut = 요청이 끝까지 오지 않았어요.
app-too-large = 요청은 { $most }바이트까지만 받아요.
app-too-many = 열어 둔 테이블이 너무 많아요. 하나를 닫아 주세요.
app-full = 지금 접속한 사람이 너무 많아요. 대화방의 버튼은 그대로 쓸 수 있어요.
app-unavailable = 지금은 봇이 응답하지 않아요. 잠시 뒤에 다시 해 주세요.
