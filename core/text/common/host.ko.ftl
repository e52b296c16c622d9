## What the host reads in the terminal

host-botfather =
    한판을 켜려면 내 텔레그램 봇이 하나 필요해요. 1분이면 만들어요.
    {""}
    1. https://t.me/BotFather 를 열고 /newbot 을 보내세요.
    2. 봇의 이름을 정하고, 이어서 "bot"으로 끝나는 영문 사용자명을 정하세요.
    3. 답장에 있는 토큰을 복사하세요. 123456:ABC-def 처럼 생겼어요.
host-token-prompt = 토큰을 붙여 넣고 Enter를 누르세요 (화면에는 보이지 않아요)
host-token-unreadable = 토큰이 아니에요. 토큰은 숫자, 콜론, 긴 영문자로 되어 있어요.
host-token-refused = 텔레그램이 모르는 토큰이에요. 처음부터 끝까지 다시 복사해 주세요.
host-token-revoked = 저장해 둔 토큰을 더는 쓸 수 없어요. https://t.me/BotFather 에게 /token 을 보내 새 토큰을 받으세요.
host-token-accepted = @{ $bot } 봇의 토큰이네요.
host-token-saved = 나만 읽을 수 있는 파일에 저장했어요: { $file }
host-unreachable = 텔레그램에 연결할 수 없어요. 네트워크와 HANPAN_API_URL을 확인하고 다시 해 주세요.
host-owner-link = 휴대폰으로 QR 코드를 찍거나 아래 링크를 열고 시작을 누르세요. 누른 사람이 봇 주인이 되니 남에게 보여 주지 마세요.
host-no-owner = 봇 주인이 없어서 새 그룹은 게임을 할 수 없어요. `hanpan owner`로 주인이 되는 링크를 받으세요.
host-running = 한판이 켜졌어요: { $what }. 끄려면 Ctrl-C를 누르세요.
host-viewer = 뷰어 주소 { $url }
host-bot-and-viewer = @{ $bot }, 뷰어 주소 { $url }
host-app-off = 미니 앱은 꺼져 있어요. 켜려면 이렇게 실행하세요: hanpan run --tunnel
host-env-exposed = 이 컴퓨터의 다른 사용자가 .env의 비밀 값을 읽을 수 있어요. 막으려면: chmod 600 .env

host-no-cloudflared = --tunnel을 쓰려면 cloudflared가 있어야 해요. { $how }
host-install-macos = 설치 명령: brew install cloudflared
host-install-windows = `winget install Cloudflare.cloudflared`로 설치한 뒤 터미널을 새로 여세요.
host-install-linux = 여기서 시스템에 맞는 패키지(.deb 또는 .rpm)를 받아 설치하세요: https://github.com/cloudflare/cloudflared/releases/latest
host-tunnel-webhook = 웹훅에는 바뀌지 않는 주소가 필요한데 --tunnel의 주소는 매번 바뀌어요. HANPAN_UPDATES를 지워 주세요.
host-tunnel-opening = 터널을 여는 중…
host-tunnel-moved = 터널이 열렸어요. 모든 테이블의 버튼이 새 주소로 이어져요: { $url }
host-tunnel-stopped = 터널이 끊겨서 다시 여는 중이에요. 게임은 대화에서 계속할 수 있어요. cloudflared의 메시지: { $cause }

## Settings

host-setting-wrong = { $setting } 값이 잘못됐어요. 올바른 값: { $form }
host-form-token = @BotFather가 준 토큰 (예: 123456:ABC-def)
host-form-api-url = http://127.0.0.1:8081 같은 주소
host-form-public-url = https://example.org/hanpan 같은 주소
host-form-database = sqlite:///경로/파일.db 또는 postgres://사용자:비밀번호@호스트/이름
host-form-host = 127.0.0.1 같은 이 컴퓨터의 주소
host-form-port = 0부터 65535까지의 수
host-form-scale = 0보다 큰 수 (예: 1, 0.01)
host-form-rate = 1초에 보낼 횟수, 0보다 큰 수
host-form-updates = polling 또는 webhook
host-form-access = owner 또는 anyone
host-form-count = 1 이상의 정수
host-form-chats = 쉼표로 나눈 그룹 ID (예: -1001234,-5678)
host-setting-unknown = 없는 설정이에요: { $setting }. 가장 비슷한 설정: { $nearest }
host-webhook-no-url = HANPAN_UPDATES=webhook에는 HANPAN_PUBLIC_URL이 필요해요. 예: https://example.org/hanpan
host-token-missing = 토큰(HANPAN_TOKEN)이 없어요. 터미널에서 `hanpan run`을 실행하면 @BotFather에게서 받는 법을 알려 줘요. `hanpan demo`는 토큰 없이 돼요.
host-env-misnamed = 토큰(HANPAN_TOKEN)이 없어요. .env.txt의 이름을 .env로 바꿔 주세요.
host-saved-token-refused = 텔레그램이 저장된 토큰을 받지 않아요. 터미널에서 `hanpan run`을 실행하면 새 토큰을 물어봐요.
host-set-token-refused = 텔레그램이 HANPAN_TOKEN을 받지 않아요. 잘못 적었거나 폐기된 토큰이니 @BotFather에게서 다시 복사하세요.
host-env-unreadable = .env를 읽을 수 없어요: { $cause }
host-env-not-text = .env의 글자를 읽을 수 없어요. UTF-8로 저장해 주세요.
host-env-guessed = .env가 유니코드가 아니어서 { $encoding } 인코딩으로 읽었어요.
host-env-line = .env의 { $line }번째 줄은 HANPAN_PORT=8000처럼 적어야 해요.
host-unwritable = 파일을 쓸 수 없어요: { $file } ({ $cause })

## Starting

host-port-in-use = { $port }번 포트를 다른 프로그램이 쓰고 있어요. 그 프로그램을 끄거나 { $prefix }_PORT를 바꾸세요.
host-cannot-listen = { $host }:{ $port } 주소를 열 수 없어요. { $prefix }_HOST와 { $prefix }_PORT를 확인하세요.
host-file-unusable = 데이터베이스를 쓸 수 없어요: { $file } ({ $cause }). HANPAN_DATABASE_URL과 그 폴더의 쓰기 권한을 확인하세요.
host-server-unusable = 데이터베이스 서버를 쓸 수 없어요({ $cause }). HANPAN_DATABASE_URL이 맞는지, 서버가 켜져 있는지 확인하세요.
host-upgrading = 데이터베이스를 업그레이드해요. 먼저 백업해 두었어요: { $file }
host-upgrade-unsaved = 백업을 만들 수 없어서 데이터베이스를 업그레이드하지 않았어요: { $folder } ({ $cause })
host-data-newer = 더 새 버전의 한판이 만든 데이터라서 건드리지 않았어요. 한판을 업그레이드하세요.
host-postgres-driver = PostgreSQL 드라이버가 필요해요. 설치 명령: pip install ".[postgres]"
host-postgres-url = HANPAN_DATABASE_URL은 postgres://user:password@host:5432/name?sslmode=require처럼 적어야 해요. 비밀번호에 든 @ / : ? # 문자는 퍼센트 인코딩하세요.
host-standing-by = 한판이 대기 중이에요. 지금 돌고 있는 봇이 멈추면 이어받아요.
host-second-bot = 이 데이터베이스로 봇이 이미 켜져 있어요. 먼저 그 봇을 끄세요. 대기용 봇은 PostgreSQL에서만 둘 수 있어요.

## Backups

backup-saved = 테이블 { $tables }개를 백업했어요: { $file }
backup-restored = 백업에서 테이블 { $tables }개를 복원했어요: { $file }
backup-no-folder = 없거나 쓸 수 없는 폴더예요: { $folder }
backup-is-database = 데이터베이스 파일에는 백업할 수 없어요: { $file }. 다른 이름을 적어 주세요.
backup-exists = 이미 있는 파일이에요: { $file }. 다른 이름을 적거나, 덮어쓰려면 --replace를 붙이세요.
backup-no-database = 백업할 데이터베이스가 없어요. 봇을 켠 적이 있다면 HANPAN_DATABASE_URL을 확인하세요.
backup-missing = 그런 파일이 없어요: { $file }
backup-bot-running = 이 데이터베이스로 봇이 켜져 있어요. 먼저 봇을 끄세요.
backup-not-empty = 데이터베이스가 비어 있지 않아서 그대로 두었어요. 지금 있는 게임을 버리려면 --replace를 붙이고, 남겨 두려면 HANPAN_DATABASE_URL에 새 데이터베이스를 적으세요.
backup-foreign = 한판의 백업이 아니거나 손상된 파일이에요: { $file }. 아무것도 바꾸지 않았어요.
backup-damaged = 손상됐거나 중간에 잘린 파일이에요: { $file }. 아무것도 바꾸지 않았어요.
backup-no-room = { $file } 파일을 { $folder } 폴더에 풀 수 없어요: { $cause }

## `hanpan doctor`

doctor-grade-ok = 정상
doctor-grade-note = 참고
doctor-grade-fix = 문제
doctor-settings = 설정
doctor-telegram = 텔레그램
doctor-database = 데이터
doctor-address = 주소
doctor-public = 누구나 쓸 수 있는 공개 봇이에요. 열린 테이블은 { $most }개까지예요.
doctor-token = @{ $bot } 봇의 토큰이에요.
doctor-no-groups = 봇이 그룹에 들어갈 수 없어요. @BotFather에게 /setjoingroups 를 보내 켜세요.
doctor-privacy = 봇이 그룹의 대화를 다 읽을 필요는 없어요. @BotFather에게 /setprivacy 를 보내 켜세요.
doctor-threads = 패는 기본 스레드로만 가요. @BotFather에서 Threaded Mode를 끄세요.
doctor-no-menu = 아직 명령어 메뉴가 없어요. `hanpan run`이 만들어 줘요.
doctor-no-answer = 응답이 없어요({ $cause }). 네트워크와 HANPAN_API_URL을 확인하세요.
doctor-other-webhook = 웹훅이 설정돼 있고, 봇을 켜면 지워져요. 다른 곳에서 쓰는 중인지 확인하세요.
doctor-polling = 봇이 메시지를 직접 가져와요(폴링).
doctor-webhook-address = 웹훅을 쓰려면 HANPAN_PUBLIC_URL이 443번이나 8443번 포트의 https 주소여야 해요.
doctor-webhook-unset = 웹훅이 아직 { $url } 주소로 설정되지 않았어요. `hanpan run`이 설정해 줘요.
doctor-webhook-stuck = 메시지가 밀려 있어요({ $cause }). 봇이 켜져 있는지, 프록시가 POST { $url } 요청을 봇에 넘기는지 확인하세요.
doctor-webhook = 메시지를 웹훅으로 받아요: { $url }
doctor-unwritable = 파일을 쓸 수 없어요: { $name }. 폴더를 만들거나 HANPAN_DATABASE_URL을 확인하세요.
doctor-unmade = 처음 켤 때 만들어져요: { $name }
doctor-damaged = 파일이 손상됐어요: { $name }. 다른 곳으로 옮기고 `hanpan restore`로 백업을 복원하세요.
doctor-current = 최신 상태예요: { $name }
doctor-outdated = 다음에 켤 때 업그레이드돼요: { $name }
doctor-postgres = PostgreSQL 데이터베이스
doctor-no-right = 이 사용자는 테이블을 만들 권한이 없어요. 데이터베이스의 소유자로 지정하세요.
doctor-astray = { $url } 주소가 한판으로 이어지지 않아요({ $cause }). HANPAN_PUBLIC_URL이 맞는지, 프록시나 터널이 켜져 있고 { $port }번 포트로 넘기는지 확인하세요.
doctor-other-program = 다른 프로그램이 응답함, 상태 코드 { $status }
doctor-reach-computer = { $url } 주소는 이 컴퓨터에서만 열려요. 같은 와이파이에 열려면 HANPAN_HOST=0.0.0.0을, 모두에게 열려면 `hanpan run --tunnel`이나 HANPAN_PUBLIC_URL을 쓰세요.
doctor-reach-network = { $url } 주소는 같은 네트워크에서만 열려요. 모두에게 열려면 `hanpan run --tunnel`이나 HANPAN_PUBLIC_URL을 쓰세요.
doctor-reach-world = { $url } 주소가 한판으로 이어져요.
doctor-app-off = 미니 앱은 --tunnel을 붙이거나 HANPAN_PUBLIC_URL에 https 주소를 적어야 켜져요.
doctor-app = 미니 앱 주소: { $url }/
doctor-app-astray = { $url }/ 주소가 켜져 있는 봇으로 이어지지 않아서 미니 앱이 열리지 않아요. `hanpan run`이나 `hanpan bot --listen`으로 켜고, 프록시가 이 주소를 넘기는지 확인하세요.
