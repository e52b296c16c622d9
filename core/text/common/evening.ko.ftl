## Opening an evening

command-evening = 여러 테이블로 모임 열기 (24명까지)
evening-which-game = 오늘 모임에서는 뭘 할까요? 24명까지 참가할 수 있고, 판마다 테이블을 새로 짜 드려요.
evening-game-unknown = “{ $word }” 게임은 없어요. /evening 만 보내면 게임을 고를 수 있어요.
evening-words-sheet = 점수표 실물
evening-words-people = 사람만
evening-open = 이 그룹에는 이미 모임이 열려 있어요. 메뉴에서 먼저 끝내 주세요.
lobby-evening = /evening 모임으로 바꾸면 테이블을 나누고, 판마다 짝을 바꾸고, 순위도 매겨요.
lobby-full = { table-full } 더 많이 모였다면 /evening 으로 모임을 열어 보세요.
button-evening = 🌙 모임으로 바꾸기

## Its board

evening-title = { $game } 모임
evening-game = { $number }번째 판
evening-begin = { $number }번째 판 시작
evening-plan = 👥 { $people }명, 테이블 { $tables }개
evening-plan-computers = 🤖 { $count }명 채움
evening-plan-out = { $count }명 휴식
evening-host-begins = { $host }님이 누르면 시작해요. 지금도 참가할 수 있어요.
evening-anybody-begins = { $host }님이 자리에 없는 것 같아요. 참가자 누구나 시작할 수 있어요.
evening-unreached = ✉️ 개인 대화를 열어야 자리를 받아요: { $names }
evening-sitting-out = ☕ 휴식: { $names }
evening-latecomers = 👋 다음 판부터: { $names }
evening-unconfirmed = 확인 기다리는 중
evening-standings = 순위
evening-page = 📺 모든 테이블과 순위 보기
evening-winners =
    🏆 { $names } { $count ->
        [1] 우승!
       *[other] 공동 우승!
    }
evening-no-winner = 끝까지 한 판이 없어요.
evening-closed = 참가 신청이 닫혔어요.
evening-restored = ⏪ 봇을 백업에서 복원했어요. 이 모임은 백업한 때로 돌아갔어요.
evening-scoring = 승점은 상대 하나를 이길 때마다 +1, 질 때마다 −1이에요. 쉰 판은 0이에요. 승점이 같으면 상대 평균보다 더 낸 점수인 득실로 가려요.

## Its menu

evening-menu = ⚙️ 옵션은 다음 판부터 적용돼요. ✕를 누르면 명단에서 빼요.
evening-computers-true = 🤖 빈자리 채우기
evening-computers-false = 사람끼리만
evening-end = 🏁 모임 끝내기
evening-confirm-end = 모임을 끝낼까요? 방장이나 관리자가 누르면 지금 순위로 확정돼요.
evening-confirm-cut = 모임을 끝낼까요? 방장이나 관리자가 누르면 끝나요. 아직 하고 있는 판은 중단되고 순위에 들어가지 않아요: { $tables }
evening-confirm-begin = 지금 다음 판을 시작할까요? 아직 하고 있는 판은 중단되고 순위에 들어가지 않아요: { $tables }
evening-confirm-anonymous = 모임을 정말 끝내려면 이렇게 보내 주세요: { $command }

## For one person

evening-joined = 명단에 올렸어요.
evening-joined-late = 명단에 올렸어요. 다음 판부터 함께해요.
evening-welcome = 모임 명단에 올라 있어요. 다음 판이 시작되면 패를 여기로 보내 드려요.
evening-left = 명단에서 뺐어요. 참가를 누르면 돌아올 수 있어요.
evening-left-playing = 명단에서 뺐어요. 지금 하는 판이 마지막이에요. 더 하려면 참가를 눌러 주세요.
evening-kicked = 방장이 모임 명단에서 뺐어요.
evening-removed = 명단에서 뺐어요.
evening-you-sit-out = ☕ { $number }번째 판은 쉬어요. 쉬어도 승점은 깎이지 않아요. 어느 테이블이든 구경할 수 있어요:
evening-own-place = 내 순위: { $place }위 (승점 { $points })
evening-leading = 1위: { $names }
evening-still-playing = 아직 하고 있는 테이블: { $tables }
button-standings = 🌙 순위
button-next = 다음 판 시작

## Why not

evening-unknown = 여기에는 그런 모임이 없어요.
evening-over = 끝난 모임이에요.
evening-full = 명단이 다 찼어요. 모임은 { $most }명까지예요.
evening-joined-already = 이미 명단에 있어요.
evening-not-joined = 이 모임의 명단에 없어요.
evening-begun-already = 그 판은 이미 시작했어요.
evening-unfinished = 아직 하고 있는 테이블이 있어요.
evening-too-few = 패를 받을 수 있는 사람이 { $least }명은 있어야 하는데, 지금은 { $ready }명이에요.
evening-kick-in-menu = 모임이 시작된 뒤에는 메뉴에서 뺄 사람을 골라 주세요.
evening-no-rematch = 모임의 테이블에는 한 판 더가 없어요. 다음 판은 모임 메시지에서 시작해요.
evening-seated-elsewhere = 이미 이 모임의 다른 테이블에 앉아 있어요.

## Its page

page-evenings = 모임
page-evening-preview = 모임의 모든 테이블과 순위예요.
page-evening-sign-up = 오늘 함께할 사람
page-evening-join = 채팅방에서 참가하세요. 첫 판이 시작되면 테이블이 여기에 나와요.
page-evening-between = 쉬는 시간
page-evening-wins = 승/판
page-evening-points = 승점
page-evening-margin = 득실
