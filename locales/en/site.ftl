## The front page

# In the language itself.
language-name = English
front-language = Language
front-code-heading = Got a code?
front-code-explained = Type the six letters that your host shows, or paste the link.
front-code = Room code
front-join = Join

## Why a page cannot be shown

problem-no-page = There is no page at that address.
problem-no-room = There is no room with the code { $code }. Check the letters, or start a new room.
problem-no-room-not-kept = There is no room with the code { $code }. Check the letters, or start a new room: this server loses its rooms when it restarts.
problem-room-unavailable = The server cannot open that room just now. It is not lost: try again in a moment.
problem-too-many-rooms = Too many rooms have been started from your network. Wait a minute, and try again.
problem-server-full = This server is full, and another room would slow down the games on it. Try again in a few minutes.
problem-no-results = There are no results. They come with the end of a match, and go when its players' names are forgotten.
problem-unreadable-address = The address cannot be read: { $cause }
form-unknown-game = There is no such game. Choose one of these: { $games }.
form-switch = The setting { $setting } must be on or off.
form-field-twice = The form has the field { $field } twice.
code-empty = Type the room's code: it has { $letters } letters.
code-digit = A code has letters only, and no digits.
code-not-consonant = A code has consonants only, and no { $letter }.
code-length = A code has { $letters } letters, and that has { $typed }.
code-other-link = That link does not lead to a room.

## The page that a game is painted on

page-connecting = Poor connection. Trying to reach the server…
page-full-screen = Full screen
page-still-nothing = If nothing happens, check the network and reload the page.
page-try-again = Try again
page-front = Front page
page-needs-javascript = This game needs JavaScript.

## Why a connection has ended

refusal-other-site = This request came from another site's page, or a proxy has changed its Host header. Open the game at its own address, or have the proxy pass Host on (in nginx: proxy_set_header Host $http_host).
refusal-unknown-room = There is no room with this code. It may have closed.
refusal-room-full = This room is full.
refusal-seat-moved = You are now playing in another tab or window.
refusal-signed-out = You are signed out of this room on this computer.
refusal-malformed = The server got a message that it cannot read. Reload the page to go on.
refusal-oversized = The server got a message of over { $bytes } bytes. Reload the page to go on.
refusal-flooding = The server got far more messages than playing takes. Reload the page, or slow the program down.
refusal-too-many-guesses = Too many wrong codes have come from your network. The room opens by itself once its host is in, or when the guessing stops.
refusal-fault = Something went wrong in this room. Try again, or start a new room.
refusal-no-spectators = The host has turned spectating off.
refusal-not-invited = Watching this room takes the spectators' link. Ask the host for it.
refusal-host-away = The host is away, so watching this room takes the spectators' link.
refusal-not-host = Only the host can have this, by its link on the host's screen.
refusal-programs-cleared = The host has removed the programs from this room.
refusal-deleted = The host has deleted this room.
refusal-out-of-date = This page is out of date.
refusal-restarting = The server is restarting. You will be back in a moment.
refusal-moved = This room has moved to another server. You will be back in a moment.
refusal-store-down = The server cannot read its saved rooms just now. Yours is not lost: wait a moment.
refusal-server-full = This server is full. Your room will open by itself as soon as there is space.

## The front page's ways to begin

front-play-heading = Play now
front-play-explained = Jump straight in. Friends can join with your room's code.
front-write-code = Write code
front-studio-explained = Or make an online game of your own.
front-host-heading = A class or an office?
front-host-explained = Show a code, choose what to play, and press Start.
front-host = Host
front-own-rooms = Your rooms:
