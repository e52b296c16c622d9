## Why a table says no

table-unknown = 없는 테이블이거나 링크가 바뀌었어요.
not-seated = 이 테이블에 앉아 있지 않아요.
seated-already = 이미 앉아 있어요.
table-full = 자리가 다 찼어요. { $most }명까지 앉을 수 있어요.
team-full = 그 팀은 다 찼어요.
host-only = 방장 { $host }님만 할 수 있어요.
no-computers = 이 게임에는 컴퓨터가 없어서 힌트, 대타, 시간제한도 없어요.
people-too-few = 최소 { $least }명이 필요해요. { $missing }명을 더 모아 주세요.
players-too-few = 최소 { $least }명이 필요해요. { $missing }명을 더 모으거나 컴퓨터를 넣어 주세요.
players-too-many = 지금 { $seated }명인데 이 규칙은 { $most }명까지예요. 대기실에서 인원에 맞는 규칙을 골라 주세요.
seat-which = 이 테이블의 자리 번호는 1–{ $seats }번이에요. /join만 보내면 빈자리 중에서 고를 수 있어요.
seat-taken = 그 자리에는 사람이 있어요.
seat-second = 이번 게임에서 다른 자리의 패를 봤기 때문에 원래 자리로만 돌아갈 수 있어요.
no-free-seat = 게임이 이미 시작됐고, 앉을 수 있는 자리가 없어요.
not-awaited = 그 사람을 기다리는 중이 아니에요.
nobody-awaited = 지금 기다리는 사람이 없어요.
nudged-already = 방금 재촉했어요.
stage-lobby = 아직 게임을 시작하지 않았어요.
stage-playing = 게임이 이미 시작됐어요.
stage-paused = 게임이 멈춰 있어요. 계속하기를 눌러 주세요.
stage-finished = 끝난 게임이에요.
stage-ended = 중간에 끝낸 게임이에요.
stage-closed = 대기실이 닫혔어요.
tables-too-many = 이미 테이블 { $most }곳에 앉아 있어요. 한 곳에서 먼저 나가 주세요.
group-tables-too-many = 이 그룹에는 이미 테이블이 { $most }개 열려 있어요. 하나를 먼저 끝내 주세요.
word-unknown = 이 게임에는 “{ $word }” 옵션이 없어요. 쓸 수 있는 옵션: { $allowed }
not-in-group = 그 테이블이 열린 그룹의 멤버만 앉을 수 있어요. 멤버라면 그룹에서 참가를 눌러 주세요.
kick-which = 대기실에 적힌 자리 번호(1–{ $seats })를 함께 적어 주세요.
kick-gone = 이미 자리에 없는 사람이에요.
vote-none = 철회할 표가 없어요.
claim-nobody-present = 참가자의 동의가 필요한데 모두 자리를 비웠어요. 누군가 돌아오면 다시 요청해 주세요.
claim-pending = 이미 요청했어요. 참가자들의 답을 기다리고 있어요.
claim-closed = 이미 끝난 요청이에요.
claim-while-away = 자리에 있는 사람만 동의할 수 있어요. 먼저 내 자리로 돌아와 주세요.

## Names

computer-names = 보리 두부 만두 호두 유자 나비 마루 김치 자두 콩이 고구마 감자
name-unknown = 익명

## The table's own options

table-option-pace-live = 실시간
table-option-pace-slow = 느긋하게
table-option-pace-untimed = 무제한
table-option-turn-30 = ⏱ 30초
table-option-turn-60 = ⏱ 60초
table-option-turn-90 = ⏱ 90초
table-option-turn-180 = ⏱ 180초
table-option-level-easy = 🤖 쉬움
table-option-level-normal = 🤖 보통
table-option-level-hard = 🤖 어려움
table-option-draw-true = 자리: 추첨
table-option-draw-false = 자리: 순서대로
table-option-reveal-true = 패: 끝나면 공개
table-option-reveal-false = 패: 계속 비밀
table-option-hints-true = 힌트: 켬
table-option-hints-false = 힌트: 끔

## What else may be typed for an option, beside its label

words-for-short = 짧게
words-for-slow = 느긋 느리게 천천히
words-for-easy = 쉽게
words-for-hard = 어렵게
word-for-turn = { $seconds }초
