page-brand = 한판
page-language = 언어
page-language-en = English
page-language-ko = 한국어

## Notices

page-home-title = 텔레그램에서 하는 보드게임
page-home = 게임 중인 채팅방에서 /watch 를 보내면 봇이 테이블 주소를 알려 줘요.
page-unknown-title = 여기에는 테이블이 없어요
page-unknown = 주소가 잘렸거나 새 주소로 바뀌었을 수 있어요. 채팅방에서 /watch 를 보내 지금 주소를 받아 보세요.
page-no-record-title = 내려받을 기록이 없어요
page-no-record = 기록은 게임이 끝나야 나와요. 비밀을 공개하지 않기로 한 테이블은 기록을 주지 않아요.
page-no-replay-title = 다시 볼 내용이 없어요
page-no-replay = 아직 시작하지 않았거나, 지금과 다른 규칙으로 치른 게임이에요.
page-full-title = 관전석이 꽉 찼어요
page-full = 보는 사람이 너무 많아요. 잠시 뒤에 다시 열어 주세요.
page-outage-title = 곧 돌아올게요
page-outage = 지금은 데이터베이스를 읽을 수 없어요. 게임은 그대로 있으니 몇 초 뒤에 다시 열어 주세요.
page-bad-title = 주소에 잘못된 곳이 있어요
page-bad-move = “{ $text }”번째 수는 없어요. 이 게임에는 { $least }–{ $most }번째 수가 있어요.
page-bad-seat = “{ $text }”번 자리는 없어요. { $least }–{ $most } 중에서 고르거나, 모두 공개하려면 “all”을 쓰세요.
page-bad-page = “{ $text }”쪽은 없어요. { $least }–{ $most }쪽이 있어요.
page-offline = 연결이 끊겼어요. 다시 연결하는 중…
page-unreachable = 그 수를 불러오지 못했어요. 다시 해 보세요.

## Link previews

page-preview-table = 게임을 실시간으로 구경하고, 끝나면 점수와 다시 보기를 확인하세요.
page-preview-replay = 게임을 한 수씩 다시 보세요.
page-preview-television = 우리 그룹의 지금 테이블을 큰 화면으로 보세요.
page-preview-group = 우리 그룹의 게임 기록과 레이팅, 파트너 전적이에요.

## The table

page-stage-lobby = 대기실
page-stage-playing = 진행 중
page-stage-paused = 일시 정지
page-stage-finished = 최종 결과
page-stage-ended = 중도 종료
page-stage-conceded = 기권
page-stage-closed = 닫힘
page-stage-replay = 다시 보기
page-pause-asked = 누군가 계속하기를 누를 때까지 쉬어요
page-pause-deserted = 모두 자리를 비워서 멈췄어요
page-pause-outage = 봇이 꺼져 있어서 멈췄어요
page-pause-fault = 문제가 생겨서 멈췄어요
page-lobby-title = 함께할 사람을 기다려요
page-lobby-closed = 게임을 시작하기 전에 닫힌 테이블이에요
page-lobby = 채팅방에서 참가하세요. 게임이 시작되면 여기에 나와요.
page-free-seat = 빈자리
page-television = TV 중계
page-idle-title = 아직 게임이 없어요
page-idle = 그룹 채팅방에서 테이블을 열면 여기에 나와요.
page-table = 테이블
page-scores = 점수
page-points = { $points }점
page-sound = 소리
page-pass = 패스
page-awaited = 생각 중
page-away = 자리 비움 🤖
page-left = 나감 🤖
page-clock = 남은 시간
page-seconds-left = { $seconds }초 남았어요
page-log = 최근 진행
page-earlier = 이전
page-later = 다음
page-log-empty = 카드를 섞고 있어요

## The end

page-winners = { $names } 승리!
page-you-win = 이겼어요!
page-conceded = { $names } 기권
page-standings = 게임을 멈췄을 때의 순위
page-chart = 점수 흐름
page-chart-label = 처음부터 끝까지의 점수 그래프
page-story = 명장면
page-watch-replay = 다시 보기
page-download = 기록 받기

## Replay

page-move = 수
page-previous = 이전 수 (←)
page-next = 다음 수 (→)
page-previous-score = 이전 득점 (Shift ←)
page-next-score = 다음 득점 (Shift →)
page-autoplay = 자동 재생 (Space)
page-go = 보기
page-perspective = 누구의 카드를 볼까요
page-perspective-table = 관전자 시점
page-perspective-all = 모든 카드 공개
page-perspective-seat = { $name } 시점
page-back-live = 실시간 보기
page-back-scores = 결과 보기
page-secret-still = 이 카드들은 아직 비밀이에요
page-secret-kept = 이 테이블은 비밀을 공개하지 않아요

## A group

page-group = 우리 그룹
page-games = { $count }판
page-won-of = { stats-wins }
page-with-computers = 컴퓨터 포함 { $count }판
page-computers = 컴퓨터 포함
page-partnerships = 파트너 전적
page-ratings = 레이팅은 1,000에서 시작해요. 이긴 상대가 많을수록 오르고, 판수가 쌓여도 조금씩 올라요.
page-ratings-none = 아직 레이팅이 없어요.
page-fixtures = 게임 기록
page-open-television = TV로 보기
page-newer = 최근 게임
page-older = 이전 게임
