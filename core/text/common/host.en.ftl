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

## Settings

host-setting-wrong = { $setting } should be { $form }.
host-form-token = the token from @BotFather, like 123456:ABC-def
host-form-api-url = an address like http://127.0.0.1:8081
host-form-public-url = an address like https://example.org/hanpan
host-form-database = like sqlite:///path/to/file.db or postgres://user:pw@host/name
host-form-host = a local address, like 127.0.0.1
host-form-port = a number from 0 to 65535
host-form-scale = a number above 0, like 1 or 0.01
host-form-rate = a number of calls a second, above 0
host-form-updates = polling or webhook
host-form-access = owner or anyone
host-form-count = a whole number above 0
host-form-chats = chat ids with commas, like -1001234,-5678
host-setting-unknown = { $setting } is no setting; the nearest is { $nearest }.
host-webhook-no-url = HANPAN_UPDATES=webhook needs HANPAN_PUBLIC_URL, like https://example.org/hanpan.
host-token-missing = HANPAN_TOKEN is not set: get a token from @BotFather, or try `hanpan demo`. On a terminal, `hanpan run` shows how.
host-env-misnamed = HANPAN_TOKEN is not set: rename .env.txt to .env.
host-saved-token-refused = Telegram refuses the saved token. On a terminal, `hanpan run` asks for another.
host-set-token-refused = Telegram refuses HANPAN_TOKEN: it is mistyped or revoked. Copy it from @BotFather.
host-env-unreadable = .env cannot be read: { $cause }.
host-env-not-text = .env cannot be read as text: save it as UTF-8.
host-env-guessed = .env is not Unicode, and was read as { $encoding }.
host-env-line = Line { $line } of .env should be like HANPAN_PORT=8000.
host-unwritable = { $file } cannot be written: { $cause }.

## Starting

host-port-in-use = Port { $port } is in use: stop what uses it, or set { $prefix }_PORT.
host-cannot-listen = Cannot listen on { $host }:{ $port }: check { $prefix }_HOST and { $prefix }_PORT.
host-file-unusable = The database { $file } cannot be used ({ $cause }): check HANPAN_DATABASE_URL, and that its folder is writable.
host-server-unusable = The database server cannot be used ({ $cause }): check HANPAN_DATABASE_URL, and that it is running.
host-upgrading = The database is being upgraded. It was first saved to { $file }
host-upgrade-unsaved = The database was not upgraded, since no backup can be made in { $folder }: { $cause }.
host-data-newer = The data is from a newer release of Hanpan, and was not touched: upgrade.
host-postgres-driver = PostgreSQL needs its driver: run pip install ".[postgres]".
host-postgres-url = HANPAN_DATABASE_URL should be like postgres://user:password@host:5432/name?sslmode=require, with any of @ / : ? # in the password percent-encoded.
host-standing-by = Hanpan is standing by: it takes over when the active bot stops.
host-second-bot = Another bot is already running on this database: stop it first. A second one can stand by only on PostgreSQL.

## Backups

backup-saved = Saved { $tables ->
    [one] 1 table
   *[other] { $tables } tables
} to { $file }
backup-restored = Restored { $tables ->
    [one] 1 table
   *[other] { $tables } tables
} from { $file }
backup-no-folder = { $folder } is not a folder that can be written to.
backup-is-database = { $file } is the database itself: name another file.
backup-exists = { $file } exists: name another file, or add --replace.
backup-no-database = There is no Hanpan database to back up: check HANPAN_DATABASE_URL.
backup-missing = There is no file { $file }.
backup-bot-running = A bot is running on this database: stop it first.
backup-not-empty = The database is not empty, and was left as it is. To discard its games, add --replace; to keep them, point HANPAN_DATABASE_URL at a new one.
backup-foreign = { $file } is not a backup of Hanpan, or is damaged. Nothing was written.
backup-damaged = { $file } is damaged or cut short. Nothing was written.
backup-no-room = { $file } cannot be unpacked in { $folder }: { $cause }.

## `hanpan doctor`

doctor-grade-ok = ok
doctor-grade-note = note
doctor-grade-fix = FIX
doctor-settings = settings
doctor-telegram = telegram
doctor-database = database
doctor-address = address
doctor-public = Anyone may play, at up to { $most } open tables.
doctor-token = The token is @{ $bot }'s.
doctor-no-groups = It cannot join groups: send @BotFather /setjoingroups.
doctor-privacy = It needs no group's talk: send @BotFather /setprivacy.
doctor-threads = Hands go to the main thread: turn Threaded Mode off in @BotFather.
doctor-no-menu = It has no command menu yet. `hanpan run` sets one.
doctor-no-answer = No answer ({ $cause }): check the network and HANPAN_API_URL.
doctor-other-webhook = A webhook is set, and polling will remove it. Is it in use?
doctor-polling = Updates are fetched by polling.
doctor-webhook-address = A webhook needs an https HANPAN_PUBLIC_URL, on port 443 or 8443.
doctor-webhook-unset = The webhook is not yet at { $url }. `hanpan run` sets it.
doctor-webhook-stuck = Updates are stuck ({ $cause }): see that the bot is running, and that the proxy passes POST { $url } on to it.
doctor-webhook = Updates come by webhook, to { $url }
doctor-unwritable = { $name } cannot be written: make its folder, or check HANPAN_DATABASE_URL.
doctor-unmade = { $name } will be made at the first start.
doctor-damaged = { $name } is damaged: move it aside, and `hanpan restore` a backup.
doctor-current = { $name } is up to date.
doctor-outdated = { $name } will be brought up to date at the next start.
doctor-postgres = The PostgreSQL database
doctor-no-right = This user cannot create tables: make it the database's owner.
doctor-astray = { $url } does not lead to Hanpan ({ $cause }): check HANPAN_PUBLIC_URL, and that the proxy or tunnel is running and forwards to port { $port }.
doctor-other-program = something else answers, with status { $status }
doctor-reach-computer = { $url } works, but only this computer can open it. For the same Wi-Fi set HANPAN_HOST=0.0.0.0; for everyone, use `hanpan run --tunnel` or set HANPAN_PUBLIC_URL.
doctor-reach-network = { $url } works, but only this network can open it. For everyone, use `hanpan run --tunnel` or set HANPAN_PUBLIC_URL.
doctor-reach-world = { $url } leads to Hanpan.
doctor-app-off = The Mini App is off: it needs --tunnel, or an https HANPAN_PUBLIC_URL.
doctor-app = The Mini App is at { $url }/.
doctor-app-astray = { $url }/ does not lead to the active bot, so the Mini App cannot open: use `hanpan run` or `hanpan bot --listen`, and see that the proxy passes it on.
