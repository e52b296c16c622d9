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
