demo-title = Hanpan demo
demo-ready = The demo is at { $url } (Ctrl+C ends it; nothing is kept).
demo-names = Ann Bo Cy Di Eli Fay Gus Hal Ivy Jo Kit Lou Max Nia Oz Pia Quin Ray Sam Tia Uma Val Wes Zoe
demo-group-title = Game night

demo-playing-as = You are
demo-add-person = Person
demo-invite = Add someone to the group. You play them too: tap a name at the top to hold their phone.
demo-name = Name
demo-app-language = Their app's language
demo-add = Add
demo-evening = Evening for nine
demo-evening-command = /evening tichu 200 untimed
demo-friends = Your friends play their own cards, until you tap one’s name.
demo-full = The demo's group holds { $most } people.

demo-tab-group = Group
demo-tab-private = Private chat
demo-tab-table = Table
demo-about-group = Group chat, { $count } members
demo-about-private = Private chat: only { $name } sees this
demo-unread = { $count } unread

demo-welcome = ↑ Tap a game to begin
demo-welcome-next = Computers can take the empty seats. Once it starts, tap “Open the table” in the private chat. To play several seats yourself, add people with “+ Person”, and choose “Untimed” in the lobby.
demo-private-empty = Your cards and your moves will be here, once you have started the bot.
demo-start = Start the bot
demo-no-table = The live table shows here as soon as a game is opened in the chat.

demo-commands = Commands
demo-message = Message
demo-send = Send
demo-message-gone = That message is gone.
demo-no-answer = The bot did not answer.
demo-offline = The demo is not answering. Is “hanpan demo” still running?
