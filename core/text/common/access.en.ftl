## Who may play

bot-unowned = This bot is private, and has no owner yet. If you run it, open the link that its terminal shows, or get a new one with: hanpan owner
person-not-permitted = This bot is private. If you are in one of its groups, send me a command there first.
group-not-permitted = This bot is private, and this group may not open tables.
group-not-listed = This bot is private. To let this group play, its host adds { $chat } to HANPAN_GROUPS.
group-not-allowed = This bot is private. This group can play once the bot's owner allows it. If the owner is here, they can send { $command }
bot-tables-too-many = This bot has reached its limit of open tables ({ $most }). Try again when a game has ended.

## The owner

owner-only = Only the bot's owner can do that.
owner-code-spent = That link has been used, or there is a newer one. If you run this bot, get a new one with: hanpan owner
owner-welcome = This bot is now yours.
owner-next = Add it to your friends' group. It plays in the groups that you add it to, and with their members. Or pick a game to play against the computer.
button-add-to-group = 👥 Add me to a group
group-request = { $name } wants to play with your bot in the group “{ $group }”.
group-request-means = If you allow it, everybody in that group can play, there and in private.
button-allow = Allow
button-ignore = Ignore
button-stop-allowing = Stop allowing
group-allowed = This group may play.
group-stopped = This group may not open tables.
