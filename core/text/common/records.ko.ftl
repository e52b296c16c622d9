## Files and records

file-too-large = 입력이 { $most }MB를 넘어요. 더 작은 파일로 나눠 주세요
file-empty = 입력이 비어 있어요
file-unknown = JSON 기록도 게임 로그도 아니에요. 첫 부분: “{ $text }”
file-not-text = 유니코드, CP949, Windows-1252 중 어느 것으로도 읽을 수 없어요. 텍스트 파일이라면 --encoding utf-16-le처럼 인코딩을 알려 주세요
file-encoding-unknown = “{ $encoding }” 인코딩은 없어요. utf-8, cp949, cp1252처럼 적어 주세요
file-encoding-wrong = { $line }번째 줄을 { $encoding } 인코딩으로 읽을 수 없어요. 그 줄을 고치거나, 다른 인코딩을 적거나 --encoding을 빼 주세요
file-encoding-guessed = 유니코드가 아니어서 { $encoding } 인코딩으로 읽었어요. 이름이 깨져 보이면 --encoding으로 인코딩을 알려 주세요
record-not-json = { $line }번째 줄 { $column }번째 글자부터 올바른 JSON이 아니에요: “{ $text }”
record-cut-short = 기록이 중간에 끊겼어요. 따옴표나 괄호가 닫히지 않았어요
record-array-open = 기록 배열이 닫히지 않았어요. 파일이 중간에 끊겼을 수 있어요
record-too-long = 기록이 { $most }자를 넘어요
record-too-deep = 기록이 { $most }단계보다 깊게 중첩되어 있어요
record-number-too-long = 기록에 너무 길어서 읽을 수 없는 숫자가 있어요
record-too-many-broken = 읽을 수 없는 기록이 { $most }개라서 나머지는 읽지 않았어요
record-too-damaged = 닫히지 않은 괄호가 너무 많아서 파일의 나머지는 읽지 않았어요
record-not-object = 기록은 “game”, “players”, “moves”가 있는 JSON 객체여야 해요
record-format = 기록의 형식이 “{ $found }”인데, 이 버전은 형식 { $known }만 읽어요
record-field-missing = 기록에 “{ $field }” 항목이 없어요
record-field-wrong =
    기록의 “{ $field }” 항목은 { $kind ->
        [list] 목록이어야
        [dict] 객체여야
       *[str] 문자열이어야
    } 해요
record-not-seats = 기록의 “{ $field }”에는 [0, 2]처럼 자리 번호를 적어야 해요
record-conceded = 기록의 “conceded”에는 기권한 편의 자리 번호(0–{ $last })를 모두 적어야 하고, 적어도 한 편은 남아야 해요
record-item-wrong = 기록의 “{ $field }” 중 { $index }번 값은 문자열이어야 해요

## Other sites' logs

log-nothing-whole = 로그에 끝까지 기록된 라운드가 없어요
log-line-unreadable = “{ $text }” 부분을 읽을 수 없어요
log-round-unfinished = { $round }라운드({ $line }번째 줄)는 끝나지 않아서 뺐어요
log-round-refused = { $round }라운드부터는 뺐어요. { $line }번째 줄: { $cause }
log-round-incomplete = 라운드가 끝나기 전에 점수가 적혀 있어요
log-round-too-long = 한 라운드가 { $most }줄을 넘어요
log-round-over = 라운드가 이미 끝났어요
log-text-dropped = { $line }번째 줄 “{ $text }”부터는 라운드가 아니라서 뺐어요
log-line-dropped = { $line }번째 줄은 뺐어요: { $cause }
log-score-differs = { $round }라운드 점수가 로그에는 { $logged }, 규칙대로는 { $ruled }점이에요. 규칙을 따랐어요
log-more-notes = 같은 종류의 알림 { $count }건은 생략했어요
log-player-replaced = { $round }라운드에 { $old }님 자리를 { $new }님이 이어받았어요. 자리 이름은 처음 그대로 둬요

## The commands

check-over = { $moves }수 만에 { $winners } 승리: { $scores }
check-going = { $moves }수까지 진행 중: { $scores }
check-bad-move = { $move }번 수 “{ $text }”: { $reason }
import-failed = { $place } 기록을 저장하지 못했어요({ $cause }). 다시 가져와도 두 번 저장되지는 않아요.

arena-player-unknown = “{ $name }” 플레이어는 없어요. .py 파일이나 다음 중 하나를 적어 주세요: { $allowed }
arena-function-missing = { $file } 파일에 { $function }(view, rng) 함수가 없어요
arena-file-broken = { $file } 파일을 불러올 수 없어요: { $cause }
arena-worker-died = 플레이어의 프로세스가 강제로 종료됐거나 메모리가 부족했어요. 지금까지의 게임만 보여 드려요.
arena-title = { $game }, { $seats }인. { $games }게임, { $rounds }라운드, 끝나지 않은 게임 { $unfinished }개
arena-wins = 승률 (균등: { $fair })
arena-points = 라운드당 점수
arena-lead = 라운드당 점수 차
arena-thinking = 한 수당 ms / 최대
arena-faults = 반칙·오류
arena-legend = 괄호 안은 95% 구간이에요. 집계는 한 자리, 한 라운드 기준이에요.
arena-first-fault = { $name }의 첫 오류: { $fault }
