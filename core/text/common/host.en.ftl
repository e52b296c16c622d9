## What the host reads in the terminal

host-botfather =
    Hanpan needs a Telegram bot of your own. It takes a minute to make one:
    {""}
    1. Open https://t.me/BotFather and send it /newbot.
    2. Give your bot a name, and then a username that ends in "bot".
    3. Copy the token from its answer. It looks like 123456:ABC-def.
host-token-prompt = Paste the token, which will not show, and press Enter
host-token-unreadable = That is not a token. A token is some digits, a colon, and a long row of letters.
host-token-refused = Telegram does not know that token. Copy the whole of it again.
host-token-revoked = Telegram no longer takes the saved token. Send https://t.me/BotFather /token for the current one.
host-token-accepted = That is the token of @{ $bot }.
host-token-saved = It is kept in { $file }, which only you can read.
host-unreachable = Telegram cannot be reached. Check the network and HANPAN_API_URL, and try again.
host-owner-link = Scan the code with your phone, or open this link, and tap Start. That makes you the bot's owner, so show it to nobody else.
host-no-owner = The bot has no owner, so no new group can play. `hanpan owner` gives the link that makes one.
host-running = Hanpan is running: { $what }. Ctrl-C stops it.
host-viewer = the viewer at { $url }
host-bot-and-viewer = @{ $bot }, with the viewer at { $url }
host-app-off = The Mini App is off. To turn it on, start with: hanpan run --tunnel
host-env-exposed = Other users of this computer can read the secrets in .env. To stop that: chmod 600 .env

host-no-cloudflared = --tunnel needs cloudflared, which is not installed. { $how }
host-install-macos = Install it with: brew install cloudflared
host-install-windows = Install it with `winget install Cloudflare.cloudflared`, and open a new terminal.
host-install-linux = Install your system's package (.deb or .rpm) from https://github.com/cloudflare/cloudflared/releases/latest
host-tunnel-webhook = A webhook needs an address that lasts, and --tunnel gives none. Remove HANPAN_UPDATES.
host-tunnel-opening = Opening a tunnel…
host-tunnel-moved = The tunnel is open at { $url }, and every table's buttons now lead there.
host-tunnel-stopped = The tunnel stopped, and is being started again. Games go on in the chat. cloudflared said: { $cause }
